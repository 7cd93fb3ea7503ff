"""Replace a single word that is no predicate."""

from paraphraser_gui.languages.english.draft import Draft, require
from paraphraser_gui.languages.english.phrases import Analysis
from paraphraser_gui.languages.english.words import PREPOSITIONS
from paraphraser_gui.text.analysis import Edit


def replace_word(analysis: Analysis, index: int, lemma: str) -> Edit:
    """Raises `Unsafe`."""
    tree, morphology = analysis.tree, analysis.morphology
    token, words = tree[index], lemma.replace("_", " ").split()
    require(words and token.pos not in ("X", "PUNCT") and morphology.normalise(lemma) != token.lemma)
    # "Points of view" inflects before its preposition.
    head = next((place - 1 for place, word in enumerate(words) if place and word in PREPOSITIONS), len(words) - 1)
    if token.pos == "NOUN":
        is_plural = morphology.lemma(words[head], "NNS") != morphology.normalise(words[head])
        is_counted = token.tag == "NNS" or any(tree.words[child] in ("a", "an") for child in tree.all(index, "det"))
        require(not is_plural or token.tag == "NNS")
        require(is_plural or not is_counted or morphology.is_countable(words[head]))
        if token.tag == "NNS" and not is_plural:
            words[head] = morphology.inflect(words[head], "NNS")
            if tree[index + 1].tag == "POS":
                require(words[-1].endswith("s") == token.text.endswith("s"))
    elif token.tag in ("RBR", "RBS"):
        require(len(words) == 1 and lemma.endswith("ly"))
        words.insert(0, "more" if token.tag == "RBR" else "most")
    else:
        require(words[0] != "be")
        words[0] = morphology.inflect(words[0], token.tag)
    draft = Draft(tree)
    draft.replace(index, *words)
    return draft.edit(range(index, index + 1))
