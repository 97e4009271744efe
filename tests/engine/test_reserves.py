"""What a fallen summon has left at work stays its own when another takes its room."""

import pytest
from support import amounts, events, pack, reasons
from tile_support import drawn

from tiltyard import Use

HIVE = """
step: 100ms
time_limit: 60s
summons: 1
stats: {max_hp: 1000, venom: 0, armour: 0}
statuses:
  poison:
    duration: 3s
    every: 1s
    stacking: independent
    max_stacks: 99
    effects: [damage: source.venom]
  fuse: {duration: 3s, on_expire: [damage: source.venom]}
  scar: {duration: 30s, stacking: independent, max_stacks: 99, modify: {armour: -1}}
abilities:
  sting: {target: enemy, cooldown: 1min, effects: [apply: poison]}
  swat: {effects: [damage: 1]}
  call_bee: {target: self, effects: [summon: bee]}
  call_drake: {target: self, effects: [summon: drake]}
units:
  keeper: {abilities: [call_bee, call_drake]}
  bee: {stats: {max_hp: 1, venom: 2}, priority: [sting]}
  drake: {stats: {venom: 50}}
  bear: {abilities: [swat]}
scenarios:
  glade: {sides: {hive: [keeper], wild: [bear]}}
"""


def lose_bees(fight, count):
    """Each stings, and is swatted before the next is called."""
    for number in range(1, count + 1):
        fight.command(Use("keeper", "call_bee"))
        fight.step(3)
        fight.command(Use("bear", "swat", target=f"bee#{number}"))
        fight.step(2)
    return fight


def call_a_drake(fight):
    fight.command(Use("keeper", "call_drake"))
    fight.step(2)
    return fight


def harm_to_the_bear(fight):
    return [(event.source, event.amount) for event in events(fight, "damage", target="bear")]


@pytest.mark.parametrize(
    ("change", "hits"),
    [
        ("abilities.sting.effects=[apply: poison]", 3),
        ("abilities.sting.effects=[apply: fuse]", 1),
        ("abilities.sting={cooldown: 1min, delay: 3s, effects: [damage: source.venom]}", 1),
    ],
)
def test_it_keeps_its_senders_stats_and_name(change, hits):
    fight = call_a_drake(lose_bees(pack(HIVE, change).fight(), 1))
    twin = fight.clone()
    assert fight.unit("drake#2").state == "standing"
    assert harm_to_the_bear(fight.run("10s")) == [("bee#1", 2)] * hits
    assert twin.run("10s").state_hash == fight.state_hash


def test_so_does_that_of_a_spawn():
    fight = pack(HIVE).with_scenario(open=True, room=1).fight()
    bee = fight.spawn("bee", side="hive")
    fight.step(3)
    fight.remove(bee)
    drake = fight.spawn("drake", side="hive")
    assert harm_to_the_bear(fight.run("10s")) == [(bee, 2)] * 3
    assert fight.unit(drake).state == "standing"


def test_so_does_a_zone():
    fight = drawn(
        "H....D",
        "summons=1",
        "stats={max_hp: 100, shield: 0, heat: 50}",
        "tiles.terrain.fire.effects=[damage: source.heat]",
        "abilities.act={target: self, cooldown: 500ms, effects: [summon: imp]}",
        "abilities.burn={target: nearest_enemy, effects: [lay: fire, {damage: 999, to: self}]}",
        "units.imp={stats: {heat: 2}, priority: [burn]}",
    ).fight()
    first = events(fight.run("1400ms"), "damage", target="D")[0]
    assert (first.source, first.amount) == ("imp#1", 2)


def test_so_does_a_hook_that_is_yet_to_run():
    burst = "{trigger: on_down, effects: [{damage: source.venom, to: random_enemy}]}"
    molt = "{trigger: on_down, effects: [{summon: drake, to: self}]}"
    bee = ["units.bee.priority=[]", f"units.bee.hooks=[{molt}, {burst}]"]
    fight = lose_bees(pack(HIVE, "resolve={commit: action}", *bee).fight(), 1)
    assert harm_to_the_bear(fight) == [("bee#1", 2)]
    assert fight.unit("drake#2").state == "standing"


def test_the_room_still_caps_the_living():
    fight = call_a_drake(call_a_drake(lose_bees(pack(HIVE).fight(), 1)))
    assert (len(events(fight, "summon")), reasons(fight)) == (2, ["NO_ROOM"])


def test_a_slot_serves_again_once_its_work_is_over():
    fight = call_a_drake(lose_bees(pack(HIVE).fight(), 1).run("10s"))
    assert [unit.name for unit in fight.units if "#" in unit.name] == ["drake#2"]


def test_a_side_whose_every_slot_is_at_work_refuses_one_more():
    fight = call_a_drake(lose_bees(pack(HIVE, "statuses.poison.duration=30s").fight(), 1 + 8))
    assert reasons(fight) == ["NO_ROOM"]
    assert amounts(fight.run("50s"), "damage", target="bear") == [2] * 9 * 30


def test_a_status_that_never_acts_passes_to_the_side_rather_than_bar_a_summon():
    fight = lose_bees(pack(HIVE, "abilities.sting.effects=[apply: scar]").fight(), 12)
    assert (reasons(fight), fight.unit("bear").stats["armour"]) == ([], -12)
    givers = [event.source for event in events(fight.run("50s"), "expire")]
    assert givers == ["hive"] * 3 + [f"bee#{number}" for number in range(4, 13)]
