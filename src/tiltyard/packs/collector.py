"""Keeping Python's garbage collector out of the way of a load."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_OBJECTS_BETWEEN_COLLECTIONS = 500_000


def collect_seldom() -> None:
    """At Python's own pace, linking variants sets off a sweep of the whole heap every few links."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


@contextmanager
def collector_paused() -> Iterator[None]:
    """A load keeps most of what it makes, so each sweep would walk it all and free next to none."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()
