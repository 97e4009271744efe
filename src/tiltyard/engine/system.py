"""How optional rules plug into a step."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from tiltyard.engine.numbers import NEVER

if TYPE_CHECKING:
    from tiltyard.engine.health import Damage
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

# The methods that a system wants called.
OPENS: Final = 1
REVIEWS: Final = 2
JUDGES: Final = 4
KEEPS_TIME: Final = 8
MOVES: Final = 16


# Where a unit enters a space.
HERE: Final = 0
AT_THE_FRONT: Final = 1
AT_THE_BACK: Final = 2
NO_PLACE: Final = -1


class System:
    """Immutable and shared between fights: a system keeps its state in cells."""

    def __init__(self, stages: i64) -> None:
        self.stages: Final = stages

    def prepare(self, world: World) -> None:
        """Set up the state from which every fight starts."""

    def open(self, world: World) -> None:
        """Act at the start of a step, after the commands."""

    def move(self, world: World) -> None:
        """Carry things along, after the step's actions."""

    def review(self, world: World) -> None:
        """Respond to a fall, an arrival or a move, late in the step in which it happened."""

    def judge(self, world: World) -> None:
        """Look at the finished step, and end the fight if that is called for."""

    def due(self, world: World) -> i64:
        """The next step that must be played for this system's sake."""
        return NEVER


class Space(System):
    """A spot is a place in the space, as one integer."""

    def spot_of(self, unit: Unit) -> i64:
        return 0

    def describe(self, world: World, unit: Unit) -> str:
        """Where a unit stands, for people."""
        raise NotImplementedError

    def has_room(self, world: World, anchor: Unit) -> bool:
        """Whether the anchor's side can take one more unit."""
        raise NotImplementedError

    def has_kept_a_place(self, world: World, unit: Unit) -> bool:
        """Whether a fallen unit has somewhere to get up."""
        return True

    def enter(self, world: World, unit: Unit, anchor: Unit, where: i64) -> None:
        """Place a newcomer. A unit from the roster is its own anchor."""
        raise NotImplementedError

    def find_place(self, world: World, banner: Unit, wanted: i64) -> i64:
        """Where a spawn of the banner's side would stand. Either can be NO_PLACE."""
        return i64(0) if self.has_room(world, banner) else i64(NO_PLACE)

    def spawn_at(self, world: World, unit: Unit, place: i64) -> None:
        self.enter(world, unit, unit, AT_THE_BACK)

    def leave(self, world: World, unit: Unit) -> None:
        """Give up a unit's place for good."""

    def occupant(self, world: World, spot: i64) -> Unit | None:
        raise NotImplementedError

    def mark(self, world: World, spot: i64) -> Unit:
        """Stand the field on a spot, so that formulas can measure from it, and return it."""
        raise NotImplementedError

    def intercept(self, world: World, hit: Damage, target: Unit, amount: i64) -> i64:
        """Pass part of a hit to whoever covers the target, and return how much."""
        return 0
