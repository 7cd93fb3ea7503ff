"""The product against people's substitutes, each item unseen by the votes and weights that score it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from paraphraser_gui.engine.fragments import dictionary_name
from paraphraser_gui.engine.paraphraser import Paraphraser
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.evaluation import gold
from paraphraser_gui.evaluation.examples import FOLDS, fold_of, swapped_in
from paraphraser_gui.evaluation.tables import Rows, share
from paraphraser_gui.learning.rewrites import swaps

Case = TypeVar("Case")
# Sets the toolkit up without one fold's votes and labels.
HoldOut = Callable[[int], None]


def _folded(
    toolkit: Toolkit, hold_out: HoldOut, cases: Sequence[Case], text: Callable[[Case], str]
) -> Iterator[tuple[Paraphraser, Case]]:
    for fold in range(FOLDS):
        hold_out(fold)
        engine = Paraphraser([toolkit])
        yield from ((engine, case) for case in cases if fold_of(text(case)) == fold)


def swords(toolkit: Toolkit, hold_out: HoldOut, path: Path) -> Rows:
    """Verbs, with `--top 10`. Only swaps of the target word count, and one that nobody labelled is wrong."""
    verbs = [item for item in gold.read_swords(path) if item.is_verb]
    firsts, hits, shown, wanted = [], 0, 0, 0
    for engine, item in _folded(toolkit, hold_out, verbs, lambda item: item.text):
        findings = engine.suggest(item.text, lang="en", top=10, within=(item.start, item.end))
        swapped = (s for found in findings for s in found.suggestions if (s.start, s.end) == (item.start, item.end))
        names = list(dict.fromkeys(swapped_in(toolkit.name(each.lemma), each.replacement) for each in swapped))
        accepted = set(map(toolkit.name, item.accepted))
        firsts.append(bool(names) and names[0] in accepted)
        hits, shown, wanted = (
            hits + len(accepted.intersection(names)),
            shown + len(names),
            wanted + min(len(accepted), 10),
        )
    return [
        ("SWORDS verbs: the first suggestion is acceptable", share(firsts)),
        ("SWORDS verbs: precision, recall", f"{hits / max(shown, 1):.1%}, {hits / max(wanted, 1):.1%}"),
        ("SWORDS verbs: F10", f"{2 * hits / max(shown + wanted, 1):.1%}"),
    ]


def kodaira(toolkit: Toolkit, hold_out: HoldOut, path: Path) -> Rows:
    """Verbs through `lookup`. Each context is an item."""
    contexts = defaultdict(list)
    for target, pos, substitutes in gold.read_kodaira(path):
        if pos.endswith("動詞") and pos != "形容動詞":
            contexts[target].append({dictionary_name(toolkit, word) for word in substitutes})
    places = []
    for engine, target in _folded(toolkit, hold_out, list(contexts), str):
        names = [toolkit.name(suggestion.lemma) for suggestion in engine.lookup(target, lang="ja").suggestions]
        places += [[name in accepted for name in names] for accepted in contexts[target]]
    return _first_and_five("Kodaira verbs", "one of people's substitutes", places)


def plain_pairs(toolkit: Toolkit, hold_out: HoldOut, path: Path) -> Rows:
    """Pairs in which one verb changed and nothing else, with `--tone plain`."""
    cases = [
        swap for swap in swaps(toolkit.language, gold.read_pairs(path)) if swap.alone and not swap.before.is_adjective
    ]
    places = []
    for engine, swap in _folded(toolkit, hold_out, cases, lambda swap: swap.sentence.text):
        head = swap.sentence.tokens[swap.before.head]
        with toolkit.rules.hiding_mined():
            findings = engine.suggest(swap.sentence.text, lang=toolkit.language.code, tone="plain")
        offered = (s for found in findings for s in found.suggestions if s.start < head.end and head.start < s.end)
        places.append([toolkit.lemmas(suggestion.lemma) == swap.after.predicate for suggestion in offered])
    return _first_and_five(f"{path.name.partition('.')[0]} with the plain tone", "the person's verb", places)


def _first_and_five(name: str, right: str, places: Iterable[list[bool]]) -> Rows:
    places = list(places)
    return [
        (f"{name}: the first is {right}", share(any(found[:1]) for found in places)),
        (f"{name}: one of five is {right}", share(any(found[:5]) for found in places)),
    ]


BY_FORMAT = {"swords": swords, "kodaira": kodaira, "plain_pairs": plain_pairs}
