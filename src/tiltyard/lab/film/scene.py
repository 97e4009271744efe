"""What stays the same throughout a fight: its space, its sides and its clock."""

from typing import Literal

from msgspec import Struct

from tiltyard.engine.space.lanes import Lanes
from tiltyard.engine.space.line import Line
from tiltyard.engine.space.tiles import Tiles
from tiltyard.lab.floor_plans import Rectangle, obstacles_of, size_of
from tiltyard.packs.format.game import Game
from tiltyard.packs.linking.status_table import FOREVER
from tiltyard.play.events import Number, number
from tiltyard.play.fight import Fight

Space = Literal["none", "line", "lanes", "tiles", "plane"]
FILM_VERSION = 1
BEAT_S = 0.6
"""In a game of turns, how long a step in which something shows takes on the screen."""


class Scene(Struct, frozen=True):
    """`size` is in metres on a plane, in tiles on tiles, and in ranks and lanes on lanes.

    The `lasting` statuses are those that never run out.
    """

    version: int
    game: str
    scenario: str
    space: Space
    size: tuple[Number, Number]
    walls: list[Rectangle]
    gaps: list[Rectangle]
    sides: list[str]
    in_rounds: bool
    step_s: Number
    lasting: list[str]


def scene_of(fight: Fight) -> Scene:
    rules = fight.stage.rules
    space, size = _space_of(fight)
    walls, gaps = obstacles_of(fight)
    return Scene(
        version=FILM_VERSION,
        game=fight.pack.title,
        scenario=fight.scenario,
        space=space,
        size=size,
        walls=walls,
        gaps=gaps,
        sides=[str(side) for side in rules.sides],
        in_rounds=fight.in_rounds,
        step_s=BEAT_S if fight.in_rounds else number(rules.step),
        lasting=lasting_statuses(fight.pack.game),
    )


def lasting_statuses(game: Game) -> list[str]:
    return [str(name) for name, status in game.statuses.items() if status.duration == FOREVER]


def _space_of(fight: Fight) -> tuple[Space, tuple[Number, Number]]:
    space = fight.stage.rules.space
    if space is None:
        return "none", (0, 0)
    if isinstance(space, Line):
        return "line", (0, 0)
    if isinstance(space, Lanes):
        return "lanes", (4, space.lanes)
    if isinstance(space, Tiles):
        return "tiles", (fight.world.ground.columns, fight.world.ground.rows)
    return "plane", size_of(fight)
