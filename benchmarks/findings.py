"""Draw findings of `check` from the corpora for blind judges, and turn their answers into labels.

    findings.py draw RECIPE SOURCES PART SHEET [SIZE]   writes SHEET, for the judges, and SHEET.key, not for them
    findings.py merge SHEET LABELS ANSWERS...           one answers file a judge; prints the figure

PART is `first` or `second`, the halves of the set-aside text, which the checks were tuned on, or `third`, which is kept
for measuring. The sheet tells the judges how to answer.
"""

import random
from collections import Counter
from itertools import groupby, islice

from sheets import answered, dispatch, in_turn, open_recipe, write_sheet, write_table

from paraphraser_gui.builder.shards import BLOCK_LINES, corpus_lines
from paraphraser_gui.engine.paraphraser import Paraphraser

FINDINGS = 100
# The third part is the eighty-eighth block of every hundred, which is never a set-aside one.
THIRD, THIRD_EVERY = 87, 100
MOST_DOCUMENTS = 50  # of a corpus
MOST_PER_DOCUMENT = 4
# An English corpus marks no documents. A longer run of its paragraphs would mix articles, and so their spellings.
MOST_LINES = {"ja": BLOCK_LINES, "en": 20}
# Their neighbouring lines have nothing to do with each other, so they hold no document to review.
UNCONNECTED = ("tatoeba", "jec_basic")
# A Japanese corpus has a sentence a line, and an English one a paragraph.
JOINT = {"ja": "\n", "en": "\n\n"}
CONTEXT = {"ja": 120, "en": 260}
COLUMNS = ["file", "line", "offset", "rule", "judges", "considered"]
INSTRUCTIONS = """\
Each item is a remark of a style checker on the words in ⟦ ⟧. The other uses that it speaks of are in ⟨ ⟩.
Answer with a line for each item, such as "12 Y".
Y: an editor of this text would at least consider changing it, for the reason given.
N: the remark is mistaken, or would waste the editor's time.
"""


def blocks_of(path, part):
    numbered = groupby(corpus_lines(path, set_aside=part != "third"), key=lambda line: (line[0] - 1) // BLOCK_LINES)
    if part == "third":
        return [list(block) for number, block in numbered if number % THIRD_EVERY == THIRD]
    blocks = [list(block) for _, block in numbered]
    return {"first": blocks[: len(blocks) // 2], "second": blocks[len(blocks) // 2 :]}[part]


def documents(path, part, most_lines):
    """Runs of numbered lines in one part of a corpus. A blank line ends a document."""
    for block in blocks_of(path, part):
        for has_text, lines in groupby(block, key=lambda line: bool(line[1])):
            while has_text and (run := list(islice(lines, most_lines))):
                yield run


def remarks(engine, code, name, run, chance):
    """A few of one document's, each with its place in the corpus."""
    text = JOINT[code].join(line for _, line in run)
    found = engine.check(text, lang=code, top=3)
    for remark in chance.sample(found, min(len(found), MOST_PER_DOCUMENT)):
        before = text[: remark.start].split(JOINT[code])
        yield [name, run[len(before) - 1][0], len(before[-1]), remark.rule], text, remark


def draw(recipe_path, sources, part, sheet, size=FINDINGS):
    recipe, toolkit = open_recipe(recipe_path, sources)
    engine, chance = Paraphraser([toolkit]), random.Random(part)
    corpora = []
    for name, path in recipe.corpora().items():
        runs = [] if name.startswith(UNCONNECTED) else list(documents(path, part, MOST_LINES[recipe.language]))
        chosen = chance.sample(runs, min(len(runs), MOST_DOCUMENTS))
        corpora.append(in_turn([remarks(engine, recipe.language, name, run, chance) for run in chosen]))
    drawn = list(islice(in_turn(corpora), int(size)))
    chance.shuffle(drawn)
    blocks = [block(number, text, remark) for number, (_, text, remark) in enumerate(drawn, 1)]
    write_sheet(sheet, [INSTRUCTIONS, *blocks], [place for place, _, _ in drawn])


def block(number, text, remark):
    reach = CONTEXT[remark.language]
    near = [place for place in remark.related if abs(place.start - remark.start) < 4 * reach]
    far = [place for place in remark.related if place not in near]
    lines = [f"#{number} {remark.message}", excerpt(text, [remark, *near], remark, reach)]
    lines += [f"  elsewhere: {excerpt(text, [place], remark, reach // 5)}" for place in far[-4:]]
    lines += [f"  {text[each.start : each.end]} → {each.replacement}" for each in remark.suggestions]
    return "\n".join(lines) + "\n"


def excerpt(text, places, remark, reach):
    places = sorted(places, key=lambda place: place.start)
    pieces, position = [], max(places[0].start - reach, 0)
    for place in places:
        opening, closing = "⟦⟧" if place is remark else "⟨⟩"
        pieces += [text[position : place.start], opening, text[place.start : place.end], closing]
        position = place.end
    return (
        "…" + "".join([*pieces, text[position : position + reach // 2]]).replace("\n\n", " ¶ ").replace("\n", "") + "…"
    )


def merge(sheet, labels, *answer_files):
    rows = [[*place, len(letters), letters.count("Y")] for place, letters in answered(sheet, answer_files, "YN")]
    write_table(labels, COLUMNS, sorted(rows))
    for rule, count in [("all rules", len(rows)), *Counter(row[3] for row in rows).most_common()]:
        shares = [considered / asked for *_, own, asked, considered in rows if rule in (own, "all rules")]
        mean, unanimous = sum(shares) / count, shares.count(1) / count
        print(f"{rule}: {count} findings; considered {mean:.0%} (mean of the judges), by every judge {unanimous:.0%}")


if __name__ == "__main__":
    dispatch(__doc__, draw, merge)
