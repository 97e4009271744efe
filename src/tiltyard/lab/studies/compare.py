"""Two versions of a game on the same luck: what moved, and which edit moved it."""

from collections.abc import Sequence
from itertools import takewhile

import numpy as np
from msgspec import Struct

from tiltyard.errors import InputError
from tiltyard.lab.divergence import Parting, parting_of
from tiltyard.lab.edits import Edit, edits_between, shown, with_edits
from tiltyard.lab.quantities import Quantity, check_fights, formulas_of, quantity
from tiltyard.lab.running.bench import Bench, Effort
from tiltyard.lab.running.work import Setup, Trial
from tiltyard.lab.samples import Sample, play, shift_of
from tiltyard.lab.specimens import Specimen, most_changed
from tiltyard.lab.statistics import Estimate, significant
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight

MOST_EDITS_TRIED = 24
_FOR_PEOPLE = {"about", "notes", "responses", "failure", "choices"}
"""Keys of an entry that no fight reads."""


class Change(Struct, frozen=True):
    path: str
    before: str
    after: str


class Part(Struct, frozen=True):
    """What one edit does `alone` on the old rules, or else what the new lose without it."""

    edit: str
    shift: Estimate
    alone: bool


class Movement(Struct):
    """`moved` allows for how many figures were compared. `parts` that add most are first."""

    metric: str
    unit: str
    before: Estimate
    after: Estimate
    shift: Estimate
    fight: Specimen
    moved: bool = False
    parts: list[Part] = []


class Matchup(Struct, frozen=True):
    """`changed` is the share of fights with another event or figure, `flipped` another winner."""

    scenario: str
    changed: float
    flipped: float
    movements: list[Movement]
    parting: Parting | None


class Comparison(Struct, frozen=True):
    """`unpaired` scenarios are in both versions, but with other sides."""

    old: str
    new: str
    seed: str
    fights: int
    edits: list[Change]
    matchups: list[Matchup]
    added: list[str]
    removed: list[str]
    unpaired: list[str]
    effort: Effort


def compare(
    bench: Bench,
    old: Pack,
    new: Pack,
    scenarios: Sequence[str] = (),
    *,
    metrics: Sequence[str] = (),
    fights: int = 4000,
    seed: int = 0,
) -> Comparison:
    check_fights(fights)
    shared = [str(name) for name in new.game.scenarios if name in old.game.scenarios]
    asked = dict.fromkeys(old.scenario_name(new.scenario_name(name)) for name in scenarios)
    unpaired = [n for n in asked or shared if old.stage(n).rules.sides != new.stage(n).rules.sides]
    names = [name for name in asked or shared if name not in unpaired]
    if unpaired and (asked or not names):
        raise InputError(f"the sides of `{unpaired[0]}` differ, so its fights cannot be paired")
    if not names:
        raise InputError(f"`{old.origin}` and `{new.origin}` have no scenario in common")
    cases = [_Case(old, new, name, metrics, fights, seed) for name in names]
    befores = play(bench, old, [case.trial for case in cases])
    afters = play(bench, new, [case.trial for case in cases])
    matchups = [case.matchup(*pair) for case, *pair in zip(cases, befores, afters, strict=True)]
    chances = [chance for case in cases for chance in case.chances]
    movements = [movement for matchup in matchups for movement in matchup.movements]
    for movement, moved in zip(movements, significant(chances), strict=True):
        movement.moved = moved
    edits = list(edits_between(old.data, new.data))
    moved_cases = [case for case in cases if any(m.moved for m in case.movements)]
    if moved_cases:
        _attribute(bench, old, list(filter(may_matter, edits)), moved_cases)
    return Comparison(
        old=old.origin,
        new=new.origin,
        seed=str(seed),
        fights=fights,
        edits=[Change(edit.path, shown(edit.before), shown(edit.after)) for edit in edits],
        matchups=matchups,
        added=[str(name) for name in new.game.scenarios if name not in shared],
        removed=[str(name) for name in old.game.scenarios if name not in shared],
        unpaired=unpaired,
        effort=bench.effort(),
    )


