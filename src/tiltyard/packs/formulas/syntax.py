"""Parsing. A formula is a Python expression with dice, and with units on its numbers."""

import ast
import keyword
import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from tiltyard.packs import limits
from tiltyard.packs.format.values import DIGITS, SECONDS_IN, UNITS, exact, unit_named

OPERATOR_WORDS = {"and", "or", "not", "if", "else", "for", "in", "is", "True", "False"}
AFTER_A_NUMBER = "a number may end in %, ms, s or min; multiply with `*`"

# A `%` that is followed by an operand is a remainder; any other is a percent sign.
_NO_OPERAND = r"\s*(?:$|[^\w\s(.\x80-\xff]|(?:if|else|and|or|for)\b)"
_PERCENT = rf"(?!\s+%\s*[-+][^\s])\s*%(?={_NO_OPERAND})"
_LITERAL = re.compile(
    rf""""[^"]*"|'[^']*'|(?<![\w.\x80-\xff])({DIGITS})({_PERCENT}|\s*(?i:{UNITS})\b)?""".encode()
)
_DICE = re.compile(
    rb""""[^"]*"|'[^']*'|(?<![\w.\x80-\xff])(\d{0,12})[dD](\d{1,12})(?:k([hl])(\d{1,12}))?\b"""
)
_SPACE = re.compile(r"[\s\ufeff]")  # Python would drop a byte-order mark, and shift every column
_STRAY = re.compile(rb"[#\\]")
_PERCENT_OF = re.compile(rb"%(?!\d)")
# `def` and `class` are Python's words, but a designer's stats.
_PYTHON_WORD = re.compile(
    rf"\b(?:{'|'.join(sorted({*keyword.kwlist} - OPERATOR_WORDS))})\b".encode()
)


class FormulaError(Exception):
    def __init__(self, offset: int, cause: str, fix: str = "", *, unknown: str = "") -> None:
        super().__init__(cause)
        self.unknown = unknown
        self.offset = offset
        self.cause = cause
        self.fix = fix


class Roll(NamedTuple):
    """`2d20kh1`. A negative `keep` takes the lowest."""

    dice: int
    sides: int
    keep: int | None


def _tree_of(source: bytes) -> ast.expr:
    return ast.parse(source, mode="eval").body


_shared_tree_of = lru_cache(maxsize=4096)(_tree_of)
"""In disguise, formulas that differ only in their digits are the same."""


class Parsed:
    """Each number is swapped for a name of the same length, so columns stay true and no
    value passes through a float."""

    def __init__(self, text: str) -> None:
        if len(text) > limits.FORMULA_CHARACTERS:
            raise FormulaError(
                0, f"a formula of more than {limits.FORMULA_CHARACTERS:,} characters"
            )
        self._source = _SPACE.sub(" ", text).strip().encode()
        if stray := _STRAY.search(self._source):
            # Python would drop all that follows a `#`, later lines of a folded formula too.
            cause = f"a formula cannot hold `{stray[0].decode()}`"
            raise FormulaError(stray.start(), cause, "put a comment on a line above the key")
        self.numbers: dict[int, Fraction] = {}
        self.rolls: dict[int, Roll] = {}
        self.units: set[str] = set()
        self.has_percent = False
        disguised = _LITERAL.sub(self._disguise, _DICE.sub(self._disguise_dice, self._source))
        disguised, words = _PYTHON_WORD.subn(lambda word: b"x" * len(word[0]), disguised)
        misnamed = words or not text.isascii()
        try:
            self.root = _tree_of(disguised) if misnamed else _shared_tree_of(disguised)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            offset = max((getattr(error, "offset", 1) or 1) - 1, 0)
            raise FormulaError(offset, f"cannot read the formula `{text}`", _fix(text)) from None
        if misnamed:
            self._restore_names()

    def _restore_names(self) -> None:
        """Undo the disguise of Python's words, and Python's own folding of Unicode."""
        for node in ast.walk(self.root):
            if isinstance(node, ast.Name) and node.id.strip("_"):
                node.id = self.text_of(node)
            elif isinstance(node, ast.Attribute):
                node.attr = self.text_of(node).rpartition(".")[2].strip()

    def _disguise_dice(self, match: re.Match[bytes]) -> bytes:
        if match[2] is None:
            return match[0]
        keep = None if match[3] is None else int(match[4]) * (1 if match[3] == b"h" else -1)
        self.rolls[match.start()] = Roll(int(match[1] or 1), int(match[2]), keep)
        return b"_" * len(match[0])

    def roll(self, node: ast.expr) -> Roll | None:
        if isinstance(node, ast.Name) and not node.id.strip("_"):
            return self.rolls.get(node.col_offset)
        return None

    def _disguise(self, match: re.Match[bytes]) -> bytes:
        if match[1] is None:
            return match[0]
        try:
            value = exact(match[1].decode())
        except ValueError as error:
            raise FormulaError(match.start(), *error.args) from None
        unit = (match[2] or b"").strip().decode().lower()
        if not unit and _PERCENT_OF.match(self._source, match.end()):
            cause = f"`{match[1].decode()}%` needs an operator after it"
            fix = "write `30% * x` for a share, or `30 % x` for a remainder"
            raise FormulaError(match.start(), cause, fix)
        if unit == "%":
            self.has_percent = True
            value /= 100
        elif unit:
            self.units.add(unit_named(unit))
            value *= SECONDS_IN[unit_named(unit)]
        self.numbers[match.start()] = value
        return b"_" * len(match[0])

    def number(self, node: ast.expr) -> Fraction | None:
        if isinstance(node, ast.Name) and not node.id.strip("_"):
            return self.numbers.get(node.col_offset)
        return None

    def text_of(self, node: ast.expr) -> str:
        return self._source[node.col_offset : node.end_col_offset].decode()


parse = lru_cache(maxsize=4096)(Parsed)


def _fix(text: str) -> str:
    if text.count("(") > text.count(")"):
        return "close the bracket or, inside { } or [ ], put a formula that holds a comma in quotes"
    for sign, fix in (
        (r"&&|\|\||!(?!=)", "write `and`, `or` and `not`"),
        (r"\b(?:AND|OR|NOT|IF|ELSE)\b", "write `and`, `or`, `not`, `if` and `else` in lower case"),
        (r"^\s*=", "leave out the leading `=`"),
        (r"\d\s+\d", "write a number without spaces"),
        (r"(?<![<>=!])=(?!=)", "compare with `==`"),
        (r"\?", "write `a if condition else b`"),
        (r"\bif\b(?!.*\belse\b)", "every `if` needs an `else`"),
        (r"[^\x00-\x7f]", "use the plain signs + - * / and plain quotes"),
        (r"\d\s+(?!(?:if|else|and|or|for|ms|s|min)\b)[A-Za-z]", AFTER_A_NUMBER),
    ):
        if re.search(sign, text):
            return fix
    return "check its operators and brackets"
