"""A word or phrase without context: look it up, or order the author's own wordings for it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from paraphraser_gui.engine.assessment import Assessment, assess, weigh
from paraphraser_gui.engine.candidates import Candidate, gather, relevant_ballots
from paraphraser_gui.engine.readings import read
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.engine.words import assess_word
from paraphraser_gui.text.analysis import Edit, Phrase, Rewrite, Sentence

# For each further way to read a word: "light" as a verb, after "light" as an adjective.
LESS_LIKELY_READING = -0.7
LEAST_BESIDE_A_GOOD_ONE = -1.0


def main_phrases(toolkit: Toolkit, fragment: str) -> Iterator[tuple[Sentence, Phrase]]:
    """For each reading of the fragment, the predicate that the rest hangs from."""
    for sentence in toolkit.language.readings(fragment):
        if phrases := toolkit.language.phrases(sentence):
            yield sentence, min(reversed(phrases), key=lambda phrase: _depth(sentence, phrase.head))


def look_up(toolkit: Toolkit, fragment: str) -> tuple[str, list[Assessment]]:
    """The kind of thing that it is, and its alternatives under all senses."""
    found = []
    for rank, (sentence, phrase) in enumerate(main_phrases(toolkit, fragment)):
        for assessment in assess(toolkit, sentence, phrase, every_sense=True):
            if not phrase.arguments:
                assessment.logit = assessment.candidate.logit(
                    float(toolkit.lookup_ranker.logits([assessment.features])[0])
                )
            assessment.logit += rank * LESS_LIKELY_READING
            if ending := sentence.text[len(fragment) :]:
                rewrite = assessment.candidate.rewrite
                whole = rewrite.edit.apply(sentence.text)
                # The 排 of 排する is no word by itself.
                wording = whole.removesuffix(ending) if len(whole) > len(ending) + 1 else whole
                assessment.candidate.rewrite = replace(rewrite, edit=Edit(0, len(fragment), wording))
            if not ending or assessment.candidate.source != "pattern":
                found.append(assessment)
    if found and max(assessment.logit for assessment in found) > 0:
        found = [
            assessment
            for assessment in found
            if assessment.logit > LEAST_BESIDE_A_GOOD_ONE or _of_own_sense(assessment)
        ]
    if any(assessment.candidate.source != "wordnet" for assessment in found):
        return "predicate", found
    words = []
    (sentence,) = toolkit.language.analyse([fragment])
    if len(sentence.tokens) == 1:
        # Out of context a tagger only guesses.
        for pos in ("NOUN", "ADV"):
            words += assess_word(toolkit, replace(sentence, tokens=(sentence.tokens[0]._replace(pos=pos),)), 0)
    return "word" if words else "predicate", words or found


def weigh_wordings(toolkit: Toolkit, fragment: str, wordings: Sequence[str]) -> list[Assessment]:
    """One assessment for each wording, in their order. One that the lexicon lists has its evidence too."""
    sentence, phrase = next(main_phrases(toolkit, fragment), None) or _bare(toolkit, fragment)
    readings = read(toolkit, sentence, phrase) if sentence.tokens else []
    ballots = relevant_ballots(toolkit, phrase, readings)
    own = gather(toolkit, sentence, phrase, readings, ballots, every_sense=True) if sentence.tokens else []
    candidates = [_recognised(toolkit, sentence, phrase, wording, own) for wording in wordings]
    return weigh(toolkit, sentence, phrase, candidates, readings, ballots)


def _of_own_sense(assessment: Assessment) -> bool:
    reading = assessment.candidate.reading
    return bool(
        reading
        and assessment.candidate.source == "lexicon"
        and (not reading.match.arguments or reading.probability > 0.2)
    )


def _recognised(
    toolkit: Toolkit, sentence: Sentence, phrase: Phrase, wording: str, own: Sequence[Candidate]
) -> Candidate:
    for candidate in own:
        edit = candidate.rewrite.edit
        if wording in (edit.replacement, edit.apply(sentence.text)) or candidate.name == toolkit.name(wording):
            return candidate
    _, theirs = next(main_phrases(toolkit, wording), None) or _bare(toolkit, wording)
    name = " ".join(theirs.predicate)
    rewrite = Rewrite(
        Edit(0, len(sentence.text), wording), theirs.predicate, theirs.arguments or phrase.arguments, theirs.ending
    )
    listed = next((candidate for candidate in own if candidate.name == name), None)
    return (
        replace(listed, rewrite=rewrite)
        if listed
        else Candidate(rewrite, "given", wording, name, features={"wordnet": 1.0})
    )


def _bare(toolkit: Toolkit, words: str) -> tuple[Sentence, Phrase]:
    phrase = Phrase(0, len(words), 0, toolkit.lemmas(words) or (words,), False, (), frozenset(), (), ())
    return Sentence(words, toolkit.language.code, ()), phrase


def _depth(sentence: Sentence, token: int) -> int:
    depth = 0
    while (head := sentence.tokens[token].head) != token and depth < len(sentence.tokens):
        token, depth = head, depth + 1
    return depth


def dictionary_name(toolkit: Toolkit, wording: str) -> str:
    """An inflected wording's name in ballots: its lemmas, up to the end of its predicate."""
    lemmas = toolkit.lemmas(wording)
    for _, phrase in main_phrases(toolkit, wording):
        last = phrase.predicate[-1]
        kept = lemmas[: len(lemmas) - lemmas[::-1].index(last)] if last in lemmas else phrase.predicate
        return " ".join(kept)
    return " ".join(lemmas)
