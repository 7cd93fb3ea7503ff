"""The table of each interface at the usual size and at ten times it."""

from itertools import product as combinations

import peers
from running import PRODUCT, probe, run
from targets import editor, product
from texts import LABELS

HEADING = "Work", "Usual size", "Ten times", "Ratio of times"
SHAPES = {False: "", True: ", one paragraph"}
RECIPE = """name = "trial"
language = "{code}"
[[corpus]]
path = "{name}"
credit = "set-aside text"
licence = "various"
"""


def _row(work, measure):
    usual, long = measure(1), measure(10)
    return work, str(usual), str(long), f"{long.seconds / usual.seconds:.1f}"


def _in_each_shape(texts, work, measure, share=1):
    for (code, label), (single, shape) in combinations(LABELS.items(), SHAPES.items()):
        paths = {times: texts.document(code, times * share, one_paragraph=single) for times in (1, 10)}
        yield _row(f"{work}, {label}{shape}", lambda times, paths=paths: measure(paths[times]))


def _timed(script, name, *arguments):
    """The probe times the work itself, without the start of its process."""
    seconds, cost = probe(script, name, *arguments)
    return cost._replace(seconds=seconds, processor_seconds=None)


def suggest(texts, folder):
    yield from _in_each_shape(texts, "`suggest`", lambda path: product("suggest", path)())
    if folder:
        yield _row("harper.js, English", lambda times: peers.harper(folder, texts.document("en", times))())


def check(texts, folder):
    yield from _in_each_shape(texts, "`check`", lambda path: product("check", path)())
    if folder:
        yield _row("textlint, Japanese", lambda times: peers.textlint(folder, texts.document("ja", times))())


def opening(texts, _):
    def measure(path):
        return editor("underlines", path)()._replace(processor_seconds=None)

    yield from _in_each_shape(texts, "Editor, start to first underlines", measure)


def review(texts, _):
    yield from _in_each_shape(texts, "Review panel", lambda path: _timed("in_editor", "review", path))


def lsp(texts, _):
    """At half the size, since a document of more than 500,000 characters gets no hints."""
    yield from _in_each_shape(
        texts, "LSP, open to hints (half size)", lambda path: _timed("in_lsp", "hints", path), 0.5
    )


def align(texts, _):
    for single, shape in SHAPES.items():
        yield _row(
            f"`align`{shape}", lambda times, s=single: product("align", *texts.versions(times, one_paragraph=s))()
        )


def learn(texts, _):
    yield from _in_each_shape(texts, "`learn`", lambda path: product("learn", path)())
    yield _row("`learn --pair`", lambda times: product("learn", "--pair", *texts.versions(times))())


def word(texts, _):
    for code, layout in ("en", "paragraphs"), ("ja", "paragraphs"), ("en", "cells"), ("en", "one paragraph"):
        runs = {times: probe("in_word", "book", texts.document(code, times), layout) for times in (1, 10)}
        for action in "open", "save":
            costs = {n: cost._replace(seconds=own[action], processor_seconds=None) for n, (own, cost) in runs.items()}
            yield _row(f"Word, {action}, {LABELS[code]}, {layout}", costs.get)


def build(texts, _):
    def measure(code, times):
        recipe = texts.write("recipe.toml", RECIPE.format(code=code, name=texts.document(code, times).name))
        return run([*PRODUCT, "kb", "build", recipe, "--output", texts.scratch / f"pack-{code}-{times}"])

    for code, label in LABELS.items():
        yield _row(f"`kb build`, a corpus of {label}", lambda times, code=code: measure(code, times))


SECTIONS = {each.__name__: each for each in (suggest, check, opening, review, lsp, align, learn, word, build)}
