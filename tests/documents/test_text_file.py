import random
import struct

import pytest

from paraphraser_gui.documents import text_file
from paraphraser_gui.documents.text_file import TextFile, UnencodableError, decode, decode_text, is_markdown, read_text
from paraphraser_gui.errors import ParaphraserError

JAPANESE = [
    "駅前の店で昼ご飯を食べてから帰った。\r\n",
    "会議は来週に延期します。",
    "報告書を提出する\n",
    "よろしくお願いします",
]
WESTERN = ["The café’s owner said “no” — twice.\r\n", "A naïve résumé", "It costs £5."]


@pytest.mark.parametrize(
    ("text", "encoding", "bom"),
    [(text, encoding, False) for text in JAPANESE for encoding in ("utf_8", "cp932", "euc_jp", "iso2022_jp_ext")]
    + [(text, encoding, False) for text in WESTERN for encoding in ("utf_8", "cp1252")]
    + [(JAPANESE[0], encoding, True) for encoding in ("utf_8", "utf_16_le", "utf_16_be")]
    + [(WESTERN[0], encoding, False) for encoding in ("utf_16_le", "utf_16_be")]
    + [(text, "utf_8", False) for text in ("", "é", "a\0b", "Ã©", "# coding: cp932\n骨", "BM is a bitmap")]
    + [("", "utf_8", True), ("plain words\n", "utf_16_le", False), (JAPANESE[0] + "\0" + JAPANESE[1], "cp932", False)],
)
def test_bytes_are_read_and_written_back_unchanged(text, encoding, bom):
    data = ("\ufeff" * bom + text).encode(encoding)
    assert decode(data, "a.txt") == TextFile(text, encoding, bom)
    assert decode(data, "a.txt").encode() == data


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\xff\xd8\xff\xe0\0\x10JFIF",
        b"%PDF-1.7\n",
        b"BM" + struct.pack("<7I", 70, 0, 54, 40, 2, 2, 24) + b"\xff" * 16,
        bytes(500),
        bytes(range(256)),
        random.Random(1).randbytes(5000),
    ],
    ids=["png", "jpeg", "pdf", "bmp", "zeros", "every byte", "noise"],
)
def test_binary_is_refused(data):
    with pytest.raises(ParaphraserError, match=r"^picture is not a text file[^\n]*$"):
        decode_text(data, "picture")


@pytest.mark.parametrize(
    ("name", "reason"), [("missing", "cannot read"), ("", "is a folder"), ("big", "limit of 1 MB")]
)
def test_what_cannot_be_read_says_why(tmp_path, monkeypatch, name, reason):
    monkeypatch.setattr(text_file, "MAX_MEGABYTES", 1)
    (tmp_path / "big").write_bytes(b"a" * (2**20 + 1))
    with pytest.raises(ParaphraserError, match=reason):
        read_text(tmp_path / name)


@pytest.mark.parametrize("data", [JAPANESE[1].encode()[:-1], (WESTERN[0] * 2).encode() + b"caf\xe9"])
def test_damaged_utf_8_is_not_taken_for_another_encoding(data):
    with pytest.raises(ParaphraserError, match=r"not valid UTF-8 \(at byte"):
        decode(data, "a.txt")


def test_a_chosen_encoding_is_strict():
    with pytest.raises(ParaphraserError, match=r"not valid UTF-8 \(at byte 2\)"):
        decode("ab骨".encode("cp932"), "a.txt", "utf_8")


@pytest.mark.parametrize(("lost", "encoding"), [("𠮟", "cp932"), ("剝", "cp932"), ("—", "cp932"), ("¥", "euc_jp")])
def test_no_character_is_silently_replaced(lost, encoding):
    with pytest.raises(UnencodableError, match=lost):
        TextFile(f"あ{lost}い", encoding).encode()


@pytest.mark.parametrize(("name", "expected"), [("a.md", True), ("A.Markdown", True), ("a.txt", False), ("-", False)])
def test_is_markdown(name, expected):
    assert is_markdown(name) is expected
