import random

import pytest

from paraphraser_gui import Paraphraser, ParaphraserError


def offers(engine, text, word, **options):
    """The suggestions that change the word."""
    start = text.index(word)
    found = (each for finding in engine.suggest(text, **options) for each in finding.suggestions)
    return [each for each in found if each.start < start + len(word) and start < each.end]


def results(engine, text, word, **options):
    return [suggestion.apply(text) for suggestion in offers(engine, text, word, **options)]


@pytest.mark.parametrize(
    ("text", "word", "wanted"),
    [
        ("昨年度は新しい手法で調査を行いませんでした。", "行い", "調査を実施しませんでした。"),
        ("昨年度は新しい手法で調査を行いませんでした。", "行い", "調査しませんでした。"),
        ("The board made a decision to carry out a review.", "made", "The board decided to"),
        ("The board made a decision to carry out a review.", "carry", "to conduct a review"),
        ("三キロ体重を落とした。", "落とし", "三キロ体重を減らした"),
        ("夜は温泉につかった。", "つかった", "温泉に入った"),
        ("準備に時間をかけた。", "かけた", "時間を費やした"),
        ("取引先に電話をかけた。", "かけた", "電話をした"),
        ("It was late, so we departed at once.", "departed", "so we left at once"),
        ("She ran the company.", "ran", "managed the company"),
        ("She ran to the door.", "ran", "dashed to the door"),
        ("The organisation recognised the colour and used it well.", "used", "utilised it"),
    ],
)
def test_offers(engine, text, word, wanted):
    assert any(wanted in result for result in results(engine, text, word))


@pytest.mark.parametrize(
    ("word", "first", "second"),
    [
        ("かけた", "電話をかけた。", "時間をかけた。"),
        ("ran", "She ran the company.", "She ran to the door."),
        ("引いた", "風邪を引いた。", "線を引いた。"),
        ("raised", "They raised three children.", "They raised the price."),
    ],
)
def test_arguments_choose_the_sense(engine, word, first, second):
    senses = [{each.sense for each in offers(engine, text, word, all=True)[:1]} for text in (first, second)]
    assert all(senses)
    assert senses[0] != senses[1]


@pytest.mark.parametrize(
    ("text", "word", "like", "noun"),
    [
        ("She runs a haberdashery.", "runs", "She runs a shop.", "haberdashery"),
        ("外套をかけた。", "かけた", "コートをかけた。", "外套"),
    ],
)
def test_a_noun_without_counts_slips(engine, text, word, like, noun):
    first = offers(engine, text, word, all=True)[0]
    assert first.sense == offers(engine, like, word, all=True)[0].sense
    slip = next(slip for slip in first.slippage if slip.noun == noun)
    assert any(f"used {slip.via}" in line for line in first.why)


@pytest.mark.parametrize(
    ("text", "word", "wordier"),
    [
        ("この部屋は誰でも使えます。", "使え", "この部屋は誰でも使うことができます。"),
        ("結果を確認する。", "確認", "結果の確認を行う。"),
    ],
)
def test_a_wordier_form_follows_a_good_word(engine, text, word, wordier):
    assert wordier in results(engine, text, word, top=10)[1:]
    assert wordier in results(engine, text, word, tone="formal", top=10)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("追ってご連絡します。", "追って"),
        ("川に向かって石を投げた。", "向かって"),
        ("彼は決まって遅れる。", "決まって"),
    ],
)
def test_a_verb_that_has_become_a_function_word_is_left_alone(engine, text, word):
    assert not offers(engine, text, word)


def test_mixed_documents_and_offsets(engine):
    text = "𠮷田は😀と会議を開いた。\r\n\r\nThe team **began** a review. 結果を報告します。"
    findings = engine.suggest(text)
    assert [finding.language for finding in findings] == ["ja", "en", "ja"]
    for finding in findings:
        assert text[finding.start : finding.end] == finding.text
        assert all(each.apply(text).count("**") == 2 for each in finding.suggestions)
        assert [each.score for each in finding.suggestions] == sorted(
            (each.score for each in finding.suggestions), reverse=True
        )


def test_an_edit_leaves_out_the_words_that_stay(engine):
    assert "relies" in [each.replacement for each in offers(engine, "The town depends on tourism.", "depends")]


