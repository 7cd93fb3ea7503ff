import json

import pytest

VERSIONS = {
    "first.txt": "The baker purchased the flour.\nThe guests arrived at the inn.\nThe price of bread rose.\n" * 2,
    "second.txt": "The baker bought the flour.\nThe guests reached the inn.\nThe price of bread fell.\n" * 2,
}


@pytest.mark.parametrize("form", ["", "lines"])
def test_versions_of_a_work_give_rules_both_ways(run, tmp_path, write_recipe, form):
    recipe = write_recipe(
        tmp_path, "en", judged_rules="predicate\talternative\tjudges\taccepted\nreach\tarrive at\t2\t1\n"
    )
    (tmp_path / "tale").mkdir()
    for name, text in VERSIONS.items():
        (tmp_path / "tale" / name).write_text(text)
    recipe.write_text(
        recipe.read_text() + f'[[versions]]\npath = "tale"\nformat = "{form}"\ncredit = "Us"\nlicence = "CC0"\n'
    )
    assert run("kb", "build", recipe)[1].endswith("built rules\n")
    table = run("eval", recipe, "--table", "rules")[1]
    assert "| Rules | 4 |" in table
    assert "| Sampled rules that every judge accepts | 0.0% of 1 |" in table
    assert "| Sampled rules that any judge accepts | 100.0% of 1 |" in table


def test_an_installed_packs_rules_vouch_for_an_entry(run, tmp_path, write_recipe):
    recipe = write_recipe(tmp_path, versions="姉が本を購入した。\t姉が本を買い求めた。\n")
    recipe.write_text(recipe.read_text() + 'format = "pairs"\nname = "our manuals"\n')
    assert run("kb", "build", recipe, "--archive", tmp_path / "team.zip")[0] == 0
    assert run("kb", "install", tmp_path / "team.zip")[0] == 0
    found = json.loads(run("suggest", "-", "--json", "--all", "--top", 20, stdin="切符を購入します。".encode())[1])
    (offered,) = [each for each in found["suggestions"] if each["replacement"] == "買い求めます"]
    assert any("our manuals" in line for line in offered["why"])


@pytest.mark.parametrize(("more", "message"), [("", "at least two versions"), ('format = "xml"\n', "must be lines")])
def test_a_faulty_work_is_refused(run, tmp_path, write_recipe, more, message):
    recipe = write_recipe(tmp_path, versions="姉が本を買った。\n")
    recipe.write_text(recipe.read_text() + more)
    status, _, error = run("kb", "build", recipe)
    assert (status, message in error) == (2, True)
