"""A lexicon's word or expression, taken apart once so that it can be matched and inflected."""

from functools import lru_cache
from typing import NamedTuple

from paraphraser_gui.languages.japanese.analyser import lemmas, readings, root_of
from paraphraser_gui.languages.japanese.chain import Chain, inflect
from paraphraser_gui.languages.japanese.clauses import Filler, clause_at
from paraphraser_gui.languages.japanese.conjugation import Word, word_of
from paraphraser_gui.languages.japanese.predicates import SURU
from paraphraser_gui.text.analysis import Sentence


class Wording(NamedTuple):
    """手を打っている is the lead 手を, the word 打つ and the step ている."""

    lead: str
    word: Word
    lemmas: tuple[str, ...]
    steps: tuple[str, ...] = ()
    fillers: tuple[Filler, ...] = ()  # the nouns of the lead
    frame: tuple[str, ...] = ()  # the light verb of a wording such as お送りする
    is_past: bool = False  # like 優れた, it stands only before a noun
    is_noun: bool = False  # like 最新だ, it is an adjective only by courtesy


@lru_cache(maxsize=20_000)
def wording(text: str) -> Wording | None:
    """None if it is no predicate. The する or だ of a bare noun may be left out."""
    sentence = readings(text)[0] if text.strip() else None
    if sentence is None or not sentence.tokens:
        return None
    last = sentence.tokens[-1]
    if last.pos == "NOUN" and "サ変" in last.tag and not text.endswith(("だ", "する")):
        return wording(f"{text}する")
    if last.pos == "NOUN" and last.tag.endswith("形状詞可能") and not text.endswith("だ"):
        return wording(f"{text}だ")
    if found := _as_clause(sentence):
        return found
    if text.endswith("だ") and len(text) > 1:
        return Wording("", Word(text[:-1], "だ"), lemmas(text[:-1]), is_noun=True)
    if text.endswith("する"):
        return Wording("", Word(text[:-2], "する"), (*lemmas(text[:-2]), SURU))
    word = word_of(last.text, last.lemma, last.conjugation) if last.text == last.base else None
    return Wording("", Word(text[: last.start] + word.stem, word.kind), lemmas(text)) if word else None


def _as_clause(sentence: Sentence) -> Wording | None:
    clause = clause_at(sentence, root_of(sentence), {})
    if clause is None or (chain := clause.predicate.chain) is None or clause.predicate.end < len(sentence.text):
        return None
    predicate = clause.predicate
    if chain.closing not in ("plain", "bare", "attributive", "た"):
        return None
    if chain.closing == "た" and not predicate.word.is_verb:
        return None
    lead, word = sentence.text[: predicate.start], predicate.word._replace(stem=predicate.prefix + predicate.word.stem)
    frame: tuple[str, ...] = ()
    if light := predicate.light_verb:
        inflected = inflect(light, Chain(chain.steps, chain.closing)) or ""
        word = Word(sentence.text[predicate.start :].removesuffix(inflected) + light.stem, light.kind)
        frame = (light.text,)
    elif word.kind == "達する" and len(word.stem) > 1:
        word = word._replace(kind="する")
    # The nouns stay as the wording has them, whatever its voice.
    fillers = tuple(filler._replace(slot=filler.particle or filler.slot) for filler in clause.fillers)
    return Wording(lead, word, predicate.lemmas, chain.steps, fillers, frame, is_past=chain.closing == "た")
