"""A long search or a day in the studio must not keep what it has finished with."""

import gc
import sys
import tracemalloc

import pytest

import tiltyard
from tiltyard.packs.linking.stage import link_alone

SCENES = [("arena", "pack-pull"), ("builds", "on-paper"), ("guild", "first-contact")]
ROUNDS = 3
NOISE = 4_000  # bytes a round


def kept_by(work):
    """What each round adds after the first, which may fill a cache or a pool of spare worlds."""

    def held_after(rounds):
        for _ in range(rounds):
            work()
        gc.collect()
        sys._clear_type_cache()  # it keeps some thousands of attribute names
        return tracemalloc.get_traced_memory()[0]

    work()
    tracemalloc.start()
    try:
        first = held_after(1)
        return (held_after(ROUNDS) - first) / ROUNDS
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(("name", "scenario"), SCENES)
def test_copies_of_a_fight_and_linked_rules_are_freed(name, scenario):
    game = tiltyard.load(name)
    fight = game.fight(scenario)
    assert (
        kept_by(lambda: (fight.clone(), fight.state_hash, game.restore(fight.snapshot()))) < NOISE
    )
    assert kept_by(lambda: link_alone(game.pack.symbols(), scenario)) < NOISE


def test_a_long_game_with_a_subscriber_keeps_no_events():
    fight = tiltyard.load("rotation").with_scenario("dummy", open=True).fight("dummy", record=False)
    kinds = set()
    fight.subscribe(lambda event: kinds.add(event.kind))
    assert kept_by(lambda: fight.step(300)) < NOISE
    assert "damage" in kinds and fight.event_count > 100
