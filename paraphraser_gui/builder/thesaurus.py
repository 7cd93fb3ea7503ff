"""The thesaurus part: WordNet's noun tree and synonyms, and word vectors."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from paraphraser_gui.builder.wordnet import WordNet
from paraphraser_gui.builder.writing import PartWriter
from paraphraser_gui.knowledge.counts import Counts
from paraphraser_gui.knowledge.postings import add_postings
from paraphraser_gui.knowledge.thesaurus import DIMENSIONS
from paraphraser_gui.languages.protocol import Language
from paraphraser_gui.models.grammaticality import function_node

SENSES_PER_NOUN = 3
COMMON_NOUNS = 11_000
WORDS_WITH_SYNONYMS = 16_000
OWN_VECTORS = 22_000
# Rarer words borrow the nearest word's vector.
WORDS_WITH_VECTORS = 140_000


def write_thesaurus(
    writer: PartWriter, language: Language, counts: Counts, wordnet: WordNet, vectors: Mapping[str, NDArray[np.float32]]
) -> None:
    numbers, parents, sizes = number_tree(wordnet.hypernyms)
    synsets: dict[str, list[int]] = {}
    for (word, pos), senses in sorted(wordnet.senses.items()):
        if pos == "n" and senses and " " not in word:
            synsets[word] = [numbers[synset] for synset in senses[:SENSES_PER_NOUN]]
    nouns = add_postings([counts.postings("compounds", function_node(side)) for side in ("head", "modifier")])
    by_frequency = (counts.words[word] for word in nouns.ids[np.argsort(-nouns.counts, kind="stable")])
    rows, matrix = compress_vectors(vectors, [*counts.words, *vectors])
    # Letters and fragments that the tagger took for nouns would stand in for every rare word.
    real = (
        word for word in by_frequency if word in rows and (not word.isascii() or (len(word) > 2 and word in synsets))
    )
    common = list(islice(real, COMMON_NOUNS))
    common_senses = sorted((synset, index) for index, noun in enumerate(common) for synset in synsets.get(noun, ()))
    writer.assets(
        {
            "parent gaps": _numbers(np.arange(len(parents)) - parents),
            "sizes": _numbers(sizes),
            "vectors": matrix.tobytes(),
            "common nouns": "\n".join(common).encode(),
            "common vectors": _numbers([rows[noun] for noun in common]),
            "common senses": _numbers(np.array(common_senses).T),
        }
        | {name: _numbers([numbers[top] for top in tops]) for name, tops in wordnet.classes.items()}
    )
    words = ((word, _numbers(synsets.get(word, [])), rows.get(word)) for word in sorted({*synsets, *rows}))
    writer.table("words", {"word": str, "synsets": bytes, "vector": int}, words)
    writer.table("synonyms", {"key": str, "synonyms": str}, sorted(_synonyms(language, counts, wordnet).items()))


def number_tree(hypernyms: Mapping[str, str]) -> tuple[dict[str, int], list[int], list[int]]:
    """Each synset's number in preorder, and by number its parent and the size of its subtree."""
    children = defaultdict(list)
    for synset, hypernym in hypernyms.items():
        children[hypernym].append(synset)
    numbers: dict[str, int] = {}
    parents = []
    waiting = [synset for synset, hypernym in hypernyms.items() if hypernym not in hypernyms]
    while waiting:
        synset = waiting.pop()
        numbers[synset] = len(numbers)
        parents.append(numbers.get(hypernyms[synset], numbers[synset]))
        waiting += reversed(children[synset])
    sizes = [1] * len(parents)
    for number, parent in reversed(list(enumerate(parents))):
        sizes[parent] += sizes[number] * (parent != number)
    return numbers, parents, sizes


def read_vectors(model: Path) -> dict[str, NDArray[np.float32]]:
    """The lower-case words of a spaCy model, commonest first."""
    from spacy.vocab import Vocab

    vocab = Vocab().from_disk(model / "vocab")
    data = np.asarray(vocab.vectors.data)
    words = ((vocab.strings[key], row) for key, row in vocab.vectors.key2row.items())
    return {word: data[row] for word, row in words if word.isalpha() and word == word.lower()}


def compress_vectors(
    vectors: Mapping[str, NDArray[np.float32]], wanted: Iterable[str]
) -> tuple[dict[str, int], NDArray[np.int8]]:
    """Each word's row, and the rows: centred, cut to their main components, and rounded to bytes."""
    words = list(islice((word for word in dict.fromkeys(wanted) if word in vectors), WORDS_WITH_VECTORS))
    full = _unit(np.array([vectors[word] for word in words]))
    _, firsts = np.unique(full @ np.linspace(1, 2, full.shape[1]), return_index=True)
    own = np.sort(firsts)[:OWN_VECTORS]
    full -= full[own].mean(axis=0)
    components = np.linalg.eigh(full[own].T @ full[own]).eigenvectors[:, ::-1]
    reduced = _unit(np.pad(full @ components, [(0, 0), (0, DIMENSIONS)])[:, :DIMENSIONS])
    table = reduced[own]
    rows = np.concatenate([(batch @ table.T).argmax(axis=1) for batch in np.array_split(reduced, 60)])
    # Five bits a number change a cosine by about 0.01, and deflate well.
    return dict(zip(words, rows.tolist(), strict=True)), np.round(table * 50).astype(np.int8)


def _synonyms(language: Language, counts: Counts, wordnet: WordNet) -> dict[str, str]:
    def known(words: Iterable[str]) -> Iterator[str]:
        return (word for word in words if min(counts.ids(language.lemmas(word)), default=-1) >= 0)

    found = {}
    for (word, pos), senses in sorted(wordnet.senses.items()):
        name = " ".join(language.lemmas(word))
        if counts.id(name) >= 0:
            lists = [list(islice(known(other for other in wordnet.members[s] if other != word), 5)) for s in senses[:4]]
            if any(lists):
                found[counts.id(name), f"{name}\t{pos}"] = ";".join(map(",".join, lists))
    return {key: synonyms for (_, key), synonyms in sorted(found.items())[:WORDS_WITH_SYNONYMS]}


def _unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    unit: NDArray[np.float32] = vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)
    return unit


def _numbers(numbers: Sequence[int] | NDArray[np.int64]) -> bytes:
    return np.asarray(numbers, "<i4").tobytes()
