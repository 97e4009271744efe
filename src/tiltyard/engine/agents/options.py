"""An agent's actions. Each is a few of the commands that any player can give."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.commands import Command, Stamp, UseAbility
from tiltyard.engine.decisions import obstacle
from tiltyard.engine.holding import Attack
from tiltyard.engine.space.bodies import NOWHERE
from tiltyard.engine.space.geometry import METRE, spot_at
from tiltyard.engine.systems.directives import IssueDirective
from tiltyard.engine.systems.steering import WalkTo, has_a_way
from tiltyard.engine.units import IDLE, NOBODY, STANDING, Unit

if TYPE_CHECKING:
    from tiltyard.engine.world import World


class Option:
    """`first` is obeyed ahead of its own order. By itself it is never refused.

    One that is `rehearsed` is judged at the moment in a step at which its unit would choose.
    """

    def __init__(self, first: Command | None, *, rehearsed: bool = False) -> None:
        self.first: Final = first
        self.rehearsed: Final = rehearsed

    def spot(self, world: World, unit: Unit) -> i64:
        """Where it leads from where the unit stands now."""
        return NOWHERE

    def order(self, spot: i64) -> Command | None:
        return None

    def is_open(self, world: World, unit: Unit) -> bool:
        return True


def _ahead(world: World, unit: Unit, x: i64, y: i64) -> i64:
    plane, body = world.rules.plane, unit.body
    assert plane is not None
    return spot_at(max(min(body.x + x, plane.width), 0), max(min(body.y + y, plane.height), 0))


@final
class Walk(Option):
    """Far enough to last for `steps`, and too near to be routed round a wall."""

    def __init__(self, first: Command, stamp: Stamp, x: i64, y: i64, steps: i64) -> None:
        super().__init__(first)
        self.stamp: Final = stamp
        self.x: Final = x * steps
        self.y: Final = y * steps

    def spot(self, world: World, unit: Unit) -> i64:
        return _ahead(world, unit, self.x * unit.body.pace, self.y * unit.body.pace)

    def order(self, spot: i64) -> Command | None:
        return WalkTo(self.stamp, spot)

    def is_open(self, world: World, unit: Unit) -> bool:
        return unit.state == STANDING and (
            world.rules.layout.bare or has_a_way(world, unit.body, self.spot(world, unit))
        )


@final
class Use(Option):
    """With an `x` or a `y`, it is aimed at the place that many metres off."""

    def __init__(self, first: Command, use: UseAbility, x: i64, y: i64) -> None:
        super().__init__(first, rehearsed=True)
        self.use: Final = use
        self.x: Final = x * METRE
        self.y: Final = y * METRE

    def spot(self, world: World, unit: Unit) -> i64:
        return _ahead(world, unit, self.x, self.y) if self.x or self.y else i64(NOWHERE)

    def order(self, spot: i64) -> Command | None:
        return UseAbility(self.use.stamp, self.use.row, self.use.aim, spot, self.use.rows)

    def is_open(self, world: World, unit: Unit) -> bool:
        """Asking moves the unit's aim, so it is for a world that is thrown away."""
        row = self.use.row_of(unit)
        if unit.state != STANDING or row == IDLE:
            return False
        wanted = None if self.use.aim == NOBODY else world.units[self.use.aim]
        if self.x or self.y:
            wanted, unit.body.placing = world.field, self.spot(world, unit)
        cells, world.scope.source = unit.cells, unit
        unit.cells = cells[:]
        reason = obstacle(world.scope, unit, unit.blueprint.rows[row], wanted)
        unit.cells = cells
        return reason is None


@final
class Engage(Option):
    def __init__(self, attack: Attack) -> None:
        super().__init__(None)
        self.attack: Final = attack

    def order(self, spot: i64) -> Command | None:
        return self.attack

    def is_open(self, world: World, unit: Unit) -> bool:
        return self.attack.refusal(world, unit, world.units[self.attack.foe]) is None


@final
class Direct(Option):
    def __init__(self, issue: IssueDirective) -> None:
        super().__init__(None)
        self.issue: Final = issue

    def order(self, spot: i64) -> Command | None:
        return self.issue

    def is_open(self, world: World, unit: Unit) -> bool:
        issue, cells = self.issue, unit.cells
        unit.cells = cells[:]  # asking may draw luck
        aim, partner = world.units[issue.aim.unit], world.units[issue.partner.unit]
        reason, _ = issue.system.consider(world, unit, issue.directive, aim, partner)
        unit.cells = cells
        return reason is None
