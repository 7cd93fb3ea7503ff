"""What a review asks of a language: a quick survey of each sentence, and the edits that need no lexicon."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, cast

from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages.protocol import Language
from paraphraser_gui.text.analysis import Edit

if TYPE_CHECKING:
    from paraphraser_gui.languages.english import English


class Use(NamedTuple):
    """A predicate that carries meaning, from its stem to the end of its inflection."""

    start: int
    end: int
    lemmas: tuple[str, ...]  # as the corpus counts it
    name: str  # its dictionary form, as the author spells it
    argument: str  # the noun that goes most closely with it, if any
    is_main: bool
    is_habitual: bool  # one that writers reach for out of habit, and seldom as a term
    is_technical: bool  # one that has an exact sense, which no other word would keep


class Spelled(NamedTuple):
    """A word that has more than one spelling."""

    start: int
    end: int
    lemma: str
    spelling: str  # of its dictionary form


class Ending(NamedTuple):
    """How a sentence closes. The span takes in the word that the ending hangs on."""

    start: int
    end: int
    words: str  # ています, と思う
    register: str  # 敬体 or 常体
    tolerated: int  # how many in a row read as normal
    is_aside: bool  # a question, an exclamation or a parenthesis, which may have a style of its own
    is_personal: bool  # it speaks of I or you, or defers to a listener
    is_formula: bool  # it has a verb of its own, as と思う has


class Stack(NamedTuple):
    start: int
    end: int
    nouns: int
    is_slight: bool = False  # no longer than many a term of a trade


class Stock(NamedTuple):
    """A wordy expression, and the edits that a rule makes to it."""

    start: int
    end: int
    edits: tuple[Edit, ...]


class Survey(NamedTuple):
    """Offsets count code points in the sentence."""

    nouns: Sequence[str] = ()
    uses: Sequence[Use] = ()
    spelled: Sequence[Spelled] = ()
    stacks: Sequence[Stack] = ()
    stock: Sequence[Stock] = ()
    roundabout: Sequence[tuple[int, int]] = ()  # where one of the `wordy_patterns` may apply
    predicates: int = 0  # how many it has, the light ones included
    legal_formulas: int = 0  # how many it has of those of a statute or a contract
    ending: Ending | None = None
    packed: Sequence[Stock] = ()  # where one of the `wordy_patterns` may apply, once the edit has divided a compound
    is_manual: bool = False  # it has the vocabulary of a programmer's manual
    tells_of_speech: bool = False  # it says that someone spoke or wrote
    is_spoken: bool = False  # it asks, or turns to a listener


class Style(Protocol):
    wordy_patterns: frozenset[str]
    slight: re.Pattern[str]  # wordings that are only a little wordy
    earshot: int  # in characters: how far a reader still hears a word

    def survey(self, sentences: Sequence[str]) -> list[Survey]: ...

    def respelled(self, written: str, spelling: str, usual: str) -> str | None:
        """An inflected word in its other spelling; None if the two are different words."""

    def loosened(self, sentence: str, stack: Stack) -> list[Edit]:
        """The nouns divided by a particle or a preposition, for a stack that the compound lexicon cannot spell out."""

    def other_register(self, sentence: str, endings: Mapping[str, int]) -> list[Edit]:
        """The ending turned from 敬体 to 常体 or back, to suit a text that has these endings."""

    def other_endings(self, sentence: str) -> list[tuple[Edit, str]]:
        """Other ways to close the sentence in its own register, or to join it to the next, each with a note."""


def load_style(pack: Pack, language: Language) -> Style:
    tables = pack.patterns().get("review", {})
    if pack.language == "ja":
        from paraphraser_gui.languages.japanese.style import JapaneseStyle

        return JapaneseStyle(tables)
    from paraphraser_gui.languages.english.style import EnglishStyle

    return EnglishStyle(cast("English", language), tables)


def any_of(tables: Mapping[str, Any], name: str, flags: int = 0) -> re.Pattern[str]:
    """A pack's list of regular expressions, as one."""
    return re.compile("|".join(tables.get(name, ())) or "(?!)", flags)


class StockPhrases:
    """A pack's table from a regular expression to its replacements, which are separated by ";"."""

    def __init__(self, tables: Mapping[str, Any], flags: int = 0, edge: str = "") -> None:
        table: dict[str, str] = tables.get("stock", {})
        self._replacements = [[each.strip() for each in words.split(";")] for words in table.values()]
        self._forms, self._flags = list(table), flags
        # Without a group for each, the search can skip to a character that starts one.
        self._any = re.compile(f"{edge}(?:{'|'.join(table) or '(?!)'}){edge}", flags)

    def find(self, sentence: str) -> Iterator[Stock]:
        for found in self._any.finditer(sentence):
            start, end = found.span()
            for form, replacements in zip(self._forms, self._replacements, strict=True):
                if (own := re.compile(form, self._flags).match(sentence, start)) and own.end() == end:
                    yield Stock(start, end, tuple(Edit(start, end, words) for words in replacements))
                    break
