"""Put an alternative where a match stands."""

from dataclasses import replace
from functools import lru_cache

from paraphraser_gui.knowledge.senses import Alternative
from paraphraser_gui.languages.english.adjectives import replace_adjective
from paraphraser_gui.languages.english.draft import require
from paraphraser_gui.languages.english.expressions import expression
from paraphraser_gui.languages.english.frames import Frames
from paraphraser_gui.languages.english.matching import reads_as_adjective
from paraphraser_gui.languages.english.misreadings import is_misread, repeats_neighbour
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.sites import Site, site_at
from paraphraser_gui.languages.english.valency import with_known_moves
from paraphraser_gui.languages.english.verbs import replace_verb
from paraphraser_gui.languages.protocol import Match
from paraphraser_gui.text.analysis import Rewrite


def substitute(analysis: Analysis, match: Match, alternative: Alternative, frames: Frames) -> Rewrite:
    """Raises `Unsafe`."""
    sense, entry = match.sense, expression(match.sense.predicate)
    as_adjective = match.phrase.is_adjective or reads_as_adjective(sense)
    site, lemmas = _site_of(analysis, match.phrase.head, match.tokens, as_adjective)
    alternative = with_known_moves(site, alternative)
    require(site.is_cited or alternative.allows(site.slots_and_forms))
    words = tuple(map(analysis.morphology.normalise, expression(alternative.lemma).words))
    require(any(map(str.isalpha, words[0])) and words not in (lemmas, entry.words))
    require(not is_misread(site, entry) and not repeats_neighbour(site, words))
    if site.is_copular and not entry.is_copular:
        if len(site.covered) == len(analysis.tree.hyphenated(match.phrase.head)):
            return replace_adjective(site, alternative, frames, sense)
        alternative = replace(alternative, lemma="be " + alternative.lemma.removeprefix("be "))
    return replace_verb(site, alternative, frames, sense)


@lru_cache(maxsize=16)
def _site_of(
    analysis: Analysis, head: int, tokens: tuple[int, ...], as_adjective: bool
) -> tuple[Site, tuple[str, ...]]:
    """With the lemmas that it covers."""
    particle = analysis.clause(head).particle
    covered = tuple(sorted({*tokens, *analysis.tree.hyphenated(head), *([] if particle is None else [particle])}))
    return site_at(analysis, head, covered, as_adjective=as_adjective), tuple(analysis.tree[i].lemma for i in covered)
