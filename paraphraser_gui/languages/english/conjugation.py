"""Put a new verb in a predicate's place, with the auxiliaries that it needs."""

from paraphraser_gui.languages.english.agreement import form_of_be, require_clear_antecedent
from paraphraser_gui.languages.english.clauses import BARE_INFINITIVE_VERBS, FINITE_TAGS, SUBJECTS
from paraphraser_gui.languages.english.draft import Draft, Unsafe, is_clitic, require
from paraphraser_gui.languages.english.morphology import VERB_ENDINGS
from paraphraser_gui.languages.english.pasts import inflect_in_sense, is_doubtful_past
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.words import CLAUSE_ADVERBS, NEGATIONS, listed

MODALS = listed("can cannot could may might must ought shall should will would")
_DO = {"VBZ": "does", "VBP": "do", "VBD": "did"}
_TAG_AFTER = {"be": "VBN", "have": "VBN", "do": "VB", "to": "VB", **dict.fromkeys(MODALS, "VB")}

Ending = tuple[str, ...]


def conjugate(site: Site, verb: str, draft: Draft) -> Ending:
    """Leaves the head's token holding the new verb, or nothing if that is a "be" further left."""
    if verb in MODALS:
        return _to_modal(site, verb, draft)
    if site.is_copular or site.tree[site.clause.head].lemma == "be":
        return _keep_be(site, draft) if verb == "be" else _from_be(site, verb, draft)
    if verb == "be":
        return _to_be(site, draft)
    tag = verb_tag(site)
    if tag in ("VBD", "VBN") and is_doubtful_past(site):
        require(inflect_in_sense(site, verb, "VBD") == inflect_in_sense(site, verb, "VBN"))
    draft.replace(site.clause.head, inflect_in_sense(site, verb, tag))
    return site.analysis.ending(site.clause)


def negate(site: Site, verb: str, draft: Draft) -> Ending:
    """After `conjugate`: "made no mention" becomes "did not mention"."""
    tree, clause, head = site.tree, site.clause, site.clause.head
    tag = verb_tag(site)
    require(clause.negation is None and len(tree.conjuncts(tree.first_conjunct(head))) == 1)
    if clause.auxiliaries:
        first = clause.auxiliaries[0]
        require(first + len(clause.auxiliaries) == head and tree[first].tag != "TO")
        draft.append(first, "not")
        if tree.words[first] == "can":
            draft.replace(first, "cannot")
        lemma, *rest = site.analysis.ending(clause)
        return (lemma, "not", *rest)
    require(tag in _DO and clause.subject is not None)
    inflected = inflect_in_sense(site, verb, tag)
    draft.replace(head, _DO[tag], "not", *(verb if word == inflected else word for word in draft.text(head).split()))
    return ("do", "not")


def verb_tag(site: Site) -> str:
    """The head's tag, corrected by its auxiliaries and spelling: "has made" is not a past tense."""
    tree, clause, morphology = site.tree, site.clause, site.analysis.morphology
    token = tree[clause.head]
    tag = token.tag
    if "passive" in clause.forms:
        tag = "VBN"
    elif clause.auxiliaries:
        tag = _TAG_AFTER.get(tree[clause.auxiliaries[-1]].lemma, tag) if tag != "VBG" else tag
    elif shared := _tag_of_first_conjunct(site):
        tag = shared
    elif tag == "VBN" and not site.is_cited:
        # With a subject and no auxiliary, either a past tense or a conjunct whose "have" the parse has lost.
        require(token.relation != "conj" or tree[token.head].tag == "VBD" or tree.child(clause.head, "nsubj"))
        tag = "VBD"
    elif tag == "VB" and token.relation == "conj" and tree[token.head].tag == "VBP":
        tag = "VBP"
    elif tag == "VBP" and morphology.inflect(token.lemma, "VBD") == token.lemma:
        # "Let" and "put" are spelled alike in both tenses, but the present would be "she lets".
        tag = (
            "VBD" if any(tree.words[index] in ("he", "she", "it") for index in tree.all(clause.head, "nsubj")) else tag
        )
    word = morphology.normalise(token.text)
    require((word == token.lemma) == (morphology.inflect(token.lemma, tag) == token.lemma) or word.endswith("ed"))
    require(word.endswith("s") or tag != "VBZ")
    return tag


def _tag_of_first_conjunct(site: Site) -> str:
    """For a verb whose spelling shows no tense: "fell and hit his head", "could write and set a date"."""
    tree, head = site.tree, site.clause.head
    first, lemma = tree.first_conjunct(head), tree[head].lemma
    is_tenseless = tree.words[head] == lemma == site.analysis.morphology.inflect(lemma, "VBD")
    if first == head or not is_tenseless or tree.child(head, *SUBJECTS) is not None:
        return ""
    # In "wanted to stay and put", it may belong to either verb.
    has_rival = any(tree[index].pos == "VERB" and index not in tree.conjuncts(first) for index in range(first, head))
    is_modal = any(tree[index].tag == "MD" for index in tree.all(first, "aux"))
    is_clear = tree[first].tag == "VBD" or (tree[first].tag == "VB" and is_modal)
    return tree[first].tag if is_clear and not has_rival else ""


def _ending(site: Site, auxiliaries: list[int], *last: str) -> Ending:
    negation = [] if site.clause.negation is None else [site.clause.negation]
    return (*(site.tree[index].lemma for index in sorted(auxiliaries + negation)), *filter(None, last))


def _copula(site: Site) -> int | None:
    return site.clause.head if site.tree[site.clause.head].lemma == "be" else site.clause.copula


def _keep_be(site: Site, draft: Draft) -> Ending:
    if _copula(site) != site.clause.head:
        draft.delete([site.clause.head])
    return site.analysis.ending(site.clause)


