"""What a player could order now. Asking may draw luck, so these take an imagined world."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine.commands import Command, Stamp, UseAbility
from tiltyard.engine.decisions import first_usable, obstacle
from tiltyard.engine.space.bodies import NOWHERE
from tiltyard.engine.systems.directives import NO_SPOT, Directives, IssueDirective, Whom
from tiltyard.engine.units import NOBODY

if TYPE_CHECKING:
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World


@final
class Order:
    """A command, whom it names, and the ability that the priority list had in mind, if any."""

    def __init__(self, command: Command, aim: i64, partner: i64, instead_of: str) -> None:
        self.command: Final = command
        self.aim: Final = aim
        self.partner: Final = partner
        self.instead_of: Final = instead_of


def uses_of(world: World, unit: Unit) -> list[Order]:
    """Each legal ability and target on the roster, but for the pair that its list would choose."""
    scope, plan = world.scope, unit.blueprint
    usual = first_usable(scope, unit)
    usual_name, usual_aim = "" if usual is None else usual.ability.subject.name, scope.target
    orders: list[Order] = []
    for position in range(len(plan.priority), len(plan.rows)):
        row = plan.rows[position]
        subject = row.ability.subject
        scope.source = unit
        for aim in row.legal.group.listed(scope):
            is_usual = aim is usual_aim and subject.name == usual_name
            if is_usual or aim.index >= world.rules.roster:
                continue
            if obstacle(scope, unit, row, aim) is None:
                stamp = Stamp(world.now, unit.index, subject, repeats=False)
                command = UseAbility(stamp, row.index, aim.index, NOWHERE)
                orders.append(Order(command, aim.index, NOBODY, usual_name))
    return orders


def directives_of(world: World, banner: Unit, system: Directives) -> list[Order]:
    """Each prepared directive, on each unit or pair that it would accept."""
    orders: list[Order] = []
    for directive in system.commanders[banner.side].prepared:
        stamp = Stamp(world.now, banner.index, directive.subject, repeats=False)
        pairs = directive.partner is not None
        world.scope.source = banner
        for aim in directive.target.group.listed(world.scope):
            for partner in world.fighters if pairs else world.alone[aim.index]:
                if max(aim.index, partner.index) >= world.rules.roster:
                    continue
                if system.consider(world, banner, directive, aim, partner)[0] is None:
                    first, second = Whom(aim.index, NO_SPOT), Whom(partner.index, NO_SPOT)
                    command = IssueDirective(stamp, system, directive, first, second)
                    named = partner.index if pairs else i64(NOBODY)
                    orders.append(Order(command, aim.index, named, ""))
    return orders
