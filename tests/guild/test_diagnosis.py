import pytest
from guild_support import (
    INTERRUPT,
    LETHAL,
    act,
    battle,
    directive,
    duel,
    game,
    heal,
    hit,
    move,
    put,
    unit,
)
from support import events

from tiltyard import InputError
from tiltyard.lab.attempts import compare_attempts, retry
from tiltyard.lab.diagnosis import diagnose


def party(*script, hero=(), **more):
    return battle(
        [unit("hero", "F1", **dict(hero)), unit("mage", "R1"), unit("scout", "R3")],
        [unit("foe", "F1"), unit("imp", "F2")],
        *script,
        **more,
    ).run(100)


def smash(tick, whom="hero", amount=90):
    return act(tick, "foe", whom, hit(amount), name="smash", like="major", cast="2s")


def row_of(rows, name):
    (row,) = [row for row in rows if row.unit == name]
    return row


SLASHER = {"priority": ["slash"]}


def test_a_fight_that_goes_to_plan_shows_the_prediction_and_no_findings():
    report = diagnose(party(hero=SLASHER))
    assert [(t.unit, t.predicted, t.actual) for t in report.first_targets] == [
        ("hero", ["foe"], "foe")
    ]
    assert report.exposed_at_start == ["scout"]
    assert report.first_divergence is report.first_exposure is report.first_preventable is None


def test_an_unpredicted_first_target_is_the_first_divergence():
    report = diagnose(party(act(5, "imp", "foe", move("swap")), hero=SLASHER))
    assert (report.first_targets[0].predicted, report.first_targets[0].actual) == (["foe"], "imp")
    assert report.first_divergence.moment.time_s == 2


def test_the_first_telegraph_is_the_enemys():
    ours = act(1, "hero", "foe", hit(1), like="major", cast="2s")
    report = diagnose(party(ours, act(2, "imp", "hero", hit(1), cast="1s"), smash([7, 50])))
    assert report.first_telegraph.time_s == 0.7
    assert "smash" in report.first_telegraph.text


@pytest.mark.parametrize(
    ("effect", "cause"),
    [(LETHAL, "hero"), (put("broken", "1s"), "broken"), (move("push", "down"), "F2")],
    ids=["downed", "broken", "pushed"],
)
def test_the_earliest_loss_of_protection_comes_with_its_cause(effect, cause):
    found = diagnose(party(act([12, 40], "foe", "hero", effect))).first_exposure
    assert found.moment.time_s == 1.2
    assert "mage" in found.moment.text
    assert cause in found.because


@pytest.mark.parametrize(
    ("mishap", "time_s"),
    [
        (smash(10), 3),
        (act(10, "foe", "hero", put("stun")), 1),
        (directive(10, "brace", "F2"), 1),
    ],
    ids=["major hit", "control", "failed command"],
)
def test_the_first_preventable_moment_is_found_among_ordinary_hits(mishap, time_s):
    report = diagnose(party(act(0, "imp", "hero", hit(50)), mishap))
    assert report.first_preventable.moment.time_s == time_s


@pytest.mark.parametrize("fell", [80, 83])
def test_every_fall_comes_with_the_five_seconds_before_it(fell):
    fight = party(
        act([fell - 51, fell - 50, fell - 1], "imp", "scout", hit(5)),
        act(fell - 20, "imp", "hero", hit(5)),
        act(fell, "foe", "scout", LETHAL),
        act(90, "hero", "imp", LETHAL),
    )
    falls = diagnose(fight).falls
    assert [fall.unit for fall in falls] == ["scout", "imp"]
    ticks = [fight.events[moment.event].step for moment in falls[0].lead_up]
    assert ticks == [fell - 50, fell - 1, fell]


@pytest.fixture(scope="module")
def busy():
    """One of everything that a unit can give or waste."""
    return diagnose(
        party(
            act(0, "mage", "hero", put("barrier", "2s", amount=50)),
            act(1, "foe", "hero", hit(30)),
            act(2, "foe", "scout", hit(40)),
            act(3, "mage", "scout", heal(100)),
            act(4, "mage", "scout", {"gain": {"aether": 15}}),
            act(5, "mage", "foe", put("soaked")),
            act(6, "foe", "hero", hit(1), cast="2s"),
            act(7, "scout", "foe", INTERRUPT),
            act(8, "scout", "foe", put("stun", "1.5s"), cost={"aether": 20}),
            act(9, "mage", "imp", hit(1), cast="1s"),
            act(10, "scout", "imp", hit(450)),
            act(30, "foe", "mage", hit(60, "interceptable")),
            statuses={"soaked": {"duration": "5s", "tags": ["setup"]}},
        )
    )


def test_contributions_count_only_what_had_an_effect(busy):
    hero, mage, scout = (row_of(busy.contributions, name) for name in ("hero", "mage", "scout"))
    assert (scout.damage, scout.control_s, scout.interrupts) == (400, 1.5, 1)
    assert (mage.healing, mage.prevented, mage.setup, hero.prevented) == (40, 30, 1, 30)
    assert scout.resource_spent == 20


