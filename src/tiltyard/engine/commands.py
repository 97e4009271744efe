"""What a player can tell a fight. A command is stamped with the step at which it is obeyed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.journal import refuse
from tiltyard.engine.pools import schedule
from tiltyard.engine.space.bodies import NOWHERE
from tiltyard.engine.units import IDLE, ORIGINAL, STANDING, WAITING
from tiltyard.engine.vocabulary import Subject

if TYPE_CHECKING:
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


@final
class Stamp:
    """When a command is obeyed, who gives it, and whether its id has been used before.

    A summon or a spawn has no slot of its own, so it is named as the `newcomer`. The `actor` is
    then who answers for it if it is not there. One that `yields` is a scenario's own order, which
    is passed over while its actor is under manual control.
    """

    def __init__(
        self,
        step: i64,
        actor: i64,
        subject: Subject,
        *,
        repeats: bool,
        newcomer: str = "",
        yields: bool = False,
    ) -> None:
        self.yields: Final = yields
        self.newcomer: Final = newcomer
        self.step: Final = step
        self.actor: Final = actor
        self.subject: Final = subject
        self.repeats: Final = repeats


class Command:
    def __init__(self, stamp: Stamp) -> None:
        self.stamp: Final = stamp

    def obey(self, world: World, actor: Unit) -> None:
        raise NotImplementedError

    def speaks_for(self, unit: Unit) -> bool:
        return self.stamp.actor == unit.index

    @final
    def reject(self, world: World, actor: Unit, reason: Reason) -> None:
        refuse(world, actor, actor, self.stamp.subject, reason)
        if world.journal.recording:
            world.journal.detail("command", True)


@final
class UseAbility(Command):
    """Tried once, ahead of the priority list, the next time that the unit is ready.

    `row` is for the unit as it is on the roster, and `rows` are by form: for its other loadouts,
    or for a newcomer. A `newcomer` stands for the `aim`.
    """

    def __init__(
        self,
        stamp: Stamp,
        row: i64,
        aim: i64,
        place: i64,
        rows: dict[int, int] | None = None,
        newcomer: str = "",
    ) -> None:
        super().__init__(stamp)
        self.row: Final = row
        self.rows: Final[dict[int, int]] = rows or {}
        self.aim: Final = aim
        self.newcomer: Final = newcomer
        self.place: Final = place

    def row_of(self, actor: Unit) -> i64:
        """IDLE if it does not have the ability as it is now."""
        if actor.form != actor.summoned_as:
            return IDLE
        return self.row if actor.form == ORIGINAL else i64(self.rows.get(actor.form, IDLE))

    def obey(self, world: World, actor: Unit) -> None:
        if actor.state != STANDING:
            self.reject(world, actor, reasons.ABSENT if actor.state == WAITING else reasons.DOWNED)
            return
        row = self.row_of(actor)
        if row == IDLE:
            self.reject(world, actor, reasons.NOT_EQUIPPED)
            return
        aim = self.aim
        if self.newcomer:
            target = world.unit_meant(aim, self.newcomer)
            if target is None:
                self.reject(world, actor, reasons.ABSENT)
                return
            aim = target.index
        cancel_order(world, actor, reasons.SUPERSEDED)
        actor.ordered_row = row
        actor.ordered_aim = aim
        if self.place != NOWHERE:
            actor.ordered_aim = world.field.index
            actor.body.placing = self.place
        schedule(world, actor)


def cancel_order(world: World, unit: Unit, reason: Reason) -> None:
    if unit.ordered_row != IDLE:
        refuse(world, unit, unit, unit.blueprint.rows[unit.ordered_row].ability.subject, reason)
        unit.ordered_row = IDLE
