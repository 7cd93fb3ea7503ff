import pytest

from paraphraser_gui import ParaphraserError


@pytest.mark.parametrize(
    ("phrase", "wanted"),
    [
        ("begin", "start"),
        ("purchased", "bought"),
        ("make a decision", "decide"),
        ("difficult", "hard"),
        ("購入する", "買う"),
        ("購入しました", "買いました"),
        ("調査", "調べる"),
        ("重要", "大切"),
        ("automobile", "car"),
    ],
)
def test_lookup(engine, phrase, wanted):
    assert wanted in [each.apply(phrase) for each in engine.lookup(phrase).suggestions]


@pytest.mark.parametrize("word", ["run", "かける"])
def test_lookup_spans_senses(engine, word):
    assert len({each.sense for each in engine.lookup(word, top=60).suggestions}) >= 8


@pytest.mark.parametrize("phrase", ["", "  ", "zzxqy", "。"])
def test_lookup_of_nothing_known(engine, phrase):
    finding = engine.lookup(phrase)
    assert (finding.text, finding.suggestions) == (phrase, ())


@pytest.mark.parametrize(
    ("phrase", "worse", "better", "kind"),
    [
        ("run a company", "sprint", "manage", "predicate"),
        ("made a decision", "ate a decision", "decided", "predicate"),
        ("調査を行う", "調査を食べる", "調査を実施する", "predicate"),
        ("olive oil", "be afraid of", "come from", "compound"),
        ("steel knife", "listen to", "be made of", "compound"),
    ],
)
def test_rank(engine, phrase, worse, better, kind):
    finding = engine.rank(phrase, [worse, better])
    assert (finding.kind, [each.replacement for each in finding.suggestions]) == (kind, [better, worse])


def test_rank_invents_no_evidence(engine):
    (only,) = engine.rank("begin", ["zzxqy"]).suggestions
    assert set(only.scores.values()) == {None}


@pytest.mark.parametrize(
    ("phrase", "candidates"), [("", ["a"]), ("run", [""]), ("run", []), ("run", "go"), ("a" * 601, ["b"])]
)
def test_rank_refuses(engine, phrase, candidates):
    with pytest.raises(ParaphraserError):
        engine.rank(phrase, candidates)
