"""What a player's display shows: keys, pools, counters and the two fighters that matter."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil

from msgspec import Struct

from tiltyard.engine.abilities import ALL_CHARGED_AT, RECHARGE
from tiltyard.engine.numbers import NEVER, RuleError
from tiltyard.engine.reasons import NOT_READY, REASONS, Reason
from tiltyard.engine.units import BLANK, IDLE, STANDING, Unit
from tiltyard.lab.film.scene import lasting_statuses
from tiltyard.lab.hands.keys import Key, why_barred
from tiltyard.lab.hands.pilot import Pilot
from tiltyard.lab.tallies import Tallies, Tally
from tiltyard.play.events import Number, number, time_of
from tiltyard.play.fight import Fight

_SPENT = NEVER // 2


class KeyState(Struct, frozen=True):
    """It can be used again after `left` of `whole`, in seconds or rounds. A `queued` one waits
    for its user to be ready. `charges` are those in hand, if it can store several."""

    left: Number
    whole: Number
    cost: dict[str, Number]
    charges: int | None
    queued: bool
    reason: str | None
    why: str | None


class Gauge(Struct, frozen=True):
    name: str
    level: Number
    most: Number


class Cast(Struct, frozen=True):
    ability: str
    share: float
    left: Number


class State(Struct, frozen=True):
    name: str
    stacks: int
    left: Number | None


class Portrait(Struct, frozen=True):
    name: str
    side: int
    state: str
    hp: Number
    max_hp: Number
    barrier: Number
    position: tuple[Number, Number] | None
    states: list[State]
    cast: Cast | None


class Readings(Struct, frozen=True):
    own: Portrait
    target: Portrait | None
    auto: bool
    pools: list[Gauge]
    tallies: list[Tally]
    keys: dict[str, KeyState]


class Dashboard:
    """Reading it changes nothing: whatever might draw luck is asked of a clone."""

    def __init__(self, pilot: Pilot) -> None:
        self._pilot, self._fight = pilot, pilot.fight
        pack = pilot.fight.pack
        self._tallies = Tallies(pack)
        self._lasting = set(lasting_statuses(pack.game))
        spent = {cost.pool.subject.name for key in pilot.keys for cost in key.row.ability.costs}
        spent |= {str(pack.game.readiness.pool)} if pack.game.readiness else set()
        self._pools = [str(name) for name in pack.game.pools if name in spent]

    def read(self) -> Readings:
        pilot, mirror = self._pilot, self._fight.clone()
        mirror.world.journal.recording = False
        return Readings(
            own=self.portrait(pilot.name),
            target=self.portrait(pilot.target) if pilot.target else None,
            auto=pilot.auto,
            pools=list(self._gauges()),
            tallies=self.tallies(pilot.name),
            keys={key.name: self._key(mirror, key) for key in pilot.keys if not key.walks},
        )

    def _time(self, steps: int) -> Number:
        return time_of(self._fight.stage.rules, steps)

    def tallies(self, name: str) -> list[Tally]:
        return self._tallies.of(self._fight, self._fight.world.units[self._fight.index_of(name)])

    def portrait(self, name: str) -> Portrait:
        view, unit = self._fight.unit(name), self._fight.world.units[self._fight.index_of(name)]
        ends = {held.name: held.remaining_s for held in view.held}
        states = [State(name, stacks, ends[name]) for name, stacks in view.statuses.items()]
        unlisted = self._universal()
        return Portrait(
            name=view.name,
            side=unit.side,
            state=view.state,
            hp=view.hp,
            max_hp=view.stats["max_hp"],
            barrier=view.barrier,
            position=view.position,
            states=[state for state in states if state.name not in unlisted],
            cast=self._cast(unit, view.casting) if view.casting else None,
        )

    def _universal(self) -> set[str]:
        """The lasting statuses that everyone has, which say nothing about any one fighter."""
        standing = (unit for unit in self._fight.world.units if unit.state == STANDING)
        held = ({each.status.subject.name for each in unit.held} for unit in standing)
        return self._lasting.intersection(*held)

    def _cast(self, unit: Unit, ability: str) -> Cast:
        began, left = unit.channel_at - unit.cast_length, max(unit.cast_ends - self._fight.now, 0)
        whole = max(unit.cast_ends - began, left, 1)
        return Cast(ability, 1 - number((left, whole)), self._time(left))

    def _gauges(self) -> Iterator[Gauge]:
        unit, now = self._pilot.unit, self._fight.now
        for name in self._pools:
            pool = self._fight.stage.symbols.pools[name]
            level = pool.level(unit, now)
            if most := level + pool.room(unit, now):
                yield Gauge(name, number((level, pool.scale)), number((most, pool.scale)))

    def _key(self, mirror: Fight, key: Key) -> KeyState:
        world, ability = mirror.world, key.row.ability
        unit = world.units[self._pilot.index]
        reason, cost, timers = None, {}, [(0, 0)]
        with suppress(RuleError):  # the fight will say so, if it ever comes to that
            reason = self.refusal(mirror, key)
            for each in ability.costs:
                if amount := each.amount(world, unit):
                    cost[each.pool.subject.name] = number((amount, each.pool.scale))
            world.scope.face(unit, unit)
            world.scope.effect = ability.subject
            spans = [(group.cell, group.length) for group in ability.groups]
            spans += [(ability.cell, ability.cooldown)] if ability.cell != BLANK else []
            timers += [(unit.cells[at] - world.now, span.steps(world.scope)) for at, span in spans]
        left, whole = max(timers)
        charges = None
        if ability.charges > 1:
            out = max(unit.cells[ability.cell + ALL_CHARGED_AT] - world.now, 0)
            recharge = max(unit.cells[ability.cell + RECHARGE], 1)
            charges = ability.charges - ceil(number((out, recharge)))
        return KeyState(
            left=self._time(min(left, _SPENT)),
            whole=self._time(min(max(left, whole), _SPENT)),
            cost=cost,
            charges=charges,
            queued=unit.ordered_row != IDLE and unit.ordered_row == key.row.index,
            reason=reason.name if reason else None,
            why=why_barred(key, reason) if reason else None,
        )

    def refusal(self, mirror: Fight, key: Key) -> Reason | None:
        if not mirror.in_rounds:
            return self._pilot.obstacle(mirror, key)
        return refusal_next_turn(self._pilot, key)


def refusal_next_turn(pilot: Pilot, key: Key) -> Reason | None:
    """A turn's actions come with the turn, so the only way to know is to try it on a clone."""
    if not is_next_to_act(pilot):
        return NOT_READY
    trial = pilot.fight.clone()
    trial.command(pilot.order_for(key))
    refused = (e for e in trial.step() if e.kind == "refuse" and e.details.get("command"))
    return next((REASONS[e.reason] for e in refused if e.source == pilot.name and e.reason), None)


def is_next_to_act(pilot: Pilot) -> bool:
    """Whether the next step of a game in turns is a turn of its own, in which it can act."""
    if pilot.fight.over or not pilot.fight.in_rounds:
        return False
    kinds = {event.kind for event in pilot.fight.clone().step() if event.source == pilot.name}
    return "turn" in kinds and "skip" not in kinds
