"""What users store: snapshots and replay files. Each is stamped with the version of its format."""

import json
import os
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

import msgspec
from msgspec import Meta, Struct

from tiltyard.errors import InputError
from tiltyard.packs import limits
from tiltyard.packs.files.confinement import admit
from tiltyard.packs.files.drafts import draft_folder
from tiltyard.packs.files.sources import read_bounded

FORMAT = 1
"""The version of the JSON form of commands, events, snapshots and replays."""
LARGEST_SEED = 2**128 - 1
LARGEST_INDEX = 2**53
LARGEST_FILE = 64_000_000
MOST_VALUES = 5_000_000
"""A file of nothing but `[],` would take twenty times its size in memory."""

Index = Annotated[int, Meta(ge=0, le=LARGEST_INDEX)]
Step = Annotated[int, Meta(ge=0, le=limits.STEPS_IN_A_FIGHT)]
Seed = Annotated[str, Meta(pattern=r"^[0-9]{1,39}$")]
"""Text, since most JSON readers cannot hold 128 bits in a number."""


class _Stamp(Struct):
    format: int
    kind: str


class Stored(Struct, kw_only=True, frozen=True, tag_field="kind"):
    """`rules` is the fingerprint of the game, and `commands` those given beyond the scenario's."""

    format: int = FORMAT
    game: str
    rules: str
    scenario: str
    seed: Seed
    index: Index
    commands: list[dict[str, Any]]
    step: Step
    hash: str
    training: bool = False
    plugins: list[str] = []  # only to say what to ask for: opening a file never runs code

    def to_json(self) -> str:
        return json.dumps(msgspec.to_builtins(self), ensure_ascii=False, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str | bytes, origin: str = "the text") -> Self:
        wanted = cls.__name__.lower()
        if _values_in(text) > MOST_VALUES:
            raise InputError(f"{origin} has more than {MOST_VALUES:,} values")
        stamp = _decode(text, _Stamp, f"{origin} is not a {wanted}")
        if stamp.kind != wanted:
            raise InputError(f"{origin} is a {stamp.kind}, not a {wanted}")
        if stamp.format != FORMAT:
            fix = "; update Tiltyard" if stamp.format > FORMAT else ""
            raise InputError(f"{origin} has format {stamp.format}, and this reads {FORMAT}{fix}")
        return _decode(text, cls, f"{origin} is damaged")


class Snapshot(Stored, kw_only=True, frozen=True, tag="snapshot"):
    """A fight between two steps. `state` is only a short cut: the rest can rebuild it."""

    layout: str
    checksum: str
    state: list[Annotated[int, Meta(ge=-(2**63), le=2**63 - 1)]]


class Replay(Stored, kw_only=True, frozen=True, tag="replay"):
    """A fight with the whole of its game, so that it plays whatever becomes of the pack's files.

    If its rules were changed for the fight, `base` is the fingerprint of those that were loaded.
    """

    over: bool
    winner: str | None
    events: int
    pack: dict[str, Any]
    base: str | None = None

    @classmethod
    def read(cls, path: Path) -> Self:
        return cls.from_json(read_bounded(path, LARGEST_FILE), f"`{path}`")


T = TypeVar("T")


def _values_in(text: str | bytes) -> int:
    """A ceiling that needs no parsing, since one of these marks comes before every value."""
    data = text.encode(errors="replace") if isinstance(text, str) else text
    return sum(map(data.count, b",[{"))


def _decode(text: str | bytes, shape: type[T], complaint: str) -> T:
    try:
        return msgspec.json.decode(text, type=shape)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise InputError(f"{complaint}: {error}") from None


def write_atomically(path: Path, text: str | bytes, *, overwrite: bool = False) -> None:
    """The file appears whole or not at all, and one that is there already is kept unless asked."""
    admit(path.parent, writing=True)
    admit(path, writing=True)
    data = text.encode() if isinstance(text, str) else text
    if not overwrite and os.path.lexists(path):
        if path.is_file() and path.stat().st_size == len(data) and path.read_bytes() == data:
            return
        raise InputError(
            f"`{path}` already exists; choose another name, or overwrite it with --force"
        )
    try:
        with draft_folder(path.parent) as folder:
            draft = folder / "draft"
            draft.write_bytes(data)
            draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write `{path}`: {error.strerror}") from None
