"""Lanes of one scenario, each played from one decision of its agents to the next."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tiltyard.engine import reasons
from tiltyard.engine.agents.observing import Observer, value_of
from tiltyard.engine.agents.seats import NO_CHOICE, Choices, Seat
from tiltyard.engine.clock import advance, next_due
from tiltyard.engine.commands import Stamp
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.holding import Hold
from tiltyard.engine.opening import create_world
from tiltyard.engine.pools import schedule
from tiltyard.engine.rules import NO_SIDE, Rules
from tiltyard.engine.systems.endings import UNDECIDED, LastStanding
from tiltyard.engine.units import HOLDING, OFFSTAGE, SCRIPTED, STANDING, Unit
from tiltyard.engine.vocabulary import NOTHING
from tiltyard.engine.world import World

AS_SCRIPTED: Final = -1


@final
class Episodes:
    """`masks` has `most` flags for each lane and seat, and `rewards` and `due` have one.

    In real time agents decide at each `every`th step, and in turns before a turn of their own.
    A reward is the rise in the `score` of the agent's side. `lane` is the one being played.
    """

    def __init__(
        self,
        rules: Rules,
        seats: list[Seat],
        observer: Observer,
        score: Formula,
        every: i64,
        lanes: i64,
    ) -> None:
        self.rules: Final = rules
        self.seats: Final = vec[Seat](seats)
        self.observer: Final = observer
        self.score: Final = score
        self.every: Final = every
        self.worlds: Final = [create_world(rules) for _ in range(lanes)]
        self.most: Final[i64] = max([int(seat.offered) for seat in seats])
        self.masks: Final = vec[u8]([0] * (lanes * len(seats) * self.most))
        self.rewards: Final = vec[float]([0.0] * (lanes * len(seats)))
        self.due: Final = vec[u8]([0] * (lanes * len(seats)))
        self.terminated: Final = vec[u8]([0] * lanes)
        self.truncated: Final = vec[u8]([0] * lanes)
        self.winners: Final = vec[i64]([0] * lanes)
        self.fights: Final = vec[i64]([0] * lanes)
        self.seed = 0
        self.lane: i64 = 0
        self._scores: Final = vec[float]([0.0] * (lanes * len(seats)))
        self._in_turns: Final = rules.round_steps > 1
        self._rehearses: Final = self._in_turns or any(seat.rehearses for seat in seats)
        self._understudy: Final = create_world(rules)
        self._asked: Final = vec[u8]([0] * len(seats))

    def reset(self, seed: int, first: i64) -> None:
        """Each lane starts a fight of this seed, counting from `first`."""
        self.seed = seed
        for lane in range(i64(len(self.worlds))):
            self._start(lane, first + lane)

    def step(self, actions: list[int]) -> None:
        """An action for each lane and seat. A lane that had ended starts its next fight instead."""
        for lane in range(i64(len(self.worlds))):
            world = self.worlds[lane]
            if world.over:
                self._start(lane, self.fights[lane] + len(self.worlds))
            else:
                self.lane = lane
                self._give(world, actions)
                self._play_on(world)
                self._settle(world)

    def first_unknown(self, actions: list[int]) -> i64:
        """The place of the first action that no seat has, or -1."""
        for at in range(i64(len(actions))):
            if not AS_SCRIPTED <= actions[at] < self.most:
                return at
        return -1

    def _start(self, lane: i64, fight: i64) -> None:
        world = self.worlds[lane]
        self.lane = lane
        self.fights[lane] = fight
        world.reset(self.seed, fight)
        world.give_commands(world.commands.copy())  # choices are added to them
        if self._in_turns:
            self._play_to_a_turn(world)
        self._settle(world)
        for row in range(lane * len(self.seats), (lane + 1) * len(self.seats)):
            self.rewards[row] = 0.0

    def _give(self, world: World, actions: list[int]) -> None:
        made, anyone = vec[i64]([i64(NO_CHOICE)] * (2 * len(self.seats))), False
        first = self.lane * len(self.seats)
        for place in range(len(self.seats)):
            seat, row = self.seats[place], first + place
            unit, choice = world.units[seat.unit], i64(actions[row])
            if choice == AS_SCRIPTED:
                choice = seat.scripted
            elif not self.masks[row * self.most + choice]:
                choice = seat.idle
            if choice == seat.scripted:
                matters = unit.manner != SCRIPTED
            else:
                matters = self.due[row] != 0 or unit.manner != HOLDING
            if matters:
                made[2 * place] = choice
                made[2 * place + 1] = seat.options[choice].spot(world, unit)
                anyone = True
        if anyone:
            commands, at = world.commands, world.commands_obeyed
            while at < len(commands) and commands[at].stamp.step <= world.now:
                at += 1
            stamp = Stamp(world.now, world.field.index, NOTHING, repeats=False)
            commands.insert(at, Choices(stamp, self.seats, made))
            world.give_commands(commands)

    def _play_on(self, world: World) -> None:
        if self._in_turns:
            _play_until(world, world.now + 1)
            self._play_to_a_turn(world)
            return
        _play_until(world, (world.now // self.every + 1) * self.every)
        if not world.over and _awaits_only_a_verdict(world):
            _play_until(world, world.now + 1)

    def _play_to_a_turn(self, world: World) -> None:
        while not world.over:
            _play_until(world, max(next_due(world), world.now))
            if not world.over and self._rehearse(world):
                return
            _play_until(world, world.now + 1)

    def _rehearse(self, world: World) -> bool:
        """Try the next step on a copy, to judge each agent's orders just where the fight would.

        Returns whether any agent has a choice in that step.
        """
        trial, commands = self._understudy, False
        trial.copy(world)
        for place in range(len(self.seats)):
            seat = self.seats[place]
            unit = trial.units[seat.unit]
            self._asked[place] = 0
            self._mask(trial, place, rehearsed=True)  # it stands if the unit turns out to be busy
            if unit.state == OFFSTAGE:
                commands = True
            else:
                Hold(Stamp(trial.now, unit.index, NOTHING, repeats=False)).obey(trial, unit)
                schedule(trial, unit)
        trial.onlooker = self._notice
        _play_until(trial, trial.now + 1)
        trial.onlooker = None
        return commands or u8(1) in self._asked

    def _notice(self, unit: Unit) -> None:
        for place in range(len(self.seats)):
            if self.seats[place].unit == unit.index and not self._asked[place]:
                self._asked[place] = 1
                self._mask(self._understudy, place, rehearsed=True)

    def _mask(self, world: World, place: i64, *, rehearsed: bool) -> None:
        seat, masks = self.seats[place], self.masks
        unit, first = world.units[seat.unit], (self.lane * len(self.seats) + place) * self.most
        for choice in range(seat.offered):
            option = seat.options[choice]
            if option.rehearsed == rehearsed:
                masks[first + choice] = u8(1) if option.is_open(world, unit) else u8(0)

    def _settle(self, world: World) -> None:
        """Write down all that the agents of the lane at hand are told."""
        lane, over = self.lane, world.over
        if self._rehearses and not self._in_turns and not over:
            self._rehearse(world)
        side: i64 = NO_SIDE
        score = 0.0
        for place in range(len(self.seats)):
            seat, row = self.seats[place], lane * len(self.seats) + place
            unit = world.units[seat.unit]
            waits = self._in_turns and not self._asked[place] and unit.state != OFFSTAGE
            if over or waits or not unit.state & (STANDING | OFFSTAGE):
                self.due[row] = 0
                self._offer_nothing(seat, row)
            else:
                self.due[row] = 1
                self._mask(world, place, rehearsed=False)
            if unit.side != side:
                side = unit.side
                world.scope.source = world.banner(side)
                score = value_of(world.scope, self.score)
            self.rewards[row] = score - self._scores[row]
            self._scores[row] = score
        self.observer.look(world, lane)
        if world.wide:
            world.wide.clear()
        cut_short = world.ending == reasons.TIME_LIMIT.code and world.winner == NO_SIDE
        self.truncated[lane] = u8(1) if cut_short else u8(0)
        self.terminated[lane] = u8(1) if over and not cut_short else u8(0)
        self.winners[lane] = world.winner

    def _offer_nothing(self, seat: Seat, row: i64) -> None:
        masks = self.masks
        for choice in range(seat.offered):
            does_nothing = choice == seat.idle or choice == seat.scripted
            masks[row * self.most + choice] = u8(1) if does_nothing else u8(0)


def _play_until(world: World, step: i64) -> None:
    """At the time limit it also ends the fight, which no further step would."""
    while not world.over and (world.now < step or world.now >= world.rules.first_unplayed):
        advance(world, step)


def _awaits_only_a_verdict(world: World) -> bool:
    """A pack that judges only now and then does so in the step after the one that decided it."""
    for judge in world.rules.judges:
        if isinstance(judge, LastStanding) and judge.every:
            if world.now + 1 == world.rules.first_unplayed:
                return True
            return judge.due(world) == world.now and judge.survivor(world) != UNDECIDED
    return False
