"""Draw noun compounds for blind judges or for writers of examples, and turn their answers into tables.

    compound_judging.py draw RECIPE SOURCES PART SHEET [SIZE [SEED]]  writes SHEET, for the judges, and SHEET.key
    compound_judging.py merge SHEET LABELS ANSWERS...                 one answers file a judge
    compound_judging.py blanks RECIPE SOURCES SHEET [SIZE [SEED]]     compounds to spell out, from the counted text
    compound_judging.py examples SHEET EXAMPLES ANSWERS               an answer is an item's number and its rewrites

PART is 0 for the counted text that has no example, 1 for the first half of each set-aside block, or 2 for the second
half. Parts 0 and 1 serve development, and their two best rewrites are judged, weak or not. Part 2 is for measuring,
and its first rewrite is judged if it is shown. Sheets and answers are those of judging.py. A compound is one that the
language finds, so names and lexicalised compounds are not drawn.
"""

import json
import random
from itertools import islice
from pathlib import Path

from judging import CONTEXT, block, key_row, merge
from sheets import dispatch, in_turn, open_recipe, write_sheet, write_table

from paraphraser_gui.builder.compounds_examples import EXAMPLE_COLUMNS
from paraphraser_gui.builder.compounds_lexicon import files_of
from paraphraser_gui.builder.shards import BLOCK_LINES, corpus_lines
from paraphraser_gui.engine.paraphraser import Paraphraser
from paraphraser_gui.text.files import read_lines, read_table
from paraphraser_gui.text.passages import passages

COMPOUNDS = 100
MOST_LINES = 10_000  # of one corpus


def lines_of(recipe, corpus, part, chance):
    if part:
        numbered = corpus_lines(recipe.corpora()[corpus], set_aside=True)
        return [line for line in numbered if 2 * ((line[0] - 1) % BLOCK_LINES) // BLOCK_LINES + 1 == part]
    rows = (row for path in files_of("examples", recipe.paths("compounds")) for _, row in read_table(path, ()))
    used = {int(row["line"]) for row in rows if row["corpus"] == corpus}
    lines = [line for line in corpus_lines(recipe.corpora()[corpus], set_aside=False) if line[0] not in used]
    return chance.sample(lines, min(len(lines), MOST_LINES))


def compounds(recipe, language, part, chance):
    """One from each corpus in turn, and none twice: a small corpus sets aside a single text, on a single subject."""
    drawn = set()

    def of_corpus(name):
        found = [(number, text, p) for number, text in lines_of(recipe, name, part, chance) for p in passages(text)]
        for number, text, passage in chance.sample(found, len(found)):
            own = language.compounds(language.analyse([passage.text])[0])
            if own := [compound for compound in own if (compound.modifier, compound.head) not in drawn]:
                compound = chance.choice(own)
                drawn.add((compound.modifier, compound.head))
                yield name, number, text, passage, passage.span(compound.start, compound.end)

    return in_turn(map(of_corpus, recipe.corpora()))


def draw(recipe_path, sources, part, sheet, size=COMPOUNDS, seed=0):
    recipe, toolkit = open_recipe(recipe_path, sources)
    engine, items, blocks, develops = Paraphraser([toolkit]), [], [], int(part) < 2
    drawn = compounds(recipe, toolkit.language, int(part), random.Random(int(seed)))
    for corpus, line, text, passage, span in islice(drawn, int(size)):
        findings = engine.suggest(text, lang=recipe.language, top=1 + develops, all=develops, within=span)
        best = [s for f in findings if (f.start, f.end, f.kind) == (*span, "compound") for s in f.suggestions]
        rows = [key_row(s, [] if s.weak else best) for s in best]
        items.append({"place": [corpus, line, span[0]], "rows": rows})
        if best:
            blocks.append(block(len(items), text, passage.extent, span, best, CONTEXT[recipe.language]))
    write_sheet(sheet, blocks, items)


def blanks(recipe_path, sources, sheet, size=COMPOUNDS, seed=0):
    recipe, toolkit = open_recipe(recipe_path, sources)
    drawn = list(islice(compounds(recipe, toolkit.language, 0, random.Random(int(seed))), int(size)))
    blocks = [block(number, text, p.extent, span, (), 0) for number, (_, _, text, p, span) in enumerate(drawn, 1)]
    write_sheet(sheet, blocks, [[corpus, line, span[1]] for corpus, line, _, _, span in drawn])


def examples(sheet, table, answers):
    places = json.loads(Path(f"{sheet}.key").read_text("utf-8"))
    numbered = (line.split(maxsplit=1) for line in read_lines(Path(answers)) if line)
    write_table(table, EXAMPLE_COLUMNS, sorted([*places[int(number) - 1], rewrites] for number, rewrites in numbered))


if __name__ == "__main__":
    dispatch(__doc__, draw, merge, blanks, examples)
