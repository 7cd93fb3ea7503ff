"""No command but `kb install` and `kb build` uses the network. Every Python process that they start is watched."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from socket import create_server

import pytest

import paraphraser_gui
from paraphraser_gui import locations
from paraphraser_gui.cli import commands

# Python imports this at the start of each process. The hook also stops the call, so nothing is ever sent.
WATCH = """
import os, sys

def note(line):
    with open(os.environ["WATCH_LOG"], "a") as log:
        print(line, file=log)

def hook(event, arguments):
    is_socket = event == "socket.__new__" and arguments[1] in (2, 10, 23, 30)  # IPv4, and each system's IPv6
    if (is_socket and "socketpair" not in sys._getframe(2).f_code.co_name) or event.startswith(NAMES):
        note("network " + event)
        raise OSError("stopped by the test")
    if event == "sqlite3.connect" and "--multiprocessing-fork" in sys.argv + sys.orig_argv and "corpus" in arguments[0]:
        note("worker")

NAMES = "socket.getaddrinfo", "socket.gethostby", "socket.getnameinfo"
sys.addaudithook(hook)
note("watching")
"""
# Several commands share a process, which saves time.
RUN = """
import json, sys
from paraphraser_gui.cli import main

for arguments in json.loads(sys.argv[1]):
    sys.argv[1:] = arguments
    try:
        main()
    except SystemExit as stop:
        print("status", stop.code or 0, file=sys.stderr)
"""
TEXT = "昨年度は詳しい調査を行うことができた。\n"
BRIEF = [
    ["suggest", "a.txt", "--jobs", "2"],
    ["check", "a.txt"],
    ["lookup", "走る", "run"],
    ["rank", "走る", "駆ける"],
    ["align", "a.txt", "b.txt"],
    ["learn", "a.txt"],
    ["learn", "--pair", "a.txt", "b.txt"],
    ["profile", "list"],
    ["kb", "info", str(locations.KB / "ja/pack")],
]


@pytest.fixture
def start(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(WATCH)
    (tmp_path / "a.txt").write_text(TEXT, "utf-8")
    (tmp_path / "b.txt").write_text(TEXT.replace("行う", "実施する"), "utf-8")
    (log := tmp_path / "log").touch()
    search = os.pathsep.join([str(tmp_path), str(Path(paraphraser_gui.__file__).parent.parent)])
    environment = os.environ | {"PYTHONPATH": search, "WATCH_LOG": str(log)}

    def start(*arguments):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        return subprocess.Popen([sys.executable, *arguments], cwd=tmp_path, env=environment, **pipes), log

    return start


def run(start, *command_lines):
    process, log = start("-c", RUN, json.dumps(command_lines))
    errors = process.communicate(timeout=120)[1].decode()
    return re.findall(r"^status (\d+)", errors, re.MULTILINE), errors, log.read_text()


@pytest.fixture
def url():
    with closing(create_server(("127.0.0.1", 0))) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}/a.tsv"


def test_every_command_is_tried():
    assert {name for name, *_ in BRIEF} | {"eval", "edit", "lsp"} == set(commands.list_commands(None))
    assert set(commands.get_command(None, "kb").commands) == {"info", "check", "build", "install"}


def test_brief_commands(start):
    statuses, _, log = run(start, *BRIEF)
    assert len(statuses) == len(BRIEF) and set(statuses) <= {"0", "1"}
    assert "watching" in log and "network" not in log


@pytest.mark.parametrize(
    ("command", "fetches"),
    [
        ("kb check recipe.toml", False),
        ("eval recipe.toml", False),
        ("kb build recipe.toml", True),
        ("kb install", True),
    ],
)
def test_a_url_is_fetched_only_to_build_or_install(start, tmp_path, url, command, fetches):
    sources = (f'[[{role}]]\npath = "{url}"\ncredit = "Us"\nlicence = "CC0"\n' for role in ("lexicon", "corpus"))
    (tmp_path / "recipe.toml").write_text(f'name = "team"\nlanguage = "ja"\n{"".join(sources)}')
    statuses, errors, log = run(start, command.split() + [url] * ("install" in command))
    assert statuses == ["2"]
    assert ("network" in log, "kb build" in errors) == (fetches, not fetches)


@pytest.mark.parametrize("arguments", [["a.txt"], ["lookup", "--window", "走る"], ["lsp"]], ids=" ".join)
def test_lasting_commands_and_their_workers(start, arguments):
    process, log = start("-m", "paraphraser_gui", *arguments)
    document = {"uri": "file:///a.txt", "languageId": "plaintext", "version": 1, "text": TEXT}
    with process:
        for message in (
            {"id": 1, "method": "initialize", "params": {"processId": None, "capabilities": {}}},
            {"method": "textDocument/didOpen", "params": {"textDocument": document}},
        ):
            body = json.dumps({"jsonrpc": "2.0", **message}).encode()
            process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        process.stdin.flush()
        deadline = time.monotonic() + 60
        while "worker" not in log.read_text() and process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.05)
        process.terminate()
    assert "worker" in log.read_text() and "network" not in log.read_text()


def test_qt_is_asked_only_for_local_sockets():
    """An audit hook cannot see what Qt does."""
    sources = (path.read_text("utf-8") for path in Path(paraphraser_gui.__file__).parent.rglob("*.py"))
    imports = {line for source in sources for line in re.findall(".*QtNetwork.*", source)}
    assert imports == {"from PySide6.QtNetwork import QLocalServer, QLocalSocket"}
