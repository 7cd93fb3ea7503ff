"""How closely, and how fast, the English parser follows its teacher."""

import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from paraphraser_gui.languages.english import English

if TYPE_CHECKING:
    from spacy.tokens import Doc


def measure(language: English, parses: Iterable["Doc"]) -> list[tuple[str, str]]:
    """From raw text. Heads leave out punctuation, as is usual, and words are counted between spaces."""
    expected = [language.sentence(doc) for doc in parses]
    language.analyse(["Loading is not timed."])
    started = time.process_time()
    found = language.analyse([sentence.text for sentence in expected])
    seconds = time.process_time() - started
    tags, heads, labelled_heads = [], [], []
    for theirs, ours in zip(expected, found, strict=True):
        by_span = {(token.start, token.end): token for token in ours.tokens}
        for token in theirs.tokens:
            own = by_span.get((token.start, token.end))
            tags.append(own is not None and own.tag == token.tag)
            if token.relation != "punct" and not token.text.isspace():
                heads.append(own is not None and ours.tokens[own.head].start == theirs.tokens[token.head].start)
                labelled_heads.append(own is not None and heads[-1] and own.relation == token.relation)
    words = sum(len(sentence.text.split()) for sentence in expected)
    return [
        ("Words parsed", f"{words:,}"),
        ("Tags that agree with the teacher", _share(tags)),
        ("Heads that agree with the teacher", _share(heads)),
        ("Labelled heads that agree with the teacher", _share(labelled_heads)),
        ("Words a CPU second", f"{words / max(seconds, 1e-6):,.0f}"),
    ]


def _share(agreements: list[bool]) -> str:
    return f"{sum(agreements) / len(agreements):.1%}" if agreements else "no data"
