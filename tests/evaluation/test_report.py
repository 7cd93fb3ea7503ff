import json

from paraphraser_gui.evaluation.labels import COLUMNS

SAMPLE = [
    COLUMNS,
    ("corpus", 1, 3, "購入した", 1, 0.9, 1, 2, 2, 2),
    ("corpus", 1, 3, "求めた", 2, 0.5, 1, 2, 1, 2),
    ("corpus", 2, 2, "食った", 1, 0.7, 0, 2, 0, 1),
    ("corpus", 3, 0, "", 0, 0, 0, 0, 0, 0),
]


def test_judged_tables(run, tmp_path, write_recipe):
    sample = "".join("\t".join(map(str, row)) + "\n" for row in SAMPLE)
    recipe = write_recipe(tmp_path, corpus="切符を買った。\n魚を食べた。\nある。\n", sample=sample)
    status, output, _ = run("eval", recipe, "--table", "judged", "--table", "reliability")
    assert status == 0
    assert "| Content predicates that get a suggestion | 66.7% of 3 |" in output
    assert "| First suggestions that both judges accept | 50.0% of 2 |" in output
    assert "| Shown suggestions that both judges find grammatical | 66.7% of 3 |" in output
    assert "| 0.8 to 1.0 | 90.0% | 100.0% of 1 |" in output


def test_swords_counts_a_miss_where_nothing_is_shown(run, tmp_path, write_recipe):
    items = [
        {
            "text": "They purchased a house.",
            "start": 5,
            "end": 14,
            "pos": "VERB",
            "yes_of": {"buy": [9, 10], "sell": [0, 3]},
        },
        {"text": "They zzxqed a house.", "start": 5, "end": 11, "pos": "VERB", "yes_of": {"paint": [9, 10]}},
    ]
    recipe = write_recipe(tmp_path, "en", gold="\n".join(map(json.dumps, items)))
    recipe.write_text(recipe.read_text() + 'format = "swords"\n')
    assert (
        "| SWORDS verbs: the first suggestion is acceptable | 50.0% of 2 |"
        in run("eval", recipe, "--table", "substitutes")[1]
    )
