"""One language's pack, with its analyser and models."""

from functools import cached_property, lru_cache

from paraphraser_gui.caching import remembered
from paraphraser_gui.engine.rulebook import RuleBook
from paraphraser_gui.knowledge.ballots import BallotBox
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages import load_language
from paraphraser_gui.models.cues import Cues
from paraphraser_gui.models.grammaticality import Grammaticality
from paraphraser_gui.models.ranker import LinearModel
from paraphraser_gui.models.similarity import Similarity
from paraphraser_gui.models.slippage import Neighbours
from paraphraser_gui.models.triples import PartialTriples


class Toolkit:
    """Fitting and cross-validation assign their own ballots and linear models."""

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.language = load_language(pack)
        self.rules = RuleBook(pack, self.language)
        self.neighbours = Neighbours(pack.thesaurus, pack.patterns(), pack.stand_in)
        self.cues = Cues(pack.thesaurus, self.neighbours)
        self.triples = PartialTriples(pack.counts, self.neighbours)
        self.grammaticality = Grammaticality(pack.counts)
        self.similarity = Similarity(pack.counts)
        self.lemmas = lru_cache(maxsize=3_000)(self.language.lemmas)
        self.name = lru_cache(maxsize=3_000)(self.language.name)
        self.frequency = lru_cache(maxsize=3_000)(self._frequency)
        self.nouns = remembered(self._nouns)

    @cached_property
    def ballots(self) -> BallotBox:
        return self.pack.ballots

    @cached_property
    def sense_model(self) -> LinearModel:
        return LinearModel(self.pack.weights("senses"))

    @cached_property
    def ranker(self) -> LinearModel:
        return LinearModel(self.pack.weights("ranker"))

    @cached_property
    def lookup_ranker(self) -> LinearModel:
        """For a word with no context."""
        return LinearModel(self.pack.weights("lookup"))

    def _frequency(self, predicate: tuple[str, ...]) -> float:
        return self.pack.counts.count("triples", "", " ".join(predicate))

    def _nouns(self, cues: tuple[str, ...]) -> tuple[str, ...]:
        """Cues, as arguments name them."""
        known = self.pack.counts.id
        return tuple(
            cue if cue.startswith("@") or known(cue) >= 0 else (self.lemmas(cue) or (cue,))[-1] for cue in cues
        )
