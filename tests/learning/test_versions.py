import pytest

from paraphraser_gui import Paraphraser
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.errors import ParaphraserError
from paraphraser_gui.knowledge.pack import LANGUAGES, Pack
from paraphraser_gui.knowledge.profile import Profile
from paraphraser_gui.learning.evidence import paper_score
from paraphraser_gui.learning.own_texts import keep_rules
from paraphraser_gui.learning.versions import learn_pair


@pytest.fixture(scope="module")
def toolkits():
    return {code: Toolkit(Pack.shipped(code)) for code in LANGUAGES}


@pytest.fixture
def learn(toolkits):
    return lambda draft, edited, **options: learn_pair(draft, edited, "my edit", toolkit_for=toolkits.get, **options)


@pytest.mark.parametrize(
    ("draft", "edited", "expected"),
    [
        ("The team arrived at the camp.", "The team reached the camp.", "X arrive at Y → X reach Y"),
        ("The board made a decision today.", "The board decided today.", "X make a decision → X decide"),
        ("We carried out the survey.", "We conducted the survey.", "X carry Y out → X conduct Y"),
        ("The bridge was built by the army.", "The army constructed the bridge.", "X build Y → X construct Y"),
        ("I met the man who purchased the farm.", "The man bought the farm.", "X purchase Y → X buy Y"),
        ("My aunt is afraid of spiders.", "My aunt fears spiders.", "X be afraid of Y → X fear Y"),
        ("It was a big mistake.", "It was a serious mistake.", "X be big → X be serious"),
        ("The nurse takes care of the twins.", "The nurse minds the twins.", "X take care of Y → X mind Y"),
        ("They attempted to open the gate.", "They tried to open the gate.", "X attempt to Y → X try to Y"),
        ("We did not utilize the data.", "We did not use the data.", "X utilize Y → X use Y"),
        ("She is in possession of a license.", "She holds a license.", "X be in possession of Y → X hold Y"),
        ("この機能を利用することができます。", "この機能を使えます。", "XがYを利用する → XがYを使う"),
        ("列車が駅に到着した。", "列車が駅に着いた。", "XがYに到着する → XがYに着く"),
        ("部長が計画の検討を行った。", "部長が計画を練った。", "XがYの検討を行う → XがYを練る"),
        ("売上は2019年に向上した。", "売上は2020年に伸びた。", "Xが向上する → Xが伸びる"),
        ("予算について話し合った。", "予算を協議した。", "XがYについて話し合う → XがYを協議する"),
        ("壁にペンキを塗った。", "壁をペンキで覆った。", "XがYをZに塗る → XがZをYで覆う"),
        ("We got rid of the old files.", "We removed the old files.", "X get rid of Y → X remove Y"),
        ("We need to get rid of the files.", "We need to delete the files.", "X get rid of Y → X delete Y"),
        ("We gave food to the families.", "We provided the families with food.", "X give Y to Z → X provide Z with Y"),
        ("It is composed of five judges.", "It consists of five judges.", "X be composed of Y → X consist of Y"),
        ("The job kicks off the tests.", "The job triggers the tests.", "X kick off Y → X trigger Y"),
        (
            "The council, which met on Friday, looked into the complaints.",
            "The council met on Friday. It examined the complaints.",
            "X look into Y → X examine Y",
        ),
        ("内容をご確認ください。", "内容をご覧ください。", None),
        ("市が調査を行いました。", "市が調査しました。", "Xが調査を行う → Xが調査する"),
        ("今年は観光客が増加した。", "今年は観光客が多くなった。", "Xが増加する → Xが多くなる"),
        ("社長が工場を訪問した。", "社長が工場に行った。", "XがYを訪問する → XがYに行く"),
        ("この手順は容易です。", "この手順は簡単です。", "Xが容易だ → Xが簡単だ"),
        ("その石橋は陸軍によって建設された。", "陸軍がその石橋を造った。", "XがYを建設する → XがYを造る"),
        ("先生は昨日の会議を欠席した。", "先生は昨日の会議に出なかった。", "XがYを欠席する → XがYに出ない"),
        # A dropped negation
        ("The second attempt failed.", "The second attempt did not succeed.", None),
        ("The police found no evidence.", "The police lacked evidence.", None),
        ("君はその場所でじっとしていろ。", "君はその場所で動くな。", None),
        ("He ignored the letter.", "He failed to read the letter.", None),
        # A converse, or a change of voice
        ("Ann lent the ladder to Tom.", "Tom borrowed the ladder from Ann.", None),
        ("She sold me the old car.", "I bought the old car.", None),
        ("姉が弟に本を貸した。", "弟が姉に本を借りた。", None),
        ("The army built the bridge.", "The bridge was built by the army.", None),
        ("The old king was killed in the war.", "The old king died in the war.", None),
        ("議長が会議を始めた。", "会議が始まった。", None),
        ("先生に本をあげた。", "先生に本をもらった。", None),
        # A preposition or a spelling alone
        ("The cat slept on the bed.", "The cat slept in the bed.", None),
        ("We analysed the results.", "We analyzed the results.", None),
        ("その理由がよく分かった。", "その理由がよくわかった。", None),
        ("祖母は今も京都にすむ。", "祖母は今も京都に住む。", None),
        # A correction
        ("Sales increased sharply in March.", "Sales decreased sharply in March.", None),
        ("売上が大幅に増加しました。", "売上が大幅に減少しました。", None),
        ("The board approved the offer.", "The board turned down the offer.", None),
        ("Sales increased in May.", "Sales dropped in May.", None),
        ("役員会は提案を承認した。", "役員会は提案を却下した。", None),
        ("役員会は提案に賛成した。", "役員会は提案に反対した。", None),
        ("天気予報によると、明日は雨が降る。", "天気予報によると、明日は友人が来る。", None),
        # A path across clauses
        ("The mayor said that the plan worked.", "The mayor liked the plan.", None),
    ],
)
def test_what_an_edit_teaches(learn, draft, edited, expected):
    assert [each.readable for each in learn(draft, edited).rules] == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("draft", "edited", "text", "expected"),
    [
        (
            "It rained all week. The hikers arrived at the summit on Friday.",
            "It rained all week. The hikers gained the summit on Friday.",
            "Our boat is arriving at the harbor.",
            "Our boat is gaining the harbor.",
        ),
        (
            "雨が続いた。担当者が資料を作成した。",
            "雨が続いた。担当者が資料を仕立てた。",
            "私は見積書を作成しませんでした。",
            "私は見積書を仕立てませんでした。",
        ),
    ],
)
def test_a_rule_is_offered_inflected_in_another_sentence(toolkits, learn, draft, edited, text, expected):
    lesson = learn(draft, edited)
    (learned,) = lesson.rules
    assert learned.evidence == lesson.pairs[1:]
    toolkit = Toolkit(toolkits[learned.rule.language].pack)
    toolkit.rules.set_personal([learned.rule])
    (finding,) = Paraphraser([toolkit]).suggest(text)
    (offered,) = [each for each in finding.suggestions[:3] if "Learned from my edit." in each.why]
    assert (offered.apply(text), offered.source) == (expected, "learned")


