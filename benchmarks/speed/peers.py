"""The programs that the product is compared with. Each function gives one to run, or None without their folder."""

import json
from functools import partial

from running import run

HARPER = """
import { readFileSync } from "node:fs";
import { LocalLinter } from "harper.js";
import { binary } from "harper.js/binary";
const lints = await new LocalLinter({ binary }).lint(readFileSync(process.argv[1], "utf8"));
for (const lint of lints) console.log(lint.span().start, lint.message(), lint.suggestions().length);
"""
# Leaves as soon as its main window has been painted. Its splash screen, which pauses, is left out.
NOVELWRITER = """
import os, sys, novelwriter
from PyQt6.QtWidgets import QApplication
from novelwriter import splash
splash.sleep = splash.NSplashScreen.show = splash.NSplashScreen.finish = lambda *_: None
type(novelwriter.CONFIG).finishStartup = lambda _: (QApplication.processEvents(), os._exit(0))
novelwriter.main(sys.argv[1:])
"""


def harper(folder, path):
    return folder and partial(run, ["node", "--input-type=module", "--eval", HARPER, path], cwd=folder)


def textlint(folder, path):
    rules = path.with_name("textlintrc.json")
    rules.write_text(json.dumps({"rules": {"preset-ja-technical-writing": True}}))
    return folder and partial(run, ["node_modules/.bin/textlint", "-c", rules, "-f", "json", path], cwd=folder)


def novelwriter(folder, scratch):
    (home := scratch / "novelwriter").mkdir(exist_ok=True)
    line = ["venv/bin/python", "-c", NOVELWRITER, f"--config={home}", f"--data={home}"]
    return folder and partial(run, line, cwd=folder, HOME=str(home), PYTHONPATH="")
