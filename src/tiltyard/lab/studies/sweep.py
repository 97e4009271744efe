"""One figure over a range of one or two values, and the places where it jumps."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from math import prod

import numpy as np
from msgspec import Struct

from tiltyard.errors import InputError
from tiltyard.lab.arguments import Texts, as_text, listed
from tiltyard.lab.divergence import Parting, parting_of
from tiltyard.lab.knobs import Knob, knob
from tiltyard.lab.quantities import Quantity, check_fights, formulas_of, quantity
from tiltyard.lab.running.bench import Bench, Effort
from tiltyard.lab.running.work import Setup, Trial
from tiltyard.lab.samples import Sample, play, shift_of
from tiltyard.lab.specimens import Specimen, typical
from tiltyard.lab.statistics import Estimate, significant
from tiltyard.packs.format.ranges import MOST_VALUES, Amount
from tiltyard.packs.pack import Pack
from tiltyard.packs.variants import Variants
from tiltyard.play.fight import Fight

_STEEPER = 3
"""A jump is this many times the steps on both sides of it."""
_MOST_EXPLAINED = 5


class Point(Struct, frozen=True):
    at: tuple[str, ...]
    estimate: Estimate
    fight: Specimen


class Breakpoint(Struct):
    """A jump between two neighbouring points. The largest have a fight that shows why."""

    before: tuple[str, ...]
    after: tuple[str, ...]
    shift: Estimate
    parting: Parting | None = None


class Reached(Struct, frozen=True):
    """Along the first value: where the estimate first meets the target, and its whole interval."""

    at: tuple[str, ...]
    likely: str | None
    surely: str | None


class Sweep(Struct, frozen=True):
    """`flat` says that no value changed any fight."""

    scenario: str
    metric: str
    unit: str
    seed: str
    fights: int
    over: dict[str, tuple[str, ...]]
    points: list[Point]
    breakpoints: list[Breakpoint]
    flat: bool
    target: str | None
    reached: list[Reached]
    effort: Effort


def sweep(
    bench: Bench,
    pack: Pack,
    scenario: str | None,
    over: Texts,
    *,
    metric: str | None = None,
    target: str | float | None = None,
    fights: int = 2000,
    seed: int = 0,
) -> Sweep:
    check_fights(fights)
    scenario = pack.scenario_name(scenario)
    knobs, measured = _knobs(pack, scenario, listed(over)), quantity(pack, scenario, metric)
    target = None if target is None else as_text(target)
    goal = None if target is None else _Goal(target, measured)
    grid = list(product(*(each.values for each in knobs)))
    setups = (
        Setup(
            scenario,
            {k.path: v for k, v in zip(knobs, at, strict=True)},
            seed,
            formulas_of(measured),
        )
        for at in grid
    )
    samples = dict(zip(grid, play(bench, pack, [Trial(s, fights) for s in setups]), strict=True))
    estimates = {at: sample.estimate(measured) for at, sample in samples.items()}
    lines = list(_lines(knobs))
    breakpoints = _breakpoints(lines, samples, measured)
    _explain(pack, breakpoints, samples, measured)
    along_the_first = lines[: prod(len(each.values) for each in knobs[1:])]
    return Sweep(
        scenario=scenario,
        metric=measured.name,
        unit=measured.unit,
        seed=str(seed),
        fights=fights,
        over={each.name: each.values for each in knobs},
        points=[Point(at, estimates[at], typical(s, s.of(measured))) for at, s in samples.items()],
        breakpoints=breakpoints,
        flat=all(_alike(sample, samples[grid[0]], measured) for sample in samples.values()),
        target=target,
        reached=[goal.along(line, estimates) for line in along_the_first] if goal else [],
        effort=bench.effort(),
    )


def _knobs(pack: Pack, scenario: str, over: Sequence[str]) -> list[Knob]:
    knobs = [knob(pack, [scenario], text) for text in over]
    if not 1 <= len({each.path for each in knobs}) == len(knobs) <= 2 or not all(
        k.values for k in knobs
    ):
        raise InputError("sweep over one or two values, each as NAME=RANGE, such as level=1..50")
    for each in knobs:
        if len(each.values) == 1:
            raise InputError(f"{each.name}: a sweep needs several values; write 1..5 or 1,5,10")
    if prod(len(each.values) for each in knobs) > MOST_VALUES:
        raise InputError(f"a sweep has at most {MOST_VALUES:,} points")
    return knobs


def _lines(knobs: list[Knob]) -> Iterator[list[tuple[str, ...]]]:
    """The points along each value while the other stays put, the first value's first."""
    for axis, turned in enumerate(knobs):
        for fixed in product(*(each.values for each in knobs if each is not turned)):
            yield [(*fixed[:axis], value, *fixed[axis:]) for value in turned.values]


