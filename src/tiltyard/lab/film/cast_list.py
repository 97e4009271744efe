"""Who is in a film. Summons share slots in the engine, but each is an actor of its own."""

from tiltyard.engine.units import VACANT, Unit
from tiltyard.engine.world import World
from tiltyard.lab.film.frames import Actor


class CastList:
    def __init__(self, world: World) -> None:
        self._world = world
        self.numbers: dict[str, int] = {}
        self.present: dict[int, Unit] = {}
        """By actor, those that hold a slot now."""
        self.by_slot: dict[int, int] = {}
        self._serials: list[tuple[int, int]] = []

    def call_roll(self) -> tuple[list[Actor], list[int]]:
        """Those that are new, and those that have gone."""
        held = [unit for unit in self._world.fighters if unit.state != VACANT]
        serials = [(unit.index, unit.serial) for unit in held]
        if serials == self._serials:
            return [], []
        self._serials, before = serials, self.present
        new = [Actor(unit.name, unit.side) for unit in held if unit.name not in self.numbers]
        for actor in new:
            self.numbers[actor.name] = len(self.numbers)
        self.present = {self.numbers[unit.name]: unit for unit in held}
        self.by_slot = {unit.index: actor for actor, unit in self.present.items()}
        return new, [actor for actor in before if actor not in self.present]
