import pytest
from guild_support import LETHAL, act, after, battle, duel, game, hit, move, put, scores, unit
from support import amounts, events, reasons, steps

from tiltyard import PackError

VOLLEY = hit(100, "interceptable")
CHANTING = {"cast": "3s", "interruptible": False}


def column(*script, tank=(), mage=(), **more):
    company = [unit("tank", "F2", **dict(tank)), unit("mage", "R2", **dict(mage))]
    return battle(company, [unit("foe", "F2")], *script, **more)


def losses(fight, tick):
    return [400 - after(fight, tick, name).hp for name in ("tank", "mage")]


def test_a_protector_takes_half_after_the_rear_units_defence_and_each_uses_its_own_shields():
    fight = column(
        act(0, "tank", "tank", put("barrier", amount=20)),
        act(0, "mage", "mage", put("block")),
        act(1, "foe", "mage", hit(152, "interceptable")),
        tank={"armor_guard": 200},
        mage={"armor_guard": 50},
    )
    assert losses(fight, 1) == [30, 0]
    assert (amounts(fight, "intercept"), amounts(fight, "block")) == ([50], [51])
    assert fight.unit("tank").statuses == fight.unit("mage").statuses == {}


@pytest.mark.parametrize(("share", "lost"), [("95%", [80, 20]), ("-10%", [0, 100])])
def test_the_intercepted_share_is_bounded(share, lost):
    assert losses(column(act(0, "foe", "mage", VOLLEY), tank={"intercept_share": share}), 0) == lost


@pytest.mark.parametrize("tags", [[], ["interceptable", "bypass_front"]])
def test_a_plain_or_bypassing_hit_is_not_intercepted(tags):
    assert losses(column(act(0, "foe", "mage", hit(100, *tags))), 0) == [0, 100]


def test_a_broken_protector_intercepts_nothing_until_it_recovers():
    fight = column(act(0, "foe", "tank", put("broken", "1s")), act([9, 10], "foe", "mage", VOLLEY))
    assert (losses(fight, 9), losses(fight, 10)) == ([0, 100], [50, 150])


def test_the_rear_units_immunity_spares_its_protector_too():
    fight = column(
        act(0, "foe", "mage", hit(100, "interceptable", "arcane")),
        mage={"passives": ["null"]},
        passives={"null": {"immune": ["arcane"]}},
    )
    assert losses(fight, 0) == [0, 0]


def test_a_protector_can_block_its_share():
    fight = column(act(0, "tank", "tank", put("block")), act(1, "foe", "mage", VOLLEY))
    assert losses(fight, 1) == [0, 50]


def test_a_protector_that_leaves_the_lane_exposes_it():
    fight = column(act(3, "foe", "tank", move("push", "up")), act(4, "foe", "mage", VOLLEY))
    assert (losses(fight, 4), steps(fight, "expose", target="mage")) == ([0, 100], [3])


def giant(threatens=(1,)):
    return unit("giant", ["F1", "F2"], threatens=list(threatens))


def test_a_large_unit_protects_behind_both_its_slots():
    fight = battle(
        [unit("hero")],
        [giant(), unit("left", "R1"), unit("right", "R2")],
        act(0, "hero", "left", hit(1), like="melee"),
        act(1, "hero", "right", hit(1), like="melee"),
    ).run(2)
    assert reasons(fight) == ["FILTERED", "FILTERED"]


def test_an_area_hits_a_large_unit_once():
    fight = battle([unit("hero")], [giant()], act(0, "hero", "giant", hit(50), area="that_rank"))
    assert after(fight, 0, "giant").hp == 350


def test_a_large_unit_is_scored_by_its_nearest_lane():
    aim = act(0, "hero", None, hit(1), like="melee")
    fight = battle([unit("hero", "F2")], [giant()], aim, explain=True).run(1)
    assert scores(events(fight, "use")[0].working, "giant") == [140]


