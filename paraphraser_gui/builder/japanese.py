"""Train the Japanese attachment model, and list the verbs that take an object."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from paraphraser_gui.evaluation.japanese_treebank import GoldSentence, read_treebank
from paraphraser_gui.languages.japanese.analyser import MODEL_ASSET, Analyser, stored_model
from paraphraser_gui.languages.japanese.attachment import candidates, features, outlines
from paraphraser_gui.languages.japanese.parser import Chunked, chunked

_REGULARISATION = 0.2
_SMALLEST_WEIGHT = 0.06
_TRANSITIVE_SHARE = 0.25
_STRAY_SHARE = 0.1
_FEWEST_USES = 3


def build_assets(inputs: Mapping[str, Sequence[Path]], cache: Path) -> dict[str, bytes]:
    """Takes seconds, so nothing is cached."""
    sentences = [sentence for path in inputs["treebanks"] for sentence in read_treebank(path)]
    weights = _fit([contrast for sentence in sentences for contrast in _contrasts(sentence)])
    return {MODEL_ASSET: stored_model(weights, _transitivity(Analyser(stored_model(weights, {})), sentences))}


def _gold_heads(gold: GoldSentence, source: Chunked) -> list[int | None]:
    """For each of our bunsetsu, the one of ours that it should modify; None where the treebank cuts differently."""
    starts = [source.offsets[chunk.start] for chunk in source.chunks]
    ours = {end: index for index, end in enumerate([*starts[1:], len(gold.text)])}
    heads: list[int | None] = [None] * len(starts)
    for bunsetsu in gold.bunsetsu:
        if bunsetsu.end in ours and bunsetsu.head >= 0:
            target = gold.bunsetsu[bunsetsu.head]
            inside = [
                i for i, chunk in enumerate(source.chunks) if target.start <= source.offsets[chunk.head] < target.end
            ]
            # A treebank may keep 読むように|なる in one piece, where the arguments are those of 読む.
            inside = [i for i in inside if source.chunks[i].kind == "VERB"][:1] or inside
            heads[ours[bunsetsu.end]] = inside[-1] if inside else sum(start <= target.start for start in starts) - 1
    return heads


def _contrasts(gold: GoldSentence) -> Iterator[dict[str, int]]:
    """The features of the right head, less those of each wrong one."""
    source = chunked(gold.text)
    if len(source.chunks) < 3:
        return
    sentence = outlines(source.morphemes, source.chunks)
    heads, taken = list(range(len(sentence))), [" "] * len(sentence)
    for dependent, right in reversed(list(enumerate(_gold_heads(gold, source)))[:-1]):
        options = {
            head: features(sentence, dependent, head, passed, taken[head])
            for head, passed in candidates(sentence, heads, dependent)
        }
        heads[dependent] = right if right is not None and right > dependent else dependent + 1
        taken[heads[dependent]] += f"{sentence[dependent].marker} "
        if right is not None and right in options:
            for wrong in sorted(options.keys() - {right}):
                contrast = Counter(options[right])
                contrast.subtract(options[wrong])
                yield dict(contrast)


def _fit(contrasts: Sequence[dict[str, int]]) -> dict[str, float]:
    import numpy as np
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    vectoriser = DictVectorizer()
    # Every other contrast is turned round, so that there are two classes to tell apart.
    signs = np.resize([1, -1], len(contrasts))
    matrix = vectoriser.fit_transform(contrasts).multiply(signs[:, None]).tocsr()
    model = LogisticRegression(C=_REGULARISATION, fit_intercept=False, max_iter=300).fit(matrix, signs)
    weights = zip(vectoriser.feature_names_, model.coef_[0].tolist(), strict=True)
    return {name: round(weight, 2) for name, weight in weights if abs(weight) >= _SMALLEST_WEIGHT}


def _transitivity(analyser: Analyser, sentences: Sequence[GoldSentence]) -> dict[str, bool]:
    uses: Counter[str] = Counter()
    with_object: Counter[str] = Counter()
    for gold in sentences:
        for clause in analyser.clauses(analyser.analyse(gold.text)):
            if clause.predicate.word.is_verb and "causative" not in clause.forms:
                verb = "".join(clause.predicate.lemmas)
                uses[verb] += 1
                with_object[verb] += "を" in clause.slots_and_forms
    shares = {verb: with_object[verb] / count for verb, count in uses.items()}
    intransitive = {
        verb: False for verb, share in shares.items() if share < _STRAY_SHARE and uses[verb] >= _FEWEST_USES
    }
    return intransitive | {verb: True for verb, share in shares.items() if share >= _TRANSITIVE_SHARE}
