"""The auxiliary chain: read off one predicate, and rebuilt on another.

A chain is some steps, each of which makes a new inflecting word (行う → 行われる → 行われます), and a closing form.
It is read by finding the steps that generate the text, so whatever can be read can also be written.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from paraphraser_gui.caching import remembered
from paraphraser_gui.languages.japanese.conjugation import Word

Step = Callable[[Word], Word | None]
PASSIVE, CAUSATIVE, POTENTIAL, NEGATIVE, POLITE, PROGRESSIVE = "れる", "せる", "可能", "ない", "ます", "ている"
_DEEPEST = 7


class Chain(NamedTuple):
    steps: tuple[str, ...]
    closing: str

    @property
    def ending(self) -> tuple[str, ...]:
        """Its morphemes as they are counted, one spelling for each."""
        steps = tuple(map(plain_step, self.steps))
        return steps if self.closing.isascii() else (*steps, self.closing)

    @property
    def is_negative(self) -> bool:
        return NEGATIVE in self.ending or self.closing in NEGATIVE_CLOSINGS


def _after(form: str, stem: str, kind: str, *, adjectives: bool = False) -> Step:
    def step(word: Word) -> Word | None:
        joint = word.form(form if word.is_verb else "stem") if word.is_verb or adjectives else None
        return None if joint is None else Word(joint + stem, kind)

    return step


def _contracted(after_te: str, after_de: str, kind: str) -> Step:
    def step(word: Word) -> Word | None:
        te = word.form("te") if word.is_verb else None
        return Word(te[:-1] + (after_de if te.endswith("で") else after_te), kind) if te else None

    return step


def _negative(particle: str | None = None, copula: str = "では") -> Step:
    def step(word: Word) -> Word | None:
        if word.kind in ("い", "いい", "ない"):
            return Word(f"{word.form('continuative')}{particle or ''}な", "い")
        if word.kind == "いです":
            return Word(f"{word.stem}く{particle or ''}あり", "ません")
        if word.kind in ("だ", "です"):
            return (
                Word(f"{word.stem}{copula}な", "い")
                if word.kind == "だ"
                else Word(f"{word.stem}{copula}あり", "ません")
            )
        if word.kind == "ます":
            return None if particle else Word(word.stem, "ません")
        if particle or not word.is_verb:
            return None
        return Word(f"{word.stem[:-1]}な", "い") if word.kind == "ある" else Word(f"{word.form('irrealis')}な", "ない")

    return step


def _polite(word: Word) -> Word | None:
    if word.is_verb:
        return Word(word.form("polite") or "", "ます")
    if word.kind == "だ":
        return Word(word.stem, "です")
    stem = word.form("stem")
    return None if stem is None else Word(stem, "いです")


def _seeming(word: Word) -> Word | None:
    stem = word.form("continuative" if word.is_verb else "stem")
    if word.kind == "いい" or word.text in ("よい", "良い") or (word.kind == "い" and _ends_in_nai(word)):
        stem = f"{stem}さ"
    return None if stem is None else Word(f"{stem}そう", "だ")


def _ends_in_nai(word: Word) -> bool:
    return word.stem in ("な", "無") or word.stem.endswith(("くな", "はな", "がな", "もな", "ゃな", "のな"))


def _only(kinds: str, stem: str, kind: str) -> Step:
    return lambda word: Word(word.stem + stem, kind) if word.kind in kinds.split() else None


def _short_causative_passive(word: Word) -> Word | None:
    return Word(f"{word.form('irrealis')}され", "一段") if word.kind in (*"うくぐつぬぶむる", "行く") else None


_AFTER_CONTINUATIVE = (
    "たい:い たがる:る やすい:い 易い:い にくい:い づらい:い がたい:い 難い:い なさる:なさる "
    "始める:一段 はじめる:一段 続ける:一段 つづける:一段 終える:一段 終わる:る かねる:一段 得る:一段 "
    "直す:す なおす:す 合う:う あう:う 忘れる:一段 損なう:う"
)
_AFTER_TE = (
    "いる:一段 る:一段 おる:る ある:ある おく:く しまう:う みる:一段 いく:行く ゆく:く くる:くる 来る:来る "
    "くれる:くれる もらう:う いただく:く 頂く:く くださる:なさる 下さる:なさる あげる:一段 やる:る ほしい:い 欲しい:い "
    "いらっしゃる:なさる まいる:る 参る:る"
)


def _auxiliaries(table: str, form: str, prefix: str = "") -> Iterator[tuple[str, Step]]:
    for text, kind in (entry.split(":") for entry in table.split()):
        yield prefix + text, _after(form, text.removesuffix(Word("", kind).text), kind)


STEPS: dict[str, Step] = {
    PASSIVE: _after("passive", "", "一段"),
    CAUSATIVE: _after("causative", "", "一段"),
    POTENTIAL: _after("potential", "", "一段"),
    POLITE: _polite,
    NEGATIVE: _negative(),
    "はない": _negative("は"),
    "もない": _negative("も", "でも"),
    "じゃない": _negative("", "じゃ"),
    "でない": _negative("", "で"),
    "である": _only("だ", "であ", "ある"),
    "でもある": _only("だ", "でもあ", "ある"),
    "ではある": _only("だ", "ではあ", "ある"),
    "出来る": _only("する", "出来", "一段"),
    "せられる": _only("する 愛する", "せられ", "一段"),
    "される": _short_causative_passive,
    "そうだ": _seeming,
    "すぎる": _after("continuative", "すぎ", "一段", adjectives=True),
    "過ぎる": _after("continuative", "過ぎ", "一段", adjectives=True),
    "つつある": _after("continuative", "つつあ", "ある"),
    "ちゃう": _contracted("ちゃ", "じゃ", "う"),
    "とく": _contracted("と", "ど", "く"),
    **dict(_auxiliaries(_AFTER_CONTINUATIVE, "continuative")),
    **dict(_auxiliaries(_AFTER_TE, "te", "て")),
}
_PLAIN_STEPS = {
    **dict.fromkeys(("はない", "もない", "じゃない", "でない"), NEGATIVE),
    **dict.fromkeys(("てる", "ておる"), PROGRESSIVE),
    **dict.fromkeys(("出来る",), POTENTIAL),
    **dict.fromkeys(("せられる", "される"), PASSIVE),
    "て来る": "てくる",
    "てゆく": "ていく",
    "ちゃう": "てしまう",
    "とく": "ておく",
    "て下さる": "てくださる",
    "て頂く": "ていただく",
    "過ぎる": "すぎる",
    "なおす": "直す",
    "あう": "合う",
}

# Each closing is a form, and what follows it. Those with English names add no morpheme.
_CLOSINGS = {
    "て": ("te", ""),
    **{form: (form, "") for form in ("plain", "attributive", "adverbial", "continuative", "bare", "imperative")},
    "た": ("past", ""),
    "たら": ("past", "ら"),
    "たり": ("past", "り"),
    "ば": ("conditional", ""),
    "う": ("volitional", ""),
    "べき": ("terminal", "べき"),
    "ながら": ("continuative", "ながら"),
    "つつ": ("continuative", "つつ"),
    "ず": ("classical", "ず"),
    "ぬ": ("classical", "ぬ"),
    "ん": ("classical", "ん"),
    "ねば": ("classical", "ねば"),
    "ざる": ("classical", "ざる"),
    **{ending: ("irrealis", ending) for ending in ("ないで", "なきゃ", "なくちゃ")},
}
NEGATIVE_CLOSINGS = frozenset({"ず", "ぬ", "ん", "ねば", "ざる", "ないで", "なきゃ", "なくちゃ"})


def plain_step(step: str) -> str:
    return _PLAIN_STEPS.get(step, step)


def close(word: Word, closing: str) -> str | None:
    form, suffix = _CLOSINGS[closing]
    if suffix and form != "past" and (not word.is_verb or (word.kind == "ある" and closing in NEGATIVE_CLOSINGS)):
        return None
    text = word.form(form)
    return None if text is None or (suffix and word.kind == "いです") else text + suffix


def inflect(word: Word, chain: Chain) -> str | None:
    derived = derive(word, chain.steps)
    return None if derived is None else close(derived, chain.closing)


def derive(word: Word, steps: Sequence[str]) -> Word | None:
    for step in steps:
        derived = STEPS[step](word)
        if derived is None:
            return None
        word = derived
    return word


@remembered
def read_chain(word: Word, text: str, ends: tuple[int, ...]) -> tuple[Chain, int] | None:
    """The chain that makes the longest start of `text` out of `word`, and its length, which is one of `ends`."""
    return max(_chains(word, text, ends, ()), key=lambda found: (found[1], -len(found[0].steps)), default=None)


def _chains(word: Word, text: str, ends: tuple[int, ...], steps: tuple[str, ...]) -> Iterator[tuple[Chain, int]]:
    closings, derivations = _paradigm(word)
    for end in ends:
        if 0 <= end <= len(text) and (closing := closings.get(text[:end])):
            yield Chain(steps, closing), end
    if len(steps) < _DEEPEST:
        for name, derived in derivations:
            if text.startswith(derived.stem):
                yield from _chains(derived, text, ends, (*steps, name))


@lru_cache(maxsize=300)
def _paradigm(word: Word) -> tuple[dict[str | None, str], list[tuple[str, Word]]]:
    """Of closings that are spelt alike, the first is kept."""
    closings = {close(word, closing): closing for closing in reversed(_CLOSINGS)}
    return closings, [(name, derived) for name, step in STEPS.items() if (derived := step(word))]
