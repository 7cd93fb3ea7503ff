"""Use a built or installed app as an author would: python packaging/smoke.py FOLDER_OF_ITS_EXECUTABLES"""

import json
import os
import subprocess
import sys
import threading
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

PATIENCE_SECONDS = 90
JAPANESE, ENGLISH = "昨年度は詳しい調査を行いませんでした。", "The board made a decision to run the trial."
WORDY = "In order to decide, we carried out an investigation of the matter. この機能は変更することができます。"
_OFFICE = "http://schemas.openxmlformats.org"


class App:
    def __init__(self, folder: Path, scratch: Path) -> None:
        self.folder, self.scratch, self.home = folder, scratch, scratch / "設定 1"
        own = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "QT_PLUGIN"))}
        self.environment = own | {"PARAPHRASER_HOME": str(self.home)}
        if sys.platform == "linux" and not own.get("DISPLAY"):
            self.environment["QT_QPA_PLATFORM"] = "offscreen"

    def file(self, name: str, text: str, encoding: str = "utf-8") -> str:
        (self.scratch / name).write_text(text, encoding)
        return name

    def run(self, *arguments: str, status: int = 0, given: str = "") -> str:
        with self.started(*arguments) as process:
            output, _ = process.communicate(given.encode())
        expect(process.returncode == status, f"{arguments} exited with {process.returncode}: {self.errors()}")
        return output.decode()

    def objects(self, *arguments: str, status: int = 0, given: str = "") -> list[Any]:
        return [json.loads(line) for line in self.run(*arguments, "--json", status=status, given=given).splitlines()]

    def errors(self) -> str:
        return (self.scratch / "errors").read_text("utf-8", "replace")

    @contextmanager
    def started(self, *arguments: str, program: str = "paraphraser") -> Iterator[subprocess.Popen[bytes]]:
        pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        command = [str(self.folder / program), *arguments]
        with (
            (self.scratch / "errors").open("ab") as errors,
            subprocess.Popen(command, cwd=self.scratch, env=self.environment, stderr=errors, **pipes) as process,
        ):
            watchdog = threading.Timer(PATIENCE_SECONDS, process.kill)
            watchdog.start()
            try:
                yield process
            finally:
                process.terminate()
                process.wait()
                watchdog.cancel()
        expect("Traceback" not in self.errors(), self.errors())

    def wait_for(self, process: subprocess.Popen[bytes], condition: Callable[[], object]) -> None:
        while not condition():
            expect(process.poll() is None, f"it stopped, or never got ready: {self.errors()}")
            time.sleep(0.1)


def expect(condition: object, otherwise: object) -> None:
    if not condition:
        raise SystemExit(f"The smoke test failed: {otherwise}")


def languages_of(findings: list[Any]) -> set[str]:
    return {finding["language"] for finding in findings if finding["suggestions"]}


def commands(app: App) -> None:
    expect("version" in app.run("--version"), "no version")
    for found in (
        app.objects("suggest", app.file("下書き 1.md", f"# Notes\n\n{JAPANESE}\n\n{ENGLISH}\n")),
        app.objects("suggest", app.file("legacy.txt", f"{JAPANESE * 3}\n\n{ENGLISH}\n", "cp932")),
        app.objects("lookup", "電話をかける", "make a decision"),
        app.objects("check", "-", given=WORDY, status=1),
    ):
        expect(languages_of(found) == {"ja", "en"}, found)
    expect("調査" in app.run("suggest", "-", given=JAPANESE), "the output is not UTF-8")
    expect(app.objects("rank", "olive oil", "come from", "be made of")[0]["suggestions"], "nothing was ranked")


def several_processes(app: App) -> None:
    long = app.file("long.txt", f"{JAPANESE}\n\n{ENGLISH}\n\n" * 200)
    expect(app.objects("suggest", long, "--jobs", "2") == app.objects("suggest", long, "--jobs", "1"), "--jobs differs")


def packs(app: App) -> None:
    described = app.run("kb", "info")
    for part in Path(__file__).parent.parent.glob("kb/*/pack/*.sqlite"):
        expect(described.count(f"{part.name}:") >= len(list(part.parents[2].glob(f"*/pack/{part.name}"))), part)
    app.run("kb", "build", status=2)
    expect("pip install" in app.errors(), "kb build does not say what it needs")


