"""Hooks that set each other off."""

import pytest
from sparring import on_enemy, spar
from support import amounts, events

import tiltyard


def echo(**fields):
    return {"hooks": [{"trigger": "on_damaged", "effects": [{"damage": 1}], **fields}]}


def exchange(passive, **sections):
    return spar(
        {"hit": on_enemy({"damage": 9})},
        [(0, "hit")],
        passives={"ping": passive, "pong": passive},
        hero={"passives": ["pong"]},
        dummy={"passives": ["ping"]},
        **sections,
    )


def test_what_a_hook_causes_sets_off_no_other():
    assert amounts(exchange(echo()).run(), "damage") == [9, 1]


def test_a_loop_is_cut_at_the_packs_bound_with_its_chain_named():
    fight = exchange(echo(derived=True), resolve={"cascade": 3}).run()
    assert amounts(fight, "damage") == [9, 1, 1, 1]
    [cut] = events(fight, "refuse")
    assert (cut.reason, cut.details["chain"]) == ("CASCADE_LIMIT", ["ping", "pong", "ping", "pong"])


def test_a_loop_that_branches_stops_the_fight_and_names_its_hooks():
    forked = echo(derived=True, effects=[{"damage": 0}, {"damage": 0}])
    with pytest.raises(tiltyard.FightError, match=r"hooks fired in one step, through .*p[io]ng"):
        exchange(forked, resolve={"cascade": 100}).run()


def test_statuses_that_apply_each_other_as_they_land_are_bounded():
    statuses = {
        "tick": {"duration": "1s", "on_apply": [{"apply": "tock"}]},
        "tock": {"duration": "1s", "on_apply": [{"apply": "tick"}]},
    }
    abilities = {"start": on_enemy({"apply": "tick"})}
    fight = spar(abilities, [(0, "start")], statuses=statuses, resolve={"cascade": 2}).run()
    assert [event.subject for event in events(fight, "apply")] == ["tick", "tock", "tick"]
    assert events(fight, "refuse")[0].details["chain"][:3] == ["tick", "tock", "tick"]


def test_hurting_oneself_for_being_hurt_is_bounded():
    spiral = {"hooks": [{"trigger": "on_hurt", "effects": [{"damage": 1}]}]}
    fight = spar(
        {"hit": on_enemy({"damage": 9})}, [(0, "hit")], dummy=spiral, resolve={"cascade": 4}
    )
    assert amounts(fight.run(), "damage") == [9, 1, 1, 1, 1]


def test_a_hook_on_a_fall_has_its_say_before_the_verdict():
    bomb = {"hooks": [{"trigger": "on_down", "effects": [{"damage": 1000}]}]}
    fight = spar({"hit": on_enemy({"damage": 1000})}, [(0, "hit")], dummy=bomb).run()
    assert fight.ending == "DOUBLE_WIPE"
