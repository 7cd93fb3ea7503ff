import shutil

import pytest

from paraphraser_gui import Paraphraser
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import LANGUAGES, Pack, shipped_folder
from paraphraser_gui.knowledge.part import OPTIONAL_PARTS, PARTS, part_path
from paraphraser_gui.knowledge.rules import Rule


@pytest.fixture(scope="module")
def toolkits():
    return [Toolkit(Pack.shipped(code)) for code in LANGUAGES]


@pytest.fixture
def offered(toolkits):
    def offered(text, *rules):
        for toolkit in toolkits:
            toolkit.rules.set_personal(rules)
        return [each for finding in Paraphraser(toolkits).suggest(text) for each in finding.suggestions]

    return offered


@pytest.mark.parametrize(
    ("rule", "text", "expected"),
    [
        (("en", "arrive at", "hit", "obj"), "They arrived at the border.", "They hit the border."),
        (("en", "onboard", "bring _ in"), "She onboarded the new clients.", "She brought in the new clients."),
        (("en", "ship a fix", "patch things", "-"), "He has shipped a fix.", "He has patched things."),
        (("en", "big", "hefty", "", True), "It was a big fine.", "It was a hefty fine."),
        (("en", "depend", "hang"), "It depends on the weather.", "It hangs on the weather."),
        (
            ("ja", "到着する", "たどり着く", "に"),
            "列車は駅に到着しませんでした。",
            "列車は駅にたどり着きませんでした。",
        ),
        (("ja", "デプロイする", "配備する"), "新しい版をデプロイした。", "新しい版を配備した。"),
        (("ja", "稟議を回す", "決裁を仰ぐ", "-"), "課長が稟議を回しています。", "課長が決裁を仰いでいます。"),
        (("ja", "訪問する", "顔を出す [を>に]", "を"), "取引先を訪問した。", "取引先に顔を出した。"),
    ],
)
def test_a_personal_rule_leads_inflected(offered, rule, text, expected):
    found = offered(text, Rule(*rule)._replace(origin="draft.md"))
    best = max(found, key=lambda each: each.score)
    (learned,) = [each for each in found if each.source == "learned"]
    assert learned.apply(text) == expected
    assert learned.score > best.score - 0.15
    assert "Learned from draft.md." in learned.why


def test_the_authors_own_rule_is_called_so_and_can_be_withdrawn(offered):
    text = "We bought a house."
    (own,) = [each for each in offered(text, Rule("en", "buy", "purchase")) if each.lemma == "purchase"]
    assert (own.source, own.tags) == ("own", ("formal",))
    assert "own" not in {each.source for each in offered(text)}


@pytest.mark.parametrize(
    ("rule", "text"),
    [
        (("en", "give", "hand"), "She gave up smoking."),
        (("en", "take", "grab"), "The meeting took place in Rome."),
        (("en", "run", "helm", "obj"), "She runs every morning."),
        (("ja", "立てる", "起こす"), "彼は腹を立てた。"),
    ],
)
def test_a_rule_stays_out_of_idioms_and_other_frames(offered, rule, text):
    assert "own" not in {each.source for each in offered(text, Rule(*rule))}


def test_a_rule_leaves_the_choice_of_sense_alone(offered):
    text = "She runs a small bakery."
    before = {each.replacement: each.scores["sense"] for each in offered(text)}
    after = {each.replacement: each.scores["sense"] for each in offered(text, Rule("en", "run", "helm", "obj"))}
    assert after.pop("helms") is None
    assert after.items() <= before.items()


@pytest.mark.parametrize("sides", [("", "go"), ("go", ""), ("go", "a; b"), ("go", "walk [fast]")])
def test_a_malformed_rule_is_refused(sides):
    with pytest.raises(ParaphraserError, match="cannot read"):
        Rule("en", *sides).parsed()


@pytest.mark.parametrize(
    ("text", "replacement"),
    [("They lived in a bleak and desolate place.", "lonely"), ("古い爆弾が発見された。", "見つかった")],
)
def test_a_mined_rule_adds_to_the_lexicon_from_behind(engine, text, replacement):
    (found,) = [
        f.suggestions
        for f in engine.suggest(text, top=12, all=True)
        if replacement in [s.replacement for s in f.suggestions]
    ]
    (mined,) = [each for each in found if each.replacement == replacement]
    assert (mined.source, found[0].source) == ("learned", "lexicon")
    assert mined.score <= 0.7
    assert any(line.startswith("Learned from ") for line in mined.why)


def test_a_pack_without_rules_still_suggests(tmp_path):
    for name in set(PARTS).difference(OPTIONAL_PARTS):
        shutil.copy(part_path(shipped_folder("ja"), name), tmp_path)
    (finding,) = Paraphraser([Toolkit(Pack("ja", [tmp_path]))]).suggest("爆弾が発見された。", all=True, top=30)
    assert "learned" not in {each.source for each in finding.suggestions}
