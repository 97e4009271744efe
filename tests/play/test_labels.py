"""Labels and the inspector say what a pursuer is doing, and reading them changes nothing."""

import json
import os
import subprocess
import sys
from itertools import groupby
from pathlib import Path

import label_support
import msgspec
import pytest
from label_support import (
    CLOSING_IN,
    HIDING,
    SHORT_ATTEMPT,
    YARD,
    busy_fight,
    engaging,
    every_label,
    label_at,
    read_everything,
    start,
)
from pytest import approx
from support import events, pack, steps

import tiltyard
from tiltyard.play.labels import STOPS, SearchBar, TaskBar, bar


def in_order(values):
    return [value for value, _ in groupby(values)]


def test_before_the_first_step_it_is_available_with_no_countdown():
    label = start().label("hunter")
    assert str(label) == "A | H\nStop: Awaiting assessment"
    assert (label.position, label.task, label.countdowns) == ((10, 10), None, {})


def test_a_label_tells_of_the_last_step_played_and_not_the_next():
    fight = start(*SHORT_ATTEMPT)
    first, last, after = (label_at(fight, step) for step in (0, 19, 20))
    assert (first.time_s, first.phase, first.countdowns) == (0, "P", {"pursuit": 2})
    assert (last.phase, last.activity, last.stop) == ("P", "DP", None)
    assert last.countdowns == {"pursuit": 0.1}
    assert (after.time_s, after.phase, after.countdowns) == (2, "B", {"breakoff": 3})
    assert fight.run().label("hunter").time_s == 7.9


def test_breakoff_is_the_task_of_one_that_does_nothing_else():
    assert str(label_at(start(*SHORT_ATTEMPT), 35)).splitlines() == [
        "B | H",
        "█████░░░░░ breakoff 1.5s of 3s",
        "Breakoff 1.5s",
        "Stop: Pursuit expired",
    ]


def test_a_shot_is_aimed_fired_and_paid_for_and_fight_has_no_countdown():
    fight = start()
    labels = every_label(fight)
    shot = steps(fight, "use")[3]
    aim, fire, recovery = labels[shot + 1], labels[shot + 4], labels[shot + 6]
    assert (aim.heading, aim.task, aim.stop) == ("F | SH aim", TaskBar("aim", 0.3, 0.4), None)
    assert (fire.activity, fire.stage) == ("SH", "fire")
    assert (recovery.heading, recovery.stop) == ("F | RC", "paid_recovery")
    assert recovery.task == TaskBar("recovery", 0.4, 0.6)
    assert aim.countdowns == recovery.countdowns == {}


def test_a_blow_is_prepared_committed_and_lunged_and_then_a_chase_is_a_recovery_approach():
    fight = start("units.hunter.priority=[lunge]", CLOSING_IN)
    fight.command(do="move", unit="player", at="1s", point=[39, 10])
    labels = every_label(fight)[steps(fight, "use")[0] :][:20]
    assert in_order(label.stage or label.activity for label in labels) == [
        *("preparation", "commitment", "lunge", "RA")
    ]
    assert labels[3].task == TaskBar("commitment", 0.2, 0.2)
    lunge = [label.task.left_s for label in labels if label.stage == "lunge"]
    assert lunge == sorted(set(lunge), reverse=True)
    assert len(lunge) == approx(9, abs=1)  # about 9 m, at 10 m/s


def test_a_search_shows_its_allowance_while_it_runs_and_as_inactive_after():
    fight = start(*HIDING, *engaging(search="{travel: 3, viewpoints: 2, inspections: 5, time: 6s}"))
    labels = every_label(fight)
    assert in_order(label.activity for label in labels) == ["DP", "OB", "WS", "H"]
    begun = steps(fight, "search")[0]
    assert labels[begun - 1].search is None
    fifth = labels[begun + 4]
    assert fifth.search == SearchBar(True, 2, 1, 1, 2, 0, 5)
    assert (fifth.countdowns["search"], fifth.stop) == (5.6, None)
    assert str(labels[-1]).splitlines() == [
        "P | H",
        "Pursuit 12.1s",
        "░░░░░░░░░░ Last search · inactive · 0.0m left, 3.0m spent · Pred 1/2 · Inspect 0/5",
        "Stop: Search travel spent",
    ]


def test_the_first_reason_in_order_is_the_one_given():
    limits = engaging(search="{time: 3s}", memory="2s", pursue="6s")
    stops = in_order(label.stop for label in every_label(start(*HIDING, *limits)))
    assert stops == [None, "evidence_expired", "search_deadline", "pursuit_expired"]
    assert stops[1:] == [stop for stop in reversed(STOPS) if stop in stops]


def test_a_spent_search_is_no_reason_while_the_foe_is_in_sight():
    fight = start(*HIDING, *engaging(search="{travel: 1}", close_to=9))
    fight.command(do="move", unit="player", at="4s", point=[15, 8])
    assert label_at(fight, 39).stop == "travel_spent"
    label = fight.run().label("hunter")
    assert (label.phase, label.search.travel_left, label.stop) == ("P", 0, "awaiting_assessment")


