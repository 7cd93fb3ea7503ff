"""UniDic morphemes, copied out of MeCab's buffers."""

import csv
import os
import re
import shlex
import threading
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

HIDDEN = "\ufffc"
NOUNS = frozenset({"NOUN", "PROPN", "PRON", "NUM"})

_UNIVERSAL = {
    "名詞-固有名詞": "PROPN",
    "名詞-数詞": "NUM",
    "名詞-助動詞語幹": "AUX",
    "名詞": "NOUN",
    "代名詞": "PRON",
    "動詞": "VERB",
    "形容詞": "ADJ",
    "形状詞-助動詞語幹": "AUX",
    "形状詞": "ADJ",
    "副詞": "ADV",
    "連体詞": "DET",
    "接続詞": "CCONJ",
    "感動詞": "INTJ",
    "助動詞": "AUX",
    "助詞-接続助詞": "SCONJ",
    "助詞-準体助詞": "SCONJ",
    "助詞-終助詞": "PART",
    "助詞": "ADP",
    "接頭辞": "NOUN",
    "接尾辞-名詞的": "NOUN",
    "接尾辞-形状詞的": "ADJ",
    "接尾辞": "AUX",
    "記号": "NOUN",
    "補助記号-一般": "SYM",
}
_GODAN_OF_POTENTIAL = dict(zip("えけげせてねべめれ", "うくぐすつぬぶむる", strict=True))
_GODAN_READING = dict(zip("エケゲセテネベメレ", "ウクグスツヌブムル", strict=True))
# UniDic lists these apart from the adjectives whose attributive forms they are.
_ATTRIBUTIVES = {"大きな": "大きい", "小さな": "小さい", "可笑しな": "可笑しい", "主な": "主", "同じ": "同じ"}
_UNPARSABLE = re.compile("[\0\ud800-\udfff]")
_END_OF_PATH = re.compile("^EOS$", re.MULTILINE)
_local = threading.local()


class Morpheme(NamedTuple):
    text: str
    lemma: str
    pos: str
    tag: str
    base: str = ""
    conjugation: str = ""
    form: str = ""


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def tokenise(text: str) -> list[Morpheme]:
    return [_morpheme(node.surface, node.feature_raw) for node in _tagger()(_UNPARSABLE.sub(HIDDEN, text))]


def tokenisations(text: str, count: int) -> list[list[Morpheme]]:
    """The likeliest few, best first."""
    # nbestToNodeList parses inside an `assert`, and so finds nothing under PYTHONOPTIMIZE.
    printed = _tagger().nbest(_UNPARSABLE.sub(HIDDEN, text), count)
    paths = _END_OF_PATH.split(printed)[:-1]
    return [[_morpheme(*line.split("\t")) for line in path.split("\n") if line] for path in paths]


def offsets_of(text: str, morphemes: Iterable[Morpheme]) -> list[int]:
    offsets, position = [], 0
    for morpheme in morphemes:
        while text[position] != morpheme.text[0] and text[position] in " \t\n\v\r":
            position += 1
        offsets.append(position)
        position += len(morpheme.text)
    return offsets


def _tagger() -> Any:
    # A tagger that two threads share returns wrong tokens.
    if not hasattr(_local, "tagger"):
        import fugashi
        import unidic_lite

        # fugashi splits its arguments as a POSIX shell would, on every platform.
        folder = unidic_lite.DICDIR
        options = ["-r", f"{folder}{os.sep}mecabrc", "-d", folder, "-O", ""]  # print each surface and all its features
        _local.tagger = fugashi.GenericTagger(shlex.join(options))
    return _local.tagger


@lru_cache(maxsize=2_000)
def _morpheme(text: str, features: str) -> Morpheme:
    fields = ["" if field == "*" else field for field in next(csv.reader([features]))]
    tag = "-".join(filter(None, fields[:4]))
    pos = _UNIVERSAL.get(f"{fields[0]}-{fields[1]}") or _UNIVERSAL.get(fields[0], "PUNCT")
    if HIDDEN in text:
        return Morpheme(text, HIDDEN, "NOUN", "名詞-普通名詞-一般", text)
    if len(fields) < 19:
        if text == ",":
            return Morpheme(text, text, "PUNCT", "補助記号-読点", text)
        return Morpheme(text, text, pos if any(map(str.isalnum, text)) else "SYM", tag, text)
    conjugation, form, lemma_reading, lemma, base, reading = (fields[i] for i in (4, 5, 6, 7, 10, 18))
    # A name's lemma is its reading, and a loanword's carries its origin: コスト-cost.
    lemma = text if pos == "PROPN" else lemma.partition("-")[0] or text
    if conjugation.startswith("下一段") and lemma_reading == reading[:-2] + _GODAN_READING.get(reading[-2:-1], "?"):
        # A potential verb is filed under its plain verb, so that the potential is a step of the auxiliary chain.
        base, conjugation = base[:-2] + _GODAN_OF_POTENTIAL.get(base[-2], base[-2]), "五段-可能"
    if pos == "DET" and lemma in _ATTRIBUTIVES:
        lemma, pos, form = _ATTRIBUTIVES[lemma], "ADJ", "連体形-一般"
    return Morpheme(text, lemma, pos, tag, base or text, conjugation, form)
