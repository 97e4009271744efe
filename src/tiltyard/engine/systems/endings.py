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
from tiltyard.engine.reasons import Reason
from tiltyard.engine.rules import NO_SIDE
from tiltyard.engine.system import JUDGES, KEEPS_TIME, System
from tiltyard.engine.units import STANDING, WAITING
from tiltyard.engine.vocabulary import INTERRUPT, RETREAT, Subject

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

UNDECIDED: Final = -2


def _in_the_fight(world: World, side: i64, expected: vec[i64]) -> bool:
    for unit in world.sides[side]:
        if unit.state == STANDING or (unit.state == WAITING and unit.index in expected):
            return True
    return False


@final
class LastStanding(System):
    """`expected` are the units due to arrive by the clock; they keep their side in the fight.

    With `every`, a change is judged at the next multiple of it, which the field's `cell` holds.
    """

    def __init__(self, expected: list[int], every: i64, cell: i64) -> None:
        super().__init__(JUDGES | KEEPS_TIME if every else JUDGES)
        self.expected: Final = vec[i64](expected)
        self.every: Final = every
        self.cell: Final = cell

    def due(self, world: World) -> i64:
        return world.field.cells[self.cell] or i64(NEVER)

    def judge(self, world: World) -> None:
        if self.every == 0:
            if world.reviewed:
                self._give_verdict(world)
            return
        if world.now == self.due(world):
            world.field.cells[self.cell] = 0
            if not world.reviewed or self._was_settled(world):
                self._give_verdict(world)
        if world.reviewed:
            world.field.cells[self.cell] = (world.now // self.every + 1) * self.every

    def _was_settled(self, world: World) -> bool:
        """Whether some side was out before this step, which belongs to the next period."""
        for side in range(i64(len(world.rules.sides))):
            if not any(
                unit.state == STANDING or unit.fell_at == world.now for unit in world.sides[side]
            ):
                return True
        return False

    def survivor(self, world: World) -> i64:
        """The one side that is left, NO_SIDE if none is, or UNDECIDED."""
        survivor: i64 = NO_SIDE
        for side in range(i64(len(world.rules.sides))):
            if _in_the_fight(world, side, self.expected):
                if survivor != NO_SIDE:
                    return UNDECIDED
                survivor = side
        return survivor

    def _give_verdict(self, world: World) -> None:
        survivor = self.survivor(world)
        if survivor != UNDECIDED:
            world.finish(
                survivor, reasons.DOUBLE_WIPE if survivor == NO_SIDE else reasons.LAST_STANDING
            )


@final
class Ending:
    """Once `earliest` has come, it holds if the side `beaten` is out or, with none, `when`."""

    def __init__(
        self, winner: i64, reason: Reason, when: Formula | None, beaten: i64, earliest: i64
    ) -> None:
        self.winner: Final = winner
        self.reason: Final = reason
        self.when: Final = when
        self.beaten: Final = beaten
        self.earliest: Final = earliest


@final
class Endings(System):
    """The first that holds ends the fight. Their formulas look out from the player's side."""

    def __init__(self, endings: list[Ending], expected: list[int]) -> None:
        timed = any(ending.earliest for ending in endings)
        super().__init__(JUDGES | KEEPS_TIME if timed else JUDGES)
        self.endings: Final = vec[Ending](endings)
        self.first: Final[i64] = min([int(ending.earliest) for ending in endings])
        self.expected: Final = vec[i64](expected)

    def judge(self, world: World) -> None:
        if world.now < self.first:
            return
        for ending in self.endings:
            if world.now >= ending.earliest and self._holds(world, ending):
                world.finish(ending.winner, ending.reason)
                return

    def _holds(self, world: World, ending: Ending) -> bool:
        if ending.beaten != NO_SIDE:
            changed = world.reviewed or world.now == ending.earliest
            return changed and not _in_the_fight(world, ending.beaten, self.expected)
        world.scope.source = world.banner(world.rules.player)
        return ending.when is None or ending.when.holds(world.scope)

    def due(self, world: World) -> i64:
        if world.now <= self.first:
            return self.first
        due: i64 = NEVER
        for ending in self.endings:
            if world.now <= ending.earliest:
                due = min(due, ending.earliest)
        return due


@final
class Lull(System):
    """Ends a fight in which no one has been hit for `steps`, counting from `earliest` at least.

    Each unit's cell `hit` is one more than the step at which it last was. The field's `cell` is
    the latest of those steps, as of the last look.
    """

    def __init__(self, steps: i64, earliest: i64, winner: i64, hit: i64, cell: i64) -> None:
        super().__init__(JUDGES | KEEPS_TIME)
        self.steps: Final = steps
        self.winner: Final = winner
        self.earliest: Final = earliest
        self.hit: Final = hit
        self.cell: Final = cell

    def due(self, world: World) -> i64:
        return max(world.field.cells[self.cell], self.earliest) + self.steps

    def judge(self, world: World) -> None:
        if world.now < self.due(world):
            return
        cells = world.field.cells
        for unit in world.units:
            cells[self.cell] = max(cells[self.cell], unit.cells[self.hit] - 1)
        if world.now >= self.due(world):
            world.finish(self.winner, reasons.LULL)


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
