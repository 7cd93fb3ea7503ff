"""Japanese: UniDic morphemes, bunsetsu, and a conjugator that carries the auxiliary chain."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.senses import Alternative, Sense
from paraphraser_gui.languages.japanese import matching, patterns, substitution
from paraphraser_gui.languages.japanese.analyser import MODEL_ASSET, Analyser, ends_in_predicate, lemmas, readings
from paraphraser_gui.languages.japanese.clauses import phrase_of
from paraphraser_gui.languages.protocol import Match, PatternRewrite
from paraphraser_gui.text.analysis import Edit, Phrase, Rewrite, Sentence


class Japanese:
    code = "ja"
    slots = frozenset(
        ["が", "を", "に", "で", "と", "から", "へ", "より", "まで", "quote", "ように", "について", "として"]
    )

    def __init__(self, pack: Pack) -> None:
        self._pack = pack

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser.from_bytes(self._pack.asset(MODEL_ASSET))

    @cached_property
    def _patterns(self) -> dict[str, Any]:
        return self._pack.patterns()

    def analyse(self, sentences: Sequence[str]) -> list[Sentence]:
        return [self._analyser.analyse(text) for text in sentences]

    def readings(self, fragment: str) -> list[Sentence]:
        found = readings(fragment)
        tokens = found[0].tokens
        is_verbal_noun = tokens and "サ変" in tokens[-1].tag and not any(map(ends_in_predicate, found))
        return [*found, readings(f"{fragment}する")[0]] if is_verbal_noun else found

    def phrases(self, sentence: Sentence) -> list[Phrase]:
        return [phrase_of(sentence, clause) for clause in self._analyser.clauses(sentence)]

    def lexicon_keys(self, sense: Sense) -> Iterable[str]:
        return dict.fromkeys(matching.lexicon_keys(sense))

    def matches(self, sentence: Sentence, phrase: Phrase) -> list[Match]:
        clause = self._analyser.clause(sentence, phrase.head)
        if clause is None:
            return []
        head = sentence.tokens[phrase.head].head
        governor = self._analyser.clause(sentence, head) if head != phrase.head else None
        if governor and matching.is_inside_entry(sentence, clause, governor, self._pack.senses):
            return []
        return matching.matches(sentence, phrase, clause, self._pack.senses)

    def substitute(self, sentence: Sentence, match: Match, alternative: Alternative) -> Rewrite | None:
        clause = self._analyser.clause(sentence, match.phrase.head)
        return clause and substitution.substitute(sentence, clause, match, alternative, self._analyser.transitive)

    def apply_patterns(self, sentence: Sentence, phrase: Phrase) -> list[PatternRewrite]:
        return list(patterns.apply(self._analyser, sentence, phrase.head, self._patterns, self._pack.count))

    def substitute_word(self, sentence: Sentence, token: int, lemma: str) -> Edit | None:
        return substitution.substitute_word(sentence, token, lemma)

    def spell_out(self, modifier: str, head: str, paraphrase: str) -> str:
        return paraphrase if modifier in paraphrase else f"{modifier}{paraphrase}{head}"

    def lemmas(self, words: str) -> tuple[str, ...]:
        return lemmas(words)

    def spelling(self, document: str) -> str:
        """常体 and 敬体 travel with each predicate's chain, so a document has no convention to restore."""
        return ""

    def respell(self, replacement: str, original: str, spelling: str) -> str:
        return replacement
