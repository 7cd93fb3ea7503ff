"""Japanese: UniDic morphemes, bunsetsu, and a conjugator that carries the auxiliary chain."""

from collections.abc import Sequence
from functools import cached_property

from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages.japanese.analyser import MODEL_ASSET, Analyser, lemmas, readings
from paraphraser_gui.languages.japanese.clauses import phrase_of
from paraphraser_gui.text.analysis import Phrase, Sentence


class Japanese:
    code = "ja"

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser.from_bytes(self._pack.asset(MODEL_ASSET))

    def analyse(self, sentences: Sequence[str]) -> list[Sentence]:
        return [self._analyser.analyse(text) for text in sentences]

    def readings(self, fragment: str) -> list[Sentence]:
        return readings(fragment)

    def phrases(self, sentence: Sentence) -> list[Phrase]:
        return [phrase_of(sentence, clause) for clause in self._analyser.clauses(sentence)]

    def lemmas(self, words: str) -> tuple[str, ...]:
        return lemmas(words)

    def lexicon_keys(self, sense):
        return sense.spellings
