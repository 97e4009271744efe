"""One fight is the same however it is played."""

from fractions import Fraction
from functools import cache

import pytest
from cases import CASES, EVERY_CASE, FEW_CASES, case

import tiltyard
from tiltyard.engine.clock import advance
from tiltyard.engine.numbers import NEVER

some = pytest.mark.parametrize("name", CASES)
every = pytest.mark.parametrize("name", EVERY_CASE)


def start(name, **options):
    game, scenario = case(name)
    return game.fight(scenario, **{"seed": 11, "record": False, **options})


@every
@pytest.mark.parametrize("index", range(4))
def test_jumping_equals_playing_every_step(name, index):
    jumped, stepped = start(name, index=index), start(name, index=index)
    for until in [*range(37, 400, 37), NEVER]:
        for fight in (jumped, stepped):
            while not fight.over and fight.now < until:
                advance(fight.world, until, jump=fight is jumped)
        assert jumped.state_hash == stepped.state_hash
    assert jumped.over


@some
@pytest.mark.parametrize("index", range(3))
def test_being_observed_changes_nothing(name, index):
    unseen = start(name, index=index).run()
    assert start(name, index=index, record=True).run().state_hash == unseen.state_hash
    watched = start(name, index=index, explain=True)
    while not watched.over:
        watched.step(25)
        assert watched.units and watched.sides
    assert watched.state_hash == unseen.state_hash


@some
def test_a_fight_resumes_from_any_step(name):
    """Each step is played by a fight that has only the last one's snapshot to go on."""
    game, _ = case(name)
    straight, relayed = start(name), start(name)
    while not straight.over:
        relayed = game.restore(relayed.snapshot(), record=False)
        straight.step()
        relayed.step()
    assert (relayed.hash, relayed.state_hash) == (straight.hash, straight.state_hash)


@every
def test_a_clone_goes_its_own_way_to_the_same_end(name):
    fight = start(name, record=True).run("15s")
    seen, before = len(fight.events), fight.state_hash
    twin = fight.clone().run()
    assert fight.state_hash == before
    assert twin.hash == fight.run().hash
    assert [e.number for e in twin.events] == [e.number for e in fight.events[seen:]]


@cache
def names_in(kind):
    return dir(kind)


@some
def test_no_field_of_the_state_is_left_off_the_tape(name):
    def fields(thing):
        names = [*names_in(type(thing)), *getattr(thing, "__dict__", ())]  # `dir`, but quickly
        values = {field: getattr(thing, field) for field in names if field[0] != "_"}
        return {field: value for field, value in values.items() if isinstance(value, int)}

    fight = start(name)
    while not fight.over:
        fight.step(23)
        worlds = [fight.world, fight.clone().world]
        units = [[fields(unit) for unit in world.units] for world in worlds]
        held = [[fields(held) for unit in world.units for held in unit.held] for world in worlds]
        assert units[0] == units[1]
        assert held[0] == held[1]


@every
def test_fight_k_of_a_batch_equals_fight_k_alone(name):
    game, scenario = case(name)
    alone = [start(name, index=index).run() for index in range(5, 25)]
    batch = game.run(scenario, 20, seed=11, first=5, jobs=1)
    assert int(batch.hash, 16) == sum(int(fight.hash, 16) for fight in alone) % 2**64
    for side, share in batch.win_rate.items():
        assert share == sum(fight.winner == side for fight in alone) / 20


@every
def test_every_event_knows_its_cause_and_every_refusal_its_reason(name):
    roots = {"start", "use", "wait", "announce", "arrive", "directive", "retreat", "refuse", "end"}
    roots |= {"round", "turn", "wave", "clear", "rest", "engage", "edge"}
    roots |= {"operate", "brownout", "restore", "shutdown", "restart"}
    roots |= {"phase", "evidence", "search", "leave", "stage"}
    fight = start(name, record=True).run()
    game = fight.pack.game
    # These are there from the start, or follow from where units stand.
    uncaused = {*game.passives, *(game.tiles.terrain if game.tiles else ())}
    uncaused |= {passive.aura.link for passive in game.passives.values() if passive.aura}
    uncaused |= {formation.status for formation in game.formations.values()}
    uncaused |= {name for name, status in game.statuses.items() if status.condition}
    for event in fight.events:
        if event.cause is None:
            assert event.kind in roots or event.subject in uncaused, event
        else:
            assert event.cause < event.number
        assert event.kind != "refuse" or event.reason


@every
def test_hits_and_heals_sum_exactly_to_each_units_health(name):
    fight = start(name, record=True)
    openings = fight.units
    signs = {"damage": -1, "heal": 1, "revive": 1}
    fight.run()
    for opening in openings:
        own = [event for event in fight.events if event.target == opening.name]
        lasting = [event.details["by"] for event in own if "by" in event.details]
        grown = sum(by.get("max_hp", 0) for by in lasting)
        gained = sum(by.get("hp", by.get("max_hp", 0)) for by in lasting)
        change = sum(signs.get(event.kind, 0) * Fraction(str(event.amount)) for event in own)
        unit = fight.unit(opening.name)
        assert opening.hp + change + gained == Fraction(str(unit.hp))
        assert opening.stats["max_hp"] + grown == unit.stats["max_hp"]


@pytest.mark.parametrize("name", FEW_CASES)
def test_a_replay_verifies(name, tmp_path):
    fight = start(name).run()
    fight.save(tmp_path / "fight.json")
    assert tiltyard.replay(tmp_path / "fight.json").state_hash == fight.state_hash
