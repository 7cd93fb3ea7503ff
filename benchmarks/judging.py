"""Draw samples of suggestions from the set-aside text for blind judges, and turn their answers into labels.

    judging.py draw RECIPE SOURCES ROUND SHEET [SIZE] writes SHEET, for the judges, and SHEET.key, not for them
    judging.py merge SHEET LABELS ANSWERS...          one answers file a judge
    judging.py nouns RECIPE SOURCES ROUND SHEET [TEXT...]  nouns without counts, and their stand-ins; from TEXT if given

ROUND is a digit from 0 to 7, or several. An answer is a line with an item's number and one letter a candidate: Y (same
meaning, fits, grammatical), N (grammatical, but not the same or not fitting) or X (ungrammatical).
"""

import random
from collections import Counter
from pathlib import Path

from sheets import answered, dispatch, in_turn, open_recipe, write_sheet, write_table

from paraphraser_gui.builder.shards import corpus_lines
from paraphraser_gui.engine.paraphraser import Paraphraser
from paraphraser_gui.evaluation.labels import COLUMNS
from paraphraser_gui.text.files import read_lines
from paraphraser_gui.text.passages import passages
from paraphraser_gui.text.sentences import language_of

PHRASES = 200
MOST_PER_PREDICATE = 20  # in a larger sample, which serves training and not measuring
NOUNS = 260  # the judge strikes out names and typing errors, and the first hundred that remain are kept
HIDDEN = 2
ROUNDS = 8  # each has lines of its own
CONTEXT = {"ja": 12, "en": 24}


def sentences(recipe_path, sources, round_number, texts=()):
    """The toolkit, and this round's sentences: one from each corpus in turn."""
    recipe, toolkit = open_recipe(recipe_path, sources)
    chance = random.Random(round_number)
    corpora = []
    for name, path in ({text: Path(text) for text in texts} or recipe.corpora()).items():
        uncounted = enumerate(read_lines(path)) if texts else corpus_lines(path, set_aside=True)
        lines = [line for line in uncounted if str(line[0] % ROUNDS) in round_number]
        found = [(name, number, text, passage) for number, text in lines for passage in passages(text)]
        corpora.append(chance.sample(found, len(found)))
    return toolkit, in_turn(corpora), chance


def draw(recipe, sources, round_number, sheet, size=PHRASES):
    toolkit, unseen, chance = sentences(recipe, sources, round_number)
    engine, code = Paraphraser([toolkit]), toolkit.language.code
    items, blocks, with_suggestions, drawn = [], [], 0, Counter()
    for corpus, line, text, passage in unseen:
        (sentence,) = toolkit.language.analyse([passage.text])
        if not (phrases := toolkit.language.phrases(sentence)):
            continue
        phrase = chance.choice(phrases)
        drawn[phrase.predicate] += 1
        if int(size) > PHRASES and drawn[phrase.predicate] > MOST_PER_PREDICATE:
            continue
        head = sentence.tokens[phrase.head]
        span = passage.span(phrase.start, phrase.end)
        findings = engine.suggest(text, lang=code, top=20, all=True, within=span)
        offered = next((found.suggestions for found in findings if (found.start, found.end) == span), ())
        shown = [suggestion for suggestion in offered if not suggestion.weak][:5]
        hidden = [suggestion for suggestion in offered if suggestion not in shown]
        # The best hidden one, which may deserve showing, and any other, which may be of a wrong sense.
        chosen = shown + hidden[:1] + chance.sample(hidden[1:], min(len(hidden[1:]), HIDDEN - 1))
        chance.shuffle(chosen)
        rows = [key_row(s, shown) for s in chosen]
        items.append({"place": [corpus, line, passage.span(head.start, head.end)[0]], "rows": rows})
        if chosen:
            blocks.append(block(len(items), text, passage.extent, span, chosen, CONTEXT[code]))
        if (with_suggestions := with_suggestions + bool(shown)) == int(size):
            break
    write_sheet(sheet, blocks, items)


def key_row(suggestion, shown):
    """Its text, its rank or 0 if it is hidden, its score, and whether it has votes."""
    rank = shown.index(suggestion) + 1 if suggestion in shown else 0
    has_votes = None not in (suggestion.scores["tail"], suggestion.scores["pairwise"])
    return [suggestion.replacement, rank, suggestion.score, int(has_votes)]


def block(number, text, extent, span, suggestions, context):
    lines = [
        f"#{number} ({len(suggestions)}) {text[extent[0] : span[0]]}⟦{text[slice(*span)]}⟧{text[span[1] : extent[1]]}"
    ]
    for letter, s in zip("abcdefg", suggestions, strict=False):
        before, after = text[max(s.start - context, extent[0]) : s.start], text[s.end : min(s.end + context, extent[1])]
        lines.append(f"  {letter}. …{before}⟦{s.replacement}⟧{after}…")
    return "\n".join(lines) + "\n"


def merge(sheet, labels, *answer_files):
    table = []
    for item, answers in answered(sheet, answer_files, "YNX", lambda item: len(item["rows"])):
        if not item["rows"]:
            table.append([*item["place"], "", 0, 0, 0, 0, 0, 0])
        for row, *letters in zip(item["rows"], *answers, strict=True):
            table.append([*item["place"], *row, len(letters), letters.count("Y"), len(letters) - letters.count("X")])
    write_table(labels, COLUMNS, table)


def nouns(recipe, sources, round_number, sheet, *texts):
    """Nouns that the corpus never has as an argument, and nouns that it lacks only with this predicate."""
    toolkit, unseen, _ = sentences(recipe, sources, round_number, texts)
    counts, rows = toolkit.pack.counts, {"any predicate": {}, "this predicate": {}}
    for _, _, _, passage in unseen:
        (sentence,) = toolkit.language.analyse([passage.text])
        for phrase in toolkit.language.phrases(sentence):
            for argument in phrase.arguments:
                noun, token = argument.noun, sentence.tokens[argument.token]
                is_own_script = language_of(noun) == sentence.language and noun.isalpha() and noun == noun.lower()
                if token.pos != "NOUN" or not is_own_script:
                    continue
                evidence = toolkit.triples.of_arguments(phrase.predicate, [argument])
                if not counts.count("triples", "", noun):
                    kind, via = "any predicate", next(iter(toolkit.neighbours.nearest(noun)), "")
                elif not any(item.seen for item in evidence):
                    kind, via = "this predicate", next((item.slippage.via for item in evidence if item.slippage), "")
                else:
                    continue
                if len(rows[kind]) < NOUNS:
                    rows[kind].setdefault(noun, [kind, noun, argument.slot, " ".join(phrase.predicate), via, ""])
        if all(len(found) == NOUNS for found in rows.values()):
            break
    table = [row for found in rows.values() for row in found.values()]
    header = ["uncounted with", "noun", "slot", "predicate", "via", "accepted"]
    write_table(sheet, header, table)


if __name__ == "__main__":
    dispatch(__doc__, draw, merge, nouns)
