"""A campaign is founded, played and saved through the studio, which changes nothing about it."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

import tiltyard
from tiltyard.games.guild.api import Campaign, Realm, Saves, command_schema
from tiltyard.play.records import Replay
from tiltyard.play.replays import play_replay

SCREEN = Path(tiltyard.__file__).parent / "web" / "screens" / "campaign"
TO_PREPARE = [{"do": "embark"}, {"do": "enter", "node": 1}, {"do": "proceed"}]
TO_BATTLE = [*TO_PREPARE, {"do": "confirm"}]


@cache
def realm():
    return Realm(tiltyard.load("guild").pack)


@pytest.fixture
def served(serve):
    """Each loads Guild in its own time, so they share one that has been loaded."""
    started = serve("guild")
    started.studio.adopt(realm().pack, [started.studio.root])
    return started


def played(*commands):
    campaign = Campaign.found(realm(), seed=1, difficulty="story")
    for command in commands:
        campaign.do(command)
    return campaign


def saves_of(served):
    (served.studio.folder / "campaigns").mkdir(exist_ok=True)
    return Saves(served.studio.folder / "campaigns" / "guild.sqlite")


def seat(served, campaign, slot="a"):
    with saves_of(served) as saves:
        saves.keep(campaign, slot)


def saved(served, slot="a"):
    with saves_of(served) as saves:
        return saves.open(realm(), slot).state


def do(served, **command):
    return served.call("campaign/do", slot="a", command=command)


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).first.click()


def test_slots_are_founded_listed_and_deleted(served):
    assert served.call("campaign/lobby")["slots"] == []
    served.call("campaign/found", slot="../mine", difficulty="severe", seed=987654)
    for given, cause in [
        ({"slot": "../mine"}, "already a campaign"),
        ({"slot": ""}, "printable"),
        ({"slot": "b", "difficulty": "mild"}, "unknown difficulty"),
        ({"slot": "b", "seed": -1}, "seed"),
    ]:
        with pytest.raises(served.Refused, match=cause):
            served.call("campaign/found", **given)
    (card,) = served.call("campaign/lobby")["slots"]
    assert (card["name"], card["difficulty"], len(card["company"])) == ("../mine", "severe", 6)
    assert "987654" not in json.dumps([card, served.call("campaign/look", slot="../mine")])
    assert [file.name for file in served.studio.folder.rglob("*.*")] == ["guild.sqlite"]
    served.call("campaign/delete", slot="../mine")
    with pytest.raises(served.Refused, match="no slot"):
        served.call("campaign/look", slot="../mine")


def test_a_game_without_a_campaign_says_so(serve):
    served = serve("starter")
    with pytest.raises(served.Refused, match="has no campaign"):
        served.call("campaign/lobby")


def test_a_command_is_obeyed_once_and_a_refusal_changes_nothing(served):
    seat(served, played({"do": "build_facility", "facility": "forge"}))
    first, second = (do(served, do="craft", item="longblade", id="x") for _ in range(2))
    assert (first["refusal"], second["refusal"]["reason"]) == (None, "DUPLICATE")
    assert do(served, do="fly")["refusal"]["reason"] == "MALFORMED"
    assert (len(saved(served).purse.pieces), saved(served).purse.crowns) == (1, 120 - 40 - 12)


def test_another_programs_move_is_not_overwritten(served):
    seat(served, played())
    served.call("campaign/look", slot="a")
    with saves_of(served) as saves:
        saves.open(realm(), "a").do(do="embark")
    with pytest.raises(served.Refused, match="has changed since"):
        do(served, do="hire", recruit="campion")
    assert served.call("campaign/look", slot="a")["view"]["where"] == "fork"


def test_a_sheet_follows_growth_and_only_known_wares_can_be_tried_on(served):
    seat(served, played())
    before = served.call("campaign/sheet", slot="a", recruit="teal")
    do(served, do="grow", recruit="teal", points={"vigor": 2})
    after = served.call("campaign/sheet", slot="a", recruit="teal")
    assert after["attributes"]["vigor"] == before["attributes"]["vigor"] + 2
    assert after["derived"]["max_hp"] > before["derived"]["max_hp"]

    def try_on(item):
        ware = {"item": item, "band": 1}
        return served.call("campaign/compare", slot="a", recruit="teal", ware=ware)

    assert try_on("longblade")["slot"] == "focus"
    with pytest.raises(served.Refused, match="has to be found"):
        try_on("hares_foot")


def test_a_directive_is_offered_only_its_legal_targets(served):
    campaign = played(*TO_BATTLE, {"do": "advance", "steps": 31})
    seat(served, campaign)

    def open_to(**given):
        aims = served.call("campaign/aims", slot="a", **given)["aims"]
        return {(aim["side"], aim["slot"]) for aim in aims if aim["refusal"] is None}

    assert open_to(directive="brace") == {("company", slot) for slot in realm().slots}
    assert {side for side, _ in open_to(directive="focus")} == {"enemy"}
    assert open_to(directive="shift") == set()

    campaign = played()
    campaign.state.directives = ["shift", "brace"]
    for command in [*TO_BATTLE, {"do": "advance", "steps": 31}]:
        campaign.do(command)
    served.call("campaign/delete", slot="a")
    seat(served, campaign)
    neighbours = {("company", "F2"), ("company", "R1")}  # of F1
    assert open_to(directive="shift", target="hawthorn") == neighbours


def test_a_hold_stops_at_its_telegraph_and_lasts_until_that_lands(served):
    fight = played(*TO_BATTLE, {"do": "advance"}).fight
    uses = (e for e in fight.events if e.kind == "use" and fight.unit(e.source).side == "enemy")
    major = next(use for use in uses if fight.pack.game.abilities[use.subject].telegraph)
    seat(served, played(*TO_BATTLE))

    def play(steps):
        return served.call("campaign/play", slot="a", steps=steps)

    held = play(10_000)
    assert held["encounter"]["step"] == major.step + 1
    assert (held["hold"], held["held_for"]) == ({"pause_s": 0}, [major.source])
    assert [(beat := play(1))["hold"], beat["held_for"]] == [None, [major.source]]
    so_far = served.call("battles/show", which={"kept": served.call("campaign/keep", slot="a")})
    assert so_far["showing"]["hash"] == saved(served).encounter.hash != fight.hash

    served.call("campaign/change_settings", slot="a", changes={"speed": 1})
    assert play(10_000)["encounter"]["phase"] == play(1)["encounter"]["phase"] == "outcome"
    assert saved(served).encounter.hash == fight.hash
    do(served, do="proceed")
    assert play(1) is None


def test_footage_is_the_same_however_the_battle_was_played(served):
    def footage(slot, steps=0, seen=None):
        return served.call("campaign/play", slot=slot, steps=steps, seen=seen)["footage"]

    opening, brace = {"do": "advance", "steps": 40}, {"directive": "brace", "target": "flint"}
    seat(served, played(*TO_BATTLE, opening))
    frames = footage("a")["frames"]
    assert do(served, do="order", **brace)["look"]["view"]["encounter"]["charges"] == 0
    frames += footage("a", 7, len(frames))["frames"]
    seat(served, played(*TO_BATTLE, opening, {"do": "order", **brace}, opening | {"steps": 7}), "b")
    assert frames == footage("b")["frames"]
    assert "brace" in json.dumps(frames)


def test_every_command_has_a_control():
    """An offer brings its own command."""
    kinds = command_schema()["$defs"].values()
    verbs = {kind["properties"]["do"]["enum"][0] for kind in kinds if "do" in kind["properties"]}
    scripts = "".join(file.read_text() for file in SCREEN.glob("*.js"))
    offered = {"hire", "learn", "switch", "trial", "build_facility", "choose"}
    offered |= {"secure", "scout", "reroute"}
    assert verbs - set(re.findall(r'\bdo: "(\w+)"', scripts)) == offered


def test_preparing_by_mouse_and_keyboard(served, visit):
    seat(served, played(*TO_PREPARE))
    page = visit(served, "campaign?slot=a")
    forecast = page.locator(".forecast")
    expect(forecast).to_contain_text("on Ditch hound")  # who faces F1

    page.get_by_role("button", name=re.compile("^Hawthorn")).press("ArrowDown")
    expect(forecast).to_contain_text("on Toll ogre")  # who faces F2
    page.get_by_role("button", name="Swap Hawthorn with Sorrel").dblclick()
    expect(forecast).to_contain_text("on Shellback")
    assert list(saved(served).formation.values())[:3] == ["flint", "sorrel", "hawthorn"]

    page.get_by_label("Row 2 condition").select_option("always")
    expect(page.get_by_role("alert")).to_contain_text("Oath kept is a Signature")
    expect(page.get_by_label("Row 2 condition")).to_have_value("usual")
    page.get_by_label("Row 3 condition").select_option("always")
    expect(forecast).to_contain_text("Debt repaid")


def hurry(page, until):
    """The page's clock jumps, so that a battle need not be sat through."""
    for _ in range(2000):
        if until.is_visible():
            return
        page.clock.fast_forward(1000)
    expect(until).to_be_visible()


