import subprocess
import sys

import pytest

from paraphraser_gui.languages.japanese.morphemes import offsets_of, tokenisations, tokenise


@pytest.mark.parametrize("text", ["", " ", "本を EOS\nEOS\t読む", "\u3000a\r\u2028b\x85\u3000", '1,"2"を\v見る\f'])
def test_the_first_of_several_tokenisations_is_the_best(text):
    found = tokenisations(text, 3)
    assert found[0] == tokenise(text)
    for morphemes in found:
        assert all(map(text.startswith, (each.text for each in morphemes), offsets_of(text, morphemes)))


def test_they_are_found_without_assertions():
    script = f"from {tokenisations.__module__} import tokenisations; print(len(tokenisations('かける', 3)))"
    assert subprocess.check_output([sys.executable, "-O", "-c", script], text=True) == "3\n"
