import gc
import weakref

from paraphraser_gui.caching import ENTRIES, remembered


class Counter:
    def __init__(self, apart=0):
        self.calls = 0
        self.double = remembered(self._double, apart)

    def _double(self, number, *, negated=False):
        self.calls += 1
        return -2 * number if negated else 2 * number


def test_each_function_is_asked_once_for_the_same_arguments():
    first, second = Counter(), Counter()
    assert [first.double(1), first.double(1), first.double(1, negated=True), second.double(1)] == [2, 2, -2, 2]
    assert (first.calls, second.calls) == (2, 1)


def test_all_functions_share_one_budget_and_what_is_in_use_stays():
    idle, busy, other = Counter(), Counter(), Counter()
    idle.double(1)
    for number in range(ENTRIES):
        busy.double(1)
        other.double(number)
    assert idle.double(1) == 2
    assert (idle.calls, busy.calls) == (2, 1)


def test_entries_apart_are_shared_by_the_objects_of_a_class_alone():
    first, second, other = Counter(apart=2), Counter(apart=2), Counter()
    for counter, number in (first, 1), (other, 1), (other, 2), (first, 1), (second, 1), (second, 2), (first, 1):
        assert counter.double(number) == 2 * number
    assert first.calls == 2


def test_an_object_is_not_kept_alive():
    counter = Counter()
    counter.double(1)
    reference = weakref.ref(counter)
    del counter
    gc.collect()
    assert reference() is None
