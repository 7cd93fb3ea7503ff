"""Wordings that look like a verb or an adjective, and have become something else."""

import re
from itertools import zip_longest

from paraphraser_gui.languages.japanese.morphemes import Morpheme
from paraphraser_gui.text.regexes import lazy_regex

_OPENING = "(?:^|(?<=[、,。「（(]))"
_FIXED_WORDS = {
    "DET": "[こそど]う(?:いう|言う|いった)(?![とこ。、]|ふう)|[こそど]ういう|ああいう|[こそ]うした(?![らり。、がの])"
    "|ちょっとした|れっきとした|ありとあらゆる|主たる|単なる|[更さ]らなる|更なる|いかなる|同じような",
    "ADV": "(?:少な|すくな|遅|おそ|早|多)くとも|前もって|まえもって|(?:でき|出来)る(?:だけ|限り|かぎり)"
    "|同じ(?:ように|く)|[こそあど]んなに|[こそど]うやって(?![いおきくみもし])|(?:詳し|くわし|正し|古)くは(?![なあ])"
    "|比較的(?![なに])|相変わらず|あいかわらず|思わず(?!に)|絶えず|(?:と|取)り(?:あ|敢)えず|(?:間|ま)もなく|ほどなく|程なく"
    "|(?:何|なん)となく|思い(?:切|き)って|心(?:行|ゆ)くまで|(?:言|い)うまでもなく|多かれ少なかれ|遅かれ早かれ|どうしても"
    "|(?:ひょっと|もしか|ややも|とも)(?:したら|すると|すれば|して)|なんといっても|何と言っても|引き続き|追って(?=[ごお通連])|折り返し(?=[ごお電連])"
    "|(?<=[、はと])決まって(?![居来頂下])(?=[一-鿿])"
    f"|{_OPENING}(?:[こそど]うして|(?:あわ|併)せて)(?![いおみしもくほや])",
    "CCONJ": f"{_OPENING}(?:(?:よって|加えて|従って|したがって|続いて|合わせて|対して|ついては|言い換え(?:れば|ると)"
    "|換言すれば|そう(?:する|なる)と|そうすれば|そうしたら|とすると|とすれば|となると|というのも|とは(?:いえ|言え))(?=[、,，])"
    "|要するに|そういえば|そう言えば)",
    "NOUN": "見た目|生きがい|やりがい|(?:飲み|食べ|使い|乗り)放題|行き帰り|至る所|いたるところ|至るところ",
}
_FIXED_WORD = lazy_regex("|".join(f"(?P<{pos}>{words})" for pos, words in _FIXED_WORDS.items()))
_TAGS = {"DET": "連体詞", "ADV": "副詞", "CCONJ": "接続詞", "NOUN": "名詞-普通名詞-一般"}

