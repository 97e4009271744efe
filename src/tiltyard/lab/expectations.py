"""A gate on fights, at each setting of its parameters: what to play, and its margin."""

from abc import ABC, abstractmethod
from itertools import product
from math import ceil, floor, inf, sqrt

import numpy as np

from tiltyard.lab.claims import Claim, Margin, Span
from tiltyard.lab.gate_checks import Statistic, settings_of, statistics_of
from tiltyard.lab.quantities import formulas_of
from tiltyard.lab.running.work import Setup, Trial
from tiltyard.lab.samples import Sample, is_yes_or_no
from tiltyard.lab.specimens import Specimen, typical
from tiltyard.lab.statistics import Estimate, share_interval
from tiltyard.packs.format.lab import Gate
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.linking.roster import constant_of
from tiltyard.packs.pack import Pack
from tiltyard.packs.seating import read_seats, seating_in
from tiltyard.packs.variants import Changes

INVARIANT_FIGHTS = 4000
BREACHES = "fights that break it"


class Case(ABC):
    statistics = 0

    def __init__(self, at: dict[str, str], setup: Setup) -> None:
        self.at = at
        self.setup = setup

    def trial(self, count: int, first: int = 0) -> Trial:
        return Trial(self.setup, count, first)

    @abstractmethod
    def margin(self, sample: Sample, z: float) -> Margin:
        """With intervals `z` standard errors wide. At 0, it is that of the estimates."""

    @abstractmethod
    def wants_more(self, sample: Sample, z: float, most: int) -> bool: ...

    @abstractmethod
    def figures(self, sample: Sample, z: float) -> list[tuple[str, str, Estimate]]:
        """Each with its name and unit."""

    @abstractmethod
    def specimens(self, sample: Sample) -> list[Specimen]:
        """A fight for each figure."""

    @abstractmethod
    def worst_fight(self, sample: Sample) -> int: ...


class _Invariant(Case):
    """One fight that breaks it is enough. Its one metric is 1 where it is broken."""

    def margin(self, sample: Sample, z: float) -> Margin:
        broken = float(sample.metric(0).mean())
        return Margin(-broken, -broken) if broken else Margin.of(True)

    def wants_more(self, sample: Sample, z: float, most: int) -> bool:
        return len(sample) < min(INVARIANT_FIGHTS, most) and not sample.metric(0).any()

    def figures(self, sample: Sample, z: float) -> list[tuple[str, str, Estimate]]:
        broken = int(sample.metric(0).sum())
        return [(BREACHES, "", Estimate(broken, broken, broken))]

    def specimens(self, sample: Sample) -> list[Specimen]:
        return [Specimen.of(self.setup, self.worst_fight(sample))]

    def worst_fight(self, sample: Sample) -> int:
        return sample.first + int(np.argmax(sample.metric(0)))


def _estimate(part: Statistic, sample: Sample, z: float) -> Estimate:
    if part.percent is None:
        return _mean(part, sample, z)
    # The interval is between the ranks that a binomial count would span.
    values, share = np.sort(sample.of(part.of)), part.percent / 100
    rank, reach = len(values) * share, z * sqrt(len(values) * share * (1 - share))
    padded = np.concatenate([[-np.inf], values, [np.inf]])
    middle = min(max(ceil(rank), 1), len(values))
    low, high = (
        (max(floor(rank - reach), 0), min(ceil(rank + reach) + 1, len(values) + 1))
        if z
        else (middle, middle)
    )
    return Estimate(float(padded[middle]), float(padded[low]), float(padded[high]))


def _mean(part: Statistic, sample: Sample, z: float) -> Estimate:
    values = sample.of(part.of)
    # What happens too rarely to have been seen has no spread, but is not known to be 0.
    if z and part.of.formula is not None and is_yes_or_no(values):
        interval = share_interval(int(values.sum()), len(values), z)
        return Estimate(float(values.mean()), *interval)
    return sample.estimate(part.of, z)


