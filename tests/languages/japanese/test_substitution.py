import pytest

from paraphraser_gui.knowledge.senses import COLUMNS, parse_sense
from paraphraser_gui.languages.japanese import matching


def rewritten(japanese, text, entry, alternative):
    """The text with a one-entry lexicon applied, or None."""
    sense = parse_sense(dict(zip(COLUMNS, (entry, "v1", "100", "- を", "", "", "", alternative), strict=True)))
    keys = set(japanese.lexicon_keys(sense))
    sentence = japanese.analyse([text])[0]
    for phrase in japanese.phrases(sentence):
        clause = japanese._analyser.clause(sentence, phrase.head)
        for match in matching.matches(sentence, phrase, clause, lambda key: [sense] * (key in keys)):
            rewrite = japanese.substitute(sentence, match, sense.alternatives[0])
            return rewrite and rewrite.edit.apply(text)
    return None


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
    """),
)
def test_substitute(japanese, text, entry, alternative, expected):
    assert rewritten(japanese, text, entry, alternative) == expected


@pytest.mark.parametrize(
    ("text", "token", "expected"), [("書類を出す。", 0, "文書を出す。"), ("書類棚を買う。", 0, None)]
)
def test_substitute_word(japanese, text, token, expected):
    edit = japanese.substitute_word(japanese.analyse([text])[0], token, "文書")
    assert (edit and edit.apply(text)) == expected
