"""Linking the plane: its formulas, where fighters start, and how they steer."""

from collections import Counter
from collections.abc import Iterator

from tiltyard.engine.chance import CERTAIN
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.formula.readings import Magnitude
from tiltyard.engine.scope import SOURCE
from tiltyard.engine.space.geometry import FARTHEST, METRE, spot_at, x_of, y_of
from tiltyard.engine.space.plane import Plane, Post
from tiltyard.engine.space.tiles import Tiles
from tiltyard.engine.system import System
from tiltyard.engine.systems import steering
from tiltyard.engine.targeting import ALLIES, ENEMIES, FOE, SELF
from tiltyard.engine.units import Blueprint
from tiltyard.errors import Place
from tiltyard.packs import limits
from tiltyard.packs.format import content
from tiltyard.packs.format import plane as written
from tiltyard.packs.format import tiles as written_tiles
from tiltyard.packs.format.scenarios import Scenario
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.compiler import compile_formula, constant_value
from tiltyard.packs.formulas.context import BOTH, WITH_AIM, Context
from tiltyard.packs.linking.effects import EffectLinker
from tiltyard.packs.linking.engagement import engagement_system, link_conduct, sighted
from tiltyard.packs.linking.fields import fields_system
from tiltyard.packs.linking.layouts import length_of
from tiltyard.packs.linking.parts import Parts
from tiltyard.packs.linking.roster import Fighter
from tiltyard.packs.linking.selectors import link_selector
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.linking.tiles import link_kinds, link_map

_PLACES = {
    "nowhere": steering.STAYING,
    "start": steering.TO_THE_START,
    "opposite": steering.TO_THE_OPPOSITE,
    "patrol": steering.ON_PATROL,
}
WALK_BY_ABILITY = "a step is an ability, with the effect `{move: walk, to: self}`"
_SPACING = 3 * METRE // 2


def link_plane(parts: Parts) -> bool:
    """Fill the plane in, and return whether a body depends on its unit's HP."""
    symbols, plane, entry = parts.symbols, parts.symbols.plane, parts.symbols.game.plane
    if plane is None or entry is None:
        return False
    if symbols.tiles and symbols.game.tiles:
        _link_terrain(parts, symbols.tiles, symbols.game.tiles)
    context = Context("plane", own=True)
    plane.speed, speed_reads = compile_formula(symbols, entry.speed, context, "speed")
    plane.radius, radius_reads = compile_formula(symbols, entry.radius, context, "radius")
    for text, formula in ((entry.speed, plane.speed), (entry.radius, plane.radius)):
        if (constant_value(formula) or 0) < 0:
            symbols.problems.add(text.place, f"`{text}` cannot be a speed or a radius")
    edge = EffectLinker(parts, Context("edge", WITH_AIM, hit="effect")).link(entry.edge)
    plane.set_edge(edge)
    symbols.tune_by(speed_reads)
    symbols.tune_by(radius_reads)
    return speed_reads.health or radius_reads.health


def _link_terrain(parts: Parts, tiles: Tiles, entry: written_tiles.Tiles) -> None:
    link_kinds(parts.symbols, tiles, entry)
    for kind in tiles.kinds:
        terrain, values = entry.terrain[Name(kind.subject.name)], {"magnitude": Magnitude(CERTAIN)}
        context = Context(kind.subject.name, WITH_AIM, values, hit="effect")
        kind.fill(EffectLinker(parts, context, terrain.tags).link(terrain.effects))


def link_tactics(symbols: Symbols, kind: content.Unit) -> steering.Tactics:
    if kind.engagement and not symbols.has_a_plane(kind.engagement.place, "an `engagement`"):
        return steering.Tactics([], [])
    if (kind.engage or kind.movement) and not symbols.has_a_plane(
        kind.place, "`engage` or `movement`"
    ):
        return steering.Tactics([], [])
    if kind.movement and symbols.tiles:
        symbols.problems.add(kind.place, "there is no `movement` on tiles", WALK_BY_ABILITY)
    engage = []
    for entry in sighted(symbols, kind.engagement, kind.engage) if kind.engagement else kind.engage:
        engage.append(link_selector(symbols, entry, Context("engage", BOTH)))
        if engage[-1].group.side not in (ENEMIES, FOE):
            symbols.problems.add(entry.place, "a unit can `engage` only an enemy")
    courses = [_course(symbols, entry) for entry in kind.movement]
    if kind.engagement is None:
        return steering.Tactics(engage, courses)
    # The cycle alone takes a pursuer after an enemy.
    idle = [c for c in courses if c.whom is None or c.whom.group.side in (ALLIES, SELF)]
    return steering.Tactics(engage, idle, link_conduct(symbols, kind.engagement))


def _course(symbols: Symbols, entry: written.Course) -> steering.Course:
    followed = entry.toward or entry.away
    if sum(way is not None for way in (entry.go, entry.toward, entry.away)) != 1:
        symbols.problems.add(entry.place, "a course takes one of `go`, `toward` and `away`")
    context = Context("movement", BOTH if followed else {"source": SOURCE})

    def formula(text: Expression | None, label: str) -> Formula | None:
        return None if text is None else compile_formula(symbols, text, context, label)[0]

    return steering.Course(
        _PLACES[entry.go] if entry.go else steering.AWAY if entry.away else steering.TOWARD,
        None if followed is None else link_selector(symbols, followed, context),
        formula(entry.until, "until"),
        formula(entry.when, "when"),
    )


