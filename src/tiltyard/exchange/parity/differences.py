"""Telling where two accounts of a fight part, with Tiltyard's working for it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from tiltyard.errors import InputError
from tiltyard.exchange.parity.causes import cause_of_change
from tiltyard.exchange.parity.forms import CLOCKS, NAMES, Header
from tiltyard.exchange.parity.formula_cases import setting_of
from tiltyard.exchange.parity.matching import Parting
from tiltyard.exchange.parity.sightings import Clock, Sighting, mismatches
from tiltyard.exchange.parity.verdicts import Difference, Mismatch
from tiltyard.lab.explanations import Explanation, explain_event, explain_why_not
from tiltyard.play.fight import Fight


class Account(NamedTuple):
    """A trace's version of a fight that Tiltyard has played too. It ends at `last_line`."""

    fight: Fight
    header: Header
    clock: Clock
    theirs: Sequence[Sighting]
    last_line: int

    def difference(self, parting: Parting) -> Difference:
        sort, theirs, ours = parting
        explanation = explain_event(self.fight, ours.place) if ours else self._why_not(theirs)
        told: dict[str, Any]
        if sort == "missing":
            assert ours is not None
            told = self._missing(theirs, ours)
        else:
            assert theirs is not None
            if ours is None:
                told = self._extra(theirs) if sort == "extra" else self._backward(theirs)
            elif sort == "changed":
                assert explanation is not None
                told = self._changed(theirs, ours, explanation)
            else:
                told = (self._mistimed if sort == "time" else self._misplaced)(theirs, ours)
        subject = ours or theirs
        assert subject is not None
        return Difference(
            sort=sort,
            line=theirs.place if theirs else self.last_line,
            **setting_of(self.fight),
            time_s=self.clock.seconds(subject.moment),
            event=ours.place if ours else None,
            explanation=explanation,
            **told,
        )

    def _changed(self, theirs: Sighting, ours: Sighting, working: Explanation) -> dict[str, Any]:
        found = tuple(
            self._times(theirs, ours, each.field) if each.field in CLOCKS else each
            for each in mismatches(theirs, ours, self.header.tolerance)
        )
        event, drawn = self.fight.events[ours.place], "draws" in ours.fields
        return {
            "summary": f"{_named(ours)} differs",
            "mismatches": found,
            "likely_cause": cause_of_change(self.fight, event, found, working.lines, drawn=drawn),
        }

    def _missing(self, following: Sighting | None, ours: Sighting) -> dict[str, Any]:
        logged, cause = sorted({each.kind for each in self.theirs}), None
        if logged and ours.kind not in logged:
            cause = f"this fight's trace has no `{ours.kind}` at all"
            if following is None:
                cause += ", or stops before it"
            cause += f"; to compare only what it has, give --kinds {','.join(logged)}"
        elif following is None:
            cause = "the trace of this fight stops early"
        where = "before" if following else "after"
        return {"summary": f"{_named(ours)} is missing {where} this line", "likely_cause": cause}

    def _extra(self, theirs: Sighting) -> dict[str, Any]:
        earlier, cause = [each for each in self.theirs if each.place < theirs.place], None
        if any(each.moment > theirs.moment for each in earlier):
            cause = "time goes back here; another fight needs a `fight` line of its own"
        elif any(each[1:] == theirs[1:] for each in earlier):
            cause = "it is logged twice"
        elif self.clock.seconds(theirs.moment) > self.fight.time_s:
            cause = f"Tiltyard's fight ended at {self.fight.moment(self.fight.time_s)}"
        return {"summary": f"{_named(theirs)} is extra", "likely_cause": cause}

    def _mistimed(self, theirs: Sighting, ours: Sighting) -> dict[str, Any]:
        gap, cause = theirs.moment - ours.moment, None
        if gap % 1:
            cause = "yours falls between two steps"
        elif abs(gap) == 1 and not self.fight.in_rounds:
            cause = "off by one step; steps count from 0, and durations round up to whole steps"
        return {
            "summary": f"{_named(ours)} comes too {'late' if gap > 0 else 'early'}",
            "mismatches": (self._times(theirs, ours, self.clock.key),),
            "likely_cause": cause,
        }

    def _misplaced(self, theirs: Sighting, ours: Sighting) -> dict[str, Any]:
        return {
            "summary": f"{_named(theirs)} is listed where Tiltyard has {_named(ours)}",
            "likely_cause": "the same events in another order, and `order` is `exact`",
        }

    def _backward(self, theirs: Sighting) -> dict[str, Any]:
        return {"summary": f"{_named(theirs)} is listed after an event that is later"}

    def _times(self, theirs: Sighting, ours: Sighting, key: str) -> Mismatch:
        shown = theirs.fields.get(key, self.clock.reading(theirs.moment, key))
        return Mismatch(key, shown, self.clock.reading(ours.moment, key))

    def _why_not(self, theirs: Sighting | None) -> Explanation | None:
        """Of an action that only their engine takes."""
        if theirs and theirs.kind == "use" and 0 <= theirs.moment == int(theirs.moment):
            moment = int(theirs.moment)
            at = f"round {moment}" if self.clock.counts_rounds else moment
            with suppress(InputError, KeyError):
                fields = theirs.fields
                return explain_why_not(self.fight, fields["source"], fields["subject"], at)
        return None


def _named(event: Sighting) -> str:
    source, target, subject = map(event.fields.get, NAMES)
    words = {"from": source, "to": target if target != source else None, "with": subject}
    return " ".join([f"`{event.kind}`", *(f"{key} {name}" for key, name in words.items() if name)])
