"""Put an alternative where a match stands."""

from dataclasses import replace

from paraphraser_gui.knowledge.senses import Alternative
from paraphraser_gui.languages.english.adjectives import replace_adjective
from paraphraser_gui.languages.english.draft import require
from paraphraser_gui.languages.english.expressions import expression
from paraphraser_gui.languages.english.frames import Frames
from paraphraser_gui.languages.english.matching import reads_as_adjective
from paraphraser_gui.languages.english.misreadings import is_misread, repeats_neighbour
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.sites import site_at
from paraphraser_gui.languages.english.valency import with_known_moves
from paraphraser_gui.languages.english.verbs import replace_verb
from paraphraser_gui.languages.protocol import Match
from paraphraser_gui.text.analysis import Rewrite


def substitute(analysis: Analysis, match: Match, alternative: Alternative, frames: Frames) -> Rewrite:
    """Raises `Unsafe`."""
    head, sense, normalise = match.phrase.head, match.sense, analysis.morphology.normalise
    written, particle = analysis.tree.hyphenated(head), analysis.clause(head).particle
    covered = tuple(sorted({*match.tokens, *written, *([] if particle is None else [particle])}))
    site = site_at(analysis, head, covered, as_adjective=match.phrase.is_adjective or reads_as_adjective(sense))
    alternative = with_known_moves(site, alternative)
    require(site.is_cited or alternative.allows(site.slots_and_forms))
    words = tuple(map(normalise, expression(alternative.lemma).words))
    require(any(map(str.isalpha, words[0])) and words != tuple(analysis.tree[index].lemma for index in covered))
    require(words != expression(sense.predicate).words)
    require(not is_misread(site, expression(sense.predicate)) and not repeats_neighbour(site, words))
    if site.is_copular and not expression(sense.predicate).is_copular:
        if len(covered) == len(written):
            return replace_adjective(site, alternative, frames, sense)
        alternative = replace(alternative, lemma="be " + alternative.lemma.removeprefix("be "))
    return replace_verb(site, alternative, frames, sense)
