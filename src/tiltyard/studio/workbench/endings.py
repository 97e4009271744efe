"""A browser edits text with bare line feeds. A file keeps its line endings and byte-order mark."""

import re
from collections import Counter
from difflib import SequenceMatcher

_MARK = "\ufeff"
_ENDING = re.compile(r"\r\n|\r|\n")


def bare(text: str) -> str:
    return _ENDING.sub("\n", text.removeprefix(_MARK))


def dressed(text: str, model: str) -> str:
    """Bare text as `model` would have it. Where that mixes endings, each line keeps its own."""
    endings, lines = _ENDING.findall(model), text.split("\n")
    kinds = Counter(endings)
    chosen = [max(kinds, key=kinds.__getitem__, default="\n")] * (len(lines) - 1)
    if len(kinds) > 1:
        matcher = SequenceMatcher(a=bare(model).split("\n")[:-1], b=lines[:-1])
        for old, new, size in matcher.get_matching_blocks():
            chosen[new : new + size] = endings[old : old + size]
    ended = (line + ending for line, ending in zip(lines, [*chosen, ""], strict=True))
    return _MARK * model.startswith(_MARK) + "".join(ended)
