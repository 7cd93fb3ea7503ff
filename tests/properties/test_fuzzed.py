"""Kinds of damage that benchmarks/fuzz/ or benchmarks/limits.py found."""

import gzip
import shutil
import sqlite3
import sys
import zlib
from contextlib import closing

import pytest

from paraphraser_gui import Paraphraser, ParaphraserError
from paraphraser_gui.builder.lexicon import read_patterns
from paraphraser_gui.builder.recipe import read_recipe
from paraphraser_gui.documents import drafts, text_file
from paraphraser_gui.documents.document import Document
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.pack import Pack, merge_patterns, shipped_folder
from paraphraser_gui.knowledge.profile import PAIR, LearnedRule, Profile
from paraphraser_gui.knowledge.rules import Rule
from paraphraser_gui.knowledge.senses import parse_alternatives
from paraphraser_gui.languages.japanese.patterns import MOST_VERBS
from paraphraser_gui.learning import alignment
from paraphraser_gui.text import files


@pytest.mark.parametrize(
    ("part", "table", "column", "value"),
    [
        ("ranking", "tail", "votes", b"a"),
        ("ranking", "weights", "weight", None),
        ("rules", "rules", "score", None),
        ("rules", "rules", "score", -1),
        ("rules", "rules", "alternative", b"a"),
        ("thesaurus", "synonyms", "synonyms", b"a"),
        ("corpus", "bow", "total", 0),
        ("lexicon", "assets", "data", zlib.compress(b"[[]]")),
    ],
)
def test_a_wrong_value_in_a_pack_names_the_file(tmp_path, part, table, column, value):
    path = shutil.copy(shipped_folder("ja") / f"{part}.sqlite", tmp_path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(f"UPDATE {table} SET {column} = ?", (value,))
    pack = Pack("ja", [shipped_folder("ja"), tmp_path], newest_only=True)
    with closing(pack), pytest.raises(ParaphraserError, match=f"{part}.sqlite is damaged"):
        engine = Paraphraser([Toolkit(pack)])
        engine.suggest("調査を行い、時間をかけて本を読んだと思う。", all=True)
        engine.suggest_word("学校へ行く。", 0)


@pytest.mark.parametrize("change", ["entries SET phrase = ''", "entries SET alternative = ''", "rules SET score = 1e9"])
def test_an_impossible_row_of_the_profile_is_passed_over(engine, change):
    profile = Profile()
    profile.ban("駆ける")
    profile.add_alternative("駅", "停車場")
    profile.learn(PAIR, "pair", "digest", rules=[LearnedRule(Rule("ja", "走る", "疾走する", score=0.9))])
    with closing(sqlite3.connect(profile.path)) as db, db:
        db.execute(f"UPDATE {change}")
    assert Paraphraser([engine.toolkit("ja")], profile=profile).suggest("彼は駅まで走った。")


@pytest.mark.parametrize(("limit", "value"), [("MAX_CHARACTERS", 11), ("MAX_SENTENCES", 2)])
def test_versions_too_long_to_align(monkeypatch, limit, value):
    monkeypatch.setattr(alignment, limit, value)
    assert len(alignment.align("駅へ走る。本を読む。", "駅へ走る。本を読む。")) == 2
    with pytest.raises(ParaphraserError, match="compare it in parts"):
        alignment.align("走る。", "駅へ走る。本を読む。寝る。")


def test_a_pattern_that_cannot_be_applied_is_a_fault(run, write_recipe, tmp_path):
    pattern = 'name = "a"\ngloss = "b"\nprior = 0.5\nkind = "expression"\nexamples = [["We ran.", "We went."]]'
    recipe = write_recipe(tmp_path, "en", patterns=f"[[pattern]]\n{pattern}\n[words.a]\nrun = 1")
    status, output, _ = run("kb", "check", recipe)
    assert (status, "pattern a: cannot be applied" in output) == (1, True)


def test_a_later_pack_replaces_a_list_of_numbers():
    merged = {"words": ["a"], "limits": [2, 3]}
    merge_patterns(merged, {"words": ["b"], "limits": [4, 5]})
    assert merged == {"words": ["a", "b"], "limits": [4, 5]}


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        (['[[pattern]]\nexamples = [["a"]]'], "examples of the pattern"),
        (['[[pattern]]\nprior = "high"'], "prior of the pattern"),
        (["[[pattern]]\nprior = nan"], "prior of the pattern"),
        (["pattern = [1]"], "each pattern is"),
        (['a = ["b"]', "[a]\nb = 1"], "another kind of value"),
        (["a = " + "[" * 5000], "recursion"),
    ],
)
def test_malformed_patterns(tmp_path, texts, message):
    for number, text in enumerate(texts):
        (tmp_path / f"{number}.toml").write_text(text)
    with pytest.raises(ParaphraserError, match=message):
        read_patterns(sorted(tmp_path.iterdir()))


def test_a_long_cell_is_read_and_an_endless_line_is_not(tmp_path, monkeypatch):
    (path := tmp_path / "a.tsv").write_text("a\tb\n" + "x" * 200_000)
    assert [row for _, row in files.read_table(path, ["a"])] == [{"a": "x" * 200_000, "b": ""}]
    monkeypatch.setattr(files, "MAX_LINE_LENGTH", 199_999)
    with pytest.raises(ParaphraserError, match="longer than the limit"):
        read_recipe(path, tmp_path)


def test_a_damaged_compressed_file(tmp_path):
    (path := tmp_path / "a.gz").write_bytes(gzip.compress(b"a\n")[:10] + b"\xff" * 20)
    with pytest.raises(ParaphraserError, match="cannot read"):
        list(files.read_lines(path))


def test_a_run_of_spaces_in_a_lexicon_does_not_stall():
    assert [each.lemma for each in parse_alternatives(f"a{' ' * 100_000}[formal] (b) ; c d")] == ["a", "c d"]
    with pytest.raises(ValueError, match="expected"):
        parse_alternatives(f"a{' ' * 100_000}[")


@pytest.mark.parametrize(
    "splice", ["[0, 1, [{}]]", '[0, 1, "ab"]', '[null, 1, ["c"]]', "[-1, 1, []]", "[" * 5000, "{}"]
)
def test_a_damaged_splice_costs_only_the_edits_from_there_on(tmp_path, splice):
    drafts.write(path := tmp_path / "a.json", Document().edited("a"))
    path.write_bytes(path.read_bytes() + f'[1, 1, ["b"]]\n{splice}\n[0, 2, ["d"]]\n'.encode())
    assert drafts.read(path).content.text == "a\nb"


def test_standard_input_is_not_read_past_the_limit(run, monkeypatch):
    monkeypatch.setattr(text_file, "MAX_MEGABYTES", 1)
    status, output, errors = run("suggest", "-", stdin=b"a" * (3 << 20))
    assert (status, output, errors) == (2, "", "paraphraser: standard input is larger than the limit of 1 MB\n")
    assert len(sys.stdin.buffer.read()) == (2 << 20) - 1


@pytest.mark.parametrize(("verbs", "is_rewritten"), [(MOST_VERBS, True), (MOST_VERBS + 1, False)])
def test_a_sentence_with_too_many_verbs_is_not_restructured(engine, verbs, is_rewritten):
    findings = engine.suggest("本を読み、" * (verbs - 1) + "調査を行う。")
    assert findings and any(each.source == "pattern" for each in findings[-1].suggestions) == is_rewritten
