"""Keeping a caller's reading and writing inside one folder, whatever a pack or a path names."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from os.path import realpath
from pathlib import Path

from tiltyard.errors import InputError

BUILT_IN = Path(__file__).parents[2] / "games"

_folders: ContextVar[tuple[Path, ...]] = ContextVar("folders", default=())
"""The first may be written, and all may be read. With none, anything goes."""


@contextmanager
def confined_to(folder: str | Path) -> Iterator[None]:
    """In this thread, only that folder and the built-in games are read, and only it is written."""
    with _only(Path(realpath(folder)), BUILT_IN.resolve()):
        yield


@contextmanager
def copied(original: Path, copy: Path) -> Iterator[None]:
    """Whatever may be read under `original` may also be read in its place under `copy`."""
    folders, copy = _folders.get(), copy.resolve()
    parts = [copy / each.relative_to(original) for each in folders if each.is_relative_to(original)]
    whole = [copy for each in folders if original.is_relative_to(each)]
    with _only(*folders, *parts, *whole):
        yield


@contextmanager
def _only(*folders: Path) -> Iterator[None]:
    token = _folders.set(folders)
    try:
        yield
    finally:
        _folders.reset(token)


def admit(path: Path, *, writing: bool = False) -> None:
    """Call it before so much as asking whether the path exists. Links count as where they lead."""
    if not (folders := _folders.get()):
        return
    try:
        real = Path(realpath(path))
    except ValueError:
        raise InputError(f"{str(path)!r} cannot be the name of a file") from None
    if not any(map(real.is_relative_to, folders[:1] if writing else folders)):
        raise InputError(f"`{path}` leads outside the permitted folder; use a path inside it")
