"""Run a program, and measure it with all its processes."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
PRODUCT = [sys.executable, "-m", "paraphraser_gui"]
SAMPLE_SECONDS = 0.02


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float | None
    megabytes: float  # the sum of each process's peak, so pages that they share count more than once
    output: str = ""

    def __str__(self):
        processor = f" ({self.processor_seconds:.2f} s CPU)" if self.processor_seconds else ""
        memory = f", {self.megabytes:,.0f} MB" if self.megabytes else ""
        return f"{self.seconds:.{2 if self.seconds >= 0.1 else 3}f} s{processor}{memory}"


def megabytes(pid, field):
    """A figure of /proc/PID/status, or 0 once the process has ended."""
    with suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/status").read_text().partition(f"{field}:")[2].split()[0]) / 1024
    return 0


def _family(pid):
    yield pid
    with suppress(OSError):
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            yield from _family(int(child))


def run(line, *, given=os.devnull, keep_output=False, cwd=None, **variables):
    """Each run has an empty home, and reads the file `given`. Status 1 is how a checker says that it found faults."""
    peaks, ended = {}, threading.Event()

    def sample():
        while not ended.wait(SAMPLE_SECONDS):
            for pid in _family(process.pid):
                peaks[pid] = megabytes(pid, "VmHWM") or peaks.get(pid, 0)

    with tempfile.TemporaryDirectory() as home, tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        began = time.monotonic()
        variables = os.environ | {"PARAPHRASER_HOME": home} | variables
        with Path(given).open("rb") as stdin:
            streams = {"stdin": stdin, "stdout": output, "stderr": errors}
            process = subprocess.Popen([*map(str, line)], cwd=cwd, env=variables, **streams)
        sampler = threading.Thread(target=sample)
        sampler.start()
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - began
        process.returncode = os.waitstatus_to_exitcode(status)
        ended.set()
        sampler.join()
        has_output = output.seek(0, os.SEEK_END)
        if process.returncode not in (0, 1) or (process.returncode and not has_output):
            errors.seek(0)
            raise SystemExit(f"{' '.join(map(str, line))[:200]} failed:\n{errors.read().decode()[-2000:]}")
        output.seek(0)
        printed = output.read().decode() if keep_output else ""
    return Cost(seconds, usage.ru_utime + usage.ru_stime, sum(peaks.values()), printed)


def side_by_side(runs, *programs):
    """Each one's run of median time. They take turns, so that a busy moment does not fall on one alone."""
    rounds = [[program and program() for program in programs] for _ in range(runs)]
    return [costs[0] and statistics.median_low(costs) for costs in zip(*rounds, strict=True)]


def probe(script, *arguments):
    """What one of the scripts here measures in its own process, with the cost of that process."""
    cost = run([sys.executable, HERE / f"{script}.py", *arguments], keep_output=True)
    return json.loads(cost.output), cost


def answer(probes):
    """In such a script: run the function that the first argument names."""
    print(json.dumps({each.__name__: each for each in probes}[sys.argv[1]](*sys.argv[2:])), flush=True)


def percentile(values, share):
    return statistics.quantiles(values, n=100, method="inclusive")[share - 1]
