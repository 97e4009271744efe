"""A long search or a day in the studio must not keep what it has finished with."""

import gc
import sys
import tracemalloc

import pytest

import tiltyard
from tiltyard.packs.linking.stage import link_alone

SCENES = [("arena", "pack-pull"), ("builds", "on-paper"), ("guild", "first-contact")]
ROUNDS = 4
NOISE = 4_000  # bytes a round


def kept_by(work):
    work()
    gc.collect()
    tracemalloc.start()
    try:
        for _ in range(ROUNDS):
            work()
        gc.collect()
        sys._clear_type_cache()  # it keeps some thousands of attribute names
        return tracemalloc.get_traced_memory()[0] / ROUNDS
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
