"""Which senses a phrase could have, and how well its complements fit their frames."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from paraphraser_gui.knowledge.senses import FORMS, Sense
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, Clause
from paraphraser_gui.languages.english.expressions import Expression, expression
from paraphraser_gui.languages.english.pasts import suits_spelling
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.sites import Site, site_at
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import (
    ARTICLES,
    CHOSEN_PREPOSITIONS,
    CITED,
    PARTICLES,
    PREPOSITIONS,
    PURE_PARTICLES,
    REFLEXIVES,
    TELLING_PREPOSITIONS,
    TIME_NOUNS,
)
from paraphraser_gui.languages.protocol import Match
from paraphraser_gui.text.analysis import Phrase

LONGEST_GAP = 12
LEAST_LIKELIHOOD = 0.02
# What a frame loses for a slot that it needs and the clause lacks, or the reverse.
MISSING_COMPLEMENT, MISSING_PREPOSITION, MISSING_FORM = 0.05, 0.1, 0.02
EXTRA_COMPLEMENT = {"to": 0.15, "ing": 0.15, "quote": 0.2, "wh": 0.1, "adj": 0.1}
EXTRA_OTHER_COMPLEMENT = 0.04
EXTRA_PREPOSITION, EXTRA_ADJUNCT, EXTRA_GOVERNED_PREPOSITION = 0.3, 0.7, 0.15
ATTRIBUTIVE_VERB, PARTICIPLE_AS_ADJECTIVE, DOUBTFUL_PARTICLE = 0.3, 0.6, 0.3
_ALWAYS_POSSIBLE = ARTICLES | {"one's", "oneself"}


def phrase_keys(analysis: Analysis, phrase: Phrase) -> list[str]:
    token = analysis.tree[phrase.head]
    is_participle = token.tag in ("VBN", "VBG") or "passive" in phrase.slots_and_forms
    written = [analysis.morphology.normalise(token.text)] if is_participle or token.pos == "ADJ" else []
    is_whole_word = len(analysis.tree.hyphenated(phrase.head)) == 1
    return list(dict.fromkeys([phrase.predicate[0], *(written if is_whole_word else ())]))


def find_matches(analysis: Analysis, phrase: Phrase, senses: Sequence[Sense]) -> Iterator[Match]:
    keys = phrase_keys(analysis, phrase)
    present = analysis.tree.vocabulary | _ALWAYS_POSSIBLE
    for sense in senses:
        for entry in map(expression, sense.spellings):
            anchored = entry.anchored
            is_possible = anchored.first.lower() in keys and present.issuperset(anchored.words[1:])
            if is_possible and (match := _match(analysis, phrase, sense, entry)):
                yield _against_siblings(match, senses)
                break


def _against_siblings(match: Match, senses: Sequence[Sense]) -> Match:
    """Less likely if another sense is built with a preposition at hand: "describe it as", "prevent it from"."""
    sense, present = match.sense, match.slots_and_forms
    unexplained = (present & TELLING_PREPOSITIONS).difference(*sense.frames)
    if "obj" not in present or not unexplained:
        return match
    siblings = (other for other in senses if other.predicate == sense.predicate and frozenset() not in other.frames)
    frames = (frame for other in siblings if {"obj"} not in other.frames for frame in other.frames)
    if any(frame <= present and frame & unexplained for frame in frames):
        return replace(match, likelihood=max(match.likelihood * EXTRA_PREPOSITION, LEAST_LIKELIHOOD))
    return match


def reads_as_adjective(sense: Sense) -> bool:
    entry = expression(sense.predicate)
    return sense.is_adjective or entry.anchored is not entry


def _match(analysis: Analysis, phrase: Phrase, sense: Sense, entry: Expression) -> Match | None:
    tree, clause = analysis.tree, analysis.clause(phrase.head)
    likelihood = _word_class_fit(tree, clause, phrase, sense, entry)
    rest = _locate(tree, clause, entry.anchored) if likelihood else None
    if rest is None or (clause.particle is not None and clause.particle not in rest):
        return None
    covered = tuple(sorted({*tree.hyphenated(phrase.head), *rest}))
    site = site_at(analysis, phrase.head, covered, as_adjective=reads_as_adjective(sense))
    arguments = site.arguments
    if not site.is_cited:
        likelihood *= frame_fit(site, sense)
        if rest:
            likelihood *= _last_word_fit(site, sense, entry)
        if any(each.noun == "way" and each.slot == "obj" and tree[each.token - 1].tag == "PRP$" for each in arguments):
            return None  # "picked their way" is a construction that no verb's object frame describes
    if likelihood <= 0 or not suits_spelling(site, sense):
        return None
    likelihood = max(likelihood, LEAST_LIKELIHOOD)
    return Match(sense, phrase, covered, arguments, site.slots_and_forms, likelihood, len(entry.anchored.words) - 1)


def _word_class_fit(tree: Tree, clause: Clause, phrase: Phrase, sense: Sense, entry: Expression) -> float:
    is_attributive = "attr" in clause.forms
    if not reads_as_adjective(sense):
        if phrase.is_adjective or entry.first != phrase.predicate[0]:
            return 0
        return ATTRIBUTIVE_VERB if is_attributive else 1
    if entry.is_copular and is_attributive:
        return 0
    if phrase.is_adjective:
        return 1
    if entry.anchored.first == tree[clause.head].lemma and tree.words[clause.head] != entry.anchored.first:
        return 0
    if is_attributive or (entry.is_copular and "passive" in clause.forms):
        return 1
    is_state = clause.slot("subj") is None and "prog" not in clause.forms and "passive" in clause.forms
    return PARTICIPLE_AS_ADJECTIVE if is_state and (clause.copula is not None or not clause.auxiliaries) else 0


def _locate(tree: Tree, clause: Clause, entry: Expression) -> list[int] | None:
    """The tokens of the words after the first."""
    found = _follow(tree, clause, entry.fixed, clause.head + 1)
    if found is None or not entry.separable:
        return found
    start = max([clause.head, *found]) + 1
    for position in range(start, min(start + LONGEST_GAP, len(tree.tokens))):
        rest = _follow(tree, clause, entry.separable, position)
        if rest and (position == start or _is_object(tree, clause, range(start, position))):
            return found + rest
    return None


def _is_object(tree: Tree, clause: Clause, span: range) -> bool:
    heads = [index for index in span if tree[index].head not in span]
    objects = [slot.head for slot in clause.slots if slot.name in ("obj", "iobj")]
    return len(heads) == 1 and heads[0] in objects and tree[span.stop].head not in set(span) - set(heads)


def _follow(tree: Tree, clause: Clause, words: tuple[str, ...], position: int) -> list[int] | None:
    found: list[int] = []
    displaced = [s.head for s in clause.slots if s.name == "obj" and s.head is not None and s.head < clause.head]
    # "Attention was paid" is still the idiom, although nothing can replace it.
    skipped = int(bool(words) and words[0] in ARTICLES)
    if displaced and len(words) > skipped and tree.words[displaced[0]] == words[skipped]:
        found, words = [displaced[0]], words[skipped + 1 :]
    for word in words:
        while not _is_word(tree, position, word) and _may_come_before(tree, position, word):
            position += 1
        if word == "one's" and tree.word(position) == "one" and tree.word(position + 1) == "'s":
            found.append(position)
            position += 1
        elif not _is_word(tree, position, word):
            return None
        found += [position]
        position += 1
    return None if found and tree[clause.head].form != CITED and _opens_another_phrase(tree, found[-1]) else found


def _opens_another_phrase(tree: Tree, index: int) -> bool:
    """As "place" does in "take place names"."""
    return tree[index].relation in ("compound", "amod", "mark", "quantmod") or len(tree.hyphenated(index)) > 1


def _is_word(tree: Tree, index: int, word: str) -> bool:
    if word == "one's":
        return tree[index].tag == "PRP$"
    if word == "oneself":
        return tree.word(index) in REFLEXIVES
    if word in ("a", "an"):
        return tree.word(index) in ("a", "an")
    is_owned = tree[index - 1].tag == "PRP$"  # "made up their minds"
    return tree.word(index) == word or (tree[index].lemma == word and (tree[index].tag in ("NN", "VB") or is_owned))


def _may_come_before(tree: Tree, index: int, word: str) -> bool:
    """Modifiers inside an expression: "look closely into", "pay close attention"."""
    token = tree[index]
    if word in PREPOSITIONS:
        return token.pos == "ADV" and token.lemma not in PARTICLES and token.relation == "advmod"
    is_modifier = token.relation == "amod" or (token.relation == "det" and token.lemma in ("no", "any", "some"))
    return is_modifier and tree.word(token.head) == word


def _last_word_fit(site: Site, sense: Sense, entry: Expression) -> float:
    """Whether the entry's last word is what the entry takes it for: "turn on the light", "turn on a pivot"."""
    tree, last = site.tree, site.covered[-1]
    frames = frozenset[str]().union(*sense.frames)
    if tree[last].relation == "aux":
        return "inf" in frames or "to" in frames
    governed = tree.child(last, "pobj", "pcomp")
    if tree.word(last) == "on" and tree[last + 1].tag == "PRP$" and tree.word(last + 2) == "own":
        return tree[last + 2].relation == "amod"  # "decided on their own" is "alone"
    if governed is None:
        return 1
    objects = [slot for slot in site.slots if slot.name == "obj"]
    if len(objects) > 1 or (sense.frames and frames.isdisjoint(CORE_SLOTS)):
        return 0
    if tree.words[last] == "for" and tree[governed].lemma in TIME_NOUNS and tree.word(last + 1) != "the":
        return DOUBTFUL_PARTICLE * MISSING_PREPOSITION  # "waited for an hour"
    if tree.words[last] == "at" and governed == last + 1 and tree.words[governed] in TIME_NOUNS:
        return 0  # "arrived at noon"
    if any(argument.noun == "@time" for argument in site.analysis.arguments(objects)):
        return 0 if tree.words[last] in ("in", "on", "at", "by") else DOUBTFUL_PARTICLE
    return DOUBTFUL_PARTICLE if entry.separable and tree.words[last] not in PURE_PARTICLES else 1


