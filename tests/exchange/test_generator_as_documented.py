"""What the docs say of draws, against fights."""

from fractions import Fraction
from math import floor

import pytest
from parity_support import DOCS
from support import amounts, events

import tiltyard

HERO = DOCS.luck(3, 2, "blue/hero/1")


def fight(does=({"damage": 1},), *, hero=None, foes=("dummy",), target="enemy", **rules):
    poke = {"recovery": "1s", "target": target, "effects": list(does)}
    game = {
        "step": "1s",
        "time_limit": "8s",
        "stats": {"max_hp": 10**10, "no": 0},
        "units": {"hero": hero or {"priority": ["poke"]}, "dummy": {}},
        "scenarios": {"test": {"sides": {"blue": ["hero"], "red": list(foes)}}},
        **rules,
        "abilities": {"poke": poke, "prod": poke, **rules.get("abilities", {})},
    }
    return tiltyard.load(game).fight(seed=3, index=2).run()


def roll(number, sides, stream="poke", luck=HERO):
    return DOCS.roll(luck, stream, number, sides)


def draws(played):
    return [draw for event in played.events for draw in event.draws]


@pytest.mark.parametrize(
    ("formula", "each", "expected"),
    [
        ("1 + chance(45.678%)", 1, lambda n: 1 + (roll(n, 10_000) < 4567)),
        ("1 + chance(50%, own)", 1, lambda n: 1 + (roll(n, 10_000, "own") < 5000)),
        ("2d6", 2, lambda n: roll(n, 6) + roll(n + 1, 6) + 2),
        ("2d20kl1", 2, lambda n: min(roll(n, 20), roll(n + 1, 20)) + 1),
        ("dice(1, 6.9)", 1, lambda n: roll(n, 6) + 1),
        ("1d1048576", 1, lambda n: roll(n, 2**20) + 1),
        ("1d1048577", 1, lambda n: roll(n, 2**20 + 1) + 1),
        ("uniform(100, 300)", 1, lambda n: float(100 + Fraction(200 * roll(n, 10_001), 10_000))),
        ("between(9.5, 2.5)", 1, lambda n: 2 + roll(n, 8)),
        ("10 * 1d6 + 1d8", 2, lambda n: 10 * (roll(n, 6) + 1) + roll(n + 1, 8) + 1),
        ("dice(1, 1d4)", 2, lambda n: roll(n + 1, roll(n, 4) + 1) + 1),
        ("chance(0%) + chance(100%) + 1d1 + between(1, 1) + 1d9", 5, lambda n: 4 + roll(n + 4, 9)),
        ("0 * 1d6 + 1d9", 2, lambda n: 1 + roll(n + 1, 9)),
        ("dice(source.no, 6) + dice(2, source.no) + 1d9", 1, lambda n: 1 + roll(n, 9)),
        ("(1d6 if source.no else 0) + 1d9", 1, lambda n: 1 + roll(n, 9)),
        (
            "(source.no and chance(5%)) + (not source.no or chance(5%)) + 1d9",
            1,
            lambda n: 2 + roll(n, 9),
        ),
    ],
)
def test_a_formula_uses_its_draws_as_told(formula, each, expected):
    dealt = amounts(fight([{"damage": formula}]), "damage")
    assert dealt[:6] == [expected(1 + each * hit) for hit in range(6)]


def test_each_place_has_the_label_that_is_told():
    played = fight(
        [
            {"let": {"luck": "1d4"}, "do": [{"damage": "luck + 1d4"}]},
            {"damage": 1, "via": "magic"},
            {"heal": 1},
            {"apply": "rot"},
        ],
        damage={"unused": "1d6", "dealt": "amount"},
        heal={"healed": "amount + 1d6"},
        pipelines={"magic": {"burnt": "amount + 1d6"}},
        statuses={
            "rot": {
                "duration": "3s",
                "every": "1s",
                "numbers": {"dose": "1d6"},
                "effects": [{"sip": {}}, {"heal": "dose"}],
            }
        },
        effects={"sip": {"do": [{"heal": "1d6"}]}},
    )
    labels = {"poke", "poke.luck", "damage.unused", "heal.healed", "magic.burnt", "rot"}
    assert {draw.stream for draw in draws(played)} == labels
    assert all(each.roll == roll(each.number, each.sides, each.stream) for each in draws(played))


def test_an_effect_that_does_not_happen_draws_nothing():
    played = fight([{"when": "source.no", "damage": "1d6"}, {"damage": "1d9"}])
    assert amounts(played, "damage")[:4] == [1 + roll(n, 9) for n in (1, 2, 3, 4)]


def test_weighted_rows():
    rows = [{"use": "poke", "weight": 0.33333}, {"use": "prod", "weight": 0.5}]
    used = [event.subject for event in events(fight(hero={"priority": rows}), "use")]
    assert used[:8] == ["poke" if roll(n, 8333, "priority") < 3333 else "prod" for n in range(1, 9)]
    assert draws(fight(hero={"priority": rows[1:]}))[0].sides == 5000


def test_ties_and_weighted_targets():
    tied, weighted = {"side": "enemy", "ties": "random"}, {"side": "enemy", "weight": 2}
    for target, sides in ((tied, 3), (weighted, 60_000)):
        hit = [e.target for e in events(fight(foes=["dummy"] * 3, target=target), "damage")]
        places = [floor(3 * roll(n, sides, "target_tie") / sides) for n in range(1, 9)]
        assert hit[:8] == [f"dummy_{place + 1}" for place in places]
    assert draws(fight(target=tied)) == []
    assert draws(fight(target=weighted))[0].sides == 20_000


def test_the_toss():
    played = fight(foes=["hero"], resolve={"commit": "action", "order": "tossed"})
    firsts = [event.source for event in events(played, "use")][::2]
    expected = ["red.hero" if DOCS.is_reversed(3, 2, step) else "blue.hero" for step in range(8)]
    assert firsts[:8] == expected


def test_a_summon_and_the_field_have_their_identities():
    call = {"cooldown": "99s", "recovery": "99s", "target": "self", "effects": [{"summon": "imp"}]}
    played = fight(
        [{"damage": "1d1000"}],
        abilities={"call": call},
        units={"hero": {"priority": ["call"]}, "imp": {"priority": ["poke"]}, "dummy": {}},
        timeline={"quake": {"at": "2s", "effects": [{"damage": "1d1000", "to": {"side": "any"}}]}},
    )
    imp, field = (DOCS.luck(3, 2, identity) for identity in ("blue/#/1", ""))
    assert amounts(played, "damage", subject="poke")[0] == 1 + roll(1, 1000, luck=imp)
    assert amounts(played, "damage", subject="quake")[0] == 1 + roll(1, 1000, "quake", field)
