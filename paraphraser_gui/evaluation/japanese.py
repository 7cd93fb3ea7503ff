"""Japanese analysis against a treebank, and the conjugator against UniMorph."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from paraphraser_gui.evaluation.japanese_treebank import GoldSentence
from paraphraser_gui.languages.japanese.chain import CAUSATIVE, NEGATIVE, PASSIVE, POLITE, POTENTIAL, Chain, inflect
from paraphraser_gui.languages.japanese.parser import INNER, bunsetsu_of
from paraphraser_gui.languages.japanese.wordings import wording
from paraphraser_gui.languages.protocol import Language
from paraphraser_gui.text.files import read_lines

_STEPS = {"CAUS": CAUSATIVE, "PASS": PASSIVE, "ELEV": PASSIVE, "POT": POTENTIAL, "1": "たい", "3": "たがる"}
_IMPERATIVES: dict[str, tuple[tuple[str, ...], str, str]] = {
    "OBLIG": ((), "imperative", ""),
    "COL OBLIG": ((), "continuative", "な"),
    "NEG OBLIG": ((), "plain", "な"),
    "OBLIG POL": (("なさる",), "imperative", ""),
    "COL": ((), "て", ""),
    "COL NEG": ((), "ないで", ""),
    "POL": (("てくださる",), "imperative", ""),
    "NEG POL": ((), "ないで", "ください"),
}


def measure_parser(language: Language, treebank: Iterable[GoldSentence]) -> list[tuple[str, str]]:
    """From raw text. The start of a sentence does not count as a boundary."""
    tally: Counter[str] = Counter()
    for gold in treebank:
        tokens = language.analyse([gold.text])[0].tokens
        spans = {head: bunsetsu_of(tokens, head) for head, token in enumerate(tokens) if token.relation not in INNER}
        found = {tokens[span.start].start for span in spans.values() if span.start}
        wanted = {bunsetsu.start for bunsetsu in gold.bunsetsu[1:]}
        tally.update(found=len(found), wanted=len(wanted), both=len(found & wanted))
        targets = {tokens[span.stop - 1].end: tokens[tokens[head].head].start for head, span in spans.items()}
        for bunsetsu in gold.bunsetsu:
            if bunsetsu.head >= 0:
                head = gold.bunsetsu[bunsetsu.head]
                is_right = head.start <= targets.get(bunsetsu.end, -1) < head.end
                tally.update(links=1, right_links=is_right)
                if bunsetsu.particle in ("が", "を", "に", "で"):
                    tally.update(arguments=1, right_arguments=is_right)
    return [
        ("Bunsetsu boundaries, F1", f"{2 * tally['both'] / (tally['found'] + tally['wanted']):.1%}"),
        ("が/を/に/で arguments that find their predicate", _share(tally["right_arguments"], tally["arguments"])),
        ("Bunsetsu that find their head", _share(tally["right_links"], tally["links"])),
    ]


def measure_conjugator(unimorph: Path) -> list[tuple[str, str]]:
    tally: Counter[str] = Counter()
    for lemma, form, features in map(str.split, filter(None, read_lines(unimorph))):
        marks = set(features.split(";"))
        if "FORM" in marks:
            tally["honorific"] += 1
        elif "CAUS" in marks and form.count("せ") == lemma.count("せ") + form.count("ません"):
            tally["short"] += 1
        else:
            tally.update(meant=1, right=conjugate(lemma, marks) == form)
    return [
        ("UniMorph forms that the conjugator matches", _share(tally["right"], tally["meant"])),
        (
            "Not meant: 尊敬語 and 謙譲語 made from a plain verb (the lexicon lists them)",
            f"{tally['honorific']:,} forms",
        ),
        ("Not meant: short causatives such as 書かす and 書かされる", f"{tally['short']:,} forms"),
    ]


def conjugate(lemma: str, marks: set[str]) -> str | None:
    chain, suffix = _chain(marks)
    entry = wording(lemma)
    text = inflect(entry.word, Chain((*entry.steps, *chain.steps), chain.closing)) if entry else None
    return text and text + suffix


def _chain(marks: set[str]) -> tuple[Chain, str]:
    """The chain that the features name, and the particle or copula that follows it."""
    if "IMP" in marks:
        steps, closing, suffix = _IMPERATIVES[" ".join(sorted(marks - {"V", "IMP"}))]
        return Chain(steps, closing), suffix
    voice = [step for mark, step in _STEPS.items() if mark in marks]
    polite, negative = [POLITE] * ("POL" in marks and "PROSP" not in marks), [NEGATIVE] * ("NEG" in marks)
    ending = polite + negative if "FOREG" in marks else negative + polite
    closing = "う" if "INTEN" in marks else "た" if "PST" in marks else "plain"
    suffix = ("でしょう" if "POL" in marks else "だろう") if "PROSP" in marks else ""
    return Chain((*voice, *ending), closing), suffix


def _share(right: int, total: int) -> str:
    return f"{right / total:.1%} of {total:,}"
