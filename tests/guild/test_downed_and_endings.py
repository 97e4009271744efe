import pytest
from guild_support import LETHAL, act, after, battle, duel, heal, hit, put, unit
from support import events, reasons, steps

from tiltyard.lab.diagnosis import diagnose

FALL = act(10, "foe", "hero", LETHAL)


def pair(*script, **more):
    company = [unit("hero", "F1", max_hp=403), unit("medic", "F3")]
    return battle(company, [unit("foe", "F1")], *script, **more)


def rescue(ticks, **timing):
    return act(ticks, "medic", "hero", like="rescue", **timing)


def retreat(tick):
    return {"do": "retreat", "step": tick}


def outcome(fight):
    return fight.run().winner, fight.ending, fight.now


def test_a_downed_unit_is_no_target_for_attacks_or_heals():
    fight = pair(
        FALL, act(11, "foe", None, hit(5), like="melee"), act(11, "medic", "hero", heal(9))
    )
    assert (after(fight, 11, "hero").hp, fight.unit("medic").hp) == (0, 395)
    assert reasons(fight) == ["DOWNED"]


def test_falling_cancels_a_cast():
    assert after(pair(act(5, "hero", "foe", hit(50), cast="1s"), FALL), 30, "foe").hp == 400


def test_only_persistent_statuses_stay_on_a_downed_unit():
    fight = pair(
        act(0, "foe", "hero", put("curse"), put("root")),
        FALL,
        statuses={"curse": {"duration": "20s", "persists": True}},
    )
    assert after(fight, 10, "hero").statuses == {"curse": 1}


def test_a_rescue_gives_a_quarter_of_max_hp_and_a_second_out_of_reach():
    fight = pair(FALL, rescue(20), act([20, 29, 30], "foe", "hero", hit(1)))
    assert (after(fight, 20, "hero").state, fight.unit("hero").hp) == ("standing", 100)
    assert steps(fight.run(31), "damage", amount=1) == [30]


def test_a_rescue_clears_hard_control():
    fight = pair(
        act(9, "foe", "hero", put("stone")),
        FALL,
        rescue(11),
        statuses={"stone": {"like": "hard_control", "duration": "4s", "persists": True}},
    )
    assert ["stone" in after(fight, tick, "hero").statuses for tick in (10, 11)] == [True, False]


@pytest.mark.parametrize(("begun", "state"), [(79, "standing"), (80, "lost")])
def test_a_rescue_must_complete_inside_eight_seconds(begun, state):
    assert after(pair(FALL, rescue(begun, cast="1s")), 90, "hero").state == state


def test_a_second_fall_runs_the_window_with_no_rescue():
    fight = pair(act([10, 40], "foe", "hero", LETHAL), rescue([20, 50])).run(130)
    assert (steps(fight, "revive"), steps(fight, "lost")) == ([20], [120])


@pytest.mark.parametrize(("won", "strained"), [(89, []), (90, ["hero"])])
def test_a_victory_strains_only_the_lost(won, strained):
    report = diagnose(pair(FALL, act(won, "medic", "foe", LETHAL)).run())
    assert (report.result, report.lost) == ("victory", strained)


def test_a_wipe_is_a_defeat_at_once():
    assert outcome(duel(FALL)) == ("enemy", "LAST_STANDING", 10)


TRADE = [act(0, "hero", "foe", LETHAL, windup="1s"), act(0, "foe", "hero", LETHAL, windup="1s")]


def test_a_double_wipe_is_a_victory_with_no_strain():
    fight = duel(*TRADE).run()
    assert [unit.state for unit in fight.units] == ["down", "down"]
    assert (diagnose(fight).result, diagnose(fight).lost) == ("victory", [])


def test_a_double_wipe_between_two_companies_is_a_draw():
    assert outcome(duel(*TRADE, like=None)) == (None, "DOUBLE_WIPE", 10)


def test_retreat_opens_at_ten_seconds_and_takes_three():
    fight = duel(retreat(99), retreat(100), retreat(110))
    assert outcome(fight) == ("enemy", "RETREATED", 130)
    assert reasons(fight) == ["TOO_EARLY", "ALREADY_RETREATING"]


def test_an_encounter_can_set_its_own_time_for_retreat():
    assert outcome(duel(retreat(50), retreat={"after": "5s"})) == ("enemy", "RETREATED", 80)


@pytest.mark.parametrize(
    ("effect", "end"), [({"interrupt": "retreat"}, 170), (put("stun"), 130)], ids=["snare", "stun"]
)
def test_only_a_declared_effect_interrupts_a_retreat(effect, end):
    assert duel(retreat(100), act(110, "foe", "hero", effect), retreat(140)).run().now == end


@pytest.mark.parametrize(
    ("blow", "ending"),
    [
        (("hero", "foe"), ("company", "OBJECTIVE_MET")),
        (("foe", "hero"), ("enemy", "LAST_STANDING")),
    ],
)
def test_a_victory_or_a_wipe_comes_before_a_retreat_on_the_same_tick(blow, ending):
    assert outcome(duel(retreat(100), act(130, *blow, LETHAL))) == (*ending, 130)


@pytest.mark.parametrize(("victim", "over"), [("imp", False), ("foe", True)])
def test_only_the_required_enemies_count_for_the_objective(victim, over):
    fight = battle(
        [unit("hero")],
        [unit("foe"), unit("imp", tags=["summon"])],
        act(0, "hero", victim, LETHAL),
        objective={"when": "all(u.has(summon) for u in enemies)"},
    )
    assert fight.run(5).over is over


@pytest.mark.parametrize(
    ("script", "ending"),
    [([], ("company", "OBJECTIVE_MET", 200)), ([FALL], ("enemy", "OBJECTIVE_FAILED", 10))],
)
def test_an_objective_can_be_to_protect_someone_for_a_time(script, ending):
    protect = {"when": "true", "after": "20s", "fails": "any(allies.fallen)"}
    assert outcome(pair(*script, objective=protect)) == ending


def test_an_objective_can_be_a_rescue():
    fight = pair(FALL, rescue(20), objective={"when": "any(u.revives > 0 for u in allies)"})
    assert outcome(fight) == ("company", "OBJECTIVE_MET", 20)


def test_a_late_enemy_neither_acts_nor_can_be_hit_until_it_arrives():
    fight = battle(
        [unit("hero")],
        [unit("foe"), unit("late", arrives="5s", priority=["slash"])],
        act([49, 50], "hero", "late", hit(1)),
    ).run(71)
    assert (reasons(fight), steps(fight, "damage", target="late")) == (["ABSENT"], [50])
    assert steps(fight, "use", source="late") == [70]


def test_downing_every_enemy_includes_one_that_is_due_to_arrive():
    fight = battle(
        [unit("hero")],
        [unit("foe"), unit("late", arrives="5s")],
        act(0, "hero", "foe", LETHAL),
        act(60, "hero", "late", LETHAL),
    )
    assert outcome(fight) == ("company", "OBJECTIVE_MET", 60)


def test_a_summon_arrives_when_it_is_called():
    fight = battle(
        [unit("hero")],
        [unit("foe"), unit("imp", "R2", tags=["summon"], arrives="called")],
        act(7, "foe", "foe", {"call": "summon"}),
    ).run(20)
    assert [(e.step, e.target) for e in events(fight, "arrive")] == [(7, "imp")]
