"""Japanese: UniDic morphemes, bunsetsu, and a conjugator that carries the auxiliary chain."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import Any

from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.senses import Alternative, Sense
from paraphraser_gui.languages.citation import Citation
from paraphraser_gui.languages.japanese import matching, patterns, substitution
from paraphraser_gui.languages.japanese.analyser import MODEL_ASSET, Analyser, ends_in_predicate, readings
from paraphraser_gui.languages.japanese.chain import CAUSATIVE, NEGATIVE, PASSIVE, plain_step
from paraphraser_gui.languages.japanese.citations import citations
from paraphraser_gui.languages.japanese.clauses import Clause, phrase_of
from paraphraser_gui.languages.japanese.compounds import CompoundFinder
from paraphraser_gui.languages.japanese.compounds_unpacking import CompoundUnpacker, link_name
from paraphraser_gui.languages.japanese.compounds_usage import NounUsage
from paraphraser_gui.languages.japanese.fixed import is_in_name
from paraphraser_gui.languages.japanese.plain_words import JapaneseWords
from paraphraser_gui.languages.japanese.valency import Valency
from paraphraser_gui.languages.japanese.vocabulary import Vocabulary, encoded_analysis
from paraphraser_gui.languages.protocol import Compound, Filed, Match, PatternRewrite, Unpacked
from paraphraser_gui.text.analysis import Edit, Phrase, Rewrite, Sentence

_LONGEST_ENTRY = 7  # in tokens


class Japanese:
    code = "ja"
    plain = JapaneseWords()
    plain_compound = ("石", "箱")
    least_for_a_compound = 0.62
    slots = frozenset(
        ["が", "を", "に", "で", "と", "から", "へ", "より", "まで", "quote", "ように", "について", "として"]
    )

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._vocabulary = Vocabulary(pack)
        # Each of a phrase's alternatives asks for these.
        self._clause = lru_cache(maxsize=256)(self._find_clause)
        self._is_bound = lru_cache(maxsize=256)(self._find_bound)

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser(self._pack.asset(MODEL_ASSET))

    @cached_property
    def _patterns(self) -> dict[str, Any]:
        return self._pack.patterns()

    @cached_property
    def _valency(self) -> Valency:
        return Valency(self._pack.senses, self._analyser.transitive, self._vocabulary)

    @property
    def _usage(self) -> NounUsage:
        return NounUsage(self._pack.compounds, lambda word: bool(self._pack.thesaurus.synsets(word)))

    def analyse(self, sentences: Sequence[str]) -> list[Sentence]:
        return [self._analyser.analyse(text) for text in sentences]

    def readings(self, fragment: str) -> list[Sentence]:
        found = readings(fragment)
        tokens = found[0].tokens
        is_verbal_noun = tokens and "サ変" in tokens[-1].tag and not any(map(ends_in_predicate, found))
        return [*found, readings(f"{fragment}する")[0]] if is_verbal_noun else list(found)

    def phrases(self, sentence: Sentence) -> list[Phrase]:
        return [phrase_of(sentence, clause) for clause in self._analyser.clauses(sentence)]

    def citations(self, sentence: Sentence, phrase: Phrase) -> list[Citation]:
        clause = self._clause(sentence, phrase.head)
        return (
            list(citations(sentence, clause, self._valency.usually_takes_object(clause.predicate.word.text)))
            if clause
            else []
        )

    def lexicon_keys(self, sense: Sense) -> Iterable[str]:
        return dict.fromkeys(matching.lexicon_keys(sense))

    def stored_analysis(self, words: str) -> str:
        return encoded_analysis(words)

    def matches(self, sentence: Sentence, phrase: Phrase, filed: Filed | None = None) -> list[Match]:
        clause = self._clause(sentence, phrase.head)
        if clause is None or self._is_bound(sentence, phrase.head):
            return []
        return matching.matches(sentence, phrase, clause, filed or self._pack.senses, self._vocabulary)

    def substitute(self, sentence: Sentence, match: Match, alternative: Alternative) -> Rewrite | None:
        clause = self._clause(sentence, match.phrase.head)
        # A match that has frames came from `matches`, which has already looked.
        if clause is None or (not match.sense.frames and self._is_bound(sentence, match.phrase.head)):
            return None
        return substitution.substitute(sentence, clause, match, alternative, self._valency, self._vocabulary)

    def apply_patterns(self, sentence: Sentence, phrase: Phrase) -> list[PatternRewrite]:
        found = list(patterns.apply(self._analyser, sentence, phrase.head, self._patterns, self._pack.count))
        return [] if found and self._is_bound(sentence, phrase.head) else found

    def substitute_word(self, sentence: Sentence, token: int, lemma: str) -> Edit | None:
        return None if self._is_bound(sentence, token) else substitution.substitute_word(sentence, token, lemma)

    def compounds(self, sentence: Sentence) -> list[Compound]:
        return list(CompoundFinder(sentence, self._usage).compounds())

    def unpack(self, sentence: Sentence, compound: Compound, link: str) -> Unpacked | None:
        return CompoundUnpacker(sentence, compound, self._usage).unpack(link)

    def paraphrase(self, modifier: str, head: str, wording: str) -> str:
        return link_name(modifier, head, wording)

    def spell_out(self, modifier: str, head: str, paraphrase: str) -> str:
        return paraphrase if modifier in paraphrase else f"{modifier}{paraphrase}{head}"

    def lemmas(self, words: str) -> tuple[str, ...]:
        return self._vocabulary.lemmas(words)

    def name(self, words: str) -> str:
        entry = self._vocabulary.wording(words)
        steps = map(plain_step, entry.steps if entry else ())
        return " ".join([*self.lemmas(words), *(step for step in steps if step in (NEGATIVE, CAUSATIVE, PASSIVE))])

    def spelling(self, document: str) -> str:
        """常体 and 敬体 travel with each predicate's chain, so a document has no convention to restore."""
        return ""

    def respell(self, replacement: str, original: str, spelling: str) -> str:
        return replacement

    def _find_clause(self, sentence: Sentence, head: int) -> Clause | None:
        clause = self._analyser.clause(sentence, head)
        return clause and matching.as_listed(sentence, clause, self._pack.senses)

    def _find_bound(self, sentence: Sentence, token: int) -> bool:
        """Whether the token is part of a name or of a longer entry, which no source may change."""
        if is_in_name(sentence.text, sentence.tokens[token].start):
            return True
        later = self._analyser.clauses(sentence, slice(token + 1, token + _LONGEST_ENTRY))
        return matching.is_inside_entry(sentence, token, later, self._pack.senses, self._vocabulary)
