import numpy as np
import pytest

from paraphraser_gui import Paraphraser
from paraphraser_gui.builder.compounds_fitting import fit_trees, fit_weights
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.evaluation.compounds import agreement
from paraphraser_gui.knowledge.pack import Pack, shipped_folder
from paraphraser_gui.models.trees import Trees

HEADER = "heads\tmodifiers\tlinks\tchance\n"


def build(run, folder, **files):
    (folder / "compounds").mkdir()
    for name, text in files.items():
        (folder / "compounds" / f"{name}.tsv").write_text(text, "utf-8")
    recipe = 'name = "team"\nlanguage = "en"\n[[compounds]]\npath = "compounds"\ncredit = "Us"\nlicence = "CC0"\n'
    (folder / "recipe.toml").write_text(recipe, "utf-8")
    return run("kb", "build", folder / "recipe.toml")


def test_a_team_s_rules_come_first(run, tmp_path):
    assert build(run, tmp_path, links=f"{HEADER}oil\tolive\tpressed from\t9\n", fixed="steel knife")[0] == 0
    engine = Paraphraser([Toolkit(Pack("en", [shipped_folder("en"), tmp_path / "pack"]))])
    assert engine.lookup("olive oil").suggestions[0].replacement == "oil pressed from olives"
    assert engine.suggest("She cooks with olive oil.")[-1].suggestions[0].replacement == "oil pressed from olives"
    assert engine.lookup("flu virus").suggestions[0].replacement == "virus that causes flu"
    assert engine.lookup("steel knife").kind != "compound"


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"links": f"{HEADER}oil\t@nothing\tof\n"}, "links.tsv:2: no classes file defines @nothing"),
        ({"links": f"{HEADER}oil\t\tof\t10\n"}, "links.tsv:2: a row needs"),
        ({"links": f"{HEADER}\tolive\tof\n"}, "links.tsv:2: a row needs"),
        ({"classes": "class\tkinds\tnouns\nfood\t\tolive\n"}, "classes.tsv:2: a class begins with @"),
        ({"sentences": "sentence\trewrites\nA town wall.\t-\n"}, "sentences.tsv:2: put the compound in [brackets]"),
        ({"sentences": "sentence\trewrites\nA [town wall] fell.\t-\n"}, "needs 10,000 examples, and 1 serve"),
        ({"examples": "corpus\tline\tend\trewrites\nours\tx\t1\t-\n"}, "examples.tsv:2: line and end must be"),
        ({"notes": ""}, "must begin with one of"),
    ],
)
def test_a_faulty_file_is_named(run, tmp_path, files, message):
    status, _, errors = build(run, tmp_path, **files)
    assert (status, message in errors) == (2, True)


def test_trees_run_from_their_tables():
    first, second = np.random.default_rng(0).random((2, 2000))
    trees = Trees(fit_trees({"first": first, "second": second}, 1.0 * ((first > 0.5) & (second > 0.5))))
    assert trees.predict(np.array([[0.9, 0.9], [0.9, 0.1], [0.1, 0.9]])) == pytest.approx([1, 0, 0], abs=0.1)


def test_labels_move_the_weights_from_their_prior():
    weights = fit_weights([({"bias": 1.0, "doubt": -1.0}, 1.0)] * 50 + [({"bias": 1.0}, 0.5)] * 50)
    assert weights["doubt"] < 0


def test_agreement():
    votes = np.array([9.0, 3.0, 1.0])
    scored = {
        "same": [(votes / 9, votes)],
        "ordered": [(np.array([3.0, 2.0, 1.0]), votes)],
        "flat": [(votes * 0, votes)],
    }
    assert agreement(scored) == [
        ("same", "1.000", "1.000", "1.000"),
        ("ordered", "1.000", "0.961", "0.953"),
        ("flat", "0.000", "0.000", "0.000"),
    ]
