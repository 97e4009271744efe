"""Taking a fighter off its own rows and courses, and handing it back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.commands import Command, Stamp
from tiltyard.engine.pools import schedule
from tiltyard.engine.space.bodies import NOWHERE
from tiltyard.engine.systems.steering import take_foe
from tiltyard.engine.units import (
    ATTACKING,
    CANNOT_BE_TARGETED,
    HOLDING,
    IDLE,
    MANUAL,
    SCRIPTED,
    STANDING,
    Unit,
)

if TYPE_CHECKING:
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.world import World


def _take_over(unit: Unit, manner: i64) -> None:
    unit.manner = manner
    unit.ordered_row = IDLE
    unit.body.sent_to = NOWHERE
    unit.body.to_walk = 0


@final
class Hold(Command):
    """It drops its orders, stands, and does only what it is told from then on."""

    def obey(self, world: World, actor: Unit) -> None:
        _take_over(actor, HOLDING)


@final
class Manual(Command):
    """It drops its orders and stands, but its auto-attack goes on."""

    def obey(self, world: World, actor: Unit) -> None:
        if actor.manner == HOLDING:
            schedule(world, actor)
        _take_over(actor, MANUAL)


@final
class Attack(Command):
    """It drops its orders, stands, and follows its rows with this foe."""

    def __init__(self, stamp: Stamp, foe: i64, newcomer: str) -> None:
        super().__init__(stamp)
        self.foe: Final = foe
        self.newcomer: Final = newcomer

    def refusal(self, world: World, actor: Unit, foe: Unit) -> Reason | None:
        """The foe has to be in reach of one of its rows."""
        if actor.state != STANDING or foe.state != STANDING:
            return reasons.DOWNED
        if foe.side == actor.side:
            return reasons.WRONG_SIDE
        if foe.traits & CANNOT_BE_TARGETED:
            return reasons.UNTARGETABLE
        world.scope.source = actor
        reason: Reason | None = reasons.NO_TARGET
        for row in actor.blueprint.priority:
            if row.hostile:
                reach = row.legal.reach
                reason = None if reach is None else reach.rejection(world.scope, foe)
                if reason is None:
                    break
        return reason

    def obey(self, world: World, actor: Unit) -> None:
        foe = world.unit_meant(self.foe, self.newcomer)
        reason = None if foe is None else self.refusal(world, actor, foe)
        if foe is None or reason is not None:
            self.reject(world, actor, reason or reasons.ABSENT)
            return
        if actor.manner in (HOLDING, MANUAL):
            schedule(world, actor)
        _take_over(actor, ATTACKING)
        if actor.body.foe != foe.index:
            take_foe(world, actor, foe.index)


@final
class Resume(Command):
    """It drops the orders that it was given while held, and chooses for itself again."""

    def obey(self, world: World, actor: Unit) -> None:
        if actor.manner != SCRIPTED:
            _take_over(actor, SCRIPTED)
            schedule(world, actor)
