"""Ways that a fight might go on from here, each with luck that the real fight will never have."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, u64

from tiltyard.engine.chance import fold, key_of
from tiltyard.engine.clock import advance
from tiltyard.engine.commands import Command
from tiltyard.engine.engagement.tasks import RUN_BITS
from tiltyard.engine.opening import create_world
from tiltyard.engine.world import World

_IMAGINED: Final[int] = key_of("imagined")


@final
class Futures:
    """From the start of one step. In them, everyone follows their lists.

    They know of the scenario's own commands, and of no one else's: a replay has those from its
    first step, where the fight that it keeps was given them as it went.
    """

    def __init__(self, real: World) -> None:
        world = real.imagination
        if world is None:
            world = real.imagination = create_world(real.rules)
            world.imagined = True
        self.now: Final = real.now
        self._world: Final = world
        self._real: Final = real
        self._luck: Final[u64] = fold(fold(real.luck, u64(_IMAGINED)), u64(real.now))
        # A pursuer knows its run by the top of the luck, and in another would drop its plans.
        self._run: Final[u64] = real.luck >> RUN_BITS << RUN_BITS
        self._due: Final = [each for each in real.rules.commands if each.stamp.step == real.now]
        self._later: Final = [each for each in real.rules.commands if each.stamp.step > real.now]

    def begin(self, number: i64, orders: list[Command]) -> World:
        """Future `number`, about to obey these orders. It lasts until another is begun."""
        luck = self._run | fold(self._luck, u64(number)) >> (64 - RUN_BITS)
        self._world.imagine(self._real, luck, self._due + orders + self._later)
        return self._world

    def play(self, number: i64, orders: list[Command], until: i64) -> World:
        world = self.begin(number, orders)
        while not world.over and world.now < until:
            advance(world, until)
        return world
