import os
import subprocess
import sys
from contextlib import closing
from operator import attrgetter
from queue import Queue

import pytest

from paraphraser_gui.builder.counting import executor_for
from paraphraser_gui.engine.errand import Runner
from paraphraser_gui.engine.worker import Answer, Job, Worker
from paraphraser_gui.errors import ParaphraserError


def test_workers_import_nothing_from_the_working_folder(run, tmp_path, write_recipe, monkeypatch):
    (tmp_path / "signal.py").write_text("open('imported', 'w')")
    monkeypatch.chdir(tmp_path)
    status, _, _ = run("kb", "build", write_recipe(tmp_path, corpus="猫が魚を食べる。"), "--jobs", 1)
    assert (status, (tmp_path / "imported").exists()) == (0, False)


@pytest.mark.skipif(sys.platform == "win32", reason="a working folder cannot be deleted")
@pytest.mark.parametrize("kind", [Worker, Runner])
def test_a_process_starts_after_the_working_folder_is_deleted(tmp_path, monkeypatch, kind):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    answers = Queue()
    if kind is Worker:
        with closing(Worker(attrgetter("within"))) as worker:
            worker.submit("key", Job("text", (1, 2)), answers.put)
            assert answers.get(timeout=60) == Answer((1, 2))
    else:
        with closing(Runner()) as runner:
            runner.run(bool, (), lambda *outcome: answers.put(outcome))
            assert answers.get(timeout=60) == ("done", True)


def test_the_death_of_a_builds_worker_is_one_line():
    with pytest.raises(ParaphraserError, match="build again to resume"), executor_for(None, 1) as (executor, _):
        executor.submit(os._exit, 1).result()


def test_a_builds_workers_end_with_it():
    script = """
import os
from paraphraser_gui.builder.counting import executor_for
with executor_for(None, 1) as (executor, _):
    executor.submit(int).result()
    os._exit(7)
"""
    # The output stays open for as long as any worker lives.
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60).returncode == 7
