from importlib.resources import files

import pytest
from support import pack

import tiltyard

STARTER = (files("tiltyard") / "games/starter/game.yaml").read_text()
# The slime takes ceil(hp / power) blows, a second apart from time 0.
SLIME = """
    parameters: {level: 1, growth: 2, base: 10}
    stats: {max_hp: 100, power: 10}
    abilities:
      blow: {recovery: 1s, effects: [{damage: source.power}]}
    units:
      hero: {stats: {power: base + growth * level}, priority: [blow]}
      slime: {stats: {max_hp: 100 + 50 * level}}
    scenarios:
      bash: {sides: {us: [hero], them: [slime]}}
    gates:
      steady: {scenario: bash, over: {level: 1..20}, expect: 8 <= mean(duration) <= 10}
"""


def adjusted(tuning):
    return {each.path: each.after for each in tuning.adjustments}


def test_it_repairs_a_duel_that_was_unbalanced_on_purpose(terminal, tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text(broken := STARTER.replace("might: 15, armour: 5", "might: 18, armour: 5"))
    assert terminal.json("gate", file, code=1)["gates"][0]["verdict"] == "fail"
    asked = ["tune", file, "--vary", "units.rogue.stats.might"]
    assert "+    stats: {might: 15, armour: 5, crit: 30%}" in terminal(*asked)
    assert file.read_text() == broken
    terminal(*asked, "--write")
    assert file.read_text() == STARTER
    assert terminal.json("gate", file)["passed"]


def test_a_game_that_passes_is_left_alone():
    result = tiltyard.load("starter").lab(jobs=1).tune(["units.rogue.stats.might"])
    assert (result.solved, result.adjustments) == (True, [])


def passes(base, growth):
    blows = (-(-(100 + 50 * level) // (base + growth * level)) for level in range(1, 21))
    return all(8 <= count - 1 <= 10 for count in blows)


def test_it_tunes_a_curve_across_levels_with_the_smallest_change():
    fits = [(b, g) for b in range(5, 16) for g in range(1, 9) if passes(b, g)]
    base, growth = min(fits, key=lambda fit: abs(fit[0] - 10) / 10 + abs(fit[1] - 2) / 2)
    assert not passes(10, 2)
    result = pack(SLIME).lab(jobs=1).tune(["base=5..15", "growth=1..8"], fights=4)
    expected = {"parameters.base": str(base), "parameters.growth": str(growth)}
    assert result.solved
    assert {"parameters.base": "10"} | adjusted(result) == expected


def test_it_searches_a_space_too_large_to_list():
    vary = ["base=1..60", "growth=0..30", "stats.max_hp=50..150"]
    result = pack(SLIME, "gates.steady.over.level=1, 10, 20").lab(jobs=1).tune(vary, fights=4)
    assert result.solved
    assert result.tried < 60 * 31 * 101 / 100
    assert adjusted(result) == {"parameters.growth": "5"}


def test_it_names_the_gates_that_conflict():
    gates = """gates={
        quick: {scenario: bash, expect: mean(duration) <= 6},
        slow: {scenario: bash, expect: mean(duration) >= 9},
        won: {scenario: bash, at_the_end: won}}"""
    result = pack(SLIME, gates).lab(jobs=1).tune(["base=5..40"], fights=4)
    assert (result.solved, result.conflicts) == (False, [["quick", "slow"]])


def test_it_names_a_gate_that_is_out_of_reach_and_writes_nothing(terminal, tmp_path):
    file = tmp_path / "game.yaml"
    file.write_text(text := SLIME.replace("\n    ", "\n"))
    output = terminal("tune", file, "--vary", "base=9..11", "-n", 4, "--write", code=1)
    assert "steady cannot be met in these ranges" in output
    assert file.read_text() == text


def test_a_rule_about_content_binds_it_too():
    rule = "gates.frail={every: units, holds: stats.max_hp <= 100}"
    changes = ["units.slime.stats.max_hp=60", "gates.steady.over={}", rule]
    lab = pack(SLIME, *changes).lab(jobs=1)
    assert adjusted(lab.tune(["units.slime.stats.max_hp=50..200:1"], fights=4)) == {
        "units.slime.stats.max_hp": "97"  # the least that takes nine blows of 12
    }
    assert not lab.tune(["units.slime.stats.max_hp=101..200"], fights=4).solved


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ([], "name each value that may change once"),
        (["base", "base"], "name each value that may change once"),
        (["units.hero.stats.power"], "is not a plain number"),
    ],
)
def test_what_cannot_be_tuned_is_refused(vary, message):
    with pytest.raises(tiltyard.InputError, match=message):
        pack(SLIME).lab(jobs=1).tune(vary)


def test_it_plays_no_more_than_a_gates_own_fights():
    tuning = pack(SLIME, "gates.steady.over={}", "gates.steady.fights=3").lab(jobs=1).tune("base")
    # A setting is played at most twice by the search, and twice for a verdict.
    assert tuning.solved and 0 < tuning.effort.played <= 4 * 3 * tuning.tried
