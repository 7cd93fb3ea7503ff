"""Share the steps of a long job among processes, and take the results in order.

Every process has the same plan and lists its steps for itself, which is cheap. It runs only those that it is dealt.
So a text crosses a pipe at most once, and after that only step numbers and finished results do.
"""

import atexit
import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from paraphraser_gui.errors import ParaphraserError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

    from paraphraser_gui.engine.paraphraser import Paraphraser

MOST_BY_DEFAULT = 4  # each process fills caches of its own, so more would mostly add memory
STEPS_AHEAD = 8  # for each process: how many results may wait for an earlier one

T = TypeVar("T")
Plan = Callable[["Paraphraser"], Iterator[Callable[[], T]]]  # it and its results must pickle
Notify = Callable[[str], object]


class _Reply(NamedTuple):
    result: Any = None
    is_past_the_end: bool = False
    error: ParaphraserError | OSError | None = None
    notices: tuple[str, ...] = ()
    damage: tuple[str, ...] = ()


def default_processes() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_BY_DEFAULT)


def batch_engine(notify: Notify, on_damage: Notify | None = None) -> "Paraphraser":
    """For a process that does one job and ends."""
    # Nearly all that it allocates is cached, so collecting often finds nothing, and collecting at exit is waste.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    from paraphraser_gui.engine.paraphraser import Paraphraser
    from paraphraser_gui.knowledge.profile import Profile

    return Paraphraser(profile=Profile(notify=notify), on_damage=on_damage)


class Crew:
    """Works in this process until it is given others. Use it from the main thread, and close it."""

    def __init__(self, notify: Notify) -> None:
        self.met_damage = False  # a pack could not be read, and its language was skipped
        self._notify = notify
        self._told: set[str] = set()
        self._wanted = 1
        self._workers: dict[Any, BaseProcess] = {}  # by pipe, whose type differs on Windows

    @property
    def is_shared(self) -> bool:
        return self._wanted > 1

    def grow_to(self, processes: int) -> None:
        """They start with the next plan."""
        self._wanted = max(self._wanted, processes)

    def run(self, plan: Plan[T]) -> Iterator[T]:
        """The result of each step, in order. Take them all before running another plan."""
        heirs = self._start(plan) if self._wanted > max(len(self._workers), 1) else set()
        for pipe in self._workers.keys() - heirs:
            with self._minding(pipe):
                pipe.send(plan)
        return self._deal() if self._workers else (step() for step in plan(self._engine))

    def close(self) -> None:
        for process in self._workers.values():
            process.kill()
        while self._workers:
            pipe, process = self._workers.popitem()
            process.join()
            pipe.close()

    def _start(self, plan: Plan[T]) -> set[Any]:
        """The pipes of those that have inherited the plan, which saves each a copy of the text."""
        import multiprocessing

        from paraphraser_gui.engine.spawning import spawn_context

        # An open SQLite connection must not cross a fork, nor a thread's locks. macOS's own libraries start threads.
        is_alone = threading.active_count() == 1 and "_engine" not in vars(self)
        if sys.platform == "linux" and is_alone and not getattr(sys, "frozen", False):
            batch_engine(self._notify)  # opens nothing yet, and has the modules imported once for all
            gc.freeze()
            context: Any = multiprocessing.get_context("fork")
        else:
            context = spawn_context()
        inherited = plan if context.get_start_method() == "fork" else None
        earlier = set(self._workers)
        with _deaf_to_interrupts(), suppress(OSError):  # where no more can be started, those that there are do it
            while len(self._workers) < self._wanted:
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs, inherited), daemon=True)
                process.start()
                theirs.close()
                self._workers[ours] = process
        return self._workers.keys() - earlier if inherited else set()

    @cached_property
    def _engine(self) -> "Paraphraser":
        return batch_engine(self._tell, self._tell_damage)

    def _tell(self, notice: str) -> None:
        if notice not in self._told:  # each process, and each file, meets the same trouble
            self._told.add(notice)
            self._notify(notice)

    def _tell_damage(self, notice: str) -> None:
        self.met_damage = True
        self._tell(notice)

    def _deal(self) -> Iterator[Any]:
        from multiprocessing.connection import wait

        idle, dealt, taken, is_all_dealt = [*self._workers], 0, 0, False
        busy: dict[Any, int] = {}
        finished: dict[int, _Reply] = {}
        while busy or finished or not is_all_dealt:
            while idle and not is_all_dealt and dealt < taken + STEPS_AHEAD * len(self._workers):
                with self._minding(pipe := idle.pop()):
                    pipe.send(dealt)
                busy[pipe], dealt = dealt, dealt + 1
            if taken in finished:
                reply, taken = finished.pop(taken), taken + 1
                yield from self._unpacked(reply)
                continue
            ready: Any
            for ready in wait(busy):
                with self._minding(ready):
                    reply = finished[busy.pop(ready)] = ready.recv()
                is_all_dealt |= reply.is_past_the_end
                idle.append(ready)

    def _unpacked(self, reply: _Reply) -> Iterator[Any]:
        for notice in reply.notices:
            self._tell(notice)
        for notice in reply.damage:
            self._tell_damage(notice)
        if reply.error:
            raise reply.error
        if not reply.is_past_the_end:
            yield reply.result

    @contextmanager
    def _minding(self, pipe: "Connection") -> Iterator[None]:
        try:
            yield
        except (EOFError, OSError):
            process = self._workers[pipe]
            process.join(1)
            raise ParaphraserError(
                f"a worker process stopped unexpectedly (status {process.exitcode}), so the output is incomplete; "
                "if memory is short, try --jobs 1"
            ) from None


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """A process that is started meanwhile inherits this, so Ctrl+C cannot catch it while it imports."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(pipe: "Connection", plan: Plan[object] | None) -> None:
    from paraphraser_gui.engine.worker import settle_in

    settle_in(niceness=0)
    notices: list[str] = []
    damage: list[str] = []
    engine = batch_engine(notices.append, damage.append)
    steps: Iterator[tuple[int, Callable[[], object]]] = enumerate(plan(engine) if plan else ())
    with suppress(EOFError, OSError):
        while True:
            message = pipe.recv()
            if not isinstance(message, int):
                steps = enumerate(message(engine))
                continue
            try:
                step = next((step for number, step in steps if number == message), None)
                reply = _Reply(step()) if step else _Reply(is_past_the_end=True)
            except (ParaphraserError, OSError) as error:
                reply = _Reply(error=error)
            pipe.send(reply._replace(notices=tuple(notices), damage=tuple(damage)))
            del notices[:], damage[:]
