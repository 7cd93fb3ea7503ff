import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from paraphraser_gui.cli import batches
from paraphraser_gui.engine import scanning

ENGLISH = (
    "The board made a decision to start the trial. They will begin with the colour of the harbour. "
    "We began early, and we began again in order to show the plan. Nobody bought the story. She purchased a boat. "
)
JAPANESE = "昨年度は詳しい調査を行いました。結果を確認することができます。道具を使った。新しい道具を利用した。"
# Any text counts as long. The first argument is how processes are started.
EAGER = """
import sys
from paraphraser_gui.cli import checking, main, suggesting
checking.CHARACTERS_PER_PROCESS = suggesting.CHARACTERS_PER_PROCESS = 1
if sys.argv.pop(1) == "spawn":
    import threading
    threading.Thread(target=threading.Event().wait, daemon=True).start()
main()
"""
linux = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


def start(*arguments, method="fork"):
    line = [sys.executable, "-c", EAGER, method, *map(str, arguments)]
    return subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True)


@pytest.fixture
def files(tmp_path):
    texts = {"a.txt": (ENGLISH + JAPANESE) * 12, "empty.txt": "", "b.md": f"# Notes\n\n{JAPANESE}\n\n{ENGLISH}"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text, "utf-8")
    return [tmp_path / name for name in ("a.txt", "empty.txt", "missing.txt", "b.md")]


@pytest.fixture
def busy(tmp_path):
    """A run with more output than a pipe holds, and its workers."""
    (tmp_path / "long.txt").write_text(ENGLISH * 500, "utf-8")
    with start("suggest", tmp_path / "long.txt", "--jobs", 2) as process:
        process.stdout.readline()
        workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        assert len(workers) == 2
        yield process, [int(pid) for pid in workers]
        process.kill()


@pytest.mark.parametrize(
    ("arguments", "method"), [(["suggest"], "fork"), (["suggest", "--json"], "spawn"), (["check", "--json"], "fork")]
)
def test_several_processes_print_what_one_does(run, files, arguments, method):
    status, output, errors = run(*arguments, *files, "--jobs", 1)
    assert (status, errors.count("\n")) == (2, 1)
    assert "a.txt" in output.splitlines()[0]
    assert "b.md" in output
    with start(*arguments, *files, "--jobs", 2, method=method) as process:
        assert [each.decode().splitlines() for each in process.communicate()] == [
            output.splitlines(),
            errors.splitlines(),
        ]
    assert process.returncode == status


def test_check_in_stretches_finds_what_the_library_does(run, engine, files):
    printed = map(json.loads, run("check", files[0], "--json")[1].splitlines())
    expected = [(remark.start, remark.rule) for remark in engine.check(files[0].read_text("utf-8"))]
    assert [(remark["start"], remark["rule"]) for remark in printed] == expected != []


def test_repetition_is_seen_across_steps(engine, monkeypatch):
    def purchase(text):
        found = next(each for each in engine.suggest(text, all=True) if "bought" in each.text)
        return next(each.score for each in found.suggestions if each.lemma == "purchase")

    together = engine.suggest(ENGLISH + JAPANESE, all=True)
    monkeypatch.setattr(scanning, "STEP_SENTENCES", 1)
    assert engine.suggest(ENGLISH + JAPANESE, all=True) == together
    assert purchase("He bought a car. She purchased a pier.") < purchase("He bought a car. She painted a pier.")


@linux
def test_a_dead_worker_is_an_error(busy):
    process, workers = busy
    os.kill(workers[0], signal.SIGKILL)
    errors = process.communicate()[1].decode()
    assert (process.returncode, errors.count("\n")) == (2, 1)
    assert "stopped unexpectedly" in errors


@linux
@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda process: os.killpg(process.pid, signal.SIGINT), 130),
        (lambda process: process.stdout.close(), 1),
        (lambda process: process.kill(), -9),
    ],
)
def test_everything_ends_quietly(busy, stop, status):
    process, _ = busy
    stop(process)
    # The workers hold standard error too, so it ends only when they have.
    errors = process.stderr.read() if process.stdout.closed else process.communicate()[1]
    assert (errors.strip(), process.wait()) == (b"", status)


def test_progress_is_shown_only_on_a_terminal_and_then_erased(run, files, monkeypatch):
    monkeypatch.setattr(batches, "QUIET_SECONDS", 0)
    _, output, errors = run("suggest", files[3])
    assert errors == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, same, errors = run("suggest", files[3])
    assert same == output
    assert "%" in errors
    assert errors.endswith(" " * 17 + "\r")


def test_a_command_imports_no_other():
    program = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules)); import paraphraser_gui.cli as c; c.main()"
    )
    loaded = subprocess.run([sys.executable, "-c", program, "lookup", "買う"], capture_output=True).stdout.split()
    assert b"paraphraser_gui.cli.suggesting" in loaded
    assert not {b"paraphraser_gui.cli.kb", b"paraphraser_gui.cli.profile", b"multiprocessing"} & set(loaded)
