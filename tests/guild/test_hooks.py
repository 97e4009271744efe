import pytest
from guild_support import (
    INTERRUPT,
    LETHAL,
    SEED_FOR_ROLL,
    act,
    after,
    battle,
    duel,
    heal,
    hit,
    move,
    put,
    unit,
)
from support import amounts, steps

HARMLESS = [{"gain": {"threat": 1}, "to": "self"}]
TICKS = [10, 20, 30]
BEFORE = [tick - 2 for tick in TICKS]
ATTACK = [act(TICKS, "hero", None, hit(1), like="ranged")]
MEND = [act(BEFORE, "foe", "hero", hit(5)), act(TICKS, "hero", "hero", heal(9))]
FELL = [act(tick - 2, "foe", f"ally_{tick}", LETHAL) for tick in TICKS]
STRUCK = act(TICKS, "foe", "hero", hit(5))

OCCASIONS = {
    "after_target": ATTACK,
    "before_cast": [act(TICKS, "hero", "foe", hit(1), cast="500ms")],
    "on_cast_complete": [act(BEFORE, "hero", "foe", hit(1), windup="200ms")],
    "on_interrupt": [
        act(BEFORE, "foe", "hero", hit(1), cast="500ms"),
        act(TICKS, "hero", "foe", INTERRUPT),
    ],
    "before_damage": ATTACK,
    "after_damage": ATTACK,
    "before_heal": MEND,
    "after_heal": MEND,
    "on_overheal": [*MEND, act(4, "foe", "hero", hit(5)), act(5, "hero", "hero", heal(5))],
    "on_barrier_break": [act(BEFORE, "hero", "hero", put("barrier", amount=5)), STRUCK],
    "on_block": [act(0, "hero", "hero", put("block", stacks=3)), STRUCK],
    "on_status_apply": [act(TICKS, "hero", "foe", put("root"))],
    "on_status_expire": [act(BEFORE, "foe", "hero", put("root", "200ms"))],
    "on_shift": [act(TICKS, "hero", "hero", move("shift"))],
    "on_forced_move": [
        act([10, 30], "foe", "hero", move("pull")),
        act(20, "foe", "hero", move("push")),
    ],
    "on_lane_exposed": [
        act(0, "ally_10", "ally_10", move("shift", "up")),
        act(TICKS, "foe", "ally_10", put("broken", "500ms")),
    ],
    "on_aether_gain": [act(TICKS, "hero", "foe", hit(1), like="basic")],
    "on_signature": [
        act(BEFORE, "hero", "hero", {"gain": {"aether": 100}}),
        act(TICKS, "hero", "foe", hit(1), like="signature"),
    ],
    "on_rescue": [*FELL, act(TICKS, "hero", None, like="rescue")],
}


def charmed(trigger, *script, effects=HARMLESS, seed=0, foes=1, **limits):
    """`hero` carries one hook, and stands in the rear of a lane with an empty front."""
    allies = [unit(f"ally_{t}", slot) for t, slot in zip(TICKS, ["F2", "F3", "R3"], strict=True)]
    return battle(
        [unit("hero", "R1", passives=["charm"]), *allies],
        [unit("foe"), *(unit(f"foe_{n}") for n in range(1, foes))],
        *script,
        passives={"charm": {"hooks": [{"trigger": trigger, "effects": effects, **limits}]}},
        seed=seed,
    )


def firings(fight):
    return steps(fight.run(60), "hook", subject="charm")


@pytest.mark.parametrize("trigger", OCCASIONS)
def test_a_hook_fires_on_its_occasion_unless_it_is_cooling_down(trigger):
    assert firings(charmed(trigger, *OCCASIONS[trigger], cooldown="2s")) == [10, 30]


@pytest.mark.parametrize(("roll", "fired"), [(0, [10]), (6000, [])])
def test_on_critical_fires_only_for_a_critical_hit(roll, fired):
    swing = act(10, "hero", "foe", {"damage": 10})
    assert firings(charmed("on_critical", swing, seed=SEED_FOR_ROLL["critical"][roll])) == fired


