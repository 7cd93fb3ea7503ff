"""A review of Japanese, from morphemes alone: parsing every sentence would take several times as long."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from paraphraser_gui.languages.japanese.bunsetsu import is_grammatical
from paraphraser_gui.languages.japanese.morphemes import HIDDEN, Morpheme, offsets_of, tokenise, word_set
from paraphraser_gui.languages.japanese.register import PLAIN_STYLE, POLITE_STYLE, Close, close_of, converted
from paraphraser_gui.languages.style import Ending, Spelled, Stack, StockPhrases, Survey, Use, Word
from paraphraser_gui.text.analysis import Edit

_KANJI = re.compile("[一-鿿々]")
_TE = ("て", "で")
_CASES = word_set("を が に と は も へ で")
_SURU = word_set("為る 出来る 致す")
_BEFORE_AUXILIARY = word_set("て で は も")
_LEAST_STACKED = 5
_LEAST_STACK_LENGTH = 10


class JapaneseStyle:
    def __init__(self, tables: Mapping[str, Any]) -> None:
        self.wordy_patterns = frozenset(tables.get("wordy_patterns", ()))
        self._roundabout = re.compile("|".join(tables.get("roundabout", ())) or "(?!)")
        self._stock = StockPhrases(tables)
        self._light = frozenset(tables.get("light", ()))
        self._spelled_by_sense = frozenset(tables.get("spelled_by_sense", ()))
        self._name_endings = tuple(tables.get("name_endings", ()))
        self._tolerated: dict[str, int] = tables.get("tolerated", {})
        self._endings: dict[str, list[str]] = tables.get("endings", {})

    def survey(self, sentences: Sequence[str]) -> list[Survey]:
        return [self._survey(sentence) for sentence in sentences]

    def respelled(self, written: str, spelling: str, usual: str) -> str | None:
        # 変える and 替える share a lemma, but not a meaning.
        ours, theirs = (set(_KANJI.findall(word)) for word in (spelling, usual))
        shared = next((size for size in (1, 0) if spelling[len(spelling) - size :] == usual[len(usual) - size :]), 0)
        stem, new_stem = spelling[: len(spelling) - shared], usual[: len(usual) - shared]
        is_same_word = (ours <= theirs or theirs <= ours) and (ours or theirs) and written.startswith(stem)
        return new_stem + written[len(stem) :] if is_same_word else None

    def other_register(self, sentence: str, endings: Mapping[str, int]) -> list[Edit]:
        if not (close := _close(sentence)):
            return []
        start, forms = converted(sentence, close)
        formal, plain = (
            sum(count for words, count in endings.items() if words.endswith(copula))
            for copula in (("である", "であった", "であろう"), ("だ", "だった", "だろう"))
        )
        return [Edit(start, close.end, form) for form in (reversed(forms) if formal > plain else forms)]

    def other_endings(self, sentence: str) -> list[tuple[Edit, str]]:
        if not (close := _close(sentence)) or close.particles:
            return []
        text = sentence[: close.end]
        for old, others in self._endings.items():
            if text.endswith(old):
                return [(Edit(close.end - len(old), close.end, other), "") for other in others]
        found = []
        start, forms = converted(sentence, close) if close.is_polite else (close.end, ("",))
        if noun := re.search("(?<=[一-鿿]{2})(?:しました|した|します|する|です|である|だ)$", text):
            found.append((Edit(noun.start(), close.end, ""), "体言止め"))
        if forms and not (plain := text[:start] + forms[0]).endswith(("のだ", "のである", "ろう", "よう", "ほしい")):
            is_copula = close.morphemes[-1].text in ("だ", "です") and close.morphemes[-1].lemma != "た"
            plain = plain[:-1] + "な" if is_copula and plain.endswith("だ") else plain
            start = min(start, len(plain) - 1) if is_copula else start
            ending = "のです" if close.is_polite else "のだ"
            found.insert(0, (Edit(start, close.end, plain[start:] + ending), "説明や強調の含みが加わる"))
        return found

    def _survey(self, sentence: str) -> Survey:
        morphemes = tokenise(sentence)
        starts = offsets_of(sentence, morphemes)
        close = close_of(sentence, morphemes, starts)
        inflecting = [index for index, each in enumerate(morphemes) if each.pos in ("VERB", "ADJ")]
        uses = [use for index in inflecting if (use := self._use(sentence, morphemes, starts, index, close))]
        return Survey(
            _Words(morphemes, starts),
            [each.lemma for each, after in pairwise(morphemes) if _is_noun(each, after)],
            uses,
            [found for index in inflecting if (found := self._spelled(sentence, morphemes, starts, index))],
            list(self._stacks(morphemes, starts)),
            [found for found in self._stock.find(sentence) if found.start in starts],
            [found.span() for found in self._roundabout.finditer(sentence)],
            sum(not _is_auxiliary(morphemes, index) for index in inflecting),
            close and self._ending(sentence, close, starts),
        )

    def _use(
        self, sentence: str, morphemes: list[Morpheme], starts: list[int], index: int, close: Close | None
    ) -> Use | None:
        word, before = morphemes[index], morphemes[index - 1] if index else None
        first, lemmas, name = index, (word.lemma,), word.base
        if word.lemma in _SURU and before and before.pos == "NOUN" and "サ変" in before.tag:
            first, lemmas, name = index - 1, (before.lemma, "為る"), f"{before.text}する"  # type: ignore[assignment]
        elif word.lemma in self._light or word.tag.startswith("接尾辞") or _is_auxiliary(morphemes, index):
            if not (word.text == "行っ" and before and before.text == "を"):
                return None
            lemmas, name = ("行う",), "行う"
        elif is_grammatical(sentence, starts[index]):
            return None
        last = index
        while last + 1 < len(morphemes) and (morphemes[last + 1].pos == "AUX" or _carries_on(morphemes, last + 1)):
            last += 1
        if last == index and not word.conjugation:
            return None  # the first part of a compound, as in 重要文化財
        has_case = first > 1 and morphemes[first - 1].text in _CASES
        end = starts[last] + len(morphemes[last].text)
        is_main = close is not None and close.end == end
        return Use(starts[first], end, lemmas, name, morphemes[first - 2].lemma if has_case else "", is_main)

    def _spelled(self, sentence: str, morphemes: list[Morpheme], starts: list[int], index: int) -> Spelled | None:
        word, start = morphemes[index], starts[index]
        if word.lemma in self._spelled_by_sense or not word.conjugation or word.conjugation.startswith("文語"):
            return None
        if word.lemma != "出来る" and (_is_auxiliary(morphemes, index) or is_grammatical(sentence, start)):
            return None
        if word.text in ("行っ", "行なっ") and index and morphemes[index - 1].text == "を":
            word = word._replace(lemma="行う", base=f"{word.text[:-1]}う")
        return None if word.lemma == "行く" else Spelled(start, start + len(word.text), word.lemma, word.base)

    def _stacks(self, morphemes: list[Morpheme], starts: list[int]) -> Iterator[Stack]:
        first = 0
        for stop, each in enumerate([*morphemes, None]):
            if each is not None and each.pos in ("NOUN", "PROPN", "NUM"):
                continue
            if stop - first >= _LEAST_STACKED and self._is_stack(run := morphemes[first:stop]):
                nouns = sum(len(noun.text) > 1 for noun in run)
                yield Stack(starts[first], starts[stop - 1] + len(run[-1].text), nouns)
            first = stop + 1

    def _is_stack(self, run: list[Morpheme]) -> bool:
        """Not a name, a date or a title, which the author cannot change."""
        text = "".join(noun.text for noun in run)
        if any(noun.pos != "NOUN" or noun.text.isascii() or noun.lemma == HIDDEN for noun in run):
            return False
        is_long = len(text) >= _LEAST_STACK_LENGTH and sum(len(noun.text) > 1 for noun in run) >= _LEAST_STACKED
        return is_long and not text.removesuffix("等").endswith(self._name_endings)

    def _ending(self, sentence: str, close: Close, starts: list[int]) -> Ending:
        morphemes = close.morphemes
        first = len(morphemes) - 1
        while first and (morphemes[first].pos in ("AUX", "SCONJ") or _is_auxiliary(morphemes, first)):
            first -= 1
        head, start = morphemes[first], starts[first]
        words = sentence[start + len(head.text) : close.end]
        if head.lemma in ("思う", "考える", "言う", "出来る", "成る") and first and morphemes[first - 1].pos == "ADP":
            start = starts[first - 1]
            words = sentence[start : close.end]
        elif head.lemma == "為る" and first:
            start = starts[first - 1]
        words += close.particles
        register = POLITE_STYLE if close.is_polite else PLAIN_STYLE
        return Ending(start, close.end + len(close.particles), words, register, self._tolerated.get(words, 2))


class _Words(Sequence[Word]):
    """Made on demand, since only a list of banned words asks for them."""

    def __init__(self, morphemes: list[Morpheme], starts: list[int]) -> None:
        self._morphemes, self._starts = morphemes, starts

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, index: Any) -> Any:
        morpheme, start = self._morphemes[index], self._starts[index]
        return Word(start, start + len(morpheme.text), morpheme.lemma)


def _close(sentence: str) -> Close | None:
    morphemes = tokenise(sentence)
    return close_of(sentence, morphemes, offsets_of(sentence, morphemes))


def _is_noun(word: Morpheme, after: Morpheme) -> bool:
    return word.pos == "NOUN" and after.lemma not in _SURU


def _is_auxiliary(morphemes: Sequence[Morpheme], index: int) -> bool:
    """The いる of ている, the ある of である, the ない of ではない."""
    word, before = morphemes[index], morphemes[index - 1]
    if not index or not word.tag.endswith("非自立可能"):
        return False
    return (
        before.pos in ("VERB", "AUX", "ADJ")
        or (before.pos == "SCONJ" and before.text in _TE)
        or (
            word.lemma in ("有る", "無い")
            and before.text in _BEFORE_AUXILIARY
            and "で" in morphemes[index - 2].text + before.text
        )
    )


def _carries_on(morphemes: list[Morpheme], index: int) -> bool:
    word = morphemes[index]
    return (word.pos == "SCONJ" and word.text in _TE) or _is_auxiliary(morphemes, index)
