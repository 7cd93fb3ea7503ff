"""What an author would try first, on a short text of their own."""

import pytest

PAGE = {
    "en": """Our shop opened in May. We leverage old contacts to find suppliers. The rent is low.

Mornings are slow. The staff leverage that time to clean the shelves. By noon a queue has formed.

We have no money for posters. Instead we leverage our reputation. Customers bring their friends.

Winter was hard. The owner leveraged her savings to pay the wages. Nobody left.

A website came next. It leverages a free service, and costs us nothing. Orders doubled within a month.

Next year we will move. We hope to leverage this experience in a larger town. The lease ends in June.""",
    "ja": """町は昨年、新しい制度を実施した。人口が減っているからだ。

春には祭りを実施し、多くの客が集まった。商店街も喜んでいる。

夏は海が荒れやすい。そこで工事を実施して堤防を高くした。

秋の選挙は予定どおり実施された。投票率は低い。

学校では独自の試験を実施している。成績は少しずつ伸びてきた。

来年も同じ政策を実施する。予算はまだ足りない。""",
}


@pytest.mark.parametrize(
    ("text", "rule", "fixed"),
    [
        ("We made a decision.", "wordy", "We decided."),
        ("He is able to drive.", "wordy", "He can drive."),
        ("I left early in order to rest.", "wordy", "I left early to rest."),
        ("先週、調査を行いました。", "wordy", "先週、調査しました。"),
        ("市場調査を行う。", "wordy", "市場を調査する。"),
        ("来月、市場調査を行います。", "wordy", "来月、市場を調査します。"),
        ("内容を確認することができます。", "wordy", "内容を確認できます。"),
        ("I bought a pen. Then Ann bought a lamp. Later we bought bread.", "repeated-predicate", None),
        ("兄に本を返した。姉には傘を返した。友人にお金を返した。", "repeated-predicate", None),
        ("資料を確認しました。予定を確認しました。住所を確認しました。", "repeated-predicate", None),
        (
            "案は良いと思います。費用も下がると思います。客も喜ぶと思います。",
            "repeated-ending",
            "案は良いと思います。費用も下がると考えます。客も喜ぶと思います。",
        ),
        (
            "今日は晴れです。風が冷たい季節だ。散歩に出ます。",
            "mixed-style",
            "今日は晴れです。風が冷たい季節です。散歩に出ます。",
        ),
        (
            "今日は晴れだ。風が冷たい季節です。散歩に出る。",
            "mixed-style",
            "今日は晴れだ。風が冷たい季節だ。散歩に出る。",
        ),
        ("朝に式を行う。夜は祭りを行なう。", "spelling", "朝に式を行う。夜は祭りを行う。"),
        ("業務効率改善計画を立てる。", "noun-stack", None),
        ("顧客満足度向上施策検討を始めます。", "noun-stack", None),
        ("We changed the employee performance review process.", "noun-stack", None),
        ("The customer service quality improvement was slow.", "noun-stack", None),
        (PAGE["en"], "overused", None),
        (PAGE["ja"], "overused", None),
    ],
)
def test_one_fault_gives_one_remark(engine, text, rule, fixed):
    (remark,) = engine.check(text)
    assert remark.rule == rule
    assert remark.suggestions
    assert fixed in (None, remark.suggestions[0].apply(text))


@pytest.mark.parametrize(
    ("text", "replacement"),
    [("原因の分析を行った。", "原因を分析した"), ("絵を描くことができるだろう。", "描けるだろう")],
)
def test_a_shorter_wording_is_a_whole_phrase(engine, text, replacement):
    (remark,) = engine.check(text)
    assert remark.suggestions[0].replacement == replacement
