"""The figures that sum a loadout up, worked out by the engine from its pack's layout."""

from msgspec import Struct

from tiltyard.packs.files.tree import from_plain
from tiltyard.packs.pack import Pack
from tiltyard.play.events import figure
from tiltyard.play.fight import Fight
from tiltyard.play.loadout_layout import Layout, Total
from tiltyard.play.loadouts import Loadout

_SCENARIO = "loadout totals"


class Summed(Struct, frozen=True):
    """One that is `idle` has a value that is not worth showing."""

    name: str
    value: float
    text: str
    note: str
    about: str
    idle: bool


class Totals(Struct, frozen=True):
    burdens: list[Summed]
    sections: dict[str, list[Summed]]

    @property
    def every(self) -> list[Summed]:
        return [*(each for lines in self.sections.values() for each in lines), *self.burdens]


def blank_metrics(pack: Pack) -> dict[str, str]:
    """For a scenario that is made up on the spot, since the pack's own may name other sides."""
    return dict.fromkeys(map(str, pack.game.metrics), "0")


def totals_of(loadout: Loadout, layout: Layout) -> Totals:
    lines = [*layout.burdens, *(each for section in layout.totals.values() for each in section)]
    formulas = dict.fromkeys(text for each in lines for text in (each.value, each.chance) if text)
    if not formulas:
        return Totals([], {})
    metrics = {f"total_{place}": str(text) for place, text in enumerate(formulas)}
    sides = {"wearer": [loadout.fighter], "bare": [{"unit": str(layout.bare or loadout.unit)}]}
    entry = from_plain(
        {"sides": sides, "metrics": blank_metrics(loadout.pack) | metrics}, "data.loadout"
    )
    measured = Fight(loadout.pack.with_scenario(_SCENARIO, entry), _SCENARIO, record=False).metrics
    values = {text: float(measured[name]) for name, text in metrics.items()}
    return Totals(
        [_summed(each, values) for each in layout.burdens],
        {str(title): [_summed(t, values) for t in own] for title, own in layout.totals.items()},
    )


def _summed(total: Total, values: dict[str, float]) -> Summed:
    value, note = values[total.value], ""
    text = {
        "number": figure(round(value, 1)),
        "percent": f"{figure(round(100 * value, 1))}%",
        "bonus": f"{round(100 * value):+,}%",
        "factor": f"\N{MULTIPLICATION SIGN}{figure(round(value, 2))}",
    }[total.form]
    if total.chance:
        note = _how_often(values[total.chance], total.unit or "time")
    elif total.unit:
        text += f" {total.unit}"
    idle = total.unless is not None and value == float(total.unless.value)
    return Summed(str(total.name), value, text, note, str(total.about or ""), idle)


def _how_often(chance: float, counted: str) -> str:
    if chance <= 0:
        return "no chance"
    return f"1 {counted} in {figure(round(1 / chance, 1))}" if chance < 1 else f"every {counted}"
