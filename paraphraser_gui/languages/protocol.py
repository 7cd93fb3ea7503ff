"""What the engine and the builder ask of a language."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from paraphraser_gui.knowledge.senses import Alternative, Sense
from paraphraser_gui.languages.citation import Citation
from paraphraser_gui.languages.plain_words import PlainWords
from paraphraser_gui.text.analysis import Argument, Edit, Phrase, Rewrite, Sentence

Filed = Callable[[str], Sequence[Sense]]  # the senses under one of the lexicon's keys


@dataclass(frozen=True, slots=True)
class Match:
    """A phrase read as one sense of a lexicon entry."""

    sense: Sense
    phrase: Phrase
    tokens: tuple[int, ...]  # those that the entry's own words cover
    arguments: tuple[Argument, ...]  # under this reading: "look into X" has X as `obj`; an idiom's noun is gone
    slots_and_forms: frozenset[str]  # likewise
    # How likely these words and this frame are under the sense, 0 to 1. It multiplies the sense's prior.
    likelihood: float
    # The entry has more words than the bare predicate. The engine prefers the longest such entry.
    extra_words: int = 0


@dataclass(frozen=True, slots=True)
class PatternRewrite:
    pattern: str  # its name in kb/<language>/patterns, under which votes are kept
    gloss: str
    prior: float  # the pattern's own estimate of how often an author would accept it
    rewrite: Rewrite
    tags: tuple[str, ...] = ()
    note: str = ""
    is_last_resort: bool = False  # it is correct, and seldom any better: 共有できる → 共有することができる


@dataclass(frozen=True, slots=True)
class Compound:
    """A run of nouns, divided in two: "budget review | process"."""

    start: int
    end: int
    modifier: str  # the lemma of each part's last noun, as the compound lexicon lists it
    head: str
    tokens: tuple[int, int, int]  # the modifier's first, the head's first, and the last
    links: tuple[str, ...] = ()  # those that the language proposes itself, besides the lexicon's
    # What makes any rewrite here more or less likely to be right, as named shifts of its logit.
    signals: Mapping[str, float] = field(default_factory=dict)
    guesses: Mapping[str, float] = field(default_factory=dict)  # the logits of the language's own model, by label


@dataclass(frozen=True, slots=True)
class Unpacked:
    edit: Edit
    signals: Mapping[str, float] = field(default_factory=dict)  # the same for this one rewrite
    reasons: tuple[str, ...] = ()  # for "Why"
    prevails: bool = False  # if it is the first link and is safe, no other overtakes it


class Language(Protocol):
    code: str
    slots: frozenset[str]  # those that the lexicon may name
    plain_compound: tuple[str, str]  # a modifier and a head that are easy to parse and are their own lemmas
    least_for_a_compound: float  # the score that earns a mark: spelling one out is seldom needed, so it must be surer

    @property
    def plain(self) -> PlainWords: ...

    def analyse(self, sentences: Sequence[str]) -> list[Sentence]:
        """Tokens and a dependency tree for each sentence, which is clean, capped and on one line."""

    def readings(self, fragment: str) -> list[Sentence]:
        """Analyses of a word or phrase without context, likeliest first: "light" as a verb and as an adjective.

        One may add an ending to the fragment, as 調査する does to 調査.
        """

    def phrases(self, sentence: Sentence) -> list[Phrase]:
        """Every content predicate, in order. Uses no lexicon, since the builder counts these."""

    def citations(self, sentence: Sentence, phrase: Phrase) -> list[Citation]:
        """Each way to write the phrase as an entry, with more or fewer of the words round it."""

    def lexicon_keys(self, sense: Sense) -> Iterable[str]:
        """The keys under which the builder files a sense, for `matches` to find."""

    def stored_analysis(self, words: str) -> str:
        """What the builder keeps for `Pack.analysis`; empty if a dictionary form is quicker to analyse than to read."""

    def matches(self, sentence: Sentence, phrase: Phrase, filed: Filed | None = None) -> list[Match]:
        """Every sense that the phrase could have: of those filed, or else of the lexicon's."""

    def substitute(self, sentence: Sentence, match: Match, alternative: Alternative) -> Rewrite | None:
        """The alternative, inflected, with its moves made; None if it cannot stand here or only respells."""

    def apply_patterns(self, sentence: Sentence, phrase: Phrase) -> list[PatternRewrite]:
        """Structural rewrites of the phrase."""

    def substitute_word(self, sentence: Sentence, token: int, lemma: str) -> Edit | None:
        """A noun or adverb replaced, with its number, article and capitals right."""

    def compounds(self, sentence: Sentence) -> list[Compound]:
        """Those that could be spelled out, in order: no name, and none that the lexicon lists as fixed."""

    def unpack(self, sentence: Sentence, compound: Compound, link: str) -> Unpacked | None:
        """The compound with the link between its nouns; None if that cannot stand here."""

    def paraphrase(self, modifier: str, head: str, wording: str) -> str:
        """The one name in votes for a link, a rater's paraphrase or a whole rewrite: "be made from"."""

    def spell_out(self, modifier: str, head: str, paraphrase: str) -> str:
        """A clause that joins a compound's nouns by the paraphrase."""

    def lemmas(self, words: str) -> tuple[str, ...]:
        """A dictionary form (a cue, a vote, a WordNet word) as the lemmas that `Phrase` and `Argument` would hold."""

    def name(self, words: str) -> str:
        """What a dictionary form is called in ballots: its lemmas, and any ending that changes its meaning."""

    def spelling(self, document: str) -> str:
        """The spelling convention that a document follows, such as "uk", or "" if it shows none."""

    def respell(self, replacement: str, original: str, spelling: str) -> str:
        """The words that `replacement` adds to `original`, in that convention."""
