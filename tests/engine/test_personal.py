import sqlite3
from contextlib import closing

import pytest

from paraphraser_gui import Paraphraser, ParaphraserError
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.pack import LANGUAGES, Pack
from paraphraser_gui.knowledge.profile import Profile

# A sentence to vote in, others of its sense, and one of another sense.
SENSES = [
    ("She runs a company.", ["He ran a shop.", "They will run the department."], "They ran to the station."),
    ("We raised the price.", ["They raise taxes.", "It has raised the rent."], "She raised three children."),
    ("時間をかけた。", ["費用をかけます。", "手間をかけない。"], "電話をかけた。"),
    ("問題を考える。", ["対策を考えた。", "方法を考えます。"], "電話をかけた。"),
]


@pytest.fixture(scope="module")
def toolkits():
    return [Toolkit(Pack.shipped(code)) for code in LANGUAGES]


@pytest.fixture
def mine(toolkits):
    yield Paraphraser(toolkits, profile=True)
    for toolkit in toolkits:
        toolkit.rules.set_personal([])


def first(engine, text, kind="predicate", **options):
    return next(found for found in engine.suggest(text, **{"all": True, "top": 9} | options) if found.kind == kind)


def results(engine, text, **options):
    return [suggestion.apply(text) for found in engine.suggest(text, **options) for suggestion in found.suggestions]


def choose(engine, text, name, times=3, kind="predicate"):
    for _ in range(times):
        found = first(engine, text, kind, top=99)
        engine.accept(found, next(each for each in found.suggestions if each.name == name))


@pytest.mark.parametrize(("taught", "alike", "other"), SENSES)
def test_a_simulated_author_finds_any_favourite_first(mine, engine, taught, alike, other):
    for favourite in first(engine, taught).suggestions:  # each replaces the taste before it
        choose(mine, taught, favourite.name)
        for text in (taught, *alike):
            ranked = first(mine, text, top=99).suggestions
            if first(engine, text).suggestions[0].sense_key == favourite.sense_key and favourite.name in {
                each.name for each in ranked
            }:
                assert (ranked[0].name, ranked[0].weak) == (favourite.name, False)
            assert [each.score for each in ranked] == sorted((each.score for each in ranked), reverse=True)
    assert mine.suggest(other, all=True) == engine.suggest(other, all=True)


def test_a_vote_shows_in_scores_and_why_and_can_be_taken_back(mine):
    before = first(mine, "She runs a company.")
    choose(mine, "She runs a company.", "lead", times=1)
    old, new = (
        {each.name: each for each in found.suggestions} for found in (before, first(mine, "She runs a company."))
    )
    for table in ("tail", "pairwise"):
        assert new["lead"].scores[table] > old["lead"].scores[table]
        assert new["manage"].scores[table] < old["manage"].scores[table]
    assert new["lead"].why[0].startswith("Your votes: you chose it once")
    mine.profile.take_back()
    assert first(mine, "She runs a company.") == before


def test_a_new_taste_overtakes_a_long_habit(mine):
    choose(mine, "She runs a company.", "manage", times=15)
    choose(mine, "She runs a company.", "lead")
    assert first(mine, "He ran a shop.").suggestions[0].name == "lead"


def test_one_that_is_taken_whenever_it_can_stand_leads(mine):
    choose(mine, "She runs a company.", "be in charge of", times=1)
    choose(mine, "The company is run by her.", "lead", times=2)
    assert [each.name for each in first(mine, "He ran a shop.").suggestions[:2]] == ["be in charge of", "lead"]


def test_votes_reach_lookup_and_rank(mine):
    choose(mine, "She runs a company.", "head")
    assert mine.lookup("run").suggestions[0].lemma == "head"
    assert mine.rank("run a company", ["manage a company", "head a company"]).suggestions[0].lemma == "head"


def test_a_tone_outranks_a_taste(mine):
    choose(mine, "本を読む。", first(mine, "本を読む。").suggestions[0].name)
    assert "humble" in first(mine, "本を読む。", tone="humble").suggestions[0].tags


