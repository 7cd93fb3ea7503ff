"""Analyses of a word or phrase that is looked up without a sentence."""

from collections.abc import Callable, Sequence

from paraphraser_gui.languages.english.morphology import Morphology
from paraphraser_gui.languages.english.tokens import describe
from paraphraser_gui.languages.english.words import CITED
from paraphraser_gui.text.analysis import Sentence, Token

_BASE_TAGS = {"VERB": "VB", "ADJ": "JJ", "NOUN": "NN", "ADV": "RB"}
# Words that make the parser read what follows as a predicate of that form.
_CARRIERS = {"VB": "They will ", "VBZ": "He ", "VBD": "They ", "VBP": "They ", "VBN": "They have ", "VBG": "They are "}
_FORMS_OF_BE = {"am": "VBP", "are": "VBP", "is": "VBZ", "was": "VBD", "were": "VBD"}

Analyser = Callable[[Sequence[str]], list[Sentence]]


def readings(fragment: str, morphology: Morphology, analyse: Analyser) -> list[Sentence]:
    words = fragment.split()
    if not words:
        return []
    tags = _tags(words[0], morphology)
    if len(words) == 1:
        return [_single_word(fragment, tag, morphology) for tag in tags]
    carriers = dict.fromkeys("They are " if tag.startswith("JJ") else _CARRIERS.get(tag, "") for tag in tags)
    carriers[""] = None
    parses = analyse([carrier + fragment for carrier in carriers])
    distinct: dict[tuple[tuple[str, str], ...], Sentence] = {}
    for sentence in map(_without, carriers, parses):
        distinct.setdefault(tuple((token.lemma, token.pos) for token in sentence.tokens), sentence)
    return list(distinct.values())


def _tags(word: str, morphology: Morphology) -> list[str]:
    """Likeliest first, with one tag for each lemma and part of speech."""
    word = morphology.normalise(word)
    if word in _FORMS_OF_BE:
        return [_FORMS_OF_BE[word]]
    found: dict[tuple[str, str], str] = {}
    for pos, tag in _BASE_TAGS.items():
        if morphology.is_a(pos, word):
            found[pos, word] = tag
        for lemma, inflected in morphology.analyses(word, pos) if pos != "ADV" else ():
            found.setdefault((pos, lemma), inflected)
    ranked = sorted(found, key=lambda reading: -morphology.frequency(*reading))
    return [found[reading] for reading in ranked] or ["JJ", "VB", "NN"]


def _single_word(fragment: str, tag: str, morphology: Morphology) -> Sentence:
    word = fragment.strip()
    start = fragment.index(word)
    lemma, pos = describe(word, tag, morphology)
    token = Token(start, start + len(word), word, lemma, pos, tag, 0, "ROOT", lemma, form=CITED)
    return Sentence(fragment, "en", (token,))


def _without(carrier: str, parse: Sentence) -> Sentence:
    skipped, shift = len(carrier.split()), len(carrier)
    tokens: list[Token] = []
    for index, token in enumerate(parse.tokens[skipped:]):
        head, relation = (token.head - skipped, token.relation) if token.head >= skipped else (index, "ROOT")
        opens = all(before.pos in ("AUX", "PART") for before in tokens)
        moved = token._replace(start=token.start - shift, end=token.end - shift, head=head, relation=relation)
        tokens.append(moved._replace(form=CITED if opens else ""))
    return Sentence(parse.text[shift:], "en", tuple(tokens))
