import pytest

from paraphraser_gui.engine.readings import unlisted
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.knowledge.senses import COLUMNS, Alternative, parse_sense
from paraphraser_gui.languages.japanese import Japanese


def sense_of(entry, frames="- を", alternatives="", label="v1"):
    return parse_sense(dict(zip(COLUMNS, (entry, label, "100", frames, "", "", "", alternatives), strict=True)))


@pytest.fixture(scope="module")
def with_lexicon(japanese):
    """The shipped pack, with only the senses given."""
    pack = Pack("ja", Pack.shipped("ja").folders)

    def language(*senses):
        pack.senses = lambda key: [sense for sense in senses if key in japanese.lexicon_keys(sense)]
        made = Japanese(pack)
        made._analyser = japanese._analyser
        return made

    return language


def matches(language, text):
    sentence = language.analyse([text])[0]
    return sentence, [match for phrase in language.phrases(sentence) for match in language.matches(sentence, phrase)]


def rewritten(language, text):
    """The text with each alternative of its first match that can stand there."""
    sentence, found = matches(language, text)
    rewrites = [language.substitute(sentence, match, each) for match in found[:1] for each in match.sense.alternatives]
    return [rewrite.edit.apply(text) for rewrite in rewrites if rewrite]


def table(rows):
    return [[None if cell == "-" else cell for cell in row.strip().split(" | ")] for row in rows.strip().splitlines()]


