"""What the workbench keeps for the open game."""

from pathlib import Path
from threading import RLock
from typing import NamedTuple

from tiltyard.errors import InputError, suggest
from tiltyard.packs.files.tree import Entries
from tiltyard.packs.spreadsheets.sheets import DELIMITED, is_a_table
from tiltyard.studio.opened import Studio
from tiltyard.studio.workbench.drafts import Draft, Drafts
from tiltyard.studio.workbench.folder import Folder, digest_of
from tiltyard.studio.workbench.history import History
from tiltyard.studio.workbench.reading import Reading, Verdict


class Source(NamedTuple):
    """One of the pack's files. `locked` says why it cannot be edited, if so."""

    path: Path
    is_own: bool = True
    locked: str = ""

    @property
    def is_text(self) -> bool:
        return not is_a_table(self.path) or self.path.suffix.lower() in DELIMITED


class Bench:
    """`saves` are edits to the files, and `cell_edits` are those that tables made to the drafts.

    `outline` is the last tree that could be read, to find names in while a line is half typed.
    """

    def __init__(self, studio: Studio) -> None:
        self._studio, self._reading_lock = studio, RLock()
        self._move_in()

    def _move_in(self) -> None:
        self.folder = Folder(self._studio.root, self._studio.folder)
        self.drafts = Drafts(self.folder)
        self.saves, self.cell_edits = self.folder.recall(History), History()
        self.outline = Entries()
        self._sources: dict[str, Source] = {}
        self._readings: dict[bool, Reading] = {}

    def follow_the_copy(self) -> None:
        """When a built-in game has been copied, by any screen, its drafts go along."""
        if self._studio.root == self.folder.root:
            return
        with self._reading_lock, self.drafts.lock:
            old = self.drafts
            self._move_in()
            moved = {}
            for name, draft in old.held.items():
                heading = self.heading_gained(name, old.folder)
                base = self.folder.text_of(name) or ""
                moved[name] = Draft(
                    draft.base if old.clashes(name) else digest_of(base), heading + draft.text
                )
            self.drafts.hold(moved)
            old.hold({})

    def heading_gained(self, name: str, model: Folder) -> str:
        """A copy of a file begins with a line that points editors to the schema."""
        copy, original = self.folder.text_of(name) or "", model.text_of(name) or ""
        return copy.removesuffix(original) if copy.endswith(original) else ""

    def reading(self, drafts: dict[Path, bytes] | None = None) -> Reading:
        """With the present drafts unless told. The last with drafts and without are kept."""
        with self._reading_lock:
            drafts = self.drafts.contents() if drafts is None else drafts
            found = next((each for each in self._readings.values() if each.is_of(drafts)), None)
            expected = [source.path for source in self._sources.values()]
            reading = found or Reading(self.folder.root, drafts, expected)
            self._readings[bool(drafts)] = reading
            return reading

    def verdict(self, reading: Reading) -> Verdict:
        return reading.verdict(str(self._studio.game), self._studio.plugins)

    def survey(self) -> dict[str, Source]:
        """The pack's files by name. While one is unreadable, those that it included stay."""
        with self._reading_lock:
            if not self._sources:
                self._take_in(self.reading({}))
            self._take_in(self.reading())
            return self._sources

    def source(self, name: str) -> Source:
        sources = self._sources if name in self._sources else self.survey()
        if name not in sources:
            raise InputError(f"this game has no file `{name}`; {suggest(name, sources)}")
        return sources[name]

    def editable(self, name: str) -> None:
        if locked := self.source(name).locked:
            raise InputError(f"`{name}` cannot be edited here: {locked}")

    def _take_in(self, reading: Reading) -> None:
        found = {
            self.folder.name_of(path): self._source_of(path, is_own=path in reading.own)
            for path in reading.files
        }
        sources = self._sources | found if reading.tree is None else found
        strays = (name for name in self.drafts.held if name not in sources)
        self._sources = sources | {name: Source(self.folder.path / name) for name in strays}
        self.outline = self.outline if reading.tree is None else reading.tree

    def _source_of(self, path: Path, *, is_own: bool) -> Source:
        if not is_own:
            return Source(path, is_own, "it belongs to the game that this one extends")
        if not self.folder.holds(path):
            return Source(path, is_own, "it lies outside this game's folder")
        return Source(path, is_own, "" if Source(path).is_text else "it is a workbook")


def bench_of(studio: Studio) -> Bench:
    with studio.lock:
        bench = studio.part(Bench)
        bench.follow_the_copy()
        return bench


def bench_at(studio: Studio, opening: int) -> Bench:
    """For an edit, which a tab may have made to a game that is no longer open."""
    with studio.lock:
        if opening != studio.opening:
            raise InputError("another game has been opened")
        return bench_of(studio)
