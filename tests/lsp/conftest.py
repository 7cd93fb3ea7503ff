import json
import os
import queue
import re
import subprocess
import sys
import threading
from itertools import count

import pytest

VERSIONED = {"workspace": {"applyEdit": True, "workspaceEdit": {"documentChanges": True}}}
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Client:
    """An editor with one document at a time, which counts positions by itself."""

    def __init__(
        self, home, capabilities=VERSIONED, encoding="utf-16", options=None, command=("-m", "paraphraser_gui")
    ):
        self.home, self.encoding = home, encoding
        self.process = subprocess.Popen(
            [sys.executable, *command, "lsp", "--stdio"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PARAPHRASER_HOME": str(home)},
        )
        self.notifications, self.refuses_edits = [], False
        self._incoming, self._numbers = queue.Queue(), count(1)
        threading.Thread(target=self._read, daemon=True).start()
        capabilities = capabilities | {"general": {"positionEncodings": [encoding]}}
        start = {"processId": None, "rootUri": None, "capabilities": capabilities, "initializationOptions": options}
        self.capabilities = self.request("initialize", start)["capabilities"]
        self.notify("initialized", {})

    def notify(self, method, params=None):
        self._send(method=method, params=params)

    def request(self, method, params=None):
        number = next(self._numbers)
        self._send(id=number, method=method, params=params)
        while (message := self.receive()).get("id") != number or "method" in message:
            pass
        assert "error" not in message
        return message["result"]

    def receive(self):
        message = self._incoming.get(timeout=60)
        assert message is None or isinstance(message, dict), f"not protocol: {message}"
        if message and message.get("method") == "workspace/applyEdit":
            if not self.refuses_edits:
                self.apply(message["params"]["edit"])
            self._send(id=message["id"], result={"applied": not self.refuses_edits})
        elif message and "method" in message:
            self.notifications.append(message)
        return message

    def open(self, text, name="a.txt", language="plaintext"):
        self.text, self.version, self.uri = text, 0, f"file:///{next(self._numbers)}/{name}"
        item = {"uri": self.uri, "languageId": language, "version": 0, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": item})

    def change(self, start, end, words):
        change = {"range": {"start": self.position(start), "end": self.position(end)}, "text": words}
        self.text, self.version = self.text[:start] + words + self.text[end:], self.version + 1
        document = {"uri": self.uri, "version": self.version}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})

    def position(self, offset):
        *earlier, line = re.split(r"\r\n|\r|\n", self.text[:offset])
        codec, width = CODECS[self.encoding]
        return {"line": len(earlier), "character": len(line.encode(codec)) // width}

    def span(self, extent):
        positions = [self.position(offset) for offset in range(len(self.text) + 1)]
        return positions.index(extent["start"]), positions.index(extent["end"])

    def actions(self, words, selected=False, **context):
        start = self.text.index(words)
        extent = {"start": self.position(start), "end": self.position(start + len(words) * selected)}
        params = {"textDocument": {"uri": self.uri}, "range": extent, "context": {"diagnostics": [], **context}}
        return self.request("textDocument/codeAction", params)

    def action(self, words, wording):
        return next(action for action in self.actions(words) if f"→ {wording} " in action["title"] + " ")

    def hover(self, words):
        params = {"textDocument": {"uri": self.uri}, "position": self.position(self.text.index(words))}
        return self.request("textDocument/hover", params)

    def accept(self, action):
        if "edit" in action:
            self.apply(action["edit"])
        self.request("workspace/executeCommand", {key: action["command"][key] for key in ("command", "arguments")})

    def apply(self, edit):
        if "changes" in edit:
            (change,) = edit["changes"][self.uri]
        else:
            (changes,) = edit["documentChanges"]
            if changes["textDocument"] != {"uri": self.uri, "version": self.version}:
                return
            (change,) = changes["edits"]
        self.change(*self.span(change["range"]), change["newText"])

    def wait_for(self, method, **wanted):
        while True:
            for message in self.notifications:
                if message["method"] == method and all(message["params"].get(k) == v for k, v in wanted.items()):
                    self.notifications.remove(message)
                    return message["params"]
            assert self.receive()

    def hints(self):
        return self.wait_for("textDocument/publishDiagnostics", uri=self.uri, version=self.version)["diagnostics"]

    def close(self):
        self.process.stdin.close()
        return self.process.wait(60)

    def _send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}, ensure_ascii=False).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def _read(self):
        with self.process.stdout as output:
            while header := output.readline():
                if not header.startswith(b"Content-Length: "):
                    self._incoming.put(header)
                    continue
                while output.readline().strip():
                    pass
                self._incoming.put(json.loads(output.read(int(header.split()[1]))))
        self._incoming.put(None)


@pytest.fixture
def start(home):
    clients = []

    def start(**options):
        clients.append(Client(home, **options))
        return clients[-1]

    yield start
    for client in clients:
        client.close()


@pytest.fixture(scope="session")
def client(tmp_path_factory):
    """One server, for the tests that leave no votes."""
    hover = {"textDocument": {"hover": {"contentFormat": ["markdown", "plaintext"]}}}
    client = Client(tmp_path_factory.mktemp("home"), VERSIONED | hover)
    yield client
    client.close()
