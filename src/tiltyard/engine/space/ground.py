"""What lies on the tiles of one fight: obstacles, cover and zones."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.effects import Effect
from tiltyard.engine.journal import NO_CAUSE
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.tape import SAVING, Tape
from tiltyard.engine.vocabulary import Subject

NO_COVER: Final = 0
LOW_COVER: Final = 1
FULL_COVER: Final = 2
UNBREAKABLE: Final = 0


@final
class Terrain:
    """A kind of patch. `hp` and the `decay` of each pulse are in units of HP."""

    def __init__(
        self,
        *,
        subject: Subject,
        index: i64,
        blocks: bool,
        cover: i64,
        hp: i64,
        decay: i64,
        steps: i64,
        every: i64,
    ) -> None:
        self.subject: Final = subject
        self.index: Final = index
        self.blocks: Final = blocks
        self.cover: Final = cover
        self.hp: Final = hp
        self.decay: Final = decay
        self.steps: Final = steps
        self.every: Final = every
        self.effects = vec[Effect]()  # filled in later, since they may lay terrain

    def fill(self, effects: list[Effect]) -> None:
        self.effects = vec[Effect](effects)


@final
class Patch:
    """A square of terrain about one tile. If it is not `laid`, it came with the map."""

    def __init__(self, kind: Terrain, x: i64, y: i64, radius: i64) -> None:
        self.kind = kind
        self.x = x
        self.y = y
        self.radius = radius
        self.laid = False
        self.source: i64 = 0
        self.cause: i64 = NO_CAUSE
        self.magnitude: i64 = 0
        self.hp: i64 = kind.hp
        self.expires_at: i64 = NEVER
        self.pulse_at: i64 = NEVER

    def reaches(self, x: i64, y: i64, further: i64) -> bool:
        return max(abs(x - self.x), abs(y - self.y)) <= self.radius + further

    def transfer(self, tape: Tape, of: Patch, kinds: vec[Terrain]) -> None:
        self.kind = kinds[tape.number(of.kind.index)]
        self.x = tape.number(of.x)
        self.y = tape.number(of.y)
        self.radius = tape.number(of.radius)
        self.laid = tape.flag(of.laid)
        self.source = tape.number(of.source)
        self.cause = tape.number(of.cause)
        self.magnitude = tape.number(of.magnitude)
        self.hp = tape.number(of.hp)
        self.expires_at = tape.number(of.expires_at)
        self.pulse_at = tape.number(of.pulse_at)


@final
class Marks:
    """A number on some tiles, and a way to wipe them all at no cost."""

    def __init__(self, tiles: i64) -> None:
        self._values: Final = vec[i64]([0] * tiles)
        self._written: Final = vec[i64]([0] * tiles)
        self._edition: i64 = 1

    def wipe(self) -> None:
        self._edition += 1

    def put(self, tile: i64, value: i64) -> None:
        self._values[tile] = value
        self._written[tile] = self._edition

    def get(self, tile: i64) -> i64:
        """0 where nothing is written."""
        return self._values[tile] if self._written[tile] == self._edition else i64(0)


@final
class Ground:
    """`patches` are the state, oldest first. All else is worked out from them, or is scratch."""

    def __init__(self, columns: i64, rows: i64) -> None:
        self.columns: Final = columns
        self.rows: Final = rows
        self.patches: list[Patch] = []
        self._stale = True
        self._due: i64 = NEVER
        self._any_cover = False
        self._blocked: Final = Marks(columns * rows)
        self._cover: Final = Marks(columns * rows)
        self.taken: Final = Marks(columns * rows)  # one more than the index of whoever is there
        self.bodies_moved = True
        self.steps: Final = Marks(columns * rows)
        self.frontier: Final = vec[i64]([0] * (columns * rows))

    def tile(self, x: i64, y: i64) -> i64:
        return y * self.columns + x

    def has(self, x: i64, y: i64) -> bool:
        return 0 <= x < self.columns and 0 <= y < self.rows

    def is_open(self, x: i64, y: i64) -> bool:
        """Whether it is on the map, with no obstacle."""
        self._survey()
        return self.has(x, y) and self._blocked.get(self.tile(x, y)) == 0

    def is_free(self, x: i64, y: i64) -> bool:
        """The same, with no one on it either, by the last `taken`."""
        return self.is_open(x, y) and self.taken.get(self.tile(x, y)) == 0

    def cover_at(self, x: i64, y: i64) -> i64:
        self._survey()
        return self._cover.get(self.tile(x, y))

    def has_cover(self) -> bool:
        self._survey()
        return self._any_cover

    def due(self) -> i64:
        self._survey()
        return self._due

    def change(self, patches: list[Patch]) -> None:
        """Call it too when one of them has changed. A loop over the old list holds."""
        self.patches = patches
        self._stale = True

    def _survey(self) -> None:
        if not self._stale:
            return
        self._stale, self._due, self._any_cover = False, NEVER, False
        self._blocked.wipe()
        self._cover.wipe()
        for patch in self.patches:
            self._due = min(self._due, min(patch.expires_at, patch.pulse_at))
            if patch.kind.blocks:
                self._blocked.put(self.tile(patch.x, patch.y), 1)
            if patch.kind.cover:
                self._any_cover = True
                self._spread_cover(patch)

    def _spread_cover(self, patch: Patch) -> None:
        reach = patch.radius
        for y in range(max(patch.y - reach, 0), min(patch.y + reach + 1, self.rows)):
            for x in range(max(patch.x - reach, 0), min(patch.x + reach + 1, self.columns)):
                tile = self.tile(x, y)
                self._cover.put(tile, max(self._cover.get(tile), patch.kind.cover))

    def transfer(self, tape: Tape, of: Ground, kinds: vec[Terrain]) -> None:
        count = tape.number(len(of.patches))
        if tape.mode != SAVING:
            more = [Patch(kinds[0], 0, 0, 0) for _ in range(count - len(self.patches))]
            self.change(self.patches[:count] + more)
            self.bodies_moved = True
        for index in range(count):
            self.patches[index].transfer(tape, of.patches[index], kinds)
