import pytest
from guild_support import (
    LETHAL,
    act,
    after,
    battle,
    directive,
    duel,
    game,
    heal,
    hit,
    move,
    put,
    scores,
    unit,
)
from support import amounts, events, reasons, steps

LANES = ["F1", "F2", "F3"]


def choice(fight, tick=5):
    """The use by which `hero` picked its target."""
    (use,) = events(fight.run(tick + 1), "use", source="hero", step=tick)
    return use


def pick(like, *tags):
    return act(5, "hero", None, hit(1), like=like, tags=list(tags))


def threat(fight, tick, name="hero"):
    return after(fight, tick, name).pools["threat"]


@pytest.mark.parametrize(
    ("like", "scored", "chosen"),
    [("ranged", [130, 160, 140], "mage"), ("melee", [130, None, 140], "brute")],
)
def test_the_candidate_with_the_highest_score_is_chosen(like, scored, chosen):
    fight = battle(
        [unit("hero", "F2"), unit("helper", "F1")],
        [
            unit("tank", "F2", base_threat=10),
            unit("mage", "R2", base_threat=60),
            unit("brute", "F1", base_threat=100),
        ],
        act(0, "helper", "mage", hit(284)),
        act(1, "helper", "brute", hit(280)),
        pick(like, "finish"),
        explain=True,
    )
    use = choice(fight)
    assert (scores(use.working, "tank", "mage", "brute"), use.target) == (scored, chosen)


def test_nearer_lanes_score_more():
    foes = [unit(f"foe_{slot}", slot, base_threat=0) for slot in LANES]
    use = choice(battle([unit("hero", "F1")], foes, pick("ranged"), explain=True))
    assert scores(use.working, *(foe.name for foe in foes)) == [120, 40, 0]


@pytest.mark.parametrize(
    ("state", "tag", "bonus"),
    [
        (act(0, "hero", "foe", hit(281)), "finish", 100),
        (act(0, "foe", "hero", hit(1), cast="2s"), "disrupt", 120),
        (act(0, "hero", "foe", put("soaked")), "payoff", 160),
    ],
    ids=["finish", "disrupt", "payoff"],
)
def test_a_state_adds_to_the_score_only_for_an_action_that_looks_for_it(state, tag, bonus):
    soaked = {"soaked": {"duration": "5s", "tags": ["setup"]}}
    for tags, score in [([tag], 140 + bonus), ([], 140)]:
        fight = duel(state, pick("ranged", *tags), statuses=soaked, explain=True)
        assert scores(choice(fight).working, "foe") == [score]


def test_a_focus_mark_adds_a_thousand():
    fight = duel(
        directive(0, "focus", "foe"), pick("ranged"), hero={"priority": ["slash"]}, explain=True
    )
    assert scores(choice(fight).working, "foe") == [1140]


@pytest.mark.parametrize("like", ["melee", "ranged"])
def test_bypassing_the_front_removes_both_the_bar_and_the_penalty(like):
    foes = [unit("tank", "F1"), unit("mage", "R1", base_threat=21)]
    assert choice(battle([unit("hero")], foes, pick(like, "bypass_front"))).target == "mage"


def test_an_untargetable_unit_is_no_candidate_whatever_its_score():
    fight = battle(
        [unit("hero", "F1")],
        [unit("loud", "F1", base_threat=100), unit("meek", "F3", base_threat=0)],
        act(0, "loud", "loud", put("getting_up")),
        pick("ranged"),
    )
    assert choice(fight).target == "meek"


def test_a_tie_is_drawn_among_the_tied_in_slot_order():
    tied = game([unit("hero", "F2")], [unit("low", "F3"), unit("high", "F1")], pick("melee"))
    uses = [choice(tied.fight(seed=seed)) for seed in range(20)]
    drawn = {(use.draws[0].stream, use.draws[0].roll, use.target) for use in uses}
    assert drawn == {("target_tie", 0, "high"), ("target_tie", 1, "low")}


def test_a_tie_for_second_place_draws_nothing():
    foes = [unit("high", "F1"), unit("low", "F3"), unit("facing", "F2")]
    use = choice(battle([unit("hero", "F2")], foes, pick("melee")))
    assert (use.target, use.draws) == ("facing", ())


def test_overkill_adds_no_threat_and_decay_follows_the_gain():
    fight = battle(
        [unit("hero"), unit("helper")],
        [unit("foe"), unit("other")],
        act(0, "helper", "foe", hit(310)),
        act(1, "hero", "foe", hit(150)),
    )
    assert threat(fight, 1) == 28.5
    assert amounts(fight, "gain", target="hero", subject="threat") == [9]


