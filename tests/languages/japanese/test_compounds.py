import pytest

from paraphraser_gui.builder.compounds_japanese import _pruned, _sightings
from paraphraser_gui.languages.japanese.compounds_unpacking import link_name


def rewritten(engine, text, **options):
    """The text after each rewrite of each compound, best first."""
    findings = [finding for finding in engine.suggest(text, top=9, **options) if finding.kind == "compound"]
    return [text[: s.start] + s.replacement + text[s.end :] for finding in findings for s in finding.suggestions]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("環境問題を考える。", "環境に関する問題を考える。"),
        ("木造住宅に住む。", "木でできた住宅に住む。"),
        ("地震被害が広がった。", "地震による被害が広がった。"),
        ("子供服を買った。", "子供向けの服を買った。"),
        ("予算審査手続きを見直す。", "予算を審査する手続きを見直す。"),
        ("情報収集を続ける。", "情報の収集を続ける。"),
        ("海外進出を決めた。", "海外への進出を決めた。"),
        ("革製バッグを選ぶ。", "革でできたバッグを選ぶ。"),
        ("外国製バッグを選ぶ。", "外国製のバッグを選ぶ。"),
        ("社会的影響は大きい。", "社会的な影響は大きい。"),
        ("国際協力を進める。", "国際的な協力を進める。"),
        ("石油関連事業を売った。", "石油に関連する事業を売った。"),
        ("企画立案を任された。", "企画と立案を任された。"),
        ("経費削減を続ける。", "経費の削減を続ける。"),
        ("在宅勤務を認める。", "自宅での勤務を認める。"),
        ("海外出張が多い。", "海外への出張が多い。"),
        ("電話連絡を待つ。", "電話での連絡を待つ。"),
        ("旅行計画を立てる。", "旅行の計画を立てる。"),
        ("メモリ使用量を測る。", "メモリの使用量を測る。"),
        ("商品購入金額を調べる。", "商品の購入金額を調べる。"),
        ("深刻な意見対立があった。", "深刻な意見の対立があった。"),
        ("現在環境問題等を調べている。", "現在環境に関する問題等を調べている。"),
        ("𠮷田は😀と情報収集を続ける。", "𠮷田は😀と情報の収集を続ける。"),
        # What describes or counts the head moves with it.
        ("深刻な環境問題を考える。", "環境に関する深刻な問題を考える。"),
        ("大きな地震被害が出た。", "地震による大きな被害が出た。"),
        ("3つの環境問題を考える。", "環境に関する3つの問題を考える。"),
    ],
)
def test_the_first_rewrite(engine, text, first):
    assert rewritten(engine, text)[0] == first


@pytest.mark.parametrize(
    "text",
    [
        "株式会社を作る。",
        "携帯電話をなくした。",
        "高等学校に通う。",
        "東京大学に通う。",
        "環境大臣が来た。",
        "第三会議室で待つ。",
        "周波数帯を広げる。",
        "「環境問題」を読む。",
        "Python モジュールを読む。",
        "毎日情報収集する。",
        "ここで情報収集できる。",
        "情報収集中に気づいた。",
        "情報収集後に決める。",
        "環境問題的な話だ。",
        "利用可能な部屋だ。",
        "新製品を販売開始。",
        "研究者が来た。",
        "これを農地開放と呼ぶ。",
    ],
)
def test_names_terms_and_verbs_are_left_alone(engine, text):
    assert rewritten(engine, text, all=True) == []


@pytest.mark.parametrize(
    "term",
    [
        "改正案",
        "利用料金",
        "制限速度",
        "所要年数",
        "新聞記者",
        "比較演算子",
        "宿泊施設",
        "医療用語",
        "自由契約",
        "簡易検査",
        "史的唯物論",
        "帳簿書類",
        "特定証券情報",
        "リテラルパターン",
        "不言不語",
        "物的人的被害",
        "炭酸ガス",
    ],
)
def test_established_terms_are_not_compounds(engine, term):
    assert rewritten(engine, f"{term}を調べる。", all=True) == []


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("電子レンジの使用方法を聞く。", "の使用する方法"),
        ("二種類の確認方法がある。", "二種類を"),
        ("事前連絡をお願いします。", "事前への"),
        ("とても深刻な環境問題を考える。", "とても環境"),
        ("被害が深刻な環境問題を考える。", "被害が環境"),
        ("負荷の少ない交通環境を作る。", "交通の少ない"),
        ("隣の町の人口増加の理由を探る。", "町の人口の増加の"),
        ("環境問題に関する本を読む。", "に関する問題に関する"),
    ],
)
def test_the_words_around_stay_right(engine, text, wrong):
    assert not [result for result in rewritten(engine, text) if wrong in result]


def test_a_noun_before_a_verbal_modifier_becomes_its_object(engine):
    assert "ツールを使用する方法を聞く。" in rewritten(engine, "ツールの使用方法を聞く。", all=True)


@pytest.mark.parametrize(("compound", "first"), [("環境問題", "環境に関する問題"), ("木造住宅", "木でできた住宅")])
def test_lookup(engine, compound, first):
    finding = engine.lookup(compound)
    assert (finding.kind, finding.suggestions[0].replacement) == ("compound", first)


@pytest.mark.parametrize(
    ("compound", "best", "others"),
    [
        ("環境問題", "に関する", ["でできた", "による"]),
        ("木造住宅", "でできた", ["に関する", "による"]),
        ("落雷被害", "によって生じた", ["に関する", "のための"]),
        ("子供服", "向けの", ["でできた", "による"]),
        ("レンガ倉庫", "レンガで作られた倉庫", ["レンガに関する倉庫"]),
        ("予算審査手続き", "予算を審査する手続き", ["予算審査でできた手続き"]),
    ],
)
def test_rank(engine, compound, best, others):
    finding = engine.rank(compound, [*others, best])
    assert (finding.kind, finding.suggestions[0].replacement) == ("compound", best)


@pytest.mark.parametrize("wording", ["でできた", "~でできた", "木でできた住宅", "木造でできた住宅", "で作られた"])
def test_a_link_has_one_name(wording):
    assert link_name("木造", "住宅", wording) == "でできた"


def test_counting():
    assert set(_sightings("情報を収集し、研究者の情報収集を助ける。")) == {
        ("情報", "="),
        ("収集", "=する"),
        ("収集", "を 情報"),
        ("研究者", "="),
        ("収集", "< 情報"),
    }


def test_pruning_keeps_the_totals_of_rare_pairs():
    usage = _pruned({"収集": {"< 情報": 9, "の 情報": 1, "の 切手": 1}})
    assert usage["収集"] == {"<": 9, "の": 2, "< 情報": 9, "の 情報": 1}
    assert usage["情報"] == {"> <": 9, "> の": 1}
    assert "切手" not in usage
