"""Reading the stats of worn parts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tiltyard.engine.formula.core import Node
from tiltyard.engine.machinery.readings import Millionths
from tiltyard.engine.scope import SOURCE
from tiltyard.errors import suggest
from tiltyard.packs.format.ratings import TOTALS, totals_of
from tiltyard.packs.formulas.syntax import FormulaError

if TYPE_CHECKING:
    from tiltyard.packs.formulas.compiler import Compiler


def own_names(compiler: Compiler) -> tuple[str, ...]:
    """What `item.` can be followed by here."""
    fitted = compiler.context.item
    return compiler.symbols.part_names(fitted.name) if fitted else ()


def own(compiler: Compiler, name: str, offset: int) -> Node:
    """`item.NAME`."""
    fitted = compiler.context.item
    if fitted is None:
        fix = "an item with `stats` can read them, and pass them to its wearer by `modify`"
        raise FormulaError(offset, "there is no `item` here", fix)
    known = own_names(compiler)
    if name not in known:
        raise FormulaError(offset, f"`{fitted.name}` has no `{name}`", suggest(name, known))
    return _cell(compiler, fitted.slot, name, SOURCE)


def in_a_slot(compiler: Compiler, slot: str, name: str, offset: int, who: int) -> Node:
    """`unit.SLOT.NAME`, which is 0 for a unit with nothing there that has one."""
    readable = compiler.symbols.part_index.readable
    known = totals_of(compiler.symbols.game) if slot == TOTALS else readable.get(slot)
    if not known:
        slots = [TOTALS, *readable]
        raise FormulaError(offset - len(slot) - 1, f"no part fits `{slot}`", suggest(slot, slots))
    if name not in known:
        raise FormulaError(offset, f"nothing in `{slot}` has `{name}`", suggest(name, known))
    return _cell(compiler, slot, name, who)


def _cell(compiler: Compiler, slot: str, name: str, who: int) -> Node:
    compiler.reads.parts.add(f"{slot}.{name}")
    if not compiler.context.own:
        compiler.reads.clock = compiler.reads.actions = True
    return Millionths(who, compiler.symbols.part_cell(slot, name))
