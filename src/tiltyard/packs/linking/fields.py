"""Linking what follows from who stands near whom: passives' auras, and formations."""

from collections.abc import Iterator

from msgspec.structs import replace

from tiltyard.engine.formula.core import Formula
from tiltyard.engine.scope import SOURCE
from tiltyard.engine.space.geometry import FARTHEST, METRE
from tiltyard.engine.statuses import Status
from tiltyard.engine.systems.auras import Aura
from tiltyard.engine.systems.fields import Fields
from tiltyard.engine.systems.formations import Formation
from tiltyard.engine.targeting import ALL, Selector
from tiltyard.errors import Place
from tiltyard.packs import limits
from tiltyard.packs.format import plane as written
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.compiler import compile_formula, settled
from tiltyard.packs.formulas.context import BOTH, WITH_AIM, Context
from tiltyard.packs.linking.equipment import Piece, constants_of
from tiltyard.packs.linking.parts import Parts
from tiltyard.packs.linking.selectors import link_area
from tiltyard.packs.linking.status_table import FOREVER

_ANY_PASSIVE = ""


def lasting_status(parts: Parts, name: Name, owner: str, place: Place) -> Status | None:
    """One that an aura or a formation gives and takes away, and that nothing else of them does."""
    symbols, status = parts.symbols, parts.statuses.status(name)
    if status is None or not symbols.has_a_plane(place, "an `aura` or a formation"):
        return None
    entry = symbols.game.statuses[name]
    if entry.duration != FOREVER or entry.lands or entry.max_stacks or entry.stacking:
        cause = f"the link `{name}` lasts for as long as a unit is inside"
        fix = "give it a status of its own, with `duration: forever` and no `lands` or stacking"
        symbols.problems.add(name.place, cause, fix)
    elif entry.magnitude:
        fix = "a passive's aura gives it one with `amount`"
        symbols.problems.add(entry.magnitude.place, f"the link `{name}` takes no `magnitude`", fix)
    elif parts.link_owners.setdefault(str(name), owner) != owner:
        symbols.problems.add(
            name.place, f"`{name}` is already the link of another aura or formation"
        )
    return status


def is_all_around(parts: Parts, owner: str, area: Selector | None, place: Place) -> bool:
    fits = area and area.count == ALL and not (area.reach and area.reach.around != SOURCE)
    if not fits:
        cause = f"the aura of `{owner}` needs an `area` around its user, with no `count`"
        parts.symbols.problems.add(place, cause)
    return bool(fits)


def link_halo(parts: Parts, carrier: Status, piece: Piece, entry: written.Halo) -> None:
    symbols, constants = parts.symbols, constants_of(parts.symbols.game, piece)
    area = link_area(symbols, entry.area, "ally", replace(constants, units=WITH_AIM, own=False))
    link = lasting_status(parts, entry.link, _ANY_PASSIVE, entry.place)
    amount = settled(symbols, entry.amount, constants, "`amount`")
    if not 0 <= amount <= limits.MAGNITUDE:
        symbols.problems.add(entry.amount.place, f"an aura cannot have an `amount` of {amount}")
        return
    if link and is_all_around(parts, piece.name, area, entry.place):
        parts.auras.append(Aura(carrier, link, area, int(amount * link.magnitude_scale), None))


def link_formations(parts: Parts) -> list[Formation]:
    named = sorted(parts.symbols.game.formations.items())
    return [linked for each in named if (linked := _formation(parts, *each))]


def _formation(parts: Parts, name: Name, entry: written.Formation) -> Formation | None:
    symbols, alone = parts.symbols, Context(name, {"source": SOURCE}, choosing=True)

    def test(text: Expression, context: Context) -> Formula:
        formula, reads = compile_formula(symbols, text, context)
        if reads.draws:
            symbols.problems.add(text.place, "a formation cannot roll")
        return formula

    status = lasting_status(parts, entry.status, name, entry.place)
    within = settled(symbols, entry.within, alone, "`within`")
    if within <= 0:
        symbols.problems.add(entry.within.place, "`within` must be more than 0")
    if status is None:
        return None
    return Formation(
        status=status,
        members=test(entry.members, alone),
        within=max(min(round(within * METRE), 2 * FARTHEST), 0),
        linked=test(entry.linked, replace(alone, units=BOTH)) if entry.linked else None,
        fewest=entry.at_least,
        led_by=test(entry.led_by, alone) if entry.led_by else None,
    )


def fields_system(parts: Parts, entry: written.Plane) -> Iterator[Fields]:
    """The strongest aura goes first, so that a weaker never links only to be taken over."""
    symbols = parts.symbols
    if parts.auras or parts.formations or symbols.censuses:
        auras = sorted(parts.auras, key=lambda aura: (-aura.strength, aura.subject.name))
        for aura in auras:
            kin = (each for each in auras if each.link is aura.link and each.payload is None)
            aura.set_kin([each.status for each in kin])
        every = max(symbols.steps(entry.look_every), 1)
        yield Fields(every, auras, parts.formations, list(symbols.censuses.values()))
