"""Labelled items as the engine sees them: a phrase, its candidates, and a label for each."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from paraphraser_gui.engine.candidates import Candidate, ballot_key, gather, setting
from paraphraser_gui.engine.fragments import dictionary_name
from paraphraser_gui.engine.readings import Reading, read
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.evaluation.gold import Item, read_kodaira
from paraphraser_gui.evaluation.labels import JUDGED
from paraphraser_gui.knowledge.ballots import LABELS, PANEL, PEOPLE, PROPOSALS, Ballot
from paraphraser_gui.text.analysis import Phrase, Sentence
from paraphraser_gui.text.passages import passages

FOLDS = 5


def fold_of(text: str) -> int:
    return zlib.crc32(text.encode()) % FOLDS


def swapped_in(name: str, replacement: str) -> str:
    """The words of a name that an edit wrote: "rely" of "rely on", where "on" was there already."""
    return " ".join(name.split()[: len(replacement.split())])


def judged_votes(item: Item, sentence: Sentence, candidate: Candidate) -> tuple[int, int] | None:
    edit = candidate.rewrite.edit
    return item.votes.get(edit.replacement) or item.votes.get(edit.trimmed(sentence.text).replacement)


@dataclass(slots=True)
class Example:
    item: Item
    sentence: Sentence
    phrase: Phrase
    readings: list[Reading]
    key: str
    votes: dict[str, tuple[int, int]]  # by the names in ballots

    @property
    def fold(self) -> int:
        return fold_of(self.item.text)

    @property
    def is_proposals(self) -> bool:
        return self.item.dataset == "coinco"

    @property
    def rates_whole_phrase(self) -> bool:
        """People substituted the bare word even inside an expression."""
        return self.item.dataset == JUDGED or not any(reading.match.extra_words for reading in self.readings)

    def ballot(self) -> Ballot:
        if self.is_proposals:
            return Ballot(PEOPLE, PROPOSALS, "", {name: yes for name, (yes, _) in self.votes.items()})
        # Words had different numbers of raters, so each has its share of the fewest that decide.
        raters = min(max(cast for _, cast in self.votes.values()), 3)
        votes = {name: round(raters * yes / cast) for name, (yes, cast) in self.votes.items()}
        sense = self.readings[0].match.sense.key if self.readings else ""
        voter = PANEL if self.item.dataset == JUDGED else PEOPLE
        return Ballot(voter, LABELS, sense, votes, raters // 2 + 1, sorted(setting(self.phrase)))

    def label(self, candidate: Candidate) -> float | None:
        """How far raters accepted it, 0 to 1; None if they were not asked."""
        if self.item.dataset == JUDGED:
            votes = judged_votes(self.item, self.sentence, candidate)
            return None if votes is None else float(votes[0] == votes[1])
        head, edit = self.sentence.tokens[self.phrase.head], candidate.rewrite.edit.trimmed(self.sentence.text)
        if candidate.source == "pattern" or (edit.start, edit.end) != (head.start, head.end):
            return None  # people were asked about the one word
        yes, cast = self.votes.get(swapped_in(candidate.name, edit.replacement), (0, 0))
        if self.is_proposals:
            return min(yes / 2, 1)
        # SWORDS offered its raters some sixty words a target, so one that is missing is seldom right.
        return float(2 * yes > cast) if cast or self.item.dataset == "swords" else None


def examples(toolkit: Toolkit, items: Sequence[Item]) -> Iterator[Example]:
    """For those items whose target the analyser takes for a predicate."""
    located = [
        (item, passage)
        for item in items
        if item.is_predicate
        for passage in passages(item.text)
        if passage.extent[0] <= item.start < passage.extent[1]
    ]
    texts = list(dict.fromkeys(passage.text for _, passage in located))
    sentences = dict(zip(texts, toolkit.language.analyse(texts), strict=True))
    for item, passage in located:
        sentence = sentences[passage.text]
        for phrase in toolkit.language.phrases(sentence):
            head = sentence.tokens[phrase.head]
            start, end = passage.span(head.start, head.end)
            if start < item.end and item.start < end:
                readings = read(toolkit, sentence, phrase)
                votes = {toolkit.name(word): cast for word, cast in item.votes.items()}
                if item.dataset == JUDGED:
                    found = gather(toolkit, sentence, phrase, readings, [], every_sense=True)
                    votes = {each.name: cast for each in found if (cast := judged_votes(item, sentence, each))}
                yield Example(item, sentence, phrase, readings, ballot_key(toolkit, phrase, readings), votes)
                break


def kodaira_shares(toolkit: Toolkit, path: Path) -> dict[str, dict[str, float]]:
    """For each target, the share of its contexts in which people gave each substitute."""
    contexts = defaultdict(list)
    for target, _, substitutes in read_kodaira(path):
        contexts[target].append({dictionary_name(toolkit, word) for word in substitutes})
    return {
        target: {name: times / len(found) for name, times in Counter(chain.from_iterable(found)).items()}
        for target, found in contexts.items()
    }