class _Expectation(Case):
    def __init__(
        self,
        at: dict[str, str],
        setup: Setup,
        claim: Claim,
        parts: dict[str, Statistic],
        constants: dict[str, Span],
    ) -> None:
        super().__init__(at, setup)
        self._claim, self._parts, self._constants = claim, parts, constants
        self.statistics = len(parts)

    def _margin(self, spans: dict[str, Span]) -> Margin:
        known = {**self._constants, **spans}
        return self._claim.margin(lambda node: known[self._claim.text_of(node)])

    def _spans(self, sample: Sample, z: float) -> dict[str, Span]:
        return {text: Span(e.low, e.high) for text, _, e in self.figures(sample, z)}

    def margin(self, sample: Sample, z: float) -> Margin:
        return self._margin(self._spans(sample, z))

    def wants_more(self, sample: Sample, z: float, most: int) -> bool:
        margin = self.margin(sample, z)
        return margin.low < 0 <= margin.high

    def figures(self, sample: Sample, z: float) -> list[tuple[str, str, Estimate]]:
        return [
            (text, part.of.unit, _estimate(part, sample, z)) for text, part in self._parts.items()
        ]

    def specimens(self, sample: Sample) -> list[Specimen]:
        return [
            typical(sample, sample.of(part.of), _estimate(part, sample, 0).value)
            for part in self._parts.values()
        ]

    def worst_fight(self, sample: Sample) -> int:
        """The fight that goes furthest the way that the gate fails."""
        spans = self._spans(sample, 0)
        worst, index = (inf, inf), 0
        for text, part in self._parts.items():
            values = sample.of(part.of)
            for candidate in (int(values.argmin()), int(values.argmax())):
                own = float(values[candidate])
                toward = (float(spans[text].low) * 9 + own) / 10
                # Against a limit of 0 every miss has one margin, so the fight's own breaks the tie.
                nudged, alone = (
                    self._margin({**spans, text: Span.exactly(x)}).high for x in (toward, own)
                )
                if (nudged, alone) < worst:
                    worst, index = (nudged, alone), candidate
        return sample.first + index


def cases_of(pack: Pack, gate: Gate, changes: Changes, seed: int) -> list[Case]:
    if gate.scenario is None:
        return []
    scenario = str(gate.scenario)
    claim = Claim(gate.expect) if gate.expect else None
    parts = statistics_of(pack, scenario, claim) if claim else {}
    broken = f"ever(not ({gate.always}))" if gate.always else f"not ({gate.at_the_end})"
    metrics = formulas_of(*(part.of for part in parts.values())) if claim else (broken,)
    cases: list[Case] = []
    for (seated, seats), (values, own) in product(_seatings(pack, gate), settings_of(gate)):
        at, setup = seated | values, Setup(scenario, {**changes, **seats, **own}, seed, metrics)
        cases.append(
            _Expectation(at, setup, claim, parts, _constants(pack, setup, claim, parts))
            if claim
            else _Invariant(at, setup)
        )
    return cases


def _seatings(pack: Pack, gate: Gate) -> list[tuple[dict[str, str], dict[str, str]]]:
    """Each of its `players`, with the changes that seat them."""
    name, entry = str(gate.scenario), pack.scenario(gate.scenario)
    return [
        ({"players": str(text)}, seating_in(name, entry, read_seats([text], entry.sides)))
        for text in gate.players
    ] or [({}, {})]


def _constants(
    pack: Pack, setup: Setup, claim: Claim, parts: dict[str, Statistic]
) -> dict[str, Span]:
    """The parameters that a claim reads, as they stand in one setup."""
    names = {claim.text_of(node) for node in claim.leaves()} - parts.keys()
    if not names:
        return {}
    parameters = dict(pack.game.scenarios[Name(setup.scenario)].parameters)
    for path, value in setup.changes.items():
        owner, _, name = path.rpartition("parameters.")
        if owner == f"scenarios.{setup.scenario}." or (
            path == f"parameters.{name}" and name not in parameters
        ):
            parameters[Name(name)] = Expression(str(value))
    symbols = pack.symbols()
    symbols.use_parameters(parameters)
    return {name: Span.exactly(constant_of(symbols, Expression(name)) or 0) for name in names}