def _alike(one: Sample, other: Sample, measured: Quantity) -> bool:
    """A metric can move while every event stays as it was, as the HP left does with `max_hp`."""
    return one.plays_as(other) and bool(np.array_equal(one.of(measured), other.of(measured)))


def _breakpoints(
    lines: list[list[tuple[str, ...]]], samples: dict[tuple[str, ...], Sample], measured: Quantity
) -> list[Breakpoint]:
    """A jump is a step beyond luck that is beside a plateau or far above its neighbours."""
    jumps: list[tuple[Breakpoint, float]] = []
    steps_in_all = 0
    for line in lines:
        steps = list(pairwise(line))
        shifts = [shift_of(samples[a].of(measured), samples[b].of(measured)) for a, b in steps]
        steps_in_all += len(steps)
        for place, (step, (shift, chance)) in enumerate(zip(steps, shifts, strict=True)):
            beside = [p for p in (place - 1, place + 1) if 0 <= p < len(steps)]
            plateau = any(
                _alike(samples[steps[p][0]], samples[steps[p][1]], measured) for p in beside
            )
            around = max((abs(shifts[p][0].value) for p in beside), default=np.inf)
            if plateau or (
                len(beside) == 2 and min(abs(shift.low), abs(shift.high)) > _STEEPER * around
            ):
                jumps.append((Breakpoint(*step, shift), chance))
    chances = [chance for _, chance in jumps] + [1.0] * (steps_in_all - len(jumps))
    return [jump for (jump, _), real in zip(jumps, significant(chances), strict=False) if real]


def _explain(
    pack: Pack,
    breakpoints: list[Breakpoint],
    samples: dict[tuple[str, ...], Sample],
    measured: Quantity,
) -> None:
    """Give the largest jumps a fight that shows why. Neighbouring jumps share a point's pack."""
    variants = Variants(pack)

    @cache
    def pack_at(at: tuple[str, ...]) -> Pack:
        return variants.as_pack(samples[at].setup.changes)

    for jump in sorted(breakpoints, key=lambda b: -abs(b.shift.value))[:_MOST_EXPLAINED]:
        before, after = samples[jump.before], samples[jump.after]
        index = int(np.argmax(before.of(measured) != after.of(measured)))
        scenario, seed = before.setup.scenario, before.setup.seed
        jump.parting = parting_of(
            *(Fight(pack_at(at), scenario, seed, index) for at in (jump.before, jump.after))
        )


class _Goal:
    """`90%` or `>=90%` for at least, `<=30s` for at most."""

    def __init__(self, text: str, measured: Quantity) -> None:
        self._sign = -1 if text.strip().startswith("<") else 1
        try:
            amount = Amount.parse(text.strip().lstrip("<>="))
        except ValueError as error:
            raise InputError(f"target: {error}; write one such as 90% or '<=30s'") from None
        measured.check_unit(amount, "target")
        self._value = self._sign * float(amount.value)

    def along(
        self, line: list[tuple[str, ...]], estimates: dict[tuple[str, ...], Estimate]
    ) -> Reached:
        def first(figures: Iterator[float]) -> str | None:
            return next(
                (at[0] for at, x in zip(line, figures, strict=True) if x >= self._value), None
            )

        sign, along = self._sign, [estimates[at] for at in line]
        worst = (min(sign * each.low, sign * each.high) for each in along)
        return Reached(line[0][1:], first(sign * each.value for each in along), first(worst))
