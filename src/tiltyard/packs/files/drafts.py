"""Where files are written before they are moved into place."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex


@contextmanager
def draft_folder(within: Path) -> Iterator[Path]:
    """Not `tempfile`'s: on Windows, what is moved out of one stays closed to all other users."""
    folder = within / f".tiltyard-{token_hex(6)}"
    folder.mkdir()
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
