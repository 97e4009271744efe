"""The starter game with its units in a table, and workbooks made and edited as users would."""

from functools import cache
from pathlib import Path

import openpyxl
from support import built_in

import tiltyard
from tiltyard.packs.files.sources import locate

_STARTER = locate("starter").read_text()
RULES = _STARTER[: _STARTER.index("units:")] + _STARTER[_STARTER.index("scenarios:") :]
ROGUE = "{use: rend, when: not target.has(bleed)}, stab"
CLERIC = "{use: mend, when: target.hp < 0.6 * target.max_hp}, strike"
UNITS = [
    ["name", "might", "armour", "crit", "priority"],
    ["knight", 14, 40, None, "strike"],
    ["rogue", 15, 5, "30%", ROGUE],
    ["cleric", 10, 20, None, CLERIC],
]
WALKERS = "stats: {max_hp: 10, might: 1}\nabilities: {hit: {recovery: 1s, effects: [damage: 1]}}\n"


def with_table(content, name="units.csv", include=None, rules=WALKERS):
    """A game in the current folder. `content` is text, bytes, or None if the file is there."""
    if content is not None:
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    Path("game.yaml").write_text(f"include: [{include or name}]\n{rules}", encoding="utf-8")
    return tiltyard.load("game.yaml")


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return book


@cache
def exported(name, format):
    """A built-in game's, made once for all the tests that ask."""
    return built_in(name).export(format)


def cell_of(sheet, name, header):
    """In an exported sheet, whose header is its third row."""
    column = next(cell.column for cell in sheet[3] if cell.value == header)
    row = next(cell.row for cell in sheet["A"][3:] if cell.value == name)
    return sheet.cell(row, column)


def leaves(data, path=()):
    """Every single value of some plain data, by its path."""
    if not isinstance(data, dict | list) or not data:
        return {path: data}
    parts = data.items() if isinstance(data, dict) else enumerate(data)
    return {at: leaf for key, part in parts for at, leaf in leaves(part, (*path, key)).items()}
