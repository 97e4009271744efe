"""The fighters of one finished fight, as cells of a working sheet."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from tiltyard.engine.formula.core import Formula
from tiltyard.engine.numbers import RuleError
from tiltyard.engine.ratios import exact
from tiltyard.engine.stats import Modifier
from tiltyard.engine.units import HP, MAX_HP, ON_THE_BOARD, Held, Unit
from tiltyard.engine.world import World
from tiltyard.exchange.spreadsheets.live import terms
from tiltyard.exchange.spreadsheets.live.lookup_cells import LookupCells
from tiltyard.exchange.spreadsheets.live.magnitudes import magnitude_of
from tiltyard.exchange.spreadsheets.live.terms import ONE, Term, call, number, operation
from tiltyard.exchange.spreadsheets.live.translation import Figure, Translator
from tiltyard.exchange.spreadsheets.live.working import Working
from tiltyard.packs.format.equipment import Gear, Item
from tiltyard.packs.format.values import Name
from tiltyard.packs.formulas.algebra import constant
from tiltyard.packs.formulas.context import Context, Fitted
from tiltyard.packs.linking.directives import side_context
from tiltyard.packs.linking.equipment import Piece, least_properties
from tiltyard.packs.linking.stage import Stage


class Scene:
    """`setting` tells its fighters from those of the sheet's other rows."""

    def __init__(
        self, cells: LookupCells, working: Working, stage: Stage, world: World, setting: str
    ) -> None:
        self.cells, self.working, self.stage, self.world = cells, working, stage, world
        present = [unit for unit in world.fighters if unit.state & ON_THE_BOARD]
        counts, self._columns = Counter(unit.side for unit in present), list[_Column]()
        for unit in present:
            name = stage.rules.sides[unit.side]
            if counts[unit.side] > 1:
                listed = unit.index < len(stage.fighters)
                name = stage.fighters[unit.index].full_name if listed else f"{name}.{unit.index}"
            self._columns.append(_Column(self, unit, f"{name} ({setting})" if setting else name))

    def group(self, name: str) -> list["_Column"]:
        rules = self.stage.rules
        sides = {side: {index} for index, side in enumerate(rules.sides)}
        every, own = {*range(len(rules.sides))}, {rules.player}
        sides |= {"allies": own, "enemies": every - own, "everyone": every}
        return [column for column in self._columns if column.unit.side in sides.get(name, ())]

    def metric(self, text: str) -> Term:
        return _OfTheSides(self, from_outside=True).term(text)


class _Change(NamedTuple):
    held: Held
    piece: Piece | None
    modifier: Modifier


