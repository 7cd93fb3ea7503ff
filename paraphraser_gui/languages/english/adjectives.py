"""Replace an adjective, in its degree."""

from paraphraser_gui.knowledge.senses import Alternative, Sense
from paraphraser_gui.languages.english.counting import participle_lemma
from paraphraser_gui.languages.english.draft import Draft, require
from paraphraser_gui.languages.english.expressions import Expression
from paraphraser_gui.languages.english.frames import Frames
from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.moves import make_moves
from paraphraser_gui.languages.english.sites import Site
from paraphraser_gui.languages.english.valency import Valency
from paraphraser_gui.languages.english.words import ARTICLES, DEGREE_ADVERBS, PREPOSITIONS, PURE_PARTICLES, listed
from paraphraser_gui.text.analysis import Rewrite

LEAST_FOR_MORE = 2  # a rarer adjective, with "more", is too heavy a stand-in for one short word
RARE_CLASS = 5  # a word this many times commoner in another class is not read as an adjective
_ONLY_PREDICATIVE = listed(
    "ablaze afloat afraid akin alike alive alone amiss ashamed asleep awake aware awry content glad gone loath unable "
    "unaware underway unwell well worth"
)
_ONLY_ATTRIBUTIVE = listed("chief elder entire erstwhile former latter lone main mere principal sheer sole utter very")
# Already at the end of their scale, so that "very" and "more" jar.
_EXTREME = listed(
    "absolute chief colossal complete countless enormous entire essential excellent fantastic freezing gigantic "
    "huge ideal identical immense impossible infinite main mammoth marvelous massive outstanding paramount perfect "
    "primary prime principal sole splendid superb superior inferior supreme terrific total tremendous ultimate "
    "utter vast wonderful major minor additional countrywide everyday extra favorite final foremost former "
    "giant given head inner key leading lifelong little-known lone miniature nationwide ongoing optimal optimum outer "
    "overall overseas previous prior shut top topmost unlimited utmost worldwide"
)
# These may follow "very" or "quite", but their comparatives are odd or belong to another sense.
_UNCOMPARED = listed(
    "actual alive annual apt basic bygone choice core correct cross current daily dead dire due equal false first "
    "game ill initial just last latest little live male female mere minimal more next opening opposite original "
    "past present prompt prone real right same separate sheer single spare square still subsequent unique void whole "
    "wrong"
)
_NEVER_INDEFINITE = listed("best following latest more most newest only other same")
_FUNCTION_WORDS = ARTICLES | PREPOSITIONS | PURE_PARTICLES | {"no", "not"}
_MODIFIERS = _FUNCTION_WORDS | DEGREE_ADVERBS | {"well"}


def replace_adjective(site: Site, alternative: Alternative, frames: Frames, sense: Sense) -> Rewrite:
    """Raises `Unsafe`."""
    tree, head, morphology = site.tree, site.clause.head, site.analysis.morphology
    words = alternative.lemma.removeprefix("be ").split()
    require(words)
    degree = site.analysis.degree(head)
    if _may_follow_quantifier(site):
        degree = tree[head].tag
    first = site.covered[0] - (degree != tree[head].tag)
    if not site.is_cited:
        _require_suitable_place(site, words, first)
    draft = Draft(tree)
    slots = make_moves(site, alternative.moves, draft)
    if not site.is_cited:
        require(sense.frames or _is_adjective(words[-1], morphology) or words[0] in PREPOSITIONS)
        Valency(site, sense, alternative, frames).require_of_adjective(Expression(words[0], tuple(words[1:])), slots)
    text = " ".join(words)
    if degree in ("JJR", "JJS"):
        require(len(words) == 1 and text not in _EXTREME | _UNCOMPARED and text.isalpha())
        require(tree.word(first - 1) not in ("more", "most", "less") and not morphology.analyses(text, "ADJ"))
        text = morphology.inflect(morphology.normalise(text), degree)
        require(" " not in text or first < head or _compares_readily(words[0], morphology))
        # An amount is "greater than 70", never "more considerable".
        require(" " not in text or first < head or not _compares_with_number(site))
        # "More useful and flexible" has one "more" for both.
        require(" " in text or first == head or tree.child(head, "conj") is None)
    elif len(words) > 1 and words[-1] == draft.text(head + 1).lower():
        text = " ".join(words[:-1])
    else:
        require(site.is_cited or "attr" in site.forms or len(words) == 1 or words[-1] not in ("of", "to", "with"))
    draft.delete(range(first, head))
    draft.replace(head, text)
    edit = draft.edit(range(site.covered[0], head + 1))
    lemma = morphology.normalise(next((w for w in words if w not in _MODIFIERS and w[-2:] != "ly"), words[-1]))
    is_predicative = site.clause.copula is not None
    if words[0] in PREPOSITIONS and len(words) > 1:
        return Rewrite(edit, ("be", *words[:2]), site.analysis.arguments(slots), ())
    if verb := participle_lemma(lemma, morphology):
        passive = [slot._replace(name="obj") if slot.name == "subj" else slot for slot in slots]
        return Rewrite(edit, (verb,), site.analysis.arguments(passive), ("be",) * is_predicative + ("-en",))
    if "attr" in site.forms and (verb := participle_lemma(lemma, morphology, "VBG")):
        return Rewrite(edit, (verb,), site.analysis.arguments(slots), ("-ing",))
    ending = site.analysis.ending(site.clause) if site.clause.is_adjective else ("be",) * is_predicative
    return Rewrite(edit, (lemma,), site.analysis.arguments(slots), ending)


