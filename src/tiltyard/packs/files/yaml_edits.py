"""Making a YAML text say something else, by touching as little of it as will do."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from typing import Any, NamedTuple

import yaml

from tiltyard.errors import Problems
from tiltyard.packs.files.tree import Plain, to_plain
from tiltyard.packs.files.yaml_text import NULLS, YamlReader

_NEEDS_NO_QUOTES = re.compile(r"(?:[-+]?[\w.(])(?:[\w.%()*/+<>=! -]*[\w.%)])?")
_LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_BYTE_ORDER_MARK = "\ufeff"
_PASSES = 4


def on_one_line(data: Plain) -> str:
    if isinstance(data, dict):
        return f"{{{', '.join(map(_pair, data.items()))}}}"
    if isinstance(data, list):
        return f"[{', '.join(map(on_one_line, data))}]"
    if data is not None and data not in NULLS and _NEEDS_NO_QUOTES.fullmatch(data):
        return data
    return _in_quotes(data)


def _in_quotes(text: str | None) -> str:
    quoted = json.dumps(text, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda letter: f"\\u{ord(letter[0]):04x}", quoted)


def _pair(entry: tuple[str, Plain]) -> str:
    return f"{on_one_line(entry[0])}: {on_one_line(entry[1])}"


def rewritten(text: str, wanted: Plain) -> str:
    """A change to an anchor reaches its aliases, which a further pass writes out as they were."""
    mark, text = (
        _BYTE_ORDER_MARK * text.startswith(_BYTE_ORDER_MARK),
        text.removeprefix(_BYTE_ORDER_MARK),
    )
    for _ in range(_PASSES):
        present = to_plain(YamlReader(Problems()).read(text, ""))
        if _same(present, wanted):
            break
        text = _Editor(text).made_into(present, wanted)
    return mark + text


def _same(one: Plain, other: Plain) -> bool:
    """In the same order too."""
    return one == other and (isinstance(one, str) or json.dumps(one) == json.dumps(other))


@dataclass
class _Node:
    """It starts after any anchor. A mapping's `parts` are its keys and values by turns."""

    event: Any
    start: int
    end: int
    parts: list["_Node"] = field(default_factory=list)

    @property
    def is_block(self) -> bool:
        return isinstance(self.event, yaml.CollectionStartEvent) and not self.event.flow_style


class _Splice(NamedTuple):
    start: int
    end: int
    text: str = ""


class _Span(NamedTuple):
    """One item of a list, or one key with its value."""

    start: int
    end: int


