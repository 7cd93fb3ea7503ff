from functools import cache

import pytest

from paraphraser_gui.builder.build import Build
from paraphraser_gui.builder.recipe import read_recipe
from paraphraser_gui.builder.stand_ins import read_stand_ins
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import LANGUAGES, Pack, shipped_folder
from paraphraser_gui.models.slippage import Neighbours


def neighbours_of(pack):
    return Neighbours(pack.thesaurus, pack.patterns(), pack.stand_in)


@cache
def shipped(language):
    return neighbours_of(Pack.shipped(language))


@pytest.mark.parametrize(
    ("language", "noun", "stand_in"),
    [
        ("en", "linter", "software"),  # listed
        ("en", "passphrase", "password"),
        ("ja", "サブスク", "サービス"),
        ("ja", "セクハラ", "嫌がらせ"),
        ("en", "satnavs", "device"),  # another form of a known noun
        ("en", "rôle", "role"),
        ("ja", "ヴァイオリン", "バイオリン"),
        ("en", "hesitating", "hesitation"),  # a relative
        ("en", "nodding", "nod"),
        ("en", "cachalot", "whale"),  # not "cetacean"
        ("ja", "絵画展", "展覧会"),  # the ending, or the head
        ("ja", "煎餅屋", "店"),
        ("ja", "大内家", "一族"),
        ("ja", "焼き鳥屋", "店"),
        ("ja", "潜水服", "服"),
        ("ja", "通学者", "人"),
        ("ja", "走路", "滑走路"),
    ],
)
def test_the_first_stand_in(language, noun, stand_in):
    assert next(iter(shipped(language).nearest(noun))) == stand_in


@pytest.mark.parametrize(
    ("language", "noun", "other"), [("en", "rocking", "rock"), ("en", "nigga", "nigger"), ("ja", "在日", "土人")]
)
def test_what_does_not_stand_in_first(language, noun, other):
    assert list(shipped(language).nearest(noun))[:1] != [other]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("noun", ["", "$", "ー", "\u0301", "さ", "ing", "屋" * 5_000, "ab" * 5_000], ids=range(8))
def test_odd_nouns(language, noun):
    nearest = shipped(language).nearest(noun)
    assert noun not in nearest
    assert all(0 < similarity <= 1 for similarity in nearest.values())


def test_a_listed_noun_has_the_class_of_its_stand_in():
    assert "@person" in shipped("en").classes("sysadmin")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_shipped_list_is_built_and_its_stand_ins_have_counts(language):
    pack, listed = Pack.shipped(language), read_stand_ins((shipped_folder(language).parent / "nouns").iterdir())
    assert {noun: pack.stand_in(noun) for noun in listed} == listed
    assert [word for word in set(listed.values()) if not pack.counts.count("triples", "", word)] == []


def team_pack(folder, role, name, text):
    (folder / name).write_text(text, "utf-8")
    recipe = folder / "recipe.toml"
    recipe.write_text(f'name = "acme"\nlanguage = "en"\n[[{role}]]\npath = "{name}"\ncredit = "Acme"\nlicence = "own"')
    Build(read_recipe(recipe, folder / "cache"), folder / "pack").run()
    return Pack("en", [shipped_folder("en"), folder / "pack"])


@pytest.mark.parametrize(
    ("role", "name", "text", "stand_ins"),
    [
        ("nouns", "own.tsv", "stand-in\tnouns\nmachine\tzorbotrix linter\n", ["machine", "machine", "password"]),
        ("patterns", "own.toml", '[kinds]\notrix = ["drug"]', ["drug", "software", "password"]),
    ],
)
def test_a_teams_pack_lies_over_the_shipped_list(tmp_path, role, name, text, stand_ins):
    pack = team_pack(tmp_path, role, name, text)
    nearest = neighbours_of(pack).nearest
    assert [next(iter(nearest(noun))) for noun in ("zorbotrix", "linter", "passphrase")] == stand_ins
    pack.close()


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("tool", "own.tsv:2: expected one stand-in"),
        ("power tool\tlinter", "own.tsv:2: expected one stand-in"),
        ("tool\tlinter\nprogram\tlinter", "own.tsv:3: 'linter' already has the stand-in 'tool'"),
    ],
)
def test_a_malformed_list_is_refused(tmp_path, rows, message):
    with pytest.raises(ParaphraserError, match=message):
        team_pack(tmp_path, "nouns", "own.tsv", f"stand-in\tnouns\n{rows}\n")
