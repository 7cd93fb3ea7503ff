"""Split a sentence into the words that the network was trained on. A test compares them with the teacher's."""

import re
from collections.abc import Iterator
from functools import lru_cache

from paraphraser_gui.languages.english.words import listed

_LATIN_TO_CYRILLIC = [chr(code) for code in range(0x530)]
_LOWER, _UPPER = ("".join(filter(case, _LATIN_TO_CYRILLIC)) for case in (str.islower, str.isupper))
_LETTER = r"[^\W\d_²³µ¹¼-¾]"
_MARKS = r"…,:;!?¿¡()\[\]{}<>_#*&。？！，、；：～·"
_QUOTES = "'\"”“`‘´’‚,„»«「」『』（）〔〕【】《》〈〉⟦⟧"
_SYMBOL = "[¦©®°℃№℗℠™↕-↙─-▶▸-◀◂-◷☀-♮♰-❧➔-➿⬀-⬯\U0001f000-\U0001faff\ufffd]"
_CURRENCY = r"[$£¥฿₠-₿]|(?:US|C|A)\$"
_UNIT = "[kdcm]?m[²³]?|[µn]m|ha|yd|in|ft|[kmµ]?g|t|lb|oz|m/s|km/?h|mph|h?Pa|mbar|[mkgt]b|[MKGT]B?|%"

_PREFIX = re.compile(rf"[§%=—–{_MARKS}{_QUOTES}]|\+(?![0-9])|\.\.+|{_CURRENCY}|{_SYMBOL}")
_SUFFIX = re.compile(
    rf"(?:……|[—–{_MARKS}{_QUOTES}]|\.\.+|{_SYMBOL}|['’][sS]|(?<=[0-9])(?:\+|{_CURRENCY}|{_UNIT})"
    rf"|(?:(?<=[0-9{_LOWER}\u3040-\u9fff%²+|\-{_MARKS}{_QUOTES}])|(?<=[{_UPPER}]{{2}})|(?<=°[FCK]))\.)$"
)
_INFIX = re.compile(
    rf"(\.\.+|…|{_SYMBOL}|(?<=[0-9])[-+*^](?=[-0-9])|(?<=[{_LOWER}{_QUOTES}])\.(?=[{_UPPER}{_QUOTES}])"
    rf"|(?<={_LETTER}),(?={_LETTER})|(?:(?<={_LETTER})|(?<=[0-9]))(?:-{{1,3}}|——|[–—~:<>=/])(?={_LETTER}))"
)
_ADDRESS = re.compile(
    r"(?:[\w+.-]{2,}://)?(?:\S+@)?(?:(?:[^\W_][\w-]{0,63}(?<![-_])\.)+[a-z]{2,63}|\d{1,3}(?:\.\d{1,3}){3})"
    r"(?::\d{2,5})?(?:[/?#]\S*)?"
)
_ABBREVIATIONS = listed(
    "Adm Bros Co Corp Dr Gen Gov Inc Jr Ltd Messrs Mr Mrs Ms Mt Ph.D Prof Rep Rev Sen St co vs v.s a.m p.m e.g E.g i.e "
    "I.e Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Ak Ala Ariz Ark Calif Colo Conn Del Fla Ga Ia Id Ill Ind Kan "
    "Kans Ky La Mass Md Mich Minn Miss Mo Mont Neb Nebr Nev Okla Ore Pa Tenn Va Wash Wis"
)
# Each of these is cut into its groups, and no further.
_IRREGULAR = [
    re.compile(pattern.replace("'", "['’]"))
    for pattern in (
        rf"((?:{'|'.join(map(re.escape, sorted(_ABBREVIATIONS)))}|[a-z])\.)",
        r"(and/or|w/o|C\+\+|''|[:;]-?[()]|\):|\([:;=]|8\))",
        r"('(?:[sSd]|ll|re|em|bout|nuff|[Cc](?:ause|o[sz]|uz))|‘[sS]|(?i:(?:do|go|hav|lov|n[ou]th|someth)in|ol)')",
        r"(?=.[^A-Z]+$)(?i:(ai|are|ca|could|dare|did|do|does|had|has|have|is|may|might|must|need|ought|sha|should|was"
        r"|were|wo|would)(n'?t)('?ve)?)",
        r"(?=.[^A-Z]+$)(?!(?i:ill|s?hell|shed|well)$)(?i:(i|you|s?he|it|we|they|who|what|when|where|why|how|there|that"
        r"|this|these|those)('?d|'?ll)('?ve)?)",
        r"(?=.[^A-Z]+$)(?!(?i:were|whore)$)(?i:(you|we|they|who|what|when|where|why|how|there|these|those)('?[rv]e))",
        r"(?=.[^A-Z]+$)(?i:(could|might|must|should|would|not)('?ve)|(i)('?m|'?ve)|(can)(not)|(gon)(na)|(got)(ta)"
        r"|(c'm)(on)|(y'?)(all)|(s?he|who|what|when|where|why|how|there|that|this)('?s)|(it|let)('s))",
        r"(1[012]|[1-9])([ap]m|[ap]\.m\.)|(°)([CFK])(\.)",
    )
]
# One space after a word is no token.
_CHUNK = re.compile(r"(\S+) ?|(\s+)")


def tokenise(text: str) -> Iterator[tuple[int, str]]:
    """Each word with its offset."""
    for chunk in _CHUNK.finditer(text):
        start = chunk.start()
        for word in _split(chunk[1]) if chunk[1] else [chunk[2]]:
            yield start, word
            start += len(word)


@lru_cache(maxsize=2_000)
def _split(chunk: str) -> list[str]:
    """Marks are peeled off both ends, and what is left is cut at hyphens and the like."""
    before: list[str] = []
    after: list[str] = []
    while chunk and not _irregular(chunk):
        prefix = found[0] if (found := _PREFIX.match(chunk)) else ""
        rest = chunk[len(prefix) :]
        suffix = found[0] if (found := _SUFFIX.search(rest)) and not _irregular(rest) else ""
        if suffix and _irregular(chunk.removesuffix(suffix)):
            prefix = ""
        if not prefix and not suffix:
            break
        before.append(prefix)
        after.insert(0, suffix)
        chunk = chunk[len(prefix) : len(chunk) - len(suffix)]
    words: list[str] = []
    for word in filter(None, [*before, *_cut(chunk), *after]):
        if words and len(_irregular(words[-1] + word)) == 1:  # the full stop of "Miami/Fla."
            words[-1] += word
        else:
            words.append(word)
    return words


def _cut(word: str) -> list[str]:
    if _irregular(word) or ("." in word and _ADDRESS.fullmatch(word)):
        return _irregular(word) or [word]
    return _INFIX.split(word)


@lru_cache(maxsize=64)
def _irregular(word: str) -> list[str]:
    found = next(filter(None, [pattern.fullmatch(word) for pattern in _IRREGULAR]), None)
    return list(filter(None, found.groups())) if found else []
