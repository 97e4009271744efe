"""A side's commander: charges, the meter that earns one, directives and a standing order."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.commands import Command, Stamp
from tiltyard.engine.effects import Aim, Effect, Proposal
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.journal import NO_CAUSE, emit, refuse
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.reasons import Reason
from tiltyard.engine.resolution import run_effects
from tiltyard.engine.system import JUDGES, KEEPS_TIME, OPENS, System
from tiltyard.engine.targeting import ALL, Selector, refuse_target
from tiltyard.engine.units import DOWN, FALLING, LOST, STANDING, Unit
from tiltyard.engine.vocabulary import CHARGE, DIRECTIVE, EARN, STANDING_ORDER, Subject

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.world import World

# A banner's cells, from the system's first.
CHARGES: Final = 0
SPENT: Final = 1
METER: Final = 2
_ORDER_OFF: Final = 3
_ORDER_HELD: Final = 4  # whether its condition held at the end of the last step
_ORDER_DUE: Final = 5
COMMANDER_CELLS: Final = 6

NO_SPOT: Final = -1


@final
class Directive:
    """With an `area` it is aimed at a place. With `partner` it needs a second unit."""

    def __init__(
        self,
        subject: Subject,
        target: Selector,
        partner: Selector | None,
        area: Selector | None,
        effects: list[Effect],
    ) -> None:
        self.subject: Final = subject
        self.target: Final = target
        self.partner: Final = partner
        self.area: Final = area
        self.effects: Final = vec[Effect](effects)


@final
class StandingOrder:
    """Issues a directive in the step after `when` turns true, unless it is `barred`."""

    def __init__(
        self,
        when: Formula,
        directive: Directive,
        target: Selector,
        partner: Selector | None,
        barred: Reason | None,
    ) -> None:
        self.when: Final = when
        self.directive: Final = directive
        self.target: Final = target
        self.partner: Final = partner
        self.barred: Final = barred


@final
class Commander:
    def __init__(self, side: i64, prepared: list[Directive], order: StandingOrder | None) -> None:
        self.side: Final = side
        self.prepared: Final = prepared
        self.order: Final = order


@final
class Charges:
    """How many a side starts with, may hold and may spend, and the meter that earns one more."""

    def __init__(self, cell: i64, start: i64, hold: i64, spend: i64, meter: i64) -> None:
        self.cell: Final = cell
        self.start: Final = start
        self.hold: Final = hold
        self.spend: Final = spend
        self.meter: Final = meter


@final
class Directives(System):
    def __init__(self, charges: Charges, commanders: list[Commander]) -> None:
        watchful = any(commander.order is not None for commander in commanders)
        super().__init__(OPENS | JUDGES | KEEPS_TIME if watchful else 0)
        self.charges: Final = charges
        self.cell: Final = charges.cell
        self.commanders: Final = vec[Commander](commanders)

    def prepare(self, world: World) -> None:
        for commander in self.commanders:
            cells = world.banner(commander.side).cells
            cells[self.cell + CHARGES] = self.charges.start
            cells[self.cell + _ORDER_DUE] = NEVER
            if not commander.prepared:
                cells[self.cell + METER] = self.charges.meter  # nothing to earn a charge for

    def consider(
        self, world: World, banner: Unit, directive: Directive, aim: Unit, partner: Unit
    ) -> tuple[Reason | None, vec[Unit]]:
        """Why a directive would be refused, and whom it is for."""
        scope = world.scope
        scope.face(banner, aim)
        scope.effect = directive.subject
        targets = world.alone[aim.index]
        if directive.area is not None:
            targets = directive.area.gather(scope)
        elif directive.partner is not None:
            targets = vec[Unit]([aim, partner])
        reason = self._unavailable(banner, directive)
        return _illegal(world, directive, targets) if reason is None else reason, targets

    def issue(
        self, world: World, banner: Unit, directive: Directive, aim: Unit, partner: Unit
    ) -> None:
        """Spend a charge and carry a directive out, or refuse it and spend nothing."""
        reason, targets = self.consider(world, banner, directive, aim, partner)
        named = aim if aim is not world.field or len(targets) == 0 else targets[0]
        if reason is not None:
            refuse_target(world, named, directive.subject, reason)
            if world.journal.recording:
                world.journal.detail("command", True)
            return
        banner.cells[self.cell + CHARGES] -= 1
        banner.cells[self.cell + SPENT] += 1
        world.cause = emit(world, DIRECTIVE, banner, named, directive.subject, 0)
        run_effects(world, directive.effects, targets)

    def has_a_charge(self, banner: Unit) -> bool:
        cells = banner.cells
        return cells[self.cell + CHARGES] > 0 and cells[self.cell + SPENT] < self.charges.spend

    def _unavailable(self, banner: Unit, directive: Directive) -> Reason | None:
        if directive not in self.commanders[banner.side].prepared:
            return reasons.NOT_PREPARED
        return None if self.has_a_charge(banner) else reasons.NO_CHARGE

    def judge(self, world: World) -> None:
        for commander in self.commanders:
            order = commander.order
            if order is not None:
                banner = world.scope.source = world.banner(commander.side)
                holds = order.when.holds(world.scope)
                if holds and not banner.cells[self.cell + _ORDER_HELD]:
                    banner.cells[self.cell + _ORDER_DUE] = world.now + 1
                banner.cells[self.cell + _ORDER_HELD] = 1 if holds else 0

    def due(self, world: World) -> i64:
        due: i64 = NEVER
        for commander in self.commanders:
            due = min(due, world.banner(commander.side).cells[self.cell + _ORDER_DUE])
        return due

    def open(self, world: World) -> None:
        for commander in self.commanders:
            banner, order = world.banner(commander.side), commander.order
            if order is not None and banner.cells[self.cell + _ORDER_DUE] <= world.now:
                banner.cells[self.cell + _ORDER_DUE] = NEVER
                if not banner.cells[self.cell + _ORDER_OFF]:
                    self._carry_out(world, banner, order)

    def _carry_out(self, world: World, banner: Unit, order: StandingOrder) -> None:
        scope, directive = world.scope, order.directive
        world.enter(NO_CAUSE, world.journal.count, 0)
        scope.source = banner
        scope.effect = directive.subject
        aim = partner = order.target.pick(scope) if order.barred is None else None
        if aim is not None and order.partner is not None:
            partner = _partner_for(world, directive, order.partner, aim)
        if aim is None or partner is None:
            refuse(world, banner, banner, directive.subject, order.barred or reasons.NO_TARGET)
            if world.journal.recording:
                world.journal.detail("command", True)
        else:
            self.issue(world, banner, directive, aim, partner)


def _partner_for(world: World, directive: Directive, policy: Selector, aim: Unit) -> Unit | None:
    """The best partner that is legal or, so that the refusal can say why, the best there is."""
    world.scope.aim = aim
    candidates = policy.ranked(world.scope, ALL)
    for candidate in candidates:
        if _illegal(world, directive, vec[Unit]([aim, candidate])) is None:
            return candidate
    return candidates[0] if len(candidates) else None


def _illegal(world: World, directive: Directive, targets: vec[Unit]) -> Reason | None:
    scope = world.scope
    if directive.area is not None:
        if len(targets) == 0:
            return _why_empty(scope, directive.area)
    elif scope.aim is world.field:
        return reasons.NO_TARGET
    elif (reason := directive.target.rejection(scope, targets[0])) is not None:
        return reason
    if directive.partner is not None:
        if targets[1] is world.field:
            return reasons.NO_TARGET
        if targets[1] is targets[0]:
            return reasons.NOT_ADJACENT
        if (reason := directive.partner.rejection(scope, targets[1])) is not None:
            return reason
    for effect in directive.effects:
        for target in targets:
            if (reason := effect.refusal(world, target)) is not None:
                return reason
    return None


def _why_empty(scope: Scope, area: Selector) -> Reason:
    for unit in area.group.listed(scope):
        if unit.state & (DOWN | LOST) and area.passes_filters(scope, unit):
            return reasons.DOWNED
    return reasons.NO_TARGET


@final
class Whom:
    """A command's target: a unit, or whoever is on a spot when the command is obeyed."""

    def __init__(self, unit: i64, spot: i64, newcomer: str = "") -> None:
        self.unit: Final = unit
        self.newcomer: Final = newcomer
        self.spot: Final = spot

    def resolve(self, world: World, *, place: bool) -> Unit:
        """The unit meant. The field stands in for a place, an empty spot or one who is gone."""
        space = world.rules.space
        if self.spot == NO_SPOT or space is None:
            return world.unit_meant(self.unit, self.newcomer) or world.field
        if place:
            return space.mark(world, self.spot)
        return space.occupant(world, self.spot) or world.field


