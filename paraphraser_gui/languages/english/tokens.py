"""From words, tags and heads to a `Sentence`."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import TYPE_CHECKING

from paraphraser_gui.languages.english.headings import is_heading
from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.network import Network, Parse
from paraphraser_gui.languages.english.repairs import repair
from paraphraser_gui.languages.english.tokeniser import tokenise
from paraphraser_gui.languages.english.words import PLACEHOLDER
from paraphraser_gui.text.analysis import Sentence, Token

if TYPE_CHECKING:
    from spacy.tokens import Doc

_UNREADABLE = re.compile("[\ufffc\ud800-\udfff]")
_STAND_IN = "software"  # hidden markup behaves like a noun that needs no article
_TAGS = {
    "ADJ": "JJ JJR JJS",
    "ADP": "IN RP",
    "ADV": "RB RBR RBS WRB",
    "AUX": "MD",
    "CCONJ": "CC",
    "DET": "DT PDT",
    "INTJ": "UH",
    "NOUN": "NN NNS",
    "NUM": "CD",
    "PART": "POS TO",
    "PRON": "EX PRP PRP$ WDT WP WP$",
    "PROPN": "NNP NNPS",
    "PUNCT": ". , : `` '' -LRB- -RRB- HYPH NFP",
    "SYM": "$ SYM",
    "VERB": "VB VBD VBG VBN VBP VBZ",
}
_PARTS_OF_SPEECH = {tag: pos for pos, tags in _TAGS.items() for tag in tags.split()}


def describe(word: str, tag: str, morphology: Morphology) -> tuple[str, str]:
    """A word's lemma and part of speech."""
    lemma, pos = morphology.lemma(word, tag), _PARTS_OF_SPEECH.get(tag, "X")
    if PLACEHOLDER in word or (pos in ("NOUN", "VERB", "ADJ", "ADV") and not any(map(str.isalpha, word))):
        return lemma, "X"
    return lemma, "AUX" if lemma == "be" and pos == "VERB" else "PART" if lemma == "not" else pos


class Reader:
    def __init__(self, morphology: Morphology) -> None:
        self._describe = lru_cache(maxsize=2_000)(partial(describe, morphology=morphology))
        self._classes = morphology.classes

    def analyse(self, network: Network, texts: Sequence[str]) -> list[Sentence]:
        written = [list(_as_written(text)) for text in texts]
        read = list(map(_as_read, texts, written))
        return list(map(self._sentence, texts, written, read, network.parse(read)))

    def sentence(self, doc: "Doc") -> Sentence:
        parse = Parse([each.tag_ for each in doc], [each.head.i for each in doc], [each.dep_ for each in doc])
        words = [each.text for each in doc]
        return self._sentence(doc.text, [(each.idx, word) for each, word in zip(doc, words, strict=True)], words, parse)

    def _sentence(self, text: str, written: list[tuple[int, str]], read: list[str], parse: Parse) -> Sentence:
        tokens = []
        for (start, word), seen, tag, head, relation in zip(written, read, *parse, strict=True):
            lemma, pos = self._describe(seen, tag) if seen.lower() == word.lower() else (PLACEHOLDER, "X")
            if pos == "VERB" and relation in ("aux", "auxpass"):
                pos = "AUX"
            tokens.append(Token(start, start + len(word), word, lemma, pos, tag, head, relation, lemma))
        repair(tokens, self._classes)
        return Sentence(text, "en", tuple(tokens))


def _as_written(text: str) -> Iterator[tuple[int, str]]:
    for start, word in tokenise(_UNREADABLE.sub("x", text)):
        yield start, text[start : start + len(word)]


def _as_read(text: str, written: list[tuple[int, str]]) -> list[str]:
    """What the network is shown. In a heading, it would see nothing but names."""
    words = [word for _, word in written]
    if text.isupper() and " " in text:
        words = [word.lower() for word in words]
    elif is_heading(text):
        words = [word.lower() if word.istitle() else word for word in words]
    return [_STAND_IN if _UNREADABLE.search(word) else word for word in words] if _UNREADABLE.search(text) else words
