"""Making a YAML text say something else, by touching as little of it as will do."""

import json
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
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
_COMMENT = re.compile(r"(?<!\S)#[^\r\n]*")
_BLANKS = re.compile(r"\s*")
_BLANKS_AND_COMMENTS = re.compile(r"(?:\s|#[^\r\n]*)*")
_COMMA = re.compile(r"(?:\s*, *)?")
_NOTHING_MORE = re.compile(r"[ \t]*,?[ \t]*(?:#[^\r\n]*)?(?:[\r\n]|\Z)")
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
            after = node.start + 1 + len(event.anchor)
            node.start = min(self._past(_BLANKS_AND_COMMENTS, after), node.end)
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
        return True

    def _replacement(self, node: _Node, wanted: Plain) -> _Splice:
        written, style = on_one_line(wanted), getattr(node.event, "style", None)
        if isinstance(wanted, str) and style == '"':
            written = _in_quotes(wanted)
        elif isinstance(wanted, str) and style == "'" and wanted.isprintable():
            written = "'" + wanted.replace("'", "''") + "'"
        # A list may stand no deeper than its key, but a value must.
        deeper = "  " * (node.is_block and isinstance(node.event, yaml.SequenceStartEvent))
        lines = (self._indent(node.start) + deeper).join([*self._comments(node), written])
        return _Splice(node.start, node.end, (deeper or " " * (node.start == node.end)) + lines)

    def _comments(self, node: _Node) -> Iterator[str]:
        """Those within it, which outlive its value."""
        if getattr(node.event, "style", None) in ("|", ">"):
            yield from _COMMENT.findall(self._text, node.start, self._end_of_line(node.start))
        elif isinstance(node.event, yaml.CollectionStartEvent):
            at = node.start
            for part in node.parts:
                yield from _COMMENT.findall(self._text, at, part.start)
                yield from self._comments(part)
                at = part.end
            yield from _COMMENT.findall(self._text, at, node.end)

    def _in_a_mapping(
        self, node: _Node, old: dict[str, Plain], new: dict[str, Plain]
    ) -> Iterator[_Splice]:
        keys, values = node.parts[::2], node.parts[1::2]
        spans = [_Span(key.start, value.end) for key, value in zip(keys, values, strict=True)]
        own = {getattr(key.event, "value", ""): at for at, key in enumerate(keys)}
        gone = {at for name, at in own.items() if name in old and name not in new}
        added: dict[int, list[str]] = defaultdict(list)
        merges, next_place = "<<" in own, 0
        for name, value in new.items():
            if (at := own.get(name)) is None:
                # What `<<` brings in is changed by a key of the mapping's own.
                if name not in old or value != old[name]:
                    added[len(spans) if merges else next_place].append(_pair((name, value)))
            elif at >= next_place or merges:
                yield from self._splices(values[at], old[name], value)
                next_place = at + 1
            else:
                gone.add(at)  # the next pass gives it any new value
                added[next_place].append(self._moved(node, spans[at]))
        yield from self._rearranged(node, spans, gone, added)

    def _in_a_list(self, node: _Node, old: list[Plain], new: list[Plain]) -> Iterator[_Splice]:
        spans = [
            _Span(self._dash_before(at, node) if node.is_block else part.start, part.end)
            for at, part in enumerate(node.parts)
        ]
        were, are = ([*map(json.dumps, items)] for items in (old, new))
        steps = SequenceMatcher(None, were, are, autojunk=False).get_opcodes()
        steps = [step for step in steps if step[0] != "equal"]
        leaving = {
            were[at]: spans[at] for _, first, last, _, _ in steps for at in range(first, last)
        }
        moving = leaving.keys() & {item for *_, start, end in steps for item in are[start:end]}
        gone: set[int] = set()
        added: dict[int, list[str]] = {}
        for _, first, last, start, end in steps:
            # Items that take each other's place are edits, unless either has only moved.
            while first < last and start < end and moving.isdisjoint((were[first], are[start])):
                yield from self._splices(node.parts[first], old[first], new[start])
                first, start = first + 1, start + 1
            gone.update(range(first, last))
            added[last] = [
                self._moved(node, leaving[are[at]])
                if are[at] in moving
                else "- " * node.is_block + on_one_line(new[at])
                for at in range(start, end)
            ]
        yield from self._rearranged(node, spans, gone, added)

    def _dash_before(self, at: int, node: _Node) -> int:
        return self._past(_BLANKS_AND_COMMENTS, node.parts[at - 1].end if at else node.start)

    def _moved(self, node: _Node, span: _Span) -> str:
        """In a block, its comment goes with it."""
        return self._text[span.start : self._end_of_line(span.end) if node.is_block else span.end]

    def _rearranged(
        self, node: _Node, spans: list[_Span], gone: set[int], added: dict[int, list[str]]
    ) -> Iterator[_Splice]:
        """`added` has the texts to go before each position."""
        between = self._indent(spans[0].start) if node.is_block else ", "
        kept = [at for at in range(len(spans)) if at not in gone]
        if not kept:
            texts = [text for texts in added.values() for text in texts]
            yield _Splice(spans[0].start, spans[-1].end, between.join(texts))
            return
        for at in gone:
            yield self._removal(node, spans, at, kept[0])
        for at, texts in added.items():
            if earlier := bisect_left(kept, at):
                yield from self._additions(node, spans[kept[earlier - 1]], texts, between)
            else:
                start = spans[kept[0]].start
                yield _Splice(start, start, "".join(text + between for text in texts))

    def _additions(
        self, node: _Node, after: _Span, texts: list[str], between: str
    ) -> Iterator[_Splice]:
        """None comes between a value and that value's comment."""
        end = self._end_of_line(after.end)
        if node.is_block:
            yield _Splice(end, end, "".join(between + text for text in texts))
        elif texts and self._has_its_own_lines(after):
            yield _Splice(after.end, after.end, "," * (self._past(_COMMA, after.end) == after.end))
            yield _Splice(end, end, "".join(f"{self._indent(after.start)}{t}," for t in texts))
        else:
            yield _Splice(after.end, after.end, "".join(between + text for text in texts))

    def _removal(self, node: _Node, spans: list[_Span], at: int, first_kept: int) -> _Splice:
        start, end = spans[at]
        if self._has_its_own_lines(spans[at]):
            rest = _LINE_BREAK.search(self._text, end)
            return _Splice(self._start_of_line(start), rest.end() if rest else len(self._text))
        if node.is_block:  # it shares its line with a dash, up to which the rest moves
            return _Splice(start, self._past(_BLANKS, self._end_of_line(spans[first_kept - 1].end)))
        if at < first_kept or self._end_of_line(node.start) < node.end:
            return _Splice(start, self._past(_COMMA, end))
        return _Splice(spans[at - 1].end, end)

    def _has_its_own_lines(self, span: _Span) -> bool:
        return bool(_NOTHING_MORE.match(self._text, span.end)) and not (
            self._text[self._start_of_line(span.start) : span.start].strip()
        )

    def _past(self, skipped: re.Pattern[str], at: int) -> int:
        return match.end() if (match := skipped.match(self._text, at)) else at

    def _indent(self, at: int) -> str:
        """What starts a new line, and comes to the same column."""
        return self._newline + " " * (at - self._start_of_line(at))

    def _start_of_line(self, at: int) -> int:
        return self._lines[bisect_right(self._lines, at, hi=len(self._lines) - 1) - 1]

    def _end_of_line(self, at: int) -> int:
        rest = _LINE_BREAK.search(self._text, at)
        return rest.start() if rest else len(self._text)
