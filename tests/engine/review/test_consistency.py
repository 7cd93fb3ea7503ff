import pytest

POLITE = "今日は晴れです。公園へ出かけました。"
PLAIN = "今日は晴れだ。公園へ出かけた。"
PAIRS = [
    ("これは本だ。", "これは本です。"),
    ("寒さを感じる。", "寒さを感じます。"),
    ("町は静かだった。", "町は静かでした。"),
    ("これは本ではない。", "これは本ではありません。"),
    ("手紙を書く。", "手紙を書きます。"),
    ("手紙を読んだ。", "手紙を読みました。"),
    ("誰も来ない。", "誰も来ません。"),
    ("誰も来なかった。", "誰も来ませんでした。"),
    ("時間がない。", "時間がありません。"),
    ("時間がなかった。", "時間がありませんでした。"),
    ("花が咲いている。", "花が咲いています。"),
    ("橋が壊された。", "橋が壊されました。"),
    ("漢字が読める。", "漢字が読めます。"),
    ("漢字が読めなかった。", "漢字が読めませんでした。"),
    ("空が青い。", "空が青いです。"),
    ("空が青かった。", "空が青かったです。"),
    ("早く寝たい。", "早く寝たいです。"),
    ("雨になるだろう。", "雨になるでしょう。"),
    ("一緒に考えよう。", "一緒に考えましょう。"),
    ("毎日勉強する。", "毎日勉強します。"),
    ("駅へ行った。", "駅へ行きました。"),
    ("工事を行った（図1）。", "工事を行いました（図1）。"),
    ("急ぐべきだ。", "急ぐべきです。"),
]


@pytest.mark.parametrize(("plain", "polite"), PAIRS)
def test_each_style_is_turned_into_the_other(found, plain, polite):
    assert [fixed for _, fixed in found("mixed-style", POLITE + plain)] == [POLITE + polite]
    assert [fixed for _, fixed in found("mixed-style", PLAIN + polite)] == [PLAIN + plain]


def test_the_copula_is_the_one_that_the_text_uses(found):
    text = "原因は雨である。被害が出た。これは課題"
    assert found("mixed-style", f"{text}です。") == [("課題です", f"{text}である。")]


@pytest.mark.parametrize(
    "other",
    [
        "\n\n# 雨が降る。\n",
        "\n\n- 傘を持つ。靴も替える。\n- 窓を閉める。\n",
        "\n\n1. 傘を持つ。\n\n   靴も替える。\n",
        "\n①傘を持つ。\n",
        "\n\n> 雨が降る。\n風も吹く。\n",
        "\n\n雨が降る\n",
        "彼は「雨だ。傘がいる。早く帰る。」と言いました。",
        "\n「雨だ。\n\n傘がいる。」\n",
        "見事な桜。",
    ],
)
def test_headings_items_and_speech_have_their_own_style(found, other):
    assert found("mixed-style", POLITE + other + "\n桜が咲いています。") == []


def test_speech_without_brackets_in_a_long_story(found):
    assert found("mixed-style", PLAIN * 15 + "私は帰ります。あなたも来ますか？外は雨です。") == []
    assert len(found("mixed-style", PLAIN * 15 + "外は雨です。")) == 1


def test_prose_after_a_list_counts_again(found):
    assert [words for words, _ in found("mixed-style", f"{POLITE}\n\n- 傘を持つ。\n\nこれは本だ。")] == ["本だ"]


@pytest.mark.parametrize(
    ("text", "word", "fixed"),
    [
        ("式を行う。祭りも行われる。試合を行なった。", "行なっ", "式を行う。祭りも行われる。試合を行った。"),
        ("式を行なう。祭りも行なわれる。試合を行った。", "行っ", "式を行なう。祭りも行なわれる。試合を行なった。"),
        ("予約できる。変更は出来ない。", "出来", "予約できる。変更はできない。"),
        (
            "意味が分かる。理由はわからない。答えも分かった。",
            "わから",
            "意味が分かる。理由は分からない。答えも分かった。",
        ),
        ("We organise trips. Ann organized one.", "organized", "We organise trips. Ann organised one."),
        ("Organise it. We organize and are organized.", "Organise", "Organize it. We organize and are organized."),
        ("She traveled far. He travelled too.", "travelled", "She traveled far. He traveled too."),
    ],
)
def test_spellings(found, text, word, fixed):
    assert found("spelling", text) == [(word, fixed)]


@pytest.mark.parametrize(
    "text",
    [
        "予定を変える。電池を替える。",
        "景色を見る。食べてみる。",
        "北を指す。傘をさす。",
        "便りが絶える。痛みにたえる。",
        "駅で乗り換える。乗換え先を探す。",
        "They labor all day for the Labour Party.",
    ],
)
def test_different_words_are_not_spellings(found, text):
    assert found("spelling", text) == []
