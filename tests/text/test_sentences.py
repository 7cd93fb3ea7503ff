import pytest

from paraphraser_gui.text.sentences import MAX_SENTENCE_LENGTH, language_of, sentence_spans


@pytest.mark.parametrize(
    "sentences",
    [
        ["雨が降った。", "傘を開いた！", "本当か？"],
        ["「帰ろう。」と彼は言った。", "「うん。」", "私は答えた。"],
        ["値は3.5だった．", "次に進む．"],
        ["Dr. Ito met J. Smith at 3.5 km. ", "They left, e.g. Anna did. ", '"Why?" she asked. ', "Nobody knew."],
        ["It works. ", "次は日本語だ。", "And back again."],
    ],
)
def test_splitting(sentences):
    text = "".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(text)] == [sentence.strip() for sentence in sentences]


def test_an_endless_sentence_is_cut_and_nothing_is_lost():
    spans = list(sentence_spans("ア" * 32_000))
    assert max(end - start for start, end in spans) == MAX_SENTENCE_LENGTH
    assert sum(end - start for start, end in spans) == 32_000


@pytest.mark.parametrize(
    ("sentence", "language"),
    [
        ("Visual Studio Code の Remote Development Extension Pack を使う。", "ja"),
        ("She wrote 寿司 on the board and left.", "en"),
        ("調査", "ja"),
        ("café", "en"),
    ],
)
def test_language(sentence, language):
    assert language_of(sentence) == language
