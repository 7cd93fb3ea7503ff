"""Analysis with the trained tables of a pack."""

import json
from collections.abc import Sequence
from functools import cached_property, lru_cache, partial

from paraphraser_gui.caching import remembered
from paraphraser_gui.languages.japanese.clauses import Clause, clause_at
from paraphraser_gui.languages.japanese.morphemes import NOUNS, tokenisations
from paraphraser_gui.languages.japanese.nouns import noun_at
from paraphraser_gui.languages.japanese.parser import INNER, chunked, parse
from paraphraser_gui.languages.japanese.predicates import predicate_at
from paraphraser_gui.text.analysis import Sentence

MODEL_ASSET = "parser.json"
_TOKENISATIONS = 8


def stored_model(weights: dict[str, float], transitive: dict[str, bool]) -> bytes:
    tables = {"weights": weights, "transitive": transitive}
    return json.dumps(tables, ensure_ascii=False, sort_keys=True, separators=(",", ":")).encode()


class Analyser:
    def __init__(self, model: bytes) -> None:
        # The weights come last. They are nearly all of it, and are left unread while only short phrases are parsed.
        first, _, self._stored_weights = model.removesuffix(b"}").partition(b',"weights":')
        # By joined lemmas: whether a verb usually takes を, where that is known.
        self.transitive: dict[str, bool] = json.loads(first + b"}")["transitive"]
        self.clause = lru_cache(maxsize=512)(partial(clause_at, transitive=self.transitive))
        self.analyse = lru_cache(maxsize=16)(self._analyse)  # a review tries a pattern, and then has it assessed

    @cached_property
    def _weights(self) -> dict[str, float]:
        weights: dict[str, float] = json.loads(self._stored_weights)
        del self._stored_weights
        return weights

    def _analyse(self, text: str) -> Sentence:
        source = chunked(text)
        return parse(source, self._weights if len(source.chunks) > 2 else {})  # two can attach only one way

    def clauses(self, sentence: Sentence, within: slice = slice(None)) -> list[Clause]:
        tokens = zip(range(len(sentence.tokens))[within], sentence.tokens[within], strict=True)
        heads = [i for i, t in tokens if t.pos in ("VERB", "ADJ") and t.relation not in INNER]
        return [clause for head in heads if (clause := self.clause(sentence, head))]


@lru_cache(maxsize=256)  # a new word is asked for its wording, its name and its lemmas in turn
def readings(fragment: str) -> Sequence[Sentence]:
    """The likeliest analysis; and, unless that ends in a predicate, the likeliest that does."""
    best = parse(chunked(fragment), {})
    if not best.tokens or ends_in_predicate(best):
        return [best]
    others = (parse(chunked(fragment, morphemes), {}) for morphemes in tokenisations(fragment, _TOKENISATIONS))
    other = next((s for s in others if ends_in_predicate(s) and len(s.tokens) <= len(best.tokens) + 1), None)
    if other is None:
        return [best]
    return (
        [best, other]
        if best.tokens[-1].pos in NOUNS and not fragment.endswith(tuple("うくぐすつぬぶむるだ"))
        else [other, best]
    )


def root_of(sentence: Sentence) -> int:
    return next(index for index, token in enumerate(sentence.tokens) if token.relation == "root")


def ends_in_predicate(sentence: Sentence) -> bool:
    predicate = predicate_at(sentence, root_of(sentence))
    return bool(predicate and predicate.chain and not predicate.rest)


@remembered
def lemmas(words: str) -> tuple[str, ...]:
    if words.startswith("@"):
        return (words,)
    sentence = readings(words)[0]
    if sentence.tokens and not sentence.tokens[-1].form.startswith(("終止形", "連体形")):
        # Alone, a noun such as 動き is read as a verb.
        sentence = parse(chunked(f"{words}を"), {})
    found: list[str] = []
    for index, token in enumerate(sentence.tokens):
        if token.relation in INNER:
            continue
        if predicate := predicate_at(sentence, index):
            found += predicate.lemmas
        else:
            noun, compound = noun_at(sentence.tokens, index)
            found += compound or (noun or token.lemma,)
    return tuple(found)
