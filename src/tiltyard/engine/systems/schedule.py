"""Things that happen by the clock: late arrivals and announcements."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.effects import Aim, Effect, Proposal
from tiltyard.engine.hooks import notify
from tiltyard.engine.journal import NO_CAUSE, emit
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.opening import arm
from tiltyard.engine.pools import retune
from tiltyard.engine.resolution import run_effects
from tiltyard.engine.system import KEEPS_TIME, OPENS, System
from tiltyard.engine.units import NOBODY, STANDING, WAITING, Unit
from tiltyard.engine.vocabulary import ANNOUNCE, ARRIVE, NOTHING, ON_START, Subject

if TYPE_CHECKING:
    from tiltyard.engine.world import World


@final
class Appointment:
    """Either a unit's arrival, or an announcement with effects on everyone standing."""

    def __init__(self, step: i64, subject: Subject, unit: i64, effects: list[Effect]) -> None:
        self.step: Final = step
        self.subject: Final = subject
        self.unit: Final = unit
        self.effects: Final = vec[Effect](effects)


@final
class Schedule(System):
    """`cell`, on the field, counts the appointments kept. They are in order of step."""

    def __init__(self, appointments: list[Appointment], cell: i64) -> None:
        super().__init__(OPENS | KEEPS_TIME)
        self.appointments: Final = vec[Appointment](appointments)
        self.cell: Final = cell

    def due(self, world: World) -> i64:
        kept = world.field.cells[self.cell]
        return self.appointments[kept].step if kept < len(self.appointments) else i64(NEVER)

    def open(self, world: World) -> None:
        field = world.field
        while self.due(world) <= world.now:
            appointment = self.appointments[field.cells[self.cell]]
            field.cells[self.cell] += 1
            world.enter(NO_CAUSE, world.journal.count, 0)
            if appointment.unit != NOBODY:
                _arrive(world, field, world.units[appointment.unit], appointment.subject)
            else:
                world.cause = emit(world, ANNOUNCE, field, field, appointment.subject, 0)
                world.scope.face(field, field)
                run_effects(world, appointment.effects, world.fighters)


@final
class Call(Effect):
    """Brings in a unit that is waiting to arrive."""

    def __init__(self, aim: Aim) -> None:
        super().__init__(aim, WAITING)

    def land(self, world: World, proposal: Proposal) -> None:
        _arrive(world, proposal.source, proposal.target, self.subject)


def _arrive(world: World, source: Unit, unit: Unit, subject: Subject) -> None:
    if unit.state != WAITING:
        return
    unit.state = STANDING
    arm(world, unit)
    retune(world, unit)
    world.cause = emit(world, ARRIVE, source, unit, subject, 0)
    world.change_board(unit)
    notify(world, ON_START, unit, unit, NOTHING, 0)
