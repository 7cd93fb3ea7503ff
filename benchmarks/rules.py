"""Draw shipped rules at random for blind judges, and turn their answers into labels.

    rules.py draw LANGUAGE SHEET [SEED]     writes SHEET, for the judges, and SHEET.key, not for them
    rules.py merge SHEET LABELS ANSWERS...  one answers file a judge; LABELS is kb/LANGUAGE/judged/rules.tsv

An answer is a line with a rule's number and Y or N. Rules whose labels the model was fitted to are not drawn.
"""

import random

from sheets import answered, dispatch, write_sheet, write_table

from paraphraser_gui import locations
from paraphraser_gui.engine.toolkit import Toolkit
from paraphraser_gui.evaluation.rules import COLUMNS, read_rule_labels
from paraphraser_gui.knowledge.pack import Pack
from paraphraser_gui.learning.evidence import readable

RULES = 100
TASK = """For each rule, answer with its number and Y or N, one a line.
Y: both sides are well formed, and for some natural words in the slots (X, Y, Z) they say the same. Otherwise N.
"""


def draw(language, sheet, seed="0"):
    toolkit = Toolkit(Pack.shipped(language))
    labels = read_rule_labels(locations.KB / language / "judged" / "rules-training.tsv")
    fitted = {label.names(toolkit.name) for label in labels}
    unseen = [each.rule for each in toolkit.rules.mined if frozenset(each.names) not in fitted]
    rules = random.Random(seed).sample(unseen, RULES)
    lines = (f"{number} {readable(rule)}\n" for number, rule in enumerate(rules, 1))
    write_sheet(sheet, [TASK, "".join(lines)], [[rule.predicate, rule.alternative] for rule in rules])


def merge(sheet, labels, *answer_files):
    rows = [[*sides, len(letters), letters.count("Y")] for sides, letters in answered(sheet, answer_files, "YN")]
    write_table(labels, COLUMNS, rows)


if __name__ == "__main__":
    dispatch(__doc__, draw, merge)
