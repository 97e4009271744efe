import pytest
from guild_support import (
    INTERRUPT,
    LETHAL,
    act,
    after,
    battle,
    commander,
    directive,
    game,
    hit,
    move,
    put,
    ticks_with,
    unit,
)
from support import amounts, events, reasons, steps

from tiltyard import PackError

SHIFTY = commander("shift", "brace")
PHASES = {f"phase_{n}": {"tags": ["phase"], "duration": "forever"} for n in range(3)}


def skirmish(*script, foe=(), hero=(), **more):
    return battle(
        [unit("hero", "F1", **dict(hero)), unit("mage", "R1", max_hp=255), unit("scout", "F2")],
        [unit("foe", "F1", **dict(foe)), unit("imp", "F3")],
        *script,
        **more,
    )


def meter(fight):
    return sum(amounts(fight, "earn", target="company"))


def interrupts(*ticks, like="major"):
    casts = act([tick - 1 for tick in ticks], "foe", "hero", hit(1), like=like, cast="2s")
    return [casts, act(ticks, "hero", "foe", INTERRUPT)]


def breaks(*ticks):
    shields = act([tick - 1 for tick in ticks], "imp", "imp", put("barrier", amount=5))
    return [shields, act(ticks, "hero", "imp", hit(5))]


WEAK = {"tags": ["weak_to_arcane"]}
NINETY = [*interrupts(1, 3, 5), *breaks(7, 9, 11), act([12, 13], "hero", "foe", hit(1, "arcane"))]
FULL = [*NINETY, act(20, "foe", "scout", LETHAL)]


def test_feats_fill_the_meter_up_to_their_caps_and_100_earns_a_charge():
    fight = skirmish(*FULL, foe=WEAK)
    assert (meter(fight.run(20)), events(fight, "charge")) == (90, [])
    assert (meter(fight.run(21)), steps(fight, "charge", target="company")) == (100, [20])


def test_there_is_one_charge_to_start_with_and_never_a_third():
    orders = [directive(tick, "brace", "F1") for tick in (14, 15, 21, 25)]
    more = act(22, "hero", "foe", hit(1, "arcane"))
    fight = skirmish(*FULL, more, *orders, foe=WEAK).run(30)
    assert (steps(fight, "directive"), steps(fight, "refuse", reason="NO_CHARGE")) == (
        [14, 21],
        [15, 25],
    )


def test_both_charges_can_be_held_and_spent_together():
    orders = [directive(30, "brace", "F1") for _ in range(3)]
    fight = skirmish(*FULL, *orders, foe=WEAK).run(31)
    assert (steps(fight, "directive"), reasons(fight)) == ([30, 30], ["NO_CHARGE"])


FEATS = {
    "a minor cast": (interrupts(1, like="ranged"), 0),
    "a stunned major cast": (
        [interrupts(1)[0], act(1, "hero", "foe", put("stun"))],
        20,
    ),
    "a dented barrier": (
        [act(0, "imp", "imp", put("barrier", amount=9)), act(1, "hero", "imp", hit(5))],
        0,
    ),
    "a run of blocks": (
        [act(0, "imp", "imp", put("block", stacks=2)), act([1, 2], "hero", "imp", hit(5))],
        15,
    ),
    "the wrong kind of damage": ([act(0, "hero", "foe", hit(1, "physical"))], 0),
    "four exploits": ([act(range(4), "hero", "foe", hit(1, "arcane"))], 30),
    "two hits of one action": ([act(0, "hero", "foe", hit(1, "arcane"), hit(1, "arcane"))], 10),
    "three pulses of one channel": (
        [act(0, "hero", "foe", hit(1, "arcane"), channel="1.5s", every="500ms")],
        10,
    ),
    "two allies down": ([act(0, "foe", "mage", LETHAL), act(1, "foe", "scout", LETHAL)], 20),
    "an enemy down": ([act(0, "hero", "imp", LETHAL)], 0),
}


@pytest.mark.parametrize("feat", FEATS)
def test_what_the_meter_counts(feat):
    script, points = FEATS[feat]
    assert meter(skirmish(*script, foe=WEAK).run(30)) == points


def test_an_affliction_exploits_a_weakness_once_however_often_it_pulses():
    burn = {"like": "affliction", "duration": "3s", "every": "1s", "effects": [hit(1, "arcane")]}
    fight = skirmish(act(0, "hero", "foe", put("burn")), foe=WEAK, statuses={"burn": burn})
    assert meter(fight.run(40)) == 10


