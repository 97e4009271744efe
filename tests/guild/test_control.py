import pytest
from guild_support import (
    INTERRUPT,
    SEED_FOR_ROLL,
    act,
    after,
    battle,
    directive,
    duel,
    hit,
    move,
    put,
    ticks_with,
    unit,
)
from support import amounts, events, reasons, steps

STATUS = SEED_FOR_ROLL["status_apply"]


def stun(ticks, duration="2s", status="stun"):
    return act(ticks, "hero", "foe", put(status, duration))


@pytest.mark.parametrize(
    ("base", "potency", "tenacity", "chance"),
    [(0.6, 44.5, 32, 6625), (1, 50, 50, 9500), (0.2, 0, 100, 1000)],
)
def test_a_status_lands_when_the_draw_is_under_its_bounded_chance(base, potency, tenacity, chance):
    for roll, kind in [(chance - 1, "apply"), (chance, "refuse")]:
        fight = duel(
            act(0, "hero", "foe", {"apply": "root", "with": {"chance": base}}),
            hero={"potency": potency},
            foe={"tenacity": tenacity},
            seed=STATUS[roll],
        ).run(1)
        assert [event.draws[0].roll for event in events(fight, kind)] == [roll]


def test_a_guaranteed_status_skips_the_draw():
    fight = duel(stun(0), foe={"tenacity": 300}, seed=STATUS[9999]).run(1)
    assert [event.draws for event in events(fight, "apply")] == [()]


def test_a_guaranteed_status_does_not_beat_immunity():
    fight = duel(stun(0), foe={"passives": ["iron"]}, passives={"iron": {"immune": ["stun"]}})
    assert (after(fight, 0, "foe").statuses, reasons(fight)) == ({}, ["IMMUNE"])


@pytest.mark.parametrize(
    ("base", "foe", "ticks"),
    [
        ("0.5s", {"tenacity": 300}, 3),
        ("2s", {"tenacity": 50}, 14),
        ("6s", {}, 40),
        ("6s", {"tags": ["boss"]}, 15),
        ("6s", {"tags": ["elite"]}, 25),
    ],
)
def test_hard_control_is_cut_by_tenacity_then_bounded_then_rounded_up(base, foe, ticks):
    assert steps(duel(stun(0, base), foe=foe).run(50), "expire", subject="stun") == [ticks]


def test_control_guard_cuts_even_the_shortest_control():
    fight = duel(stun([0, 10], "0.5s"), foe={"tenacity": 300})
    assert ticks_with(fight, "foe", "stun", 20) == [0, 1, 2, 10]


def test_control_guard_lasts_two_seconds_more_than_the_control():
    assert ticks_with(duel(stun(0)), "foe", "control_guard", 70) == list(range(20, 60))


def test_control_has_its_full_length_again_once_the_guard_is_gone():
    assert steps(duel(stun([0, 60])).run(90), "expire", subject="stun") == [20, 80]


def test_a_second_control_gives_immunity_until_four_seconds_after_it_ends():
    assert ticks_with(duel(stun([0, 30])), "foe", "control_immunity", 90) == list(range(30, 76))


@pytest.mark.parametrize("second", ["stun", "fear"])
def test_a_second_control_never_shortens_the_first(second):
    fight = duel(stun(0), stun(5, status=second))
    assert ticks_with(fight, "foe", "stun", 30) == list(range(20))
    assert steps(fight.run(70), "expire", subject="control_immunity") == [60]


def test_control_ends_early_rather_than_take_over_half_of_ten_seconds():
    assert ticks_with(duel(stun([0, 40], "4s")), "foe", "stun", 60) == list(range(50))


def test_endless_stuns_leave_half_of_every_ten_seconds_free():
    stunned = set(ticks_with(duel(stun(range(0, 400, 3), "4s")), "foe", "stun", 400))
    lost = [len(stunned & set(range(start, start + 100))) for start in range(300)]
    assert 40 <= max(lost) <= 50


