"""A unit's machinery between two steps: its bus, the heat of its hull, and each part's dials."""

from msgspec import Struct

from tiltyard.engine.machinery.amounts import WHOLE
from tiltyard.engine.machinery.parts import REQUEST
from tiltyard.engine.units import Unit
from tiltyard.engine.world import World
from tiltyard.packs.format.game import Game
from tiltyard.packs.linking.fittings import Fitting
from tiltyard.packs.linking.hulls import drawn_cells, symbol_of
from tiltyard.packs.linking.stage import Stage
from tiltyard.play.events import Number, number
from tiltyard.play.views import PartView, fittings_of, view_unit


class Level(Struct, frozen=True):
    now: Number
    most: Number


class Band(Struct, frozen=True):
    """A part is at its best from `cool` to `warm`, and stops near `coldest` and `hottest`."""

    coldest: Number
    cool: Number
    warm: Number
    hottest: Number


class PartGauge(Struct, frozen=True):
    """What a part lacks is None. `asked` and `gives` are energy a second."""

    slot: str
    item: str
    running: bool
    fault: str | None
    tier: str | None
    throttle: Number | None
    override: bool | None
    asked: float
    gives: float
    supply: Number | None
    charge: Level | None
    temperature: Number | None
    performance: Number | None
    band: Band | None
    durability: Level | None
    fuel: Level | None


class Tier(Struct, frozen=True):
    name: str
    asked: float
    fed: float
    slots: list[str]


class Bus(Struct, frozen=True):
    """Energy a second, in the last step, and what the banks hold."""

    generated: float
    asked: float
    banks: Level
    tiers: list[Tier]


class Cell(Struct, frozen=True):
    """`slots` are those whose parts lie on it. Plating has none."""

    row: int
    column: int
    symbol: str
    slots: list[str]
    temperature: Number


class Gauges(Struct, frozen=True):
    """`hull` is empty unless it wears one with a grid."""

    unit: str
    state: str
    hp: Level
    statuses: list[str]
    bus: Bus | None
    hull: list[Cell]
    parts: list[PartGauge]
    totals: dict[str, Number]


def read_gauges(stage: Stage, world: World, index: int) -> Gauges:
    game, unit, view = stage.symbols.game, world.units[index], view_unit(stage, world, index)
    machine, step = unit.blueprint.machine, float(stage.symbols.step)
    asked = {
        part.subject.name: unit.cells[part.slot + REQUEST] / WHOLE / step
        for part in (machine.parts if machine else ())
    }
    fittings = fittings_of(stage, unit)
    order = [*map(str, game.equipment.slots)] if game.equipment else []
    parts = [
        _part(game, each, view.parts[each.slot], asked[each.slot])
        for each in sorted(fittings, key=lambda each: order.index(each.slot))
    ]
    storage = sum(part.stats.get("storage", 0) for part in view.parts.values())
    return Gauges(
        unit=view.name,
        state=view.state,
        hp=Level(view.hp, view.stats["max_hp"]),
        statuses=[*view.statuses],
        bus=_bus(game, parts, Level(view.totals.get("stored", 0), storage)),
        hull=_hull(game, unit, fittings),
        parts=parts,
        totals=view.totals,
    )


def _part(game: Game, fitting: Fitting, view: PartView, asked: float) -> PartGauge:
    stats, item, tank = view.stats, fitting.item, fitting.item.consumable
    band, running = _band(fitting) if game.heat else None, bool(stats["running"])
    capacity = stats.get("capacitor", stats.get("storage"))
    units = 1 if fitting.worn.units is None else fitting.worn.units
    return PartGauge(
        slot=fitting.slot,
        item=view.lot or view.item,
        running=running,
        fault=view.fault,
        tier=view.tier,
        throttle=stats["throttle"] if "output" in stats else None,
        override=bool(stats["override"]) if band else None,
        asked=asked,
        gives=max(stats.get("output", 0), 0) * stats.get("throttle", 0) * running,
        supply=stats["supply"] if view.tier else None,
        charge=None if capacity is None else Level(stats.get("charge", 0), capacity),
        temperature=stats.get("temperature"),
        performance=stats.get("performance"),
        band=band,
        durability=Level(stats["durability"], stats["max_durability"]) if item.durability else None,
        fuel=Level(stats["left"], number(tank.holds.value * units)) if tank else None,
    )


def _band(fitting: Fitting) -> Band | None:
    if not (band := fitting.item.heat and fitting.item.heat.band):
        return None
    best, half = band.optimum.value, band.plateau.value / 2
    return Band(*map(number, (band.coldest.value, best - half, best + half, band.hottest.value)))


def _bus(game: Game, parts: list[PartGauge], banks: Level) -> Bus | None:
    def tier(name: str) -> Tier:
        own = [part for part in parts if part.tier == name]
        fed = sum(part.asked * (part.supply or 0) for part in own)
        return Tier(name, sum(part.asked for part in own), fed, [part.slot for part in own])

    if game.power is None:
        return None
    generated, asked = sum(part.gives for part in parts), sum(part.asked for part in parts)
    return Bus(generated, asked, banks, [tier(str(name)) for name in game.power.tiers])


def _hull(game: Game, unit: Unit, fittings: tuple[Fitting, ...]) -> list[Cell]:
    drawing = next((f.item.heat.grid for f in fittings if f.item.heat and f.item.heat.grid), None)
    machine = unit.blueprint.machine
    if not (drawing and machine and machine.grid and game.equipment):
        return []
    slots: dict[str | None, list[str]] = {}
    for slot in game.equipment.slots:
        slots.setdefault(symbol_of(game, slot), []).append(str(slot))
    cells = zip(drawn_cells(drawing).items(), machine.grid.hull.cells, strict=True)
    return [
        Cell(*spot, symbol, slots.get(symbol, []), number((unit.cells[cell], WHOLE)))
        for (spot, symbol), cell in cells
    ]
