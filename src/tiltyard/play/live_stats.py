"""One unit's stats outside any fight, kept up to date by the engine's resolver."""

from collections.abc import Iterator, Mapping
from math import floor

from tiltyard.engine.numbers import LARGEST_STORED, RuleError
from tiltyard.engine.opening import create_world
from tiltyard.engine.stats import Stat, mark_cell, put, refresh
from tiltyard.errors import FightError, InputError, suggest
from tiltyard.packs import limits
from tiltyard.packs.format.ratings import conditions_of, names_of
from tiltyard.packs.format.scenarios import Instance, Scenario
from tiltyard.packs.format.values import Name
from tiltyard.packs.formulas.compiler import constant_value
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.fittings import Fitting
from tiltyard.packs.linking.roster import lone_fighter
from tiltyard.packs.linking.stage import link_stage
from tiltyard.packs.pack import Pack
from tiltyard.play.events import Number
from tiltyard.play.gauges import Gauges, read_gauges


class LiveStats(Mapping[str, Number]):
    """By name, or `slot.name` for a part's. It refuses a unit that could not be fielded."""

    def __init__(self, pack: Pack, kind: str, *, explaining: bool = False) -> None:
        symbols = pack.symbols(explaining=explaining)
        for name in symbols.stats:
            symbols.bonus_cell(name)
        content, fighter = Content(symbols), lone_fighter(symbols, Name(kind), {})
        content.blueprints([fighter], {})
        symbols.problems.raise_any()
        # Any further problem is of this scenario, which is never played.
        mirror = Scenario.mirror(Instance(unit=Name(kind)))
        try:
            self.pack, self.stage = pack, link_stage(content, kind, mirror, {})
            self.world = create_world(self.stage.rules)
        except RuleError as error:
            raise FightError(str(error)) from None
        self.world.journal.explaining = explaining
        self._unit = self.world.units[0]
        self.fittings = {fitting.slot: fitting for fitting in fighter.outfit.fittings}
        cells = {name: slot.cell for name, slot in symbols.stats.items()}
        self._bounds: dict[str, tuple[float, float]] = {}
        for slot, fitting in self.fittings.items():
            for name in names_of(pack.game, fitting.item):
                cells[f"{slot}.{name}"] = symbols.part_cell(slot, name)
            for name in conditions_of(pack.game, fitting.item):
                if bounds := _bounds_of(fitting, name):
                    self._bounds[f"{slot}.{name}"] = bounds
        by_cell = {stat.cell: stat for stat in self._unit.blueprint.graph.stats}
        self._stats = {name: by_cell[cell] for name, cell in cells.items()}
        self._cells = {name: (int(s.cell), int(s.scale)) for name, s in self._stats.items()}
        self._bases: dict[str, int] = {}
        for name in symbols.stats.keys() - pack.game.attributes.keys():
            stat = self._stats[name]
            if (base := constant_value(stat.base)) is not None:
                scale = symbols.stats[name].scale
                self._bases[name] = floor(base * scale)
                self._bounds[name] = -LARGEST_STORED // scale, LARGEST_STORED // scale

    def __getitem__(self, name: str) -> Number:
        cell, scale = self._cells[name]
        value: int = self._unit.cells[cell]
        return value / scale if value % scale else value // scale

    def __iter__(self) -> Iterator[str]:
        return iter(self._stats)

    def __len__(self) -> int:
        return len(self._stats)

    @property
    def recomputed(self) -> int:
        """How often a stat has been worked out."""
        return self.world.resolved

    def set(self, name: str, value: float) -> None:
        if name not in self._bounds:
            raise self._not_a_source(name)
        least, most = self._bounds[name]
        if not (isinstance(value, int | float) and least <= value <= most):
            raise InputError(f"`{name}` is a number from {least:,g} to {most:,g}, not {value!r}")
        stat = self._stats[name]
        self._change(stat, round(value * int(stat.scale)) - self._bases.get(name, 0))

    def first_step(self) -> Gauges:
        """Its gauges once its machinery has run for a step, which is then taken back.

        Capacitors and banks start empty, so that is when it asks for the most.
        """
        world, before = self.world, self.world.save()
        try:
            if machine := self._unit.blueprint.machine:
                machine.step(world, self._unit)
            return read_gauges(self.stage, world, self._unit.index)
        except RuleError as error:
            raise FightError(str(error)) from None
        finally:
            world.load(before)

    def regrade(self, slot: str, role: str, quality: float) -> None:
        """For a part that has moved to another lot."""
        stat = self._stats[f"{slot}.{role}"]
        self._change(stat, round(quality * int(stat.scale)))

    def _change(self, stat: Stat, value: int) -> None:
        """A value for which some formula fails is taken back."""
        before = self._unit.cells[stat.cell if stat.sealed else stat.bonus]
        try:
            self._put(stat, value)
        except RuleError as error:
            self._put(stat, before)
            raise FightError(str(error)) from None

    def _put(self, stat: Stat, value: int) -> None:
        world, unit = self.world, self._unit
        if stat.sealed:
            put(world, unit, stat, value)
        else:
            unit.cells[stat.bonus] = value
            mark_cell(world, unit, stat.cell)
        refresh(world, unit)
        if machine := unit.blueprint.machine:
            machine.stop_the_faulty(world, unit)
        if world.wide:
            world.wide.clear()

    def _not_a_source(self, name: str) -> InputError:
        if name not in self._stats:
            return InputError(f"unknown stat `{name}`; {suggest(name, self._stats)}")
        slot, _, own = name.partition(".")
        if slot in self.fittings and own in ("quality", *self.fittings[slot].item.roles):
            return InputError(f"`{name}` belongs to its lot; `upgrade` it, or `equip` another")
        beside = [each for each in self._bounds if _slot_of(each) == _slot_of(name)]
        return InputError(f"`{name}` cannot be set; {suggest('', beside or self._bounds)}")


def _slot_of(name: str) -> str:
    """Empty for a stat of the wearer's."""
    return name.rpartition(".")[0]


def _bounds_of(fitting: Fitting, condition: str) -> tuple[float, float] | None:
    """Of the conditions that a fight would move."""
    match condition:
        case "temperature" | "swing" | "coolant":
            return 0, limits.KELVIN
        case "supply":
            return 0, 1
        case "durability" if fitting.item.durability:
            return 0, float(fitting.item.durability.value)
        case "left" if fitting.item.consumable:
            units = 1 if fitting.worn.units is None else fitting.worn.units
            return 0, min(float(fitting.item.consumable.holds.value * units), limits.PART_AMOUNT)
        case "charge":
            return 0, limits.PART_AMOUNT
    return None
