"""What a designer is told of a mistake in an engagement, a wall or a command."""

import pytest
from engagement_support import GROUND, enemies, game, phases, searching, stand, start, tuned
from support import problems

from tiltyard import InputError

TIMES = ["pursue", "breakoff", "assess_every", "memory", "observe", "retry"]
WALLS = "scenarios.bout.walls"
ON_TILES = """
stats: {max_hp: 9}
tiles: {size: [6, 6]}
abilities: {hit: {effects: [damage: 1]}}
units: {u: {priority: [hit]}}
scenarios: {s: {sides: {a: [u], b: [u]}}}
"""


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        *((tuned(**{key: "0s"}), f"`{key}` must be at least a step") for key in TIMES),
        *((searching(**{key: "0s"}), f"`{key}` must be at least") for key in ("time", "inspect")),
        *((tuned(**{key: "-1s"}), f"`{key}` cannot be") for key in ("confirm", "stagger")),
        *((tuned(**{key: 0}), f"`{key}` goes from 1") for key in ("footprint", "region")),
        *((tuned(**{key: -1}), f"`{key}` goes from 0") for key in ("earshot", "regroup")),
        (tuned(longest_route=100_001), "from 1 to 100,000"),
        (tuned(clearance=2), "has no unit"),
        (tuned(pursue="source.hp * 1s"), "must be a constant"),
        (tuned(footprint="pace"), "constant"),
        (tuned(sight="target.hp"), "`target` is not a unit that is in view"),
        (tuned(sight=-1), "nothing can be in this range"),
        (tuned(close_to="reech"), "reech"),
        (tuned(ranged="[blot]"), "did you mean `bolt`?"),
        (tuned(melee="[bolt]"), "under both `ranged` and `melee`"),
        (tuned(ranged="[]", melee="[]"), "nothing would ever confirm"),
        (searching(travel=-1), "`travel` goes from 0"),
        (searching(viewpoints=1.5), "a whole number"),
        (searching(inspections=-1), "a whole number"),
        (searching(lead="-1s"), "`lead` cannot be"),
        (["plane.directions=compass"], "walked in any direction"),
        (["plane=null"], "an `engagement` needs"),
        ([f"{WALLS}={{w: [1, 2, 3]}}"], "`[west, south, east, north]`"),
        ([f"{WALLS}={{w: [3, 2, 3, 4]}}"], "`w` has no area"),
        ([f"{WALLS}={{w: [1, 2, 121, 4]}}"], "from [0, 0] to [120, 100]"),
        ([f"{WALLS}={{w: [1, 2, wide, 4]}}"], "wide"),
        (
            [f"{WALLS}={{w: [1, 2, 3, 4]}}", "scenarios.bout.gaps={pit: [9, 49, 11, 51]}"],
            "inside `pit`",
        ),
        (["abilities.poke.target={side: enemy, through_walls: 3}"], "true"),
        (["statuses.stalled.prevents=[decide]"], "deciding"),
    ],
)
def test_a_mistake_is_named(changes, words):
    found = problems(GROUND, *changes)
    assert any(words in problem for problem in found), found


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("scenarios.s.walls={w: [1, 1, 2, 2]}", "draw terrain on a `map`"),
        ("abilities.hit.when=sees(source, target)", "tiles have none"),
        ("units.u.engagement={melee: [hit]}", "walked in any direction"),
    ],
)
def test_tiles_have_none_of_this(change, words):
    assert any(words in problem for problem in problems(ON_TILES, change))


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ({"do": "leave"}, "unit"),
        ({"do": "leave", "unit": "anne"}, "did you mean `ann`?"),
        ({"do": "stage", "unit": "ann"}, "unit"),
    ],
)
def test_a_bad_command_is_refused(command, words):
    with pytest.raises(InputError, match=words):
        start().command(command)


def test_a_stage_needs_a_pursuer():
    with pytest.raises(InputError, match="no one here has an `engagement`"):
        start("scenarios.bout.sides.pack=[post]").command(do="stage")


@pytest.mark.parametrize("radius", [0, 0.5, 9_000])
def test_the_largest_figures_still_pursue(radius):
    most = 100_000
    fight = game(
        f"plane={{size: [{most}, {most}], speed: 50000, radius: {radius}}}",
        enemies(enemy=(most, most)),
        f"{WALLS}={{w: [20000, 50000, 50000, 51000]}}",
        *tuned(sight=2 * most, longest_route=most, footprint=most, region=most, earshot=most),
        *searching(travel=most, lead="100000s"),
    ).fight()
    fight.command(do="leave", unit="bob")
    stand(stand(fight, (70_000, 20_000)).run(1), (60_000, 20_000)).run(2)
    stand(fight, (0, 0)).run(100)
    assert phases(fight)[0] == (0, "pursue")
    assert all(0 <= metres <= most for metres in fight.unit("enemy").position)
