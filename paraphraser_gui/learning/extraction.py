"""Find what a rewriter put for what: the shortest paths between the anchors of two aligned sentences.

A path is cited within one clause and in the active voice, so none crosses a clause boundary, and a change of voice is
no rule. Its two sides differ in their predicate, so a preposition or a spelling alone is none either.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from paraphraser_gui.engine.readings import read
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.senses import SUBJECTS, Sense
from paraphraser_gui.languages.citation import Citation, Link
from paraphraser_gui.learning.anchors import INEXACT, SAME_PART_OF_SPEECH, Version, Word, anchor_score, word_at
from paraphraser_gui.text.analysis import Phrase, Sentence

# What makes a path long. A word is worth taking in if the other version has nothing for it.
_CONTENT_WORD, _FUNCTION_WORD, _MOVE, _LEFT_OVER = 1.0, 0.4, 1.5, 1.3
_CONTEXT_WORDS = 2
_IMMOVABLE = SUBJECTS | {"quote", "that", "wh", "adj", "ように"}
# Beyond this many, changed predicates are not told apart, which keeps the cost of a pair bounded.
_MOST_CHANGED = 12
_LIKELY_SENSE = 0.2


class Side(NamedTuple):
    sentence: Sentence
    phrase: Phrase
    citation: Citation
    slots: tuple[str, ...]  # those that both sides fill, in one order


class Sighting(NamedTuple):
    before: Side
    after: Side
    anchors: tuple[str, ...]
    score: float  # the mean of the two best anchors' scores
    context: float  # the share of the words round the two paths that agree
    left_over: int  # words of either clause that the other version lacks, and that no path took in

    def reversed(self) -> "Sighting":
        return self._replace(before=self.after, after=self.before)


class _Clause:
    """A predicate that the other version lacks."""

    def __init__(self, toolkit: Toolkit, sentence: Sentence, phrase: Phrase, own: Version, other: Version) -> None:
        self.sentence, self.phrase, self.version, self._other = sentence, phrase, own, other
        self.citations = toolkit.language.citations(sentence, phrase)

    def word(self, token: int) -> Word:
        return word_at(self.sentence, self.phrase, token)

    def extra_words(self, citation: Citation) -> list[int]:
        return [index for index in citation.tokens if self.sentence.tokens[index].lemma not in self.phrase.predicate]

    def is_new(self, token: int | None) -> bool:
        word = None if token is None else self.sentence.tokens[token]
        return word is not None and word.pos != "PRON" and word.lemma not in self._other.lemmas

    def swallows_anchor(self, citation: Citation, counterpart: Phrase) -> bool:
        """Whether it covers a word that the other version keeps, unless as its verb: "give an answer", "answer"."""
        words = (self.sentence.tokens[index] for index in self.extra_words(citation))
        kept = {word.lemma for word in words if word.pos != "PRON" and word.lemma in self._other.lemmas}
        return not kept.issubset(counterpart.predicate)

    def covers_subject(self, citation: Citation) -> bool:
        return any(each.slot in SUBJECTS and each.token in citation.tokens for each in self.phrase.arguments)

    def surroundings(self, citation: Citation) -> list[str]:
        """The nearest words on each side, with "" past the sentence's end."""
        words = [
            (index, token.lemma)
            for index, token in enumerate(self.sentence.tokens)
            if index not in citation.tokens and token.pos not in ("AUX", "PUNCT", "DET", "ADP", "PART", "SCONJ")
        ]
        padding = [""] * _CONTEXT_WORDS
        before = padding + [lemma for index, lemma in words if index < self.phrase.head]
        after = [lemma for index, lemma in words if index > self.phrase.head] + padding
        return before[-_CONTEXT_WORDS:] + after[:_CONTEXT_WORDS]


def sightings(toolkit: Toolkit, a: Sequence[Sentence], b: Sequence[Sentence]) -> list[Sighting]:
    """Each changed predicate is in one at most."""
    first, second = Version(toolkit, a), Version(toolkit, b)
    gone, come = _changed(toolkit, first, second), _changed(toolkit, second, first)
    found = [each for old, new in product(gone, come) if (each := _shortest(toolkit, old, new))]
    chosen: list[Sighting] = []
    for each in sorted(found, key=_agreement, reverse=True):
        if all(
            each.before.phrase is not own.before.phrase and each.after.phrase is not own.after.phrase for own in chosen
        ):
            chosen.append(each)
    return chosen


def likely_senses(toolkit: Toolkit, side: Side) -> list[Sense]:
    return [each.match.sense for each in read(toolkit, side.sentence, side.phrase) if each.probability >= _LIKELY_SENSE]


def _agreement(sighting: Sighting) -> float:
    return sighting.score * min(len(sighting.anchors), 2) + 2 * sighting.context - 0.3 * sighting.left_over


def _changed(toolkit: Toolkit, own: Version, other: Version) -> list[_Clause]:
    found = [(sentence, phrase) for sentence, phrase in own.phrases if phrase.predicate not in other.predicates]
    return [_Clause(toolkit, *each, own, other) for each in found[:_MOST_CHANGED]]


def _shortest(toolkit: Toolkit, old: _Clause, new: _Clause) -> Sighting | None:
    # "Go" for "go out" changes a particle, and 調査をする for 調査する is a pattern's work.
    if old.phrase.predicate[0] == new.phrase.predicate[0] and old.phrase.is_adjective == new.phrase.is_adjective:
        return None
    paths = (_path(toolkit, old, new, *pair) for pair in product(old.citations, new.citations))
    return min(filter(None, paths), key=lambda path: path[0], default=(0, None))[1]


