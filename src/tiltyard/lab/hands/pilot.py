"""From what a player wants, such as to walk north or to close on an enemy, to commands."""

from dataclasses import replace
from math import hypot

from tiltyard.engine import reasons
from tiltyard.engine.decisions import obstacle
from tiltyard.engine.reasons import Reason
from tiltyard.engine.space.geometry import METRE
from tiltyard.engine.units import CANNOT_ACT, IDLE, MANUAL, STANDING, Blueprint, Unit
from tiltyard.errors import InputError, suggest
from tiltyard.lab.hands.keys import Key, keys_of
from tiltyard.packs.linking.equipment import Outfit
from tiltyard.packs.linking.roster import Fighter
from tiltyard.play.commands import Manual, Resume
from tiltyard.play.events import number
from tiltyard.play.fight import Fight

Point = tuple[float, float]
BEAT_S = 0.2
"""How often a walk that has no fixed end is ordered afresh."""
_TILES_AHEAD = 2


class Pilot:
    """It walks to a `goal`, along a `heading` or after its target, and only one at a time.

    Call `steer` before each step. It reads only the fight, so speed changes nothing.
    """

    def __init__(self, fight: Fight, name: str) -> None:
        self.fight, self.index = fight, fight.stage.commands.fighter(name)
        self.name = fight.stage.fighters[self.index].name
        self._take_up(fight.stage.fighters[self.index], fight.stage.rules.blueprints[self.index])
        self.target: str | None = None
        self.auto = False
        self.goal: Point | None = None
        self._heading: Point | None = None
        self._chasing = False
        self._stepped_from: Point | None = None
        self._next_order = 0
        self._beat = max(round(BEAT_S / number(fight.stage.rules.step)), 1)

    def refit(self, outfit: Outfit) -> None:
        """Its fighter has just changed into this."""
        self._take_up(replace(self.fighter, outfit=outfit), self.unit.blueprint)

    def _take_up(self, fighter: Fighter, plan: Blueprint) -> None:
        self.fighter, self.keys = fighter, keys_of(self.fight.pack.game, fighter, plan)
        self.walker = next((key for key in self.keys if key.walks), None)

    @property
    def unit(self) -> Unit:
        return self.fight.world.units[self.index]

    @property
    def ground(self) -> str | None:
        """`tiles` or `plane`, if it can be told where to walk."""
        if self.fight.pack.game.tiles:
            return "tiles" if self.walker else None
        return "plane" if self.fight.stage.rules.plane and not self.fight.in_rounds else None

    @property
    def is_steering(self) -> bool:
        return self._chasing or self._heading is not None or self.goal is not None

    @property
    def has_a_target_standing(self) -> bool:
        units, target = self.fight.world.units, self.target
        return target is not None and units[self.fight.index_of(target)].state == STANDING

    def key(self, name: str) -> Key:
        for key in self.keys:
            if name in (key.name, key.ability):
                return key
        known = suggest(name, (key.name for key in self.keys))
        raise InputError(f"{self.name} has nothing on `{name}`; {known}")

    def select(self, name: str | None) -> None:
        """A summon cannot be named in a command, so it is no target."""
        fighters, named = self.fight.stage.fighters, self.fight.stage.commands.fighter
        self.target = None if name is None else fighters[named(name)].name

    def next_target(self) -> None:
        """The nearest standing enemy, and then each in turn."""
        own = self.unit
        roster = list(self.fight.world.units)[: self.fight.stage.rules.roster]
        foes = [unit for unit in roster if unit.side != own.side and unit.state == STANDING]
        names = [unit.name for unit in foes]
        if self.target in names:
            self.target = names[(names.index(self.target) + 1) % len(names)]
        else:
            nearest = min(foes, key=lambda unit: _apart(_spot(own), _spot(unit)), default=None)
            self.target = nearest.name if nearest else None

    def aim_of(self, key: Key) -> Unit | None:
        """Its target, if that stands and the key is for its side."""
        if self.target is None or not self.has_a_target_standing:
            return None
        target = self.fight.world.units[self.fight.index_of(self.target)]
        return target if key.suits(self.unit, target) else None

    def order_for(self, key: Key, pointer: Point | None = None) -> dict[str, object]:
        """The `pointer` aims an escape, and an area when there is no target."""
        order: dict[str, object] = {"do": "use", "unit": self.name, "name": key.ability}
        aim = self.aim_of(key)
        on_the_ground = key.goes_to_a_point or (key.takes_a_point and aim is None)
        if pointer and on_the_ground and self.fight.stage.rules.plane:
            return {**order, "point": self._within(pointer)}
        return {**order, "target": aim.name} if aim else order

    def obstacle(self, mirror: Fight, key: Key) -> Reason | None:
        """Why the key would be refused now. Asking may draw luck, so give it a clone."""
        world, aim = mirror.world, self.aim_of(key)
        unit = world.scope.source = world.units[self.index]
        if unit.state != STANDING:
            return reasons.DOWNED
        if unit.traits & CANNOT_ACT and not key.row.ability.defiant:
            return reasons.DISABLED
        return obstacle(world.scope, unit, key.row, world.units[aim.index] if aim else None)

    def use(self, name: str, pointer: Point | None = None) -> None:
        self._give(self.order_for(self.key(name), pointer))

    def take_over(self) -> None:
        if self.unit.manner != MANUAL:
            self.fight.command(Manual(self.name))

    def set_auto(self, on: bool) -> None:
        self._forget()
        if on != self.auto and not self.fight.over:
            self.fight.command(Resume(self.name) if on else Manual(self.name))
        self.auto = on

    def walk_to(self, point: Point) -> None:
        self._forget()
        if self.ground == "plane":
            self._move(point)
        elif self.walker and self.walker.takes_a_point:
            x, y = self._within(point)
            self.goal = x, y

    def head(self, direction: Point) -> None:
        """Walk this way until told otherwise. With no direction, stop."""
        if any(direction) and self.ground:
            self._forget()
            self._heading = direction
        elif self._heading:
            self.hold()

    def attack(self) -> None:
        """Close on the target, and turn the auto-attack on it."""
        self.hold()
        self._chasing = self.attack_key is not None

    def hold(self) -> None:
        self._forget()
        self._stand()

    def steer(self) -> None:
        unit, now = self.unit, self.fight.now
        if unit.state != STANDING or now < self._next_order:
            return
        is_free = unit.ordered_row == IDLE and not unit.traits & CANNOT_ACT
        is_ready = is_free and unit.casting == IDLE and unit.free_at <= now
        if self.is_steering and (is_ready or (self.ground == "plane" and self._heading)):
            self._carry_on()
            self._next_order = now + self._beat

    @property
    def attack_key(self) -> Key | None:
        return next((key for key in self.keys if key.automatic), None)

    def _carry_on(self) -> None:
        here = _spot(self.unit)
        if self._heading:
            self._stride(here, self._heading)
        elif self._chasing:
            self._close_in()
        elif self.goal and here not in (self.goal, self._stepped_from):
            self._stepped_from = here
            self._move(self.goal)
        else:
            self.goal = None  # it has arrived, or can get no nearer

    def _stride(self, here: Point, way: Point) -> None:
        ahead = _TILES_AHEAD / max(map(abs, way))
        if self.ground == "plane":
            # Far enough to last until the next order, and too near to be routed round a wall.
            ahead = self.unit.body.pace * (self._beat + 1) / METRE / hypot(*way)
        self._move((here[0] + ahead * way[0], here[1] + ahead * way[1]))

    def _close_in(self) -> None:
        key = self.attack_key
        if key is None or (aim := self.aim_of(key)) is None:
            self.hold()
            return
        reason = self.obstacle(self.fight.clone(), key)
        if reason is None:
            self._stand()
            self._give(self.order_for(key))
        elif reason in (reasons.OUT_OF_RANGE, reasons.OUT_OF_SIGHT, reasons.FILTERED):
            if self.walker:
                self._give(self.order_for(self.walker))
            elif self.ground:
                self._move(_spot(aim))

    def _stand(self) -> None:
        if self.ground == "plane" and self.unit.state == STANDING:
            self._move(_spot(self.unit))

    def _forget(self) -> None:
        self.goal = self._heading = self._stepped_from = None
        self._chasing = False

    def _move(self, point: Point) -> None:
        if self.ground == "plane":
            self.fight.command(do="move", unit=self.name, point=self._within(point))
        elif self.walker and self.walker.takes_a_point:
            step = {"do": "use", "unit": self.name, "name": self.walker.ability}
            self._give({**step, "point": self._within(point)})

    def _give(self, order: dict[str, object]) -> None:
        self.fight.command(order)
        self._next_order = self.fight.now + 1  # or steering would supersede it

    def _within(self, point: Point) -> list[float]:
        plane = self.fight.stage.rules.plane
        assert plane is not None
        digits = None if self.fight.pack.game.tiles else 4
        limits = (plane.width / METRE, plane.height / METRE)
        return [
            round(min(max(at, 0), most), digits) for at, most in zip(point, limits, strict=True)
        ]


def _spot(unit: Unit) -> Point:
    return unit.body.x / METRE, unit.body.y / METRE


def _apart(one: Point, other: Point) -> float:
    return hypot(one[0] - other[0], one[1] - other[1])