@pytest.mark.parametrize(
    ("text", "entry", "alternative", "expected"),
    table("""
    調査を行いませんでした。 | 行う | 実施する | 調査を実施しませんでした。
    調査を行わずに帰った。 | 行う | 実施する | 調査を実施せずに帰った。
    調査を行おう。 | 行う | 実施する | 調査を実施しよう。
    調査が行われれば分かる。 | 行う | 実施する | 調査が実施されれば分かる。
    道具が使える。 | 使う | 利用する | 道具が利用できる。
    道具を利用できない。 | 利用する | 使う | 道具を使えない。
    道具を使えます。 | 使う | 用いる | 道具を用いられます。
    道具を使い、直した。 | 使う | 利用する | 道具を利用し、直した。
    道具を使っちゃった。 | 使う | 選ぶ | 道具を選んじゃった。
    使いやすそうな道具だ。 | 使う | 利用する | 利用しやすそうな道具だ。
    道具を使わせられた。 | 使う | 利用する | 道具を利用させられた。
    問題を解決すべきだ。 | 解決する | 解く | 問題を解くべきだ。
    事情を知りませんでした。 | 知る | 把握する | 事情を把握していませんでした。
    酒の飲み放題コースだ。 | 飲む | 口にする | -
    客を感動させた。 | 感動する | 胸が熱くなる | -
    送金が可能となった。 | 可能だ | できる | -
    駅に向かったら会えた。 | 向かう | 行く | 駅に行ったら会えた。
    会議に出席し、話した。 | 出席する | 出る | 会議に出て、話した。
    問題は存在しない。 | 存在する | ある | 問題はない。
    問題が存在している。 | 存在する | ある | 問題がある。
    設定を変更することもできる。 | 変更する | 変える | 設定を変えることもできる。
    人口が増えました。 | 増える | 多くなる | 人口が多くなりました。
    許可が要りません。 | 要る | 必要だ | 許可が必要ではありません。
    重要な点だ。 | 重要だ | 大きい | 大きい点だ。
    重要であると考えています。 | 重要だ | 大切だ | 大切であると考えています。
    値段が高くなかった。 | 高い | 高額だ | 値段が高額ではなかった。
    値段が高いので買わない。 | 高い | 高額だ | 値段が高額なので買わない。
    値段が高いだろう。 | 高い | 高額だ | 値段が高額だろう。
    値段が高く、買えない。 | 高い | 高額だ | 値段が高額で、買えない。
    詳しく調べる。 | 詳しい | 詳細だ | 詳細に調べる。
    新しい機種だ。 | 新しい | 最新だ [の] | 最新の機種だ。
    大きな家だ。 | 大きい | 巨大だ | 巨大な家だ。
    彼は有名でした。 | 有名だ | 知られている | 彼は知られていました。
    彼は知られていません。 | 知られている | 有名だ | 彼は有名ではありません。
    水が必要です。 | 必要だ | 欠かせない | 水が欠かせません。
    水は必要ではない。 | 必要だ | 欠かせない | -
    問題には後で触れます。 | 触れる | 取り上げる [に>を] | 問題は後で取り上げます。
    問題も取り上げた。 | 取り上げる | 触れる [を>に] | 問題にも触れた。
    問題が取り上げられた。 | 取り上げる | 触れる [を>に] | -
    計画を決めた。 | 決める | 決定を下す | -
    電話をかけた。 | かける | 電話する | -
    早めに手を打った。 | 手を打つ | 対処する | 早めに対処した。
    新しい手を打った。 | 手を打つ | 対処する | -
    新しい手を打った。 | 手を打つ | 対策を講じる | 新しい対策を講じた。
    手は打ってある。 | 手を打つ | 対策を講じる | 対策は講じてある。
    資料をお送りします。 | 送る | 送付する | 資料をご送付します。
    窓口をご利用ください。 | 利用する | 使う | 窓口をお使いください。
    ご依頼いただいた件です。 | 依頼する | 頼む [plain] | -
    ぜひご参加ください。 | 参加する | 加わる | -
    ぜひご参加ください。 | 参加する | 出席する | ぜひご出席ください。
    ご応募いただいた。 | 応募する | 申し込む | お申し込みいただいた。
    明日、回答いたします。 | 回答する | 答える [plain] | -
    明日、回答いたします。 | 回答する | 返答する | 明日、返答いたします。
    資料をお読みになった。 | 読む | ご覧になる [honorific] | 資料をご覧になった。
    先生が読まれた。 | 読む | お読みになる [honorific] | -
    資料を見てください。 | 見る | 拝見する [humble] | -
    食べてみる。 | みる | 眺める | -
    読むようになった。 | なる | 変わる | -
    意味がわかる。 | 分かる | 理解できる | 意味が理解できる。
    意味がわかる。 | わかる | 分かる | -
    写真を撮る。 | 取る | つかむ | -
    学校へ行った。 | 行う | 実施する | -
    使う | 使う | 利用する | 利用する
    そういう話を聞く。 | いう | 述べる | -
    成功だと言える。 | 言う | 述べる | -
    少なくとも二回は要る。 | 少ない | 乏しい | -
    僕に取って宝だ。 | 取る | つかむ | -
    加えて、雨も降った。 | 加える | 足す | -
    塩を加えて、混ぜる。 | 加える | 足す | 塩を足して、混ぜる。
    休んだほうがいい。 | いい | すばらしい | -
    安いほうがいい。 | 安い | 安価だ | 安価なほうがいい。
    定員を十人とする。 | する | 行う | -
    録画を可能にする。 | する | 行う | -
    柱と位置づける。 | 付ける | 添える | -
    見た目がよい。 | 見る | 眺める | -
    同じような形だ。 | 同じだ | 同一だ [の] | -
    同様な形だ。 | 同様だ | 同じようだ | 同じような形だ。
    出来は申し分ない。 | ない | 皆無だ | -
    新しい記事がある。 | ある | 存在する | 新しい記事が存在する。
    『走る馬』を読んだ。 | 走る | 駆ける | -
    日程を知らせる。 | 知る | 把握する | -
    便利に使う。 | 便利だ | 使い勝手がよい | -
    便利になった。 | 便利だ | 使い勝手がよい | 使い勝手がよくなった。
    新しく作る。 | 新しい | 最新だ [の] | -
    強く勧める。 | 強い | 丈夫だ [not=adv] | -
    この実は生で食べられる。 | 食べる | 口にする | この実は生で口にできる。
    六時に起きられた。 | 起きる | 起床する | -
    久しぶりに触れた。 | 触れる | 取り上げる [に>を] | 久しぶりに取り上げた。
    お返事をお待ちしています。 | 待つ | 待機する | -
    荷物が多すぎる。 | 多い | 少なくない | -
    机がある。 | ある | いる | -
    学生が多い。 | 多い | たくさんある | -
    学生が多い。 | 多い | たくさんいる | 学生がたくさんいる。
    島で暮らす。 | 暮らす | 住む | -
    種類が豊富な店だ。 | 豊富だ | 充実している | 種類が充実した店だ。
    案を検討し直した。 | 検討する | 考える | 案を考え直した。
    箱を数え直した。 | 数える | カウントする | 箱をカウントし直した。
    本を読み直した。 | 読む | 目を通す [を>に] | -
    名前を書きなさい。 | 書く | 記入する | 名前を記入しなさい。
    砂が混ざっている。 | 混ざる | 混じる | 砂が混じっている。
    記録を収集、保存する。 | 保存する | 残す | -
    記録を収集、保存する。 | 保存する | 保管する | 記録を収集、保管する。
    ご利用いただけます。 | 利用する | お使いになる [honorific] | -
    詳しくは窓口へ。 | 詳しい | 詳細だ | -
    装置を作動させた。 | 作動する | 動く | -
    図が分かりやすい。 | 分かる | 理解できる | 図が理解しやすい。
    要点が分かりにくい。 | 分かる | つかめる | 要点がつかみにくい。
    妥当だと思える。 | 思う | 存じる [humble] | -
    彼は成功できなかった。 | 成功する | うまくいく | -
    彼は成功しなかった。 | 成功する | うまくいく | 彼はうまくいかなかった。
    海へ出かけていく。 | 出かける | 行く | -
    海へ出かけてくる。 | 出かける | 行く | 海へ行ってくる。
    差が生じてきた。 | 生じる | 出てくる | 差が出てきた。
    差が生じていく。 | 生じる | 出てくる | -
    客が現れてくる。 | 現れる | 来る | -
    同様の見解を示す。 | 同様だ | 同等だ [の] | 同等の見解を示す。
    同様な見解を示す。 | 同様だ | 同等だ [の] | 同等の見解を示す。
    同様の見解を示す。 | 同様だ | 同じようだ [の] | -
    同様な見解を示す。 | 同様だ | 同じようだ [の] | 同じような見解を示す。
    美しくゴージャスな部屋だ。 | 美しい | きれいだ | きれいでゴージャスな部屋だ。
    美しく静かな町に住む。 | 美しい | きれいだ | きれいで静かな町に住む。
    美しく咲いた。 | 美しい | きれいだ | きれいに咲いた。
    著しく高い値だ。 | 著しい | 極端だ | 極端に高い値だ。
    駅には売店がなく、不便だ。 | ない | 存在しない | 駅には売店が存在せず、不便だ。
    理由は明確ではなく、謎だ。 | 明確だ | はっきりしている | 理由ははっきりしておらず、謎だ。
    驚くべき速さだ。 | 驚く | びっくりする | -
    喜んでお手伝いします。 | 喜ぶ | うれしがる | -
    母が喜んでいる。 | 喜ぶ | うれしがる | 母がうれしがっている。
    もう学生ではなくなる。 | なくなる | 消える | -
    痛みがなくなる。 | なくなる | 消える | 痛みが消える。
    早いに越したことはない。 | 越す | 超える | -
    迅速かつ丁寧に運ぶ。 | 迅速だ | 速い | -
    飯を食うて寝る。 | 食う | 食べる | -
    彼は常に成功する。 | 成功する | 成し遂げる [に>を] | -
    客は若者が半分ほどを占める。 | 占める | 達する [を>に] | -
    支部についても同様とする。 | 同様だ | 同じようだ | -
    同じ見解を示す。 | 同じだ | 同等だ [の] | 同等の見解を示す。
    彼も同じ見解だ。 | 同じだ | 同様だ | 彼も同様な見解だ。
    虹の橋を渡る。 | 危ない橋を渡る | 危険を冒す | -
    橋を渡る。 | 危ない橋を渡る | 危険を冒す | -
    危ない橋は渡らない。 | 危ない橋を渡る | 危険を冒す | -
    危ない橋を渡った。 | 危ない橋を渡る | 危険を冒す | 危険を冒した。
    机の足を引っ張る。 | 足を引っ張る | 邪魔をする | -
    彼の足を引っ張る。 | 足を引っ張る | 邪魔をする | 彼の邪魔をする。
    """),
)
def test_substitute(with_lexicon, text, entry, alternative, expected):
    language = with_lexicon(sense_of(entry, alternatives=alternative))
    assert rewritten(language, text) == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("text", "expected"),
    [("授業が開始した。", "授業が始まった。"), ("授業を開始した。", "授業を始めた。")],
)
def test_the_clause_chooses_transitivity(with_lexicon, text, expected):
    senses = sense_of("開始する", "- を", "始める; 始まる"), sense_of("始める", "を"), sense_of("始まる", "-")
    assert rewritten(with_lexicon(*senses), text) == [expected]


