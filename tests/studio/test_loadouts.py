"""The loadout window."""

import json

import pytest
from playwright.sync_api import expect

from tiltyard.studio.matches import Matches

KEEP = """
name: Keep
tags: [iron]
stats: {max_hp: 100, might: 10, power: 2}
equipment:
  properties: {tier: {min: 1, max: 3}}
  keys: [strike]
  slots: {hand: {}, off_hand: {}, rune: {in: hand, when: tier >= 2}}
  sets: {ironclad: {of: iron, pieces: 2, modify: {max_hp: 10}}}
  codes:
    prefix: keep
    slots: [hand, off_hand, rune]
    properties: [tier]
    items: [sword, maul, pike, buckler, keen_rune]
    picks: [cut, lunge]
items:
  sword:
    slot: hand
    tags: [iron]
    modify: {power: 6 * tier}
    offers: {strike: [cut, {use: lunge, requires: might >= 12}]}
  maul: {slot: hand, requires: might >= 14, modify: {power: 11}, offers: {strike: cut}}
  pike: {slot: hand, blocks: [off_hand], modify: {power: 9}, offers: {strike: cut}}
  buckler: {slot: off_hand, tags: [iron]}
  keen_rune: {slot: rune, modify: {power: 1}}
abilities:
  cut: {recovery: 1s, effects: [{damage: source.power}]}
  lunge: {like: cut}
units:
  guard: {wears: {hand: sword, off_hand: buckler}, priority: [strike]}
  rat: {stats: {max_hp: 30}, priority: [cut]}
metrics: {left: count(blue)}
scenarios:
  gate:
    sides: {blue: [{unit: guard, count: 3}], red: [rat]}
  watch:
    sides: {blue: [guard], red: [rat]}
    commands:
      - {at: 1s, do: use, unit: guard, name: cut, target: rat}
      - {at: 1s, do: use, unit: rat, name: cut, target: guard}
"""
DONE = {"reasons": [], "in_the_way": []}


@pytest.fixture
def rules(tmp_path):
    (file := tmp_path / "keep.yaml").write_text(KEEP)
    return file


@pytest.fixture
def keep(serve, rules):
    return serve(rules)


def worn(served):
    groups = served.call("loadouts/window")["groups"].values()
    return {p["view"]["slot"]: p["view"]["item"] for g in groups for p in g if p["view"]["item"]}


def wear(served, slot, item, make_room=False, **properties):
    given = {"slot": slot, "item": item, "properties": properties, "make_room": make_room}
    return served.call("loadouts/wear", **given)


def test_a_refused_change_says_why_and_changes_nothing(keep):
    before = keep.call("loadouts/window")
    too_heavy = wear(keep, "hand", "maul", make_room=True)
    assert too_heavy == {
        "reasons": ["`maul` requires might of at least 14, and the wearer has 10"],
        "in_the_way": [],
    }
    assert wear(keep, "hand", "pike")["in_the_way"] == ["buckler"]
    assert "from 1 to 3" in wear(keep, "hand", "sword", tier=9)["reasons"][0]
    assert "unknown item" in wear(keep, "hand", "spoon")["reasons"][0]
    assert "might" in keep.call("loadouts/pick", ability="lunge", make_room=True)["reasons"][0]
    with pytest.raises(keep.Refused, match="unknown slot"):
        wear(keep, "tail", "sword")
    assert keep.call("loadouts/window") == before


def test_room_is_made_only_when_asked_and_can_be_undone(keep):
    assert wear(keep, "hand", "pike", make_room=True) == DONE
    assert worn(keep) == {"hand": "pike"}
    keep.call("loadouts/undo")
    assert worn(keep) == {"hand": "sword", "off_hand": "buckler"}


