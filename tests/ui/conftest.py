import importlib
import sys
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMessageBox

from paraphraser_gui.documents.document import Document
from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.ui import translation
from paraphraser_gui.ui.window import Window


@pytest.fixture(scope="session")
def worker():
    sys.path.append(str(Path(__file__).parent))  # for the worker process too
    with closing(Worker(importlib.import_module("toy_analyser").analyse)) as worker:
        yield worker


@pytest.fixture
def start_editor(qapp, worker, home):
    editors = []

    def start(worker=worker):
        editors.append(Window(qapp, worker))
        return editors[-1]

    yield start
    for editor in editors:
        editor.stop()
        editor.hide()
        editor.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def editor(start_editor):
    return start_editor()


@pytest.fixture
def open_text(editor, tmp_path, qtbot):
    def open_text(text, name="a.txt", analysed=True):
        path = tmp_path / name
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        if editor.tabs.count():
            editor.tabs.open([path])
        else:
            editor.start([Document.open(path)])
        tab = editor.tab
        qtbot.waitUntil(tab.page.hasFocus)
        if analysed:
            qtbot.waitUntil(lambda: tab.analysis.is_fresh(0), timeout=60_000)
        return tab

    return open_text


@pytest.fixture
def press(qtbot):
    """Press keys one after the other, giving analysis no time between them, and then wait for their effect."""

    def press(tab, *keys, wait=True):
        for key in keys:
            combination = QKeySequence(key)[0]
            qtbot.keyPress(tab.window().focusWidget(), combination.key(), combination.keyboardModifiers())
        if wait:
            qtbot.waitUntil(lambda: not tab.assistant.is_waiting, timeout=60_000)

    return press


@pytest.fixture
def answer(monkeypatch):
    """Click the button with this text in each message box. Returns the list that the boxes' texts are added to."""

    def answer(label):
        asked = []

        def click(box):
            asked.append(box.text())
            next(button for button in box.buttons() if button.text().replace("&", "") == label).click()

        monkeypatch.setattr(QMessageBox, "exec", click)
        return asked

    return answer


@pytest.fixture
def japanese(qapp):
    """Name it before `editor`."""
    translators = translation.install(qapp, "ja")
    yield
    for translator in translators:
        qapp.removeTranslator(translator)
