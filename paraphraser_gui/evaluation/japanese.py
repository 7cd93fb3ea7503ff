"""Japanese analysis against a treebank, and the conjugator against UniMorph."""

import lzma
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

from paraphraser_gui.evaluation.japanese_treebank import GoldSentence, read_treebank
from paraphraser_gui.languages.japanese.parser import INNER, bunsetsu_of
from paraphraser_gui.languages.protocol import Language


def measure(language: Language, data: Path) -> list[tuple[str, str]]:
    return measure_parser(language, read_treebank(data / "gold" / "gsd_test.cabocha.xz"))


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


def _share(right: int, total: int) -> str:
    return f"{right / total:.1%} of {total:,}"
