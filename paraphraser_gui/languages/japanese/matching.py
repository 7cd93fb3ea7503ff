"""Which lexicon entries a predicate could be."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from paraphraser_gui.knowledge.senses import FORMS, Sense
from paraphraser_gui.languages.japanese.chain import NEGATIVE, POLITE, Chain, derive, plain_step
from paraphraser_gui.languages.japanese.clauses import (
    GAP,
    Clause,
    Filler,
    arguments_of,
    forms_of,
    is_willed,
    needs_object,
)
from paraphraser_gui.languages.japanese.complementation import complement_of, takes
from paraphraser_gui.languages.japanese.conjugation import Word
from paraphraser_gui.languages.japanese.fixed import starts_set_phrase
from paraphraser_gui.languages.japanese.genitives import GENITIVE, genitives
from paraphraser_gui.languages.japanese.nouns import is_agent
from paraphraser_gui.languages.japanese.parser import bunsetsu_of
from paraphraser_gui.languages.japanese.predicates import Predicate, opened
from paraphraser_gui.languages.japanese.vocabulary import Vocabulary
from paraphraser_gui.languages.japanese.wordings import Wording, wording
from paraphraser_gui.languages.protocol import Filed, Match
from paraphraser_gui.text.analysis import Phrase, Sentence

# How much less likely a frame is for each slot that it lacks, and for each that it has and the sentence lacks.
_UNEXPECTED = {"を": 0.04, "quote": 0.1, "に": 0.5, "と": 0.4, "へ": 0.5, "から": 0.7, "ように": 0.6, "より": 0.8}
_UNSAID = {"を": 0.5, "に": 0.5, "で": 0.7}
_UNSAID_OTHER = 0.3
_THING_AS_COMPANION = 0.4  # any verb can have 友人と, but few can have 抵抗と
_OTHER_COMPLEMENT = 0.1
_OTHER_HOMOGRAPH = 0.25
_OTHER_SPELLING = 0.7
_NOUN_APART = 0.6
_NEVER_LITERAL = 0.8  # an expression whose senses have this much prior leaves none to its last word
# How much less likely a transitive sense is with no object: after a thing with が, and after one with は or も.
_THING_AS_DOER = 0.15
_TOPIC_AS_OBJECT = 0.3
_COUNTERS = ("助数詞", "助数詞可能")
_KANJI = re.compile("[㐀-鿿𠀀-𪛟]")

Splits = list[tuple[str, Word, Chain]]


class Reading(NamedTuple):
    """The part of a sentence that an entry covers, and the chain that is left to carry over."""

    start: int
    word: Word  # with the steps that belong to the entry
    chain: Chain
    nouns: tuple[Filler, ...] = ()  # those of an idiom
    is_apart: bool = False  # its one noun is not just before the verb, or has another particle
    extra_words: int = 0


def lexicon_keys(sense: Sense) -> Iterator[str]:
    for spelling in sense.spellings:
        yield spelling
        if entry := wording(spelling):
            yield spelling.removeprefix(entry.lead)
            if not entry.lead and not entry.steps:
                yield _lemma_key(entry.lemmas)


def matches(sentence: Sentence, phrase: Phrase, clause: Clause, senses: Filed, vocabulary: Vocabulary) -> list[Match]:
    predicate = clause.predicate
    if predicate.chain is None:
        return []
    found = [
        (sense, reading, _spelling_weight(sense, predicate, reading, vocabulary))
        for sense, reading in _entries(sentence, clause, _filed(clause, senses), vocabulary)
    ]
    if all(reading.extra_words for _, reading, _ in found):
        plain = plain_reading(predicate)
        kanji = set(_KANJI.findall(predicate.word.stem))
        for sense in senses(_lemma_key(predicate.lemmas)):
            # Under one lemma UniDic also files words that only sound alike: 撮る with 取る.
            if any(kanji <= set(spelling) for spelling in sense.spellings):
                found.append((sense, plain, _OTHER_SPELLING))
    idioms = [_match(sentence, phrase, clause, *each) for each in found if each[1].start < predicate.start]
    if sum(match.sense.prior for match in idioms if match.likelihood) >= _NEVER_LITERAL or is_set_phrase(
        sentence, predicate
    ):
        found = [each for each in found if each[1].extra_words]
    if _has_lone_causee(clause) and not all(needs_object(sense) for sense, _, _ in found):
        # In 生活を向上させる, a verb that can go either way is intransitive.
        found = [each for each in found if each[1].extra_words or not needs_object(each[0])]
        clause = clause._replace(
            fillers=tuple(f._replace(slot="が") if f.particle == "を" else f for f in clause.fillers)
        )
    doubt = 1.0 if all(needs_object(sense) for sense, _, _ in found) else _chance_of_object(sentence, clause)
    if complement := complement_of(sentence, clause):
        found = [(sense, reading, weight * _complement_fit(sense, complement)) for sense, reading, weight in found]
    results = [
        _match(sentence, phrase, clause, sense, reading, weight * (doubt if needs_object(sense) else 1))
        for sense, reading, weight in found
    ]
    return [match for match in results if match.likelihood]


def _complement_fit(sense: Sense, complement: str) -> float:
    """In 届くのか聞く, it is the sense whose first alternative takes a question."""
    return 1 if all(takes(each.lemma, complement) for each in sense.alternatives[:1]) else _OTHER_COMPLEMENT


def _has_lone_causee(clause: Clause) -> bool:
    particles = {filler.particle for filler in clause.fillers}
    return "causative" in clause.forms and "を" in particles and "に" not in particles


def _chance_of_object(sentence: Sentence, clause: Clause) -> float:
    """In 森が再生する nothing is left to be the object."""
    predicate, fillers = clause.predicate, clause.fillers
    if clause.forms & {"passive", "causative"} or is_willed(predicate):
        return 1
    if any(f.particle in ("を", GAP) or (f.slot == "が" and (is_agent(f.noun) or not f.noun)) for f in fillers):
        return 1
    topics = [filler for filler in fillers if not filler.particle]
    if any(filler.particle == "が" for filler in fillers):
        return 1 if topics else _THING_AS_DOER
    may_share = any(token.relation == "を" for token in sentence.tokens[: predicate.head])
    return _TOPIC_AS_OBJECT if topics and predicate.word.kind == "する" and not may_share else 1


@lru_cache(maxsize=256)
def is_set_phrase(sentence: Sentence, predicate: Predicate) -> bool:
    if starts_set_phrase(sentence.text, predicate.start):
        return True
    # With no particle between them, a noun and an adjective make one word: 申し分ない, 興味深い.
    before = sentence.tokens[max(predicate.first - 1, 0)]
    is_bare = before.relation == "obl" and before.end == predicate.start and before.pos == "NOUN"
    is_adverb = before.tag.endswith(("副詞可能", "助数詞可能", "助数詞")) or before.tag.startswith("接尾辞")
    return is_bare and not is_adverb and (predicate.word.kind in ("い", "いい", "ある"))


def is_inside_entry(
    sentence: Sentence, token: int, later: Iterable[Clause], senses: Filed, vocabulary: Vocabulary
) -> bool:
    """Whether the token is only a part of an entry that ends in a later predicate: 明らかに in 明らかにする."""
    start = sentence.tokens[token].start
    readings = (
        reading for clause in later for _, reading in _entries(sentence, clause, _filed(clause, senses), vocabulary)
    )
    return any(each.start <= start or token in [noun.token for noun in each.nouns] for each in readings)


def as_listed(sentence: Sentence, clause: Clause, senses: Filed) -> Clause:
    """A compound verb that has no entry is read as its first verb, if that has one."""
    whole, first = clause.predicate, opened(sentence, clause.predicate)
    if first is whole or senses(whole.word.text) or senses(_lemma_key(whole.lemmas)) or not senses(first.word.text):
        return clause
    return clause._replace(predicate=first)


def _filed(clause: Clause, senses: Filed) -> tuple[Sense, ...]:
    return tuple([sense for text, _, _ in _splits(clause.predicate) for sense in senses(text)])


@lru_cache(maxsize=64)
def _entries(
    sentence: Sentence, clause: Clause, senses: tuple[Sense, ...], vocabulary: Vocabulary
) -> list[tuple[Sense, Reading]]:
    splits, filed = _splits(clause.predicate), {sense.key: sense for sense in senses}.values()
    return [(sense, reading) for sense in filed if (reading := _reading(sentence, clause, splits, sense, vocabulary))]


def plain_reading(predicate: Predicate) -> Reading:
    return Reading(predicate.start, predicate.word, predicate.chain or Chain((), "plain"))


def reading_of(sentence: Sentence, clause: Clause, sense: Sense, vocabulary: Vocabulary) -> Reading | None:
    return _reading(sentence, clause, _splits(clause.predicate), sense, vocabulary)


def _reading(
    sentence: Sentence, clause: Clause, splits: Splits, sense: Sense, vocabulary: Vocabulary
) -> Reading | None:
    predicate = clause.predicate
    for text, word, chain in reversed(splits):
        extra = int(word != predicate.word)
        for spelling in sense.spellings:
            if not spelling.endswith(text):
                continue
            lead = spelling.removesuffix(text)
            if lead in ("", predicate.prefix):
                return Reading(predicate.start, word, chain, extra_words=extra)
            start = predicate.start - len(lead)
            if start >= 0 and sentence.text.startswith(lead, start) and _starts_bunsetsu(sentence, start):
                nouns = [f for f in clause.fillers if start <= sentence.tokens[f.token].start < predicate.start]
                return Reading(start, word, chain, tuple(nouns), extra_words=extra + max(len(nouns), 1))
            entry = vocabulary.wording(spelling)
            if entry and entry.lead == lead and (noun := _noun_apart(sentence, clause, entry)):
                return Reading(predicate.start, word, chain, (noun,), is_apart=True, extra_words=extra + 1)
    return None


def _lemma_key(lemmas: Sequence[str]) -> str:
    return "=" + "".join(lemmas)


@lru_cache(maxsize=256)
def _splits(predicate: Predicate) -> Splits:
    """The word with none, one or more of its steps (知る, 知られる, 知られている), and the rest of the chain."""
    if predicate.chain is None:
        return []
    steps, closing = predicate.chain
    found = [(predicate.word.text, predicate.word, predicate.chain)]
    if steps[-2:] == (POLITE, NEGATIVE):
        steps = (*steps[:-2], NEGATIVE, POLITE)
    for count in range(1, len(steps) + 1):
        word = derive(predicate.word, [plain_step(step) for step in steps[:count]])
        if word is None or steps[count - 1] == POLITE or predicate.light_verb:
            break
        rest = predicate.chain.steps[count:] if NEGATIVE not in steps[:count] else steps[count:]
        found.append((word.text, word, Chain(rest, closing)))
    return found


def _starts_bunsetsu(sentence: Sentence, offset: int) -> bool:
    index = next((index for index, token in enumerate(sentence.tokens) if token.start == offset), None)
    if not index:
        return index == 0
    # The 三日 of 三日様子を見る says how long, though it is chunked with the noun.
    before = sentence.tokens[index - 1]
    return before.relation != "compound" or (before.tag.endswith(_COUNTERS) and _follows_numeral(sentence, index - 1))


def _follows_numeral(sentence: Sentence, index: int) -> bool:
    return index > 0 and sentence.tokens[index - 1].pos == "NUM"


def _noun_apart(sentence: Sentence, clause: Clause, entry: Wording) -> Filler | None:
    if len(entry.fillers) != 1 or (wanted := entry.fillers[0]).token > 1 or wanted.noun.startswith("@"):
        return None
    for filler in clause.fillers:
        has_slot = wanted.slot in (filler.slot, filler.particle) or (filler.is_guessed and wanted.slot in ("が", "を"))
        is_alone = filler.token - bunsetsu_of(sentence.tokens, filler.token).start <= wanted.token
        # The 橋 of 危ない橋を渡る is nothing without its adjective.
        said = sentence.text[: sentence.tokens[filler.token].end]
        is_whole = is_alone and (not wanted.token or said.endswith(entry.lead.removesuffix(wanted.slot)))
        if filler.noun and filler.noun == wanted.noun and has_slot and is_whole and entry.lead.endswith(wanted.slot):
            return filler._replace(slot=wanted.slot)
    return None


def _spelling_weight(sense: Sense, predicate: Predicate, reading: Reading, vocabulary: Vocabulary) -> float:
    """Kana that several entries share are weighed by UniDic's choice of lemma."""
    if reading.is_apart:
        return _NOUN_APART
    if reading.extra_words or _KANJI.search(predicate.word.stem):
        return 1
    if (entry := vocabulary.wording(sense.predicate)) is None:
        return 1
    if entry.word.is_verb != predicate.word.is_verb:
        return 0
    written = filter(None, map(vocabulary.wording, filter(_KANJI.search, sense.spellings)))
    known = {each.lemmas for each in written}
    return 1 if not known or predicate.lemmas in known else _OTHER_HOMOGRAPH


