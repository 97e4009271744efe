"""A newcomer starts with none of the last holder's totals, and yet its side keeps them.

Where units can spawn, each side has a ledger: a slot that stays vacant, and so is read only by
sums over all who have been on that side.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.counters import HOW_LATELY
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.pools import POOL_TOTALS
from tiltyard.engine.units import WAITED, Unit

if TYPE_CHECKING:
    from tiltyard.engine.world import World


def close_account(world: World, unit: Unit) -> None:
    """Wipe an empty slot, but for its place in each random stream: luck must not repeat."""
    rules, cells = world.rules, unit.cells
    ledger = world.units[rules.first_ledger + unit.side]
    for counters in rules.counters:
        for counter in counters:
            kept, own = ledger.cells[counter.cell], cells[counter.cell]
            is_a_sum = counter.keeps < HOW_LATELY
            ledger.cells[counter.cell] = min(kept + own, NEVER) if is_a_sum else max(kept, own)
    for uptime in rules.uptimes:
        ledger.cells[uptime.cell] += uptime.steps(unit, world.round_end())
    for each in rules.pools:
        for total in range(i64(POOL_TOTALS)):
            each.pool.add_up(ledger, total, each.pool.total(unit, world.now, total))
    ledger.cells[WAITED] += cells[WAITED]
    unit.cells = vec[i64]([0] * rules.cells)
    for cell in rules.stream_cells:
        unit.cells[cell] = cells[cell]
