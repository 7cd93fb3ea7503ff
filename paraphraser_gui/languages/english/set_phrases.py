"""Words that belong to a term or to another word's idiom, and so are never replaced alone."""

from collections.abc import Callable, Iterable

from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.protocol import Match
from paraphraser_gui.text.analysis import Phrase

LIKELY_IDIOM = 0.5
LONGEST_TERM = 3


def bound_words(analysis: Analysis, terms: frozenset[str], matches: Callable[[Phrase], Iterable[Match]]) -> set[int]:
    """Such as "high" in "high school", and "sure" in "make sure"."""
    tree, bound = analysis.tree, set[int]()
    for phrase in analysis.phrases:
        head = phrase.head
        for last in range(head + 1, head + LONGEST_TERM):
            words = [*map(analysis.morphology.normalise, tree.words[head:last]), tree[last].lemma]
            if " ".join(words) in terms:
                bound.add(head)
        if not phrase.is_adjective:
            for match in matches(phrase):
                if match.extra_words and match.likelihood >= LIKELY_IDIOM:
                    bound.update(index for index in match.tokens if index > head)
    return bound
