import sys
from pathlib import Path

import pytest

from paraphraser_gui.engine.tidying import release_dictionary

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is asked")


def resident():
    mappings = Path("/proc/self/smaps").read_text().split("/sys.dic\n")[1:]
    return sum(int(mapping.partition("Rss:")[2].split()[0]) for mapping in mappings)


@pytest.mark.parametrize(("allowance", "is_kept"), [(1 << 40, True), (0, False)])
def test_the_dictionary_is_handed_back_above_the_allowance(engine, allowance, is_kept):
    analyse = engine.toolkit("ja").language.analyse
    before = analyse(["珍しい鳥を見つけた。"])
    release_dictionary(allowance)
    assert bool(resident()) == is_kept
    assert analyse(["珍しい鳥を見つけた。"]) == before


def test_a_long_text_does_not_gather_the_whole_dictionary(engine):
    nouns = [noun for noun in engine.toolkit("ja").pack.thesaurus.common_nouns if not noun.isascii()]
    engine.suggest("".join(f"{'と'.join(nouns[start : start + 10])}。" for start in range(0, 6000, 10)))
    assert resident() < 80_000  # kB
