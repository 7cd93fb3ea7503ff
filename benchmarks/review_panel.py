"""How long the editor is busy at a time while it reviews a book, and afterwards.

    python benchmarks/review_panel.py [FILE]

Without a file, a paragraph is repeated up to 1,000,000 characters. Times are CPU time of the interface's thread.
"""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

PARAGRAPH = (
    "港には朝から霧が出ていて、船はどれも岸を離れない。" * 5
    + "そこで町は調査を行った。誰でも参加することができる。\n\n"
)


def main() -> None:
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from paraphraser_gui.documents.document import Document
    from paraphraser_gui.documents.text_file import TextFile, read_text
    from paraphraser_gui.engine.worker import Worker
    from paraphraser_gui.ui.app import create_application
    from paraphraser_gui.ui.window import Window

    text = read_text(Path(sys.argv[1])) if sys.argv[1:] else PARAGRAPH * (1_000_000 // len(PARAGRAPH) + 1)
    application = create_application()

    def busy(act: Callable[[], object]) -> float:
        started = time.thread_time()
        act()
        application.processEvents()
        spent = time.thread_time() - started
        time.sleep(0.05)
        return 1000 * spent

    def report(name: str, times: list[float]) -> None:
        print(f"{name}: median {statistics.median(times):.1f} ms, longest {max(times):.1f} ms, of {len(times):,}")

    with closing(Worker()) as worker:
        window = Window(application, worker)
        window.start([])
        page, panel = window.tabs.show_document(Document(TextFile(text[:1_000_000]))).page, window.review
        QTest.qWait(1000)

        def type_a_key() -> float:
            return busy(lambda: QTest.keyClick(page, Qt.Key.Key_Return if page.caret() % 40 == 39 else Qt.Key.Key_A))

        report("a key before the review", [type_a_key() for _ in range(100)])
        started, during = time.monotonic(), []
        window.go_to_review()
        while panel.errand.is_running:
            during.append(type_a_key())
        print(f"{panel.list.total:,} remarks in {time.monotonic() - started:.0f} s")
        report("a key during the review", during)
        report("a key after it", [type_a_key() for _ in range(100)])
        panel.list.select(len(panel.list.session.entries) // 2)
        for name, key in ("going to a remark", Qt.Key.Key_Down), ("accepting", Qt.Key.Key_1):
            report(name, [busy(lambda key=key: QTest.keyClick(panel.list, key)) for _ in range(50)])
        window.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"PARAPHRASER_HOME": home, "QT_QPA_PLATFORM": "offscreen"}
        main()
