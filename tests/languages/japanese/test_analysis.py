import pytest

from paraphraser_gui.languages.japanese.parser import INNER, bunsetsu_of


@pytest.mark.parametrize(
    "cut",
    [
        "昨年度は|新しい|手法で|調査を|行いませんでした。",
        "予算について|話し合わなければならない。",
        "「春の|海」という|曲を|聴いてみたい。",
        "約1,200人が|参加したかもしれない。",
        "\ufffcを|呼ぶことができる。",
    ],
)
def test_bunsetsu(japanese, cut):
    tokens = japanese.analyse([cut.replace("|", "")])[0].tokens
    spans = [bunsetsu_of(tokens, index) for index, token in enumerate(tokens) if token.relation not in INNER]
    assert "|".join("".join(tokens[index].text for index in span) for span in spans) == cut


@pytest.mark.parametrize(
    ("text", "predicate", "arguments", "ending"),
    [
        ("研究者が稟議書を書きました。", "書く", "が研究者 を稟議書", "ます た"),
        ("可能性を丁寧に検討していない。", "検討 為る", "を可能性", "ている ない"),
        ("調査が政府によって行われた。", "行う", "を調査 が政府", "れる た"),
        ("資料は私が作ります。", "作る", "を資料 が@person", "ます"),
        ("田中さんが書いた手紙です。", "書く", "が@person を手紙", "た"),
        ("漢字が読める。", "読む", "を漢字", "可能"),
        ("3時に東京へ行った。", "行く", "に@time へ@place", "た"),
        ("実験を何度も行った。", "行う", "を実験", "た"),
        ("大きな問題だ。", "大きい", "が問題", ""),
        ("説明は重要ではありません。", "重要", "が説明", "ます ない"),
        ("料金をお調べします。", "調べる", "を料金", "する ます"),
        ("\ufffcを使い続けた。", "使う", "", "続ける た"),
    ],
)
def test_phrase(japanese, text, predicate, arguments, ending):
    phrase = japanese.phrases(japanese.analyse([text])[0])[-1]
    assert phrase.predicate == tuple(predicate.split())
    assert [argument.slot + argument.noun for argument in phrase.arguments] == arguments.split()
    assert phrase.ending == tuple(ending.split())


@pytest.mark.parametrize(
    "text", ["雨による被害についての本だ。", "犬という動物である。", "夢かもしれない。", "よって、こういう結論だ。"]
)
def test_functional_expressions_are_no_phrases(japanese, text):
    assert japanese.phrases(japanese.analyse([text])[0]) == []


@pytest.mark.parametrize(
    ("words", "lemmas"),
    [("稟議書", "稟議書"), ("国際電話", "国際 電話"), ("動き", "動き"), ("調査する", "調査 為る"), ("重要だ", "重要")],
)
def test_lemmas(japanese, words, lemmas):
    assert japanese.lemmas(words) == tuple(lemmas.split())


@pytest.mark.parametrize(
    "text", ["", " ", "。", "を", "「「", "a\0b", "\ud800走る", "𠮷田は 😀と　走った", "ている", "お"]
)
def test_odd_text_keeps_its_offsets(japanese, text):
    for sentence in [*japanese.analyse([text]), *japanese.readings(text)]:
        assert all(text[t.start : t.end] == t.text for t in sentence.tokens if "\ufffc" not in t.text)
        for phrase in japanese.phrases(sentence):
            japanese.matches(sentence, phrase)
            japanese.apply_patterns(sentence, phrase)
