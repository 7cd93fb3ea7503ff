"""Measure sentence alignment: alignment.py TRANSLATIONS, the folder with bible/ and verne_20000_leagues/."""

import sys
from itertools import combinations
from pathlib import Path

from paraphraser_gui.evaluation.alignment import Version, exact_matches, precision_and_recall, run_together
from paraphraser_gui.learning.alignment import align
from paraphraser_gui.locations import KB
from paraphraser_gui.text.files import read_lines, read_table

# The constants were set on verses before these.
UNSEEN_VERSES = slice(20_000, None)
DROPPED = 0.05


def bible(folder):
    verses = {name: list(read_lines(folder / f"{name}.txt.xz"))[UNSEEN_VERSES] for name in ("web", "bsb", "bbe")}
    for names in combinations(verses, 2):
        a, b = (run_together(verses[name], DROPPED, seed) for seed, name in enumerate(names))
        pairs = [pair[:2] for pair in align(a.text, b.text)]
        show(f"Bible, {' and '.join(map(str.upper, names))}", *precision_and_recall(pairs, a, b))


def verne(folder):
    a, b = ("\n".join(read_lines(path)) for path in sorted(folder.iterdir()))
    pairs = [pair[:2] for pair in align(a, b)]
    rows = read_table(KB / "en/judged/alignment.tsv", ("a start", "a end", "b start", "b end"))
    labelled = [tuple((int(row[f"{side} start"]), int(row[f"{side} end"])) for side in "ab") for _, row in rows]
    chapter = [pair for pair in pairs if labelled[0][0][0] <= pair[0][0] < labelled[-1][0][1]]
    versions = (Version("", dict(enumerate(spans))) for spans in zip(*labelled, strict=True))
    show("Verne, one chapter", *precision_and_recall(chapter, *versions))
    show("The same, if a pair must have just the labelled sentences", *exact_matches(chapter, labelled))


def show(name, precision, recall):
    print(f"| {name} | {precision:.3f} | {recall:.3f} |", flush=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("| Texts | Precision | Recall |\n|---|---|---|")
    bible(Path(sys.argv[1], "bible"))
    verne(Path(sys.argv[1], "verne_20000_leagues"))