def _match(sentence: Sentence, phrase: Phrase, clause: Clause, sense: Sense, reading: Reading, weight: float) -> Match:
    own = {noun.token for noun in reading.nouns}
    fillers = [filler for filler in clause.fillers if filler.token not in own]
    forms = clause.forms
    if reading.word != clause.predicate.word:
        # What the entry itself spells out is no form of it, and its slots are the particles as written.
        forms = forms_of(reading.chain) | (forms & {"attr", "adv"})
        fillers = [f if f.is_guessed or f.slot == "quote" else f._replace(slot=f.particle) for f in fillers]
    if own and any(GENITIVE in frame for frame in sense.frames):
        fillers += genitives(sentence, reading.nouns)
    has_object = any(noun.slot == "を" for noun in reading.nouns)
    implied = {"を"} if "passive" in forms and not has_object and all(f.slot != "quote" for f in fillers) else set()
    # Of frames that fit equally well, a verb takes the fullest.
    frames = sorted(sense.frames, key=len, reverse=reading.word.is_verb) or [frozenset()]
    options = [(frame, _placed(fillers, frame, forms)) for frame in frames]
    fit, placed = max(((_fit(frame, placed, forms, implied), placed) for frame, placed in options), key=lambda o: o[0])
    covered = [
        index
        for index, token in enumerate(sentence.tokens)
        if index in own or reading.start <= token.start < clause.predicate.end
    ]
    slots = forms.union(implied, (filler.slot for filler in placed))
    return Match(sense, phrase, tuple(covered), arguments_of(placed), slots, fit * weight, reading.extra_words)