def _owner(site: Site, verb: int) -> int:
    """The verb on which the clause hangs: itself, unless it is an auxiliary."""
    return site.tree[verb].head if site.tree[verb].relation in ("aux", "auxpass") else verb


def _is_inverted(site: Site, finite: int) -> bool:
    return any(subject > finite for subject in site.tree.all(_owner(site, finite), *SUBJECTS))


def _require_own_copula(site: Site, copula: int) -> None:
    """That nothing else needs this "be", and that the words after it suit a verb."""
    tree, head = site.tree, site.clause.head
    require(copula <= head and "prog" not in site.forms)
    require(tree[head].relation != "conj" or head in (copula, tree[copula].head))
    for later in tree.all(head, "conj"):
        require(tree[later].tag in FINITE_TAGS or tree.child(later, "aux", "auxpass") is not None)
    subject = [index for each in tree.all(_owner(site, copula), *SUBJECTS) for index in tree.span(each)]
    between = [index for index in range(copula + 1, site.covered[0]) if index not in subject]
    require(all(tree[index].lemma in CLAUSE_ADVERBS | NEGATIONS for index in between))
    require(tree[head].tag not in ("JJR", "JJS") and tree.word(head + 1) != "enough")


def _from_be(site: Site, verb: str, draft: Draft) -> Ending:
    tree, clause, copula = site.tree, site.clause, _copula(site)
    if copula is None:  # "a film based on a book"
        require(tree[clause.head].relation == "acl" and not tree.all(clause.head, "advmod", "conj", "neg", "aux"))
        draft.replace(clause.head, inflect_in_sense(site, verb, "VBG"))
        return ("-ing",)
    _require_own_copula(site, copula)
    tag = tree[copula].tag
    auxiliaries = [index for index in tree.all(_owner(site, copula), "aux", "auxpass") if index < copula]
    is_negated = clause.negation is not None and tree[clause.negation].lemma == "not"
    if tag in FINITE_TAGS and (is_negated or _is_inverted(site, copula)):
        require(copula != clause.head)
        draft.replace(copula, _DO[tag])
        draft.replace(clause.head, verb)
        return ("do", *_ending(site, []))
    draft.delete([copula])
    draft.replace(clause.head, inflect_in_sense(site, verb, tag))
    return _ending(site, auxiliaries, VERB_ENDINGS.get(tag, ""))


def _to_be(site: Site, draft: Draft) -> Ending:
    tree, clause, head = site.tree, site.clause, site.clause.head
    require(site.forms.isdisjoint(("passive", "prog", "attr")))
    tag, auxiliaries = verb_tag(site), clause.auxiliaries
    require(tag != "VBG" or site.is_cited or tree[head].relation == "pcomp")
    support = next((index for index in auxiliaries if tree[index].lemma == "do"), None)
    if support is not None and clause.subject is not None:
        require(tree[support].head == head and tree.child(head, "conj") is None)
        require(clause.negation is not None or _is_inverted(site, support))  # not the emphatic "does"
        require(tree[support - 1].pos != "PUNCT" or _is_inverted(site, support))  # "Ann, don't go"
        be = form_of_be(tree, tree[support].tag, clause.subject)
        require(be != "be")
        draft.replace(support, be)
        if be == "am" and is_clitic(tree[support + 1].text):
            require(not _is_inverted(site, support))
            draft.replace(support + 1, "not")
        draft.delete([head])
        return ("be", *_ending(site, []))
    first = tree.first_conjunct(head)
    if tag == "VB" and not auxiliaries and clause.subject is not None:
        # Anywhere else it may be a present tense that the tagger took for an infinitive.
        is_governed = tree[first].relation != "ROOT" and tree[tree[first].head].lemma in BARE_INFINITIVE_VERBS
        has_marker = tree.child(first, "aux") is not None and (first == head or tree.child(head, *SUBJECTS) is None)
        require(is_governed or has_marker)
    require(tag != "VBD" or not is_doubtful_past(site))
    require(auxiliaries or not _is_inverted(site, head))
    if tag == "VBD" and tree[first].relation == "relcl":
        require_clear_antecedent(tree, clause.subject, head)
    be = "was" if tag == "VBD" and site.is_cited else form_of_be(tree, tag, clause.subject)
    start = head
    while tag in FINITE_TAGS and tree[start - 1].pos == "ADV" and start <= tree[start - 1].head <= head:
        start -= 1
    draft.delete([head])
    draft.prepend(start, be)  # "often depends" becomes "is often dependent"
    return (*_ending(site, auxiliaries), "be")


def _to_modal(site: Site, modal: str, draft: Draft) -> Ending:
    """A modal has only finite forms, and only "can" keeps its meaning in the past and the negative."""
    tree, clause = site.tree, site.clause
    finite = _copula(site) if site.is_copular else clause.head
    if finite is None:
        raise Unsafe
    if site.is_copular:
        _require_own_copula(site, finite)
    tag = tree[finite].tag
    require(tag in FINITE_TAGS or site.is_cited)
    require(not _is_inverted(site, finite) and tree.child(clause.head, "conj") is None)
    negation = clause.negation if clause.negation is not None and tree[clause.negation].lemma == "not" else None
    is_negative = negation is not None or modal == "cannot"
    require(modal != "cannot" or (clause.negation is None and finite + 1 >= clause.head))
    if is_negative or tag == "VBD":
        require(modal in ("can", "cannot") and negation in (None, finite + 1))
        modal = "could" if tag == "VBD" else "can"
    draft.delete([clause.head, *([] if negation is None else [negation])])
    draft.replace(finite, {"can": "cannot", "could": "could not"}[modal] if is_negative else modal)
    return (modal, "not") if is_negative else (modal,)
