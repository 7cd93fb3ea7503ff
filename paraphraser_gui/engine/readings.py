"""Choose among the senses that a phrase could have."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.senses import NEAR, SUBJECTS, Sense
from paraphraser_gui.languages.protocol import Match
from paraphraser_gui.models.triples import association
from paraphraser_gui.text.analysis import Argument, Phrase, Sentence
from paraphraser_gui.text.suggestions import Slippage

# An expression is now and then meant literally.
MOST_FOR_AN_EXPRESSION = 0.98
# What a noun counts for when the sense lists no cue for its slot.
UNCUED = 0.15
TELLING_ALTERNATIVES = 3


@dataclass(slots=True)
class Reading:
    match: Match
    arguments: Sequence[Argument]  # those that are evidence for it
    features: dict[str, float]
    probability: float = 1.0
    cued_by: str = ""  # the sentence's noun that points to this sense most clearly
    slippage: Slippage | None = None  # set if that noun is no cue itself


def read(toolkit: Toolkit, sentence: Sentence, phrase: Phrase) -> list[Reading]:
    """Likeliest first."""
    return read_all(toolkit, [(sentence, phrase)])[0]


def read_all(toolkit: Toolkit, places: Sequence[tuple[Sentence, Phrase]]) -> list[list[Reading]]:
    """Each step is taken for all the phrases before the next, which keeps its code in the processor's cache."""
    matched = [[match for match in toolkit.language.matches(*place) if match.likelihood > 0] for place in places]
    found = [[_cued(toolkit, *each) for each in _with_free_arguments(matches)] for matches in matched]
    # A lone sense is certain, whatever else speaks for it.
    contested = [(each, words_around(*place)) for place, each in zip(places, found, strict=True) if len(each) > 1]
    rivals = [(reading, context) for readings, context in contested for reading in readings]
    for reading, context in rivals:
        reading.features |= _of_context(toolkit, reading.match.sense, context)
    for reading, context in rivals:
        reading.features |= _of_alternatives(toolkit, reading, context)
    for matches, readings in zip(matched, found, strict=True):
        for reading, offset in zip(readings, _longest_first(matches), strict=True):
            reading.features["longest"] = offset
    return [choose(toolkit, readings) for readings in found]


def _with_free_arguments(matches: Sequence[Match]) -> list[tuple[Match, list[Argument]]]:
    """The noun of an idiom is no evidence for the literal senses."""
    fixed = {token for match in matches if match.extra_words and match.likelihood > 0.5 for token in match.tokens}
    return [(match, [each for each in match.arguments if each.token not in fixed]) for match in matches]


def words_around(sentence: Sentence, phrase: Phrase) -> tuple[str, ...]:
    return tuple([word for word in dict.fromkeys(sentence.content_words) if word not in phrase.predicate])


def choose(toolkit: Toolkit, readings: list[Reading]) -> list[Reading]:
    shares = toolkit.sense_model.shares([reading.features for reading in readings]) if readings else []
    for reading, share in zip(readings, shares, strict=True):
        reading.probability = share
    return sorted(readings, key=lambda reading: -reading.probability)


def unlisted(phrase: Phrase) -> Match:
    """A stand-in for the entry that the lexicon lacks."""
    sense = Sense((" ".join(phrase.predicate),), "a0" if phrase.is_adjective else "v0", 1.0, (), "", "", {}, ())
    return Match(sense, phrase, (phrase.head,), phrase.arguments, phrase.slots_and_forms, 1.0)


def _longest_first(matches: Sequence[Match]) -> Iterator[float]:
    """Log factors that leave to shorter entries only the probability that longer ones do not claim."""
    claims: dict[int, float] = {}
    for match in matches:
        claims[match.extra_words] = claims.get(match.extra_words, 0) + match.sense.prior * match.likelihood
    for match in matches:
        longer = (claim for length, claim in claims.items() if length > match.extra_words)
        yield sum(math.log(1 - min(claim, MOST_FOR_AN_EXPRESSION)) for claim in longer)


def _cued(toolkit: Toolkit, match: Match, arguments: list[Argument]) -> Reading:
    sense = match.sense
    reading = Reading(match, arguments, {"prior": math.log(sense.prior), "frame": math.log(match.likelihood)})
    features, clearest = reading.features, 0.0
    for argument in arguments:
        cues = toolkit.nouns(sense.cues.get(argument.slot, ()))
        closeness = toolkit.cues.closeness(argument.noun, cues) if cues else None
        role = _role(argument, sense)
        features[f"{role} cue"] = features.get(f"{role} cue", 0) + (closeness.value - UNCUED if closeness else 0)
        if closeness and closeness.cue and closeness.value > clearest:
            clearest, reading.cued_by = closeness.value, argument.noun
            slipped = closeness.cue != argument.noun
            reading.slippage = Slippage(argument.noun, closeness.cue, closeness.similarity) if slipped else None
            features["exact cue"] = float(not slipped)
    return reading


def _of_context(toolkit: Toolkit, sense: Sense, context: tuple[str, ...]) -> dict[str, float]:
    return {
        "near cue": float(not set(context).isdisjoint(toolkit.nouns(sense.cues.get(NEAR, ())))),
        "related words": toolkit.cues.relatedness(context, toolkit.nouns(_cue_words(sense))),
        "silent": float(not sense.alternatives),
    }


def _of_alternatives(toolkit: Toolkit, reading: Reading, context: tuple[str, ...]) -> dict[str, float]:
    telling = reading.match.sense.alternatives[:TELLING_ALTERNATIVES]
    leaders = [toolkit.lemmas(item.lemma) for item in telling if not item.moves]
    if not leaders or not context:
        return {}
    fits = [association(found) for each in leaders if (found := toolkit.triples.of_arguments(each, reading.arguments))]
    topics = [toolkit.similarity.topicality(each, context) for each in leaders]
    return {"alternatives fit": sum(fits) / len(leaders), "alternatives topic": sum(topics) / len(leaders)}


def _role(argument: Argument, sense: Sense) -> str:
    """A subject tells less about a verb than its object does, and least where the sense has one."""
    if argument.slot not in SUBJECTS or sense.is_adjective:
        return "object"
    return "lone subject" if frozenset() in sense.frames and not argument.noun.startswith("@") else "subject"


@lru_cache(maxsize=500)
def _cue_words(sense: Sense) -> tuple[str, ...]:
    return tuple(cue for cues in sense.cues.values() for cue in cues if not cue.startswith("@"))
