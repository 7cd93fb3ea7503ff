"""Read examples of English compounds spelled out in their sentences (docs/compounds.md), as the network's labels."""

import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from paraphraser_gui.builder.compounds_lexicon import LEFT_ALONE, files_of
from paraphraser_gui.builder.compounds_training import Example
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.evaluation.gold import Item
from paraphraser_gui.evaluation.labels import lines_at
from paraphraser_gui.languages.english import English
from paraphraser_gui.languages.english import compounds_links as links
from paraphraser_gui.languages.english.compounds_guessing import (
    ACCEPTED,
    INNER_WORD,
    NO_REWRITE,
    WANTS_THE,
    accepted_label,
)
from paraphraser_gui.languages.english.compounds_network import Traits
from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.words import ARTICLES, PREPOSITIONS
from paraphraser_gui.languages.protocol import Compound
from paraphraser_gui.text.files import read_table
from paraphraser_gui.text.passages import passages

EXAMPLE_COLUMNS = ("corpus", "line", "end", "rewrites")
LATER_REWRITE = 0.7
BATCH = 256


class Spelled(NamedTuple):
    text: str
    end: int  # of the compound
    rewrites: str


def read_examples(paths: Sequence[Path], corpora: Mapping[str, Path]) -> list[Spelled]:
    rows = []
    for path in files_of("examples", paths):
        for place, row in read_table(path, EXAMPLE_COLUMNS):
            if not (row["line"].isdecimal() and row["end"].isdecimal()):
                raise ParaphraserError(f"{place}: line and end must be numbers")
            rows.append(((row["corpus"], int(row["line"])), int(row["end"]), row["rewrites"]))
    lines = lines_at({line for line, _, _ in rows}, corpora)
    found = [Spelled(lines[line], end, rewrites) for line, end, rewrites in rows if line in lines]
    for path in files_of("sentences", paths):
        for place, row in read_table(path, ("sentence", "rewrites")):
            before, bracket, after = row["sentence"].replace("[", "").partition("]")
            if not bracket:
                raise ParaphraserError(f"{place}: put the compound in [brackets]")
            found.append(Spelled(before + after, len(before), row["rewrites"]))
    return found


def labelled_examples(language: English, examples: Sequence[Spelled]) -> Iterator[Example]:
    """Of those in which the language finds the compound, and whose first rewrite is made of its nouns."""
    places = [(example.text, example.end - 1) for example in examples]
    for index, words, compound, traits in _compounds_at(language, places):
        if labels := labels_of(examples[index].rewrites, words, compound.tokens, language.morphology):
            yield traits, labels


def labelled_verdicts(language: English, items: Sequence[Item]) -> Iterator[Example]:
    """Whether the judges accepted each link that they were shown, and the first rewrite."""
    for index, words, compound, traits in _compounds_at(language, [(item.text, item.start) for item in items]):
        _, split, last = compound.tokens
        labels: dict[str, float] = {}
        for rewrite, (accepted, judges) in items[index].votes.items():
            _, _, rest = rewrite.lower().partition(" ".join(words[split : last + 1]) + " ")
            read = _read(rest.split(), words[:split], language.morphology)
            for label in (ACCEPTED, *([accepted_label(read[0])] if read else [])):
                labels.setdefault(label, accepted / judges)
        yield traits, labels


def _compounds_at(
    language: English, places: Sequence[tuple[str, int]]
) -> Iterator[tuple[int, list[str], Compound, Traits]]:
    """For each text and offset: the compound there, or next after the word there, with its sentence's words."""
    found = [(i, at, p) for i, (text, at) in enumerate(places) for p in passages(text) if at in range(*p.extent)]
    for start in range(0, len(found), BATCH):
        batch = found[start : start + BATCH]
        for (index, at, passage), sentence in zip(batch, language.analyse([p.text for *_, p in batch]), strict=True):
            for compound, traits in language.described_compounds(sentence):
                word_before = sentence.tokens[max(compound.tokens[0] - 1, 0)]
                if at in range(*passage.span(word_before.start, compound.end)):
                    yield index, [token.text.lower() for token in sentence.tokens], compound, traits
                    break


def labels_of(
    rewrites: str, words: Sequence[str], tokens: tuple[int, int, int], morphology: Morphology
) -> dict[str, float]:
    """From "the quality of water | for water": only the first rewrite has the head."""
    first, split, last = tokens
    alone = {NO_REWRITE: 1.0, INNER_WORD: math.nan, WANTS_THE: math.nan}
    if rewrites == LEFT_ALONE:
        return alone
    best, *others = (rewrite.lower().split() for rewrite in rewrites.split("|"))
    has_the, head = best[:1] == ["the"], list(words[split : last + 1])
    if best[has_the : has_the + len(head)] != head:
        return alone if words[last] in best else {}  # it divides elsewhere
    read = [_read(rest, words[:split], morphology) for rest in (best[has_the + len(head) :], *others)]
    if not read[0]:
        return alone if words[last - 1] in best and split < last else {}
    link, start = read[0]
    if start not in (first, first - 1):
        return alone | {INNER_WORD: 1.0 * (start < first)}
    labels = {INNER_WORD: 1.0 * (start < first), WANTS_THE: 1.0 * has_the if link.words == ("of",) else math.nan}
    for order, (link, _) in enumerate(filter(None, read)):
        for label in (link, link._replace(form=links.GENERIC)):
            labels.setdefault(links.written(label), LATER_REWRITE if order else 1.0)
    return labels


def _read(rest: list[str], before: Sequence[str], morphology: Morphology) -> tuple[links.Link, int] | None:
    """The link in the words after the head, and the first token of the sentence that follows it."""

    def lemma(word: str) -> str:
        return morphology.lemma(morphology.normalise(word), "NNS")

    # In "for reviewing the budget", the modifier's last noun has become the verb.
    ends = (end for end in (len(before) - 1, len(before) - 2) if end >= 0 and len(rest) > 1)
    start = end = next((end for end in ends if lemma(before[end]) == lemma(rest[-1])), -1)
    if end < 0:
        return None
    *joining, noun = rest
    while len(joining) > 1 and start and joining[-1] == before[start - 1] not in ARTICLES | PREPOSITIONS:
        start -= 1
        joining.pop()
    article = joining.pop() if len(joining) > 1 and joining[-1] in ARTICLES else ""
    if end < len(before) - 1:
        is_gerund = len(joining) == 2 and joining[1].endswith("ing")
        return (links.Link((joining[0],), links.GERUND, False, False), start) if is_gerund else None
    is_plural = morphology.lemma(noun, "NNS") != noun
    form = links.INDEFINITE if article in ("a", "an") else article + "-s" * is_plural or links.BARE
    if joining[0] in links.RELATIVES and len(joining) > 1:
        verb = "be" if joining[1] in ("is", "are") else morphology.lemma(joining[1], "VBZ")
        form = links.AGREEING if [verb, *joining[2:]] == ["be"] else form
        return links.Link((verb, *joining[2:]), form, True, False), start
    return links.Link(tuple(joining), form, False, False), start
