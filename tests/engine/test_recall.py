"""A batch recalls the hits that it can, and a recorded fight works each out. They must agree."""

import pytest

import tiltyard

RECALLED = [
    "floor(amount * 100 / (100 + target.armour) * (2 if chance(source.crit) else 1))",
    "amount * (2 if chance(30%) else 1) + (7 if chance(60%) else 0)",
    "amount * 2 if chance(50%) else amount - target.armour / 10",
    "amount * (3 if target.has(rusty) and source.might > 11 else 1)",
    "amount + target.mood",  # below zero, once rusty
    "amount + source.wealth / 1000000 + source.crit",  # too large to share a key
]
WORKED_OUT = [
    "amount + target.hp / 50",
    "amount + time",
    "amount + uniform(0, 5)",
    "amount * (2 if target.has(rusty) and chance(50%) else 1)",
    "(amount + (4 if chance(50%) else 0)) if target.has(rusty) else amount",
    "amount + (1 + target.has(rusty)) ** (2 if chance(50%) else 1)",
    "amount * (2 if chance(source.crit / (1 + target.armour)) else 1)",
]


def game_with(step):
    rust = {"duration": "2s", "modify": {"armour": -15, "mood": -9}}
    hit = [{"damage": "source.might"}, {"apply": "rusty", "when": "chance(15%)"}]
    fighters = [{"unit": "fighter", "name": f"f{n}", "might": 10 + n} for n in range(8)]
    return tiltyard.load(
        {
            "stats": {"max_hp": 300, "might": 10, "armour": 30, "crit": "25%", "mood": 2}
            | {"wealth": "might * 1000000"},
            "damage": {"dealt": step},
            "statuses": {"rusty": rust},
            "abilities": {"hit": {"recovery": "1s", "target": "random_enemy", "effects": hit}},
            "units": {"fighter": {"priority": ["hit"]}},
            "scenarios": {"brawl": {"sides": {"odd": fighters[1::2], "even": fighters[::2]}}},
        }
    )


@pytest.mark.parametrize("step", [*RECALLED, *WORKED_OUT])
def test_a_recalled_hit_is_the_hit_worked_out(step):
    game = game_with(step)
    hit = game.fight().world.units[0].blueprint.rows[0].ability.effects[0]
    assert (hit.recall is not None) == (step in RECALLED)
    recorded = [int(game.fight(index=index).run().hash, 16) for index in range(5)]
    assert int(game.run(fights=5, jobs=1).hash, 16) == sum(recorded) % 2**64
