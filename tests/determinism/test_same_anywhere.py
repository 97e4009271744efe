"""A fight is the same in any process, on any number of them, and however its pack is laid out."""

import json
import os
import random
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from cases import CASES, case, digests
from msgspec import structs

import tiltyard

REPORT = """
import gc; gc.disable()  # it would spend most of its short life sweeping the games that it keeps
import cases, json, tiltyard
print(json.dumps([tiltyard.is_compiled(), cases.digests()]))
gc.freeze()
"""
ORDERED = {"damage", "heal", "sides", "per_use", "per_target", "let", "actions"}


def in_a_fresh_process(**environment):
    command, folder = [sys.executable, "-c", REPORT], Path(__file__).parents[1]
    env = {**os.environ, **environment}
    return json.loads(
        subprocess.run(command, cwd=folder, env=env, capture_output=True, check=True).stdout
    )


@pytest.mark.skipif("TILTYARD_EXPECT_COMPILED" not in os.environ, reason="only CI insists")
def test_the_engine_is_compiled():
    assert tiltyard.is_compiled()


def test_interpreted_equals_compiled():
    assert in_a_fresh_process(TILTYARD_INTERPRETED="1") == [False, digests()]


def test_a_warm_process_equals_a_fresh_one():
    for name in CASES:
        game, scenario = case(name)
        game.run(scenario, 10, seed=99, jobs=1)
    assert in_a_fresh_process(PYTHONHASHSEED="12345")[1] == digests()


@pytest.mark.parametrize(("name", "fights"), [("starter/brawl", 3000), ("with commands", 150)])
def test_the_number_of_workers_changes_nothing(name, fights):
    game, scenario = case(name)
    batches = [game.run(scenario, fights, seed=3, jobs=jobs) for jobs in (1, 2, 3)]
    assert [batch.jobs for batch in batches] == [1, 2, 3]
    one, two, three = (structs.replace(batch, jobs=0, fights_per_second=0) for batch in batches)
    assert one == two == three


def shuffled(data, shuffle, key=None):
    if isinstance(data, list):
        items = [shuffled(item, shuffle) for item in data]
        return shuffle(items) if key in ("tags", "kit", "equip", "passives") else items
    if isinstance(data, dict):
        keys = list(data) if key in ORDERED else shuffle(list(data))
        return {
            name: shuffled(data[name], shuffle, "damage" if key == "pipelines" else name)
            for name in keys
        }
    return data


@cache
def reordered(game):
    luck = random.Random(game.pack.fingerprint)
    return tiltyard.load(shuffled(game.pack.data, lambda items: luck.sample(items, len(items))))


@pytest.mark.parametrize("name", CASES)
def test_the_order_of_keys_and_entries_changes_nothing(name):
    game, scenario = case(name)
    assert reordered(game).run(scenario, 30, jobs=1).hash == game.run(scenario, 30, jobs=1).hash


def test_the_order_of_files_changes_nothing(tmp_path):
    folder = Path(tiltyard.__file__).parent / "games" / "guild"
    files = sorted(str(p) for p in folder.rglob("*.yaml") if p.name != "game.yaml")
    hashes = set()
    for order in (files, files[::-1]):
        (tmp_path / "game.yaml").write_text(json.dumps({"include": order}))
        hashes.add(tiltyard.load(tmp_path).run("first-contact", 30, jobs=1).hash)
    assert hashes == {tiltyard.load("guild").run("first-contact", 30, jobs=1).hash}


def test_the_order_of_sides_changes_nothing_in_a_batch():
    game = tiltyard.load("starter")
    swapped = game.with_changes(["scenarios.duel.sides={red: [rogue], blue: [knight]}"])
    assert swapped.run("duel", 500).hash == game.run("duel", 500).hash


def test_content_that_a_fight_never_meets_changes_nothing():
    game = tiltyard.load("starter")
    more = game.with_changes(
        {
            "stats.agility": {"default": 3},
            "abilities.aim": {"effects": [{"damage": "chance(50%)"}]},
            "units.archer": {"priority": ["aim"]},
        }
    )
    assert more.run("brawl", 100).hash == game.run("brawl", 100).hash