class _Column:
    def __init__(self, scene: Scene, unit: Unit, heading: str) -> None:
        self._scene, self.unit, self.heading, stage = scene, unit, heading, scene.stage
        self._symbols = stage.symbols
        listed = unit.index < len(stage.fighters)
        as_listed = listed and unit.blueprint is stage.rules.blueprints[unit.index]
        # What a summon or another form wears is not known here, so its stats are plain numbers.
        self._fighter = stage.fighters[unit.index] if as_listed else None
        self._stats = {stat.cell: stat for stat in unit.blueprint.graph.stats}

    def stat(self, name: str, *, from_outside: bool = False) -> Term | None:
        working, slot = self._scene.working, self._symbols.stats[name]
        if working.find(self.heading, name) is None:
            value = Fraction(self.unit.cells[slot.cell], slot.scale)
            term = self._resolved(name) if self._fighter else number(value)
            sources = [change.held.status.subject.name for change in self._changes[slot.cell]]
            made_from = [f"base {self._stats[slot.cell].base.text}", *sources]
            working.put(self.heading, name, Figure(term, value), made_from)
        return working.find(self.heading, name, from_outside=from_outside)

    def _resolved(self, name: str) -> Term:
        """It follows `engine.stats.resolve`."""
        assert self._fighter is not None
        stat, fighter = self._stats[self._symbols.stats[name].cell], self._fighter
        outer = fighter.stats.get(Name(name)) is not fighter.kind.stats.get(Name(name))
        context = Context(name, own=True, of_a_stat=True, parameters_first=outer)
        adds = [_OfAUnit(self._scene, self, context).term(stat.base.text)]
        adds.append(number(Fraction(self.unit.cells[stat.bonus], stat.scale)))
        factor = ONE
        for held, piece, modifier in self._changes[stat.cell]:
            carried, stacks = self._carried(held, piece), number(held.stacks)
            if modifier.add:
                adds.append(operation(carried.term(modifier.add.text), "*", stacks))
            if modifier.scale:
                stacked = operation(carried.term(modifier.scale.text), "*", stacks)
                factor = operation(factor, "*", operation(stacked, "-", number(held.stacks - 1)))
        total = operation(terms.total(adds), "*", factor)
        own = _OfAUnit(self._scene, self, Context(name, own=True, of_a_stat=True))
        for function, bound in (("MIN", stat.high), ("MAX", stat.low)):
            total = call(function, total, own.term(bound.text)) if bound else total
        return terms.stored(total, stat.scale // stat.grain)

    @cached_property
    def _changes(self) -> dict[int, list[_Change]]:
        changes = defaultdict(list)
        for held, piece in self._held():
            for modifier in held.status.modifiers:
                changes[modifier.cell].append(_Change(held, piece, modifier))
        return changes

    def _held(self) -> Iterator[tuple[Held, Piece | None]]:
        """What counts towards its stats. A passive comes with the piece that it stands for."""
        worn = defaultdict(list)
        for piece in self._fighter.outfit.pieces if self._fighter else ():
            worn[str(piece.name)].append(piece)
        for held in self.unit.held:
            name = Name(held.status.subject.name)
            if held.status.passive:
                unworn = Piece(name, "", least_properties(self._symbols.game))
                yield held, worn[name].pop(0) if worn[name] else unworn
            elif not held.dormant:
                yield held, None

    def _carried(self, held: Held, piece: Piece | None) -> Translator:
        game, name, given = self._symbols.game, Name(held.status.subject.name), {}
        entry = game.passives[name] if piece else game.statuses[name]
        values, item = {"stacks": held.stacks}, None
        if piece is None:
            given["magnitude"] = magnitude_of(self._scene.cells, self._scene.stage, held)
        else:
            values = piece.properties if isinstance(entry, Gear) else {}
            if isinstance(entry, Item) and entry.is_a_part:
                item = Fitted(piece.slot or entry.slot[0], name)
        known = {key: constant(value) for key, value in values.items()}
        context = Context(name, {}, known, entry.numbers, own=True, of_a_stat=True, item=item)
        return _OfAUnit(self._scene, self, context, given)


class _InAFight(Translator):
    def __init__(
        self, scene: Scene, source: Unit, context: Context, given: Mapping[str, Figure] | None
    ) -> None:
        super().__init__(scene.cells, scene.stage.symbols, context, given)
        self._scene, self._source = scene, source

    def evaluate(self, formula: Formula) -> Fraction | None:
        scope = self._scene.world.scope
        scope.source = self._source
        try:
            return Fraction(*exact(scope, formula.ratio(scope)))
        except RuleError:
            return None


class _OfAUnit(_InAFight):
    def __init__(
        self,
        scene: Scene,
        column: _Column,
        context: Context,
        given: Mapping[str, Figure] | None = None,
    ) -> None:
        super().__init__(scene, column.unit, context, given)
        self._column = column

    def read(self, node: ast.expr) -> Term | None:
        match node:
            case ast.Name(name) if name in self._symbols.stats and name not in self._context.values:
                return self._column.stat(name)
            case ast.Name("hp") if self._source.cells[HP] == self._source.cells[MAX_HP]:
                return self._column.stat("max_hp")
        return None


class _OfTheSides(_InAFight):
    """One that reads the working sheet `from_outside` has to name it."""

    def __init__(self, scene: Scene, *, from_outside: bool) -> None:
        player = scene.world.banner(scene.stage.rules.player)
        super().__init__(scene, player, side_context("a metric", scene.stage.scenario), None)
        self._from_outside = from_outside

    def read(self, node: ast.expr) -> Term | None:
        match node:
            case ast.Attribute(ast.Name(group), name) if name in self._symbols.stats:
                columns = self._scene.group(group)
                cells = [each.stat(name, from_outside=self._from_outside) for each in columns]
                return terms.total(filter(None, cells)) if cells else None
        return None

    def named(self, name: str, arguments: list[str], text: str) -> Term | None:
        """One that is about a side has a cell, in the column of that side's first fighter."""
        if not (arguments and (columns := self._scene.group(arguments[0]))):
            return super().named(name, arguments, text)
        working, heading = self._scene.working, columns[0].heading
        shown = arguments[1:] if len(columns) == 1 else arguments
        label = f"{name}({', '.join(shown)})"
        if working.find(heading, label) is None:
            figure = _OfTheSides(self._scene, from_outside=False).figure(text)
            if figure is None:  # in a branch that is not taken
                return super().named(name, arguments, text)
            written = self._symbols.game.formulas[Name(name)].value
            working.put(heading, label, figure, [written], "0.0000")
        return working.find(heading, label, from_outside=self._from_outside)
