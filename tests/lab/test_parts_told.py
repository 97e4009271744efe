"""What the lab says of parts. The rig makes 10 a second: 8 for the ward, and 2 of the 4 that the
gun asks for. So the gun gathers its 4 in 2s."""

import subprocess
import sys
from functools import cache

import pytest
from support import pack

from tiltyard import InputError
from tiltyard.exchange.pages import to_html
from tiltyard.lab import history
from tiltyard.lab.diagnosis import diagnose
from tiltyard.lab.explanations import explain_stat, explain_why_not
from tiltyard.lab.narration import sentence
from tiltyard.lab.pages.blocks import Plot
from tiltyard.lab.pages.fights import fight_page
from tiltyard.lab.preview import preview
from tiltyard.lab.telling import short_telling
from tiltyard.lab.tooltips.book import Tooltips
from tiltyard.play.loadouts import Loadout

RIG = """
name: Rig
step: 100ms
time_limit: 10s
power: {tiers: [high, low]}
heat: {start: 300, radiation: 0, conduction: 0%}
equipment:
  quality: 50%
  slots: {hull: {}, core: {}, bank: {}, ward: {}, gun: {symbol: G}, scope: {}, rack: {}}
stats: {max_hp: 100, cover: 0}
items:
  frame: {slot: hull, heat: {mass: 100, grid: "G #"}}
  dynamo: {slot: core, power: {output: 10}}
  cell: {slot: bank, power: {storage: 5}}
  screen:
    slot: ward
    stats: {strength: {max: 40, terms: {supply: 2}}}
    power: {tier: high, draw: 8}
    modify: {cover: item.strength}
  zapper:
    slot: gun
    price: 100
    durability: 50
    wear: 1
    roles: [lens]
    stats: {harm: {min: 10, max: 20, terms: {lens: 1, heat: 1}}}
    power: {tier: low, capacitor: 4, recharge: 1s}
    heat: {band: {coldest: 200, hottest: 400, optimum: 300}}
    action: {cooldown: 100ms, effects: [damage: item.harm]}
  sight: {slot: scope, stats: {gain: 1.5}, tunes: {gun: {harm: {scale: item.gain}}}}
  flare: {slot: rack, price: 7, consumable: {holds: 1}, fuel: {burn: 1}}
lots:
  fine: {of: zapper, maker: Acme, roles: {lens: 80%}}
abilities:
  poke: {cooldown: 5s, effects: [damage: 1]}
units:
  rig:
    priority: [gun]
    wears:
      hull: frame
      core: dynamo
      bank: cell
      ward: screen
      gun: fine
      scope: sight
      rack: {item: flare, units: 2}
  post: {stats: {max_hp: 1000}, priority: [poke]}
scenarios:
  trial: {sides: {blue: [{unit: rig, name: rig}], red: [{unit: post, name: post}]}}
"""


@cache
def game(*changes):
    return pack(RIG, *changes)


def trial(*changes):
    return game(*changes).fight("trial")


def flat(lines):
    return [each for line in lines for each in (line, *flat(line.lines))]


def by_label(lines):
    return {line.label: line for line in reversed(flat(lines))}


def test_every_event_of_a_part_is_told():
    fight = trial()
    fight.command(do="operate", at="3s", unit="rig", name="ward", power="low")
    fight.command(do="operate", at="4s", unit="rig", name="core", throttle="50%")
    fight.command(do="operate", at="5s", unit="rig", name="gun", override=True)
    assert {sentence(event, fight) for event in fight.run().events} >= {
        "rig's gun browns out, with 50% of the power that it asks for",
        "rig's rack shuts down: what the item burns has run out (NO_FUEL)",
        "rig moves its ward to the low tier",
        "rig throttles its core to 50%",
        "rig turns on the heat override of its gun",
    }


def test_a_brief_recovery_is_left_out_of_the_short_telling():
    fight = trial("items.cell.power.storage=0")
    for at, throttle in (("1s", "40%"), ("2s", "100%"), ("3s", "40%"), ("9s", "100%")):
        fight.command(do="operate", at=at, unit="rig", name="core", throttle=throttle)

    def of_the_ward(events):
        return [(event.time_s, event.kind) for event in events if event.subject == "ward"]

    assert len(of_the_ward(fight.run().events)) == 4
    assert of_the_ward(short_telling(fight)) == [(1, "brownout"), (9, "restore")]


