"""The server's process."""

import logging
import os
import signal
import sys
from contextlib import closing
from typing import BinaryIO

from paraphraser_gui.engine.worker import Worker
from paraphraser_gui.lsp.check_job import check


def serve() -> int:
    """Until `exit` or the end of input. The status is 1 after an `exit` with no `shutdown`, as the protocol asks."""
    requests, responses = _private_streams()
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # pygls would wait for one more line of input
    logging.getLogger("pygls").setLevel(logging.CRITICAL)  # its messages quote the author's text, and editors log them
    with closing(Worker(check)) as worker:
        from paraphraser_gui.lsp.server import Server  # the worker starts meanwhile

        server = Server(worker)
        server.start_io(requests, responses)
        return server.status


def _private_streams() -> tuple[BinaryIO, BinaryIO]:
    """Whatever a library or the worker prints goes to standard error, and neither can read the client's messages."""
    standard_input, standard_output = sys.stdin.fileno(), sys.stdout.fileno()
    streams = os.fdopen(os.dup(standard_input), "rb"), os.fdopen(os.dup(standard_output), "wb")
    os.dup2(sys.stderr.fileno(), standard_output)
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, standard_input)
    os.close(nothing)
    return streams
