from guild_support import LETHAL, act, after, directive, duel, heal, hit, put
from support import amounts

TICKS = [1499, 1500, 1599, 1600, 1700, 1799]
STURDY = {"max_hp": 5000}


def test_damage_rises_by_a_quarter_every_ten_seconds_for_both_sides():
    script = [act(TICKS, "hero", "foe", hit(100)), act(TICKS, "foe", "hero", hit(100))]
    fight = duel(*script, hero=STURDY, foe=STURDY).run()
    for name in ("hero", "foe"):
        assert amounts(fight, "damage", source=name) == [100, 125, 125, 150, 175, 175]


def test_healing_and_new_barriers_fall_by_a_fifth_every_ten_seconds():
    fight = duel(
        act(0, "foe", "hero", hit(1000)),
        act(TICKS, "hero", "hero", heal(100), put("barrier", amount=100)),
        hero=STURDY,
    ).run()
    assert amounts(fight, "heal") == amounts(fight, "barrier") == [100, 80, 80, 60, 40, 40]


def test_a_barrier_raised_earlier_keeps_its_strength():
    fight = duel(act(1499, "hero", "hero", put("barrier", amount=100)))
    assert after(fight, 1500, "hero").barrier == 100


def test_a_brace_is_weakened_like_any_new_barrier():
    assert after(duel(directive(1500, "brace", "hero")), 1500, "hero").barrier == 38


def test_fracture_adds_to_the_encounters_own_bonus():
    fight = duel(act(1500, "hero", "foe", hit(100)), hero={"encounter_damage": "50%"})
    assert amounts(fight.run(), "damage") == [175]


def test_the_pressure_is_capped_in_a_battle_that_is_given_longer():
    fight = duel(
        act(2100, "foe", "hero", hit(100)), act(2101, "hero", "hero", heal(100)), time_limit="220s"
    ).run()
    assert (amounts(fight, "damage"), amounts(fight, "heal")) == ([200], [20])


def test_the_last_tick_before_the_rupture_can_still_win():
    winners = [duel(act(tick, "hero", "foe", LETHAL)).run().winner for tick in (1799, 1800)]
    assert winners == ["company", "enemy"]
