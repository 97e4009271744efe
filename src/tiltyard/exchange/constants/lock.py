"""The file that holds each name's numeric key for good."""

import re
from collections.abc import Iterable
from os.path import lexists
from pathlib import Path
from typing import Self

from tiltyard.errors import InputError, suggest
from tiltyard.exchange.constants.kinds import KINDS
from tiltyard.exchange.constants.model import Kind
from tiltyard.packs.files.sources import read_bounded

FIRST_TRIAL_KEY = 1_000_000
"""Keys from here up are never locked."""

_VERSION = 1
_BLANK = f"""\
tiltyard keys {_VERSION}
# Commit this file. To rename an entry, change the name on its line.
# Never delete a line: a name that is gone keeps its number, so that no other takes it.
"""
_LARGEST = 64_000_000
_STAMP = re.compile(r"\ufeff?tiltyard keys ([0-9]{1,9})\s*")
_KEY = re.compile(r'\s*(\w+)\s+([1-9][0-9]{0,5})\s+"([^"]+)"\s*(?:#.*\s*)?')
_CONFLICT = re.compile(r"[<=>|]{7}")
_KINDS = {kind.plural: kind for kind in KINDS}


class Lock:
    """It keeps the lines that it was given, comments and line ends included, and only adds more."""

    def __init__(self, text: str = _BLANK, source: str = "") -> None:
        self.keys: dict[Kind, dict[str, int]] = {kind: {} for kind in KINDS}
        self._source = source
        self._lines = re.findall(r"[^\n]*\n|[^\n]+", text)
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._holders: dict[tuple[Kind, int], str] = {}
        self._last_line: dict[Kind, int] = {}
        self._added: dict[Kind, list[str]] = {}
        self._check_whole()
        for number, line in enumerate(self._lines[1:], 2):
            if line.strip() and not line.lstrip().startswith("#"):
                self._read_line(number, line)

    @classmethod
    def read(cls, path: Path | None) -> Self:
        if path is None or not lexists(path):
            return cls()
        # Stray bytes are kept, to be reported with their line.
        return cls(read_bounded(path, _LARGEST).decode(errors="surrogateescape"), str(path))

    def add(self, kind: Kind, names: Iterable[str]) -> None:
        """In alphabetical order, so that the layout of a pack's files makes no difference."""
        keys = self.keys[kind]
        fresh = sorted({*names} - keys.keys())
        for key, name in enumerate(fresh, max(keys.values(), default=0) + 1):
            if key >= FIRST_TRIAL_KEY:
                cause = f"no key is left for `{name}`, since {kind.plural} have reached {key - 1}"
                raise InputError(f"{self._source}: {cause}")
            keys[name] = key
            self._added.setdefault(kind, []).append(f'{kind.plural} {key} "{name}"')

    @property
    def content(self) -> bytes:
        """New lines follow the last of their kind, so branches clash only within a kind."""
        lines = list(self._lines)
        for kind in sorted(self._added, key=lambda kind: kind not in self._last_line):
            at = self._last_line.get(kind, 0) - 1
            gap = [""] * (kind not in self._last_line)
            block = [lines[at].rstrip("\r\n"), *gap, *self._added[kind], ""]
            lines[at] = self._newline.join(block)
        return "".join(lines).encode()

    def _check_whole(self) -> None:
        stamp = _STAMP.fullmatch(self._lines[0]) if self._lines else None
        if not any(map(_STAMP.fullmatch, self._lines)):
            fix = "restore it from version control, or name another file with --lock"
            raise InputError(f"`{self._source}` is not a lock file of Tiltyard's; {fix}")
        for number, line in enumerate(self._lines, 1):
            if _CONFLICT.match(line):
                fix = "keep both sides' lines, and give new numbers to those that have not shipped"
                raise self._fault(number, "a merge conflict is marked here", fix)
            if re.search(r"[\udc80-\udcff]", line):
                raise self._fault(number, "this line is not UTF-8", "save the file as UTF-8")
        if stamp is None:
            raise self._fault(1, f"`tiltyard keys {_VERSION}` must come first", "move it here")
        if int(stamp[1]) != _VERSION:
            cause = f"this is version {stamp[1]} of the lock file, and only {_VERSION} is known"
            raise self._fault(1, cause, "upgrade Tiltyard")

    def _read_line(self, number: int, line: str) -> None:
        if (match := _KEY.fullmatch(line)) is None:
            fix = f'write a kind, a key from 1 to {FIRST_TRIAL_KEY - 1} and a name: units 3 "ogre"'
            raise self._fault(number, "this line is damaged", fix)
        plural, key, name = match[1], int(match[2]), match[3]
        if (kind := _KINDS.get(plural)) is None:
            raise self._fault(number, f"unknown kind `{plural}`", suggest(plural, _KINDS))
        if (holder := self._holders.setdefault((kind, key), name)) != name:
            cause = f"the {plural} `{holder}` and `{name}` both have the key {key}"
            raise self._fault(number, cause, "give a new number to the one that has not shipped")
        if (other := self.keys[kind].setdefault(name, key)) != key:
            cause = f"the {kind.singular} `{name}` has two keys, {other} and {key}"
            raise self._fault(number, cause, "change the name on the line that has not shipped")
        self._last_line[kind] = number

    def _fault(self, line: int, cause: str, fix: str) -> InputError:
        return InputError(f"{self._source}:{line}: {cause}; {fix}")
