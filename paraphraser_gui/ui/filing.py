"""Ties a page to its file: loading, saving, drafts, and changes by other programs."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from paraphraser_gui.documents import line_ends
from paraphraser_gui.documents.atomic import stamp_of
from paraphraser_gui.documents.document import Document
from paraphraser_gui.documents.kinds import as_word, open_document
from paraphraser_gui.documents.splices import Splice
from paraphraser_gui.documents.text_file import UnencodableError, is_markdown, is_word
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.ui import phrasebook
from paraphraser_gui.ui.dialogs import Dialogs
from paraphraser_gui.ui.fence import Fence
from paraphraser_gui.ui.fenced_page import FencedPage
from paraphraser_gui.ui.long_save import LONG, LongSave
from paraphraser_gui.ui.mirror import Mirror
from paraphraser_gui.ui.recovery import Draft
from paraphraser_gui.ui.settings import Settings
from paraphraser_gui.ui.widgets import Notice

WATCH_MS = 1000
GONE = 0, -1  # the stamp of a missing file


class Filing(QObject):
    document_changed = Signal()  # loaded or saved
    saved = Signal()

    def __init__(
        self, page: FencedPage, mirror: Mirror, notice: Notice, dialogs: Dialogs, draft: Draft, settings: Settings
    ) -> None:
        super().__init__(page)
        self.document = Document()
        self.format = ""
        self._page = page
        self._mirror = mirror
        self._settings = settings
        self._stopped = False
        self._notice = notice
        self._dialogs = dialogs
        self._draft = draft
        self._long_save = LongSave(self)
        self._long_save.finished.connect(self._follow_long_save, Qt.ConnectionType.QueuedConnection)
        self._save_again = False
        self._stamp: tuple[int, int] | None = None
        self._watch_timer = QTimer(self, interval=WATCH_MS)
        self._watch_timer.timeout.connect(self.check_disk)
        self._watch_timer.start()
        mirror.spliced.connect(self._follow_splice)
        draft.failed.connect(self._report_draft_failure)

    @property
    def name(self) -> str:
        return self.document.path.name if self.document.path else self.tr("Untitled")

    @property
    def is_modified(self) -> bool:
        return self._page.document().isModified() or self.is_saving

    @property
    def is_saving(self) -> bool:
        return self._long_save.path is not None

    def load(self, document: Document, recovered: bool = False, undoable: bool = False) -> None:
        text = line_ends.unify(document.content.text)
        self._page.fence = None
        if undoable:
            self._page.replace_all([(0, self._page.length())], text)
        else:
            self._page.setPlainText(text)
        if word := as_word(document):
            self._page.fence = Fence(word, self._page.text)
        self._mirror.reset(text)
        self._adopt(document, modified=recovered)
        if recovered:
            self._notice.say(self.tr("This text was recovered after the editor stopped. It has not been saved."))

    def reopen(self, encoding: str | None = None) -> None:
        QGuiApplication.inputMethod().commit()
        self._finish_saving()
        if not self.document.path or (self.is_modified and not self._dialogs.discard_changes(self.name)):
            return
        caret = self._page.caret()
        try:
            is_only_copy = self.is_modified or self.document.changed_on_disk()
            self.load(open_document(self.document.path, encoding), undoable=is_only_copy)
            self._page.move_caret(caret)
        except ParaphraserError as error:
            self._dialogs.report(error)

    @property
    def has_nothing_to_write(self) -> bool:
        """Saving would only copy a Word file."""
        word = as_word(self.document)
        return bool(word and not word.is_saved and not self.is_modified)

    def save(self, wait: bool = True) -> bool:
        """Without `wait`, a long Word file may still be being saved on return."""
        if self.is_saving and not wait:
            self._save_again = True
            return False
        self._finish_saving()
        if word := as_word(self.document):
            return self._save_to(word.target(), wait or self._page.length() < LONG)
        return self._save_to(self.document.path) if self.document.path else self.save_as()

    def save_as(self) -> bool:
        self._finish_saving()
        word = as_word(self.document)
        path = self._dialogs.file_to_save(word.target() if word else self.document.path)
        return path is not None and self._save_to(path)

    def may_close(self) -> bool:
        """Whether the text is saved, or the author agrees to lose it."""
        QGuiApplication.inputMethod().commit()
        self._finish_saving()
        wanted = self.is_modified and self._dialogs.save_changes(self.name)
        return wanted is not None and (not wanted or self.save())

    def release(self) -> None:
        self._draft.discard()
        self._stop()

    def secure(self) -> None:
        """Bring the draft up to the last key, and wait for the disk."""
        if self._page.is_composing():
            QGuiApplication.inputMethod().commit()
        self._mirror.catch_up()
        self._draft.flush()

    def abandon(self) -> None:
        """Stop without asking. Unsaved text comes back at the next start."""
        self.secure()
        self._stop()

    def check_disk(self) -> None:
        if not self.document.path or self.is_saving:
            return
        stamp = stamp_of(self.document.path) or GONE
        if stamp == self._stamp:
            return
        self._stamp = stamp
        if stamp == GONE:
            # This tab may now hold the only copy.
            self._page.set_modified(True)
            self._update_draft()
            self._notice.say(self.tr("{name} is no longer on disk.").format(name=self.name), self.tr("Save"), self.save)
        elif self.document.changed_on_disk():
            message = self.tr("Another program has changed {name}.").format(name=self.name)
            self._notice.say(message, self.tr("Reload"), self.reopen)

    def _save_to(self, path: Path, wait: bool = True) -> bool:
        QGuiApplication.inputMethod().commit()
        if self.document.is_at(path) and self.document.changed_on_disk():
            elsewhere = self._dialogs.save_elsewhere(self.name)
            if elsewhere is not False:
                return bool(elsewhere) and self.save_as()
        self._mirror.catch_up()
        try:
            document = self._as_edited(path)
            if not wait:
                self._long_save.start(document, path)
                return False
            try:
                saved = document.save(path)
            except UnencodableError as error:
                if not self._dialogs.use_utf8(error):
                    return False
                self._mirror.catch_up()  # an accepted alternative may have arrived during the question
                saved = self._as_edited(path).in_utf8().save(path)
        except ParaphraserError as error:
            return self._report_unsaved(error, path)
        self._conclude(saved, path, edited_since=False)
        return True

    def _follow_long_save(self) -> None:
        if self._long_save.has_outcome:
            again = self._save_again
            self._finish_saving()
            if again and self.is_modified:
                self.save(wait=False)

    def _finish_saving(self) -> None:
        path, outcome, self._save_again = self._long_save.path, self._long_save.outcome(), False
        if path and isinstance(outcome, Document):
            self._mirror.catch_up()
            self._conclude(outcome, path, edited_since=outcome.content.text != self._page.text())
        elif path and isinstance(outcome, ParaphraserError):
            self._report_unsaved(outcome, path)

    def _conclude(self, saved: Document, path: Path, edited_since: bool) -> None:
        if not as_word(saved):
            self._page.fence = None
        is_copy = not self.document.is_at(path)
        self._adopt(saved, modified=edited_since)
        if edited_since:
            self._follow_splice(Splice(0, 0, []))  # the draft must name the file as it now is
        if is_copy and (word := as_word(saved)):
            tracked = self.tr("Saved with tracked changes as {path}. The file that you opened is unchanged.")
            plain = self.tr("Saved as {path}. The file that you opened is unchanged.")
            self._notice.say((tracked if word.tracked else plain).format(path=word.path))
        self.saved.emit()

    def _as_edited(self, path: Path) -> Document:
        """The page's text, as the kind of file that `path` names."""
        text, word, fence = self._page.text(), as_word(self.document), self._page.fence
        if not (word and fence):
            if is_word(path):
                raise ParaphraserError(f"cannot save {path}: only a Word file can be saved under a Word file's name")
            return self.document.edited(text)
        if path.suffix.lower() == ".txt" or is_markdown(path):
            return word.edited(text).as_text()
        tracked = self._settings.choice("word_edits") == "tracked"
        return replace(word.edited(text, fence.pins(text)), tracked=tracked, author=self._settings.author)

    def _report_unsaved(self, error: ParaphraserError, path: Path) -> bool:
        """True if the text has been saved after all, in a text file."""
        if as_word(self.document):
            from paraphraser_gui.documents.word.planning import RefusedEditError

            if isinstance(error, RefusedEditError):
                other = self._dialogs.save_as_text(error) and self._dialogs.file_to_save(path.with_suffix(".txt"))
                return isinstance(other, Path) and self._save_to(other)
        self._dialogs.report(error)
        return False

    def _adopt(self, document: Document, modified: bool) -> None:
        self.document = document
        self.format = document.describe()
        self._stamp = None
        self._draft.begin(document, self._mirror.lines)
        self._page.set_modified(modified)
        self._notice.hide()
        if not modified:
            self._draft.discard()
        self.document_changed.emit()

    def _follow_splice(self, splice: Splice) -> None:
        if not self._stopped:
            self._draft.add(splice, self._page.fence.locator() if self._page.fence else None)
            self._update_draft()

    def _update_draft(self) -> None:
        if self.is_modified:
            self._draft.keep()
        else:
            self._draft.discard()

    def _report_draft_failure(self, reason: str) -> None:
        self._notice.say(
            self.tr("Unsaved text would not survive a crash: {reason}").format(reason=phrasebook.reason(reason))
        )

    def _stop(self) -> None:
        self._stopped = True
        self._watch_timer.stop()
        self._long_save.outcome()
        self._draft.close()
