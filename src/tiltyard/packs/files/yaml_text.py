"""YAML to a located tree, straight from the parser's events so that limits apply as it reads."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import yaml

from tiltyard.errors import PackError, Place, Problem, Problems
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Entries, Null, Text, Tree, entries, items, place_of, size_of
from tiltyard.packs.files.yaml_faults import NO_COMMAS, explain

NULLS = {"", "~", "null", "Null", "NULL"}


class YamlReader:
    """Reads any number of files against one budget of values."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._values = 0
        self._file = ""
        self._everywhere: Place | None = None
        self._events: Iterator[Any] = iter(())
        self._anchors: dict[str, tuple[Tree, int]] = {}
        self._deepest = 0

    def read(self, source: bytes | str, origin: str | Place) -> Tree:
        """`origin` is a file's name, or the one place of all that is in an option or a cell."""
        self._everywhere = origin if isinstance(origin, Place) else None
        self._file, self._anchors = str(origin), {}
        if isinstance(source, str):
            # A command line can hold bytes that are not text. The parser reports them.
            source = source.encode(errors="surrogatepass")
        self._events = iter(yaml.parse(source, Loader=yaml.CSafeLoader))
        tree: Tree = Null("", self._everywhere or Place(self._file, 1, 1))
        try:
            for event in self._events:
                if isinstance(event, yaml.DocumentStartEvent):
                    document = self._value(next(self._events), 0)
                    if isinstance(tree, Null):
                        tree = document
                    elif not isinstance(document, Null):
                        start = self._place(event.start_mark)
                        raise _refusal(start, "a second document", "remove the `---`")
        except yaml.MarkedYAMLError as error:
            mark, cause, fix = explain(error, source)
            raise _refusal(self._place(mark), cause, fix) from None
        except yaml.reader.ReaderError as error:
            place = self._everywhere or Place(
                self._file, source.count(b"\n", 0, error.position) + 1, 1
            )
            cause = f"not readable text: {error.reason}"
            raise _refusal(place, cause, "save the file as UTF-8") from None
        return tree

    def _place(self, mark: Any, shift: int = 0) -> Place:
        return self._everywhere or Place(self._file, mark.line + 1, mark.column + 1 + shift)

    def _value(self, event: Any, depth: int) -> Tree:
        place = self._place(event.start_mark)
        if isinstance(event, yaml.ScalarEvent) and event.anchor is None and event.tag is None:
            self._spend(1, depth, place)
            return self._scalar(event, place)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _refusal(place, f"no anchor `&{event.anchor}` is complete before this alias")
            tree, height = self._anchors[event.anchor]
            self._spend(size_of(tree), depth + height, place)
            return tree
        deepest, self._deepest = self._deepest, depth
        self._spend(1, depth, place)
        if event.tag is not None:
            self._problems.add(place, f"YAML tags such as `{event.tag}` are not part of the format")
        if isinstance(event, yaml.ScalarEvent):
            tree = self._scalar(event, place)
        elif isinstance(event, yaml.SequenceStartEvent):
            tree = items(list(self._until(yaml.SequenceEndEvent, depth + 1)), place)
        else:
            tree = self._mapping(place, depth + 1, braced=bool(event.flow_style))
        if event.anchor is not None:
            self._anchors[event.anchor] = (tree, self._deepest - depth)
        self._deepest = max(self._deepest, deepest)
        return tree

    def _spend(self, values: int, depth: int, place: Place) -> None:
        self._values += values
        if depth > self._deepest:
            self._deepest = depth
        if self._values > limits.VALUES:
            raise _refusal(place, f"more than {limits.VALUES:,} values, counting aliases as copies")
        if depth > limits.NESTING:
            raise _refusal(place, f"nested more than {limits.NESTING} deep")

    def _scalar(self, event: Any, place: Place) -> Text:
        if not event.style and event.value in NULLS:
            return Null(event.value, place)
        # An accented name is the same name however an editor composed it.
        value = unicodedata.normalize("NFC", event.value)
        quoted = event.style in ("'", '"')
        text = (
            Text(value, self._place(event.start_mark, 1)) if quoted else Text(value.strip(), place)
        )
        if event.start_mark.line != event.end_mark.line:
            text.spans_lines, text.folded = True, event.style != "|"
        return text

    def _until(self, end: type, depth: int) -> Iterator[Tree]:
        while not isinstance(event := next(self._events), end):
            yield self._value(event, depth)

    def _mapping(self, place: Place, depth: int, *, braced: bool) -> Entries:
        found = entries({}, place)
        first_keys: dict[str, Text] = {}
        values = self._until(yaml.MappingEndEvent, depth)
        for key in values:
            value = next(values)
            if not isinstance(key, Text):
                self._problems.add(key.place, "a key must be a name")
            elif braced and _is_cut_off(key, value, found):
                self._rejoin(found, key)
            elif key in first_keys:
                first = place_of(first_keys[key])
                self._problems.add(key.place, f"`{key}` is given twice", f"the first is at {first}")
                self._problems.mislaid.update(value if isinstance(value, Entries) else ())
            else:
                first_keys[key] = key
                found[key] = value
        if "<<" in found:
            self._merge(found, found.pop("<<"))
        return found

    def _rejoin(self, found: Entries, rest: Text) -> None:
        """Report a value that a comma has cut in two, and carry on with what was meant."""
        key = next(reversed(found))
        start = found[key]
        assert isinstance(start, Text)
        decimal = start[-1:].isdigit() and rest[:1].isdigit() and "(" not in start
        fix = "inside { }, put a formula or text that holds a comma in quotes"
        if decimal:
            fix = NO_COMMAS
        self._problems.add(start.place, f"a comma cuts the value of `{key}` short", fix)
        if len(start) < limits.FORMULA_CHARACTERS:
            found[key] = Text(f"{start}{'.' if decimal else ', '}{rest}", start.place)

    def _merge(self, found: Entries, merged: Tree) -> None:
        for source in merged if isinstance(merged, list) else [merged]:
            if isinstance(source, Entries):
                found.update({key: value for key, value in source.items() if key not in found})
            else:
                self._problems.add(source.place, "`<<` needs a mapping to merge")


def _is_cut_off(key: Text, value: Tree, found: Entries) -> bool:
    """YAML reads `{a: max(1, 2)}` as `a: max(1` and then a key `2)` with no value."""
    if value != "" or not isinstance(value, Null) or ":" in key or not found:
        return False
    no_colon = value.place.column == key.place.column + len(key)
    follows_text = isinstance(found[next(reversed(found))], Text)
    return follows_text and (no_colon or not re.fullmatch(r"[^\W\d][\w-]*", key))


def _refusal(place: Place, cause: str, fix: str = "") -> PackError:
    return PackError([Problem(place, cause, fix)])
