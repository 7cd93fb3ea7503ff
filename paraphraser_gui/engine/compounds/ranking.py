"""Order any paraphrases of a compound."""

from collections.abc import Sequence

import numpy as np

from paraphraser_gui.engine.compounds.features import ParaphraseFeatures
from paraphraser_gui.models.preference import Array
from paraphraser_gui.models.trees import Trees

# A link that the lexicon gives for these nouns comes this much nearer to certainty.
LISTED = 0.15
LISTED_WITHOUT_VOTES = 0.6
# Trees that were fitted on no people's votes have no more say than the lexicon.
SHARE_OF_A_PANEL = 0.5
LEAST, MOST = 0.01, 0.99


class ParaphraseRanker:
    def __init__(self, features: ParaphraseFeatures, trees: Trees | None, by_panel: bool = False) -> None:
        self._features, self._trees, self._by_panel = features, trees, by_panel

    def chances(self, modifier: str, head: str, names: Sequence[str], links: Sequence[str]) -> Array:
        """`links` names the lexicon's own paraphrases, best first."""
        columns = self._features.of(modifier, head, names)
        if self._trees:
            chances = self._trees.predict(np.column_stack([columns[name] for name in self._trees.features]))
        else:  # too few votes to fit on
            chances = 0.25 + 0.1 * np.tanh(columns["association"]) + 0.3 * columns["by both"]
        listed = np.array([1 / (1 + links.index(name) / 4) if name in links else 0 for name in names])
        if self._trees and self._by_panel and links:
            chances = SHARE_OF_A_PANEL * chances + (1 - SHARE_OF_A_PANEL) * listed
        pull = LISTED if self._trees else LISTED_WITHOUT_VOTES
        clipped: Array = np.clip(chances + pull * listed * (1 - chances), LEAST, MOST)
        return clipped
