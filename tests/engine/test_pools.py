"""Pools, costs and readiness, in a pack that is not Guild."""

from hypothesis import given
from hypothesis import strategies as st
from sparring import on_enemy, on_self, spar
from support import events, steps

BOLT = on_enemy({"damage": 1}, cost={"mana": 30}, recovery="100ms")


def test_a_cost_waits_for_regeneration():
    fight = spar(
        {"bolt": BOLT}, hero={"priority": ["bolt"]}, pools={"mana": {"max": 60, "regen": 10}}
    )
    assert steps(fight.run("7s"), "use") == [0, 1, 30, 60]
    assert events(fight, "wait")[0].details["passed"] == [["bolt", "UNAFFORDABLE"]]


def test_regeneration_is_exact_however_short_the_step():
    pools = {"mana": {"start": 0, "max": 100, "regen": 0.07}}
    assert spar({}, step="1ms", pools=pools).run("10s").unit("hero").pools["mana"] == 0.7


def test_a_change_of_rate_takes_effect_from_its_step():
    fight = spar(
        {"focus": on_self({"apply": "focused"})},
        [(10, "focus")],
        stats={"flow": 1},
        pools={"mana": {"start": 0, "max": 100, "regen": "flow"}},
        statuses={"focused": {"duration": "2s", "modify": {"flow": 9}}},
    )
    assert fight.run("5s").unit("hero").pools["mana"] == 1 + 2 * 10 + 2


@given(st.lists(st.integers(0, 4000), min_size=2, max_size=2, unique=True).map(sorted))
def test_more_drain_never_makes_a_pool_last_longer(drains):
    def shots(hundredths):
        pools = {"mana": {"max": 500, "regen": f"-{hundredths} / 100"}}
        bolt = {**BOLT, "recovery": "1s"}
        return len(
            steps(spar({"bolt": bolt}, hero={"priority": ["bolt"]}, pools=pools).run(), "use")
        )

    assert 0 < shots(drains[1]) <= shots(drains[0])


def test_any_pack_can_act_by_readiness():
    fight = spar(
        {"hit": on_enemy({"damage": 1})},
        hero={"priority": ["hit"]},
        pools={"gauge": {"start": 0, "max": 200, "regen": 40}},
        readiness={"pool": "gauge", "cost": 100},
    )
    assert steps(fight.run("8s"), "use") == [25, 50, 75]
