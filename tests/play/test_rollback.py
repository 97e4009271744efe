"""Clones, checkpoints and subscriptions."""

import copy

import pytest
from support import built_in, pack, reasons

from tiltyard import FightError, InputError, MismatchError, Use

DRUM = """
step: 1s
stats: {max_hp: 100}
abilities:
  tap: {recovery: 2s, effects: [damage: 10]}
  slam: {effects: [damage: 30]}
  fumble: {effects: [damage: 1 / (source.hp - 100)]}
units:
  drummer: {priority: [tap], abilities: [slam, fumble]}
  drum: {}
scenarios:
  solo: {sides: {a: [drummer], b: [drum]}}
"""
GAME = pack(DRUM)
SLAM = Use("drummer", "slam", id="slam")


@pytest.mark.parametrize(
    ("name", "scenario"),
    [("guild", "first-contact"), ("arena", "pack-pull"), ("builds", "duel"), ("pursuit", None)],
)
def test_a_clone_in_the_world_of_a_forgotten_one_is_whole(name, scenario):
    game = built_in(name)
    fight = game.fight(scenario or game.scenarios[0])
    end = fight.again().run(2000)
    for step in (end.now // 2, end.now // 2 + 7):
        fight.clone().run(2000)
        twin = fight.run(step).clone()
        assert (twin.state_hash, twin.events) == (fight.state_hash, [])
        assert twin.run(2000).events == end.events[fight.event_count :]
        assert twin.state_hash == end.state_hash
        del twin


def test_clones_share_nothing():
    fight = GAME.fight().run(1)
    kept = fight.clone().world
    one, other = fight.clone(), copy.copy(fight)
    one.command(SLAM)
    assert [f.run(3).unit("drum").hp for f in (one, other, fight)] == [60, 80, 80]
    assert (len(one.commands), other.commands, kept.now) == (1, [], 1)
    one.clone().commands[0]["name"] = "tap"
    assert one.commands[0]["name"] == "slam"


@pytest.mark.parametrize("mark", ["checkpoint", "snapshot"])
def test_a_rollback_undoes_steps_commands_and_their_ids(mark):
    fight = GAME.fight().run(3)
    then = getattr(fight, mark)()
    for _ in range(2):
        fight.command(SLAM)
        assert (fight.run(5).unit("drum").hp, reasons(fight)) == (50, [])
        fight.rollback(then)
    assert (fight.now, fight.commands) == (3, [])
    assert fight.run().hash == GAME.fight().run().hash


def test_a_rollback_has_the_events_of_its_own_branch():
    fight = GAME.fight()
    start = fight.checkpoint()
    fight.command(SLAM)
    told, later = list(fight.run(4).events), fight.checkpoint()
    fight.rollback(start)
    assert fight.run().events == GAME.fight().run().events
    fight.rollback(later)
    assert (fight.events, fight.over, len(fight.commands)) == (told, False, 1)
    fight.command(SLAM)
    assert reasons(fight.run(6)) == ["DUPLICATE"]


def test_a_rollback_mends_a_fight_whose_formula_failed():
    fight = GAME.fight()
    start = fight.checkpoint()
    fight.command(Use("drummer", "fumble"))
    with pytest.raises(FightError):
        fight.step()
    fight.rollback(start)
    assert fight.run().events == GAME.fight().run().events


def test_a_checkpoint_of_another_fight_is_refused():
    with pytest.raises(MismatchError):
        GAME.fight(seed=1).rollback(GAME.fight(seed=2).checkpoint())


@pytest.mark.parametrize("record", [True, False])
def test_a_subscriber_hears_its_kinds_after_each_step_and_changes_nothing(record):
    fight, heard, everything = GAME.fight(record=record), [], []
    fight.subscribe(lambda e: heard.append((e.step, fight.unit("drum").hp)), "damage")
    fight.subscribe(everything.append)
    fight.clone().run()
    plain = GAME.fight().run()
    assert fight.run().state_hash == plain.state_hash
    assert heard == [(2 * hit, 90 - 10 * hit) for hit in range(10)]
    assert everything == plain.events
    assert len(fight.world.journal.events) == (len(everything) if record else 0)


def test_a_callback_can_command_and_cancel():
    fight = GAME.fight()

    def answer(event):
        fight.command(Use("drummer", "slam"))
        subscription.cancel()

    subscription = fight.subscribe(answer, "damage", "use")
    assert [e.amount for e in fight.step(4) if e.kind == "damage"] == [10, 30, 10]


def test_a_callback_that_raises_stops_the_fight_between_steps_and_loses_no_event():
    fight, heard = GAME.fight(), []
    with fight.subscribe(lambda event: fight.step(), "damage"):
        fight.subscribe(heard.append)
        with pytest.raises(InputError, match="a callback cannot play"):
            fight.run()
    assert fight.now == 1
    assert fight.run().events == heard


def test_a_misspelt_kind_is_an_error():
    with pytest.raises(InputError, match=r"`damge`.*`damage`"):
        GAME.fight().subscribe(print, "damge")
