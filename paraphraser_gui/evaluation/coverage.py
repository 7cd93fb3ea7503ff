"""How much of an unseen text the counts have something to say about."""

from collections.abc import Callable, Sequence

from paraphraser_gui.engine.paraphraser import Paraphraser
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.evaluation.tables import Rows, share
from paraphraser_gui.models.grammaticality import function_node
from paraphraser_gui.models.triples import links
from paraphraser_gui.text.analysis import Argument, Phrase

Triple = tuple[str, str, str]


def evidence(toolkit: Toolkit, sentences: Sequence[str]) -> Rows:
    engine = Paraphraser([toolkit])
    findings = (found for text in sentences for found in engine.suggest(text, lang=toolkit.language.code))
    firsts = [found.suggestions[0] for found in findings if found.kind == "predicate"]
    groups = (
        ("fit",),
        ("grammaticality",),
        ("similarity",),
        ("fit", "grammaticality", "similarity"),
        ("tail", "pairwise"),
    )
    return [
        (
            f"First suggestions with a value for {', '.join(names)}",
            share(all(s.scores[n] is not None for n in names) for s in firsts),
        )
        for names in groups
    ]


def triples(toolkit: Toolkit, sentences: Sequence[str], whole: Callable[[list[Triple]], set[Triple]]) -> Rows:
    """Over clauses with two common nouns. `whole` picks those of some triples that the corpus has."""
    clauses = [
        (phrase, paraphrase, (head, modifier))
        for sentence in toolkit.language.analyse(sentences)
        for phrase in toolkit.language.phrases(sentence)
        for paraphrase, head, modifier in links(phrase)
    ]
    keys = [(head.noun, paraphrase, modifier.noun) for _, paraphrase, (head, modifier) in clauses]
    seen = whole(keys)

    def covered(test: Callable[[Phrase, Argument], object]) -> str:
        return share(all(test(phrase, noun) for noun in nouns) for phrase, _, nouns in clauses)

    def direct(phrase: Phrase, noun: Argument) -> bool:
        return any(found.seen for found in toolkit.triples.of_arguments(phrase.predicate, [noun]))

    def slipped(phrase: Phrase, noun: Argument) -> bool:
        return any(found.smoothed for found in toolkit.triples.of_arguments(phrase.predicate, [noun]))

    def as_published(phrase: Phrase, noun: Argument) -> bool:
        return direct(phrase, noun) or bool(
            toolkit.triples.slip_as_published(phrase.predicate, function_node(noun.slot), noun.noun)
        )

    return [
        ("Whole triple", share(key in seen for key in keys)),
        ("Both partial triples", covered(direct)),
        ("With slippage to the nearest nouns", covered(slipped)),
        ("With slippage as published, to any noun", covered(as_published)),
    ]
