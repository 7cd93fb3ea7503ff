"""A pack's knowledge of noun compounds (docs/compounds.md). The part is optional, and is read when first needed."""

import json
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.part import Part

if TYPE_CHECKING:
    from paraphraser_gui.knowledge.thesaurus import Thesaurus, Vector

ANY = "*"
EVERY = "**"  # any head, and before its usual link

Model = TypeVar("Model")


class LinkRule(NamedTuple):
    """How these heads are joined to these modifiers. Either may be lemmas, classes or `ANY`."""

    heads: Sequence[str]
    modifiers: Sequence[str]
    links: Sequence[str]  # best first; none if such compounds are left alone
    chance: float  # that the first link is right


class Poll(NamedTuple):
    """The paraphrases that raters proposed for one compound."""

    modifier: str
    head: str
    voter: str
    votes: Mapping[str, int]  # all 0 if the votes were not recorded


class CompoundKnowledge:
    def __init__(self, parts: Callable[[], Sequence[Part]], thesaurus: Callable[[], "Thesaurus"]) -> None:
        self._open, self._thesaurus = parts, thesaurus
        self.classes = remembered(self._classes)
        self.usage = remembered(self._usage, apart=80)

    def rules(self, head: str) -> Sequence[LinkRule]:
        """Those that list this lemma, class or `ANY` among their heads."""
        return self._rules.get(head, ())

    def is_fixed(self, *lemmas: str) -> bool:
        return " ".join(lemmas) in self._fixed

    def is_installed(self, rule: LinkRule) -> bool:
        """Whether it comes from a pack that was added to the first."""
        return rule in self._installed_rules

    def hypernyms(self, noun: str) -> Iterator[int]:
        """The synsets above its two usual senses, and those two."""
        thesaurus = self._thesaurus()
        for synset in thesaurus.synsets(noun)[:2]:
            while synset:
                yield synset
                synset = thesaurus.parents[synset]

    def vectors(self, words: Sequence[str]) -> "Vector":
        return self._thesaurus().vectors(words)

    @cached_property
    def polls(self) -> list[Poll]:
        return self._listed("polls", Poll)

    def model(self, name: str, make: Callable[[Any], Model]) -> Model | None:
        """From the newest fitted "weights" or "trees"."""
        for part in self._parts:
            with part.reading():
                if name in part.assets() and (tables := json.loads(part.asset(name))):
                    return make(tables)
        return None

    def network(self, make: Callable[[bytes], Model]) -> Model | None:
        """From the newest pack that trained one."""
        for part in self._parts:
            if "network" in part.assets():
                with part.reading():
                    return make(part.asset("network"))
        return None

    @cached_property
    def _parts(self) -> Sequence[Part]:
        return self._open()[::-1]  # an installed pack speaks first

    @cached_property
    def _rules(self) -> dict[str, list[LinkRule]]:
        by_head = defaultdict(list)
        for rule in self._listed("rules", LinkRule):
            for head in rule.heads:
                by_head[head].append(rule)
        return dict(by_head)

    @cached_property
    def _installed_rules(self) -> list[LinkRule]:
        return self._listed("rules", LinkRule, self._parts[:-1])

    @cached_property
    def _fixed(self) -> frozenset[str]:
        return frozenset(self._listed("fixed", lambda *lemmas: " ".join(lemmas)))

    @cached_property
    def _memberships(self) -> dict[str, set[str]]:
        """The classes that list a noun; under "-noun", those that exclude it."""
        classes = defaultdict(set)
        for name, noun in self._listed("members", lambda name, noun: (name, noun)):
            classes[noun].add(name)
        return dict(classes)

    @cached_property
    def _kinds(self) -> list[tuple[str, range]]:
        """Each class that takes in a branch of WordNet, with the branch's synsets."""
        return [
            (name, range(synset, synset + int(self._thesaurus().sizes[synset])))
            for name, noun, sense in self._listed("kinds", lambda name, noun, sense: (name, noun, int(sense)))
            for synset in self._thesaurus().synsets(noun)[sense - 1 : sense]
        ]

    def _classes(self, noun: str) -> frozenset[str]:
        usual = self._thesaurus().synsets(noun)[:1] if self._kinds else ()
        by_kind = {name for synset in usual for name, branch in self._kinds if synset in branch}
        return frozenset(
            by_kind.union(self._memberships.get(noun, ())).difference(self._memberships.get(f"-{noun}", ()))
        )

    def _usage(self, noun: str) -> Mapping[str, int]:
        """Corpus counts about one noun, under keys that its language chooses."""
        for part in self._parts:
            if row := part.row("SELECT data FROM usage WHERE noun = ?", noun):
                with part.reading():
                    return dict(json.loads(zlib.decompress(row[0])))
        return {}

    def _listed(self, name: str, make: Callable[..., Any], parts: Sequence[Part] | None = None) -> list[Any]:
        found = []
        for part in self._parts if parts is None else parts:
            with part.reading():
                found += [make(*row) for row in json.loads(part.asset(name))]
        return found
