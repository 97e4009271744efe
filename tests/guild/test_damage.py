import pytest
from guild_support import SEED_FOR_ROLL, act, after, battle, duel, heal, hit, put, unit, worked
from support import amounts, events, reasons, steps

CRITICAL = SEED_FOR_ROLL["critical"]
WEAKEST = {"damage_dealt": "-75%", "encounter_damage": "-75%"}


def landed(effect, hero=(), foe=(), **more):
    fight = duel(
        act(0, "hero", "foe", effect), hero=hero, foe={"max_hp": 5000, **dict(foe)}, **more
    )
    (damage,) = events(fight.run(1), "damage")
    return damage


@pytest.mark.parametrize(
    ("raw", "roll", "mitigated", "final"),
    [(120, 6000, 2, 6), (120, 0, 3, 6), (121, 6000, 121 / 60, 7)],
)
def test_a_twentieth_of_raw_damage_gets_through_any_reduction(raw, roll, mitigated, final):
    wall = {"armor_guard": 500, "damage_taken": "-75%"}
    damage = landed({"damage": raw}, WEAKEST, wall, seed=CRITICAL[roll], explain=True)
    assert damage.amount == final
    assert worked(damage.working, "mitigated") == pytest.approx(mitigated)


def test_damage_is_exact_until_its_one_rounding():
    assert landed(hit(300), foe={"armor_guard": 200}).amount == 100
    assert landed(hit(100), hero={"damage_dealt": "15%"}).amount == 115


@pytest.mark.parametrize(
    ("raw", "guard", "defence", "final"), [(140, 10, -75, 200), (120, 700, 500, 20)]
)
def test_pierce_comes_off_defence_before_it_is_clamped(raw, guard, defence, final):
    damage = landed(hit(raw, pierce=100), foe={"armor_guard": guard}, explain=True)
    assert (worked(damage.working, "defence"), damage.amount) == (defence, final)


@pytest.mark.parametrize(
    ("kind", "final"), [("physical", 60), ("arcane", 30), ("true_damage", 120)]
)
def test_each_kind_of_damage_meets_its_own_defence(kind, final):
    assert landed(hit(120, kind), foe={"armor_guard": 100, "armor_ward": 300}).amount == final


def test_a_hit_does_at_least_one_point():
    assert landed(hit(0)).amount == 1


@pytest.mark.parametrize(
    ("hero", "foe", "inputs", "final"),
    [
        ({"damage_dealt": "20%"}, {}, {"dealt": "30%"}, 150),
        ({"damage_dealt": "50%"}, {"damage_taken": "50%"}, {}, 225),
        ({"damage_dealt": "900%"}, {}, {}, 300),
        ({}, {"damage_taken": "-99%"}, {}, 25),
        ({"encounter_damage": "900%"}, {}, {}, 300),
        ({"damage_dealt": "200%"}, {"damage_taken": "200%"}, {}, 500),
        (WEAKEST, {}, {}, 10),
    ],
)
def test_bonuses_add_in_a_group_and_the_groups_multiply_within_bounds(hero, foe, inputs, final):
    assert landed(hit(100, **inputs), hero, foe).amount == final


@pytest.mark.parametrize(
    ("base", "finesse", "resolve", "roll", "final"),
    [
        (0.05, 47, 33, 1109, 150),
        (0.05, 47, 33, 1110, 100),
        (0.05, 10, 100, 0, 100),
        (0.20, 250, 0, 5999, 150),
        (0.20, 250, 0, 6000, 100),
    ],
)
def test_a_hit_crits_when_its_one_draw_is_under_the_chance(base, finesse, resolve, roll, final):
    effect = {"damage": 100, "with": {"crit": base}}
    damage = landed(effect, {"finesse": finesse}, {"resolve": resolve}, seed=CRITICAL[roll])
    assert [(d.stream, d.roll, d.sides) for d in damage.draws] == [("critical", roll, 10_000)]
    assert (damage.amount, "critical" in damage.flags) == (final, final == 150)


@pytest.mark.parametrize("tag", ["true_damage", "noncritical"])
def test_a_hit_that_cannot_crit_draws_nothing(tag):
    damage = landed({"damage": 100, "tags": [tag]}, seed=CRITICAL[0])
    assert (damage.amount, damage.draws) == (100, ())


@pytest.mark.parametrize(
    ("raw", "source", "target", "final"),
    [(200, [], [], 91), (2000, [], [], 91), (200, ["boss"], [], 200), (200, [], ["boss"], 91)],
)
def test_only_a_boss_deals_true_damage_past_a_fifth_of_max_hp(raw, source, target, final):
    damage = landed(hit(raw, "true_damage"), {"tags": source}, {"max_hp": 457, "tags": target})
    assert damage.amount == final


def test_immunity_beats_the_damage_floor():
    fight = duel(
        act(0, "hero", "foe", hit(200, "arcane")),
        foe={"passives": ["null"]},
        passives={"null": {"immune": ["arcane"]}},
    )
    assert (after(fight, 0, "foe").hp, reasons(fight)) == (400, ["IMMUNE"])


def test_draws_from_one_stream_do_not_shift_another():
    def crit_rolls(*extra):
        fight = duel(act(range(5), "hero", "foe", *extra, {"damage": 1}), seed=2**127).run(5)
        return [damage.draws[0].roll for damage in events(fight, "damage")]

    assert len(set(crit_rolls())) > 1
    assert crit_rolls({"apply": "root"}) == crit_rolls()


POISON = {
    "like": "affliction",
    "duration": "3s",
    "every": "1s",
    "effects": [{"damage": "magnitude"}],
}


def test_an_affliction_pulses_from_one_interval_in_through_its_last_tick():
    fight = duel(act(2, "hero", "foe", put("poison", amount=7)), statuses={"poison": POISON})
    assert steps(fight.run(60), "damage", amount=7) == [12, 22, 32]


def test_an_affliction_keeps_the_power_it_was_applied_with():
    fight = duel(
        act(0, "hero", "foe", put("poison", amount="source.arcane_power")),
        act(15, "hero", "hero", put("wise")),
        hero={"insight": 10},
        statuses={"poison": POISON, "wise": {"duration": "9s", "modify": {"insight": 50}}},
    )
    assert amounts(fight.run(60), "damage") == [20, 20, 20]


def test_a_unit_felled_by_a_pulse_neither_completes_nor_is_healed_that_tick():
    fight = battle(
        [unit("hero"), unit("medic")],
        [unit("foe")],
        act(0, "foe", "hero", put("poison", amount=400)),
        act(0, "hero", "foe", hit(50), cast="1s"),
        act(0, "medic", "hero", heal(100), cast="1s"),
        statuses={"poison": POISON},
    )
    assert (after(fight, 10, "hero").state, fight.unit("foe").hp) == ("down", 400)


def test_simultaneous_hits_share_the_credit_in_proportion():
    fight = battle(
        [unit("first"), unit("second")],
        [unit("foe", max_hp=100)],
        act(0, "first", "foe", hit(150)),
        act(0, "second", "foe", hit(50)),
    )
    assert amounts(fight.run(), "damage") == [75, 25]