def test_a_socket_comes_and_goes_with_its_host(keep):
    assert keep.call("loadouts/set_all", name="tier", value=2) == DONE
    assert wear(keep, "rune", "keen_rune") == DONE
    assert keep.call("loadouts/set_all", name="tier", value=1)["in_the_way"] == ["keen_rune"]
    with pytest.raises(keep.Refused, match="from 1 to 3"):
        keep.call("loadouts/set_all", name="tier", value=4, make_room=True)
    assert keep.call("loadouts/take_off", slot="hand") == DONE
    assert worn(keep) == {"off_hand": "buckler"}


def test_the_wearers_stats_open_and_close_items(keep):
    assert keep.call("loadouts/set_wearer", stats={"might": 14}) == DONE
    assert wear(keep, "hand", "maul") == DONE
    assert keep.call("loadouts/set_wearer", stats={"might": 13})["in_the_way"] == ["maul"]


def test_a_preview_gives_the_stats_and_sets_that_would_change(keep):
    shifts = keep.call("loadouts/preview", slot="hand", item="pike", properties={})["shifts"]
    assert [tuple(each.values()) for each in shifts] == [
        ("max_hp", "110", "100", -1),
        ("power", "8", "11", 1),
        ("ironclad", "lit", "unlit", -1),
    ]


def test_five_templates_outlast_the_studio(keep, serve, rules):
    for name in "abcde":
        keep.call("loadouts/save_template", name=name)
    with pytest.raises(keep.Refused, match="room for 5"):
        keep.call("loadouts/save_template", name="f")
    with pytest.raises(keep.Refused, match="already"):
        keep.call("loadouts/save_template", name="a")
    keep.call("loadouts/start_from", unit=None)
    keep.call("loadouts/drop_template", name="e")

    later = serve(rules, keep.studio.folder)
    assert worn(later) == {}
    assert [each["name"] for each in later.call("loadouts/window")["templates"]] == [*"abcd"]
    later.call("loadouts/wear_template", name="b")
    assert worn(later) == {"hand": "sword", "off_hand": "buckler"}


def test_what_an_edit_forbids_is_left_out_until_the_edit_is_undone(keep, rules):
    wear(keep, "hand", "pike", make_room=True)
    rules.write_text(KEEP.replace("blocks: [off_hand]", "requires: might > 99"))
    keep.call("shell/status")
    assert "`pike` requires might" in keep.call("loadouts/window")["notes"][0]
    rules.write_text(KEEP)
    keep.call("shell/status")
    assert worn(keep) == {"hand": "pike"}


def test_a_file_from_a_later_version_is_left_alone(keep):
    keep.call("loadouts/save_template", name="a")
    [file] = keep.studio.folder.rglob("loadouts.json")
    file.write_text(text := json.dumps({**json.loads(file.read_text()), "format": 2}))
    with pytest.raises(keep.Refused, match="move it away"):
        keep.call("loadouts/start_from", unit="guard")
    assert file.read_text() == text


def test_a_mistake_in_the_layout_is_placed(serve, rules):
    rules.write_text(KEEP + "data:\n  loadout: {groups: {Arms: [hnad]}}\n")
    served = serve(rules)
    with pytest.raises(served.Refused, match="unknown slot `hnad`") as refusal:
        served.call("loadouts/window")
    assert refusal.value.problems[0]["line"] == KEEP.count("\n") + 2


def test_the_estimate_plays_the_loadout(keep):
    # A rat deals 2 a second. Ten of them fell a guard before it has killed two.
    assert keep.call("loadouts/estimate", against={"unit": "rat"})["wins"]["value"] == 1
    assert (
        keep.call("loadouts/estimate", against={"unit": "rat", "count": 10})["wins"]["value"] == 0
    )
    keep.call("loadouts/start_from", unit=None)
    # With no weapon it cannot win alone, but it replaces only one of the gate's three guards.
    assert keep.call("loadouts/estimate", against={"scenario": "watch"})["wins"]["value"] == 0
    assert keep.call("loadouts/estimate", against={"scenario": "gate"})["wins"]["value"] == 1


