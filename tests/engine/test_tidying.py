import sys
from pathlib import Path

import pytest

from paraphraser_gui.engine import tidying

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is asked")
HUGE = 1 << 50


def resident():
    mappings = Path("/proc/self/smaps").read_text().split("/sys.dic\n")[1:]
    return sum(int(mapping.partition("Rss:")[2].split()[0]) for mapping in mappings)


@pytest.mark.parametrize(("budget", "room", "is_kept"), [(HUGE, -HUGE, True), (0, HUGE, True), (0, -HUGE, False)])
def test_a_step_hands_back_the_dictionary_above_the_budget(engine, monkeypatch, budget, room, is_kept):
    monkeypatch.setattr(tidying, "BUDGET", budget)
    monkeypatch.setattr(tidying, "LEAST_ROOM", room)
    engine.toolkit("ja").language.analyse(["珍しい鳥を見つけた。"])
    engine.suggest("調査を行った。")
    assert bool(resident()) == is_kept


def test_parses_are_the_same_afterwards(engine):
    analyse = engine.toolkit("ja").language.analyse
    before = analyse(["珍しい鳥を見つけた。"])
    tidying.release_dictionary()
    assert resident() == 0
    assert analyse(["珍しい鳥を見つけた。"]) == before
