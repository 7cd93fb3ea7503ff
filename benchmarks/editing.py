"""Time the editor: start to window, key to paint while analysis runs, and memory over many edits.

python benchmarks/editing.py TEXT_FILE [--characters 1000000] [--keys 1000] [--edits 10000]

The text is repeated to the length asked for, and opened as Markdown with the outline and a search on show. It needs a
display, or QT_QPA_PLATFORM=offscreen. Memory is read from /proc, so is shown on Linux only.
"""

import argparse
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

STARTS = 7
TYPED = "the board made a decision. \n"
# Says when the first window has been painted, and leaves.
FIRST_PAINT = """
import os, time
from paraphraser_gui.cli import main
from paraphraser_gui.ui import app
edit = app._edit
def watched(*arguments):
    from paraphraser_gui.ui.marked_page import MarkedPage
    paint = MarkedPage.paintEvent
    MarkedPage.paintEvent = lambda page, event: (paint(page, event), print(time.time(), flush=True), os._exit(0))
    edit(*arguments)
app._edit = watched
main()
"""


def seconds_to_window(path):
    began = time.time()
    return float(subprocess.run([sys.executable, "-c", FIRST_PAINT, path], capture_output=True).stdout) - began


def megabytes(pid):
    status = Path(f"/proc/{pid}/statm")
    return int(status.read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if status.exists() else 0


def type_into(path, keys, edits):
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from paraphraser_gui.documents.document import Document
    from paraphraser_gui.engine.worker import Worker
    from paraphraser_gui.ui.window import Window

    def wait(milliseconds):
        loop = QEventLoop()
        timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer, timeout=loop.quit)
        timer.start(milliseconds)
        loop.exec()

    def press(number):
        key = TYPED[number % len(TYPED)]
        QTest.keyClick(page, Qt.Key.Key_Return if key == "\n" else key)
        application.processEvents()  # paints, and runs any timer that is due

    worker, application = Worker(), QApplication([])
    application.setStyle("Fusion")
    window = Window(application, worker)
    window.start([Document.open(path)])
    window.settings.set("outline", "shown")
    window.tab.find_text(replacing=False)
    window.tab.finder.query.setText("the")
    page = window.tab.page
    page.setFocus()
    page.move_caret(page.length() // 2)
    while not window.tab.analysis.is_fresh(page.caret()):
        wait(100)
    times, processor = [], []
    for number in range(keys):
        pause = random.randint(160, 260) if number % 6 == 0 else 30  # the longer one starts analysis
        due = time.perf_counter() + pause / 1000  # so that waiting behind other work counts too
        wait(pause)
        began = due, time.process_time()
        press(number)
        times.append(1000 * (time.perf_counter() - began[0]))
        processor.append(1000 * (time.process_time() - began[1]))
    for name, values in ("elapsed", times), ("CPU", processor):
        cuts = statistics.quantiles(values, n=100)
        print(f"key to paint, {name}: median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms")
    for number in range(edits + 1):
        if number % max(edits // 2, 1) == 0:
            own, workers = megabytes(os.getpid()), megabytes(worker.pid)
            print(f"after {number} more edits: editor {own:.0f} MB, worker {workers:.0f} MB")
        press(number)
        wait(200 if number % 200 == 0 else 0)
    window.stop()
    worker.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--characters", type=int, default=1_000_000)
    parser.add_argument("--keys", type=int, default=1000)
    parser.add_argument("--edits", type=int, default=10_000)
    options = parser.parse_args()
    text = options.text.read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        short, long = Path(scratch, "short.md"), Path(scratch, "long.md")
        short.write_text(text[:5000], encoding="utf-8")
        long.write_text((text * (options.characters // len(text) + 1))[: options.characters], encoding="utf-8")
        for path in short, long:
            os.environ["PARAPHRASER_HOME"] = str(path.with_suffix(""))
            seconds = statistics.median(seconds_to_window(path) for _ in range(STARTS))
            print(f"start to painted window, {path.stem} file: {seconds:.2f} s")
        type_into(long, options.keys, options.edits)