def test_on_down_fires_as_its_carrier_falls():
    fight = charmed("on_down", act(10, "foe", "hero", LETHAL), effects=[hit(25)])
    assert (firings(fight), fight.unit("foe").hp) == ([10], 375)


@pytest.mark.parametrize(
    ("trigger", "other"),
    [
        ("on_barrier_break", "on_block"),
        ("on_shift", "on_forced_move"),
        ("on_forced_move", "on_shift"),
        ("on_signature", "on_cast_complete"),
        ("on_aether_gain", "after_damage"),
    ],
)
def test_a_hook_ignores_a_similar_occasion(trigger, other):
    assert firings(charmed(trigger, *OCCASIONS[other])) == []


def test_aether_from_taking_damage_counts_as_a_gain():
    assert firings(charmed("on_aether_gain", act(10, "foe", "hero", hit(40)))) == [10]


def test_a_hook_needs_its_condition():
    script = [act(10, "hero", "foe", hit(1)), act(20, "hero", "foe", hit(1, "arcane"))]
    assert firings(charmed("after_damage", *script, when="hit.has(arcane)")) == [20]


def test_one_action_sets_a_hook_off_no_more_than_its_cap():
    sweep = act([10, 20], "hero", "foe", hit(1), area="that_rank")
    assert firings(charmed("after_damage", sweep, foes=3, per_action=2)) == [10, 10, 20, 20]


def test_the_pulses_of_a_channel_share_one_actions_cap():
    beam = act(0, "hero", "foe", hit(1), channel="3s", every="1s")
    assert firings(charmed("after_damage", beam, per_action=2)) == [10, 20]


def test_before_damage_changes_the_hit_that_set_it_off():
    fight = charmed(
        "before_damage", act(TICKS, "hero", "foe", hit(40)), adjust={"dealt": "50%"}, cooldown="2s"
    )
    assert amounts(fight.run(60), "damage") == [60, 40, 60]


def test_before_heal_changes_the_heal_that_set_it_off():
    script = [act(0, "foe", "hero", hit(200)), act(1, "hero", "hero", heal(40))]
    assert amounts(charmed("before_heal", *script, adjust={"dealt": "50%"}).run(2), "heal") == [60]


def test_before_target_can_change_the_choice():
    lure = {"adjust": {"lure": 200}, "when": "target.lane == 3"}
    fight = charmed("before_target", *ATTACK, effects=[], foes=3, **lure)
    assert after(fight, 10, "foe_2").hp == 399


@pytest.mark.parametrize(("while_down", "fired"), [(False, []), (True, [20])])
def test_a_downed_units_passive_works_only_if_it_says_so(while_down, fired):
    script = [act(10, "foe", "hero", LETHAL), act(20, "foe", "ally_10", hit(1))]
    assert firings(charmed("on_ally_damaged", *script, while_down=while_down)) == fired


def test_a_second_copy_of_a_unique_effect_gives_only_its_stats():
    banner = {
        "unique": "banner",
        "modify": {"might": 5},
        "hooks": [{"trigger": "on_start", "effects": [{**hit(10), "to": "enemy"}]}],
    }
    company = [unit(name, passives=["banner"]) for name in ("first", "second")]
    fight = battle(company, [unit("foe")], passives={"banner": banner})
    assert (after(fight, 0, "foe").hp, fight.unit("second").stats["might"]) == (390, 5)


def test_a_status_has_effects_of_its_own_as_it_lands_and_runs_out():
    fuse = {"duration": "1s", "on_apply": [hit(3)], "on_expire": [hit(30)]}
    fight = duel(act(0, "hero", "foe", put("fuse")), statuses={"fuse": fuse})
    assert [after(fight, tick, "foe").hp for tick in (0, 9, 10)] == [397, 397, 367]
