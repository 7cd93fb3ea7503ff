"""The side panel that lists what is worth changing in the whole document."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QToolButton, QVBoxLayout

from paraphraser_gui.ui.clerk import Clerk
from paraphraser_gui.ui.errand import Errand, ErrandBar
from paraphraser_gui.ui.marks import Mark, Offer
from paraphraser_gui.ui.offer_list import OfferList
from paraphraser_gui.ui.review.chart import UsageChart
from paraphraser_gui.ui.review.remark_list import RemarkList
from paraphraser_gui.ui.review.wording import Wording
from paraphraser_gui.ui.settings import Settings
from paraphraser_gui.ui.tab import Tab
from paraphraser_gui.ui.tabs import Tabs
from paraphraser_gui.ui.widgets import announce, column_of, flat_button, plain_label, row_of, scrolling, show_text

if TYPE_CHECKING:
    from paraphraser_gui.ui.review.session import Session


class ReviewPanel(QFrame):
    def __init__(self, tabs: Tabs, settings: Settings, clerk: Clerk) -> None:
        super().__init__()
        self._tabs = tabs
        self._settings = settings
        self._sessions: dict[Tab, Session] = {}
        self._running: Session | None = None
        self._shown: Mark | None = None
        self._resume: tuple[str, int] | None = None  # the rule and position at which the last review was left
        self._wording = Wording(self)
        self.errand = Errand(self)
        self.summary = plain_label(name="summary")
        self.state = plain_label(name="state")
        self.run_button = flat_button("")
        self.quoted = QCheckBox(self.tr("Include quoted speech"))
        self.list = RemarkList()
        self.hint = plain_label(name="hint")
        self.message = plain_label(name="remark")
        self.offers = OfferList()
        self.chart_button = flat_button("", self.tr("Commonest predicates"))
        self.chart = UsageChart()
        self._bar = ErrandBar(self.errand)
        self._lay_out()

        self.quoted.setChecked(settings.choice("quoted_speech") == "included")
        self.quoted.toggled.connect(self._set_quoted)
        self.run_button.clicked.connect(self._run_or_stop)
        self.chart_button.toggled.connect(self._show_chart)
        self.chart.visited.connect(self._visit_use)
        self.list.chosen.connect(self._go_to_selected)
        self.list.digit_pressed.connect(self._press_digit)
        self.offers.accepted.connect(self._accept)
        self.offers.rejected.connect(self._reject)
        self.offers.pointed_at.connect(lambda offer: tabs.current.assistant.preview(offer))
        self.offers.keep.clicked.connect(self._keep)
        self.errand.part.connect(lambda part: self._running and self._running.receive(part))
        self.errand.done.connect(lambda: self._end(complete=True))
        self.errand.failed.connect(lambda error: self._end(complete=False, error=error))
        tabs.currentChanged.connect(self._follow_front)
        tabs.closing.connect(self._forget)
        clerk.revised.connect(self._outdate)
        settings.changed.connect(lambda name: self._outdate() if name == "tone" else None)
        self.chart_button.setChecked(True)
        self._show_state()

    @property
    def session(self) -> "Session | None":
        return self.list.session

    @property
    def is_up_to_date(self) -> bool:
        """The text in front has been reviewed as it is, or is being reviewed."""
        session = self.session
        return bool(session and not session.is_stale and (session.is_running or session.is_complete))

    def review(self) -> None:
        if not self.is_up_to_date:
            self._start()

    def stop(self) -> None:
        self.errand.cancel()
        self._end(complete=False)

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_front()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.offers.rows:
            self.offers.rebuild()  # the diffs carry their colours
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(button := self.focusWidget(), QToolButton):
            button.click()
        elif is_enter or event.key() == Qt.Key.Key_Escape:
            if is_enter and self.list.hasFocus():
                self._go_to_selected()
            self._tabs.current.setFocus()
        else:
            super().keyPressEvent(event)

    def _start(self) -> None:
        from paraphraser_gui.ui.review import task
        from paraphraser_gui.ui.review.session import Session  # and with it numpy

        self.stop()
        tab, old, number = self._tabs.current, self.session, self.list.number
        resume = (old.entries[number].remark.rule, old.start(number)) if old and number is not None else None
        self._forget(tab)
        session = Session(tab, self._settings.choice("tone"), self.quoted.isChecked())
        self._running = self._sessions[tab] = session
        self._show(session)
        self._resume = resume
        self.errand.start(task.review, session.request._replace(text=tab.page.text()))

    def _end(self, complete: bool, error: str = "") -> None:
        if not (session := self._running):
            return
        self._running = None
        session.end(complete, error)
        if session is not self.session:
            return
        if self._resume and self.list.number is None:
            rule, position = self._resume
            own = [number for number, entry in enumerate(session.entries) if entry.remark.rule == rule]
            if own:
                self.list.select(next((number for number in own if session.start(number) >= position), own[-1]))
                self._show_state()
        announce(self, f"{self.summary.text()} {self.state.text()}")

    def _run_or_stop(self) -> None:
        (self.stop if self.session and self.session.is_running else self._start)()

    def _set_quoted(self, included: bool) -> None:
        self._settings.set("quoted_speech", "included" if included else "left out")
        self._outdate()
        self._start()

    def _outdate(self) -> None:
        for session in self._sessions.values():
            session.outdate()

    def _forget(self, tab: Tab) -> None:
        if session := self._sessions.pop(tab, None):
            if session is self._running:
                self.stop()
            if session is self.session:
                self._show(None)
            session.discard()

    def _follow_front(self) -> None:
        if not (self._tabs.count() and self.isVisible()):
            return
        self._show(self._sessions.get(self._tabs.current))
        if not self.session and not self._running and self._tabs.current.page.length():
            self._start()

    def _show(self, session: "Session | None") -> None:
        if session is not (old := self.session):
            self._resume = None
            if old:
                old.current = self.list.number
                old.changed.disconnect(self._update_rows)
                old.state_changed.disconnect(self._show_state)
            if session:
                session.changed.connect(self._update_rows)
                session.state_changed.connect(self._show_state)
            self.list.show_session(session)
        self._show_state()

    def _update_rows(self, numbers: list[int]) -> None:
        self.list.update_rows(numbers)
        self._show_state()

    def _show_state(self) -> None:
        session, total = self.session, self.list.total
        running, complete = bool(session and session.is_running), bool(session and session.is_complete)
        counted = self.tr("{count:,} remark") if total == 1 else self.tr("{count:,} remarks")
        self.summary.setText(counted.format(count=total) if total or complete else self.tr("Review"))
        again = self.tr("Review again") if session else self.tr("Review")
        self.run_button.setText(self.tr("Stop") if running else again)
        self._bar.setVisible(running)
        show_text(self.state, self._state_line(session) if session else "")
        if not session:
            self.hint.setText(
                self.tr("F7 reviews the whole text for wordy, repeated, inconsistent and banned wording.")
            )
        elif complete and not total:
            done = self.tr("No remarks are left.") if session.entries else self.tr("Nothing here needs changing.")
            self.hint.setText(done)
        else:
            self.hint.setText(self.tr("Reading the text. You can go on writing.") if running else "")
        self.hint.setVisible(not total)
        self._detail.setVisible(bool(total))
        self.chart.show_usage([row for row, _ in session.usage] if session else [])
        self._charted.setVisible(bool(self.chart.rows))
        self._show_selected()

    def _state_line(self, session: "Session") -> str:
        if session.error:
            return self.tr("The review failed: {reason}").format(reason=session.error)
        if not (session.is_running or session.is_complete):
            return self.tr("Stopped before the end. F7 starts again.")
        return self.tr("Out of date: there have been changes. F7 reviews again.") if session.is_stale else ""

    def _show_selected(self) -> None:
        session, number = self.session, self.list.number
        if session and number is not None:
            mark: Mark | None = session.mark(number)
            self.message.setText(self._wording.message(session.entries[number].remark))
        else:
            mark = None
            self.message.setText(
                self.tr("↑ ↓ go to a remark. A digit accepts, and 0 keeps your wording. Enter returns to the text.")
            )
        self.message.setEnabled(mark is not None)
        self.offers.setVisible(mark is not None)
        if (mark and (mark.text, mark.offers)) != (self._shown and (self._shown.text, self._shown.offers)):
            self.offers.show_mark(mark)
        self._shown = mark

    def _go_to_selected(self) -> bool:
        self._show_selected()
        if not self.session or (number := self.list.number) is None:
            return False
        self.session.go_to(number)
        announce(self, " ".join([self.message.text(), *(row.accessibleName() for row in self.offers.rows)]))
        return True

    def _press_digit(self, digit: int) -> None:
        if not digit:
            self._keep()
        elif offer := self.offers.numbered(digit):
            self._accept(offer)

    def _accept(self, offer: Offer) -> None:
        if self.session and (number := self.list.number) is not None:
            self.session.accept(number, offer)
            self._go_to_selected()

    def _keep(self) -> None:
        if self._go_to_selected():
            self._tabs.current.assistant.keep()
            self._go_to_selected()

    def _reject(self, offer: Offer) -> None:
        if self._go_to_selected():
            self._tabs.current.assistant.reject(offer)

    def _show_chart(self, shown: bool) -> None:
        self.chart_button.setText(f"{'▾' if shown else '▸'}  {self.chart_button.accessibleName()}")
        self.chart.setVisible(shown)
        self._legend.setVisible(shown)

    def _visit_use(self, row: int) -> None:
        if session := self.session:
            page = session.tab.page
            start, end = page.selection()
            if span := session.usage[row][1].next_after(start - (start == end)):
                page.move_caret(span[1], anchor=span[0])

    def _lay_out(self) -> None:
        self.setObjectName("review")
        self.setAccessibleName(self.tr("Review"))
        self.setFocusProxy(self.list)
        self.chart_button.setCheckable(True)
        self.chart_button.setProperty("heading", True)
        self._detail = scrolling(column_of(self.message, self.offers, None))
        self._detail.setObjectName("section")
        self._legend = plain_label(self.tr("The tick marks the usual rate"), "column", wrap=False)
        self._charted = column_of(row_of(self.chart_button, None, self._legend, margins=(0, 6, 8, 2)), self.chart)
        self._charted.setObjectName("section")
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 12, 8, 8)
        column.setSpacing(0)
        column.addWidget(row_of(self.summary, self.run_button, margins=(8, 0, 0, 0)))
        column.addWidget(row_of(self.quoted, None, margins=(8, 2, 0, 6)))
        for widget in self._bar, self.state, self.hint:
            column.addWidget(widget)
        column.addWidget(self.list, 5)
        column.addWidget(self._detail, 4)
        column.addWidget(self._charted)
