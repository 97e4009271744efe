"""A timeline for each stacking rule, and the rhythm of pulses."""

import pytest
from sparring import on_enemy, spar
from support import amounts, events, steps

BURN = {"duration": "3s", "every": "1s", "effects": [{"damage": "magnitude * stacks"}]}


def burning(stacking, *applications, **fields):
    """Each application is a step, a magnitude and a duration."""
    abilities = {
        f"burn{n}": on_enemy({"apply": "burn", "amount": amount, "duration": duration})
        for n, (_, amount, duration) in enumerate(applications)
    }
    script = [(step, f"burn{n}") for n, (step, *_) in enumerate(applications)]
    status = {**BURN, "stacking": stacking, **fields}
    return spar(abilities, script, statuses={"burn": status}).run()


def pulses(fight):
    return [(event.step, event.amount) for event in events(fight, "damage")]


@pytest.mark.parametrize(
    ("stacking", "expected", "ends"),
    [
        ("refresh", [(10, 5), (20, 2), (30, 2), (40, 2)], [45]),
        ("stack", [(10, 5), (20, 4), (30, 4), (40, 4)], [45]),
        ("replace", [(10, 5), (25, 2), (35, 2), (45, 2)], [45]),
        ("longer", [(10, 5), (20, 2), (30, 2), (40, 2)], [45]),
        ("independent", [(10, 5), (20, 5), (25, 2), (30, 5), (35, 2), (45, 2)], [30, 45]),
        ("strongest", [(10, 5), (20, 5), (30, 5), (35, 2), (45, 2)], [30, 45]),
    ],
)
def test_a_weaker_copy_lands_halfway_through(stacking, expected, ends):
    fight = burning(stacking, (0, 5, "3s"), (15, 2, "3s"))
    assert pulses(fight) == expected
    assert steps(fight, "expire") == ends


@pytest.mark.parametrize(("stacking", "ends"), [("refresh", 15), ("longer", 30)])
def test_a_shorter_copy_cuts_a_refresh_short_but_not_a_longer(stacking, ends):
    assert steps(burning(stacking, (0, 1, "3s"), (5, 1, "1s")), "expire") == [ends]


def test_a_refresh_between_the_last_pulse_and_expiry_keeps_the_pulses_coming():
    fight = burning("refresh", (0, 1, "2.5s"), (22, 1, "2.5s"))
    assert steps(fight, "damage") == [10, 20, 30, 40]


def test_stacks_stop_at_their_cap():
    fight = burning("stack", *[(step, 1, "1s") for step in range(5)], max_stacks=3)
    assert amounts(fight, "damage") == [3]


def test_a_copy_over_the_cap_takes_the_place_of_the_oldest():
    fight = burning("independent", (0, 1, "1s"), (1, 2, "1s"), (2, 3, "1s"), max_stacks=2)
    assert amounts(fight, "damage") == [2, 3]


def test_a_duration_rounds_up_to_whole_steps():
    assert steps(burning("refresh", (0, 1, "201ms")), "expire") == [3]


def test_a_status_can_be_inspected():
    abilities = {"burn": on_enemy({"apply": "burn", "amount": 7})}
    fight = spar(abilities, [(0, "burn")], statuses={"burn": BURN}).run("1.2s")
    [held] = fight.unit("dummy").held
    assert (held.source, held.magnitude, held.remaining_s, held.next_pulse_s) == (
        "hero",
        7,
        1.8,
        0.8,
    )
