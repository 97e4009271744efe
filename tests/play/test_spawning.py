"""Spawning, removing and changing loadouts, as commands like any other."""

import pytest
from support import amounts, built_in, events, pack, problems, reasons, restaged, steps

import tiltyard
from tiltyard import InputError, Leave, Move, SetLoadout, Snapshot, Spawn, Use

YARD = """
step: 100ms
stats: {max_hp: 100}
equipment:
  keys: [q, w]
  slots: {hand: {}, body: {}}
items:
  knife: {slot: hand, offers: {q: [cut]}}
  maul: {slot: hand, offers: {q: [smash], w: [heave]}}
  mail: {slot: body, modify: {max_hp: 100}}
abilities:
  cut: {recovery: 100ms, effects: [damage: 3]}
  smash: {recovery: 100ms, cooldown: 1min, effects: [damage: 20]}
  heave: {cast: 1s, effects: [damage: 1]}
  bite: {recovery: 100ms, effects: [damage: 50]}
  shift: {target: self, effects: [transform: wolf]}
  whistle: {target: self, effects: [summon: wolf]}
units:
  hero: {wears: {hand: knife}, abilities: [shift, whistle]}
  wolf: {abilities: [bite], hooks: [{trigger: on_start, effects: [{damage: 10, to: self}]}]}
scenarios:
  yard:
    open: true
    room: 2
    sides: {blue: [hero], red: []}
    loadouts: {hero: {heavy: {wears: {hand: maul, body: mail}}}}
"""
GAME = pack(YARD)


def with_a_wolf():
    fight = GAME.fight()
    wolf = fight.spawn("wolf", side="red")
    fight.step()
    return fight, wolf


def test_a_spawn_has_its_name_at_once_and_arrives_in_the_next_step():
    fight = GAME.fight().run(4)
    names = [fight.spawn("wolf", side="red"), fight.spawn("wolf")]
    assert names == ["wolf@4", "wolf@4-2"]
    assert fight.unit("wolf@4").state == "waiting"
    assert [e.target for e in fight.step() if e.kind == "arrive"] == names
    assert [(u.side, u.state, u.hp) for u in map(fight.unit, names)] == [
        ("red", "standing", 90),  # its `on_start` has run
        ("blue", "standing", 90),
    ]


def test_spawns_and_summons_give_and_take_orders():
    fight, wolf = with_a_wolf()
    fight.command(Use("hero", "whistle"))
    fight.step(2)
    fight.command(Use(wolf, "bite", target="wolf#1"))
    fight.command(Use("wolf#1", "bite", target=wolf))
    fight.step()
    assert (fight.unit(wolf).hp, fight.unit("wolf#1").hp, fight.unit("hero").hp) == (40, 50, 100)


def test_slots_serve_again_and_an_open_world_outlasts_its_sides():
    fight = GAME.fight()
    for _ in range(20):
        wolf = fight.spawn("wolf", side="red")
        fight.step()
        fight.remove(wolf)
        fight.step()
    fight.remove("hero")
    fight.run("120min")
    assert (len(events(fight, "arrive")), reasons(fight), fight.over) == (20, [], False)
    assert len(fight.units) == 3


def test_a_full_side_refuses_a_spawn():
    fight = GAME.fight()
    names = [fight.spawn("wolf", side="red") for _ in range(3)]
    fight.step()
    assert reasons(fight) == ["NO_ROOM"]
    with pytest.raises(InputError, match="`wolf@0-3` has not arrived, or is gone"):
        fight.unit(names[2])


def test_an_order_never_passes_to_the_next_unit_in_a_slot():
    fight, wolf = with_a_wolf()
    fight.spawn("wolf", side="red")
    fight.step()
    for command in (Use("hero", "q", target=wolf), Leave(wolf), Spawn("wolf", "red")):
        fight.command(command)
    fight.step()
    fight.command(Use("hero", "q", target=wolf))
    fight.command(Use(wolf, "bite"))
    fight.step(3)
    assert reasons(fight) == ["DOWNED", "ABSENT", "ABSENT"]
    assert not events(fight, "use")


def test_a_key_follows_the_loadout_which_keeps_cooldowns_and_the_share_of_hp():
    fight, wolf = with_a_wolf()
    script = [
        Use(wolf, "bite"),
        Use("hero", "w"),
        SetLoadout("hero", "heavy"),
        Use("hero", "q"),
        SetLoadout("hero", "original"),
        Use("hero", "q"),
        SetLoadout("hero", "heavy"),
        Use("hero", "q"),
    ]
    for command in script:
        fight.command(command)
        fight.step()
    assert amounts(fight, "damage", source="hero") == [20, 3]
    assert reasons(fight) == ["NOT_EQUIPPED", "ON_COOLDOWN"]
    assert (fight.unit("hero").hp, fight.unit("hero").stats["max_hp"]) == (100, 200)
    assert steps(fight, "loadout") == [3, 5, 7]


