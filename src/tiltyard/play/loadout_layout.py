"""A pack's `data.loadout`: how its slots are grouped, and which figures sum a build up."""

from collections.abc import Collection, Iterable
from typing import Annotated as Doc
from typing import Literal

from msgspec import field

from tiltyard.errors import InputError, Problems, suggest
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.equipment import Equipment
from tiltyard.packs.format.reading import read_record
from tiltyard.packs.format.values import Expression, Name, Number, Record
from tiltyard.packs.pack import Pack


class Total(Record, kw_only=True):
    """Its formulas are metrics of the sides `wearer` and `bare`, before the first step."""

    name: Text
    value: Expression
    form: Literal["number", "percent", "bonus", "factor"] = "number"
    unit: Doc[Text | None, "Words to follow the figure. With a `chance`, what is counted."] = None
    chance: Doc[Expression | None, "How often it applies."] = None
    unless: Doc[Number | None, "It is not worth showing at this value."] = None
    about: Text | None = None


class Layout(Record, kw_only=True):
    groups: Doc[dict[Name, list[Name]], "Slots, under headings."] = field(default_factory=dict)
    labels: Doc[dict[Name, Text], "What to call a slot."] = field(default_factory=dict)
    only: Doc[dict[Name, list[Name]], "For a property, the only slots where it matters."] = field(
        default_factory=dict
    )
    wearer: Doc[list[Name], "Stats that a player may set."] = field(default_factory=list)
    classes: Doc[list[Name], "Tags whose pieces are counted."] = field(default_factory=list)
    burdens: Doc[list[Total], "Figures to go with those."] = field(default_factory=list)
    totals: Doc[dict[Name, list[Total]], "Figures, under headings."] = field(default_factory=dict)
    bare: Doc[Name | None, "The unit that formulas compare with. Else the wearer's kind."] = None
    grade: Doc[list[Name], "Stats and parameters that set how strong the other side is."] = field(
        default_factory=list
    )
    opponents: Doc[list[Name] | None, "Units to fight besides the examples. Else all."] = None
    scenarios: Doc[list[Name] | None, "Those that a build may be tried in. Else all."] = None


def layout_of(pack: Pack) -> Layout:
    """A pack that gives none has the plainest."""
    game, problems = pack.game, Problems()
    if game.equipment is None:
        raise InputError(f"{pack.title} has no `equipment`")
    if (written := game.data.get(Name("loadout"))) is None:
        return Layout()
    layout = read_record(Layout, written.tree, problems)
    problems.raise_any()
    slots = game.equipment.slots
    hosts = [name for name, slot in slots.items() if not slot.host]
    parameters = set(game.parameters).union(*(each.parameters for each in game.scenarios.values()))
    mentions: list[tuple[Iterable[Name], Collection[str], str]] = [
        ((slot for group in layout.groups.values() for slot in group), hosts, "slot"),
        (layout.labels, slots, "slot"),
        (layout.only, game.equipment.properties, "property"),
        ((slot for group in layout.only.values() for slot in group), slots, "slot"),
        (layout.wearer, game.stats, "stat"),
        (layout.classes, game.tags, "tag"),
        (filter(None, [layout.bare, *(layout.opponents or ())]), game.units, "unit"),
        (layout.grade, {*game.stats, *parameters}, "stat or parameter"),
        (layout.scenarios or (), game.scenarios, "scenario"),
    ]
    for names, known, what in mentions:
        for name in (name for name in names if name not in known):
            problems.add(name.place, f"unknown {what} `{name}`", suggest(name, known))
    problems.raise_any()
    return layout


def free_properties(rules: Equipment, layout: Layout, slot: Name) -> list[str]:
    """Those that are worth choosing there. A socket has all but the first from its host."""
    own = list(rules.properties)[: 1 if rules.slots[slot].host else None]
    matter = (name for name in own if slot in layout.only.get(name, [slot]))
    fixed = rules.slots[slot].fixes
    return [
        str(name) for name in matter if name not in fixed and not rules.properties[name].cosmetic
    ]


def examples_of(pack: Pack) -> list[str]:
    """The kinds that wear something."""
    return [str(name) for name, unit in pack.game.units.items() if unit.wears]
