"""From "rose" to "fell" is a correction, and no way to say the same."""

from itertools import product

from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.learning.extraction import Side, Sighting, likely_senses
from paraphraser_gui.text.sentences import language_of

# What WordNet lacks: mostly converses, which look like synonyms once the subject is left unsaid.
_MORE = {
    frozenset(pair.split("/"))
    for pair in """
    あげる/もらう くれる/もらう 与える/もらう 教える/教わる 教える/習う 教える/学ぶ 預ける/預かる 送る/受け取る
    渡す/受け取る 送信する/受信する 賛成する/反対する 合格する/落ちる 出席する/欠席する 改善する/悪化する
    追加する/削除する 採用する/却下する 入る/出る 着る/脱ぐ 褒める/叱る 好きだ/嫌いだ 強化する/緩和する
    上回る/下回る 支持する/批判する 継続する/中止する
    teach/learn send/receive give/receive add/remove support/oppose confirm/deny agree/refuse raise/cut easy/impossible
    """.split()  # noqa: SIM905
}
# Antonyms among the alternatives of both wordings may be of other senses, so one pair proves nothing.
_LEAST_INDIRECT = 2


def reverses(toolkit: Toolkit, sighting: Sighting) -> bool:
    """WordNet lists few antonyms, so the lexicon's alternatives count too: "turn down" is "reject"."""
    sides, more = (sighting.before, sighting.after), _named(toolkit)

    def are_opposites(first: str, second: str) -> bool:
        return {first, second} in more or toolkit.rules.mined.are_opposites(first, second)

    old, new = (toolkit.name(side.citation.text) for side in sides)
    if are_opposites(old, new):
        return True
    like_old, like_new = (_alternatives(toolkit, side) for side in sides)
    if not (like_old | {old}).isdisjoint(like_new | {new}):
        return False
    direct = [*product([old], like_new), *product(like_old, [new])]
    indirect = sum(are_opposites(*pair) for pair in product(like_old, like_new))
    return any(are_opposites(*pair) for pair in direct) or indirect >= _LEAST_INDIRECT


def _named(toolkit: Toolkit) -> set[frozenset[str]]:
    own = (pair for pair in _MORE if language_of("".join(pair)) == toolkit.language.code)
    return {frozenset(map(toolkit.name, pair)) for pair in own}


def _alternatives(toolkit: Toolkit, side: Side) -> set[str]:
    cited = toolkit.name(side.citation.text)  # those of 出る are none of 出ない
    senses = (sense for sense in likely_senses(toolkit, side) if cited in map(toolkit.name, sense.spellings))
    return {toolkit.name(alternative.lemma) for sense in senses for alternative in sense.alternatives}