@pytest.mark.parametrize(("rank", "points"), [("boss", [25, 25]), ("elite", [])])
def test_only_a_bosss_change_of_phase_fills_the_meter(rank, points):
    script = [act(tick, "foe", "foe", put(phase)) for tick, phase in enumerate(PHASES)]
    fight = skirmish(*script, foe={"tags": [rank]}, statuses=PHASES).run(5)
    assert amounts(fight, "earn", target="company") == points


def test_exactly_two_directives_are_prepared():
    with pytest.raises(PackError, match="prepare 2"):
        game([unit("hero")], [unit("foe")], commanders=commander("focus", "brace", "shift"))


def test_a_command_given_while_paused_is_obeyed_on_the_next_tick():
    fight = skirmish().run(7)
    fight.command(do="directive", name="brace", target="F1")
    assert fight.unit("hero").barrier == 0
    assert steps(fight.run(9), "directive") == [7]


def test_focus_draws_attacks_for_six_seconds():
    fight = skirmish(directive(11, "focus", "imp"), hero={"priority": ["slash"]})
    assert ticks_with(fight, "imp", "focused", 100) == list(range(11, 71))
    assert [use.target for use in events(fight, "use")] == ["imp", "imp", "imp", "foe"]


def test_focus_shows_the_marked_enemys_next_action():
    fight = skirmish(
        directive(0, "focus", "foe"), hero={"priority": ["slash"]}, foe={"priority": ["shoot"]}
    ).run(1)
    shown = [(e.source, e.subject, e.target) for e in events(fight, "reveal")]
    assert shown == [("foe", "shoot", "hero")]


def test_brace_shields_and_anchors_one_lane_for_four_seconds():
    fight = skirmish(directive(0, "brace", "F1"), act([39, 40], "foe", "hero", move("pull", "up")))
    assert [after(fight, 39, name).barrier for name in ("hero", "mage", "scout")] == [48, 30, 0]
    assert after(fight, 40, "mage").statuses == {}
    assert reasons(fight) == ["ANCHORED", "OUT_OF_GRID"]


def test_a_directive_takes_effect_before_the_hits_of_its_tick():
    fight = skirmish(act(0, "foe", "hero", hit(50), cast="1s"), directive(10, "brace", "F1"))
    assert after(fight, 10, "hero").hp == 398


def test_shift_swaps_two_allies_who_take_half_damage_for_half_a_second():
    fight = skirmish(
        directive(10, "shift", "hero", "mage"),
        act([10, 14, 15], "foe", "hero", hit(40), area="that_lane"),
        commanders=SHIFTY,
    ).run(16)
    assert (fight.unit("hero").slot, fight.unit("mage").slot) == ("R1", "F1")
    for name in ("hero", "mage"):
        assert amounts(fight, "damage", target=name) == [20, 20, 40]


ILLEGAL = {
    "focus on the downed": ([act(0, "scout", "imp", LETHAL)], ("focus", "imp"), "DOWNED"),
    "focus on the hidden": (
        [act(0, "imp", "imp", put("getting_up"))],
        ("focus", "imp"),
        "UNTARGETABLE",
    ),
    "focus on an ally": ([], ("focus", "mage"), "WRONG_SIDE"),
    "brace an empty lane": ([], ("brace", "F3"), "NO_TARGET"),
    "brace a downed lane": ([act(0, "foe", "scout", LETHAL)], ("brace", "F2"), "DOWNED"),
    "shift diagonally": ([], ("shift", "mage", "scout"), "NOT_ADJACENT"),
    "shift the rooted": ([act(0, "foe", "mage", put("root"))], ("shift", "hero", "mage"), "ROOTED"),
    "shift the downed": ([act(0, "foe", "mage", LETHAL)], ("shift", "hero", "mage"), "DOWNED"),
    "shift a locked caster": (
        [act(0, "mage", "foe", hit(1), cast="3s", interruptible=False)],
        ("shift", "mage", "hero"),
        "CAST_LOCK",
    ),
    "shift into an empty slot": ([], ("shift", "scout", "F3"), "NO_TARGET"),
}


@pytest.mark.parametrize("case", ILLEGAL)
def test_an_illegal_directive_gives_one_reason_and_keeps_the_charge(case):
    script, order, reason = ILLEGAL[case]
    fight = skirmish(
        *script,
        directive(5, *order),
        directive(6, "brace", "F1"),
        hero={"priority": ["slash"]},
        commanders=SHIFTY if order[0] == "shift" else commander(),
    ).run(7)
    assert (reasons(fight), steps(fight, "directive")) == ([reason], [6])


def test_a_directive_that_was_not_prepared_is_refused():
    assert reasons(skirmish(directive(0, "shift", "hero", "mage")).run(1)) == ["NOT_PREPARED"]
