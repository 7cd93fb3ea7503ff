"""One look-up window for each user's folder. A second call hands its request over a local socket, and exits."""

import json
import secrets
import sys
import time
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal
from PySide6.QtNetwork import QLocalServer, QLocalSocket

from paraphraser_gui import locations
from paraphraser_gui.errors import ParaphraserError

PATIENCE_SECONDS = 10
_PREFIX = "paraphraser-"


@dataclass(frozen=True, slots=True)
class Request:
    """What a call asks for. None leaves the window's own value."""

    phrase: str | None = None
    clipboard: bool = False
    tone: str | None = None
    lang: str | None = None


class Instance(QObject):
    """A lock decides who runs. The socket has a short random name, kept beside the lock: a socket's path is limited
    to about 100 bytes, and one that a crash left behind is never in the way."""

    requested = Signal(object)  # the Request

    def __init__(self) -> None:
        super().__init__()
        folder = locations.user_data()
        folder.mkdir(parents=True, exist_ok=True)
        self._address = folder / "lookup.address"
        self._lock = QLockFile(str(folder / "lookup.lock"))
        self._lock.setStaleLockTime(0)  # stale only once its process has gone
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._receive)

    def hand_over(self, request: Request) -> bool:
        """True if a running window took the request. If not, this process is now the one to run it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self._lock.tryLock(0):
            if self._lock.error() != QLockFile.LockError.LockFailedError:
                raise ParaphraserError(f"cannot write to {self._address.parent}")
            if self._send(request):
                return True
            if time.monotonic() > deadline:
                raise ParaphraserError("the look-up window is running, but does not answer")
            time.sleep(0.05)  # it is starting or stopping
        return False

    def listen(self) -> None:
        if Path(stale := self._recorded_address()).name.startswith(_PREFIX):
            QLocalServer.removeServer(stale)
        name = _PREFIX + secrets.token_hex(8)
        # A bare name is a pipe on Windows. Elsewhere it goes in the temporary folder, whose path may be too long.
        if not (self._server.listen(name) or self._server.listen(f"/tmp/{name}")):
            raise ParaphraserError(f"cannot open the look-up window's socket: {self._server.errorString()}")
        self._address.write_text(self._server.fullServerName(), "utf-8")

    def close(self) -> None:
        self._server.close()
        self._lock.unlock()

    def _recorded_address(self) -> str:
        with suppress(OSError, ValueError):
            return self._address.read_text("utf-8")
        return ""

    def _send(self, request: Request) -> bool:
        socket = QLocalSocket()
        socket.connectToServer(self._recorded_address())
        if not socket.waitForConnected(1000):
            return False
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.user32.AllowSetForegroundWindow(-1)  # only the program just started may raise a window
        socket.write(json.dumps(asdict(request)).encode() + b"\n")
        return socket.waitForReadyRead(PATIENCE_SECONDS * 1000)

    def _receive(self) -> None:
        """A caller writes as soon as it has connected, so the wait is short."""
        socket = self._server.nextPendingConnection()
        while not socket.canReadLine() and socket.waitForReadyRead(1000):
            pass
        with suppress(ValueError, TypeError):
            self.requested.emit(Request(**json.loads(bytes(socket.readLine().data()))))
            socket.write(b"\n")
            socket.waitForBytesWritten(1000)
        socket.setParent(None)  # so it ends here. After shiboken6.delete, PySide 6.11 crashes when the server goes
