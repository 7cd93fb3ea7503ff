"""`eval`: point the evaluation at what a recipe lists."""

import random
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from pathlib import Path

import duckdb
import numpy as np

from paraphraser_gui.builder.compounds_measuring import cross_validate
from paraphraser_gui.builder.corpus import evaluation_tables
from paraphraser_gui.builder.fitting import Row, fit_ranker
from paraphraser_gui.builder.ranking import Training
from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.shards import shards
from paraphraser_gui.engine.assessment import SIGNALS
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.evaluation import compounds, coverage, judged, substitution
from paraphraser_gui.evaluation.examples import FOLDS
from paraphraser_gui.evaluation.labels import JUDGED, Label, read_labels
from paraphraser_gui.evaluation.rules import read_rule_labels, rule_summary
from paraphraser_gui.evaluation.tables import Rows, markdown
from paraphraser_gui.knowledge.counts import Counts
from paraphraser_gui.knowledge.pack import Pack, shipped_folder
from paraphraser_gui.knowledge.part import Part
from paraphraser_gui.models.grammaticality import Grammaticality, mds
from paraphraser_gui.models.ranker import LinearModel

UNSEEN_SENTENCES_PER_FILE = 150
_MEASURES = ("Measure", "Result")


class Evaluation:
    def __init__(self, recipe: Recipe) -> None:
        self._recipe = recipe
        self._pack = Pack(recipe.language, [shipped_folder(recipe.language), recipe.folder / "pack"], newest_only=True)
        self._toolkit = Toolkit(self._pack)

    def tables(self, wanted: Collection[str] = ()) -> Iterator[str]:
        """Those for which the recipe has sources."""
        tables: dict[str, tuple[tuple[str, ...], Callable[[], Rows]]] = {
            "judged": (_MEASURES, lambda: judged.quality(self._sample) if self._sample else []),
            "reliability": (("Score", "Mean score", "Both judges accept"), lambda: judged.reliability(self._sample)),
            "substitutes": (_MEASURES, self._substitutes),
            "models": (("Model", "Strict", "Lenient"), self._models),
            "signals": (("Ranker", "Log loss", "First is accepted"), self._signals),
            "evidence": (_MEASURES, lambda: coverage.evidence(self._toolkit, self._unseen) if self._unseen else []),
            "triples": (("Evidence", "Clauses covered"), self._triples),
            "slippage": (
                ("Nouns without counts with", "Get a stand-in", "Get one that the judge accepts"),
                lambda: [r for path in self._recipe.paths("stand_ins") for r in judged.stand_ins(path)],
            ),
            "compounds": (_MEASURES, lambda: compounds.quality(self._labels("compound_sample"))),
            "compound-ranking": (("Model", "Spearman", "Pearson", "Cosine"), lambda: cross_validate(self._toolkit)),
            "rules": (_MEASURES, self._rules),
            "analysis": (_MEASURES, self._analysis),
        }
        if unknown := set(wanted) - tables.keys():
            raise ParaphraserError(f"there is no table {unknown.pop()!r}; choose from {', '.join(tables)}")
        for name, (header, measure) in tables.items():
            if name in (wanted or tables) and (rows := measure()):
                yield markdown(f"{self._recipe.language}: {name}", header, rows)

    @cached_property
    def _sample(self) -> list[Label]:
        return self._labels("sample")

    def _labels(self, role: str) -> list[Label]:
        return [label for path in self._recipe.paths(role) for label in read_labels(path)]

    @cached_property
    def _training(self) -> Training:
        return Training(self._recipe, self._pack)

    @cached_property
    def _unseen(self) -> list[str]:
        chosen = []
        for path in self._recipe.paths("corpus"):
            sentences = [sentence for shard in shards(path, set_aside=True) for sentence in shard]
            chosen += random.Random(0).sample(sentences, min(len(sentences), UNSEEN_SENTENCES_PER_FILE))
        return chosen

    def _cached(self, path: Path) -> Path:
        if not path.exists():
            raise ParaphraserError(f"{path} is missing: run `kb build --only corpus` with the same --cache")
        return path

    def _substitutes(self) -> Rows:
        return [
            row
            for source in self._recipe.of("gold")
            if (measure := substitution.BY_FORMAT.get(source.format))
            for path in self._recipe.files(source)
            for row in measure(self._training.toolkit, self._training.hold_out, path)
        ]

    def _models(self) -> Rows:
        if not self._sample:
            return []
        model = Grammaticality(Counts([Part(self._cached(evaluation_tables(self._recipe)[0]))]), "mds", mds)
        return judged.paper_models(self._toolkit, model, self._sample, self._recipe.corpora())

    def _signals(self) -> Rows:
        rows = self._training.rows
        table: Rows = []
        for signal, features in {"": (), **SIGNALS}.items():
            scored: list[tuple[Row, float]] = []
            for fold in range(FOLDS):
                model = LinearModel(fit_ranker([row for row in rows if row.fold != fold], without=features))
                unseen = [row for row in rows if row.fold == fold and row.dataset == JUDGED]
                scored += zip(unseen, model.logits([row.features for row in unseen]).tolist(), strict=True)
            if not scored:
                break
            table.append((f"Without {signal}" if signal else "All signals", *_losses(scored)))
        return table

    def _triples(self) -> Rows:
        def whole(triples: list[coverage.Triple]) -> set[coverage.Triple]:
            query = """SELECT * FROM read_parquet(?)
                       WHERE concat_ws(chr(9), head, paraphrase, modifier) IN (SELECT unnest(?))"""
            path = self._cached(evaluation_tables(self._recipe)[1])
            return set(duckdb.execute(query, [str(path), list(map("\t".join, triples))]).fetchall())

        return coverage.triples(self._toolkit, self._unseen, whole) if self._unseen else []

    def _rules(self) -> Rows:
        labels = [label for path in self._recipe.paths("judged_rules") for label in read_rule_labels(path)]
        return rule_summary(list(self._toolkit.rules.mined), labels) if self._recipe.of("versions") else []

    def _analysis(self) -> Rows:
        from paraphraser_gui.builder.teacher import teacher_parses
        from paraphraser_gui.evaluation import english, japanese
        from paraphraser_gui.evaluation.japanese_treebank import read_treebank
        from paraphraser_gui.languages.english import English

        language, rows = self._toolkit.language, list[tuple[str, ...]]()
        for path in self._recipe.paths("test_treebank"):
            rows += japanese.measure_parser(language, read_treebank(path))
        for path in self._recipe.paths("unimorph"):
            rows += japanese.measure_conjugator(path)
        for teacher in self._recipe.paths("teacher"):
            unseen = (shard for path in self._recipe.paths("corpus") for shard in shards(path, set_aside=True))
            parses = (
                doc for shard in unseen for doc in teacher_parses(teacher, shard[:1500], self._recipe.cache / "parses")
            )
            rows += english.measure(English(self._pack), parses)
        return rows


def _losses(scored: list[tuple[Row, float]]) -> tuple[str, str]:
    firsts = {row.item: row.label for row, _ in sorted(scored, key=lambda pair: pair[1])}
    loss = np.mean([np.logaddexp(0, logit) - row.label * logit for row, logit in scored])
    return f"{loss:.4f}", f"{np.mean(list(firsts.values())):.1%} of {len(firsts):,}"
