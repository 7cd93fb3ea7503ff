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
    ("first", "second", "third", "varied"),
    [
        ("駅に着きました。", "店に入りました。", "本を選びました。", ["店に入り、"]),
        ("駅に着きました。", "絵を見ました。", "本を選びました。", ["絵を見て、"]),
        ("駅に着きました。", "町を見学しました。", "本を選びました。", ["町を見学し、", "町を見学。"]),
        ("兄は医者です。", "姉は教師です。", "弟は学生です。", ["姉は教師で、", "姉は教師。"]),
        ("空は青いです。", "海は広いです。", "山は高いです。", ["海は広く、"]),
        ("駅は東です。", "宿は海沿いです。", "店は西です。", ["宿は海沿いで、"]),
        ("花が咲いている。", "鳥が鳴いている。", "風が吹いている。", ["鳥が鳴いており、"]),
        ("空は青いのである。", "海は広いのである。", "山は高いのである。", ["海は広い。", "海は広いのだ。"]),
        (
            "春だと思う。",
            "花は桜だと思う。",
            "宴も近いと思う。",
            ["花は桜だと考える。", "花は桜だと感じる。", "花は桜だと思い、"],
        ),
        ("雨が降ったのです。", "川があふれたのです。", "橋が落ちたのです。", ["川があふれました。"]),
    ],
)
def test_a_repeated_ending_is_varied_or_joined(engine, first, second, third, varied):
    text = first + second + third
    (remark,) = engine.check(text)
    assert remark.rule == "repeated-ending"
    assert [each.apply(text) for each in remark.suggestions] == [first + each + third for each in varied]


@pytest.mark.parametrize(
    "text",
    [
        "駅に着きました。店に入りました。\n\n本を選びました。",
        "駅に着きました。店に入りました。本を選びます。",
        "駅に着いた。店に入った。本を選んだ。",
    ],
)
def test_endings_that_may_repeat(found, text):
    assert found("repeated-ending", text) == []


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
