"""Turn a passive with an agent into the active."""

from paraphraser_gui.languages.english.agreement import form_of_be, present_tag
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, FINITE_TAGS, Clause
from paraphraser_gui.languages.english.draft import Draft, Unsafe, is_clitic, require
from paraphraser_gui.languages.english.morphology import VERB_ENDINGS
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import PRONOUN_FORMS, REFLEXIVES, listed
from paraphraser_gui.text.analysis import Rewrite

LONGEST_NOUN_PHRASE = 10
# Their scope follows word order: "few books are read by everyone".
_QUANTIFIERS = listed(
    "all any anybody anyone anything each every everybody everyone everything few neither no nobody none nothing only"
)


def to_active(analysis: Analysis, clause: Clause) -> Rewrite:
    """Raises `Unsafe`."""
    tree, head, agent = analysis.tree, clause.head, clause.slot("subj")
    subject = tree.child(head, "nsubjpass")
    if clause.copula is None or subject is None or agent is None or agent.head is None or agent.marker is None:
        raise Unsafe
    require(agent.marker == (clause.particle or head) + 1 and tree.all(agent.marker, "conj", "cc") == [])
    require([slot.name for slot in clause.slots if slot.name in CORE_SLOTS] == ["obj"])
    require(all(tree.child(later, "nsubj", "nsubjpass") is not None for later in tree.all(head, "conj")))
    patient, doer = _movable(tree, subject), _movable(tree, agent.head)
    require(patient.stop == clause.auxiliaries[0] and doer.start == agent.marker + 1)
    require(_QUANTIFIERS.isdisjoint(tree.words[patient.stop : head]))
    require(not any(is_clitic(tree[index].text) for index in clause.auxiliaries))
    # What follows may belong to the agent whatever the parse says, so only the end of the clause is safe.
    is_dated = tree[doer.stop].head == head and tree[doer.stop + 1].pos == "NUM"
    require(
        is_dated
        or tree.word(doer.stop) in ("", ".", ";", "!")
        or (tree.word(doer.stop) == "," and head < tree[head].head)
    )
    is_means = len(doer) == 1 and tree[agent.head].tag == "NN"  # "by hand"
    require(not is_means and tree[agent.head].pos in ("NOUN", "PROPN", "PRON"))
    require(all(tree[index].tag != "PRP$" and tree.words[index] not in REFLEXIVES for index in doer))
    require(all(argument.noun not in ("@time", "@number") for argument in analysis.arguments([agent])))

    draft = Draft(tree)
    ending = _activate_verbs(analysis, clause, agent.head, draft)
    draft.delete([*patient, agent.marker, *doer])
    draft.replace(patient[0], _in_case(analysis, doer, 0))
    is_pronoun = len(patient) == 1 and tree[subject].tag == "PRP"
    draft.append(head if is_pronoun else clause.particle or head, _in_case(analysis, patient, 1))
    edit = draft.edit(range(head, head + 1))
    return Rewrite(edit, analysis.predicate(clause), analysis.arguments(clause.slots), ending)


def _movable(tree: Tree, noun: int) -> range:
    span = tree.span(noun)
    require(len(span) <= LONGEST_NOUN_PHRASE and _QUANTIFIERS.isdisjoint(tree.words[span.start : span.stop]))
    require(all(tree[index].tag not in ("WDT", "WP", "WP$", ",", ":", "-LRB-", "-RRB-", "``", "''") for index in span))
    require(len(span) == 1 or all(tree[index].tag != "PRP" for index in span))
    return span


def _in_case(analysis: Analysis, span: range, case: int) -> str:
    tree = analysis.tree
    text, first = tree.text(span), tree[span[0]]
    if first.tag == "PRP" and tree.words[span[0]] in PRONOUN_FORMS:
        return PRONOUN_FORMS[tree.words[span[0]]][case]
    if not tree.opens_sentence(span[0]) or first.pos in ("PROPN", "X") or first.text[1:] != first.text[1:].lower():
        return text
    # "French" keeps its capital; so might any word that the tables lack.
    is_common = any(analysis.morphology.frequency(pos, first.lemma) for pos in ("NOUN", "ADJ", "VERB", "ADV"))
    require(is_common or first.pos in ("DET", "PRON"))
    return text[0].lower() + text[1:]


def _activate_verbs(analysis: Analysis, clause: Clause, doer: int, draft: Draft) -> tuple[str, ...]:
    tree, inflect = analysis.tree, analysis.morphology.inflect
    *kept, be = clause.auxiliaries
    finite = tree[clause.auxiliaries[0]]
    require(finite.tag in FINITE_TAGS or finite.tag == "MD")
    tense = present_tag(tree, doer) if finite.tag in ("VBZ", "VBP") else finite.tag
    tag = tree[be].tag if kept else tense
    chain = [tree[index].lemma for index in kept]
    draft.delete([be])
    if finite.lemma == "be" and kept:
        draft.replace(kept[0], form_of_be(tree, tense, doer))
        require(draft.text(kept[0]) != "am" or clause.negation is None)
    elif finite.lemma == "have":
        draft.replace(kept[0], inflect("have", tense))
    elif not kept and clause.negation is not None and tree[clause.negation].lemma == "not":
        draft.replace(be, inflect("do", tense))
        chain, tag = ["do"], "VB"
    draft.replace(clause.head, inflect(tree[clause.head].lemma, tag))
    if clause.negation is not None:
        chain.insert(1, tree[clause.negation].lemma)
    return (*chain, *filter(None, [VERB_ENDINGS.get(tag)]))
