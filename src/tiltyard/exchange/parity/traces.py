"""Reading a trace a line at a time, as engines and shells really write them."""

import codecs
import io
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, TypeVar

import msgspec

from tiltyard.engine.vocabulary import EVENT_KINDS
from tiltyard.errors import InputError, suggest
from tiltyard.exchange.parity.forms import FIELDS, FORMAT, TYPES, Header, Line, LoggedEvent

LONGEST_LINE = 16_000_000
_LONGEST_QUOTE = 60
_IGNORE_IT = "If it is your engine's own, list it in the header's `ignore`"

Source = str | PathLike[str] | BinaryIO | Iterable[str | Mapping[str, Any]]
Shape = TypeVar("Shape", bound=Line)


class Entry(NamedTuple):
    """`given` is the line as it was written, without its `type` and the keys to ignore."""

    line: int
    content: Line
    given: dict[str, Any]


class Trace:
    """`terms` are the caller's, and count as part of every header. `line` is the last one read."""

    def __init__(self, source: Source, terms: dict[str, Any]) -> None:
        is_a_path = isinstance(source, str | PathLike)
        self.name = str(source if is_a_path else getattr(source, "name", "trace"))
        self.line = 0
        self.terms = _checked(_shaped(terms, Header))
        self._source, self._given = source, terms
        self._ignored = set(self.terms.ignore)

    def error(self, cause: object, line: int | None = None) -> InputError:
        return InputError(f"{self.name}:{self.line if line is None else line}: {cause}")

    def __iter__(self) -> Iterator[Entry]:
        for written in self._lines():
            self.line += 1
            try:
                entry = self._entry(written)
            except InputError as error:
                raise self.error(error) from None
            if entry is not None:
                yield entry

    def _lines(self) -> Iterator[str | Mapping[str, Any]]:
        source: Any = self._source
        try:
            with ExitStack() as stack:
                if isinstance(source, str | PathLike):
                    source = stack.enter_context(Path(source).open("rb"))
                is_binary = isinstance(source, io.BufferedIOBase | io.RawIOBase)
                yield from _text_lines(source) if is_binary else source
        except OSError as error:
            raise InputError(f"cannot read `{self.name}`: {error.strerror}") from None

    def _entry(self, written: str | Mapping[str, Any]) -> Entry | None:
        given = dict(written) if isinstance(written, Mapping) else _parsed(written)
        if given is None:
            return None
        sort = given.pop("type", "event")
        if not isinstance(sort, str) or sort not in TYPES:
            if str(sort) in self._ignored:
                return None
            fix = "an event has a `kind` instead" if str(sort) in EVENT_KINDS else None
            raise InputError(f"unknown type {_quoted(sort)}; {fix or suggest(str(sort), TYPES)}")
        if sort == "header":
            return Entry(self.line, self._header(given), given)
        if self._ignored:
            if str(given.get("kind")) in self._ignored:
                return None
            given = {key: value for key, value in given.items() if key not in self._ignored}
        content = _shaped(given, TYPES[sort])
        if isinstance(content, LoggedEvent) and content.kind not in EVENT_KINDS:
            raise InputError(f"{_unknown('kind of event', content.kind, EVENT_KINDS)} {_IGNORE_IT}")
        return Entry(self.line, content, given)

    def _header(self, given: dict[str, Any]) -> Header:
        # A later version may have other keys, so this comes before they are checked.
        if (version := given.get("format", FORMAT)) != FORMAT:
            raise InputError(f"the trace has format {_quoted(version)}, and this reads {FORMAT}")
        own = _shaped(given, Header)
        check_agreement(own, self.terms, ("scenario", "seed", "index", "commands"))
        ignored = [*own.ignore, *self.terms.ignore]
        self._ignored = set(ignored)
        return _checked(_shaped({**given, **self._given, "ignore": ignored}, Header))


def check_agreement(written: object, asked: Header, keys: Iterable[str]) -> None:
    for key in keys:
        theirs, ours = getattr(written, key), getattr(asked, key)
        if theirs is not None and ours is not None and str(theirs) != str(ours):
            raise InputError(f"its `{key}` is {_quoted(theirs)}, but {_quoted(ours)} was asked for")


def _text_lines(file: Any) -> Iterator[str]:
    buffered = file if hasattr(file, "peek") else io.BufferedReader(file)
    # Windows PowerShell's `>` writes UTF-16.
    is_wide = buffered.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    encoding, errors = ("utf-16", "replace") if is_wide else ("utf-8", "surrogateescape")
    text = io.TextIOWrapper(buffered, encoding, errors)
    try:
        while line := text.readline(LONGEST_LINE + 1):
            yield line
    finally:
        # Wrappers close what they wrap, and the file may be the caller's.
        if not file.closed and text.detach() is not file:
            buffered.detach()


def _parsed(text: str) -> dict[str, Any] | None:
    if len(text) > LONGEST_LINE:
        raise InputError(f"a line has at most {LONGEST_LINE:,} characters; write one event a line")
    if not (text := text.lstrip("\ufeff").strip()):
        return None
    try:
        value = msgspec.json.decode(text)
    except UnicodeError:
        raise InputError("this line is not UTF-8") from None
    except (msgspec.MsgspecError, RecursionError) as error:
        cause = f"{_quoted(text)} is not JSON ({error})"
        raise InputError(f"{cause}; write one whole object on each line") from None
    if not isinstance(value, dict):
        raise InputError(f"{_quoted(text)} is not an object; write one whole object on each line")
    return value


def _shaped(given: dict[str, Any], shape: type[Shape]) -> Shape:
    known = shape.__struct_fields__
    for key in given:
        if key not in known:
            fix = "" if shape is Header else f" {_IGNORE_IT}"
            if shape is LoggedEvent and "kind" not in given and key in Header.__struct_fields__:
                raise InputError(
                    f'no event has `{key}`; give this line "type": "header" or "fight"'
                )
            raise InputError(_unknown("key", key, known) + fix)
    try:
        # Not strictly, since some engines write every number as a float, or as text.
        return msgspec.convert(given, shape, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(str(error).replace("`$.", "`")) from None


def _checked(header: Header) -> Header:
    by_kind = header.fields if isinstance(header.fields, dict) else {}
    for kind in (*(header.kinds or ()), *by_kind):
        if kind not in EVENT_KINDS:
            raise InputError(_unknown("kind of event", kind, EVENT_KINDS))
    for names in [header.fields] if isinstance(header.fields, list) else by_kind.values():
        for name in names:
            if name not in FIELDS and not name.startswith("details."):
                raise InputError(_unknown("field", name, FIELDS))
    if header.kinds == []:
        raise InputError("`kinds` is empty, so no event would be compared")
    if header.fights == 0 and not header.cases:
        raise InputError("a trace of no fights must say how many `cases` it has")
    return header


def _unknown(what: str, name: str, known: Collection[str]) -> str:
    fix = suggest(str(name), known)
    return f"unknown {what} {_quoted(name)}; {fix}{'' if fix.endswith(('?', '.')) else '.'}"


def _quoted(value: object) -> str:
    text = str(value)
    return f"`{text[:_LONGEST_QUOTE]}{'...' * (len(text) > _LONGEST_QUOTE)}`"
