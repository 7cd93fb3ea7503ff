import random

from pytest import approx

from paraphraser_gui.builder.fitting import RANKER_PRIOR, Row, fit_ranker
from paraphraser_gui.builder.votes import Cast, Election, Vote
from paraphraser_gui.knowledge.ballots import PEOPLE, PLAINER, PROPOSALS, Ballot
from paraphraser_gui.models.ranker import sigmoid


def rows(dataset, bias, fit):
    chance = random.Random(0)
    values = [chance.uniform(-2, 2) for _ in range(3_000)]
    return [Row({"bias": 1, "fit": value}, sigmoid(bias + fit * value), dataset, 0, 0) for value in values]


def test_no_labels_leave_the_starting_weights():
    assert fit_ranker([]) == RANKER_PRIOR


def test_only_the_judges_set_the_scale():
    weights = fit_ranker(rows("judged", 1, 2) + rows("swords", -2, 1))
    assert (weights["bias"], weights["fit"]) == approx((1, 2), abs=0.08)


def test_a_fold_can_be_left_out():
    casts = [Cast("run", Ballot(PEOPLE, PROPOSALS, "", {"dash": 2}), fold=0)]
    votes = [Vote("run", PLAINER, "go", fold) for fold in (0, 1, 1)]
    assert Election(casts, votes, {}, without=0).ballots("run") == [Ballot(PEOPLE, PLAINER, "", {"go": 2})]
    assert Election(casts, votes, {}).standing("go").votes == 3
