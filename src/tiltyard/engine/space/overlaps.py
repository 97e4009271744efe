"""Finding the bodies that overlap, and pressing them apart.

Bodies are kept sorted by strip of the plane and then by x, so each is compared only with those
just after it and those in the same stretch of the next strip. From one step to the next the order
hardly changes. It is no state of the fight: any order gives the same pushes.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.space.bodies import Body
from tiltyard.engine.space.geometry import length, part
from tiltyard.engine.units import STANDING, Unit

_STRIP: Final = 1 << 32
_LAST: Final = 1 << 62
_ONE_STRIP: Final = 31
_FEW: Final = 24
"""Up to this many bodies, one strip is quickest."""


@final
class Overlaps:
    def __init__(self, units: list[Unit], fighters: i64) -> None:
        self._units: Final = vec[Unit](units)
        self._order: Final = vec[i64](list(range(int(fighters))))
        self._keys: Final = vec[i64]([_LAST] * (fighters + 1))
        self._span: i64 = 0  # across the widest body
        self._shift: i64 = _ONE_STRIP

    def press(self) -> bool:
        """Add to the push on each standing body that overlaps another. Returns whether any does."""
        while (span := self._sort()) != self._span:
            self._span = span
            if len(self._order) > _FEW:
                self._shift = i64(int(span).bit_length() + 1)
        keys, pressed = self._keys, False
        above: i64 = 0
        slot: i64 = 0
        while (key := keys[slot]) != _LAST:
            if keys[slot + 1] < key + span:
                pressed |= self._press_against(slot, slot + 1, key + span)
            if self._shift != _ONE_STRIP:
                while keys[above] <= key + _STRIP - span:
                    above += 1
                if keys[above] < key + _STRIP + span:
                    pressed |= self._press_against(slot, above, key + _STRIP + span)
            slot += 1
        return pressed

    def _sort(self) -> i64:
        """Those that are not standing go last. Returns the span."""
        units, order, keys = self._units, self._order, self._keys
        widest: i64 = 0
        for position in range(len(order)):
            index = order[position]
            key: i64 = _LAST
            unit = units[index]
            if unit.state == STANDING:
                key = (unit.body.y >> self._shift) * _STRIP + unit.body.x
                widest = max(widest, unit.body.radius)
            slot = position
            while slot > 0 and keys[slot - 1] > key:
                keys[slot] = keys[slot - 1]
                order[slot] = order[slot - 1]
                order[slot - 1] = index
                slot -= 1
            keys[slot] = key
        return 2 * widest

    def _press_against(self, slot: i64, other_slot: i64, end: i64) -> bool:
        index, pressed = self._order[slot], False
        body = self._units[index].body
        while self._keys[other_slot] < end:
            other = self._order[other_slot]
            if abs(self._units[other].body.y - body.y) < self._span:
                pressed |= _press(body, self._units[other].body, other > index)
            other_slot += 1
        return pressed


def _press(body: Body, other: Body, other_is_later: bool) -> bool:
    """Each gives way by half of the overlap. One that is in mid-leap passes over the other."""
    x, y, touching = other.x - body.x, other.y - body.y, body.radius + other.radius
    if x * x + y * y >= touching * touching or body.leap_to >= 0 or other.leap_to >= 0:
        return False
    apart = length(x, y)
    # The margin ends an overlap that the cuts in `part` would otherwise leave for ever.
    each = ((touching - apart) >> 1) + 2
    if apart:
        x, y = part(x, each, apart), part(y, each, apart)
    else:
        y = each if other_is_later else -each
    body.push_x -= x
    body.push_y -= y
    other.push_x += x
    other.push_y += y
    return True