@pytest.mark.parametrize("status", ["root", "silence"])
def test_root_and_silence_are_outside_the_limits_on_hard_control(status):
    fight = duel(stun([0, 60, 120], "6s", status), foe={"tenacity": 100}).run(200)
    assert steps(fight, "expire") == [60, 120, 180]


@pytest.mark.parametrize("status", ["stun", "sleep", "fear"])
def test_hard_control_cancels_a_cast_and_stops_actions(status):
    fight = duel(
        act(0, "foe", "hero", hit(50), cast="1s"),
        stun(5, status=status),
        act(10, "foe", "hero", hit(7)),
    ).run(40)
    assert [(e.step, e.amount) for e in events(fight, "damage")] == [(25, 7)]


def test_damage_wakes_a_sleeper_whose_guard_counts_only_the_time_served():
    fight = duel(stun(0, "4s", "sleep"), act(10, "hero", "foe", hit(1)))
    assert ticks_with(fight, "foe", "control_guard", 70) == list(range(10, 40))


def test_an_interrupt_imposes_recovery_but_gives_no_guard_and_no_refund():
    fight = duel(
        act([0, 20], "foe", "hero", hit(50), cast="2s", recovery="1s", cooldown="3s"),
        act(5, "hero", "foe", INTERRUPT),
        act(6, "foe", "hero", hit(7)),
    ).run(25)
    assert [(e.step, e.amount) for e in events(fight, "damage")] == [(15, 7)]
    assert (fight.unit("foe").statuses, reasons(fight)) == ({}, ["ON_COOLDOWN"])


@pytest.mark.parametrize(
    ("timing", "dealt"),
    [
        ({"windup": "1s"}, [50]),
        ({"windup": "1s", "interruptible": True}, []),
        ({"cast": "1s", "interruptible": False}, [50]),
    ],
)
def test_only_an_interruptible_action_can_be_interrupted(timing, dealt):
    fight = duel(act(0, "foe", "hero", hit(50), **timing), act(5, "hero", "foe", INTERRUPT))
    assert amounts(fight.run(20), "damage") == dealt


def test_a_cast_that_completes_with_the_interrupt_still_lands():
    fight = duel(
        act(0, "hero", "foe", INTERRUPT, windup="1s"), act(0, "foe", "hero", hit(50), cast="1s")
    )
    assert amounts(fight.run(20), "damage") == [50]


def test_silence_stops_spells_but_not_attacks_moves_or_directives():
    fight = duel(
        act(0, "foe", "hero", put("silence")),
        act(1, "hero", "foe", hit(50), tags=["spell"]),
        act(2, "hero", "foe", hit(7)),
        act(3, "hero", "hero", move("shift", "rear")),
        directive(4, "brace", "hero"),
    )
    hero = after(fight, 4, "hero")
    assert (reasons(fight), fight.unit("foe").hp) == (["SILENCED"], 393)
    assert (hero.slot, hero.barrier) == ("R1", 48)


@pytest.mark.parametrize(
    ("rule", "stacks", "ends"),
    [("stack", 2, [30]), ("refresh", 1, [30]), ("replace", 1, [30]), ("independent", 2, [20, 30])],
)
def test_a_status_stacks_by_its_own_rule(rule, stacks, ends):
    most = {"max_stacks": 3} if stacks > 1 else {}
    hex_ = {"duration": "2s", "stacking": rule, **most}
    fight = duel(stun([0, 10], status="hex"), statuses={"hex": hex_})
    assert after(fight, 10, "foe").statuses == {"hex": stacks}
    assert steps(fight.run(40), "expire") == ends


def test_the_threat_from_simultaneous_stuns_does_not_depend_on_who_is_listed_first():
    def threats(*names):
        script = [
            act(0, "long", "foe", put("stun", "2s")),
            act(0, "short", "foe", put("stun", "1s")),
        ]
        fight = battle([unit(name) for name in names], [unit("foe")], *script)
        return {name: after(fight, 0, name).pools["threat"] for name in names}

    assert threats("long", "short") == threats("short", "long")
