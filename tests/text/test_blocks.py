from itertools import pairwise

import pytest

from paraphraser_gui.text.blocks import STEP, blocks, whole_blocks
from paraphraser_gui.text.passages import passages

JAPANESE, ENGLISH = "彼は駅まで走った。", "The board made a decision."


@pytest.mark.parametrize("sentence", [JAPANESE, ENGLISH])
@pytest.mark.parametrize("layout", ["{}\n\n", "{}\r\r", "{}\n", "{}\r\n", "- {}\n", "2. {}\n", None])
def test_a_range_reads_only_its_surroundings(sentence, layout):
    text = (layout.format(sentence) if layout else sentence + " " * sentence.isascii()) * 1000
    start, end = whole_blocks(text, (len(text) // 2,) * 2)
    assert start <= len(text) // 2 <= end < start + 3 * STEP
    assert [passage.text for passage in passages(text)] == [sentence] * 1000
    assert all(before[1] == after[0] for before, after in pairwise(blocks(text)))


@pytest.mark.parametrize(
    ("opening", "filling", "closing"),
    [
        ("```\n", f"{ENGLISH}\n\n", "```"),
        ("```\r", f"{ENGLISH}\r\r", "```"),
        ("~~~\n", f"{JAPANESE}\n", "~~~"),
        ("<!--\n", f"{ENGLISH}\n\n", "-->"),
        ("<div>\n", f"{ENGLISH}\n", "</div>"),
        ("$$\n", f"{ENGLISH}\n\n", "$$"),
        ("a | b\n--|--\n", f"{JAPANESE}|{JAPANESE}\n", ""),
        ("    ", JAPANESE, ""),
        ("---\na: b\n", f"{ENGLISH}\n\n", "---"),
    ],
)
def test_what_is_not_prose_is_never_cut(opening, filling, closing):
    text = f"{opening}{filling * 600}{closing}\n\nThe end."
    assert [passage.text for passage in passages(text, markdown=True)] == ["The end."]


def test_nesting_beyond_the_limit_costs_only_its_surroundings():
    text = "- " * 1000 + "deep\n\n" + f"{ENGLISH}\n\n" * 200
    assert len(list(passages(text))) > 150
