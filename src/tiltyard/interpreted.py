"""Choosing between the compiled engine and its source."""

import os
import sys
from importlib import import_module
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from pathlib import Path

SWITCH = "TILTYARD_INTERPRETED"
"""Set this environment variable to 1 to run the engine's source even where it is compiled."""

_ENGINE = Path(__file__).parent / "engine"


def prefer_source() -> None:
    """Make imports from the engine's folders see only `.py` files."""

    def source_finder(folder: str) -> FileFinder:
        if not Path(folder).is_relative_to(_ENGINE):
            raise ImportError
        return FileFinder(folder, (SourceFileLoader, SOURCE_SUFFIXES))

    sys.path_hooks.insert(0, source_finder)


def is_compiled() -> bool:
    return not str(import_module("tiltyard.engine.clock").__file__).endswith(".py")


def slowness_notice() -> str | None:
    """Installers hide what a build prints, so this is how a user learns that it was skipped."""
    if is_compiled() or os.environ.get(SWITCH) == "1":
        return None
    return (
        "Tiltyard was installed with no C compiler or no Python headers, so fights give the same "
        "results about 150 times slower. Add those and install it again without the cache, "
        f"or set {SWITCH}=1 to hide this."
    )
