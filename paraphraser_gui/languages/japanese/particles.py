"""Changes of case particle, which keep は and も."""

from collections.abc import Iterable, Mapping, Sequence

from paraphraser_gui.languages.japanese.clauses import GAP, Clause, Filler
from paraphraser_gui.languages.japanese.nouns import is_agent
from paraphraser_gui.languages.japanese.parser import INNER, bunsetsu_of
from paraphraser_gui.text.analysis import Edit, Sentence

_CLAUSAL = ("quote", "ように")
# These look like a noun and its particle.
_ADVERBS = ("常に", "特に", "実に", "共に", "一気に", "一斉に", "同時に", "順に", "次々に")


def noun_span(sentence: Sentence, head: int) -> tuple[int, int]:
    """A bunsetsu without the punctuation that ends it."""
    tokens = sentence.tokens
    span = bunsetsu_of(tokens, head)
    return tokens[span.start].start, next(
        tokens[i].end for i in reversed(span) if i == head or tokens[i].relation != "punct"
    )


def with_particle(sentence: Sentence, filler: Filler, particle: str) -> Edit:
    end = noun_span(sentence, filler.token)[1] - len(filler.focus)
    # は and も stand in place of が and を, and after any other particle.
    return Edit(end - len(filler.particle), end, "" if filler.focus and particle in ("が", "を") else particle)


def moved(sentence: Sentence, clause: Clause, fillers: Sequence[Filler], moves: Mapping[str, str]) -> list[Edit] | None:
    """The edits that make the moves, or None if one of them cannot be made safely."""
    changes_voice = not clause.forms.isdisjoint({"passive", "causative"})
    edits = []
    for old, new in moves.items():
        if changes_voice and {old, new} & {"が", "を"}:
            return None
        movers = [filler for filler in fillers if filler.slot == old and filler.noun != "@time"]
        if len(movers) > 1 or (not movers and _may_be_shared(sentence, clause, old)):
            return None
        # A thing under は that was taken for the subject may be the missing object.
        if not movers and old == "を" and any(not f.particle and not is_agent(f.noun) for f in fillers):
            return None
        if old == "を" and "を" not in moves.values() and _keeps_object(sentence, clause, movers):
            return None
        for filler in movers:
            stays = [other for other in fillers if other.slot == new and new not in moves and other.noun != "@time"]
            if old in _CLAUSAL or new in _CLAUSAL or stays:
                return None
            if sentence.text[slice(*noun_span(sentence, filler.token))] in _ADVERBS:
                return None
            if filler.particle == GAP:
                if new not in ("が", "を", "に"):
                    return None
            elif (filler.focus or old != "を") and _is_far(sentence, filler.token, clause.predicate.head):
                return None
            elif (edit := with_particle(sentence, filler, new)).replacement or edit.start < edit.end:
                edits.append(edit)
    return edits


def merged(sentence: Sentence, edits: Iterable[Edit]) -> Edit:
    """One edit that makes them all."""
    ordered = sorted(edits)
    start = position = ordered[0].start
    pieces = []
    for edit in ordered:
        pieces += [sentence.text[position : edit.start], edit.replacement]
        position = edit.end
    return Edit(start, position, "".join(pieces))


def _keeps_object(sentence: Sentence, clause: Clause, movers: Sequence[Filler]) -> bool:
    """Whether an を that was read as no argument, as in 半分ほどを, would stay behind."""
    is_after_object = sentence.text.endswith("を", 0, clause.predicate.start)
    return is_after_object and all(filler.particle != "を" for filler in movers)


def _may_be_shared(sentence: Sentence, clause: Clause, particle: str) -> bool:
    """Whether a noun with this particle reaches over the predicate, and so may belong to it as well."""
    head = clause.predicate.head
    relations = (particle, "は") if particle in ("が", "を") else (particle, f"{particle}は", f"{particle}も")
    return any(token.relation in relations and token.head > head for token in sentence.tokens[:head])


def _is_far(sentence: Sentence, noun: int, head: int) -> bool:
    """Whether another clause stands between them, so that the noun may belong to that."""
    between = sentence.tokens[noun + 1 : head]
    has_verb = any(token.pos == "VERB" and token.relation not in (*INNER, "acl") for token in between)
    return has_verb or sum(token.tag == "補助記号-読点" for token in between) > 1
