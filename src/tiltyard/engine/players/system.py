"""Who has something to decide in a step, and what a careless or a searching player makes of it.

A decision follows from the state at the start of the step and nothing else, so players add
nothing to the tape, and a clone or a snapshot plays on as the original does.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64, u64

from tiltyard.engine.chance import CERTAIN, Stream, fold
from tiltyard.engine.commands import Command
from tiltyard.engine.numbers import NEVER, RuleError
from tiltyard.engine.players.futures import Futures
from tiltyard.engine.players.orders import Order, directives_of, uses_of
from tiltyard.engine.players.search import Search
from tiltyard.engine.system import KEEPS_TIME, System
from tiltyard.engine.systems.directives import Directives
from tiltyard.engine.systems.turns import Turns
from tiltyard.engine.units import BLANK, IDLE, ORIGINAL, SCRIPTED, STANDING, TURNS, Unit

if TYPE_CHECKING:
    from tiltyard.engine.world import World

MOST_OPTIONS: Final = 24
_WHIMS: Final = Stream("whims", BLANK)


@final
class Player:
    """With no `search` it is careless: `lapses` is the chance of each decision being random."""

    def __init__(self, side: i64, lapses: i64, search: Search | None) -> None:
        self.side: Final = side
        self.lapses: Final = lapses
        self.search: Final = search


@final
class Players(System):
    """In a game with `directives`, those are all that a player gives.

    Every `beat` steps a player looks at them, and at any fighter that is standing idle.
    """

    def __init__(
        self, players: list[Player], beat: i64, directives: Directives | None, turns: Turns | None
    ) -> None:
        super().__init__(KEEPS_TIME if turns is None else 0)
        self.players: Final = players
        self.beat: Final = beat
        self.directives: Final = directives
        self.turns: Final = turns

    def due(self, world: World) -> i64:
        return i64(NEVER) if world.imagined else world.now + -world.now % self.beat

    def decide(self, world: World) -> list[Command]:
        """The orders for the step about to be played. No side knows of another's."""
        orders: list[Order] = []
        try:
            for player in self.players:
                given: list[Command] = []
                for actor in self._deciding(world, player.side):
                    order = self._choose(world, player, actor, given)
                    if order is not None:
                        given.append(order.command)
                        orders.append(order)
        except RuleError:
            # A fault in an imagined fight is none of the real one's, but leaves a step half played.
            world.imagination = None
        world.journal.orders.extend(orders)
        return [order.command for order in orders]

    def _deciding(self, world: World, side: i64) -> list[Unit]:
        turns = self.turns
        on_the_beat = world.now % self.beat == 0 if turns is None else _opens_a_round(world)
        if self.directives is not None:
            banner = world.banner(side)
            is_able = on_the_beat and self.directives.has_a_charge(banner)
            return [banner] if is_able and not _is_spoken_for(world, banner) else []
        free = [unit for unit in world.sides[side] if _takes_orders(world, unit)]
        if turns is None:
            return [unit for unit in free if _is_ready(world, unit, on_the_beat=on_the_beat)]
        if not free or world.now < turns.due(world):
            return []
        # Initiative may be rolled in this very step, so whose turn it is can only be imagined.
        after = Futures(world).play(0, [], world.now + 1)
        return [unit for unit in free if after.units[unit.index].cells[TURNS] > unit.cells[TURNS]]

    def _choose(
        self, world: World, player: Player, actor: Unit, given: list[Command]
    ) -> Order | None:
        whim, search = fold(actor.luck, u64(world.now)), player.search
        if search is None and _WHIMS.roll(whim, 1, CERTAIN) >= player.lapses:
            return None
        futures = Futures(world)
        options = self._options(futures.begin(0, []), actor.index)
        if not options:
            return None
        world.journal.players_had_a_choice = True
        if search is None:
            return options[_WHIMS.roll(whim, 2, len(options))]
        while len(options) > MOST_OPTIONS:
            options.pop(_WHIMS.roll(whim, len(options), len(options)))
        return search.best(futures, player.side, given, options)

    def _options(self, imagined: World, actor: i64) -> list[Order]:
        unit = imagined.units[actor]
        if self.directives is not None:
            return directives_of(imagined, unit, self.directives)
        if self.turns is not None:
            self.turns.grant_actions(imagined, unit)
        return uses_of(imagined, unit)


def _opens_a_round(world: World) -> bool:
    return world.now == world.epoch() + 1


def _is_spoken_for(world: World, actor: Unit) -> bool:
    """Whether someone else has a command for it in this step."""
    return world.command_due <= world.now and any(
        command.stamp.step <= world.now and command.speaks_for(actor)
        for command in world.pending_commands()
    )


def _takes_orders(world: World, unit: Unit) -> bool:
    """A player has only its roster, and a pursuer has a mind of its own."""
    if unit.index >= world.rules.roster or unit.blueprint.tactics.conduct is not None:
        return False
    is_free = unit.state == STANDING and unit.form == ORIGINAL and unit.ordered_row == IDLE
    return is_free and unit.manner == SCRIPTED and not _is_spoken_for(world, unit)


def _is_ready(world: World, unit: Unit, *, on_the_beat: bool) -> bool:
    if unit.casting != IDLE:
        goes_straight_on = unit.cast_recovery == 0 and world.rules.readiness is None
        return goes_straight_on and unit.cast_ends <= world.now
    if unit.waiting:
        # One that looks at its list in every step would otherwise be a decision in every step.
        return on_the_beat or unit.free_at < unit.wake_at <= world.now
    return unit.wake_at <= world.now
