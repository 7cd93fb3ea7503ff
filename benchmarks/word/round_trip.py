"""LibreOffice writes Word files, they are edited at random and saved, and LibreOffice reads them again.

python benchmarks/word/round_trip.py FOLDER [--seeds N] [--python PYTHON_WITH_UNO]
"""

import argparse
import json
import random
import subprocess
from collections import Counter
from dataclasses import replace
from pathlib import Path

from sample import TEXTS, flat_document

from paraphraser_gui.documents.word.document import WordDocument
from paraphraser_gui.documents.word.markup import ANCHOR, OBJECT

TYPED = ("", "", " decided ", "x", "確かめた", "\n", "\nA new line.", "新しい段落。\n", "\t", "<&>", "😀", "\u2028")
EDITS = 8


def office(python: str, jobs: list[tuple[str, Path, object]]) -> list:
    script = Path(__file__).with_name("office.py")
    done = subprocess.run([python, script], input=json.dumps(jobs, default=str), stdout=subprocess.PIPE, text=True)
    done.check_returncode()
    return json.loads(done.stdout)


def edited_at_random(document: WordDocument, seed: int) -> WordDocument:
    chance, text, guard, made = random.Random(1000 + seed), document.content.text, document.guard(), 0
    while made < EDITS:
        start = chance.randrange(len(text) + 1)
        end, typed = min(start + chance.choice((0, 0, 1, 3, 8, 40)), len(text)), chance.choice(TYPED)
        if (start < end or typed) and not guard.refusal(start, end, typed):
            guard.follow(start, end - start, len(typed))
            text, made = text[:start] + typed + text[end:], made + 1
    return document.edited(text, guard.pins(text))


def visible(lines: list[str]) -> list[str]:
    """LibreOffice hides the tab that starts a note."""
    return [line.replace(ANCHOR, "").replace(OBJECT, "").lstrip("\t") for line in lines]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=lambda name: Path(name).resolve())
    parser.add_argument("--seeds", type=int, default=15)
    parser.add_argument("--python", default="/usr/bin/python3")
    folder, seeds, python = vars(parser.parse_args()).values()
    folder.mkdir(parents=True, exist_ok=True)
    for code in TEXTS:
        (folder / f"{code}.fodt").write_text(flat_document(code), encoding="utf-8")
    office(python, [("convert", folder / f"{code}.fodt", folder / f"{code}.docx") for code in TEXTS])
    tally: Counter[str] = Counter()
    for code in TEXTS:
        original = WordDocument.open(folder / f"{code}.docx")
        saved = [edited_at_random(original, seed).save(folder / f"{code}-{seed}.docx") for seed in range(seeds)]
        plain = [replace(each, tracked=False).save(each.path.with_stem(f"{each.path.stem}-plain")) for each in saved]
        checks = [(each, "RejectAll") for each in [original, *saved]]
        checks += [(each, "AcceptAll") for each in [original, *saved, *plain]]
        jobs = [("text", each.path, action) for each, action in checks]
        *results, _ = office(python, [*jobs, ("convert", saved[0].path, folder / f"{code}.pdf")])
        for (each, action), result in zip(checks, results, strict=True):
            wanted = visible(results[0]["lines"] if action == "RejectAll" else each.content.text.split("\n"))
            found = visible(result["lines"])
            is_right = found == wanted and result["kept"] == results[0]["kept"]
            if each is not original:
                kind = action if each.tracked else "plain"
                tally[f"{kind}: the text is {'right' if found == wanted else 'WRONG'}"] += 1
                tally[f"{kind}: the objects are {'kept' if result['kept'] == results[0]['kept'] else 'NOT KEPT'}"] += 1
            if not is_right:
                print(each.path.name, action, [line for line in wanted if line not in found], "but got")
                print("   ", [line for line in found if line not in wanted], len(wanted), len(found), result["kept"])
    print(*(f"{name}: {number}" for name, number in sorted(tally.items())), sep="\n")


if __name__ == "__main__":
    main()
