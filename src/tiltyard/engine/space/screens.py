"""Whether an ally's body is across a line of fire."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from tiltyard.engine.space.geometry import METRE, length, part
from tiltyard.engine.units import STANDING

if TYPE_CHECKING:
    from tiltyard.engine.space.bodies import Body
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

_STRETCH: Final = 4 * METRE
_MOST_STRETCHES: Final = 16


def is_screened(world: World, unit: Unit, x: i64, y: i64, target: Unit) -> bool:
    """Seen from this point. It looks a stretch at a time, so that a crowd ends the search soon."""
    along_x, along_y, grid = target.body.x - x, target.body.y - y, world.grid
    whole = length(along_x, along_y)
    stretches = min(whole // _STRETCH + 1, _MOST_STRETCHES)
    reach = whole // (2 * stretches) + grid.widest() + 2
    for stretch in range(stretches):
        middle_x = x + part(along_x, 2 * stretch + 1, 2 * stretches)
        middle_y = y + part(along_y, 2 * stretch + 1, 2 * stretches)
        for position in range(grid.find(middle_x, middle_y, reach)):
            ally = world.units[grid.found[position]]
            if ally.side != unit.side or ally.state != STANDING or ally is unit or ally is target:
                continue
            if _lies_across(ally.body, x, y, along_x, along_y, whole):
                return True
    return False


def _lies_across(body: Body, x: i64, y: i64, along_x: i64, along_y: i64, whole: i64) -> bool:
    ahead = (body.x - x) * along_x + (body.y - y) * along_y
    aside = (body.x - x) * along_y - (body.y - y) * along_x
    return 0 < ahead < whole * whole and abs(aside) < body.radius * whole
