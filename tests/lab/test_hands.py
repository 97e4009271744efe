"""A fighter played by hand waits for orders, and its display tells what the rules will do."""

from functools import cache

import pytest

from tiltyard.lab.hands.bout import Bout
from tiltyard.lab.hands.dashboard import Dashboard
from tiltyard.lab.rosters import amended, playable
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight
from tiltyard.play.replays import play_replay

load = cache(Pack.load)
YARD = {
    "tags": ["auto"],
    "counters": ["crit"],
    "stats": {"max_hp": 1000, "luck": "25%"},
    "pools": {"mana": {"max": 30}},
    "tiles": {"size": [9, 5]},
    "damage": {"dealt": "amount * (2 if source.counts(crit, source.luck) else 1)"},
    "passives": {
        "third": {"hooks": [{"trigger": "after_damage", "every_nth": 3, "effects": [{"heal": 1}]}]}
    },
    "abilities": {
        "jab": {"tags": ["auto"], "range": 1, "recovery": "1s", "effects": [{"damage": 1}]},
        "bolt": {"cost": {"mana": 20}, "cooldown": "4s", "cast": "1s", "effects": [{"damage": 9}]},
        "step": {
            "target": "enemy",
            "lost_target": "ground",
            "area": "self",
            "recovery": "300ms",
            "effects": [{"move": "walk"}],
        },
    },
    "units": {"hero": {"priority": ["bolt", "jab", "step"], "passives": ["third"]}, "post": {}},
    "scenarios": {
        "yard": {
            "sides": {
                "own": [{"unit": "hero", "position": [0, 2]}],
                "other": [{"unit": "post", "position": [5, 2]}],
            }
        }
    },
}


def played(pack, scenario):
    players = playable(pack, scenario)[:1]
    bout = Bout(Fight(pack, scenario, 1), players)
    return bout, bout.pilot(players[0])


def play(bout, steps):
    for _ in range(steps):
        bout.step()


def uses(fight, name):
    return [e.subject for e in fight.events if e.kind == "use" and e.source == name]


@pytest.fixture
def yard():
    return played(Pack.from_data(YARD, "yard"), "yard")


def test_it_stands_idle_while_others_of_its_kind_go_on():
    bout, pilot = played(load("skirmish"), "3m")
    before = {unit.name: unit.position for unit in bout.fight.units}
    play(bout, 100)
    assert uses(bout.fight, pilot.name) == [] != uses(bout.fight, "blue.marine_2")
    assert bout.fight.unit(pilot.name).position == pytest.approx(before[pilot.name], abs=0.5)
    assert list(before) == [unit.name for unit in Fight(load("skirmish"), "3m").units]


@pytest.mark.parametrize(("game", "scenario"), [("starter", "brawl"), ("jrpg", "wildwood")])
def test_on_auto_it_fights_as_it_would_have_and_the_replay_holds_that(game, scenario):
    bout, pilot = played(load(game), scenario)
    pilot.set_auto(True)
    bout.end_turn(pilot)
    while bout.step():
        pass
    usual = Fight(load(game), scenario, 1).run()
    assert (bout.fight.hash, bout.fight.replay().rules) == (usual.hash, usual.replay().rules)
    assert play_replay(bout.fight.replay()).hash == bout.fight.hash


def test_a_game_in_turns_waits_and_a_refused_order_costs_no_turn():
    changes = {"abilities.slash.cooldown": "9 rounds", "units.squire.stats.max_hp": 9999}
    pack = load("jrpg").with_overrides(changes)
    bout, pilot = played(pack, "wildwood")
    for _ in range(2):
        while bout.step():
            pass
        assert bout.waiting_for == "squire"
        bout.use(pilot, "slash", None)
    assert uses(bout.fight, "squire") == ["slash"]
    assert (bout.waiting_for, bout.refusals["squire"].reason) == ("squire", "ON_COOLDOWN")


def test_it_walks_tiles_to_a_goal_or_along_a_heading(yard):
    bout, pilot = yard
    pilot.walk_to((2.2, 3.9))
    play(bout, 20)
    assert (bout.fight.unit("hero").position, pilot.is_steering) == ((2, 4), False)
    pilot.head((0, -1))
    play(bout, 7)  # steps begin at 0, 0.3 and 0.6 s
    pilot.head((0, 0))
    play(bout, 20)
    assert bout.fight.unit("hero").position == (2, 1)


def test_pips_count_toward_the_crit_and_the_nth_hit(yard):
    bout, pilot = yard
    pilot.attack()
    while uses(bout.fight, "hero").count("jab") < 3:
        assert bout.step()
    assert uses(bout.fight, "hero") == ["step"] * 4 + ["jab"] * 3
    tallies = Dashboard(pilot).read().tallies
    assert [(t.name, t.lit, t.pips) for t in tallies] == [("crit", 3, 4), ("third", 0, 3)]
    play(bout, 10)
    assert [e.amount for e in bout.fight.events if e.kind == "damage"] == [1, 1, 1, 2]