class _Case:
    """One scenario. Both versions are measured by the new one's formulas."""

    def __init__(
        self, old: Pack, new: Pack, scenario: str, metrics: Sequence[str], fights: int, seed: int
    ) -> None:
        self._old, self._new = old, new
        usual = ["win_rate", "duration", *shared_metrics(old, new, scenario)]
        self._measured: list[Quantity] = [
            quantity(new, scenario, text) for text in dict.fromkeys(metrics or usual)
        ]
        self._setup = Setup(scenario, seed=seed, metrics=formulas_of(*self._measured))
        self.trial = Trial(self._setup, fights)
        self.chances: list[float] = []
        self.movements: list[Movement] = []

    def matchup(self, before: Sample, after: Sample) -> Matchup:
        self._before, self._after = before, after
        for each in self._measured:
            shift, chance = shift_of(before.of(each), after.of(each))
            self.chances.append(chance)
            estimates = before.estimate(each), after.estimate(each), shift
            fight = most_changed(after, before.of(each), after.of(each))
            self.movements.append(Movement(each.name, each.unit, *estimates, fight))
        changed, flipped = before.hashes != after.hashes, before.winners != after.winners
        for each in self._measured:
            changed |= before.of(each) != after.of(each)
        parting = None
        if changed.any():
            setup, index = self._setup, int(np.argmax(flipped if flipped.any() else changed))
            parting = parting_of(
                *(Fight(p, setup.scenario, setup.seed, index) for p in (self._old, self._new))
            )
        return Matchup(
            self._setup.scenario,
            float(changed.mean()),
            float(flipped.mean()),
            self.movements,
            parting,
        )

    def credit(self, path: str, sample: Sample | None, *, alone: bool) -> None:
        """With no sample, it is the only edit."""
        pair = (self._before, self._after)
        if sample is not None:
            pair = (self._before, sample) if alone else (sample, self._after)
        for each, movement in zip(self._measured, self.movements, strict=True):
            shift, _ = shift_of(pair[0].of(each), pair[1].of(each))
            if movement.moved and (shift.low or shift.high):
                others = [part for part in movement.parts if part.edit != path]
                way = np.sign(movement.shift.value)
                parts = [*others, Part(path, shift, alone)]
                movement.parts = sorted(parts, key=lambda part: -way * part.shift.value)

    @property
    def is_explained(self) -> bool:
        """Whether, for each figure that moved, the parts that go its way come to half of it."""
        return all(
            sum(max(part.shift.value / each.shift.value, 0) for part in each.parts) >= 0.5
            for each in self.movements
            if each.moved
        )


def shared_metrics(old: Pack, new: Pack, scenario: str) -> list[str]:
    """Those that both versions declare, and that the old can work out as the new has them."""
    before, after = (pack.game.metrics | pack.scenario(scenario).metrics for pack in (old, new))
    return [
        str(name)
        for name, metric in after.items()
        if name in before
        and (metric.value == before[name].value or _reads(old, scenario, metric.value))
    ]


def _reads(pack: Pack, scenario: str, formula: str) -> bool:
    """A new metric may name something that the old rules lack."""
    try:
        quantity(pack, scenario, f"({formula})")
    except InputError:
        return False
    return True


def may_matter(edit: Edit) -> bool:
    if edit.keys[0] in ("name", "about", "gates"):
        return False
    return not _FOR_PEOPLE.intersection(edit.keys[2:3])


def _attribute(bench: Bench, old: Pack, edits: list[Edit], cases: list[_Case]) -> None:
    if len(edits) == 1:
        for case in cases:
            case.credit(edits[0].path, None, alone=True)
        return

    def attempt(group: list[Edit], among: list[_Case], *, alone: bool) -> bool:
        made = group if alone else [edit for edit in edits if edit not in group]
        try:
            pack = Pack.from_data(with_edits(old.data, made), old.origin, old.plugins)
        except InputError:
            return False
        samples = play(bench, pack, [case.trial for case in among], tolerant=True)
        for case, sample in zip(among, samples, strict=True):
            if sample.fault is None:
                case.credit(_shared_path(group), sample, alone=alone)
        return True

    standing = []
    for group in _grouped(edits):
        if attempt(group, cases, alone=True):
            standing.append(group)
        else:
            # An edit that names something new cannot stand without the edit that adds it.
            attempt(group, cases, alone=False)
    # Some edits do nothing until they are made together.
    if unexplained := [case for case in cases if not case.is_explained]:
        for group in standing:
            attempt(group, unexplained, alone=False)


def _shared_path(edits: list[Edit]) -> str:
    levels = map(set, zip(*(edit.keys for edit in edits), strict=False))
    return ".".join(keys.pop() for keys in takewhile(lambda keys: len(keys) == 1, levels))


def _grouped(edits: list[Edit]) -> list[list[Edit]]:
    """Each by itself or, where there are too many, those of one entry or one section together."""
    groups: dict[tuple[str, ...], list[Edit]] = {}
    for depth in (None, 2, 1):
        groups = {}
        for edit in edits:
            groups.setdefault(edit.keys[:depth], []).append(edit)
        if len(groups) <= MOST_EDITS_TRIED:
            break
    return list(groups.values())
