"""What each of a fighter's stats is worth, upward and downward apart."""

import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from heapq import heappop, heappush
from typing import Literal

import numpy as np
from msgspec import Struct

from tiltyard.engine.opening import create_world
from tiltyard.engine.stats import Stat
from tiltyard.engine.world import World
from tiltyard.errors import InputError, suggest
from tiltyard.lab.arguments import Texts, listed
from tiltyard.lab.divergence import first_difference
from tiltyard.lab.quantities import check_fights, formulas_of, quantity
from tiltyard.lab.rosters import base_of, place_in_roster, roster_data, set_stat
from tiltyard.lab.running.bench import Bench, Effort
from tiltyard.lab.running.work import Setup, Trial
from tiltyard.lab.samples import Sample, play, shift_of
from tiltyard.lab.specimens import Specimen, most_changed
from tiltyard.lab.statistics import Estimate, significant
from tiltyard.packs.files.tree import Entries, Text, Tree
from tiltyard.packs.format.ranges import Amount, round_step
from tiltyard.packs.linking.roster import Fighter
from tiltyard.packs.linking.stage import Stage
from tiltyard.packs.pack import Pack
from tiltyard.packs.variants import Variants
from tiltyard.play.fight import Fight

_LARGER = (2, 4, 8, 16)
"""A change that no fight notices is tried at these multiples, to see if a larger one would be."""
_PROBE_FIGHTS = 50

Verdict = Literal["matters", "indistinguishable", "capped", "rounded", "unused", "illegal"]
_NOTICED = ("matters", "indistinguishable")


class Worth(Struct):
    """What a `change` to the stat does to the metric. `note` names any cap or rounding."""

    change: str
    shift: Estimate
    per_point: float
    verdict: Verdict
    note: str = ""
    fight: Specimen | None = None


class Weight(Struct, frozen=True):
    stat: str
    value: str
    up: Worth
    down: Worth


class Weights(Struct, frozen=True):
    scenario: str
    fighter: str
    metric: str
    unit: str
    seed: str
    fights: int
    baseline: Estimate
    weights: list[Weight]
    effort: Effort


def weights(
    bench: Bench,
    pack: Pack,
    scenario: str | None = None,
    fighter: str | None = None,
    *,
    stats: Texts = (),
    metric: str | None = None,
    fights: int = 4000,
    seed: int = 0,
) -> Weights:
    """Each of `stats` is a name, or `name=amount`. The usual amount is a tenth of it."""
    check_fights(fights)
    subject = _Subject(pack, pack.scenario_name(scenario), fighter)
    measured = quantity(pack, subject.scenario, metric, subject.fighter.side)
    amounts = subject.amounts(listed(stats))
    nudges = [
        (stat, Amount(sign * a.number, a.unit)) for stat, a in amounts.items() for sign in (1, -1)
    ]

    def trial(changes: dict[str, object], count: int) -> Trial:
        return Trial(Setup(subject.scenario, changes, seed, formulas_of(measured)), count)

    [baseline] = play(bench, pack, [trial({}, fights)])
    samples = play(bench, pack, [trial(subject.nudged(*n), fights) for n in nudges], tolerant=True)
    unchanged = baseline.of(measured)
    shifts = [shift_of(unchanged, unchanged if s.fault else s.of(measured)) for s in samples]
    worths = []
    for (stat, by), sample, (shift, _), real in zip(
        nudges, samples, shifts, significant([c for _, c in shifts]), strict=True
    ):
        worth = Worth(
            f"{'+' * (by.number > 0)}{by}",
            shift,
            shift.value / float(by.number),
            "matters" if real else "indistinguishable",
        )
        if sample.fault is None:
            worth.fight = most_changed(sample, unchanged, sample.of(measured))
        unnoticed = sample.plays_as(baseline) and not (shift.low or shift.high)
        if sample.fault is not None:
            worth.verdict, worth.note = "illegal", sample.fault.refused or "a fight fails with it"
        elif cap := subject.cap_on(stat, by):
            worth.note = cap
            worth.verdict = "capped" if unnoticed else worth.verdict
        elif unnoticed and (grain := subject.precision_on(stat, by)):
            worth.verdict, worth.note = "rounded", grain
        elif unnoticed:
            larger = [Amount(by.number * times, by.unit) for times in _LARGER]
            trials = [trial(subject.nudged(stat, a), min(fights, _PROBE_FIGHTS)) for a in larger]
            probes = play(bench, pack, trials, tolerant=True)
            worth.verdict, worth.note = subject.why_unnoticed(
                stat, baseline, dict(zip(larger, probes, strict=True))
            )
        worths.append(worth)
    found = [
        Weight(stat, subject.shown(stat), *worths[2 * i : 2 * i + 2])
        for i, stat in enumerate(amounts)
    ]
    for weight in found:
        _blame_formula(pack, weight)
    return Weights(
        scenario=subject.scenario,
        fighter=subject.name,
        metric=measured.name,
        unit=measured.unit,
        seed=str(seed),
        fights=fights,
        baseline=baseline.estimate(measured),
        weights=sorted(found, key=lambda w: -abs(w.up.shift.value) - abs(w.down.shift.value)),
        effort=bench.effort(),
    )


