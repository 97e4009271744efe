"""The one target selector: filter the candidates, score them, break ties."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.admission import adjust
from tiltyard.engine.chance import Stream
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.journal import ANY_ROLL, refuse
from tiltyard.engine.ratios import Ratio, add, exact, excess
from tiltyard.engine.space.bodies import NO_FOE
from tiltyard.engine.space.reach import Reach
from tiltyard.engine.units import CANNOT_BE_TARGETED, DOWN, STANDING, WAITING, Unit
from tiltyard.engine.vocabulary import BEFORE_TARGET, Subject

if TYPE_CHECKING:
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.world import World

# Whom a group holds, seen from the source. A side's own index names that side.
SELF: Final = -1
ALLIES: Final = -2
ENEMIES: Final = -3
EVERYONE: Final = -4
FOE: Final = -5  # the one enemy that it has engaged

ALL: Final = 0
NO_WORD: Final = -1
_SCANNED_WHOLE: Final = 100
WEIGHT_SCALE: Final = 10_000


@final
class Group:
    def __init__(self, side: i64, states: i64) -> None:
        self.side: Final = side
        self.states: Final = states

    def listed(self, scope: Scope) -> vec[Unit]:
        """The group's units in listed order, whatever their state."""
        if self.side == ENEMIES:
            return scope.world.opponents[scope.source.side]
        if self.side == ALLIES:
            return scope.world.sides[scope.source.side]
        if self.side == SELF:
            return scope.world.alone[scope.source.index]
        if self.side == FOE:
            foe = scope.source.body.foe
            return vec[Unit]() if foe == NO_FOE else scope.world.alone[foe]
        return scope.world.fighters if self.side == EVERYONE else scope.world.sides[self.side]

    def covers(self, source: Unit, unit: Unit) -> bool:
        if self.side == SELF:
            return unit is source
        if self.side == ENEMIES:
            return unit.side != source.side
        if self.side == ALLIES:
            return unit.side == source.side
        if self.side == FOE:
            return unit.index == source.body.foe
        return self.side == EVERYONE or unit.side == self.side


@final
class Filter:
    def __init__(self, name: str, test: Formula) -> None:
        self.name: Final = name
        self.test: Final = test


