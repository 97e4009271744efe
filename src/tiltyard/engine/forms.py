"""Changing what a unit is for good: lasting stat changes, transformations and summons."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.casting import stop_casting
from tiltyard.engine.effects import OTHER, Aim, Effect, Proposal
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.health import set_health
from tiltyard.engine.journal import emit, refuse
from tiltyard.engine.numbers import LARGEST_STORED
from tiltyard.engine.opening import arm, dress, undress
from tiltyard.engine.pools import retune
from tiltyard.engine.reserves import free_slot, join, take_slot
from tiltyard.engine.stats import mark_cell, refresh
from tiltyard.engine.units import (
    HP,
    IDLE,
    MAX_HP,
    ON_THE_BOARD,
    ORIGINAL,
    STANDING,
    Unit,
)
from tiltyard.engine.vocabulary import GROW, SUMMON, TRANSFORM, Subject

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.world import World


@final
class StatChange:
    """`bonus` is the cell of what has been added to the stat's base for good."""

    def __init__(self, name: str, cell: i64, scale: i64, bonus: i64, amount: Formula) -> None:
        self.name: Final = name
        self.cell: Final = cell
        self.scale: Final = scale
        self.bonus: Final = bonus
        self.amount: Final = amount


class Lasting(Effect):
    def __init__(self, aim: Aim, reaches: i64, changes: list[StatChange]) -> None:
        super().__init__(aim, reaches)
        self.changes: Final = vec[StatChange](changes)

    def propose(self, world: World, scope: Scope, target: Unit) -> None:
        amounts = vec[i64]([change.amount.stored(scope, change.scale) for change in self.changes])
        world.batch.add(world, self, OTHER, target, self.how_many(scope)).amounts = amounts

    def how_many(self, scope: Scope) -> i64:
        return 1

    @final
    def add_to_stats(self, world: World, unit: Unit, amounts: vec[i64]) -> None:
        for position in range(len(amounts)):
            self._add(world, unit, self.changes[position], amounts[position])
        refresh(world, unit)

    @final
    def set_stats(self, world: World, unit: Unit, amounts: vec[i64]) -> None:
        """Give stats these values in place of their bases, each after those that it reads."""
        if len(amounts) == 0:
            return
        for stat in unit.blueprint.graph.stats:
            for position in range(len(amounts)):
                change = self.changes[position]
                if change.cell == stat.cell:
                    world.own.source = unit
                    base = stat.base.stored(world.own, stat.scale) + unit.cells[change.bonus]
                    self._add(world, unit, change, amounts[position] - base)
                    refresh(world, unit)

    def _add(self, world: World, unit: Unit, change: StatChange, amount: i64) -> None:
        total = unit.cells[change.bonus] + amount
        unit.cells[change.bonus] = max(min(total, 2 * LARGEST_STORED), -2 * LARGEST_STORED)
        mark_cell(world, unit, change.cell)


@final
class Grow(Lasting):
    """Adds to stats for good. HP moves by as much as Max HP does, but never to 0."""

    def land(self, world: World, proposal: Proposal) -> None:
        unit = proposal.target
        if unit.state != STANDING:
            return
        missing = unit.cells[MAX_HP] - unit.cells[HP]
        self.add_to_stats(world, unit, proposal.amounts)
        set_health(world, unit, max(unit.cells[MAX_HP] - missing, 1))
        retune(world, unit)
        total: i64 = 0
        for amount in proposal.amounts:
            total += amount
        emit(world, GROW, proposal.source, unit, self.subject, total)
        if world.journal.recording:
            world.journal.events[-1].amount = 0
            by = {c.name: (proposal.amounts[i], c.scale) for i, c in enumerate(self.changes)}
            world.journal.detail("by", by)


@final
class Transform(Lasting):
    """Takes another kind's stats, abilities and passives. Statuses and the share of HP stay."""

    def __init__(self, aim: Aim, form: i64, name: Subject, changes: list[StatChange]) -> None:
        super().__init__(aim, STANDING, changes)
        self.form: Final = form
        self.name: Final = name

    def land(self, world: World, proposal: Proposal) -> None:
        unit = proposal.target
        form = unit.summoned_as if self.form == ORIGINAL else self.form
        if unit.state != STANDING or unit.form == form:
            return
        if unit.casting != IDLE:
            stop_casting(world, unit, 1)
        hp, max_hp = unit.cells[HP], unit.cells[MAX_HP]
        unit.ordered_row = IDLE
        undress(unit)
        unit.take_form(form, world.rules.forms)
        dress(world, unit)
        self.set_stats(world, unit, proposal.amounts)
        arm(world, unit)
        retune(world, unit)
        emit(world, TRANSFORM, proposal.source, unit, self.name, 0)
        note_new_form(world, unit, hp, max_hp)


def note_new_form(world: World, unit: Unit, hp: i64, max_hp: i64) -> None:
    """After its event. `hp` and `max_hp` are from before the change."""
    if world.journal.recording:
        scale = world.rules.health_scale
        by = {"hp": (unit.cells[HP] - hp, scale), "max_hp": (unit.cells[MAX_HP] - max_hp, scale)}
        world.journal.detail("by", by)
    world.change_board(unit)


@final
class Summon(Lasting):
    """Brings new units onto the target's side, in reserve slots that are reused once they fall."""

    def __init__(
        self, aim: Aim, form: i64, count: Formula, where: i64, changes: list[StatChange]
    ) -> None:
        super().__init__(aim, ON_THE_BOARD, changes)
        self.form: Final = form
        self.count: Final = count
        self.where: Final = where

    def how_many(self, scope: Scope) -> i64:
        return self.count.stored(scope, 1)

    def land(self, world: World, proposal: Proposal) -> None:
        anchor, space = proposal.target, world.rules.space
        for _ in range(proposal.amount):
            unit = free_slot(world, anchor.side)
            if unit is None or (space is not None and not space.has_room(world, anchor)):
                refuse(world, proposal.source, anchor, self.subject, reasons.NO_ROOM)
                return
            world.summoned += 1
            take_slot(world, unit, self.form, world.summoned)
            self.set_stats(world, unit, proposal.amounts)
            set_health(world, unit, unit.cells[MAX_HP])
            if space is not None:
                space.enter(world, unit, anchor, self.where)
            join(world, unit)
            emit(world, SUMMON, proposal.source, unit, self.subject, 0)
            world.change_board(unit)
