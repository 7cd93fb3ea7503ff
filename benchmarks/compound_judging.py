"""Draw noun compounds from the set-aside text for blind judges, and turn their answers into labels.

    compound_judging.py draw RECIPE SOURCES HALF SHEET [SIZE [SEED]]  writes SHEET, for the judges, and SHEET.key
    compound_judging.py merge SHEET LABELS ANSWERS...                 one answers file a judge

HALF is 1 for the first half of each set-aside block, which serves development, or 2 for the second, which is for
measuring. Sheets and answers are those of judging.py. A compound is one that the language finds, so names and
lexicalised compounds are not drawn. Only first rewrites are judged: in half 2 those that are shown, and in half 1
the weak ones too.
"""

import json
import random
import sys
from itertools import chain, zip_longest
from pathlib import Path

from judging import CONTEXT, block, merge

from paraphraser_gui.builder.recipe import read_recipe
from paraphraser_gui.builder.shards import BLOCK_LINES, corpus_lines
from paraphraser_gui.engine.paraphraser import Paraphraser
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.knowledge.pack import Pack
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

    return filter(None, chain.from_iterable(zip_longest(*(of_corpus(*each) for each in recipe.corpora().items()))))


def draw(recipe_path, sources, half, sheet, size=COMPOUNDS, seed=0):
    recipe = read_recipe(Path(recipe_path), Path(), Path(sources))
    toolkit = Toolkit(Pack.shipped(recipe.language))
    engine, items, blocks = Paraphraser([toolkit]), [], []
    for corpus, line, text, passage, span in compounds(recipe, toolkit.language, int(half), random.Random(int(seed))):
        findings = engine.suggest(text, lang=recipe.language, top=1, all=int(half) == 1, within=span)
        first = [s for f in findings if (f.start, f.end, f.kind) == (*span, "compound") for s in f.suggestions]
        rows = [
            [s.replacement, int(not s.weak), s.score, int(None not in (s.scores["tail"], s.scores["pairwise"]))]
            for s in first
        ]
        items.append({"place": [corpus, line, span[0]], "rows": rows})
        if first:
            blocks.append(block(len(items), text, passage.extent, span, first, CONTEXT[recipe.language]))
        if len(items) == int(size):
            break
    Path(sheet).write_text("\n".join(blocks), "utf-8")
    Path(f"{sheet}.key").write_text(json.dumps(items), "utf-8")


if __name__ == "__main__":
    commands = {"draw": draw, "merge": merge}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])
