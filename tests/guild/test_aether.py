import pytest
from guild_support import INTERRUPT, LETHAL, act, after, battle, duel, hit, put, unit
from support import reasons, steps

SELF_HARM = {**hit(100), "to": "self"}


def aether(fight, tick):
    return after(fight, tick, "hero").pools["aether"]


def basic(ticks, **timing):
    return act(ticks, "hero", "foe", hit(1), like="basic", **timing)


def test_a_basic_action_gains_eight_as_it_completes():
    fight = duel(basic(0, windup="500ms"))
    assert [aether(fight, tick) for tick in (4, 5)] == [0, 8]


def test_an_interrupted_action_gains_nothing():
    assert aether(duel(basic(0, cast="1s"), act(5, "foe", "hero", INTERRUPT)), 20) == 0


def test_aether_stops_at_100():
    assert aether(duel(basic(range(14))), 14) == 100


@pytest.mark.parametrize(
    ("hits", "gained"), [([3], 0), ([4], 1), ([39], 9), ([3, 3], 1), ([200], 10), ([30, 30], 10)]
)
def test_each_whole_percent_of_hp_lost_in_a_tick_gives_one_up_to_ten(hits, gained):
    assert aether(duel(act(0, "foe", "hero", *map(hit, hits))), 0) == gained


def test_the_cap_holds_when_more_damage_comes_late_in_the_tick():
    fight = battle(
        [unit("hero", "R1", passives=["dread"]), unit("tank", "F1")],
        [unit("foe"), unit("other")],
        act(0, "foe", "hero", hit(100)),
        act(0, "other", "tank", LETHAL),
        passives={"dread": {"hooks": [{"trigger": "on_lane_exposed", "effects": [SELF_HARM]}]}},
    )
    assert (aether(fight, 0), fight.unit("hero").hp) == (10, 200)


def test_absorbed_damage_gives_none():
    fight = duel(act(0, "hero", "hero", put("barrier", amount=92)), act(1, "foe", "hero", hit(100)))
    assert aether(fight, 1) == 2


def test_passive_gain_is_at_most_five_a_second():
    assert aether(duel(hero={"aether_regen": 9}), 19) == 10


def test_a_signature_needs_a_full_meter_and_spends_it_on_selection():
    fight = duel(
        act([199, 200], "hero", "foe", hit(1), like="signature", cast="1s"),
        hero={"aether_regen": 5},
    )
    assert aether(fight, 200) == 0.5
    assert (reasons(fight), steps(fight, "use")) == (["UNAFFORDABLE"], [200])
