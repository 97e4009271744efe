"""Talents are spent by the pack's rules, and the build that results can be tried and played."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

TREES = """
extend: starter
stats: {rank: {default: 1, max: 5}}
talents:
  points: 2 * rank
  branches:
    knives:
      talents:
        hardy: {modify: {max_hp: 15}}
        quick: {needs: 1, patch: {ability: stab, cooldown: 3s}}
units:
  rogue: {branches: [knives]}
"""


def warrior(level, *talents):
    return {"unit": "warrior", "stats": {"level": level}, "talents": talents}


def nodes_of(sheet):
    tiers = (tier for tree in sheet["trees"] for tier in tree["tiers"])
    return {node["talent"]["name"]: node for tier in tiers for node in tier["nodes"]}


def test_a_sheet_has_the_trees_and_the_fighter_that_they_make(serve):
    served = serve("arena")
    sheet = served.call("talents/sheet", build=warrior(5, "rend", "sunder", "deep_wounds"))
    assert (sheet["earned"], sheet["points"]) == (4, 1)
    assert [tier["needs"] for tier in sheet["trees"][1]["tiers"]] == [0, 2, 4]
    nodes = nodes_of(sheet)
    assert nodes["rend"]["learnt"]
    assert (nodes["duelists_step"]["learnt"], nodes["duelists_step"]["refusal"]) == (False, None)
    assert "needs 4 talents of `mastery` before it, and has 3" in nodes["execute"]["refusal"]
    assert "Cooldown 3s, delay 0.2s, range 2" in nodes["rend"]["talent"]["lines"]
    power = next(each["value"] for each in sheet["stats"] if each["name"] == "attack_power")
    (deals,) = (line for line in nodes["rend"]["talent"]["lines"] if line.startswith("Deals: "))
    assert float(deals.removeprefix("Deals: ")) == pytest.approx(0.3 * power, abs=0.005)
    bulwark = nodes["bulwark"]["talent"]
    assert bulwark["lines"] == [bulwark["about"]]
    assert {each["name"] for each in sheet["abilities"]} == {"slash", "cleave", "charge", "rend"}
    stats = {s["name"]: (s["untalented"], s["value"], s["percent"]) for s in sheet["stats"]}
    assert stats["crit_chance"] == (0.1, 0.2, True)
    assert stats["max_hp"] == (208, 208, False)  # 100 * 130% * (1 + 4 * 15%)
    assert stats["hp_regen"] == (8.32, 8.32, False)

    with pytest.raises(served.Refused, match="needs 2 talents"):
        served.call("talents/sheet", build=warrior(5, "frenzy"))
    too_many = warrior(3, "gone", "rend", "deep_wounds", "sunder", "bulwark")
    assert served.call("talents/legal", build=too_many) == ["rend", "sunder"]


def test_an_estimate_differs_from_the_scenario_only_by_the_build(serve):
    served = serve("arena")

    def estimate(build, seat="warrior"):
        where = {"scenario": "pack-pull", "seat": seat}
        return served.call("talents/estimate", build=build, **where, fights=3)

    written = estimate(None)
    plan = ("reckless_assault", "bloodthirst", "frenzy", "rampage", "berserk")
    assert estimate(warrior(6, *plan)) == written
    assert "bloodthirst" in written["sources"]
    assert {"rend", "bleed"} <= estimate(warrior(6, "rend"))["sources"].keys()
    assert "slash" in estimate(warrior(6), seat="cleric")["sources"]
    with pytest.raises(served.Refused, match="has no fighter `bard`"):
        estimate(None, "bard")


def test_any_pack_with_talents_has_them(serve):
    Path("trees.yaml").write_text(TREES)
    served = serve("trees.yaml")
    [rogue] = served.call("talents/choices")["classes"]
    assert rogue["dials"] == [{"stat": "rank", "usual": 1, "least": None, "most": 5}]
    build = {"unit": "rogue", "stats": {"rank": 2}, "talents": ["hardy", "quick"]}
    sheet = served.call("talents/sheet", build=build)
    [hp] = (stat for stat in sheet["stats"] if stat["name"] == "max_hp")
    assert (sheet["points"], hp["value"] - hp["untalented"]) == (2, 15)
    [stab] = (each for each in sheet["abilities"] if each["name"] == "stab")
    assert any("Cooldown 3s" in line for line in stab["lines"])


def test_talents_are_learnt_and_a_fight_begun(serve, visit):
    page = visit(serve("arena"), "talents")

    def talent(name):
        return page.locator(f'[data-key="talent {name}"]')

    expect(talent("deep_wounds")).to_contain_text("Needs 2 more")
    for name in ("rend", "sunder", "deep_wounds"):
        expect(talent(name)).to_have_attribute("aria-disabled", "false")
        talent(name).press("Enter")
        expect(talent(name)).to_contain_text("Learnt")
    expect(talent("deep_wounds")).to_be_focused()
    expect(page.get_by_role("row", name="Crit chance")).to_contain_text("+10%")
    page.get_by_role("button", name="Take back").click()
    expect(page.locator(".points")).to_have_text("3 of 5 points left")

    page.reload()
    expect(talent("sunder")).to_contain_text("Learnt")
    expect(talent("deep_wounds")).to_contain_text("+ Learn")
    expect(page.get_by_role("group", name="Estimate")).to_contain_text("as written")
    page.get_by_role("button", name="Play this fight").click()
    expect(page.locator(".hud")).to_contain_text("Rend")
    expect(page.locator(".hud")).not_to_contain_text("Bloodthirst")
