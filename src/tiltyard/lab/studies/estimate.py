"""A comparison that cannot wait: rough figures at once, and then sharper ones."""

import time
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from msgspec import Struct, structs

from tiltyard.errors import TiltyardError
from tiltyard.lab.quantities import Quantity, formulas_of, quantity
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.running.work import Setup, Trial
from tiltyard.lab.samples import Sample, play, shift_of
from tiltyard.lab.specimens import Specimen, most_changed
from tiltyard.lab.statistics import Estimate, significant
from tiltyard.lab.studies.compare import shared_metrics
from tiltyard.packs.format.values import Name
from tiltyard.packs.pack import Pack

LOOKS = (16, 64, 250, 1000, 4000)
_QUICK_LOOKS = 2
_LONGEST_LOOK_SECONDS = 8
_RISK = 0.05 / len(LOOKS)
"""Each look is another chance to be fooled by luck."""

Version = tuple[Bench, Pack]
"""A bench for each spares linking the rules again at every look."""


class Reading(Struct, frozen=True):
    """`side` is whose win rate it is. With nothing to pair it with, it has no `before`."""

    metric: str
    unit: str
    side: int | None
    after: Estimate
    fight: Specimen
    before: Estimate | None = None
    shift: Estimate | None = None
    chance: float = 1.0
    moved: bool = False


class Outlook(Struct, frozen=True):
    """`changed` is the share of fights that differ, if there are two versions of them."""

    scenario: str
    fights: int = 0
    readings: list[Reading] = []
    changed: float | None = None
    error: str | None = None


def estimate(
    old: Version | None, new: Version, scenarios: Sequence[str], seed: int = 0
) -> Iterator[list[Outlook]]:
    """Every scenario's outlook, again after each look at one. All have a quick look first."""
    outlooks = {name: Outlook(name) for name in scenarios}
    series = {name: _looks(old, new, name, seed) for name in scenarios}
    for turns in (_QUICK_LOOKS, len(LOOKS)):
        for name in scenarios:
            for outlook in islice(series[name], turns):
                outlooks[name] = outlook
                yield _judged(list(outlooks.values()))


def _looks(old: Version | None, new: Version, scenario: str, seed: int) -> Iterator[Outlook]:
    try:
        yield from _sharpening(old, new, scenario, seed)
    except TiltyardError as error:
        if old is None:
            yield Outlook(scenario, error=str(error))
        else:  # the edit may have been what mended it
            yield from _looks(None, new, scenario, seed)


def _sharpening(old: Version | None, new: Version, scenario: str, seed: int) -> Iterator[Outlook]:
    pack, sides = new[1], list(new[1].scenario(scenario).sides)
    then = old and old[1].game.scenarios.get(Name(scenario))
    versions = [old, new] if old and then and list(then.sides) == sides else [new]
    names = [*(f"win_rate({side})" for side in sides), "duration"]
    names += shared_metrics(versions[0][1], pack, scenario)
    measured = [quantity(pack, scenario, name) for name in dict.fromkeys(names)]
    setup, samples = Setup(scenario, seed=seed, metrics=formulas_of(*measured)), list[Sample]()
    for played, count in pairwise((0, *LOOKS)):
        began, trial = time.monotonic(), Trial(setup, count - played, played)
        more = [play(bench, version, [trial])[0] for bench, version in versions]
        samples = [a + b for a, b in zip(samples, more, strict=True)] if played else more
        is_slow = 4 * (time.monotonic() - began) > _LONGEST_LOOK_SECONDS
        yield _outlook(samples, measured)
        if is_slow and count >= LOOKS[_QUICK_LOOKS]:
            return


def _outlook(samples: list[Sample], measured: list[Quantity]) -> Outlook:
    before, after, is_paired = samples[0], samples[-1], len(samples) > 1
    readings, changed = [], before.hashes != after.hashes
    for each in measured:
        values = before.of(each), after.of(each)
        changed |= values[0] != values[1]
        paired = (before.estimate(each), *shift_of(*values)) if is_paired else (None, None, 1.0)
        fight = most_changed(after, *values)
        readings.append(
            Reading(each.name, each.unit, each.side, after.estimate(each), fight, *paired)
        )
    share = float(changed.mean()) if is_paired else None
    return Outlook(after.setup.scenario, len(after), readings, share)


def _judged(outlooks: list[Outlook]) -> list[Outlook]:
    real = iter(significant([r.chance for each in outlooks for r in each.readings], _RISK))
    return [
        structs.replace(o, readings=[structs.replace(r, moved=next(real)) for r in o.readings])
        for o in outlooks
    ]
