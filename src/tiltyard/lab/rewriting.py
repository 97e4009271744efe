"""An edit to a pack's own files, shown as a diff and written all at once."""

import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Self

from tiltyard.errors import InputError
from tiltyard.lab.diffs import unified_diff
from tiltyard.packs import limits
from tiltyard.packs.editing import Texts, edited_files
from tiltyard.packs.files.confinement import BUILT_IN
from tiltyard.packs.files.sources import read_bounded, shown
from tiltyard.packs.pack import Pack
from tiltyard.play.records import write_atomically

if TYPE_CHECKING:
    from tiltyard.lab.studies.tune import Tuning


class Rewrite:
    """New texts for some files, each beside the text that it is to replace."""

    def __init__(self, files: Texts) -> None:
        self.files = files

    @classmethod
    def of_a_tuning(cls, pack: Pack, tuning: "Tuning") -> Self:
        """`pack` is as its files had it when the tuning began."""
        if Pack.load(pack.origin, (), pack.plugins, checked=True).fingerprint != pack.fingerprint:
            raise InputError(
                f"`{pack.origin}` has changed since it was tuned, or was tuned with overrides"
            )
        changes = {each.path: each.after for each in tuning.adjustments} if tuning.solved else {}
        return cls(edited_files(pack, changes))

    def diff(self, name_of: Callable[[Path], str] = shown) -> str:
        lines = (
            line
            for file, (before, after) in self.files.items()
            for line in unified_diff(before, after, name_of(file))
        )
        return "\n".join(lines)

    def write(self) -> None:
        """Either every file changes, or none does."""
        for file, (before, _) in self.files.items():
            if file.resolve().is_relative_to(BUILT_IN.resolve()):
                raise InputError(
                    "a built-in game cannot be edited; copy it with `tiltyard new DIR --from GAME`"
                )
            if read_bounded(file, limits.TABLE_BYTES) != before.encode():
                raise InputError(f"`{file}` has changed since it was read")
            if not os.access(file, os.W_OK):
                raise InputError(f"cannot write `{file}`: it is read-only")
        with ExitStack() as undo:
            for file, (before, after) in self.files.items():
                _replace(file, after)
                undo.callback(_replace, file, before)
            undo.pop_all()


def _replace(file: Path, text: str) -> None:
    """A link stays a link, and the file keeps its permissions."""
    real = file.resolve()
    mode = real.stat().st_mode
    write_atomically(real, text, overwrite=True)
    with suppress(OSError):  # some file systems have no modes
        real.chmod(mode)
