"""A fit as the page keeps it, and the `Refit` that it stands for."""

from copy import copy
from functools import lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct

from tiltyard.errors import Place, Problems
from tiltyard.packs.files.tree import to_plain
from tiltyard.packs.files.yaml_text import YamlReader
from tiltyard.packs.pack import Pack
from tiltyard.play.refits import Refit

Word = Annotated[str, Meta(pattern=r"^[\w-]+$", max_length=80)]


class Draft(Struct, frozen=True, forbid_unknown_fields=True):
    """A design that the catalogue lacks, as the YAML of an entry under `items`."""

    name: Word
    text: Annotated[str, Meta(max_length=10_000)]


class Upgrade(Struct, frozen=True, forbid_unknown_fields=True):
    parent: str
    station: str
    role: str
    inputs: Annotated[tuple[str, ...], Meta(max_length=1_000)] = ()


class Fit(Struct, frozen=True, forbid_unknown_fields=True):
    """`wears` has only the slots that were changed. Each upgrade mints a lot, in order."""

    unit: str
    wears: Annotated[dict[str, dict[str, Any]], Meta(max_length=1_000)] = {}
    drafts: Annotated[tuple[Draft, ...], Meta(max_length=20)] = ()
    upgrades: Annotated[tuple[Upgrade, ...], Meta(max_length=100)] = ()


def refit_of(pack: Pack, fit: Fit) -> Refit:
    refit = copy(_dock(pack, fit.unit, fit.drafts, fit.upgrades))
    if fit.wears:
        refit.equip_all(fit.wears)
    return refit


@lru_cache(maxsize=8)
def _dock(pack: Pack, unit: str, drafts: tuple[Draft, ...], upgrades: tuple[Upgrade, ...]) -> Refit:
    """The unit as written, with the fit's designs and lots to hand.

    Each `mint` and `equip_all` replaces what it changes, so a shallow copy is safe to use them on.
    """
    if upgrades:
        refit, last = copy(_dock(pack, unit, drafts, upgrades[:-1])), upgrades[-1]
        refit.mint(last.parent, station=last.station, role=last.role, inputs=last.inputs)
        return refit
    # An upgrade that was made stays made, whatever has been locked since.
    refit = Refit(pack, unit, [each.unlock for each in pack.game.stations.values() if each.unlock])
    if drafts:
        refit.equip_all({}, {draft.name: _read(draft) for draft in drafts})
    return refit


def _read(draft: Draft) -> object:
    problems = Problems()
    tree = YamlReader(problems).read(draft.text, Place(draft.name))
    problems.raise_any()
    return to_plain(tree)
