import pytest

from paraphraser_gui import Paraphraser


@pytest.fixture
def author():
    return Paraphraser()


@pytest.mark.parametrize(
    ("word", "text", "found", "fixed"),
    [
        ("utilize", "She utilized the pump.", "utilized", "She used the pump."),
        ("購入する", "本を購入しました。", "購入しました", "本を買いました。"),
        ("blorf", "Blorf is here.", "Blorf", None),
    ],
)
def test_a_banned_word_in_any_inflection(author, word, text, found, fixed):
    author.profile.ban(word)
    (remark,) = author.check(text)
    assert (remark.rule, remark.text, remark.parameters["word"]) == ("banned", found, word)
    assert next((each.apply(text) for each in remark.suggestions), None) == fixed
    assert author.check(f"“{text}”") == []


def test_an_own_alternative_replaces_a_banned_noun(author):
    author.profile.ban("whitelist")
    author.profile.add_alternative("whitelist", "allowlist")
    (remark,) = author.check("Add it to the whitelist.")
    assert remark.suggestions[0].replacement == "allowlist"


def test_a_rule_offers_no_banned_word(author):
    author.profile.ban("because")
    (remark,) = author.check("We left due to the fact that it rained.")
    assert [each.replacement for each in remark.suggestions] == ["since"]


@pytest.mark.parametrize(
    ("term", "text"),
    [
        ("調査を行う", "昨日は調査を行いました。"),
        ("prior to", "Wash prior to use."),
        ("examine", "We examined the data. They examined the logs. Ann examined the code."),
        ("地域医療連携体制強化推進方針", "地域医療連携体制強化推進方針を読んだ。"),
    ],
)
def test_a_frozen_term_is_left_alone(author, term, text):
    assert author.check(text)
    author.profile.freeze(term)
    assert author.check(text) == []
