"""What an action is done to, where an expression names the action by a noun: the 原因 of 原因の調査を行う."""

from collections.abc import Iterable

from paraphraser_gui.languages.japanese.clauses import Filler
from paraphraser_gui.languages.japanese.nouns import is_agent, noun_at
from paraphraser_gui.languages.japanese.parser import dependents_of
from paraphraser_gui.text.analysis import Sentence

GENITIVE = "の"


def genitives(sentence: Sentence, nouns: Iterable[Filler]) -> list[Filler]:
    """Not who acts or when, as in 警察の調査 and 今回の調査."""
    tokens, found = sentence.tokens, []
    for action in (noun.token for noun in nouns if noun.slot == "を" and "サ変" in tokens[noun.token].tag):
        for index in dependents_of(tokens, action):
            noun, compound = noun_at(tokens, index)
            is_adverbial = tokens[index].tag.endswith(("副詞可能", "形状詞可能", "助数詞可能"))
            if tokens[index].relation == GENITIVE and noun and not (noun[0] == "@" or is_agent(noun) or is_adverbial):
                found.append(Filler(GENITIVE, index, noun, compound, GENITIVE))
    return found
