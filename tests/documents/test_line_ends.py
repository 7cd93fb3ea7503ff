import pytest

from paraphraser_gui.documents.line_ends import describe, restore, unify


@pytest.mark.parametrize(
    ("original", "edited", "saved"),
    [
        ("a\r\nb\r\n", "a\nnew\nb\n", "a\r\nnew\r\nb\r\n"),
        ("a\r\nb\rc\n", "a\nb\nc\n", "a\r\nb\rc\n"),
        ("a\r\nb\rc\n", "a\nB\nc\n", "a\r\nB\rc\n"),
        ("a\r\nb\rc\n", "new\na\nb\nc\nend", "new\r\na\r\nb\rc\nend"),
        ("a\r\nb\rc\n", "b\nc\n", "b\rc\n"),
        ("a\u2029b\nc", "a\nb\nc\nd", "a\u2029b\nc\nd"),
        ("a\rb\n\nc\n", "a\n\nc\n", "a\r\r\nc\n"),
    ],
)
def test_lines_keep_their_ends(original, edited, saved):
    assert restore(edited, original) == saved
    assert unify(saved) == edited


@pytest.mark.parametrize(("text", "name"), [("a\n", "LF"), ("a\r\n", "CRLF"), ("a\nb\r\nc\r\n", "CRLF + LF")])
def test_describe(text, name):
    assert describe(text) == name


@pytest.mark.parametrize("different_lines", [150, 20_000])
def test_many_edits_of_a_long_text_with_mixed_ends(different_lines):
    lines = [str(number % different_lines) + ("\n" if number % 7 else "\r\n") for number in range(20_000)]
    edited = "".join("x" * (number % 50 == 0) + line for number, line in enumerate(lines))
    assert restore(unify(edited), "".join(lines)) == edited
