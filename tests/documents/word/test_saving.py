import re
import zipfile
from dataclasses import replace

import pytest

from paraphraser_gui.documents import drafts
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.word import writing
from paraphraser_gui.documents.word.document import WordDocument
from paraphraser_gui.documents.word.planning import RefusedEditError
from paraphraser_gui.errors import ParaphraserError

CENTRED, HEADING = '<pPr><jc val="center"/></pPr>', '<pPr><pStyle val="Heading1"/></pPr>'


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def spelt_out(short):
    """WordprocessingML from a shorthand, in which [words] is a run and [*words] a bold one."""
    short = re.sub(r"\[\*(.*?)\]", r"<r><rPr><b/></rPr><t>\1</t></r>", short)
    short = re.sub(r"\[(.*?)\]", r"<r><t>\1</t></r>", short).replace(" val=", " w:val=")
    return re.sub(r"<(/?)", r"<\1w:", short).replace("<w:t>", '<w:t xml:space="preserve">')


def shorthand(path):
    xml = re.search("<w:body>(.*)</w:body>", parts(path)["word/document2.xml"].decode())[1]
    xml = re.sub(r' w:(id|author|date)="[^"]*"| xml:space="preserve"|w:', "", xml).replace("delText", "t")
    return re.sub(r"<r>(<rPr><b/></rPr>)?<t>([^<]*)</t></r>", lambda run: f"[{'*' if run[1] else ''}{run[2]}]", xml)


def changed(document, old, new):
    assert old in document.content.text
    return document.edited(document.content.text.replace(old, new, 1))


@pytest.mark.parametrize(
    ("body", "text", "tracked", "plain"),
    [
        (
            "<p>[We ][*made a plan][.]</p>",
            "We planned.",
            "<p>[We ]<del>[*made a plan]</del><ins>[*planned]</ins>[.]</p>",
            "<p>[We ][*planned][.]</p>",
        ),
        ("<p>[it ru][ns]</p>", "it ran", "<p>[it ]<del>[ru][ns]</del><ins>[ran]</ins></p>", "<p>[it ][ran]</p>"),
        ("<p>[*H][ello]</p>", "Hellos", "<p>[*H][ello]<ins>[s]</ins></p>", "<p>[*H][ello][s]</p>"),
        (
            "<p>[調査を行った。]</p>",
            "調査した。",
            "<p>[調査]<del>[を行っ]</del><ins>[し]</ins>[た。]</p>",
            "<p>[調査][し][た。]</p>",
        ),
        (
            "<p><ins>[a b c]</ins></p>",
            "a x c",
            "<p><ins>[a ]<del>[b]</del></ins><ins>[x]</ins><ins>[ c]</ins></p>",
            "<p><ins>[a ]</ins>[x]<ins>[ c]</ins></p>",
        ),
        (
            "<p><hyperlink>[*old site]</hyperlink></p>",
            "new site!",
            "<p><hyperlink><del>[*old]</del><ins>[*new]</ins>[* site]</hyperlink><ins>[!]</ins></p>",
            "<p><hyperlink>[*new][* site]</hyperlink>[!]</p>",
        ),
        (
            f"<p>{CENTRED}[a.b]</p>",
            "a.\nb",
            f'<p><pPr><jc val="center"/><rPr><ins/></rPr></pPr>[a.]</p><p>{CENTRED}[b]</p>',
            f"<p>{CENTRED}[a.]</p><p>{CENTRED}[b]</p>",
        ),
        (
            f"<p>{CENTRED}[a.]</p><p>[b]</p>",
            "a.b",
            '<p><pPr><jc val="center"/><rPr><del/></rPr></pPr>[a.]</p>'
            '<p><pPr><jc val="center"/><pPrChange><pPr/></pPrChange></pPr>[b]</p>',
            f"<p>{CENTRED}[a.][b]</p>",
        ),
        (
            f"<p>{CENTRED}[The cat]</p><p>[The dog]</p>",
            "The dog!",
            '<p><pPr><jc val="center"/><rPr><del/></rPr></pPr><del>[The cat]</del></p><p>[The dog]<ins>[!]</ins></p>',
            "<p>[The dog][!]</p>",
        ),
        (
            f"<p>{HEADING}[A]</p><p>[b]</p><p>{HEADING}[C]</p>",
            "A\nx\nb\ny\nC",
            f"<p>{HEADING}[A]</p><p><pPr><rPr><ins/></rPr></pPr><ins>[x]</ins></p><p>[b]</p>"
            f"<p><pPr><rPr><ins/></rPr></pPr><ins>[y]</ins></p><p>{HEADING}[C]</p>",
            f"<p>{HEADING}[A]</p><p>[x]</p><p>[b]</p><p>[y]</p><p>{HEADING}[C]</p>",
        ),
    ],
)
def test_what_is_written(docx, body, text, tracked, plain):
    document = WordDocument.open(docx(spelt_out(body))).edited(text)
    assert shorthand(document.save(document.target()).path) == tracked
    assert shorthand(replace(document, tracked=False).save(document.target()).path) == plain


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("left\n\none", "left one", "table cell"),
        ("\f\n\n", "\f", "section"),
        ("12 ships", "13 ships", "field"),
        ("News\t", "Views\t", "field"),
        ("Ellen.\u2060", "Ellen.", "anchor of a note"),
        ("\ufffc彼", "彼", "image"),
        ("走った", "駆けた", "ruby"),
        ("1 May", "2 May", "content control"),
        ("Terms", "New Terms", "content control"),
        ("Le", "\nLe", "splits a content control"),
        ("bold", "\x01", r"U\+0001"),
        ("bold", "\ud83d", r"U\+D83D"),
        ("bold", "\ufffc", "neither copied nor moved"),
    ],
)
def test_the_guard_and_saving_refuse_alike(samples, tmp_path, old, new, reason):
    document = samples("word")
    start = document.content.text.index(old)
    assert document.guard().refusal(start, start + len(old), new)
    with pytest.raises(RefusedEditError, match=reason):
        changed(document, old, new).save(tmp_path / "a.docx")
    assert not list(tmp_path.glob("*.docx"))


