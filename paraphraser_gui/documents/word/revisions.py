"""Surgery on WordprocessingML: cutting runs and paragraphs, and marking what changed as a revision."""

import re
from copy import deepcopy
from datetime import datetime, timedelta
from itertools import count, takewhile

from lxml import etree

from paraphraser_gui.documents.word.markup import (
    CHARACTERS,
    DELETIONS,
    INSERTIONS,
    XML_SPACE,
    Element,
    attribute,
    child,
    is_on,
    keeps_spaces,
    name_of,
    parent,
    properties,
    qualified,
)

_REVISIONS = ["{*}" + name for name in (*INSERTIONS, *DELETIONS, "rPrChange", "pPrChange", "numberingChange")]
_TAGS = {character: name for name, character in CHARACTERS.items()}
_SPECIAL = re.compile(f"([{''.join(_TAGS)}])")
_HIDING = ("vanish", "specVanish")
_NOT_FORMAT = ("rPr", "sectPr", "pPrChange")  # they end a pPr, in this order


class Reviser:
    """Makes changes, tracked under `author`, or plain if there is none."""

    def __init__(self, roots: list[Element], author: str | None, other_ids: set[str]) -> None:
        self.ours: set[str | None] = set()  # the ids of the revisions made here
        self._author = author
        self._now = datetime.now()
        taken = {element.get(key) for root in roots for key in [qualified(root, "id")] for element in root.iter("*")}
        self._ids = (number for number in map(str, count(1)) if number not in taken and number not in other_ids)

    def isolate(self, node: Element) -> Element:
        """The run that holds `node` and nothing else; `node` itself, if it is not part of a run."""
        run = parent(node)
        if name_of(run) != "r":
            return node
        settings = properties(run)
        for part in [part for part in run if part is not settings][:-1]:
            single = _empty_copy(run)
            single.extend([part] if settings is None else [self.copy(settings), part])
            run.addprevious(single)
        return parent(node)

    def new_run(self, text: str, neighbour: Element, settings: Element | None) -> Element:
        run = _new(neighbour, "r")
        if settings is not None:
            run.append(settings := _without_revisions(settings))
            # They may be those of a hidden paragraph mark.
            settings[:] = [part for part in settings if not (name_of(part) in _HIDING and is_on(part))]
        for part in filter(None, _SPECIAL.split(text)):
            run.append(node := _new(run, _TAGS.get(part, "t")))
            if part not in _TAGS:
                set_text(node, part)
        if self._author is None:
            return run
        (insertion := self._revision(run, "ins")).append(run)
        return insertion

    def new_paragraph(self, model: Element) -> Element:
        paragraph = _new(model, "p")
        if (settings := properties(model)) is not None:
            paragraph.append(_without_revisions(settings))
        if self._author is not None:
            _mark_of(paragraph).insert(0, self._revision(paragraph, "ins"))
        return paragraph

    def delete(self, run: Element) -> None:
        previous = run.getprevious()
        if self._author is None:
            _remove(run)
            return
        if previous is None or name_of(previous) != "del" or attribute(previous, "id") not in self.ours:
            run.addprevious(previous := self._revision(run, "del"))
        previous.append(run)
        for node in list(run.iter("{*}t")):
            node.tag = qualified(node, "delText")

    def lift(self, element: Element) -> None:
        """Move `element` up a level, cutting its parent in two if need be."""
        wrapper = parent(element)
        if element.getnext() is None:
            wrapper.addnext(element)
        else:
            before = list(element.itersiblings(preceding=True))[::-1]
            if any(not name_of(part).endswith("Pr") for part in before):
                head = _empty_copy(wrapper)
                head.extend(self.copy(part) if name_of(part).endswith("Pr") else part for part in before)
                if name_of(head) in INSERTIONS:
                    self._renumber(head)
                wrapper.addprevious(head)
            wrapper.addprevious(element)

    def split(self, marker: Element) -> Element:
        """End a new paragraph at `marker`. Returns the rest, which keeps the old paragraph's mark."""
        while name_of(paragraph := parent(marker)) != "p":
            self.lift(marker)
        _hand_down_spaces(paragraph)
        settings, head = properties(paragraph), self.new_paragraph(paragraph)
        head.extend([part for part in marker.itersiblings(preceding=True) if part is not settings][::-1])
        paragraph.remove(marker)
        paragraph.addprevious(head)
        return paragraph

    def join(self, paragraphs: list[Element], last: Element, model: Element | None) -> None:
        """Delete the marks of `paragraphs`, which `last` follows. What they become looks like `model`."""
        if model is not None:
            self._restyle(last, model)
        if self._author is not None:
            for paragraph in paragraphs:
                mark = _mark_of(paragraph)
                mark.insert(int(child(mark, "ins") is not None), self._revision(mark, "del"))
            return
        # Bookmarks between the paragraphs move into the one that is left, and so stay in order.
        merged = [paragraphs[0], *takewhile(lambda part: part is not last, paragraphs[0].itersiblings())]
        for paragraph in paragraphs:
            _hand_down_spaces(paragraph)
        content = [part for block in merged for part in (block if name_of(block) == "p" else [block])]
        for block in merged:
            parent(block).remove(block)
        place = int(properties(last) is not None)
        last[place:place] = [part for part in content if name_of(part) != "pPr"]

    def keep_apart(self, first: Element, second: Element) -> None:
        """LibreOffice fuses insertions of the same minute across the old mark between two paragraphs, and would
        remove it on rejecting them. So the second is dated a little earlier."""
        trailing, leading = self._insertion_at(first, -1), self._insertion_at(second, 0)
        if leading is not None and attribute(trailing, "date") == attribute(leading, "date"):
            leading.set(qualified(leading, "date"), _stamp(self._now - timedelta(minutes=2)))

    def _insertion_at(self, paragraph: Element, end: int) -> Element | None:
        texts = list(paragraph.iter("{*}t", "{*}delText", "{*}br", "{*}tab"))
        texts = [node for node in texts if name_of(parent(node)) == "r"]
        holder = parent(parent(texts[end])) if texts else child(properties(paragraph), "rPr", "ins")
        return holder if name_of(holder) == "ins" and attribute(holder, "id") in self.ours else None

    def copy(self, element: Element) -> Element:
        """A copy whose revisions have ids of their own."""
        copied = deepcopy(element)
        for revision in copied.iter(*_REVISIONS):
            self._renumber(revision)
        return copied

    def _restyle(self, paragraph: Element, model: Element) -> None:
        old, new = _format_of(paragraph), _format_of(model)
        if list(map(signature, old)) == list(map(signature, new)):
            return
        settings = _settings_of(paragraph)
        settings[:] = [*map(self.copy, new), *(part for part in settings if name_of(part) in _NOT_FORMAT)]
        if self._author is not None and child(settings, "pPrChange") is None:
            settings.append(change := self._revision(settings, "pPrChange"))
            etree.SubElement(change, qualified(change, "pPr")).extend(old)

    def _revision(self, neighbour: Element, name: str) -> Element:
        revision = _new(neighbour, name)
        self.ours.add(number := next(self._ids))
        for key, value in (("id", number), ("author", self._author or ""), ("date", _stamp(self._now))):
            revision.set(qualified(revision, key), value)
        return revision

    def _renumber(self, revision: Element) -> None:
        number = next(self._ids)
        if attribute(revision, "id") in self.ours:
            self.ours.add(number)
        revision.set(qualified(revision, "id"), number)


