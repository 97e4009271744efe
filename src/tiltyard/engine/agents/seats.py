"""An agent's place in a fight, and the command that carries everyone's choices."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.agents.options import Option
from tiltyard.engine.clock import obey
from tiltyard.engine.commands import Command, Stamp

if TYPE_CHECKING:
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

NO_CHOICE: Final = -1


@final
class Seat:
    """Its `unit` is a fighter or a side's banner. An agent picks among the first `offered`.

    `scripted` leaves the unit to itself, and `idle` stands in for an option that is masked.
    """

    def __init__(
        self, unit: i64, options: list[Option], offered: i64, scripted: i64, idle: i64
    ) -> None:
        self.unit: Final = unit
        self.options: Final = vec[Option](options)
        self.offered: Final = offered
        self.scripted: Final = scripted
        self.idle: Final = idle
        self.rehearses: Final = any(option.rehearsed for option in options)


@final
class Choices(Command):
    """One decision: for each seat, an option and its spot. It plays as their commands would."""

    def __init__(self, stamp: Stamp, seats: vec[Seat], made: vec[i64]) -> None:
        super().__init__(stamp)
        self.seats: Final = seats
        self.made: Final = made

    def speaks_for(self, unit: Unit) -> bool:
        for place in range(len(self.seats)):
            if self.seats[place].unit == unit.index:
                return self.made[2 * place] != NO_CHOICE
        return False

    def obey(self, world: World, actor: Unit) -> None:
        at: i64 = 0
        for seat in self.seats:
            if self.made[at] != NO_CHOICE:
                option = seat.options[self.made[at]]
                if option.first is not None:
                    obey(world, option.first)
                order = option.order(self.made[at + 1])
                if order is not None:
                    obey(world, order)
            at += 2
