"""Retake the pictures in docs/images/ from the real editor and packs: xvfb-run python benchmarks/screenshots.py

With a FOLDER, it takes every scene in both languages and both themes there instead, for looking over.
QT_SCALE_FACTOR=2 gives them at 200%.
"""

import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import product
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from paraphraser_gui.documents.document import Document
from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.ui import translation
from paraphraser_gui.ui.analysis import Mailbox
from paraphraser_gui.ui.app import create_application
from paraphraser_gui.ui.lookup_instance import Request
from paraphraser_gui.ui.lookup_query import look_up
from paraphraser_gui.ui.lookup_window import LookupWindow
from paraphraser_gui.ui.window import Window

IMAGES = Path(__file__).parents[1] / "docs" / "images"
# Language, theme and scene.
PUBLISHED = {
    ("en", "light", "editor"): "editor",
    ("en", "dark", "list"): "editor-list",
    ("en", "light", "review"): "review",
    ("en", "light", "learn"): "learn",
    ("en", "light", "profile"): "profile",
    ("en", "light", "lookup"): "lookup",
    ("ja", "light", "editor"): "editor-ja",
}
ENGLISH = """# A Library by the Sea

## The survey

Last spring the council made a decision to close the old library. Mrs Okada, who had run the place for thirty years, \
did not give up. She carried out a survey of her readers, and the answers showed that half the town used it every week.

## The meeting

In June the mayor gave an explanation of the plan. The figures showed a steady fall in loans. The photographs showed a \
leaking roof. Nobody was able to say what a repair would cost, so the council reached an agreement to wait.

## Autumn

Volunteers fixed the roof in three weekends, and the library opened its doors again.
"""
JAPANESE = """# 港の図書館

## 調査

町は去年まで、利用者の調査を行いませんでした。岡田さんは時間をかけて一人ひとりの話を聞き、毎晩遅くまで新しい計画を考えました。

## 説明会

六月に、町長が計画の説明を行いました。図書館は誰でも利用することができます。ただ、屋根の修理には多くの費用がかかる。\
議会は話し合いを重ね、結論を秋まで延ばしました。

## 秋

有志が三週間で屋根を直し、町は図書館を残すことを決めました。
"""
EDITS = {
    "run the": "managed the", "carried out": "conducted", "showed that": "revealed that", "fixed": "repaired",
    "考えました": "練りました", "話を聞き": "話を伺い", "延ばしました": "持ち越しました", "直し": "修理し",
}  # fmt: skip


def wait_until(condition: Callable[[], object]) -> None:
    for _ in range(1200):
        QTest.qWait(50)
        if condition():
            return
    raise TimeoutError


def scenes(window: Window, language: str, folder: Path) -> Iterator[tuple[str, QWidget]]:
    text, phrase = (JAPANESE, "時間をかけ") if language == "ja" else (ENGLISH, "made a")
    edited = text
    for old, new in EDITS.items():
        edited = edited.replace(old, new)
    names = ("港の図書館.md", "港の図書館 第二稿.md") if language == "ja" else ("library.md", "library, edited.md")
    paths = [folder / name for name in names]
    for path, content in zip(paths, (text, edited), strict=True):
        path.write_text(content, "utf-8")
    window.settings.set("outline", "shown")
    window.settings.set("outline_width", 170)
    window.resize(1200, 720)
    window.start([Document.open(path) for path in paths])
    tab, teaching = window.tab, window.teaching
    QTest.qWait(500)
    wait_until(lambda: all(map(tab.analysis.is_fresh, tab.page.visible_range())))
    tab.page.move_caret(text.index(phrase) + len(phrase) - 1)
    yield "editor", window
    window.panel.offers.why.click()
    yield "why", window
    window.settings.set("side_panel", "hidden")
    QTest.qWait(400)
    tab.open_list()
    wait_until(tab.popup.isVisible)
    yield "list", window
    window.go_to_review()
    wait_until(lambda: not window.review.errand.is_running)
    QTest.keyClick(window.review.list, Qt.Key.Key_Down)
    yield "review", window
    versions = teaching.versions
    versions.appear()
    for field, path in zip((versions.draft, versions.edited), paths, strict=True):
        field.setText(path.name)
    versions.compare_button.click()
    wait_until(lambda: versions.comparison)
    versions.rules.item(versions.rules.count() - 1).setCheckState(Qt.CheckState.Unchecked)
    yield "learn", versions
    versions.keep_button.click()
    wait_until(lambda: not versions.comparison)
    teaching.profile.appear()
    teaching.profile.kinds.setCurrentRow(4)
    yield "profile", teaching.profile
    with closing(Worker(look_up)) as worker:
        lookup = LookupWindow(Mailbox(worker))
        lookup.summon(Request("電話をかける" if language == "ja" else "They made a decision to carry out a survey."))
        wait_until(lambda: not lookup.is_waiting)
        yield "lookup", lookup


def take(application: QApplication, language: str, theme: str, target: Callable[[str], Path | None]) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARAPHRASER_HOME"] = home
        os.chdir(home)
        translators = translation.install(application, language)
        with closing(Worker()) as worker:
            window = Window(application, worker)
            window.settings.set("appearance", theme)
            for scene, widget in scenes(window, language, Path(home)):
                QTest.qWait(400)
                if path := target(scene):
                    widget.grab().toImage().convertToFormat(QImage.Format.Format_RGB888).save(str(path), quality=0)
            window.stop()
        for widget in application.topLevelWidgets():
            widget.hide()
        for translator in translators:
            application.removeTranslator(translator)
        os.chdir(IMAGES)


def main() -> None:
    folder = Path(sys.argv[1]).absolute() if sys.argv[1:] else None
    os.environ["LANGUAGE"] = "en"
    application = create_application()
    for look in product(translation.NAMES, ("light", "dark")):

        def target(scene: str, look: tuple[str, str] = look) -> Path | None:
            if folder:
                return folder / f"{'-'.join(look)}-{scene}.png"
            return IMAGES / f"{name}.png" if (name := PUBLISHED.get((*look, scene))) else None

        take(application, *look, target)


if __name__ == "__main__":
    main()
