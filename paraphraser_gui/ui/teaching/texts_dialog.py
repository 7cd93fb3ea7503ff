"""Learn from my texts: count files, and say what came of each."""

from pathlib import Path

from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from paraphraser_gui.ui import phrasebook
from paraphraser_gui.ui.clerk import Clerk
from paraphraser_gui.ui.errand import Errand, ErrandBar
from paraphraser_gui.ui.teaching import tasks
from paraphraser_gui.ui.teaching.frame import Frame, button
from paraphraser_gui.ui.widgets import plain_label, plain_tip, row_of


class TextsDialog(Frame):
    def __init__(self, window: QWidget, clerk: Clerk) -> None:
        super().__init__(window, clerk, 620, 380)
        self.errand = Errand(self)
        self.files = QListWidget()
        self.files.setAccessibleName(self.tr("Files counted"))
        self.files.setWordWrap(True)
        self.choose_button = button(self.tr("&Choose Files…"), self.choose)
        self.stop_button = button(self.tr("&Stop"), self._stop)
        self.setWindowTitle(self.tr("Learn from My Texts"))
        about = self.tr(
            "The editor counts which nouns you use with which predicates, so that the usual wordings of your field "
            "rank higher. It stores no sentence."
        )
        self._column.addWidget(plain_label(about, "quiet"))
        self._column.addWidget(self.files, 1)
        self._column.addWidget(ErrandBar(self.errand))
        self._column.addWidget(self.status)
        self._column.addWidget(
            row_of(self.choose_button, self.stop_button, None, button(self.tr("Close"), self.reject))
        )
        self.errand.running_changed.connect(self._show_running)
        self.errand.part.connect(self._list)
        self.errand.done.connect(lambda: self.say(self.tr("Done. You can undo each file in Your Profile.")))
        self.errand.failed.connect(self.say)
        self.finished.connect(self._stop)
        self.finished.connect(self.errand.close)
        self.stop_button.setEnabled(False)

    def choose(self, near: Path | None = None) -> None:
        if not self.errand.is_running and (paths := self._dialogs.files_to_open(near)):
            self.files.clear()
            self.say(self.tr("Counting. You can go on writing."))
            self.errand.start(tasks.count, paths)

    def _stop(self) -> None:
        if self.errand.is_running:
            self.errand.cancel()
            self.say(self.tr("Stopped. The files listed have been learned."))

    def _show_running(self, running: bool) -> None:
        self.choose_button.setEnabled(not running)
        self.stop_button.setEnabled(running)
        if not running:
            self._clerk.revised.emit()

    def _list(self, counted: tasks.Counted) -> None:
        words = self.tr("{name}: {count:,} collocations") if counted.is_new else self.tr("{name}: already learned")
        learned = words.format(name=counted.path.name, count=counted.collocations)
        item = QListWidgetItem(phrasebook.reason(counted.error) or learned)
        item.setToolTip(plain_tip(str(counted.path)))
        self.files.addItem(item)
        self.files.scrollToBottom()
