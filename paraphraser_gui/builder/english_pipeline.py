"""The English network as a spaCy pipeline, for training. `languages/english/network.py` runs its weights."""

from collections.abc import Iterator
from typing import Any

import spacy
from spacy.attrs import IDS  # type: ignore[import-not-found]
from spacy.language import Language
from spacy.tokens import Doc
from thinc.api import Model, NumpyOps

from paraphraser_gui.languages.english.embedding import EMBEDDING_ROWS
from paraphraser_gui.languages.english.network import DEPTH, HIDDEN_PIECES, HIDDEN_WIDTH, PIECES, WIDTH, Labels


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
            "maxout_pieces": HIDDEN_PIECES,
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
