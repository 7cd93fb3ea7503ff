import json

import pytest

TEXT = "前置き\r\n\r\n今日は晴れです。調査を行いました。これは本だ。\r\n"


def test_readable_output(run):
    status, output, _ = run("check", "-", stdin=TEXT.encode())
    assert status == 1
    assert [line for line in output.splitlines() if line.startswith("-")] == [
        "-:3:9: 調査を行いました: “調査を行いました” can be said in fewer words. [wordy]",
        "-:3:21: 本だ: This sentence is in 常体, but 2 of 3 are in 敬体. [mixed-style]",
    ]


def test_json(run, tmp_path):
    text = "We examined the data. Then they examined the logs. Ann examined the code."
    (tmp_path / "a.txt").write_text(text, "utf-16")
    _, output, _ = run("check", tmp_path / "a.txt", "--json", "--top", 1)
    (remark,) = map(json.loads, output.splitlines())
    (suggestion,) = remark.pop("suggestions")
    assert {"start", "end", "replacement", "score", "scores", "source", "tags", "slippage"} <= suggestion.keys()
    assert remark == {
        "file": str(tmp_path / "a.txt"),
        "start": 55,
        "end": 63,
        "text": "examined",
        "language": "en",
        "kind": "predicate",
        "rule": "repeated-predicate",
        "message": "“examine” is used 3 times close together.",
        "parameters": {"phrase": "examined", "word": "examine", "count": 3},
        "related": [{"start": 3, "end": 11}, {"start": 32, "end": 40}],
    }


@pytest.mark.parametrize(
    ("arguments", "text", "status"),
    [
        (["-"], "", 0),
        (["-"], "雨がやんだ。", 0),
        (["-"], "「雨だ。調査を行った。」", 0),
        (["-", "--quoted"], "「雨だ。調査を行った。」", 1),
        (["-"], '"It rained. We left in order to rest," he said.', 0),
        (["-", "--quoted"], '"It rained. We left in order to rest," he said.', 1),
        (["-", "--tone", "formal", "--all", "--lang", "ja"], TEXT, 1),
        (["missing.txt", "-"], TEXT, 2),
        (["-", "--top", "0"], TEXT, 2),
    ],
)
def test_exit_status(run, arguments, text, status):
    assert run("check", *arguments, stdin=text.encode())[0] == status
