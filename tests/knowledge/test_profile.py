import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from paraphraser_gui import Paraphraser, ParaphraserError
from paraphraser_gui.knowledge.profile import (
    BANNED,
    PAIR,
    TEXT,
    Collocation,
    Entry,
    LearnedRule,
    Profile,
    ProfileError,
    schema,
)
from paraphraser_gui.knowledge.rules import Rule
from paraphraser_gui.text.suggestions import Finding, Suggestion

HEAD, LEAD = (
    Suggestion(0, 3, f"{word}ed", 0.5, lemma=word, name=word, replaces="run", sense_key="run#v2")
    for word in ("head", "lead")
)
FINDING = Finding(0, 20, "ran the Zanzibar firm", "en", "predicate", (HEAD, LEAD))


def sql(path, script):
    path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def python(code, *arguments):
    return subprocess.Popen([sys.executable, "-c", code, *arguments], stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


@pytest.fixture
def notices():
    return []


@pytest.fixture
def profile(notices):
    return Profile(notify=notices.append, wait=0.05)


@pytest.fixture
def format_1(profile):
    sql(profile.path, (Path(__file__).parent / "fixtures" / "profile-1.sql").read_text("utf-8"))
    return profile


def test_reading_creates_nothing(profile, home):
    profile.check()
    profile.reset()
    assert (profile.revision, profile.take_back(), profile.delete(Entry("banned", "x"))) == ("", False, 0)
    assert not any(value for name, value in profile.export().items() if name != "format")
    assert not home.exists()


def test_it_imports_nothing_heavy():
    code = "import sys, paraphraser_gui.knowledge.profile; print({'numpy', 'sqlite_utils'} & set(sys.modules))"
    assert python(code).communicate()[0].strip() == b"set()"


def test_votes_keep_no_text_and_each_window_takes_back_its_own(profile):
    profile.accept(FINDING, HEAD)
    profile.keep(FINDING)
    Profile().never(FINDING, LEAD)
    assert b"Zanzibar" not in profile.path.read_bytes()
    assert profile.take_back()
    assert [(vote.verdict, vote.phrase, vote.alternative, vote.rivals) for vote in profile.votes()] == [
        ("accept", "run", "head", ("lead",)),
        ("never", "run", "lead", ("head",)),
    ]


def test_a_correction_without_a_sense_is_no_vote(profile):
    correction = Suggestion(0, 3, "to", 0.9)
    profile.accept(FINDING, HEAD)
    assert not profile.take_back(profile.accept(FINDING, correction))
    profile.accept(FINDING, correction)
    assert not profile.take_back() and len(profile.votes()) == 1


def test_the_revision_changes_with_the_content_alone(profile):
    seen = [profile.revision]
    for change in (lambda: Profile().ban("a"), lambda: Profile().ban("a"), Profile().reset):
        change()
        seen.append(profile.revision)
    assert seen[1] == seen[2] and len(set(seen)) == 3


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        (Entry("banned", " "), "empty"),
        (Entry("loved", "a"), "kind"),
        (Entry("alternative", "a"), "needs an alternative"),
        (Entry("frozen", "a", "b"), "takes no alternative"),
        (Entry("banned", "a" * 101), "at most 100"),
        (Entry("banned", "a\0"), "control"),
        (Entry("banned", "a\udc80"), "invalid"),
    ],
)
def test_a_bad_entry_stops_them_all(profile, entry, message):
    with pytest.raises(ParaphraserError, match=message):
        profile.add(Entry("banned", "good"), entry)
    assert profile.entries() == []


def test_a_source_is_replaced_by_name_and_recognised_by_digest(profile):
    old, new = Collocation("en", "trial", "obj", "run"), Collocation("en", "trial", "obj", "conduct")
    assert profile.learn(TEXT, "a", "1", collocations={old: 2})
    assert not profile.learn(TEXT, "copy", "1", collocations={old: 2})
    assert profile.learn(TEXT, "a", "2", collocations={new: 1})
    assert profile.learn(TEXT, "b\udcff", "3", collocations={new: 2})
    assert profile.collocations() == {new: 3}


@pytest.mark.parametrize("erase", [lambda p: p.reset(), lambda p: p.delete(*p.entries(), *p.sources(), *p.votes())])
def test_what_is_deleted_leaves_the_disk(profile, home, erase):
    profile.add(*(Entry("banned", f"secret{number * 7919 % 1000}") for number in range(1000)))
    profile.learn(PAIR, "secret", "1", rules=[LearnedRule(Rule("en", "a", "b"), "secret " * 2000, "secret")])
    profile.accept(FINDING, HEAD)
    erase(profile)
    assert [path.name for path in home.iterdir()] == ["profile.sqlite"]
    assert b"secret" not in profile.path.read_bytes() and b"run#v2" not in profile.path.read_bytes()


