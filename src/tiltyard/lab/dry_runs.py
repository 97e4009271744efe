"""One fighter's gauges through a whole fight that nobody commands."""

from math import ceil

from msgspec import Struct

from tiltyard.lab.tryouts import Tryout
from tiltyard.play.fight import Fight
from tiltyard.play.gauges import Gauges, read_gauges

MOST_MOMENTS = 60


class Moment(Struct, frozen=True):
    """After so many `steps`. `time` is in words."""

    steps: int
    time: str
    gauges: Gauges


class DryRun(Struct, frozen=True):
    """`won` is of the fighter's side, and None for a draw. The last moment is the end."""

    won: bool | None
    moments: list[Moment]


def dry_run(tryout: Tryout) -> DryRun:
    """Always the first fight of seed 0, so that two runs differ only by what was changed."""
    fight = Fight(tryout.pack, tryout.scenario, record=False)
    length = fight.clone().run().now + 1
    stride, moments = ceil(length / MOST_MOMENTS), []
    for steps in range(stride, length + stride, stride):
        fight.run(steps)
        gauges = read_gauges(fight.stage, fight.world, fight.index_of(tryout.fighter))
        moments.append(Moment(steps, fight.moment(fight.time_s), gauges))
    return DryRun(None if fight.winner is None else fight.winner == tryout.side, moments)