def set_text(node: Element, text: str) -> None:
    node.text = text
    node.set(XML_SPACE, "preserve")


def signature(settings: Element | None) -> list[tuple[str, dict[str, str]]]:
    """Equal for equal formatting. The proofing language and the hint at a font do not count."""
    parts = [] if settings is None else settings.iter("*")
    return [
        (name_of(part), values)
        for part in parts
        for values in [{str(key): str(value) for key, value in part.attrib.items() if not str(key).endswith("}hint")}]
        if name_of(part) not in ("rPr", "lang", "noProof") and (values or name_of(part) != "rFonts")
    ]


def _hand_down_spaces(paragraph: Element) -> None:
    """Before its text moves to another paragraph."""
    if paragraph.get(XML_SPACE):
        for node in filter(keeps_spaces, paragraph.iter("{*}t", "{*}delText")):
            node.set(XML_SPACE, "preserve")


def _stamp(moment: datetime) -> str:
    return moment.strftime("%Y-%m-%dT%H:%M:00Z")  # Word reads local time, despite the Z


def _empty_copy(element: Element) -> Element:
    return element.makeelement(element.tag, {str(key): str(value) for key, value in element.items()})


def _new(neighbour: Element, name: str) -> Element:
    tag = qualified(neighbour, name)
    return neighbour.makeelement(tag, nsmap={"w": tag[1 : tag.index("}")]})


def _remove(element: Element) -> None:
    """Also the link or insertion that it leaves empty."""
    wrapper = parent(element)
    wrapper.remove(element)
    if name_of(wrapper) in ("hyperlink", *INSERTIONS) and next(iter(wrapper), None) is None:
        _remove(wrapper)


def _without_revisions(settings: Element) -> Element:
    copied = deepcopy(settings)
    for part in list(copied.iter(*_REVISIONS, "{*}sectPr")):
        parent(part).remove(part)
    return copied


def _format_of(paragraph: Element) -> list[Element]:
    settings = properties(paragraph)
    return [] if settings is None else [part for part in settings if name_of(part) not in _NOT_FORMAT]


def _settings_of(paragraph: Element) -> Element:
    if (settings := properties(paragraph)) is None:
        paragraph.insert(0, settings := _new(paragraph, "pPr"))
    return settings


def _mark_of(paragraph: Element) -> Element:
    """The properties of a paragraph's mark, in which its insertion or deletion is recorded."""
    settings = _settings_of(paragraph)
    if (mark := child(settings, "rPr")) is None:
        settings.insert(len(_format_of(paragraph)), mark := _new(paragraph, "rPr"))
    return mark
