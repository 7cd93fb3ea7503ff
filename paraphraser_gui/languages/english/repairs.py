"""Parses that the network often gets wrong, and that hide an expression or a complement from the lexicon."""

from collections.abc import Mapping

from paraphraser_gui.languages.english.complementation import governs_after_object
from paraphraser_gui.languages.english.words import TIME_NOUNS, listed
from paraphraser_gui.text.analysis import Token

_OBJECT_AND_PARTICIPLE = listed("catch find hear imagine keep leave notice picture see spot watch")
_INDEFINITE = listed("a an some")
_MEASURES = TIME_NOUNS | listed("bit little lot time way while")
_PROVIDING = listed("bake book bring build buy cook fetch find get give leave lend make offer order send show write")


def repair(tokens: list[Token], classes: Mapping[str, str]) -> None:
    """`classes` tells which nouns are people, groups and places."""
    for index, token in enumerate(tokens):
        if token.relation == "prep":
            _give_preposition_to_verb(tokens, index, classes)
        elif token.lemma == "rid" and index and tokens[index - 1].lemma == "get":
            _get_rid(tokens, index - 1, index)
        elif token.tag == "VBN" and token.relation == "acl":
            _inverted_passive(tokens, index)
        elif token.lemma in _INDEFINITE and token.relation == "det" and index > 1:
            _double_object(tokens, index, classes)
        elif token.tag == "VBG" and token.relation == "advcl" and index:
            before = tokens[index - 1]
            is_after_object = before.relation == "dobj" and before.head == token.head
            if is_after_object and tokens[token.head].lemma in _OBJECT_AND_PARTICIPLE:  # "caught him reading"
                tokens[index] = token._replace(relation="xcomp")


def _give_preposition_to_verb(tokens: list[Token], index: int, classes: Mapping[str, str]) -> None:
    """The parser hangs the end of "threatened the tenant with eviction" on the tenant."""
    word, noun = tokens[index].lemma, tokens[tokens[index].head]
    if noun.relation == "pobj" and word != "of" and tokens[noun.head].lemma == "of":
        noun = tokens[tokens[noun.head].head]
    if noun.relation != "dobj" or noun.head > index or not governs_after_object(tokens[noun.head].lemma, word):
        return
    later = [each for each in tokens[index + 1 :] if each.relation == "prep" and each.lemma == word]
    if any(word != "of" or each.head == noun.head for each in later) or tokens[index - 1].lemma in ("such", "well"):
        return
    if word == "of":  # "informed the head of the school"
        owners = [each for each in tokens if each.head == index and each.relation == "pobj"]
        if any(each.pos == "PROPN" or each.lemma in classes for each in owners):
            return
    tokens[index] = tokens[index]._replace(head=noun.head)


def _double_object(tokens: list[Token], article: int, classes: Mapping[str, str]) -> None:
    """In "found her a room" and "built the children a den", the person is an object of its own."""
    person, place = tokens[article - 1], tokens[article].head
    thing = tokens[place]
    if person.text == "her" and person.relation == "poss" and thing.relation == "dobj":
        tokens[article - 1] = person._replace(head=thing.head, relation="dative")
    elif person.relation == "dobj" and (thing.relation, thing.head) == ("npadvmod", person.head):
        is_person = person.tag == "PRP" or classes.get(person.lemma) == "@person"
        if is_person and thing.lemma not in _MEASURES and tokens[person.head].lemma in _PROVIDING:
            tokens[article - 1] = person._replace(relation="dative")
            tokens[place] = thing._replace(relation="dobj")


def _inverted_passive(tokens: list[Token], participle: int) -> None:
    """In "Is the plan based on facts?" the participle is no part of the subject, or "is" would have no complement."""
    subject = tokens[participle].head
    be = tokens[subject].head
    if tokens[be].lemma != "be" or tokens[be].relation != "ROOT" or not be < subject < participle:
        return
    others = (each for index, each in enumerate(tokens) if each.head == be and index not in (be, subject))
    if tokens[-1].text != "?" or any(each.relation not in ("punct", "advmod", "neg", "cc", "intj") for each in others):
        return
    for index, token in enumerate(tokens):
        if token.head == be:
            relation = {be: "auxpass", subject: "nsubjpass"}.get(index, token.relation)
            tokens[index] = token._replace(head=participle, relation=relation)
    tokens[participle] = tokens[participle]._replace(head=participle, relation="ROOT")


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
