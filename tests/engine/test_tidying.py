import sys
from functools import cache, lru_cache
from pathlib import Path

import pytest

from paraphraser_gui.engine.tidying import Tidier


@pytest.mark.parametrize(("budget", "left"), [(10**12, 1), (0, 0)])
def test_bounded_caches_are_emptied_above_the_budget(budget, left):
    bounded, singleton = lru_cache(maxsize=9)(str), cache(object)
    kept, tidier = singleton(), Tidier(budget)
    bounded(1)
    tidier.between_jobs()
    assert (bounded.cache_info().currsize, singleton()) == (left, kept)
    bounded(1)
    tidier.between_jobs()
    assert bounded.cache_info().currsize == 1  # the budget has made room


def test_answers_are_the_same_afterwards(engine):
    before = engine.lookup("調査を行う"), engine.lookup("make a decision")
    Tidier(0).when_idle()
    assert (engine.lookup("調査を行う"), engine.lookup("make a decision")) == before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is asked")
def test_an_idle_worker_holds_no_page_of_the_dictionary(engine):
    def resident():
        mappings = Path("/proc/self/smaps").read_text().split("/sys.dic\n")[1:]
        return sum(int(mapping.partition("Rss:")[2].split()[0]) for mapping in mappings)

    engine.toolkit("ja").language.analyse(["珍しい鳥を見つけた。"])
    assert resident() > 0
    Tidier(10**12).when_idle()
    assert resident() == 0
