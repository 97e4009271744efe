"""What an export is asked for, what it comes to, and how that is written and checked."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from io import BytesIO
from itertools import zip_longest
from os.path import lexists
from pathlib import Path
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from tiltyard.errors import InputError
from tiltyard.packs.files.sources import read_bounded
from tiltyard.packs.pack import Pack
from tiltyard.play.records import write_atomically

_LARGEST_FILE = 256_000_000
_LEAD_IN = 30
_EXCERPT = 80


class Request(NamedTuple):
    """`out` is where it will be written, if anywhere. Each format takes only some of the rest."""

    pack: Pack
    out: Path | None = None
    lock: Path | None = None
    scenarios: Sequence[str] = ()
    fights: int | None = None
    seed: int = 0


class Drift(NamedTuple):
    """A file that is missing, or is not what an export would write.

    For text, it says where they first part. An excerpt is None beyond the end of its text.
    """

    path: Path
    missing: bool = False
    line: int = 0
    column: int = 0
    found: str | None = None
    expected: str | None = None


@dataclass(frozen=True)
class Export:
    """`content` is one file's, or a folder's by relative path.

    `ledgers` are files that Tiltyard itself keeps up, such as a lock file. They only ever grow,
    so they are replaced unasked. `notes` are for whoever asked, such as what was left out.
    """

    content: bytes | Mapping[str, bytes]
    is_text: bool = True
    ledgers: Mapping[Path, bytes] = field(default_factory=dict)
    notes: Sequence[str] = ()

    @property
    def text(self) -> str:
        if not (self.is_text and isinstance(self.content, bytes)):
            what = "a file that is not text" if isinstance(self.content, bytes) else "a folder"
            raise InputError(f"this format is {what}; say where to write it with --out")
        return self.content.decode()

    def files(self, out: Path) -> dict[Path, bytes]:
        if isinstance(self.content, bytes):
            return {out: self.content}
        return {out / name: content for name, content in self.content.items()}

    def write(self, out: str | Path, *, overwrite: bool = False) -> list[Path]:
        """Nothing is written if any file would be replaced unasked."""
        files = self.files(Path(out))
        for path, content in files.items():
            if not overwrite and lexists(path) and not _holds(path, content):
                fix = "choose another name, or overwrite it with --force"
                raise InputError(f"`{path}` already exists; {fix}")
        if not isinstance(self.content, bytes):
            _make_folders(files)
        # Ledgers go first, so that no file ever holds a key that they lack.
        kept = self.keep_ledgers()
        for path, content in files.items():
            if not _holds(path, content):
                write_atomically(path, content, overwrite=overwrite)
        return [*files, *kept]

    def keep_ledgers(self) -> list[Path]:
        stale = [path for path, content in self.ledgers.items() if not _holds(path, content)]
        for path in stale:
            write_atomically(path, self.ledgers[path], overwrite=True)
        return stale

    def drift(self, out: str | Path) -> list[Drift]:
        files = {**self.files(Path(out)), **self.ledgers}
        return [self._drift(*file) for file in files.items() if not _holds(*file)]

    def _drift(self, path: Path, content: bytes) -> Drift:
        if not path.exists():
            return Drift(path, missing=True)
        # A stray byte must not pass for the replacement character.
        stored = _with_lf(read_bounded(path, _LARGEST_FILE)).decode(errors="surrogateescape")
        if not self.is_text:
            return Drift(path)
        return _first_difference(path, stored, _with_lf(content).decode())


def _holds(path: Path, content: bytes) -> bool:
    if not path.is_file():
        return False
    stored = read_bounded(path, _LARGEST_FILE)
    return _with_lf(stored) == _with_lf(content) or _members(stored) == _members(content) != []


def _with_lf(content: bytes) -> bytes:
    """Git may change the ends of a file's lines as it checks it out, and on Windows it does."""
    return content.replace(b"\r\n", b"\n")


def _members(content: bytes) -> list[tuple[str, int, int]]:
    """A workbook is a zip archive, and two builds of zlib compress the same parts differently."""
    with (
        suppress(BadZipFile, ValueError, NotImplementedError),
        ZipFile(BytesIO(content)) as archive,
    ):
        return [(part.filename, part.file_size, part.CRC) for part in archive.infolist()]
    return []


def _make_folders(files: Mapping[Path, bytes]) -> None:
    for folder in dict.fromkeys(path.parent for path in files):
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot make the folder `{folder}`: {error.strerror}") from None


def _first_difference(path: Path, stored: str, export: str) -> Drift:
    pairs = zip_longest(stored.splitlines(keepends=True), export.splitlines(keepends=True))
    line, (found, expected) = next(
        (n, pair) for n, pair in enumerate(pairs, 1) if pair[0] != pair[1]
    )
    letters = enumerate(zip_longest(found or "", expected or ""))
    same = next(count for count, (one, other) in letters if one != other)
    start = max(same - _LEAD_IN, 0)
    shown = slice(start, start + _EXCERPT)
    return Drift(path, False, line, same + 1, found and found[shown], expected and expected[shown])
