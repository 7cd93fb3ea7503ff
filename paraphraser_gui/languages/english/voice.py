"""Turn a passive with an agent into the active."""

from paraphraser_gui.languages.english.agreement import form_of_be, present_tag
from paraphraser_gui.languages.english.clauses import CORE_SLOTS, FINITE_TAGS, SUBJECTS, Clause
from paraphraser_gui.languages.english.draft import Draft, Unsafe, is_clitic, require
from paraphraser_gui.languages.english.morphology import VERB_ENDINGS
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import PRONOUN_FORMS, REFLEXIVES, TIME_NAMES, TIME_NOUNS, listed
from paraphraser_gui.text.analysis import Rewrite

LONGEST_NOUN_PHRASE = 10
# Their scope follows word order: "few books are read by everyone".
_QUANTIFIERS = listed(
    "all any anybody anyone anything each every everybody everyone everything few neither no nobody none nothing only"
)
# After "by" these say where, when or how.
_NOT_DOERS = listed(
    "beach bed coast door entrance gate lake pool river road roadside sea shore side stream wall window "
    "deadline end time amount category factor margin means method procedure technique"
)


def to_active(analysis: Analysis, clause: Clause) -> Rewrite:
    """Raises `Unsafe`."""
    tree, head, agent = analysis.tree, clause.head, clause.slot("subj")
    subject = max(tree.all(head, "nsubjpass"), default=None)
    if clause.copula is None or subject is None or agent is None or agent.head is None or agent.marker is None:
        raise Unsafe
    require(agent.marker == (clause.particle or head) + 1 and tree.all(agent.marker, "conj", "cc") == [])
    require([slot.name for slot in clause.slots if slot.name in CORE_SLOTS] == ["obj"])
    require(all(tree.child(later, "nsubj", "nsubjpass") is not None for later in tree.all(head, "conj")))
    patient, doer = movable(tree, tree.span(subject)), movable(tree, without_time(analysis, agent.head))
    require(patient.stop == clause.auxiliaries[0] and doer.start == agent.marker + 1)
    # After a verb or a noun, the subject may be the tail of a longer one: "whoever argues a lot is driven by…".
    require(tree[patient.start - 1].pos not in ("VERB", "NOUN", "PROPN", "ADJ", "DET"))
    require(_QUANTIFIERS.isdisjoint(tree.words[patient.stop : head]))
    require(not any(is_clitic(tree[index].text) for index in clause.auxiliaries))
    require(ends_noun_phrase(analysis, head, doer.stop) and not has_dangling_modifier(tree, head, patient.start))
    is_means = tree[agent.head].tag == "NN" and tree.child(agent.head, "det", "poss") is None  # "by hand"
    require(tree[agent.head].lemma not in _NOT_DOERS and tree.word(head - 1) != "well")
    require(not is_means and tree[agent.head].pos in ("NOUN", "PROPN", "PRON") and not analysis.is_time(agent.head))
    # "Ann was met by her son" would put the pronoun before its owner.
    is_thing = tree[subject].pos == "NOUN" and tree[subject].lemma not in analysis.morphology.classes
    others = ("my", "our", "your", *(("his", "her") if is_thing else ()))
    require(all(tree[index].tag != "PRP$" or tree.words[index] in others for index in doer))
    require(REFLEXIVES.isdisjoint(tree.words[doer.start : doer.stop]))
    require(all(argument.noun not in ("@time", "@number") for argument in analysis.arguments([agent])))

    draft = Draft(tree)
    ending = _activate_verbs(analysis, clause, agent.head, draft)
    draft.delete([*patient, agent.marker, *doer])
    draft.replace(patient[0], in_case(analysis, doer, 0))
    is_pronoun = len(patient) == 1 and tree[subject].tag == "PRP"
    draft.append(head if is_pronoun else clause.particle or head, in_case(analysis, patient, 1))
    edit = draft.edit(range(head, head + 1))
    return Rewrite(edit, analysis.predicate(clause), analysis.arguments(clause.slots), ending)


def _opens_time(analysis: Analysis, index: int) -> bool:
    """Whether "on Friday", "last week" or "after the storm" starts here."""
    tree = analysis.tree
    if tree.word(index) in ("in", "on", "at", "within", "for", "over"):
        return analysis.is_time(tree.child(index, "pobj"))
    if tree.word(index) in ("after", "before", "during", "since", "until"):
        return tree.child(index, "pobj") is not None
    noun = index + (tree.word(index) in ("each", "every", "last", "next", "this"))
    return analysis.is_time(noun) and tree[noun].relation == "npadvmod"


def without_time(analysis: Analysis, noun: int) -> range:
    """The parser often hangs the clause's time on its last noun."""
    span = analysis.tree.span(noun)
    return range(span.start, next((i for i in span if i > noun and _opens_time(analysis, i)), span.stop))


def ends_noun_phrase(analysis: Analysis, verb: int, index: int) -> bool:
    """Most words that follow may belong to the noun, whatever the parse says."""
    tree = analysis.tree
    if tree.word(index) in ("", ".", ";", "!") or _opens_time(analysis, index):
        return True
    if tree.word(index) == "," and verb < tree[verb].head:
        return True
    joint = index + (tree.word(index) == ",")
    if tree.word(joint) in ("and", "but"):
        return joint > index and tree[joint].head == verb and tree.child(verb, "conj") is not None
    is_dated = tree[index].head == verb and tree[index].pos == "ADP" and tree[index + 1].pos == "NUM"
    return is_dated or tree.word(joint) in ("although", "because", "unless", "whereas")


def has_dangling_modifier(tree: Tree, verb: int, subject: int) -> bool:
    """One that describes the subject, and would pass to the new one: "Painted in 1890, it was bought by…"."""
    for index, token in enumerate(tree.tokens):
        is_fronted = index < subject <= token.head
        if (token.head != verb and not is_fronted) or token.relation in ("ROOT", "aux", "auxpass", "nsubjpass"):
            continue
        inner = tree.child(index, "pcomp", "amod") if token.pos == "ADP" else index
        if inner is not None and tree[inner].pos in ("VERB", "ADJ") and tree.child(inner, *SUBJECTS) is None:
            return True
        is_likened = tree.words[index] in ("as", "like", "unlike") and token.relation != "mark"
        is_apposed = token.pos in ("NOUN", "PROPN") and token.lemma not in TIME_NOUNS | TIME_NAMES
        if is_fronted and (is_likened or is_apposed):
            return True
    return tree[0].tag in ("VBN", "VBG") and subject > 0


def movable(tree: Tree, span: range) -> range:
    require(len(span) <= LONGEST_NOUN_PHRASE and _QUANTIFIERS.isdisjoint(tree.words[span.start : span.stop]))
    require(all(tree[index].tag not in ("WDT", "WP", "WP$", ",", ":", "-LRB-", "-RRB-", "``", "''") for index in span))
    require(not tree[span[-1]].text.endswith("."))  # the stop may end the sentence too
    require(len(span) == 1 or all(tree[index].tag != "PRP" for index in span))
    return span


def in_case(analysis: Analysis, span: range, case: int) -> str:
    tree = analysis.tree
    text, first = tree.text(span), tree[span[0]]
    if first.tag == "PRP" and tree.words[span[0]] in PRONOUN_FORMS:
        return PRONOUN_FORMS[tree.words[span[0]]][case]
    if len(span) == 1 and first.pos == "PROPN" and tree.opens_sentence(span[0]):
        require(not analysis.morphology.analyses(first.text, "NOUN"))  # a plural is hardly a name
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
