"""Nouns and adverbs: WordNet's synonyms, weighed by the same models as predicates."""

from paraphraser_gui.engine.assessment import Assessment, weigh
from paraphraser_gui.engine.candidates import Candidate, wordnet_features
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.models.triples import association
from paraphraser_gui.text.analysis import Phrase, Rewrite, Sentence

_WORDNET_POS = {"NOUN": "n", "ADV": "r"}


def assess_word(toolkit: Toolkit, sentence: Sentence, index: int) -> list[Assessment]:
    token = sentence.tokens[index]
    synonyms = toolkit.pack.thesaurus.synonyms(token.lemma, _WORDNET_POS.get(token.pos, ""))
    candidates: dict[str, Candidate] = {}
    for lemma, rank in synonyms:
        if (name := toolkit.name(lemma)) != token.lemma and (
            edit := toolkit.language.substitute_word(sentence, index, lemma)
        ):
            rewrite = Rewrite(edit, toolkit.lemmas(lemma), (), ())
            candidates.setdefault(name, Candidate(rewrite, "wordnet", lemma, name, features=wordnet_features(rank)))
    word = Phrase(token.start, token.end, index, (token.lemma,), False, (), frozenset(), (), ())
    assessments = weigh(toolkit, sentence, word, list(candidates.values()), [], toolkit.ballots.ballots(token.lemma))
    uses = [
        (phrase, argument)
        for phrase in toolkit.language.phrases(sentence)
        for argument in phrase.arguments
        if argument.token == index
    ]
    for assessment in assessments:
        noun = assessment.candidate.rewrite.predicate[-1]
        assessment.grammaticality = None  # that model knows predicates only
        assessment.evidence = [
            evidence._replace(slot=f"{evidence.slot} of {' '.join(phrase.predicate)}")
            for phrase, argument in uses
            for evidence in toolkit.triples.of_arguments(phrase.predicate, [argument._replace(noun=noun)])
        ]
        features = assessment.features | {"grammaticality": 0.0}
        if assessment.evidence:
            features["fit"] = association(assessment.evidence)
        assessment.logit = float(toolkit.ranker.logits([features])[0])
    return assessments
