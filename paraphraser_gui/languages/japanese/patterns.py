"""Run a pack's patterns on one predicate."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from paraphraser_gui.languages.japanese.analyser import Analyser
from paraphraser_gui.languages.japanese.matching import is_set_phrase
from paraphraser_gui.languages.japanese.operations import OPERATIONS
from paraphraser_gui.languages.japanese.particles import merged, noun_span
from paraphraser_gui.languages.japanese.predicates import shares_suru
from paraphraser_gui.languages.japanese.sites import Site
from paraphraser_gui.languages.protocol import PatternRewrite
from paraphraser_gui.text.analysis import Edit, Rewrite, Sentence

# Each rewrite parses its sentence again, so the cost of a sentence grows with the square of these.
MOST_VERBS = 40


def apply(
    analyser: Analyser,
    sentence: Sentence,
    head: int,
    tables: Mapping[str, Any],
    count: Callable[[tuple[str, ...]], int],
) -> Iterator[PatternRewrite]:
    clause = analyser.clause(sentence, head)
    if clause is None or (predicate := clause.predicate).chain is None:
        return
    if len(sentence.tokens) > MOST_VERBS and sum(token.pos == "VERB" for token in sentence.tokens) > MOST_VERBS:
        return
    # In 止めたり戻すことができる, the ending belongs to both verbs.
    shares_ending = any(sentence.text[: noun_span(sentence, i)[1]].endswith(("たり", "だり")) for i in clause.modifiers)
    if predicate.prefix or predicate.light_verb or shares_ending or shares_suru(sentence, predicate):
        return
    is_set = is_set_phrase(sentence, predicate)
    site = Site(sentence, clause, predicate.chain, tables, analyser.transitive, count)
    for pattern in tables.get("pattern", ()):
        if is_set and not pattern.get("in_set_phrase"):
            continue
        for edits in OPERATIONS[pattern["operation"]](site, pattern):
            if all(edits) and (rewrite := _rewrite(analyser, sentence, merged(sentence, filter(None, edits)))):
                tags, note = tuple(pattern.get("tags", ())), pattern.get("note", "")
                is_last = pattern.get("last_resort", False)
                yield PatternRewrite(pattern["name"], pattern["gloss"], pattern["prior"], rewrite, tags, note, is_last)


def _rewrite(analyser: Analyser, sentence: Sentence, edit: Edit) -> Rewrite | None:
    """A pattern reshapes the clause and seldom applies, so here the result is parsed to see what it holds."""
    text = edit.apply(sentence.text)
    end = edit.start + len(edit.replacement)
    clauses = analyser.clauses(analyser.analyse(text))
    touched = [clause for clause in clauses if clause.predicate.start < end and clause.predicate.end > edit.start]
    if text == sentence.text:
        return None
    if not touched:
        # What is left may be only a noun's copula.
        return Rewrite(edit, (), (), ()) if edit.replacement.startswith(("だ", "で")) else None
    return Rewrite(edit, touched[-1].predicate.lemmas, touched[-1].arguments, touched[-1].predicate.ending)
