"""Put every corpus's set-aside text through `suggest --all` and `check`, and report what fails or grows.

python benchmarks/set_aside.py RECIPE SOURCES
"""

import logging
import resource
import sys
import time
import traceback
from collections import Counter
from itertools import islice
from pathlib import Path

from paraphraser_gui import Paraphraser, locations
from paraphraser_gui.builder.recipe import read_recipe
from paraphraser_gui.builder.shards import BLOCK_LINES, corpus_lines


class Skipped(logging.Handler):
    """The engine logs a sentence's exception and goes on."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.where, self.count = "", 0

    def emit(self, record: logging.LogRecord) -> None:
        self.count += 1
        print(f"skipped in {self.where}:", "".join(traceback.format_exc().splitlines(True)[-7:]), flush=True)


def main(recipe_path: Path, sources: Path) -> bool:
    recipe, skipped, totals = read_recipe(recipe_path, locations.user_cache(), sources), Skipped(), Counter()
    logging.getLogger("paraphraser_gui").addHandler(skipped)
    engine = Paraphraser(profile=False)
    for name, path in recipe.corpora().items():
        lines = corpus_lines(path, set_aside=True)
        while block := list(islice(lines, BLOCK_LINES)):
            skipped.where, text = f"{name} from line {block[0][0]}", "\n".join(line for _, line in block)
            totals["characters"] += len(text)
            for kind, findings in ("phrases", engine.stream(text, all=True)), ("remarks", engine.stream_check(text)):
                for finding in findings:
                    assert finding.text == text[finding.start : finding.end], skipped.where
                    totals[kind] += 1
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss >> 10
        print(f"{name:24} {dict(totals)} skipped {skipped.count}, {time.process_time():.0f} s, {peak} MB", flush=True)
    return not skipped.count


if __name__ == "__main__":
    sys.exit(not main(*map(Path, sys.argv[1:])))
