"""The tagger and parser. The architecture is here; a pack holds only labels and weights."""

import io
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
import spacy
from spacy.attrs import IDS  # type: ignore[import-not-found]
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Model, NumpyOps

from paraphraser_gui.languages.english.headings import is_heading

WIDTH = 128
DEPTH = 4
PIECES = 3
HIDDEN_WIDTH = 64
EMBEDDING_ROWS = {"LOWER": 16000, "PREFIX": 250, "SUFFIX": 2500, "SHAPE": 750}
BATCH_SENTENCES = 64

_UNREADABLE = re.compile("[\ufffc\ud800-\udfff]")
_STAND_IN = "software"  # hidden markup behaves like a noun that needs no article

Labels = Mapping[str, Any]


def _configs() -> dict[str, dict[str, Any]]:
    listener = {"@architectures": "spacy.Tok2VecListener.v1", "width": WIDTH, "upstream": "*"}
    embed = {
        "@architectures": "spacy.MultiHashEmbed.v2",
        "width": WIDTH,
        "attrs": list(EMBEDDING_ROWS),
        "rows": list(EMBEDDING_ROWS.values()),
        "include_static_vectors": False,
    }
    encode = {
        "@architectures": "spacy.MaxoutWindowEncoder.v2",
        "width": WIDTH,
        "depth": DEPTH,
        "window_size": 1,
        "maxout_pieces": PIECES,
    }
    return {
        "tok2vec": {"@architectures": "spacy.Tok2Vec.v2", "embed": embed, "encode": encode},
        "tagger": {"@architectures": "spacy.Tagger.v2", "tok2vec": listener},
        "parser": {
            "@architectures": "spacy.TransitionBasedParser.v2",
            "state_type": "parser",
            "extra_state_tokens": False,
            "hidden_width": HIDDEN_WIDTH,
            "maxout_pieces": 2,
            "use_upper": True,
            "tok2vec": listener,
        },
    }


def blank_network(labels: Labels) -> Language:
    """An untrained pipeline for the given labels of "tagger" and "parser"."""
    network = spacy.blank("en")
    # Every other lexical attribute would be worked out in Python for each new word, and never read.
    vocab: Any = network.vocab
    vocab.lex_attr_getters = {IDS[name]: vocab.lex_attr_getters[IDS[name]] for name in ("NORM", *EMBEDDING_ROWS)}
    for name, model in _configs().items():
        network.add_pipe(name, config={"model": model})
    words = ["It", "works"]
    parsed = Doc(network.vocab, words, tags=[labels["tagger"][0]] * 2, heads=[1, 1], deps=["nsubj", "ROOT"])
    examples = [spacy.training.Example(Doc(network.vocab, words), parsed)]
    # NumPy's BLAS multiplies these matrices faster than the one that Thinc bundles.
    operations = NumpyOps(use_blis=False)
    pipe: Any
    for name, pipe in network.pipeline:
        pipe.initialize(lambda: examples, nlp=network, **({"labels": labels[name]} if name in labels else {}))
        for layer in pipe.model.walk():
            layer.ops = operations
    return network


def parameters(network: Language) -> Iterator[tuple[Model[Any, Any], str]]:
    """Each layer with the name of each of its weights, in a fixed order."""
    pipe: Any
    for _, pipe in network.pipeline:
        for layer in pipe.model.walk():
            yield from ((layer, name) for name in layer.param_names if layer.has_param(name))


def network_to_bytes(labels: Labels, weights: Sequence[np.ndarray]) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, *(weight.astype(np.float16) for weight in weights), labels=json.dumps(labels).encode())
    return buffer.getvalue()


def network_from_bytes(data: bytes) -> Language:
    arrays = np.load(io.BytesIO(data), allow_pickle=False)
    network = blank_network(json.loads(arrays["labels"].item()))
    for index, (layer, name) in enumerate(parameters(network)):
        # Reshaping refuses weights of another size, which the parser's C code would read unchecked.
        layer.set_param(name, arrays[f"arr_{index}"].astype(np.float32).reshape(layer.get_param(name).shape))
    return network


def parse(network: Language, sentences: Sequence[str]) -> Iterator[tuple[Doc, list[str]]]:
    """Each parse, with the words as written if any had to be replaced."""
    prepared = [_tokenize(network, text) for text in sentences]
    docs = network.pipe((doc for doc, _ in prepared), batch_size=BATCH_SENTENCES)
    return zip(docs, (written for _, written in prepared), strict=True)


def _tokenize(network: Language, text: str) -> tuple[Doc, list[str]]:
    readable, replaced = _UNREADABLE.subn("x", text)
    doc = network.make_doc(readable)
    is_shouted = text.isupper() and " " in text
    is_capitalised = is_shouted or is_heading(text)  # the tagger would see nothing but names
    if not (replaced or is_capitalised):
        return doc, []
    written = [text[token.idx : token.idx + len(token)] for token in doc]
    words = [word.lower() if is_shouted or (is_capitalised and word.istitle()) else word for word in written]
    words = [_STAND_IN if _UNREADABLE.search(word) else word for word in words]
    return Doc(network.vocab, words, [bool(token.whitespace_) for token in doc]), written
