import pytest

from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages.english import English


@pytest.fixture(scope="session")
def english():
    return English(Pack.shipped("en"))


@pytest.fixture(scope="session")
def find(english):
    """The sentence, and the phrase headed by the word after "*"."""

    def find(marked):
        (sentence,) = english.analyse([marked.replace("*", "")])
        heads = {sentence.tokens[phrase.head].start: phrase for phrase in english.phrases(sentence)}
        return sentence, heads.get(marked.index("*"))

    return find
