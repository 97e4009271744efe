"""One fight, to step through, command, read and save."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from typing import Any, Protocol

from librt.vecs import vec
from msgspec import to_builtins
from mypy_extensions import i64

from tiltyard.engine.clock import advance
from tiltyard.engine.numbers import NEVER, RuleError
from tiltyard.engine.opening import create_world
from tiltyard.engine.rules import NO_SIDE
from tiltyard.engine.series import METRIC_SCALE, measure
from tiltyard.engine.tape import digest
from tiltyard.engine.units import VACANT, Unit
from tiltyard.errors import FightError, InputError, MismatchError, Problems
from tiltyard.packs.files.tree import from_plain
from tiltyard.packs.format.reading import read_record
from tiltyard.packs.format.scenarios import Command
from tiltyard.packs.format.values import Duration
from tiltyard.packs.pack import Pack
from tiltyard.play.events import Event, Number, describe, figure, number, time_of
from tiltyard.play.inspections import Inspection
from tiltyard.play.inspector import read_inspection
from tiltyard.play.interrupts import held_interrupts
from tiltyard.play.labelling import has_a_label, read_label
from tiltyard.play.labels import Label
from tiltyard.play.records import (
    LARGEST_INDEX,
    LARGEST_SEED,
    Replay,
    Snapshot,
    Stored,
    write_atomically,
)
from tiltyard.play.views import SideView, UnitView, view_side, view_unit

MOST_EVENTS_KEPT = 2_000_000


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


class Fight:
    """Fight number `index` of a seed. It plays the same as it does inside a batch.

    `record` keeps its events. `explain` also keeps the working behind each.
    """

    def __init__(
        self,
        pack: Pack,
        scenario: str | None,
        seed: int = 0,
        index: int = 0,
        *,
        record: bool = True,
        explain: bool = False,
    ) -> None:
        check_luck(seed, index)
        self.pack = pack
        self.stage = pack.stage(scenario, explaining=explain)
        self.seed = seed
        self.index = index
        self.training = False
        self.commands: list[dict[str, Any]] = []
        self._ids = {entry.id for entry in self.stage.scenario.commands}
        self._events: list[Event] = []
        self._failure: FightError | None = None
        try:
            self.world = create_world(self.stage.rules)
        except RuleError as error:
            raise self._located(error, 0) from None
        self.world.reset(seed, index)
        self.world.journal.recording = record or explain
        self.world.journal.explaining = explain

    @property
    def scenario(self) -> str:
        return self.stage.name

    @property
    def now(self) -> int:
        """The next step to play or, once it is over, the step that ended it."""
        return self.world.now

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
        return self.world.over

    @property
    def winner(self) -> str | None:
        """None for a draw, and for a fight that is not over."""
        return None if self.world.winner == NO_SIDE else self.stage.rules.sides[self.world.winner]

    @property
    def ending(self) -> str | None:
        reason = self.world.ending_reason()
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
        return hexadecimal(self.world.hash())

    @property
    def state_hash(self) -> str:
        """A digest of the whole state, for two copies of a fight to compare."""
        return hexadecimal(digest(self.world.save()))

    @property
    def event_count(self) -> int:
        return self.world.journal.count

    @property
    def events(self) -> list[Event]:
        """Every event since the fight was made, restored or cloned."""
        log = self.world.journal.events
        fresh = log[len(self._events) :]
        self._events += [describe(event, self.world, log, log[0].number) for event in fresh]
        return self._events

    @property
    def asides(self) -> list[Event]:
        """Hooks and effects that did not fire. Each has the number of the event after it."""
        return [describe(aside, self.world, [], 2**62) for aside in self.world.journal.asides]

    def forget_events(self) -> None:
        """Let go of the events and asides so far. Their count and hash stand."""
        self.world.journal.events, self.world.journal.asides, self._events = [], [], []

    def step(self, steps: int = 1) -> list[Event]:
        """Play this many steps, or to the end, and return their events."""
        seen = len(self.world.journal.events)
        if self.stage.symbols.in_rounds:
            self._play_busy_steps(steps)
        else:
            self._advance(self.now + steps)
        return self.events[seen:]

    def _play_busy_steps(self, steps: int) -> None:
        """Most steps of a round are empty, so in turns only those with an event count."""
        while steps > 0 and not self.over:
            before = self.event_count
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
        with self._naming_faults(), held_interrupts() as breathe:
            while not self.over and self.now < until:
                breathe()
                advance(self.world, until)
                if len(self.world.journal.events) > MOST_EVENTS_KEPT:
                    raise RuleError(f"more than {MOST_EVENTS_KEPT:,} events to keep; use `run`")

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        if self._failure is None:
            try:
                yield
                return
            except RuleError as error:
                self._failure = self._located(error, self.now)
        # A step that failed is half played, so nothing may follow it.
        raise self._failure

    def _located(self, error: RuleError, step: int) -> FightError:
        time = self.moment(time_of(self.stage.rules, step))
        fight = f"fight {self.index} of {self.scenario} with seed {self.seed}"
        return FightError(f"{error}, at step {step} ({time}) of {fight}")

    def command(self, command: Mapping[str, object] | None = None, /, **fields: object) -> None:
        """Give a command, for the next step unless it has an `at` or a `step`."""
        if self.over:
            raise InputError("the fight is over")
        given = {**(command or {}), **fields}
        problems = Problems()
        entry = read_record(Command, from_plain(given, "command"), problems)
        problems.raise_any()
        linker = self.stage.commands
        if entry.at is None and entry.step is None:
            entry.step = self.now
        step = linker.step_of(entry)
        if step < self.now:
            raise InputError(f"step {step} has been played; the next is {self.now}")
        linked = linker.link_one(entry, repeats=entry.id is not None and entry.id in self._ids)
        self._ids.add(entry.id)
        self.world.give_commands(sorted([*self.world.commands, linked], key=lambda c: c.stamp.step))
        kept = {key: getattr(entry, key) for key in given if key not in ("at", "step")}
        plain = {key: to_builtins(value, enc_hook=str) for key, value in kept.items()}
        self.commands.append({"step": step, **plain})

    def unit(self, name: str) -> UnitView:
        return view_unit(self.stage, self.world, self.index_of(name))

    def index_of(self, name: str) -> int:
        """Of a fighter, or of a summon that is on the board."""
        for unit in self.world.fighters:
            if unit.index >= self.stage.rules.roster and unit.state != VACANT and unit.name == name:
                return unit.index
        return self.stage.commands.fighter(name)

    @property
    def units(self) -> list[UnitView]:
        present = (unit for unit in self.world.fighters if unit.state != VACANT)
        return [view_unit(self.stage, self.world, unit.index) for unit in present]

    @property
    def sides(self) -> dict[str, SideView]:
        names = self.stage.rules.sides
        return {name: view_side(self.stage, self.world, i) for i, name in enumerate(names)}

    def label(self, name: str) -> Label:
        """Of a pursuer that is standing, as the last step played left it."""
        unit = self._pursuer(name)
        if not has_a_label(unit):
            raise InputError(f"{unit.name} is {self.unit(name).state}, so it has no label")
        return read_label(self.world, unit)

    @property
    def labels(self) -> list[Label]:
        """Of every pursuer that is standing."""
        return [read_label(self.world, unit) for unit in self.world.fighters if has_a_label(unit)]

    def inspect(self, name: str) -> Inspection:
        """All that a pursuer knows and is doing, and its history."""
        return read_inspection(self.world, self._pursuer(name))

    def _pursuer(self, name: str) -> Unit:
        unit = self.world.units[self.index_of(name)]
        if unit.blueprint.tactics.conduct is None:
            raise InputError(f"{unit.name} is no pursuer: its kind has no `engagement`")
        return unit

    def clone(self) -> "Fight":
        """An independent copy from this step on. It starts with no events of its own."""
        twin = copy(self)
        twin.commands, twin._ids, twin._events = list(self.commands), set(self._ids), []
        twin.world = create_world(self.stage.rules)
        twin.world.copy(self.world)
        twin.world.journal.recording = self.world.journal.recording
        twin.world.journal.explaining = self.world.journal.explaining
        return twin

    def _stamp(self) -> dict[str, Any]:
        if self._failure is not None:
            raise self._failure
        return {
            "game": self.pack.origin,
            "rules": self.pack.fingerprint,
            "scenario": self.scenario,
            "seed": str(self.seed),
            "index": self.index,
            "commands": list(self.commands),
            "step": self.now,
            "hash": self.hash,
            "training": self.training,
            "plugins": list(self.pack.plugins.digests),
        }

    def snapshot(self) -> Snapshot:
        state, layout = self.world.save(), hexadecimal(digest(self.world.opening))
        checksum = hexadecimal(digest(state))
        return Snapshot(**self._stamp(), layout=layout, checksum=checksum, state=list(state))

    @classmethod
    def begun_as(cls, pack: Pack, stored: Stored, *, record: bool = True) -> "Fight":
        """A stored fight at step 0, with all of its commands given."""
        fight = cls(pack, stored.scenario, int(stored.seed), stored.index, record=record)
        fight.training = stored.training
        for command in stored.commands:
            fight.command(command)
        return fight

    @classmethod
    def restore(cls, pack: Pack, snapshot: Snapshot, *, record: bool = True) -> "Fight":
        if snapshot.rules != pack.fingerprint:
            raise MismatchError(
                f"the snapshot has rules {snapshot.rules}, and these are {pack.fingerprint}"
            )
        fight = cls.begun_as(pack, snapshot, record=record)
        state = vec[i64](snapshot.state)
        layout = hexadecimal(digest(fight.world.opening))
        if (snapshot.layout, snapshot.checksum) == (layout, hexadecimal(digest(state))):
            fight.world.load(state)
        else:
            # Another release laid the state out differently, so play the fight up to that point.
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
        for command in self.commands:
            fight.command(command)
        return fight

    def afresh(self, game: Tuning | None = None) -> "Fight":
        """A reset: the seed's next fight, so another run, with none of the commands given here.

        It has the rules of `game`, if one is given, and keeps them whatever is edited later.
        """
        pack, journal = self.pack if game is None else game.pack, self.world.journal
        record, explain = journal.recording, journal.explaining
        fight = Fight(
            pack, self.scenario, self.seed, self.index + 1, record=record, explain=explain
        )
        fight.training = self.training
        return fight
