"""From text to a dependency tree, and back from the tree to its bunsetsu.

A bunsetsu's head carries the link to the next head. Its relation is the particle if it is a noun that has one.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from paraphraser_gui.languages.japanese.attachment import attach, outlines
from paraphraser_gui.languages.japanese.bunsetsu import Bunsetsu, chunk
from paraphraser_gui.languages.japanese.fixed import joined
from paraphraser_gui.languages.japanese.morphemes import Morpheme, offsets_of, tokenise, word_set
from paraphraser_gui.text.analysis import Sentence, Token

INNER = frozenset({"compound", "case", "aux", "punct"})
_INNER_RELATION = {"PUNCT": "punct", "SYM": "punct", "ADP": "case"}
_PATHS = word_set("道 道路 街道 通り 先 上 中 前 後 横 側 廊下")


class Chunked(NamedTuple):
    text: str
    morphemes: list[Morpheme]
    offsets: list[int]
    chunks: list[Bunsetsu]


def chunked(text: str, morphemes: list[Morpheme] | None = None) -> Chunked:
    morphemes = tokenise(text) if morphemes is None else morphemes
    morphemes, offsets = joined(text, morphemes, offsets_of(text, morphemes))
    return Chunked(text, morphemes, offsets, chunk(text, morphemes, offsets))


def parse(source: Chunked, weights: Mapping[str, float]) -> Sentence:
    text, morphemes, offsets, chunks = source
    heads = attach(outlines(morphemes, chunks), weights)
    tokens = []
    for number, current in enumerate(chunks):
        if morphemes[current.head].text == "行っ":
            dependents = [chunks[other] for other in range(number) if heads[other] == number]
            morphemes[current.head] = _go_or_do(morphemes, current, dependents, chunks[heads[number]])
        elif morphemes[current.head].text == "つかっ" and _follows_liquid(text, offsets[current.head]):
            morphemes[current.head] = morphemes[current.head]._replace(
                lemma="浸かる", base="つかる", conjugation="五段-ラ行"
            )
        for index in range(current.start, current.end):
            word, lemma, pos, tag, base, conjugation, form = morphemes[index]
            head = current.head
            if index == head:
                head, relation = chunks[heads[number]].head, _relation(current, chunks[heads[number]])
            else:
                relation = _INNER_RELATION.get(pos) or ("compound" if index < head else "aux")
            start = offsets[index]
            tokens.append(
                Token(start, start + len(word), word, lemma, pos, tag, head, relation, base, conjugation, form)
            )
    return Sentence(text, "ja", tuple(tokens))


def bunsetsu_of(tokens: Sequence[Token], head: int) -> range:
    start, end = head, head + 1
    while start and tokens[start - 1].head == head and tokens[start - 1].relation in INNER:
        start -= 1
    while end < len(tokens) and tokens[end].head == head and tokens[end].relation in INNER:
        end += 1
    return range(start, end)


def dependents_of(tokens: Sequence[Token], head: int) -> list[int]:
    return [index for index in range(head) if tokens[index].head == head and tokens[index].relation not in INNER]


def _relation(dependent: Bunsetsu, head: Bunsetsu) -> str:
    if dependent is head:
        return "root"
    if dependent.kind == "NOUN":
        return dependent.marker or ("nmod" if head.kind == "NOUN" else "obl")
    if dependent.kind not in ("VERB", "ADJ", "COPULA"):
        return "det" if dependent.kind == "DET" or dependent.marker == "の" else "advmod"
    if dependent.marker.startswith("の") and dependent.marker[1:] in ("が", "を", "は", "も"):
        return dependent.marker[1:]
    if dependent.marker in ("かを", "かが"):
        return dependent.marker[1:]
    if dependent.marker in ("と", "とは", "とも", "かと", "って") and not (
        dependent.comma and dependent.kind == "VERB"
    ):
        return "quote"
    if dependent.marker == "ように":
        return "ように"
    if dependent.marker in ("連体形", "終止形") and head.kind in ("NOUN", "COPULA"):
        return "acl"
    return "advmod" if dependent.kind == "ADJ" and dependent.marker in ("連用形", "に") else "advcl"


def _follows_liquid(text: str, offset: int) -> bool:
    """UniDic reads the つかった of 湯につかった as 使った."""
    return text.endswith(("水に", "湯に", "湯船に", "風呂に", "温泉に", "浴槽に"), 0, offset)


def _go_or_do(morphemes: list[Morpheme], verb: Bunsetsu, dependents: list[Bunsetsu], head: Bunsetsu) -> Morpheme:
    """行った is 行う with an object, and 行く with only a destination."""
    word = morphemes[verb.head]
    objects = [other for other in dependents if other.marker == "を" and morphemes[other.head].lemma not in _PATHS]
    if dependents and dependents[-1].marker in ("へ", "へは"):
        objects = []  # that of 父を見送りに空港へ行った is another verb's
    unmarked = [other for other in dependents if other.marker in ("は", "も")] + [head] * (verb.marker == "連体形")
    is_going = any(other.marker in ("へ", "へは", "に", "には", "て") for other in dependents[-1:])
    if objects or (not is_going and any("サ変" in morphemes[other.head].tag for other in unmarked)):
        return word._replace(lemma="行う", base="行う", conjugation="五段-ワア行")
    # 3月に行った and 実際に行った name no destination.
    if is_going and not morphemes[dependents[-1].head].tag.endswith(("副詞可能", "形状詞可能", "助数詞可能", "助数詞")):
        return word._replace(lemma="行く", base="行く", conjugation="五段-カ行")
    return word
