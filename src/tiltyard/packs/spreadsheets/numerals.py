"""Numbers as a locale writes them, such as `1.234,5`, turned into a pack's."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Self

from tiltyard.packs.format.values import UNITS
from tiltyard.packs.spreadsheets.sheets import Typed

_PLAIN = re.compile(r"-?[0-9]+")
_NUMERAL = re.compile(
    rf"([-+\N{{MINUS SIGN}}]?)([0-9.,][0-9.,'\N{{RIGHT SINGLE QUOTATION MARK}}\s]*)"
    rf"(e[-+]?[0-9]+)?\s*(%|{UNITS})?",
    re.IGNORECASE,
)
_GAPS = r"'\N{RIGHT SINGLE QUOTATION MARK}\s"
_BY_MARK = {
    mark: re.compile(
        rf"([1-9][0-9]{{0,2}}(?:[{other}{_GAPS}][0-9]{{3}})+|[0-9]*)(?:[{mark}]([0-9]+))?"
    )
    for mark, other in (".,", ",.")
}
_BRACKETED = re.compile(r"\(\s*[0-9][0-9.,\s]*%?\)")
_DATE = re.compile(r"[0-9]{1,4}([-/.])[0-9]{1,2}\1[0-9]{2,4}(?:[ T][0-9:]+)?")
_LONGEST = 60


class _Habit(NamedTuple):
    """The decimal `mark`, if it is known, or else whether a point may be taken for it."""

    mark: str
    points: bool

    @classmethod
    def of(cls, marks: set[str], points: bool) -> Self:
        return cls(min(marks) if len(marks) == 1 else "", points and not marks)


class Numerals:
    """`1,234` is settled by the `decimal` mark, or else by the other numbers in `cells`.

    Failing both, `points` says that the file is of a kind where a point is always a decimal.
    """

    def __init__(self, cells: Iterable[str], decimal: str | None, *, points: bool) -> None:
        # A spreadsheet saves numbers in its locale, but `1.5s` is text to it and stays as typed.
        proofs = {(_is_a_time(cell), mark) for cell in cells if (mark := _mark_of(cell))}
        numbers, times = ({mark for each, mark in proofs if each == kind} for kind in (False, True))
        self._of_numbers = _Habit.of({decimal} if decimal else numbers, points)
        if decimal and len(times) != 1:
            times = {decimal}
        self._of_times = _Habit.of(times, self._of_numbers.points or self._of_numbers.mark == ".")

    def _habit(self, cell: str) -> _Habit:
        return self._of_times if _is_a_time(cell) else self._of_numbers

    def plain(self, cell: str, unit: str = "") -> str:
        """Anything but a number is left as it is. Raises ValueError with a cause and a fix."""
        if isinstance(cell, Typed) or _PLAIN.fullmatch(cell):
            return cell if cell.endswith("%") else cell + unit
        if _BRACKETED.fullmatch(cell):
            raise ValueError(f"`{cell}` may be negative", "use a minus sign, or no brackets")
        if _DATE.fullmatch(cell):
            raise ValueError(f"`{cell}` looks like a date", "if it is a formula, space it out")
        parts, readings = _readings(cell)
        if parts is None or not readings:
            return cell
        mark, points = self._habit(cell)
        mark = mark or "." * (points and "." in parts[2])
        if len(set(readings.values())) > 1 and not mark:
            fix = 'give `decimal: "."` or `decimal: ","`, which for `import` is --decimal'
            raise ValueError(f"`{cell}` may be {' or '.join(readings.values())}", fix)
        digits = readings.get(mark) or next(iter(readings.values()))
        sign = "-" if parts[1] not in ("", "+") else ""
        return f"{sign}{digits}{parts[3] or ''}{parts[4] or unit}"

    def local(self, cell: str) -> str:
        """The other way, for writing into the same sheet."""
        parts, readings = _readings(cell)
        mark, points = self._habit(cell)
        if parts is None or "." not in parts[2] or points:
            return cell
        if mark:
            return cell.replace(".", mark)
        # A fourth decimal cannot be taken for thousands.
        return cell.replace(parts[2], parts[2] + "0") if len(readings) > 1 else cell


@lru_cache(maxsize=4096)
def _readings(cell: str) -> tuple[re.Match[str] | None, dict[str, str]]:
    """Its parts, and what its digits come to under each decimal mark that makes sense of them."""
    parts = _NUMERAL.fullmatch(cell) if len(cell) <= _LONGEST else None
    readings = {}
    for mark, pattern in _BY_MARK.items() if parts else ():
        if parts and (digits := pattern.fullmatch(parts[2].rstrip())):
            whole = re.sub(r"\D", "", digits[1]) or "0"
            readings[mark] = f"{whole}.{digits[2]}" if digits[2] else whole
    return parts, readings


def _is_a_time(cell: str) -> bool:
    return cell[-1:].isalpha()


def is_a_number(cell: str) -> bool:
    return bool(_readings(cell)[1])


def _mark_of(cell: str) -> str:
    """The decimal mark that a cell proves, if any."""
    if isinstance(cell, Typed) or not ("," in cell or "." in cell):
        return ""
    _, readings = _readings(cell)
    return next(iter(readings)) if len(readings) == 1 else ""


AS_PACKS_WRITE = Numerals((), ".", points=True)
