"""Walk a Word file for the text that its author sees: the body, then text boxes, footnotes and endnotes."""

import re
from collections import deque
from collections.abc import Callable, Iterator

from paraphraser_gui.documents.word.layout import Fixed, Layout, Piece
from paraphraser_gui.documents.word.markup import (
    ANCHOR,
    CHARACTERS,
    DELETIONS,
    INSERTIONS,
    NAMESPACES,
    OBJECT,
    PAGE_BREAK,
    Element,
    attribute,
    child,
    is_on,
    keeps_spaces,
    name_of,
    properties,
)
from paraphraser_gui.documents.word.package import Package

_BOUNDARY = "it crosses the edge of a table cell, section, content control, text box or note"
_FIELD = "it changes the result of a field, which Word computes"
_RUBY = "it would part a word from its ruby"
_OBJECT = "it passes through an image, shape, equation or symbol"
_NOTE = "it passes through the anchor of a note"
_PAGE = "it passes through a page or column break"
_CONTROL = "it changes a content control that is locked or filled in by Word"
_UNTRACKED_MARK = "LibreOffice cannot track the joining of a paragraph that has a text box or the first note"
_VARIANTS = "the file holds this text in several versions, for different programs"

_WRAPPERS = {"hyperlink", "smartTag", "customXml", "sdtContent", "dir", "bdo", *INSERTIONS, *DELETIONS}
_MANAGED = {"dataBinding", "showingPlcHdr", "dropDownList", "date", "checkbox", "picture", "citation", "bibliography"}
_BETWEEN_PARAGRAPHS = re.compile(r"|proofErr|.*(?:Start|End)")
_NOT_A_BREAK = re.compile("[\n\r\u2029\ufdd0\ufdd1]")
_SPELLINGS = CHARACTERS | {"cr": CHARACTERS["br"], "ptab": "\t"}


def read(package: Package, rejected: Callable[[Element], bool] = lambda revision: False) -> Layout:
    """The text with the `rejected` tracked changes undone, and the others accepted."""
    main = package.related("", "officeDocument")
    root = package.parse(main) if main else None
    body = child(root, "body")
    if not main or root is None or body is None or root.tag not in [f"{{{space}}}document" for space in NAMESPACES]:
        raise package.error("is not a Word (.docx) file")
    reader = _Reader(rejected)
    reader.layout.roots[main] = root
    reader.story(body)
    for kind, cited in reader.cited.items():
        if cited and (part := package.related(main, f"{kind}s")) and part not in reader.layout.roots:
            reader.layout.roots[part] = package.parse(part)
            notes = {attribute(note, "id"): note for note in reader.layout.roots[part].iterchildren("{*}" + kind)}
            for number in list(cited):
                if number in notes:
                    reader.story(notes.pop(number))
    if not reader.layout.paragraphs:
        raise package.error("has no paragraphs")
    reader.layout.text = "".join(reader.texts)
    return reader.layout


def adjoining(paragraph: Element) -> Element | None:
    """The paragraph that this one would run into without its mark, if no table or control stands between."""
    for following in paragraph.itersiblings():
        if not _BETWEEN_PARAGRAPHS.fullmatch(name := name_of(following)):
            return following if name == "p" else None
    return None