@final
class IssueDirective(Command):
    def __init__(
        self, stamp: Stamp, system: Directives, directive: Directive, aim: Whom, partner: Whom
    ) -> None:
        super().__init__(stamp)
        self.system: Final = system
        self.directive: Final = directive
        self.aim: Final = aim
        self.partner: Final = partner

    def obey(self, world: World, actor: Unit) -> None:
        # A player's own order overrides a standing order that was about to go out.
        actor.cells[self.system.cell + _ORDER_DUE] = NEVER
        aim = self.aim.resolve(world, place=self.directive.area is not None)
        self.system.issue(
            world, actor, self.directive, aim, self.partner.resolve(world, place=False)
        )


@final
class SwitchStandingOrder(Command):
    def __init__(self, stamp: Stamp, system: Directives, *, enabled: bool) -> None:
        super().__init__(stamp)
        self.system: Final = system
        self.enabled: Final = enabled

    def obey(self, world: World, actor: Unit) -> None:
        actor.cells[self.system.cell + _ORDER_OFF] = 0 if self.enabled else 1
        emit(world, STANDING_ORDER, actor, actor, self.stamp.subject, 1 if self.enabled else 0)


@final
class Feat:
    """A way to fill the meter. `cell`, on a banner, counts the points it has given."""

    def __init__(self, subject: Subject, points: i64, cap: i64, cell: i64) -> None:
        self.subject: Final = subject
        self.points: Final = points
        self.cap: Final = cap
        self.cell: Final = cell


@final
class Earn(Effect):
    """Adds a feat's points to the meter of the target's side. A full meter pays once."""

    def __init__(self, aim: Aim, charges: Charges, feat: Feat) -> None:
        super().__init__(aim, STANDING | FALLING | DOWN | LOST)
        self.charges: Final = charges
        self.feat: Final = feat

    def land(self, world: World, proposal: Proposal) -> None:
        banner, feat, charges = world.banner(proposal.target.side), self.feat, self.charges
        cells, meter = banner.cells, charges.cell + METER
        points = min(min(feat.points, feat.cap - cells[feat.cell]), charges.meter - cells[meter])
        if points <= 0:
            return
        cells[feat.cell] += points
        cells[meter] += points
        world.cause = emit(world, EARN, proposal.source, banner, feat.subject, points)
        if world.journal.recording:
            world.journal.detail("meter", cells[meter])
        if cells[meter] == charges.meter:
            held = min(cells[charges.cell + CHARGES] + 1, charges.hold)
            cells[charges.cell + CHARGES] = held
            emit(world, CHARGE, banner, banner, feat.subject, held)
