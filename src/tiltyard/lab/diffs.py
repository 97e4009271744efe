"""A unified diff that stays quick when thousands of lines have changed, as difflib's does not."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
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

    def _landmarks(self) -> list[tuple[int, int]]:
        in_old, in_new = Counter(self._old), Counter(self._new)
        now_at = {
            line: at for at, line in enumerate(self._new) if in_old[line] == in_new[line] == 1
        }
        was_at = {now_at[line]: at for at, line in enumerate(self._old) if line in now_at}
        return [(was_at[at], at) for at in _longest_rise(was_at)]


def _longest_rise(numbers: Iterable[int]) -> list[int]:
    """By patience sorting."""
    tops: list[int] = []
    before: dict[int, int | None] = {}
    for number in numbers:
        pile = bisect_left(tops, number)
        before[number] = tops[pile - 1] if pile else None
        tops[pile : pile + 1] = [number]
    rise = tops[-1:]
    while rise and (earlier := before[rise[-1]]) is not None:
        rise.append(earlier)
    return rise[::-1]


def _common_runs(old: list[str], new: list[str]) -> list[Match]:
    if old == new:
        return [Match(0, 0, len(old))]
    return SequenceMatcher(None, old, new).get_matching_blocks()[:-1]
