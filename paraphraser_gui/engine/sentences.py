"""Assess sentences a batch at a time, and remember the recent ones: most of a document does not change between keys."""

import logging
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from paraphraser_gui.engine.assessment import Assessment, assess, assess_all
from paraphraser_gui.engine.compounds import Unpacker
from paraphraser_gui.engine.readings import read_all
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.languages.protocol import Compound
from paraphraser_gui.text.analysis import Phrase, Sentence

REMEMBERED = 3_000  # candidates, of about 4 kB each: several screens
NEIGHBOURS = 40
LONE_PLACES = 50

Place = Phrase | Compound

_log = logging.getLogger(__name__)


class Assessed(NamedTuple):
    phrases: Sequence[tuple[Phrase, list[Assessment]]] = ()
    predicates: frozenset[tuple[str, ...]] = frozenset()
    compounds: Sequence[tuple[Compound, list[Assessment]]] = ()

    @property
    def weight(self) -> int:
        """Its candidates, and one for the sentence itself."""
        return 1 + sum(len(assessments) for _, assessments in (*self.phrases, *self.compounds))

    def in_order(self) -> list[tuple[Place, list[Assessment]]]:
        found: list[tuple[Place, list[Assessment]]] = [*self.phrases, *self.compounds]
        return sorted(found, key=lambda entry: entry[0].start)


class SentenceAssessor:
    def __init__(self, toolkit: Toolkit) -> None:
        self.toolkit = toolkit
        self.unpacker = Unpacker(toolkit)
        self._recent: OrderedDict[str, Assessed] = OrderedDict()
        self._weight = 0
        self._parsed = lru_cache(maxsize=NEIGHBOURS)(self._parse)
        self._places = lru_cache(maxsize=LONE_PLACES)(self._find_places)
        self._assessed_alone = lru_cache(maxsize=LONE_PLACES)(self._assess_alone)

    def assess(self, texts: Sequence[str]) -> dict[str, Assessed]:
        new = self._assess_new([text for text in dict.fromkeys(texts) if text not in self._recent])
        self._recent |= new
        self._weight += sum(each.weight for each in new.values())
        found = {text: self._recent[text] for text in texts}
        for text in found:
            self._recent.move_to_end(text)
        while self._weight > REMEMBERED:
            self._weight -= self._recent.popitem(last=False)[1].weight
        return found

    def one_by_one(self, text: str, is_wanted: Callable[[Place], bool]) -> Iterator[tuple[Place, list[Assessment]]]:
        """Some places of a sentence, in order, for a caller who is waiting. Each is assessed only when it is taken."""
        if text in self._recent:
            yield from (entry for entry in self._recent[text].in_order() if is_wanted(entry[0]))
            return
        try:
            for index, place in enumerate(self._places(text)):
                if is_wanted(place):
                    yield place, self._assessed_alone(text, index)
        except ParaphraserError:
            raise
        except Exception as error:
            log_skipped(error)

    def predicates(self, text: str) -> frozenset[tuple[str, ...]]:
        """All that a sentence needs to know of its neighbour, at a tenth of the cost of assessing it."""
        if text in self._recent:
            return self._recent[text].predicates
        try:
            return frozenset(phrase.predicate for phrase in self._parsed(text)[1])
        except ParaphraserError:
            raise
        except Exception:  # it is logged when the sentence itself is assessed
            return frozenset()

    def _parse(self, text: str) -> tuple[Sentence, list[Phrase]]:
        (sentence,) = self.toolkit.language.analyse([text])
        return sentence, self.toolkit.language.phrases(sentence)

    def _find_places(self, text: str) -> list[Place]:
        sentence, phrases = self._parsed(text)
        places: list[Place] = [*phrases, *self.toolkit.language.compounds(sentence)]
        return sorted(places, key=lambda place: place.start)

    def _assess_alone(self, text: str, index: int) -> list[Assessment]:
        sentence, at = self._parsed(text)[0], self._places(text)[index]
        return assess(self.toolkit, sentence, at) if isinstance(at, Phrase) else self.unpacker.assess(sentence, at)

    def _assess_new(self, texts: list[str]) -> dict[str, Assessed]:
        try:
            found = self._assess_together(self.toolkit.language.analyse(texts)) if texts else ()
            return dict(zip(texts, found, strict=True))
        except ParaphraserError:
            raise
        except Exception as error:
            if len(texts) > 1:
                return {text: self._assess_new([text])[text] for text in texts}
            log_skipped(error)
            return {texts[0]: Assessed()}

    def _assess_together(self, sentences: Sequence[Sentence]) -> Iterator[Assessed]:
        toolkit, language = self.toolkit, self.toolkit.language
        found = [(sentence, language.phrases(sentence)) for sentence in sentences]
        places = [(sentence, phrase) for sentence, phrases in found for phrase in phrases]
        read = zip(places, read_all(toolkit, places), strict=True)
        assessments = iter(assess_all(toolkit, [(*place, readings) for place, readings in read]))
        for sentence, phrases in found:
            assessed = [(phrase, next(assessments)) for phrase in phrases]
            compounds = [(each, self.unpacker.assess(sentence, each)) for each in language.compounds(sentence)]
            yield Assessed(assessed, frozenset(phrase.predicate for phrase in phrases), compounds)


def log_skipped(error: Exception) -> None:
    """A failure costs one sentence. The log does not quote the author's text."""
    _log.warning("a sentence was skipped: %s", type(error).__name__, exc_info=_log.isEnabledFor(logging.DEBUG))