def test_processes_write_at_once_from_the_very_first_write(profile):
    code = """if True:
        import sys
        from paraphraser_gui.knowledge.profile import Entry, Profile
        for number in range(20):
            Profile().ban(f"{sys.argv[1]} {number}")
            assert Profile().delete(*Profile().entries("frozen")) == 0
        Profile().delete(Entry("banned", f"{sys.argv[1]} 0"))
    """
    assert [writer.communicate()[0] for writer in [python(code, name) for name in "abcd"]] == [b""] * 4
    assert len(profile.entries(BANNED)) == 4 * 19


def test_format_1_keeps_opening(format_1, engine):
    assert [len(json.loads(json.dumps(part))) for part in list(format_1.export().values())[1:]] == [5, 3, 2, 1, 1]
    assert format_1.rules()[0].edited == "We reached camp."
    (finding,) = Paraphraser([engine.toolkit("en")], profile=format_1).suggest("He ran a shop.")
    lemmas = [suggestion.lemma for suggestion in finding.suggestions]
    assert lemmas[0] == "head" and not {"manage", "operate"} & set(lemmas)


def test_a_migration_happens_wholly_or_not_at_all(format_1, monkeypatch):
    monkeypatch.setitem(schema.MIGRATIONS, "later", ("ALTER TABLE votes ADD later", "INSERT INTO state VALUES (NULL)"))
    before = format_1.path.read_bytes()
    with pytest.raises(ProfileError):
        format_1.votes()
    assert format_1.path.read_bytes() == before
    monkeypatch.setitem(schema.MIGRATIONS, "later", ("ALTER TABLE votes ADD later",))
    assert len(format_1.votes()) == 5 and format_1.path.read_bytes() != before


@pytest.mark.parametrize("use", [Profile.votes, Profile.reset, Profile.check, lambda profile: profile.ban("a")])
def test_a_newer_format_is_left_untouched(format_1, use):
    sql(format_1.path, "PRAGMA user_version = 7")
    before = format_1.path.read_bytes()
    with pytest.raises(ProfileError, match="has format 7"):
        use(format_1)
    assert format_1.path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"no database" * 50),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(path.read_bytes()[:8192].ljust(path.stat().st_size, b"\xff")),
        lambda path: sql(path, "DROP TABLE entries"),
        lambda path: sql(path, "PRAGMA application_id = 0"),
        lambda path: sql(path, "UPDATE entries SET note = CAST(x'ff' AS TEXT)"),
        lambda path: sql(path, "UPDATE entries SET note = x'00'"),
        lambda path: sql(path, "DELETE FROM state"),
    ],
)
def test_a_damaged_file_is_set_aside(format_1, notices, home, damage):
    damage(format_1.path)
    damaged = format_1.path.read_bytes()
    assert (format_1.revision and format_1.entries()) in ("", [])
    format_1.ban("anew")
    (aside,) = home.glob("profile-damaged-*.sqlite")
    assert aside.read_bytes() == damaged and format_1.entries(BANNED) == [Entry(BANNED, "anew")]
    assert len(notices) == 1 and aside.name in notices[0]


def test_a_locked_file_is_not_a_damaged_one(format_1, notices):
    with closing(sqlite3.connect(format_1.path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for use in (format_1.votes, lambda: format_1.ban("a")):
            with pytest.raises(ProfileError, match="locked"):
                use()
    assert len(format_1.votes()) == 5 and not notices


def test_a_read_only_file_is_still_read(format_1):
    # SQLite treats a file with this header byte as read-only, which permissions would not do for root.
    data = format_1.path.read_bytes()
    format_1.path.write_bytes(data[:18] + b"\3" + data[19:])
    with pytest.raises(ProfileError, match="read-only"):
        format_1.ban("a")
    assert format_1.entries(BANNED) == [Entry(BANNED, "manage")]


@pytest.mark.skipif(sys.platform == "win32", reason="needs RLIMIT_FSIZE")
def test_a_full_disk_loses_nothing(format_1):
    code = """if True:
        import resource
        from paraphraser_gui.knowledge.profile import Entry, Profile
        resource.setrlimit(resource.RLIMIT_FSIZE, (Profile().path.stat().st_size,) * 2)
        Profile().add(*(Entry("banned", f"word {number}") for number in range(5000)))
    """
    assert b"the disk is full" in python(code).communicate()[0].splitlines()[-1]
    assert format_1.entries(BANNED) == [Entry(BANNED, "manage")]
