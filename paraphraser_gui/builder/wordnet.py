"""Read Princeton WordNet's database files, and a translation in the Open Multilingual Wordnet's format."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from paraphraser_gui.text.files import read_lines

_FILES = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
_CLASSES = {
    "@person": ("person",),
    "@group": ("social_group",),
    "@place": ("location", "structure", "geological_formation"),
    "@time": ("time_period", "time_unit"),
    "@number": ("definite_quantity",),
}


@dataclass(frozen=True, slots=True)
class WordNet:
    senses: dict[tuple[str, str], list[str]]  # (word, part of speech) to synsets, the usual ones first
    members: dict[str, list[str]]
    hypernyms: dict[str, str]  # each noun synset's first
    classes: dict[str, list[str]]
    # By a verb's or an adjective's synset and a pointer, such as "!" for antonyms.
    links: dict[tuple[str, str], list[str]] = field(default_factory=dict)


def read_wordnet(folder: Path, translations: list[Path]) -> WordNet:
    """Synsets are named as in `02084071-n`. With translations, the words are theirs."""
    senses: dict[tuple[str, str], list[str]] = {}
    members: dict[str, list[str]] = {}
    hypernyms: dict[str, str] = {}
    links: dict[tuple[str, str], list[str]] = {}
    for pos, name in _FILES.items():
        for fields in _records(folder / f"data.{name}"):
            synset, words = f"{fields[0]}-{pos}", int(fields[3], 16)
            spellings = (word.partition("(")[0].replace("_", " ") for word in fields[4 : 4 + 2 * words : 2])
            members[synset] = [word for word in spellings if word.islower()]
            pointers = fields[5 + 2 * words :]
            if pos == "n":
                above = (pointers[index + 1] for index in range(0, len(pointers), 4) if pointers[index] in ("@", "@i"))
                hypernyms[synset] = f"{next(above, '')}-n"
            elif pos in "va":
                for index in range(0, 4 * int(fields[4 + 2 * words]), 4):
                    symbol, offset, kind = pointers[index : index + 3]
                    links.setdefault((synset, symbol), []).append(f"{offset}-{kind.replace('s', 'a')}")
        for fields in _records(folder / f"index.{name}"):
            word, synsets = fields[0].replace("_", " "), (f"{offset}-{pos}" for offset in fields[-int(fields[2]) :])
            senses[word, pos] = [synset for synset in synsets if word in members[synset]]
    classes = {
        name: [synset for word in words for synset in senses.get((word.replace("_", " "), "n"), [])[:1]]
        for name, words in _CLASSES.items()
    }
    if translations:
        senses, members = _translated(translations, senses)
    return WordNet(senses, members, hypernyms, classes, links)


def _records(path: Path) -> Iterator[list[str]]:
    return (line.partition(" | ")[0].split() for line in read_lines(path) if line and not line.startswith(" "))


def _translated(
    paths: list[Path], english: dict[tuple[str, str], list[str]]
) -> tuple[dict[tuple[str, str], list[str]], dict[str, list[str]]]:
    senses, members = defaultdict(list), defaultdict(list)
    for line in (line for path in paths for line in read_lines(path)):
        synset, _, rest = line.partition("\t")
        kind, _, word = rest.partition("\t")
        if kind.endswith(":lemma"):
            senses[word.replace("+", ""), synset[-1]].append(synset)
            members[synset].append(word.replace("+", ""))
    # A translation does not order its senses. A synset is usual if it is the first sense of its English words.
    usualness: dict[str, float] = defaultdict(float)
    for synsets in english.values():
        for rank, synset in enumerate(synsets):
            usualness[synset] = max(usualness[synset], len(synsets) ** 0.5 / (rank + 1))
    return {key: sorted(synsets, key=lambda synset: -usualness[synset]) for key, synsets in senses.items()}, members
