"""Unsaved edits, which text and tables share. They outlast the page, and the studio too."""

from pathlib import Path
from threading import RLock

from msgspec import Struct

from tiltyard.errors import InputError
from tiltyard.packs import limits
from tiltyard.packs.spreadsheets.sheets import is_a_table
from tiltyard.studio.workbench.folder import Folder, Kept, digest_of
from tiltyard.studio.workbench.history import NamedTexts

MOST_CHARACTERS = 60_000_000


class OvertakenError(InputError):
    """The draft that an edit was made to has changed since, as in another tab."""


class Draft(Struct, frozen=True):
    """`base` is the digest of the file that it began from."""

    base: str
    text: str


class Unsaved(Kept):
    drafts: dict[str, Draft] = {}


class Drafts:
    def __init__(self, folder: Folder) -> None:
        self.folder, self.lock = folder, RLock()
        self.held = folder.recall(Unsaved).drafts
        """Replaced and never changed, so that it can be read without the lock."""

    def text_of(self, name: str) -> str | None:
        draft = self.held.get(name)
        return draft.text if draft else self.folder.text_of(name)

    def contents(self) -> dict[Path, bytes]:
        return {self.folder.path / name: each.text.encode() for name, each in self.held.items()}

    def clashes(self, name: str) -> bool:
        """Whether the file has been changed outside since its draft began."""
        if (draft := self.held.get(name)) is None:
            return False
        saved = self.folder.text_of(name)
        return saved is None or digest_of(saved) != draft.base

    def put(self, name: str, text: str, seen: str) -> None:
        """`seen` is the digest of the text that was edited, be that the draft or the file."""
        most = limits.TABLE_BYTES if is_a_table(Path(name)) else limits.FILE_BYTES
        if len(text.encode()) > most:
            raise InputError(f"`{name}` would be larger than {most:,} bytes")
        with self.lock:
            draft = self.held.get(name)
            if draft and digest_of(draft.text) != seen:
                raise OvertakenError(f"`{name}` has been edited in another tab")
            self.hold({**self.held, name: Draft(draft.base if draft else seen, text)})

    def change(self, texts: NamedTexts) -> None:
        """Either every draft changes, or none does."""
        with self.lock:
            held = dict(self.held)
            for name, (before, after) in texts.items():
                if self.text_of(name) != before:
                    raise InputError(f"`{name}` has been edited since")
                held[name] = Draft(held[name].base if name in held else digest_of(before), after)
            self.hold(held)

    def drop(self, name: str) -> None:
        with self.lock:
            self.hold({other: draft for other, draft in self.held.items() if other != name})

    def rebase(self, name: str, base: str) -> None:
        """Let a draft replace that version of its file."""
        with self.lock:
            if draft := self.held.get(name):
                self.hold({**self.held, name: Draft(base, draft.text)})

    def note_written(self, texts: dict[str, str]) -> None:
        """What was typed during a save stays as a draft of the saved file."""
        bases = {name: digest_of(text) for name, text in texts.items()}
        with self.lock:
            self.hold({n: Draft(bases.get(n, d.base), d.text) for n, d in self.held.items()})

    def hold(self, drafts: dict[str, Draft]) -> None:
        """One that says what its file says is no draft."""
        if sum(len(draft.text) for draft in drafts.values()) > MOST_CHARACTERS:
            raise InputError("there is too much unsaved text; save or discard some")
        held = {
            name: draft
            for name, draft in drafts.items()
            if draft.text != self.folder.text_of(name) and digest_of(draft.text) != draft.base
        }
        self.folder.keep(Unsaved(drafts=held))
        self.held = held
