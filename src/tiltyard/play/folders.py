"""Where Tiltyard keeps what belongs to its user rather than to a game."""

import os
import re
from pathlib import Path

from platformdirs import user_data_path

SWITCH = "TILTYARD_HOME"
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *", re.IGNORECASE)


def data_folder() -> Path:
    return Path(os.environ.get(SWITCH) or user_data_path("tiltyard"))


def portable(stem: str) -> str:
    """Windows keeps a few names for devices, whatever suffix follows them."""
    return f"{stem}_" if _DEVICE.fullmatch(stem) else stem
