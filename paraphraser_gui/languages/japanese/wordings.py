"""A lexicon's word or expression, taken apart once so that it can be matched and inflected."""

from typing import NamedTuple

from paraphraser_gui.caching import remembered
from paraphraser_gui.languages.japanese.analyser import lemmas, readings, root_of
from paraphraser_gui.languages.japanese.chain import Chain, inflect
from paraphraser_gui.languages.japanese.clauses import Filler, clause_at
from paraphraser_gui.languages.japanese.conjugation import Word, word_of
from paraphraser_gui.languages.japanese.morphemes import tokenisations, tokenise
from paraphraser_gui.languages.japanese.predicates import SURU
from paraphraser_gui.text.analysis import Sentence
from paraphraser_gui.text.regexes import lazy_regex

_TOKENISATIONS = 12
_UNKNOWN_VERB = lazy_regex("[ァ-ヶー一-鿿]+[うくぐすつぶむる]")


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


@remembered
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
        return _with_checked_paradigm(found)
    if text.endswith("だ") and len(text) > 1:
        # A prefix such as the 大 of 大規模 makes an adjective of a noun.
        is_noun = sentence.tokens[0].tag != "接頭辞" and not text.endswith(("ようだ", "そうだ", "みたいだ"))
        return Wording("", Word(text[:-1], "だ"), lemmas(text[:-1]), is_noun=is_noun)
    if text.endswith("する"):
        return Wording("", Word(text[:-2], "する"), (*lemmas(text[:-2]), SURU))
    for *before, final in filter(None, tokenisations(text, _TOKENISATIONS)):
        if final.text == final.base and (word := word_of(final.base, final.lemma, final.conjugation)):
            names = lemmas(text) if before else (final.lemma,)
            return Wording("", Word(text.removesuffix(final.text) + word.stem, word.kind), names)
    # A verb that UniDic lacks, with no kana before its ending, is godan.
    word = word_of(text, text, "五段") if _UNKNOWN_VERB.fullmatch(text) else None
    return word and Wording("", word, (text,))


def _with_checked_paradigm(entry: Wording) -> Wording:
    """A bare 伏せる may be read as a rare godan verb. The polite form tells them apart."""
    word = entry.word
    if word.kind != "る" or entry.steps or not word.stem.endswith(tuple("えけげせてでねべめれ")):
        return entry
    verb = tokenise(f"{entry.lead}{word.stem}ます")[-2:][0]
    is_ichidan = verb.conjugation.startswith(("下一段", "五段-可能")) and len(verb.text) >= min(len(word.stem), 3)
    return entry._replace(word=word._replace(kind="一段")) if is_ichidan else entry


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
