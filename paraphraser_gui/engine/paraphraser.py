"""The public API (docs/commands.md). Every front end goes through it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from paraphraser_gui.engine import compounds, fragments
from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.outages import Outages
from paraphraser_gui.engine.personal.author import Author
from paraphraser_gui.engine.scanning import Scan, touches
from paraphraser_gui.engine.selection import Selection
from paraphraser_gui.engine.sentences import SentenceAssessor
from paraphraser_gui.engine.steps import Step
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.engine.words import assess_word
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import LANGUAGES, Pack
from paraphraser_gui.knowledge.profile import Profile
from paraphraser_gui.knowledge.rules import Rule
from paraphraser_gui.text.analysis import Phrase
from paraphraser_gui.text.passages import Passage, fragment_passage, passages
from paraphraser_gui.text.prose import Span
from paraphraser_gui.text.remarks import Remark, Review
from paraphraser_gui.text.sentences import MAX_SENTENCE_LENGTH, language_of
from paraphraser_gui.text.suggestions import Finding, Suggestion

if TYPE_CHECKING:
    from paraphraser_gui.engine.review.reviewer import Reviewer
    from paraphraser_gui.languages.style import Survey

MAX_WORDINGS = 200


class Paraphraser:
    """Loads a language when it is first needed. Use one instance a thread.

    `profile` is the user's own unless another is given, or False for none. With `toolkits`, which serve fitting and
    evaluation, the default is none. With `on_damage`, a damaged pack is told of and its language skipped, not raised.
    """

    def __init__(
        self,
        toolkits: Sequence[Toolkit] = (),
        *,
        profile: Profile | bool | None = None,
        on_damage: Callable[[str], object] | None = None,
    ) -> None:
        self._on_damage = on_damage
        wanted = not toolkits if profile is None else profile
        self.profile = wanted if isinstance(wanted, Profile) else Profile() if wanted else None
        self._author = Author(self.profile)
        self._rules: dict[str, Sequence[Rule]] = {}  # under which each language's sentences were assessed
        self._assessors = {toolkit.language.code: SentenceAssessor(toolkit) for toolkit in toolkits}

    def suggest(
        self,
        text: str,
        *,
        lang: str = "auto",
        top: int = 5,
        all: bool = False,
        tone: str = "any",
        markdown: bool = False,
        within: Span | None = None,
    ) -> list[Finding]:
        """Every phrase that has alternatives, in the order of the text."""
        return list(self.stream(text, lang=lang, top=top, all=all, tone=tone, markdown=markdown, within=within))

    def stream(self, text: str, **options: Any) -> Iterator[Finding]:
        """The same, each as soon as it is ready."""
        for step in self.steps(text, **options):
            yield from step.run()

    def steps(
        self, text: str, *, markdown: bool = False, within: Span | None = None, **options: Any
    ) -> Iterator[Step[list[Finding]]]:
        """The same as work still to be done, some sentences a step."""
        with self._scan(text, **options) as scan:
            yield from scan.steps(markdown, within)

    def stream_at(self, text: str, span: Span, *, markdown: bool = False, **options: Any) -> Iterator[Finding]:
        """Those of `stream` that touch a span. The other phrases of their sentences cost nothing."""
        with self._scan(text, **options) as scan:
            yield from scan.touching(markdown, span)

    def check(self, text: str, **options: Any) -> list[Remark]:
        """Only what is worth changing, in the order of the text. The options are those of `review`."""
        return list(self.stream_check(text, **options))

    def stream_check(self, text: str, **options: Any) -> Iterator[Remark]:
        """The same, each as soon as it is ready."""
        return self.reviewer(text, **options).remarks()

    def review(self, text: str, **options: Any) -> Review:
        """The remarks and the counts of predicates. It takes `quoted`, and the options of `suggest` but `within`."""
        reviewer = self.reviewer(text, **options)
        return Review(tuple(reviewer.remarks()), tuple(reviewer.usage()))

    def reviewer(
        self,
        text: str,
        *,
        lang: str = "auto",
        top: int = 5,
        all: bool = False,
        tone: str = "any",
        markdown: bool = False,
        quoted: bool = False,
        progress: Callable[[float], object] = lambda share: None,
        surveyed: Mapping[str, "Survey"] | None = None,
    ) -> "Reviewer":
        """Surveys the text, telling `progress` how far it is, from 0 to 1. `remarks()` and `usage()` do the rest."""
        from paraphraser_gui.engine.review.reviewer import Reviewer

        selection = self._selection(top, all, tone)
        outages = Outages(self._on_damage)
        return Reviewer(
            self.toolkit,
            selection,
            text,
            _checked(lang),
            outages,
            markdown=markdown,
            quoted=quoted,
            progress=progress,
            surveyed=surveyed or {},
        )

    def suggest_word(
        self, text: str, offset: int, *, lang: str = "auto", top: int = 5, tone: str = "any", markdown: bool = False
    ) -> Finding | None:
        """Synonyms for the noun or adverb at an offset."""
        selection = self._selection(top, True, tone, asked=True)
        for passage in passages(text, markdown=markdown, within=(offset, offset)):
            if not touches(passage, (offset, offset)):
                continue
            toolkit = self._toolkit(passage.text, lang)
            (sentence,) = toolkit.language.analyse([passage.text])
            own = self._author.taste(toolkit).alternatives.in_sentence(passage.text)
            for index, token in reversed(list(enumerate(sentence.tokens))):
                start, end = passage.span(token.start, token.end)
                if not start <= offset <= end:
                    continue
                assessments = [*_spanning(own, token.start, token.end), *assess_word(toolkit, sentence, index)]
                if assessments and (
                    found := selection.choose(toolkit, passage, assessments, toolkit.language.spelling(text))
                ):
                    return Finding(start, end, text[start:end], sentence.language, "word", found)
        return None

    def lookup(self, phrase: str, *, lang: str = "auto", top: int = 5, all: bool = False, tone: str = "any") -> Finding:
        """Alternatives for a word or phrase with no context, under all its senses."""
        selection = self._selection(top, all, tone, asked=True, alone=True)
        passage = _fragment(phrase)
        toolkit = self._toolkit(passage.text, lang)
        kind, assessments = fragments.look_up(toolkit, passage.text) if passage.text else ("word", [])
        if passage.text and (unpacked := compounds.look_up(self._unpacker(toolkit), passage.text)):
            kind, assessments = "compound", unpacked
        if not all:
            assessments = [found for found in assessments if found.candidate.source != "wordnet"] or assessments
        own = self._author.taste(toolkit).alternatives.in_sentence(passage.text)
        assessments = [*_spanning(own, 0, len(passage.text)), *assessments]
        suggestions = selection.choose(toolkit, passage, assessments, toolkit.language.spelling(phrase))
        return Finding(0, len(phrase), phrase, toolkit.language.code, kind, suggestions)

    def rank(self, phrase: str, candidates: Sequence[str], *, lang: str = "auto", tone: str = "any") -> Finding:
        """The author's own wordings for a phrase, or paraphrases of a noun compound, best first."""
        selection = self._selection(1, True, tone, alone=True)
        if isinstance(candidates, str) or not 0 < len(candidates) <= MAX_WORDINGS:
            raise ParaphraserError(f"give a list of 1 to {MAX_WORDINGS} candidates")
        fragment, *wordings = (_fragment(words).text for words in (phrase, *candidates))
        if not fragment or "" in wordings:
            raise ParaphraserError("the phrase and its candidates cannot be empty")
        toolkit = self._toolkit(fragment, lang)
        if nouns := compounds.as_compound(toolkit, fragment):
            assessments = compounds.weigh_paraphrases(self._unpacker(toolkit), *nouns, wordings)
        else:
            assessments = fragments.weigh_wordings(toolkit, fragment, wordings)
        ranked = selection.order(toolkit, phrase, candidates, assessments)
        return Finding(0, len(phrase), phrase, toolkit.language.code, "compound" if nouns else "predicate", ranked)

    def accept(self, finding: Finding, suggestion: Suggestion) -> None:
        """Vote for a suggestion. `profile` has the rest: taking a vote back, word lists and resetting."""
        self._voter().accept(finding, suggestion)

    def keep(self, finding: Finding) -> None:
        """Vote for the author's own wording."""
        self._voter().keep(finding)

    def never(self, finding: Finding, suggestion: Suggestion) -> None:
        """Stop offering a suggestion in this sense."""
        self._voter().never(finding, suggestion)

    def toolkit(self, code: str) -> Toolkit:
        """One language's analyser and models."""
        return self._assessor(code).toolkit

    def _voter(self) -> Profile:
        if self.profile is None:
            raise ParaphraserError("this Paraphraser has no profile to keep a vote in")
        return self.profile

    @contextmanager
    def _scan(
        self, text: str, *, lang: str = "auto", top: int = 5, all: bool = False, tone: str = "any"
    ) -> Iterator[Scan]:
        outages = Outages(self._on_damage)
        yield Scan(self._assessor, self._selection(top, all, tone), text, _checked(lang), outages)
        outages.finish()

    def _selection(self, top: int, weak_too: bool, tone: str, *, asked: bool = False, alone: bool = False) -> Selection:
        self._author.refresh()
        return Selection(top, weak_too, tone, asked, self._author, alone)

    def _toolkit(self, text: str, lang: str) -> Toolkit:
        return self._assessor(language_of(text) if _checked(lang) == "auto" else lang).toolkit

    def _unpacker(self, toolkit: Toolkit) -> compounds.Unpacker:
        return self._assessor(toolkit.language.code).unpacker

    def _assessor(self, code: str) -> SentenceAssessor:
        if code not in self._assessors:
            self._assessors[code] = SentenceAssessor(Toolkit(Pack.with_installed(code)))
        toolkit = self._assessors[code].toolkit
        if (rules := self._author.taste(toolkit).rules) is not self._rules.setdefault(code, rules):
            self._assessors[code], self._rules[code] = SentenceAssessor(toolkit), rules
        return self._assessors[code]


def _checked(lang: str) -> str:
    if lang not in ("auto", *LANGUAGES):
        raise ParaphraserError(f"the language must be auto, {' or '.join(LANGUAGES)}, not {lang!r}")
    return lang


def _fragment(phrase: str) -> Passage:
    if len(phrase) > MAX_SENTENCE_LENGTH:
        raise ParaphraserError(f"a phrase can have at most {MAX_SENTENCE_LENGTH} characters; use suggest for a text")
    return fragment_passage(phrase)


def _spanning(places: Sequence[tuple[Phrase, list[Assessment]]], start: int, end: int) -> list[Assessment]:
    return [found for place, assessments in places if (place.start, place.end) == (start, end) for found in assessments]
