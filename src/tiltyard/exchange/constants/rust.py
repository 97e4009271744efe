"""The model as a Rust module that needs only `core`."""

from collections.abc import Iterator

from tiltyard.exchange.constants import kinds
from tiltyard.exchange.constants.identifiers import pascal, shouted
from tiltyard.exchange.constants.model import Many, Maybe, Scalar, Table, Type
from tiltyard.exchange.constants.source_code import INDENT, SourceCode, braced, type_name

_SCALARS = {
    Scalar.TEXT: "&'static str",
    Scalar.FLAG: "bool",
    Scalar.WHOLE: "u32",
    Scalar.NUMBER: "f64",
    Scalar.FIGURE: "Figure",
}
# On every item, since a file with inner attributes cannot be used with `include!`.
_ITEM = "\n#[rustfmt::skip]\n#[allow(dead_code, missing_docs, clippy::all, clippy::pedantic)]"
_DATA = f"{_ITEM}\n#[derive(Clone, Copy, Debug, PartialEq)]"
_ENUM = f"{_ITEM}\n#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]"
_FIGURE = f"""{_DATA}
pub enum Figure {{
    /// The same for every wearer and in every fight.
    Constant(f64),
    /// Only a wearer or a fight can settle it. Times in it are in seconds, or rounds.
    Formula(&'static str),
}}
{_ITEM}
impl Figure {{
    pub const fn constant(self) -> Option<f64> {{
        match self {{
            Self::Constant(value) => Some(value),
            Self::Formula(_) => None,
        }}
    }}
}}"""
_LOOKUPS = """
impl {id} {{
    pub fn from_key(key: u32) -> Option<Self> {{
        Self::position(key).map(|at| {table}[at].key)
    }}

    pub fn from_name(name: &str) -> Option<Self> {{
        {table}.iter().find(|def| def.name == name).map(|def| def.key)
    }}

    pub const fn key(self) -> u32 {{
        self as u32
    }}

    pub fn def(self) -> &'static {row} {{
        &{table}[Self::position(self.key()).expect("every key has a row")]
    }}

    fn position(key: u32) -> Option<usize> {{
        {table}.binary_search_by_key(&key, |def| def.key.key()).ok()
    }}
}}"""
_STAT_OF_A_UNIT = """
impl UnitDef {
    /// `None` if the unit's stats need a scenario's values.
    pub fn stat(&self, stat: StatId) -> Option<f64> {
        self.stats.iter().find(|each| each.stat == stat).map(|each| each.value)
    }
}"""


class _Rust(SourceCode):
    RESERVED = frozenset({"Self"})
    SCOPE = "::"
    NOTHING = "None"

    def lines(self) -> Iterator[str]:
        yield from (f"// {line}" for line in self.notice())
        for name, type, value in self.model.settings:
            declared = _SCALARS[type].replace("'static ", "")
            yield f"{_ITEM}\npub const {shouted(name)}: {declared} = {self.literal(type, value)};"
        yield _FIGURE
        for choice in self.model.choices:
            yield f"{_ENUM}\npub enum {type_name(choice)} {{"
            yield from (f"{INDENT}{member}," for member in self.members[choice].values())
            yield "}"
        for shape in self.model.shapes:
            yield f"{_DATA}\npub struct {type_name(shape)} {{"
            yield from (f"{INDENT}pub {k}: {_declared(type)}," for k, type in shape.columns.items())
            yield "}"
        if kinds.UNIT in self.model.keys:
            yield _ITEM + _STAT_OF_A_UNIT
        for table in self.model.tables:
            yield from self._table(table)

    def _table(self, table: Table) -> Iterator[str]:
        id, row, name = type_name(table.kind), type_name(table.shape), shouted(table.kind.plural)
        yield f"{_ENUM}\n#[repr(u32)]\npub enum {id} {{"
        yield from (INDENT + member for member in self.numbered_members(table))
        yield "}"
        yield _ITEM + _LOOKUPS.format(id=id, row=row, table=name)
        rows = self.literal(Many(table.shape), table.rows)
        yield f"{_ITEM}\npub static {name}: &[{row}] = {rows};"

    def spell(self, name: str) -> str:
        return pascal(name)

    def escape(self, code_point: int) -> str:
        return f"\\u{{{code_point:x}}}"

    def some(self, literal: str) -> str:
        return f"Some({literal})"

    def figure(self, literal: str, is_formula: bool) -> str:
        return f"Figure::{'Formula' if is_formula else 'Constant'}({literal})"

    def sequence(self, of: Type, items: str) -> str:
        return f"&[{items}]"

    def record(self, name: str, fields: str) -> str:
        return f"{name} {braced(fields)}"


def _declared(type: Type) -> str:
    match type:
        case Scalar():
            return _SCALARS[type]
        case Maybe(inner):
            return f"Option<{_declared(inner)}>"
        case Many(inner):
            return f"&'static [{_declared(inner)}]"
    return type_name(type)


as_rust = _Rust.export
