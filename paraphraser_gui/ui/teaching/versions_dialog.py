"""Learn from two versions: choose them, read what they teach, and keep the rules that are right."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QGridLayout,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QTabWidget,
    QWidget,
)

from paraphraser_gui.documents.text_file import is_word
from paraphraser_gui.knowledge.profile import PAIR, LearnedRule
from paraphraser_gui.ui.clerk import Clerk
from paraphraser_gui.ui.errand import Errand, ErrandBar
from paraphraser_gui.ui.teaching import tasks
from paraphraser_gui.ui.teaching.frame import Frame, button, field
from paraphraser_gui.ui.teaching.side_by_side import SideBySide
from paraphraser_gui.ui.widgets import column_of, flat_button, plain_label, plain_tip, row_of

_CHECKED, _UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class VersionsDialog(Frame):
    def __init__(self, window: QWidget, clerk: Clerk) -> None:
        super().__init__(window, clerk, 920, 660)
        self.comparison: tasks.Comparison | None = None
        self.errand = Errand(self)
        self.draft = field(self.tr("Draft"), self.tr("The earlier version, or a Word file with tracked changes"))
        self.edited = field(self.tr("Edited"), self.tr("The later version; leave it empty for tracked changes"))
        self.compare_button = button("", self._compare_or_stop)
        self.views = QTabWidget()
        self.rules = QListWidget()
        self.evidence = SideBySide(self.tr("Evidence"))
        self.sentences = SideBySide(self.tr("Aligned sentences"))
        self.changed_only = QCheckBox(self.tr("&Only those that changed"))
        self.store_evidence = QCheckBox(self.tr("&Store one pair of sentences with each kept rule"))
        self.keep_button = button("", self._keep)
        self.setWindowTitle(self.tr("Learn from Two Versions"))
        self._lay_out()

        for each in self.draft, self.edited:
            each.returnPressed.connect(self._compare)
        self.rules.currentRowChanged.connect(self._show_evidence)
        self.rules.itemChanged.connect(self._count_kept)
        self.changed_only.toggled.connect(self._show_sentences)
        self.errand.running_changed.connect(self._show_running)
        self.errand.done.connect(self._show_comparison)
        self.errand.failed.connect(self.say)
        self.finished.connect(self.errand.close)
        self._show_running(False)
        self._show_comparison(None)

    def _choose(self, target: QLineEdit) -> None:
        near = target.text() or self.draft.text()
        if path := self._dialogs.file_to_open(target.accessibleName(), Path(near) if near else None):
            target.setText(str(path))
            if self.draft.text() and self.edited.text():
                self._compare()

    def _compare_or_stop(self) -> None:
        if self.errand.is_running:
            self.errand.cancel()
            self.say(self.tr("Stopped. Nothing was learned."))
        else:
            self._compare()

    def _compare(self) -> None:
        paths = [Path(name) for each in (self.draft, self.edited) if (name := each.text().strip())]
        if len(paths) == 2 or (paths and is_word(paths[0])):
            self._show_comparison(None)
            self.say(self.tr("Comparing. You can go on writing."))
            self.errand.start(tasks.compare, paths)
        else:
            self.say(self.tr("Choose two files, or one Word file with tracked changes."))
            (self.edited if self.draft.text() else self.draft).setFocus()

    def _show_running(self, running: bool) -> None:
        self.compare_button.setText(self.tr("Sto&p") if running else self.tr("Com&pare"))

    def _show_comparison(self, comparison: tasks.Comparison | None) -> None:
        self.comparison = comparison
        self.rules.clear()
        for proposal in comparison.proposals if comparison else ():
            seen = len(proposal.evidence)
            item = QListWidgetItem(proposal.readable + (f"  ×{seen:,}" if seen > 1 else ""))
            item.setToolTip(plain_tip(proposal.readable))
            item.setCheckState(_CHECKED)
            self.rules.addItem(item)
        self.views.setVisible(comparison is not None)
        self._hint.setVisible(comparison is None)
        self._count_kept()
        self._show_sentences()
        if comparison:
            self.rules.setCurrentRow(0)
            self.views.setCurrentIndex(0 if comparison.proposals else 1)
            self.rules.setFocus()
            found = self.tr("Space keeps or drops a rule. Drop any that changes the meaning.")
            self.say(found if comparison.proposals else self.tr("No predicate was reworded, so there are no rules."))
            self.views.setTabText(0, self.tr("&Rules ({count:,})").format(count=len(comparison.proposals)))
            self.views.setTabText(1, self.tr("&Aligned sentences ({count:,})").format(count=len(comparison.pairs)))

    def _show_evidence(self, row: int) -> None:
        proposals = self.comparison.proposals if self.comparison else ()
        self.evidence.show_pairs(proposals[row].evidence if 0 <= row < len(proposals) else ())

    def _show_sentences(self) -> None:
        pairs, everything = self.comparison.pairs if self.comparison else (), not self.changed_only.isChecked()
        self.sentences.show_pairs([pair for pair in pairs if everything or pair.edits])

    def _kept(self) -> list[tasks.Proposal]:
        proposals = self.comparison.proposals if self.comparison else ()
        return [each for row, each in enumerate(proposals) if self.rules.item(row).checkState() == _CHECKED]

    def _count_kept(self) -> None:
        count = len(self._kept())
        words = self.tr("&Keep {count:,} Rule") if count == 1 else self.tr("&Keep {count:,} Rules")
        self.keep_button.setText(words.format(count=count) if count else self.tr("&Keep Rules"))
        self.keep_button.setEnabled(count > 0)

    def _check_all(self, state: Qt.CheckState) -> None:
        self.rules.blockSignals(True)
        for row in range(self.rules.count()):
            self.rules.item(row).setCheckState(state)
        self.rules.blockSignals(False)
        self._count_kept()

    def _keep(self) -> None:
        if not (comparison := self.comparison):
            return
        with_evidence = self.store_evidence.isChecked()
        rules = [
            LearnedRule(each.rule, *each.evidence[0][:2]) if with_evidence else LearnedRule(each.rule)
            for each in self._kept()
        ]

        def tell(is_new: bool) -> None:
            if is_new:
                self._show_comparison(None)
                self.say(self.tr("Rules learned: {count:,}. Your suggestions now use them.").format(count=len(rules)))
                self._close.setFocus()
            else:
                self.say(self.tr("These versions were already learned. To choose again, delete them in Your Profile."))

        name, digest = comparison.name, comparison.digest
        self._clerk.change(lambda profile: profile.learn(PAIR, name, digest, rules=rules), tell, self.say)

    def _lay_out(self) -> None:
        files = QGridLayout()
        self._column.addLayout(files)
        for row, (caption, target) in enumerate([(self.tr("&Draft"), self.draft), (self.tr("&Edited"), self.edited)]):
            label = plain_label(caption, wrap=False)
            label.setBuddy(target)
            choose = button(self.tr("Choose…"), partial(self._choose, target))
            choose.setAccessibleName(self.tr("Choose the file: {role}").format(role=target.accessibleName()))
            for place, widget in enumerate([label, target, choose]):
                files.addWidget(widget, row, place)
        files.addWidget(self.compare_button, 1, 3)
        every, none = flat_button(self.tr("Keep all")), flat_button(self.tr("Drop all"))
        every.clicked.connect(lambda: self._check_all(_CHECKED))
        none.clicked.connect(lambda: self._check_all(_UNCHECKED))
        self.rules.setAccessibleName(self.tr("Rules to keep"))
        self.rules.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.rules.setUniformItemSizes(True)
        choosing = column_of(self.rules, row_of(every, none, None, margins=(0, 4, 0, 0)))
        choosing.setFixedWidth(330)
        self.changed_only.setChecked(True)
        self.store_evidence.setChecked(True)
        self.views.setDocumentMode(True)
        self.views.tabBar().setDrawBase(False)
        self.views.tabBar().setExpanding(False)
        self.views.addTab(row_of(choosing, self.evidence, margins=(0, 8, 0, 0)), "")
        self.views.addTab(column_of(row_of(self.changed_only, margins=(0, 8, 0, 8)), self.sentences), "")
        self._hint = plain_label(
            self.tr(
                "See how a draft was edited, by you or by your editor, and have the same rewordings suggested "
                "elsewhere.\nNothing is learned until you choose which rules to keep."
            ),
            "hint",
        )
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._close = button(self.tr("Close"), self.reject)
        self._column.addWidget(ErrandBar(self.errand))
        self._column.addWidget(self.views, 1)
        self._column.addWidget(self._hint, 1)
        self._column.addWidget(self.status)
        self._column.addWidget(row_of(self.store_evidence, None, self.keep_button, self._close))
