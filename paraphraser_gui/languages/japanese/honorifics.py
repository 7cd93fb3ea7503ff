"""お送りする, ご利用ください and 説明いたす, rebuilt around another verb."""

from paraphraser_gui.knowledge.senses import Alternative
from paraphraser_gui.languages.japanese.carrying import Inflected, carry
from paraphraser_gui.languages.japanese.chain import POTENTIAL, Chain, inflect
from paraphraser_gui.languages.japanese.conjugation import Word
from paraphraser_gui.languages.japanese.morphemes import word_set
from paraphraser_gui.languages.japanese.predicates import Predicate
from paraphraser_gui.languages.japanese.wordings import Wording
from paraphraser_gui.text.regexes import lazy_regex

_RESPECTFUL = ("なる", "成る", "なさる")
_HUMBLE = ("いたす", "致す", "申し上げる")
_REQUESTS = {"くださる": "てくださる", "下さる": "て下さる", "いただく": "ていただく", "頂く": "て頂く"}
_NOUNS_WITH_O = word_set("電話 約束 返事 食事 邪魔 世話 掃除 料理 勉強 支度 化粧 散歩 洗濯 話 願い 祝い")
# These have honorific words of their own, or none.
_NEVER_FRAMED = word_set("言う 行く 来る 為る 遣る 呉れる 貰う 知る 食べる 死ぬ 有る 成る 上げる 行う 思う 分かる")
# These can take お or ご by the rules, and nobody writes them so: お加わりください, ご把握ください.
_SELDOM_FRAMED = word_set(
    "加わる 定める 命ずる 命じる 言い付ける 記す 避ける 買う 払う 出る 寝る 述べる "
    "把握 言及 提唱 要望 要請 委託 認識 安堵 連携 深謝"
)
# These say how the speaker sees an act, and are rude or odd of the person honoured: お頼みいただく.
_UNCOURTLY = word_set("頼む 願う 食う 喋る 弄る 貶す 奢る 要る")
# お〜する needs an act that is done for someone.
_FAVOURS = word_set(
    "送る 届ける 伝える 知らせる 話す 調べる 探す 待つ 持つ 渡す 返す 借りる 聞く 尋ねる 答える 見せる 手伝う 勧める "
    "招く 迎える 預かる 作る 選ぶ 呼ぶ 教える 受ける 支払う 貸す 断る 詫びる 祈る 誘う 訪ねる 会う 示す 出す 取る "
    "付ける 譲る 守る 助ける 運ぶ 配る 連絡する 案内する 説明する 報告する 用意する 準備する 紹介する 提案する "
    "提供する 送付する 返送する 郵送する 発送する 配送する 相談する 確認する 対応する 協力する 招待する 請求する "
    "返金する 依頼する 挨拶する 回答する 返答する 返信する 通知する 訪問する 手配する 返却する 支援する 同行する "
    "質問する 提示する 予約する 推薦する 指摘する 辞退する 遠慮する 提出する 電話する 約束する 返事する 邪魔する "
    "世話する"
)
_SIMPLE_STEM = lazy_regex(
    "[一-鿿]{1,2}[ぁ-ん]{1,3}|[ぁ-ん]{2,3}|申し込み|申し出|問い合わせ|受け取り|引き受け|取り寄せ"
    "|買い求め|立ち寄り|振り込み"
)
_SINO_JAPANESE = lazy_regex("[一-鿿]{2}")


def carry_framed(predicate: Predicate, chain: Chain, target: Wording, alternative: Alternative) -> Inflected | None:
    light = predicate.light_verb
    if light is None:
        return None
    request = _REQUESTS.get(light.text)
    is_respectful = bool(request) or light.text in _RESPECTFUL
    if ("humble" if is_respectful else "honorific") in alternative.tags:
        return None
    is_honorific = bool({"humble", "honorific"}.intersection(alternative.tags) or target.frame)
    if not _UNCOURTLY.isdisjoint(target.lemmas) or "casual" in alternative.tags:
        return None
    if not is_honorific and (stem := _framed_stem(predicate, target, is_respectful)):
        text = inflect(light, chain)
        joint = "に" if light.text in ("なる", "成る") else ""
        return Inflected(stem + joint + text, (light.text, *chain.ending)) if text else None
    if predicate.prefix and not is_honorific:
        return None  # 出てください, 出ていただく and 出られる are blunter than what the author wrote with ご参加
    if request and target.frame:
        return None  # お読みになっていただく would be doubly honorific
    if request:
        chain = Chain((request, *chain.steps), chain.closing)
    elif light.text in ("できる", "出来る"):
        chain = Chain((POTENTIAL, *chain.steps), chain.closing)
    elif not is_honorific and (is_respectful or light.text in _HUMBLE):
        return None
    return carry(Word("", "する"), chain, predicate.rest, target, alternative)


def _framed_stem(predicate: Predicate, target: Wording, is_respectful: bool) -> str | None:
    word = target.word
    if target.steps or not word.is_verb:
        return None
    if not predicate.prefix:
        return target.lead + word.stem if word.kind == "する" else None
    if not _SELDOM_FRAMED.isdisjoint(target.lemmas):
        return None
    if target.lead or (not is_respectful and word.text not in _FAVOURS):
        return None
    if word.kind == "する":
        if word.stem in _NOUNS_WITH_O:
            return f"お{word.stem}"
        return f"ご{word.stem}" if _SINO_JAPANESE.fullmatch(word.stem) else None
    stem = word.form("continuative") or ""
    is_regular = word.kind not in ("愛する", "達する", "ずる", "なさる") and _NEVER_FRAMED.isdisjoint(target.lemmas)
    return f"お{stem}" if _SIMPLE_STEM.fullmatch(stem) and is_regular else None
