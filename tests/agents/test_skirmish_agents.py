"""Skirmish's observations, masks and rewards, worked out again from SMAX's rules."""

from math import dist

import numpy as np
import pytest

import tiltyard
from tiltyard.agents.envs import GymEnv

# Max HP, range, sight, reload, speed, and which of the six type bits is set.
KINDS = {
    "marine": (45, 5, 9, 0.61, 3.15, 0),
    "stalker": (160, 6, 10, 1.87, 4.13, 2),
    "zealot": (150, 2, 9, 0.86, 3.15, 3),
}
MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
EAST, STOP = 1, 4


def kind(unit):
    return KINDS[unit.name.split(".")[1].split("_")[0]]


def health(unit):
    return unit.hp / kind(unit)[0]


def bits(unit):
    return np.eye(6)[kind(unit)[5]].tolist()


def cooldown(fight, index):
    return min(
        max(fight.world.units[index].free_at - fight.now, 0) / 16 / kind(fight.units[index])[3], 1
    )


def last_action(fight, index, actions):
    """Blue's is what it was told. Red's is read from its events and the way that it faces."""
    blue, unit = len(actions), fight.units[index]
    if index < blue:
        return actions[index], 4 + len(fight.units) - blue
    if unit.foe:
        return 4 + blue - [each.name for each in fight.units].index(unit.foe), 4 + blue
    return MOVES.index(tuple(np.sign(unit.facing))), 4 + blue


def expected_row(fight, index, actions):
    units, row = fight.units, []
    me = units[index]
    for place, other in enumerate(units):
        if place == index:
            continue
        if not (me.hp and other.hp and dist(me.position, other.position) < kind(me)[2]):
            row += [0] * 13
            continue
        action, last = last_action(fight, place, actions)
        row += [health(other), *np.subtract(other.position, me.position) / kind(me)[2]]
        row += MOVES[action] if action < STOP else (0, 0)
        row += [action / last if action > STOP else 0, cooldown(fight, place), *bits(other)]
    own = [health(me), *np.divide(me.position, 32), cooldown(fight, index), *bits(me)]
    return row + (own if me.hp else [0] * 10)


@pytest.mark.parametrize(("scenario", "blue"), [("3m", 3), ("2s3z", 5)])
def test_each_decision_of_an_episode(scenario, blue):
    env = GymEnv("skirmish", scenario)
    _, info = env.reset(seed=4)
    before, over, decisions = env.fight().units, False, 0
    while not over and decisions < 20:
        legal = [np.flatnonzero(mask) for mask in info["action_mask"]]
        actions = [each[-1] if decisions > 1 else EAST for each in legal]
        rows, reward, over, _, info = env.step(actions)
        fight, decisions = env._lanes.view(0), decisions + 1
        units = fight.units
        assert fight.now == 8 * decisions
        removed = [health(was) - health(now) for was, now in zip(before, units, strict=True)][blue:]
        won = any(unit.hp for unit in units[:blue]) and not any(unit.hp for unit in units[blue:])
        assert reward == pytest.approx(np.mean(removed) + won)
        for index, me in enumerate(units[:blue] if not over else ()):
            assert rows[index] == pytest.approx(expected_row(fight, index, actions), abs=1e-4)
            near = [u.hp and dist(me.position, u.position) < kind(me)[1] for u in units[blue:]]
            mask = [bool(me.hp)] * 4 + [True] + [bool(me.hp and each) for each in near]
            assert info["action_mask"][index].tolist() == mask
        before = units
    assert sum(map(health, before[blue:])) < len(before[blue:]) - 0.5


def test_a_move_lasts_one_decision_and_the_edge_kills():
    apart = [{"unit": "marine", "position": [8, y]} for y in (10, 16, 22)]
    env = GymEnv(tiltyard.load("skirmish", {"scenarios.3m.sides.blue": apart}), "3m")
    start, _ = env.reset(seed=0)
    rows, *_ = env.step([0, 3, STOP])
    moved = (rows - start)[:, -9:-7] * 32
    assert moved == pytest.approx(np.array([[0, 1.575], [-1.575, 0], [0, 0]]), abs=0.001)
    while not (step := env.step([3, 3, 3]))[2]:
        pass
    assert step[4]["winner"] == "red" and not any(e.kind == "use" for e in env.fight().events)