def _is_adjective(word: str, morphology: Morphology) -> bool:
    """Raters also propose nouns and verbs, and WordNet lists "head" and "lead" as adjectives."""
    word = morphology.normalise(word)
    if "-" in word or any(tag in ("VBN", "VBG") for _, tag in morphology.analyses(word, "VERB")):
        return True
    as_adjective = morphology.frequencies["ADJ"].get(word, 0)
    return all(morphology.frequency(pos, word) < RARE_CLASS * as_adjective for pos in ("NOUN", "VERB"))


def _may_follow_quantifier(site: Site) -> bool:
    """Without "the", the "most" of "most large firms" counts the firms."""
    tree, head, noun = site.tree, site.clause.head, site.clause.subject
    if tree.word(head - 1) != "most" or "attr" not in site.forms or noun is None:
        return False
    return tree.child(noun, "det", "poss") is None and tree[head - 2].tag not in ("DT", "PRP$", "POS")


def _compares_readily(word: str, morphology: Morphology) -> bool:
    """For "lower", "more modest" will do, but not "more reduced"."""
    word = morphology.normalise(word)
    is_participle = any(tag == "VBN" for _, tag in morphology.analyses(word, "VERB"))
    return not is_participle and morphology.frequency("ADJ", word) >= LEAST_FOR_MORE


def _compares_with_number(site: Site) -> bool:
    tree, head = site.tree, site.clause.head
    return tree.word(head + 1) == "than" and any(tree[head + step].pos in ("NUM", "SYM") for step in (2, 3))


def _require_suitable_place(site: Site, words: list[str], first: int) -> None:
    tree, head, noun = site.tree, site.clause.head, site.clause.subject
    is_phrase = len(words) > 1 and not _FUNCTION_WORDS.isdisjoint(words)
    before = tree[first - 1]
    if (before.lemma in DEGREE_ADVERBS and before.pos == "ADV") or tree.word(head + 1) == "enough":
        require(len(words) == 1 and (words[0] not in _EXTREME or before.lemma in ("so", "as", "quite", "how")))
    if first == head and tree[head].tag == "JJ":
        # Few adjectives but "different" can follow "much", which is also a lemma of "most".
        require(before.lemma != "much" or _may_follow_quantifier(site))
        # The "more" of "more recent work" may be a degree, whatever the parse says.
        old, new = (site.analysis.morphology.inflect(word, "JJR") for word in (tree[head].lemma, words[0]))
        is_quantified = _may_follow_quantifier(site) and (" " not in old or tree[head].lemma in _UNCOMPARED)
        require(tree.word(head - 1) not in ("more", "most") or " " in new or is_quantified)
        require(tree.word(head - 1) != "most" or words[0] != "following")
    require(tree.word(head) != "only" or before.tag in ("DT", "PRP$", "POS"))  # otherwise an adverb
    determiners = [first - 1, *(tree.all(noun, "det") if "attr" in site.forms and noun is not None else ())]
    require(words[0] not in _NEVER_INDEFINITE or all(tree.word(index) not in ("a", "an") for index in determiners))
    if tree[head].tag == "VBN" and tree[head].relation == "acl":  # "a language spoken here" is not "oral here"
        require(is_phrase or participle_lemma(words[-1], site.analysis.morphology))
    if before.pos == "ADV" and before.head == head:
        require(len(words) == 1 or (is_phrase and "attr" not in site.forms))
    others = [*tree.conjuncts(tree.first_conjunct(head)), first - 1, head + 1, head + 2]
    require(all(tree[index].lemma != words[0] for index in others if index != head))
    if "attr" not in site.forms or noun is None:
        require(words[0] not in _ONLY_ATTRIBUTIVE)
    elif is_phrase:
        # Only a quantifier can open a noun phrase: "a number of", "plenty of".
        is_quantifier = words[-1] in ("of", "few") and words[0] not in PREPOSITIONS
        require(is_quantifier and tree.span(noun)[0] == first and tree.child(head, "conj") is None)
    else:
        require(words[0] not in _ONLY_PREDICATIVE)
        if words[0] in ("many", "several", "various", "enough", "much", "few", "some", "numerous"):
            require(tree[first - 1].lemma not in ("a", "an") and tree[first - 1].pos not in ("ADJ", "NUM"))
