import pytest

EXAMINED = "We examined the data. Then the team examined the logs. Later, Ann examined the code."
CONFIRMED = "資料を確認した。次に予定を確認する。最後に住所も確認してほしい。"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (EXAMINED, ["examined", "examined", "examined"]),
        ("We use tape. They used glue. She is using nails.", ["use", "used", "using"]),
        ("We got a car. They got a prize. She got a letter.", ["got", "got", "got"]),
        ("He walked to the store. He walked to the park. He walked home.", ["walked", "walked", "walked"]),
        (CONFIRMED, ["確認した", "確認する", "確認してほしい"]),
        ("朝に本を買った。昼には花を買う。夜は酒を買って帰る。", ["買った", "買う", "買って"]),
    ],
)
def test_a_predicate_in_three_sentences_running(engine, text, words):
    (remark,) = engine.check(text)
    assert (remark.rule, remark.parameters["count"]) == ("repeated-predicate", 3)
    assert [text[place.start : place.end] for place in (*remark.related, remark)] == words
    assert remark.suggestions
    assert not any(each.rule == remark.rule for one in remark.suggestions for each in engine.check(one.apply(text)))


@pytest.mark.parametrize(
    "text",
    [
        "We examined the data. Then the team examined the logs.",
        "We examined the data, examined the logs and examined the code.",
        "- We examined the data.\n- We examined the logs.\n- We examined the code.",
        "We examined the data.\n\n# Logs\n\nWe examined the logs. Ann examined the code.",
        '"Go," he said. "No," she said. "Please," Ann said.',
        "It is red. It is round. It is sweet.",
        "・資料を確認した。\n・予定を確認した。\n・住所を確認した。",
    ],
)
def test_lists_and_light_verbs_may_repeat(engine, text):
    assert engine.check(text) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "駅に着きました。店に入りました。本を選びました。",
            [("選びました", "駅に着きました。店に入りました。本を選んだのです。")],
        ),
        (
            "空は青いのである。海は広いのである。山は高いのである。",
            [("高いのである", "空は青いのである。海は広いのである。山は高い。")],
        ),
        (
            "兄は医者です。姉は教師です。弟は学生です。",
            [("学生です", "兄は医者です。姉は教師です。弟は学生なのです。")],
        ),
        ("駅に着きました。店に入りました。\n\n本を選びました。", []),
        ("駅に着きました。店に入りました。本を選びます。", []),
        ("駅に着いた。店に入った。本を選んだ。", []),
    ],
)
def test_endings(found, text, expected):
    assert found("repeated-ending", text) == expected


def test_overuse_and_its_chart(engine):
    nouns = ["hammer", "map", "lens", "rope", "chart", "pump", "ladder"]
    text = (
        "\n\n".join(f"# Day {day}\n\nWe utilize the {noun}." for day, noun in enumerate(nouns)) + " It broke. It broke."
    )
    review = engine.review(text)
    (remark,) = review.remarks
    assert (remark.rule, remark.parameters["count"], len(remark.related)) == ("overused", 7, 6)
    assert "use" in [each.replacement for each in remark.suggestions]
    assert [(row.word, row.count, row.overused) for row in review.usage] == [("utilize", 7, True), ("break", 2, False)]
    assert 0 < review.usage[0].expected < 0.1


def test_the_subject_of_a_text_is_not_overused(engine):
    text = "\n\n".join(f"# Step {step}\n\nCompile the program." for step in range(8))
    assert engine.check(text) == []
