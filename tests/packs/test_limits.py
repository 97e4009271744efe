"""A pack beyond a limit is refused by name, and a large one within them loads."""

import pytest
from support import pack, problems

import tiltyard
from tiltyard.packs import limits

BASE = "stats: {max_hp: 100}\n"


def section(name, rows):
    return f"{name}:\n" + "".join(f"  {row}\n" for row in rows)


def army(size):
    sides = f"{{a: [{'u, ' * (size - 1)}], b: [u]}}"
    return BASE + f"units: {{u: {{}}}}\nscenarios: {{war: {{sides: {sides}}}}}"


def lineage(generations):
    return ["u0: {}", *(f"u{n + 1}: {{like: u{n}}}" for n in range(generations))]


ALIASES = ["a0: &a0 [x, x]", *(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]" for n in range(30))]
DOUBLINGS = ["f0: hp", *(f"f{n + 1}: f{n} + f{n}" for n in range(30))]
TOO_MUCH = {
    "larger than": "#" * (limits.FILE_BYTES + 1),
    "nested more than": "name: " + "[" * 100,
    "counting aliases as copies": section("templates", ALIASES),
    "units in one scenario": army(limits.UNITS_IN_A_FIGHT + 1),
    "out of range": f"stats: {{max_hp: {limits.MAGNITUDE + 1}}}",
    "overflows": "stats: {max_hp: (99999999999 ** 64) ** 64}",
    "characters": f"stats: {{max_hp: 1{' + 1' * limits.FORMULA_CHARACTERS}}}",
    "levels": f"stats: {{max_hp: {'-' * (limits.FORMULA_DEPTH + 1)}1}}",
    "parts": "stats: {max_hp: 1, a: f30}\n" + section("formulas", DOUBLINGS),
    "10,000 stats": section("stats", (f"s{n}: 1" for n in range(limits.STATS + 1))),
    "200 steps": BASE + section("damage", (f"s{n}: 1" for n in range(limits.STEPS_IN_A_HIT + 1))),
    "a fight must last": army(2) + "\ntime_limit: 1000000min",
    "`like` copies": BASE
    + f"templates: {{t: {{responses: [{'x, ' * 10_000}]}}}}\n"
    + section("units", (f"u{n}: {{like: t}}" for n in range(limits.COPIES // 10_000 + 1))),
}


@pytest.mark.parametrize("words", TOO_MUCH)
def test_a_pack_beyond_a_limit_is_refused(words):
    [message] = problems(TOO_MUCH[words])
    assert words in message


@pytest.mark.parametrize("order", [list, reversed])
def test_the_depth_of_like_does_not_depend_on_the_order_of_entries(order):
    deepest = pack(BASE + section("units", order(lineage(limits.INHERITANCE))))
    assert len(deepest.pack.game.units) == limits.INHERITANCE + 1
    [message] = problems(BASE + section("units", order(lineage(limits.INHERITANCE + 1))))
    assert "deep" in message


def test_named_formulas_are_bounded_over_the_whole_pack(monkeypatch):
    monkeypatch.setattr(limits, "NAMED_FORMULA_PARTS", 100)
    units = section("units", (f"u{n}: {{stats: {{max_hp: f + {n}}}}}" for n in range(40)))
    [message] = problems(BASE + "formulas: {f: 1 + 2}\n" + units)
    assert "named formulas add more than 100 parts" in message


def test_too_many_files_are_refused(tmp_path):
    (tmp_path / "game.yaml").write_text(BASE + "include: part*.yaml")
    for number in range(limits.FILES):
        (tmp_path / f"part{number}.yaml").touch()
    with pytest.raises(tiltyard.PackError, match="more than 500 files"):
        tiltyard.load(tmp_path)


def test_a_flood_of_mistakes_is_cut_short():
    assert len(problems(BASE + section("units", (f"u{n}: 1" for n in range(1000))))) == 200


def test_the_largest_army_takes_the_field():
    assert len(pack(army(limits.UNITS_IN_A_FIGHT)).fight().units) == limits.UNITS_IN_A_FIGHT
