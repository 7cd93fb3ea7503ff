"""Changes to single tokens, gathered into one edit with its spaces, article and capitals right."""

from collections.abc import Iterable

from paraphraser_gui.languages.english.clauses import FINITE_TAGS
from paraphraser_gui.languages.english.headings import title_case
from paraphraser_gui.languages.english.morphology import indefinite_article
from paraphraser_gui.languages.english.tree import Tree
from paraphraser_gui.languages.english.words import QUOTES, listed
from paraphraser_gui.text.analysis import Edit

_CLITICS = listed("n't 's 'm 're 've 'd 'll")
_NEGATED_BY_CLITIC = listed("are did do does had has have is was were")


class Unsafe(Exception):
    """The rewrite might be ungrammatical, or mean something else."""


def require(condition: object) -> None:
    if not condition:
        raise Unsafe


def is_clitic(word: str) -> bool:
    return word.lower().replace("’", "'") in _CLITICS


def _is_indefinite_article(tree: Tree, index: int) -> bool:
    """Not the letter in "Appendix A" or "where a denotes"."""
    if tree.word(index) not in ("a", "an"):
        return False
    following, has_telling_case = tree[index + 1], not tree.is_heading and not tree.sentence.text.isupper()
    if tree[index].text == "A" and has_telling_case and not tree.opens_sentence(index):
        return False
    return following.tag not in FINITE_TAGS or following.relation == "amod"


class Draft:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._texts: dict[int, str] = {}

    def text(self, index: int) -> str:
        return self._texts.get(index, self._tree[index].text)

    def replace(self, index: int, *words: str) -> None:
        self._texts[index] = " ".join(filter(None, words))

    def delete(self, indices: Iterable[int]) -> None:
        self._texts.update(dict.fromkeys(indices, ""))

    def prepend(self, index: int, *words: str) -> None:
        self.replace(index, *words, self.text(index))

    def append(self, index: int, *words: str) -> None:
        self.replace(index, self.text(index), *words)

    def edit(self, predicate: range) -> Edit:
        """From the first word that changes, to the last or to the end of the predicate."""
        tree = self._tree
        changed = [index for index, text in self._texts.items() if text != tree[index].text]
        require(changed)
        first, last = min(*changed, predicate[0]), max(*changed, predicate[-1])
        while first > 0 and is_clitic(tree[first].text) and not self._gap(first):
            first -= 1
        while is_clitic(tree[last + 1].text) and not self._gap(last + 1):
            last += 1
        for index in range(first + 1, last + 1):
            if is_clitic(self.text(index)) and self.text(index)[0] in "nN" and index - 1 in changed:
                require(self.text(index - 1).lower() in _NEGATED_BY_CLITIC)
        text = self._joined(first, last)
        require(text)
        article = first - 1 - (tree.word(first - 1) in QUOTES)
        if _is_indefinite_article(tree, article) and tree.word(article) != indefinite_article(text):
            between = tree.sentence.text[tree[article].end : tree[first].start]
            first, text = article, indefinite_article(text) + between + text
        original = tree.text(range(first, last + 1))
        if original.isupper() and len(original) > 1 and tree[predicate[-1]].text.isupper():
            text = text.upper()
        elif tree.is_heading:
            text = title_case(text)
        if original[0].isupper() and (tree.opens_sentence(first) or first in predicate):
            text = text[0].upper() + text[1:]
        require(text != original)
        return Edit(tree[first].start, tree[last].end, text)

    def _gap(self, index: int) -> str:
        return self._tree.sentence.text[self._tree[index - 1].end : self._tree[index].start]

    def _joined(self, first: int, last: int) -> str:
        joined = ""
        for index in range(first, last + 1):
            if text := self.text(index):
                gap = self._gap(index)
                lost_its_host = index in self._texts or not self.text(index - 1)
                if not gap and lost_its_host and text[0].isalnum() and joined[-1:].isalnum() and not is_clitic(text):
                    gap = " "
                joined += gap + text if joined else text
        return joined
