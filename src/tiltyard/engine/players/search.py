"""Racing a player's options against the priority list, over the same imagined futures."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.commands import Command
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.players.futures import Futures
from tiltyard.engine.players.orders import Order
from tiltyard.engine.rules import NO_SIDE
from tiltyard.engine.series import METRIC_SCALE
from tiltyard.engine.units import HP, MAX_HP, STANDING, WAITING

if TYPE_CHECKING:
    from tiltyard.engine.world import World

_WHOLE: Final = 1 << 40
"""All of a side's health. It is fine enough to show one hit on a training dummy."""
_FIRST_HEAT: Final = 8
"""It has one in this many of the rollouts."""


@final
class _Runner:
    """An order, and the sum and the sum of squares of what it has gained over the list."""

    def __init__(self, order: Order) -> None:
        self.order: Final = order
        self.gain = 0
        self.squares = 0

    def is_clearly_better(self, futures: int) -> bool:
        """Whether its mean gain is at least its standard error."""
        spread = futures * self.squares - self.gain * self.gain
        return self.gain * self.gain * (futures - 1) >= spread


@final
class Search:
    """An option gets up to `rollouts` futures, each `horizon` steps long at most."""

    def __init__(self, rollouts: i64, horizon: i64, goal: Formula | None) -> None:
        self.rollouts: Final = rollouts
        self.horizon: Final = horizon
        self.goal: Final = goal

    def best(
        self, futures: Futures, side: i64, given: list[Command], options: list[Order]
    ) -> Order | None:
        """None if nothing clearly beats the list. `given` are the side's orders in this step.

        Each heat doubles the futures, and keeps the better half of those ahead of the list.
        """
        runners = [_Runner(order) for order in options]
        played: i64 = 0
        wanted = max(self.rollouts // _FIRST_HEAT, 1)
        while runners and played < self.rollouts:
            for number in range(played, wanted):
                usual = self._score(futures, number, side, given)
                for runner in runners:
                    gain = self._score(futures, number, side, [*given, runner.order.command])
                    gain -= usual
                    runner.gain += gain
                    runner.squares += gain * gain
            played, wanted = wanted, min(2 * wanted, self.rollouts)
            ahead = sorted([each for each in runners if each.gain > 0], key=_loss)
            runners = ahead[: (len(runners) + 1) // 2]
        return runners[0].order if runners and runners[0].is_clearly_better(played) else None

    def _score(self, futures: Futures, number: i64, side: i64, orders: list[Command]) -> int:
        """The `goal`; or else the result, and the lead in the share of health that is left."""
        until = futures.now + min(self.horizon, NEVER - futures.now)
        world = futures.play(number, orders, until)
        if self.goal is not None:
            world.scope.source = world.banner(side)
            value = self.goal.stored(world.scope, METRIC_SCALE)
            world.wide.clear()
            return value
        result = 0 if world.winner == NO_SIDE else 1 if world.winner == side else -1
        lead = _health(world, side, own=True) - _health(world, side, own=False)
        return result * _WHOLE + lead


def _loss(runner: _Runner) -> int:
    return -runner.gain


def _health(world: World, side: i64, *, own: bool) -> int:
    left, full = 0, 0
    for index in range(world.rules.roster):
        unit = world.units[index]
        if (unit.side == side) == own:
            full += int(unit.cells[MAX_HP])
            left += int(unit.cells[HP]) if unit.state & (STANDING | WAITING) else 0
    return left * _WHOLE // max(full, 1)