def test_threat_gains_at_most_60_in_a_tick():
    everyone = {"side": "enemy", "all": True}
    foes = [unit(f"foe_{n}") for n in range(4)]
    fight = battle([unit("hero")], foes, act(0, "hero", None, hit(200), target=everyone))
    assert threat(fight, 0) == 79.5


def test_threat_decays_five_a_second_down_to_its_base():
    fight = duel(act(0, "hero", "foe", hit(100)))
    assert [threat(fight, tick) for tick in (9, 19, 50)] == [25, 20, 20]


@pytest.mark.parametrize(
    ("whom", "effect", "gain"),
    [
        ("ally", heal(500), 25 * 80 / 400),
        ("ally", put("barrier", amount=500), 25 * 200 / 400),
        ("foe", put("stun", "3s"), 12 * 1.5),
        ("foe", hit(100), 40 * 60 / 400),
    ],
    ids=["heal", "barrier", "control", "absorbed damage"],
)
def test_only_the_effective_part_of_a_deed_adds_threat(whom, effect, gain):
    fight = battle(
        [unit("hero"), unit("ally")],
        [unit("foe", tenacity=100)],
        act(0, "foe", "ally", hit(80), put("barrier", amount=40, to="self")),
        act(1, "hero", whom, effect),
    )
    assert threat(fight, 1) == 20 + gain - 0.5


def test_a_taunt_has_its_own_cap_of_300():
    taunt = {"gain": {"threat": 500}, "limit": "taunt", "to": "self"}
    assert threat(duel(act(0, "hero", "foe", hit(100), taunt)), 0) == 20 + 10 + 300 - 0.5


def losing_its_target(*script, **ability):
    """`hero` aims a one-second cast at `foe` on tick 100, and `foe` falls on tick 105."""
    return battle(
        [unit("hero", "F1"), unit("helper", "F2")],
        [unit("foe", "F1"), unit("other", "F3")],
        act(0, "hero", "hero", {"gain": {"aether": 50}}),
        act(100, "hero", "foe", hit(50), name="bolt", like="ranged", cast="1s", **ability),
        act(105, "helper", "foe", LETHAL),
        *script,
    )


def test_a_retarget_is_logged_with_its_reason_before_the_action_lands():
    fight = losing_its_target().run(111)
    changes = [(e.step, e.target, e.reason) for e in events(fight, "retarget")]
    assert (changes, fight.unit("other").hp) == ([(105, "other", "DOWNED")], 350)


def test_a_fizzle_refunds_the_cost_and_half_the_cooldown():
    again = [{"do": "use", "unit": "hero", "name": "bolt", "step": tick} for tick in (137, 138)]
    fight = losing_its_target(*again, lost_target="fizzle", cooldown="7.5s", cost={"aether": 30})
    assert [after(fight, tick, "hero").pools["aether"] for tick in (109, 110)] == [20, 50]
    assert [(e.step, e.amount, e.reason) for e in events(fight, "fizzle")] == [(110, 3.7, "DOWNED")]
    assert steps(fight.run(139), "use", subject="bolt") == [100, 138]
    assert reasons(fight) == ["ON_COOLDOWN"]


def test_a_retargeting_action_fizzles_when_nobody_is_left_to_aim_at():
    fight = duel(
        act(0, "hero", "foe", hit(50), like="ranged", cast="1s"),
        act(5, "foe", "foe", put("getting_up")),
    ).run(11)
    assert [event.reason for event in events(fight, "fizzle")] == ["UNTARGETABLE"]


def test_a_ground_action_hits_whoever_is_in_the_slot_by_then():
    fight = battle(
        [unit("hero")],
        [unit("foe", "F1"), unit("other", "F2")],
        act(0, "hero", "foe", hit(50), cast="1s", lost_target="ground", area="that_slot"),
        act(5, "foe", "other", move("swap")),
    ).run(11)
    assert (fight.unit("foe").hp, fight.unit("other").hp) == (400, 350)


@pytest.mark.parametrize(
    ("area", "struck"),
    [("that_lane", "F1 R1"), ("that_rank", "F1 F2 F3"), ("those_nearby", "F1 F2 R1")],
)
def test_an_area_has_a_fixed_shape_without_diagonals(area, struck):
    foes = [unit(f"in_{slot}", slot) for slot in [*LANES, "R1", "R2", "R3"]]
    fight = battle([unit("hero")], foes, act(0, "hero", "in_F1", hit(5), area=area)).run(1)
    assert [damage.target[-2:] for damage in events(fight, "damage")] == struck.split()
