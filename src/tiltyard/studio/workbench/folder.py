"""The opened pack's folder, which is the only place where the workbench writes."""

from hashlib import blake2b
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from tiltyard.errors import InputError
from tiltyard.packs import limits
from tiltyard.packs.files.sources import read_bounded, shown
from tiltyard.play.records import write_atomically

FORMAT = 1


class Kept(Struct, kw_only=True):
    """Something that the studio remembers about a pack, in its own folder."""

    format: int = FORMAT


K = TypeVar("K", bound=Kept)


def digest_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=12).hexdigest()


class Folder:
    """A file inside goes by its real path from here, however an `include` spells it."""

    def __init__(self, root: Path, studio_folder: Path) -> None:
        self.root, self.path = root, root.parent.resolve()
        self._notes = studio_folder / "workbench" / digest_of(ascii(self.path / root.name))

    def holds(self, path: Path) -> bool:
        return path.resolve().is_relative_to(self.path)

    def name_of(self, path: Path) -> str:
        return path.resolve().relative_to(self.path).as_posix() if self.holds(path) else shown(path)

    def path_of(self, name: str) -> Path:
        """Asked afresh at each use, since a file may have been swapped for a link."""
        if not self.holds(self.path / name):
            raise InputError(f"`{name}` lies outside this game's folder, so it is never written")
        return self.path / name

    def text_of(self, name: str) -> str | None:
        """None for a file that is gone, or is no longer text."""
        try:
            return read_bounded(self.path_of(name), limits.TABLE_BYTES).decode()
        except (InputError, UnicodeError):
            return None

    def keep(self, kept: Kept) -> None:
        try:
            self._notes.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"cannot write to `{self._notes}`: {error.strerror}") from None
        write_atomically(self._note(type(kept)), msgspec.json.encode(kept), overwrite=True)

    def recall(self, kind: type[K]) -> K:
        """One that cannot be read is set aside, since it may hold someone's work."""
        note = self._note(kind)
        try:
            if (kept := msgspec.json.decode(note.read_bytes(), type=kind)).format == FORMAT:
                return kept
        except OSError:
            return kind()
        except (msgspec.MsgspecError, UnicodeError):
            pass
        note.replace(note.with_suffix(".unreadable"))
        return kind()

    def _note(self, kind: type[Kept]) -> Path:
        return self._notes / f"{kind.__name__.lower()}.json"
