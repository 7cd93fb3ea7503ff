"""What an editor would not thank us for."""

import pytest

STORY = "今日は晴れだ。公園へ出かけた。" * 15
ESSAY = "It is noon. " * 30


@pytest.mark.parametrize(
    "text",
    [
        # Exact words
        "この関数は配列を返します。次のメソッドは文字列を返します。最後の関数は数値を返します。",
        "幅を指定する。次に色を指定する。最後に形を指定する。",
        "The tool requires a key. The server requires a name. The client requires a port.",
        # Built alike on purpose
        ESSAY + "We believe in work. We believe in rest. We believe in play.",
        "恩は返さねばならぬ。恥はそそがねばならぬ。敵は討たねばならぬ。",
        # No better for being shorter
        "年齢に上限を設けることはできない。",
        "僧兵が強訴を行っている。",
        "彼らは貿易を行った。",
        "女子も王位を継承できることとなった。",
        "木を成長させることができる。",
        "誰でも講座を開くことができ、生徒にもなれる。",
        "カサカサというような音がする。",
        "電話調査を行う。",
        "He was never able to obtain the title.",
        "The crew were able to save the birds.",
        "Call us in the event of an accident.",
        "Oil can cause considerable damage to the soil.",
        "They were quoted expressing admiration for her work.",
        "The hall is reminiscent of a ship.",
        # Statutes of one sentence
        "政府は、昭和五十一年度において、積立金を歳入に繰り入れることができる。",
        "第一項の規定により委託をした者は、費用を請求することができる。",
        # Names
        "独立行政法人労働政策研究・研修機構が伝えた。",
        "同社は特定地上基幹放送事業者である。",
        "We run a toxicity test laboratory quality assurance (QA) program.",
        # Quoted with doubled marks
        'We like organisation. He named it ""The plan and its organization"" in May.',
    ],
)
def test_nothing_is_reported(engine, text):
    assert engine.check(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("事故が起きた。けが人はいない。百科事典に関連する記事があります。", []),
        (STORY + "医者は静かに言った。傷は浅いようです。すぐ治ります。窓の外は暗い。", []),
        (STORY + "行くのか。行きます。一人でか。一人です。遠いのか。近いです。本当か。寒くないか。", []),
        (STORY + "兄は言った。雨がやんだ。もう帰りましょう。", []),
        (STORY + "外は雨です。道が暗い。" * 10, ["雨です"]),
        (STORY + "外は雨です。道は川のようです。傘も壊れました。", ["雨です"]),
    ],
)
def test_other_voices_are_not_mixed_style(found, text, expected):
    assert [words for words, _ in found("mixed-style", text)] == expected


def test_four_nouns_may_be_a_term_of_a_longer_text(found):
    assert found("noun-stack", STORY + "業務効率改善計画を立てる。") == []
