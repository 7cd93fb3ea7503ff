import io
import json
import subprocess
import sys

import numpy as np
import pytest
import spacy
from spacy.tokens import Doc
from spacy.vocab import Vocab

from paraphraser_gui.builder.english_parser import _train
from paraphraser_gui.builder.english_pipeline import blank_network, parameters
from paraphraser_gui.evaluation.english import measure
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.languages.english.network import Network, network_to_bytes
from paraphraser_gui.languages.english.tokeniser import tokenise

SENTENCES = [
    "I can't say what they'd've paid Dr. Roe for, e.g. in Jan. 2020 (US$5.50, or 12%).",
    "“We’re here,” she said—and the well-known agent’s number was 555-0100... wasn’t it?",
    "Its X mark, the root_name and/or ID: see https://a.test/b?c=d or ann@a.test, at 5pm on the 10km U.S. route.",
    "A café in Zürich opened, which nobody expected 😀  twice.The end came (at 20°C.) in Miami/Fla.",
    "What did you say that the board wanted to talk about? Nobody knows. Let's go.",
    "A hearing is planned for tomorrow, the first of its kind.",
    "Run",
    "",
]


def parse(subject_tag="PRP"):
    return Doc(
        Vocab(),
        ["She", "bought", "bread"],
        [True, True, False],
        tags=[subject_tag, "VBD", "NN"],
        heads=[1, 1, 1],
        deps=["nsubj", "ROOT", "dobj"],
    )


def test_words_are_split_as_the_teacher_splits_them():
    teacher = spacy.blank("en")
    for text in [*SENTENCES, "He'll ire the shell, but were I'm gonna, you've cannot Who's hes Id well"]:
        assert list(tokenise(text)) == [(token.idx, token.text) for token in teacher(text)]


def test_the_weights_parse_as_they_did_in_training():
    data = Pack.shipped("en").asset("parser")
    arrays = np.load(io.BytesIO(data))
    pipeline = blank_network(json.loads(arrays["labels"].item()))
    for index, (layer, name) in enumerate(parameters(pipeline)):
        layer.set_param(name, arrays[f"arr_{index}"].astype(np.float32))
    docs = list(pipeline.pipe(SENTENCES))
    expected = [([t.tag_ for t in doc], [t.head.i for t in doc], [t.dep_ for t in doc]) for doc in docs]
    assert list(Network(data).parse([[token.text for token in doc] for doc in docs])) == expected


def test_training_resumes_after_its_last_round(tmp_path):
    checkpoint, docs = tmp_path / "checkpoint", [parse()] * 40
    _train([docs], checkpoint)
    _train([docs, docs], checkpoint)
    with np.load(checkpoint) as state:
        assert state["rounds_done"] == 2
        network = Network(state["network"].tobytes())
    (found,) = network.parse([["She", "bought", "bread"]])
    assert set(found.tags) <= {"PRP", "VBD", "NN"}


def test_weights_of_another_size_are_refused():
    labels = {
        "tagger": ["NN"],
        "parser": {"0": {"": 1}, "1": {"": 1}, "2": {"dep": 1}, "3": {"dep": 1}, "4": {"ROOT": 1}},
    }
    with pytest.raises(ValueError, match="reshape"):
        Network(network_to_bytes(labels, [np.zeros(1)]))


def test_agreement_with_a_teacher(english):
    rows = dict(measure(english, [parse(), parse("NN")]))
    assert rows["Tags that agree with the teacher"] == "83.3%"
    assert rows["Labelled heads that agree with the teacher"] == "100.0%"


def test_suggesting_does_not_import_spacy():
    code = "import sys, paraphraser_gui as p; p.Paraphraser().suggest('We ran a test.'); print('spacy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
