"""English: a small neural parser, with inflection from tables."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from typing import TYPE_CHECKING

from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.senses import Alternative, Sense
from paraphraser_gui.languages.citation import Citation
from paraphraser_gui.languages.english.citations import citations
from paraphraser_gui.languages.english.compounds import CompoundFinder
from paraphraser_gui.languages.english.compounds_guessing import LinkGuesser
from paraphraser_gui.languages.english.compounds_links import paraphrase_of
from paraphraser_gui.languages.english.compounds_network import Traits
from paraphraser_gui.languages.english.compounds_unpacking import CompoundRewriter
from paraphraser_gui.languages.english.compounds_usage import NounUsage
from paraphraser_gui.languages.english.draft import Unsafe
from paraphraser_gui.languages.english.expressions import lexicon_keys
from paraphraser_gui.languages.english.frames import Frames
from paraphraser_gui.languages.english.matching import find_matches, phrase_keys
from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.network import Network
from paraphraser_gui.languages.english.nouns import replace_word
from paraphraser_gui.languages.english.patterns import Patterns
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.plain_words import EnglishWords
from paraphraser_gui.languages.english.readings import readings
from paraphraser_gui.languages.english.set_phrases import bound_words
from paraphraser_gui.languages.english.spelling import convention, respell
from paraphraser_gui.languages.english.substitution import substitute
from paraphraser_gui.languages.english.tokens import Reader
from paraphraser_gui.languages.english.words import SLOTS
from paraphraser_gui.languages.protocol import Compound, Filed, Match, PatternRewrite, Unpacked
from paraphraser_gui.text.analysis import Edit, Phrase, Rewrite, Sentence

if TYPE_CHECKING:
    from spacy.tokens import Doc


class English:
    code = "en"
    slots = SLOTS
    plain_compound = ("village", "machine")
    least_for_a_compound = 0.6

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._usage = NounUsage(pack.compounds)
        self._guesser = LinkGuesser(self._usage)
        self._analysis = lru_cache(maxsize=128)(self._start_analysis)
        self._bound_words = lru_cache(maxsize=1)(self._find_bound_words)
        self._matches = lru_cache(maxsize=512)(self._find_matches)

    @cached_property
    def _network(self) -> Network:
        return Network(self._pack.asset("parser"))

    @cached_property
    def morphology(self) -> Morphology:
        return Morphology(self._pack.asset("words"))

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.morphology)

    @cached_property
    def _frames(self) -> Frames:
        return Frames(self._pack, self.morphology)

    @cached_property
    def _patterns(self) -> Patterns:
        return Patterns(self._pack.patterns(), self._frames)

    @cached_property
    def plain(self) -> EnglishWords:
        return EnglishWords(self.morphology, self._analysis)

    def _start_analysis(self, sentence: Sentence) -> Analysis:
        return Analysis(sentence, self.morphology)

    def _find_bound_words(self, analysis: Analysis) -> set[int]:
        return bound_words(analysis, self._patterns.terms, partial(self._matches, analysis))

    def analyse(self, sentences: Sequence[str]) -> list[Sentence]:
        return self._reader.analyse(self._network, sentences)

    def sentence(self, doc: "Doc") -> Sentence:
        """From any parse that has tags, heads and relations."""
        return self._reader.sentence(doc)

    def phrases(self, sentence: Sentence) -> list[Phrase]:
        return list(self._analysis(sentence).phrases)

    def lemmas(self, words: str) -> tuple[str, ...]:
        return tuple(map(self.morphology.dictionary_lemma, words.replace("_", " ").split()))

    def readings(self, fragment: str) -> list[Sentence]:
        return readings(fragment, self.morphology, self.analyse)

    def citations(self, sentence: Sentence, phrase: Phrase) -> list[Citation]:
        return list(citations(self._analysis(sentence), phrase))

    def lexicon_keys(self, sense: Sense) -> list[str]:
        return lexicon_keys(sense)

    def stored_analysis(self, words: str) -> str:
        return ""

    def matches(self, sentence: Sentence, phrase: Phrase, filed: Filed | None = None) -> list[Match]:
        analysis = self._analysis(sentence)
        return self._find_matches(analysis, phrase, filed) if filed else list(self._matches(analysis, phrase))

    def _find_matches(self, analysis: Analysis, phrase: Phrase, filed: Filed | None = None) -> list[Match]:
        senses = [sense for key in phrase_keys(analysis, phrase) for sense in (filed or self._pack.senses)(key)]
        return list({match.sense.key: match for match in find_matches(analysis, phrase, senses)}.values())

    def substitute(self, sentence: Sentence, match: Match, alternative: Alternative) -> Rewrite | None:
        analysis = self._analysis(sentence)
        if match.phrase.head in self._bound_words(analysis):
            return None
        try:
            return substitute(analysis, match, alternative, self._frames)
        except Unsafe:
            return None

    def apply_patterns(self, sentence: Sentence, phrase: Phrase) -> list[PatternRewrite]:
        return self._patterns.apply(self._analysis(sentence), phrase)

    def substitute_word(self, sentence: Sentence, token: int, lemma: str) -> Edit | None:
        with suppress(Unsafe):
            return replace_word(self._analysis(sentence), token, lemma)
        return None

    def compounds(self, sentence: Sentence) -> list[Compound]:
        tree = self._analysis(sentence).tree
        found = CompoundFinder(tree, self.morphology, self._usage).compounds()
        return [self._guesser.informed(tree, compound) for compound in found]

    def described_compounds(self, sentence: Sentence) -> list[tuple[Compound, Traits]]:
        """As the network of links is shown them, for the builder to train it."""
        tree = self._analysis(sentence).tree
        found = CompoundFinder(tree, self.morphology, self._usage).compounds()
        return [(compound, self._guesser.traits(tree, compound)) for compound in found]

    def unpack(self, sentence: Sentence, compound: Compound, link: str) -> Unpacked | None:
        tree = self._analysis(sentence).tree
        with suppress(Unsafe):
            return CompoundRewriter(tree, compound, self.morphology, self._usage).unpack(link)
        return None

    def paraphrase(self, modifier: str, head: str, wording: str) -> str:
        return paraphrase_of(modifier, head, wording, self.morphology)

    def spell_out(self, modifier: str, head: str, paraphrase: str) -> str:
        return f"The {head} can {paraphrase} the {modifier}."

    def name(self, words: str) -> str:
        return " ".join(self.lemmas(words))

    def spelling(self, document: str) -> str:
        return convention(document, self.morphology)

    def respell(self, replacement: str, original: str, spelling: str) -> str:
        return respell(replacement, original, spelling, self.morphology)