def test_the_end_of_a_control_may_be_retyped_in_a_new_paragraph(docx):
    document = WordDocument.open(docx(spelt_out("<p><sdt><sdtContent>[Ann Lee]</sdtContent></sdt></p>")))
    guard = document.guard()
    assert not guard.refusal(3, 7, "\nLee")
    saved = replace(document, tracked=False).edited("Ann\nLee", guard.pins("Ann\nLee")).save(document.target())
    assert shorthand(saved.path) == "<p><sdt><sdtContent>[Ann]</sdtContent></sdt></p><p>[Lee]</p>"


def test_insertions_that_meet_at_an_old_paragraph_mark_differ_in_date(docx):
    document = WordDocument.open(docx(spelt_out("<p>[a]</p><p>[b]</p>"))).edited("a!\n(b")
    xml = parts(document.save(document.target()).path)["word/document2.xml"]
    assert len(set(re.findall(b'date="(.*?)"', xml))) == 2


def test_a_deleted_emoji_can_be_rejected(samples, tmp_path):
    saved = changed(samples("word"), "😀", "").save(tmp_path / "a.docx")
    assert "😀</w:delText>" in parts(saved.path)["word/document2.xml"].decode()


def test_both_copies_of_a_text_box_change(samples, tmp_path):
    saved = changed(samples("word"), "a box", "a frame").save(tmp_path / "a.docx")
    assert parts(saved.path)["word/document2.xml"].count(b">frame<") == 2


@pytest.mark.parametrize(("old", "part"), [("trial", "word/document.xml"), ("divers", "word/footnotes.xml")])
def test_other_parts_keep_their_bytes(samples, tmp_path, old, part):
    saved = replace(changed(samples("en"), old, "new"), author="林 <A>").save(tmp_path / "a.docx")
    before, after = parts(samples("en").path), parts(saved.path)
    assert list(before) == list(after)
    assert [name for name in before if before[name] != after[name]] == [part]
    assert re.search(r'w:author="林 &lt;A&gt;" w:date="\d{4}-', after[part].decode())


def test_saving_twice(docx):
    document = WordDocument.open(path := docx(spelt_out("<p>[one]</p>")))
    data = path.read_bytes()
    assert document.save(document.target()).path.read_bytes() == data
    first = document.edited("two").save(document.target())
    second = first.edited("three").save(first.target())
    assert second.path == first.path == path.with_name("report (edited 2).docx")
    assert shorthand(second.path) == "<p><del>[one]</del><ins>[three]</ins></p>"
    assert path.read_bytes() == data
    assert (first.changed_on_disk(), second.changed_on_disk()) == (True, False)
    with pytest.raises(ParaphraserError, match=r"must end in \.docx"):
        second.save(path.with_suffix(".txt"))


def test_a_file_that_reads_back_wrongly_is_not_written(samples, tmp_path, monkeypatch):
    monkeypatch.setattr(writing.Reviser, "delete", lambda self, run: None)
    with pytest.raises(ParaphraserError, match="was not saved"):
        changed(samples("en"), "trial", "test").save(tmp_path / "a.docx")
    assert not (tmp_path / "a.docx").exists()


@pytest.mark.parametrize(("place", "cells"), [(3, "[😀a]</p><p>[x]</p></tc>"), (4, "<tc><p>[x]</p><p>[b]")])
def test_pins_say_which_cell_was_typed_in(docx, place, cells):
    body = "<tbl><tr><tc><p>[😀a]</p></tc><tc><p>[b]</p></tc></tr></tbl><p/>"
    document = replace(WordDocument.open(docx(spelt_out(body))), tracked=False)
    guard, text = document.guard(utf16=True), "😀a\nx\nb\n"
    assert guard.follow(place, 0, 2)
    assert cells in shorthand(document.edited(text, guard.pins(text)).save(document.target()).path)
    assert [span.start for span in guard.fixed_in(6, 8)] == [7]
    assert not guard.follow(0, 8, 8)


