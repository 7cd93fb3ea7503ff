"""The rows of the embedding tables that stand for a word, numbered as spaCy's training numbers them."""

import struct
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

EMBEDDING_ROWS = {"LOWER": 16000, "PREFIX": 250, "SUFFIX": 2500, "SHAPE": 750}
_SEEDS = np.arange(8, 8 + len(EMBEDDING_ROWS), dtype=np.uint64)
_LONGEST_SHAPED = 99
_MURMUR, _BITS = 0xC6A4A7935BD1E995, 2**64 - 1
# spaCy reserves numbers for the names of its own symbols. These are the ones that an attribute could equal.
_RESERVED = {
    name: number
    for first, names in {
        64: "ID",
        74: "POS TAG DEP",
        84: "ADJ ADP ADV AUX",
        90: "DET",
        93: "NUM",
        99: "SYM",
        101: "X EOL",
        383: "ORG GPE LOC",
        390: "LAW",
        398: "acomp advcl advmod agent amod appos attr aux auxpass cc ccomp complm conj cop csubj csubjpass dep det "
        "dobj expl hmod hyph infmod intj iobj mark meta neg nmod nn npadvmod nsubj nsubjpass num number oprd obj obl "
        "parataxis partmod pcomp pobj poss possessive preconj prep prt punct quantmod relcl rcmod root xcomp acl",
        455: "IDX _",
    }.items()
    for number, name in enumerate(names.split(), first)
}


def embedding_rows(words: list[str]) -> NDArray[np.uint32]:
    """For each word and table, four rows to add up: MurmurHash3 of the attribute's number."""
    keys = np.array([_attributes(word) for word in words], np.uint64) * np.uint64(0x87C37B91114253D5)
    second = _SEEDS ^ 8
    first = (((keys << 31 | keys >> 33) * np.uint64(0x4CF5AD432745937F)) ^ second) + second
    halves = np.stack([first, first + second], axis=-1)
    for factor in (0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53):
        halves = (halves ^ halves >> 33) * np.uint64(factor)
    halves ^= halves >> 33
    halves[..., 0] += halves[..., 1]
    halves[..., 1] += halves[..., 0]
    rows: NDArray[np.uint32] = halves.astype("<u8").view("<u4") % np.array([*EMBEDDING_ROWS.values()], "u4")[:, None]
    return rows


@lru_cache(maxsize=2_000)
def _attributes(word: str) -> tuple[int, ...]:
    return tuple(map(_number, (word.lower(), word[0], word[-3:], _shape(word))))


def _shape(word: str) -> str:
    """Xxxxx-dd for Covid-19."""
    kinds = [("X" if each.isupper() else "x") if each.isalpha() else "d" if each.isdigit() else each for each in word]
    return "".join("".join(run)[:4] for _, run in groupby(kinds)) if len(word) <= _LONGEST_SHAPED else "LONG"


@lru_cache(maxsize=2_000)
def _number(text: str) -> int:
    """MurmurHash64A with seed 1, for which the murmurhash package has no Python function."""
    if text in _RESERVED:
        return _RESERVED[text]
    data = text.encode()
    whole = len(data) // 8
    state = 1 ^ (len(data) * _MURMUR & _BITS)
    for block in struct.unpack_from(f"<{whole}Q", data):
        block = block * _MURMUR & _BITS
        state = (state ^ ((block ^ block >> 47) * _MURMUR & _BITS)) * _MURMUR & _BITS
    if tail := data[whole * 8 :]:
        state = (state ^ int.from_bytes(tail, "little")) * _MURMUR & _BITS
    state = (state ^ state >> 47) * _MURMUR & _BITS
    return state ^ state >> 47
