"""How a fight is won: by standing last, by an objective, or because the other side left."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.commands import Command, Stamp
from tiltyard.engine.effects import Aim, Effect, Proposal
from tiltyard.engine.formula.core import Formula, Test
from tiltyard.engine.journal import emit
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.rules import NO_SIDE
from tiltyard.engine.system import JUDGES, KEEPS_TIME, System
from tiltyard.engine.units import STANDING, WAITING
from tiltyard.engine.vocabulary import INTERRUPT, RETREAT, Subject

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


def _in_the_fight(world: World, side: i64, expected: vec[i64]) -> bool:
    for unit in world.sides[side]:
        if unit.state == STANDING or (unit.state == WAITING and unit.index in expected):
            return True
    return False


@final
class LastStanding(System):
    """`expected` are the units due to arrive by the clock; they keep their side in the fight."""

    def __init__(self, expected: list[int]) -> None:
        super().__init__(JUDGES)
        self.expected: Final = vec[i64](expected)

    def judge(self, world: World) -> None:
        if not world.reviewed:
            return
        survivor: i64 = NO_SIDE
        for side in range(i64(len(world.rules.sides))):
            if _in_the_fight(world, side, self.expected):
                if survivor != NO_SIDE:
                    return
                survivor = side
        world.finish(
            survivor, reasons.DOUBLE_WIPE if survivor == NO_SIDE else reasons.LAST_STANDING
        )


@final
class Objective(System):
    """One of two sides has a goal. It is tested first, so meeting it with a last breath wins.

    With no `met`, the goal is to put the other side out of the fight.
    """

    def __init__(
        self,
        side: i64,
        met: Formula | None,
        failed: Formula | None,
        earliest: i64,
        expected: list[int],
    ) -> None:
        super().__init__(JUDGES | KEEPS_TIME)
        self.side: Final = side
        self.met: Final = met
        self.failed: Final = failed
        self.earliest: Final = earliest
        self.expected: Final = vec[i64](expected)

    def judge(self, world: World) -> None:
        scope = world.scope
        scope.source = world.banner(self.side)
        if world.now >= self.earliest and self._is_met(world):
            world.finish(self.side, reasons.OBJECTIVE_MET)
        elif world.reviewed and not _in_the_fight(world, self.side, self.expected):
            world.finish(1 - self.side, reasons.LAST_STANDING)
        elif self.failed is not None and self.failed.holds(scope):
            world.finish(1 - self.side, reasons.OBJECTIVE_FAILED)

    def _is_met(self, world: World) -> bool:
        if self.met is None:
            changed = world.reviewed or world.now == self.earliest
            return changed and not _in_the_fight(world, 1 - self.side, self.expected)
        return self.met.holds(world.scope)

    def due(self, world: World) -> i64:
        return self.earliest if world.now <= self.earliest else i64(NEVER)


@final
class Ending(System):
    """Ends the fight, for a side or as a draw, once its time has come and its condition holds."""

    def __init__(self, winner: i64, when: Formula | None, earliest: i64) -> None:
        super().__init__(JUDGES | KEEPS_TIME)
        self.winner: Final = winner
        self.when: Final = when
        self.earliest: Final = earliest

    def judge(self, world: World) -> None:
        if world.now >= self.earliest:
            world.scope.source = world.banner(world.rules.player)
            if self.when is None or self.when.holds(world.scope):
                world.finish(self.winner, reasons.END_CONDITION)

    def due(self, world: World) -> i64:
        return self.earliest if world.now <= self.earliest else i64(NEVER)


@final
class Retreat(System):
    """Either of two sides may give up. `cell`, on its banner, is the step after it is away.

    The cell is 0 while the side is not retreating.
    """

    def __init__(self, subject: Subject, earliest: i64, channel: i64, cell: i64) -> None:
        super().__init__(JUDGES | KEEPS_TIME)
        self.subject: Final = subject
        self.earliest: Final = earliest
        self.channel: Final = channel
        self.cell: Final = cell

    def _away_at(self, world: World, side: i64) -> i64:
        step = world.banner(side).cells[self.cell]
        return step - 1 if step else i64(NEVER)

    def due(self, world: World) -> i64:
        return min(self._away_at(world, 0), self._away_at(world, 1))

    def judge(self, world: World) -> None:
        first, second = self._away_at(world, 0), self._away_at(world, 1)
        if min(first, second) <= world.now:
            winner: i64 = NO_SIDE if first == second else 1 if first < second else 0
            world.finish(winner, reasons.RETREATED)


@final
class Retreating(Test):
    """Whether a unit's side is in the middle of a retreat."""

    def __init__(self, who: i64, cell: i64) -> None:
        self.who: Final = who
        self.cell: Final = cell

    def holds(self, scope: Scope) -> bool:
        unit = scope.unit(self.who)
        return unit is not scope.world.field and scope.world.banner(unit.side).cells[self.cell] > 0


@final
class BeginRetreat(Command):
    def __init__(self, stamp: Stamp, retreat: Retreat) -> None:
        super().__init__(stamp)
        self.retreat: Final = retreat

    def obey(self, world: World, actor: Unit) -> None:
        retreat = self.retreat
        if world.now < retreat.earliest:
            self.reject(world, actor, reasons.TOO_EARLY)
        elif actor.cells[retreat.cell]:
            self.reject(world, actor, reasons.ALREADY_RETREATING)
        else:
            actor.cells[retreat.cell] = max(world.epoch() + retreat.channel, world.now) + 1
            emit(world, RETREAT, actor, actor, retreat.subject, retreat.channel)


@final
class InterruptRetreat(Effect):
    """Stops the retreat of the target's side."""

    def __init__(self, aim: Aim, retreat: Subject, cell: i64) -> None:
        super().__init__(aim)
        self.retreat: Final = retreat
        self.cell: Final = cell

    def land(self, world: World, proposal: Proposal) -> None:
        banner = world.banner(proposal.target.side)
        if banner.cells[self.cell]:
            banner.cells[self.cell] = 0
            emit(world, INTERRUPT, proposal.source, banner, self.retreat, 0)