@pytest.mark.parametrize(
    ("draft", "edited", "text", "expected"),
    [
        ("We got rid of the files.", "We binned the files.", "He is getting rid of his car.", "He is binning his car."),
        (
            "It is a big problem.",
            "It is a substantial problem.",
            "We had a big problem.",
            "We had a substantial problem.",
        ),
        ("We arrived at the camp.", "We reached the camp.", "He arrived at noon.", None),
        ("It is composed of five judges.", "It consists of five judges.", "The song was composed by Ann.", None),
        ("原因の調査を実施した。", "原因を調べた。", "事故の調査を実施しません。", "事故を調べません。"),
        ("原因の調査を実施した。", "原因を調べた。", "今回の調査を実施した。", None),
        ("原因の調査を実施した。", "原因を調べた。", "水質の詳しい調査を実施する。", None),
        ("設備の改善を図る。", "設備を良くする。", "品質の改善を図りました。", "品質を良くしました。"),
        ("部長に相談した。", "部長と話し合った。", "医師に相談しなかった。", "医師と話し合わなかった。"),
        (
            "We informed them of the delay.",
            "We briefed them on the delay.",
            "I informed him of the date.",
            "I briefed him on the date.",
        ),
        ("壁にペンキを塗った。", "壁をペンキで覆った。", "板にニスを塗ります。", "板をニスで覆います。"),
    ],
)
def test_a_stored_rule_comes_first_or_not_at_all(toolkits, learn, tmp_path, draft, edited, text, expected):
    profile, (learned,) = Profile(tmp_path / "profile.sqlite"), learn(draft, edited).rules
    keep_rules(profile, draft, edited, "my edit", [learned])
    assert profile.rules()[0].rule == learned.rule
    findings = Paraphraser([Toolkit(toolkits[learned.rule.language].pack)], profile=profile).suggest(text)
    offered = [
        (place, each.apply(text))
        for finding in findings
        for place, each in enumerate(finding.suggestions)
        if "Learned from my edit." in each.why
    ]
    assert offered == ([(0, expected)] if expected else [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We got rid of the old files.", "We removed the old files."),
        ("We need to get rid of the old files.", "We need to remove the old files."),
        ("They have not gotten rid of waste.", "They have not removed waste."),
    ],
)
def test_get_rid_of_is_no_passive(toolkits, text, expected):
    findings = Paraphraser([toolkits["en"]], profile=False).suggest(text)
    rewritten = [each.apply(text) for finding in findings for each in finding.suggestions]
    assert expected in rewritten and not any("freed" in each for each in rewritten)


def test_markup_is_no_part_of_a_rule(learn):
    draft = "# Notes\n\nWe **utilized** the old\ndata.\n\n```\nThey purchased the farm.\n```\n"
    edited = "# Notes\n\nWe **used** the old data.\n\n```\nThey bought the farm.\n```\n"
    assert [each.readable for each in learn(draft, edited, markdown=True).rules] == ["X utilize Y → X use Y"]


def test_unchanged_sentences_load_no_language():
    text = "The tide turned. 雨が降った。"
    lesson = learn_pair(text, text, "a copy", toolkit_for=pytest.fail)
    assert (len(lesson.pairs), lesson.rules) == (2, ())


@pytest.mark.parametrize("other", ["Whisk two eggs with sugar. Bake until golden.", "雨が降った。", ""])
def test_unrelated_texts_are_refused(learn, other):
    with pytest.raises(ParaphraserError, match="two versions"):
        learn("The council met on Monday. It approved the budget.", other)


def test_the_same_anchors_count_for_less_each_time():
    assert paper_score([(("cat",), 1), (("cat",), 1), (("cat",), 1), (("dog",), 0.5)]) == 2.25
