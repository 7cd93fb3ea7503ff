import json
import random

import pytest

from paraphraser_gui.evaluation.alignment import Version, precision_and_recall, run_together
from paraphraser_gui.learning.alignment import align
from paraphraser_gui.learning.alignment_band import band
from paraphraser_gui.learning.overlap import Overlap, words_of

DRAFT = (
    "The ferry arrived at the island before dawn. Nobody was waiting on the pier, and the lamps had gone out. "
    "A dog barked. We carried our trunks up the hill."
)
EDIT = (
    "The ferry reached the island before dawn. Nobody waited on the pier. The lamps had gone out.\n\n"
    "Historians disagree about who first settled these northern coasts. Several charters survive. "
    "We hauled our trunks up the hill."
)


def matched(a, b, **options):
    return [(a[slice(*pair.a)], b[slice(*pair.b)]) for pair in align(a, b, **options)]


def test_a_split_sentence_is_one_pair_and_dropped_passages_are_in_none():
    assert matched(DRAFT, EDIT) == [
        ("The ferry arrived at the island before dawn.", "The ferry reached the island before dawn."),
        (
            "Nobody was waiting on the pier, and the lamps had gone out.",
            "Nobody waited on the pier. The lamps had gone out.",
        ),
        ("We carried our trunks up the hill.", "We hauled our trunks up the hill."),
    ]


def test_japanese():
    draft = "船は夜明け前に島へ到着した。桟橋には誰もおらず、灯りも消えていた。私たちは荷物を丘の上まで運んだ。"
    edit = "船は夜明け前に島へ着いた。桟橋には誰もいなかった。灯りも消えていた。"
    edit += "北国の歴史については諸説ある。荷物は丘の上まで担いだ。"
    assert [second for _, second in matched(draft, edit)] == [
        "船は夜明け前に島へ着いた。",
        "桟橋には誰もいなかった。灯りも消えていた。",
        "荷物は丘の上まで担いだ。",
    ]


def test_a_short_sentence_with_no_common_word_is_matched_by_its_neighbours():
    before, after = ["She asked whether the ferry had left the island. ", " The harbour master shut his ledger."]
    assert ("Yes.", "Certainly.") in matched(f"{before}Yes.{after}", f"{before}Certainly.{after}")


@pytest.mark.parametrize(
    "other", ["", "\n", "Preheat your oven. Butter two tins, then sift flour into a bowl. Bake until golden.", "雨だ。"]
)
def test_unrelated_texts_have_no_pairs(other):
    assert align(DRAFT, other) == align(other, DRAFT) == []


def test_similarity_is_common_words_over_the_average_when_words_weigh_alike():
    overlap = Overlap([["a", "b", "c", "d", "e"]])
    assert overlap.similarity(overlap.bag("abc"), overlap.bag("bcde")) == pytest.approx(2 / 3.5)
    assert words_of("Arrived, arriving: 島へカモメ") == ["arriv", "arriv", "島", "へ", "カモメ"]


def invented_versions(count):
    chance = random.Random(1)
    words = ["".join(chance.choices("bcdfghklmnp", k=5)) for _ in range(3000)]
    verses = [chance.sample(words, 12) for _ in range(count)]
    return [
        [" ".join(word if chance.random() < 0.75 else chance.choice(words) for word in verse) for verse in verses]
        for _ in range(2)
    ]


def test_a_book_with_passages_dropped_on_both_sides():
    a, b = (
        run_together([f"{verse.capitalize()}." for verse in verses], 0.1, seed)
        for seed, verses in enumerate(invented_versions(1000))
    )
    precision, recall = precision_and_recall([pair[:2] for pair in align(a.text, b.text)], a, b)
    assert min(precision, recall) > 0.99


@pytest.mark.parametrize("related", [True, False])
def test_the_band_grows_linearly_even_if_the_text_repeats(related):
    a, b = ([verse.split() for verse in verses] for verses in invented_versions(200))
    small, large = (sum(map(len, band(a * times, b * times, lambda i, j: related))) for times in (1, 10))
    assert large <= 11 * small


def test_precision_and_recall_by_hand():
    version = Version("aa bb cc dd", {0: (0, 2), 1: (3, 5), 2: (6, 8), 3: (9, 11)})
    assert precision_and_recall([((0, 2), (0, 2)), ((3, 5), (6, 8))], version, version) == (0.5, 0.25)


def test_the_command_counts_offsets_in_the_files_as_they_are(run, tmp_path):
    (tmp_path / "a.txt").write_bytes("😀 The ferry arrived.\r\n\r\nWe carried our trunks.\r\n".encode("utf-8-sig"))
    (tmp_path / "b.txt").write_text("The ferry came. We hauled our trunks.", "utf-16")
    status, output, _ = run("align", tmp_path / "a.txt", tmp_path / "b.txt", "--json")
    pairs = [(pair["a"], pair["b"]) for pair in map(json.loads, output.splitlines())]
    assert (status, pairs) == (0, [([0, 20], [0, 15]), ([24, 46], [16, 37])])
