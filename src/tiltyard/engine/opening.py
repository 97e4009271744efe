"""The state from which every fight of a scenario starts, worked out once."""

from __future__ import annotations

from librt.vecs import vec

from tiltyard.engine.abilities import Row
from tiltyard.engine.hooks import notify
from tiltyard.engine.journal import NO_CAUSE, emit
from tiltyard.engine.pools import retune
from tiltyard.engine.rules import Rules
from tiltyard.engine.stats import StatGraph, refresh
from tiltyard.engine.statuses import attach, reassess, set_stacks
from tiltyard.engine.units import OFFSTAGE, STANDING, Blueprint, Held, Unit
from tiltyard.engine.vocabulary import DORMANT, NOTHING, ON_START, START
from tiltyard.engine.world import World


def bodiless(name: str, side: int) -> Blueprint:
    """A side's banner, or the field: it can be a source, and has cells, but no stats."""
    return Blueprint(
        name=name,
        identity=name,
        side=side,
        state=OFFSTAGE,
        graph=StatGraph([], [], [], pools_read_health=False),
        words=[],
        passives=[],
        priority=vec[Row](),
        rows=vec[Row](),
    )


def create_world(rules: Rules) -> World:
    world = World(rules)
    for unit in world.fighters:
        _equip(world, unit)
    for system in rules.systems:
        system.prepare(world)
    world.board_changed = False
    world.opening = world.save()
    return world


def _equip(world: World, unit: Unit) -> None:
    plan = unit.blueprint
    for word in plan.words:
        unit.cells[word] += 1
    for status, dormant in plan.passives:
        held = Held(status, unit.index, NO_CAUSE)
        held.dormant = dormant
        held.pulse_at = status.every
        attach(unit, held)
        set_stacks(unit, held, 1)
    for stat in plan.graph.stats:
        world.stale[stat.cell] = 1
    world.any_stale = True
    refresh(world, unit)
    for row in plan.rows:
        if row.ability.first_use:
            unit.cells[row.ability.cell] = row.ability.first_use
    for held in unit.held:
        reassess(world, unit, held.status)
    retune(world, unit)
    for rules in world.rules.pools:
        pool = rules.pool
        pool.change(unit, 0, pool.measure(rules.start, world.own) - pool.level(unit, 0))
    retune(world, unit)


def announce_start(world: World) -> None:
    world.enter(NO_CAUSE, 0, 0)
    world.cause = emit(world, START, world.field, world.field, NOTHING, 0)
    for unit in world.fighters:
        for held in unit.held:
            if held.dormant:
                emit(world, DORMANT, unit, unit, held.status.subject, 0)
        if unit.state == STANDING:
            notify(world, ON_START, unit, unit, NOTHING, 0)
