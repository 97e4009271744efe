"""All that one pursuer keeps between updates."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.engagement.allowance import Allowance
from tiltyard.engine.engagement.attacks import Attack
from tiltyard.engine.engagement.cycle import Cycle
from tiltyard.engine.engagement.evidence import Evidence
from tiltyard.engine.engagement.permits import Permit
from tiltyard.engine.engagement.predictions import Predictions
from tiltyard.engine.units import NOBODY

if TYPE_CHECKING:
    from tiltyard.engine.engagement.conduct import SearchLimits
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.tape import Tape

UNBORN: Final = -1


@final
class Outcome:
    """History, which nothing is decided by: how something last ended, and when."""

    def __init__(self) -> None:
        self.step: i64 = UNBORN
        self.code: i64 = 0  # of a reason, or 0 for success
        self.amount: i64 = 0

    def record(self, step: i64, code: i64, amount: i64) -> None:
        self.step, self.code, self.amount = step, code, amount

    def transfer(self, tape: Tape, of: Outcome) -> None:
        self.step = tape.number(of.step)
        self.code = tape.number(of.code)
        self.amount = tape.number(of.amount)


@final
class Mind:
    """`life` counts the times that it has started afresh. It is of one `form` of one summon,
    `serial`, in one `stage`; a change in any, or a fall, wipes it.

    `told_of` is an enemy that an effect has just turned it on.
    """

    def __init__(self) -> None:
        self.life: i64 = 0
        self.serial: i64 = UNBORN
        self.last_serial: i64 = UNBORN
        self.form: i64 = 0
        self.stage: i64 = 0
        self.cycle = Cycle()
        self.attack = Attack()
        self.evidence = Evidence()
        self.permit = Permit()
        self.allowance = Allowance()
        self.predictions = Predictions()
        self.told_of: i64 = NOBODY
        self.blocked = False  # its last route failed
        self.plan_at: i64 = 0
        self.clear_at: i64 = 0
        self.regroups = False
        self.searching = False
        self.last_route = Outcome()
        self.last_search = Outcome()

    def search_stop(self, limits: SearchLimits, now: i64) -> Reason | None:
        """Why it would take up no further prediction. Asking changes nothing."""
        if (reason := self.allowance.exhaustion(limits, now)) is not None:
            return reason
        if not self.evidence.is_fresh(now):
            return reasons.EVIDENCE_EXPIRED
        predictions = self.predictions
        if predictions.revision != self.evidence.revision or not predictions.none_open():
            return None
        return reasons.PREDICTIONS_CHECKED if predictions.all_checked() else reasons.NO_VIEWPOINT

    def transfer(self, tape: Tape, of: Mind) -> None:
        self.life = tape.number(of.life)
        self.serial = tape.number(of.serial)
        self.last_serial = tape.number(of.last_serial)
        self.form = tape.number(of.form)
        self.stage = tape.number(of.stage)
        self.cycle.transfer(tape, of.cycle)
        self.attack.transfer(tape, of.attack)
        self.evidence.transfer(tape, of.evidence)
        self.permit.transfer(tape, of.permit)
        self.allowance.transfer(tape, of.allowance)
        self.predictions.transfer(tape, of.predictions)
        self.told_of = tape.number(of.told_of)
        self.blocked = tape.flag(of.blocked)
        self.plan_at = tape.number(of.plan_at)
        self.clear_at = tape.number(of.clear_at)
        self.regroups = tape.flag(of.regroups)
        self.searching = tape.flag(of.searching)
        self.last_route.transfer(tape, of.last_route)
        self.last_search.transfer(tape, of.last_search)
