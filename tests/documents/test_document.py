import os
import sys

import pytest

from paraphraser_gui.documents.document import Document
from paraphraser_gui.errors import ParaphraserError

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX files")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes(b"old\n")
    return path


@posix
def test_a_full_disk_leaves_the_old_file_whole(path):
    import resource

    document = Document.open(path).edited("new " * 5000)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limits[1]))
    try:
        with pytest.raises(ParaphraserError, match="cannot save"):
            document.save(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_bytes() == b"old\n"
    assert list(path.parent.iterdir()) == [path]


@posix
def test_links_and_permissions_stay_and_the_time_moves(path):
    path.chmod(0o640)
    os.utime(path, (1, 1))
    link = path.with_name("link.txt")
    link.symlink_to(path)
    Document.open(link).edited("new\n").save(link)
    assert link.is_symlink()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"new\n", 0o640)
    assert path.stat().st_mtime > 1


def test_cp932_spellings_stay_and_an_unedited_file_is_not_rewritten(path):
    first = b"\xfb\xfc" + "橋さんに会いました。\r\n".encode("cp932")
    path.write_bytes(first)
    os.utime(path, (1, 1))
    document = Document.open(path).edited("髙橋さんに会いました。\n").save(path)
    assert path.stat().st_mtime == 1
    document.edited("髙橋さんに会いました。\n続き").save(path)
    assert path.read_bytes() == first + "続き".encode("cp932")


def test_only_other_content_counts_as_a_change(path):
    document = Document.open(path)
    path.write_bytes(b"old\n")
    assert not document.changed_on_disk()
    path.write_bytes(b"odd\n")
    assert document.changed_on_disk()


@pytest.mark.parametrize("name", ["", "no folder/a.txt"])
def test_an_impossible_target_is_reported(tmp_path, name):
    with pytest.raises(ParaphraserError, match="cannot save"):
        Document().save(tmp_path / name)


def test_a_file_that_has_grown_past_the_limit_has_changed(path, monkeypatch):
    document = Document.open(path)
    monkeypatch.setattr("paraphraser_gui.documents.text_file.MAX_MEGABYTES", 0)
    assert not document.changed_on_disk()
    path.write_bytes(b"theirs")
    assert document.changed_on_disk()


def test_an_escape_that_would_garble_iso_2022_is_refused(path):
    with pytest.raises(ParaphraserError, match="ISO-2022-JP has no character"):
        Document.open(path, "iso2022_jp_ext").edited("a\x1b$Bb").save(path)
    assert path.read_bytes() == b"old\n"


def test_a_name_that_the_system_refuses_is_reported(tmp_path):
    with pytest.raises(ParaphraserError, match="cannot read"):
        Document.open(tmp_path / ("a" * 300))
