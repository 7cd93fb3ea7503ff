import numpy as np
from pytest import approx

from paraphraser_gui.builder.votes import Cast, Election
from paraphraser_gui.knowledge.ballots import LABELS, PANEL, PEOPLE, PROPOSALS, Ballot
from paraphraser_gui.models.preference import pairwise, preferences, tail_counts, wins
from paraphraser_gui.models.ranker import LinearModel, sigmoid

VOTES = np.array([[3, 1, 0], [2, 2, 1], [1, 4, 0]], float)  # three items, three paraphrases
EQUAL = np.ones(3)


def test_tail():
    agreed, cast = tail_counts(VOTES, np.full(3, 2), EQUAL)
    assert agreed / cast == approx([5 / 6, 6 / 7, 0])


def test_pairwise():
    won = wins(VOTES, EQUAL)
    assert won.tolist() == [[0, 1, 3], [1, 0, 3], [0, 0, 0]]
    assert pairwise(won) == approx([(1 / 2 + 1) / 2, (1 / 2 + 1) / 2, 0])


def scores(ballots, senses, words, elsewhere=()):
    box = Election(
        [*(Cast("run", ballot) for ballot in ballots), *(Cast("other", ballot) for ballot in elsewhere)], [], {}
    )
    return preferences(box, box.ballots("run"), senses, words)


def test_the_likely_sense_decides():
    ballots = [
        Ballot(PANEL, PROPOSALS, "run#v1", {"manage": 3, "dash": 1}),
        Ballot(PANEL, PROPOSALS, "run#v2", {"manage": 1, "dash": 3}),
    ]
    manage, dash = scores(ballots, {"run#v1": 1}, ["manage", "dash"])
    # The two ballots weigh 1.15 and 0.15; the word's own record, 3.5 of 5, weighs half a vote.
    assert manage.tail == approx((1.15 * 3 + 0.5 * 0.7) / (1.15 * 3 + 0.15 + 0.5))
    assert manage.pairwise > 0.8 > 0.2 > dash.pairwise
    assert (manage.panel_votes, manage.people_votes, manage.panel_share) == (4, 0, 1)


def test_back_off_to_the_paraphrase_alone_and_then_to_nothing():
    known, unknown = scores([], {}, ["lead", "helm"], [Ballot(PEOPLE, PROPOSALS, "", {"lead": 4})])
    assert (known.tail, known.pairwise, unknown.tail, unknown.pairwise) == (approx(4.5 / 5), None, None, None)


def test_labels_need_a_majority():
    accepted, rejected = scores([Ballot(PEOPLE, LABELS, "", {"lead": 6, "helm": 4}, quorum=6)], {}, ["lead", "helm"])
    assert accepted.accepted_share == rejected.rejected_share > 0 == accepted.rejected_share
    assert accepted.tail > 0.9 > 0.1 > rejected.tail


def test_linear_model():
    model = LinearModel({"bias": -1, "fit": 2})
    rows = [{"bias": 1, "fit": 0.5, "unweighted": 9}, {"bias": 1}]
    assert [sigmoid(logit) for logit in model.logits(rows)] == approx([0.5, 1 / (1 + np.e)])
    assert model.shares(rows) == approx([np.e / (1 + np.e), 1 / (1 + np.e)])
