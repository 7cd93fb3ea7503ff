"""Tell an established term, such as 新聞記者, from a free compound, such as 経費削減."""

from typing import NamedTuple

from paraphraser_gui.knowledge.compounds import ANY, EVERY
from paraphraser_gui.languages.japanese.compounds_usage import NounUsage
from paraphraser_gui.text.regexes import lazy_regex

ANY_STEM = "〜"
LEAST_TO_BE_HABITUAL = 3  # sightings
CLOSED_TO_APART = 8  # a pair that is seen apart once for so many compounds is still two words
SURE = 0.9

_KANJI = lazy_regex("[一-鿿]")


class Joint(NamedTuple):
    """The last nouns of a compound's modifier and of its head."""

    modifier: str  # as the lexicon lists it
    head: str
    head_classes: frozenset[str]
    modifier_acts: bool  # it is a verbal noun
    head_acts: bool
    is_borrowed: bool  # both are in katakana
    is_pair: bool  # there are no other nouns


def is_established(joint: Joint, usage: NounUsage) -> bool:
    modifier, head = joint.modifier, joint.head
    if modifier.startswith(ANY_STEM) or _is_vouched_for(joint, usage):
        return False
    own, heads = usage.knowledge.classes(modifier), joint.head_classes
    closed, apart = usage.seen(modifier, "<", head), usage.apart(modifier, head)
    if "@loose" in own or (apart > 1 and apart * CLOSED_TO_APART > closed):
        return False
    if "@naming" in heads or (joint.is_pair and "@classifying" in own):
        return True
    if not joint.is_pair:
        return joint.is_borrowed and "@aspect" not in heads and not joint.head_acts
    is_couplet = any(kanji in head for kanji in _KANJI.findall(modifier))  # 半信半疑
    is_unknown = not any(usage.is_known(noun) or usage.is_headword(noun) for noun in (modifier, head))  # a name
    if is_couplet or is_unknown or (joint.modifier_acts and "@measure" in heads):
        return True
    is_productive = "@aspect" in heads or (joint.head_acts and not joint.modifier_acts and usage.is_transitive(head))
    if is_productive and (apart or closed < CLOSED_TO_APART * LEAST_TO_BE_HABITUAL):
        return False
    is_habitual = closed >= LEAST_TO_BE_HABITUAL or usage.is_headword(modifier + head)
    return is_habitual or joint.is_borrowed or usage.is_bound(modifier)


def _is_vouched_for(joint: Joint, usage: NounUsage) -> bool:
    """The lexicon is sure of a link for this kind of modifier, however common the compound: 環境問題."""
    knowledge = usage.knowledge
    cues = {joint.modifier, *knowledge.classes(joint.modifier)} - {ANY}
    rules = (*knowledge.rules(joint.head), *knowledge.rules(EVERY))
    return any(rule.links and rule.chance >= SURE and not cues.isdisjoint(rule.modifiers) for rule in rules)
