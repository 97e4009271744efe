"""One fight, to step through, command, read and save."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar, final

from librt.vecs import vec
from msgspec import to_builtins
from msgspec.structs import replace
from mypy_extensions import i64

from tiltyard.engine.clock import advance
from tiltyard.engine.numbers import NEVER, RuleError
from tiltyard.engine.opening import create_world
from tiltyard.engine.rules import NO_SIDE
from tiltyard.engine.series import METRIC_SCALE, measure
from tiltyard.engine.systems import entrances
from tiltyard.engine.tape import digest
from tiltyard.engine.units import NOBODY, STANDING, VACANT, WAITING, Unit
from tiltyard.engine.world import World
from tiltyard.errors import FightError, InputError, MismatchError
from tiltyard.packs.format.values import Duration
from tiltyard.packs.linking.stage import Stage
from tiltyard.packs.pack import Pack
from tiltyard.play.command_log import CommandLog
from tiltyard.play.commands import AnyCommand, Command, Leave, Point, Spawn
from tiltyard.play.events import Event, Number, describe, figure, number, time_of
from tiltyard.play.inspections import Inspection
from tiltyard.play.inspector import read_inspection
from tiltyard.play.interrupts import held_interrupts
from tiltyard.play.labelling import has_a_label, read_label
from tiltyard.play.labels import Label
from tiltyard.play.orders import command_of
from tiltyard.play.records import (
    LARGEST_INDEX,
    LARGEST_SEED,
    Replay,
    Snapshot,
    Stored,
    write_atomically,
)
from tiltyard.play.subscriptions import Audience, Subscription
from tiltyard.play.views import STATES, SideView, UnitView, view_side, view_unit

MOST_EVENTS_KEPT = 2_000_000
EVENTS_BEFORE_COUNTING_AHEAD = 100_000
"""Keeping the most takes over a gigabyte, so a long fight is first played out unrecorded."""
MOST_SPARE_WORLDS = 64

T = TypeVar("T")


def hexadecimal(value: int) -> str:
    return f"{value:016x}"


def check_luck(seed: int, index: int) -> None:
    if not 0 <= seed <= LARGEST_SEED:
        raise InputError("a seed is a whole number from 0 to 2**128 - 1")
    if not 0 <= index <= LARGEST_INDEX:
        raise InputError("a fight's index is a whole number from 0 to 2**53")


class Tuning(Protocol):
    """A game, which this layer cannot name."""

    pack: Pack


@final
class Checkpoint:
    """A fight as it stood at `step`, for `Fight.rollback`. It serves any number of times."""

    def __init__(self, fight: "Fight") -> None:
        self.step = fight.now
        self._fight = fight.clone()
        # The lists only ever grow or are replaced, so their lengths say what they held.
        journal = fight._world.journal
        self._events = journal.events, len(journal.events)
        self._asides = journal.asides, len(journal.asides)
        self._orders = journal.orders, len(journal.orders)
        self._described = fight._events, len(fight._events)


def _as_it_was(noted: tuple[list[T], int]) -> list[T]:
    return noted[0][: noted[1]]


@final
class Fight:
    """Fight number `index` of a seed. It plays the same as it does inside a batch.

    `record` keeps its events. `explain` also keeps the working behind each. A `stage` is the
    scenario linked with more to read than the pack's own has.
    """

    _is_reusable = False
    """Whether its world can serve another clone once this fight is forgotten."""

    def __init__(
        self,
        pack: Pack,
        scenario: str | None,
        seed: int = 0,
        index: int = 0,
        *,
        record: bool = True,
        explain: bool = False,
        stage: Stage | None = None,
    ) -> None:
        check_luck(seed, index)
        self.pack = pack
        self.stage = stage or pack.stage(scenario, explaining=explain)
        self.seed = seed
        self.index = index
        self.training = False
        self._commands = CommandLog(set())
        self._spare_worlds: list[World] = []  # shared with its clones, and theirs
        self._audience: Audience | None = None
        self._records_for_audience = False
        self._events: list[Event] = []
        self._failure: FightError | None = None
        try:
            self._world = create_world(self.stage.rules)
        except RuleError as error:
            raise located(self, error, 0) from None
        self._world.reset(seed, index)
        self._world.journal.recording = record or explain
        self._world.journal.explaining = explain

    def __del__(self) -> None:
        if self._is_reusable and len(self._spare_worlds) < MOST_SPARE_WORLDS:
            self._spare_worlds.append(self._world)

    @property
    def world(self) -> World:
        """The engine's side of it. Whoever asks may keep it, so it never serves another clone."""
        self._is_reusable = False
        return self._world

    @property
    def commands(self) -> list[dict[str, Any]]:
        """Those that it has been given beyond the scenario's, in the order of giving."""
        # Copies, since its clones and checkpoints share the log.
        given: list[dict[str, Any]] = to_builtins([*self._commands.newest_first()][::-1])
        return given

    @property
    def scenario(self) -> str:
        return self.stage.name

    @property
    def now(self) -> int:
        """The next step to play or, once it is over, the step that ended it."""
        return self._world.now

    @property
    def time_s(self) -> Number:
        return time_of(self.stage.rules, self.now)

    def moment(self, time: Number) -> str:
        """A `time_s` in words."""
        return f"round {time}" if self.in_rounds else f"{figure(time)}s"

    def span(self, length: Number) -> str:
        """A length of time in words."""
        return f"{length} round{'s' * (length != 1)}" if self.in_rounds else f"{figure(length)}s"

    @property
    def in_rounds(self) -> bool:
        """In a game of turns, every time and duration counts rounds."""
        return self.stage.symbols.in_rounds

    @property
    def over(self) -> bool:
        return self._world.over

    @property
    def winner(self) -> str | None:
        """None for a draw, and for a fight that is not over."""
        return None if self._world.winner == NO_SIDE else self.stage.rules.sides[self._world.winner]

    @property
    def ending(self) -> str | None:
        reason = self._world.ending_reason()
        return reason.name if reason else None

    @property
    def metrics(self) -> dict[str, Number]:
        """The scenario's metrics, as the fight stands."""
        world = self.clone().world  # a metric may roll
        with self._naming_faults():
            values = [measure(world, metric) for metric in range(len(self.stage.metrics))]
        named = dict(zip(sorted(self.stage.metrics), values, strict=True))
        return {name: number((named[name], METRIC_SCALE)) for name in self.stage.metrics}

    @property
    def hash(self) -> str:
        """A digest of every event so far."""
        return hexadecimal(self._world.hash())

    @property
    def state_hash(self) -> str:
        """A digest of the whole state, for two copies of a fight to compare."""
        return hexadecimal(digest(self._world.save()))

    @property
    def event_count(self) -> int:
        return self._world.journal.count

    @property
    def events(self) -> list[Event]:
        """Every event since the fight was made, restored or cloned."""
        log = self._world.journal.events
        fresh = log[len(self._events) :]
        self._events += [describe(event, self._world, log, log[0].number) for event in fresh]
        return self._events

    @property
    def asides(self) -> list[Event]:
        """Hooks and effects that did not fire. Each has the number of the event after it."""
        return [describe(aside, self._world, [], 2**62) for aside in self._world.journal.asides]

    def forget_events(self) -> None:
        """Let go of the events and asides so far. Their count and hash stand."""
        self._world.journal.events, self._world.journal.asides, self._events = [], [], []

    def step(self, steps: int = 1) -> list[Event]:
        """Play this many steps, or to the end, and return their events."""
        first = self.event_count
        if self.stage.symbols.in_rounds:
            self._play_busy_steps(steps)
        else:
            self._advance(self.now + steps)
        events = self.events
        return events[max(len(events) - (self.event_count - first), 0) :]

    def _play_busy_steps(self, steps: int) -> None:
        """Most steps of a round are empty, so in turns only those with an event count."""
        while steps > 0 and not self.over:
            before = self.event_count
            if self._audience is None:
                self._play(NEVER, stop_at_an_event=True)
            else:
                self._advance(self.now + 1)
            steps -= self.event_count > before

    def run(self, until: str | int | None = None) -> "Fight":
        """Play to the end, or up to a time such as "12s" or a step, which is not played."""
        self._advance(NEVER if until is None else self.step_at(until))
        return self

    def step_at(self, time: str | int) -> int:
        if self.in_rounds and (named := re.fullmatch(r"round ([1-9]\d{0,8})", str(time))):
            return (int(named[1]) - 1) * self.stage.rules.round_steps + 1
        try:
            return time if isinstance(time, int) else self.stage.symbols.steps(Duration(time))
        except ValueError as error:
            raise InputError("; ".join(error.args)) from None

    def _advance(self, until: int) -> None:
        self._check_no_callback_runs()
        audience = self._audience
        if audience is None or not audience.members:
            if self._records_for_audience:
                self._world.journal.recording = self._records_for_audience = False
            self._play(until)
            return
        audience.call()
        while not self.over and self.now < until:
            journal = self._world.journal
            seen = len(journal.events)
            self._play(until, stop_at_an_event=True)
            log = journal.events
            for event in log[seen:]:
                if audience.wants(event.kind.name):
                    audience.owe(describe(event, self._world, log, log[0].number))
            if self._records_for_audience:
                self.forget_events()
            audience.call()

    def _play(self, until: int, *, stop_at_an_event: bool = False) -> None:
        world, count = self._world, self.event_count
        may_count_ahead = until == NEVER and not stop_at_an_event
        with self._naming_faults(), held_interrupts() as breathe:
            while not world.over and world.now < until:
                breathe()
                advance(world, world.now + 1 if stop_at_an_event else until)
                kept = len(world.journal.events)
                if may_count_ahead and kept > EVENTS_BEFORE_COUNTING_AHEAD:
                    may_count_ahead = False
                    kept += self._events_to_come(MOST_EVENTS_KEPT - kept, breathe)
                if kept > MOST_EVENTS_KEPT:
                    raise RuleError(
                        f"more than {MOST_EVENTS_KEPT:,} events to keep; use `run` or, "
                        "in Python, `record=False` or `forget_events`"
                    )
                if stop_at_an_event and world.journal.count != count:
                    return

    def _events_to_come(self, enough: int, breathe: Callable[[], object]) -> int:
        twin = self.clone()
        world = twin._world
        world.journal.start_over(False, False)
        with suppress(RuleError):  # the fight itself will meet it, and say where
            while not world.over and twin.event_count - self.event_count <= enough:
                breathe()
                advance(world, NEVER)
        return twin.event_count - self.event_count

    def subscribe(self, callback: Callable[[Event], object], /, *kinds: str) -> Subscription:
        """After each step, call back with its events of these kinds or, with none, of all."""
        audience, journal = self._audience or Audience(), self._world.journal
        subscription = audience.add(callback, kinds)
        self._audience = audience
        if not journal.recording:
            journal.recording = self._records_for_audience = True
        return subscription

    def _check_no_callback_runs(self) -> None:
        if self._audience is not None and self._audience.is_calling:
            raise InputError("a callback cannot play its fight or roll it back; use a clone")

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        if self._failure is None:
            try:
                yield
                return
            except RuleError as error:
                self._failure, self._is_reusable = located(self, error, self.now), False
        # A step that failed is half played, so nothing may follow it.
        raise self._failure

    def command(self, command: AnyCommand | None = None, /, **fields: object) -> str | None:
        """Give a command, for the next step unless it has an `at` or a `step`.

        For a spawn, it returns the name that the unit will have.
        """
        given = command.to_json() if isinstance(command, Command) else command or {}
        return self._give([{**given, **fields}])

    def _give(self, commands: Iterable[AnyCommand]) -> str | None:
        if self.over:
            raise InputError("the fight is over")
        self._commands, spawned = self._commands.give(self.stage, self._world, commands)
        return spawned

    def spawn(
        self,
        kind: str,
        *,
        side: str | None = None,
        position: Point | None = None,
        slot: str | None = None,
    ) -> str:
        """Bring in a unit in the next step, and return its name."""
        return str(self.command(Spawn(kind, side, position, slot)))

    def remove(self, name: str) -> None:
        """Take a unit out in the next step. It is no fall, so no one has a kill."""
        self.command(Leave(name))

    @property
    def orders(self) -> list[dict[str, Any]]:
        """What its careless and searching players have commanded since it was made or cloned.

        Given to a fight with no such players, they make it play the same.
        """
        return [command_of(self.stage, order) for order in self._world.journal.orders]

    def unit(self, name: str) -> UnitView:
        for command in self._world.pending_commands() if "@" in name else ():
            if isinstance(command, entrances.Spawn) and command.name == name:
                return self._about_to_spawn(command)
        return view_unit(self.stage, self._world, self.index_of(name))

    def _about_to_spawn(self, spawn: entrances.Spawn) -> UnitView:
        """As it would be if it came in now."""
        world = self.clone().world
        with self._naming_faults():
            spawn.obey(world, world.units[spawn.stamp.actor])
        if (unit := world.unit_meant(NOBODY, spawn.name)) is None:
            raise InputError(f"there is no room for `{spawn.name}` now")
        return replace(view_unit(self.stage, world, unit.index), state=STATES[WAITING])

    def index_of(self, name: str) -> int:
        """Of a fighter, or of a summon or spawn that is on the board."""
        if name and (unit := self._world.unit_meant(NOBODY, name)):
            return unit.index
        if self.stage.commands.is_a_newcomer(name):
            raise InputError(f"`{name}` has not arrived, or is gone")
        return self.stage.commands.fighter(name)

    @property
    def units(self) -> list[UnitView]:
        present = (unit for unit in self._world.fighters if unit.state != VACANT)
        return [view_unit(self.stage, self._world, unit.index) for unit in present]

    @property
    def sides(self) -> dict[str, SideView]:
        names = self.stage.rules.sides
        return {name: view_side(self.stage, self._world, i) for i, name in enumerate(names)}

    def label(self, name: str) -> Label:
        """Of a pursuer that is standing, as the last step played left it."""
        unit = self._pursuer(name)
        if not has_a_label(unit):
            state = "under manual control" if unit.state == STANDING else self.unit(name).state
            raise InputError(f"{unit.name} is {state}, so it has no label")
        return read_label(self._world, unit)

    @property
    def labels(self) -> list[Label]:
        """Of every pursuer that is standing."""
        return [read_label(self._world, unit) for unit in self._world.fighters if has_a_label(unit)]

    def inspect(self, name: str) -> Inspection:
        """All that a pursuer knows and is doing, and its history."""
        return read_inspection(self._world, self._pursuer(name))

    def _pursuer(self, name: str) -> Unit:
        unit = self._world.units[self.index_of(name)]
        if unit.blueprint.tactics.conduct is None:
            raise InputError(f"{unit.name} is no pursuer: its kind has no `engagement`")
        return unit

    def clone(self) -> "Fight":
        """An independent copy from this step on. It starts with no events of its own."""
        try:
            world = self._spare_worlds.pop()
        except IndexError:
            world = create_world(self.stage.rules)
        world.copy(self._world)
        journal = self._world.journal
        recording = journal.recording and not self._records_for_audience
        world.journal.start_over(recording, journal.explaining)
        twin = object.__new__(Fight)
        twin.__dict__ = self.__dict__.copy()
        twin._world, twin._is_reusable, twin._events = world, True, []
        twin._audience, twin._records_for_audience = None, False
        return twin

    def __copy__(self) -> "Fight":
        return self.clone()

    def __deepcopy__(self, memo: object) -> "Fight":
        return self.clone()

    def checkpoint(self) -> Checkpoint:
        """This moment, to roll back to. It costs about as much as a clone."""
        if self._failure is not None:
            raise self._failure
        return Checkpoint(self)

    def rollback(self, to: Checkpoint | Snapshot) -> None:
        """Become what the fight was then. Later commands and events go; subscriptions stay."""
        self._check_no_callback_runs()
        if isinstance(to, Snapshot):
            to = Fight.restore(self.pack, to, explain=self._world.journal.explaining).checkpoint()
        then = to._fight
        if then.stage is not self.stage or (then.seed, then.index) != (self.seed, self.index):
            raise MismatchError("a fight rolls back only within its own game, scenario and seed")
        journal = self._world.journal
        recording, explaining = journal.recording, journal.explaining
        if self._failure is not None:  # its scratch space holds half a step
            self._world, self._failure = create_world(self.stage.rules), None
            journal = self._world.journal
        self._world.copy(then._world)
        journal.start_over(recording, explaining)
        journal.orders = _as_it_was(to._orders)
        if recording and not self._records_for_audience:
            journal.events, journal.asides = _as_it_was(to._events), _as_it_was(to._asides)
            self._events = _as_it_was(to._described)
        self._commands = then._commands
        if self._audience is not None:
            self._audience.owed.clear()

    def _stamp(self) -> dict[str, Any]:
        if self._failure is not None:
            raise self._failure
        return {
            "game": self.pack.origin,
            "rules": self.pack.fingerprint,
            "scenario": self.scenario,
            "seed": str(self.seed),
            "index": self.index,
            "commands": self.commands,
            "step": self.now,
            "hash": self.hash,
            "training": self.training,
            "plugins": list(self.pack.plugins.digests),
        }

    def snapshot(self) -> Snapshot:
        state, layout = self._world.save(), hexadecimal(digest(self._world.opening))
        checksum = hexadecimal(digest(state))
        return Snapshot(**self._stamp(), layout=layout, checksum=checksum, state=list(state))

    @classmethod
    def begun_as(
        cls, pack: Pack, stored: Stored, *, record: bool = True, explain: bool = False
    ) -> "Fight":
        """A stored fight at step 0, with all of its commands given."""
        seed = int(stored.seed)
        fight = cls(pack, stored.scenario, seed, stored.index, record=record, explain=explain)
        fight.training = stored.training
        fight._give(stored.commands)
        return fight

    @classmethod
    def restore(
        cls,
        pack: Pack,
        snapshot: Snapshot,
        *,
        record: bool = True,
        explain: bool = False,
        trusted: bool = True,
    ) -> "Fight":
        if snapshot.rules != pack.fingerprint:
            raise MismatchError(
                f"the snapshot has rules {snapshot.rules}, and these are {pack.fingerprint}"
            )
        fight = cls.begun_as(pack, snapshot, record=record, explain=explain)
        state = vec[i64](snapshot.state)
        layout = hexadecimal(digest(fight._world.opening))
        intact = (snapshot.layout, snapshot.checksum) == (layout, hexadecimal(digest(state)))
        if intact and trusted:
            fight._world.load(state)
        else:
            # The state may be forged or laid out by another release, so play up to that point.
            fight.run(snapshot.step)
            if fight.hash != snapshot.hash:
                fight.step()  # a finished fight has played the step that it names
        if fight.hash != snapshot.hash:
            raise MismatchError(f"the snapshot has hash {snapshot.hash}, but plays as {fight.hash}")
        return fight

    def replay(self) -> Replay:
        data = self.pack.data
        assert isinstance(data, dict)
        base = self.pack.base_fingerprint
        return Replay(
            **self._stamp(),
            over=self.over,
            winner=self.winner,
            events=self.event_count,
            pack=data,
            base=None if base == self.pack.fingerprint else base,
        )

    def save(self, path: str | Path, *, overwrite: bool = False) -> None:
        """Write a replay file of the fight so far."""
        write_atomically(Path(path), self.replay().to_json() + "\n", overwrite=overwrite)

    def again(self, pack: Pack | None = None, *, explain: bool = False) -> "Fight":
        """The same seed and commands from the start, under these rules or others."""
        fight = Fight(pack or self.pack, self.scenario, self.seed, self.index, explain=explain)
        fight.training = self.training
        fight._give(self.commands)
        return fight

    def afresh(self, game: Tuning | None = None) -> "Fight":
        """A reset: the seed's next fight, so another run, with none of the commands given here.

        It has the rules of `game`, if one is given, and keeps them whatever is edited later.
        """
        pack, journal = self.pack if game is None else game.pack, self._world.journal
        record, explain = journal.recording and not self._records_for_audience, journal.explaining
        fight = Fight(
            pack, self.scenario, self.seed, self.index + 1, record=record, explain=explain
        )
        fight.training = self.training
        return fight


def located(fight: Fight, error: RuleError, step: int) -> FightError:
    """A formula's fault, with all that it takes to meet it again."""
    time = fight.moment(time_of(fight.stage.rules, step))
    which = f"fight {fight.index} of {fight.scenario} with seed {fight.seed}"
    return FightError(f"{error}, at step {step} ({time}) of {which}")
