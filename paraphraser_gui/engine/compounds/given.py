"""A compound by itself: look it up, or order given paraphrases, such as "come from" for "olive oil"."""

from collections.abc import Sequence
from dataclasses import replace

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.compounds.unpacker import Unpacker
from paraphraser_gui.engine.fragments import main_phrases
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.models.ranker import logit_of
from paraphraser_gui.text.analysis import Edit, Sentence

# A look-up ranks this many of the paraphrases that raters propose most, and offers the best few.
POLLED = 40
FAVOURITES = 3
LEAST_FAVOUR = 0.3

_NOUN_LIKE = ("NOUN", "PROPN", "ADJ", "VERB")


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
    """The lexicon's rewrites, then those that the votes favour. Nothing if it is no compound, or one to leave alone."""
    language = unpacker.toolkit.language
    (sentence,) = language.analyse([fragment])
    if len(sentence.tokens) > 1 and as_compound(unpacker.toolkit, fragment):
        sentence = _as_nouns(sentence)
    elif len(sentence.tokens) < 2 or language.phrases(sentence):
        return []
    for compound in language.compounds(sentence):
        names = unpacker.polls.commonest(POLLED)
        chances = unpacker.chances(compound.modifier, compound.head, names).tolist() if names else []
        favourites = sorted(zip(chances, names, strict=True), reverse=True)[:FAVOURITES]
        likely = {name: logit_of(chance) for chance, name in favourites if chance >= LEAST_FAVOUR}
        return unpacker.assess(sentence, compound, likely)
    return []


def weigh_paraphrases(unpacker: Unpacker, modifier: str, head: str, wordings: Sequence[str]) -> list[Assessment]:
    """One assessment for each wording, in their order."""
    names = [unpacker.toolkit.language.paraphrase(modifier, head, wording) for wording in wordings]
    distinct = list(dict.fromkeys(names))
    chances = dict(zip(distinct, unpacker.chances(modifier, head, distinct).tolist(), strict=True))
    preferences = dict(zip(distinct, unpacker.polls.preferences(distinct), strict=True))
    assessments = []
    for wording, name in zip(wordings, names, strict=True):
        assessment = unpacker.assessment(modifier, head, Edit(0, 0, wording), "given", name, preferences[name])
        assessment.logit = logit_of(chances[name])
        assessments.append(assessment)
    return assessments


def _as_nouns(sentence: Sentence) -> Sentence:
    """Out of context a tagger only guesses. The language knows better whether a modifier is an adjective."""
    *modifiers, head = sentence.tokens
    tokens = [token if token.pos == "ADJ" else token._replace(pos="NOUN") for token in modifiers]
    return replace(sentence, tokens=(*tokens, head._replace(pos="NOUN")))
