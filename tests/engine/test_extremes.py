"""Numbers that outgrow a machine word, and formulas that cannot be worked out."""

from fractions import Fraction
from math import ceil, floor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sparring import on_enemy, spar
from support import amounts, pack

import tiltyard

BROKEN = """
    stats: {max_hp: 100}
    abilities:
      hit:
        recovery: 1s
        effects:
          - damage: 10
          - damage: FORMULA
    units: {u: {priority: [hit]}, dummy: {}}
    scenarios: {s: {sides: {a: [u], b: [dummy]}}}
"""
LARGE = st.integers(-(10**11), 10**11).filter(bool)


@given(LARGE, LARGE, LARGE, LARGE)
def test_arithmetic_stays_exact_past_64_bits(a, b, c, d):
    wide = "(source.a * source.b * source.c + source.d) / (source.d * source.d * source.b)"
    steps = {
        "wide": wide,
        "wider": "max(wide * wide - wide, abs(wide) / source.c) * source.a",
        "digits": "floor(wider * 1000) % 997 + ceil(wider) % 2 * 1000 + (wide < wider) * 2000",
    }
    stats = {"a": a, "b": b, "c": c, "d": d, "max_hp": 10**6}
    fight = spar({"hit": on_enemy({"damage": 1})}, [(0, "hit")], stats=stats, damage=steps).run(1)
    x = Fraction(a * b * c + d, d * d * b)
    y = max(x * x - x, abs(x) / c) * a
    assert amounts(fight, "damage") == [floor(y * 1000) % 997 + ceil(y) % 2 * 1000 + (x < y) * 2000]


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        ("0 / (target.hp - 80)", "division by zero"),
        ("(target.hp < 90) * target.hp ** 9", "overflow"),
    ],
)
def test_a_fault_names_the_formula_the_fight_and_the_step(formula, cause):
    fight = pack(BROKEN.replace("FORMULA", formula)).fight(seed=4, index=9)
    with pytest.raises(tiltyard.FightError) as fault:
        fight.run()
    assert str(fault.value) == (
        f"game.yaml:7:17: {cause} in `{formula}`, at step 20 (2s) of fight 9 of s with seed 4"
    )
    with pytest.raises(tiltyard.FightError):
        fight.step()


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_batch_names_its_first_broken_fight(jobs):
    game = pack(BROKEN.replace("FORMULA", "0 / (1 - chance(0.05%))"))

    def is_broken(index):
        try:
            game.fight(index=index, record=False).run()
        except tiltyard.FightError:
            return True

    first = next(filter(is_broken, range(5000)))
    with pytest.raises(tiltyard.FightError, match=rf"game.yaml:7:17: .* of fight {first} of s"):
        game.run(fights=5000, jobs=jobs)


def test_steps_that_square_each_other_overflow_quickly():
    steps = {"s0": "amount / 7"} | {f"s{n + 1}": f"s{n} * s{n}" for n in range(60)}
    with pytest.raises(tiltyard.FightError, match="overflow"):
        spar({"hit": on_enemy({"damage": 3})}, [(0, "hit")], damage=steps).run()


def test_tallies_do_not_wrap():
    game = pack(BROKEN.replace("FORMULA", "10 ** 13"), "stats.max_hp=10 ** 13")
    [source] = game.run(fights=20_000, jobs=1).sources
    assert source.damage == 10**13


def test_a_unit_with_no_health_cannot_start():
    with pytest.raises(tiltyard.FightError, match="hero starts with no HP"):
        spar({}, stats={"max_hp": 0})
