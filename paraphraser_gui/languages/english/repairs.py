"""Parses that the network copies from its teacher, and that hide an expression from the lexicon."""

from paraphraser_gui.text.analysis import Token


def repair(tokens: list[Token]) -> None:
    for index, token in enumerate(tokens):
        if token.lemma == "rid" and index and tokens[index - 1].lemma == "get":
            _get_rid(tokens, index - 1, index)


def _get_rid(tokens: list[Token], get: int, rid: int) -> None:
    """It is no passive of "rid"."""
    is_passive = any(each.head == rid and each.relation == "auxpass" and each.lemma == "be" for each in tokens)
    place = tokens[rid] if _is_under(tokens, get, rid) else tokens[get]
    for index, token in enumerate(tokens):
        if token.head == rid and (index, token.lemma) != (rid + 1, "of"):
            relation = token.relation if is_passive else token.relation.removesuffix("pass")
            tokens[index] = token._replace(head=get, relation=relation)
    tokens[get] = tokens[get]._replace(
        pos="VERB", head=get if place.head == rid else place.head, relation=place.relation
    )
    tokens[rid] = tokens[rid]._replace(pos="ADJ", tag="JJ", head=get, relation="acomp")


def _is_under(tokens: list[Token], index: int, ancestor: int) -> bool:
    return any((index := tokens[index].head) == ancestor for _ in tokens)
