"""Intervals are checked against fights whose true figures are known by arithmetic.

Of 400 true 95% intervals, 380 cover on average, with a standard deviation of 4.4.
"""

import numpy as np
import pytest
from support import pack

from tiltyard import InputError
from tiltyard.lab.samples import shift_of

SEEDS = range(400)
ABOUT_95_PERCENT = range(368, 393)
# Both shoot once a second from time 0. Blue kills with `odds`, and red with 20%.
SHOOTOUT = """
    step: 1s
    time_limit: 1000s
    parameters: {odds: 30%}
    stats: {max_hp: 1, skill: 20%}
    abilities:
      shoot: {recovery: 1s, target: enemy, effects: [{damage: 1, when: chance(source.skill)}]}
    units:
      ace: {stats: {skill: odds}, priority: [shoot]}
      novice: {priority: [shoot]}
    scenarios:
      duel:
        sides: {blue: [ace], red: [novice]}
        metrics: {shots: everyone.uses}
"""


def wins(odds):
    return odds * 0.8 / (1 - (1 - odds) * 0.8)


ENDS = 1 - 0.7 * 0.8
DURATION = (1 - ENDS) / ENDS
SHOTS = 2 / ENDS


@pytest.fixture(scope="module")
def game():
    return pack(SHOOTOUT)


def covering(intervals, truth):
    return sum(low <= truth <= high for low, high in intervals)


def test_the_intervals_of_a_batch_cover_95_percent(game):
    batches = [game.run("duel", 500, seed=seed, jobs=1) for seed in SEEDS]
    assert covering((b.win_interval["blue"] for b in batches), wins(0.3)) in ABOUT_95_PERCENT
    assert covering((b.duration_interval_s for b in batches), DURATION) in ABOUT_95_PERCENT
    assert covering((b.metrics["shots"].interval for b in batches), SHOTS) in ABOUT_95_PERCENT


@pytest.mark.parametrize("odds", [30, 1])
def test_they_still_do_when_a_batch_stops_at_a_precision(odds):
    game = pack(SHOOTOUT, f"parameters.odds={odds}%")
    precision = 0.025 if odds == 30 else 0.01
    batches = [game.run("duel", precision=f"{precision:.1%}", seed=s, jobs=1) for s in SEEDS]
    intervals = [batch.win_interval["blue"] for batch in batches]
    assert covering(intervals, wins(odds / 100)) in ABOUT_95_PERCENT
    assert all(high - low <= 2 * precision for low, high in intervals)
    assert len({batch.fights for batch in batches}) > 1


def test_they_still_do_when_a_metric_sets_the_precision(game):
    batches = [game.run("duel", precision="4%", metrics=["shots"], seed=s, jobs=1) for s in SEEDS]
    measures = [batch.metrics["shots"] for batch in batches]
    assert covering((each.interval for each in measures), SHOTS) in ABOUT_95_PERCENT
    assert all(each.interval[1] - each.mean <= 0.04 * each.mean for each in measures)


def test_a_precision_takes_about_the_fights_that_it_needs(game):
    needed = 1.96**2 * wins(0.3) * (1 - wins(0.3)) / 0.005**2
    assert 0.98 * needed < game.run("duel", precision="0.5%", jobs=1).fights < 1.1 * needed


def test_a_batch_says_when_its_fights_ran_out_before_its_precision(game):
    batch = game.run("duel", 1000, precision="0.5%", jobs=1)
    assert (batch.fights, batch.precise) == (1000, False)


def test_the_interval_of_a_paired_change_covers_95_percent(game):
    lab, better = game.lab(jobs=1), pack(SHOOTOUT, "parameters.odds=40%")
    comparisons = (lab.compare(better, metrics=["win_rate"], fights=600, seed=s) for s in SEEDS)
    shifts = [each.matchups[0].movements[0].shift for each in comparisons]
    assert covering(((s.low, s.high) for s in shifts), wins(0.4) - wins(0.3)) in ABOUT_95_PERCENT


def test_a_few_changed_fights_are_no_certainty():
    after = np.zeros(1000)
    after[:3] = 1
    shift, chance = shift_of(np.zeros(1000), after)
    # Three changes all fall one way by luck one time in four.
    assert shift.low < 0 < shift.value
    assert chance > 0.05


@pytest.mark.parametrize(
    ("precision", "message"), [("0.5", "write one such as 0.5%"), ("100ms", "not measured in `ms`")]
)
def test_a_precision_in_the_wrong_units_is_refused(game, precision, message):
    with pytest.raises(InputError, match=message):
        game.run("duel", precision=precision)


def test_a_share_never_moves_by_more_than_the_whole():
    losses, wins = np.zeros(100), np.ones(100)
    gain, fall = shift_of(losses, wins)[0], shift_of(wins, losses)[0]
    assert gain.low < gain.value == gain.high == 1
    assert fall.high > fall.value == fall.low == -1
    assert shift_of(losses, 2 * wins)[0].high > 2
