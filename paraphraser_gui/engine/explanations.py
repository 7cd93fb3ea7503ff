"""An assessment as the author sees it: scores, and the reasons in plain words."""

from collections.abc import Iterator

from paraphraser_gui.engine.assessment import Assessment
from paraphraser_gui.engine.personal.ranking import Standing, Subject
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.models.ranker import sigmoid
from paraphraser_gui.models.triples import Evidence, association, bayes
from paraphraser_gui.text.analysis import Edit
from paraphraser_gui.text.suggestions import Slippage, Suggestion

MOST_SIGHTINGS = 4

_CLASSES = {"@person": "a person", "@group": "a group", "@place": "a place", "@time": "a time", "@number": "a number"}
_SOURCES = {
    "own": "Your own alternative.",
    "votes": "Not in the lexicon: proposed by raters.",
    "wordnet": "From WordNet, which does not know the sense here.",
}
_MODELS = ("grammaticality", "similarity", "skew", "sim", "paraphrase", "bayes")


def present(toolkit: Toolkit, standing: Standing, subject: Subject, edit: Edit, *, weak: bool) -> Suggestion:
    assessment, candidate = standing.assessment, standing.assessment.candidate
    exact = _scores(assessment)
    if standing.record:
        exact |= standing.record.blended(exact["tail"], exact["pairwise"])
    scores = {name: None if value is None else float(f"{value:.3g}") for name, value in exact.items()}
    slippage = _slippage(toolkit, assessment)
    why = [*standing.reasons, *_sense_reasons(assessment, slippage), *_corpus_reasons(assessment)]
    why += assessment.reasons or _vote_reasons(assessment)
    if standing.repeated:
        why.append("Ranked lower: a sentence close by already has this word.")
    if figures := [f"{name} {scores[name]:.2g}" for name in _MODELS if scores[name] is not None]:
        why.append(f"Corpus models: {', '.join(figures)}.")
    return Suggestion(
        *edit,
        score=round(sigmoid(standing.logit), 4),
        scores=scores,
        source=candidate.source,
        sense=candidate.sense,
        lemma=candidate.lemma,
        tags=candidate.tags,
        note=candidate.note,
        slippage=slippage,
        why=tuple(why),
        weak=weak,
        name=candidate.name,
        replaces=subject.phrase,
        read_as=subject.gloss,
        sense_key=subject.key,
    )


def _scores(assessment: Assessment) -> dict[str, float | None]:
    evidence, har = assessment.evidence, assessment.comparison and assessment.comparison.har
    known = assessment.grammaticality is not None
    return {
        "tail": assessment.preference.tail,
        "pairwise": assessment.preference.pairwise,
        "fit": sigmoid(association(evidence)) if evidence else None,
        "grammaticality": assessment.grammaticality,
        "similarity": har.lin if har else None,
        "sense": min(assessment.features["sense"], 1) if "sense" in assessment.features else None,
        "bayes": bayes(evidence) if evidence else None,
        "skew": har.skew if har else None,
        "sim": har.sim / (har.sim + 1) if har else None,
        "paraphrase": min(assessment.probability * har.sim, 1) if har and known else None,
    }


def _slippage(toolkit: Toolkit, assessment: Assessment) -> tuple[Slippage, ...]:
    found = [*assessment.slippage, *(item.slippage for item in assessment.evidence if item.slippage)]
    reading = assessment.candidate.reading
    if reading and reading.slippage:
        phrase = reading.match.phrase
        own = toolkit.triples.of_arguments(phrase.predicate, phrase.arguments) + assessment.evidence
        if not any(item.seen and item.noun == reading.cued_by for item in own):
            found.insert(0, reading.slippage)
    return tuple({(item.noun, item.via): item for item in found}.values())


def _sense_reasons(assessment: Assessment, slippage: tuple[Slippage, ...]) -> Iterator[str]:
    candidate, reading = assessment.candidate, assessment.candidate.reading
    if reading:
        likely = f"Read as “{candidate.sense}” ({reading.probability:.0%} likely)"
        if reading.slippage and reading.slippage in slippage:
            yield f"{likely}. No data for {reading.slippage.noun}; used {reading.slippage.via} to choose the sense."
        elif reading.slippage:
            yield f"{likely}: {reading.slippage.noun} is like {reading.slippage.via}."
        else:
            yield f"{likely}, because of {reading.cued_by}." if reading.cued_by else f"{likely}."
    elif candidate.source == "pattern":
        yield f"Pattern: {candidate.sense}."
    if candidate.offer:
        yield candidate.offer.reason
    elif candidate.seen_in:
        yield f"Two versions of a text also put one for the other, in {candidate.seen_in}."
    elif candidate.source in _SOURCES:
        yield _SOURCES[candidate.source]


def _corpus_reasons(assessment: Assessment) -> Iterator[str]:
    for item in sorted(assessment.evidence, key=lambda item: -item.association)[:MOST_SIGHTINGS]:
        yield _sighting(
            item, "this wording" if assessment.candidate.source == "pattern" else assessment.candidate.lemma
        )


def _sighting(item: Evidence, word: str) -> str:
    slot = f" ({item.slot.rstrip('_')})" if item.slot else ""
    pair = f"{_CLASSES.get(item.noun, item.noun)}{slot} + {word}"
    if item.slippage:
        return f"{pair}: no data for {item.noun}; used {item.slippage.via} (similarity {item.slippage.similarity:.2f})."
    if not item.seen:
        return f"{pair}: {'not seen in the corpus' if item.slot else 'not a typical pair'}."
    times = max(round(item.seen), 1)
    return f"{pair}: seen {f'about {times:,} times' if times > 1 else 'once'}."


def _vote_reasons(assessment: Assessment) -> Iterator[str]:
    preference = assessment.preference
    votes = {"people": preference.people_votes, "the model panel": preference.panel_votes}
    if cast := [f"{count} from {voter}" for voter, count in votes.items() if count]:
        yield f"Votes for it in place of this word: {', '.join(cast)}."
    elif preference.tail is not None:
        yield "No votes for it in place of this word; tail preference comes from its votes elsewhere."
