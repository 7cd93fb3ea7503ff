"""What, inside a paragraph, the analysers must not see as it is written."""

import html
import re
import unicodedata

PLACEHOLDER = "\ufffc"

_KANJI = "一-鿿々〆ヶ\U00020000-\U0002ffff"
_URL_CHARACTER = r"[!#-'*-;=?-Z^-~]"
_LINE_BREAK_TAG = r"<br ?/?>"

# Stands in the sentence as a noun, and never changes.
_OPAQUE = (
    r"(?<!`)(?P<ticks>`++)(?s:.{1,1000}?)(?<!`)(?P=ticks)(?!`)",
    r"<(?P<tag>code|kbd|samp|tt|var)>(?s:.{0,1000}?)</(?P=tag)>",
    # A URL may have a Japanese path, but a particle after it is prose.
    rf"<?(?<![A-Za-z0-9])(?:https?://|www\.)"
    rf"(?:{_URL_CHARACTER}|\({_URL_CHARACTER}{{1,100}}\)|(?<=[/=#])[ァ-ヺ{_KANJI}]\w*+)+(?<=[\w/)])>?",
    r"!\[[^\[\]]{0,500}\]\([^()]{0,2000}\)",
    # A link whose text is also its target.
    r"\[\[[^\[\]]{1,200}\]\]|\[(?!\^)[^\[\]]{1,100}\](?:\[\]|(?!\(|\[(?!\^)))",
    r"\$\$[^$]{1,1000}\$\$|\$[^\s\d$][^$]{0,200}(?<=\S)\$|\{\{[^{}]{0,200}\}\}",
    # A path, an address or a name with underscores.
    r"(?<![A-Za-z0-9./~_-])(?:[A-Za-z0-9.-]{1,60}+[_\\@]|[A-Z]:\\|[.~]{0,2}/)[A-Za-z0-9][A-Za-z0-9_./\\-]*"
    r"(?<=[A-Za-z0-9])",
    # A file name, a call, an option, a mention or a hashtag.
    r"(?<![A-Za-z0-9.-])(?:[A-Za-z][A-Za-z0-9-]{1,60}+(?:(?>(?:\.[a-z][a-z0-9]++)+)(?:\(\))?|\(\))"
    r"|(?:(?<!\S)--|[@#])[A-Za-z][A-Za-z0-9_-]*+)",
)
# Is left out of the sentence, and no edit crosses it.
_MARKUP = (
    r"\[(?=[^\[\]]{0,500}\][(\[])|\]\((?>(?:[^()]|\([^()]{0,200}\)){0,2000})\)|\]\[[^\[\]]{0,100}\]",
    r"\[\^[^\]\s]{1,30}\]|\{#[^{}]{1,100}\}",
    rf"<r[tp]>[^<>]{{0,60}}</r[tp]>|(?!{_LINE_BREAK_TAG})</?[A-Za-z][^<>]{{0,500}}>|<!--(?s:.{{0,2000}}?)-->",
    r"［＃[^］]{0,200}］|《《|》》",
    r"\*++(?! )|(?<! )\*++|~~|_++|\\(?=[!-/:-@\[-`\n])",
    r"(?<=[a-z]-)\n++(?=[a-z])",  # a word broken at its hyphen
    r"\x1b\[[\d;]{0,20}m|[\0-\x08\x0e-\x1f\x7f\u200b\u2060\ufeff\ud800-\udfff]",
)
_RUBY = (
    rf"(?:[|｜](?P<marked>[^|｜《\n]{{1,30}})|(?<![{_KANJI}])(?P<kanji>[{_KANJI}]{{1,30}}+))《(?!《)[^《》\n]{{1,60}}》",
    r"<ruby>(?P<tagged>[^<>\n]{1,30})(?:<r[tp]>[^<>]{0,60}</r[tp]>){1,3}</ruby>",
)
_KINDS = {
    "opaque": _OPAQUE,
    "ruby": _RUBY,
    "markup": _MARKUP,
    "wrap": (rf"[ \t]*(?:\n|{_LINE_BREAK_TAG})\s*",),
    "space": (r"\s{2,}|[^\S \u3000]",),
    "entity": (r"&#?\w{2,8};",),
    "kana": (r"[｡-ﾟ][ﾞﾟ]?",),
    "composed": (r"\w[\u3099\u309a\u0300-\u036f\u00ad\ufe00-\ufe0f\U000e0100-\U000e01ef]+",),
}
# The last group of a match is its kind.
IRREGULAR = re.compile("|".join(f"(?P<{kind}>{'|'.join(forms)})" for kind, forms in _KINDS.items()))
_INVISIBLE = re.compile("[\u00ad\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def regular(match: re.Match[str]) -> str:
    """What the analysers see in place of a match of `IRREGULAR`."""
    match match.lastgroup:
        case "opaque":
            return PLACEHOLDER
        case "markup":
            return ""
        case "ruby":
            return match["marked"] or match["kanji"] or match["tagged"]
        case "wrap":
            around = match.string[match.start() - 1 : match.start()] + match.string[match.end() : match.end() + 1]
            return "" if any(unicodedata.east_asian_width(character) in "WFH" for character in around) else " "
        case "space":
            return " "
        case "entity":
            return html.unescape(match[0])
        case "kana":
            return unicodedata.normalize("NFKC", match[0])
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", match[0]))
