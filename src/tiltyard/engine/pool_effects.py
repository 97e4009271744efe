"""The effect that fills or drains a pool."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.effects import OTHER, TAKING, Aim, Effect, Proposal
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.journal import emit
from tiltyard.engine.pools import GAINED, SPENT, WASTED, GainLimit, Pool, schedule
from tiltyard.engine.units import STANDING
from tiltyard.engine.vocabulary import GAIN, SPEND

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


@final
class Gain(Effect):
    def __init__(self, aim: Aim, pool: Pool, amount: Formula, limit: GainLimit | None) -> None:
        super().__init__(aim)
        self.pool: Final = pool
        self.amount: Final = amount
        self.limit: Final = limit

    def propose(self, world: World, scope: Scope, target: Unit) -> None:
        amount = self.pool.measure(self.amount, scope)
        if amount != 0:
            world.batch.add(world, self, i64(OTHER) if amount > 0 else i64(TAKING), target, amount)

    def land(self, world: World, proposal: Proposal) -> None:
        target, amount = proposal.target, proposal.amount
        if target.state != STANDING:
            return
        if self.limit is not None and amount > 0:
            amount = self.limit.allow(target, world.now, amount)
        change_pool(world, proposal.source, target, self.pool, amount)
        readiness = world.rules.readiness
        if readiness is not None and readiness.pool is self.pool:
            schedule(world, target)


@final
class Refill(Effect):
    def __init__(self, aim: Aim, pool: Pool) -> None:
        super().__init__(aim)
        self.pool: Final = pool

    def land(self, world: World, proposal: Proposal) -> None:
        target = proposal.target
        change_pool(world, proposal.source, target, self.pool, self.pool.room(target, world.now))
        schedule(world, target)


def change_pool(world: World, source: Unit, target: Unit, pool: Pool, amount: i64) -> None:
    change = pool.change(target, world.now, amount)
    if pool.reported:
        pool.add_up(target, GAINED if change > 0 else SPENT, abs(change))
        pool.add_up(target, WASTED, max(amount - max(change, 0), 0))
    if change != 0:
        emit(world, GAIN if change > 0 else SPEND, source, target, pool.subject, abs(change))
        if world.journal.recording:
            world.journal.detail("level", pool.level(target, world.now))