@pytest.mark.parametrize(("text", "label"), [("森も再生する。", "v2"), ("森を再生する。", "v1")])
def test_likeliest_frame(with_lexicon, text, label):
    _, found = matches(with_lexicon(sense_of("再生する", "を"), sense_of("再生する", "-", label="v2")), text)
    assert max(found, key=lambda match: match.likelihood).sense.label == label


@pytest.mark.parametrize(("text", "expected"), [("毎晩、本を読む。", ["毎晩、読書をする。"]), ("その本を読む。", [])])
def test_an_act_does_not_inherit_its_objects_modifier(with_lexicon, text, expected):
    assert rewritten(with_lexicon(sense_of("本を読む", "-", "読書をする")), text) == expected


def test_no_source_changes_part_of_an_entry(with_lexicon):
    language = with_lexicon(sense_of("明らかにする"), sense_of("手を打つ"), sense_of("打つ"))
    adjective, noun = language.analyse(["理由を明らかにする。", "手を打つ。"])
    assert language.substitute(adjective, unlisted(language.phrases(adjective)[0]), Alternative("明白だ")) is None
    assert language.substitute_word(noun, 0, "腕") is None
    assert [match.sense.predicate for match in matches(language, noun.text)[1]] == ["手を打つ"]


@pytest.mark.parametrize(
    ("text", "token", "expected"), [("書類を出す。", 0, "文書を出す。"), ("書類棚を買う。", 0, None)]
)
def test_substitute_word(japanese, text, token, expected):
    edit = japanese.substitute_word(japanese.analyse([text])[0], token, "文書")
    assert (edit and edit.apply(text)) == expected
