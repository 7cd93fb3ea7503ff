"""Person and number of a noun phrase, and the words that agree with it."""

from paraphraser_gui.languages.english.draft import Unsafe, require
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import PRONOUN_FORMS, REFLEXIVES, listed

_PLURAL_WORDS = listed("both few many people police several these those")
_ONE_EACH = listed("back head heart life mind name neck nose seat voice")  # "made up their minds"
_SINGULAR_WORDS = listed("another each either one this that")
# Their number is that of the noun after "of", or a matter of dialect.
_UNCERTAIN_WORDS = listed(
    "all any couple data half lot majority minority more most none number percent rest series some species staff "
    "variety what which who %"
)


def pronoun_for(tree: Tree, noun: int | None) -> str:
    """The subject pronoun that takes the same verb: "I", "you", "it" or "they"."""
    if noun is None:
        raise Unsafe
    token, word = tree[noun], tree.words[noun]
    conjunction = next((cc for index in tree.conjuncts(noun) for cc in tree.all(index, "cc")), None)
    if conjunction is not None:
        require(tree.words[conjunction] == "and")
        return "they"
    if token.tag == "PRP" and word in PRONOUN_FORMS:
        return {"I": "I", "you": "you", "we": "they", "they": "they"}.get(PRONOUN_FORMS[word][0], "it")
    require(word not in _UNCERTAIN_WORDS and token.tag != "NNPS")
    if token.tag == "NNS" or word in _PLURAL_WORDS:
        return "they"
    require(token.tag in ("NN", "NNP", "VBG") or word in _SINGULAR_WORDS)
    return "it"


def require_clear_antecedent(tree: Tree, noun: int | None, verb: int) -> None:
    """In "brothers from Balkh who…", the parser cannot be trusted to choose between nouns of different number."""
    if noun is None or tree[tree.first_conjunct(verb)].head != noun:
        return
    start = noun
    while start and tree[start - 1].pos not in ("VERB", "AUX"):
        start -= 1
    rivals = [index for index in range(start, tree.span(tree.first_conjunct(verb))[0]) if index != noun]
    nouns = [noun, *(i for i in rivals if tree[i].pos in ("NOUN", "PROPN") and tree[i].relation != "compound")]
    require(len({tree[index].tag.endswith("S") for index in nouns}) < 2)


def present_tag(tree: Tree, subject: int | None) -> str:
    return "VBZ" if pronoun_for(tree, subject) == "it" else "VBP"


def form_of_be(tree: Tree, tag: str, subject: int | None) -> str:
    if tag == "VBP":
        return "am" if subject is not None and tree.words[subject] == "i" else "are"
    if tag == "VBD":
        return "was" if pronoun_for(tree, subject) in ("I", "it") else "were"
    return {"VBZ": "is", "VBN": "been", "VBG": "being"}.get(tag, "be")


def bind_pronouns(site: Site, words: tuple[str, ...]) -> tuple[str, ...]:
    """With "one's" and "oneself" agreeing with the subject."""
    if site.is_cited or {"one's", "oneself"}.isdisjoint(words):
        return words
    require("passive" not in site.forms)
    _, _, possessive, reflexive = _subject_pronouns(site)
    bound = [{"one's": possessive, "oneself": reflexive}.get(word, word) for word in words]
    for place, word in enumerate(words[1:], 1):
        if bound[place - 1] in ("our", "their") and word in _ONE_EACH:
            bound[place] = site.analysis.morphology.inflect(word, "NNS")
    return tuple(bound)


def _subject_pronouns(site: Site) -> tuple[str, ...]:
    tree, subject = site.tree, site.clause.subject
    for index in site.covered:
        if (tree[index].tag == "PRP$" or tree.words[index] in REFLEXIVES) and tree.words[index] in PRONOUN_FORMS:
            return PRONOUN_FORMS[tree.words[index]]
    if subject is None:
        require(tree[site.clause.head].relation == "ROOT" and tree[site.clause.head].tag == "VB")
        return PRONOUN_FORMS["you"]
    require(tree.child(subject, "conj") is None)
    if tree.words[subject] in PRONOUN_FORMS:
        return PRONOUN_FORMS[tree.words[subject]]
    if pronoun_for(tree, subject) == "they":
        return PRONOUN_FORMS["they"]
    # A person's gender cannot be told, and a group is the only other likely owner.
    require(tree[subject].tag == "NN" and site.analysis.morphology.classes.get(tree[subject].lemma) == "@group")
    return PRONOUN_FORMS["it"]
