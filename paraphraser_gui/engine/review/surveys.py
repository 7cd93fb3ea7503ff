"""Survey a long document's sentences ahead of its review, so that several processes can share that work."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice

from paraphraser_gui.engine.steps import Step
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.languages.style import Style, Survey, load_style
from paraphraser_gui.text.passages import passages
from paraphraser_gui.text.sentences import language_of

STEP_SENTENCES = 32


class Surveyor:
    def __init__(self, toolkit: Callable[[str], Toolkit], lang: str) -> None:
        self._toolkit, self._lang = toolkit, lang
        self._styles: dict[str, Style] = {}

    def steps(self, document: str, *, markdown: bool) -> Iterator[Step[dict[str, Survey]]]:
        sentences = passages(document, markdown=markdown)
        while batch := list(islice(sentences, STEP_SENTENCES)):
            yield Step(batch[-1].extent[1], partial(self._survey, [passage.text for passage in batch]))

    def _survey(self, sentences: Sequence[str]) -> dict[str, Survey]:
        texts: dict[str, list[str]] = {}
        for text in sentences:
            texts.setdefault(language_of(text) if self._lang == "auto" else self._lang, []).append(text)
        found: dict[str, Survey] = {}
        for code, own in texts.items():
            with suppress(Exception):  # the review surveys what is missing itself, and deals with the failure
                if code not in self._styles:
                    toolkit = self._toolkit(code)
                    self._styles[code] = load_style(toolkit.pack, toolkit.language)
                found |= zip(own, self._styles[code].survey(own), strict=True)
        return found
