"""Problems as an editor needs them: the text to underline, the cell, and the likely mend."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

from tiltyard.errors import Place, Problem
from tiltyard.packs.files.tree import Entries, Items, Tree, place_of
from tiltyard.packs.spreadsheets.columns import Keys

_MEANT = re.compile(r"did you mean `([^`]+)`")
_QUOTED = re.compile(r"`([^`]+)`")
_TOKEN = re.compile(r"[\w.%-]+|\S")


class Fault(Struct):
    """`start` and `end` count the characters of bare text, as a browser does.

    `keys` lead to it from the top of the pack, and `meant` is what should stand in place of `text`.
    """

    file: str
    cause: str
    fix: str
    line: int = 0
    start: int = 0
    end: int = 0
    text: str = ""
    meant: str | None = None
    keys: Keys = ()


def faults_of(
    problems: list[Problem], tree: Entries | None, source: Callable[[str], tuple[str, str]]
) -> list[Fault]:
    """`source` gives the name and the bare text of a place's file."""
    paths = _paths_to([problem.place for problem in problems], tree)
    faults = []
    for problem in problems:
        name, text = source(problem.place.file)
        fault = Fault(name, problem.cause, problem.fix, keys=paths.get(problem.place, ()))
        if text and problem.place.line:
            _pin(fault, problem.place, text)
        faults.append(fault)
    return faults


def span_of(place: Place, text: str) -> tuple[int, int]:
    """From a place to the end of its line, or the whole of its cell."""
    if place.cell:
        return _cell_span(place, text)
    rest = text.split("\n", place.line - 1)[-1]
    first, line = len(text) - len(rest), rest.partition("\n")[0]
    return first + min(max(place.column - 1, 0), len(line)), first + len(line)


def _cell_span(place: Place, text: str) -> tuple[int, int]:
    separator, row, column, start = max(",;\t|", key=text[:5000].count), 1, 1, 0
    for part in re.finditer(rf'"[^"]*"|[{separator}\n]', text):
        if part[0][0] != '"':
            if row == place.line and (column == place.column or part[0] == "\n"):
                return start, part.start()
            row, column = (row + 1, 1) if part[0] == "\n" else (row, column + 1)
            start = part.end()
    return start, len(text)


def _pin(fault: Fault, place: Place, text: str) -> None:
    start, end = span_of(place, text)
    named = [
        found
        for word in _QUOTED.findall(fault.cause)
        if (found := re.compile(rf"(?<!\w){re.escape(word)}(?!\w)").search(text, start, end))
    ]
    if found := min(named, key=re.Match.start, default=None):
        meant = _MEANT.search(fault.fix)
        fault.meant = meant[1] if meant and found is named[0] else None
    if found := found or (None if place.cell else _TOKEN.search(text, start, end)):
        start, end = found.span()
    fault.line, fault.text = text.count("\n", 0, start) + 1, text[start:end]
    fault.start = len(text[:start].encode("utf-16-le")) // 2
    fault.end = fault.start + len(fault.text.encode("utf-16-le")) // 2


def _paths_to(places: list[Place], tree: Entries | None) -> dict[Place, Keys]:
    """Each goes to the last key or value that begins at it, or before it on its line."""
    lines: dict[tuple[str, int], list[tuple[int, int, Keys]]] = {p[:2]: [] for p in places}
    for place, keys in _walk(tree, ()) if places and tree else ():
        if place[:2] in lines:
            # A cell is the place of every key that leads to it.
            lines[place[:2]].append((place.column, len(keys) * (1 if place.cell else -1), keys))
    return {
        place: max(before)[2]
        for place in places
        if (before := [each for each in lines[place[:2]] if each[0] <= place.column])
    }


def _walk(tree: Tree, keys: Keys) -> Iterator[tuple[Place, Keys]]:
    if isinstance(tree, Entries):
        for key, value in tree.items():
            yield place_of(key), (*keys, str(key))
            yield from _walk(value, (*keys, str(key)))
    elif isinstance(tree, Items):
        for item in tree:
            yield from _walk(item, keys)
    else:
        yield tree.place, keys
