"""What the engine says of a suggestion, and the parts of its sentences. The first template that fits is used."""

from PySide6.QtCore import QT_TRANSLATE_NOOP

EVIDENCE = {
    "why": (
        QT_TRANSLATE_NOOP(
            "why", "Read as “{sense}” ({chance} likely). No data for {missing}; used {via} to choose the sense."
        ),
        QT_TRANSLATE_NOOP("why", "Read as “{sense}” ({chance} likely): {missing} is like {via}."),
        QT_TRANSLATE_NOOP("why", "Read as “{sense}” ({chance} likely), because of {cue}."),
        QT_TRANSLATE_NOOP("why", "Read as “{sense}” ({chance} likely)."),
        QT_TRANSLATE_NOOP("why", "Pattern: {sense}."),
        QT_TRANSLATE_NOOP("why", "Your own alternative."),
        QT_TRANSLATE_NOOP("why", "Learned from {file}.{suffix}."),
        QT_TRANSLATE_NOOP("why", "Learned from {works}."),
        QT_TRANSLATE_NOOP("why", "Two versions of a text also put one for the other, in {works}."),
        QT_TRANSLATE_NOOP("why", "Not in the lexicon: proposed by raters."),
        QT_TRANSLATE_NOOP("why", "From WordNet, which does not know the sense here."),
        QT_TRANSLATE_NOOP("why", "In your own texts: {pair}, {times}."),
        QT_TRANSLATE_NOOP("why", "Your votes: you chose it {times} in this sense, out of {count}."),
        QT_TRANSLATE_NOOP("why", "Your votes: you passed it over {times} in this sense."),
        QT_TRANSLATE_NOOP("why", "You kept your own wording {times} in this sense."),
        QT_TRANSLATE_NOOP("why", "Votes for it in place of this word: {votes}."),
        QT_TRANSLATE_NOOP(
            "why", "Votes from {voter} for it on {count} of {total} compounds, such as {modifier} + {head}."
        ),
        QT_TRANSLATE_NOOP(
            "why", "No votes for it in place of this word; tail preference comes from its votes elsewhere."
        ),
        QT_TRANSLATE_NOOP("why", "Ranked lower: a sentence close by already has this word."),
        QT_TRANSLATE_NOOP("why", "Corpus models: {scores}."),
        QT_TRANSLATE_NOOP("why", "The lexicon has no link for {missing} here; used {via}."),
        QT_TRANSLATE_NOOP("why", "The link that similar compounds take."),
        QT_TRANSLATE_NOOP("why", "The usual link for {head}."),
        QT_TRANSLATE_NOOP("why", "The link for {head} after a noun of the class “{group}”, such as {modifier}."),
        QT_TRANSLATE_NOOP("why", "The link for {head} after {modifier}."),
        QT_TRANSLATE_NOOP("why", "{pair}: no data for {missing}; used {via} (similarity {figure})."),
        QT_TRANSLATE_NOOP("why", "{pair}: not seen in the corpus."),
        QT_TRANSLATE_NOOP("why", "{pair}: not a typical pair."),
        QT_TRANSLATE_NOOP("why", "{pair}: seen about {count} times."),
        QT_TRANSLATE_NOOP("why", "{pair}: seen once."),
        QT_TRANSLATE_NOOP("why", "{wording}: seen {count} times."),
    ),
    "pair": (
        QT_TRANSLATE_NOOP("pair", "{noun} ({slot}) + {word}"),
        QT_TRANSLATE_NOOP("pair", "{noun} + {word}"),
    ),
    "noun": (
        QT_TRANSLATE_NOOP("noun", "a person"),
        QT_TRANSLATE_NOOP("noun", "a group"),
        QT_TRANSLATE_NOOP("noun", "a place"),
        QT_TRANSLATE_NOOP("noun", "a time"),
        QT_TRANSLATE_NOOP("noun", "a number"),
    ),
    "word": (QT_TRANSLATE_NOOP("word", "this wording"),),
    "slot": (
        QT_TRANSLATE_NOOP("slot", "{slot} of {predicate}"),
        QT_TRANSLATE_NOOP("slot", "subj"),
        QT_TRANSLATE_NOOP("slot", "obj"),
        QT_TRANSLATE_NOOP("slot", "iobj"),
    ),
    "times": (
        QT_TRANSLATE_NOOP("times", "once"),
        QT_TRANSLATE_NOOP("times", "{count} times"),
    ),
    "votes": (
        QT_TRANSLATE_NOOP("votes", "{votes}, {votes2}"),
        QT_TRANSLATE_NOOP("votes", "{count} from people"),
        QT_TRANSLATE_NOOP("votes", "{count} from the model panel"),
    ),
    "voter": (
        QT_TRANSLATE_NOOP("voter", "people"),
        QT_TRANSLATE_NOOP("voter", "model panel"),
    ),
    "works": (
        QT_TRANSLATE_NOOP("works", "{works}, {works2}"),
        QT_TRANSLATE_NOOP("works", "{works} and {count} other works"),
        QT_TRANSLATE_NOOP("works", "{works} and {works2}"),
        QT_TRANSLATE_NOOP("works", "Tatoeba translations"),
        QT_TRANSLATE_NOOP("works", "the Bible"),
    ),
    "scores": (
        QT_TRANSLATE_NOOP("scores", "{scores}, {scores2}"),
        QT_TRANSLATE_NOOP("scores", "grammaticality {figure}"),
        QT_TRANSLATE_NOOP("scores", "similarity {figure}"),
        QT_TRANSLATE_NOOP("scores", "skew {figure}"),
        QT_TRANSLATE_NOOP("scores", "sim {figure}"),
        QT_TRANSLATE_NOOP("scores", "paraphrase {figure}"),
        QT_TRANSLATE_NOOP("scores", "bayes {figure}"),
    ),
    "version": (
        QT_TRANSLATE_NOOP("version", "draft"),
        QT_TRANSLATE_NOOP("version", "edited version"),
    ),
    "tag": (
        QT_TRANSLATE_NOOP("tag", "formal"),
        QT_TRANSLATE_NOOP("tag", "plain"),
        QT_TRANSLATE_NOOP("tag", "casual"),
        QT_TRANSLATE_NOOP("tag", "literary"),
        QT_TRANSLATE_NOOP("tag", "honorific"),
        QT_TRANSLATE_NOOP("tag", "humble"),
        QT_TRANSLATE_NOOP("tag", "concise"),
    ),
}
