"""One of a pack's `sheets`: a scenario's metrics, with a row for each setting of its parameters."""

from msgspec import Struct

from tiltyard.errors import InputError, suggest
from tiltyard.lab.gate_checks import settings_of
from tiltyard.lab.quantities import formulas_of, quantity
from tiltyard.lab.running.bench import Bench, Effort
from tiltyard.lab.running.work import Setup, Trial
from tiltyard.lab.samples import play
from tiltyard.lab.specimens import Specimen, typical
from tiltyard.lab.statistics import Estimate
from tiltyard.packs.format.values import Name
from tiltyard.packs.pack import Pack


class Line(Struct, frozen=True):
    at: dict[str, str]
    figures: dict[str, Estimate]
    fights: dict[str, Specimen]


class Sheet(Struct, frozen=True):
    """`units` has each column's."""

    name: str
    about: str
    scenario: str
    seed: str
    fights: int
    units: dict[str, str]
    rows: list[Line]
    effort: Effort


def sheet(
    bench: Bench, pack: Pack, name: str | None = None, *, fights: int | None = None, seed: int = 0
) -> Sheet:
    name = _sheet_name(pack, name)
    entry = pack.game.sheets[Name(name)]
    scenario, fights = str(entry.scenario), fights or entry.fights
    named = [*map(str, entry.columns or pack.stage(scenario).metrics)] or ["win_rate", "duration"]
    columns = [quantity(pack, scenario, text) for text in named]
    settings = list(settings_of(entry))
    setups = (Setup(scenario, changes, seed, formulas_of(*columns)) for _, changes in settings)
    samples = play(bench, pack, [Trial(setup, fights) for setup in setups])
    return Sheet(
        name=name,
        about=str(entry.about or ""),
        scenario=scenario,
        seed=str(seed),
        fights=fights,
        units={column.name: column.unit for column in columns},
        rows=[
            Line(
                at,
                {column.name: sample.estimate(column) for column in columns},
                {column.name: typical(sample, sample.of(column)) for column in columns},
            )
            for (at, _), sample in zip(settings, samples, strict=True)
        ],
        effort=bench.effort(),
    )


def _sheet_name(pack: Pack, name: str | None) -> str:
    known = pack.game.sheets
    if not known:
        example = "sheets: {by-level: {scenario: SCENARIO, over: {level: 1..10}}}"
        raise InputError(f"{pack.title} has no `sheets`; add one such as `{example}`")
    if name is None and len(known) == 1:
        return str(next(iter(known)))
    if name not in known:
        cause = "name a sheet" if name is None else f"unknown sheet `{name}`"
        raise InputError(f"{cause}; {suggest(name or '', known)}")
    return str(name)
