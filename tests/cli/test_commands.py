import json
import shutil
import subprocess
import sys
from pathlib import Path

import click
import pytest

from paraphraser_gui import locations
from paraphraser_gui.cli import commands
from paraphraser_gui.knowledge.part import OPTIONAL_PARTS, PARTS

TEXT = "前置き\r\n\r\n昨日は調査を行いました。\r\n"


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc-jp"])
def test_json(run, tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes(TEXT.encode(encoding))
    status, output, errors = run("suggest", tmp_path / "a.txt", "--json", "--top", 2)
    (finding,) = objects(output)
    assert (status, errors, finding["file"], finding["kind"]) == (0, "", str(tmp_path / "a.txt"), "predicate")
    assert TEXT[finding["start"] : finding["end"]] == finding["text"] == "調査を行いました"
    first, _ = finding["suggestions"]
    assert {
        "start",
        "end",
        "replacement",
        "score",
        "scores",
        "source",
        "sense",
        "tags",
        "note",
        "slippage",
    } <= first.keys()
    assert {"tail", "pairwise", "fit", "grammaticality", "similarity"} <= first["scores"].keys()


def test_readable_output_from_standard_input(run):
    _, output, _ = run("suggest", "-", stdin=TEXT.encode())
    assert output.startswith("-:3:4: 調査を行いました\n  1. ")
    assert "調査を実施しました" in output


@pytest.mark.parametrize("phrase", ["走る\udcff", "走る\u2028\x85"])
def test_json_is_one_valid_line_whatever_the_argument(phrase):
    command = [sys.executable, "-m", "paraphraser_gui", "lookup", "--json", phrase]
    (finding,) = objects(subprocess.run(command, capture_output=True, check=True).stdout.decode())
    assert finding["text"] == phrase


def test_an_edit_wider_than_its_phrase_shows_what_it_replaces(run):
    assert "is able to → can" in run("suggest", "-", stdin=b"She is able to swim.")[1]


def test_empty_input(run):
    assert run("suggest", "-", "--json") == run("suggest", "-") == (0, "", "")


def test_lookup_answers_every_argument(run):
    _, output, _ = run("lookup", "買う", "ほげぴよ", "--json")
    assert [(found["text"], bool(found["suggestions"])) for found in objects(output)] == [
        ("買う", True),
        ("ほげぴよ", False),
    ]


def test_rank_prints_every_candidate(run):
    wordings = ["購入する", "売る", "求める", "得る", "見る", "走る", "購入する"]
    _, output, _ = run("rank", "買う", *wordings, "--json")
    assert sorted(each["replacement"] for each in objects(output)[0]["suggestions"]) == sorted(wordings)


@pytest.mark.parametrize(
    "arguments",
    [
        ["suggest", "missing.txt"],
        ["suggest", "."],
        ["suggest", "image.png"],
        ["suggest"],
        ["suggest", "-", "--top", "0"],
        ["missing.txt"],
        ["image.png"],
        ["kb", "install", "missing.zip"],
        ["kb", "install", "image.png"],
        ["kb", "build", "image.png"],
        ["kb", "info", "."],
    ],
)
def test_errors_are_one_line(run, tmp_path, monkeypatch, arguments):
    shutil.copy(Path(__file__).parents[2] / "docs/images/editor.png", tmp_path / "image.png")
    monkeypatch.chdir(tmp_path)
    status, output, errors = run(*arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)


def test_one_bad_file_does_not_stop_the_rest(run):
    status, output, errors = run("suggest", "missing.txt", "-", stdin=TEXT.encode())
    assert (status, "調査" in output, "missing.txt" in errors) == (2, True, True)


@pytest.mark.parametrize("part", [part for part in PARTS if part not in OPTIONAL_PARTS])
@pytest.mark.parametrize("damage", ["cut", "overwritten", "gone"])
def test_a_damaged_pack(run, tmp_path, monkeypatch, part, damage):
    folder = shutil.copytree(locations.KB / "ja/pack", tmp_path / "ja/pack")
    monkeypatch.setattr(locations, "KB", tmp_path)
    path = folder / f"{part}.sqlite"
    data = path.read_bytes()
    path.unlink()
    if damage != "gone":
        path.write_bytes(data[: len(data) // 2] if damage == "cut" else data[:49152].ljust(len(data), b"x"))
    status, output, errors = run("suggest", "-", stdin=TEXT.encode())
    shutil.rmtree(folder)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert path.name in errors


def test_a_japanese_lookup_loads_nothing_heavy():
    program = "import sys, paraphraser_gui as p; p.Paraphraser().lookup('買う'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert "fugashi" in loaded
    assert not {"spacy", "PySide6", "requests", "duckdb"} & set(loaded)


def test_every_command_and_option_is_documented():
    docs = "".join(path.read_text("utf-8") for path in (Path(__file__).parents[2] / "docs").glob("*.md"))
    named = {name: commands.get_command(None, name) for name in commands.list_commands(None)}
    named |= {f"kb {name}": command for name, command in named["kb"].commands.items()}
    for name, command in named.items():
        assert command.hidden or f"paraphraser {name}" in docs
        assert all(option.opts[0] in docs for option in command.params if isinstance(option, click.Option))
