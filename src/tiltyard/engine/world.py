"""One fight in progress: its state, and the scratch space that a step works in."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, u64

from tiltyard.engine.chance import fight_key, fold, mix
from tiltyard.engine.effects import Batch
from tiltyard.engine.engagement.claims import Claims
from tiltyard.engine.engagement.minds import Mind
from tiltyard.engine.engagement.permits import Grounds
from tiltyard.engine.firings import Firings
from tiltyard.engine.hooks import ONE_HOOK, Reactions
from tiltyard.engine.journal import NO_CAUSE, Journal, emit_because
from tiltyard.engine.missiles import Missile
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.ratios import Exact
from tiltyard.engine.reasons import REASONS, Reason
from tiltyard.engine.rules import NO_SIDE, Rules
from tiltyard.engine.scope import Scope
from tiltyard.engine.space.detours import Detours
from tiltyard.engine.space.grid import Grid
from tiltyard.engine.space.ground import Ground
from tiltyard.engine.space.overlaps import Overlaps
from tiltyard.engine.stale import Stale
from tiltyard.engine.tape import COPYING, LOADING, SAVING, Tape, received
from tiltyard.engine.units import NOBODY, VACANT, Unit
from tiltyard.engine.vocabulary import END, NOTHING

if TYPE_CHECKING:
    from tiltyard.engine.actions import Decision
    from tiltyard.engine.commands import Command


@final
class World:
    """Made by `opening.create_world`. Between steps, `now` is the next step to play."""

    def __init__(self, rules: Rules) -> None:
        units = [Unit(plan, index, rules.cells) for index, plan in enumerate(rules.blueprints)]
        most_rows = max(len(plan.rows) for plan in [*rules.blueprints, *rules.forms])
        self.rules: Final = rules
        self.units: Final = vec[Unit](units)
        self.fighters = vec[Unit]()
        self._backward = vec[Unit]()
        self.field: Final = units[-1]
        # The field is on a side of its own.
        self.sides: Final = _grouped([[] for _ in range(len(rules.sides) + 1)])
        self.opponents: Final = _grouped([[] for _ in range(len(rules.sides) + 1)])
        self.alone: Final = _grouped([[unit] for unit in units])
        self.nobody: Final = vec[Unit]()
        self.journal: Final = Journal(len(units), len(rules.row_names))
        self.grid: Final = Grid(vec[Unit](units), rules.fighters)
        self.overlaps: Final = Overlaps(units, i64(0) if rules.plane is None else rules.fighters)
        self.commands: list[Command] = []
        self.commands_dropped: i64 = 0
        self.command_due: i64 = NEVER
        self.opening = vec[i64]()
        self.imagination: World | None = None  # where its players try things out
        self.imagined = False

        self.luck: u64 = 0
        self.now: i64 = 0
        self.winner: i64 = NO_SIDE
        self.ending: i64 = 0
        self.commands_obeyed: i64 = 0
        self.status_due: i64 = 0
        self.cast_due: i64 = NEVER
        self.action_due: i64 = NEVER
        self.summoned: i64 = 0
        self.anyone_waiting = False
        self.last_asked: i64 = 0  # the count of events when the ready were last asked
        self.firings: Final = Firings()
        self.missiles: list[Missile] = []
        self.ground = Ground(0, 0)
        self.astir = False  # a body may move in the next step
        thinkers = 0 if rules.engagement is None else int(rules.fighters)
        self.minds: Final = vec[Mind]([Mind() for _ in range(thinkers)])

        # Scratch: empty or meaningless between steps.
        self.cause: i64 = NO_CAUSE
        self.action: i64 = NO_CAUSE
        self.depth: i64 = 0
        self.flags: i64 = 0
        self.overkill: i64 = 0
        self.hooks_fired: i64 = 0
        self.batch: Final = Batch()
        self.moves: Final = Batch()
        self.decisions: Final[list[Decision]] = []
        self.reactions: Final = Reactions()
        self.stale: Final = Stale(rules.cells)
        self.detours: Final = Detours(rules.layout)
        self.claims: Final = Claims(thinkers)
        self.grounds: Final = Grounds()
        self.resolved: i64 = 0  # how often a stat has been worked out
        self.row_weights: Final = vec[i64]([0] * most_rows)
        self.row_aims: Final = vec[i64]([0] * most_rows)
        self.target_weights: Final = vec[i64]([0] * len(units))
        self.onlooker: Callable[[Unit], None] | None = None  # told when a held unit could act
        self.acts_again: i64 = NOBODY
        self.anyone_hurt = False
        self.anyone_falling = False
        self.board_changed = False
        self.reviewed = False  # the board changed at some point in this step
        self.wide: Final[list[Exact]] = []
        # Stats and hooks may be worked out in the middle of an effect, so each has its own scope.
        self.scope: Final = Scope(units[-1], rules.slots, len(units), self.wide)
        self.own: Final = Scope(units[-1], rules.slots, len(units), self.wide)
        self.probe: Final = Scope(units[-1], rules.slots, len(units), self.wide)
        for scope in (self.scope, self.own, self.probe):
            scope.world = self
        self.arrange()

    def arrange(self) -> None:
        """List the units that are in the fight, by side and rank. A loop over an old list holds."""
        listed = vec[Unit](capacity=self.rules.fighters)
        for side in range(i64(len(self.rules.sides))):
            start = len(listed)
            for index in range(self.rules.fighters):
                unit = self.units[index]
                if unit.side == side and unit.state != VACANT:
                    listed = append(listed, unit)
                    slot = len(listed) - 1
                    while slot > start and listed[slot - 1].rank > unit.rank:
                        listed[slot] = listed[slot - 1]
                        slot -= 1
                    listed[slot] = unit
            self.sides[side] = listed[start:]
        self.fighters = listed
        if self.rules.tosses:
            self._backward = vec[Unit]([listed[len(listed) - 1 - i] for i in range(len(listed))])
        self.opponents[len(self.rules.sides)] = listed
        for side in range(i64(len(self.rules.sides))):
            if len(self.rules.sides) == 2:
                self.opponents[side] = self.sides[1 - side]
            else:
                self.opponents[side] = vec[Unit]([unit for unit in listed if unit.side != side])

    def in_acting_order(self) -> vec[Unit]:
        """Listed order or, on the toss of a coin in each step, its reverse."""
        reversed_now = self.rules.tosses and fold(self.luck, u64(self.now)) >> 63 != 0
        return self._backward if reversed_now else self.fighters

    def epoch(self) -> i64:
        """The step that a new timer counts from: in turns, the end of the last round."""
        if self.rules.round_steps == 1:
            return self.now
        return self.now - self.now % self.rules.round_steps

    def round_end(self) -> i64:
        """Now or, in a game of turns, the last step of this round."""
        epoch = self.epoch()
        return epoch if epoch == self.now else epoch + self.rules.round_steps

    def transfer(self, tape: Tape, of: World) -> None:
        self.luck = tape.word(of.luck)
        self.now = tape.number(of.now)
        self.winner = tape.number(of.winner)
        self.ending = tape.number(of.ending)
        self.commands_obeyed = tape.number(of.commands_obeyed)
        self.status_due = tape.number(of.status_due)
        self.cast_due = tape.number(of.cast_due)
        self.action_due = tape.number(of.action_due)
        self.journal.hash = tape.word(of.journal.hash)
        self.journal.count = tape.number(of.journal.count)
        self.summoned = tape.number(of.summoned)
        self.anyone_waiting = tape.flag(of.anyone_waiting)
        self.last_asked = tape.number(of.last_asked)
        self.firings.transfer(tape, of.firings)
        for index in range(len(self.units)):
            self.units[index].transfer(tape, of.units[index], self.rules.statuses, self.rules.forms)
        count = tape.number(len(of.missiles))
        if count != len(self.missiles):
            self.missiles = [Missile() for _ in range(count)]
        for index in range(count):
            self.missiles[index].transfer(tape, of.missiles[index])
        if self.rules.plane is not None:
            self.astir = tape.flag(of.astir)
            self.grid.stale = True
            for index in range(self.rules.fighters):
                self.units[index].body.transfer(tape, of.units[index].body)
            self.rules.plane.transfer(self, tape, of)
            for index in range(len(self.minds)):
                self.minds[index].transfer(tape, of.minds[index])

    def save(self) -> vec[i64]:
        tape = Tape(vec[i64](capacity=len(self.opening)), SAVING)
        self.transfer(tape, self)
        return tape.values

    def copy(self, other: World) -> None:
        """Become what another world of the same rules is."""
        self.opening, self.commands_dropped = other.opening, other.commands_dropped
        self._become(Tape(vec[i64](), COPYING), other)
        self._share_luck(self.luck)
        self.give_commands(other.commands)

    def load(self, state: object) -> None:
        self._become(Tape(received(state), LOADING), self)
        self._share_luck(self.luck)
        self.give_commands(self.commands)

    def _become(self, tape: Tape, of: World) -> None:
        self.stale.clear()  # a fault in a formula may have left some
        self.transfer(tape, of)
        if self.rules.rearranges:
            self.arrange()

    def _share_luck(self, luck: u64) -> None:
        self.luck = luck
        for unit in self.units:
            unit.luck = fold(luck, unit.key)

    def reset(self, seed: int, index: i64) -> None:
        """Return to the opening state, with the luck of fight `index` of `seed`."""
        self._become(Tape(self.opening, LOADING), self)
        self.commands_dropped = 0
        self._share_luck(fight_key(seed, index))
        self.give_commands(self.rules.commands)
        if self.rules.plane is not None:
            self.rules.plane.deploy(self)

    def imagine(self, other: World, luck: u64, commands: list[Command]) -> None:
        """Become what another world is, but with this luck and only these commands to come."""
        self._become(Tape(vec[i64](), COPYING), other)
        self._share_luck(luck)
        self.set_pending_commands(commands)

    def give_commands(self, commands: list[Command]) -> None:
        """All of the fight's, in order, but for the first `commands_dropped`."""
        self.commands = commands
        at = self.commands_obeyed - self.commands_dropped
        self.command_due = commands[at].stamp.step if at < len(commands) else i64(NEVER)

    def pending_commands(self) -> list[Command]:
        return self.commands[self.commands_obeyed - self.commands_dropped :]

    def set_pending_commands(self, commands: list[Command]) -> None:
        """Those that were obeyed are let go, so that a long game's list stays short."""
        self.commands_dropped = self.commands_obeyed
        self.give_commands(commands)

    def unit_meant(self, index: i64, newcomer: str) -> Unit | None:
        """The unit that a command means: a summon or a spawn by its name, else by its index."""
        if not newcomer:
            return self.units[index]
        for unit in self.fighters:
            if unit.serial and unit.state != VACANT and unit.name == newcomer:
                return unit
        return None

    def banner(self, side: i64) -> Unit:
        return self.units[self.rules.fighters + side]

    def enter(self, cause: i64, action: i64, depth: i64) -> None:
        """Say why what follows happens, as part of which action, and how many hooks deep."""
        self.cause = cause
        self.action = action
        self.depth = depth

    def enter_upkeep(self, rounds: i64) -> None:
        """What follows is the step's own doing. Each round of it counts as one hook deeper."""
        self.enter(NO_CAUSE, NO_CAUSE - 1 - self.now, rounds * ONE_HOOK)

    def change_board(self, unit: Unit) -> None:
        """Note that the latest event changed where or whether a unit stands."""
        self.board_changed = True
        unit.changed_by = self.journal.count - 1

    def finish(self, winner: i64, reason: Reason) -> None:
        self.winner = winner
        self.ending = reason.code
        self.enter(NO_CAUSE, NO_CAUSE, 0)
        victor = self.field if winner == NO_SIDE else self.banner(winner)
        emit_because(self, END, victor, victor, NOTHING, reason)

    @property
    def over(self) -> bool:
        return self.ending != 0

    def ending_reason(self) -> Reason | None:
        return next((reason for reason in REASONS.values() if reason.code == self.ending), None)

    def hash(self) -> u64:
        """A digest of every event so far."""
        return mix(self.journal.hash)


def _grouped(groups: list[list[Unit]]) -> vec[vec[Unit]]:
    return vec[vec[Unit]]([vec[Unit](group) for group in groups])
