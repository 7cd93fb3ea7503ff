"""What the editor says of each rule. The sentences are those of text/remarks.py, written out for translation."""

from PySide6.QtCore import QObject

from paraphraser_gui.text.remarks import Remark


class Wording(QObject):
    def title(self, rule: str) -> str:
        return {
            "banned": self.tr("Banned words"),
            "mixed-style": self.tr("Mixed 常体 and 敬体"),
            "spelling": self.tr("Spelled two ways"),
            "wordy": self.tr("Wordy phrases"),
            "noun-stack": self.tr("Noun stacks"),
            "repeated-predicate": self.tr("Repeated predicates"),
            "repeated-ending": self.tr("Repeated endings"),
            "overused": self.tr("Overused predicates"),
        }[rule]

    def template(self, rule: str) -> str:
        return {
            "banned": self.tr("“{word}” is on your list of banned words."),
            "mixed-style": self.tr("This sentence is in {style}, but {majority} of {total} are in {usual}."),
            "spelling": self.tr("“{word}” is also spelled “{usual}” in this text ({count} against {majority})."),
            "wordy": self.tr("“{phrase}” can be said in fewer words."),
            "noun-stack": self.tr("{count} nouns in a row are hard to read."),
            "repeated-predicate": self.tr("“{word}” is used {count} times close together."),
            "repeated-ending": self.tr("{count} sentences in a row end in “{ending}”."),
            "overused": self.tr("“{word}” is used {count} times, {ratio} times the usual rate."),
        }[rule]

    def message(self, remark: Remark) -> str:
        return self.template(remark.rule).format_map(remark.parameters)
