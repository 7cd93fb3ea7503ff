"""Inputs on which analysers and checkers are known to go wrong, through the whole engine."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from paraphraser_gui import Paraphraser

SENTENCE = "準備に時間をかけた。"


def results(engine, text, **options):
    findings = engine.suggest(text, all=True, **options)
    assert all(text[finding.start : finding.end] == finding.text for finding in findings)
    return [suggestion.apply(text) for finding in findings for suggestion in finding.suggestions]


def test_parses_in_a_row_and_in_threads_do_not_mix(engine):
    texts = [SENTENCE, "取引先に電話をかけた。"]
    together = [finding.text for finding in engine.suggest("".join(texts))]
    with ThreadPoolExecutor(2) as pool:
        apart = pool.map(lambda text: [finding.text for finding in Paraphraser().suggest(text)], texts)
    assert together == [text for found in apart for text in found] != []


def test_a_huge_run_without_punctuation_costs_nothing_after_it(engine):
    assert "かけた" in engine.suggest("ア" * 1_200_000 + "。" + SENTENCE)[-1].text


@pytest.mark.parametrize("odd", ["\0", "   ", "か\u3099まんして", "ﾃﾞｰﾀの", "\ud800", "明日は会議\n"])
def test_odd_characters_before_a_phrase_move_no_offset(engine, odd):
    assert f"昨日{odd}準備に時間を費やした。" in results(engine, f"昨日{odd}{SENTENCE}")


def test_a_sentence_being_typed_leaves_the_others_marked(engine):
    typed = "明日は会議を行うことができませんでした。"
    for end in range(len(typed)):
        assert "かけた" in engine.suggest(SENTENCE + typed[:end])[0].text


@pytest.mark.parametrize("verb", ["｜走《はし》った", "|走《はし》った", "走《はし》った"])
def test_a_verb_with_ruby_is_found_and_no_reading_is_orphaned(engine, verb):
    found = results(engine, f"彼は駅まで{verb}。")
    assert found == results(engine, "彼は駅まで走った。") != []


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("準備に時間を《《かけた》》。", "準備に時間を《《費やした》》。"),
        ("準備に《《時間》》をかけた。", "準備に《《時間》》を費やした。"),
        ("《《調査》》を行った。", "《《調査》》を実施した。"),
    ],
)
def test_emphasis_dots_stay_whole(engine, text, wanted):
    found = results(engine, text)
    assert wanted in found
    assert all(result.count("《《") == result.count("》》") == 1 for result in found)


def test_code_links_and_delimiters_are_never_rewritten(engine):
    found = results(engine, "Call `make build`, see [it](http://a.test/run), **made** a plan", markdown=True)
    assert found
    assert all("`make build`" in each and "](http://a.test/run)" in each and each.count("**") == 2 for each in found)


@pytest.mark.parametrize(
    ("text", "kept"),
    [("それは重要であると考えています。", ""), ("設定を変更することもできる。", "も")],
)
def test_the_auxiliary_chain_is_rebuilt_and_a_particle_kept(engine, text, kept):
    found = results(engine, text)
    assert found
    assert all(kept in result and "るます" not in result for result in found)
