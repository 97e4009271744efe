"""The game that the studio has open, kept in step with its files."""

from collections.abc import Callable
from itertools import count
from pathlib import Path
from threading import RLock
from typing import Any, TypeVar

from tiltyard.errors import InputError, PackError, Place, Problem, Problems
from tiltyard.packs.files.confinement import BUILT_IN
from tiltyard.packs.files.sources import Gatherer, locate
from tiltyard.packs.files.stamps import Stamps, stamps_of
from tiltyard.packs.pack import Overrides, Pack
from tiltyard.packs.plugins.loading import Plugins
from tiltyard.packs.scaffold import copy_pack
from tiltyard.studio.versions import Version

MOST_VERSIONS = 20

T = TypeVar("T")


class Studio:
    """`folder` is the studio's own, for copies, saves and replays.

    While the files have `problems`, `pack` is the last version that had none. `revision` grows
    whenever either changes, and `opening` whenever another game is opened. `versions` are the
    rules as they were opened and at the latest saves, oldest first. `opened_at` tells a tab that a
    studio which has been started again has another game.
    """

    def __init__(
        self,
        game: str | None,
        folder: Path,
        plugins: Plugins | None = None,
        overrides: Overrides = (),
    ) -> None:
        self.folder, self.plugins, self.first_game = folder, plugins or Plugins(), game
        self.game: str | None = None
        self.opened_at = ""
        self.overrides = overrides
        self.problems: list[Problem] = []
        self.versions: list[Version] = []
        self.revision = self.opening = 0
        self.lock = RLock()
        self._root: Path | None = None
        self._pack: Pack | None = None
        self._stamps: Stamps = {}
        self._parts: dict[object, Any] = {}
        if game is not None:
            self.open(game)

    def open(self, game: str) -> None:
        """It is loaded when first asked for, so that the page need not wait for that."""
        root = locate(game)
        with self.lock:
            self.close()
            self.overrides = self.overrides if self.game is None else ()
            self.game, self._pack, self._stamps, self.problems = game, None, {}, []
            self._root, self.versions = root, []
            self.opening, self.opened_at = self.opening + 1, ascii(root.resolve())

    def close(self) -> None:
        parts, self._parts = self._parts, {}
        for part in parts.values():
            getattr(part, "close", lambda: None)()

    def part(self, make: Callable[["Studio"], T]) -> T:
        """What an area keeps for the open game. If it has a `close`, that is called in the end."""
        with self.lock:
            if make not in self._parts:
                self._parts[make] = make(self)
            part: T = self._parts[make]
            return part

    @property
    def root(self) -> Path:
        """As it was found at the opening, so that drafts can be reached even once it is deleted."""
        if self._root is None:
            raise InputError("no game is open")
        return self._root

    @property
    def is_built_in(self) -> bool:
        return self.root.resolve().is_relative_to(BUILT_IN.resolve())

    @property
    def has_a_pack(self) -> bool:
        return self._pack is not None

    @property
    def pack(self) -> Pack:
        if not self._stamps:
            self.refresh()
        if self._pack is None:
            raise PackError(self.problems)
        return self._pack

    def refresh(self) -> None:
        """Load it again if any of its files has changed, here or in another program."""
        with self.lock:
            if self._stamps and self._stamps == stamps_of(self._stamps):
                return
            problems, before = Problems(), stamps_of(self._stamps)
            gatherer = Gatherer(problems)
            try:
                tree = gatherer.gather(self.root)
                self._watch(gatherer.files, before)
                self._pack = Pack(
                    tree, str(self.game), self.overrides, problems, plugins=self.plugins
                )
                self.problems = []
                self._note(self._pack)
            except InputError as error:
                self._watch([*gatherer.files, *before], before)
                whole = [Problem(Place(str(self.game)), str(error))]
                self.problems = error.problems if isinstance(error, PackError) else whole
            self.revision += 1

    def adopt(self, pack: Pack, files: list[Path]) -> None:
        """Take a pack that has just been checked and written, to spare loading it again."""
        with self.lock:
            self._pack, self.problems = pack, []
            self._note(pack)
            self._watch(files, {})
            self.revision += 1

    def version(self, fingerprint: str) -> Version:
        for each in self.versions:
            if each.fingerprint == fingerprint:
                return each
        raise InputError("that save is no longer kept")

    def _note(self, pack: Pack) -> None:
        if not self.versions or self.versions[-1].fingerprint != pack.fingerprint:
            self.versions.append(Version.of(pack))
            del self.versions[1 : 1 - MOST_VERSIONS]

    def _watch(self, files: list[Path], earlier: Stamps) -> None:
        """Folders too, since a new file may match an `include`."""
        watched = [*files, *(file.parent for file in files)]
        self._stamps = {path: earlier.get(path, now) for path, now in stamps_of(watched).items()}

    def make_own(self) -> None:
        """A built-in game is copied into the studio's folder, and the copy takes its place."""
        with self.lock:
            if not self.is_built_in:
                return
            name = self.root.parent.name
            names = (f"my-{name}-{n}" if n > 1 else f"my-{name}" for n in count(1))
            copy = next(path for each in names if not (path := self.copies / each).exists())
            plain = Pack.load(str(self.game), (), self.plugins) if self.overrides else self.pack
            copy_pack(copy, plain, changed=False)
            self.game, self._root, self._stamps = str(copy), locate(str(copy)), {}

    @property
    def copies(self) -> Path:
        return self.folder / "games"

    @property
    def fight_store(self) -> Path:
        return self.folder / "fights"
