"""How one kind of unit engages: the figures that its pack gives, in steps and `1 / METRE`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.engagement.cycle import Timers

if TYPE_CHECKING:
    from tiltyard.engine.formula.core import Formula
    from tiltyard.engine.targeting import Selector


@final
class SearchLimits:
    """The first four are what one attempt may spend."""

    def __init__(
        self,
        *,
        travel: i64,
        viewpoints: i64,
        inspections: i64,
        time: i64,
        inspect: i64,
        lead: i64,
    ) -> None:
        self.travel: Final = travel
        self.viewpoints: Final = viewpoints
        self.inspections: Final = inspections
        self.time: Final = time
        self.inspect: Final = inspect
        self.lead: Final = lead


@final
class Conduct:
    """`watch` finds its foe if that is in sight. `ranged` and `melee` are words of abilities."""

    def __init__(
        self,
        *,
        timers: Timers,
        search: SearchLimits,
        watch: Selector,
        ranged: list[int],
        melee: list[int],
        close_to: Formula,
        stagger: i64,
        observe: i64,
        memory: i64,
        retry: i64,
        clearance: i64,
        longest_route: i64,
        footprint: i64,
        region: i64,
        earshot: i64,
        regroup: i64,
    ) -> None:
        self.timers: Final = timers
        self.search: Final = search
        self.watch: Final = watch
        self.ranged: Final = vec[i64](ranged)
        self.melee: Final = vec[i64](melee)
        self.close_to: Final = close_to
        self.stagger: Final = stagger
        self.observe: Final = observe
        self.memory: Final = memory
        self.retry: Final = retry
        self.clearance: Final = clearance
        self.longest_route: Final = longest_route
        self.footprint: Final = footprint
        self.region: Final = region
        self.earshot: Final = earshot
        self.regroup: Final = regroup
