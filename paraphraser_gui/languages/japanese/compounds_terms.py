"""Runs of nouns, cut into terms: the words that could stand alone, each with its prefix and suffixes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from paraphraser_gui.languages.japanese.morphemes import Morpheme, word_set
from paraphraser_gui.text.analysis import Token

_NOMINAL = ("名詞-普", "名詞-固", "名詞-数", "接頭辞", "接尾辞-名詞的", "接尾辞-形状詞的", "形状詞-一般", "記号")
# Any other single character after a noun is a suffix, though UniDic calls many of them nouns.
_FREE = word_set("服 靴 箱 皿 鍋 袋 棚 机 傘 鞄 壁 絵 音 色 数 量 額 値 例 案 幅 枠 層 像 跡 畑 旅 味 差 欄 柱 窓")
# After an action even these are suffixes: 使用量, 改正案.
_AFTER_AN_ACTION = word_set("数 量 額 値 案 幅 枠 層 欄 音 色 箱 袋 服 靴")


class Term(NamedTuple):
    first: int
    last: int
    lemma: str  # 研究者, not 者


def runs(words: Sequence[Token | Morpheme]) -> Iterator[list[Term]]:
    """Those of a single term too."""
    run: list[Term] = []
    for index, word in enumerate(words):
        if not word.tag.startswith(_NOMINAL):
            if run:
                yield run
                run = []
        elif run and _is_bound(words[index - 1], word):
            first = run[-1].first
            run[-1] = Term(first, index, "".join([part.text for part in words[first : index + 1]]))
        else:
            run.append(Term(index, index, word.lemma))
    if run:
        yield run


def _is_bound(before: Token | Morpheme, word: Token | Morpheme) -> bool:
    if before.tag == "接頭辞":
        return True
    if before.pos == "NUM":
        return word.pos == "NUM" or len(word.text) == 1 or "助数詞" in word.tag or word.tag.startswith("接尾辞")
    if word.text in _FREE:
        return word.text in _AFTER_AN_ACTION and "サ変" in before.tag
    return word.tag.startswith("接尾辞") or (len(word.text) == 1 and word.tag != "接頭辞" and word.pos != "NUM")
