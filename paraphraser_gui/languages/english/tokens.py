"""From spaCy's tags and heads to a `Sentence`."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.words import PLACEHOLDER
from paraphraser_gui.text.analysis import Sentence, Token

if TYPE_CHECKING:
    from spacy.tokens import Doc

REMEMBERED_WORDS = 100_000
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


class DocReader:
    def __init__(self, morphology: Morphology) -> None:
        self._morphology = morphology
        self._words: dict[tuple[int, int], tuple[str, str, str, str]] = {}
        self._relations: dict[int, str] = {}

    def sentence(self, doc: "Doc", written: Sequence[str] = ()) -> Sentence:
        """`written` holds the author's words, where the parser was given stand-ins for some."""
        if len(self._words) > REMEMBERED_WORDS:
            self._words.clear()
        strings = doc.vocab.strings
        rows = doc.to_array(["ORTH", "TAG", "DEP", "SPACY", "HEAD"])
        offsets = rows[:, 4].astype("int64").tolist()
        tokens, pieces, start = [], [], 0
        for index, (orth, tag_id, dep, space, _) in enumerate(rows.tolist()):
            known = self._words.get((orth, tag_id))
            if not known:
                word, tag = strings[orth], strings[tag_id]
                known = self._words[orth, tag_id] = (word, *describe(word, tag, self._morphology), tag)
            word, lemma, pos, tag = known
            if written:
                if written[index].lower() != word.lower():
                    lemma, pos = PLACEHOLDER, "X"
                word = written[index]
            end = start + len(word)
            relation = self._relations.get(dep) or self._relations.setdefault(dep, strings[dep])
            if pos == "VERB" and relation in ("aux", "auxpass"):
                pos = "AUX"
            tokens.append(Token(start, end, word, lemma, pos, tag, index + offsets[index], relation, lemma))
            pieces.append(word + " " * space)
            start = end + space
        return Sentence("".join(pieces), "en", tuple(tokens))
