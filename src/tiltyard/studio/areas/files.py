"""The pack's files as text: drafts, their faults, and saves. A file goes by its `name`."""

from difflib import SequenceMatcher
from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from tiltyard.errors import InputError
from tiltyard.packs import limits
from tiltyard.packs.files.sources import read_bounded, shown
from tiltyard.studio import saving
from tiltyard.studio.calls import call, call_at_once
from tiltyard.studio.opened import Studio
from tiltyard.studio.workbench.bench import Bench, bench_at, bench_of
from tiltyard.studio.workbench.endings import bare, dressed
from tiltyard.studio.workbench.faults import Fault, faults_of
from tiltyard.studio.workbench.folder import digest_of
from tiltyard.studio.workbench.history import Way
from tiltyard.studio.workbench.names import entries_like, entries_of, keys_at

Short = Annotated[str, Meta(max_length=4096)]
_CONTEXT_LINES = 2


class File(Struct):
    """`place` is what a `Place` calls it. `clashes` if it changed outside, under its draft."""

    name: str
    place: str
    own: bool
    locked: str
    drafted: bool
    clashes: bool


class Listing(Struct):
    """`undo` and `redo` say what they would take back or do again."""

    folder: str
    built_in: bool
    overridden: bool
    files: list[File]
    undo: str | None
    redo: str | None


class Document(Struct):
    text: str
    digest: str
    locked: str


class Edited(Struct):
    digest: str
    drafted: bool


class Report(Struct):
    """`names` gives the section of each name that the pack defines."""

    listing: Listing
    faults: list[Fault]
    names: dict[str, str]


class Saved(Struct):
    files: list[str]
    copied_to: str | None = None


class Lines(Struct):
    """A stretch of a file beside the same of its draft, each with the number of its first line."""

    same: bool
    saved_from: int
    saved: list[str]
    draft_from: int
    draft: list[str]


class Comparison(Struct):
    """`digest` is that of the file, and None if it is gone."""

    digest: str | None
    hunks: list[list[Lines]]


class Found(Struct):
    section: str
    name: str
    file: str
    line: int


@call_at_once
def listing(studio: Studio) -> Listing:
    bench = bench_of(studio)
    drafts = bench.drafts
    files = [
        File(name, shown(path), own, locked, name in drafts.held, drafts.clashes(name))
        for name, (path, own, locked) in bench.survey().items()
    ]
    undo, redo = bench.saves.label("undo"), bench.saves.label("redo")
    folder = str(bench.folder.path)
    return Listing(folder, studio.is_built_in, bool(studio.overrides), files, undo, redo)


@call_at_once
def read(studio: Studio, name: Short) -> Document:
    return _document(bench_of(studio), name)


@call_at_once
def edit(studio: Studio, opening: int, name: Short, text: str, seen: Short) -> Edited:
    """Keep a draft. `seen` is the digest of the text that the page had before."""
    bench = bench_at(studio, opening)
    bench.editable(name)
    if (model := bench.drafts.text_of(name)) is None and bench.folder.path_of(name).exists():
        raise InputError(f"`{name}` cannot be edited; save it as UTF-8")
    text = dressed(bare(text), model or "")
    bench.drafts.put(name, text, seen)
    return Edited(digest_of(text), name in bench.drafts.held)


@call
def check(studio: Studio) -> Report:
    bench, files = bench_of(studio), listing(studio)
    reading, names = bench.reading(), {file.place: file.name for file in files.files}
    problems = bench.verdict(reading).problems
    if not problems and not reading.drafts and studio.overrides:
        studio.refresh()
        problems = studio.problems

    @cache
    def source(file: str) -> tuple[str, str]:
        return (names[file], _document(bench, names[file]).text) if file in names else (file, "")

    defined = {entry.name: entry.section for entry in reversed([*entries_of(bench.outline)])}
    return Report(files, faults_of(problems, reading.tree, source), defined)


@call
def save(studio: Studio) -> Saved:
    game = studio.game
    written = saving.save_drafts(studio)
    return Saved(written, None if studio.game == game else str(studio.root.parent.resolve()))


@call
def retrace(studio: Studio, way: Way) -> Saved:
    return Saved(saving.retrace(studio, way))


@call_at_once
def discard(studio: Studio, name: Short) -> None:
    bench_of(studio).drafts.drop(name)


@call_at_once
def compare(studio: Studio, name: Short) -> Comparison:
    bench = bench_of(studio)
    bench.editable(name)
    text = bench.folder.text_of(name)
    saved, draft = (bare(each or "").split("\n") for each in (text, bench.drafts.text_of(name)))
    hunks = [
        [Lines(kind == "equal", a + 1, saved[a:b], c + 1, draft[c:d]) for kind, a, b, c, d in hunk]
        for hunk in SequenceMatcher(a=saved, b=draft).get_grouped_opcodes(_CONTEXT_LINES)
    ]
    return Comparison(None if text is None else digest_of(text), hunks)


@call_at_once
def overrule(studio: Studio, name: Short, digest: Short) -> None:
    """Let the draft replace the version that `compare` showed, and no later one."""
    bench_of(studio).drafts.rebase(name, digest)


@call_at_once
def find(studio: Studio, words: Short, section: Short | None = None) -> list[Found]:
    bench = bench_of(studio)
    names = {shown(source.path): name for name, source in bench.survey().items()}
    return [
        Found(entry.section, entry.name, names[entry.place.file], entry.place.line)
        for entry in entries_like(bench.outline, words, section)
        if entry.place.file in names
    ]


@call_at_once
def keys(_: Studio, path: Annotated[list[Short], Meta(max_length=100)]) -> dict[str, str]:
    return keys_at(path)


def _document(bench: Bench, name: str) -> Document:
    source = bench.source(name)
    if draft := bench.drafts.held.get(name):
        return Document(bare(draft.text), digest_of(draft.text), source.locked)
    try:
        content = read_bounded(source.path, limits.TABLE_BYTES) if source.is_text else b""
    except InputError as error:
        return Document("", "", str(error))
    text = content.decode(errors="replace")
    locked = source.locked or "it is not saved as UTF-8" * (text.encode() != content)
    return Document(bare(text), digest_of(text), locked)
