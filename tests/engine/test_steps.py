"""The order of a step, and where a pack can put its commits."""

import pytest
from sparring import on_enemy, spar
from support import amounts, events, pack, steps

MIRROR = """
    time_limit: 5s
    stats: {max_hp: 10}
    abilities:
      hit: {recovery: 1s, effects: [{damage: 10}]}
    units: {u: {priority: [hit]}}
    scenarios: {s: {sides: {a: [u], b: [u]}}}
"""


def test_lethal_actions_of_one_batch_are_a_draw():
    fight = pack(MIRROR).fight().run()
    assert (fight.winner, fight.ending, fight.time_s) == (None, "DOUBLE_WIPE", 0)


@pytest.mark.parametrize("commit", ["action", "effect"])
def test_with_earlier_commits_the_first_listed_strikes_first(commit):
    assert pack(MIRROR, f"resolve.commit={commit}").fight().run().winner == "a"


@pytest.mark.parametrize(("commit", "left"), [("batch", 34), ("action", 34), ("effect", 36)])
def test_an_effect_sees_the_last_only_if_each_is_committed(commit, left):
    combo = on_enemy({"damage": 20}, {"damage": "10% * target.hp"})
    fight = spar({"combo": combo}, [(0, "combo")], stats={"max_hp": 60}, resolve={"commit": commit})
    assert fight.run().unit("dummy").hp == left


def test_the_step_at_the_time_limit_is_not_played():
    fight = pack(MIRROR, "stats.max_hp=1000").fight().run()
    assert steps(fight, "use", source="a.u") == [0, 10, 20, 30, 40]
    assert (fight.winner, fight.ending, fight.time_s) == (None, "TIME_LIMIT", 5)


def test_an_ability_with_no_recovery_is_used_once_a_step():
    fight = pack(MIRROR, "stats.max_hp=1000", "abilities.hit.recovery=0s").fight().run()
    assert steps(fight, "use", source="a.u") == list(range(50))


def test_no_one_sees_a_cast_that_starts_in_the_same_batch():
    changes = ["abilities.hit.cast=1s", "units.u.priority=[{use: hit, when: not target.casting}]"]
    assert steps(pack(MIRROR, *changes).fight().run(), "use") == [0, 0]


def test_a_unit_felled_by_a_pulse_does_not_act_and_pulses_outlive_their_source():
    fight = pack("""
        stats: {max_hp: 10}
        statuses:
          doom: {duration: 2s, every: 2s, effects: [{damage: 10}]}
        abilities:
          curse: {target: enemy, recovery: 9s, effects: [{apply: doom}]}
          hit: {recovery: 1s, effects: [{damage: 5}]}
        units: {witch: {priority: [curse]}, brute: {priority: [hit]}, wall: {}}
        scenarios: {s: {sides: {a: [witch, wall], b: [brute]}}}
    """).fight()
    fight.run()
    assert [(e.step, e.target) for e in events(fight, "fall")] == [(10, "witch"), (20, "brute")]
    assert steps(fight, "use", source="brute") == [0, 10]


def test_a_fight_of_three_sides_goes_on_until_one_is_left():
    sides = "scenarios.s.sides={a: [u], b: [u], c: [u]}"
    fight = pack(MIRROR, sides).fight().run()
    assert (fight.winner, [e.target for e in events(fight, "fall")]) == ("c", ["a.u", "b.u"])


def test_a_channel_pulses_until_it_ends_and_recovers_from_then():
    beam = on_enemy({"damage": 1}, cast="500ms", channel="3s", every="1s", recovery="1s")
    fight = spar({"beam": beam}, hero={"priority": ["beam"]}).run("5s")
    assert steps(fight, "damage") == [15, 25, 35]
    assert steps(fight, "use") == [0, 45]


def test_overkill_is_shared_in_proportion_and_sums_exactly():
    volley = on_enemy({"damage": 100}, {"damage": 200}, {"damage": 400})
    fight = spar({"volley": volley}, [(0, "volley")], stats={"max_hp": 100}, precision=1).run()
    dealt = amounts(fight, "damage")
    assert sum(dealt) == 100
    assert all(
        abs(got - due) < 1 for got, due in zip(dealt, [100 / 7, 200 / 7, 400 / 7], strict=True)
    )
