"""The lemmas and wordings of dictionary forms. The lexicon's own were worked out when the pack was built."""

import json
from functools import partial
from typing import Any, NamedTuple

from paraphraser_gui.caching import remembered
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages.japanese.analyser import lemmas
from paraphraser_gui.languages.japanese.clauses import Filler
from paraphraser_gui.languages.japanese.conjugation import Word
from paraphraser_gui.languages.japanese.wordings import Wording, wording

_REQUIRED_FIELDS = len(Wording._fields) - len(Wording._field_defaults)


class _Analysis(NamedTuple):
    lemmas: tuple[str, ...]
    wording: Wording | None


class Vocabulary:
    def __init__(self, pack: Pack) -> None:
        self._stored = remembered(partial(pack.analysis, decode=_decoded))

    def lemmas(self, words: str) -> tuple[str, ...]:
        return stored.lemmas if (stored := self._stored(words)) else lemmas(words)

    def wording(self, words: str) -> Wording | None:
        return stored.wording if (stored := self._stored(words)) else wording(words)


def encoded_analysis(words: str) -> str:
    """The lemmas, and then the fields of the wording, less the empty ones at the end."""
    fields = list(wording(words) or ())
    while len(fields) > _REQUIRED_FIELDS and not fields[-1]:
        fields.pop()
    return json.dumps([lemmas(words), *fields], ensure_ascii=False, separators=(",", ":"))


def _decoded(text: str) -> _Analysis:
    names, *fields = _frozen(json.loads(text))
    if not fields:
        return _Analysis(names, None)
    entry = Wording(fields[0], Word(*fields[1]), *fields[2:])
    return _Analysis(names, entry._replace(fillers=tuple(map(Filler._make, entry.fillers))) if entry.fillers else entry)


def _frozen(values: list[Any]) -> tuple[Any, ...]:
    return tuple([_frozen(value) if type(value) is list else value for value in values])
