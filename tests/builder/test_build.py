import json
import lzma
import sqlite3
from contextlib import closing

import pytest

from paraphraser_gui.builder import corpus
from paraphraser_gui.builder.shards import shards
from paraphraser_gui.knowledge.pack import Pack

CORPUS = "猫が魚を食べる。\n犬が肉を食べる。\n猫が水を飲む。\n"
HEADER = "predicate\tsense\tprior\tframes\tgloss\texample\tcues\talternatives\n"
LEXICON = HEADER + "買う\tv1\t100\tを\t社内で手配する\t部品を買う。\tを: 部品\t調達する [formal] (社内用語)\n"


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        return [line for line in database.iterdump() if "fingerprint" not in line]


def seen(folder, noun):
    with closing(Pack("ja", [folder])) as pack:
        return pack.counts.count("triples", "<を>\t食べる", noun)


def test_every_fiftieth_block_is_set_aside(tmp_path):
    path = tmp_path / "corpus.txt.xz"
    path.write_bytes(lzma.compress("".join(f"{number}\n" for number in range(1, 20_101)).encode()))
    counted, aside = ([int(line) for shard in shards(path, set_aside=flag) for line in shard] for flag in (False, True))
    assert aside == [*range(9_801, 10_001), *range(19_801, 20_001)]
    assert sorted(counted + aside) == list(range(1, 20_101))


def test_weights_folders_and_text_that_is_set_aside(run, tmp_path, write_recipe):
    recipe = write_recipe(tmp_path, corpus=CORPUS + "\n" * 9_800 + "鳥が虫を食べる。\n")
    (tmp_path / "more").mkdir()
    (tmp_path / "more/a.txt").write_text("熊が魚を食べる。", "utf-8-sig")
    with recipe.open("a") as file:
        file.write('[[corpus]]\npath = "more"\nweight = 2.5\ncredit = "Others"\nlicence = "MIT"\n')
    assert run("kb", "build", recipe, "--jobs", 1)[0] == 0
    assert (seen(tmp_path / "pack", "魚"), seen(tmp_path / "pack", "虫")) == (3.5, 0)
    assert "source more: Others (MIT)" in run("kb", "info", tmp_path / "pack")[1]


def test_an_interrupted_build_keeps_the_old_pack_and_resumes(run, tmp_path, home, write_recipe, monkeypatch):
    recipe = write_recipe(tmp_path, corpus=CORPUS, lexicon=LEXICON)
    run("kb", "build", recipe, "--jobs", 1)
    (tmp_path / "corpus.txt").write_text(CORPUS * 2, "utf-8")

    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(corpus, "aggregate", interrupt)
        assert run("kb", "build", recipe, "--jobs", 1)[0] == 130
    assert seen(tmp_path / "pack", "魚") == 1
    counted = {path: path.stat().st_mtime_ns for path in home.rglob("*.jsonl.gz")}
    assert run("kb", "build", recipe, "--jobs", 1)[1].endswith("built corpus\n")
    assert seen(tmp_path / "pack", "魚") == 2
    assert counted == {path: path.stat().st_mtime_ns for path in home.rglob("*.jsonl.gz")}

    (tmp_path / "lexicon.txt").write_text(LEXICON.replace("調達", "手配"), "utf-8")
    assert run("kb", "build", recipe)[1].endswith("built lexicon\n")
    assert run("kb", "build", recipe)[1].endswith("up to date\n")


