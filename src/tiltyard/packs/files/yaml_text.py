"""YAML to a located tree, straight from the parser's events so that limits apply as it reads."""

from collections.abc import Iterator
from typing import Any

import yaml

from tiltyard.errors import PackError, Place, Problem, Problems
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Entries, Null, Text, Tree, entries, items, place_of

_NULLS = {"", "~", "null", "Null", "NULL"}
_FIXES = {
    "cannot start any token": "indent with spaces, and quote a value that starts with a symbol",
    "mapping values are not allowed": "check the indentation, or quote a value that holds `: `",
    "did not find expected": "check the indentation and the brackets above this point",
    "could not find expected ':'": "write `key: value`, with a space after the colon",
}


class YamlReader:
    """Reads any number of files against one budget of values."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._values = 0
        self._file = ""
        self._positions = True
        self._events: Iterator[Any] = iter(())
        self._anchors: dict[str, tuple[Tree, int, int]] = {}
        self._deepest = 0

    def read(self, source: bytes | str, file: str, *, positions: bool = True) -> Tree:
        self._file, self._positions, self._anchors = file, positions, {}
        self._events = iter(yaml.parse(source, Loader=yaml.CSafeLoader))
        tree: Tree = Null("", Place(file, int(positions), 1))
        try:
            for event in self._events:
                if isinstance(event, yaml.DocumentStartEvent):
                    document = self._value(next(self._events), 0)
                    if isinstance(tree, Null):
                        tree = document
                    elif not isinstance(document, Null):
                        self._problems.add(document.place, "a second document", "remove the `---`")
        except yaml.MarkedYAMLError as error:
            cause = str(error.problem)
            fix = next((fix for sign, fix in _FIXES.items() if sign in cause), "")
            raise _refusal(self._place(error.problem_mark), f"not YAML: {cause}", fix) from None
        except yaml.reader.ReaderError as error:
            line = source[: error.position].count(b"\n") + 1 if isinstance(source, bytes) else 0
            cause = f"not readable text: {error.reason}"
            raise _refusal(Place(file, line, 1), cause, "save the file as UTF-8") from None
        return tree

    def _place(self, mark: Any, shift: int = 0) -> Place:
        if not self._positions:
            return Place(self._file)
        return Place(self._file, mark.line + 1, mark.column + 1 + shift)

    def _value(self, event: Any, depth: int) -> Tree:
        place = self._place(event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _refusal(place, f"no anchor `&{event.anchor}` is complete before this alias")
            tree, size, height = self._anchors[event.anchor]
            self._spend(size, depth + height, place)
            return tree
        before, deepest, self._deepest = self._values, self._deepest, depth
        self._spend(1, depth, place)
        if event.tag is not None:
            self._problems.add(place, f"YAML tags such as `{event.tag}` are not part of the format")
        if isinstance(event, yaml.ScalarEvent):
            tree = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            tree = items(list(self._until(yaml.SequenceEndEvent, depth + 1)), place)
        else:
            tree = self._mapping(place, depth + 1)
        if event.anchor is not None:
            self._anchors[event.anchor] = (tree, self._values - before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest)
        return tree

    def _spend(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        self._deepest = max(self._deepest, depth)
        if self._values > limits.VALUES:
            raise _refusal(place, f"more than {limits.VALUES:,} values, counting aliases as copies")
        if depth > limits.NESTING:
            raise _refusal(place, f"nested more than {limits.NESTING} deep")

    def _scalar(self, event: Any, place: Place) -> Text:
        if event.style in ("'", '"'):
            return Text(event.value, self._place(event.start_mark, 1))
        if not event.style and event.value in _NULLS:
            return Null(event.value, place)
        return Text(event.value.strip(), place)

    def _until(self, end: type, depth: int) -> Iterator[Tree]:
        while not isinstance(event := next(self._events), end):
            yield self._value(event, depth)

    def _mapping(self, place: Place, depth: int) -> Entries:
        found = entries({}, place)
        first_keys: dict[str, Text] = {}
        values = self._until(yaml.MappingEndEvent, depth)
        for key in values:
            value = next(values)
            if not isinstance(key, Text):
                self._problems.add(key.place, "a key must be a name")
            elif key in first_keys:
                first = place_of(first_keys[key])
                self._problems.add(key.place, f"`{key}` is given twice", f"the first is at {first}")
            else:
                first_keys[key] = key
                found[key] = value
        if "<<" in found:
            self._merge(found, found.pop("<<"))
        return found

    def _merge(self, found: Entries, merged: Tree) -> None:
        for source in merged if isinstance(merged, list) else [merged]:
            if isinstance(source, Entries):
                found.update({key: value for key, value in source.items() if key not in found})
            else:
                self._problems.add(source.place, "`<<` needs a mapping to merge")


def _refusal(place: Place, cause: str, fix: str = "") -> PackError:
    return PackError([Problem(place, cause, fix)])
