"""The ranking part: ballots, and the weights fitted to labels."""

import json
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from paraphraser_gui.builder import votes
from paraphraser_gui.builder.fitting import LOOKUP_WEIGHTS, RANKER_PRIOR, SENSE_PRIOR, Row, fit_ranker, fit_senses
from paraphraser_gui.builder.lexicon import read_senses
from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.writing import PartWriter
from paraphraser_gui.engine.assessment import assess
from paraphraser_gui.engine.fragments import look_up
from paraphraser_gui.engine.readings import choose
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.evaluation import gold
from paraphraser_gui.evaluation.examples import FOLDS, examples, fold_of, kodaira_shares
from paraphraser_gui.evaluation.labels import judged_items, read_labels
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.models.ranker import LinearModel


class Training:
    """What a recipe's votes and labels teach. The evaluation uses it too, one fold at a time."""

    def __init__(self, recipe: Recipe, pack: Pack) -> None:
        self.toolkit = toolkit = Toolkit(pack)
        toolkit.sense_model = LinearModel(SENSE_PRIOR)
        toolkit.ranker = toolkit.lookup_ranker = LinearModel(RANKER_PRIOR)
        self._casts = list(votes.panel_casts(toolkit, recipe.paths("panel")))
        self._votes: list[votes.Vote] = []
        self._lookups: dict[str, dict[str, float]] = {}
        self._spellings = _spellings(toolkit, recipe)
        labels = (label for path in recipe.paths("labels") for label in read_labels(path))
        self.items = judged_items(labels, recipe.corpora())
        for source in recipe.of("gold"):
            for path in recipe.files(source):
                if source.format in gold.IN_CONTEXT:
                    self.items += gold.IN_CONTEXT[source.format](path)
                elif source.format in votes.POOLED_FORMATS:
                    self._votes += votes.pooled_votes(toolkit, recipe, path, source.format)
                    if source.format == "kodaira":
                        self._lookups |= kodaira_shares(toolkit, path)
                else:
                    formats = ", ".join([*gold.IN_CONTEXT, *votes.POOLED_FORMATS, "semeval"])
                    raise ParaphraserError(f"the format of {source.name} must be one of {formats}")
        with toolkit.rules.hiding_mined():
            self.examples = list(examples(toolkit, self.items))
        self._casts += [
            votes.Cast(each.key, each.ballot(), each.fold)
            for each in self.examples
            if each.votes and each.rates_whole_phrase
        ]

    def election(self, without: int | None = None) -> votes.Election:
        return votes.Election(self._casts, self._votes, self._spellings, without)

    def sense_weights(self, without: int | None = None) -> dict[str, float]:
        return fit_senses([example for example in self.examples if example.fold != without], self.toolkit.name)

    @cached_property
    def rows(self) -> list[Row]:
        with self.toolkit.rules.hiding_mined():
            return [row for fold in range(FOLDS) for row in self._rows_of(fold)]

    def ranker_weights(self, without: int | None = None) -> dict[str, dict[str, float]]:
        rows = [row for row in self.rows if row.fold != without]
        return {"ranker": fit_ranker(rows), "lookup": fit_ranker(rows, dataset_weights=LOOKUP_WEIGHTS)}

    def hold_out(self, fold: int) -> None:
        """Sets the toolkit up as if the fold's votes and labels did not exist."""
        weights = self.ranker_weights(without=fold)
        self._hide(fold)
        self.toolkit.ranker, self.toolkit.lookup_ranker = LinearModel(weights["ranker"]), LinearModel(weights["lookup"])

    def _hide(self, fold: int) -> None:
        self.toolkit.ballots = self.election(without=fold)
        self.toolkit.sense_model = LinearModel(self.sense_weights(without=fold))

    def _rows_of(self, fold: int) -> Iterator[Row]:
        # An item's own votes would give its labels away.
        self._hide(fold)
        for number, example in enumerate(self.examples):
            if example.fold != fold:
                continue
            readings = choose(self.toolkit, example.readings)
            for found in assess(self.toolkit, example.sentence, example.phrase, readings=readings):
                if (label := example.label(found.candidate)) is not None:
                    yield Row(found.features, label, example.item.dataset, fold, number)
        for number, target in enumerate(self._lookups, len(self.examples)):
            if fold_of(target) != fold:
                continue
            kind, assessments = look_up(self.toolkit, target)
            for found in assessments if kind == "predicate" else ():
                yield Row(found.features, self._lookups[target].get(found.candidate.name, 0), "kodaira", fold, number)


def write_ranking(writer: PartWriter, recipe: Recipe, pack: Pack) -> None:
    training = Training(recipe, pack)
    election = training.election()
    ballots = (
        (key, zlib.compress(json.dumps(found, ensure_ascii=False, separators=(",", ":")).encode(), 9))
        for key, found in sorted(election.by_key.items())
    )
    writer.table("pairwise", {"key": str, "ballots": bytes}, ballots)
    standings = ((word, *standing) for word, standing in sorted(election.standings.items()))
    writer.table("tail", {"word": str, "agreed": int, "votes": int, "as_verb": str, "as_adjective": str}, standings)
    # A team's pack with votes but no labels keeps the shipped weights.
    models = (
        {"senses": training.sense_weights(), **training.ranker_weights()}
        if training.examples or recipe.of("labels")
        else {}
    )
    weights = ((model, *weight) for model, found in models.items() for weight in found.items())
    writer.table("weights", {"model": str, "feature": str, "weight": float}, weights, key=2)


def _spellings(toolkit: Toolkit, recipe: Recipe) -> dict[tuple[str, str], str]:
    """How the lexicon most often writes each of its words for each class of predicate, where it needs no marks."""
    seen: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for _, _, sense in read_senses(recipe.paths("lexicon")):
        plain = (
            item for item in sense.alternatives if not item.takes_no and {"honorific", "humble"}.isdisjoint(item.tags)
        )
        for lemma in (item.lemma for item in plain):
            seen[toolkit.name(lemma), sense.label[0]][lemma] += 1
    return {name: spellings.most_common(1)[0][0] for name, spellings in seen.items()}
