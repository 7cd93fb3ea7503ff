"""Tables from a sample that model judges labelled, as it was shown to them."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

from paraphraser_gui.engine.assessment import Assessment, assess
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.evaluation.examples import examples, judged_votes
from paraphraser_gui.evaluation.labels import Label, judged_items
from paraphraser_gui.evaluation.tables import Rows, share
from paraphraser_gui.models.grammaticality import Grammaticality
from paraphraser_gui.models.similarity import Measures
from paraphraser_gui.text.files import read_table

BANDS = (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)


def quality(labels: Sequence[Label]) -> Rows:
    shown = [label for label in labels if label.shown]
    firsts = [label for label in shown if label.shown == 1]
    answered = {label.place for label in firsts}
    return [
        (
            "Content predicates that get a suggestion",
            share(place in answered for place in {each.place for each in labels}),
        ),
        ("First suggestions that both judges accept", share(label.unanimous for label in firsts)),
        ("First suggestions that either judge accepts", share(label.accepted for label in firsts)),
        ("Shown suggestions that both judges accept", share(label.unanimous for label in shown)),
        (
            "Shown suggestions that both judges find grammatical",
            share(each.grammatical == each.judges for each in shown),
        ),
        ("First suggestions with tail and pairwise scores", share(label.preferences for label in firsts)),
        (
            "Labels on which the judges agree",
            share(each.accepted in (0, each.judges) for each in labels if each.judges),
        ),
    ]


def reliability(labels: Sequence[Label]) -> Rows:
    rows: Rows = []
    for low, high in pairwise(BANDS):
        if band := [label for label in labels if label.judges and low < label.score <= high]:
            mean = sum(label.score for label in band) / len(band)
            rows.append((f"{low:.1f} to {high:.1f}", f"{mean:.1%}", share(label.unanimous for label in band)))
    return rows


def stand_ins(path: Path) -> Rows:
    groups = defaultdict(list)
    for _, row in read_table(path, ("uncounted with", "via", "accepted")):
        groups[row["uncounted with"]].append(row)
    return [
        (kind, share(row["via"] for row in rows), share(row["accepted"] == "1" for row in rows))
        for kind, rows in groups.items()
    ]


def paper_models(toolkit: Toolkit, mds: Grammaticality, labels: Sequence[Label], corpora: dict[str, Path]) -> Rows:
    """Each model picks its first candidate among those of a phrase that were judged."""
    models: dict[str, Callable[[Assessment, Measures], float]] = {
        "Lin": lambda found, measures: measures.lin,
        "skew": lambda found, measures: measures.skew,
        "MDS": lambda found, measures: mds.probability(found.candidate.rewrite) * measures.sim,
        "CFDS": lambda found, measures: found.probability * measures.sim,
    }
    picks: dict[str, list[tuple[int, int]]] = defaultdict(list)
    for example in examples(toolkit, judged_items(labels, corpora)):
        assessed = assess(toolkit, example.sentence, example.phrase, every_sense=True)
        # Alphabetical, so that a tie does not fall back on the lexicon's order.
        assessed.sort(key=lambda found: found.candidate.rewrite.edit.replacement)
        judged = [
            (found, cast)
            for found in assessed
            if (cast := judged_votes(example.item, example.sentence, found.candidate))
        ]
        if not judged:
            continue
        for name, model in models.items():
            for index, features in enumerate(("BOW", "MOD", "HAR")):
                scores = [model(found, found.comparison[index]) if found.comparison else 0 for found, _ in judged]
                picks[f"{name}, {features}"].append(judged[scores.index(max(scores))][1])
        picks["Alphabetically first"].append(judged[0][1])
        picks["The ranker"].append(max(judged, key=lambda pair: pair[0].logit)[1])
    return [
        (name, share(yes == cast for yes, cast in found), share(yes for yes, _ in found))
        for name, found in picks.items()
    ]
