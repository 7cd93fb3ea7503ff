"""The author's profile as the engine uses it."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import NamedTuple, TypeVar

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.candidates import Candidate
from paraphraser_gui.engine.personal.alternatives import OwnAlternatives
from paraphraser_gui.engine.personal.terms import Terms
from paraphraser_gui.engine.personal.votes import SenseVotes, times
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.profile import (
    ALTERNATIVE,
    BANNED,
    FROZEN,
    PAIR_JOINT,
    Collocation,
    Entry,
    Profile,
    ProfileError,
    Source,
    Vote,
)
from paraphraser_gui.knowledge.rules import Rule
from paraphraser_gui.knowledge.senses import SUBJECTS
from paraphraser_gui.text.analysis import Edit
from paraphraser_gui.text.sentences import language_of

READ_WAIT_SECONDS = 2.0

T = TypeVar("T")
# What a collocation of the author's adds to a logit: this much for each doubling of its count, up to the second.
PER_DOUBLING, MOST_FOR_COLLOCATIONS = 1.0, 4.0
# A subject says less about its verb than an object does.
SUBJECT_WEIGHT = 0.3


class Snapshot(NamedTuple):
    revision: str = ""
    votes: Sequence[Vote] = ()
    entries: Sequence[Entry] = ()
    rules: Sequence[Rule] = ()
    sources: Sequence[Source] = ()
    collocations: Mapping[Collocation, int] = {}


class Author:
    """Follows a profile as any process changes it. While it cannot be read, what was last read stands."""

    def __init__(self, profile: Profile | None) -> None:
        self._profile = profile
        self._snapshot = Snapshot()
        self._problem = ""
        self._tastes: dict[str, Taste] = {}

    def refresh(self) -> None:
        if self._profile is None:
            return
        # A lock that has outlasted one wait is not waited for at every key.
        wait = 0 if self._problem else READ_WAIT_SECONDS
        profile, old = Profile(self._profile.path, notify=self._profile.notify, wait=wait), self._snapshot
        try:
            if (revision := profile.revision) != old.revision:
                sources = profile.sources()
                collocations = old.collocations if sources == old.sources else profile.collocations()
                rules = [each.rule._replace(origin=_short(each.rule.origin)) for each in profile.rules()]
                self._snapshot = Snapshot(revision, profile.votes(), profile.entries(), rules, sources, collocations)
            self._problem = ""
        except ProfileError as error:
            if str(error) != self._problem:
                profile.notify(str(error))
            self._problem = str(error)

    def taste(self, toolkit: Toolkit) -> "Taste":
        if (taste := self._tastes.get(toolkit.language.code)) is None:
            taste = self._tastes[toolkit.language.code] = Taste(toolkit)
        if taste.snapshot.revision != self._snapshot.revision:
            taste.update(self._snapshot)
        return taste


class Taste:
    """One language's share of a profile."""

    def __init__(self, toolkit: Toolkit) -> None:
        self._toolkit = toolkit
        self.snapshot = Snapshot()
        self.rules: list[Rule] = []  # sentences that were assessed under other rules are out of date
        self._votes: dict[str, list[Vote]] = {}
        self._senses: dict[str, SenseVotes] = {}
        self._read_entries(())

    def update(self, snapshot: Snapshot) -> None:
        code, old, self.snapshot = self._toolkit.language.code, self.snapshot, snapshot
        self._votes, self._senses = {}, {}
        for vote in snapshot.votes:
            if vote.language == code:
                self._votes.setdefault(vote.sense_key, []).append(vote)
        if list(snapshot.entries) != list(old.entries):
            self._read_entries(snapshot.entries)
        rules = [*self.alternatives.rules, *(rule for rule in snapshot.rules if rule.language == code)]
        if (rules := list(_well_formed(rules, Rule.parsed))) != self.rules:
            self._toolkit.rules.set_personal(rules)
            self.rules = rules

    def votes(self, sense_key: str) -> SenseVotes | None:
        if sense_key in self._votes and sense_key not in self._senses:
            self._senses[sense_key] = SenseVotes(self._votes[sense_key])
        return self._senses.get(sense_key)

    def bans(self, text: str, edit: Edit, candidate: Candidate) -> bool:
        """Whether the edit writes a banned word, or completes a banned phrase."""
        if not self.banned:
            return False
        end = edit.start + len(edit.replacement)
        if any(found.start < end and edit.start < found.end for found in self.banned.find(edit.apply(text))):
            return True
        # Inflection may split a phrase, or hide a word from the tokeniser.
        return candidate.source != "pattern" and bool(self.banned.find(candidate.lemma))

    def familiarity(self, assessment: Assessment) -> tuple[float, tuple[str, ...]]:
        """What the author's own texts add to a candidate's logit, and why."""
        rewrite, code, seen = assessment.candidate.rewrite, self._toolkit.language.code, self.snapshot.collocations
        # A rewrite that keeps the predicate is no likelier for the author's liking it.
        if not seen or (assessment.phrase and assessment.phrase.predicate == rewrite.predicate):
            return 0.0, ()
        keys = (Collocation(code, each.noun, each.slot, " ".join(rewrite.predicate)) for each in rewrite.arguments)
        found = {key: seen[key] for key in keys if key in seen}
        word = "this wording" if assessment.candidate.source == "pattern" else assessment.candidate.lemma
        reasons = (
            f"In your own texts: {key.noun} ({key.slot.rstrip('_')}) + {word}, {times(count)}."
            for key, count in found.items()
        )
        uses = sum(count * (SUBJECT_WEIGHT if key.slot in SUBJECTS else 1) for key, count in found.items())
        return min(PER_DOUBLING * math.log2(1 + uses), MOST_FOR_COLLOCATIONS), tuple(reasons)

    def _read_entries(self, entries: Sequence[Entry]) -> None:
        language = self._toolkit.language
        # A Japanese sentence may hold a term in Latin letters, but not the other way about.
        own = [
            entry
            for entry in _well_formed(entries, Entry.checked)
            if language.code in ("ja", language_of(entry.phrase))
        ]
        self.banned = Terms(language.plain, (entry.phrase for entry in own if entry.kind == BANNED))
        self.frozen = Terms(language.plain, (entry.phrase for entry in own if entry.kind == FROZEN))
        self.alternatives = OwnAlternatives(self._toolkit, [entry for entry in own if entry.kind == ALTERNATIVE])


def _short(source_name: str) -> str:
    return PAIR_JOINT.join(PurePath(path).name for path in source_name.split(PAIR_JOINT)) or source_name


def _well_formed(rows: Iterable[T], check: Callable[[T], object]) -> Iterator[T]:
    for row in rows:
        with suppress(ParaphraserError):
            check(row)
            yield row
