import numpy as np
import pytest
from spacy.tokens import Doc
from spacy.vocab import Vocab

from paraphraser_gui.builder.english_parser import _train
from paraphraser_gui.evaluation.english import measure
from paraphraser_gui.languages.english.network import network_from_bytes, network_to_bytes


def parse(subject_tag="PRP"):
    return Doc(
        Vocab(),
        ["She", "bought", "bread"],
        [True, True, False],
        tags=[subject_tag, "VBD", "NN"],
        heads=[1, 1, 1],
        deps=["nsubj", "ROOT", "dobj"],
    )


def test_training_resumes_after_its_last_round(tmp_path):
    checkpoint, docs = tmp_path / "checkpoint", [parse()] * 40
    _train([docs], checkpoint)
    _train([docs, docs], checkpoint)
    with np.load(checkpoint) as state:
        assert state["rounds_done"] == 2
        network = network_from_bytes(state["network"].tobytes())
    assert {token.tag_ for token in network("She bought bread")} <= {"PRP", "VBD", "NN"}


def test_weights_of_another_size_are_refused():
    labels = {
        "tagger": ["NN"],
        "parser": {"0": {"": 1}, "1": {"": 1}, "2": {"dep": 1}, "3": {"dep": 1}, "4": {"ROOT": 1}},
    }
    with pytest.raises(ValueError, match="reshape"):
        network_from_bytes(network_to_bytes(labels, [np.zeros(1)]))


def test_agreement_with_a_teacher(english):
    rows = dict(measure(english, [parse(), parse("NN")]))
    assert rows["Tags that agree with the teacher"] == "83.3%"
    assert rows["Labelled heads that agree with the teacher"] == "100.0%"
