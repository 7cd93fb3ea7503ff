"""Which later bunsetsu each one modifies: a sparse linear model over the heads that would cross no other link."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from paraphraser_gui.languages.japanese.bunsetsu import Bunsetsu
from paraphraser_gui.languages.japanese.morphemes import Morpheme, word_set

_FARTHEST_CANDIDATES = 7
_GOVERNING_NOUNS = word_set(
    "理由 切っ掛け 中心 対象 目的 背景 契機 機 ピーク 最後 前提 基 元 舞台 目標 テーマ 条件 皮切り 境 題材"
)
_UNFIT_HEADS = {
    **dict.fromkeys(("が", "を", "に", "で", "は", "も", "には", "では", "て"), ("NOUN", "ADV", "DET", "CCONJ")),
    **dict.fromkeys(("の", "連体形", "や", "DET"), ("VERB", "ADJ", "ADV", "DET", "CCONJ")),
}


class Outline(NamedTuple):
    """What the model sees of a bunsetsu."""

    shape: str  # its kind, marker and comma
    kind: str
    marker: str
    lemma: str
    tag: str
    depth: int  # brackets still open at its end


def outlines(morphemes: Sequence[Morpheme], chunks: Sequence[Bunsetsu]) -> list[Outline]:
    result, depth = [], 0
    for chunk in chunks:
        for morpheme in morphemes[chunk.start : chunk.end]:
            if morpheme.pos == "PUNCT":
                depth += (morpheme.tag == "補助記号-括弧開") - (morpheme.tag == "補助記号-括弧閉")
        head = morphemes[chunk.head]
        ending = "。" if chunk is chunks[-1] else "、" if chunk.comma else ""
        kind = _kind(chunk, head, ending)
        result.append(Outline(f"{kind}{chunk.marker}{ending}", kind, chunk.marker, head.lemma, head.tag, depth))
    return result


def _kind(chunk: Bunsetsu, head: Morpheme, punctuation: str) -> str:
    """Some nouns govern arguments (会場を視察、 and 病気を理由に), and 静かに governs none."""
    if chunk.kind == "NOUN":
        if not chunk.marker and punctuation and "サ変" in head.tag:
            return "VERBAL"
        if chunk.marker == "に" and head.lemma in _GOVERNING_NOUNS:
            return "GOVERNING"
    elif chunk.kind == "ADJ" and not head.form and chunk.marker in ("に", "連用形") and not punctuation:
        return "ADV"
    return chunk.kind


def candidates(sentence: Sequence[Outline], heads: Sequence[int], dependent: int) -> list[tuple[int, int]]:
    """The next bunsetsu and its ancestors, where their kind allows, each with the number of predicates passed."""
    source = sentence[dependent]
    unfit = _UNFIT_HEADS.get(source.marker or source.kind, ())
    found: list[tuple[int, int]] = []
    candidate, passed = dependent + 1, 0
    for _ in range(_FARTHEST_CANDIDATES):
        target = sentence[candidate]
        if heads[candidate] == candidate:
            return found if found and target.kind in unfit else [*found, (candidate, passed)]
        if target.kind not in unfit or (source.marker == "の" and candidate == dependent + 1):
            found.append((candidate, passed))
        passed += target.kind in ("VERB", "COPULA", "VERBAL")
        candidate = heads[candidate]
    return found or [(dependent + 1, 0)]


def features(sentence: Sequence[Outline], dependent: int, head: int, passed: int, taken: str) -> list[str]:
    """`passed` counts the nearer candidates that are predicates; `taken` holds the markers that the head has."""
    source, target = sentence[dependent], sentence[head]
    shape, marker = source.shape, source.marker
    distance = head - dependent
    reach = distance if distance < 3 else 3 if distance < 6 else 6
    return [
        f"a{shape} {target.shape} {distance == 1}",
        f"b{shape} {target.kind} {reach}",
        f"c{shape} {target.kind} {min(passed, 2)} {target.shape[-1]}",
        f"d{marker} {target.lemma}",
        f"e{source.lemma}{marker} {target.kind} {distance == 1}",
        f"f{marker} {target.kind} {f' {marker} ' in taken} {' を ' in taken} {' が ' in taken}",
        f"g{source.tag}{shape} {target.tag if target.kind == 'NOUN' else target.kind}",
        f"h{source.depth - sentence[head - 1].depth} {source.depth > target.depth} {source.lemma == target.lemma}",
        f"i{marker} {target.marker} {sentence[head + 1].lemma if head + 1 < len(sentence) else ''}",
        f"j{source.kind}{shape[-1] == '、'} {target.shape} {passed > 0}",
        f"k{marker} {target.tag} {target.marker} {distance == 1}",
    ]


def attach(sentence: Sequence[Outline], weights: Mapping[str, float]) -> list[int]:
    heads = list(range(len(sentence)))
    taken = [" "] * len(sentence)
    for dependent in range(len(sentence) - 2, -1, -1):
        options = candidates(sentence, heads, dependent)
        best, best_score = options[0][0], float("-inf")
        for head, passed in options if weights and len(options) > 1 else ():
            score = sum(filter(None, map(weights.get, features(sentence, dependent, head, passed, taken[head]))))
            if score > best_score:
                best, best_score = head, score
        heads[dependent] = best
        taken[best] += f"{sentence[dependent].marker} "
    return heads
