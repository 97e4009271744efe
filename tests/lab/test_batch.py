"""What a batch reports."""

from statistics import fmean, median_low, stdev

import pytest
from support import events

import tiltyard
from tiltyard.lab.statistics import share_interval

STARTER = tiltyard.load("starter")
FIGHTS = [STARTER.fight("brawl", seed=5, index=index).run() for index in range(40)]
BATCH = STARTER.run("brawl", 40, seed=5)


def test_durations_are_those_of_the_fights():
    times = [fight.time_s for fight in FIGHTS]
    margin = 1.959964 * stdev(times) / 40**0.5
    assert BATCH.duration_interval_s == pytest.approx(
        (fmean(times) - margin, fmean(times) + margin)
    )
    named = {"shortest": min(times), "median": median_low(times), "longest": max(times)}
    for name, time in named.items():
        example = getattr(BATCH, name)
        assert (example.index, example.duration_s) == (times.index(time), time)


def test_each_source_is_credited_with_its_own_events():
    assert {source.source for source in BATCH.sources} == {
        "strike",
        "stab",
        "rend",
        "bleed",
        "mend",
    }
    for source in BATCH.sources:
        uses, hits, heals = (
            [e for f in FIGHTS for e in events(f, kind, source=source.unit, subject=source.source)]
            for kind in ("use", "damage", "heal")
        )
        totals = [len(uses), sum(e.amount for e in hits), sum(e.amount for e in heals)]
        assert [source.uses, source.damage, source.healing] == pytest.approx(
            [t / 40 for t in totals]
        )


def test_every_fight_is_a_win_or_a_draw():
    assert BATCH.draw_rate == sum(fight.winner is None for fight in FIGHTS) / 40
    assert sum(BATCH.win_rate.values()) + BATCH.draw_rate == pytest.approx(1)


@pytest.mark.parametrize(
    ("hits", "trials", "expected"),
    [(0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (50, 100, (0.4038, 0.5962))],
)
def test_intervals_are_wilsons(hits, trials, expected):
    assert share_interval(hits, trials) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("options", [{"fights": 0}, {"jobs": 0}, {"seed": -1}, {"seed": 2**128}])
def test_impossible_options_are_refused(options):
    with pytest.raises(tiltyard.InputError):
        STARTER.run("duel", **options)
