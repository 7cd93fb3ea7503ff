"""Drives LibreOffice for round_trip.py. Runs under a Python that has `uno`.

Reads a JSON list of jobs on standard input, and prints a JSON list of results. A job is
["convert", source, target] or ["text", source, "AcceptAll" | "RejectAll"].
"""

import json
import subprocess
import sys
import tempfile
import time
import uuid
from pathlib import Path

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.lang import DisposedException

FILTERS = {".docx": "MS Word 2007 XML", ".pdf": "writer_pdf_Export", ".doc": "MS Word 97"}


def options(**values):
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


def connect(pipe):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstanceWithContext("com.sun.star.bridge.UnoUrlResolver", local)
    for _ in range(240):
        try:
            return resolver.resolve(f"uno:pipe,name={pipe};urp;StarOffice.ComponentContext")
        except NoConnectException:
            time.sleep(0.5)
    sys.exit("LibreOffice did not start")


def lines(text):
    for block in text.createEnumeration():
        if block.supportsService("com.sun.star.text.TextTable"):
            for name in block.getCellNames():
                yield from lines(block.getCellByName(name))
        else:
            yield block.getString().replace("\n", "\u2028")


def portions(text):
    for block in text.createEnumeration():
        if not block.supportsService("com.sun.star.text.TextTable"):
            yield from block.createEnumeration()


def contents(document):
    boxes = [shape.TextBoxContent for shape in document.DrawPage if getattr(shape, "TextBox", False)]
    notes = [*document.Footnotes, *document.Endnotes]
    fields = [field.supportsService("com.sun.star.text.textfield.Annotation") for field in document.TextFields]
    return {
        "lines": [line for story in [document.Text, *boxes, *notes] for line in lines(story)],
        "kept": {
            "shapes": document.DrawPage.Count,
            "notes": len(notes),
            "comments": sum(fields),
            "fields": len(fields) - sum(fields),
            "ruby": [
                part.RubyText for part in portions(document.Text) if part.TextPortionType == "Ruby" and part.IsStart
            ],
            "tables": document.TextTables.Count,
        },
    }


def run(context, desktop, kind, source, argument):
    document = desktop.loadComponentFromURL(Path(source).as_uri(), "_blank", 0, options(Hidden=True))
    try:
        if kind == "convert":
            return document.storeToURL(Path(argument).as_uri(), options(FilterName=FILTERS[Path(argument).suffix]))
        dispatcher = context.ServiceManager.createInstanceWithContext("com.sun.star.frame.DispatchHelper", context)
        dispatcher.executeDispatch(document.CurrentController.Frame, f".uno:{argument}TrackedChanges", "", 0, ())
        # A note's number is part of its paragraph's string.
        for note in [*document.Footnotes, *document.Endnotes]:
            note.setLabel("\u2060")
        return contents(document)
    finally:
        document.close(True)


def main():
    jobs, pipe = json.load(sys.stdin), uuid.uuid4().hex
    with tempfile.TemporaryDirectory() as profile:
        flags = ["--headless", "--norestore", f"-env:UserInstallation={Path(profile).as_uri()}"]
        office = subprocess.Popen(["soffice", *flags, f"--accept=pipe,name={pipe};urp;"], stdout=subprocess.DEVNULL)
        context = connect(pipe)
        desktop = context.ServiceManager.createInstanceWithContext("com.sun.star.frame.Desktop", context)
        try:
            json.dump([run(context, desktop, *job) for job in jobs], sys.stdout)
        finally:
            try:
                desktop.terminate()
            except DisposedException:
                office.terminate()
            office.wait()


if __name__ == "__main__":
    main()
