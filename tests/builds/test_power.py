"""The Power sheet, and the gates that hold the game to its principles."""

import math
from functools import cache
from statistics import geometric_mean

import pytest
from support import restaged

import tiltyard

# Offence and toughness of the design's six builds at T1 and T5, the root of the ratio of their
# powers, and the root of the T5 power.
DESIGNED = [
    (5.3, 1.0, 160, 3.3, 9.98, 22.98),
    (4.9, 1.1, 118, 4.3, 9.70, 22.53),
    (4.7, 1.3, 86, 7.8, 10.48, 25.90),
    (3.4, 1.4, 56, 10.4, 11.06, 24.13),
    (2.7, 2.7, 22, 33, 9.98, 26.94),
    (1.8, 3.8, 9.4, 69, 9.74, 25.47),
]


@cache
def builds():
    return tiltyard.load("builds")


def on_paper(high, low):
    sides = {"high": [high], "low": [low], "bare": [{"unit": "naked", "priority": []}]}
    return restaged(builds(), {"scenarios.on-paper.sides": sides}).fight("on-paper").run().metrics


def given(offence, toughness):
    stats = {"class_damage": f"{offence} - 1", "hits_bonus": f"{toughness} - 1"}
    return {"unit": "naked", "priority": [], "stats": stats}


@pytest.mark.parametrize("row", DESIGNED)
def test_a_fighter_beats_the_root_of_the_ratio_of_powers(row):
    figures = on_paper(given(*row[2:4]), given(*row[:2]))
    assert (figures["beats_t1_builds"], figures["beats_naked"]) == pytest.approx(row[4:], abs=0.005)


def test_the_sheet_multiplies_the_catalogues_buckets():
    pieces = ["hood", "vest", "shoes", "gloves", "sleeves", "leggings"]
    slots = ["head", "body", "feet", "hands", "arms", "legs"]
    wears = {slot: f"cloth_{piece}" for slot, piece in zip(slots, pieces, strict=True)}
    wears |= {"main_hand": {"item": "longsword", "exceptional": 1}, "neck": "glass_heart"}
    figures = on_paper({"unit": "naked", "rank": 5, "wears": wears, "priority": []}, "naked")
    assert figures["offence"] == pytest.approx(1.6 * 1.2 * 4.6 * 1.6, abs=0.001)
    # Two thirds of what comes in is physical, and 90 ward meets the rest.
    assert figures["toughness"] == pytest.approx(1 / (2 / 3 + 1 / 3 / 1.9) / 1.5, abs=0.001)


def test_danger_follows_the_sheet():
    six = builds().pack.game.sheets["power"].over["build"]
    game = builds().with_changes(
        {"sheets.power.over": {"kitted": 0, "grade": "1..5", "build": str(six)}}
    )
    rows, tables = game.lab(jobs=1).sheet("power").rows, game.pack.data["tables"]
    for grade in "12345":
        for column in ("offence", "toughness"):
            mean = geometric_mean(r.figures[column].value for r in rows if r.at["grade"] == grade)
            assert math.isclose(
                float(tables[f"danger_{column}"]["keyed"][grade]), mean, rel_tol=0.05
            )


def test_every_gate_passes():
    result = builds().lab(jobs=1).gate(fights=200)
    assert {gate.name: gate.verdict for gate in result.gates if gate.verdict != "pass"} == {}


@pytest.mark.parametrize(
    ("gate", "changes"),
    [
        ("the-tier-never-changes-a-speed", {"items.of_haste.modify.attack_speed": "5% * mult"}),
        ("the-tier-never-changes-a-chance", {"items.of_precision.modify.crit_chance": "2% * tier"}),
        (
            "no-material-has-a-bonus",
            {"items.plate_helm.modify": {"crit_multiplier": "10% * material"}},
        ),
        ("every-family-has-an-escape", {"abilities.concussion.tags": ["control"]}),
        ("no-item-rolls", {"items.frostbite_ring.hooks.0.when": "chance(10%)"}),
        ("a-q-is-worth-two-blows", {"abilities.cleave.numbers.coef": "240%"}),
        ("a-t5-build-is-worth-ten-of-t1", {"tables.magnitudes.keyed.5": 3}),
        ("fights-agree-with-the-sheet", {"items.skirt_of_flame.modify.paper_ticks": "0%"}),
        ("triggers-add-30-percent-at-t1", {"items.skirt_of_flame.numbers.dot": "60% * mult"}),
    ],
)
def test_a_gate_fails_when_its_principle_is_broken(gate, changes):
    assert (
        builds().with_changes(changes).lab(jobs=1).gate(gate, fights=10).gates[0].verdict == "fail"
    )
