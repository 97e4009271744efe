"""A bout with no wall clock: each order plays on until its player has something to decide."""

from collections.abc import Callable, Mapping

from tiltyard.engine.numbers import NEVER
from tiltyard.engine.reasons import REASONS
from tiltyard.engine.units import IDLE, STANDING
from tiltyard.errors import InputError
from tiltyard.lab.hands import orders
from tiltyard.lab.hands.bout import Bout, Refused
from tiltyard.lab.hands.dashboard import Dashboard
from tiltyard.lab.hands.keys import Key
from tiltyard.lab.hands.pilot import Point
from tiltyard.lab.rosters import amended, dressed, playable
from tiltyard.packs.linking.equipment import Outfit
from tiltyard.packs.linking.roster import Fighter
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight
from tiltyard.play.loadouts import Loadout

MOST_CHANGES = 20
_PATIENCE = "10s"
"""The longest that an order plays on for, unless it is given a time."""
_OF_A_SIDE = ("directive", "standing_order", "retreat")


class Sitting:
    """In turns, every order plays on to the player's next turn."""

    def __init__(
        self, pack: Pack, scenario: str, player: str | None, seed: int, index: int
    ) -> None:
        self._pack, self._scenario, self._luck = pack, scenario, (seed, index)
        self._player = playable(pack, scenario)[0] if player is None else player
        self._loadout: Loadout | None = None
        self._later: dict[str, object] = {}
        self._sit_at(Fight(pack, scenario, seed, index))
        self._opening = self.fight.now

    def _sit_at(self, fight: Fight, outfit: Outfit | None = None) -> None:
        self.fight, self._bout = fight, Bout(fight, [self._player])
        [self.pilot] = self._bout.pilots.values()
        if outfit is not None:
            self.pilot.refit(outfit)
        self.dashboard = Dashboard(self.pilot)
        self._play(lambda: True)

    @property
    def has_begun(self) -> bool:
        return self.fight.now > self._opening

    @property
    def loadout(self) -> Loadout:
        if self._loadout is None:
            self._loadout = Loadout.of_a_fighter(self._pack, self._scenario, self._as_written)
        return self._loadout

    @property
    def _as_written(self) -> Fighter:
        return self._pack.stage(self._scenario).fighters[self.pilot.index]

    def wear(self, loadout: Loadout) -> None:
        """Before any time has passed, the fight starts again with the player in it."""
        if self.has_begun:
            self._change_into(loadout)
        else:
            pack = dressed(self._pack, self._scenario, self._as_written, loadout)
            self._sit_at(Fight(pack, self._scenario, *self._luck))
            self._opening = self.fight.now
        self._loadout = loadout

    def _change_into(self, loadout: Loadout) -> None:
        """The command names a loadout of the scenario, so the fight is replayed with one more."""
        self._check_it_goes_on()
        if len(self._later) >= MOST_CHANGES:
            raise InputError(f"a match takes at most {MOST_CHANGES} changes of loadout")
        name, target = f"change_{len(self._later) + 1}", self.pilot.target
        later = {**self._later, name: loadout.change}
        own = self.pilot.fighter  # a key cannot have the dot of `blue.knight`
        who = str(own.instance.name or own.kind_name) if "." in own.name else own.name
        changed = amended(self.fight.pack, self._scenario, {"loadouts": {who: later}})
        fight = self.fight.again(changed).run(self.fight.now)
        if fight.hash != self.fight.hash:
            raise InputError("this fight would have gone differently with that loadout to hand")
        fight.command(do="loadout", unit=own.full_name, name=name)
        for event in fight.step():
            if event.kind == "refuse" and event.subject == name:
                why = REASONS[str(event.reason)].meaning
                raise InputError(f"the loadout cannot be changed now: {why} ({event.reason})")
        self._later = later
        self._sit_at(fight, loadout.outfit)
        self.pilot.target = target

    def take_refusal(self) -> Refused | None:
        """The latest since this was last asked."""
        return self._bout.refusals.pop(self.pilot.name, None)

    def use(self, name: str, target: str | None, point: Point | None) -> None:
        """An enemy that it is aimed at stays the target. An ally or a point does not."""
        pilot, key = self.pilot, self._key(name)
        before = pilot.target
        if target is not None or point is not None:
            pilot.select(target)
        stays = target is not None and self.fight.unit(target).side != self._side
        try:
            self._obey(orders.Use(key.name, point))
        finally:
            pilot.target = pilot.target if stays else before
        self._play(self._is_ready, at_least_a_step=True)

    def walk_to(self, point: Point, time: str | None) -> None:
        pilot = self.pilot
        if pilot.ground is None:
            raise InputError(f"{pilot.name} cannot be told where to walk in this game")
        if self.fight.in_rounds and pilot.walker:
            self.use(pilot.walker.name, None, point)
            return
        last, place = self._end_of(time), None

        def has_stopped() -> bool:
            nonlocal place
            before, place = place, (pilot.unit.body.x, pilot.unit.body.y)
            return not pilot.is_steering and place == before and self._is_ready()

        self._obey(orders.Walk(point))
        self._play(has_stopped, last, at_least_a_step=True)

    def close_on(self, target: str, time: str | None) -> None:
        """It plays on until the auto-attack is in reach, and the chase goes on after that."""
        pilot, last = self.pilot, self._end_of(time)
        pilot.select(target)
        if (key := pilot.attack_key) and pilot.aim_of(key) and not self.fight.in_rounds:
            self._obey(orders.Attack())
            self._play(lambda: self._can_use(key), last, at_least_a_step=True)
        else:
            x, y = self.fight.unit(target).position or (0, 0)
            self.walk_to((x, y), time)

    def hold(self) -> None:
        self._obey(orders.Hold())
        self._play(lambda: True)

    def command(self, command: Mapping[str, object]) -> None:
        """One for the player's fighter or its side, and for no one else."""
        if command.get("do") in _OF_A_SIDE and "side" not in command:
            self.fight.command(command, side=self._side)
        else:
            self._obey(orders.Command(dict(command)))
        if command.get("do") == "use":
            self._bout.end_turn(self.pilot)
        self._play(lambda: True, at_least_a_step=True)

    def wait(self, time: str | None, until: str | None, *, autopilot: bool) -> None:
        """For a time, or until a key can be used, or until the `end`. With neither, a moment."""
        key = None if until in (None, "end") else self._key(str(until))
        if time is None and until == "end":
            last = NEVER
        elif time is None and until is None:
            last = self.fight.now + (1 if self.fight.in_rounds else self.fight.step_at("1s"))
        else:
            last = self._end_of(time)
        self._check_it_goes_on()
        if autopilot:
            self._obey(orders.Auto(on=True))
        try:
            while not self.fight.over:
                self._bout.end_turn(self.pilot)
                self._bout.step()
                if self.fight.now >= last or (key and self._can_use(key)):
                    break
        finally:
            if autopilot:
                self.pilot.set_auto(on=False)
                self._bout.look_ahead()
        self._play(lambda: True)

    @property
    def _side(self) -> str:
        return self.fight.stage.rules.sides[self.pilot.unit.side]

    def _key(self, name: str) -> Key:
        """Keys are often written in capitals."""
        known = {word.lower(): word for key in self.pilot.keys for word in (key.ability, key.name)}
        return self.pilot.key(name if name in known.values() else known.get(name.lower(), name))

    def _check_it_goes_on(self) -> None:
        if self.fight.over:
            raise InputError("the fight is over")

    def _obey(self, order: orders.Order) -> None:
        self._check_it_goes_on()
        orders.obey(self._bout, self.pilot, order)

    def _end_of(self, time: str | None) -> int:
        usual = "10 rounds" if self.fight.in_rounds else _PATIENCE
        return self.fight.now + self.fight.step_at(time or usual)

    def _is_ready(self) -> bool:
        unit = self.pilot.unit
        is_idle = unit.ordered_row == IDLE and unit.casting == IDLE
        return unit.state != STANDING or (is_idle and unit.free_at <= self.fight.now)

    def _can_use(self, key: Key) -> bool:
        return self.dashboard.refusal(self.fight.clone(), key) is None

    def _play(
        self, is_done: Callable[[], bool], last: int | None = None, *, at_least_a_step: bool = False
    ) -> None:
        if self.fight.in_rounds:
            while self._bout.step():
                pass
            return
        last = self._end_of(None) if last is None else last
        if at_least_a_step:
            self._bout.step()
        while self.fight.now < last and not is_done() and self._bout.step():
            pass
