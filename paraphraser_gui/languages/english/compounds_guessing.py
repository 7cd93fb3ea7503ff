"""Guess a compound's links, and whether the word before it belongs to the modifier, as the examples would have it."""

import math
import re
from dataclasses import replace
from functools import cached_property

from paraphraser_gui.knowledge.link_rules import Choice, choices
from paraphraser_gui.languages.english import compounds_links as links
from paraphraser_gui.languages.english.compounds_network import LinkNetwork, Traits
from paraphraser_gui.languages.english.compounds_traits import traits_of
from paraphraser_gui.languages.english.compounds_usage import NounUsage
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import DETERMINING_ADJECTIVES, listed
from paraphraser_gui.languages.protocol import Compound

# From examples, the network learns these three labels, each link's words, and each link with the modifier's form.
NO_REWRITE, INNER_WORD, WANTS_THE = "no rewrite", "inner word", "wants the"
# From verdicts, it learns whether judges accept the first rewrite, and one with each link's words.
ACCEPTED = "accepted"
MOST_LINKS = 3
LEAST_LOGIT = -2.5

_MOVABLE_TAGS = listed("JJ JJR JJS VBN VBG NN NNP")
_NATIONALITY = re.compile(r"(an|ish|ese|ch|ek|i|ic|ern)$")


class LinkGuesser:
    def __init__(self, usage: NounUsage) -> None:
        self._usage, self._knowledge = usage, usage.knowledge

    @cached_property
    def _network(self) -> LinkNetwork | None:
        return self._knowledge.network(LinkNetwork)

    def traits(self, tree: Tree, compound: Compound) -> Traits:
        return traits_of(tree, compound, self._usage, self._choice(compound))

    def informed(self, tree: Tree, compound: Compound) -> Compound:
        if not self._network:
            return compound
        choice, (first, split, last) = self._choice(compound), compound.tokens
        logits = self._network.logits(traits_of(tree, compound, self._usage, choice))
        moves = logits[INNER_WORD] > 0 and _can_move(tree, first - 1)
        signals = {
            **compound.signals,
            "doubt of the extent": _log_chance(logits[INNER_WORD] if moves else -logits[INNER_WORD]),
        }
        compound = replace(compound, start=tree[first - moves].start, tokens=(first - moves, split, last))
        if choice and self._knowledge.is_installed(choice.rule):
            return replace(compound, signals=signals)  # a team's word on the link is the last
        is_listed = choice and choice.tier == "pair"
        signals["doubt of a listed pair" if is_listed else "doubt of any rewrite"] = _log_chance(-logits[NO_REWRITE])
        signals["judged like it"] = 0.5 * logits.get(ACCEPTED, 0.0)
        likely = (label for label, logit in logits.items() if logit > LEAST_LOGIT and links.parse_link(label).form)
        best = sorted(likely, key=logits.__getitem__, reverse=True)[:MOST_LINKS]
        with_the = [f"the {link}" for link in best if link.startswith("of ")]
        return replace(compound, links=(*best, *with_the), signals=signals, guesses=logits)

    def _choice(self, compound: Compound) -> Choice | None:
        """Without slippage, for which the network has the nouns' vectors."""
        return next(choices(self._knowledge, lambda _: {}, compound.modifier, compound.head), None)


def guess_signals(compound: Compound, link: links.Link, form: str) -> dict[str, float]:
    """For a link of any origin, in the form that the modifier has been given."""
    if not compound.guesses:
        return {}
    words = _words(link)
    if words not in compound.guesses:
        return {"rare link": -1.0}
    of_words = compound.guesses[words]
    in_form = compound.guesses.get(links.written(link._replace(form=form, wants_the=False)), of_words + LEAST_LOGIT)
    return {
        "guessed link": 0.3 * max(of_words, 2 * LEAST_LOGIT),
        "judged with the link": 0.5 * compound.guesses.get(accepted_label(link), 0.0),
        "guessed form": 0.5 * min(max(_log_chance(in_form) - _log_chance(of_words), 2 * LEAST_LOGIT), 0),
    }


def article_signals(compound: Compound, has_the: bool) -> dict[str, float]:
    """For "of" after a head without a determiner."""
    logit = compound.guesses.get(WANTS_THE, 0.0)
    return {"guessed article": 0.5 * _log_chance(logit if has_the else -logit), "added article": 0.3 * has_the}


def accepted_label(link: links.Link) -> str:
    return f"{ACCEPTED} with {_words(link)}"


def _words(link: links.Link) -> str:
    return links.written(link._replace(form=links.GENERIC, wants_the=False))


def _can_move(tree: Tree, index: int) -> bool:
    """By itself, as a written word. A capital that opens the sentence may be the word's own: "Roman army officers"."""
    word, before = tree[index], tree[index - 1]
    is_alone = len(tree.hyphenated(index)) == 1 and before.head != index and before.pos != "CCONJ"
    is_unclear = tree.opens_sentence(index) and bool(word.tag == "NNP" or _NATIONALITY.search(word.text))
    return word.tag in _MOVABLE_TAGS and tree.word(index) not in DETERMINING_ADJECTIVES and is_alone and not is_unclear


def _log_chance(logit: float) -> float:
    return min(logit, 0) - math.log1p(math.exp(-abs(logit)))
