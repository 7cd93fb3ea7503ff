"""The language of the interface. The source is in English, and resources/translations/ holds the others."""

from collections.abc import Sequence

from PySide6.QtCore import QT_TRANSLATE_NOOP, QCoreApplication, QLibraryInfo, QLocale, QTranslator

from paraphraser_gui import locations

NAMES = {"en": "&English", "ja": "日本語(&J)"}  # each in its own language, so that it can be found from any other
FOLDER = locations.RESOURCES / "translations"
# Qt's own Japanese catalogue lacks these.
_GAPS = (
    QT_TRANSLATE_NOOP("QFileDialog", "&Look in:"),
    QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder"),
)


def language_for(choice: str, preferred: Sequence[str] | None = None) -> str:
    """`choice` is a code or `system`. `preferred` stands in for the system's list of languages."""
    tags = QLocale.system().uiLanguages() if preferred is None else preferred
    codes = (tag.partition("-")[0] for tag in (choice, *tags))
    return next((code for code in codes if code in NAMES), "en")


def install(application: QCoreApplication, choice: str) -> list[QTranslator]:
    """Call before any widget is made. Qt's own catalogue has the standard buttons and dialogs."""
    if (code := language_for(choice)) == "en":
        return []
    qt_own = QTranslator(application)
    qt_own.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    translators = [qt_own, catalogue(code, application)]
    for translator in translators:
        application.installTranslator(translator)
    return translators


def catalogue(code: str, owner: QCoreApplication | None = None) -> QTranslator:
    """It is empty for English."""
    translator = QTranslator(owner)
    translator.load(f"paraphraser_{code}", str(FOLDER))
    return translator


def restart_notice(choice: str) -> str:
    """In the language just chosen: the author may not read the present one."""
    english = str(QT_TRANSLATE_NOOP("Language", "The language will change when you next start Paraphraser."))
    return catalogue(language_for(choice)).translate("Language", english) or english