class _Reader:
    def __init__(self, rejected: Callable[[Element], bool]) -> None:
        self.layout = Layout()
        self.texts: list[str] = []
        self.cited: dict[str, list[str | None]] = {"footnote": [], "endnote": []}
        self._rejected = rejected
        self._offset = 0
        self._stories: deque[tuple[Element, str]] = deque()
        self._anchor: int | None = None  # in this paragraph, of a text box or of the first note of its kind
        self._fields: list[bool] = []  # for each open field, whether it or one around it is still in its code

    def story(self, container: Element) -> None:
        self._stories.append((container, ""))
        while self._stories:
            self._fields.clear()
            self._blocks(*self._stories.popleft())

    def _blocks(self, container: Element, lock: str) -> None:
        for block in container:
            match name := name_of(block):
                case "p":
                    self._paragraph(block, lock)
                case "tbl" | "customXml" | "sdtContent":
                    self._blocks(block, lock)
                case "tr" | "tc" if not self._is_withdrawn(child(block, f"{name}Pr")):
                    self._blocks(block, lock)
                case "sdt":
                    self._blocks(block, lock or _lock_of(block))
                case "AlternateContent" if len(block):
                    self._blocks(block[-1], _VARIANTS)
                case _ if name in _WRAPPERS and not self._is_gone(block):
                    self._blocks(block, lock)

    def _paragraph(self, paragraph: Element, lock: str) -> None:
        self._stop(paragraph, lock)
        self._inline(paragraph, lock)
        settings = properties(paragraph)
        joins = adjoining(paragraph) is not None
        if joins and self._is_withdrawn(child(settings, "rPr")):
            return
        self.layout.paragraphs[self._offset] = paragraph
        if lock:
            self._emit("\n", paragraph, lock)
        elif joins and child(settings, "sectPr") is None:
            self._emit("\n", paragraph, "" if self._anchor is None else _UNTRACKED_MARK)
        else:
            self._emit("\n", paragraph, _BOUNDARY)
        if self._anchor is not None:
            self.layout.tails.append((self._anchor, self._offset))
            self._anchor = None

    def _inline(self, container: Element, lock: str) -> None:
        for node in container:
            match name := name_of(node):
                case "r":
                    self._run(node, lock)
                case "sdt" if not (lock or _lock_of(node)):
                    start, known = self._offset, len(self.layout.controls)
                    self._inline(node, lock)
                    self.layout.controls[known:] = [(start, self._offset)]
                case "sdt":
                    self._whole(node, node, lock, _CONTROL)
                case "fldSimple":
                    self._whole(node, node, lock, _FIELD)
                case "AlternateContent" if len(node):
                    self._whole(node, node[-1], lock, _VARIANTS)
                case "oMath" | "oMathPara":
                    self._content(OBJECT, node, lock, _OBJECT)
                case _ if name in _WRAPPERS and not self._is_gone(node):
                    self._inline(node, lock)

    def _run(self, run: Element, lock: str) -> None:
        hidden = is_on(child(properties(run), "vanish"))
        for node in run:
            match name := name_of(node):
                case "fldChar":
                    self._field_character(node, lock)
                case _ if hidden:
                    continue
                case "t" | "delText":
                    self._content(_text_of(node), node, lock)
                case "br" if attribute(node, "type") in ("page", "column"):
                    self._content(PAGE_BREAK, node, lock, _PAGE)
                case _ if name in _SPELLINGS:
                    self._content(_SPELLINGS[name], node, lock)
                case "ruby" if (base := child(node, "rubyBase")) is not None:
                    self._whole(node, base, lock, _RUBY)
                case "footnoteReference" | "endnoteReference":
                    cited = self.cited[name.removesuffix("Reference")]
                    if not cited and self._anchor is None:
                        self._anchor = self._offset
                    cited.append(attribute(node, "id"))
                    self._content(ANCHOR, node, lock, _NOTE)
                case "footnoteRef" | "endnoteRef":
                    self._stop(node, lock)
                case "AlternateContent" if text := _emoji(node):
                    self._content(text, node, lock, _VARIANTS if len(text) > 1 else "")
                case "drawing" | "pict" | "object" | "AlternateContent" | "sym" | "contentPart":
                    self._content(ANCHOR if _floats(node) else OBJECT, node, lock, _OBJECT)
                    self._text_boxes(node, lock)

    def _field_character(self, node: Element, lock: str) -> None:
        match attribute(node, "fldCharType"):
            case "begin":
                self._fields.append(True)
            case "separate" if self._fields:
                self._fields[-1] = self._is_in_code()
            case "end" if self._fields:
                self._fields.pop()
                self._stop(node, lock)

    def _text_boxes(self, shape: Element, lock: str) -> None:
        has_variants = name_of(shape) == "AlternateContent"
        variants = [list(_boxes(variant)) for variant in (shape if has_variants else [shape])]
        boxes, *copies = [found for found in variants if found] or [[]]
        if any(len(copy) != len(boxes) for copy in copies):
            lock = _VARIANTS
        else:
            self.layout.twins += [twins for copy in copies for twins in zip(boxes, copy, strict=True)]
        self._stories += [(box, lock) for box in boxes]
        if boxes:  # a break just before the anchor would take the box with it when it is rejected
            self._anchor = min(max(self._offset - 2, 0), self._offset if self._anchor is None else self._anchor)

    def _whole(self, node: Element, content: Element, lock: str, reason: str) -> None:
        self._inline(content, lock or reason)
        self._stop(node, lock)

    def _content(self, text: str, node: Element, lock: str, reason: str = "") -> None:
        if text and not self._is_in_code():
            self._emit(text, node, lock or reason)
            self._stop(node, lock)

    def _emit(self, text: str, node: Element, reason: str) -> None:
        fixed, start, end = self.layout.fixed, self._offset, self._offset + len(text)
        if not (reason := _FIELD if self._fields else reason):
            self.layout.pieces.append(Piece(start, text, node))
        elif fixed and fixed[-1].end == start and start not in self.layout.stops:
            fixed[-1] = fixed[-1]._replace(end=end)
        else:
            fixed.append(Fixed(start, end, reason, sealed=start not in self.layout.stops))
        self.texts.append(text)
        self._offset = end

    def _stop(self, node: Element, lock: str) -> None:
        if not lock and not self._fields and name_of(self.layout.stops.get(self._offset)) in ("", "p"):
            self.layout.stops[self._offset] = node

    def _is_in_code(self) -> bool:
        return len(self._fields) > 1 and self._fields[-2]

    def _is_gone(self, revision: Element) -> bool:
        name = name_of(revision)
        return self._rejected(revision) if name in INSERTIONS else name in DELETIONS and not self._rejected(revision)

    def _is_withdrawn(self, settings: Element | None) -> bool:
        return settings is not None and any(map(self._is_gone, settings))


def _text_of(node: Element) -> str:
    text = node.text or ""
    stripped = text.strip(" \t\r\n")
    return _NOT_A_BREAK.sub(" ", text if text == stripped or keeps_spaces(node) else stripped)


def _emoji(variants: Element) -> str:
    """Word writes an emoji as a symbol, with its text as the fallback."""
    fallback = child(variants, "Fallback")
    return "" if fallback is None else "".join(map(_text_of, fallback.iterchildren("{*}t", "{*}delText")))


def _lock_of(control: Element) -> str:
    settings = child(control, "sdtPr")
    locked = attribute(child(settings, "lock"), "val") in ("contentLocked", "sdtContentLocked")
    return _CONTROL if locked or (settings is not None and _MANAGED & set(map(name_of, settings))) else ""


def _floats(shape: Element) -> bool:
    drawing = child(shape, "Choice", "drawing") if name_of(shape) == "AlternateContent" else shape
    return child(drawing, "anchor") is not None or any("absolute" in (part.get("style") or "") for part in shape)


def _boxes(shape: Element) -> Iterator[Element]:
    for part in shape:
        yield from [part] if name_of(part) == "txbxContent" else _boxes(part)
