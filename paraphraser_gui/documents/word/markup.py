"""The names of WordprocessingML, and the characters that stand for what is not text."""

from lxml import etree

Element = etree._Element

OBJECT = "\ufffc"  # an image, equation or symbol in the line
ANCHOR = "\u2060"  # of a note or a floating shape. Analysis leaves it out, and suggests no edit across it
PAGE_BREAK = "\f"
CHARACTERS = {"tab": "\t", "br": "\u2028", "noBreakHyphen": "\u2011", "softHyphen": "\u00ad"}

NAMESPACES = (
    "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "http://purl.oclc.org/ooxml/wordprocessingml/main",
)
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
INSERTIONS = ("ins", "moveTo", "cellIns")
DELETIONS = ("del", "moveFrom", "cellDel")


def name_of(element: Element | None) -> str:
    """Without its namespace. Empty for a comment, and for no element."""
    tag = None if element is None else element.tag
    return tag.rpartition("}")[2] if isinstance(tag, str) else ""


def qualified(neighbour: Element, name: str) -> str:
    """`name` in the namespace of `neighbour`, which differs between Transitional and Strict files."""
    return neighbour.tag[: neighbour.tag.find("}") + 1] + name


def attribute(element: Element | None, name: str) -> str | None:
    return None if element is None else element.get(qualified(element, name))


def child(element: Element | None, *path: str) -> Element | None:
    for name in path:
        if element is not None:
            element = next(element.iterchildren("{*}" + name), None)
    return element


def properties(element: Element) -> Element | None:
    """The pPr of a paragraph, or the rPr of a run."""
    first = next(element.iterchildren("*"), None)
    return first if name_of(first) == name_of(element) + "Pr" else None


def parent(element: Element) -> Element:
    found = element.getparent()
    assert found is not None
    return found


def keeps_spaces(node: Element) -> bool:
    """The nearest xml:space decides. Converters from PDF set it once, on the root."""
    if own := node.get(XML_SPACE):
        return own == "preserve"
    return next(filter(None, (holder.get(XML_SPACE) for holder in node.iterancestors())), None) == "preserve"


def is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch, "val") not in ("0", "false", "off")
