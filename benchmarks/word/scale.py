"""CPU time for a long book with thousands of edits: python benchmarks/word/scale.py A_SMALL.docx"""

import random
import sys
import tempfile
import time
from pathlib import Path

from lxml import etree

from paraphraser_gui.documents.word.document import WordDocument
from paraphraser_gui.documents.word.markup import NAMESPACES
from paraphraser_gui.documents.word.package import Package

CHARACTERS, EDITS, RUN = 1_000_000, 5000, 40


def book(text: str, paragraph_length: int, cells: bool) -> bytes:
    runs = [f'<w:r><w:t xml:space="preserve">{text[i : i + RUN]}</w:t></w:r>' for i in range(0, len(text), RUN)]
    step = paragraph_length // RUN
    blocks = [f"<w:p>{''.join(runs[i : i + step])}</w:p>" for i in range(0, len(runs), step)]
    body = "".join(f"<w:tr><w:tc>{block}</w:tc></w:tr>" if cells else block for block in blocks)
    body = f"<w:tbl>{body}</w:tbl><w:p/>" if cells else body
    root = etree.fromstring(f'<w:document xmlns:w="{NAMESPACES[0]}"><w:body>{body}</w:body></w:document>')
    return Package(Path(sys.argv[1]).read_bytes(), "").replacing({"word/document.xml": root})


def measure(name: str, data: bytes, chance: random.Random, folder: Path) -> None:
    (path := folder / "book.docx").write_bytes(data)
    began = time.process_time()
    document = WordDocument.open(path)
    opening, text, guard, asking = time.process_time() - began, document.content.text, document.guard(), 0.0
    for _ in range(EDITS):
        start, typed = chance.randrange(len(text) - 5), chance.choice(["new", "別の", "", "\n"])
        began = time.process_time()
        allowed = not guard.refusal(start, start + 4, typed) and guard.follow(start, 4, len(typed))
        asking += time.process_time() - began
        text = text[:start] + typed + text[start + 4 :] if allowed else text
    began = time.process_time()
    document.edited(text, guard.pins(text)).save(path)
    saving = time.process_time() - began
    print(f"{name}: open {opening:.2f} s, guard {asking / EDITS * 1e6:.0f} µs a key, save {saving:.1f} s", flush=True)


def main() -> None:
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdefghijklmnop", k=chance.randint(2, 7))) for _ in range(5000)]
    latin = " ".join(chance.choices(words, k=CHARACTERS // 4))[:CHARACTERS]
    kana = "".join(chance.choices([chr(code) for code in range(0x3042, 0x3093)], k=CHARACTERS))
    books = {
        "words": (latin, 400, False),
        "kana": (kana, 400, False),
        "cells": (latin, 80, True),
        "one paragraph": (latin, CHARACTERS, False),
        "one sentence repeated": ("The ship came in and the crew went home." * (CHARACTERS // RUN), 400, False),
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, shape in books.items():
            measure(name, book(*shape), chance, Path(folder))


if __name__ == "__main__":
    main()
