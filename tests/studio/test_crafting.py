"""The crafting screen."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tiltyard.games import builds
from tiltyard.studio.areas import crafting


@pytest.fixture
def served(serve):
    return serve("builds")


def player(served, who, **start):
    served.call("crafting/create", who=who, **start)
    return lambda name, /, **given: served.call(f"crafting/{name}", who=who, **given)


def make(do, item, tier=1, **choices):
    if any(n["held"] < n["amount"] for n in do("recipe", item=item, tier=tier)["ingredients"]):
        do("gather_for", item=item, tier=tier)
    return do("craft", item=item, tier=tier, **choices)


def edit_save(served, who, change):
    [file] = served.studio.folder.rglob(f"{who}.json")
    character = builds.load(builds.Realm(served.studio.pack), file)
    change(character)
    builds.save(character, file, overwrite=True)


def test_every_command_of_the_rules_is_a_call():
    answers = {"belongings_of", "exceptional_chance", "lacks_for", "loadout_of", "why_not_attack"}
    files = {"load", "save", "from_json", "to_json"}
    commands = {name for name in builds.__all__ if name.islower()} - answers - files
    assert {name for name in commands if not hasattr(crafting, name)} == set()


def test_a_recipe_says_what_is_lacking_and_where_to_find_it(served):
    ann = player(served, "Ann")
    recipe = ann("recipe", item="ring_of_storms", tier=3, material="bronze")
    needs = [(each["label"], each["held"], each["amount"]) for each in recipe["ingredients"]]
    assert needs == [
        ("bronze", 0, 2),
        ("sapphire or ruby", 0, 3),
        ("wisp_essence of grade 3 or better", 0, 3),
    ]
    assert recipe["lacks"][:2] == ["tinkering 40, not 0", "2 more bronze"]
    assert recipe["ingredients"][0]["sources"]["regions"] == ["the_march"]
    hunts = recipe["ingredients"][2]["sources"]["hunts"]
    assert hunts["frontier"] == ["wisp"]
    assert "market_hills" not in hunts  # its wisps leave grade 2

    before = ann("outlook")
    with pytest.raises(served.Refused, match="8 more iron; 1 more quartz"):
        ann("craft", item="claymore", tier=1)
    with pytest.raises(served.Refused, match="harbour_vale has nothing"):
        ann("gather_for", item="claymore", tier=5)
    assert ann("outlook") == before

    assert ann("gather_for", item="claymore", tier=1).keys() == {"iron", "quartz"}
    ready = {each["item"] for each in ann("recipes", tier=1) if each["ready"]}
    assert "claymore" in ready
    assert "plate_helm" not in ready

    # Names become files, so they are checked first.
    for name, cause in (("../Ann", "a name is"), ("ann", "already")):
        with pytest.raises(served.Refused, match=cause):
            served.call("crafting/create", who=name)
    with pytest.raises(served.Refused, match="is not a character"):
        served.call("crafting/delete", who="../Ann")
    ann("delete")
    assert served.call("crafting/characters") == []


def test_runes_affixes_designs_and_templates(served):
    ann = player(served, "Ann", skill=100, level=10)
    parts = ("bone_dust", "wisp_essence", "heartstone", "fire_essence")
    edit_save(served, "Ann", lambda c: [c.carried.add(builds.Good(n, 1), 40) for n in parts])

    make(ann, "rune_of_flame")
    [socket] = ann("piece", piece=1)["sockets"]
    assert (socket["slot"], socket["options"]) == ("rune_q", [["rune_of_flame", 1]])
    ann("socket", piece=1, slot="rune_q", rune="rune_of_flame", tier=1)

    tries = iter(partial(make, ann, "plate_gauntlets", affix="of_might"), None)
    gloves = next(each["id"] for each in tries if each["exceptional"])
    assert ["of_venom", 1] in ann("piece", piece=gloves)["sockets"][1]["options"]
    ann("choose_affix", piece=gloves, affix="of_venom")
    ann("wear", piece=gloves)

    design = ann("research")
    assert design in [each["teaches"] for each in ann("outlook")["carried"]]
    ann("learn", design=design)
    assert design in ann("outlook")["sheet"]["designs"]

    code = ann("outlook")["code"]
    ann("save_template", name="smith")
    ann("take_off", slot="hands")
    with pytest.raises(served.Refused, match="not at a chest"):
        ann("swap_to", name="smith")
    ann("travel", region="harbour_vale", site="inn")
    ann("store", thing=gloves)
    needs = served.call("loadouts/read_code", code=code, character="Ann")["needs"]
    assert [each["owned"] for each in needs] == [True] * 6  # three pieces, a rune and two affixes
    ann("swap_to", name="smith")
    assert ann("outlook")["code"] == code


def test_what_two_characters_do_is_saved_for_both(served):
    ann, bob = player(served, "Ann", level=10), player(served, "Bob", level=10)
    found = ann("gather", good="iron")
    ann("give", to="Bob", thing="iron", amount=found)
    held = [do("outlook")["sheet"]["carried"]["goods"] for do in (ann, bob)]
    assert held == [{}, {"iron": {"1": found}}]
    with pytest.raises(served.Refused, match="two of them"):
        bob("give", to="Bob", thing="iron")
    with pytest.raises(served.Refused, match="peaceful"):
        ann("attack", defender="Bob")
    report = ann("hunt", monster="wolf", companions=["Bob"])
    assert report["quarry"][0] == "wolf"
    assert [do("outlook")["sheet"]["fights"] for do in (ann, bob)] == [1, 1]


def test_a_newcomer_wears_something_crafted_in_four_clicks(served, visit):
    page = visit(served, "crafting")

    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    press("Begin")
    press("Craft")
    expect(page.get_by_role("alert")).to_contain_text("needs 8 more iron; 1 more quartz")
    press("Gather what is missing")
    expect(page.get_by_text("You have all that it needs.")).to_be_visible()
    press("Craft")
    press("Wear it")
    expect(page.get_by_role("region", name="News")).to_contain_text("Put on the")
    page.reload()
    press("Gear")
    expect(page.get_by_role("region", name="Worn")).to_contain_text("War axe")
    expect(page.get_by_role("region", name="Carried")).to_contain_text("Longsword")
    press("World")
    page.get_by_role("button", name="Lawless isles").click()
    expect(page.get_by_role("alert")).to_contain_text("The young keep to danger 2")
