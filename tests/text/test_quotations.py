import pytest

from paraphraser_gui.text.quotations import quotations


@pytest.mark.parametrize(
    ("text", "quoted"),
    [
        ("彼は「雨だ。『傘』がいる。」と言った。", ["「雨だ。『傘』がいる。」"]),
        ("「閉じ忘れ。\n\n次は「雨」だ。", ["「雨」"]),
        ('He said, "Go. Now." She said "no".', ['"Go. Now."', '"no"']),
        ('彼は"雨だ"と言い、"傘"を出した。', ['"雨だ"', '"傘"']),
        ("“It’s late,” she said. ‘Don’t go.’", ["“It’s late,”", "‘Don’t go.’"]),
        ("'I can't,' he said. The boys' dog isn't here.", ["'I can't,'"]),
        ('"One.\n\n"Two." Three.', ['"One.', '"Two."']),
        ('"One.\r\n\r\n"Two." Three.', ['"One.', '"Two."']),
        ('A 5" nail and a 6" nail.', []),
        ('A stray " mark, and "another.\n\nNext one" here.', []),
    ],
)
def test_quotations(text, quoted):
    assert [text[start:end].rstrip() for start, end in quotations(text)] == quoted