def test_an_expedition_is_won_with_a_reload_in_mid_battle(served, visit):
    page = visit(served, "campaign")
    page.clock.install()
    page.get_by_label("Name").fill("a")
    page.get_by_label("Seed").fill("1")
    page.get_by_role("radio", name="Story").check()
    press(page, "Found the guild")
    expect(page.locator(".page")).to_be_focused()  # or Tab would start again from the rail
    for name in ["Embark", "Look it over", "Prepare", "Begin the battle"]:
        press(page, name)
    hurry(page, until=page.locator(".tutorial"))
    press(page, "Give Brace")
    press(page, "On Flint")
    expect(page.locator(".news")).to_contain_text("Lesson learnt")
    press(page, "Pause")

    page.reload()
    expect(page.get_by_text("0 charges")).to_be_visible()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    interrupted = saved(served).encounter
    assert (interrupted.phase, len(interrupted.commands)) == ("resolve", 1)
    press(page, "Look back")
    expect(page.get_by_role("heading", name=re.compile("^Unfinished"))).to_be_visible()
    page.get_by_role("link", name="← Campaign").click()
    press(page, "Skip to the result")
    press(page, "To the diagnosis")
    with page.expect_download() as saving:
        press(page, "Save replay")
    replayed = play_replay(Replay.from_json(saving.value.path().read_text(), "the download"))
    assert (replayed.winner, replayed.commands) == ("company", interrupted.commands)
    assert replayed.hash == saved(served).encounter.hash

    press(page, "Game settings")
    page.get_by_label("Reduced motion").click()  # so each battle waits to be started
    expect(page.locator(".page.still")).to_be_visible()
    page.keyboard.press("Escape")
    onward = page.locator(".way > button:enabled, .foot .primary, [data-key=skip]").first
    for _ in range(50):
        if saved(served).expedition is None:
            break
        pressed = onward.element_handle()
        pressed.press("Enter")
        pressed.wait_for_element_state("hidden")
    expect(page.get_by_role("dialog")).to_contain_text("back at the Guild")
    assert (saved(served).progress, saved(served).deeds.get("defeats")) == (1, None)


def test_1x_and_4x_give_the_same_hash(served, visit):
    under_way = [*TO_BATTLE, {"do": "advance", "steps": 180}]
    order = {"do": "order", "directive": "brace", "target": "flint"}
    unwatched = played(*under_way, order, {"do": "advance"}).state.encounter.hash
    assert unwatched != played(*TO_BATTLE, {"do": "advance"}).state.encounter.hash
    page, strides = visit(served, "campaign"), []
    page.clock.install()
    page.on("request", lambda r: r.url.endswith("/play") and strides.append(r.post_data_json))
    for speed in (1, 4):
        seat(served, played(*under_way), slot := f"at{speed}")
        page.goto(f"{served.url}#/campaign?slot={slot}")
        expect(page.locator(".place")).to_contain_text(slot)
        for name in [f"{speed}x", "Give Brace", "On Flint", "Play"]:
            press(page, name)
        hurry(page, until=page.get_by_role("button", name="To the diagnosis"))
        assert saved(served, slot).encounter.hash == unwatched
        # A second is ten steps.
        assert max(each["steps"] for each in strides) == 10 * speed
