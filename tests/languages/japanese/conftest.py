import pytest

from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages.japanese import Japanese


@pytest.fixture(scope="session")
def japanese():
    return Japanese(Pack.shipped("ja"))
