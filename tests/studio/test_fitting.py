"""A ship is fitted by the pack's rules, and its gauges follow the orders given in a trial."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import tiltyard
from tiltyard.lab.part_troubles import incidents
from tiltyard.play.gauges import read_gauges

CORVETTE = {"unit": "corvette"}
LOOP = "like: pulse_laser\nstats: {damage: {max: item.range}, range: {max: item.damage}}"
CLOCKWORK = """
extend: starter
power: {tiers: [ward, arms]}
equipment: {slots: {core: {}, hand: {}, body: {}}}
items:
  mainspring: {slot: core, power: {output: 12}}
  blade: {slot: hand, power: {capacitor: 8, recharge: 1s}, action: {effects: [damage: 9]}}
  plate: {slot: body, power: {draw: 4, tier: ward}}
units:
  knight: {wears: {core: mainspring, hand: blade, body: plate}, priority: [hand]}
"""


def wearing(**slots):
    return CORVETTE | {"wears": slots}


def test_the_budget_feeds_each_tier_in_turn_in_any_pack(serve):
    Path("clockwork.yaml").write_text(CLOCKWORK)
    served = serve("clockwork.yaml")
    assert list(served.call("fitting/choices")["ships"]) == ["knight"]

    def fed(**wears):
        bus = served.call("fitting/sheet", fit={"unit": "knight", "wears": wears})["gauges"]["bus"]
        return pytest.approx([tier["fed"] for tier in bus["tiers"]], abs=1e-3)

    half = {"item": "mainspring", "throttle": "50%"}
    assert fed() == [4, 8]
    assert fed(core=half) == [4, 2]
    assert fed(core=half, hand={"item": "blade", "power": "ward"}) == [6, 0]

    file = served.call("fitting/pack_file", fit={"unit": "knight", "wears": {"core": half}})
    Path("clockwork.yaml").unlink()
    Path(file["name"]).write_text(file["text"])
    assert tiltyard.load(file["name"]).refit("knight_refit")["core.throttle"] == 0.5


def test_each_refusal_names_its_cause(serve):
    served = serve("ship")

    def drafted(text):
        return wearing(gun_1={"item": "mine"}) | {"drafts": [{"name": "mine", "text": text}]}

    tiny = {"name": "pod", "text": "like: cutter_hull\nheat: {grid: P R}"}
    starved = "like: pulse_laser\npower: {recharge: {max: 1, terms: {supply: 1}}}"
    for fit, cause in [
        (wearing(gun_1={"item": "flywheel"}), "does not go in `gun_1`; it fits bank"),
        (wearing(hull={"item": "pod"}) | {"drafts": [tiny]}, "`pod` has no `bank` for `flywheel`"),
        (wearing(bank={"item": "flywheel", "throttle": "5%"}), "`throttle` means nothing"),
        (wearing(wing={"item": "railgun"}), "unknown slot `wing`"),
        (drafted(LOOP), "depends on itself: `damage` of `mine`.*`range` of `mine`"),
        (drafted(starved), "`recharge` of `mine`.*`supply`|`supply`.*`recharge` of `mine`"),
        (drafted("a few words"), "a `design` is a mapping"),
        ({"unit": "barge"}, "unknown unit"),
    ]:
        with pytest.raises(served.Refused, match=cause):
            served.call("fitting/compare", fit=CORVETTE, other=fit)
    assert served.call("fitting/compare", fit=CORVETTE, other=CORVETTE) == []


def test_an_upgrade_is_priced_traced_and_kept_in_the_pack_file(serve):
    served = serve("ship")
    lens = {"slot": "gun_1", "station": "lens_works", "role": "focusing_array"}
    lens |= {"fit": wearing(gun_1={"item": "yard_lasers", "power": "high"})}
    with pytest.raises(served.Refused, match="locked until `lens_survey`"):
        served.call("fitting/upgrade", **lens, inputs=["clear_sapphire"], unlocked=[])
    first = served.call(
        "fitting/upgrade", **lens, inputs=["clear_sapphire"], unlocked=["lens_survey"]
    )
    moved = {move["name"]: (move["before"], move["after"]) for move in first["moves"]}
    assert first["cost"] == 50 + 120
    assert moved["gun_1.range"] == (200, 260)  # from 100 to 300, at 50% and then 80%
    assert "gun_2.range" not in moved

    bench = {"slot": "gun_1", "station": "dockside_bench", "role": "emitter"}
    fit = served.call("fitting/upgrade", fit=first["fit"], **bench, inputs=[], unlocked=[])["fit"]
    lots = served.call("fitting/provenance", fit=fit, slot="gun_1")["lots"]
    assert [*lots] == ["pulse_laser_mk3", "pulse_laser_mk2", "yard_lasers", "clear_sapphire"]
    working = served.call("fitting/working", fit=fit, stat="gun_1.range")
    [term] = working["lines"][0]["lines"]
    assert (working["value"], term["label"], term["value"]) == (260, "gun_1.focusing_array", 0.8)

    file = served.call("fitting/pack_file", fit=fit)
    assert "extend: ship" in file["text"]
    Path(file["name"]).write_text(file["text"])
    saved = tiltyard.load(file["name"]).refit("corvette_refit")
    assert (saved["gun_1.range"], saved["gun_1.emitter"], saved["gun_1.tier"]) == (260, 0.625, 2)


def test_gauges_agree_with_the_totals_and_give_the_reason_for_a_shutdown():
    fight = tiltyard.load("ship").fight("deep-freeze").run("25s")
    before = fight.unit("lark").totals
    fight.step()
    gauges = read_gauges(fight.stage, fight.world, fight.index_of("lark"))
    for tier in gauges.bus.tiers:
        rates = [
            10 * (gauges.totals[total] - before[total])
            for total in (f"{tier.name}_asked", f"{tier.name}_fed")
        ]
        assert [tier.asked, tier.fed] == pytest.approx(rates, abs=1e-3)
    gun = next(part for part in gauges.parts if part.slot == "gun_1")
    under = [cell.temperature for cell in gauges.hull if cell.slots == ["gun_1"]]
    assert gun.temperature == pytest.approx(sum(under) / 2, abs=1e-3)
    assert (gun.running, gun.band.cool, gun.band.warm) == (False, 259, 283)
    [stop] = (each for each in incidents(fight, "lark", 40) if each.slot == "gun_1")
    assert stop.kind == "shutdown"
    assert "too cold" in stop.why


def test_a_dry_run_is_the_scenarios_own_fight_until_the_fit_changes(serve):
    served = serve("ship")
    run = served.call("fitting/dry_run", fit=CORVETTE, scenario="duel", seat="lark")
    fight = tiltyard.load("ship").fight("duel")
    assert 30 < len(run["moments"]) <= 60
    for moment in run["moments"]:
        assert moment["gauges"]["hp"]["now"] == fight.run(moment["steps"]).unit("lark").hp
    assert fight.over
    assert run["won"] == (fight.winner == "blue")

    dark = wearing(reactor={"item": "yard_cores", "throttle": "0%"})
    run = served.call("fitting/dry_run", fit=dark, scenario="duel", seat="lark")
    assert run["won"] is False
    assert {moment["gauges"]["bus"]["generated"] for moment in run["moments"]} == {0}


def test_a_refused_equip_is_explained_and_changes_nothing(serve, visit):
    page = visit(serve("ship"), "fitting")
    gun, box = page.locator('[data-key="show gun_1"]'), page.get_by_role("dialog")
    page.get_by_role("button", name="Change Gun 1").click()
    box.get_by_label("Find a part").fill("flyw")
    box.get_by_role("button", name="Flywheel").click()
    expect(box.get_by_role("alert")).to_contain_text("Flywheel does not go in gun 1. It fits bank.")
    box.get_by_role("button", name="Draft a new design").click()
    box.get_by_label("The design").fill(LOOP)
    box.get_by_role("button", name="Check it").click()
    expect(box.get_by_role("alert")).to_contain_text("damage of my gun 1 in gun 1 → range of")
    expect(box.get_by_role("button", name="Fit it")).to_be_disabled()
    expect(gun).to_contain_text("Yard lasers")

    box.get_by_label("Find a part").fill("")
    box.get_by_role("button", name="Railgun").click()
    expect(box.get_by_role("row", name="Gun 1 range")).to_contain_text("+120")
    box.get_by_role("button", name="Fit it").click()
    expect(gun).to_contain_text("Railgun")
    page.reload()
    expect(gun).to_contain_text("Railgun")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert "railgun" in download.value.path().read_text()


def test_the_throttle_moves_a_live_gauge(serve, visit):
    page = visit(serve("ship"), "fitting")
    bus = page.get_by_role("group", name="Power bus")
    page.get_by_label("Time in the dry run").fill("30")
    expect(bus).to_contain_text("At 18s")  # 342 steps, in strides of 6
    expect(page.get_by_role("img", name="Heat of the hull")).to_be_visible()
    page.get_by_label("Reactor throttle").fill("50")
    expect(page.locator('[data-key="show gun_1"]')).to_contain_text("Brownout")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()

    page.get_by_role("button", name="Start the trial").click()
    expect(page.get_by_role("log", name="Brownouts")).to_be_visible()
    generated = bus.get_by_role("group", name="Generated").locator(".figure")
    expect(generated).to_have_text("62.5")  # halfway from 45 to 80
    page.get_by_label("Reactor throttle").fill("8")
    page.get_by_role("button", name="Start").first.click()
    expect(generated).to_have_text("5.0")
    expect(page.get_by_role("log", name="Brownouts")).to_contain_text("Shield: gets")
    page.get_by_label("Drive tier").select_option("critical")
    expect(bus.get_by_role("group", name="Medium").locator(".figure")).to_have_text("\N{EN DASH}")
