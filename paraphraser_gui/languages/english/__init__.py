"""English: a small spaCy parser, with inflection from tables."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.tokens import DocReader
from paraphraser_gui.text.analysis import Phrase, Sentence

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

BATCH_SENTENCES = 64
# The parser reads a capital letter as a name, which is how hidden markup behaves.
_UNREADABLE = re.compile("[\ufffc\ud800-\udfff]")


class English:
    code = "en"

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._latest: Analysis | None = None

    @cached_property
    def _network(self) -> "Language":
        from paraphraser_gui.languages.english.network import network_from_bytes

        return network_from_bytes(self._pack.asset("parser"))

    @cached_property
    def _morphology(self) -> Morphology:
        return Morphology(self._pack.asset("words"))

    @cached_property
    def _reader(self) -> DocReader:
        return DocReader(self._morphology)

    def _analysis(self, sentence: Sentence) -> Analysis:
        latest = self._latest
        if latest is None or latest.tree.sentence is not sentence:
            latest = self._latest = Analysis(sentence, self._morphology)
        return latest

    def analyse(self, sentences: Sequence[str]) -> list[Sentence]:
        docs = self._network.pipe((_UNREADABLE.sub("X", text) for text in sentences), batch_size=BATCH_SENTENCES)
        return [self._reader.sentence(doc, text) for doc, text in zip(docs, sentences, strict=True)]

    def sentence(self, doc: "Doc") -> Sentence:
        """From any parse that has tags, heads and relations."""
        return self._reader.sentence(doc)

    def phrases(self, sentence: Sentence) -> list[Phrase]:
        return self._analysis(sentence).phrases()

    def lemmas(self, words: str) -> tuple[str, ...]:
        return tuple(map(self._morphology.dictionary_lemma, words.replace("_", " ").split()))

    def lexicon_keys(self, sense):
        return {s.removeprefix("be ").split()[0] for s in sense.spellings}
