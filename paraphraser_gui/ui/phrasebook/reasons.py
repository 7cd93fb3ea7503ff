"""Why something failed, as the library says it. The first template that fits is used."""

from PySide6.QtCore import QT_TRANSLATE_NOOP

REASONS = (
    QT_TRANSLATE_NOOP("reason", "cannot save to the profile {path}: {reason}"),
    QT_TRANSLATE_NOOP("reason", "cannot read the profile {path}: {reason}"),
    QT_TRANSLATE_NOOP("reason", "cannot save {path}: {reason}"),
    QT_TRANSLATE_NOOP("reason", "cannot read {path}: {reason}"),
    QT_TRANSLATE_NOOP("reason", "cannot create {path}: {reason}"),
    QT_TRANSLATE_NOOP("reason", "cannot write in {path}"),
    QT_TRANSLATE_NOOP("reason", "cannot write to {path}"),
    QT_TRANSLATE_NOOP("reason", "cannot start a process: {reason}"),
    QT_TRANSLATE_NOOP("reason", "it is read-only or not an ordinary file"),
    QT_TRANSLATE_NOOP("reason", "another program has just changed it"),
    QT_TRANSLATE_NOOP("reason", "{encoding} has no character {character}"),
    QT_TRANSLATE_NOOP("reason", "{path} is a folder, not a text file"),
    QT_TRANSLATE_NOOP("reason", "{path} is not valid {encoding} (at byte {position})"),
    QT_TRANSLATE_NOOP(
        "reason", "{path} is not a text file in UTF-8, UTF-16, Shift_JIS, EUC-JP, ISO-2022-JP or Windows-1252"
    ),
    QT_TRANSLATE_NOOP("reason", "{path} is larger than the limit of {limit} MB"),
    # Word files
    QT_TRANSLATE_NOOP("reason", "only a Word file can be saved under a Word file's name"),
    QT_TRANSLATE_NOOP("reason", "the name of this Word file must end in {suffix}"),
    QT_TRANSLATE_NOOP("reason", "the author's name has a character that a Word file cannot hold"),
    QT_TRANSLATE_NOOP("reason", "the edit in paragraph {number} cannot be saved in a Word file: {reason}"),
    QT_TRANSLATE_NOOP("reason", "it crosses the edge of a table cell, section, content control, text box or note"),
    QT_TRANSLATE_NOOP("reason", "it changes the result of a field, which Word computes"),
    QT_TRANSLATE_NOOP("reason", "it would part a word from its ruby"),
    QT_TRANSLATE_NOOP("reason", "it passes through an image, shape, equation or symbol"),
    QT_TRANSLATE_NOOP("reason", "it passes through the anchor of a note"),
    QT_TRANSLATE_NOOP("reason", "it passes through a page or column break"),
    QT_TRANSLATE_NOOP("reason", "it changes a content control that is locked or filled in by Word"),
    QT_TRANSLATE_NOOP(
        "reason",
        "it splits a content control, or a paragraph after its text box or the first note; "
        "add a paragraph at the start of the next one",
    ),
    QT_TRANSLATE_NOOP(
        "reason", "LibreOffice cannot track the joining of a paragraph that has a text box or the first note"
    ),
    QT_TRANSLATE_NOOP("reason", "the file holds this text in several versions, for different programs"),
    QT_TRANSLATE_NOOP("reason", "an image, equation or symbol can be neither copied nor moved here"),
    QT_TRANSLATE_NOOP("reason", "a Word file cannot hold the character U+{code} as text"),
    QT_TRANSLATE_NOOP("reason", "{path} is encrypted: remove its password in Word, and open that copy"),
    QT_TRANSLATE_NOOP("reason", "{path} is in the old .doc format: save it from Word as .docx"),
    QT_TRANSLATE_NOOP("reason", "{path} is not a Word (.docx) file"),
    QT_TRANSLATE_NOOP("reason", "{path} is not a Word (.docx) file: Word does not compress in this way"),
    QT_TRANSLATE_NOOP("reason", "{path} is truncated or damaged"),
    QT_TRANSLATE_NOOP("reason", "{path} is damaged: two of its parts have the same name"),
    QT_TRANSLATE_NOOP("reason", "{path} is damaged: {part} is not sound XML, or is nested too deeply"),
    QT_TRANSLATE_NOOP("reason", "{path} is damaged: {part} has a DTD, which Word files may not"),
    QT_TRANSLATE_NOOP("reason", "{path} has a part beyond the limit of {limit} MB or {count} tags of XML"),
    QT_TRANSLATE_NOOP("reason", "{path} has more than the limit of {limit} parts"),
    QT_TRANSLATE_NOOP("reason", "{path} unpacks to more than the limit of {limit} MB"),
    QT_TRANSLATE_NOOP("reason", "{path} has no paragraphs"),
    QT_TRANSLATE_NOOP(
        "reason", "{path} has no tracked changes to its text: give the earlier and the later version as two files"
    ),
    QT_TRANSLATE_NOOP(
        "reason", "{path} was not saved: read back, it did not give the same text. Save a copy as plain text"
    ),
    # Word lists and the profile
    QT_TRANSLATE_NOOP("reason", "{path} is a workbook; save it as CSV"),
    QT_TRANSLATE_NOOP("reason", "{path} has more than the limit of {limit} rows"),
    QT_TRANSLATE_NOOP("reason", "{path} has no header; begin it with {header}, or say what kind it lists"),
    QT_TRANSLATE_NOOP("reason", "{path}:{line}: {reason}"),
    QT_TRANSLATE_NOOP("reason", "two columns have the same meaning"),
    QT_TRANSLATE_NOOP("reason", "a quotation mark is unmatched, or a cell is too long ({detail})"),
    QT_TRANSLATE_NOOP("reason", "{count} cells for {columns} columns; quote a cell that holds the separator"),
    QT_TRANSLATE_NOOP("reason", "{phrase} has no alternative; say whether it is banned or frozen"),
    QT_TRANSLATE_NOOP("reason", "the kind must be one of {kinds}, not {kind}"),
    QT_TRANSLATE_NOOP("reason", "the phrase cannot be empty"),
    QT_TRANSLATE_NOOP("reason", "{phrase} needs an alternative that differs from it"),
    QT_TRANSLATE_NOOP("reason", "the {kind} phrase {phrase} takes no alternative; add that on its own"),
    QT_TRANSLATE_NOOP("reason", "a phrase can have at most {limit} characters, and a note {note_limit}"),
    QT_TRANSLATE_NOOP("reason", "the entry for {phrase} holds a control character or an invalid one"),
    QT_TRANSLATE_NOOP("reason", "a vote is for a phrase of at most {limit} characters"),
    QT_TRANSLATE_NOOP("reason", "this suggestion belongs to no sense; ban its word, or freeze your own"),
    QT_TRANSLATE_NOOP("reason", "{path} is the profile itself"),
    QT_TRANSLATE_NOOP("reason", "the profile was damaged, so a new one is started; the old one is kept as {path}"),
    QT_TRANSLATE_NOOP(
        "reason",
        "the profile {path} has format {found}, and this version reads up to format {limit}; "
        "upgrade Paraphraser to use it",
    ),
    QT_TRANSLATE_NOOP("reason", "another program has it locked"),
    QT_TRANSLATE_NOOP("reason", "the disk is full"),
    QT_TRANSLATE_NOOP("reason", "the disk is full or failing"),
    QT_TRANSLATE_NOOP("reason", "it or its folder is read-only"),
    QT_TRANSLATE_NOOP("reason", "it or its folder is read-only or cannot be opened"),
    QT_TRANSLATE_NOOP("reason", "it is damaged"),
    # Learning and analysis
    QT_TRANSLATE_NOOP("reason", "{path} has no prose to learn from"),
    QT_TRANSLATE_NOOP("reason", "the profile was reset while learning; learn again"),
    QT_TRANSLATE_NOOP("reason", "these do not look like two versions of one text: too few of their sentences match"),
    QT_TRANSLATE_NOOP(
        "reason", "a version can have at most {limit} characters and {count} sentences; compare it in parts"
    ),
    QT_TRANSLATE_NOOP("reason", "the {version} has no prose, so there are not two versions to compare"),
    QT_TRANSLATE_NOOP("reason", "the language pack lacks {path}; install it again"),
    QT_TRANSLATE_NOOP("reason", "the pack file {path} is damaged ({detail})"),
    QT_TRANSLATE_NOOP("reason", "analysis stopped unexpectedly on this passage"),
    QT_TRANSLATE_NOOP("reason", "analysis failed: {detail}"),
    QT_TRANSLATE_NOOP("reason", "the work stopped unexpectedly"),
    QT_TRANSLATE_NOOP("reason", "the look-up window is running, but does not answer"),
    # The operating system's own words
    QT_TRANSLATE_NOOP("reason", "No space left on device"),
    QT_TRANSLATE_NOOP("reason", "Disk quota exceeded"),
    QT_TRANSLATE_NOOP("reason", "File too large"),
    QT_TRANSLATE_NOOP("reason", "Permission denied"),
    QT_TRANSLATE_NOOP("reason", "Access is denied"),
    QT_TRANSLATE_NOOP("reason", "Operation not permitted"),
    QT_TRANSLATE_NOOP("reason", "Read-only file system"),
    QT_TRANSLATE_NOOP("reason", "No such file or directory"),
    QT_TRANSLATE_NOOP("reason", "Not a directory"),
    QT_TRANSLATE_NOOP("reason", "File name too long"),
    QT_TRANSLATE_NOOP("reason", "Input/output error"),
)
