"""A review of Japanese, from morphemes alone: parsing every sentence would take several times as long."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from paraphraser_gui.languages.japanese.bunsetsu import is_grammatical
from paraphraser_gui.languages.japanese.conjugation import as_conjugated
from paraphraser_gui.languages.japanese.fixed import joined
from paraphraser_gui.languages.japanese.morphemes import HIDDEN, Morpheme, offsets_of, tokenise, word_set
from paraphraser_gui.languages.japanese.register import PLAIN_STYLE, POLITE_STYLE, Close, close_of, converted
from paraphraser_gui.languages.japanese.variation import other_endings
from paraphraser_gui.languages.style import Ending, Spelled, Stack, Stock, StockPhrases, Survey, Use, any_of
from paraphraser_gui.text.analysis import Edit

_KANJI = re.compile("[一-鿿々]")
_TE = ("て", "で")
_CASES = word_set("を が に と は も へ で")
_SURU = word_set("為る 出来る 致す")
_BEFORE_AUXILIARY = word_set("て で は も")
_AFTER_NOUN = tuple("をがのにはし。")
_BEFORE_SECOND_PART = ("接頭辞", "名詞-普通名詞-一般")
_LEAST_STACKED = 4
_LEAST_STACK_LENGTH = 8
_MOST_SLIGHT = 4
_SHORT_SENTENCE = 32
# A verb that belongs to the ending, up to the end of its own morpheme.
_FORMULA = re.compile(
    "(?:と(?:思.|考え.?|言え.?|いえ.?)|かも[し知]れ|(?:なけれ|ね)ばな.|ことが(?:でき|出来).?|こと[にと]な.)$"
)
_LONGEST_LEAD_IN = 4
# Two nouns and 行う, with nothing before them that could modify the pair.
_PACKED = re.compile("(?<![^、はがもにでて])(?:[一-鿿]{2}|[ァ-ー]{2,8})([一-鿿]{2})を(?:行な?[わいうえおっ]|おこな)")
_SPOKEN = re.compile("(?:[?？]|[かねよ][。！])$")
_PERSONAL = re.compile(
    "[私僕俺君][はがのもにを]|わたし|あたし|ぼく|あなた|お前|おまえ|ござ[いんる]|いたしま|(?:しょう|ください|んです)。"
)


class JapaneseStyle:
    earshot = 120

    def __init__(self, tables: Mapping[str, Any]) -> None:
        self.wordy_patterns = frozenset(tables.get("wordy_patterns", ()))
        self._roundabout = any_of(tables, "roundabout")
        self.slight = any_of(tables, "slight")
        self._legal = any_of(tables, "legal")
        self._habitual = frozenset(tables.get("habitual", ()))
        self._technical = frozenset(tables.get("technical", ()))
        self._manual = any_of(tables, "manual")
        self._speech = any_of(tables, "speech")
        self._boilerplate = any_of(tables, "boilerplate")
        self._set_phrases = any_of(tables, "set_phrases")
        self._name_parts = any_of(tables, "name_parts")
        self._stock = StockPhrases(tables)
        self._light = frozenset(tables.get("light", ()))
        self._spelled_by_sense = frozenset(tables.get("spelled_by_sense", ()))
        self._homophones = frozenset(tables.get("homophones", ()))
        self._name_endings = tuple(tables.get("name_endings", ()))
        self._tolerated = [(re.compile(form), limits) for form, limits in tables.get("tolerated", {}).items()]
        self._endings: dict[str, list[str]] = tables.get("endings", {})

    def survey(self, sentences: Sequence[str]) -> list[Survey]:
        return [self._survey(sentence) for sentence in sentences]

    def respelled(self, written: str, spelling: str, usual: str) -> str | None:
        is_same_word = spelling[-1] == usual[-1] and written.startswith(spelling[:-1])
        return usual[:-1] + written[len(spelling) - 1 :] if is_same_word else None

    def loosened(self, sentence: str, stack: Stack) -> list[Edit]:
        morphemes, starts = _morphemes(sentence)
        joints = [
            start
            for (before, word), start in zip(pairwise(morphemes), starts[1:], strict=True)
            if stack.start < start < stack.end and "サ変" in word.tag and len(word.text) > 1 and before.tag != "接頭辞"
        ]
        joints.sort(key=lambda start: abs(2 * start - stack.start - stack.end - 1))
        return [Edit(*stack[:2], f"{sentence[stack.start : at]}の{sentence[at : stack.end]}") for at in joints[:2]]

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
        close = _close(sentence)
        return other_endings(sentence, close, self._endings) if close and not close.particles else []

    def _survey(self, sentence: str) -> Survey:
        morphemes, starts = _morphemes(sentence)
        close = close_of(sentence, morphemes, starts)
        inflecting = [index for index, each in enumerate(morphemes) if each.pos in ("VERB", "ADJ")]
        uses = [use for index in inflecting if (use := self._use(sentence, morphemes, starts, index, close))]
        return Survey(
            [each.lemma for each, after in pairwise(morphemes) if _is_noun(each, after)],
            uses,
            [found for index in inflecting if (found := self._spelled(sentence, morphemes, starts, index))],
            list(self._stacks(sentence, morphemes, starts)),
            [found for found in self._stock.find(sentence) if found.start in starts],
            [found.span() for found in self._roundabout.finditer(sentence)],
            sum(not _is_auxiliary(morphemes, index) for index in inflecting),
            len(self._legal.findall(sentence)),
            close and self._ending(sentence, close, starts),
            list(_packed(sentence, starts)),
            bool(self._manual.search(sentence)),
            bool(self._speech.search(sentence)),
            bool(_SPOKEN.search(sentence[-2:])),
        )

    def _use(
        self, sentence: str, morphemes: list[Morpheme], starts: list[int], index: int, close: Close | None
    ) -> Use | None:
        word, before = morphemes[index], morphemes[index - 1] if index else None
        first, (name, _) = index, as_conjugated(word.text, word.base, word.conjugation)
        lemmas: tuple[str, ...] = (word.lemma,)
        if word.lemma in _SURU and before and before.pos == "NOUN" and "サ変" in before.tag:
            first, lemmas, name = index - 1, (before.lemma, "為る"), f"{before.text}する"
        elif (
            word.lemma in self._light or word.tag.startswith("接尾辞") or _is_bound(sentence, morphemes, starts, index)
        ):
            return None
        last = index
        while last + 1 < len(morphemes) and (morphemes[last + 1].pos == "AUX" or _carries_on(morphemes, last + 1)):
            last += 1
        if last == index and not word.conjugation:
            return None  # the first part of a compound, as in 重要文化財
        if self._set_phrases.match(sentence, starts[first]):
            return None
        has_case = first > 1 and morphemes[first - 1].text in _CASES
        end = starts[last] + len(morphemes[last].text)
        is_main = close is not None and close.end == end
        argument = morphemes[first - 2].lemma if has_case else ""
        kind = lemmas[0] in self._habitual, lemmas[0] in self._technical
        return Use(starts[first], end, lemmas, name, argument, is_main, *kind)

    def _spelled(self, sentence: str, morphemes: list[Morpheme], starts: list[int], index: int) -> Spelled | None:
        word, start = morphemes[index], starts[index]
        if word.lemma in self._spelled_by_sense or not word.conjugation or word.conjugation.startswith("文語"):
            return None
        if word.lemma != "出来る" and _is_bound(sentence, morphemes, starts, index):
            return None
        kanji, end = set(_KANJI.findall(word.base)), start + len(word.text)
        # 替える shares its lemma with 変える but not its meaning, and さす may be any of several words.
        is_homophone = not kanji and (len(word.base) < 3 or word.base in self._homophones)
        is_unsure = not kanji <= set(word.lemma) or is_homophone or word.lemma == "行く"
        is_irregular = "ウ音便" in word.form or word.form.startswith("語幹") or word.base.endswith(("ずる", "いい"))
        before_noun = any(each.pos == "NOUN" for each in morphemes[index + 1 : index + 2])
        is_noun = word.form.startswith("連用形") and (before_noun or sentence.startswith(_AFTER_NOUN, end))
        is_joined = word.lemma != "出来る" and index and morphemes[index - 1].tag.startswith(_BEFORE_SECOND_PART)
        return None if is_unsure or is_irregular or is_noun or is_joined else Spelled(start, end, word.lemma, word.base)

    def _stacks(self, sentence: str, morphemes: list[Morpheme], starts: list[int]) -> Iterator[Stack]:
        first = 0
        for stop, each in enumerate([*morphemes, None]):
            if each is not None and each.pos in ("NOUN", "PROPN", "NUM") and not each.tag.endswith("名詞-副詞可能"):
                continue
            if stop - first >= _LEAST_STACKED and self._is_stack(run := morphemes[first:stop]):
                start, end = starts[first], starts[stop - 1] + len(run[-1].text)
                if not self._name_parts.search(sentence, max(start - 1, 0), end + 1):
                    nouns = sum(len(noun.text) > 1 for noun in run)
                    yield Stack(start, end, nouns, nouns <= _MOST_SLIGHT)
            first = stop + 1

    def _is_stack(self, run: list[Morpheme]) -> bool:
        """Not a name, a date or a title, which the author cannot change."""
        text = "".join(noun.text for noun in run)
        if any(noun.pos != "NOUN" or noun.text.isascii() or noun.lemma == HIDDEN for noun in run):
            return False
        if len(_KANJI.findall(text)) < _LEAST_STACK_LENGTH or text.removesuffix("等").endswith(self._name_endings):
            return False
        # Verbal nouns show that a clause has been packed into it.
        nouns = sum(len(noun.text) > 1 for noun in run)
        return nouns >= _LEAST_STACKED and sum("サ変" in noun.tag for noun in run) > (nouns > _MOST_SLIGHT)

    def _ending(self, sentence: str, close: Close, starts: list[int]) -> Ending:
        morphemes = close.morphemes
        first = len(morphemes) - 1
        while first and (morphemes[first].pos in ("AUX", "SCONJ") or _is_auxiliary(morphemes, first)):
            first -= 1
        head, start = morphemes[first], starts[first]
        if formula := _FORMULA.search(sentence, max(start - _LONGEST_LEAD_IN, 0), start + len(head.text)):
            start = formula.start()
        words = sentence[start if formula else start + len(head.text) : close.end] + close.particles
        if head.lemma == "為る" and first:
            start = starts[first - 1]
        short, long = next((limits for form, limits in self._tolerated if form.fullmatch(words)), (2, 2))
        tolerated = short if len(sentence) <= _SHORT_SENTENCE else long
        is_aside = sentence.endswith(tuple("）)")) or sentence[close.end] not in "。．.（("
        is_aside = is_aside or bool(self._boilerplate.search(sentence))
        register, end = POLITE_STYLE if close.is_polite else PLAIN_STYLE, close.end + len(close.particles)
        return Ending(start, end, words, register, tolerated, is_aside, bool(_PERSONAL.search(sentence)), bool(formula))


def _morphemes(sentence: str) -> tuple[list[Morpheme], list[int]]:
    morphemes = tokenise(sentence)
    for index, word in enumerate(morphemes if "を行っ" in sentence else ()):
        if word.text == "行っ" and morphemes[index - 1].text == "を":  # UniDic often reads it as 行く
            morphemes[index] = word._replace(lemma="行う", base="行う", conjugation="五段-ワア行")
    return joined(sentence, morphemes, offsets_of(sentence, morphemes))


def _close(sentence: str) -> Close | None:
    return close_of(sentence, *_morphemes(sentence))


def _packed(sentence: str, starts: Sequence[int]) -> Iterator[Stock]:
    """市場調査を行う, which is 市場の調査を行う."""
    for found in _PACKED.finditer(sentence) if "を行" in sentence or "をおこな" in sentence else ():
        if (joint := found.start(1)) in starts:
            yield Stock(*found.span(), (Edit(joint, joint, "の"),))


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


def _is_bound(sentence: str, morphemes: Sequence[Morpheme], starts: Sequence[int], index: int) -> bool:
    return _is_auxiliary(morphemes, index) or is_grammatical(sentence, starts[index])


def _carries_on(morphemes: list[Morpheme], index: int) -> bool:
    word = morphemes[index]
    return (word.pos == "SCONJ" and word.text in _TE) or _is_auxiliary(morphemes, index)
