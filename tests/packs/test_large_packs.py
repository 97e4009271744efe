"""The short cuts that a long table relies on give the answers of the long way round."""

import gc
from difflib import get_close_matches
from fractions import Fraction
from random import Random

import pytest

import tiltyard
from tiltyard.engine.formula.readings import Cell
from tiltyard.engine.world import World
from tiltyard.errors import closest
from tiltyard.packs.collector import collector_paused
from tiltyard.packs.formulas.algebra import scaled
from tiltyard.packs.formulas.syntax import Parsed
from tiltyard.packs.opener import Opener


@pytest.mark.parametrize("running", [True, False])
def test_a_load_leaves_the_collector_as_it_was_even_if_it_fails(running):
    (gc.enable if running else gc.disable)()
    try:
        with pytest.raises(tiltyard.PackError):
            tiltyard.load("starter", ["units.knight.like=nobody"])
        assert gc.isenabled() == running
    finally:
        gc.enable()


def test_worlds_opened_in_turn_do_not_wait_for_the_collector():
    def worlds():
        return sum(type(each) is World for each in gc.get_objects(generation=0))

    rules, opener = tiltyard.load("starter").pack.stage("duel").rules, Opener()
    with collector_paused():
        before = worlds()
        for _ in range(5):
            opener.open(rules)
        assert worlds() == before + 1


def test_the_closest_name_is_the_one_that_difflib_finds():
    luck = Random(1)
    words = ["".join(luck.choices("abcde_1", k=luck.randint(1, 8))) for _ in range(160)]
    known = words[:60]
    for word in words[60:]:
        assert closest(word, known) == next(iter(get_close_matches(word, known, n=1)), None)


def test_a_scaled_stat_is_exact():
    luck = Random(1)
    for _ in range(100):
        factor, offset = (Fraction(luck.randint(-30, 30), luck.randint(1, 12)) for _ in range(2))
        cell = scaled(Cell(0, 0, 6, -4, 10), factor, offset)
        assert Fraction(cell.factor, cell.divisor) == Fraction(6, 10) * factor
        assert Fraction(cell.offset, cell.divisor) == Fraction(-4, 10) * factor + offset


def test_formulas_that_look_alike_in_disguise_keep_their_own_words_and_numbers():
    first, second, third = map(Parsed, ["12 + xxx", "34 + def", "56 + xxx"])
    assert [each.root.right.id for each in (first, second, third)] == ["xxx", "def", "xxx"]
    assert [each.number(each.root.left) for each in (first, second, third)] == [12, 34, 56]
