"""Draw shipped rules at random for blind judges, and turn their answers into labels.

    rules.py draw LANGUAGE SHEET [SEED]     writes SHEET, for the judges, and SHEET.key, not for them
    rules.py merge SHEET LABELS ANSWERS...  one answers file a judge; LABELS is kb/LANGUAGE/judged/rules.tsv

An answer is a line with a rule's number and Y or N. Rules whose labels the model was fitted to are not drawn.
"""

import json
import random
import sys
from pathlib import Path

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
    Path(sheet).write_text(f"{TASK}\n{''.join(lines)}", "utf-8")
    Path(f"{sheet}.key").write_text(json.dumps([[rule.predicate, rule.alternative] for rule in rules]), "utf-8")


def merge(sheet, labels, *answer_files):
    judges = [dict(filter(None, map(str.split, Path(name).read_text("utf-8").splitlines()))) for name in answer_files]
    table = [COLUMNS]
    for number, sides in enumerate(json.loads(Path(f"{sheet}.key").read_text("utf-8")), 1):
        table.append([*sides, len(judges), sum(judge[str(number)] == "Y" for judge in judges)])
    Path(labels).write_text("".join("\t".join(map(str, row)) + "\n" for row in table), "utf-8")


if __name__ == "__main__":
    commands = {"draw": draw, "merge": merge}
    if len(sys.argv) < 2 or sys.argv[1] not in commands:
        sys.exit(__doc__)
    commands[sys.argv[1]](*sys.argv[2:])