def plane_systems(
    parts: Parts, scenario: Scenario, fighters: list[Fighter], plans: list[Blueprint]
) -> Iterator[System]:
    symbols, plane, entry = parts.symbols, parts.symbols.plane, parts.symbols.game.plane
    if scenario.map is not None and symbols.tiles is None:
        symbols.problems.add(
            scenario.map.place, "a `map` needs tiles", "add `tiles: {}` to the pack"
        )
    if plane is None or entry is None:
        for fighter in fighters:
            instance = fighter.instance
            if instance.position or instance.scatter or instance.patrol:
                symbols.has_a_plane(instance.place, "a `position`, `scatter` or `patrol`")
        return
    _measure(symbols, plane, entry)
    if symbols.tiles and symbols.game.tiles:
        _fit_tiles(symbols, symbols.tiles, symbols.game.tiles, scenario, fighters)
    plane.set_posts(list(_posts(symbols, plane, fighters, len(scenario.sides))))
    yield from fields_system(parts, entry)
    every, cell = max(symbols.steps(entry.decide_every), 1), symbols.named_cells("steering")
    if not symbols.tiles or any(kind.engage for kind in symbols.game.units.values()):
        yield (
            steers := steering.Steering(plane, every, cell, compass=entry.directions == "compass")
        )
        if any(plan.tactics.conduct for plan in plans):
            yield engagement_system(symbols, steers)
    yield plane


def _measure(symbols: Symbols, plane: Plane, entry: written.Plane) -> None:
    size = [length_of(symbols, text) for text in entry.size]
    if len(size) != 2 or not all(METRE <= side <= FARTHEST for side in size):
        cause = f"a plane's `size` is `[width, height]`, each from 1 to {FARTHEST // METRE:,}"
        symbols.problems.add(entry.place, cause)
        size = [FARTHEST, FARTHEST]
    plane.width, plane.height = size


def _fit_tiles(
    symbols: Symbols,
    tiles: Tiles,
    entry: written_tiles.Tiles,
    scenario: Scenario,
    fighters: list[Fighter],
) -> None:
    """The plane runs from the middle of the first tile to that of the last."""
    size = [tiles.width, tiles.height]
    tiles.set_map([])
    if scenario.map is not None:
        size = link_map(symbols, tiles, entry, scenario.map)
    elif any(side % METRE or side > limits.TILES * METRE for side in size):
        symbols.problems.add(
            entry.place, f"tiles go from 1 to {limits.TILES} each way, and are whole"
        )
        size = [limits.TILES * METRE] * 2
    tiles.width, tiles.height = (side - METRE for side in size)
    room = size[0] * size[1] // METRE**2 - sum(patch.kind.blocks for patch in tiles.map)
    if len(fighters) > room:
        symbols.problems.add(
            scenario.place, f"{len(fighters)} fighters do not fit on {room} open tiles"
        )


def _posts(symbols: Symbols, plane: Plane, fighters: list[Fighter], sides: int) -> Iterator[Post]:
    """Fighters that give no position stand in a column for each side, from left to right."""
    unplaced = Counter((f.side, f.wave) for f in fighters if not f.instance.position)
    placed = Counter[tuple[int, int]]()
    for fighter in fighters:
        instance, column = fighter.instance, (fighter.side, fighter.wave)
        if instance.position:
            spot = _spot(symbols, plane, instance.position, instance.place)
        else:
            spacing = min(
                METRE if symbols.tiles else _SPACING, plane.height // (unplaced[column] + 1)
            )
            y = plane.height // 2 + (2 * placed[column] + 1 - unplaced[column]) * spacing // 2
            spot = spot_at(_column(plane, fighter.side, sides), y)
            placed[column] += 1
            if symbols.tiles:
                spot = _on_a_tile(plane, spot)
        scatter = length_of(symbols, instance.scatter) if instance.scatter else 0
        if not 0 <= scatter <= max(plane.width, plane.height):
            symbols.problems.add(instance.place, "`scatter` goes from 0 to the size of the plane")
            scatter = 0
        yield Post(
            spot, scatter, [_spot(symbols, plane, p, instance.place) for p in instance.patrol]
        )


def _column(plane: Plane, side: int, sides: int) -> int:
    return plane.width * (2 * side + 1) // (2 * sides)


def muster_spot(plane: Plane, side: int, sides: int) -> int:
    """The middle of a side's column."""
    return spot_at(_column(plane, side, sides), plane.height // 2)


def _on_a_tile(plane: Plane, spot: int) -> int:
    """It rounds toward the nearer end, so that two sides start as mirror images."""
    x = x_of(spot)
    x = x // METRE * METRE if 2 * x <= plane.width else -(-x // METRE) * METRE
    return spot_at(x, y_of(spot) // METRE * METRE)


def _spot(symbols: Symbols, plane: Plane, point: list[Expression], place: Place) -> int:
    try:
        return spot_on(plane, [length_of(symbols, text) for text in point])
    except ValueError as error:
        symbols.problems.add(point[0].place if point else place, str(error))
        return 0


def spot_on(plane: Plane, point: list[int]) -> int:
    if len(point) != 2:
        raise ValueError("a point is written `[x, y]`")
    if isinstance(plane, Tiles) and any(part % METRE for part in point):
        raise ValueError("a tile is written with whole numbers")
    if not (0 <= point[0] <= plane.width and 0 <= point[1] <= plane.height):
        corner = f"[{plane.width / METRE:g}, {plane.height / METRE:g}]"
        raise ValueError(f"this point is off the plane, which goes from [0, 0] to {corner}")
    return spot_at(*point)
