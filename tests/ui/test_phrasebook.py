import ast
import re
from pathlib import Path

import pytest

import paraphraser_gui
from paraphraser_gui.documents.text_file import TextFile
from paraphraser_gui.documents.word_lists import decode_word_lists
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.senses import REGISTERS
from paraphraser_gui.ui.phrasebook import reason, templates, translated

PACKAGE = Path(paraphraser_gui.__file__).parent
JAPANESE = re.compile("[ぁ-ヺ一-鿿]")
PROSE = """町は去年まで、利用者の調査を行いませんでした。岡田さんは時間をかけて話を聞き、新しい計画を考えました。
猫が窓を開けることができる。温泉旅館と海洋環境保全計画を見直した。彼はズッキーニを刻んだ。難しい問題を解決する。"""


def test_every_error_of_files_and_learning_has_a_template(japanese):
    for folder in "documents", "learning", "knowledge/profile":
        for path in (PACKAGE / folder).rglob("*.py"):
            for message in raised_in(path):
                assert JAPANESE.search(reason(message)), f"add {message!r} of {path.name} to ui/phrasebook/reasons.py"


def raised_in(path):
    """Each message that is written out where it is raised, with 1 for its values."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Raise) and isinstance(call := node.exc, ast.Call) and call.args:
            maker, message = ast.unparse(call.func), call.args[0]
            is_ours = maker.endswith(("ParaphraserError", "UnencodableError", ".error"))
            if is_ours and isinstance(message, ast.Constant | ast.JoinedStr):
                parts = getattr(message, "values", [message])
                words = "".join(part.value if isinstance(part, ast.Constant) else "1" for part in parts)
                yield "a.docx " * maker.endswith(".error") + words


def test_the_engine_explains_japanese_with_no_english(japanese, engine):
    findings = [*engine.suggest(PROSE), engine.lookup("電話をかける")]
    lines = {line for finding in findings for suggestion in finding.suggestions for line in suggestion.why}
    assert len(lines) > 30
    shown = (translated("why", line) for line in lines)
    assert [line for line in shown if re.search("[a-z]{3} [a-z]", line)] == []


def test_the_engine_explains_english_in_japanese(japanese, engine):
    findings = engine.suggest("She ran the shop and made a decision. We carried out a water quality survey.")
    lines = {line for finding in findings for suggestion in finding.suggestions for line in suggestion.why}
    assert [line for line in lines if not JAPANESE.search(translated("why", line))] == []


def test_every_register_has_a_name():
    assert set(templates()["tag"]) >= REGISTERS


def test_english_comes_out_as_it_went_in(qapp):
    for kind, listed in templates().items():
        for template in listed:
            english = re.sub(r"\{\w+\}", "12", template)
            assert translated(kind, english) == english


@pytest.mark.parametrize(
    ("kind", "english", "expected"),
    [
        ("why", "a person (subj) + run: seen about 1,200 times.", "〈人〉（主語）＋ run：用例は約 1,200 件。"),
        ("why", "people + once: seen once.", "people ＋ once：用例は 1 件。"),
        ("why", "You kept your own wording 3 times in this sense.", "この意味では、元の表現を 3 回残しています。"),
        ("why", "Corpus models: similarity 0.3, sim 0.1.", "コーパスのモデル：類似度 0.3、文脈の重なり 0.1。"),
        ("why", "Something {new}.", "Something {new}."),
        (
            "reason",
            r"cannot save C:\{a} <b>.txt: No space left on device",
            r"C:\{a} <b>.txt を保存できません：ディスクに空きがありません",
        ),
        ("reason", "cannot read the disk is full: Odd", "the disk is full を読み込めません：Odd"),
    ],
)
def test_values_stay_as_they_are(japanese, kind, english, expected):
    assert translated(kind, english) == expected


@pytest.mark.parametrize(
    ("fail", "expected"),
    [
        (lambda: TextFile("😀", "cp932").encode(b""), "では文字 '😀' を表せません"),
        (lambda: decode_word_lists(b"phrase,note\nrun,x\n", "a.csv"), "a.csv の 2 行目：'run' に言い換えがありません"),
    ],
)
def test_real_errors(japanese, fail, expected):
    with pytest.raises(ParaphraserError) as raised:
        fail()
    assert expected in reason(raised.value)


def test_a_file_that_cannot_be_opened_is_reported_in_japanese(japanese, editor, answer, tmp_path):
    editor.start([])
    asked = answer("OK")
    editor.tabs.open([tmp_path])
    assert asked == [f"{tmp_path} はフォルダーです。テキストファイルではありません"]
