import os
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from paraphraser_gui.ui.lookup_instance import Instance, Request

COMMAND = [sys.executable, "-m", "paraphraser_gui", "lookup", "--window"]


@pytest.fixture
def call(qtbot):
    processes = []

    def call(*arguments):
        processes.append(subprocess.Popen([*COMMAND, *arguments]))
        return processes[-1]

    yield call
    for process in processes:
        process.terminate()
        process.wait()


@pytest.mark.parametrize(
    ("long_paths", "arguments", "wanted"),
    [
        (False, [], Request()),
        (False, ["--clipboard", "--lang", "ja"], Request(clipboard=True, lang="ja")),
        (True, ["調査を\n行う", "<b>", "--tone", "any"], Request("調査を\n行う <b>", tone="any")),
    ],
)
def test_a_second_call_hands_over_and_exits(call, qtbot, home, monkeypatch, long_paths, arguments, wanted):
    if long_paths:
        folder = home / ("長い 名前" * 12)
        folder.mkdir(parents=True)
        monkeypatch.setenv("PARAPHRASER_HOME", str(folder))
        monkeypatch.setenv("TMPDIR", str(folder))
    with closing(Instance()) as first:
        assert not first.hand_over(Request())
        with qtbot.waitSignal(first.requested, timeout=30_000) as received:
            second = call(*arguments)
            first.listen()
        assert (received.args, second.wait(30)) == ([wanted], 0)


def test_each_home_has_its_own_window(qapp, home, monkeypatch):
    with closing(Instance()) as first:
        assert not first.hand_over(Request())
        first.listen()
        monkeypatch.setenv("PARAPHRASER_HOME", str(home / "other"))
        with closing(Instance()) as second:
            assert not second.hand_over(Request())


def test_of_two_calls_at_once_one_stays_and_its_crash_is_survived(call, qtbot, home):
    both = [call("見る"), call("見る")]
    qtbot.waitUntil(lambda: 0 in (process.poll() for process in both), timeout=30_000)
    (running,) = (process for process in both if process.poll() is None)
    socket = Path((home / "lookup.address").read_text("utf-8"))
    assert os.name == "nt" or socket.stat().st_mode & 0o077 == 0
    running.kill()
    running.wait()
    with closing(Instance()) as successor:
        assert not successor.hand_over(Request())
        successor.listen()
        assert not socket.exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Missing argument 'PHRASE...'"),
        (["--window", "--json"], "do not apply to --window"),
        (["--window", "--clipboard", "run"], "not both"),
        (["--clipboard"], "--clipboard needs --window"),
    ],
)
def test_wrong_options_are_refused(run, arguments, message):
    status, output, error = run("lookup", *arguments)
    assert (status, output, error.count("\n")) == (2, "", 1)
    assert message in error
