"""What a pursuer knows of its foe. It goes by this, never by where the foe really is."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from tiltyard.engine.space.geometry import x_of, y_of
from tiltyard.engine.units import NOBODY

if TYPE_CHECKING:
    from tiltyard.engine.tape import Tape
    from tiltyard.engine.units import Unit


@final
class Evidence:
    """`revision` changes whenever what it says does.

    Its own sight is `personal`, and gives the foe's spot and stride as seen from the spot `eye`.
    A report or a hit gives only the middle of a region. It is `observed` once the pursuer has
    stopped to look at it.
    """

    def __init__(self) -> None:
        self.revision: i64 = 0
        self.target: i64 = NOBODY
        self.serial: i64 = 0  # of the target, whose slot another summon may take
        self.personal = False
        self.in_sight = False
        self.observed = False
        self.spot: i64 = 0
        self.eye: i64 = 0
        self.stride_x: i64 = 0
        self.stride_y: i64 = 0
        self.taken_at: i64 = 0
        self.expires: i64 = 0

    def is_of(self, unit: Unit) -> bool:
        return self.target == unit.index and self.serial == unit.serial

    def is_fresh(self, now: i64) -> bool:
        return self.target != NOBODY and now < self.expires

    def sight(self, foe: Unit, eye: i64, now: i64, memory: i64) -> None:
        spot, tracked = foe.body.spot(), self.in_sight and self.is_of(foe)
        if not tracked or spot != self.spot:
            self.revision += 1
        self.stride_x = self.stride_y = 0
        if tracked and now == self.taken_at + 1:
            self.stride_x = x_of(spot) - x_of(self.spot)
            self.stride_y = y_of(spot) - y_of(self.spot)
        self._capture(foe, spot, now, now + memory)
        self.personal = self.in_sight = True
        self.eye = eye

    def hear(self, foe: Unit, region: i64, now: i64, memory: i64) -> None:
        self.revision += 1
        self._capture(foe, region, now, now + memory)
        self.personal = self.in_sight = False
        self.stride_x = self.stride_y = 0

    def _capture(self, foe: Unit, spot: i64, now: i64, expires: i64) -> None:
        self.target, self.serial, self.spot = foe.index, foe.serial, spot
        self.taken_at, self.expires, self.observed = now, expires, False

    def drop(self) -> None:
        self.revision += 1
        self.target = NOBODY
        self.personal = self.in_sight = False

    def transfer(self, tape: Tape, of: Evidence) -> None:
        self.revision = tape.number(of.revision)
        self.target = tape.number(of.target)
        self.serial = tape.number(of.serial)
        self.personal = tape.flag(of.personal)
        self.in_sight = tape.flag(of.in_sight)
        self.observed = tape.flag(of.observed)
        self.spot = tape.number(of.spot)
        self.eye = tape.number(of.eye)
        self.stride_x = tape.number(of.stride_x)
        self.stride_y = tape.number(of.stride_y)
        self.taken_at = tape.number(of.taken_at)
        self.expires = tape.number(of.expires)
