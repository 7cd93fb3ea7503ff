"""Ways to break a run of sentences that close alike."""

from collections.abc import Mapping, Sequence

from paraphraser_gui.languages.japanese.register import Close, converted
from paraphraser_gui.text.analysis import Edit
from paraphraser_gui.text.regexes import lazy_regex

_LONGEST_TO_JOIN = 60
_BARE_NOUN = lazy_regex("(?<=[一-鿿ァ-ー]{2})(?:です|である|だ)$")
_BARE_VERBAL_NOUN = lazy_regex("(?<=[をにとが、][一-鿿]{2})(?:しました|した)$")
_ADJECTIVE = lazy_regex("(?:い|かった)です$")
_EMPHATIC = ("のです", "のだ", "のである", "のであった", "のだった", "のでした", "んです", "ございます")
# A polite close, and the form in which it leads on to another clause. The first that fits is taken.
_CONTINUATIVES = [
    (lazy_regex(f"(?:{close})$"), form)
    for close, form in {
        "(?<=[てで])(?:い|おり)ま(?:す|した)": "おり",
        "(?<=[てで])いません(?:でした)?": "おらず",
        "ありません(?:でした)?": "なく",
        "です|(?<!ません)でした": "で",
        "(?<=[ぁ-ん])(?<![^一-鿿]い)ま(?:す|した)": "",
        "ま(?:す|した)": "て",
    }.items()
]


def other_endings(sentence: str, close: Close, table: Mapping[str, Sequence[str]]) -> list[tuple[Edit, str]]:
    text = sentence[: close.end]
    found = []
    if old := next((old for old in table if text.endswith(old)), None):
        found += [(Edit(close.end - len(old), close.end, other), "") for other in table[old]]
    elif noun := (_ends_in_a_noun(close) and _BARE_NOUN.search(text)) or _BARE_VERBAL_NOUN.search(text):
        found.append((Edit(noun.start(), close.end, ""), "体言止め"))
    if old is None and text.endswith(("のです", "んです")):
        found += _unexplained(text[:-3], close)
    if joint := _joint(sentence, close):
        # Swapping one copula for another changes less than the ear needs.
        is_formula = old is not None and not old.startswith(("であ", "だっ"))
        found.insert(len(found) if is_formula else 0, (joint, "次の文につなぐ"))
    return found


def _unexplained(text: str, close: Close) -> list[tuple[Edit, str]]:
    """What stands before のです, made polite itself."""
    inner = Close(close.morphemes[:-2], len(text), "", is_polite=False)
    start, forms = converted(text, inner) if inner.morphemes else (0, ())
    return [(Edit(start, close.end, form), "") for form in forms]


def _ends_in_a_noun(close: Close) -> bool:
    word = next((each for each in reversed(close.morphemes) if not each.conjugation), None)
    return word is not None and word.pos in ("NOUN", "PROPN") and "形状詞" not in word.tag


def _joint(sentence: str, close: Close) -> Edit | None:
    """The close and its full stop, turned into a continuative and a comma."""
    comma = {"。": "、", "．": "，"}.get(sentence[close.end :])
    if not comma or len(sentence) > _LONGEST_TO_JOIN:
        return None
    if not (stem := _continuative(sentence, close)):
        return None
    joined = stem + comma
    start = next(at for at, (old, new) in enumerate(zip(sentence, joined, strict=False)) if old != new)
    return Edit(start, len(sentence), joined[start:])


def _continuative(sentence: str, close: Close) -> str | None:
    text = sentence[: close.end]
    if text.endswith(_EMPHATIC):
        return None
    if not close.is_polite:
        start, forms = converted(sentence, close)
        if not forms:
            return None
        text = sentence[:start] + forms[0]
    last = next((each for each in reversed(close.morphemes) if each.lemma not in ("です", "た")), None)
    if last and last.conjugation and last.text.endswith(("い", "かっ")) and (found := _ADJECTIVE.search(text)):
        return None if last.text == "いい" else f"{text[: found.start()]}く"
    for pattern, form in _CONTINUATIVES:
        if found := pattern.search(text):
            return text[: found.start()] + form
    return None
