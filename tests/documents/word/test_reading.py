import json
import struct
import zipfile

import pytest

from paraphraser_gui.documents import word
from paraphraser_gui.documents.text_file import read_text
from paraphraser_gui.documents.word import package
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.text.passages import passages

LINES = [
    "Harbour news",
    "News\t1",
    "",
    "We made a bold plan on this site in Port Ellen.\u2060",
    "it rains hard and long today",
    "Ann Lee saw 12 ships on 1 May",
    "\ufffc彼は走った😀\ufffc",
    "Hello\u2028co\u2011op\f",
    *["", "left", "", "one", "two", "Terms", "\u2060The end is near", "In a box", " See the log."],
]
COMPOUND_FILE = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(600)


def paragraphs(*lines):
    return "".join(f'<w:p><w:r><w:t xml:space="preserve">{line}</w:t></w:r></w:p>' for line in lines)


@pytest.mark.parametrize("name", ["word", "strict"])
def test_the_text_is_what_the_author_sees(samples, name):
    assert samples(name).content.text.split("\n") == LINES


@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("en", "The board made a quick decision to run the trial, as the minutes show."),
        ("en", "The crew inspected the crane before dawn."),
        ("en", "Dogs stay outside."),
        ("ja", "𠮷田は岸壁を走って事務所へ戻った。"),
        ("ja", "北側"),
        ("ja", "\tどちらも観察を続けている。"),
    ],
)
def test_files_from_libreoffice(samples, name, line):
    assert samples(name).content.text.split("\n").count(line) == 1


def test_every_paragraph_is_prose_by_itself(docx):
    lines = ["---", "title: it stays", "---", "```", "    He went to the", "shop at noon", "| so | on |", "|-|-|"]
    text = read_text(docx(paragraphs(*lines)))
    assert [each.text for each in passages(text)] == [
        "title: it stays",
        "He went to the",
        "shop at noon",
        "| so | on |",
    ]
    middle = text.index("noon")
    assert [each.text for each in passages(text, within=(middle, middle))] == ["shop at noon"]


def test_suggest_finds_phrases_across_runs_and_in_tables(samples, run):
    status, output, _ = run("suggest", "--json", samples("en").path)
    found = {json.loads(line)["text"] for line in output.splitlines()}
    assert status == 0
    assert "made a quick decision" in found
    assert any(phrase.startswith("took a look") for phrase in found)


def test_learn_takes_its_pair_from_tracked_changes(samples, docx, run):
    status, output, _ = run("learn", "--pair", "--json", samples("en").path)
    assert status == 0
    assert [json.loads(line)["evidence"][0]["edited"] for line in output.splitlines()] == [
        "The crew inspected the crane before dawn."
    ]
    status, _, error = run("learn", "--pair", docx(paragraphs("Nothing changed.")))
    assert (status, "has no tracked changes" in error) == (2, True)


def test_versions(docx):
    before, after = (text.split("\n") for text in word.versions(docx()))
    assert after[: len(LINES)] == LINES
    assert before[4:6] == ["Today it rains ", "Ann Lee saw 12 ships on 1 May"]
    assert "gone" in before
    with pytest.raises(ParaphraserError, match="has no tracked changes"):
        word.versions(docx(paragraphs("Nothing changed.")))


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda data: b"", "is not a Word"),
        (lambda data: b"{\\rtf1 words}", "is not a Word"),
        (lambda data: data[: len(data) // 2], "truncated or damaged"),
        (lambda data: data[:60] + bytes(20) + data[80:], "truncated or damaged"),
        (lambda data: COMPOUND_FILE, "old .doc format"),
        (lambda data: COMPOUND_FILE + "EncryptedPackage".encode("utf_16_le"), "is encrypted"),
    ],
)
def test_files_that_cannot_be_unpacked(docx, damage, message):
    path = docx()
    path.write_bytes(damage(path.read_bytes()))
    with pytest.raises(ParaphraserError, match=message):
        read_text(path)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"extra": {"word/document2.xml": "<workbook/>"}}, "is not a Word"),
        ({"extra": {"_rels/.rels": "<Relationships/>"}}, "is not a Word"),
        ({"extra": {"WORD/footnotes.xml": ""}}, "the same name"),
        ({"body": paragraphs("&a;"), "prolog": '<!DOCTYPE d [<!ENTITY a "b">]>'}, "has a DTD"),
        ({"body": "<w:sdt>" * 5000 + "</w:sdt>" * 5000}, "nested too deeply"),
        ({"body": "<w:p>"}, "not sound XML"),
        ({"body": ""}, "has no paragraphs"),
    ],
)
def test_files_that_cannot_be_read(docx, options, message):
    with pytest.raises(ParaphraserError, match=message):
        read_text(docx(**options))


def test_the_deepest_nesting_that_xml_allows_is_read(docx):
    body = "<w:p>" + "<w:fldSimple>" * 250 + "<w:r><w:t>deep</w:t></w:r>" + "</w:fldSimple>" * 250 + "</w:p>"
    assert read_text(docx(body)).strip() == "deep"


def test_the_limit_on_unpacking_holds_when_headers_lie(docx, monkeypatch):
    monkeypatch.setattr(package, "MAX_UNPACKED_MEGABYTES", 1)
    path = docx(extra={"large.bin": bytes(2 << 20)})
    with pytest.raises(ParaphraserError, match="limit of 1 MB"):
        read_text(path)
    path.write_bytes(path.read_bytes().replace(struct.pack("<I", 2 << 20), struct.pack("<I", 10)))
    assert zipfile.ZipFile(path).getinfo("large.bin").file_size == 10
    with pytest.raises(ParaphraserError, match="damaged"):
        read_text(path)
