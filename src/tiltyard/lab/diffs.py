"""A unified diff that stays quick when thousands of lines have changed, as difflib's does not."""

from collections import Counter
from collections.abc import Iterator
from difflib import Match, SequenceMatcher


def unified_diff(before: str, after: str, name: str) -> Iterator[str]:
    """Its lines, with one of context."""
    old, new = before.splitlines(), after.splitlines()
    for number, hunk in enumerate(_Matcher(old, new).get_grouped_opcodes(1)):
        if not number:
            yield from (f"--- {name}", f"+++ {name}")
        yield f"@@ -{_range(hunk[0][1], hunk[-1][2])} +{_range(hunk[0][3], hunk[-1][4])} @@"
        for step, first, last, start, end in hunk:
            yield from ((" " if step == "equal" else "-") + line for line in old[first:last])
            yield from ("+" + line for line in new[start:end] if step != "equal")


def _range(start: int, end: int) -> str:
    return str(end) if end - start == 1 else f"{start + (end > start)},{end - start}"


class _Matcher(SequenceMatcher[str]):
    """It matches the lines that each text has just once, and searches only between those."""

    def __init__(self, old: list[str], new: list[str]) -> None:
        super().__init__()
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        old, new = self._old, self._new
        blocks, first, start = [Match(0, 0, 0)], 0, 0
        for last, end in [*self._landmarks(), (len(old), len(new))]:
            were, are = old[first:last], new[start:end]
            for a, b, size in _common_runs(were, are):
                run = blocks[-1]
                if (run.a + run.size, run.b + run.size) == (first + a, start + b):
                    blocks[-1] = run._replace(size=run.size + size)
                else:
                    blocks.append(Match(first + a, start + b, size))
            first, start = last, end
        return [*blocks, Match(len(old), len(new), 0)]

    def _landmarks(self) -> Iterator[tuple[int, int]]:
        texts = self._old, self._new
        in_old, in_new = map(Counter, texts)
        were, are = (
            [at for at, line in enumerate(text) if in_old[line] == in_new[line] == 1]
            for text in texts
        )
        return ((a, b) for a, b in zip(were, are, strict=True) if self._old[a] == self._new[b])


def _common_runs(old: list[str], new: list[str]) -> list[Match]:
    if old == new:
        return [Match(0, 0, len(old))]
    return SequenceMatcher(None, old, new).get_matching_blocks()[:-1]
