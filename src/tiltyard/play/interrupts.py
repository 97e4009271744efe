"""Ctrl-C, or a caller's change of mind, while the engine runs."""

# The same functions. `signal` wraps each in a conversion to an enum that costs more than a step.
import _signal as signal  # type: ignore[import-not-found]
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_check: ContextVar[Callable[[], None]] = ContextVar("check", default=lambda: None)


@contextmanager
def stoppable(check: Callable[[], None]) -> Iterator[None]:
    """Any fight that this thread plays calls `check` between steps, and stops if it raises."""
    token = _check.set(check)
    try:
        yield
    finally:
        _check.reset(token)


@contextmanager
def held_interrupts() -> Iterator[Callable[[], None]]:
    """Holds Ctrl-C back until the function that it yields is called, or the block ends.

    Compiled code aborts the process if `KeyboardInterrupt` is raised inside big-number
    arithmetic, and an interrupt in the middle of a step would leave it half played.
    """
    pressed: list[int] = []

    def breathe() -> None:
        if pressed:
            raise KeyboardInterrupt

    in_main = threading.current_thread() is threading.main_thread()
    if not in_main or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield _check.get()
        return
    signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield breathe
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    breathe()