def _blame_formula(pack: Pack, weight: Weight) -> None:
    """A stat that counts in one direction only has met a bound that is not its own."""
    for worth, other in ((weight.up, weight.down), (weight.down, weight.up)):
        is_one_sided = worth.verdict == "unused" and other.verdict in _NOTICED
        if is_one_sided and (place := next(_bounding(pack.written, weight.stat), None)):
            worth.verdict, worth.note = "capped", f"it seems to be capped by {place}"


def _bounding(tree: Tree, stat: str, keys: tuple[str, ...] = ()) -> Iterator[str]:
    """The formulas of the rules that have the stat after a `min(`, `max(` or `clamp(`."""
    if isinstance(tree, Text):
        if re.search(rf"\b(?:min|max|clamp)\(.*\b{re.escape(stat)}\b", tree, re.DOTALL):
            yield f"`{'.'.join(keys)}`"
    elif keys[-1:] not in (("gates",), ("metrics",)):
        for key, child in tree.items() if isinstance(tree, Entries) else enumerate(tree):
            yield from _bounding(child, stat, (*keys, str(key)))


class _Subject:
    """A fighter, with any others that come from the same entry of the scenario."""

    def __init__(self, pack: Pack, scenario: str, name: str | None) -> None:
        self._pack, self._stage = pack, pack.stage(scenario)
        self._variants = Variants(pack)
        self._opened = lru_cache(maxsize=1)(self._open)
        self.scenario = scenario
        self.fighter = self._find(name)
        self.name = name or self.fighter.name
        self._index = self._stage.fighters.index(self.fighter)
        self._opening = create_world(self._stage.rules)
        if self._stage.scenario.gauntlet and self.fighter.side:
            raise InputError(
                f"`{self.name}` is one of a gauntlet's opponents; sweep its unit's stats"
            )

    def _find(self, name: str | None) -> Fighter:
        stage = self._stage
        if name is None:
            return next(each for each in stage.fighters if each.side == stage.commands.player)
        named = [each for each in stage.fighters if name in each.goes_by(stage.rules.sides)]
        if len({id(each.instance) for each in named}) == 1:
            return named[0]
        return stage.fighters[stage.commands.fighter(name)]

    def _value(
        self, world: World, slots: Mapping[str, tuple[int, int, int, bool]], stat: str
    ) -> Fraction:
        return Fraction(world.units[self._index].cells[slots[stat][0]], slots[stat][1])

    def _current(self, stat: str) -> Amount:
        slots = self._stage.symbols.stats
        value = self._value(self._opening, slots, stat)
        return Amount(value * 100, "%") if slots[stat].percent else Amount(value)

    def shown(self, stat: str) -> str:
        return str(self._current(stat))

    def amounts(self, wanted: Sequence[str]) -> dict[str, Amount]:
        game, amounts = self._pack.game, {}
        known = [str(name) for name in game.stats if name not in game.attributes]
        for name, _, given in (text.partition("=") for text in wanted or known):
            if name not in known:
                raise InputError(f"unknown stat `{name}`; {suggest(name, known)}")
            try:
                amounts[name] = Amount.parse(given) if given else self._usual(name)
            except ValueError as error:
                raise InputError(f"{name}: {error}") from None
            if amounts[name].number <= 0:
                raise InputError(f"the change to `{name}` must be above 0; it is tried both ways")
        return amounts

    def _usual(self, stat: str) -> Amount:
        current, slot = self._current(stat), self._stage.symbols.stats[stat]
        if slot.percent:
            return Amount(
                max(round_step(abs(current.number) / 10 or Fraction(1)), Fraction(5)), "%"
            )
        tenth = round_step(abs(current.number) / 10) if current.number else Fraction(1)
        return Amount(
            max(
                tenth,
                Fraction(1)
                if current.number.denominator == 1
                else Fraction(slot.grain, slot.scale),
            )
        )

    def nudged(self, stat: str, by: Amount) -> dict[str, object]:
        side = self._stage.rules.sides[self.fighter.side]
        roster = roster_data(self._pack, self.scenario, side)
        entry = roster[place_in_roster(self._pack, self.scenario, self.fighter)]
        set_stat(entry, stat, f"({base_of(self._pack, self.fighter, stat)}) + ({by})")
        return {f"scenarios.{self.scenario}.sides.{side}": roster}

    def _open(self, stat: str, by: Amount) -> tuple[Stage, World]:
        stage = self._variants.stage(self.nudged(stat, by), self.scenario)
        return stage, create_world(stage.rules)

    def cap_on(self, stat: str, by: Amount) -> str:
        """Names the bound, on this stat or on one that reads it, that swallows some of a change."""
        stage, world = self._opened(stat, by)
        graph = world.units[self._index].blueprint.graph
        due = [graph.positions[stage.symbols.stats[stat].cell]]
        while due:
            each = graph.stats[heappop(due)]
            if each.sealed:
                continue
            name = stage.symbols.stat_names[each.cell]
            moved = self._movement(stat, by, of=name)
            short = abs(moved) < abs(by.value) if name == stat else not moved
            if short and (bound := _bound_met(world, self._index, each)):
                return f"`{name}` is at its {bound}"
            for reader in {*each.readers}.difference(due) if moved else ():
                heappush(due, reader)
        return ""

    def _movement(self, stat: str, by: Amount, *, of: str) -> Fraction:
        stage, world = self._opened(stat, by)
        now = self._value(world, stage.symbols.stats, of)
        return now - self._value(self._opening, self._stage.symbols.stats, of)

    def _within_bounds(self, stat: str, by: Amount) -> Amount:
        """As much of a change as the stat's `min` and `max` let through."""
        share = self._movement(stat, by, of=stat) / by.value if self.cap_on(stat, by) else 1
        return Amount(by.number * min(share, 1), by.unit)

    def precision_on(self, stat: str, by: Amount) -> str:
        """Says so if the stat itself is stored just as it was."""
        same = not self._movement(stat, by, of=stat)
        return f"`{stat}` is still {self.shown(stat)} once it is rounded" * same

    def why_unnoticed(
        self, stat: str, baseline: Sample, probes: dict[Amount, Sample]
    ) -> tuple[Verdict, str]:
        for by, probe in probes.items():
            if (differ := probe.hashes != baseline.hashes[: len(probe)]).any():
                index, seed = int(np.argmax(differ)), baseline.setup.seed
                stages = (self._stage, self._opened(stat, by)[0])
                before, after = first_difference(
                    *(Fight(self._pack, self.scenario, seed, index, stage=s).run() for s in stages)
                )
                what = "a threshold"
                if (
                    before
                    and after
                    and before.kind == after.kind
                    and before.kind in ("damage", "heal")
                    and before.step == after.step
                ):
                    what = f"the rounding of {before.subject}'s {before.kind}"
                elif before and after and not self._stage.symbols.in_rounds:
                    what = (
                        f"rounding to steps of {self._pack.game.step or '100ms'}, or a threshold,"
                    )
                felt = self._within_bounds(stat, by)
                return "rounded", f"{what} swallows it; {'+' * (by.number > 0)}{felt} is noticed"
        return "unused", "no fight changes, even with far more"


def _bound_met(world: World, index: int, stat: Stat) -> str:
    unit = world.own.source = world.units[index]
    bounds = {"min": stat.low, "max": stat.high}
    for word, bound in bounds.items():
        if bound is not None and bound.stored(world.own, stat.scale) == unit.cells[stat.cell]:
            return f"{word} of {bound.text}"
    return ""
