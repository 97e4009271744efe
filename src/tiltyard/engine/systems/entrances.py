"""Commands from outside the game's own rules: units come, go or refit, or the stage changes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.commands import Command, Stamp, cancel_order
from tiltyard.engine.falls import lay_down
from tiltyard.engine.forms import note_new_form
from tiltyard.engine.health import set_health
from tiltyard.engine.hooks import notify
from tiltyard.engine.journal import emit
from tiltyard.engine.opening import arm, dress, undress
from tiltyard.engine.pools import retune, schedule
from tiltyard.engine.reserves import free_slot, join, take_slot
from tiltyard.engine.system import NO_PLACE
from tiltyard.engine.units import (
    CANNOT_ACT,
    DOWN,
    HP,
    IDLE,
    LOST,
    MAX_HP,
    STANDING,
    WAITING,
    newcomer_name,
)
from tiltyard.engine.vocabulary import ARRIVE, LEAVE, LOADOUT, NOTHING, ON_START

if TYPE_CHECKING:
    from tiltyard.engine.engagement.system import Engagement
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


@final
class Spawn(Command):
    """A new unit for the actor's side, in a reserve slot. It starts as a late arrival does."""

    def __init__(self, stamp: Stamp, form: i64, serial: i64, place: i64) -> None:
        super().__init__(stamp)
        self.form: Final = form
        self.serial: Final = serial
        self.place: Final = place
        self.name: Final = newcomer_name(stamp.subject.name, serial)

    def obey(self, world: World, actor: Unit) -> None:
        unit, space = free_slot(world, actor.side), world.rules.space
        place = i64(0) if space is None else space.find_place(world, actor, self.place)
        if unit is None or place == NO_PLACE:
            self.reject(world, actor, reasons.NO_ROOM)
            return
        take_slot(world, unit, self.form, self.serial)
        set_health(world, unit, unit.cells[MAX_HP])
        if space is not None:
            space.spawn_at(world, unit, place)
        join(world, unit)
        world.cause = emit(world, ARRIVE, actor, unit, self.stamp.subject, 0)
        world.change_board(unit)
        notify(world, ON_START, unit, unit, NOTHING, 0)


@final
class SetLoadout(Command):
    """A loadout is a form of its wearer. Statuses, cooldowns and the share of HP stay."""

    def __init__(self, stamp: Stamp, form: i64) -> None:
        super().__init__(stamp)
        self.form: Final = form

    def obey(self, world: World, actor: Unit) -> None:
        reason = self._obstacle(actor)
        if reason is not None:
            self.reject(world, actor, reason)
            return
        cancel_order(world, actor, reasons.SUPERSEDED)
        hp, max_hp = actor.cells[HP], actor.cells[MAX_HP]
        undress(actor)
        actor.take_own_form(self.form, world.rules.forms)
        dress(world, actor)
        arm(world, actor)
        retune(world, actor)
        schedule(world, actor)
        emit(world, LOADOUT, actor, actor, self.stamp.subject, 0)
        note_new_form(world, actor, hp, max_hp)

    def _obstacle(self, actor: Unit) -> Reason | None:
        if actor.state != STANDING:
            return reasons.ABSENT if actor.state == WAITING else reasons.DOWNED
        if actor.form != actor.summoned_as:
            return reasons.TRANSFORMED
        if actor.form == self.form:
            return reasons.ALREADY_WORN
        if actor.traits & CANNOT_ACT:
            return reasons.DISABLED
        return None if actor.casting == IDLE else reasons.BUSY


@final
class Leave(Command):
    """The unit is out for good. It is no fall, so no one has a kill and no hook answers."""

    def obey(self, world: World, actor: Unit) -> None:
        if not actor.state & (STANDING | DOWN):
            self.reject(world, actor, reasons.ABSENT if actor.state == WAITING else reasons.DOWNED)
            return
        world.cause = emit(world, LEAVE, actor, actor, NOTHING, 0)
        world.change_board(actor)
        lay_down(world, actor)
        actor.state = LOST
        if world.rules.space is not None:
            world.rules.space.leave(world, actor)


@final
class NextStage(Command):
    """Every pursuer forgets all that it knew and was doing."""

    def __init__(self, stamp: Stamp, engagement: Engagement) -> None:
        super().__init__(stamp)
        self.engagement: Final = engagement

    def obey(self, world: World, actor: Unit) -> None:
        self.engagement.next_stage(world)
