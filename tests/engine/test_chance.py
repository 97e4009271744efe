"""The random streams, against the generator as the docs describe it."""

from collections import Counter
from hashlib import blake2b

import pytest
from sparring import on_enemy, spar
from support import events

import tiltyard

MASK, GAMMA = 2**64 - 1, 0x9E3779B97F4A7C15


def mix(z):
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & MASK
    z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK
    return z ^ z >> 31


def key(name):
    return int.from_bytes(blake2b(name.encode(), digest_size=8).digest(), "little")


def expected_roll(seed, index, identity, stream, number):
    luck = 0
    for word in (seed >> 64, seed & MASK, index, key(identity)):
        luck = mix((luck ^ word) + GAMMA & MASK)
    return (mix((luck ^ key(stream)) + number * GAMMA & MASK) >> 20) * 10_000 >> 44


def rolls(fight, source, stream):
    draws = [draw for event in fight.run().events if event.source == source for draw in event.draws]
    return [draw.roll for draw in draws if draw.stream == stream]


def test_the_mixer_here_is_splitmix64():
    assert mix(GAMMA) == 0xE220A8397B1DCDAF  # its published first output for seed 0


@pytest.mark.parametrize(("seed", "index"), [(0, 0), (7, 3), (2**128 - 1, 2**53), (2**64, 1)])
def test_draws_are_keyed_by_seed_fight_unit_and_stream(seed, index):
    fight = tiltyard.load("starter").fight("duel", seed=seed, index=index)
    expected = [
        expected_roll(seed, index, "blue/knight/1", "damage.dealt", n) for n in range(1, 11)
    ]
    assert rolls(fight, "knight", "damage.dealt")[:10] == expected


def test_an_extra_draw_in_one_stream_shifts_no_other():
    plain = tiltyard.load("starter")
    noisy = plain.with_changes(
        {"units.knight.priority": [{"use": "strike", "when": "chance(100%)"}]}
    )
    assert rolls(noisy.fight("duel"), "knight", "strike")
    assert noisy.run("duel", 200).hash == plain.run("duel", 200).hash


def test_a_patch_is_tried_on_the_same_luck():
    plain = tiltyard.load("starter")
    patched = plain.with_changes(
        ["units.knight.stats.crit=0%", "scenarios.duel.sides.red=[cleric, rogue]"]
    )
    for unit in ("knight", "rogue"):
        before, after = (
            rolls(game.fight("duel"), unit, "damage.dealt") for game in (plain, patched)
        )
        assert before[:12] == after[:12]


def test_neighbouring_seeds_share_no_fights():
    game = tiltyard.load("starter")
    hashes = {game.fight("brawl", seed=s, index=i).run().hash for s in range(6) for i in range(6)}
    assert len(hashes) == 36


def test_rolls_are_even():
    flip = on_enemy({"damage": "0 * chance(50%, coin)"})
    fight = spar({"flip": flip}, hero={"priority": ["flip"]}, time_limit="1000s").run()
    tenths = Counter(event.draws[0].roll // 1000 for event in events(fight, "damage"))
    chi_squared = sum((tenths[tenth] - 1000) ** 2 / 1000 for tenth in range(10))
    assert chi_squared < 27.9  # the 99.9th percentile for nine degrees of freedom
