"""Whatever is done to a pack, it plays or is refused on purpose."""

import json
from functools import reduce
from operator import getitem

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

import tiltyard
from tiltyard.packs.files.sources import BUILT_IN

JUNK = [None, "", [], {}, [[]], {"a": None}, "0", "-1", "0s", "1e11", "1/0", "x y", "self", "5%"]


def parts_of(tree, path=()):
    if isinstance(tree, dict | list):
        for key, value in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield (*path, key), value
            yield from parts_of(value, (*path, key))


def outcome(data, changes):
    try:
        game = tiltyard.load(data, changes)
        for scenario in game.scenarios[:1]:
            game.fight(scenario, record=False).run(50)
    except tiltyard.TiltyardError as error:
        return str(error)
    return "played"


PACKS = {
    name: yaml.load((BUILT_IN / name).read_bytes(), yaml.BaseLoader)
    for name in ("starter/game.yaml", "guild/rules.yaml")
}
PARTS = {name: list(parts_of(tree)) for name, tree in PACKS.items()}


@pytest.mark.parametrize("name", PACKS)
@settings(max_examples=100)
@given(st.randoms(use_true_random=True))
def test_a_mutated_pack_plays_or_is_refused_with_a_message(name, luck):
    data, changes = json.loads(json.dumps(PACKS[name])), []
    path, _ = luck.choice(PARTS[name])
    parent, key = reduce(getitem, path[:-1], data), path[-1]
    other = luck.choice([luck.choice(JUNK), luck.choice(PARTS[name])[1]])
    match luck.choice(["delete", "replace", "misspell", "set"]):
        case "delete":
            del parent[key]
        case "misspell" if isinstance(key, str):
            parent[key[1:]] = parent.pop(key)
        case "set":
            changes = [f"{'.'.join(map(str, path))}={json.dumps(other)}"]
        case _:
            parent[key] = other
    result = outcome(data, changes)
    assert result == "played" or ": " in result
