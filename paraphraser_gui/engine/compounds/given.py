"""Order paraphrases of a noun compound: "be made of" and "come from" for "olive oil"."""

import math
from collections.abc import Sequence

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.candidates import Candidate
from paraphraser_gui.engine.fragments import main_phrases
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.ballots import COMPOUNDS
from paraphraser_gui.models.preference import preferences
from paraphraser_gui.models.ranker import sigmoid
from paraphraser_gui.models.triples import Evidence, association, links
from paraphraser_gui.text.analysis import Edit, Rewrite


def compound_name(toolkit: Toolkit, paraphrase: str) -> str:
    """Its name in ballots, apart from the same verb's record as a substitute."""
    return f"{COMPOUNDS} {toolkit.name(paraphrase)}"


def as_compound(toolkit: Toolkit, fragment: str) -> tuple[str, str] | None:
    """Its modifier and head, if the fragment is a run of nouns."""
    (sentence,) = toolkit.language.analyse([fragment])
    tokens = sentence.tokens
    if len(tokens) < 2 or any(token.pos not in ("NOUN", "PROPN", "ADJ", "VERB") for token in tokens):
        return None
    if tokens[-1].pos not in ("NOUN", "PROPN") and not toolkit.pack.thesaurus.synsets(tokens[-1].text):
        return None
    if tokens[0].pos == "ADJ" and not toolkit.pack.thesaurus.synsets(tokens[0].lemma):
        return None
    # "work permit" and "take place" look alike to a tagger. The corpus has seen only one as verb and object.
    for _, phrase in main_phrases(toolkit, fragment):
        evidence = toolkit.triples.of_arguments(phrase.predicate, phrase.arguments)
        if not phrase.is_adjective and any(item.seen >= 3 for item in evidence):
            return None
    return fragment[: tokens[-1].start].strip(), tokens[-1].text


def weigh_paraphrases(toolkit: Toolkit, modifier: str, head: str, paraphrases: Sequence[str]) -> list[Assessment]:
    """The score is the mean of the fit, tail and pairwise scores, a missing one counting as a weak one."""
    names = [compound_name(toolkit, paraphrase) for paraphrase in paraphrases]
    preferred = preferences(toolkit.ballots, toolkit.ballots.ballots(COMPOUNDS), {}, names)
    assessments = []
    for paraphrase, name, preference in zip(paraphrases, names, preferred, strict=True):
        evidence = _evidence(toolkit, toolkit.language.spell_out(modifier, head, paraphrase))
        parts = (sigmoid(association(evidence)) if evidence else None, preference.tail, preference.pairwise)
        mean = min(max(sum(0.25 if part is None else part for part in parts) / len(parts), 0.01), 0.99)
        candidate = Candidate(Rewrite(Edit(0, 0, paraphrase), (), (), ()), "given", paraphrase, name)
        assessments.append(
            Assessment(candidate, preference, evidence, None, 0, None, 0, {}, math.log(mean / (1 - mean)))
        )
    return assessments


def _evidence(toolkit: Toolkit, clause: str) -> list[Evidence]:
    (sentence,) = toolkit.language.analyse([clause])
    for phrase in toolkit.language.phrases(sentence):
        for paraphrase, first, second in links(phrase):
            found = toolkit.triples.of_compound(paraphrase, first.noun, second.noun)
            return found or toolkit.triples.of_arguments(phrase.predicate, phrase.arguments)
    return []
