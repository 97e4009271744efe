"""How each fighter stood at moments throughout a fight, read from a second playing of it."""

from dataclasses import dataclass
from math import ceil

from tiltyard.play.events import Number, time_of
from tiltyard.play.fight import Fight
from tiltyard.play.views import UnitView, view_unit

MOST_MOMENTS = 600
MOST_FIGHTERS = 12
_GOLDEN = (5**0.5 - 1) / 2


@dataclass(frozen=True)
class History:
    """`views` has one for each of the `times`. `left_out` counts the fighters beyond the most."""

    times: list[Number]
    views: dict[str, list[UnitView]]
    left_out: int


def history_of(fight: Fight) -> History:
    again = Fight.begun_as(fight.pack, fight.snapshot(), record=False)
    followed = _followed(fight)
    history = History(
        [],
        {fight.stage.fighters[i].name: [] for i in followed},
        len(fight.stage.fighters) - len(followed),
    )
    for time, step in _moments(fight).items():
        again.run(step)
        history.times.append(time)
        for index, views in zip(followed, history.views.values(), strict=True):
            views.append(view_unit(again.stage, again.world, index))
    return history


def _moments(fight: Fight) -> dict[Number, int]:
    """The step to stop before, for each time. In turns, that is the end of a round."""
    rules = fight.stage.rules
    grain = rules.round_steps if fight.in_rounds else 1
    stride = max(ceil(fight.now / grain / MOST_MOMENTS), 1)
    # At an even pace, a part with the same beat would always be caught at the same charge.
    steps = (grain * int(stride * (n + n * _GOLDEN % 1)) for n in range(MOST_MOMENTS))
    moments = {time_of(rules, step): step + fight.in_rounds for step in steps if step < fight.now}
    return moments | {fight.time_s: fight.now + fight.over}


def _followed(fight: Fight) -> list[int]:
    """The first of each side, then the second of each, and so on."""
    places: dict[int, list[int]] = {}
    for index, fighter in enumerate(fight.stage.fighters):
        places.setdefault(fighter.side, []).append(index)
    ranked = sorted(pair for side in places.values() for pair in enumerate(side))
    return sorted(index for _, index in ranked[:MOST_FIGHTERS])