def test_a_dask_cluster_gives_the_same_tables(run, tmp_path, write_recipe, monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr("paraphraser_gui.builder.shards.SHARD_BYTES", 40)
    recipe = write_recipe(tmp_path, corpus=CORPUS + "鳥が虫を食べた。\n熊が川で魚を捕る。\n母が魚を焼いた。\n")
    run("kb", "build", recipe, "--jobs", 2, "--output", tmp_path / "local", "--cache", tmp_path / "one")
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        options = [
            "--scheduler",
            cluster.scheduler_address,
            "--output",
            tmp_path / "cluster",
            "--cache",
            tmp_path / "two",
        ]
        assert run("kb", "build", recipe, *options)[0] == 0
        assert cluster.scheduler.n_tasks == 3
    assert dump(tmp_path / "local/corpus.sqlite") == dump(tmp_path / "cluster/corpus.sqlite")


def test_an_english_corpus_is_parsed_by_the_shipped_parser(run, tmp_path, write_recipe):
    run("kb", "build", write_recipe(tmp_path, "en", corpus="The cook baked a cake. Two cakes were baked."), "--jobs", 1)
    with closing(Pack("en", [tmp_path / "pack"])) as pack:
        assert pack.counts.count("triples", "<obj>\tbake", "cake") == 2


def test_a_team_pack_adds_to_the_shipped_one(run, tmp_path, write_recipe):
    panel = "predicate\tsense\tproposals\n" + "買う\tv1\t調達する\n" * 3
    recipe = write_recipe(tmp_path, corpus="銀河を食べる。\n" + CORPUS, lexicon=LEXICON, panel=panel)
    run("kb", "build", recipe, "--jobs", 1, "--archive", tmp_path / "team.zip")
    assert run("kb", "install", tmp_path / "team.zip")[0] == 0
    first = json.loads(run("lookup", "部品を買った", "--json")[1])["suggestions"][0]
    assert (first["replacement"], first["note"]) == ("調達した", "社内用語")
    assert json.loads(run("lookup", "食べる", "--json")[1])["suggestions"]
    for noun in ("銀河", "魚"):
        own, shipped = (
            pack.counts.count("triples", "<を>\t食べる", noun)
            for pack in (Pack.with_installed("ja"), Pack.shipped("ja"))
        )
        assert own == shipped + 1


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"ja"', '"fr"', "language"),
        ('"team"', '"../up"', "name"),
        ("[[corpus]]", "[[corpora]]", "corpora"),
        ('credit = "Our team"', "", "credit"),
        ('credit = "Our team"', 'credit = ""\nweight = "heavy"', "weight"),
        ("corpus.txt", "gone.txt", "gone.txt"),
    ],
)
def test_a_bad_recipe(run, tmp_path, write_recipe, old, new, cause):
    recipe = write_recipe(tmp_path, corpus=CORPUS)
    recipe.write_text(recipe.read_text().replace(old, new))
    status, _, errors = run("kb", "build", recipe)
    assert (status, errors.count("\n"), cause in errors) == (2, 1, True)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("", "", ""),
        ("\n", "\r\n", ""),
        ("v1", "1", "lexicon.txt:2: the sense"),
        ("100", "many", "the prior"),
        ("[formal]", "[stiff]", "unknown mark"),
        ("[formal]", "[second blunt]", "only one of the marks"),
        ("[formal]", "[strict]", "needs an only= limit"),
        ("[formal]", "[strict only=部品]", ""),
        ("[formal]", "[formal", "expected 'word"),
        ("\tを\t", "\tの\t", "unknown slot"),
        ("を: 部品", "を: @thing", "unknown class"),
        ("調達する", "買う", "listed twice"),
        ("部品を買う。", "雨が降る。", "not found in its example"),
    ],
)
def test_check_lexicon(run, tmp_path, write_recipe, old, new, fault):
    status, output, _ = run("kb", "check", write_recipe(tmp_path, lexicon=LEXICON.replace(old, new)))
    assert (status, fault in output) == (bool(fault), True)


@pytest.mark.parametrize(("after", "status"), [("本を読みだす。", 0), ("本を読み終える。", 1)])
def test_check_runs_a_patterns_examples(run, tmp_path, write_recipe, after, status):
    pattern = f"""[[pattern]]
name = "ours"
gloss = "だす"
prior = 0.5
operation = "change_ending"
from = [["continuative", "始める", "一段"]]
to = ["continuative", "だす", "す"]
examples = [["本を読み始める。", "{after}"]]
"""
    assert run("kb", "check", write_recipe(tmp_path, patterns=pattern))[0] == status
