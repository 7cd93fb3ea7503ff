import hashlib
import sqlite3
import threading
import zipfile
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge import download, installing
from paraphraser_gui.knowledge.checksums import sha256_of
from paraphraser_gui.knowledge.pack import LANGUAGES, installed_folders, shipped_folder
from paraphraser_gui.knowledge.part import LARGE_PARTS, part_path
from paraphraser_gui.knowledge.senses import COLUMNS

LEXICON = "\t".join(COLUMNS) + "\n買う\tv1\t100\tを\t手配\t本を買う。\t\t調達する\n"


@pytest.fixture
def archive(run, tmp_path, write_recipe):
    run("kb", "build", write_recipe(tmp_path / "team", lexicon=LEXICON), "--archive", tmp_path / "team.zip")
    return tmp_path / "team.zip"


@pytest.fixture
def url(archive, monkeypatch):
    files = {"/pack": archive.read_bytes(), "/corpus.txt": "猫が魚を食べる。".encode()}
    released = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path == "/missing":
                return self.send_error(404)
            data = files.get(self.path, files["/pack"])
            self.send_response(200)
            if self.path != "/cut-without-length":
                self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            if self.path == "/stalled":
                return released.wait(10)
            with suppress(OSError):
                return self.wfile.write(data if self.path in files else data[: len(data) // 2])

        def log_message(self, *_):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield f"http://127.0.0.1:{server.server_port}"
        released.set()
        server.shutdown()


def test_install_from_a_url(run, archive, url):
    assert run("kb", "install", f"{url}/pack", "--sha256", hashlib.sha256(archive.read_bytes()).hexdigest())[0] == 0
    assert [folder.name for folder in installed_folders("ja")] == ["team"]
    assert "調達する" in run("lookup", "買う", "--top", 1)[1]


def test_a_corpus_can_be_a_url(run, tmp_path, url, write_recipe):
    recipe = write_recipe(tmp_path, corpus="")
    recipe.write_text(recipe.read_text().replace("corpus.txt", f"{url}/corpus.txt"))
    assert run("kb", "build", recipe, "--jobs", 1)[1].endswith("built corpus\n")


@pytest.mark.parametrize(
    ("path", "options", "cause"),
    [
        ("/cut", [], "cut off"),
        ("/cut-without-length", [], "not a whole pack"),
        ("/missing", [], "404"),
        ("/stalled", [], "timed out"),
        ("/pack", ["--sha256", "0" * 64], "checksum"),
    ],
)
def test_a_failed_download_keeps_the_installed_pack(run, archive, url, home, monkeypatch, path, options, cause):
    run("kb", "install", archive)
    before = {file: file.read_bytes() for file in home.rglob("*") if file.is_file()}
    if path == "/stalled":
        monkeypatch.setattr(download, "TIMEOUT_SECONDS", 0.3)
    status, _, errors = run("kb", "install", url + path, *options)
    assert (status, errors.count("\n"), cause in errors) == (2, 1, True)
    assert before == {file: file.read_bytes() for file in home.rglob("*") if file.is_file()}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE meta SET value = '99' WHERE key = 'format'", "'team' (lexicon.sqlite in"),
        ("UPDATE meta SET value = '../../up' WHERE key = 'name'", "unusable name"),
        ("CREATE VIEW extra AS SELECT 1", "more than plain tables"),
        ("DROP TABLE keys", "lacks the tables keys"),
    ],
)
def test_a_pack_is_only_data_of_a_known_format(run, archive, tmp_path, change, cause):
    with closing(sqlite3.connect(tmp_path / "team/pack/lexicon.sqlite", isolation_level=None)) as database:
        database.execute(change)
    installing.archive(tmp_path / "team/pack", archive)
    status, _, errors = run("kb", "install", archive)
    assert (status, cause in errors, installed_folders("ja")) == (2, True, [])


def test_other_entries_are_not_unpacked(run, archive, tmp_path):
    with zipfile.ZipFile(archive, "a") as file:
        file.writestr("../../stray.py", "")
    assert run("kb", "install", archive)[0] == 0
    assert not list(tmp_path.rglob("stray.py"))


def test_the_size_limit(run, archive, monkeypatch):
    monkeypatch.setattr(installing, "MAX_PACK_BYTES", 1_000)
    assert "unpacks to more than" in run("kb", "install", archive)[2]


def change_a_count(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        assert database.execute("UPDATE triples SET total = total + 1").rowcount


def test_a_changed_count_is_noticed_and_built_again(run, tmp_path, write_recipe):
    recipe = write_recipe(tmp_path / "team", corpus="猫が魚を食べる。\n" * 20)
    run("kb", "build", recipe, "--jobs", 1, "--archive", tmp_path / "team.zip")
    run("kb", "install", tmp_path / "team.zip")
    assert run("kb", "check", recipe)[0] == 0
    for folder in (tmp_path / "team/pack", *installed_folders("ja")):
        assert run("kb", "info", folder)[0] == 0
        change_a_count(folder / "corpus.sqlite")
        status, _, errors = run("kb", "info", folder)
        assert (status, "corpus.sqlite is damaged" in errors) == (2, True)
    status, output, _ = run("kb", "check", recipe)
    assert (status, "corpus.sqlite has changed" in output, output.count("\n")) == (1, True, 1)
    with pytest.raises(ParaphraserError, match="has changed"):
        installing.archive(tmp_path / "team/pack", tmp_path / "team.zip")
    assert run("kb", "build", recipe, "--jobs", 1)[1].endswith("built corpus\n")
    assert run("kb", "check", recipe)[0] == 0


def test_a_flipped_bit_in_an_archive_is_refused(run, archive):
    with zipfile.ZipFile(archive, "w") as file:  # stored, so that only the CRC can tell
        file.write(archive.parent / "team/pack/lexicon.sqlite", "lexicon.sqlite")
    archive.write_bytes(archive.read_bytes().replace(b"Our team", b"Our teal"))
    assert "not a whole pack" in run("kb", "install", archive)[2]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", LARGE_PARTS)
def test_the_large_shipped_parts_have_their_checksums(language, name):
    path = part_path(shipped_folder(language), name)
    assert path.with_suffix(".sha256").read_text("ascii").split() == [sha256_of(path), path.name]
