"""Analysis and inflection, one folder a language."""

from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages.protocol import Language


def load_language(pack: Pack) -> Language:
    # Imported here so that one language does not wait for the other.
    if pack.language == "ja":
        from paraphraser_gui.languages.japanese import Japanese

        return Japanese(pack)
    from paraphraser_gui.languages.english import English

    return English(pack)