@pytest.mark.parametrize(
    ("before", "reason"),
    [
        ([], "ALREADY_WORN"),
        ([SetLoadout("hero", "heavy"), Use("hero", "w")], "BUSY"),
        ([Use("hero", "shift")], "TRANSFORMED"),
        ([Leave("hero")], "DOWNED"),
    ],
)
def test_a_change_of_loadout_is_refused_for_one_reason(before, reason):
    fight, _ = with_a_wolf()
    for command in [*before, SetLoadout("hero", "original")]:
        fight.command(command)
        fight.step()
    assert reasons(fight) == [reason]


def test_all_of_it_is_in_snapshots_clones_and_replays(tmp_path):
    fight, wolf = with_a_wolf()
    fight.command(SetLoadout("hero", "heavy"))
    fight.step()
    fight.command(Use("hero", "q", target=wolf, at="1s"))
    late = fight.command(Spawn("hero", "red", at="2s"))
    fight.command(SetLoadout(late, "heavy", at="3s"))
    copies = [fight.clone(), GAME.restore(Snapshot.from_json(fight.snapshot().to_json()))]
    fight.run("4s").save(tmp_path / "yard.json")
    for copy in (*copies, tiltyard.replay(tmp_path / "yard.json")):
        assert copy.run("4s").state_hash == fight.state_hash
        assert (copy.unit(wolf).hp, copy.unit("hero@20").hp) == (70, 200)


@pytest.mark.parametrize(
    ("name", "scenario", "kind", "where", "slot"),
    [
        ("arena", "duel", "wolf", {"position": (0.1 + 0.2, 5)}, "(0.30, 5.00)"),
        ("builds", "duel", "wolf", {"position": (2, 3)}, "(2, 3)"),
        ("autobattler", "skirmish", None, {}, "1"),
        ("guild", "first-contact", None, {"slot": "R3"}, "ER3"),
    ],
)
def test_a_spawn_takes_its_place_on_any_board(name, scenario, kind, where, slot):
    game = built_in(name)
    *_, side = entry = game.pack.scenario(scenario).sides
    kind = kind or str(entry[side][0].unit)
    keys = {"open": True, "spawns": [kind], f"sides.{side}": []}
    keys |= {"objective": None} if game.pack.scenario(scenario).objective else {}
    changes = {f"scenarios.{scenario}.{key}": value for key, value in keys.items()}
    fight = restaged(game, changes).fight(scenario)
    newcomer = fight.spawn(kind, side=side, **where)
    assert fight.unit(newcomer).slot == slot
    twin = fight.run(1).clone()
    assert twin.run("20s").state_hash == fight.run("20s").state_hash
    assert events(fight, "use", source=newcomer)


def test_a_spawn_walks_where_it_is_told():
    fight = built_in("arena").with_scenario("duel", open=True).fight("duel")
    wolf = fight.spawn("wolf", side="spell", position=(58, 38))
    fight.command(Move(wolf, (58, 36)))
    assert min(fight.run(step).unit(wolf).position[1] for step in range(1, 40)) <= 36


def test_a_loadout_from_python_replaces_all_that_is_worn():
    plain = GAME.with_changes(
        {"scenarios.yard.sides.blue": [{"unit": "hero", "wears": {"body": "mail"}}]}
    )
    light = GAME.loadout("hero").wear("hand", "maul")
    fight = plain.with_scenario(loadouts={"hero": {"light": light}}).fight()
    fight.command(SetLoadout("hero", "light"))
    assert (fight.unit("hero").hp, fight.run(1).unit("hero").hp) == (200, 100)


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (Spawn("knight"), "add it to the scenario's `spawns`, or give the scenario `open: true`"),
        (Spawn("night"), "unknown unit `night`.*knight"),
        (SetLoadout("knight", "heavy"), "add to the scenario's `loadouts`"),
    ],
)
def test_what_a_scenario_does_not_allow_is_an_error_that_says_how_to(command, message):
    with pytest.raises(InputError, match=message):
        built_in("starter").fight("duel").command(command)


def test_mistakes_in_a_scenario_are_found_at_load():
    found = problems(
        YARD, "scenarios.yard.spawns=[wulf]", "scenarios.yard.loadouts={heron: {original: {}}}"
    )
    for wanted in ("unit `wulf`", "fighter `heron`", "`original` is the loadout"):
        assert any(wanted in problem for problem in found)


def test_a_batch_of_fights_that_never_end_is_refused():
    with pytest.raises(InputError, match="needs its `time_limit`"):
        GAME.run("yard", 1, jobs=1)
