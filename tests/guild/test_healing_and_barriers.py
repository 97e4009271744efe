import pytest
from guild_support import SEED_FOR_ROLL, act, after, battle, duel, heal, hit, put, unit, worked
from support import amounts, events, steps


def barrier(amount, duration=None):
    return put("barrier", duration, amount=amount)


def trio(*script, **more):
    return battle([unit("hero"), unit("medic")], [unit("foe")], *script, **more)


def test_a_heal_is_floored_once_and_its_excess_is_overheal():
    fight = duel(
        act(0, "foe", "hero", hit(20)),
        act(1700, "hero", "hero", heal("20 + 1.1 * source.healing_power")),
        hero={"focus_power": 12, "insight": 21, "resolve": 18},
        explain=True,
    ).run(1701)
    (healed,) = events(fight, "heal")
    assert [worked(healed.working, line) for line in ("amount", "healed")] == [88.97, 35]
    assert (healed.amount, amounts(fight, "overheal")) == (20, [15])
    assert (fight.unit("hero").hp, fight.unit("hero").barrier) == (400, 0)


@pytest.mark.parametrize(
    ("stats", "healed"),
    [
        ({"healing_done": "50%", "healing_taken": "-50%"}, 30),
        ({"healing_done": "500%"}, 240),
        ({"healing_taken": "-90%"}, 4),
        ({"healing_done": "-200%", "healing_taken": "-200%"}, 0),
    ],
)
def test_healing_groups_multiply_and_are_bounded_only_by_zero(stats, healed):
    fight = duel(act(0, "foe", "hero", hit(300)), act(1, "hero", "hero", heal(40)), hero=stats)
    assert after(fight, 1, "hero").hp == 100 + healed


@pytest.mark.parametrize(("tags", "healed"), [([], 40), (["healing_crit"], 60)])
def test_a_heal_crits_only_if_it_says_so(tags, healed):
    fight = duel(
        act(0, "foe", "hero", hit(300)),
        act(1, "hero", "hero", heal(40), tags=tags),
        seed=SEED_FOR_ROLL["critical"][0],
    )
    assert amounts(fight.run(2), "heal") == [healed]


@pytest.mark.parametrize(("before", "left"), [(30, 20), (390, 350)])
def test_a_heal_is_capped_by_what_was_missing_and_netted_against_its_batch(before, left):
    fight = trio(
        act(0, "foe", "hero", hit(400 - before)),
        act(1, "foe", "hero", hit(50), windup="100ms"),
        act(1, "medic", "hero", heal(40), windup="100ms"),
    )
    hero = after(fight, 2, "hero")
    assert (hero.hp, hero.state) == (left, "standing")


@pytest.mark.parametrize(("overheal", "converted"), [(101, 50), (900, 200)])
def test_at_most_half_of_overheal_becomes_barrier_and_only_up_to_the_cap(overheal, converted):
    fight = duel(act(0, "hero", "hero", heal(overheal)), hero={"overheal_to_barrier": "90%"})
    assert after(fight, 0, "hero").barrier == converted


def test_a_barrier_absorbs_what_is_left_after_defence():
    fight = duel(
        act(0, "hero", "hero", barrier(30)),
        act(1, "foe", "hero", hit(100)),
        hero={"armor_guard": 100},
    )
    assert (after(fight, 1, "hero").hp, fight.unit("hero").barrier) == (380, 0)


def test_the_oldest_layer_is_spent_first_and_each_keeps_its_own_expiry():
    fight = duel(
        act(0, "hero", "hero", barrier(50, "2s")),
        act(1, "hero", "hero", barrier(60, "5s")),
        act(2, "foe", "hero", hit(30)),
    )
    assert [after(fight, tick, "hero").barrier for tick in (19, 20, 50, 51)] == [80, 60, 60, 0]


def test_the_excess_over_the_cap_is_cut_from_the_new_layer():
    fight = duel(
        act(0, "hero", "hero", barrier(150, "1s")), act(1, "hero", "hero", barrier(150, "5s"))
    )
    assert after(fight, 10, "hero").barrier == 50


def test_barriers_of_one_batch_share_the_room_under_the_cap_in_proportion():
    fight = trio(act(0, "hero", "hero", barrier(300)), act(0, "medic", "hero", barrier(100)))
    fight.run(1)
    assert amounts(fight, "barrier", source="hero") == [150]
    assert amounts(fight, "barrier", source="medic") == [50]


@pytest.mark.parametrize("shield", [barrier(100), put("block")], ids=["barrier", "block"])
def test_a_shield_does_not_protect_in_the_batch_that_raises_it(shield):
    fight = duel(act(0, "hero", "hero", shield), act([0, 1], "foe", "hero", hit(50)))
    assert [after(fight, tick, "hero").hp for tick in (0, 1)] == [350, 350]


def test_a_block_stops_one_whole_hit_and_spares_the_barrier():
    fight = duel(
        act(0, "hero", "hero", put("block"), barrier(40)), act([1, 2], "foe", "hero", hit(120))
    )
    assert (after(fight, 1, "hero").hp, fight.unit("hero").barrier) == (400, 40)
    assert after(fight, 2, "hero").hp == 320


def test_a_block_takes_the_largest_hit_of_a_batch_that_it_can():
    volley = [hit(10), hit(40), hit(20), hit(70, "unblockable")]
    fight = duel(act(0, "hero", "hero", put("block")), act(1, "foe", "hero", *volley))
    assert after(fight, 1, "hero").hp == 300


@pytest.mark.parametrize("tag", ["area", "true_damage", "unblockable"])
def test_some_damage_passes_a_block_without_spending_it(tag):
    fight = duel(act(0, "hero", "hero", put("block")), act(1, "foe", "hero", hit(50, tag)))
    assert (after(fight, 1, "hero").hp, fight.unit("hero").statuses) == (350, {"block": 1})


def test_blocks_add_up_to_three():
    fight = duel(
        act(range(4), "hero", "hero", put("block")), act(range(5, 9), "foe", "hero", hit(9))
    )
    assert (steps(fight.run(9), "block"), steps(fight, "damage")) == ([5, 6, 7], [8])


def test_the_barrier_cap_follows_max_hp_down():
    fight = duel(
        act(0, "hero", "hero", barrier(200)),
        act(1, "foe", "hero", put("withered")),
        statuses={"withered": {"duration": "5s", "modify": {"max_hp": -100}}},
    )
    assert after(fight, 1, "hero").barrier == 150