@final
class Selector:
    """Picks `count` units, or ALL. The score is the sum of `terms`; `sign` is +1 for highest.

    Without a `ties` stream the first listed wins a tie; with one, `weight` sets the odds.
    A unit that has the word `report`
    and is no candidate gets a refusal in the journal.
    """

    def __init__(
        self,
        *,
        group: Group,
        reach: Reach | None,
        nearest: bool,
        loyal: Formula | None,
        filters: list[Filter],
        terms: list[Formula],
        sign: i64,
        count: i64,
        ties: Stream | None,
        weight: Formula | None,
        reads_inputs: bool,
        report: i64,
    ) -> None:
        self.group: Final = group
        self.reach: Final = reach
        self.nearest: Final = nearest
        self.loyal: Final = loyal
        self.filters: Final = vec[Filter](filters)
        self.terms: Final = vec[Formula](terms)
        self.sign: Final = sign
        self.count: Final = count
        self.ties: Final = ties
        self.weight: Final = weight
        self.reads_inputs: Final = reads_inputs
        self.report: Final = report
        self._first_wins: Final = not terms and ties is None
        self._takes_the_first: Final = self._first_wins and reach is None and loyal is None

    def rejection(self, scope: Scope, unit: Unit) -> Reason | None:
        """Why `unit` is no candidate. For FILTERED, `scope.failed_filter` names the filter."""
        if not self.group.covers(scope.source, unit):
            return reasons.NOT_ITS_FOE if self.group.side == FOE else reasons.WRONG_SIDE
        if not unit.state & self.group.states:
            return _state_mismatch(self.group.states, unit)
        if self.reach is not None and (reason := self.reach.rejection(scope, unit)) is not None:
            return reason
        return None if self.admits(scope, unit) else _why_not_admitted(scope, unit)

    def passes_filters(self, scope: Scope, unit: Unit) -> bool:
        scope.target = unit
        for check in self.filters:
            if not check.test.holds(scope):
                scope.failed_filter = check.name
                return False
        return True

    def in_reach(self, scope: Scope) -> vec[Unit]:
        if self.reach is None:
            return self.group.listed(scope)
        return self.reach.covered(scope, self.group)

    def _kept_foe(self, scope: Scope, loyal: Formula) -> Unit | None:
        if scope.source.body.foe == NO_FOE:
            return None
        foe = scope.target = scope.world.units[scope.source.body.foe]
        return foe if loyal.holds(scope) and self.rejection(scope, foe) is None else None

    def pick(self, scope: Scope) -> Unit | None:
        if self._takes_the_first and not scope.world.journal.explaining:
            return self._first(scope, self.group.listed(scope))
        return self._search(scope)

    def _search(self, scope: Scope) -> Unit | None:
        if self.group.side == FOE and scope.source.body.foe == NO_FOE:
            return None
        if self.loyal is not None and (foe := self._kept_foe(scope, self.loyal)) is not None:
            return foe
        if self.nearest and len(everyone := self.group.listed(scope)) <= _SCANNED_WHOLE:
            return self._best(scope, everyone)
        listed = self.in_reach(scope)
        if len(listed) == 0:
            return None
        if not self._first_wins or self.nearest or scope.world.journal.explaining:
            return self._best(scope, listed)
        return self._first(scope, listed)

    def _first(self, scope: Scope, listed: vec[Unit]) -> Unit | None:
        for unit in listed:
            if unit.state & self.group.states and self.admits(scope, unit):
                return unit
        return None

    def admits(self, scope: Scope, unit: Unit) -> bool:
        """Whether a unit of the right side and state is a candidate."""
        if _is_hidden(scope, unit):
            return False
        return len(self.filters) == 0 or self.passes_filters(scope, unit)

    def gather(self, scope: Scope) -> vec[Unit]:
        """Every chosen unit."""
        if self.count == 1:
            only = self.pick(scope)
            return vec[Unit]() if only is None else scope.world.alone[only.index]
        if self.count != ALL:
            return self.ranked(scope, self.count)
        chosen = vec[Unit]()
        for unit in self.in_reach(scope):
            if unit.state & self.group.states and self.admits(scope, unit):
                chosen = append(chosen, unit)
        return chosen

    def ranked(self, scope: Scope, most: i64) -> vec[Unit]:
        """Up to `most` candidates, or ALL, best first."""
        chosen = vec[Unit]()
        listed = self.in_reach(scope)
        while (best := self._best(scope, listed)) is not None:
            chosen = append(chosen, best)
            if len(chosen) == most:
                break
            listed = vec[Unit]([unit for unit in listed if unit is not best])
        return chosen

    def leaders_in_reach(self, scope: Scope) -> i64:
        return self.leaders(scope, self.in_reach(scope))

    def leaders(self, scope: Scope, listed: vec[Unit]) -> i64:
        """Put the best candidates' indexes in `scope.tied`, and return how many there are.

        That is all of them, in order, if ties are drawn; otherwise just the first.
        """
        explaining = scope.world.journal.explaining
        if self.nearest and self.reach is not None:
            listed = self.reach.nearest(scope, self, listed)
            if len(listed) == 1 and not explaining:
                scope.tied[0] = listed[0].index
                return 1
        count: i64 = 0
        best: Ratio = (0, 1)
        if self.reads_inputs:
            scope.world.rules.inputs.reset(scope)
        for unit in listed:
            if not unit.state & self.group.states:
                continue
            if explaining:
                scope.world.journal.working.open(unit.name)
            if not self.admits(scope, unit):
                if explaining:
                    scope.world.journal.working.close(_why_not_admitted(scope, unit).name)
                continue
            score: Ratio = (0, 1)
            if len(self.terms):
                score = self._score(scope, unit)
            if explaining:
                note = scope.world.journal.working.close("" if len(self.terms) else "legal")
                note.value = exact(scope, score) if len(self.terms) else None
            lead = excess(scope, score, best) * self.sign
            if count == 0 or lead > 0:
                scope.tied[0] = unit.index
                count = 1
                best = score
                if self._first_wins:
                    break
            elif lead == 0 and self.ties is not None:
                _insert_in_order(scope, count, unit)
                count += 1
        return count

    def _best(self, scope: Scope, listed: vec[Unit]) -> Unit | None:
        count = self.leaders(scope, listed)
        ties, weight, world = self.ties, self.weight, scope.world
        drawn: i64 = 0
        if ties is not None and weight is not None:
            total: i64 = 0
            for position in range(count):
                scope.target = world.units[scope.tied[position]]
                world.target_weights[position] = max(weight.stored(scope, WEIGHT_SCALE), 0)
                total += world.target_weights[position]
            if total == 0:
                return None
            drawn = draw_by_weight(scope, ties, world.target_weights, 0, total)
        elif ties is not None and count > 1:
            drawn = scope.roll(ties, count, ANY_ROLL)
        return world.units[scope.tied[drawn]] if count else None

    def _score(self, scope: Scope, unit: Unit) -> Ratio:
        scope.target = unit
        if self.reads_inputs and scope.source.listens & BEFORE_TARGET:
            scope.world.rules.inputs.reset(scope)
            adjust(scope.world, BEFORE_TARGET, scope.source, unit, scope.effect, (0, 1))
        score: Ratio = (0, 1)
        for term in self.terms:
            score = add(scope, score, term.ratio(scope))
        return score


def refuse_target(world: World, target: Unit, subject: Subject, reason: Reason) -> None:
    """Journal the rejection that a selector has just given, with the filter behind it."""
    refuse(world, world.scope.source, target, subject, reason)
    if world.journal.recording and reason is reasons.FILTERED:
        world.journal.detail("filter", world.scope.failed_filter)


def _is_hidden(scope: Scope, unit: Unit) -> bool:
    return unit.traits & CANNOT_BE_TARGETED != 0 and unit.side != scope.source.side


def _why_not_admitted(scope: Scope, unit: Unit) -> Reason:
    return reasons.UNTARGETABLE if _is_hidden(scope, unit) else reasons.FILTERED


def _insert_in_order(scope: Scope, count: i64, unit: Unit) -> None:
    tied, position = scope.tied, count
    while position > 0 and scope.world.units[tied[position - 1]].order > unit.order:
        tied[position] = tied[position - 1]
        position -= 1
    tied[position] = unit.index


def draw_by_weight(scope: Scope, stream: Stream, weights: vec[i64], first: i64, total: i64) -> i64:
    """A position from `first` on, among weights that sum to `total`."""
    roll = scope.roll(stream, total, ANY_ROLL)
    position = first
    while roll >= weights[position]:
        roll -= weights[position]
        position += 1
    if scope.world.journal.explaining:
        weight, whole = int(weights[position]) / WEIGHT_SCALE, int(total) / WEIGHT_SCALE
        note = scope.world.journal.working.note("the one drawn")
        note.verdict = f"a weight of {weight:g} in {whole:g}"
    return position


def _state_mismatch(wanted: i64, unit: Unit) -> Reason:
    if wanted & STANDING:
        return reasons.ABSENT if unit.state == WAITING else reasons.DOWNED
    return reasons.NOT_DOWN if wanted & DOWN else reasons.NOT_WAITING
