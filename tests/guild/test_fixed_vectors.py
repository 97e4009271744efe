"""The boundaries that any build of Guild must hold."""

import pytest
from guild_support import (
    LETHAL,
    act,
    after,
    battle,
    directive,
    duel,
    game,
    hit,
    put,
    scores,
    ticks_with,
    unit,
)
from support import amounts, events, reasons, steps

from tiltyard import Snapshot
from tiltyard.lab.diagnosis import diagnose
from tiltyard.lab.preview import preview


def against_a_column(attack, *script, **more):
    return battle(
        [unit("hero", "F2", priority=[attack]), unit("helper", "F1")],
        [unit("tank", "F2", base_threat=0), unit("mage", "R2", base_threat=100)],
        *script,
        **more,
    )


def targets(fight):
    return [use.target for use in events(fight, "use", source="hero")]


@pytest.mark.parametrize("blow", [LETHAL, put("broken")], ids=["downed", "broken"])
def test_melee_reaches_the_rear_only_once_the_front_is_out_of_the_way(blow):
    fight = against_a_column("slash", act(30, "helper", "tank", blow)).run(46)
    assert targets(fight) == ["tank", "mage"]


def test_ranged_reaches_a_protected_unit_at_a_penalty_that_the_preview_shows():
    (guess,) = preview(against_a_column("shoot")).first_targets
    assert scores(guess.scores, "tank", "mage") == [120, 100 + 120 - 120]
    assert scores(guess.scores[1].lines, "cover") == [-120]


def test_focus_on_a_unit_that_nobody_can_reach_is_refused_at_no_cost():
    orders = [directive(0, "focus", "mage"), directive(1, "brace", "hero")]
    fight = against_a_column("slash", *orders).run(21)
    assert (reasons(fight), steps(fight, "directive"), targets(fight)) == (
        ["FILTERED"],
        [1],
        ["tank"],
    )


def test_a_focus_mark_that_goes_out_of_reach_stays_and_the_filter_is_logged():
    fight = against_a_column(
        "slash", act(0, "helper", "tank", put("broken", "1s")), directive(1, "focus", "mage")
    )
    assert "focused" in after(fight, 20, "mage").statuses
    assert targets(fight) == ["tank"]
    assert [e.details["filter"] for e in events(fight, "refuse")] == ["front protection"]


def test_two_lethal_actions_on_one_tick_both_land():
    fight = battle(
        [unit("hero"), unit("ally")],
        [unit("foe"), unit("other")],
        act(0, "hero", "foe", LETHAL, cast="1s"),
        act(5, "foe", "hero", LETHAL, windup="500ms"),
    ).run(11)
    assert {(e.step, e.target) for e in events(fight, "fall")} == {(10, "hero"), (10, "foe")}


def test_barrier_over_half_of_max_hp_is_discarded_and_reported_as_waste():
    fight = duel(act(range(3), "hero", "hero", put("barrier", amount=90)), hero={"max_hp": 401})
    assert after(fight, 2, "hero").barrier == 200
    assert [(waste.unit, waste.barrier) for waste in diagnose(fight).waste] == [("hero", 70)]


def test_of_three_stuns_the_second_is_cut_and_the_third_refused():
    fight = duel(act([0, 30, 60], "hero", "foe", put("stun", "2s")), foe={"priority": ["slash"]})
    assert ticks_with(fight, "foe", "stun", 100) == [*range(20), *range(30, 36)]
    assert steps(fight, "refuse", reason="IMMUNE") == [60]
    assert steps(fight, "use", source="foe") == [46, 71, 96]


def test_a_directive_confirmed_twice_happens_once():
    plenty = {"directives.charges.start": 2}
    fight = game([unit("hero")], [unit("foe")]).with_changes(plenty).fight()
    for confirmation in ("first", "first", "second"):
        fight.command(
            directive(5 if confirmation == "first" else 6, "brace", "F1", id=confirmation)
        )
    assert (after(fight, 5, "hero").barrier, reasons(fight)) == (48, ["DUPLICATE"])
    assert steps(fight.run(7), "directive") == [5, 6]


@pytest.fixture(scope="module")
def brawl():
    """A fight with crits, resists, ties and casts in it."""
    jolt = {"like": "ranged", "cast": "2s", "effects": [{"damage": 45}, {"apply": "stun"}]}
    swing = {"like": "melee", "windup": "300ms", "effects": [{"damage": 60}]}
    return game(
        [unit("hero", "F2", priority=["swing"], finesse=90), unit("mage", "R2", priority=["jolt"])],
        [unit("left", "F1", priority=["swing"]), unit("right", "F3", priority=["jolt"])],
        abilities={"jolt": jolt, "swing": swing},
    )


def test_playing_at_four_times_the_speed_changes_nothing(brawl):
    def play(speed, seed=5):
        fight = brawl.fight(seed=seed)
        while not fight.over:
            if fight.now == 24:
                fight.command(do="directive", name="brace", target="F2")
            fight.step(speed)
        assert steps(fight, "directive") == [24]
        return fight.hash

    assert play(1) == play(4) != play(4, seed=6)


def test_a_fight_saved_during_a_cast_resumes_the_same(brawl):
    fight = brawl.fight(seed=5)
    fight.command(directive(35, "brace", "F2"))
    assert after(fight, 30, "mage").casting == "jolt"
    resumed = brawl.restore(Snapshot.from_json(fight.snapshot().to_json()))
    seen = len(fight.events)
    assert resumed.run().events == fight.run().events[seen:]
    assert resumed.hash == fight.hash


@pytest.mark.parametrize(
    ("limits", "dealt"),
    [
        ({}, [10, 1]),
        ({"derived": True, "per_action": 3}, [10, 1, 1, 1]),
        ({"derived": True, "cooldown": "500ms"}, [10, 1]),
    ],
)
def test_a_proc_sets_itself_off_only_where_allowed_and_within_its_cap(limits, dealt):
    echo = {"hooks": [{"trigger": "after_damage", "effects": [hit(1)], **limits}]}
    fight = duel(
        act(0, "hero", "foe", hit(10)), hero={"passives": ["echo"]}, passives={"echo": echo}
    )
    assert amounts(fight.run(20), "damage") == dealt


def test_a_long_battle_escalates_in_plain_view_and_is_lost_at_three_minutes():
    fight = duel(act([1499, 1500, 1600, 1700], "hero", "foe", hit(20))).run()
    assert amounts(fight, "damage") == [20, 25, 30, 35]
    assert steps(fight, "announce") == [1500, 1600, 1700]
    assert (fight.winner, fight.ending, fight.time_s) == ("enemy", "TIME_LIMIT", 180)