@pytest.mark.parametrize(("lane", "chosen"), [(1, "high"), (2, "middle")])
def test_a_large_unit_attacks_from_the_lanes_it_threatens(lane, chosen):
    company = [unit("high", "F1"), unit("middle", "F2")]
    fight = battle(company, [giant([lane])], act(0, "giant", None, hit(1), like="melee")).run(1)
    assert [(use.target, use.draws) for use in events(fight, "use")] == [(chosen, ())]


def test_a_large_unit_is_pushed_whole():
    fight = battle(
        [unit("hero")],
        [giant(), unit("imp", "F3")],
        act(0, "hero", "giant", move("push")),
        act(1, "imp", "imp", move("shift", "up")),
        act(2, "imp", "imp", move("shift", "rear")),
    ).run(3)
    assert [unit.slot for unit in fight.units[1:]] == ["ER1", "EF2"]
    assert reasons(fight) == ["OCCUPIED"]


@pytest.mark.parametrize(
    ("company", "enemy", "complaint"),
    [
        ([unit("hero")], [giant([])], "threatens"),
        ([unit("hero")], [unit("giant", ["F1", "R2"], threatens=[1])], "side by side"),
        ([unit("hero", "F1"), unit("twin", "F1")], [unit("foe")], "already in"),
        ([unit(f"hero_{n}") for n in range(7)], [unit("foe")], "no slot"),
        ([], [unit("foe")], "no units"),
    ],
)
def test_an_impossible_formation_is_refused(company, enemy, complaint):
    with pytest.raises(PackError, match=complaint):
        game(company, enemy)


@pytest.mark.parametrize(
    ("start", "how", "end", "refused"),
    [
        ("F2", move("shift", "up"), "F1", []),
        ("F2", move("shift", "rear"), "R2", []),
        ("R2", move("shift", "front"), "F2", []),
        ("F2", move("shift", "down"), "F2", ["OCCUPIED"]),
        ("F1", move("shift", "up"), "F1", ["OUT_OF_GRID"]),
    ],
)
def test_a_shift_needs_an_empty_neighbouring_slot_and_never_staggers(start, how, end, refused):
    company = [unit("hero", start), unit("ally", "F3")]
    fight = battle(company, [unit("foe")], act(0, "hero", "hero", how))
    hero = after(fight, 0, "hero")
    assert (hero.slot, reasons(fight), hero.hp) == (end, refused, 400)


@pytest.mark.parametrize(
    ("slot", "slots", "refused"),
    [
        ("F2", ["F2", "F1"], []),
        ("R1", ["R1", "F1"], []),
        ("R2", ["F1", "R2"], ["NOT_ADJACENT"]),
        ("F3", ["F1", "F3"], ["NOT_ADJACENT"]),
    ],
)
def test_only_orthogonal_neighbours_swap(slot, slots, refused):
    company = [unit("hero", "F1"), unit("ally", slot)]
    fight = battle(company, [unit("foe")], act(0, "hero", "ally", move("swap"))).run(1)
    assert ([unit.slot for unit in fight.units[:2]], reasons(fight)) == (slots, refused)


def test_an_anchored_unit_can_still_swap():
    fight = column(act(0, "tank", "tank", put("anchored")), act(1, "mage", "tank", move("swap")))
    assert after(fight, 1, "tank").slot == "R2"


@pytest.mark.parametrize(
    ("start", "blocker", "how", "end", "refused"),
    [
        ("F2", "R3", move("push", "up"), "R2", []),
        ("R2", "R3", move("push", "up"), "R1", []),
        ("F2", "R2", move("push", "down"), "F3", []),
        ("R2", "R3", move("pull", "up"), "F2", []),
        ("F2", "R3", move("pull", "up"), "F1", []),
        ("F2", "R2", move("push"), "F2", ["OCCUPIED"]),
        ("R2", "R3", move("push"), "R2", ["OUT_OF_GRID"]),
        ("F2", "R3", move("pull"), "F2", ["OUT_OF_GRID"]),
        ("R2", "R3", move("push", "down"), "R2", ["OUT_OF_GRID"]),
        ("F1", "R1", move("push", "up"), "F1", ["OUT_OF_GRID"]),
    ],
)
def test_force_tries_the_rank_then_the_lane_then_staggers(start, blocker, how, end, refused):
    fight = battle(
        [unit("hero", start), unit("ally", blocker)],
        [unit("foe", weapon_power=200)],
        act(0, "foe", "hero", how),
    )
    hero = after(fight, 0, "hero")
    assert (hero.slot, reasons(fight), hero.hp) == (end, refused, 370 if refused else 400)


