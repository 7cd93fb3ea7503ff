"""Feed damaged input to the readers. Anything but a result or a one-line error is a fault, and so is a long wait.

python benchmarks/fuzz/run.py SECONDS [READER...]

A case is made from its number alone, so READER:NUMBER runs it again and shows the traceback. POSIX only.
"""

import logging
import os
import signal
import sys
import time
import traceback
import warnings
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from readers import READERS

from paraphraser_gui import ParaphraserError

PATIENCE_SECONDS = 8


class Stalled(BaseException):
    pass


class Reraise(logging.Handler):
    """A sentence that the engine skips is a fault too."""

    def emit(self, record: logging.LogRecord) -> None:
        raise sys.exception() or AssertionError(record.getMessage())


def stall(*_: object) -> None:
    raise Stalled


def attempt(name: str, number: int) -> str:
    with TemporaryDirectory() as folder:
        os.environ["PARAPHRASER_HOME"] = folder
        signal.setitimer(signal.ITIMER_PROF, PATIENCE_SECONDS)
        try:
            READERS[name](Random(number), Path(folder))
        except (ParaphraserError, OSError):  # the commands print either as one line
            return "refused"
        finally:
            signal.setitimer(signal.ITIMER_PROF, 0)
    return "read"


def fuzz(name: str, seconds: float) -> int:
    outcomes, faults, end = Counter(), set(), time.monotonic() + seconds
    for number in count():
        try:
            outcomes[attempt(name, number)] += 1
        except (Exception, Stalled) as error:
            outcomes["faults"] += 1
            frames = traceback.extract_tb(error.__traceback__)
            frame = next((each for each in reversed(frames) if "paraphraser_gui" in each.filename), frames[-1])
            place = f"{frame.filename.rpartition('paraphraser_gui/')[2]}:{frame.lineno}"
            if place not in faults:
                faults.add(place)
                print(f"{name}:{number} {place} {error!r:.100}", flush=True)
        if time.monotonic() > end:
            break
    print(name, dict(outcomes), flush=True)
    return len(faults)


if __name__ == "__main__":
    signal.signal(signal.SIGPROF, stall)
    warnings.simplefilter("error", RuntimeWarning)
    logging.getLogger("paraphraser_gui").addHandler(Reraise(logging.WARNING))
    if ":" in sys.argv[1]:
        reader, _, case = sys.argv[1].partition(":")
        print(attempt(reader, int(case)))
    else:
        sys.exit(bool(sum(fuzz(name, float(sys.argv[1])) for name in sys.argv[2:] or READERS)))
