import json

import pytest

from paraphraser_gui.knowledge.profile import Profile

DRAFT = (
    "The team arrived at the station before noon. The weather was cold and the streets were empty. "
    "Nobody spoke during the long ride home. A letter waited on the kitchen table.\n"
)


def objects(output):
    return [json.loads(line) for line in output.splitlines()]


def suggestions(run, text):
    (found, *_) = objects(run("suggest", "-", "--json", "--all", "--top", 20, stdin=text.encode())[1])
    return {each["replacement"]: each for each in found["suggestions"]}


@pytest.fixture
def write(tmp_path):
    def write(name, text, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


@pytest.mark.parametrize(
    ("own", "text", "word"),
    [
        ("We perform trials.\nThey performed a trial.\n", "She ran the trial.", "performed"),
        ("私は時間を割いた。\n彼も時間を割く。\n", "時間をかける。", "割く"),
    ],
)
def test_own_collocations_rank_higher_until_undone(run, write, own, text, word):
    before, file = suggestions(run, text), write("own.txt", own)
    assert run("learn", file)[0] == 0
    after, revision = suggestions(run, text), Profile().revision
    assert after[word]["score"] > before[word]["score"]
    assert after[word]["why"][0].startswith("In your own texts:") and after[word]["why"][0].endswith("2 times.")
    copy = write("copy.txt", own.replace("\n", "\r\n"), "utf-16")
    assert [each["new"] for each in objects(run("learn", file, copy, "--json")[1])] == [False, False]
    assert Profile().revision == revision
    run("learn", write("own.txt", own.partition("\n")[0]))
    assert suggestions(run, text)[word]["why"][0].endswith("once.")
    assert run("profile", "delete", "source", file)[:2] == (0, "Deleted 1\n")
    assert suggestions(run, text) == before


@pytest.mark.parametrize("keep", [False, True])
def test_a_pair_teaches_a_rule_for_other_sentences(run, write, keep):
    files = write("draft.txt", DRAFT), write("edited.txt", DRAFT.replace("arrived at", "reached"))
    (rule,) = objects(run("learn", "--pair", *files, "--json", *["--keep-evidence"] * keep)[1])
    assert (rule["predicate"], rule["alternative"]) == ("arrive at", "reach")
    assert (b"station" in Profile().path.read_bytes()) == keep
    offered = suggestions(run, "She arrives at the office.")["reaches"]
    assert offered["source"] == "learned" and "Learned from draft.txt → edited.txt." in offered["why"]
    assert "already learned" in run("learn", "--pair", *files)[1]
    run("learn", files[1])
    run("profile", "delete", "source", files[1])
    assert len(Profile().rules()) == 1
    run("profile", "delete", "source", files[0])
    assert Profile().sources() == Profile().rules() == []


def test_a_habit_of_the_field_comes_first(run, write):
    assert next(iter(suggestions(run, "県は施策を実施した。"))) != "講じた"
    run("learn", write("own.txt", "".join(f"第{number}期も施策を講じる。" for number in range(15))))
    assert next(iter(suggestions(run, "県は施策を実施した。"))) == "講じた"


def test_standard_input_is_a_text_or_a_version(run, write):
    for text in (b"We perform trials.", b"They hold meetings."):
        assert run("learn", "-", stdin=text)[0] == 0
    edited = write("edited.txt", DRAFT.replace("arrived at", "reached"))
    assert "learned 1 rule from 4 aligned" in run("learn", "--pair", "-", edited, stdin=DRAFT.encode())[1]
    assert [(each.collocations, each.rules) for each in Profile().sources()] == [(1, 0), (1, 0), (0, 1)]
    assert len(objects(run("align", "-", edited, "--json", stdin=DRAFT.encode())[1])) == 4


def test_lists_survive_export_reset_and_import(run, tmp_path):
    run("profile", "add", "alternative", "make use of", "use", "=apply", "--note", "plain")
    run("profile", "add", "banned", "utilize", "費やす")
    assert run("profile", "delete", "banned", "UTILIZE")[0] == 0
    listed = run("profile", "list")[1]
    assert listed.splitlines()[1:] == ["alternative make use of → =apply (plain)", "banned      費やす"]
    run("profile", "export", tmp_path / "lists.csv")
    assert len(json.loads(run("profile", "export", "--json")[1])["entries"]) == 3
    run("profile", "reset", "--yes")
    assert run("profile", "list", "--json")[1] == ""
    assert run("profile", "import", tmp_path / "lists.csv")[1] == "Added 3\n"
    assert run("profile", "list")[1] == listed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["learn", "missing.txt"], "cannot read"),
        (["learn", "empty.txt"], "no prose"),
        (["learn", "--pair", "draft.txt"], "two files"),
        (["learn", "--pair", "draft.txt", "other.txt"], "two versions"),
        (["learn", "--pair", "draft.txt", "draft.txt"], "the same text"),
        (["learn", "--pair", "draft.txt", "empty.txt"], "edited version has no prose"),
        (["learn", "--pair", "-", "-"], "only one"),
        (["profile", "add", "alternative", "use"], "needs an alternative"),
        (["profile", "delete", "banned", "kept", "absent"], "absent"),
        (["profile", "export", "draft.txt"], "--force"),
        (["profile", "export", "home/profile.sqlite", "--force"], "the profile itself"),
        (["profile", "reset"], "--yes"),
    ],
)
def test_a_mistake_is_one_line_and_changes_nothing(run, write, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    write("draft.txt", DRAFT), write("empty.txt", ""), write("other.txt", "Whisk two eggs. Add flour slowly. Bake it.")
    Profile().ban("kept")
    revision = Profile().revision
    status, _, error = run(*arguments)
    assert (status, error.count("\n"), Profile().revision) == (2, 1, revision) and message in error


def test_a_damaged_profile_is_reported_and_suggestions_go_on(run, home):
    home.mkdir()
    (home / "profile.sqlite").write_text("not a database")
    status, output, error = run("lookup", "調べる")
    assert status == 0 and "調査する" in output and error.startswith("paraphraser: the profile was damaged")