def learning(app: App) -> None:
    draft = app.file("draft.txt", f"{JAPANESE}\n\n{ENGLISH}\n")
    edited = app.file("edited.txt", f"{JAPANESE.replace('行い', '実施し')}\n\n{ENGLISH.replace('run', 'conduct')}\n")
    expect(len(app.objects("align", draft, edited)) == 2, "the sentences were not aligned")
    expect(app.objects("learn", draft), "nothing was learned")
    expect(app.objects("learn", "--pair", draft, edited), "no rule was learned")
    expect("draft.txt" in app.run("profile", "list"), "the profile is empty")


def word_file(app: App) -> None:
    paragraphs = "".join(f"<p><r><t>{text}</t></r></p>" for text in (JAPANESE, ENGLISH))
    main = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_OFFICE}/package/2006/content-types">'
        f'<Override PartName="/word/document.xml" ContentType="{main}"/></Types>',
        "_rels/.rels": f'<Relationships xmlns="{_OFFICE}/package/2006/relationships"><Relationship Id="r1" '
        f'Type="{_OFFICE}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
        "</Relationships>",
        "word/document.xml": f'<document xmlns="{_OFFICE}/wordprocessingml/2006/main"><body>{paragraphs}</body>'
        "</document>",
    }
    with zipfile.ZipFile(app.scratch / "報告.docx", "w") as file:
        for name, text in parts.items():
            file.writestr(name, text)
    expect(languages_of(found := app.objects("suggest", "報告.docx")) == {"ja", "en"}, found)


def language_server(app: App) -> None:
    """Its hints come from a worker process."""
    document = {"uri": (app.scratch / "a.txt").as_uri(), "languageId": "text", "version": 1, "text": WORDY}
    with app.started("lsp") as server:
        assert server.stdin and server.stdout
        _send(server.stdin, id=1, method="initialize", params={"processId": None, "capabilities": {}})
        _receive(app, server.stdout)
        _send(server.stdin, method="initialized", params={})
        _send(server.stdin, method="textDocument/didOpen", params={"textDocument": document})
        while (message := _receive(app, server.stdout)).get("method") != "textDocument/publishDiagnostics":
            expect(message.get("method") != "window/showMessage", message)
        expect(len(message["params"]["diagnostics"]) >= 2, message)


def _send(stream: IO[bytes], **message: object) -> None:
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    stream.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    stream.flush()


def _receive(app: App, stream: IO[bytes]) -> Any:
    headers = dict(line.split(b": ") for line in iter(lambda: stream.readline().strip(), b""))
    expect(headers, f"the language server stopped: {app.errors()}")
    return json.loads(stream.read(int(headers[b"Content-Length"])))


def editor(app: App) -> None:
    settings = app.home / "editor.ini"
    with app.started(app.file("opened.md", f"{JAPANESE}\n\n{ENGLISH}\n"), program="paraphraser-gui") as process:
        # It notes its open files once its window is up.
        app.wait_for(process, lambda: settings.exists() and b"opened.md" in settings.read_bytes())
        time.sleep(2)  # for the worker's first answers to be drawn
        expect(process.poll() is None, f"the editor stopped: {app.errors()}")


def lookup_window(app: App) -> None:
    with app.started("lookup", "--window", program="paraphraser-gui") as process:
        app.wait_for(process, (app.home / "lookup.address").exists)
        app.run("lookup", "--window", "調査を行う")  # returns only if the first one took it
        expect(process.poll() is None, f"the look-up window stopped: {app.errors()}")


def test(folder: Path) -> None:
    with TemporaryDirectory(prefix="原稿 ", ignore_cleanup_errors=True) as scratch:
        app = App(folder.resolve(), Path(scratch))
        for step in commands, several_processes, packs, word_file, language_server, editor, lookup_window, learning:
            step(app)
            print(f"ok: {step.__name__}", flush=True)


if __name__ == "__main__":
    test(Path(sys.argv[1]))
