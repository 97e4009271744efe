"""How often each hook with a `per_action` cap has fired for each action still in play."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.tape import COPYING, SAVING, Tape
from tiltyard.engine.units import IDLE

if TYPE_CHECKING:
    from tiltyard.engine.hooks import Reaction
    from tiltyard.engine.world import World

_FEW: Final = 64


@final
class Firings:
    """An action outlives its step if it is a channel, or left a missile or pulses."""

    def __init__(self) -> None:
        self._counts: dict[tuple[int, int, int], int] = {}
        self._sweep_at: i64 = _FEW
        self.crowded = False  # never between steps

    def admit(self, reaction: Reaction) -> bool:
        key = (int(reaction.action), int(reaction.carrier.index), int(reaction.hook.cell))
        fired = self._counts.get(key, 0)
        if fired >= reaction.hook.per_action:
            return False
        self._counts[key] = fired + 1
        self.crowded = len(self._counts) >= self._sweep_at
        return True

    def forget_finished(self, world: World) -> None:
        self.crowded = False
        live = {int(unit.cast_cause) for unit in world.fighters if unit.casting != IDLE}
        live.update([int(missile.action) for missile in world.missiles])
        for unit in world.fighters:
            live.update([int(held.action) for held in unit.held])
        self._counts = {key: count for key, count in self._counts.items() if key[0] in live}
        self._sweep_at = _FEW + 2 * len(self._counts)

    def transfer(self, tape: Tape, of: Firings) -> None:
        self._sweep_at = tape.number(of._sweep_at)
        size = tape.number(len(of._counts))
        if tape.mode == SAVING:
            for key, count in self._counts.items():
                for value in [key[0], key[1], key[2], count]:
                    tape.number(value)
        elif tape.mode == COPYING:
            self._counts = of._counts.copy()
        elif size or self._counts:
            self._counts = {}
            for _ in range(size):
                key = (int(tape.number(0)), int(tape.number(0)), int(tape.number(0)))
                self._counts[key] = tape.number(0)
