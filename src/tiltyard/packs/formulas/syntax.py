"""Parsing. A formula is a Python expression whose numbers may carry `%`, `ms`, `s` or `min`."""

import ast
import re
from fractions import Fraction
from functools import lru_cache

from tiltyard.packs import limits
from tiltyard.packs.format.values import DIGITS, SECONDS_IN, exact

# A `%` that is followed by an operand is a remainder; any other is a percent sign.
_PERCENT = r"\s*%(?=\s*(?:$|[^\w\s(.]|(?:if|else|and|or|for)\b))"
_LITERAL = re.compile(
    rf""""[^"]*"|'[^']*'|(?<![\w.])({DIGITS})({_PERCENT}|\s*(?:ms|min|s)\b)?""".encode()
)


class FormulaError(Exception):
    def __init__(self, offset: int, cause: str, fix: str = "", *, unknown: str = "") -> None:
        super().__init__(cause)
        self.unknown = unknown
        self.offset = offset
        self.cause = cause
        self.fix = fix


class Parsed:
    """Each number is swapped for a name of the same length, so columns stay true and no
    value passes through a float."""

    def __init__(self, text: str) -> None:
        if len(text) > limits.FORMULA_CHARACTERS:
            raise FormulaError(
                0, f"a formula of more than {limits.FORMULA_CHARACTERS:,} characters"
            )
        self._source = re.sub(r"\s", " ", text).strip().encode()
        self.numbers: dict[int, Fraction] = {}
        self.has_duration = False
        self.has_percent = False
        disguised = _LITERAL.sub(self._disguise, self._source)
        try:
            self.root = ast.parse(disguised, mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            offset = max((getattr(error, "offset", 1) or 1) - 1, 0)
            raise FormulaError(offset, f"cannot read the formula `{text}`", _fix(text)) from None

    def _disguise(self, match: re.Match[bytes]) -> bytes:
        if match[1] is None:
            return match[0]
        try:
            value = exact(match[1].decode())
        except ValueError as error:
            raise FormulaError(match.start(), *error.args) from None
        unit = (match[2] or b"").strip().decode()
        self.has_percent |= unit == "%"
        self.has_duration |= unit in SECONDS_IN
        self.numbers[match.start()] = (
            value / 100 if unit == "%" else value * SECONDS_IN.get(unit, 1)
        )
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
        (r"(?<![<>=!])=(?!=)", "compare with `==`"),
        (r"\?", "write `a if condition else b`"),
        (r"\bif\b(?!.*\belse\b)", "every `if` needs an `else`"),
        (r"[^\x00-\x7f]", "use the plain signs + - * / and plain quotes"),
    ):
        if re.search(sign, text):
            return fix
    return "check its operators and brackets"