def _placed(fillers: Sequence[Filler], frame: frozenset[str], forms: frozenset[str]) -> list[Filler]:
    """A topic, or the noun of a relative clause, takes the slot that this frame leaves open."""
    placed = list(fillers)
    for index, filler in enumerate(placed):
        if not filler.is_guessed or "passive" in forms:
            continue
        taken = {other.slot for other in placed if other is not filler}
        if "を" in frame - taken and ("が" in taken or not is_agent(filler.noun)):
            placed[index] = filler._replace(slot="を")
        elif "が" not in taken:
            placed[index] = filler._replace(slot="が")
        elif filler.particle == GAP and "に" in frame - taken:
            placed[index] = filler._replace(slot="に")
    return placed


def _fit(frame: frozenset[str], fillers: Sequence[Filler], forms: frozenset[str], implied: set[str]) -> float:
    if not frame & FORMS <= forms:
        return 0
    seen = {filler.slot for filler in fillers if filler.noun != "@time"} | implied
    if "へ" in seen - frame and "に" in frame:
        seen = seen - {"へ"} | {"に"}
    doubtful = {filler.slot for filler in fillers if filler.is_guessed} - implied
    fit = 1.0
    for slot in seen - frame - doubtful - ({"を"} if "passive" in frame else set()):
        fit *= _UNEXPECTED.get(slot, 1)
    if "と" not in frame and any(f.slot == "と" and f.noun and not is_agent(f.noun) for f in fillers):
        fit *= _THING_AS_COMPANION
    for slot in frame - seen - FORMS:
        fit *= _UNSAID.get(slot, _UNSAID_OTHER)
    return max(fit, 0.02)
