"""Noun compounds: spell them out, and order given paraphrases (docs/compounds.md)."""

from paraphraser_gui.engine.compounds.given import as_compound, look_up, weigh_paraphrases
from paraphraser_gui.engine.compounds.unpacker import Unpacker

__all__ = ["Unpacker", "as_compound", "look_up", "weigh_paraphrases"]
