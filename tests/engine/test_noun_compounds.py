import shutil

import pytest

from paraphraser_gui import Paraphraser
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.pack import Pack, shipped_folder


def rewrites(engine, text, **options):
    findings = engine.suggest(text, **options)
    return [finding.suggestions[0].apply(text) for finding in findings if finding.kind == "compound"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("She cooks with olive oil.", ["She cooks with oil made from olives."]),
        ("The flu virus spreads fast.", ["The virus that causes flu spreads fast."]),
        ("Our budget review process is slow.", ["Our process for reviewing the budget is slow."]),
        ("He bought a leather\nwallet.", ["He bought a wallet\nmade of leather."]),
        ("She fixed the fridge door.", ["She fixed the door of the fridge."]),
        ("He walked to the shoe shop.", ["He walked to the shop that sells shoes."]),
        ("She ate a hot dog at the high school.", []),
        ("He works in the film industry.", []),
        ("She dropped the granite bowl.", ["She dropped the bowl made of granite."]),
        ("She wiped the dagger handle.", ["She wiped the handle of the dagger."]),
        ("We enjoy the summer festivals.", ["We enjoy the festivals in the summer."]),
        ("They offer beach activities.", ["They offer activities on the beach."]),
    ],
)
def test_suggest(engine, text, expected):
    assert rewrites(engine, text) == expected


def test_findings_come_in_the_order_of_the_text(engine):
    findings = engine.suggest("They began the work, bought olive oil and made a decision.")
    assert [finding.start for finding in findings] == sorted(finding.start for finding in findings)
    assert {finding.kind for finding in findings} == {"predicate", "compound"}


def test_lookup_adds_what_the_votes_favour(engine):
    finding = engine.lookup("olive oil")
    assert (finding.kind, finding.suggestions[0].replacement) == ("compound", "oil made from olives")
    assert "votes" in {suggestion.source for suggestion in finding.suggestions}


@pytest.mark.parametrize("phrase", ["fast car", "hot dog", "New York", "take place"])
def test_lookup_sees_no_compound(engine, phrase):
    assert engine.lookup(phrase).kind != "compound"


def test_scores_are_real_or_null(engine):
    known, unknown = engine.rank("olive oil", ["come from", "zzxqy"]).suggestions
    assert all(0 < known.scores[name] <= 1 for name in ("tail", "fit", "bayes"))
    assert any("Votes from people" in reason for reason in known.why)
    assert (unknown.replacement, set(unknown.scores.values()), unknown.slippage) == ("zzxqy", {None}, ())


@pytest.mark.parametrize(
    ("compound", "worse", "better"),
    [
        ("malaria parasite", "be made of", "cause"),
        ("bamboo flute", "cause", "be made of"),
        ("bamboo flute", "apologize to", "be whittled from"),
        ("olive oil", "oil that eats olives", "oil made from olives"),
    ],
)
def test_rank(engine, compound, worse, better):
    assert [each.replacement for each in engine.rank(compound, [worse, better]).suggestions] == [better, worse]


def test_a_text_without_compounds_does_not_open_the_part():
    pack = Pack.shipped("en")
    Paraphraser([Toolkit(pack)]).suggest("They quickly made a decision.")
    assert "compounds" not in pack._parts


def test_a_pack_without_the_part_still_works(tmp_path):
    folder = shutil.copytree(shipped_folder("en"), tmp_path / "pack", ignore=shutil.ignore_patterns("compounds.*"))
    engine = Paraphraser([Toolkit(Pack("en", [folder]))])
    assert rewrites(engine, "She bought olive oil.") == []
    assert len(engine.rank("olive oil", ["come from", "eat"]).suggestions) == 2
