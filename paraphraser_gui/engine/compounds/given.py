"""A compound by itself: look it up, or order given paraphrases, such as "come from" for "olive oil"."""

from collections.abc import Sequence
from dataclasses import replace

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.candidates import Candidate
from paraphraser_gui.engine.compounds.unpacker import Unpacker
from paraphraser_gui.engine.fragments import main_phrases
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.ballots import COMPOUNDS
from paraphraser_gui.models.ranker import logit_of, sigmoid
from paraphraser_gui.models.triples import association
from paraphraser_gui.text.analysis import Edit, Rewrite, Sentence

_NOUN_LIKE = ("NOUN", "PROPN", "ADJ", "VERB")


def compound_name(toolkit: Toolkit, paraphrase: str) -> str:
    """Its name in ballots, apart from the same verb's record as a substitute."""
    return f"{COMPOUNDS} {toolkit.name(paraphrase)}"


def as_compound(toolkit: Toolkit, fragment: str) -> tuple[str, str] | None:
    """The lemmas of its modifier and head, if the fragment is a run of nouns."""
    (sentence,) = toolkit.language.analyse([fragment])
    tokens = sentence.tokens
    if len(tokens) < 2 or any(token.pos not in _NOUN_LIKE for token in tokens):
        return None
    if tokens[-1].pos not in ("NOUN", "PROPN") and not toolkit.pack.thesaurus.synsets(tokens[-1].text):
        return None
    if tokens[0].pos == "ADJ" and len(tokens) == 2 and not toolkit.pack.thesaurus.synsets(tokens[0].lemma):
        return None
    # "work permit" and "take place" look alike to a tagger. The corpus has seen only one as verb and object.
    for _, phrase in main_phrases(toolkit, fragment):
        evidence = toolkit.triples.of_arguments(phrase.predicate, phrase.arguments)
        if not phrase.is_adjective and any(item.seen >= 3 for item in evidence):
            return None
    for compound in toolkit.language.compounds(_as_nouns(sentence)):
        return compound.modifier, compound.head
    modifier, head = (token.lemma if token.pos == "NOUN" else toolkit.name(token.text) for token in tokens[-2:])
    return modifier, head


def look_up(unpacker: Unpacker, fragment: str) -> list[Assessment]:
    """Nothing if it is no compound, or one to leave alone."""
    language = unpacker.toolkit.language
    (sentence,) = language.analyse([fragment])
    if len(sentence.tokens) < 2:
        return []
    if as_compound(unpacker.toolkit, fragment):
        sentence = _as_nouns(sentence)
    elif language.phrases(sentence):
        return []
    return [found for compound in language.compounds(sentence)[:1] for found in unpacker.assess(sentence, compound)]


def weigh_paraphrases(unpacker: Unpacker, modifier: str, head: str, wordings: Sequence[str]) -> list[Assessment]:
    """The score is the mean of the fit, tail and pairwise scores, a missing one counting as a weak one."""
    names = [unpacker.toolkit.language.paraphrase(modifier, head, wording) for wording in wordings]
    assessments = []
    for wording, name, preference in zip(wordings, names, unpacker.polls.preferences(names), strict=True):
        evidence = unpacker.evidence.of(modifier, head, name)
        parts = (sigmoid(association(evidence)) if evidence else None, preference.tail, preference.pairwise)
        mean = min(max(sum(0.25 if part is None else part for part in parts) / len(parts), 0.01), 0.99)
        candidate = Candidate(Rewrite(Edit(0, 0, wording), (), (), ()), "given", name, f"{COMPOUNDS} {name}")
        assessments.append(
            Assessment(candidate, preference, evidence, None, 0, None, 0, {}, logit_of(mean), nouns=(modifier, head))
        )
    return assessments


def _as_nouns(sentence: Sentence) -> Sentence:
    """Out of context a tagger only guesses."""
    return replace(sentence, tokens=tuple(token._replace(pos="NOUN") for token in sentence.tokens))