@pytest.mark.parametrize(("taught", "alike", "other"), SENSES[::2])
def test_keeping_quiets_a_sense(mine, engine, taught, alike, other):
    mine.keep(first(mine, taught))
    assert mine.suggest(taught)
    mine.keep(first(mine, taught))
    mine.keep(first(mine, taught))
    assert not mine.suggest(taught) and not mine.suggest(alike[0])
    assert "You kept your own wording 3 times in this sense." in first(mine, taught).suggestions[0].why
    assert mine.suggest(other) == engine.suggest(other)


def test_never_removes_it_there_alone(mine):
    found = first(mine, "She runs a company.")
    Profile().never(found, next(each for each in found.suggestions if each.lemma == "operate"))
    assert "He operated a shop." not in results(mine, "He ran a shop.", all=True, top=99)
    assert "Buses operate every hour." in results(mine, "Buses run every hour.")
    ranked = mine.rank("run a company", ["operate a company", "own a company"]).suggestions
    assert [each.replacement for each in ranked] == ["own a company", "operate a company"]


@pytest.mark.parametrize(
    ("word", "text", "gone"),
    [
        ("manage", "She ran a company.", "managed"),
        ("Managing", "She runs a company.", "manages"),
        ("lead", "She ran a company.", " led "),
        ("charge", "She ran a company.", "in charge of"),
        ("decide", "She made a decision.", "decided"),
        ("utilise", "We used the tool.", "utilized"),
        ("carry out", "We conducted it.", "carried it out"),
        ("費やす", "時間をかけました。", "費やし"),
        ("実施する", "調査を行わない。", "実施"),
        ("実施した", "調査を行います。", "実施"),
        ("大切だ", "重要な問題だ。", "大切"),
    ],
)
def test_a_banned_word_is_never_suggested(mine, word, text, gone):
    before = results(mine, text, all=True, top=99)
    Profile().ban(word)
    after = results(mine, text, all=True, top=99)
    assert any(gone in each for each in before) and after and not any(gone in each for each in after)


@pytest.mark.parametrize(
    ("term", "text", "written"),
    [
        ("carry out", "We carried it out and bought a car.", "carried"),
        ("make a decision", "She made a decision and bought a car.", "made a decision"),
        ("Trial", "We ran the trials.", "trials"),
        ("budget review", "We began the budget review process.", "budget review"),
        ("環境問題", "環境問題を考える。", "環境問題"),
        ("行う", "調査を行いました。本を買った。", "行い"),
    ],
)
def test_a_frozen_term_is_neither_marked_nor_changed(mine, term, text, written):
    start = text.index(written)

    def touching():
        spans = [span for found in mine.suggest(text, all=True, top=99) for span in (found, *found.suggestions)]
        assert spans
        return [span for span in spans if span.start < start + len(written) and start < span.end]

    assert touching()
    Profile().freeze(term)
    assert not touching() and mine.suggest_word(text, start + 1) is None


@pytest.mark.parametrize(
    ("phrase", "alternative", "text", "expected"),
    [
        ("made use of", "use", "She makes use of tools.", "She uses tools."),
        ("make use of", "wielded", "She has made use of tools.", "She has wielded tools."),
        ("big", "enormous", "It was a big house.", "It was an enormous house."),
        ("utilization", "use", "Utilization rose.", "Use rose."),
        ("data set", "archive", "We have a data set.", "We have an archive."),
        ("e-mail", "message", "Two e-mails came.", "Two messages came."),
        ("very quickly", "fast", "It grew very quickly.", "It grew fast."),
        ("in order to", "to", "In order to win, train.", "To win, train."),
        ("C++", "Rust", "I like C++ a lot.", "I like Rust a lot."),
        ("Internet", "internet", "I like the Internet.", "I like the internet."),
        ("tool", "kit (v2); [new]", "We need the tool.", "We need the kit (v2); [new]."),
        ("(sic)", "[sic]", "He wrote teh (sic) there.", "He wrote teh [sic] there."),
        ("サーバ", "サーバー", "サーバを止める。", "サーバーを止める。"),
        ("実施しました", "やった", "調査を実施しない。", "調査をやらない。"),
        ("利用", "活用", "道具を利用しました。", "道具を活用しました。"),
        ("重要", "肝心", "これは重要です。", "これは肝心です。"),
        ("迅速に", "すぐ", "迅速に動く。", "すぐ動く。"),
    ],
)
def test_an_own_alternative_comes_first(mine, phrase, alternative, text, expected):
    mine.suggest(text)
    Profile().add_alternative(phrase, alternative, "house style (2nd ed.)")
    best = [found.suggestions[0] for found in mine.suggest(text)]
    assert [(each.apply(text), "Your own alternative." in each.why) for each in best if each.source == "own"] == [
        (expected, True)
    ]
    Profile().reset()
    assert all(each.source != "own" for found in mine.suggest(text) for each in found.suggestions)


