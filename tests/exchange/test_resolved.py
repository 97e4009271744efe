"""`export --format json`."""

import json
from decimal import Decimal

import pytest
from support import pack


def rules_of(game):
    document = json.loads(game.export("json").text, parse_float=Decimal)
    assert (document["format"], document["version"]) == ("tiltyard-rules", 1)
    return document["rules"]


@pytest.fixture(scope="module")
def rules():
    return rules_of(
        pack("""
        extend: starter
        name: "=\\"é\\"\\n"
        parameters: {fine: 12.3456789012345678, share: 0.07%, wait: 0.0015s}
        pipelines: {pure: {z: amount, a: z}}
        templates: {quick: {recovery: 0.5min}}
        effects: {twice: {takes: [x], do: [damage: $x, damage: $x]}}
        statuses: {venom: {duration: forever, max_stacks: 2, modify: {armour: -2}}}
        abilities: {damage: {like: quick, target: enemy, effects: [twice: 3]}}
        data: {code: "007"}
        """)
    )


def test_numbers_lose_nothing_and_durations_say_their_unit(rules):
    fine, share = Decimal("12.3456789012345678"), Decimal("0.0007")
    assert rules["parameters"] == {"fine": fine, "share": share, "wait": {"ms": Decimal("1.5")}}
    assert rules["stats"]["max_hp"]["default"] == "150 + 10 * might"
    assert (rules["name"], rules["data"]) == ('="é"\n', {"code": "007"})


def test_templates_named_effects_and_shorthands_are_written_out(rules):
    ability = rules["abilities"]["damage"]
    assert ability["recovery"] == {"ms": 30_000} and ability["target"]["side"] == "enemy"
    (use,) = ability["effects"]
    assert use["verb"] == "do"
    assert [(each["verb"], each["damage"]) for each in use["do"]] == [("damage", 3)] * 2
    assert rules["statuses"]["venom"]["modify"] == {"armour": {"add": -2, "scale": None}}


def test_defaults_are_filled_in(rules):
    assert rules["statuses"]["venom"]["stacking"] == "stack"
    assert rules["abilities"]["strike"]["charges"] == 1
    timed, turned = (rules_of(pack(f"{{stats: {{max_hp: 1}}, {x}}}")) for x in ("", "turns: {}"))
    assert (timed["step"], timed["time_limit"]) == ({"ms": 100}, {"ms": 600_000})
    assert (turned["step"], turned["time_limit"]) == (None, {"rounds": 100})


def test_order_is_kept_in_lists_where_it_matters(rules):
    assert [step["name"] for step in rules["damage"]] == ["mitigated", "dealt"]
    assert [step["name"] for step in rules["pipelines"]["pure"]] == ["z", "a"]
    assert [side["name"] for side in rules["scenarios"]["duel"]["sides"]] == ["blue", "red"]
