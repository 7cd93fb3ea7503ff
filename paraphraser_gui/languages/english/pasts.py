"""Past forms that the spelling of the original does not settle."""

from paraphraser_gui.knowledge.senses import Sense
from paraphraser_gui.languages.english.clauses import FINITE_TAGS, SUBJECTS
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.words import listed

# The past tense and participle that a verb has when it stands for one of these.
_BY_SENSE = {
    "bear": ("bore", "born", listed("birth deliver")),
    "hang": ("hanged", "hanged", listed("execute kill lynch")),
    "lie": ("lied", "lied", listed("bluff deceive fib mislead perjure prevaricate tell")),
    "ring": ("ringed", "ringed", listed("border circle edge encircle enclose encompass fringe gird rim surround")),
}
# A form that belongs to one sense, with the slot by which that sense's frames are known.
_OF_ONE_SENSE = {"bear": ("born", "passive"), "lie": ("lied", "about")}


def inflect_in_sense(site: Site, verb: str, tag: str) -> str:
    if verb in _BY_SENSE and tag in ("VBD", "VBN"):
        past, participle, originals = _BY_SENSE[verb]
        if site.tree[site.clause.head].lemma in originals:
            return past if tag == "VBD" else participle
    return "lain" if (verb, tag) == ("lie", "VBN") else site.analysis.morphology.inflect(verb, tag)


def suits_spelling(site: Site, sense: Sense) -> bool:
    """Who "lied" did not rest, and what is "borne" is not born."""
    head = site.tree[site.clause.head]
    if sense.predicate not in _OF_ONE_SENSE or head.tag not in ("VBD", "VBN") or not sense.frames:
        return True
    form, slot = _OF_ONE_SENSE[sense.predicate]
    return (head.text.lower() == form) == any(slot in frame for frame in sense.frames)


def is_doubtful_past(site: Site) -> bool:
    """Whether a word such as "dropped" could be a past tense or a participle, whatever the tagger says."""
    tree, clause, inflect = site.tree, site.clause, site.analysis.morphology.inflect
    head, token = clause.head, tree[clause.head]
    if clause.auxiliaries or site.is_cited or inflect(token.lemma, "VBD") != inflect(token.lemma, "VBN"):
        return False
    if token.relation == "ROOT" and clause.subject is None:
        return True  # "Led a team", "Led by a team"
    finite = [index for index, each in enumerate(tree.tokens) if each.tag in (*FINITE_TAGS, "MD") and index != head]
    if "passive" in site.forms:
        return not finite and "attr" not in site.forms and clause.slot("subj") is None
    subject = tree.child(head, *SUBJECTS)
    before = (head if subject is None else tree.span(subject)[0]) - 1
    while tree[before].pos == "ADV" or tree[before].lemma == "not":
        before -= 1
    if tree[before].lemma == "have" or tree.word(before) in ("'s", "'d"):
        return True  # "Have they dropped out?"
    if tree.child(head, "dobj", "ccomp", "xcomp", "acomp") is not None:
        return False
    # "Tests started in May showed…" has two verbs and no conjunction.
    is_unjoined = tree.child(head, "cc") is None and any(
        later in finite and tree.child(later, *SUBJECTS) is None for later in tree.all(head, "conj")
    )
    follows_be = token.relation == "conj" and subject is None and tree[token.head].tag in ("VBZ", "VBP")
    return token.tag == "VBN" or is_unjoined or follows_be
