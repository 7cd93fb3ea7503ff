"""The English pack's assets: the tagger and parser, and the word tables."""

import gzip
import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from paraphraser_gui.builder.english_parser import trained_parser
from paraphraser_gui.builder.english_words import word_tables


def build_assets(inputs: Mapping[str, Sequence[Path]], cache: Path) -> dict[str, bytes]:
    words = json.dumps(word_tables(inputs["wordnet"][0]), sort_keys=True, separators=(",", ":"))
    return {
        "words": gzip.compress(words.encode(), mtime=0),
        "parser": trained_parser(inputs["teacher"][0], inputs["corpora"], cache),
    }