def test_a_stall_shows_the_expired_attempt_that_the_pursuer_has_yet_to_see():
    fight = start(*SHORT_ATTEMPT)
    fight.command(do="use", unit="player", name="stall", at="1s")
    label = label_at(fight, 25)
    assert (label.heading, label.stop) == ("P | H (stalled)", "pursuit_expired")
    assert label.countdowns == {"pursuit": 0}
    assert not fight.inspect("hunter").permit.valid


@pytest.mark.parametrize(("left", "full"), [(0, 0), (0.01, 1), (0.3, 3), (0.31, 4), (1, 10)])
def test_a_bar_is_empty_only_at_nothing(left, full):
    assert bar(left, 1) == "█" * full + "░" * (10 - full)


def test_only_a_standing_pursuer_has_a_label():
    fight = start()
    with pytest.raises(tiltyard.InputError, match="player is no pursuer"):
        fight.label("player")
    fight.command(do="leave", unit="hunter", at="1s")
    assert fight.run().labels == []
    with pytest.raises(tiltyard.InputError, match="hunter is lost, so it has no label"):
        fight.label("hunter")
    gone = fight.inspect("hunter")
    assert (gone.label, gone.evidence, gone.permit) == (None, None, None)
    assert "Available" not in str(gone)


def test_the_inspector_counts_the_contribution_so_far():
    fight = start().run("1.5s")
    first, last = events(fight, "use")
    shooting = fight.inspect("hunter").contribution
    assert shooting.unbroken_s == approx(1.4 - first.time_s)
    assert (shooting.needed_s, shooting.confirmed) == (2, False)
    assert (shooting.ability, shooting.admission) == ("bolt", last.number)
    assert shooting.paid_until_s == approx(last.time_s + 1)


def test_the_inspector_shows_evidence_permit_and_predictions_and_then_history():
    fight = start(*HIDING, *engaging(search="{travel: 3}")).run("2s")
    seen = fight.inspect("hunter")
    evidence, permit = seen.evidence, seen.permit
    assert (evidence.target, evidence.in_sight) == ("player", False)
    assert evidence.velocity == approx((0, 8))
    assert evidence.expires_s == approx(evidence.taken_s + 15)
    assert evidence.spot[1] < fight.unit("player").position[1] - 5
    assert (permit.task, permit.valid, permit.captured) == ("search", True, seen.identity)
    assert (seen.predictions[0].from_a_wall, seen.predictions[0].state) == (True, "current")
    assert seen.last_search is None

    later = fight.run().inspect("hunter")
    assert (later.permit, later.last_search.reason) == (None, "TRAVEL_SPENT")
    assert [heading for heading, text in later.rows if "TRAVEL_SPENT" in text] == ["History"]
    assert msgspec.json.decode(msgspec.json.encode(later), type=tiltyard.Inspection) == later


def test_reading_everything_at_every_step_changes_nothing():
    read, unread, codes = busy_fight(), busy_fight(), set()
    while not read.over:
        codes |= {label.split()[2] for label, _ in read_everything(read)}
        assert (read.hash, read.state_hash) == (unread.hash, unread.state_hash)
        read.step(), unread.step()
    assert (read.hash, read.state_hash) == (unread.hash, unread.state_hash)
    assert codes >= {"SH", "ME", "OB", "WS"}


def test_reading_asks_nothing_of_geometry_perception_claims_or_chance():
    script = Path(label_support.__file__)
    source = os.environ | {"TILTYARD_INTERPRETED": "1"}
    printed = subprocess.check_output([sys.executable, script], env=source)
    reading, playing = map(set, json.loads(printed))
    assert playing >= {"crossed", "rejection", "roll", "find"}
    assert reading <= {
        *("name", "over", "seconds", "x_of", "y_of", "grounds_of", "holds", "matches", "is_paid"),
        *("is_fresh", "search_stop", "exhaustion", "is_open", "none_open", "all_checked"),
        "unit_meant",
    }


def test_a_reset_has_another_run_no_commands_and_the_tuning_given():
    game = pack(YARD, *SHORT_ATTEMPT)
    old = game.fight(seed=3, index=4)
    old.command(do="leave", unit="player", at="2s")
    old.run("1s")
    same, tuned = old.afresh(), old.afresh(game.with_changes(engaging(pursue="5s")))
    assert (same.seed, same.index, same.now, same.commands) == (3, 5, 0, [])
    assert [label_at(f, 9).countdowns["pursuit"] for f in (old, same, tuned)] == [1.1, 1.1, 4.1]
    before, after = old.inspect("hunter"), same.inspect("hunter")
    assert before.identity.run != after.identity.run
    assert before.permit.captured != after.identity == after.permit.captured
    assert same.run().ending == "TIME_LIMIT"
