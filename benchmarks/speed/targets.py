"""The table of targets."""

import sys
from functools import partial

import peers
from running import PRODUCT, percentile, probe, run, side_by_side
from texts import LABELS

HEADING = "Work", "Paraphraser", "Peer", "Target", "Met"
RUNS, QUICK_RUNS = 3, 7
LONG = 1_000_000
# The editor as the command starts it, which leaves at its first paint, or at the first with an underline.
EDITOR = """
import os, sys
from paraphraser_gui.cli import main
from paraphraser_gui.ui import app
edit, wants_underlines = app._edit, sys.argv.pop(1) == "underlines"
def watched(*arguments):
    from paraphraser_gui.ui.marked_page import MarkedPage
    paint = MarkedPage.paintEvent
    def painted(page, event):
        paint(page, event)
        if page._underlined or not wants_underlines:
            os._exit(0)
    MarkedPage.paintEvent = painted
    edit(*arguments)
app._edit = watched
main()
"""


def product(*arguments):
    return partial(run, [*PRODUCT, *arguments, "--json"])


def editor(until, path):
    return partial(run, [sys.executable, "-c", EDITOR, until, path])


def _verdict(value, limit):
    return "yes" if value <= limit else "**no**"


def _against(work, ours, name, theirs, target, share, measure="seconds"):
    if not theirs:
        return work, str(ours), "", target, ""
    ratio = getattr(ours, measure) / getattr(theirs, measure)
    return work, str(ours), f"{name}: {theirs}", target, f"{_verdict(ratio, share)}, {ratio:.2f}"


def _spread(times, share):
    return f"median {percentile(times, 50):.1f} ms, p{share} {percentile(times, share):.1f} ms"


def commands(texts, folder):
    english, japanese = texts.document("en"), texts.document("ja")
    programs = product("suggest", english), product("suggest", english, "--jobs", 1), peers.harper(folder, english)
    shared, alone, harper = side_by_side(RUNS, *programs)
    yield _against("`suggest`, 10,000 English words", shared, "harper.js", harper, "half its time", 0.5)
    yield _against("The same in one process", alone, "harper.js", harper, "half its memory", 0.5, "megabytes")
    check, textlint = side_by_side(QUICK_RUNS, product("check", japanese), peers.textlint(folder, japanese))
    yield _against("`check`, 20,000 Japanese characters", check, "textlint", textlint, "half its time", 0.5)
    (suggest,) = side_by_side(RUNS, product("suggest", japanese))
    yield _against("`suggest`, the same text", suggest, "textlint", textlint, "twice its time", 2)
    (lookup,) = side_by_side(QUICK_RUNS, product("lookup", "調査を行う"))
    yield "`lookup`, one Japanese phrase", str(lookup), "", "0.2 s", _verdict(lookup.seconds, 0.2)


def start(texts, folder):
    programs = editor("window", texts.document("en")), peers.novelwriter(folder, texts.scratch)
    window, novelwriter = (cost and cost._replace(megabytes=0) for cost in side_by_side(QUICK_RUNS, *programs))
    yield _against("Start to window", window, "novelWriter", novelwriter, "no later", 1)
    for code, limit in ("ja", 0.5), ("en", 1.2):
        seconds = side_by_side(QUICK_RUNS, editor("underlines", texts.document(code)))[0].seconds
        yield (
            f"Start to first underlines, {LABELS[code]}",
            f"{seconds:.2f} s",
            "",
            f"{limit} s",
            _verdict(seconds, limit),
        )


def typing(texts, _):
    ours, bare = (probe("in_editor", name, texts.bilingual(LONG))[0] for name in ("keys", "bare_keys"))
    work, peer = "Key to paint, 1M characters, analysis running", f"QPlainTextEdit: {_spread(bare, 99)}"
    yield work, _spread(ours, 99), peer, "p99 8 ms", _verdict(percentile(ours, 99), 8)


def remarks(texts, _):
    times = probe("in_editor", "remarks", texts.bilingual(LONG))[0]
    keys = times["typing"]
    yield (
        "Key to paint, 1M characters, review running",
        _spread(keys, 99),
        "",
        "p99 8 ms",
        _verdict(percentile(keys, 99), 8),
    )
    yield "Review panel, going to a remark", _spread(times["going"], 95), "", "", ""
    yield "Review panel, accepting", _spread(times["accepting"], 95), "", "", ""


def answers(texts, _):
    probes = {
        "Caret to a filled panel": ("in_editor", "panel"),
        "LSP code action": ("in_lsp", "actions"),
        "Look-up window, key to rows": ("in_editor", "lookup"),
    }
    for work, script in probes.items():
        for code, label in LABELS.items():
            times = probe(*script, texts.document(code, 2))[0]
            for kind, limit in ("warm", 10), ("unseen", 30):
                met = _verdict(percentile(times[kind], 95), limit)
                yield f"{work}, {label}, {kind}", _spread(times[kind], 95), "", f"p95 {limit} ms", met


def memory(texts, _):
    samples = probe("in_editor", "edits", texts.bilingual(LONG))[0]
    for edits, sample in samples.items():
        total = sample["editor"] + sample["worker"]
        figures = f"{total:.0f} MB: editor {sample['editor']:.0f}, worker {sample['worker']:.0f}"
        work = f"Memory at rest, 1M characters in both languages, after {int(edits):,} edits"
        yield work, f"{figures}; peak so far {sample['peak']:,.0f}", "", "450 MB", _verdict(total, 450)


SECTIONS = {section.__name__: section for section in (commands, start, typing, remarks, answers, memory)}
