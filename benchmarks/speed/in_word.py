"""Open a Word file, edit it all over, and save it with tracked changes."""

import random
import time
from pathlib import Path
from xml.sax.saxutils import escape

from lxml import etree
from running import HERE, answer

from paraphraser_gui.documents.word.document import WordDocument
from paraphraser_gui.documents.word.markup import NAMESPACES
from paraphraser_gui.documents.word.package import Package

TEMPLATE = HERE.parents[1] / "tests" / "documents" / "word" / "libreoffice-en.docx"
RUN, CHARACTERS_PER_EDIT = 40, 200


def _docx(text, layout):
    runs = [f'<w:r><w:t xml:space="preserve">{escape(text[i : i + RUN])}</w:t></w:r>' for i in range(0, len(text), RUN)]
    step = {"paragraphs": 10, "cells": 2, "one paragraph": len(runs)}[layout]
    blocks = [f"<w:p>{''.join(runs[i : i + step])}</w:p>" for i in range(0, len(runs), step)]
    if layout == "cells":
        blocks = ["<w:tbl>", *(f"<w:tr><w:tc>{block}</w:tc></w:tr>" for block in blocks), "</w:tbl><w:p/>"]
    root = etree.fromstring(f'<w:document xmlns:w="{NAMESPACES[0]}"><w:body>{"".join(blocks)}</w:body></w:document>')
    return Package(TEMPLATE.read_bytes(), "").replacing({"word/document.xml": root})


def book(source, layout):
    path, chance = Path(source).with_suffix(".docx"), random.Random(1)
    path.write_bytes(_docx(" ".join(Path(source).read_text("utf-8").split()), layout))
    began = time.perf_counter()
    document = WordDocument.open(path)
    opening, text, guard = time.perf_counter() - began, document.content.text, document.guard()
    for _ in range(len(text) // CHARACTERS_PER_EDIT):
        start, typed = chance.randrange(len(text) - 5), chance.choice(["new", "別の", "", "\n"])
        if not guard.refusal(start, start + 4, typed) and guard.follow(start, 4, len(typed)):
            text = text[:start] + typed + text[start + 4 :]
    began = time.perf_counter()
    document.edited(text, guard.pins(text)).save(path)
    return {"open": opening, "save": time.perf_counter() - began}


if __name__ == "__main__":
    answer([book])
