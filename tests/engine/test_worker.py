import os
import signal
import subprocess
import sys
from contextlib import closing
from operator import attrgetter
from queue import Queue

import pytest

from paraphraser_gui.engine.worker import CONTEXT, Answer, Job, Worker
from paraphraser_gui.text.blocks import STEP

# The process must be able to import its analyser, so these come from the standard library.
ECHO = attrgetter("within")


def ask(worker):
    answers = Queue()
    worker.submit("key", Job("text", (1, 2)), answers.put)
    return answers.get(timeout=60)


def test_it_restarts_after_dying():
    with closing(Worker(ECHO)) as worker:
        assert ask(worker) == Answer((1, 2))
        first = worker.pid
        os.kill(first, signal.SIGTERM)
        assert ask(worker) == Answer((1, 2))
        assert worker.pid not in (first, os.getpid())


@pytest.mark.parametrize(("analyser", "error"), [(len, "analysis failed: TypeError"), (sys.exit, "analysis stopped")])
def test_a_failure_is_one_line(analyser, error):
    with closing(Worker(analyser)) as worker:
        assert ask(worker).error.startswith(error)


def test_a_newer_job_replaces_a_waiting_one():
    answers = Queue()
    with closing(Worker(ECHO)) as worker:

        def submit_while_busy(_):
            for end in range(5):
                worker.submit("screen", Job("text", (0, end)), answers.put)

        worker.submit("first", Job("", (0, 0)), submit_while_busy)
        assert answers.get(timeout=60) == Answer((0, 4))
        ask(worker)
    assert answers.empty()


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX priorities")
def test_it_yields_to_the_editor():
    with closing(Worker(ECHO)) as worker:
        ask(worker)
        assert os.getpriority(os.PRIO_PROCESS, worker.pid) >= min(os.nice(0) + 5, 19)


def test_it_does_not_outlive_a_crashed_editor():
    crash = "import os; from paraphraser_gui.engine.worker import Worker; Worker(len); os._exit(3)"
    # The worker inherits the output pipe, so this returns only when it has gone too.
    assert subprocess.run([sys.executable, "-c", crash], capture_output=True, timeout=60).returncode == 3


@pytest.mark.parametrize(("opening", "restart"), [("# 章\n\n", 5 + 3 * CONTEXT - STEP), ("a\n\n```\n", 3)])
def test_markdown_without_blank_lines_can_restart_at_a_line_of_prose(opening, restart):
    text, answers = opening + "彼は駅まで走った。\n" * (4 * CONTEXT // 10), Queue()
    with closing(Worker(ECHO)) as worker:
        worker.submit("key", Job(text, (len(text), len(text)), markdown=True), answers.put)
        assert answers.get(timeout=60).restart == restart
