import json
from contextlib import closing
from queue import Queue

import pytest

from paraphraser_gui import Paraphraser
from paraphraser_gui.engine.worker import Job, Worker
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import installed_root

TEXT = "The board made a decision.\n\n詳しい調査を行うことができる。\n\nThe board made an attempt to leave."


@pytest.fixture(params=[("ja", "en"), ("en", "ja")], ids=["ja", "en"])
def working(request):
    damaged, working = request.param
    folder = installed_root(damaged) / "team"
    folder.mkdir(parents=True)
    (folder / "lexicon.sqlite").write_bytes(b"not a database")
    return working


@pytest.mark.parametrize("command", ["suggest", "check"])
def test_a_command_answers_for_the_other_language_and_then_fails(run, working, command):
    status, output, errors = run(command, "--json", "-", stdin=TEXT.encode())
    assert {json.loads(line)["language"] for line in output.splitlines()} == {working}
    assert (status, errors.count("\n"), "is damaged" in errors) == (2, 1, True)


def test_the_library_raises_unless_it_has_someone_to_tell(working):
    with pytest.raises(ParaphraserError, match="is damaged"):
        Paraphraser().suggest(TEXT)
    told = []
    assert {finding.language for finding in Paraphraser(on_damage=told.append).suggest(TEXT)} == {working}
    assert len(told) == 1


@pytest.mark.parametrize("working", [("en", "ja")], indirect=True)
def test_the_editor_gets_marks_and_the_reason(working):
    answers = Queue()
    with closing(Worker()) as worker:
        worker.submit("key", Job(TEXT, (0, len(TEXT))), answers.put)
        answer = answers.get(timeout=60)
    assert {finding.language for finding in answer.findings} == {working}
    assert "is damaged" in answer.error
