"""A worker process. Orders come in on its standard input, and news goes out on its output."""

import os
import pickle
import signal
import subprocess
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from tiltyard.errors import TiltyardError
from tiltyard.packs.collector import collect_seldom

_NICENESS = 5
"""The editor and the browser come first."""


class Line:
    """A task's way back to the studio. Using it ends a task that is no longer wanted."""

    def __init__(self, output: BinaryIO) -> None:
        self._output = output
        self.order = self.dropped = 0

    def heed(self, *_: object) -> None:
        if self.order <= self.dropped:
            raise _DroppedError

    def tell(self, news: object) -> None:
        self.heed()
        self.send("news", news)

    def send(self, kind: str, content: object) -> None:
        self._output.write(pickle.dumps((kind, content)))
        self._output.flush()


class _DroppedError(Exception):
    pass


def end_family(process: int) -> None:
    """A worker and all that it has started."""
    if sys.platform == "win32":
        command = ["taskkill", "/F", "/T", "/PID", str(process)]
        subprocess.run(command, capture_output=True, check=False)
    else:
        # Not SIGKILL: loky's tracker sits this one out, frees the semaphores, and then ends.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process, signal.SIGTERM)


def serve(module: str) -> None:
    """`module` has the tasks. It is imported now, so that the first order need not wait."""
    line, orders = Line(os.fdopen(os.dup(1), "wb")), SimpleQueue[tuple[int, bytes]]()
    os.dup2(2, 1)  # a plugin may print
    source = os.fdopen(os.dup(0), "rb")
    # On Windows, loading a library such as NumPy hangs while a thread reads the standard input.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # it shares the studio's console there
    else:
        os.nice(_NICENESS)
    Thread(target=_listen, args=[source, line, orders], daemon=True).start()
    collect_seldom()
    import_module(module)
    with suppress(BrokenPipeError):
        while True:
            line.order, order = orders.get()
            line.send(*_outcome(line, *pickle.loads(order)))
    end_family(os.getpid())


def _listen(source: BinaryIO, line: Line, orders: SimpleQueue[tuple[int, bytes]]) -> None:
    """The input ends when the studio does, however that comes about."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            number, order = pickle.load(source)
            if order is None:
                line.dropped = max(line.dropped, number)
            else:
                orders.put((number, order))
    end_family(os.getpid())


def _outcome(line: Line, task: Callable[..., object], arguments: list[Any]) -> tuple[str, object]:
    try:
        line.heed()
        task(line, *arguments)
    except _DroppedError:
        pass
    except TiltyardError as error:
        return "ended", str(error)
    except BrokenPipeError:
        raise
    except Exception as error:
        traceback.print_exc()
        return "ended", f"Tiltyard failed with {error!r}. The studio's terminal has the details."
    return "ended", None


if __name__ == "__main__":
    serve(sys.argv[1])
