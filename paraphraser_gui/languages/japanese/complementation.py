"""Complements that no particle tells apart, and the verbs that take each. The tables are model-written."""

from collections.abc import Sequence
from functools import lru_cache

from paraphraser_gui.languages.japanese.clauses import Clause
from paraphraser_gui.languages.japanese.morphemes import word_set
from paraphraser_gui.languages.japanese.parser import bunsetsu_of
from paraphraser_gui.text.analysis import Sentence, Token
from paraphraser_gui.text.regexes import lazy_regex

QUESTION, VERDICT, WISH, ORDER, SURPRISE = "question", "verdict", "wish", "order", "surprise"

_PERCEIVING = word_set(
    "感じる 実感する 痛感する 見る 捉える 判断する 判定する 推測する 推定する 見なす みなす 認識する 受け止める "
    "確信する 信じる 予想する 予測する"
)
_TELLING = word_set("話す 述べる 語る 説明する 口にする 打ち明ける 表明する しゃべる 話をする")
# Only these may have it.
_TAKEN_BY = {
    QUESTION: word_set(  # 届くのか聞く
        "聞く 尋ねる 問う 質問する 問い合わせる 問いかける 問いただす 伺う お聞きする お尋ねする お伺いする 照会する "
        "調べる 調査する 確かめる 確認する チェックする 検証する 点検する 検査する 試す テストする 見る 見極める 探る "
        "見分ける 見定める 分析する 考える 検討する 考察する 思案する 熟考する 吟味する 思いを巡らす 悩む 思い悩む "
        "迷う 決めかねる 決める 決定する 判断する 判定する 判別する 選ぶ 選択する 決断する 分かる 知る 把握する "
        "理解する 見当がつく はっきりする 判明する 明らかになる 明らかにする 解明する 突き止める 特定する 教える "
        "説明する 解説する 示す 伝える 知らせる 報告する 連絡する お伝えする お知らせする 話す 言う 述べる 語る 答える "
        "回答する 書く 記す 記録する 話し合う 相談する 議論する 協議する 覚える 記憶する 思い出す 忘れる 想像する "
        "予想する 予測する 推測する 気にする 気になる 心配する 案じる 疑う 指定する 指示する 評価する 観察する 見守る"
    ),
    VERDICT: word_set("思う 感じる 存じる 思える 感じられる 受け止める 捉える"),  # 残念に思う
}
# These may not.
_LACKED_BY = {
    WISH: _PERCEIVING,  # 行こうと思う
    ORDER: _PERCEIVING | _TELLING,  # 座れと言う
    SURPRISE: _PERCEIVING - {"予想する", "予測する", "信じる"},  # 終わるとは思わなかった
}
_QUOTED = (
    (ORDER, lazy_regex("(?:なさい|ください|下さい|[てで]くれ|[るうくぐすつぬぶむ]な)[よね]?[!！。]?」?(?:と|って)$")),
    (
        WISH,
        lazy_regex(
            "(?:たい|たくない|[てで](?:ほしい|欲しい)|(?<![だあ]ろ|しょ)(?<=[おこごそとのぼもろよ])う)[かな]*」?と[はも]?$"
        ),
    ),
)
_MANNERS = word_set("強い 深い 良い 本当 本気 真剣 切 密か 凄い 常 同様 自然 勝手 漠然 素直 正直 単純 痛切")
_WEIGHTS = word_set("重い 軽い 甘い")


@lru_cache(maxsize=64)
def complement_of(sentence: Sentence, clause: Clause) -> str:
    """Empty if it has none of these kinds."""
    tokens, predicate = sentence.tokens, clause.predicate
    for filler in clause.fillers:
        if filler.slot == "quote":
            return _kind_of_quote(sentence, clause, filler.token)
    if not predicate.first or not predicate.word.is_verb:
        return ""
    last = predicate.first - 1
    if tokens[last].text == "か":
        return QUESTION if _ends_question(tokens, last) else ""
    adjective = tokens[tokens[last].head if tokens[last].text == "に" else last]
    if adjective.pos != "ADJ" or not tokens[last].text.endswith(("く", "に")):
        return ""
    if predicate.lemmas in (("思う",), ("感ずる",)):
        return "" if adjective.lemma in _MANNERS else VERDICT
    return VERDICT if predicate.lemmas in (("見る",), ("考える",)) and adjective.lemma in _WEIGHTS else ""


def takes(lemma: str, complement: str) -> bool:
    if complement in _TAKEN_BY:
        return lemma in _TAKEN_BY[complement]
    return lemma not in _LACKED_BY.get(complement, ())


def _kind_of_quote(sentence: Sentence, clause: Clause, head: int) -> str:
    tokens = sentence.tokens
    span = bunsetsu_of(tokens, head)
    text = sentence.text[tokens[span.start].start : tokens[span[-1]].end].rstrip("、，")
    if tokens[head].form.startswith("命令形"):
        return ORDER
    kind = next((kind for kind, ending in _QUOTED if ending.search(text)), "")
    return kind or (SURPRISE if text.endswith("とは") and "neg" in clause.forms else "")


def _ends_question(tokens: Sequence[Token], last: int) -> bool:
    """The か of 届くのか and かどうか, and not that of 何か or せいか."""
    before = [token for token in tokens[max(last - 2, 0) : last] if token.text != "の"]
    if not before or tokens[last].relation == "root":
        return False
    if before[-1].text in ("どう", "否"):
        return before[0].text == "か"
    return before[-1].pos in ("VERB", "AUX", "ADJ")
