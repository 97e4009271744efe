"""The smallest change to some values that passes several gates at once."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product
from math import prod
from random import Random

from msgspec import Struct

from tiltyard.errors import InputError
from tiltyard.lab.arguments import Texts, listed
from tiltyard.lab.content_rules import offenders
from tiltyard.lab.expectations import Case, cases_of
from tiltyard.lab.knobs import Knob, knob
from tiltyard.lab.running.bench import Bench, Effort
from tiltyard.lab.samples import FRESH, Sample, play
from tiltyard.lab.statistics import Z95
from tiltyard.lab.studies.gate import MOST_FIGHTS, Judgement, chosen_gates, judge
from tiltyard.packs.format.lab import Gate
from tiltyard.packs.format.ranges import Amount, round_step
from tiltyard.packs.pack import Pack

_GLIMPSE = 500
_ALL_TRIED_UP_TO = 250
_RANDOM_STARTS = 60
_MOST_ROUNDS = 14
_LEADERS = 3
_MOST_JUDGED = 20
_USUAL_STEPS = 20

Point = tuple[int, ...]
"""A position along each knob's values."""


class Adjustment(Struct, frozen=True):
    path: str
    before: str
    after: str


class Tuning(Struct, frozen=True):
    """If it is not `solved`, `adjustments` are the nearest miss, and no setting that was tried
    met all the gates of any one of the `conflicts`."""

    game: str
    seed: str
    solved: bool
    adjustments: list[Adjustment]
    gates: list[Judgement]
    conflicts: list[list[str]]
    ranges: dict[str, tuple[str, ...]]
    tried: int
    effort: Effort


def tune(
    bench: Bench,
    pack: Pack,
    vary: Texts,
    names: Texts = (),
    *,
    fights: int = MOST_FIGHTS,
    seed: int = 0,
) -> Tuning:
    """The size of a change is the sum of each value's, as a share of what that value was.

    The search plays other fights than `gate` does, and `gate` has the last word.
    """
    gates = chosen_gates(pack, listed(names))
    scenarios = [str(gate.scenario) for gate in gates.values() if gate.scenario]
    knobs = [_with_its_range(pack, knob(pack, scenarios, text)) for text in listed(vary)]
    if not knobs or len({each.path for each in knobs}) < len(knobs):
        raise InputError(
            "name each value that may change once, as in --vary units.rogue.stats.might"
        )
    search = _Search(bench, pack, gates, knobs, seed, min(_GLIMPSE, fights))

    def verdicts(point: Point) -> list[Judgement]:
        return judge(bench, pack, gates, search.changes(point), fights, seed)

    best, judged = search.origin, verdicts(search.origin)
    if not _all_pass(judged):
        search.explore()
        for point in search.candidates():
            if _all_pass(judged := verdicts(best := point)):
                break
        else:
            judged = verdicts(best := search.nearest_miss())
    return Tuning(
        game=pack.title,
        seed=str(seed),
        solved=_all_pass(judged),
        adjustments=[
            Adjustment(k.path, str(k.current), value)
            for k in knobs
            if (value := search.changes(best).get(k.path))
        ],
        gates=judged,
        conflicts=[] if _all_pass(judged) else search.conflicts(),
        ranges={each.name: each.values for each in knobs},
        tried=len(search.margins),
        effort=bench.effort(),
    )


def _all_pass(judged: list[Judgement]) -> bool:
    return all(each.verdict == "pass" for each in judged)


def _with_its_range(pack: Pack, given: Knob) -> Knob:
    """Its values in order, the present one among them. With no range: half of it either way."""
    now = given.current
    if now is None:
        pack.with_overrides({given.path: "1"})  # a misspelt name has a better message
        fix = "for one in a formula, make it a parameter"
        raise InputError(f"`{given.name}` is not a plain number in the pack; {fix}")
    try:
        numbers = {
            Amount.parse(value).in_unit(now.unit).number if now.unit else Amount.parse(value).value
            for value in given.values
        }
    except ValueError as error:
        raise InputError(f"{given.name}: {error}") from None
    if not numbers:
        if not now.number:
            raise InputError(f"`{given.name}` is 0, so give it a range, as in {given.name}=0..10")
        step = round_step(abs(now.number) / _USUAL_STEPS)
        if now.number.denominator == 1 and now.unit in (
            "",
            "%",
            "ms",
            "round",
            "rounds",
            "turn",
            "turns",
        ):
            step = max(step, Fraction(1))
        reach = max(int(abs(now.number) / 2 / step), 1)
        numbers = {now.number + step * count for count in range(-reach, reach + 1)}
    return replace(
        given, values=tuple(str(Amount(n, now.unit)) for n in sorted({*numbers, now.number}))
    )


