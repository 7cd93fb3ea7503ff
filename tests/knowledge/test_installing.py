import hashlib
import sqlite3
import threading
import zipfile
from contextlib import closing, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from paraphraser_gui.knowledge import download, installing
from paraphraser_gui.knowledge.pack import installed_folders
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
