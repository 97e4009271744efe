"""One scenario of a game, with every name resolved to an index. Immutable and shared."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.chance import CERTAIN, Stream
from tiltyard.engine.commands import Command
from tiltyard.engine.counters import Counter, Uptime
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.pipelines import Inputs
from tiltyard.engine.pools import PoolRules, Readiness
from tiltyard.engine.ratios import Ratio
from tiltyard.engine.statuses import Status
from tiltyard.engine.system import JUDGES, KEEPS_TIME, MOVES, OPENS, REVIEWS, Space, System
from tiltyard.engine.units import Blueprint
from tiltyard.engine.vocabulary import EVENT_KINDS, FINE, HEALTH, POOL, TIME, EventKind

if TYPE_CHECKING:
    from tiltyard.engine.engagement.system import Engagement
    from tiltyard.engine.players.system import Players
    from tiltyard.engine.space.layout import Layout
    from tiltyard.engine.space.plane import Plane

NO_SIDE: Final = -1


@final
class Rules:
    """`blueprints` lists the roster, any slots for summons, a banner for each side, and the field.

    A banner is the source of its side's commands and holds its side's cells; the field does the
    same for the fight as a whole. `restless` says that a condition can change with time alone,
    so no step may be skipped. `sees_actions` says that a formula reads casts, pools or cooldowns.
    """

    def __init__(
        self,
        *,
        step: Ratio,
        round_steps: i64,
        time_limit: i64,
        winner_at_limit: i64,
        health_scale: i64,
        pool_scale: i64,
        sides: list[str],
        blueprints: list[Blueprint],
        roster: i64,
        room: i64,
        ledgers: i64,
        forms: list[Blueprint],
        rearranges: bool,
        timer_cells: list[int],
        bonus_cells: list[int],
        stream_cells: list[int],
        counters: list[Counter],
        uptimes: list[Uptime],
        metrics: list[Formula],
        player: i64,
        row_stream: Stream,
        hook_order: Formula | None,
        cells: i64,
        slots: i64,
        row_names: list[str],
        flag_names: list[str],
        statuses: list[Status],
        pools: list[PoolRules],
        readiness: Readiness | None,
        inputs: Inputs,
        commit_at: i64,
        hooks_at: i64,
        falls_at: i64,
        cascade: i64,
        most_hooks: i64,
        space: Space | None,
        plane: Plane | None,
        layout: Layout,
        engagement: Engagement | None,
        players: Players | None,
        systems: list[System],
        commands: list[Command],
        restless: bool,
        sees_actions: bool,
        tosses: bool,
        tuned_by: i64,
    ) -> None:
        self.step: Final = step
        self.time_limit: Final = time_limit
        # In turns the limit is the step that ends the last round, which is played.
        self.first_unplayed: Final[i64] = time_limit + 1 if round_steps > 1 else time_limit
        self.winner_at_limit: Final = winner_at_limit
        self.health_scale: Final = health_scale
        self.pool_scale: Final = pool_scale
        self.sides: Final = sides
        self.blueprints: Final = blueprints
        self.fighters: Final[i64] = len(blueprints) - len(sides) - 1
        self.round_steps: Final = round_steps
        self.roster: Final = roster
        self.room: Final = room  # for each side's living summons and spawns
        self.ledgers: Final = ledgers  # the last of the slots; see `ledgers.py`
        self.first_ledger: Final[i64] = self.fighters - ledgers
        self.forms: Final = forms
        self.rearranges: Final = rearranges
        self.timer_cells: Final = vec[i64](timer_cells)
        self.bonus_cells: Final = vec[i64](bonus_cells)
        self.stream_cells: Final = vec[i64](stream_cells)
        self.counters: Final = vec[vec[Counter]](
            [vec[Counter]([c for c in counters if c.kind is kind]) for kind in EVENT_KINDS.values()]
        )
        self.uptimes: Final = vec[Uptime](uptimes)
        self.metrics: Final = vec[Formula](metrics)
        self.player: Final = player
        self.row_stream: Final = row_stream
        self.hook_order: Final = hook_order
        self.cells: Final = cells
        self.slots: Final = slots
        self.row_names: Final = row_names
        self.flag_names: Final = flag_names
        self.statuses: Final = statuses
        self.pools: Final = vec[PoolRules](pools)
        self.readiness: Final = readiness
        self.inputs: Final = inputs
        self.commit_at: Final = commit_at
        self.hooks_at: Final = hooks_at
        self.falls_at: Final = falls_at
        self.cascade: Final = cascade
        self.most_hooks: Final = most_hooks
        self.space: Final = space
        self.plane: Final = plane
        self.layout: Final = layout
        self.engagement: Final = engagement
        self.players: Final = players
        self.systems: Final = systems
        self.openers: Final = _at_stage(systems, OPENS)
        self.movers: Final = _at_stage(systems, MOVES)
        self.reviewers: Final = _at_stage(systems, REVIEWS)
        self.judges: Final = _at_stage(systems, JUDGES)
        # What moves is usually due at once, and then no other is asked.
        movers_first = sorted(systems, key=lambda system: not system.stages & MOVES)
        self.timekeepers: Final = _at_stage(movers_first, KEEPS_TIME)
        self.commands: Final = commands
        self.tosses: Final = tosses
        self.tuned_by: Final = tuned_by  # the bits of all that pools and bodies read
        self.restless: Final = restless
        self.sees_actions: Final = sees_actions
        triggers = _triggers_of(statuses)
        counted = [counter.kind for counter in counters]
        heard = [kind for kind in EVENT_KINDS.values() if kind.triggers & triggers]
        self.triggers: Final = triggers
        self.counted: Final = _bits_of(counted)
        self.heeded: Final = _bits_of(counted + heard)

    def seconds(self, steps: i64) -> Ratio:
        """In a game of turns, the unit of time is the round, and one that has begun counts."""
        if self.round_steps > 1:
            return (steps + self.round_steps - 1) // self.round_steps, 1
        return steps * self.step[0], self.step[1]

    def in_natural_units(self, amount: i64, measure: i64) -> Ratio:
        """An event's amount as the designer counts it: points, seconds or a plain number."""
        if measure == HEALTH:
            return amount, self.health_scale
        if measure == TIME:
            return self.seconds(amount)
        if measure == FINE:
            return amount, CERTAIN
        return amount, self.pool_scale if measure == POOL else i64(1)


def _at_stage(systems: list[System], stage: i64) -> vec[System]:
    return vec[System]([system for system in systems if system.stages & stage])


def _bits_of(kinds: list[EventKind]) -> i64:
    bits: i64 = 0
    for kind in kinds:
        bits |= kind.bit
    return bits


def _triggers_of(statuses: list[Status]) -> i64:
    triggers: i64 = 0
    for status in statuses:
        triggers |= status.triggers
    return triggers