class _Search:
    """`margins` has, for each point and gate, the estimate of its margin and the most it may be."""

    def __init__(
        self,
        bench: Bench,
        pack: Pack,
        gates: dict[str, Gate],
        knobs: list[Knob],
        seed: int,
        glimpse: int,
    ) -> None:
        self._bench, self._pack, self._gates, self._knobs = bench, pack, gates, knobs
        self._seed, self._glimpse = seed, glimpse
        self._luck = Random(seed)
        self._costs = [_costs_along(each) for each in knobs]
        self.origin = tuple(each.values.index(str(each.current)) for each in knobs)
        self.margins: dict[Point, dict[str, tuple[float, float]]] = {}

    def changes(self, point: Point) -> dict[str, str]:
        along = zip(self._knobs, point, self.origin, strict=True)
        return {each.path: each.values[place] for each, place, was in along if place != was}

    def _cost(self, point: Point) -> float:
        return sum(costs[place] for costs, place in zip(self._costs, point, strict=True))

    def _shortfall(self, point: Point) -> float:
        return sum(max(-likely, 0) for likely, _ in self.margins[point].values())

    def _measure(self, points: Iterable[Point], count: int) -> None:
        cases = {
            (point, name): cases_of(self._pack, gate, self.changes(point), self._seed)
            for point in dict.fromkeys(points)
            for name, gate in self._gates.items()
        }
        trials = [
            case.trial(min(count, self._gates[name].fights or count), FRESH)
            for (_, name), own in cases.items()
            for case in own
        ]
        samples = iter(play(self._bench, self._pack, trials, tolerant=True))
        for (point, name), own in cases.items():
            each = [_margins(case, next(samples)) for case in own] or [
                self._of_content(point, name)
            ]
            self.margins.setdefault(point, {})[name] = (
                min(m[0] for m in each),
                min(m[1] for m in each),
            )

    def _of_content(self, point: Point, name: str) -> tuple[float, float]:
        try:
            broken = offenders(self._pack.with_overrides(self.changes(point)), self._gates[name])[1]
        except InputError:
            return _ILLEGAL
        return (-1, -1) if broken else (1, 1)

    def explore(self) -> None:
        sizes = [len(each.values) for each in self._knobs]
        if prod(sizes) <= _ALL_TRIED_UP_TO:
            self._measure(product(*map(range, sizes)), self._glimpse)
            return
        drawn = (tuple(map(self._luck.randrange, sizes)) for _ in range(_RANDOM_STARTS))
        strides = (round(size * eighths / 8) for size in sizes for eighths in range(1, 8))
        self._measure(
            [self.origin, *drawn, *(p for s in set(strides) for p in self._around(self.origin, s))],
            self._glimpse,
        )
        for turn in range(_MOST_ROUNDS):
            stride = max(max(sizes) >> (2 + turn // 2), 1)
            leaders = sorted(self.margins, key=lambda p: (self._shortfall(p), self._cost(p)))[
                :_LEADERS
            ]
            near = (point for leader in leaders for point in self._moves(leader, stride))
            fresh = [point for point in near if point not in self.margins]
            if not fresh and stride == 1:
                return
            self._measure(fresh, self._glimpse)

    def _inside(self, places: Iterable[int]) -> Point:
        return tuple(
            min(max(p, 0), len(k.values) - 1) for p, k in zip(places, self._knobs, strict=True)
        )

    def _around(self, point: Point, stride: int) -> Iterator[Point]:
        for axis, step in product(range(len(point)), (stride, -stride)):
            yield self._inside(p + step * (i == axis) for i, p in enumerate(point))

    def _moves(self, point: Point, stride: int) -> Iterator[Point]:
        """Along each value; and each back toward what it was, with another making up for it."""
        yield from self._around(point, stride)
        for axis, was in enumerate(self.origin):
            back = min(max(was - point[axis], -stride), stride)
            if back:
                yield (*point[:axis], was, *point[axis + 1 :])
                yield from self._around(
                    (*point[:axis], point[axis] + back, *point[axis + 1 :]), stride
                )

    def _possible(self) -> list[Point]:
        possible = (
            p for p, own in self.margins.items() if all(most >= 0 for _, most in own.values())
        )
        return sorted((point for point in possible if point != self.origin), key=self._cost)

    def candidates(self) -> Iterator[Point]:
        """Smallest change first, of those that still look good on a longer look."""
        possible, offered = self._possible(), 0
        for start in range(0, len(possible), 8):
            self._measure(batch := possible[start : start + 8], 8 * self._glimpse)
            for point in batch:
                if not self._shortfall(point) and offered < _MOST_JUDGED:
                    offered += 1
                    yield point
            if offered == _MOST_JUDGED:
                return

    def nearest_miss(self) -> Point:
        def badness(point: Point) -> tuple[int, float, float]:
            failing = sum(likely < 0 for likely, _ in self.margins[point].values())
            return failing, self._shortfall(point), self._cost(point)

        return min(self.margins, key=badness)

    def conflicts(self) -> list[list[str]]:
        """The smallest sets of gates that no point meets together."""
        met = [
            {name for name, (likely, _) in own.items() if likely >= 0}
            for own in self.margins.values()
        ]
        contested = [name for name in self._gates if not all(name in names for names in met)]
        found: list[set[str]] = []
        for size in (1, 2, 3, len(contested)):
            for together in map(set, combinations(contested, size)):
                if (
                    together
                    and not any(together <= m for m in met)
                    and not any(f <= together for f in found)
                ):
                    found.append(together)
        return [[name for name in self._gates if name in together] for together in found]


_ILLEGAL = (-1e9, -1e9)


def _margins(case: Case, sample: Sample) -> tuple[float, float]:
    if sample.fault is not None:
        return _ILLEGAL
    return max(case.margin(sample, 0).low, -1e6), case.margin(sample, Z95).high


def _costs_along(each: Knob) -> list[float]:
    numbers = [Amount.parse(value).number for value in each.values]
    now = each.current.number if each.current else Fraction()
    scale = float(abs(now) or numbers[-1] - numbers[0] or 1)
    return [float(abs(number - now)) / scale for number in numbers]
