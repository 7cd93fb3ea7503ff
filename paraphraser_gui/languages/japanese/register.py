"""The close of a sentence: 敬体 or 常体, and the way from one to the other."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from paraphraser_gui.languages.japanese.chain import NEGATIVE, POLITE, Chain, inflect
from paraphraser_gui.languages.japanese.conjugation import Word, as_conjugated, word_of
from paraphraser_gui.languages.japanese.morphemes import Morpheme, word_set

POLITE_STYLE, PLAIN_STYLE = "敬体", "常体"

_STOP = re.compile(r"(?:[（(][^（()）]*[）)])?[。．.！!？?]+[）)」』]*$")
_POLITE_LEMMAS = word_set("ます です")
_LONGEST_CLOSE = 6  # in morphemes
_CHAINS = [(steps, closing) for steps in ((), (NEGATIVE,)) for closing in ("plain", "た", "う")]
_AUXILIARIES = {"れる": "一段", "られる": "一段", "せる": "一段", "させる": "一段", "てる": "一段", "たい": "い"}
# Closes that no paradigm makes. The first that the sentence ends in is taken.
_TO_POLITE = {
    "であった": ("でした",),
    "である": ("です",),
    "であろう": ("でしょう",),
    "だろう": ("でしょう",),
    "だった": ("でした",),
    "のではないか": ("のではないでしょうか",),
    "ねばならぬ": ("ねばなりません",),
    "でない": ("ではありません",),
    "でなかった": ("ではありませんでした",),
    "らしい": ("らしいです",),
    "いい": ("いいです",),
}
_TO_PLAIN = {
    "でございます": ("だ", "である"),
    "でございました": ("だった", "であった"),
    "ございます": ("ある",),
    "ございました": ("あった",),
    "ございません": ("ない",),
    "ております": ("ている",),
    "でおります": ("でいる",),
    "ておりました": ("ていた",),
    "ておりません": ("ていない",),
    "いたします": ("する",),
    "いたしました": ("した",),
    "てください": ("てほしい",),
    "でください": ("でほしい",),
    "て下さい": ("てほしい",),
    "んです": ("のだ", "のである"),
    "でしょう": ("だろう", "であろう"),
}
_COPULAS = {"です": ("だ", "である"), "でした": ("だった", "であった")}


class Close(NamedTuple):
    """The morphemes up to the last that inflects."""

    morphemes: Sequence[Morpheme]
    end: int
    particles: str  # those that follow: か, よね
    is_polite: bool


def close_of(sentence: str, morphemes: Sequence[Morpheme], starts: Sequence[int]) -> Close | None:
    """None for what suits either style: a title, a fragment, a sentence that ends in a noun."""
    if not (stop := _STOP.search(sentence)):
        return None
    count = len(morphemes)
    while count and (starts[count - 1] >= stop.start() or morphemes[count - 1].pos == "PART"):
        count -= 1
    if not count or not (last := morphemes[count - 1]).conjugation or last.conjugation.startswith("文語"):
        return None
    end = starts[count - 1] + len(last.text)
    if sentence[end : stop.start()] == "な":
        return None  # a prohibition, or a musing
    is_request = last.lemma == "下さる" and last.text.endswith("い")
    is_polite = is_request or any(each.lemma in _POLITE_LEMMAS for each in morphemes[max(count - 2, 0) : count])
    if not (is_polite or last.form.startswith(("終止形", "連体形", "意志推量形"))):
        return None
    return Close(morphemes[:count], end, sentence[end : stop.start()], is_polite)


def converted(sentence: str, close: Close) -> tuple[int, tuple[str, ...]]:
    """Where the close starts, and what it is in the other style. The だ form comes before the である form."""
    text, last = sentence[: close.end], close.morphemes[-1]
    for old, new in (_TO_PLAIN if close.is_polite else _TO_POLITE).items():
        if text.endswith(old):
            return close.end - len(old), new
    if last.lemma == "だ" and last.text == "だ":
        return close.end - 1, ("です",)
    for old, new in _COPULAS.items():
        if text.endswith(old) and not text.endswith("ませんでした"):
            before = close.morphemes[-2 if old == "です" else -3 :][0]
            is_inflected = bool(before.conjugation) and before.lemma not in ("べし", "です")
            return close.end - len(old), ("",) if is_inflected or close.particles.startswith("か") else new
    for word in _carriers(close.morphemes):
        for steps, closing in _CHAINS:
            plain, polite = (inflect(word, Chain((*first, *steps), closing)) for first in ((), (POLITE,)))
            own, other = (polite, plain) if close.is_polite else (plain, polite)
            if own and other and text.endswith(own):
                return close.end - len(own), (other,)
    return close.end, ()


def _carriers(morphemes: Sequence[Morpheme]) -> Iterator[Word]:
    """The words that ます could hang on, last first."""
    for index in reversed(range(max(len(morphemes) - _LONGEST_CLOSE, 0), len(morphemes))):
        text, lemma, pos, _, base, conjugation, _ = morphemes[index]
        base, conjugation = as_conjugated(text, base, conjugation)
        if pos == "AUX" and lemma in _AUXILIARIES:
            yield Word(base[:-1], _AUXILIARIES[lemma])
        elif lemma == "無い" and pos == "ADJ":
            yield Word("あ", "ある") if text.startswith("な") else Word("無", "い")
        elif conjugation == "五段-可能":
            yield Word(text.removesuffix("る").removesuffix("よう"), "一段")
        elif word := word_of(base, lemma, conjugation):
            yield word
