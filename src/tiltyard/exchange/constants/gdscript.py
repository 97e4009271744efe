"""The model as a script for Godot 4: enums, and constant dictionaries by key."""

from collections.abc import Iterator

from tiltyard.exchange.constants import kinds
from tiltyard.exchange.constants.identifiers import game_identifier, shouted
from tiltyard.exchange.constants.model import Scalar, Table, Type
from tiltyard.exchange.constants.source_code import SourceCode, braced, type_name

_SCALARS = {Scalar.TEXT: "String", Scalar.WHOLE: "int", Scalar.NUMBER: "float"}
_ABOUT = """\
## A figure is a float or, if only a wearer or a fight can settle it, a formula as a String.
## Times in a formula are in seconds, or rounds."""
_FIND = """

## The {singular}'s key, or 0 if none has this name.
static func find_{singular}(entry_name: String) -> int:
	return _find({table}, entry_name)"""
_FIND_IN_ANY = """

static func _find(table: Dictionary, entry_name: String) -> int:
	for row: Dictionary in table.values():
		if row["name"] == entry_name:
			return row["key"]
	return 0"""
_STAT_OF_A_UNIT = """

## NAN if the unit's stats need a scenario's values.
static func unit_stat(unit: UnitId, stat: StatId) -> float:
	for each: Dictionary in UNITS[unit]["stats"]:
		if each["stat"] == stat:
			return each["value"]
	return NAN"""


class _GDScript(SourceCode):
    RESERVED = frozenset({"INF", "NAN", "PI", "TAU"})
    INDENT = "\t"

    def lines(self) -> Iterator[str]:
        model = self.model
        yield from (f"# {line}" for line in self.notice())
        yield f"class_name {game_identifier(model.title)}\nextends RefCounted\n{_ABOUT}"
        for choice in model.choices:
            yield f"\nenum {type_name(choice)} {{"
            yield from (f"\t{member}," for member in self.members[choice].values())
            yield "}"
        for table in model.tables:
            yield f"\nenum {type_name(table.kind)} {{"
            yield from (f"\t{member}" for member in self.numbered_members(table))
            yield "}"
        yield ""
        for name, type, value in model.settings:
            yield f"const {shouted(name)}: {_SCALARS[type]} = {self.literal(type, value)}"
        for table in model.tables:
            yield from self._table(table)
        for kind, _, _ in model.tables:
            yield _FIND.format(singular=kind.singular, table=shouted(kind.plural))
        if kinds.UNIT in model.keys:
            yield _STAT_OF_A_UNIT
        yield _FIND_IN_ANY

    def _table(self, table: Table) -> Iterator[str]:
        yield f"\nconst {shouted(table.kind.plural)}: Dictionary = {{"
        key, write = self.writer(table.kind), self.writer(table.shape, 1)
        for row in table.rows:
            yield f"\t{key(row['key'])}: {write(row)},"
        yield "}"

    def spell(self, name: str) -> str:
        return shouted(name)

    def field(self, column: str) -> str:
        return f'"{column}"'

    def escape(self, code_point: int) -> str:
        # Godot's strings cannot hold a NUL.
        code_point = code_point or 0xFFFD
        return f"\\u{code_point:04x}" if code_point <= 0xFFFF else f"\\U{code_point:06x}"

    def figure(self, literal: str, is_formula: bool) -> str:
        return literal

    def sequence(self, of: Type, items: str) -> str:
        return f"[{items}]"

    def record(self, name: str, fields: str) -> str:
        return braced(fields)


as_gdscript = _GDScript.export
