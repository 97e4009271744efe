"""The slots that a side keeps for summons and spawns, and who may take one.

Missiles, statuses and terrain know their source by its slot, and read its stats as they act. So a
side has spare slots beyond its room, and a fallen unit keeps its own while any of them is at work.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.casting import stop_casting
from tiltyard.engine.commands import cancel_order
from tiltyard.engine.ledgers import close_account
from tiltyard.engine.opening import arm, dress, fill_pools, undress
from tiltyard.engine.units import DOWN, LOST, MAX_HP, REVIVES, SCRIPTED, STANDING, VACANT, Unit

if TYPE_CHECKING:
    from tiltyard.engine.world import World

NOT_LIVING: Final = VACANT | DOWN | LOST

# What still leads back to a slot.
NAMED: Final = 1  # only what never acts, such as a plain debuff or a wall
AT_WORK: Final = 2


def free_slot(world: World, side: i64) -> Unit | None:
    """None if the side's room is full, or all of its other slots are at work."""
    rules = world.rules
    if _living(world, side) >= rules.room:
        return None
    ties = _ties(world)
    chosen: Unit | None = None
    lowest_cost: i64 = 0
    place: i64 = 0
    for index in range(rules.roster, rules.first_ledger):
        unit = world.units[index]
        if unit.side != side:
            continue
        place += 1
        if unit.state & NOT_LIVING and ties[index] < AT_WORK:
            cost = _cost_of_taking(unit, named=ties[index] == NAMED, spare=place > rules.room)
            if chosen is None or cost < lowest_cost:
                chosen, lowest_cost = unit, cost
            elif cost == lowest_cost and unit.fell_at < chosen.fell_at:
                chosen = unit
    return chosen


def _living(world: World, side: i64) -> i64:
    count: i64 = 0
    for index in range(world.rules.roster, world.rules.first_ledger):
        unit = world.units[index]
        if unit.side == side and not unit.state & NOT_LIVING:
            count += 1
    return count


def _cost_of_taking(unit: Unit, *, named: bool, spare: bool) -> i64:
    if named:
        return 3
    if unit.state != VACANT:
        return 1
    return i64(2) if spare else i64(0)


def _ties(world: World) -> vec[i64]:
    ties = vec[i64]([0] * len(world.units))
    for unit in world.fighters:
        for position in range(unit.inert, len(unit.held)):
            held = unit.held[position]
            if held.source != unit.index:
                status = held.status
                acts = len(status.effects) + len(status.hooks) + len(status.own_hooks) > 0
                ties[held.source] |= i64(AT_WORK) if acts else i64(NAMED)
    for patch in world.ground.patches:
        if patch.laid:
            ties[patch.source] |= i64(AT_WORK) if len(patch.kind.effects) else i64(NAMED)
    for missile in world.missiles:
        ties[missile.source] |= AT_WORK
    for position in range(world.reactions.wave, world.reactions.count):
        ties[world.reactions.queue[position].carrier.index] |= AT_WORK
    for position in range(world.batch.count):
        proposal = world.batch.proposals[position]
        ties[proposal.source.index] |= AT_WORK
        ties[proposal.target.index] |= AT_WORK
    return ties


def take_slot(world: World, unit: Unit, form: i64, serial: i64) -> None:
    """Make a reserve slot into a new unit, which has no place yet."""
    dismiss(world, unit)
    if unit.serial:
        _leave_to_the_side(world, unit)
    if world.rules.ledgers:
        close_account(world, unit)
    unit.serial = serial
    unit.manner = SCRIPTED
    unit.state = STANDING
    unit.take_own_form(form, world.rules.forms)
    dress(world, unit)


def _leave_to_the_side(world: World, gone: Unit) -> None:
    heir = world.banner(gone.side).index
    for unit in world.fighters:
        for held in unit.held:
            if held.source == gone.index:
                held.source = heir
    for patch in world.ground.patches:
        if patch.laid and patch.source == gone.index:
            patch.source = heir


def join(world: World, unit: Unit) -> None:
    """A new unit that has its place acts from the next step."""
    world.arrange()
    unit.free_at = world.now + 1
    arm(world, unit)
    fill_pools(world, unit)


def dismiss(world: World, unit: Unit) -> None:
    """Empty a reserve slot. Its counters and its place in each random stream carry on."""
    if unit.state == VACANT:
        return
    if world.rules.space is not None:
        world.rules.space.leave(world, unit)
    for other in world.fighters:
        if other.ordered_aim == unit.index:
            cancel_order(world, other, reasons.DOWNED)
    undress(unit, everything=True)
    for cell in world.rules.timer_cells:
        unit.cells[cell] = 0
    for cell in world.rules.bonus_cells:
        unit.cells[cell] = 0
    unit.cells[MAX_HP] = unit.cells[REVIVES] = 0
    unit.state = VACANT
    stop_casting(world, unit, 0)
