"""Draw noun compounds from the set-aside text for blind judges, and turn their answers into labels.

    compound_judging.py draw RECIPE SOURCES HALF SHEET [SIZE [SEED]]  writes SHEET, for the judges, and SHEET.key
    compound_judging.py merge SHEET LABELS ANSWERS...                 one answers file a judge

HALF is 1 for the first half of each set-aside block, which serves development, or 2 for the second, which is for
measuring. Sheets and answers are those of judging.py. A compound is one that the language finds, so names and
lexicalised compounds are not drawn. Only first rewrites are judged: in half 2 those that are shown, and in half 1
the weak ones too.
"""

import random

from judging import CONTEXT, block, key_row, merge
from sheets import dispatch, in_turn, open_recipe, write_sheet

from paraphraser_gui.builder.shards import BLOCK_LINES, corpus_lines
from paraphraser_gui.engine.paraphraser import Paraphraser
from paraphraser_gui.text.passages import passages

COMPOUNDS = 100


def compounds(recipe, language, half, chance):
    """One from each corpus in turn, and none twice: a small corpus sets aside a single text, on a single subject."""
    drawn = set()

    def of_corpus(name, path):
        numbered = corpus_lines(path, set_aside=True)
        lines = [line for line in numbered if 2 * ((line[0] - 1) % BLOCK_LINES) // BLOCK_LINES + 1 == half]
        found = [(number, text, passage) for number, text in lines for passage in passages(text)]
        for number, text, passage in chance.sample(found, len(found)):
            own = language.compounds(language.analyse([passage.text])[0])
            if own := [compound for compound in own if (compound.modifier, compound.head) not in drawn]:
                compound = chance.choice(own)
                drawn.add((compound.modifier, compound.head))
                yield name, number, text, passage, passage.span(compound.start, compound.end)

    return in_turn(of_corpus(*each) for each in recipe.corpora().items())


def draw(recipe_path, sources, half, sheet, size=COMPOUNDS, seed=0):
    recipe, toolkit = open_recipe(recipe_path, sources)
    engine, items, blocks = Paraphraser([toolkit]), [], []
    for corpus, line, text, passage, span in compounds(recipe, toolkit.language, int(half), random.Random(int(seed))):
        findings = engine.suggest(text, lang=recipe.language, top=1, all=int(half) == 1, within=span)
        first = [s for f in findings if (f.start, f.end, f.kind) == (*span, "compound") for s in f.suggestions]
        rows = [key_row(s, [] if s.weak else first) for s in first]
        items.append({"place": [corpus, line, span[0]], "rows": rows})
        if first:
            blocks.append(block(len(items), text, passage.extent, span, first, CONTEXT[recipe.language]))
        if len(items) == int(size):
            break
    write_sheet(sheet, blocks, items)


if __name__ == "__main__":
    dispatch(__doc__, draw, merge)
