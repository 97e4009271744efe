"""`--set dotted.path=VALUE`."""

import pytest
from support import pack

import tiltyard


def knight(*changes):
    return tiltyard.load("starter", changes).fight("duel").unit("knight").stats


@pytest.mark.parametrize(
    ("change", "stat", "expected"),
    [
        ("units.knight.stats.might=20", "max_hp", 350),
        ("units.knight.stats.crit=25%", "crit", 0.25),
        ("units.knight.stats.might=null", "might", 10),
        ("stats.might.max=12", "might", 12),
        ("stats.max_hp=2 * might", "max_hp", 28),
        ("scenarios.duel.sides.blue.0.stats.might=1", "might", 1),
        ("scenarios.duel.sides.blue[0].stats.might=2", "might", 2),
        ("scenarios.duel.sides.blue.knight.stats={might: 3}", "might", 3),
    ],
)
def test_a_path_reaches_its_value(change, stat, expected):
    assert knight(change)[stat] == expected


def test_the_last_of_two_changes_wins():
    assert knight("units.knight.stats.might=1", "units.knight.stats.might=2")["might"] == 2


def test_a_change_leaves_the_original_game_alone():
    game = tiltyard.load("starter")
    changed = game.with_changes({"units.knight.stats.might": 20})
    assert [g.fight("duel").unit("knight").stats["might"] for g in (game, changed)] == [14, 20]
    assert changed.pack.fingerprint != game.pack.fingerprint


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("stats.might", "dotted.path=VALUE"),
        ("stats.might=", "the value is missing"),
        ("stats.mite=1", "did you mean `might`?"),
        ("unit.knight.stats.might=1", "did you mean `units`?"),
        ("units.night.stats.might=1", "did you mean `knight`?"),
        ("units.knight.stats.mite=1", "did you mean `might`?"),
        ("units.knight.stats.mite=null", "did you mean `might`?"),
        ("abilities.strike.recovery=1", "has no unit"),
        ("abilities.strike.effects.1.damage=1", "has no item `1`"),
        (f"abilities.strike.effects.{'9' * 5000}=1", "has no item"),
        ("scenarios.brawl.sides.blue.knight.name=x", "more than one `knight`"),
        ("step.size=1s", "is a single value"),
        ("name=[", "not YAML"),
        ("name=\udcff", "not readable text"),
        ("templates." * 2000 + "a=1", "a path of more than"),
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_a_bad_change_is_refused(change, words):
    with pytest.raises(tiltyard.InputError) as refusal:
        tiltyard.load("starter", [change])
    [message] = str(refusal.value).splitlines()
    assert message.startswith("--set")
    assert words in message


HEIRS = """
    stats: {max_hp: 100}
    templates: {slow: {cooldown: 9s, effects: [{damage: 1}]}}
    abilities: {a: {like: slow, cooldown: 5s}, b: {like: slow}}
"""


def test_a_change_to_an_inherited_list_touches_only_that_heir():
    abilities = pack(HEIRS, "abilities.a.effects.0.damage=7").pack.game.abilities
    assert [abilities[name].effects[0].damage for name in "ab"] == ["7", "1"]


def test_a_change_to_a_template_reaches_its_heirs():
    abilities = pack(HEIRS, "templates.slow.cooldown=2s").pack.game.abilities
    assert [abilities[name].cooldown for name in "ab"] == ["5s", "2s"]


@pytest.mark.parametrize("name", "ab")
def test_null_removes_a_value_whether_written_or_inherited(name):
    assert pack(HEIRS, f"abilities.{name}.cooldown=null").pack.game.abilities[name].cooldown is None


def test_null_removes_one_item_of_a_list():
    game = tiltyard.load("starter", ["units.rogue.priority.0=null"]).pack.game
    assert [row.use for row in game.units["rogue"].priority] == ["stab"]
