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
        self._heights: Final = vec[i64]([0] * fighters)  # each one's y, by index
        self._span: i64 = 0  # across the widest body
        self._shift: i64 = _ONE_STRIP

    def press(self) -> bool:
        """Add to the push on each standing body that overlaps another. Returns whether any does."""
        while (span := self._sort()) != self._span:
            self._span = span
            if len(self._order) > _FEW:
                self._shift = i64(int(span).bit_length() + 1)
        keys, order, heights = self._keys, self._order, self._heights
        pressed, in_strips = False, self._shift != _ONE_STRIP
        slot: i64 = 0
        above: i64 = 0
        while (key := keys[slot]) != _LAST:
            slot += 1
            if keys[slot] >= key + span and not in_strips:
                continue
            index = order[slot - 1]
            y, near, end = heights[index], slot, key + span
            while True:  # along its own strip, and then the next
                while keys[near] < end:
                    other = order[near]
                    if abs(heights[other] - y) < span:
                        pressed |= self._press(index, other)
                    near += 1
                if not in_strips or end != key + span:
                    break
                while keys[above] <= key + _STRIP - span:
                    above += 1
                near, end = above, end + _STRIP
        return pressed

    def _sort(self) -> i64:
        """Those that are not standing go last. Returns the span."""
        units, order, keys, heights = self._units, self._order, self._keys, self._heights
        shift, widest, last = self._shift, i64(0), i64(-1)
        for position in range(len(order)):
            index = order[position]
            key: i64 = _LAST
            if units[index].state == STANDING:
                body = units[index].body
                key, y, widest = body.x, body.y, max(widest, body.radius)
                heights[index] = y
                if shift != _ONE_STRIP:
                    key += (y >> shift) * _STRIP
            if key >= last:
                keys[position] = last = key
                continue
            slot = position
            while slot > 0 and keys[slot - 1] > key:
                keys[slot] = keys[slot - 1]
                order[slot] = order[slot - 1]
                slot -= 1
            keys[slot] = key
            order[slot] = index
        return 2 * widest

    def _press(self, index: i64, other: i64) -> bool:
        if other < index:
            index, other = other, index
        return _push_apart(self._units[index].body, self._units[other].body)


def _push_apart(body: Body, other: Body) -> bool:
    """Each gives way by half of the overlap. One that is in mid-leap passes over the other."""
    x, y, touching = other.x - body.x, other.y - body.y, body.radius + other.radius
    if x * x + y * y >= touching * touching or body.leap_to >= 0 or other.leap_to >= 0:
        return False
    apart = length(x, y)
    # The margin ends an overlap that the cuts in `part` would otherwise leave for ever.
    each = ((touching - apart) >> 1) + 2
    x, y = (part(x, each, apart), part(y, each, apart)) if apart else (i64(0), each)
    body.push_x -= x
    body.push_y -= y
    other.push_x += x
    other.push_y += y
    return True
