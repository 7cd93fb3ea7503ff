"""What speaks for and against a mined pair of wordings. No feature depends on which side came first."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from paraphraser_gui.builder.rules_mining import Mined, Seen
from paraphraser_gui.builder.wordnet import WordNet
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.ballots import PANEL
from paraphraser_gui.knowledge.senses import Alternative, Sense, parse_alternatives
from paraphraser_gui.learning.evidence import paper_score
from paraphraser_gui.text.analysis import Edit, Rewrite

# Senses enough for a word to stand for almost anything in some sentence: go, take, する.
_VAGUE = 8


class Pairing(NamedTuple):
    """Two wordings, however they were spelt, and every sighting of one for the other."""

    names: tuple[str, str]
    sightings: list[Mined]

    def side(self, index: int) -> list[Seen]:
        return [each.sides[index] for each in self.sightings]


def pairings(toolkit: Toolkit, mined: Iterable[Mined]) -> list[Pairing]:
    groups: dict[tuple[object, ...], Pairing] = {}
    for each in mined:
        first, second = sorted(each.sides, key=lambda side: toolkit.name(side.change.predicate))
        names = toolkit.name(first.change.predicate), toolkit.name(second.change.predicate)
        if all(names) and names[0] != names[1]:
            key = names, alternative_of(first).moves, first.change.is_adjective
            groups.setdefault(key, Pairing(names, [])).sightings.append(each._replace(sides=(first, second)))
    return list(groups.values())


def alternative_of(seen: Seen) -> Alternative:
    return parse_alternatives(seen.change.alternative)[0]


class Lexicon:
    """The lexicon's words, by name."""

    def __init__(self, toolkit: Toolkit) -> None:
        keys = (key for part in toolkit.pack.parts("lexicon") for (key,) in part.rows("SELECT DISTINCT key FROM keys"))
        self.senses: dict[str, list[Sense]] = defaultdict(list)
        self.uses: dict[str, list[Alternative]] = defaultdict(list)
        self.listed: dict[str, set[str]] = defaultdict(set)
        self.related: dict[str, set[str]] = defaultdict(set)  # listed in either direction
        for sense in {sense.key: sense for key in keys for sense in toolkit.pack.senses(key)}.values():
            for own in dict.fromkeys(map(toolkit.name, sense.spellings)):
                self.senses[own].append(sense)
                for alternative in sense.alternatives:
                    name = toolkit.name(alternative.lemma)
                    self.uses[name].append(alternative)
                    self.listed[own].add(name)
                    self.related[own].add(name)
                    self.related[name].add(own)


class Synsets:
    """WordNet's verbs and adjectives, by name."""

    def __init__(self, toolkit: Toolkit, wordnet: WordNet | None) -> None:
        self._links = wordnet.links if wordnet else {}
        self.of: dict[str, list[str]] = defaultdict(list)
        for (word, pos), synsets in wordnet.senses.items() if wordnet else ():
            if pos in "va":
                self.of[toolkit.name(word)] += synsets

    def linked(self, synsets: Iterable[str], *pointers: str) -> set[str]:
        return {other for synset in synsets for pointer in pointers for other in self._links.get((synset, pointer), ())}

    def opposites(self, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
        """Each pair once, of words that the lexicon knows, unless another of their senses makes them synonyms."""
        known = {name: set(synsets) for name, synsets in self.of.items() if lexicon.related.get(name)}
        words = defaultdict(set)
        for name, synsets in known.items():
            for synset in synsets:
                words[synset].add(name)
        for name, synsets in known.items():
            others = {word for synset in self.linked(synsets, "!") for word in words[synset]} - lexicon.related[name]
            yield from ((name, other) for other in others if name < other and synsets.isdisjoint(known[other]))


class Features:
    def __init__(self, toolkit: Toolkit, lexicon: Lexicon, synsets: Synsets, found: Sequence[Pairing]) -> None:
        self._toolkit, self._lexicon, self._synsets = toolkit, lexicon, synsets
        self._totals: Counter[str] = Counter()
        for pairing in found:
            self._totals.update(dict.fromkeys(pairing.names, len(pairing.sightings)))

    def __call__(self, pairing: Pairing) -> dict[str, float]:
        return self._of_sightings(pairing) | self._of_corpus(pairing) | self._of_dictionaries(*pairing.names)

    def _of_sightings(self, pairing: Pairing) -> dict[str, float]:
        seen = pairing.sightings
        tried = [side.applies for each in seen for side in each.sides if side.applies is not None]
        rarer, commoner = sorted(self._totals[name] for name in pairing.names)
        return {
            "paper score": math.log(paper_score((each.anchors, each.score) for each in seen)),
            "works": math.log(len({each.work for each in seen})),
            "context": sum(each.context for each in seen) / len(seen),
            "left over": sum(min(each.left_over, 2) for each in seen) / len(seen),
            # A wording that translators put for everything says little by being put for this.
            "share of rarer": math.log(len(seen) / (rarer + 1)),
            "share of commoner": math.log(len(seen) / (commoner + 1)),
            "applies": sum(tried) / max(len(tried), 1),
            "moves": float(bool(alternative_of(seen[0].sides[0]).moves)),
            "adjective": float(all(side.change.is_adjective for side in seen[0].sides)),
        }

    def _of_corpus(self, pairing: Pairing) -> dict[str, float]:
        toolkit, sides = self._toolkit, pairing.sightings[0].sides
        words = [name.split() for name in pairing.names]
        comparison = toolkit.similarity.compare(*(Rewrite(Edit(0, 0, ""), side.predicate, (), ()) for side in sides))
        # An expression's meaning is in its rarest word.
        cosine = toolkit.cues.cosine(*(sorted(each, key=self._commonness) for each in words))
        unlisted = [side for side, name in zip(sides, pairing.names, strict=True) if not self._is_word(name)]
        ideographs = [{character for character in side.change.predicate if "一" <= character <= "鿿"} for side in sides]
        return {
            "lin": comparison.har.lin if comparison else 0.0,
            "cosine": 0.3 if cosine is None else cosine,
            "unlisted": float(len(unlisted)),
            "unseen expression": float(any(side.bond is not None and side.bond < 2 for side in unlisted)),
            "longest": math.log(max(map(len, words))),
            "same character": float(bool(ideographs[0] & ideographs[1])),
        }

    def _of_dictionaries(self, first: str, second: str) -> dict[str, float]:
        lexicon, synsets = self._lexicon, self._synsets
        a, b = (set(synsets.of.get(name, ())) for name in (first, second))
        near = [synsets.linked(each, "@", "&", "$") for each in (a, b)]
        return {
            "lexicon": float((second in lexicon.listed[first]) + (first in lexicon.listed[second]) > 0),
            "shared alternatives": math.log1p(len(lexicon.related[first] & lexicon.related[second])),
            "panel": float(self._is_proposed(first, second) or self._is_proposed(second, first)),
            "synonyms": float(bool(a & b)),
            "near synsets": float(bool(near[0] & b or near[1] & a)),
            "antonyms": float(bool(synsets.linked(a, "!") & b)),
            "vague": float(any(len(lexicon.senses.get(name, ())) >= _VAGUE for name in (first, second))),
        }

    def _is_word(self, name: str) -> bool:
        return bool(self._lexicon.related[name] or self._synsets.of.get(name))

    def _is_proposed(self, name: str, other: str) -> bool:
        return any(other in ballot.votes for ballot in self._toolkit.ballots.ballots(name) if ballot.voter == PANEL)

    def _commonness(self, word: str) -> float:
        return self._toolkit.frequency((word,)) if self._toolkit.pack.thesaurus.vector(word) is not None else math.inf
