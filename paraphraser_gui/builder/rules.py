"""The rules part: the mined rules that a fitted model takes to be right."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from paraphraser_gui.builder.progress import progress
from paraphraser_gui.builder.recipe import Recipe
from paraphraser_gui.builder.rules_features import Features, Lexicon, Pairing, Synsets, alternative_of, pairings
from paraphraser_gui.builder.rules_mining import Seen, mine
from paraphraser_gui.builder.rules_sources import works
from paraphraser_gui.builder.wordnet import read_wordnet
from paraphraser_gui.builder.writing import PartWriter
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.evaluation.rules import read_rule_labels
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.rules import Rule, rule_senses
from paraphraser_gui.models.ranker import LinearModel, feature_matrix, sigmoid

LEAST_SCORE = 0.7
# A frame or a sense must have this share of a rule's sightings, since parses and readings err.
_LEAST_SHARE = 0.15
_NAMED_WORKS = 2
_LEAST_LABELS = 20
_COLUMNS = {
    "name": str, "other": str, "number": int, "is_listed": int, "predicate": str, "alternative": str, "frames": str,
    "is_adjective": int, "score": float, "origin": str, "senses": str,
}  # fmt: skip


class Kept(NamedTuple):
    names: tuple[str, str]
    rule: Rule
    senses: list[str]


def write_rules(writer: PartWriter, recipe: Recipe, pack: Pack) -> None:
    toolkit = Toolkit(pack)
    mining = progress(works(recipe), "Mining", lambda work: work.name)
    found = pairings(toolkit, (each for work in mining for each in mine(toolkit, recipe, work)))
    folders = recipe.paths("wordnet")
    synsets = Synsets(toolkit, read_wordnet(folders[0], recipe.paths("translated_wordnet")) if folders else None)
    lexicon = Lexicon(toolkit)
    features = Features(toolkit, lexicon, synsets, found)
    rows = [features(pairing) | {"bias": 1.0} for pairing in found]
    weights = _fitted(toolkit, recipe, found, rows) or toolkit.rules.mined.weights()
    if not weights:
        raise ParaphraserError(f"give [[rule_labels]] with at least {_LEAST_LABELS} mined rules, right and wrong")
    opposites = set(synsets.opposites(lexicon))

    def are_opposites(names: tuple[str, str]) -> bool:
        return names in opposites if folders else toolkit.rules.mined.are_opposites(*names)

    scores = map(sigmoid, LinearModel(weights).logits(rows).tolist())
    kept = [
        each
        for pairing, score in zip(found, scores, strict=True)
        if score >= LEAST_SCORE and not are_opposites(pairing.names)
        for each in _directions(recipe.language, lexicon, pairing, score)
    ]
    _write(writer, toolkit, lexicon, kept)
    writer.table("weights", {"feature": str, "weight": float}, weights.items())
    writer.table("opposites", {"first": str, "second": str}, sorted(opposites), key=2)


def _fitted(
    toolkit: Toolkit, recipe: Recipe, found: Sequence[Pairing], rows: Sequence[Mapping[str, float]]
) -> dict[str, float]:
    """Logistic regression on the recipe's labels; empty if they are too few."""
    from sklearn.linear_model import LogisticRegression

    labels = {
        label.names(toolkit.name): label for path in recipe.paths("rule_labels") for label in read_rule_labels(path)
    }
    # Of one pair's variants with different moves, the label is taken to be about the commonest.
    by_count = sorted(zip(found, rows, strict=True), key=lambda each: len(each[0].sightings))
    labelled = {key: row for pairing, row in by_count if (key := frozenset(pairing.names)) in labels}
    outcomes = [2 * labels[key].accepted > labels[key].judges for key in labelled]
    if len(outcomes) < _LEAST_LABELS or len(set(outcomes)) < 2:
        return {}
    names = [name for name in rows[0] if name != "bias"]
    matrix = feature_matrix(list(labelled.values()), names)
    spread = matrix.std(axis=0).clip(min=0.2)
    model = LogisticRegression(C=0.15, max_iter=1000).fit(matrix / spread, outcomes)
    weights = dict(zip(names, (model.coef_[0] / spread).round(3).tolist(), strict=True))
    return weights | {"bias": round(float(model.intercept_[0]), 3)}


def _directions(language: str, lexicon: Lexicon, pairing: Pairing, score: float) -> Iterator[Kept]:
    """The rule and its reverse, each if it could rewrite a sentence that it was seen in."""
    origin = _origin(Counter(each.work for each in pairing.sightings))
    for index, names in enumerate((pairing.names, pairing.names[::-1])):
        if seen := [side for side in pairing.side(index) if side.applies]:
            spellings = Counter(side.change.predicate for side in seen)
            frames = _usual([side.frames for side in seen])
            alternative = _alternative(lexicon, names[1], seen)
            predicate = "/".join(spelling for spelling, _ in spellings.most_common())
            is_adjective = seen[0].change.is_adjective
            rule = Rule(language, predicate, alternative, " ".join(frames), is_adjective, round(score, 2), origin)
            yield Kept((names[0], names[1]), rule, _usual([[side.sense] for side in seen]))


def _usual(lists: Sequence[Iterable[str]]) -> list[str]:
    counts = Counter(item for each in lists for item in each).most_common()
    return [item for item, count in counts if count >= min(_LEAST_SHARE * len(lists), counts[0][1])]


def _alternative(lexicon: Lexicon, name: str, seen: Sequence[Seen]) -> str:
    """Spelt as the lexicon spells it, where it does, and with the register that the lexicon mostly gives it."""
    uses = lexicon.uses.get(name, [])
    known = Counter(use.lemma for use in uses)
    spellings = Counter(alternative_of(side).lemma for side in seen)
    lemma = max(spellings, key=lambda spelling: (spelling in known, spellings[spelling]))
    marks = Counter(mark for use in uses for mark in (*use.tags, *["の"] * use.takes_no))
    usual = [mark for mark, count in marks.items() if 2 * count > len(uses)]
    usual += [f"{old}>{new}" for old, new in alternative_of(seen[0]).moves]
    return f"{lemma} [{' '.join(usual)}]" if usual else lemma


def _origin(works: Counter[str]) -> str:
    names = [name for name, _ in works.most_common()]
    if len(names) > _NAMED_WORKS + 1:
        names[_NAMED_WORKS:] = [f"{len(names) - _NAMED_WORKS} other works"]
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


def _write(writer: PartWriter, toolkit: Toolkit, lexicon: Lexicon, kept: Sequence[Kept]) -> None:
    rows = []
    keys: dict[str, set[str]] = defaultdict(set)
    for number, (names, rule, senses) in enumerate(sorted(kept)):
        is_listed = names[1] in lexicon.listed[names[0]]
        rows.append((*names, number, is_listed, *rule[1:-1], "" if is_listed else "\t".join(senses)))
        if not is_listed:
            keys[names[0]].update(key for sense in rule_senses([rule]) for key in toolkit.language.lexicon_keys(sense))
    writer.table("rules", _COLUMNS, rows, key=3)
    writer.table("keys", {"key": str, "name": str}, sorted((k, name) for name in keys for k in keys[name]), key=2)