def test_a_key_shows_its_cast_cooldown_cost_and_refusal_and_looking_changes_nothing(yard):
    bout, pilot = yard
    dashboard = Dashboard(pilot)
    bout.use(pilot, "bolt", None)
    play(bout, 5)
    state = bout.fight.state_hash
    now = dashboard.read()
    bolt = now.keys["bolt"]
    assert (bolt.left, bolt.whole, bolt.cost, bolt.reason) == (3.5, 4, {"mana": 20}, "ON_COOLDOWN")
    assert (now.own.cast.share, now.pools[0].level) == (0.5, 10)
    assert (now.keys["jab"].reason, bout.fight.state_hash) == ("OUT_OF_RANGE", state)
    play(bout, 40)
    bout.use(pilot, "bolt", None)
    bout.step()
    assert dashboard.read().keys["bolt"].reason == bout.refusals["hero"].reason == "UNAFFORDABLE"


def test_a_played_pursuer_loses_its_mind_until_it_is_on_auto():
    bout = Bout(fight := Fight(load("pursuit"), "e06-melee-admissions"), ["brute"])
    fight.run("3s")
    assert (fight.labels, fight.unit("brute").position) == ([], (10, 20))
    bout.pilot("brute").set_auto(True)
    assert len(fight.run("3500ms").labels) == 1
    assert fight.unit("brute").position != (10, 20)
    bout.pilot("brute").set_auto(False)
    place = fight.unit("brute").position
    assert (fight.run("5s").labels, fight.unit("brute").position) == ([], place)


def test_only_its_fallback_needs_no_order_and_the_scenario_gives_it_none():
    changes = {
        "abilities.shout": {"recovery": "1s", "effects": [{"damage": 1}]},
        "units.hero.fallback": "shout",
        "scenarios.yard.commands": [
            {"do": "use", "unit": "hero", "name": "bolt", "at": at} for at in ("0s", "1500ms")
        ],
    }
    bout, _ = played(Pack.from_data(YARD, "yard").with_overrides(changes), "yard")
    assert uses(bout.fight.run("3s"), "hero") == ["shout"] * 3
    first = next(event for event in bout.fight.events if event.kind == "use")
    assert ["bolt", "NOT_ORDERED"] in first.details["passed"]


def test_a_played_fights_commands_can_be_written_into_its_scenario(yard):
    bout, pilot = yard
    bout.use(pilot, "bolt", None)
    play(bout, 20)
    pilot.set_auto(True)
    play(bout, 20)
    written = amended(bout.fight.pack, "yard", {"commands": bout.fight.commands})
    assert uses(bout.fight, "hero")[:2] == ["bolt", "step"]
    assert Fight(written, "yard", 1).run(40).hash == bout.fight.hash


def test_a_player_who_is_transformed_acts_by_the_form():
    changes = {
        "abilities.shift": {"target": "self", "effects": [{"transform": "imp"}]},
        "units.hero.abilities": ["shift"],
        "units.imp": {"priority": ["bolt"]},
    }
    bout, pilot = played(Pack.from_data(YARD, "yard").with_overrides(changes), "yard")
    bout.use(pilot, "shift", None)
    assert uses(bout.fight.run("3s"), "hero") == ["shift", "bolt"]


def test_a_side_that_is_inherited_keeps_its_place():
    pack = amended(load("pursuit"), "c1-normal", {"time_limit": "10min"})
    assert list(pack.scenario("c1-normal").sides) == ["players", "foes"]
    assert play_replay(Fight(pack, "c1-normal").run(2).replay()).stage.rules.sides[0] == "players"


def test_a_condition_that_fails_is_told_in_words():
    changes = {
        "statuses": {"worked_up": {"duration": "1s"}},
        "abilities.bolt.when": "source.has(worked_up) and target.hp < 50",
    }
    bout, pilot = played(Pack.from_data(YARD, "yard").with_overrides(changes), "yard")
    bout.use(pilot, "bolt", None)
    bout.step()
    told = Dashboard(pilot).read().keys["bolt"].why
    assert told == bout.refusals["hero"].why
    assert told == "only when you have “worked up” and the target's hp < 50"


def test_a_supply_that_has_run_out_is_named():
    pack = Pack.from_data({**YARD, "stats": {**YARD["stats"], "flasks": 0}}, "yard")
    changes = {"abilities.bolt.when": "source.uses(bolt) < source.flasks"}
    _, pilot = played(pack.with_overrides(changes), "yard")
    assert Dashboard(pilot).read().keys["bolt"].why == "only when you have flasks left"


def test_a_status_that_everyone_always_has_is_not_listed():
    changes = {
        "statuses": {"alive": {"duration": "forever"}, "fresh": {"duration": "9s"}},
        "hooks": [{"trigger": "on_start", "effects": [{"apply": "alive"}, {"apply": "fresh"}]}],
    }
    bout, pilot = played(Pack.from_data(YARD, "yard").with_overrides(changes), "yard")
    bout.step()
    assert bout.fight.unit("hero").statuses.keys() == {"alive", "fresh"}
    assert [state.name for state in Dashboard(pilot).read().own.states] == ["fresh"]
