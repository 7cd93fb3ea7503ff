"""Time each interface on a text: speed.py FILE WORD. Use a text that nothing was tuned to, and a verb in it."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from paraphraser_gui import Paraphraser
from paraphraser_gui.text.passages import passages

RUNS = 3


def seconds(action):
    started = time.perf_counter()
    action()
    return time.perf_counter() - started


def command(*arguments):
    line = [sys.executable, "-m", "paraphraser_gui", *arguments, "--json"]
    return min(seconds(lambda: subprocess.run(line, stdout=subprocess.DEVNULL, check=True)) for _ in range(RUNS))


def milliseconds(times):
    return f"{statistics.median(times) * 1000:.1f} ms, p95 {statistics.quantiles(times, n=20)[-1] * 1000:.1f} ms"


def main(path, word):
    text = Path(path).read_text("utf-8")
    engine = Paraphraser(profile=False)
    engine.lookup(word)
    sentences = [passage.text for passage in passages(text)][:300]
    unseen, again = ([seconds(lambda each=each: engine.suggest(each)) for each in sentences] for _ in range(2))
    print(f"| `suggest`, {len(text):,} characters, whole process | {command('suggest', path):.1f} s |")
    print(f"| `lookup`, whole process | {command('lookup', word):.2f} s |")
    print(f"| API, a sentence not seen before | {milliseconds(unseen)} |")
    print(f"| API, the same sentence again | {milliseconds(again)} |")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
