"""The last attack that a pursuer paid for, and whether it still counts as a contribution."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from tiltyard.engine.units import CANNOT_ACT, IDLE, NOBODY

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.tape import Tape
    from tiltyard.engine.units import Unit


@final
class Attack:
    """Its paid cycle is its wind-up, cast and channel, and then its recovery or cooldown.

    `admission` is the number of the event that began it, so each counts once. It is `spoiled` if
    its cast was cut short, and has `lapsed` if contact was lost after it had been fired.
    """

    def __init__(self) -> None:
        self.row: i64 = IDLE
        self.melee = False
        self.aim: i64 = NOBODY
        self.admission: i64 = -1
        self.began: i64 = 0
        self.wound_up_at: i64 = 0
        self.lands_at: i64 = 0
        self.paid_until: i64 = 0
        self.underway = False
        self.spoiled = False
        self.lapsed = False

    def follow(self, unit: Unit, now: i64) -> None:
        """Keep up with a cast, which can be set back or cut short."""
        if not self.underway:
            return
        cooled = unit.cells[unit.blueprint.rows[self.row].ability.cell]
        if unit.casting == self.row and unit.cast_cause == self.admission:
            self.aim, self.lands_at = unit.aim, unit.cast_ends
            self.paid_until = max(unit.cast_ends + unit.cast_recovery, cooled)
            return
        self.underway = False
        self.spoiled = now < self.lands_at
        if self.spoiled:
            self.lands_at, self.paid_until = now, min(self.paid_until, max(unit.free_at, cooled))

    def is_paid(self, now: i64) -> bool:
        return now < self.paid_until

    def keep_contact(self, scope: Scope, unit: Unit) -> i64:
        """Whom a ranged cycle is legally on. Once fired, a shot that loses them counts no more."""
        if self.melee or self.spoiled or self.lapsed or not self.is_paid(scope.world.now):
            return NOBODY
        if self._is_legal(scope, unit):
            return self.aim
        self.lapsed = not self.underway
        return NOBODY

    def _is_legal(self, scope: Scope, unit: Unit) -> bool:
        row, aim = unit.blueprint.rows[self.row], scope.world.units[self.aim]
        if unit.traits & CANNOT_ACT or aim is scope.world.field:
            return False
        scope.effect = row.ability.subject
        return row.legal.rejection(scope, aim) is None

    def transfer(self, tape: Tape, of: Attack) -> None:
        self.row = tape.number(of.row)
        self.melee = tape.flag(of.melee)
        self.aim = tape.number(of.aim)
        self.admission = tape.number(of.admission)
        self.began = tape.number(of.began)
        self.wound_up_at = tape.number(of.wound_up_at)
        self.lands_at = tape.number(of.lands_at)
        self.paid_until = tape.number(of.paid_until)
        self.underway = tape.flag(of.underway)
        self.spoiled = tape.flag(of.spoiled)
        self.lapsed = tape.flag(of.lapsed)


def admit(now: i64, unit: Unit, row: i64, aim: Unit, *, melee: bool) -> Attack:
    """For an action that has just begun, and has been paid for."""
    attack, ability = Attack(), unit.blueprint.rows[row].ability
    attack.row, attack.melee, attack.aim = row, melee, aim.index
    attack.admission = unit.cast_cause
    attack.began = attack.wound_up_at = attack.lands_at = now
    attack.paid_until = max(max(unit.free_at, unit.cells[ability.cell]), now + 1)
    attack.underway = unit.casting != IDLE
    if attack.underway:
        attack.wound_up_at = now + unit.cast_windup
        attack.follow(unit, now)
    return attack
