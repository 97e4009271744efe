"""A variant is linked by a short cut, and has to fight as a full reload of the pack would."""

from random import Random

import pytest

import tiltyard
from tiltyard.lab.running.work import Player, Setup, Trial
from tiltyard.packs.format.ranges import Amount
from tiltyard.packs.variants import Variants

GAMES = ["starter", "guild", "arena", "skirmish", "tabletop", "jrpg", "autobattler", "rotation"]


def numbers(data, path=()):
    """The path and value of every plain number."""
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from numbers(value, (*path, str(key)))
    elif data is not None and not any("." in key for key in path):
        try:
            yield ".".join(path), Amount.parse(str(data))
        except ValueError:
            return


def with_one_scenario(name):
    """It is loaded again for each variant, and most of loading Guild is its other encounters."""
    data = tiltyard.load(name).pack.data
    if name == "guild":
        data = {key: part for key, part in data.items() if key not in ("data", "gates", "items")}
        data["scenarios"] = {"first-contact": data["scenarios"]["first-contact"]}
    return tiltyard.load(data)


@pytest.mark.parametrize("name", GAMES)
def test_a_variant_fights_as_a_reload_does(name):
    game, luck = with_one_scenario(name), Random(name)
    scenario, player = game.scenarios[0], Player(game.pack)
    units = {fighter.instance.unit for fighter in game.pack.stage(scenario).fighters}
    every = list(numbers(game.pack.data))
    of_fighters = [each for each in every if each[0].split(".")[1:2] in [[u] for u in units]]
    hashes = set()
    # One player takes them all in turn, so that whatever one leaves behind would show in the next.
    for _ in range(12):
        picked = [luck.choice(of_fighters or every), *luck.sample(every, luck.choice([0, 2]))]
        changes = {path: str(Amount(a.number * 2, a.unit)) for path, a in picked}
        [chunk] = player.play([Trial(Setup(scenario, changes), 3)]).chunks
        try:
            reloaded = tiltyard.Game(game.pack.with_overrides(changes))
        except tiltyard.InputError:
            continue
        assert f"{chunk.hash:016x}" == reloaded.run(scenario, 3, jobs=1).hash, changes
        variant = Variants(game.pack).as_pack(changes)
        assert variant.fingerprint == reloaded.pack.fingerprint
        assert f"{chunk.hash:016x}" == tiltyard.Game(variant).run(scenario, 3, jobs=1).hash, changes
        hashes.add(chunk.hash)
    assert len(hashes) > 2


FAMILY = {
    "stats": {"max_hp": 100, "might": 10},
    "templates": {
        "strong": {"like": "elder", "stats": {"max_hp": 120}},
        "slow": {"recovery": "1s"},
    },
    "abilities": {"hit": {"like": "slow", "effects": [{"damage": "source.might"}]}},
    "units": {
        "elder": {"stats": {"might": 12}, "priority": ["hit"]},
        "heir": {"like": "strong"},
        "rebel": {"like": "heir", "stats": {"might": 7}},
    },
    "scenarios": {"feud": {"sides": {"blue": ["heir"], "red": ["rebel"]}}},
}


@pytest.mark.parametrize(
    ("changes", "mights", "health"),
    [
        ({"units.elder.stats.might": 20}, [20, 7], 120),
        ({"templates.strong.stats.max_hp": 90}, [12, 7], 90),
        ({"templates.slow.recovery": "2s", "units.heir.stats.max_hp": 50}, [12, 7], 50),
    ],
)
def test_a_change_reaches_what_is_like_it_with_no_reload(changes, mights, health, monkeypatch):
    game = tiltyard.load(FAMILY)
    reloaded = game.with_changes(changes).fight().run()
    monkeypatch.delattr(type(game.pack), "with_overrides")
    variants = Variants(game.pack)
    variants.stage(changes, "feud")
    fight = tiltyard.Game(variants.as_pack(changes)).fight()
    assert [unit.stats["might"] for unit in fight.units] == mights
    assert [unit.hp for unit in fight.units] == [health, health]
    assert fight.run().hash == reloaded.hash
