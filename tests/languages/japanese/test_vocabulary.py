import shutil
import sqlite3
from contextlib import closing

import pytest

from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import Pack, shipped_folder
from paraphraser_gui.languages.japanese.analyser import lemmas
from paraphraser_gui.languages.japanese.vocabulary import Vocabulary
from paraphraser_gui.languages.japanese.wordings import wording


def altered_lexicon(folder, statement):
    shutil.copy(shipped_folder("ja") / "lexicon.sqlite", folder)
    with closing(sqlite3.connect(folder / "lexicon.sqlite")) as database, database:
        database.execute(statement)
    return folder


def test_stored_analyses_are_what_the_analyser_gives():
    """If not, build the lexicon again."""
    pack = Pack.shipped("ja")
    vocabulary, stored = Vocabulary(pack), pack.parts("lexicon")[0].rows("SELECT words FROM analyses")
    assert len(stored) > 20_000
    for (words,) in stored:
        assert (vocabulary.lemmas(words), vocabulary.wording(words)) == (lemmas(words), wording(words))


def test_a_lexicon_without_analyses_still_serves(tmp_path):
    vocabulary = Vocabulary(Pack("ja", [altered_lexicon(tmp_path, "DROP TABLE analyses")]))
    assert vocabulary.lemmas("手を打つ") == ("手", "打つ")
    assert vocabulary.wording("手を打つ").lead == "手を"


def test_analyses_of_an_installed_pack_are_not_trusted(tmp_path):
    installed = altered_lexicon(tmp_path, """UPDATE analyses SET analysis = '[["古い"]]'""")
    assert Vocabulary(Pack("ja", [shipped_folder("ja"), installed])).lemmas("費やす") == ("費やす",)


def test_a_damaged_analysis_is_told_of(tmp_path):
    vocabulary = Vocabulary(Pack("ja", [altered_lexicon(tmp_path, "UPDATE analyses SET analysis = '[[], 1]'")]))
    with pytest.raises(ParaphraserError, match="damaged"):
        vocabulary.wording("費やす")
