import pytest

from paraphraser_gui.documents.counts import count
from paraphraser_gui.documents.outline import Outline


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("# A\n\n### **B** [c](d) ##\n#tag\n    # code", [(0, 1, "A"), (2, 3, "B c")]),
        ("第一章\n===\n\n節\n---\n\n---\n- item\n---", [(0, 1, "第一章"), (3, 2, "節")]),
        ("````\n```\n# code\n````\n# C#", [(4, 1, "C#")]),
        ("---\ntitle: a\n# comment\n---\n# A", [(4, 1, "A")]),
        ("<!--\n# hidden\nend -->\n# A", [(3, 1, "A")]),
    ],
)
def test_headings(text, headings):
    assert Outline(text.split("\n")).headings == headings


@pytest.mark.parametrize(
    ("text", "words", "characters"),
    [("", 0, 0), ("# It's well-made — 3.5", 3, 22), ("𠮷田はAPIを\n使う。", 8, 10), ("\u3000😀", 0, 2)],
)
def test_counts(text, words, characters):
    assert count(text.split("\n")) == (words, characters)