def test_a_draft_outlives_its_original(docx, tmp_path):
    document = replace(WordDocument.open(docx(spelt_out("<p>[one]</p>"))), author="Ann").edited("two", [3])
    drafts.write(draft := tmp_path / "draft.json", document)
    document.path.unlink()
    recovered = drafts.read(draft)
    assert (recovered.path, recovered.author, recovered.pins) == (document.path, "Ann", (3,))
    assert shorthand(recovered.save(recovered.target()).path) == "<p><del>[one]</del><ins>[two]</ins></p>"
    next(tmp_path.glob("*.original")).unlink()
    assert drafts.read(draft) == Document(document.content)
    drafts.write(draft, document)
    drafts.remove(draft)
    assert not list(tmp_path.glob("draft*"))


def test_the_paragraph_with_the_first_note_keeps_its_mark(docx):
    note = '<w:r><w:footnoteReference w:id="2"/></w:r>'
    paragraph = f"<w:p><w:r><w:t>ab</w:t></w:r>{note}<w:r><w:t>cd</w:t></w:r></w:p>"
    guard = WordDocument.open(docx(paragraph * 3)).guard()
    splits = [offset for offset in range(12) if guard.refusal(offset, offset, "\n")]
    assert splits == [3, 4, 5]
    assert "first note" in guard.refusal(5, 6, "")
    assert not guard.refusal(11, 12, "") and not guard.refusal(4, 5, "x")


def test_no_paragraph_begins_right_before_a_text_box(docx):
    box = "<w:r><w:pict><w:txbxContent><w:p/></w:txbxContent></w:pict></w:r>"
    guard = WordDocument.open(docx(f"<w:p><w:r><w:t>abc</w:t></w:r>{box}</w:p><w:p/>")).guard()
    assert [offset for offset in range(5) if guard.refusal(offset, offset, "\n")] == [3, 4]


def test_an_empty_bookmark_outlasts_the_text_that_follows_it(docx):
    body = '<w:p><w:bookmarkStart w:id="1" w:name="a"/><w:bookmarkEnd w:id="1"/><w:r><w:t>Old title</w:t></w:r></w:p>'
    document = WordDocument.open(docx(body)).edited("New title")
    xml = parts(document.save(document.target()).path)["word/document2.xml"].decode()
    assert re.findall("bookmarkStart|Old|New|title|bookmarkEnd", xml) == [
        "bookmarkStart",
        "Old",
        "New",
        "title",
        "bookmarkEnd",
    ]


@pytest.mark.parametrize("tracked", [True, False])
@pytest.mark.parametrize("text", ["We went\n today.\nNext", "We went today.Next", "We left today.\nNext"])
@pytest.mark.parametrize(
    "body", ['<w:p xml:space="preserve">{}</w:p>{}', '<w:customXml xml:space="preserve"><w:p>{}</w:p>{}</w:customXml>']
)
def test_xml_space_is_inherited(docx, tmp_path, body, text, tracked):
    runs = '<w:r><w:t>We </w:t></w:r><w:r><w:t>went</w:t><w:t xml:space="default"> </w:t><w:t> today.</w:t></w:r>'
    document = WordDocument.open(docx(body.format(runs, spelt_out("<p>[Next]</p>"))))
    assert document.content.text == "We went today.\nNext"
    replace(document.edited(text), tracked=tracked).save(tmp_path / "out.docx")
    assert WordDocument.open(tmp_path / "out.docx").content.text == text


def test_a_revision_takes_no_id_that_a_header_or_a_comment_has(docx, tmp_path):
    extra = {"word/header1.xml": '<w:ins w:id="1"/>', "word/comments.xml": "<w:del w:id='3'/>"}
    WordDocument.open(docx(spelt_out("<p>[old]</p>"), extra=extra)).edited("new").save(tmp_path / "out.docx")
    ids = re.findall(r'w:id="(\d+)"', parts(tmp_path / "out.docx")["word/document2.xml"].decode())
    assert sorted(ids) == ["4", "5"]  # a footnote has 2


def test_text_typed_before_a_hidden_paragraph_mark_is_not_hidden(docx, tmp_path):
    document = WordDocument.open(docx(spelt_out("<p><pPr><rPr><b/><vanish/></rPr></pPr></p>")))
    document.edited("new").save(tmp_path / "out.docx")
    assert shorthand(tmp_path / "out.docx") == "<p><pPr><rPr><b/><vanish/></rPr></pPr><ins>[*new]</ins></p>"