def test_a_parts_hits_are_told_in_volleys():
    fight = trial("items.flare.fuel.burn=0.1").run("4500ms")
    told = [sentence(e, fight) for e in short_telling(fight) if e.subject == "zapper in gun"]
    assert told == ["rig's zapper in gun hits post 2 times for 54, leaving 946"]


def test_a_view_has_parts_and_totals():
    fight = trial().run("1s")
    rig = fight.unit("rig")
    gun = rig.parts["gun"]
    assert (gun.item, gun.lot, gun.tier, gun.fault) == ("zapper", "fine", "low", None)
    assert (gun.stats["charge"], gun.stats["harm"]) == (2, (10 + 10 * 0.8) * 1.5)
    assert (rig.parts["core"].lot, rig.parts["core"].tier) == (None, None)
    assert [rig.totals[name] for name in ("generated", "low_asked", "low_fed")] == [10, 4, 2]
    assert (fight.unit("post").parts, fight.unit("post").totals) == ({}, {})


def test_a_starved_gun_shows_the_bus_in_that_step():
    answer = explain_why_not(trial(), "rig", "gun", "400ms")
    lines = by_label(answer.lines)
    assert answer.reason == "NOT_CHARGED"
    assert lines["generated a second"].value == 10
    assert lines["cell in bank"].verdict == "held 0 of 5, and now 0"
    assert lines["tier high"].verdict == "asked 8 a second, and got 8 (100%)"
    assert lines["tier low"].verdict == "asked 4 a second, and got 2 (50%)"
    assert lines["screen in ward asked"].value == 8
    assert [lines[k].value for k in ("got a second", "charge", "seconds to fill")] == [2, 1, 1.5]


def test_a_part_with_no_action_can_be_starved():
    answer = explain_why_not(trial("items.dynamo.power.output=6"), "rig", "ward", "1s")
    assert answer.reason == "UNDERPOWERED"
    assert "75% of what it asks for" in answer.title
    assert explain_why_not(trial(), "rig", "ward", "1s").reason is None


@pytest.mark.parametrize(
    ("change", "slot", "reason", "label", "value"),
    [
        ("heat.start=390", "gun", "TOO_HOT", "gun.performance", 0.1),
        ("heat.start=220", "gun", "TOO_COLD", "gun.temperature", 220),
        ("items.zapper.wear=50", "gun", "WORN_OUT", "gun.durability", 0),
        ("items.flare.price=1", "rack", "NO_FUEL", "rack.left", 0),
        ("items.screen.runs=source.hp > 100", "ward", "SWITCHED_OFF", "runs", 0),
    ],
)
def test_a_stopped_part_says_why(change, slot, reason, label, value):
    answer = explain_why_not(trial(change), "rig", slot, "3s")
    assert (answer.reason, by_label(answer.lines)[label].value) == (reason, value)


def test_a_parts_stat_names_its_terms_lot_and_tuners():
    answer = explain_stat(trial("heat.start=350"), "rig", "gun.harm")
    lines = by_label(answer.lines)
    assert answer.value == (10 + 10 * 0.8 * 0.5) * 1.5
    assert "the lot fine" in lines["gun.lens"].verdict
    assert "the heat term" in lines["gun.performance"].verdict
    assert lines["gun.temperature"].value == 350
    assert lines["sight in scope scales by"].value == lines["scope.gain"].value == 1.5
    assert [line.label for line in answer.affects] == ["the action of zapper in gun"]


def test_a_units_stat_opens_down_to_a_condition_as_it_now_stands():
    fight = trial("items.dynamo.power.output=4")
    answer = explain_stat(fight, "rig", "cover", "1s")
    assert (answer.value, by_label(answer.lines)["ward.supply"].value) == (40 * 0.5**2, 0.5)
    reached = flat(explain_stat(fight, "rig", "ward.supply", "1s").affects)
    assert [line.label for line in reached] == ["ward.strength", "cover"]


def test_the_page_charts_what_the_rig_did():
    fight = trial().run()
    before = fight.state_hash
    page = fight_page(fight, diagnose(fight))
    plots = {b.title.split()[0].strip(":,"): b for b in page.blocks if isinstance(b, Plot)}
    assert fight.state_hash == before
    assert plots["Power"].series["low"] == pytest.approx([2] * len(plots["Power"].times))
    assert plots["Power"].wanted["low"][0] == pytest.approx(4)
    assert plots["Capacitors"].series["gun"][10] == 0.5
    assert set(plots["Temperature"].series["gun"]) == {300}
    assert plots["Wear"].series["gun"][30] == pytest.approx(1 / 50)
    assert plots["Running"].series["in all"][30] == 2 * 7 + 100 / 50
    assert plots["HP"].series["post"][-1] == fight.unit("post").hp