def test_waste_is_reported_by_kind(busy):
    mage = row_of(busy.waste, "mage")
    assert (mage.overheal, mage.barrier, mage.fizzles) == (60, 20, 1)
    assert row_of(busy.waste, "scout").overkill == 50


def test_control_that_is_cut_short_counts_only_for_the_time_served():
    fight = party(act(0, "mage", "foe", put("sleep", "4s")), act(10, "hero", "foe", hit(1)))
    assert row_of(diagnose(fight).contributions, "mage").control_s == 1


def test_a_refunded_cost_is_not_a_contribution():
    fight = party(
        act(0, "scout", "mage", {"gain": {"aether": 30}}),
        act(
            1,
            "mage",
            "imp",
            hit(1),
            like="action",
            lost_target="fizzle",
            cast="1s",
            cost={"aether": 30},
        ),
        act(2, "hero", "imp", LETHAL),
    )
    given = diagnose(fight).contributions
    assert [row_of(given, name).resource_given for name in ("scout", "mage")] == [30, 0]


def test_a_row_with_nobody_in_reach_is_reported_each_time_it_is_passed():
    snipe = {"target": {"side": "enemy", "where": "target.rear"}, "effects": [hit(5)]}
    fight = party(hero={"priority": ["snipe", "slash"]}, abilities={"snipe": snipe})
    assert row_of(diagnose(fight).waste, "hero").unreachable == 4


def test_a_dormant_unique_effect_is_reported():
    company = [unit(name, passives=["banner"]) for name in ("first", "second")]
    fight = battle(company, [unit("foe")], passives={"banner": {"unique": "banner"}}).run(1)
    assert [(w.unit, w.dormant) for w in diagnose(fight).waste] == [("second", ["banner"])]


def test_the_three_weightiest_leads_are_given_with_evidence():
    fight = party(
        smash(0, amount=300),
        act(1, "imp", "scout", hit(100)),
        act(2, "mage", "mage", heal(5)),
    )
    leads = {lead.category: lead.evidence for lead in diagnose(fight).leads}
    assert set(leads) == {"answering telegraphs", "target priority", "formation"}
    assert "300" in leads["answering telegraphs"]
    assert "100" in leads["formation"]


def test_a_result_has_a_stable_id_for_its_reward_or_its_failure():
    def ids(winner, loser, seed=0):
        return diagnose(duel(act(0, winner, loser, LETHAL), seed=seed).run()).transactions

    won, lost = ids("hero", "foe"), ids("foe", "hero")
    assert ({"reward", "failure"} & set(won), {"reward", "failure"} & set(lost)) == (
        {"reward"},
        {"failure"},
    )
    assert won["reward"] == ids("hero", "foe")["reward"] != ids("hero", "foe", seed=1)["reward"]


def test_a_retreat_is_told_apart_from_a_defeat():
    assert diagnose(duel({"do": "retreat", "step": 100}).run()).result == "retreat"


@pytest.fixture(scope="module")
def ambush():
    """The mage needs three casts to win, and falls to two blows unless it is behind the tank."""
    return game(
        [unit("tank", "R1"), unit("mage", "F1", max_hp=100, priority=["bolt"])],
        [unit("foe", "F1", max_hp=300, priority=["chop"])],
        abilities={
            "bolt": {"like": "ranged", "cast": "1s", "effects": [hit(100)]},
            "chop": {"like": "melee", "windup": "500ms", "effects": [hit(50)]},
        },
    )


def test_a_training_replay_tries_one_change_and_earns_nothing(ambush):
    first = ambush.fight(seed=9).run()
    second = retry(first, "mage", {"at": "R1"})
    assert (first.winner, second.winner, second.seed) == ("enemy", "company", 9)
    assert (second.unit("tank").slot, first.unit("tank").slot) == ("F1", "R1")
    assert not {"reward", "failure"} & set(diagnose(second).transactions)


def test_a_training_replay_repeats_the_players_commands(ambush):
    first = ambush.fight()
    first.command(directive(22, "brace", "F1"))
    second = retry(first.run(), "mage", {"priority": ["shoot"]})
    assert [order.step for order in events(second, "directive")] == [22]
    assert {use.subject for use in events(second, "use", source="mage")} == {"shoot"}


def test_two_attempts_are_compared_by_result_parting_and_contribution(ambush):
    first = ambush.fight().run()
    comparison = compare_attempts(first, retry(first, "mage", {"at": "R1"}))
    before, after = comparison.before, comparison.after
    assert (before.result, before.falls) == ("defeat", ["mage", "tank"])
    assert (after.result, after.falls, after.duration_s) == ("victory", [], 8)
    assert after.parts_at.time_s == 2
    assert comparison.shifts["mage"]["damage"] == 200


def test_identical_attempts_have_no_differences(ambush):
    comparison = compare_attempts(ambush.fight().run(), ambush.fight().run())
    assert (comparison.changes, comparison.shifts, comparison.after.parts_at) == ([], {}, None)


def test_attempts_on_different_seeds_cannot_be_compared(ambush):
    with pytest.raises(InputError, match="same scenario, seed"):
        compare_attempts(ambush.fight(seed=1).run(), ambush.fight(seed=2).run())
