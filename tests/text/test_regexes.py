import re

import pytest

from paraphraser_gui.text.regexes import lazy_regex


def test_a_lazy_regex_matches_as_a_compiled_one_does():
    assert lazy_regex("^[一-鿿]+", re.MULTILINE).findall("調査する\n行う") == ["調査", "行"]


def test_it_is_compiled_only_when_it_is_used():
    broken = lazy_regex("(")
    assert broken.pattern == "("
    with pytest.raises(re.error):
        broken.match("")
