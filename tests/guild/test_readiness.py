import pytest
from guild_support import LETHAL, act, after, battle, duel, hit, put, unit
from support import events, reasons, steps

SLASHER = {"priority": ["slash"]}


def test_readiness_starts_at_initiative_and_gains_a_floored_tenth_of_tempo():
    fight = duel(hero={"base_tempo": 40, "base_initiative": 20, "finesse": 50, **SLASHER})
    hero = fight.unit("hero")
    assert (hero.stats["tempo"], hero.stats["initiative"]) == (46.66, 32.5)
    assert hero.pools["readiness"] == 32.5
    assert after(fight, 0, "hero").pools["readiness"] == 37.16
    # 2.4 is left on selecting, and that tick's own gain follows.
    assert after(fight, 15, "hero").pools["readiness"] == 7.06
    assert steps(fight, "use") == [15]


def test_a_unit_selects_on_the_tick_that_it_has_exactly_100():
    fight = duel(hero=SLASHER)
    assert after(fight, 20, "hero").pools["readiness"] == 0 + 4
    assert steps(fight, "use") == [20]


def test_a_unit_with_nothing_legal_waits_and_keeps_at_most_50_over():
    fight = duel(hero={"priority": [{"use": "slash", "when": "time >= 6s"}]})
    assert after(fight, 60, "hero").pools["readiness"] == 50 + 4
    assert steps(fight, "use") == [60]


def test_readiness_fills_during_a_cast():
    spell = {"cast": "2s", "effects": [hit(1)]}
    fight = duel(hero={"priority": ["spell"]}, abilities={"spell": spell}).run(71)
    assert steps(fight, "use") == [20, 45, 70]


def test_hard_control_stops_readiness():
    fight = duel(act(5, "foe", "hero", put("stun", "1s")), hero=SLASHER).run(40)
    assert steps(fight, "use", source="hero") == [30]


def test_a_downed_unit_gains_no_readiness():
    fight = battle([unit("hero"), unit("ally")], [unit("foe")], act(5, "foe", "hero", LETHAL))
    assert after(fight, 30, "hero").pools["readiness"] == 20 + 5 * 4


def test_an_action_completes_after_its_windup_and_cast():
    fight = duel(act(3, "hero", "foe", hit(1), windup="300ms", cast="1s")).run(30)
    assert steps(fight, "damage") == [16]


def test_recovery_holds_back_a_ready_unit():
    heave = {"windup": "1s", "recovery": "2s", "effects": [hit(1)]}
    fight = duel(hero={"priority": ["heave"]}, abilities={"heave": heave}).run(60)
    assert steps(fight, "use") == [20, 50]


def test_a_cooldown_runs_from_selection():
    fight = duel(act([0, 29, 30], "hero", "foe", hit(1), cast="1s", cooldown="3s")).run(31)
    assert (steps(fight, "use"), reasons(fight)) == ([0, 30], ["ON_COOLDOWN"])


def test_the_first_usable_row_is_taken_and_the_basic_action_comes_last():
    fight = duel(
        hero={
            "priority": [{"use": "shoot", "when": "target.hp < 350"}, "big"],
            "fallback": "slash",
        },
        abilities={"big": {"cooldown": "30s", "effects": [hit(45)]}},
    ).run(71)
    assert [use.subject for use in events(fight, "use")] == ["big", "slash", "shoot"]


@pytest.mark.parametrize(("duration", "end"), [("250ms", 8), ("300ms", 8), ("301ms", 9)])
def test_a_duration_rounds_up_to_whole_ticks(duration, end):
    fight = duel(act(5, "hero", "foe", put("root", duration))).run(20)
    assert steps(fight, "expire") == [end]
