"""What a unit is on a plane: a circle that faces one way, walks, and can be flung."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.space.geometry import METRE, length, part, spot_at

if TYPE_CHECKING:
    from tiltyard.engine.tape import Tape

NO_FOE: Final = -1
NOWHERE: Final = -1


@final
class Body:
    """Lengths are in `1 / METRE` and speeds are per step. Directions may have any length."""

    def __init__(self) -> None:
        self.on_tiles = False  # the same for the whole of a fight
        self.x: i64 = 0
        self.y: i64 = 0
        self.radius: i64 = 0
        self.face_x: i64 = 1
        self.face_y: i64 = 0
        self.start: i64 = 0  # a spot
        self.foe: i64 = NO_FOE
        self.waypoint: i64 = 0
        self.sent_to: i64 = NOWHERE  # the spot that a player told it to walk to
        self.placing: i64 = NOWHERE  # the spot that a player aimed its next action at

        self.pace: i64 = 0
        self.to_walk: i64 = 0
        self.head_x: i64 = 0
        self.head_y: i64 = 0
        self.stride_x: i64 = 0
        self.stride_y: i64 = 0

        self.drift_x: i64 = 0
        self.drift_y: i64 = 0
        self.leap_to: i64 = NOWHERE
        self.leap_pace: i64 = 0
        self.last_seen: i64 = 0  # the spot that it teleported from
        self.unsettled_until: i64 = 0

        # Scratch: the sum of this step's pushes from other bodies.
        self.push_x: i64 = 0
        self.push_y: i64 = 0

    def spot(self) -> i64:
        return spot_at(self.x, self.y)

    def squared_distance(self, other: Body) -> i64:
        x, y = other.x - self.x, other.y - self.y
        return max(x * x, y * y) if self.on_tiles else x * x + y * y

    def distance(self, other: Body) -> i64:
        return self.length_of(other.x - self.x, other.y - self.y)

    def length_of(self, x: i64, y: i64) -> i64:
        return max(abs(x), abs(y)) if self.on_tiles else length(x, y)

    def column(self) -> i64:
        return self.x // METRE

    def row(self) -> i64:
        return self.y // METRE

    def stand_on(self, column: i64, row: i64) -> None:
        self.x = column * METRE
        self.y = row * METRE

    def turn(self, x: i64, y: i64) -> None:
        if x or y:
            self.face_x = x
            self.face_y = y

    def set_course(self, x: i64, y: i64, distance: i64) -> None:
        self.head_x = self.face_x = x
        self.head_y = self.face_y = y
        self.to_walk = distance
        self.set_pace(self.pace)

    def set_pace(self, pace: i64) -> None:
        self.pace = pace
        if self.to_walk:
            self._set_stride(pace)

    def _set_stride(self, stride: i64) -> None:
        whole = length(self.head_x, self.head_y)
        self.stride_x = part(self.head_x, stride, whole)
        self.stride_y = part(self.head_y, stride, whole)

    def walk(self) -> None:
        if self.to_walk < self.pace:
            self._set_stride(self.to_walk)
        self.x += self.stride_x
        self.y += self.stride_y
        self.to_walk = max(self.to_walk - self.pace, 0)

    def is_under_way(self) -> bool:
        return (self.to_walk | self.drift_x | self.drift_y) != 0 or self.leap_to != NOWHERE

    def halt(self) -> None:
        self.to_walk = self.drift_x = self.drift_y = 0
        self.leap_to = NOWHERE

    def transfer(self, tape: Tape, of: Body) -> None:
        self.x = tape.number(of.x)
        self.y = tape.number(of.y)
        self.radius = tape.number(of.radius)
        self.face_x = tape.number(of.face_x)
        self.face_y = tape.number(of.face_y)
        self.start = tape.number(of.start)
        self.foe = tape.number(of.foe)
        self.waypoint = tape.number(of.waypoint)
        self.sent_to = tape.number(of.sent_to)
        self.placing = tape.number(of.placing)
        self.pace = tape.number(of.pace)
        self.to_walk = tape.number(of.to_walk)
        self.head_x = tape.number(of.head_x)
        self.head_y = tape.number(of.head_y)
        self.stride_x = tape.number(of.stride_x)
        self.stride_y = tape.number(of.stride_y)
        self.drift_x = tape.number(of.drift_x)
        self.drift_y = tape.number(of.drift_y)
        self.leap_to = tape.number(of.leap_to)
        self.leap_pace = tape.number(of.leap_pace)
        self.last_seen = tape.number(of.last_seen)
        self.unsettled_until = tape.number(of.unsettled_until)