def test_stagger_meets_guard_but_no_crit_block_or_protector():
    fight = column(
        act(0, "mage", "mage", put("block")),
        act(1, "foe", "mage", move("push"), tags=["interceptable"]),
        mage={"armor_guard": 100},
    )
    assert losses(fight, 1) == [0, 5]
    assert [damage.draws for damage in events(fight, "damage")] == [()]


@pytest.mark.parametrize(
    ("states", "blow", "reason"),
    [
        (["anchored", "root"], [LETHAL], "DOWNED"),
        (["anchored", "root"], [], "ANCHORED"),
        (["root"], [], "ROOTED"),
        ([], [], "CAST_LOCK"),
    ],
)
def test_a_push_gives_only_its_first_reason_and_these_do_not_stagger(states, blow, reason):
    fight = column(
        act(0, "mage", "mage", *map(put, states), put("focused")),
        act(1, "mage", "foe", hit(1), **CHANTING),
        act(2, "foe", "mage", *blow, move("push")),
    ).run(3)
    assert (reasons(fight), events(fight, "damage", subject="stagger")) == ([reason], [])


def test_an_interruptible_cast_does_not_hold_a_unit_in_place():
    fight = duel(act(0, "hero", "foe", hit(1), cast="3s"), act(1, "foe", "hero", move("push")))
    assert after(fight, 1, "hero").slot == "R1"


def test_a_downed_unit_keeps_its_slot():
    fight = column(act(0, "foe", "mage", LETHAL), act(1, "foe", "tank", move("push"))).run(2)
    assert reasons(fight) == ["OCCUPIED"]


def test_a_unit_is_forced_at_most_one_slot_in_a_tick():
    fight = duel(act(0, "foe", "hero", move("push", "down"), move("push", "down")))
    assert (after(fight, 0, "hero").slot, len(reasons(fight))) == ("R1", 1)


def test_a_move_lands_after_the_hits_of_its_tick():
    fight = battle(
        [unit("tank", "F2"), unit("mage", "R2")],
        [unit("bully"), unit("foe")],
        act(0, "bully", "tank", move("push", "up"), windup="100ms"),
        act(0, "foe", "mage", VOLLEY, windup="100ms"),
    )
    assert (losses(fight, 1), fight.unit("tank").slot) == ([50, 50], "F1")


INVADE = act(0, "foe", "mage", move("invade", to="self"), put("invading", "2s", to="self"))


def test_an_invader_stands_in_an_empty_front_slot_until_its_effect_ends():
    fight = battle([unit("mage", "R2")], [unit("foe", "R3")], INVADE)
    assert [after(fight, tick, "foe").slot for tick in (0, 19, 20)] == ["F2", "F2", "ER3"]


def test_a_held_front_slot_cannot_be_invaded():
    fight = column(INVADE)
    assert (after(fight, 0, "foe").slot, reasons(fight.run(30))) == ("EF2", ["OCCUPIED"])


def test_an_invader_protects_nobody_and_holds_both_slots():
    fight = battle(
        [unit("mage", "R2")],
        [unit("foe", "F2"), unit("imp", "R2")],
        INVADE,
        act(1, "imp", "mage", hit(5), move("shift", "front", to="self"), like="melee"),
        act(1, "mage", "imp", hit(5), move("shift", "front", to="self"), like="melee"),
    ).run(2)
    assert (amounts(fight, "damage"), reasons(fight)) == ([5, 5], ["OCCUPIED", "OCCUPIED"])
