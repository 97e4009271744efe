"""Writing Markdown, in GitHub's dialect. What a pack says goes through `text` or `code`."""

import re
from collections.abc import Iterable, Sequence

_LINE_BREAK = re.compile(r"\s*[^\S ]\s*")
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# An underscore inside a word starts no emphasis, and names are full of them.
# A `!` at the end would make an image of a link that follows.
_MARKUP = re.compile(r"[\\`*\[\]<>&~#$]|(?<![^\W_])_|_(?![^\W_])|!$")
_LIST_MARK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+]))")


def printable(words: str) -> str:
    """On one line."""
    return _UNPRINTABLE.sub("?", _LINE_BREAK.sub(" ", words))


def inline(words: str) -> str:
    """Words that show as they are in the middle of a line, with the spaces around them."""
    return _MARKUP.sub(r"\\\g<0>", printable(words))


def text(words: str) -> str:
    """Words that show as they are, on one line. Pipes mean something only to `table`."""
    return _LIST_MARK.sub(r"\1\\", inline(words.strip()))


def code(words: str) -> str:
    words = printable(words.strip())
    fence = "`" * (1 + max(map(len, re.findall("`+", words)), default=0))
    padding = " " * ("`" in words)
    return f"{fence}{padding}{words}{padding}{fence}" if words else ""


def codes(words: Iterable[str]) -> str:
    return ", ".join(map(code, words))


def lines(parts: Iterable[str]) -> str:
    """Several lines in one cell."""
    return "<br>".join(filter(None, parts))


def anchor(title: str) -> str:
    """That which GitHub gives a heading."""
    return re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def link(label: str, title: str) -> str:
    """To a heading of the same page."""
    return f"[{label}](#{anchor(title)})"


def blocks(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def section(level: int, title: str, *body: str) -> str:
    return blocks(f"{'#' * level} {title}", *body)


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Without its empty columns, and so nothing at all if it has no rows."""
    body = list(rows)
    kept = [column for column in range(len(headers)) if any(row[column] for row in body)]
    if not kept:
        return ""
    head, *rest = (
        "| " + " | ".join(row[column].replace("|", r"\|") for column in kept) + " |"
        for row in (headers, *body)
    )
    return "\n".join([head, "|" + "---|" * len(kept), *rest])
