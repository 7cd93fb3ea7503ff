"""Japanese as an author types it into a word list."""

from paraphraser_gui.languages.japanese.chain import POLITE, Chain, inflect
from paraphraser_gui.languages.japanese.morphemes import tokenise
from paraphraser_gui.languages.japanese.wordings import wording
from paraphraser_gui.languages.plain_words import Headword, Word
from paraphraser_gui.text.analysis import Edit, Sentence


class JapaneseWords:
    predicates_mix = True

    def words(self, text: str) -> list[Word]:
        found: list[Word] = []
        end, previous = 0, ""
        for morpheme in tokenise(text):
            start = max(text.find(morpheme.text, end), end)
            end = start + len(morpheme.text)
            # The だ of 重要だ only marks its dictionary form.
            if not (previous == "ADJ" and morpheme.text == "だ" and end == len(text)):
                found.append(Word(start, end, morpheme.lemma, frozenset({morpheme.lemma, morpheme.text})))
            previous = morpheme.pos
        return found

    def headwords(self, words: str) -> list[Headword]:
        last = tokenise(words)[-1]
        found = [Headword("NOUN", words)] if last.pos in ("NOUN", "PROPN") else []
        is_adverbial = last.pos in ("ADV", "ADP", "SCONJ", "CCONJ") or last.form.startswith("連用形")
        if not is_adverbial and (entry := wording(words)):
            steps = tuple(step for step in entry.steps if step != POLITE)
            if form := inflect(entry.word, Chain(steps, "plain")):
                found.append(Headword("VERB" if entry.word.is_verb else "ADJ", entry.lead + form))
        return found

    def replace(self, sentence: Sentence, tokens: range, wording: str, *, inflected: bool) -> Edit | None:
        return None if inflected else Edit(sentence.tokens[tokens[0]].start, sentence.tokens[tokens[-1]].end, wording)
