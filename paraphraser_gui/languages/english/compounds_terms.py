"""Tell an established term, which no author would spell out, from a compound made for the occasion."""

from paraphraser_gui.knowledge.compounds import ANY
from paraphraser_gui.languages.english.compounds_usage import NounUsage

# So many sightings closed, and none spelled out, make a term.
SETTLED_SIGHTINGS = 8
SURE_CHANCE = 0.9


def is_term(usage: NounUsage, modifier: str, head: str) -> bool:
    """For a pair that the lexicon does not list as fixed. A rule that is sure of the pair overrules the signs."""
    knowledge = usage.knowledge
    rules, classes, counts = knowledge.rules(head), knowledge.classes(modifier), knowledge.usage(head)
    if any(modifier in rule.modifiers for rule in rules):
        return False
    if "@naming" in knowledge.classes(head):
        return True
    is_listed, is_settled = f"# {modifier}" in counts, counts.get(f"< {modifier}", 0) >= SETTLED_SIGHTINGS
    if not (is_listed or is_settled) or usage.attested_prepositions(head, modifier):
        return False
    general = [rule for name in knowledge.classes(head) for rule in knowledge.rules(name)]
    cues = classes if is_listed else classes | {ANY}
    return not any(rule.chance >= SURE_CHANCE and not cues.isdisjoint(rule.modifiers) for rule in (*rules, *general))
