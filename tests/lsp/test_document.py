import pytest
from lsprotocol.types import Position, Range, TextDocumentContentChangePartial, TextDocumentContentChangeWholeDocument

from paraphraser_gui.lsp.document import Document


@pytest.mark.parametrize(
    ("text", "encoding", "line", "character"),
    [
        ("😀あX", "utf-8", 0, 7),
        ("😀あX", "utf-16", 0, 3),
        ("😀あX", "utf-32", 0, 2),
        ("a\u2028b\u2029\f\v\x85\x1cX", "utf-16", 0, 8),
        ("a\r\nb\rc\n𠮷X", "utf-16", 3, 2),
        ("\ud83dX", "utf-16", 0, 1),
        ("\ufeffX", "utf-8", 0, 3),
        ("a\nX", "utf-8", 1, 0),
    ],
)
def test_positions_follow_the_specification(text, encoding, line, character):
    document = Document("file:///a", 0, text, encoding)
    assert document.position(text.index("X")) == Position(line, character)
    assert document.offset(Position(line, character)) == text.index("X")


@pytest.mark.parametrize(
    ("encoding", "line", "character", "offset"),
    [
        ("utf-16", 0, 99, 2),
        ("utf-16", 0, 4, 2),
        ("utf-16", 1, 2**31 - 1, 6),
        ("utf-16", 9, 0, 6),
        ("utf-16", 0, 2, 1),
        ("utf-8", 0, 3, 1),
    ],
)
def test_a_position_beyond_a_line_or_inside_a_character_falls_back(encoding, line, character, offset):
    assert Document("file:///a", 0, "a😀\r\nb😀", encoding).offset(Position(line, character)) == offset


@pytest.mark.parametrize(
    ("change", "wanted"),
    [
        (TextDocumentContentChangePartial(Range(Position(0, 3), Position(1, 0)), ""), "a😀b\fc"),
        (TextDocumentContentChangePartial(Range(Position(1, 2), Position(2, 0)), "d\n"), "a😀\r\nb\fd\n"),
        (TextDocumentContentChangeWholeDocument("new"), "new"),
    ],
)
def test_changes(change, wanted):
    changed = Document("file:///a", 0, "a😀\r\nb\fc").changed(change, 7)
    assert (changed.text, changed.version) == (wanted, 7)
