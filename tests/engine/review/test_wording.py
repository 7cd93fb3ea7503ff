import re

import pytest

from paraphraser_gui.knowledge.pack import LANGUAGES, Pack


@pytest.mark.parametrize(
    ("text", "phrase", "fixed"),
    [
        ("The board made a decision.", "made a decision", "The board decided."),
        ("She is able to swim.", "is able to", "She can swim."),
        ("In order to win, train.", "In order to", "To win, train."),
        ("We left due to the fact that it rained.", "due to the fact that", "We left because it rained."),
        ("It should be noted that prices rose.", "It should be noted that", "Prices rose."),
        ("Needless to say, we won.", "Needless to say", "We won."),
        ("The vast majority of the votes were cast.", "The vast majority of", "Most of the votes were cast."),
        ("We ran in order\nto win.", "in order\nto", "We ran to\nwin."),
        ("昨日は調査を行いました。", "調査を行いました", "昨日は調査しました。"),
        ("設定を変更することができる。", "変更することができる", "設定を変更できる。"),
        ("途中で解約することはできない。", "解約することはできない", "途中で解約はできない。"),
        ("安いという点において優れている。", "という点において", "安いという点で優れている。"),
        ("勉強をすることができる。", "勉強をする", "勉強することができる。"),
        ("まず最初に手を洗う。", "まず最初に", "まず手を洗う。"),
    ],
)
def test_wordy(found, text, phrase, fixed):
    assert found("wordy", text) == [(phrase, fixed)]


@pytest.mark.parametrize(
    "text",
    [
        "The rain stopped at noon. We walked to the harbour and bought two fish. Nobody mentioned the storm.",
        "We took a walk. It is similar to ours. Put the files in order.",
        "Call `in order to` first.",
        "A Sprior to-do list.",
        "雨は昼にやんだ。港まで歩いて魚を二匹買う。嵐の話は誰もしなかった。",
        "今日は晴れです。公園へ出かけました。桜が咲いています。",
        "午後に会議を行う。その地点において測る。",
        "前項の規定により、当該費用を負担させることができる。委員会は、第三条の調査を行うものとする。",
        "",
    ],
)
def test_clean_text_gives_nothing(engine, text):
    assert engine.check(text) == []


@pytest.mark.parametrize(
    ("text", "stack", "fixed"),
    [
        (
            "地域医療連携体制強化推進方針を読んだ。",
            "地域医療連携体制強化推進方針",
            "地域医療連携体制の強化推進方針を読んだ。",
        ),
        (
            "We began a customer service quality improvement effort.",
            "customer service quality improvement effort",
            "We began an effort for customer service quality improvement.",
        ),
    ],
)
def test_noun_stacks(found, text, stack, fixed):
    assert found("noun-stack", text) == [(stack, fixed)]
    assert found("noun-stack", f"{text}\n\n{text}") == []


@pytest.mark.parametrize(
    "text", ["東京都立産業技術研究開発機構に入った。", "The World Health Organization Regional Office met."]
)
def test_a_name_is_no_stack(found, text):
    assert found("noun-stack", text) == []


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_tables_are_well_formed(code):
    patterns = Pack.shipped(code).patterns()
    assert set(patterns["review"]["wordy_patterns"]) <= {pattern["name"] for pattern in patterns["pattern"]}
    assert not any(re.compile(form).search("") for form in patterns["review"]["stock"])


@pytest.mark.parametrize(
    ("slight", "wordy", "filler"),
    [
        ("We will move in the near future.", "We met in order to talk.", "Room {} is cold."),
        ("ここで水を飲むことができる。", "設定を変更することができる。", "{}番は窓側の席。"),
    ],
)
def test_a_small_saving_is_left_alone_in_a_long_text(found, slight, wordy, filler):
    assert len(found("wordy", f"{slight} {wordy}")) == 2
    assert len(found("wordy", " ".join([slight, wordy, *map(filler.format, range(12))]))) == 1
