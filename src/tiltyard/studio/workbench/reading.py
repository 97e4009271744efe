"""The pack as it would be with some drafts in place of its files."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from tiltyard.errors import InputError, PackError, Place, Problem, Problems, TiltyardError
from tiltyard.exchange.spreadsheets.tabulation import Tables
from tiltyard.lab.audits import run_checks
from tiltyard.lab.gate_checks import check_gates
from tiltyard.packs.collector import collector_paused
from tiltyard.packs.files.sources import Gatherer
from tiltyard.packs.files.stamps import stamps_of
from tiltyard.packs.files.tree import Entries
from tiltyard.packs.linking.code_keys import check_keys
from tiltyard.packs.pack import Pack
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.packs.spreadsheets.sheets import is_a_table


class Health(IntEnum):
    """A flawed game loads, but `tiltyard check` finds fault with it."""

    BROKEN = 0
    FLAWED = 1
    SOUND = 2


class Verdict(NamedTuple):
    pack: Pack | None
    problems: list[Problem]

    @property
    def health(self) -> Health:
        if self.pack is None:
            return Health.BROKEN
        return Health.FLAWED if self.problems else Health.SOUND


class Reading:
    """`tree` is None if some file cannot be read. Overrides play no part, as they are in no file.

    `expected` are the files that it is likely to have.
    """

    def __init__(self, root: Path, drafts: dict[Path, bytes], expected: Iterable[Path]) -> None:
        self.root, self.drafts = root, drafts
        self._problems, self._lock = Problems(), Lock()
        self._verdict: Verdict | None = None
        self.tree: Entries | None = None
        earlier, gatherer = stamps_of(list(expected)), Gatherer(self._problems, drafts)
        try:
            with collector_paused():
                self.tree = gatherer.gather(root)
        except TiltyardError as error:
            self._verdict = Verdict(None, self._problems_of(error))
        self.misreadings = self._verdict.problems if self._verdict else self._problems.found
        self.gatherer = gatherer
        self.files, self.own = gatherer.files, _own_files(gatherer, root)
        self._stamps = stamps_of([*self.files, *(file.parent for file in self.files)])
        self._stamps |= {path: stamp for path, stamp in earlier.items() if path in self._stamps}

    @cached_property
    def tables(self) -> Tables:
        if self.tree is None:
            place, cause, _ = self.misreadings[0]
            raise InputError(f"there are no tables while a file cannot be read. {place}: {cause}")
        return Tables(self.tree)

    def is_of(self, drafts: dict[Path, bytes]) -> bool:
        return drafts == self.drafts and self._stamps == stamps_of(self._stamps)

    def note_written(self) -> None:
        """Its drafts are now the files."""
        self.drafts, self._stamps = {}, stamps_of(self._stamps)

    def verdict(self, origin: str, plugins: Plugins) -> Verdict:
        """All that `tiltyard check` would find. It is worked out once."""
        with self._lock:
            self._verdict = self._verdict or self._checked(origin, plugins)
            return self._verdict

    def _checked(self, origin: str, plugins: Plugins) -> Verdict:
        assert self.tree is not None
        pack = None
        try:
            pack = Pack(self.tree, origin, (), self._problems, plugins=plugins, openings=True)
            check_keys(pack.game)
            check_gates(pack)
            run_checks(pack)
        except TiltyardError as error:
            return Verdict(pack, self._problems_of(error))
        return Verdict(pack, [])

    def _problems_of(self, error: TiltyardError) -> list[Problem]:
        whole = [Problem(Place(str(self.root)), str(error))]
        return error.problems if isinstance(error, PackError) else whole


def _own_files(gatherer: Gatherer, root: Path) -> list[Path]:
    """They are read before those of an extended game, which begin with a YAML file."""
    if root not in gatherer.own:
        return gatherer.files
    return list(takewhile(lambda file: file in gatherer.own or is_a_table(file), gatherer.files))
