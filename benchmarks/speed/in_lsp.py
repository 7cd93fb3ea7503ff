"""Ask a real language server, as an editor would."""

import json
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from running import PRODUCT, answer

from paraphraser_gui.text.passages import passages

SENTENCES = 150
DOCUMENT = {"uri": "file:///document.txt"}


class Client:
    def __init__(self, process):
        self._process = process

    def send(self, method, params, **more):
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self._process.stdin.flush()

    def wait_for(self, key, value):
        while True:
            length = int(self._process.stdout.readline().split()[1])
            while self._process.stdout.readline().strip():
                pass
            if (message := json.loads(self._process.stdout.read(length))).get(key) == value:
                return message

    def request(self, method, params):
        self.send(method, params, id=1)
        return self.wait_for("id", 1)["result"]

    def open(self, text):
        item = DOCUMENT | {"languageId": "plaintext", "version": 0, "text": text}
        self.send("textDocument/didOpen", {"textDocument": item})
        self.wait_for("method", "textDocument/publishDiagnostics")


@contextmanager
def _server():
    with subprocess.Popen([*PRODUCT, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        client = Client(process)
        capabilities = {"general": {"positionEncodings": ["utf-32"]}, "workspace": {"applyEdit": True}}
        client.request("initialize", {"processId": None, "rootUri": None, "capabilities": capabilities})
        yield client
        process.stdin.close()
        process.stdout.read()


def hints(path):
    with _server() as client:
        began = time.perf_counter()
        client.open(Path(path).read_text("utf-8"))
        return time.perf_counter() - began


def actions(path):
    """For a selected sentence, the first time and again. No two of the sentences are neighbours."""
    text, times = Path(path).read_text("utf-8"), {"unseen": [], "warm": []}

    def position(offset):
        return {"line": text.count("\n", 0, offset), "character": offset - text.rfind("\n", 0, offset) - 1}

    with _server() as client:
        client.open(text)
        for passage in list(passages(text))[20::4][:SENTENCES]:
            start, end = passage.extent
            extent = {"start": position(start + 1), "end": position(end - 1)}
            params = {"textDocument": DOCUMENT, "range": extent, "context": {"diagnostics": [], "triggerKind": 1}}
            for own in times.values():
                began = time.perf_counter()
                client.request("textDocument/codeAction", params)
                own.append(1000 * (time.perf_counter() - began))
    return times


if __name__ == "__main__":
    answer([hints, actions])
