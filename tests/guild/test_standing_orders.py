import pytest
from guild_support import LETHAL, act, battle, commander, directive, hit, put, unit
from support import events, reasons, steps

MAJOR_CAST = "any(u.casting(major) for u in enemies)"
BRACE = {"when": MAJOR_CAST, "use": "brace", "target": {"lowest": "target.max_hp"}}


def ordered(*script, order=BRACE, tags=(), mastered=("area",), unseen=()):
    """The enemy begins a major cast on ticks 10 and 50."""
    return battle(
        [unit("hero", "F1"), unit("scout", "F3", max_hp=300), unit("mage", "R1", max_hp=350)],
        [unit("foe", tags=list(tags))],
        act([10, 50], "foe", "hero", hit(1), like="major", target="enemy", cast="2s"),
        *script,
        threats=["area"],
        commanders=commander(
            "brace", "shift", mastered=list(mastered), unseen=list(unseen), standing_order=order
        ),
    )


def given(fight):
    return [(e.step, e.subject, e.target) for e in events(fight.run(80), "directive")]


def switch(tick, enabled):
    return {"do": "standing_order", "step": tick, "enabled": enabled}


def test_an_order_goes_out_on_the_tick_after_its_condition_and_spends_a_real_charge():
    fight = ordered()
    assert (given(fight), reasons(fight)) == ([(11, "brace", "scout")], ["NO_CHARGE"])


def test_an_order_leaves_the_same_log_as_a_manual_directive():
    by_hand = ordered(directive(11, "brace", "scout"), order={**BRACE, "when": "false"})
    assert ordered().run(40).hash == by_hand.run(40).hash


@pytest.mark.parametrize(
    ("encounter", "reason"),
    [
        ({"mastered": ["melee"]}, "NOT_MASTERED"),
        ({"unseen": ["foe"]}, "NEEDS_CONFIRMATION"),
        ({"tags": ["elite"]}, "NEEDS_CONFIRMATION"),
        ({"tags": ["boss"]}, "NEEDS_CONFIRMATION"),
    ],
)
def test_the_unmastered_and_the_unfamiliar_are_left_to_the_player(encounter, reason):
    fight = ordered(directive(15, "brace", "hero"), **encounter)
    assert reasons(fight.run(15)) == [reason]
    assert given(fight) == [(15, "brace", "hero")]


def test_an_order_can_be_switched_off_and_on():
    assert given(ordered(switch(0, False), switch(40, True))) == [(51, "brace", "scout")]


def test_a_manual_directive_overrides_an_order_that_was_due():
    fight = ordered(directive(11, "brace", "hero"))
    assert (reasons(fight.run(40)), given(fight)) == ([], [(11, "brace", "hero")])


SHIFT = {"when": MAJOR_CAST, "use": "shift", "target": {"highest": "target.max_hp"}}


def test_an_illegal_order_logs_its_reason_and_keeps_the_charge():
    order = {**SHIFT, "partner": {"where": "target.rear"}}
    fight = ordered(act(0, "foe", "hero", put("root", "3s")), order=order)
    assert (given(fight), reasons(fight)) == ([(51, "shift", "hero")], ["ROOTED"])


def test_an_order_to_shift_picks_a_partner_that_is_legal():
    fight = ordered(order=SHIFT).run(12)
    assert (reasons(fight), fight.unit("hero").slot) == ([], "R1")


@pytest.mark.parametrize(
    ("when", "script"),
    [
        ("any(u.exposed for u in allies)", [act(4, "foe", "hero", LETHAL)]),
        (
            "count(u.hp < 40% * u.max_hp for u in allies) >= 2",
            [act(2, "foe", "hero", hit(300)), act(4, "foe", "mage", hit(300))],
        ),
    ],
    ids=["an exposed lane", "two allies low"],
)
def test_an_order_can_watch_the_company(when, script):
    assert steps(ordered(*script, order={**BRACE, "when": when}).run(9), "directive") == [5]
