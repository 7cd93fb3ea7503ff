"""Texts that mix real sentences with markup, line ends and arbitrary Unicode."""

import os
import unicodedata

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st

# For a longer search: PROPERTY_SCALE=50 pytest tests/properties
SCALE = int(os.environ.get("PROPERTY_SCALE", 1))

JAPANESE = [
    "昨年度は|詳しい調査を|行いません|でした。",
    "𠮷田は|駅まで|走っ|た。",
    "この設定は|あとで|変更する|こともできる。",
    "彼女は|データを|がまん強く|調べている。",
    "問題の|原因について|検討を|行った。",
    "「資料を|見せて|ください」と|言われた。",
    "品質管理|体制を|見直す|必要がある。",
    "明日は|会議に|出席させて|いただきます。",
]
ENGLISH = [
    "The board |made |a quick decision |to run the trial.",
    "She has |carried |out |an analysis of the café.",
    "We did not |look |into |the steel knife.",
    "They |were |given |a big colour chart.",
    "He said, “I |think |it |works.”",
    "It |is able |to |show the results.",
]
LINE_ENDS = ["\n", "\r\n", "\r"]
BLOCK_MARKS = [
    "# ",
    "> ",
    "＞",
    "- ",
    "1. ",
    "    ",
    "\t",
    "\u3000",
    "```",
    "~~~",
    "~~~sh",
    "---",
    "===",
    "$$",
    "|-|-|",
]
BLOCK_MARKS += ["<div>", "<!--", "-->", "[^1]: ", "[a]: ", "- [x] ", ":::", "a: b", "①"]
INLINE_MARKS = [
    *"*_`[]()<>|\\$｜《》「」“\"'、。. ",
    "**",
    "](x)",
    "<br>",
    "&amp;",
    "&#0;",
    "&#10;",
    "《よみ》",
    "<ruby>",
    "<rt>",
]
ODD = [
    *"\0\ud800\udc00\u3099\u0301\u00a0\u200b\u200d\u2028\u2029\ufeff\ufffe\ufffc\ufe0f\x85\f\v\x1b😀ﾃﾞİßﬁ㍿",
    "👨‍👩‍👧",
]


def seeded(examples):
    return settings(
        max_examples=examples * SCALE,
        derandomize=True,
        deadline=None,
        database=None,
        phases=[Phase.explicit, Phase.generate, Phase.shrink],
        suppress_health_check=list(HealthCheck),
    )


def joined(pieces, **sizes):
    return st.lists(pieces, **sizes).map("".join)


parts = st.sampled_from(JAPANESE + ENGLISH).map(lambda sentence: sentence.split("|"))
sentences = parts.map("".join)
breaks = st.builds(lambda end, count: end * count, st.sampled_from(LINE_ENDS), st.integers(1, 2))
line_starts = st.builds(str.__add__, breaks, st.sampled_from(BLOCK_MARKS))
noise = st.one_of(
    st.sampled_from(INLINE_MARKS), st.sampled_from(ODD), breaks, line_starts, st.text(st.characters(), max_size=4)
)


@st.composite
def edited(draw, texts, edits=3):
    text = draw(texts)
    for _ in range(draw(st.integers(1, edits))):
        start = draw(st.integers(0, len(text)))
        text = text[:start] + draw(noise) + text[start + draw(st.sampled_from([0, 0, 1, 5])) :]
    return text


decomposed = sentences.map(lambda sentence: unicodedata.normalize("NFD", sentence))
texts = joined(st.one_of(sentences, edited(sentences), decomposed, noise, breaks), min_size=1, max_size=8)
_words = parts.flatmap(lambda each: st.sampled_from([each[1], each[2], "".join(each[1:3]), "".join(each[2:])]))
phrases = st.one_of(_words, edited(_words, 2), noise, joined(_words, max_size=3))

# In these forms, ⟦ and ⟧ enclose what no edit may touch.
_INLINE = [
    "{}",
    "{}",
    "⟦**⟧{}⟦**⟧",
    "⟦[⟧{}⟦](http://a.test/run)⟧",
    "⟦`{}`⟧",
    "⟦<em>⟧{}⟦</em>⟧",
    "{}⟦[^1]⟧",
    "⟦~~⟧{}⟦~~⟧",
]
_INLINE += ["{}⟦［＃傍点］⟧", "⟦![{}](a.png)⟧", "{}⟦<!-- we made a plan -->⟧", "⟦<code>{}</code>⟧"]
_PROSE = ["{}", "⟦# ⟧{}", "⟦> ⟧{}", "⟦- ⟧{}", "⟦1. ⟧{}", "⟦- [ ] ⟧{}", "⟦[^1]: ⟧{}", "{}⟦\n===⟧"]
_OTHER = ["⟦```\n{}\n\n{}\n```⟧", "⟦<div>\n{}\n</div>⟧", "⟦a | b\n--|--\n{} | {}⟧", "⟦$$\n{}\n$$⟧", "⟦<!--\n\n{}\n-->⟧"]


@st.composite
def marked_up(draw):
    """Sound Markdown, and the offsets of its markup."""
    blocks = []
    for _ in range(draw(st.integers(1, 4))):
        form = draw(st.sampled_from(_PROSE + _OTHER))
        first, *rest = draw(parts)
        if form in _PROSE:
            rest = [draw(st.sampled_from(_INLINE)).format(part.strip()) + " " * part.endswith(" ") for part in rest]
        blocks.append(form.replace("{}", "".join([first, *rest])))
    text, markup, is_markup = "", set(), False
    for character in "\n\n".join(blocks).replace("\n", draw(st.sampled_from(LINE_ENDS))):
        if character in "⟦⟧":
            is_markup = character == "⟦"
        else:
            markup |= {len(text)} if is_markup else set()
            text += character
    return text, markup
