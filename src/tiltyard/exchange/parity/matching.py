"""Finding where two accounts of one fight first part."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tiltyard.exchange.parity.sightings import Sighting, mismatches
from tiltyard.exchange.parity.verdicts import Sort

_MOST_WEIGHED = 200
"""How many of a moment's unmatched events are tried as each other's counterparts."""


class Parting(NamedTuple):
    """For a missing event, `theirs` is the one that it belongs before, if any."""

    sort: Sort
    theirs: Sighting | None
    ours: Sighting | None


class _Moment(NamedTuple):
    theirs: list[Sighting]
    ours: list[Sighting]


class Matcher:
    def __init__(
        self,
        theirs: Sequence[Sighting],
        ours: Sequence[Sighting],
        tolerance: float | None,
        *,
        in_order: bool,
    ) -> None:
        self._theirs, self._tolerance, self._in_order = theirs, tolerance, in_order
        moments: dict[float, _Moment] = defaultdict(lambda: _Moment([], []))
        for each in theirs:
            moments[each.moment].theirs.append(each)
        for each in ours:
            moments[each.moment].ours.append(each)
        self._moments = [moments[moment] for moment in sorted(moments)]
        self._lines: dict[int, int] = {}
        self.agreed: list[Sighting] = []

    def first_parting(self) -> Parting | None:
        for position, moment in enumerate(self._moments):
            left = self._unmatched(moment)
            if left.theirs or left.ours:
                return self._blame(moment, left, self._moments[position + 1 :])
            if self._in_order:
                for theirs, ours in zip(*moment, strict=True):
                    if self._distance(theirs, ours):
                        return Parting("order", theirs, ours)
            self.agreed += moment.ours
        back = (later for each, later in pairwise(self._theirs) if later.moment < each.moment)
        return next((Parting("order", each, None) for each in back), None)

    def _distance(self, theirs: Sighting, ours: Sighting) -> int:
        return len(mismatches(theirs, ours, self._tolerance))

    def _unmatched(self, moment: _Moment) -> _Moment:
        waiting: dict[object, dict[int, Sighting]] = defaultdict(dict)
        for ours in moment.ours:
            waiting[ours.identity][ours.place] = ours
        extra = []
        for theirs in moment.theirs:
            alike = waiting[theirs.identity]
            twin = next((each for each in alike.values() if not self._distance(theirs, each)), None)
            if twin is None:
                extra.append(theirs)
            else:
                self._lines[alike.pop(twin.place).place] = theirs.place
        return _Moment(extra, [each for each in moment.ours if each.place not in self._lines])

    def _blame(self, moment: _Moment, left: _Moment, later: list[_Moment]) -> Parting:
        """Tiltyard lists causes before effects, so its first unmatched event is the likely root."""
        pairs = self._counterparts(left)
        paired = {each.place for each in pairs.values()}
        extra = next((each for each in left.theirs if each.place not in paired), None)
        if left.ours:
            ours = left.ours[0]
            partner = pairs.get(ours.place)
            at = partner or self._successor(moment, ours)
            if extra is None or (at is not None and at.place <= extra.place):
                if partner is not None:
                    return Parting("changed", partner, ours)
                late = _moved(ours, [(each.theirs, each.ours) for each in later])
                return Parting("time", late, ours) if late else Parting("missing", at, ours)
        assert extra is not None
        due = _moved(extra, [(each.ours, each.theirs) for each in later])
        return Parting("time" if due else "extra", extra, due)

    def _counterparts(self, left: _Moment) -> dict[int, Sighting]:
        """Their version of each of our events that has one. The most alike are paired first."""
        candidates = sorted(
            (theirs.identity != ours.identity, self._distance(theirs, ours), mine, other)
            for mine, ours in enumerate(left.ours[:_MOST_WEIGHED])
            for other, theirs in enumerate(left.theirs[:_MOST_WEIGHED])
            if theirs.kind == ours.kind or self._distance(theirs, ours) == 1
        )
        pairs, taken = dict[int, Sighting](), set[int]()
        for *_, mine, other in candidates:
            if left.ours[mine].place not in pairs and other not in taken:
                pairs[left.ours[mine].place] = left.theirs[other]
                taken.add(other)
        return pairs

    def _successor(self, moment: _Moment, missing: Sighting) -> Sighting | None:
        """The first of their events after all that we list before the missing one."""
        before = (self._lines[each.place] for each in moment.ours if each.place < missing.place)
        line = max(before, default=0)
        following = (e for e in self._theirs if e.place > line and e.moment >= missing.moment)
        return next(following, None)


def _moved(event: Sighting, later: list[tuple[list[Sighting], list[Sighting]]]) -> Sighting | None:
    """The other side's version of an event, if it has one to spare before this side next does."""
    for other_side, own_side in later:
        others = [each for each in other_side if each.identity == event.identity]
        own = [each for each in own_side if each.identity == event.identity]
        if len(others) != len(own):
            return others[0] if len(others) > len(own) else None
    return None
