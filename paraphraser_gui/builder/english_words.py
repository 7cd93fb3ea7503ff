"""Tables of English lemmas, inflections and spellings, from WordNet and lemminflect."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from pathlib import Path
from typing import Any

from paraphraser_gui.languages.english.morphology import INFLECTED_TAGS, regular_form
from paraphraser_gui.languages.english.words import listed

_FILES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adj", "ADV": "adv"}
_SENSE_TYPES = {"1": "NOUN", "2": "VERB", "3": "ADJ", "4": "ADV", "5": "ADJ"}
_CLASSES = {14: "@group", 15: "@place", 17: "@place", 18: "@person"}  # by lexicographer file
# WordNet's sentence frames, by the slots that they show.
_FRAMES = {
    "-": (1, 2, 3, 4, 12, 13, 22, 23, 27),
    "obj": (5, 8, 9, 10, 11, 14, 15, 16, 17, 18, 19, 20, 21, 24, 25, 30, 31),
    "iobj": (14,),
    "adj": (6, 7),
    "obj+adj": (5,),
    "that": (26, 34),
    "to": (28,),
    "obj+to": (24,),
    "obj+inf": (25,),
    "inf": (32, 35),
    "wh": (29,),
    "ing": (33,),
}
# Where the sources lead with a rare form: past, then participle.
_PREFERRED_PASTS = {
    "appall": ("appalled", "appalled"),
    "be": ("was", "been"),
    "bear": ("bore", "borne"),
    "bid": ("bid", "bid"),
    "broadcast": ("broadcast", "broadcast"),
    "bide": ("bided", "bided"),
    "can": ("canned", "canned"),
    "fit": ("fitted", "fitted"),
    "forbid": ("forbade", "forbidden"),
    "forecast": ("forecast", "forecast"),
    "get": ("got", "gotten"),
    "light": ("lit", "lit"),
    "prove": ("proved", "proved"),
    "quit": ("quit", "quit"),
    "shine": ("shone", "shone"),
    "speed": ("sped", "sped"),
    "spit": ("spat", "spat"),
    "wake": ("woke", "woken"),
    "weave": ("wove", "woven"),
    "will": ("willed", "willed"),
    "work": ("worked", "worked"),
}
# The sources lead with "enthraled" and "programed".
_DOUBLED_STEMS = {"enthral": "enthrall", "enthrall": "enthrall", "program": "programm"}
_PLURALS = {"person": "people"}
_OWN_LEMMAS = listed("data media people")
_BRITISH_TO_AMERICAN = (
    (r"(?<=..)our", "or"),
    (r"(?<=..)([iy])s(?=e|ation|ing|able)", r"\1z"),
    (r"(?<=[bt])re(?=$|d$)", "er"),
    (r"ence", "ense"),
    (r"(?<=.)[ao]e(?=..)", "e"),
    (r"ll(?=ed|ing|er|or|ous|en|ful)", "l"),
    (r"(?<=[aio])l(?=$|ment|ful)", "ll"),
    (r"oul(?=[dt])", "ol"),
    (r"^scep", "skep"),
)
_DOUBLES_IN_BRITAIN = re.compile(r"(?!.*(pel|excel|rebel|parallel|corral|appal)$)(.*[aeiou].*[^aeo][ae]l|dial|[df]uel)")
_OTHER_SPELLINGS = {"gray": "grey", "plow": "plough", "cozy": "cosy", "maneuver": "manoeuvre", "catalog": "catalogue"}
# Words that only look British, and American words that are right in Britain too in some sense.
_EVERYWHERE = listed(
    "advertise aesthetic aesthetically archaeology archaeological archaeologist apprise chastise comprise compromise "
    "enterprise exercise exorcise franchise glamour improvise merchandise supervise surprise televise timbre "
    "prise reprise"
)
_ALSO_BRITISH = listed("analyses meter license install installment enthrall")


@dataclass(frozen=True)
class _Synset:
    offset: str
    category: int
    words: list[str]
    frames: list[tuple[int, int]]  # each with the number of its word, or 0 for all


def _records(path: Path) -> Iterator[list[str]]:
    with path.open(encoding="utf-8") as file:
        yield from (line.partition("|")[0].split() for line in file if not line.startswith(" "))


def _synsets(path: Path) -> Iterator[_Synset]:
    for fields in _records(path):
        pointers = 4 + 2 * int(fields[3], 16)
        frames = fields[pointers + 2 + 4 * int(fields[pointers]) :]
        yield _Synset(
            fields[0],
            int(fields[1]),
            [word.partition("(")[0].replace("_", " ") for word in fields[4:pointers:2]],
            [(int(frame), int(word, 16)) for frame, word in zip(frames[1::3], frames[2::3], strict=True)],
        )


def word_tables(wordnet: Path) -> dict[str, Any]:
    """What `Morphology` reads."""
    synsets = {pos: list(_synsets(wordnet / f"data.{name}")) for pos, name in _FILES.items()}
    frequencies = _frequencies(wordnet, synsets)
    paradigms = {pos: {word: _paradigm(word, pos) for word in frequencies[pos]} for pos in INFLECTED_TAGS}
    british = _british_spellings(synsets, paradigms)
    american = {uk: us for us, uk in british.items() if uk not in _ALSO_BRITISH}
    return {
        "frequencies": frequencies,
        "lemmas": {pos: _lemmas(paradigms[pos], frequencies[pos], american, pos) for pos in paradigms},
        "forms": {
            tag: _exceptions(paradigms[pos], tag, american) for pos, tags in INFLECTED_TAGS.items() for tag in tags
        },
        "british": {us: uk for us, uk in british.items() if us not in _ALSO_BRITISH} | {"gotten": "got"},
        "american": american,
        "adverbs": {word: adverb for word in frequencies["ADJ"] if (adverb := _adverb(word)) in frequencies["ADV"]},
        "classes": _classes(wordnet, synsets["NOUN"]),
        "complements": _complements(synsets["VERB"]),
    }


def _frequencies(wordnet: Path, synsets: dict[str, list[_Synset]]) -> dict[str, dict[str, int]]:
    counts = {
        pos: Counter({word for synset in found for word in synset.words if word.isalpha() and word.islower()})
        for pos, found in synsets.items()
    }
    for key, _, count in _records(wordnet / "cntlist.rev"):
        word, _, sense = key.partition("%")
        if word in counts[_SENSE_TYPES[sense[0]]]:
            counts[_SENSE_TYPES[sense[0]]][word] += int(count)
    return {pos: dict(sorted(found.items())) for pos, found in counts.items()}


def _paradigm(word: str, pos: str) -> dict[str, tuple[str, ...]]:
    """Every spelling of each form, the one to write first."""
    from lemminflect import getAllInflections

    known = {
        tag: tuple(re.sub("[- ]", "", form) for form in forms)
        for tag, forms in getAllInflections(word, upos=pos).items()
    }
    if pos == "ADJ":
        is_short = len(re.findall(r"[aeiouy]+", word.removesuffix("e"))) == 1 or re.fullmatch(r".{2,5}(y|le|ow)", word)
        return {tag: known[tag] for tag in INFLECTED_TAGS[pos] if tag in known and (is_short or word == "quiet")}
    forms = {tag: known.get(tag) or (regular_form(word, tag),) for tag in INFLECTED_TAGS[pos]}
    if pos == "NOUN":
        return {"NNS": (_PLURALS[word], *forms["NNS"])} if word in _PLURALS else forms
    if "VBN" not in known or (forms["VBD"][0].endswith("ed") and not forms["VBN"][0].endswith("n")):
        forms["VBN"] = (*forms["VBD"], *forms["VBN"])
    if stem := _DOUBLED_STEMS.get(word):
        forms |= {tag: (regular_form(stem, tag),) for tag in ("VBD", "VBN", "VBG")}
    for tag, form in zip(("VBD", "VBN"), _PREFERRED_PASTS.get(word, ()), strict=False):
        forms[tag] = (form, *forms[tag])
    return forms


_Paradigms = dict[str, dict[str, tuple[str, ...]]]


def _lemmas(paradigms: _Paradigms, frequencies: dict[str, int], american: dict[str, str], pos: str) -> dict[str, str]:
    lemmas = {}
    # The commonest lemma claims a form last: "leaves" is of "leaf", and "found" of "find".
    for lemma in sorted(paradigms, key=lambda word: (frequencies[word], word)):
        for forms in paradigms[lemma].values():
            lemmas.update(dict.fromkeys(forms, american.get(lemma, lemma)))
    return {form: lemma for form, lemma in lemmas.items() if form != lemma and form not in _OWN_LEMMAS}


def _exceptions(paradigms: _Paradigms, tag: str, american: dict[str, str]) -> dict[str, str]:
    forms = {lemma: american.get(found[tag][0], found[tag][0]) for lemma, found in paradigms.items() if tag in found}
    return {lemma: form for lemma, form in forms.items() if tag.startswith("JJ") or form != regular_form(lemma, tag)}


def _british_spellings(synsets: dict[str, list[_Synset]], paradigms: dict[str, _Paradigms]) -> dict[str, str]:
    """By American spelling: synonyms that differ by a known rule, with their inflections."""
    british = {}
    for pos, found in synsets.items():
        pairs = {
            (us, uk)
            for synset in found
            for us, uk in permutations(synset.words, 2)
            if uk.isalpha() and uk.islower() and uk[0] == us[0] and uk not in _EVERYWHERE
            if _OTHER_SPELLINGS.get(us) == uk or any(re.sub(*rule, uk) == us for rule in _BRITISH_TO_AMERICAN)
        }
        for us, uk in sorted(pairs):
            british[us] = uk
            for tag in INFLECTED_TAGS[pos] if pos in ("NOUN", "VERB") else ():
                if not uk.endswith("l") or tag in ("VBZ", "NNS"):  # "fulfilled" is the same in both
                    british[regular_form(us, tag)] = regular_form(uk, tag)
    for verb, forms in paradigms["VERB"].items():
        if _DOUBLES_IN_BRITAIN.fullmatch(verb) and verb + "ed" in forms["VBD"]:
            british |= {verb + ending: f"{verb}l{ending}" for ending in ("ed", "ing")}
    return british


def _adverb(adjective: str) -> str:
    for ending, replacement in (("(?<=[^aeiou])y", "ily"), ("(?<=[^aeioul])le", "ly"), ("(?<!publ)ic", "ically")):
        if re.search(ending + "$", adjective):
            return re.sub(ending + "$", replacement, adjective)
    return adjective + ("y" if adjective.endswith("ll") else "ly")


def _classes(wordnet: Path, nouns: list[_Synset]) -> dict[str, str]:
    """For names, and for common nouns that mean people, by their first sense."""
    by_offset = {synset.offset: synset for synset in nouns}
    classes = {}
    for fields in _records(wordnet / "index.noun"):
        first = by_offset[fields[-int(fields[2])]]
        word = next(word for word in first.words if word.lower() == fields[0].replace("_", " "))
        if word.isalpha() and first.category in _CLASSES:
            kind = _CLASSES[first.category]
            if word.islower() == (kind == "@person") or kind == "@group":
                classes[word] = kind
    return classes | {"person": "@person"}


def _complements(verbs: list[_Synset]) -> dict[str, str]:
    frames: dict[str, set[int]] = defaultdict(set)
    for synset in verbs:
        for number, word in enumerate(synset.words, 1):
            frames[word].update(frame for frame, only in synset.frames if only in (0, number))
    return {
        verb: " ".join(slots for slots, numbers in _FRAMES.items() if not found.isdisjoint(numbers))
        for verb, found in frames.items()
    }
