"""Collect the ballots that a recipe's sources hold."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.rules_sources import Work, parsed_rows
from paraphraser_gui.builder.shards import file_digest
from paraphraser_gui.engine.fragments import dictionary_name
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.evaluation import gold
from paraphraser_gui.evaluation.examples import fold_of
from paraphraser_gui.knowledge.ballots import PANEL, PEOPLE, PLAINER, PROPOSALS, Ballot, Standing
from paraphraser_gui.learning.rewrites import swaps_between
from paraphraser_gui.text.files import read_table

PANEL_COLUMNS = ("predicate", "sense", "proposals")
POOLED_FORMATS = {"kodaira": PROPOSALS, "pairs": PROPOSALS, "plain_pairs": PLAINER}
NO_FOLD = -1


class Vote(NamedTuple):
    """One of the single votes that are pooled by predicate."""

    key: str
    kind: str
    word: str
    fold: int


class Cast(NamedTuple):
    key: str
    ballot: Ballot
    fold: int = NO_FOLD


class Election:
    """A ballot box in memory, which can leave one fold out."""

    def __init__(
        self,
        casts: Iterable[Cast],
        votes: Iterable[Vote],
        spellings: Mapping[tuple[str, str], str],
        without: int | None = None,
    ) -> None:
        pools: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for vote in votes:
            if vote.fold != without:
                pools[vote.key, vote.kind][vote.word] += 1
        pooled = (Cast(key, Ballot(PEOPLE, kind, "", dict(pool))) for (key, kind), pool in pools.items())
        self.by_key: dict[str, list[Ballot]] = defaultdict(list)
        agreed: Counter[str] = Counter()
        total: Counter[str] = Counter()
        for key, ballot, fold in (*casts, *pooled):
            if fold != without and ballot.votes:
                self.by_key[key].append(ballot)
                for word, count in ballot.votes.items():
                    total[word] += count
                    agreed[word] += count * (count >= ballot.quorum)
        self.standings = {
            word: Standing(agreed[word], count, *(spellings.get((word, kind), "") for kind in "va"))
            for word, count in total.items()
            if count
        }

    def ballots(self, key: str) -> Sequence[Ballot]:
        return self.by_key.get(key, ())

    def standing(self, word: str) -> Standing:
        return self.standings.get(word, Standing())


def panel_casts(toolkit: Toolkit, paths: Iterable[Path]) -> Iterator[Cast]:
    """Each row is one rater's list for one sense."""
    tallies: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for path in paths:
        for _, row in read_table(path, PANEL_COLUMNS):
            names = dict.fromkeys(toolkit.name(word.strip()) for word in row["proposals"].split(",") if word.strip())
            tallies[row["predicate"], row["sense"]].update(list(names))
    for (predicate, sense), tally in tallies.items():
        yield Cast(toolkit.name(predicate), Ballot(PANEL, PROPOSALS, f"{predicate}#{sense}", dict(tally)))


def pooled_votes(toolkit: Toolkit, recipe: Recipe, path: Path, form: str) -> list[Vote]:
    """Cached, since finding the changed predicates means reading every pair."""
    cached = recipe.cache / "votes" / f"{file_digest([path, toolkit.pack.parts('analyser')[-1].path])}.{form}.json"
    if not cached.exists():
        found = _kodaira(toolkit, path) if form == "kodaira" else _rewritten(toolkit, recipe, path, form)
        cached.parent.mkdir(parents=True, exist_ok=True)
        cached.with_suffix(".part").write_text(json.dumps(list(found)))
        cached.with_suffix(".part").replace(cached)
    return [Vote(*vote) for vote in json.loads(cached.read_text())]


def _kodaira(toolkit: Toolkit, path: Path) -> Iterator[Vote]:
    for target, _, substitutes in gold.read_kodaira(path):
        key = dictionary_name(toolkit, target)
        for word in dict.fromkeys(dictionary_name(toolkit, substitute) for substitute in substitutes):
            if word != key:
                yield Vote(key, PROPOSALS, word, fold_of(target))


def _rewritten(toolkit: Toolkit, recipe: Recipe, path: Path, form: str) -> Iterator[Vote]:
    """From the parses that the rules are mined from too."""
    kind, rows = POOLED_FORMATS[form], parsed_rows(toolkit, recipe, Work(path.name, form, [path]))
    pairs = (pair for first, second in rows if len(first) == len(second) for pair in zip(first, second, strict=True))
    for swap in (swap for pair in pairs for swap in swaps_between(toolkit.language, *pair)):
        before, after, fold = (
            " ".join(swap.before.predicate),
            " ".join(swap.after.predicate),
            fold_of(swap.sentence.text),
        )
        yield Vote(before, kind, after, fold)
        if kind == PROPOSALS:  # two translations: neither came first
            yield Vote(after, kind, before, fold)
