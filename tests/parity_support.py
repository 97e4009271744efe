"""The generator as the docs give it, which shares no code with the engine's."""

import re
from pathlib import Path
from types import SimpleNamespace

ROOT = Path(__file__).parents[1]


def _documented():
    page = (ROOT / "docs" / "parity.md").read_text(encoding="utf-8")
    source = re.search(r"^from hashlib import.*?(?=^knight = )", page, re.MULTILINE | re.DOTALL)
    names = {}
    exec(source[0], names)
    return SimpleNamespace(**names)


DOCS = _documented()
