"""Stats under statuses."""

from fractions import Fraction
from math import floor, prod

from hypothesis import given
from hypothesis import strategies as st
from sparring import on_enemy, on_self, spar

STATS = {"might": 7.77, "power": "might * 1.3 + 1"}


def with_buffs(modifiers, stats=STATS, **status):
    statuses = {
        f"s{n}": {"duration": f"{n + 2}s", "modify": m, **status} for n, m in enumerate(modifiers)
    }
    buff = on_self(*({"apply": name} for name in statuses))
    return spar({"buff": buff}, [(0, "buff")], stats=stats, statuses=statuses)


def hundredths(value):
    return Fraction(floor(value * 100), 100)


@given(st.lists(st.tuples(st.integers(-500, 500), st.integers(1, 300)), min_size=1, max_size=6))
def test_modifiers_combine_exactly_and_leave_no_trace(changes):
    fight = with_buffs([{"might": {"add": f"{a} / 7", "scale": f"{s}%"}} for a, s in changes])
    before = fight.unit("hero").stats
    added = Fraction("7.77") + sum(Fraction(a, 7) for a, _ in changes)
    might = hundredths(added * prod(Fraction(s, 100) for _, s in changes))
    during = fight.run("1s").unit("hero").stats
    assert during["might"] == float(might)
    assert during["power"] == float(hundredths(might * Fraction("1.3") + 1))
    assert fight.run("10s").unit("hero").stats == before


def test_stacks_multiply_an_add_and_the_excess_of_a_scale():
    status = {"duration": "9s", "max_stacks": 5, "modify": {"might": {"add": 2, "scale": "110%"}}}
    buff = on_self({"apply": "rage", "stacks": 3})
    fight = spar({"buff": buff}, [(0, "buff")], stats={"might": 4}, statuses={"rage": status})
    assert fight.run("1s").unit("hero").stats["might"] == (4 + 3 * 2) * 13 / 10


def test_only_the_strongest_copy_modifies():
    slow = {
        "duration": "2s",
        "stacking": "strongest",
        "modify": {"speed": {"scale": "1 - magnitude"}},
    }
    both = on_enemy(
        {"apply": "slow", "amount": 0.5}, {"apply": "slow", "amount": 0.3, "duration": "5s"}
    )
    fight = spar({"both": both}, [(0, "both")], stats={"speed": 4}, statuses={"slow": slow})
    assert [fight.run(step + 1).unit("dummy").stats["speed"] for step in (10, 20, 50)] == [
        2,
        2.8,
        4,
    ]


def test_a_modifier_can_follow_its_carriers_health():
    frenzy = {"modify": {"might": {"scale": "1 + 40% * (1 - hp / max_hp)"}}}
    fight = spar(
        {"hit": on_enemy({"damage": 250})},
        [(0, "hit")],
        stats={"might": 100},
        passives={"frenzy": frenzy},
        dummy={"passives": ["frenzy"]},
    )
    assert fight.unit("dummy").stats["might"] == 100
    assert fight.run("1s").unit("dummy").stats["might"] == 110


def test_a_percentage_keeps_hundredths_of_a_percent():
    stats = spar({}, stats={"crit": "10% / 3", "might": "10 / 3"}).unit("hero").stats
    assert (stats["crit"], stats["might"]) == (0.0333, 3.33)