def test_hard_wrapping_changes_nothing(engine):
    plain, wrapped = "The board made a decision to leave.", "The board made a\ndecision to leave."
    rewritten = results(engine, wrapped, "made")
    assert [text.replace("\n", " ") for text in rewritten] == results(engine, plain, "made")
    assert all(text.count("\n") == 1 for text in rewritten)


def test_a_range_gives_what_the_whole_text_does(engine):
    text = "We began the work. We started the test.\n\nThey finished it. They bought a car."
    assert engine.suggest(text, within=(22, 25)) == [
        finding for finding in engine.suggest(text) if 19 <= finding.start < 39
    ]


def test_a_word_nearby_ranks_lower(engine):
    def score(text):
        return next(each.score for each in offers(engine, text, "began", all=True) if each.lemma == "start")

    assert score("We began the work. They started the test.") < score("We began the work. They failed the test.")


@pytest.mark.parametrize(
    ("text", "word", "tone", "first"),
    [
        ("資料を見ました。", "見", "humble", "拝見しました"),
        ("先生が昼食を食べた。", "食べ", "honorific", "召し上がった"),
        ("部品を購入した。", "購入", "plain", "買った"),
        ("We made a decision.", "made", "concise", "decided"),
    ],
)
def test_tones(engine, text, word, tone, first):
    assert offers(engine, text, word, tone=tone)[0].replacement == first


def test_deference_is_not_offered_unasked(engine):
    assert not [each for each in offers(engine, "資料を見ました。", "見") if {"humble", "honorific"} & set(each.tags)]


def test_weak_suggestions_come_last_and_only_on_request(engine):
    text = "She got it."
    everything = offers(engine, text, "got", all=True, top=30)
    shown = offers(engine, text, "got", top=30)
    assert shown == everything[: len(shown)] == [each for each in everything if not each.weak] != everything


@pytest.mark.parametrize(
    ("text", "offset", "wanted"), [("He sold two cars.", 13, "automobiles"), ("机を運ぶ。", 0, "デスク")]
)
def test_other_words_are_answered_from_wordnet(engine, text, offset, wanted):
    finding = engine.suggest_word(text, offset, top=10)
    assert finding.kind == "word"
    assert wanted in [each.replacement for each in finding.suggestions]


def test_odd_text_costs_no_sentence(engine, caplog):
    pieces = [
        "調査を行",
        "った",
        "。",
        "made ",
        "a plan",
        " ",
        "\n",
        "\r",
        "**",
        "`",
        "《は》",
        "｜",
        "\0",
        "\ud800",
        "😀",
        "ｶﾞ",
        "\u3099",
        "[",
        "](x)",
        "\u2028",
        "> ",
        "は",
        "is ",
    ]
    chance = random.Random(0)
    for _ in range(300):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 12)))
        for finding in [*engine.suggest(text, all=True), engine.lookup(text)]:
            assert text[finding.start : finding.end] == finding.text
            assert all(0 <= each.start <= each.end <= len(text) for each in finding.suggestions)
    assert not caplog.records


@pytest.mark.parametrize("options", [{"lang": "fr"}, {"tone": "loud"}, {"top": 0}])
def test_bad_options(engine, options):
    with pytest.raises(ParaphraserError):
        engine.suggest("We began.", **options)


def test_a_rare_noun_chooses_the_sense_as_its_kind_would(engine):
    (found,) = (
        each for each in engine.suggest("She caught coronavirus on the last day of the trip.") if "caught" in each.text
    )
    assert found.suggestions[0].sense == "get an illness"


@pytest.mark.parametrize(
    "text",
    [
        "We bought a car. The board made a decision to purchase a stone wall, and ran the trial. It failed.",
        "車を買った。町は石油価格の調査を行い、時間をかけて本を購入した。話を聞いた。",
    ],
)
def test_the_phrases_at_a_span_are_those_of_the_whole_text(engine, text):
    whole, unseen = engine.suggest(text, all=True), Paraphraser([engine.toolkit("en"), engine.toolkit("ja")])
    assert len(whole) > 3
    for start in range(len(text)):
        for end in start, start + 12:
            expected = [each for each in whole if each.start <= end and start <= each.end]
            assert list(unseen.stream_at(text, (start, end), all=True)) == expected