def test_a_page_keeps_names_as_text():
    fight = trial("name=<i>Rig</i>").run()
    assert "<h1>&lt;i&gt;Rig" in to_html(fight_page(fight, diagnose(fight)))


def test_a_long_fight_of_many_is_sampled_within_bounds(monkeypatch):
    monkeypatch.setattr(history, "MOST_MOMENTS", 10)
    monkeypatch.setattr(history, "MOST_FIGHTERS", 2)
    fight = trial("scenarios.trial.sides.blue=[{unit: rig, count: 3}]").run()
    sampled = history.history_of(fight)
    assert len(sampled.times) <= 11
    assert (sampled.times[0], sampled.times[-1], sampled.left_out) == (0, 10, 2)
    assert [views[0].side for views in sampled.views.values()] == ["blue", "red"]


def test_the_command_line_reaches_parts_and_keeps_files(terminal, tmp_path):
    file, page = tmp_path / "rig.yaml", tmp_path / "fight.html"
    file.write_text(RIG)
    assert terminal.json("explain", file, "--stat", "rig.gun.harm")["value"] == 27
    assert "`gun.harm`" in terminal("explain", file, "--stat", "rig.gun.ham", code=2)
    assert "`gun`" in terminal("explain", file, "--why-not", "rig.gnu", code=2)
    page.write_text("mine")
    assert "already exists" in terminal("fight", file, "--charts", page, code=2)
    assert page.read_text() == "mine"
    terminal("fight", file, "--charts", page, "--force")
    assert "Power by tier" in page.read_text()
    shown = terminal.json("loadout", file, "rig", "--wear", "fine,power=high,override=true")
    assert shown["fighter"]["wears"] == {"gun": {"item": "fine", "power": "high", "override": True}}


def test_a_diagnosis_names_the_starved_part():
    leads = {lead.category: lead.evidence for lead in diagnose(trial().run(), "blue").leads}
    assert leads["power"] == "short of power: rig's gun for 10s, fed 50%"
    assert leads["supplies"] == "out of fuel: rig's rack for 8s"


def test_a_preview_names_each_lot():
    (foe,) = preview(trial("scenarios.trial.sides={a: [post], b: [rig]}")).foes
    assert "zapper in gun (lot fine)" in foe.rules


def test_tooltips_of_a_part_and_of_a_lot():
    tips = Tooltips(game().pack)
    assert "Harm 15 (10 to 20, by lens, heat)" in tips.of("zapper").text
    assert "Tunes gun: x150% harm" in tips.of("sight").text
    lot = tips.of("fine")
    assert (lot.kind, lot.design.item, lot.design.roles["lens"].value) == ("lot", "zapper", 0.8)
    assert lot.design.action.effects[0].amount.value == 18
    assert tips.of("fine", wearer="rig").design.action.effects[0].amount.value == 27


def test_a_loadout_carries_lots_and_settings():
    build = Loadout.of(game().pack, "rig", {}).with_settings("core", throttle="40%")
    wears = build.fighter["wears"]
    assert wears["gun"] == {"item": "fine"}
    assert wears["rack"] == {"item": "flare", "units": 2}
    assert wears["core"] == {"item": "dynamo", "throttle": "40%"}
    assert build.wear("core", "dynamo").fighter["wears"]["core"] == {"item": "dynamo"}
    assert "means nothing" in build.with_settings("core", units=2).problems[0]
    with pytest.raises(InputError, match="a code cannot hold"):
        _ = build.code


def test_what_is_owned_must_be_of_the_lot_and_enough():
    build = Loadout.of(game().pack, "rig", {})

    def owned(*copies):
        return [need.slot for need in build.needs(copies) if need.owned]

    assert owned("zapper", "flare") == []
    assert owned("fine", {"item": "flare", "units": 3}) == ["gun", "rack"]


def test_a_closed_pipe_is_no_traceback():
    words = [sys.executable, "-m", "tiltyard", "fight", "nope", "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert b"BrokenPipe" not in process.stderr.read()
    assert process.returncode == 2
