"""Where Tiltyard keeps what belongs to its user rather than to a game."""

import os
from pathlib import Path

from platformdirs import user_data_path

SWITCH = "TILTYARD_HOME"


def data_folder() -> Path:
    return Path(os.environ.get(SWITCH) or user_data_path("tiltyard"))