# Set phrases that are still parsed as predicates: what comes before the predicate, and how it starts.
_SET_PHRASES = [
    (f"(?:{before})$", re.compile(predicate))  # the first is seldom needed, and slow to compile
    for before, predicate in (
        ("ように[はも]?", "[すしさ]|な[るりっらろれ]"),
        ("(?:うと|[ただ]り|でも)[はも]?|[そこどあ][うあ]|[」』）)]|如何|いかん", "[すしさせ]|でき|出来"),
        ("(?<!こ)と[はも]?|こと[にと]|[くに][はも]?", "す[るれべ]|し[たてなまよ、,]|さ[れせ]|せ[ずよぬ]"),
        ("(?<!こ)と[はも]?", "[な成][るりっらろれ]"),
        ("[てで]", "行|見|置|上げ|たまら|なら"),
        ("を", "問わず|通して|除[いきく]"),
        (
            "に",
            "限[らりっ]|加え(?:て)?、|[従伴](?:い|って)、|至っては|向け(?:て(?!い)|た[^。]|、)|向かって(?![いおきくる、。もはか])|先立[ちっ]|応じて(?![いおく])",
        ),
        ("とは?|から|そう|で", "[言い云](?:っても|えば|え、|うと|うより|うのは)"),
        ("と[はも]?", "[言い云]え(?:る|よう|ま[すし]|な[いく]|そう)"),
        ("(?:こと|(?<![一-鿿])事)[がはも]", "あ[るりっれろ]|な[いくか]|無[いくか]"),
        (
            "(?:ほう|方)が|(?<!とっ|極め|比べ|対し|とし|おい)て|ば|んで|[ただ]ら|[るう]と",
            "(?:いい|よい|良い|よかっ|良かっ|よろし|よさ|良さ)",
        ),
        ("^と|[」』、]と", "いう(?![。、])"),
        ("と", "並んで(?![いおく])"),
        ("ずに|ないで|なくて", "[す済][むんみま]"),
        ("[一-鿿]", "願[いえ]"),
        ("", "お(?:見舞い|喜び|慶び|悔やみ)申し上げ"),
        ("", "(?:驚く|おどろく|恐る|おそる|然る|しかる|来た?る|愛す)べき(?![でだかと。])"),
        ("(?<!を)", "(?:喜|よろこ)んで(?![、。るたまはもほ欲頂下]|い(?!たし)|お[らりるれ]|く[れだ])"),
        ("では|じゃ", "[な無]くな[らりるれろっ]"),
        ("に", "(?:越|こ)した(?:こと|事)[はも]"),
        ("[てで]み", "なさい"),
        ("[てで]も", "み(?:な|ませ)"),
        ("", "(?:思っ|考え)てもみ"),
        ("", "残念ながら|失礼(?:ですが|ながら)|意外と"),
        ("かも", "(?:知|し)れ(?:な|ませ|ぬ|ん)"),
        ("", "いけ(?:な|ませ|ず|ね)"),
        ("", "出て(?:行|い[くきっかこ])|知らせ|同じよう"),
        ("から|に", "すると|すれば|してみれば"),
        ("から|で|別に|ついて", "[み見](?:ると|れば|て[、も])"),
        (
            "",
            "(?:よく|良く)(?![なすしさあは])|お願い|[す済]みません|(?:持っ|もっ|連れ|つれ|やっ)て(?:行|来|い[くきっかこ]|く[るれ]|き|こ)",
        ),
    )
]
_LONGEST_LEAD_IN = 5
# A title, or a short quoted term that ends in a noun.
_NAME = lazy_regex("『[^『』、。！？]{1,20}』|「[^「」、。！？]{1,8}[一-鿿ァ-ー]」")


def joined(text: str, morphemes: list[Morpheme], offsets: list[int]) -> tuple[list[Morpheme], list[int]]:
    """Makes one morpheme of each fixed word that UniDic splits: こういう, 少なくとも."""
    if "お" in text:
        morphemes = [_as_prefix(each, following) for each, following in zip_longest(morphemes, morphemes[1:])]
    for found in reversed(list(_FIXED_WORD.finditer(text))):
        inside = [index for index, offset in enumerate(offsets) if found.start() <= offset < found.end()]
        word, pos = found.group(), found.lastgroup or ""
        if len(inside) > 1 and "".join(morphemes[index].text for index in inside) == word:
            first, stop = inside[0], inside[-1] + 1
            morphemes = [*morphemes[:first], Morpheme(word, word, pos, _TAGS[pos], word), *morphemes[stop:]]
            offsets = [*offsets[: first + 1], *offsets[stop:]]
    return morphemes, offsets


def _as_prefix(morpheme: Morpheme, following: Morpheme | None) -> Morpheme:
    """UniDic may take the お of 日時をお選びください for an exclamation."""
    if morpheme.text == "お" and morpheme.lemma != "御" and following and following.pos in ("VERB", "NOUN"):
        return Morpheme("お", "御", "NOUN", "接頭辞", "お")
    return morpheme


def is_in_name(text: str, offset: int) -> bool:
    return any(found.start() < offset < found.end() for found in _NAME.finditer(text))


def starts_set_phrase(text: str, start: int) -> bool:
    before = text[max(start - _LONGEST_LEAD_IN, 0) : start]
    return any(rest.match(text, start) and re.search(lead_in, before) for lead_in, rest in _SET_PHRASES)
