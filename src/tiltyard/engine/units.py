"""A unit: the blueprint that the rules fix, and the little that changes in a fight."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr, u64

from tiltyard.engine.chance import key_of
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.ratios import Ratio
from tiltyard.engine.space.bodies import Body

if TYPE_CHECKING:
    from tiltyard.engine.abilities import Row
    from tiltyard.engine.health import Blow
    from tiltyard.engine.machinery.machines import Machine
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.stats import StatGraph
    from tiltyard.engine.statuses import Status
    from tiltyard.engine.systems.steering import Tactics
    from tiltyard.engine.tape import Tape

# Cells with a fixed use. Stats, counts, pools, cooldowns and systems take the rest at load.
HP: Final = 0
MAX_HP: Final = 1
REVIVES: Final = 2
BLANK: Final = 3  # always zero: the timer of whatever has no cooldown
TURNS: Final = 4
WAITED: Final = 5
FIRST_FREE_CELL: Final = 6

# States, as bits so that a group can ask for several.
STANDING: Final = 1
FALLING: Final = 2  # at 0 HP, before the fall is announced
DOWN: Final = 4
LOST: Final = 8
WAITING: Final = 16
OFFSTAGE: Final = 32  # a side's banner, or the field
VACANT: Final = 64  # a slot kept for a summon
ON_THE_BOARD: Final = STANDING | FALLING | DOWN | LOST

# What a unit's statuses do to it, as bits.
CANNOT_ACT: Final = 1
CANNOT_MOVE: Final = 2
CANNOT_BE_MOVED: Final = 4
CANNOT_BE_TARGETED: Final = 8
CANNOT_PROTECT: Final = 16
HAS_IMMUNITY: Final = 32
HAS_SILENCE: Final = 64
HAS_BARRIER: Final = 128
HAS_BLOCK: Final = 256
CANNOT_DECIDE: Final = 512
CHANGES_BOARD: Final = CANNOT_BE_TARGETED | CANNOT_PROTECT

# What wakes a unit that has nothing to do.
NOT_WAITING: Final = 0
FOR_A_TIMER: Final = 1
FOR_THE_BOARD: Final = 2
FOR_ANY_EVENT: Final = 3

# Who chooses for a unit.
SCRIPTED: Final = 0
HOLDING: Final = 1  # it does only what it is told
ATTACKING: Final = 2  # it follows its rows, but chooses no foe and no course
MANUAL: Final = 3  # it chooses a foe and follows its automatic rows, but no others and no course

IDLE: Final = -1
NOBODY: Final = -1
ORIGINAL: Final = -1  # the form that a unit has on the roster

SPAWNS_IN_A_STEP: Final = 10_000
_FIRST_SPAWN: Final = 1 << 48


def spawn_serial(step: i64, earlier: i64) -> i64:
    """It counts only the `earlier` spawns of its step, so a command knows it in advance."""
    return _FIRST_SPAWN + step * SPAWNS_IN_A_STEP + earlier


def newcomer_name(kind: str, serial: i64) -> str:
    """`imp#3` is the third summon. `wolf@40` and `wolf@40-2` are spawns of step 40."""
    if serial < _FIRST_SPAWN:
        return f"{kind}#{serial}"
    step, earlier = divmod(int(serial - _FIRST_SPAWN), SPAWNS_IN_A_STEP)
    return f"{kind}@{step}-{earlier + 1}" if earlier else f"{kind}@{step}"


@final
class Blueprint:
    """One entry of a scenario's roster.

    `rows` is the priority list followed by one plain row for each ability that the unit can be
    ordered to use. `passives` pairs each with whether it starts dormant. A `policy` may
    give the unit an order each time that it is ready. It starts with `health` of its Max HP.
    """

    def __init__(
        self,
        *,
        name: str,
        identity: str,
        side: i64,
        state: i64,
        graph: StatGraph,
        words: list[int],
        passives: list[tuple[Status, bool]],
        priority: object,
        rows: object,
        tactics: Tactics,
        policy: Callable[[Scope], None] | None,
        machine: Machine | None,
        health: Ratio = (1, 1),
    ) -> None:
        self.name: Final = name
        self.key: Final = key_of(identity)
        self.side: Final = side
        self.state: Final = state
        self.graph: Final = graph
        self.words: Final = words
        self.passives: Final = passives
        # Vecs, of a class that cannot be imported here. Passed as vecs, they would never be freed.
        self.priority: Final = cast("vec[Row]", priority)
        self.rows: Final = cast("vec[Row]", rows)
        self.tactics: Final = tactics
        self.policy: Final = policy
        self.machine: Final = machine
        self.health: Final = health
        self.defiant: Final = any(row.ability.defiant for row in self.rows)
        self.budgets: Final = vec[i64]({int(row.ability.budget) for row in self.rows})


@final
@mypyc_attr(acyclic=True)
class Held:
    """One instance of a status on a unit."""

    def __init__(self, status: Status, source: i64, cause: i64) -> None:
        self.status: Final = status
        self.source = source
        self.cause = cause
        self.action = cause
        self.stacks: i64 = 0
        self.magnitude: i64 = 0
        self.expires_at: i64 = NEVER
        self.pulse_at: i64 = NEVER
        self.every: i64 = NEVER
        self.dormant = False

    def transfer(self, tape: Tape, of: Held) -> None:
        self.source = tape.number(of.source)
        self.cause = tape.number(of.cause)
        self.action = tape.number(of.action)
        self.stacks = tape.number(of.stacks)
        self.magnitude = tape.number(of.magnitude)
        self.expires_at = tape.number(of.expires_at)
        self.pulse_at = tape.number(of.pulse_at)
        self.every = tape.number(of.every)
        self.dormant = tape.flag(of.dormant)


@final
class Unit:
    def __init__(self, blueprint: Blueprint, index: i64, cells: i64) -> None:
        self.origin: Final = blueprint
        self.index: Final = index
        self.side: Final = blueprint.side
        self.key: Final = blueprint.key

        self.blueprint = blueprint
        self.form: i64 = ORIGINAL
        self.own_blueprint = blueprint
        self.summoned_as: i64 = ORIGINAL  # or the form of the loadout that it has changed into
        self.serial: i64 = 0  # counts the fight's summons, from 1; or see `spawn_serial`
        self.rank: i64 = index  # its place in its side's list
        self.cells = vec[i64]([0] * cells)
        self.held = vec[Held]()
        self.inert: i64 = 0  # how many of the first that it holds only change its stats
        self.status_due: i64 = 0  # no pulse or expiry of its own comes sooner
        self.body: Final = Body()
        self.luck: u64 = 0
        self.state: i64 = blueprint.state
        self.traits: i64 = 0
        self.listens: i64 = 0
        self.order: i64 = index  # among tied candidates; a space may redefine it
        self.changed_by: i64 = -1  # the last event to alter its state, traits or place
        self.fell_at: i64 = 0
        self.free_at: i64 = 0
        self.wake_at: i64 = NEVER
        self.waiting: i64 = NOT_WAITING
        self.idle_since: i64 = NEVER
        self.manner: i64 = SCRIPTED
        self.ordered_row: i64 = IDLE
        self.ordered_aim: i64 = NOBODY
        self.casting: i64 = IDLE
        self.aim: i64 = NOBODY
        self.aim_spot: i64 = 0
        self.cast_cause: i64 = -1
        self.cast_ends: i64 = 0
        self.cast_every: i64 = 0
        self.cast_windup: i64 = 0
        self.cast_length: i64 = 0  # of its wind-up and cast together
        self.channel_at: i64 = 0  # the step at which they end
        self.cast_lands: i64 = 0  # the next step at which its effects are due
        self.cast_open_at: i64 = 0  # the first step at which it can be interrupted
        self.cast_recovery: i64 = 0
        self.cast_cooldown: i64 = 0
        self.cast_due: i64 = NEVER

        # Scratch: written and used up within one step.
        self.unsettled = False
        self.harm: i64 = 0
        self.soaked: i64 = 0
        self.lost: i64 = 0
        self.mending: i64 = 0
        self.mended: i64 = 0
        self.hurt: i64 = 0
        self.hurt_by: i64 = 0
        self.barrier_offered: i64 = 0
        self.control_offered: i64 = 0
        self.control_landed: i64 = 0
        self.control_gained: i64 = 0
        self.blow: Blow | None = None

    @property
    def name(self) -> str:
        if self.serial == 0:
            return self.origin.name
        return newcomer_name(self.own_blueprint.name, self.serial)

    def take_own_form(self, form: i64, forms: list[Blueprint]) -> None:
        """Become what it is when nothing has transformed it."""
        self.summoned_as = form
        self.take_form(form, forms)
        self.own_blueprint = self.blueprint

    def take_form(self, form: i64, forms: list[Blueprint]) -> None:
        self.form = form
        self.blueprint = self.origin if form == ORIGINAL else forms[form]

    def is_manual(self) -> bool:
        """While transformed it has nothing that its player can order, so it acts for itself."""
        return self.manner == MANUAL and self.form == self.summoned_as

    def forget_control_offers(self) -> None:
        self.control_offered = self.control_landed = self.control_gained = 0

    def forget_cast(self) -> None:
        self.casting = IDLE
        self.aim = NOBODY
        self.cast_due = NEVER
        self.aim_spot = self.cast_ends = self.cast_every = 0
        self.cast_open_at = self.cast_recovery = self.cast_windup = 0
        self.cast_length = self.channel_at = self.cast_lands = 0

    def transfer(
        self, tape: Tape, of: Unit, statuses: list[Status], forms: list[Blueprint]
    ) -> None:
        if forms:
            form = tape.number(of.form)
            self.take_own_form(tape.number(of.summoned_as), forms)
            self.take_form(form, forms)
            self.serial = tape.number(of.serial)
        self.rank = tape.number(of.rank)
        self.cells = tape.cells(of.cells)
        self.state = tape.number(of.state)
        self.traits = tape.number(of.traits)
        self.listens = tape.number(of.listens)
        self.status_due = tape.number(of.status_due)
        self.order = tape.number(of.order)
        self.changed_by = tape.number(of.changed_by)
        self.fell_at = tape.number(of.fell_at)
        self.free_at = tape.number(of.free_at)
        self.wake_at = tape.number(of.wake_at)
        self.waiting = tape.number(of.waiting)
        self.idle_since = tape.number(of.idle_since)
        self.manner = tape.number(of.manner)
        self.ordered_row = tape.number(of.ordered_row)
        self.ordered_aim = tape.number(of.ordered_aim)
        self.cast_cause = tape.number(of.cast_cause)
        self.cast_cooldown = tape.number(of.cast_cooldown)
        self.casting = tape.number(of.casting)
        if self.casting == IDLE:
            self.forget_cast()
        else:
            self._transfer_cast(tape, of)
        self._transfer_held(tape, of, statuses)
        self.count_inert()

    def count_inert(self) -> None:
        count: i64 = 0
        while count < len(self.held) and self.held[count].status.inert:
            count += 1
        self.inert = count

    def _transfer_cast(self, tape: Tape, of: Unit) -> None:
        self.aim = tape.number(of.aim)
        self.aim_spot = tape.number(of.aim_spot)
        self.cast_ends = tape.number(of.cast_ends)
        self.cast_every = tape.number(of.cast_every)
        self.cast_windup = tape.number(of.cast_windup)
        self.cast_length = tape.number(of.cast_length)
        self.channel_at = tape.number(of.channel_at)
        self.cast_lands = tape.number(of.cast_lands)
        self.cast_open_at = tape.number(of.cast_open_at)
        self.cast_recovery = tape.number(of.cast_recovery)
        self.cast_due = tape.number(of.cast_due)

    def _transfer_held(self, tape: Tape, of: Unit, statuses: list[Status]) -> None:
        """Loading keeps the objects that already fit, as a unit's passives mostly do."""
        count = tape.number(len(of.held))
        if count < len(self.held):
            self.held = self.held[:count]
        for position in range(count):
            if position == len(self.held):
                self.held = append(self.held, Held(statuses[0], 0, 0))
            held, like = self.held[position], of.held[position]
            index = tape.number(like.status.index)
            if index != held.status.index:
                held = self.held[position] = Held(statuses[index], 0, 0)
            held.transfer(tape, like)
