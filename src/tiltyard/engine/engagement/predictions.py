"""Where a foe that was lost from sight may be, worked out from the evidence and the walls."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tiltyard.engine.space.boxes import CLEAR, Box
from tiltyard.engine.space.geometry import FARTHEST, between, length, spot_at, x_of, y_of

if TYPE_CHECKING:
    from tiltyard.engine.engagement.evidence import Evidence
    from tiltyard.engine.space.layout import Layout
    from tiltyard.engine.tape import Tape

_FROM_A_WALL: Final = 2
_RAYS: Final = 4


@final
class Predictions:
    """For one `revision` of the evidence. The first `from_walls` of the `spots` are behind a wall.

    `checked` and `dropped` have a bit for each that was inspected, or had no viewpoint.
    `current` is the one being worked on.
    """

    def __init__(self) -> None:
        self.revision: i64 = -1
        self.spots = vec[i64]()
        self.from_walls: i64 = 0
        self.checked: i64 = 0
        self.dropped: i64 = 0
        self.current: i64 = 0

    def is_open(self, index: i64) -> bool:
        return not (self.checked | self.dropped) >> index & 1

    def all_checked(self) -> bool:
        return self.checked == (1 << len(self.spots)) - 1

    def none_open(self) -> bool:
        return self.checked | self.dropped == (1 << len(self.spots)) - 1

    def add(self, spot: i64, spacing: i64) -> None:
        for other in self.spots:
            if between(spot, other) < spacing:
                return
        self.spots = append(self.spots, spot)

    def transfer(self, tape: Tape, of: Predictions) -> None:
        self.revision = tape.number(of.revision)
        count = tape.number(len(of.spots))
        self.spots = tape.cells(of.spots if count == len(of.spots) else vec[i64]([0] * count))
        self.from_walls = tape.number(of.from_walls)
        self.checked = tape.number(of.checked)
        self.dropped = tape.number(of.dropped)
        self.current = tape.number(of.current)


def predict(
    layout: Layout, evidence: Evidence, lead: i64, radius: i64, spacing: i64
) -> Predictions:
    """Behind the wall that hid it; then ahead of it, where it was, and to either side."""
    predictions = Predictions()
    predictions.revision = evidence.revision
    x, y = x_of(evidence.spot), y_of(evidence.spot)
    run_x = max(min(evidence.stride_x * lead, FARTHEST), -FARTHEST)
    run_y = max(min(evidence.stride_y * lead, FARTHEST), -FARTHEST)
    wall = _hiding_wall(layout, evidence, run_x, run_y)
    if wall != CLEAR:
        farthest = length(run_x, run_y) + 4 * spacing
        _add_nooks(predictions, layout, layout.walls.all[wall], evidence, radius, spacing, farthest)
    predictions.from_walls = len(predictions.spots)
    predictions.add(layout.footing_near(x + run_x, y + run_y, radius), spacing)
    predictions.add(evidence.spot, spacing)
    left_x, left_y = (run_x - run_y) // 2, (run_y + run_x) // 2
    predictions.add(layout.footing_near(x + left_x, y + left_y, radius), spacing)
    predictions.add(layout.footing_near(x + left_y, y - left_x, radius), spacing)
    return predictions


def _hiding_wall(layout: Layout, evidence: Evidence, run_x: i64, run_y: i64) -> i64:
    """Cast rays from the captured eye at points ever further along the foe's way."""
    eye_x, eye_y = x_of(evidence.eye), y_of(evidence.eye)
    for ray in range(i64(1), _RAYS + 1):
        x = max(min(x_of(evidence.spot) + run_x * ray // _RAYS, layout.width), 0)
        y = max(min(y_of(evidence.spot) + run_y * ray // _RAYS, layout.height), 0)
        if (wall := layout.walls.crossed(eye_x, eye_y, x, y, 0)) != CLEAR:
            return wall
    return CLEAR


def _add_nooks(
    predictions: Predictions,
    layout: Layout,
    wall: Box,
    evidence: Evidence,
    radius: i64,
    spacing: i64,
    farthest: i64,
) -> None:
    """Spots just round its corners that the eye could not see, nearest to the sighting first."""
    eye_x, eye_y, seen_at = x_of(evidence.eye), y_of(evidence.eye), evidence.spot
    nooks: list[tuple[int, int]] = []
    for nook in range(i64(8)):
        x, y = _nook(wall, nook, 2 * radius, spacing)
        if layout.has_footing(x, y, radius) and not layout.is_in_view(eye_x, eye_y, x, y):
            nooks.append((between(spot_at(x, y), seen_at), spot_at(x, y)))
    for far, spot in sorted(nooks):
        if far <= farthest and len(predictions.spots) < _FROM_A_WALL:
            predictions.add(spot, spacing)


def _nook(wall: Box, nook: i64, gap: i64, depth: i64) -> tuple[i64, i64]:
    """One of eight: a `gap` off a face of the wall, and some way along it from a corner."""
    in_x = -gap if nook & 4 else min(depth, (wall.right - wall.left) // 2)
    in_y = min(depth, (wall.top - wall.bottom) // 2) if nook & 4 else -gap
    x = wall.right - in_x if nook & 1 else wall.left + in_x
    return x, wall.top - in_y if nook & 2 else wall.bottom + in_y
