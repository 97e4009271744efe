"""Choosing between the compiled engine and its source."""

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