@pytest.mark.parametrize(
    ("phrase", "alternative", "text"),
    [
        ("purchase", "buy", "The purchase failed."),
        ("impact", "effect", "It impacts us."),
        ("user", "end user", "An end user came."),
        ("art", "craft", "The party started."),
        ("not", "1", "The party started."),
    ],
)
def test_an_own_alternative_stays_out_of_other_words(mine, phrase, alternative, text):
    Profile().add_alternative(phrase, alternative)
    assert all(each.source != "own" for found in mine.suggest(text, all=True) for each in found.suggestions)


@pytest.mark.parametrize(("phrase", "alternative"), [("make use of", "wield"), ("C++", "Rust"), ("サーバ", "サーバー")])
def test_lookup_leads_with_an_own_alternative(mine, phrase, alternative):
    Profile().add_alternative(phrase, alternative)
    assert mine.lookup(phrase).suggestions[0].replacement == alternative


def test_the_default_is_the_users_profile_except_with_toolkits(toolkits, engine, home):
    assert Paraphraser().suggest("時間をかけた。") and not home.exists()
    Profile().freeze("かける")
    assert not Paraphraser().suggest("時間をかけた。")
    for without in (Paraphraser(profile=False), Paraphraser(toolkits)):
        (found,) = without.suggest("時間をかけた。")
        with pytest.raises(ParaphraserError, match="no profile"):
            without.keep(found)


@pytest.mark.parametrize("trouble", ["BEGIN EXCLUSIVE", "PRAGMA user_version = 9"])
def test_suggestions_go_on_under_what_was_last_read(toolkits, monkeypatch, trouble):
    monkeypatch.setattr("paraphraser_gui.engine.personal.author.READ_WAIT_SECONDS", 0.01)
    notices = []
    mine = Paraphraser(toolkits, profile=Profile(notify=notices.append))
    mine.profile.ban("費やす")
    before = mine.suggest("時間をかけた。")
    with closing(sqlite3.connect(mine.profile.path, isolation_level=None)) as other:
        other.execute(trouble)
        assert mine.suggest("時間をかけた。") == mine.suggest("時間をかけた。") == before
    assert len(notices) == 1


def test_compounds_take_votes(mine):
    text = "The budget review process was slow."
    last = first(mine, text, "compound").suggestions[-1]
    choose(mine, text, last.name, kind="compound")
    found = first(mine, text, "compound")
    assert found.suggestions[0].name == last.name
    mine.never(found, found.suggestions[0])
    assert last.apply(text) not in results(mine, text, all=True)


def test_ranked_paraphrases_of_a_compound_take_votes(mine):
    ranked = mine.rank("olive oil", ["come from", "be made of", "cause"])
    for _ in range(3):
        mine.accept(ranked, ranked.suggestions[-1])
    assert mine.rank("olive oil", ["come from", "be made of", "cause"]).suggestions[0].replacement == "cause"
    assert mine.rank("corn oil", ["come from", "be made of", "cause"]).suggestions[0].replacement != "cause"
