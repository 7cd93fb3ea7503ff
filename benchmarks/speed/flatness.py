"""The table of peak memory as the text grows. No passage is repeated, so the vocabulary grows too."""

from running import PRODUCT, probe, run
from texts import LABELS

HEADING = "Peak memory", "Usual size", "Ten times", "Thirty times", "Highest ratio"
SIZES = 1, 10, 30


def flatness(texts, _):
    suggest = [*PRODUCT, "suggest", "--json"]
    ways = {
        "`suggest --jobs 2`": lambda code, times: run([*suggest, "--jobs", 2, texts.document(code, times)]),
        "`suggest --jobs 1`, one paragraph on standard input": lambda code, times: run(
            [*suggest, "--jobs", 1, "-"], given=texts.document(code, times, one_paragraph=True)
        ),
        "`Paraphraser.stream`": lambda code, times: probe("in_api", "stream", texts.document(code, times))[1],
    }
    for work, measure in ways.items():
        for code, label in LABELS.items():
            costs = [measure(code, times) for times in SIZES]
            peaks = [cost.megabytes for cost in costs]
            yield f"{work}, {label}", *map(str, costs), f"{max(peaks[1:]) / peaks[0]:.2f}"


SECTIONS = {"flatness": flatness}
