"""Whatever the guard allows can be saved, and nothing but text changes."""

import io
import os
import re
import zipfile
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from paraphraser_gui.documents.word.diffing import differences
from paraphraser_gui.documents.word.document import Original, WordDocument
from paraphraser_gui.documents.word.markup import attribute, name_of
from paraphraser_gui.documents.word.package import Package
from paraphraser_gui.documents.word.planning import RefusedEditError
from paraphraser_gui.documents.word.reading import read
from paraphraser_gui.errors import ParaphraserError

EXAMPLES = int(os.environ.get("WORD_EXAMPLES", 60))
seeded = settings(max_examples=EXAMPLES, derandomize=True, deadline=None, database=None)
TYPED = st.lists(st.sampled_from(["\n", " ", "a", "one", "走", "1", "\t", "\u2028", "😀", "<", "\u2060"]), max_size=4)
EDITS = st.lists(st.tuples(st.integers(0, 800), st.sampled_from([0, 1, 2, 5, 12, 40]), TYPED), min_size=1, max_size=20)
KEPT = ["drawing", "ruby", "fldChar", "instrText", "fldSimple", "sdt", "tc", "sectPr", "oMath", "vanish"]
KEPT += ["footnoteReference", "footnoteRef", "commentReference", "commentRangeEnd", "bookmarkStart", "bookmarkEnd"]


def typed_into(document, edits):
    text = document.content.text
    guard = document.guard()
    for place, length, typed in edits:
        start = place % (len(text) + 1)
        end, added = min(start + length, len(text)), "".join(typed)
        if not guard.refusal(start, end, added):
            assert guard.follow(start, end - start, len(added))
            text = text[:start] + added + text[end:]
    return document.edited(text, guard.pins(text))


def elements(path):
    return [element for root in read(Package(path.read_bytes(), "")).roots.values() for element in root.iter("*")]


def all_rejected(path):
    return read(Package(path.read_bytes(), ""), lambda revision: True).text


@pytest.mark.parametrize("sample", ["word", "strict", "en", "ja"])
@seeded
@given(edits=EDITS, tracked=st.booleans())
def test_allowed_edits_are_saved(samples, tmp_path_factory, sample, edits, tracked):
    original, target = samples(sample), tmp_path_factory.getbasetemp() / "edited.docx"
    document = replace(typed_into(original, edits), tracked=tracked)
    document.save(target)
    assert WordDocument.open(target).content.text == document.content.text
    if tracked:
        assert all_rejected(target) == all_rejected(original.path)
    before, after = (Counter(map(name_of, elements(path))) for path in (original.path, target))
    assert [after[name] for name in KEPT] == [before[name] for name in KEPT]
    revisions = [element for element in elements(target) if attribute(element, "author")]
    assert len({attribute(revision, "id") for revision in revisions}) == len(revisions)
    assert not [each for each in revisions if name_of(each) == "ins" and name_of(each.getparent()) in ("ins", "del")]


@seeded
@given(place=st.integers(0, 800), length=st.integers(0, 30), typed=TYPED)
def test_any_text_is_saved_or_refused_with_a_reason(samples, tmp_path_factory, place, length, typed):
    text, target = samples("word").content.text, tmp_path_factory.getbasetemp() / "edited.docx"
    start, added = place % (len(text) + 1), "".join(typed)
    end = min(start + length, len(text))
    document = samples("word").edited(text[:start] + added + text[end:])
    try:
        document.save(target)
    except RefusedEditError:
        assert samples("word").guard().refusal(start, end, added)
    else:
        assert WordDocument.open(target).content.text == document.content.text


@seeded
@given(*[st.lists(st.sampled_from(["a", "b ", "cd", "\n", "走", " ", "The end.\n"]), max_size=300).map("".join)] * 2)
def test_differences_give_the_new_text(old, new):
    position, parts = 0, []
    for start, end, added in differences(old, new):
        assert position <= start <= end
        parts += [old[position:start], added]
        position = end
    assert "".join(parts) + old[position:] == new


@seeded
@given(st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_archive_is_read_or_refused(samples, changes):
    data = bytearray(samples("word").original.data)
    for place, byte in changes:
        data[place % len(data)] = byte
    with suppress(ParaphraserError):
        Original.of(bytes(data), "a.docx", ".docx")


@seeded
@given(moves=st.lists(st.tuples(st.integers(0, 400), st.integers(0, 400)), max_size=6), edits=EDITS)
def test_misplaced_elements_never_give_a_wrong_file(samples, tmp_path_factory, moves, edits):
    package, path = Package(samples("word").original.data, ""), tmp_path_factory.getbasetemp() / "odd.docx"
    root = package.parse("word/document2.xml")
    nodes = list(root[0].iterdescendants())
    for source, place in moves:
        with suppress(ValueError):  # into itself
            nodes[place % len(nodes)].append(nodes[source % len(nodes)])
    path.write_bytes(package.replacing({"word/document2.xml": root}))
    with suppress(ParaphraserError):
        document = typed_into(WordDocument.open(path), edits).save(path)
        assert WordDocument.open(path).content.text == document.content.text
        assert zipfile.ZipFile(io.BytesIO(path.read_bytes())).testzip() is None


@pytest.mark.parametrize("sentence", ["Point {} was old. ", "第{}点は old だ。"])
def test_a_long_paragraph_differs_only_in_its_changed_words(sentence):
    sentences = [sentence.format(number) for number in range(2_000)]
    old = "".join(sentences)
    new = "".join(each.replace("old", "new") if number % 3 else each for number, each in enumerate(sentences))
    places = [match.start() for number, match in enumerate(re.finditer("old", old)) if number % 3]
    assert differences(old, new) == [(place, place + 3, "new") for place in places]
