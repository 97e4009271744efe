"""Stats are worked out in the order that they need, and never from themselves."""

import pytest
from support import pack, problems

FIELD = "\nunits: {u: {}}\nscenarios: {s: {sides: {a: [u], b: [u]}}}"


def stats(text):
    return pack(text + FIELD).fight().units[0].stats


def test_a_stat_can_read_one_that_is_written_later():
    assert stats("stats: {max_hp: 10 * a, a: z + 1, z: 2}") == {"max_hp": 30, "a": 3, "z": 2}


def test_readers_see_the_clamped_value():
    assert stats("stats: {max_hp: 10 * a, a: {default: 9, max: cap}, cap: 4}")["max_hp"] == 40


def test_a_long_chain_is_worked_out():
    chain = ", ".join(f"s{n}: s{n + 1} + 1" for n in range(900))
    assert stats(f"stats: {{max_hp: s0, {chain}, s900: 0}}")["max_hp"] == 900


@pytest.mark.parametrize(
    ("text", "links"),
    [
        ("stats: {max_hp: max_hp + 1}", ["max_hp -> max_hp"]),
        ("stats: {max_hp: 1, a: b, b: c, c: a}", ["a -> b", "b -> c", "c -> a"]),
        ("stats: {max_hp: 1, a: {default: 1, max: b}, b: a}", ["a -> b", "b -> a"]),
        ("stats: {max_hp: a, a: hp}", ["max_hp -> a", "a -> hp", "hp -> max_hp"]),
        ("stats: {max_hp: a, a: 1}\nunits: {u: {stats: {a: max_hp}}}", ["a -> max_hp"]),
        (
            "stats: {max_hp: a, a: 1}\nstatuses: {rage: {duration: 1s, modify: {a: max_hp}}}",
            ["a -> max_hp (through rage)"],
        ),
        (
            "stats: {max_hp: a, a: 1}\npassives: {bulk: {modify: {a: max_hp}}}\n"
            "units: {u: {passives: [bulk]}}",
            ["a -> max_hp (through bulk)"],
        ),
    ],
)
def test_a_cycle_is_refused_with_its_path(text, links):
    [message] = problems(text)
    assert "a stat depends on itself" in message
    assert [link for link in links if link not in message] == []


def test_two_units_may_link_the_same_stats_in_opposite_ways():
    game = pack("""
        stats: {max_hp: 1, a: 2, b: 3}
        units: {one: {stats: {a: b}}, other: {stats: {b: a}}}
        scenarios: {s: {sides: {left: [one], right: [other]}}}
    """)
    assert [(u.stats["a"], u.stats["b"]) for u in game.fight().units] == [(3, 3), (2, 2)]
