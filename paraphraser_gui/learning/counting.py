"""The sightings in a text that the count tables are made of."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from paraphraser_gui.languages.protocol import Language
from paraphraser_gui.models.grammaticality import cfds, function_node, mds
from paraphraser_gui.models.similarity import feature_keys
from paraphraser_gui.models.triples import links
from paraphraser_gui.text.analysis import Sentence


class Sighting(NamedTuple):
    """`words` seen `times` times. A gram's keys are its parent and grandparent; features count under each key."""

    table: str
    keys: tuple[str, ...]
    words: tuple[str, ...]
    times: int = 1


def sightings(language: Language, sentences: Iterable[Sentence]) -> Iterator[Sighting]:
    grams: dict[str, Counter[tuple[str, str, str]]] = defaultdict(Counter)
    for sentence in sentences:
        words = dict.fromkeys(sentence.content_words)
        for phrase in language.phrases(sentence):
            grams["triples"].update(cfds(phrase))
            grams["mds"].update(mds(phrase))
            for paraphrase, head, modifier in links(phrase):
                grams["compounds"][head.noun, function_node("head"), paraphrase] += 1
                grams["compounds"][modifier.noun, function_node("modifier"), paraphrase] += 1
                grams["whole"][modifier.noun, paraphrase, head.noun] += 1
            keys = feature_keys(phrase)
            yield Sighting("bow", keys, tuple(word for word in words if word not in phrase.predicate))
            yield Sighting("mod", keys, (*(argument.noun for argument in phrase.arguments), *phrase.neighbours))
    for table, counter in grams.items():
        for (node, parent, grandparent), times in counter.items():
            yield Sighting(table, (parent, grandparent), (node,), times)
