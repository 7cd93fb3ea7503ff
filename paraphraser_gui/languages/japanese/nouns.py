"""The noun of a bunsetsu, as the unit that a dictionary would list: 研究者, not 者."""

from collections.abc import Sequence

from paraphraser_gui.languages.japanese.morphemes import HIDDEN, word_set
from paraphraser_gui.text.analysis import Token
from paraphraser_gui.text.regexes import lazy_regex

_TITLES = word_set("さん 様 君 ちゃん 氏 殿")
_TRANSPARENT = word_set("達 等 共 御 各 同 約 自体 自身") | _TITLES
_PERSONS = word_set("私 僕 俺 我 我々 彼 彼女 貴方 君 御前 誰 自分 皆 わし 己 彼奴 此奴")
_PLACES = word_set("此処 其処 彼処 何処")
_TIME_UNITS = word_set("年 月 日 時 分 秒 年度 世紀 時間 週間 年間 年代 週 箇月 日間 頃")
_TIMES = word_set(
    "今日 明日 昨日 今年 昨年 去年 来年 今月 先月 来月 今週 先週 来週 今朝 今夜 今晩 昨夜 現在 当時 今 最近 今回 "
    "前回 今後 今度 当初 近年 本日 毎日 毎年 午前 午後 年度 翌年 翌日 同年 前年 以前 以降 以後 後 際 時 頃 昔 "
    "普段 通常"
)
_EMPTY = frozenset({"事", "物", "為", "方", "訳", "筈", "場合", HIDDEN})
_PERSON = lazy_regex(
    "(?:者|人|員|師|士|民|客|達|親|母|父|兄|姉|弟|妹|子供|男|女|皇|王|ユーザー|[社部課会市校首議]長|..家|作家|[選相歌]手"
    "|[学先]生|生徒|[男女]性|人々|人間|息子|娘|妻|^夫|家族|スタッフ|ファン|@person)$"
)
_GROUP = lazy_regex("(?:社|政府|..会|議会|団|..省|.庁|当局|党|軍|企業|国|チーム|グループ|警察|幕府|@group)$")


def noun_at(tokens: Sequence[Token], head: int) -> tuple[str, tuple[str, ...]]:
    """The noun or its class ("" if it says nothing), and the units of its compound if it has several."""
    first = head
    while first and tokens[first - 1].relation == "compound" and tokens[first - 1].head == head:
        first -= 1
    words = list(tokens[first : head + 1])
    if words[-1].lemma in _TITLES and len(words) > 1 and words[0].lemma != "御":
        return "@person", ()
    if len(words) > 1:
        words = [word for word in words if word.lemma not in _TRANSPARENT] or words
    last = words[-1]
    if last.pos == "PRON" or last.lemma in _PERSONS:
        return "@person" if last.lemma in _PERSONS else "@place" if last.lemma in _PLACES else "", ()
    if last.pos == "PROPN":
        return "@person" if "人名" in last.tag else "@place" if "地名" in last.tag else "@group", ()
    if last.pos not in ("NOUN", "NUM") and last.form:
        return "", ()
    units = _units(words)
    unit = units[-1]
    if any(word.pos == "NUM" for word in unit):
        return "@time" if any(word.lemma in _TIME_UNITS for word in unit) else "@number", ()
    if last.lemma in _TIMES or (unit[0].lemma in _TIMES and last.lemma == "度"):
        return "@time", ()
    if unit[0].pos == "PROPN":
        return "@person" if "人名" in unit[0].tag or last.lemma == "人" else "@place", ()
    names = tuple([part[0].lemma if len(part) == 1 else "".join([word.text for word in part]) for part in units])
    if names[-1] in _EMPTY or HIDDEN in names[-1]:
        return "", ()
    return names[-1], names if len(names) > 1 and HIDDEN not in names else ()


def is_agent(noun: str) -> bool:
    """Whether it names a person or an organisation, which is more often a subject than an object."""
    return is_person(noun) or bool(_GROUP.search(noun))


def is_person(noun: str) -> bool:
    return bool(_PERSON.search(noun))


def _units(words: Sequence[Token]) -> list[list[Token]]:
    units = [[words[0]]]
    for word in words[1:]:
        before = units[-1][-1]
        is_bound = word.tag.startswith("接尾辞") or (len(word.text) == 1 and word.tag != "接頭辞" and word.pos != "NUM")
        if is_bound or before.tag == "接頭辞" or (before.pos == "NUM" and (word.pos == "NUM" or "助数詞" in word.tag)):
            units[-1].append(word)
        else:
            units.append([word])
    return units
