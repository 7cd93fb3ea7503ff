"""Kill the editor at random moments of typing and saving, and check what each next start finds.

python benchmarks/crashes.py [--kills 100] [--seed 0] [--characters 1000000]

The editor is the real program with three tabs: a long Markdown file, a CP932 file with CRLF, and untitled text. A timer
inside it presses keys at random places without a pause, and logs each one first. Every other run also saves. Exits with
1 if a file holds anything but a version that was saved, or if more than two seconds of typing are lost.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MOST_LOST_SECONDS = 2
KEY_MS = 10
UNTITLED = "Untitled"
FORMATS = {"long.md": ("utf_8", "\n"), "legacy.txt": ("cp932", "\r\n")}
BACKSPACE = "\b"


def name_of(tab):
    """The same in every language of the interface."""
    return path.name if (path := tab.filing.document.path) else UNTITLED


def type_until_killed(folder, seed):
    from PySide6.QtCore import Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from paraphraser_gui.cli import main

    chance = random.Random(seed)
    control = Qt.KeyboardModifier.ControlModifier

    def log(*event):
        print(json.dumps([time.time(), *event]), flush=True)

    def press(window):
        if chance.random() < 0.05:
            QTest.keyClick(window.tab.page, Qt.Key.Key_PageDown, control)
        page, name = window.tab.page, name_of(window.tab)
        if seed % 2 and name != UNTITLED and chance.random() < 0.1:
            log("save", name)
            QTest.keyClick(page, Qt.Key.Key_S, control)
            return
        if chance.random() < 0.03:
            page.move_caret(chance.randint(0, page.length()))
        key = chance.choice("abcdefghijklm  \n" + BACKSPACE)
        log("key", name, page.caret(), key)
        QTest.keyClick(page, {"\n": Qt.Key.Key_Return, BACKSPACE: Qt.Key.Key_Backspace}.get(key, key))

    def begin(application, run=QApplication.exec):
        (window,) = (widget for widget in application.topLevelWidgets() if hasattr(widget, "tabs"))
        if UNTITLED not in [name_of(tab) for tab in window.tabs.all()]:
            window.menus.file.actions()[0].trigger()
        log("found", [(name_of(tab), tab.page.text()) for tab in window.tabs.all()])
        timer = QTimer(window, interval=KEY_MS)
        timer.timeout.connect(lambda: press(window))
        timer.start()
        return run()

    QApplication.exec = begin
    sys.argv = ["paraphraser", *(str(folder / name) for name in FORMATS)]
    main()


def run_and_kill(folder, seed, seconds):
    """Its log, and the time of its death. `seconds` count from when typing starts, or if negative from launch."""
    log = folder / "log"
    environment = os.environ | {"PARAPHRASER_HOME": str(folder / "home"), "QT_QPA_PLATFORM": "offscreen"}
    with log.open("wb") as output:
        command = [sys.executable, __file__, "--typist", str(folder), "--seed", str(seed)]
        editor = subprocess.Popen(command, stdout=output, stderr=subprocess.DEVNULL, env=environment)
        while seconds >= 0 and editor.poll() is None and b"\n" not in log.read_bytes():
            time.sleep(0.03)
        time.sleep(abs(seconds))
        assert editor.poll() is None, "the editor stopped by itself"
        killed = time.time()
        editor.kill()
        editor.wait()
    return [json.loads(line) for line in log.read_bytes().split(b"\n")[:-1]], killed


def versions(name, text, events):
    """The tab's text just before each of its events, with the event; then the last text, with None."""
    for event in (event for event in events if event[2] == name):
        yield text, event
        if event[1] == "key":
            caret, key = event[3:]
            text = text[: max(caret - 1, 0)] + text[caret:] if key == BACKSPACE else text[:caret] + key + text[caret:]
    yield text, None


def encoded(name, text):
    encoding, line_end = FORMATS[name]
    return text.replace("\n", line_end).encode(encoding)


def seconds_lost(name, start, events, killed, recovered):
    """Since the first key that is missing; infinite if the text is none that the tab ever had."""
    matching = [event for text, event in versions(name, start, events) if text == recovered]
    if not matching:
        return float("inf")
    return killed - matching[-1][0] if matching[-1] else 0.0


def measure(folder, kills, seed, characters):
    chance = random.Random(seed)
    paragraph = "The council made a decision. 町は調査を行いました。\n\n"
    texts = {"long.md": paragraph * (characters // len(paragraph)), "legacy.txt": "今日は朝から雨が降っている。\n" * 20}
    for name, text in texts.items():
        (folder / name).write_bytes(encoded(name, text))
    texts[UNTITLED] = ""
    events, killed, damaged, losses, totals = [], 0.0, 0, [], {"key": 0, "save": 0}
    for number in range(kills + 1):  # the last run only shows what the last kill left
        before = {name: (folder / name).read_bytes() for name in FORMATS}
        seconds = 0 if number == kills else -chance.uniform(0.1, 0.5) if number % 10 == 9 else chance.uniform(0, 3)
        log, now = run_and_kill(folder, seed + number + 1, seconds)
        if log:
            tabs = log[0][2]
            assert sorted(name for name, _ in tabs) == sorted(texts), "a tab is missing or doubled"
            losses.append(max(seconds_lost(name, texts[name], events, killed, text) for name, text in tabs))
            texts, events, killed = dict(tabs), log[1:], now
        for name in FORMATS:
            data = (folder / name).read_bytes()
            saves = (text for text, event in versions(name, texts[name], log[1:]) if event and event[1] == "save")
            damaged += data != before[name] and not any(encoded(name, text) == data for text in saves)
        for event in log[1:]:
            totals[event[1]] += 1
    print(f"{kills} kills, {totals['key']} keys, {totals['save']} saves")
    print(f"damaged files: {damaged}; most typing lost: {max(losses):.2f} s")
    return damaged == 0 and max(losses) <= MOST_LOST_SECONDS


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--characters", type=int, default=1_000_000)
    parser.add_argument("--typist", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.typist:
        type_until_killed(options.typist, options.seed)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        sys.exit(not measure(Path(scratch), options.kills, options.seed, options.characters))
