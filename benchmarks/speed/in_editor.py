"""Drive the real windows, with a real worker. Times are in milliseconds, and end when the painting has."""

import os
import random
import time
from contextlib import closing, contextmanager
from itertools import takewhile
from pathlib import Path

from running import answer, megabytes

KEYS, EDITS, EDITS_A_PLACE, SENTENCES, REMARKS = 500, 10_000, 200, 120, 50
TYPED = "the board made a decision. \n"


def _wait(milliseconds):
    from PySide6.QtCore import QEventLoop, Qt, QTimer

    loop = QEventLoop()
    timer = QTimer(singleShot=True, timerType=Qt.TimerType.PreciseTimer, timeout=loop.quit)
    timer.start(milliseconds)
    loop.exec()


def _until(is_done, since=None):
    from PySide6.QtCore import QCoreApplication, QEvent, QEventLoop

    while not is_done():
        QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    for _ in range(2):  # the layout, then the paint that it asks for
        QCoreApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the main loop would
    return since and 1000 * (time.perf_counter() - since)


def _press(page, number):
    from PySide6.QtCore import QCoreApplication, Qt
    from PySide6.QtTest import QTest

    key = TYPED[number % len(TYPED)]
    QTest.keyClick(page, Qt.Key.Key_Return if key == "\n" else key)
    QCoreApplication.processEvents()  # paints, and runs any timer that is due


def _type(page, goes_on=lambda: True):
    times, chance = [], random.Random(1)
    for number in takewhile(lambda _: goes_on(), range(KEYS)):
        pause = chance.randint(160, 200) if number % 8 == 0 else 20  # the longer one starts analysis
        due = time.perf_counter() + pause / 1000  # so that waiting behind other work counts too
        _wait(pause)
        _press(page, number)
        times.append(1000 * (time.perf_counter() - due))
    return times


@contextmanager
def _editor(path):
    from paraphraser_gui.documents.document import Document
    from paraphraser_gui.engine.worker import Worker
    from paraphraser_gui.ui.app import create_application
    from paraphraser_gui.ui.window import Window

    with closing(Worker()) as worker:
        window = Window(create_application(), worker)
        window.start([Document.open(Path(path))])
        window.tab.page.setFocus()
        _go(window.tab, 0)
        yield window, worker
        window.stop()


def _go(tab, position):
    tab.page.move_caret(position)
    tab.analysis.refresh()
    _until(lambda: tab.analysis.is_fresh(tab.page.caret()))


def _sentences(path):
    from paraphraser_gui.text.passages import passages

    return [passage.text for passage in passages(Path(path).read_text("utf-8"))]


def keys(path):
    with _editor(path) as (window, _):
        window.settings.set("outline", "shown")
        window.tab.find_text(replacing=False)
        window.tab.finder.query.setText("the")
        window.tab.page.setFocus()
        _go(window.tab, window.tab.page.length() // 2)
        _wait(500)
        return _type(window.tab.page)


def bare_keys(path):
    from PySide6.QtWidgets import QApplication, QPlainTextEdit

    _application, page = QApplication([]), QPlainTextEdit()
    page.setPlainText(Path(path).read_text("utf-8"))
    page.resize(800, 700)
    page.show()
    cursor = page.textCursor()
    cursor.setPosition(page.document().characterCount() // 2)
    page.setTextCursor(cursor)
    _wait(500)
    return _type(page)


def edits(path):
    """All kept for undo, in places all over the document, each of which the worker has to analyse."""
    samples, chance = {}, random.Random(1)
    with _editor(path) as (window, worker):
        pids, tab = {"editor": os.getpid(), "worker": worker.pid}, window.tab
        _go(tab, 3000)  # the other language
        for number in range(EDITS + 1):
            if number % (EDITS // 2) == 0:
                _wait(2000)
                samples[number] = {name: megabytes(pid, "VmRSS") for name, pid in pids.items()}
                samples[number]["peak"] = sum(megabytes(pid, "VmHWM") for pid in pids.values())
            if number % EDITS_A_PLACE == 0:
                _go(tab, chance.randrange(tab.page.length()))
            _press(tab.page, number)
    return samples


def panel(path):
    """Unseen: a new sentence is put in a full screen, and timed from the end of the pause after typing."""
    times = {"unseen": [], "warm": []}
    with _editor(path) as (window, _):
        tab = window.tab
        for sentence in _sentences(path)[100::4][:SENTENCES]:
            _go(tab, 0)
            tab.page.insertPlainText(f"{sentence}\n\n")
            tab.page.move_caret(len(sentence) // 2)
            _until(lambda: True)
            began = time.perf_counter()
            tab.analysis.refresh()
            elapsed = _until(lambda: window.panel.offers.rows or tab.analysis.is_fresh(0), began)
            times["unseen"] += [elapsed] if window.panel.offers.rows else []
            _until(lambda: tab.analysis.is_fresh(0))
            for mark in [mark for mark in tab.analysis.marks if mark.underlined and mark != tab.assistant.current][:1]:
                began = time.perf_counter()
                tab.page.move_caret(mark.start)
                times["warm"].append(_until(lambda: True, began))
            tab.page.undo()
    return times


def lookup(path):
    """Unseen: a sentence is pasted. Warm: its last character is deleted, and typed again."""
    from paraphraser_gui.engine.worker import Worker
    from paraphraser_gui.ui.analysis import Mailbox
    from paraphraser_gui.ui.app import create_application
    from paraphraser_gui.ui.lookup_query import look_up
    from paraphraser_gui.ui.lookup_window import LookupWindow

    def enter(text):
        began = time.perf_counter()
        window.field.setText(text)
        return _until(lambda: not window.is_waiting, began)

    times, sentences = {"unseen": [], "warm": []}, _sentences(path)
    with closing(Worker(look_up)) as worker:
        _application, window = create_application(), LookupWindow(Mailbox(worker))
        window.show()
        enter(" ".join(sentences[:10])[:500])
        for sentence in sentences[20::4][:SENTENCES]:
            times["unseen"].append(enter(sentence))
            enter(sentence[:-1])
            times["warm"].append(enter(sentence))
    return times


def review(path):
    with _editor(path) as (window, _):
        began = time.perf_counter()
        window.go_to_review()
        return _until(lambda: not window.review.errand.is_running, began) / 1000


def remarks(path):
    """Type while a review runs, and then work through its list from the middle."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    def press(key):
        _wait(50)
        began = time.perf_counter()
        QTest.keyClick(listed, key)
        return _until(lambda: True, began)

    with _editor(path) as (window, _):
        errand, listed = window.review.errand, window.review.list
        window.go_to_review()
        window.tab.page.setFocus()
        times = {"typing": _type(window.tab.page, lambda: errand.is_running)}
        _until(lambda: not errand.is_running)
        listed.select(len(listed.session.entries) // 2)
        for name, key in ("going", Qt.Key.Key_Down), ("accepting", Qt.Key.Key_1):
            times[name] = [press(key) for _ in range(REMARKS)]
    return times


# The worker imports this file too, so Qt is imported only inside the functions.
if __name__ == "__main__":
    answer([keys, bare_keys, edits, panel, lookup, review, remarks])