class _Editor:
    def __init__(self, text: str) -> None:
        self._text = text
        self._newline = "\r\n" if "\r\n" in text else "\n"
        self._lines = [0, *(match.end() for match in _LINE_BREAK.finditer(text)), len(text)]

    def made_into(self, present: Plain, wanted: Plain) -> str:
        events = iter(yaml.parse(self._text, Loader=yaml.CSafeLoader))
        root = next(
            (self._node(e, events) for e in events if isinstance(e, yaml.MappingStartEvent)), None
        )
        if root is None:
            assert isinstance(wanted, dict)
            return self._newline.join([self._text, *map(_pair, wanted.items()), ""])
        pieces, at = [], 0
        for start, end, text in sorted(self._splices(root, present, wanted), key=lambda s: s[:2]):
            pieces += [self._text[at:start], text]
            at = max(at, end)
        return "".join([*pieces, self._text[at:]])

    def _offset(self, mark: Any) -> int:
        return min(self._lines[mark.line] + int(mark.column), len(self._text))

    def _node(self, event: Any, events: Iterator[Any]) -> _Node:
        node = _Node(event, self._offset(event.start_mark), self._offset(event.end_mark))
        if isinstance(event, yaml.CollectionStartEvent):
            while not isinstance(inner := next(events), yaml.CollectionEndEvent):
                node.parts.append(self._node(inner, events))
            node.end = node.parts[-1].end if node.is_block else self._offset(inner.end_mark)
        node.end = node.start + len(self._text[node.start : node.end].rstrip())
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            after = self._text[node.start + 1 + len(event.anchor) : node.end]
            node.start = node.end - len(after.lstrip())
        return node

    def _splices(self, node: _Node, present: Plain, wanted: Plain) -> Iterator[_Splice]:
        if _same(present, wanted):
            return
        match node.event, present, wanted:
            case yaml.MappingStartEvent(), dict(old), dict(new) if self._can_stay(node, old, new):
                yield from self._in_a_mapping(node, old, new)
            case yaml.SequenceStartEvent(), list(old_items), list(new_items) if (
                node.parts and new_items
            ):
                yield from self._in_a_list(node, old_items, new_items)
            case _:
                yield self._replacement(node, wanted)

    def _can_stay(self, node: _Node, old: dict[str, Plain], new: dict[str, Plain]) -> bool:
        """Whether a mapping can be edited key by key."""
        if not (node.parts and new):
            return False
        if not node.is_block and self._text[node.start] != "{":
            return old.keys() == new.keys()  # `[key: value]` has room for just the one
        if any(getattr(key.event, "value", "") == "<<" for key in node.parts[::2]):
            return old.keys() <= new.keys()
        staying = [key for key in old if key in new]
        return staying == list(new)[: len(staying)]

    def _replacement(self, node: _Node, wanted: Plain) -> _Splice:
        written, style = on_one_line(wanted), getattr(node.event, "style", None)
        if isinstance(wanted, str) and style == '"':
            written = _in_quotes(wanted)
        elif isinstance(wanted, str) and style == "'" and wanted.isprintable():
            written = "'" + wanted.replace("'", "''") + "'"
        if node.is_block and isinstance(node.event, yaml.SequenceStartEvent):
            written = f"  {written}"  # a list may stand no deeper than its key, but a value must
        elif node.start == node.end:
            written = f" {written}"
        return _Splice(node.start, node.end, written)

    def _in_a_mapping(
        self, node: _Node, old: dict[str, Plain], new: dict[str, Plain]
    ) -> Iterator[_Splice]:
        pairs = list(zip(node.parts[::2], node.parts[1::2], strict=True))
        names = [getattr(key.event, "value", "") for key, _ in pairs]
        gone = {at for at, name in enumerate(names) if name in old and name not in new}
        for name, (_, value) in zip(names, pairs, strict=True):
            if name in old and name in new:
                yield from self._splices(value, old[name], new[name])
        # What `<<` brings in is changed by a key of the mapping's own.
        own = set(names)
        added = [
            _pair(pair)
            for pair in new.items()
            if pair[0] not in own and (pair[0] not in old or pair[1] != old[pair[0]])
        ]
        spans = [_Span(key.start, value.end) for key, value in pairs]
        yield from self._rearranged(node, spans, gone, {len(spans): added})

    def _in_a_list(self, node: _Node, old: list[Plain], new: list[Plain]) -> Iterator[_Splice]:
        gone: set[int] = set()
        added: dict[int, list[str]] = {}
        matcher = SequenceMatcher(
            None, [*map(json.dumps, old)], [*map(json.dumps, new)], autojunk=False
        )
        for _, first, last, start, end in matcher.get_opcodes():
            paired = min(last - first, end - start)
            for step in range(paired):
                yield from self._splices(
                    node.parts[first + step], old[first + step], new[start + step]
                )
            gone.update(range(first + paired, last))
            added[last] = [
                "- " * node.is_block + on_one_line(item) for item in new[start + paired : end]
            ]
        spans = [
            _Span(self._text.rindex("-", 0, part.start) if node.is_block else part.start, part.end)
            for part in node.parts
        ]
        yield from self._rearranged(node, spans, gone, added)

    def _rearranged(
        self, node: _Node, spans: list[_Span], gone: set[int], added: dict[int, list[str]]
    ) -> Iterator[_Splice]:
        """`added` has the texts to go before each position."""
        indent = self._newline + " " * (spans[0].start - self._start_of_line(spans[0].start))
        between = indent if node.is_block else ", "
        kept = [at for at in range(len(spans)) if at not in gone]
        if not kept:
            yield _Splice(
                spans[0].start,
                spans[-1].end,
                between.join(text for texts in added.values() for text in texts),
            )
            return
        for at in gone:
            yield self._removal(spans, at, is_block=node.is_block, is_first=at < kept[0])
        for at, texts in added.items():
            if not texts:
                continue
            if (before := max((each for each in kept if each < at), default=None)) is None:
                start = spans[kept[0]].start
                yield _Splice(start, start, "".join(text + between for text in texts))
            else:
                # On a line of its own, so that it comes between no value and that value's comment.
                end = self._end_of_line(spans[before].end) if node.is_block else spans[before].end
                yield _Splice(end, end, "".join(between + text for text in texts))

    def _removal(self, spans: list[_Span], at: int, *, is_block: bool, is_first: bool) -> _Splice:
        start, end = spans[at]
        line = self._start_of_line(start)
        if is_block and not self._text[line:start].strip():
            rest = _LINE_BREAK.search(self._text, end)
            return _Splice(line, rest.end() if rest else len(self._text))
        return _Splice(start, spans[at + 1].start) if is_first else _Splice(spans[at - 1].end, end)

    def _start_of_line(self, at: int) -> int:
        return self._text.rfind("\n", 0, at) + 1

    def _end_of_line(self, at: int) -> int:
        rest = _LINE_BREAK.search(self._text, at)
        return rest.start() if rest else len(self._text)