def frame_fit(site: Site, sense: Sense) -> float:
    observed = site.slots_and_forms
    following = [slot.name for slot in site.slots if slot.marker == site.covered[-1] + 1 and slot.name != "subj"]
    if "passive" in observed and "to" in observed and any("inf" in frame for frame in sense.frames):
        observed = observed - {"to"} | {"inf"}  # "was made to wait"
    fit = max((_fit(frame, observed, following) for frame in sense.frames), default=1)
    if sense.frames and site.governed.difference(*sense.frames):  # "provide staff with" is not "provide advice"
        fit *= EXTRA_GOVERNED_PREPOSITION
    if site.has_doubtful_infinitive:
        return max([fit, *(EXTRA_ADJUNCT * _fit(frame, observed - {"to"}, following) for frame in sense.frames)])
    return fit


def _fit(frame: frozenset[str], observed: frozenset[str], following: list[str]) -> float:
    fit = 1.0
    for name in frame - observed:
        fit *= MISSING_COMPLEMENT if name in CORE_SLOTS else MISSING_FORM if name in FORMS else MISSING_PREPOSITION
    for name in observed & CORE_SLOTS - frame:
        fit *= EXTRA_COMPLEMENT.get(name, EXTRA_OTHER_COMPLEMENT)
    for name in following:
        if name not in frame and name not in CORE_SLOTS:
            fit *= EXTRA_PREPOSITION if name in CHOSEN_PREPOSITIONS and "obj" not in observed else EXTRA_ADJUNCT
    return fit
