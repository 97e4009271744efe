"""The fitting screen. The page keeps the fit, and sends it with each call."""

from itertools import count

from msgspec import Struct, structs

from tiltyard.lab import dry_runs, fit_sheets, tryouts
from tiltyard.lab.fit_sheets import FitSheet, Move, fit_sheet, moves
from tiltyard.lab.part_troubles import Incident, incidents
from tiltyard.lab.tooltips.book import Tooltips
from tiltyard.lab.tooltips.wording import lines_of
from tiltyard.packs.pack import Pack
from tiltyard.play import lineage
from tiltyard.play.events import Line, Number, number
from tiltyard.play.fight import Fight
from tiltyard.play.gauges import Gauges, read_gauges
from tiltyard.studio import matches
from tiltyard.studio.calls import call, call_at_once
from tiltyard.studio.fits import Fit, Upgrade, refit_of
from tiltyard.studio.opened import Studio

MOST_INCIDENTS = 40


class Station(Struct):
    name: str
    about: str
    roles: list[str]
    takes: dict[str, int]
    fee: Number
    unlock: str | None


class Choices(Struct):
    """`ships` has the `about` of each kind of unit that wears a part."""

    ships: dict[str, str]
    stations: list[Station]
    seats: dict[str, list[tryouts.Seat]]


class Minted(Struct):
    """`cost` is the station's fee and the price of the inputs."""

    fit: Fit
    cost: Number
    moves: list[Move]
    provenance: lineage.Provenance


class Readout(Struct):
    gauges: Gauges
    incidents: list[Incident]


class File(Struct):
    name: str
    text: str


@call
def choices(studio: Studio) -> Choices:
    pack = studio.pack
    game = pack.game
    parts = {name for name, item in game.items.items() if item.is_a_part}
    parts |= {name for name, lot in game.lots.items() if lot.of in parts}
    fitted = [k for k, unit in game.units.items() if parts & {w.item for w in unit.wears.values()}]
    return Choices(
        ships={str(name): str(game.units[name].about or "") for name in fitted or game.units},
        stations=[
            Station(
                str(name),
                str(each.about or ""),
                [*map(str, each.roles)],
                {str(item): units for item, units in each.takes.items()},
                number(each.fee.value),
                each.unlock and str(each.unlock),
            )
            for name, each in game.stations.items()
        ],
        seats={
            str(name): tryouts.seats(pack, name, lambda fighter: fighter.outfit.fittings)
            for name in game.scenarios
        },
    )


@call
def sheet(studio: Studio, fit: Fit) -> FitSheet:
    return fit_sheet(refit_of(studio.pack, fit))


@call
def catalogue(studio: Studio, fit: Fit) -> list[fit_sheets.Design]:
    return fit_sheets.catalogue(refit_of(studio.pack, structs.replace(fit, wears={})).pack.game)


@call
def compare(studio: Studio, fit: Fit, other: Fit) -> list[Move]:
    """It is refused for the same reasons as the other fit would be."""
    after = sheet(studio, other)
    return moves(sheet(studio, fit), after)


@call
def describe(studio: Studio, fit: Fit, name: str) -> list[str]:
    """The tooltip of an item or a lot."""
    pack = refit_of(studio.pack, structs.replace(fit, wears={})).pack
    return [*lines_of(Tooltips(pack).of(name, wearer=fit.unit))]


@call
def working(studio: Studio, fit: Fit, stat: str) -> Line:
    return fit_sheets.working(refit_of(studio.pack, fit), stat)


@call
def provenance(studio: Studio, fit: Fit, slot: str) -> lineage.Provenance:
    return refit_of(studio.pack, fit).provenance(slot)


@call
def upgrade(
    studio: Studio,
    fit: Fit,
    slot: str,
    station: str,
    role: str,
    inputs: tuple[str, ...],
    unlocked: set[str],
) -> Minted:
    """The fit as it would be with this work done."""
    refit = refit_of(studio.pack, fit)
    parent = refit.provenance(slot).lot
    refit.unlocked = unlocked
    lot = refit.mint(parent, station=station, role=role, inputs=inputs)
    after = structs.replace(
        fit,
        wears=fit.wears | {slot: {**refit.worn_in(slot), "item": lot}},
        upgrades=(*fit.upgrades, Upgrade(parent, station, role, inputs)),
    )
    traced = lineage.provenance(refit.pack.game, lot)
    cost = traced.lots[lot].price - traced.lots[parent].price
    return Minted(after, cost, compare(studio, fit, after), traced)


def _new_name(pack: Pack, unit: str) -> str:
    names = (f"{unit}_refit" + f"_{n}" * (n > 1) for n in count(1))
    return next(name for name in names if name not in pack.game.units)


@call
def pack_file(studio: Studio, fit: Fit) -> File:
    pack = studio.pack
    name = _new_name(pack, fit.unit)
    return File(f"{name}.yaml", refit_of(pack, fit).portable(name))


def _tryout(pack: Pack, fit: Fit, scenario: str, seat: str) -> tryouts.Tryout:
    name = _new_name(pack, fit.unit)
    docked = pack.with_overrides(refit_of(pack, fit).changes(name))
    return tryouts.seated(docked, scenario, seat, {"unit": name})


@call_at_once
def dry_run(studio: Studio, fit: Fit, scenario: str, seat: str) -> dry_runs.DryRun:
    return dry_runs.dry_run(_tryout(studio.pack, fit, scenario, seat))


@call
def start_trial(studio: Studio, fit: Fit, scenario: str, seat: str) -> str:
    tryout = _tryout(studio.pack, fit, scenario, seat)
    panel = matches.Panel("fitting", _readout)
    return matches.start(
        studio, tryout.pack, scenario, player=tryout.fighter, panel=panel, auto=True
    )


def _readout(fight: Fight, ship: str) -> Readout:
    gauges = read_gauges(fight.stage, fight.world, fight.index_of(ship))
    return Readout(gauges, incidents(fight, ship, MOST_INCIDENTS))
