"""A process that is kept warm for one kind of work. Compiled fights hold the GIL, and an audit
cannot be interrupted, so neither may run in the server."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from threading import Condition, Event, Lock, Thread
from types import ModuleType
from typing import Any

from tiltyard.studio.studies import labour

_LOST = "The worker died. It may have been short of memory."


@dataclass
class Order:
    """The worker runs `task(line, *arguments)`. `on_end` gets the error, if there was one.

    Once an order is dropped no more is heard of it, but for a call that was already under way.
    """

    task: Callable[..., None]
    arguments: Sequence[object]
    on_news: Callable[[Any], None]
    on_end: Callable[[str | None], None]
    number: int = field(default_factory=count(1).__next__)
    over: Event = field(default_factory=Event)


class _Process:
    def __init__(self, tasks: ModuleType) -> None:
        paths = os.pathsep.join(str(Path(path).resolve()) for path in sys.path)
        self._popen = subprocess.Popen(
            [sys.executable, "-P", "-W", "ignore", "-m", labour.__name__, tasks.__name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": paths},
            start_new_session=True,
        )
        assert self._popen.stdin and self._popen.stdout
        self._input, self._output = self._popen.stdin, self._popen.stdout
        self._sending, self._ending = Lock(), Lock()

    @property
    def is_alive(self) -> bool:
        with self._ending:
            return self._popen.poll() is None

    def send(self, number: int, order: bytes | None) -> None:
        with self._sending, suppress(OSError, ValueError):  # `receive` will tell that it is gone
            self._input.write(pickle.dumps((number, order)))
            self._input.flush()

    def receive(self) -> tuple[str, Any]:
        try:
            message: tuple[str, Any] = pickle.load(self._output)
        except (EOFError, OSError, pickle.UnpicklingError):
            self.kill()
            return "ended", _LOST
        return message

    def kill(self) -> None:
        with self._ending:
            if self._popen.returncode is None:
                labour.end_family(self._popen.pid)
                self._popen.kill()
                self._popen.wait()

    def close(self) -> None:
        self.kill()
        for pipe in (self._input, self._output):
            with suppress(OSError):
                pipe.close()


class Worker:
    """It has one order at a time. One that is dropped has `grace` seconds to end by itself, which
    keeps the process warm; after that the process is killed, and another takes its place."""

    def __init__(self, tasks: ModuleType, grace: float) -> None:
        self._tasks, self._grace = tasks, grace
        self._changed = Condition()
        self._wanted: Order | None = None
        self._running: Order | None = None
        self._closed = False
        self._process = _Process(tasks)
        Thread(target=self._drive, daemon=True).start()

    def give(self, order: Order | None) -> None:
        """In place of any other. With None, it just stops."""
        with self._changed:
            if self._running is not None and self._running is self._wanted:
                Thread(target=self._drop, args=[self._running, self._process], daemon=True).start()
            self._wanted = order
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed, self._wanted = True, None
            self._changed.notify()
        self._process.kill()

    def _drop(self, order: Order, process: _Process) -> None:
        if self._grace:
            process.send(order.number, None)
            order.over.wait(self._grace)
        with self._changed:
            if self._running is order:
                process.kill()

    def _drive(self) -> None:
        while order := self._next():
            self._process.send(order.number, pickle.dumps((order.task, order.arguments)))
            kind = "news"
            while kind == "news":
                kind, content = self._process.receive()
                if self._wanted is order:
                    (order.on_news if kind == "news" else order.on_end)(content)
        self._process.close()

    def _next(self) -> Order | None:
        with self._changed:
            if done := self._running:
                done.over.set()
                self._running, self._wanted = None, None if self._wanted is done else self._wanted
            self._revive()
            self._changed.wait_for(lambda: self._wanted or self._closed)
            self._revive()
            self._running = self._wanted
            return self._running

    def _revive(self) -> None:
        if not (self._closed or self._process.is_alive):
            self._process.close()
            self._process = _Process(self._tasks)