def test_builds_has_its_groups_buckets_tooltips_and_fights(serve):
    served = serve("builds")
    served.call("loadouts/start_from", unit="tank")
    window = served.call("loadouts/window")
    slots = {
        title: sum(not place["view"]["host"] for place in places)
        for title, places in window["groups"].items()
    }
    assert slots.pop("Passives") == 2
    assert list(slots.values()) == [1, 1, 6, 7, 4, 1]
    burdens = [each["text"] for each in window["totals"]["burdens"]]
    assert burdens == ["30", "+60%", "-1 tile"]  # six pieces of 5, at 2% a point

    served.call("loadouts/start_from", unit="crit_duellist")
    served.call("loadouts/set_all", name="tier", value=5)
    wear(served, "head", "cloth_hood", tier=5)
    window = served.call("loadouts/window")
    padded = next(each for each in window["classes"] if each["tag"] == "padded")
    assert (padded["worn"], [bonus["lit"] for bonus in padded["bonuses"]]) == (5, [True, False])
    offence = {each["name"]: each for each in window["totals"]["sections"]["Offence"]}
    assert offence["Class"]["text"] == "+60%"  # one piece of cloth, at 12% a tier

    card = served.call("loadouts/tooltip", name="ring_of_storms", properties={"tier": 2})
    assert card["events"] == ["When: an auto-attack hit, every 4th time"]
    assert (card["at"], "100%" in card["about"], "150%" in card["better"][0]) == ("tier 3", 1, 1)

    offered = served.call("loadouts/catalogue")["scenarios"]
    for scenario in offered.keys() - {"battle", "party"}:
        assert served.call("loadouts/watch", against={"scenario": scenario, "grade": 2})
    match = served.call("loadouts/fight", against={"unit": "wolf", "count": 3, "grade": 4})
    fight = served.studio.part(Matches)[match].live.bout.fight
    assert [unit.stats["danger"] for unit in fight.units[1:]] == [4, 4, 4]
    assert fight.unit("player").stats["class_damage"] == 0.6


def test_a_refused_equip_a_codes_round_trip_and_the_keys_in_a_fight(serve, visit):
    page = visit(serve("builds"), "loadout")

    def press(name):
        page.get_by_role("button", name=name).last.click()

    def slot(name):
        return page.locator(f'[data-key="slot {name}"]')

    def start_from(example):
        press("Start from")
        press(example)
        expect(page.get_by_role("dialog")).to_have_count(0)

    def code():
        press("Build code")
        return page.get_by_label("This loadout's code").input_value()

    start_from("Spellsword")
    spellsword = code()
    page.keyboard.press("Escape")

    slot("off_hand").click()
    page.get_by_label("Search").fill("tower")
    with page.expect_response("**/loadouts/wear"):
        page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Claymore leaves no off hand for tower shield.")
    press("Close")
    assert code() == spellsword
    page.keyboard.press("Escape")

    start_from("Tank")
    assert code() != spellsword
    page.get_by_label("Paste a code").fill(spellsword[:-1])
    expect(page.get_by_role("alert")).to_contain_text("typo")
    page.get_by_label("Paste a code").fill(spellsword)
    expect(page.get_by_role("region", name="You would need")).to_contain_text("Claymore")
    expect(page.get_by_role("region", name="You have")).to_contain_text("War cloak")
    press("Wear this build")
    expect(slot("main_hand")).to_contain_text("Claymore")
    page.reload()
    assert code() == spellsword
    page.keyboard.press("Escape")

    press("Lunge")
    expect(page.get_by_role("button", name="Lunge", pressed=True)).to_be_visible()
    press("Fight")
    expect(page.get_by_role("dialog")).to_contain_text("200 fights")
    press("Play by hand")
    skills = ["Lunge", "Hamstring", "Whirlwind", "Last stand", "War cry", "Roll"]
    for cap, skill in zip("QWERDF", skills, strict=True):
        expect(page.locator(f'[aria-keyshortcuts="{cap}"]')).to_contain_text(skill)
    page.keyboard.press("c")
    expect(page.get_by_role("heading", name="Loadout", level=1)).to_be_visible()