def _path(toolkit: Toolkit, old: _Clause, new: _Clause, a: Citation, b: Citation) -> tuple[float, Sighting] | None:
    """Its length, and the sighting."""
    if a.forms != b.forms or old.swallows_anchor(a, new.phrase) or new.swallows_anchor(b, old.phrase):
        return None
    if new.phrase.predicate in a.homonyms or old.phrase.predicate in b.homonyms:
        return None
    matched = _matched(toolkit, old, new, a, b)
    rest_a = [link for link in a.links if all(link is not each[1] for each in matched)]
    rest_b = [link for link in b.links if all(link is not each[2] for each in matched)]
    moves = [{one.slot, other.slot} for _, one, other in matched if one.slot != other.slot]
    # Who does what must stay, or 貸す would count as a word for 借りる.
    has_new_subject = all(any(link.slot in SUBJECTS for link in rest) for rest in (rest_a, rest_b))
    if has_new_subject or any(move & _IMMOVABLE for move in moves):
        return None
    if len(moves) > 1 and not _passes_object_on(matched):
        return None
    if any(link.is_core for link in rest_a + rest_b):
        return None
    if _is_another_event(matched, old.covers_subject(a) and new.covers_subject(b)):
        return None
    anchors = [(score, one.token) for score, one, _ in matched if score > SAME_PART_OF_SPEECH and one.token is not None]
    around = list(zip(old.surroundings(a), new.surroundings(b), strict=True))
    context = sum(one == other for one, other in around) / len(around)
    if not _is_anchored([score for score, _ in anchors], context, any(one == other != "" for one, other in around)):
        return None
    loose = [
        sum(map(clause.is_new, (*citation.modifiers, *(link.token for link in rest if link.slot not in SUBJECTS))))
        for clause, citation, rest in ((old, a, rest_a), (new, b, rest_b))
    ]
    doubtful = sum(score == SAME_PART_OF_SPEECH for score, _, _ in matched)
    length = _MOVE * len(moves) + _LEFT_OVER * abs(loose[0] - loose[1]) + _length(old, a) + _length(new, b)
    best = [score for score, _ in anchors[:2]] or [SAME_PART_OF_SPEECH]
    return length, Sighting(
        Side(old.sentence, old.phrase, a, tuple(one.slot for _, one, _ in matched)),
        Side(new.sentence, new.phrase, b, tuple(other.slot for _, _, other in matched)),
        tuple(sorted(old.word(token).lemma for _, token in anchors)),
        sum(best) / len(best),
        context,
        sum(loose) + doubtful,
    )


def _is_another_event(matched: Sequence[tuple[float, Link, Link]], swaps_subject: bool) -> bool:
    """Whether the subject is another, and only a time or a place stays: 明日は雨が降る, 明日は友人が来る."""
    is_other = swaps_subject or any(score == SAME_PART_OF_SPEECH and one.slot in SUBJECTS for score, one, _ in matched)
    staying = (one for score, one, _ in matched if score >= INEXACT)
    return is_other and not any(link.is_core or link.is_chosen or link.slot in SUBJECTS for link in staying)


def _passes_object_on(matched: Sequence[tuple[float, Link, Link]]) -> bool:
    """Whether one noun gives up the object's place to another: "give Y to Z", "provide Z with Y"."""
    moved = [(score, one, other) for score, one, other in matched if one.slot != other.slot]
    changes = sorted((one.is_core, other.is_core) for score, one, other in moved if score >= INEXACT)
    return len(moved) == 2 and changes == [(False, True), (True, False)]


def _length(clause: _Clause, citation: Citation) -> float:
    return _CONTENT_WORD * len(clause.extra_words(citation)) + _FUNCTION_WORD * citation.function_words


def _is_anchored(scores: Sequence[float], context: float, has_context: bool) -> bool:
    """The fewer anchors, the more of the rest has to agree."""
    if not scores:
        return has_context and context >= 0.75
    return context >= (0.0 if sum(scores) > 1 else 0.25 if sum(scores) > INEXACT else 0.5)


def _matched(toolkit: Toolkit, old: _Clause, new: _Clause, a: Citation, b: Citation) -> list[tuple[float, Link, Link]]:
    """Pairs of slots that hold the same thing, best first."""
    matched: list[tuple[float, Link, Link]] = []
    scored = _scored(toolkit, old, new, a, b)
    for score, one, other in sorted(scored, key=lambda each: (-each[0], each[1].slot != each[2].slot)):
        if all(one is not first and other is not second for _, first, second in matched):
            matched.append((score, one, other))
    return matched


def _scored(
    toolkit: Toolkit, old: _Clause, new: _Clause, a: Citation, b: Citation
) -> Iterator[tuple[float, Link, Link]]:
    for one, other in product(a.links, b.links):
        is_same_slot = one.slot == other.slot
        if one.token is None or other.token is None:
            if is_same_slot:
                yield 0.0, one, other
            continue
        words = old.word(one.token), new.word(other.token)
        may_match = is_same_slot or words[0].lemma == words[1].lemma
        if may_match and (score := anchor_score(toolkit, *words, old.version, new.version)):
            yield score, one, other
