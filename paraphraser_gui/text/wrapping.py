"""Tell a hard wrap from a line break that the author meant."""

from paraphraser_gui.text.regexes import lazy_regex
from paraphraser_gui.text.sentences import language_of

_ENGLISH_TITLE_LENGTH = 40
ITEM = lazy_regex(r"[・●○■□◆◇▼▲★☆※•【①-⑳]|[(（]\d{1,2}[)）]|\d{1,2}(?:[.)] |[．）](?!\d))")
_JAPANESE_TITLE = lazy_regex(r"[^をはが、]{0,15}[^ぁ-ゖ、，「『（]|[【<＜〈].*[】>＞〉]")
_POLITE_ENDINGS = ("です", "ます", "ました", "でした", "ません", "ください")
_UNFINISHED = lazy_regex(r"(?:,|\b(?:an?|the|of|to|in|on|at|by|for|with|from|and|or|but|that|is|was|are|were))$")


def continues(before: str, after: str) -> bool:
    """Whether a line carries on the one before, as opposed to following a title, an item or a line of dialogue."""
    if before[-1] in "。！？」』" and after[0] != "と":
        return False
    if ITEM.match(after):
        return False
    language = language_of(before)
    if language != language_of(after):
        return language == "ja" and before[-1] in "、はがをにのとでも"
    if language == "ja":
        return "ぁ" <= after[0] <= "ゖ" or not (before.endswith(_POLITE_ENDINGS) or _JAPANESE_TITLE.fullmatch(before))
    return not after[0].isupper() or len(before) >= _ENGLISH_TITLE_LENGTH or bool(_UNFINISHED.search(before))
