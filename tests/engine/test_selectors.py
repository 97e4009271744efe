"""Choosing targets."""

from collections import Counter

import pytest
from support import events, pack

LINE_UP = """
    time_limit: 100ms
    stats: {max_hp: 100, size: 0}
    abilities:
      hit: {target: enemy, effects: [{damage: 1}]}
    units: {hero: {priority: [hit]}, foe: {}}
    scenarios:
      s:
        sides:
          a: [hero]
          b:
            - {unit: foe, name: w, stats: {size: 2}}
            - {unit: foe, name: x, stats: {size: 3}}
            - {unit: foe, name: y, stats: {size: 1}}
            - {unit: foe, name: z, stats: {size: 3}}
"""


def struck(game, index=0):
    return [event.target for event in events(game.fight(index=index).run(), "damage")]


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ("enemy", "w"),
        ("all_enemies", "wxyz"),
        ("{side: enemy, lowest: target.size}", "y"),
        ("{side: enemy, highest: target.size}", "x"),
        ("{side: enemy, highest: target.size, count: 3}", "xzw"),
        ("{side: enemy, where: target.size < 3, highest: target.size}", "w"),
        ("{side: enemy, where: target.size > 5}", ""),
        ("{side: enemy, highest: {big: target.size, odd: 5 * (target.size == 1)}}", "y"),
    ],
)
def test_a_selector_filters_then_scores_and_gives_ties_to_the_first(selector, expected):
    assert struck(pack(LINE_UP, f"abilities.hit.target={selector}")) == list(expected)


def test_named_terms_add_to_those_of_the_selector_built_on():
    base = "targets.big={side: enemy, highest: {big: target.size}}"
    built = "abilities.hit.target={like: big, highest: {two: 1.5 * (target.size == 2)}}"
    assert struck(pack(LINE_UP, base, built)) == ["w"]


def test_random_ties_fall_evenly_among_the_leaders_alone():
    game = pack(LINE_UP, "abilities.hit.target={side: enemy, highest: target.size, ties: random}")
    counts = Counter(struck(game, index)[0] for index in range(400))
    assert set(counts) == {"x", "z"}
    assert abs(counts["x"] - 200) < 40  # four standard deviations


def test_a_row_sees_the_chosen_target_and_does_not_look_for_another():
    row = "units.hero.priority=[{use: hit, when: target.size == 3}]"
    [wait] = events(pack(LINE_UP, row).fight().run(), "wait")
    assert wait.details["passed"] == [["hit", "CONDITION"]]
