"""The starter game against an independent script of it."""

import runpy
from math import sqrt
from pathlib import Path

import pytest

import tiltyard

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "by_hand.py"))
DEVIATIONS = 3.5


def error(share, *sizes):
    return DEVIATIONS * sqrt(share * (1 - share) * sum(1 / size for size in sizes))


@pytest.mark.parametrize(("scenario", "fights"), [("duel", 12_000), ("brawl", 4_000)])
def test_the_engine_agrees_with_the_script(scenario, fights):
    theirs = SCRIPT["run"](SCRIPT["SCENARIOS"][scenario], fights)
    ours = tiltyard.load("starter").run(scenario, fights, jobs=1)
    for side, share in theirs["win_rate"].items():
        assert ours.win_rate[side] == pytest.approx(share, abs=error(share, fights, fights))
    standard_error = (ours.duration_interval_s[1] - ours.mean_duration_s) / 1.96
    margin = DEVIATIONS * sqrt(2) * standard_error
    assert ours.mean_duration_s == pytest.approx(theirs["mean_duration_s"], abs=margin)


@pytest.mark.parametrize("scenario", ["duel", "brawl"])
@pytest.mark.parametrize("crit", [0, 1])
def test_with_no_luck_they_agree_to_the_step(scenario, crit):
    units = {name: (might, armour, crit) for name, (might, armour, _) in SCRIPT["UNITS"].items()}
    expected = SCRIPT["fight"](SCRIPT["SCENARIOS"][scenario], units, lambda: 0.5)
    game = tiltyard.load("starter", {f"units.{name}.stats.crit": crit for name in units})
    fight = game.fight(scenario).run()
    assert (fight.winner, fight.now) == expected
