"""A fight played by hand keeps the wall clock's pace, and is otherwise an ordinary fight."""

import json
import re
import shlex
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tiltyard.studio import matches


def after(served, clock, match, seconds, **more):
    clock.now += seconds
    return served.call("matches/poll", match=match, **more)["news"]


def test_it_keeps_pace_only_while_it_is_watched(serve, clock):
    served = serve("starter")
    match = served.call("matches/begin", scenario="duel")
    assert after(served, clock, match, 0.5)["time_s"] == 0
    served.call("matches/pace", match=match, paused=False, speed=2)
    assert after(served, clock, match, 0.26)["time_s"] == 0.5
    assert after(served, clock, match, 0.25, watching=False)["time_s"] == 0.5
    assert (
        after(served, clock, match, 3600)["time_s"] == 1.5
    )  # an hour away counts as half a second


def test_1x_and_4x_give_one_hash_and_the_replay_verifies(serve, clock, terminal):
    served = serve("arena")
    orders = {
        0: {"do": "head", "way": [1, 0.2]},
        2: {"do": "use", "key": "charge"},
        4: {"do": "hold"},
        6: {"do": "use", "key": "cleave"},
        8: {"do": "auto", "on": True},
    }
    outcomes = []
    for speed in (1, 4):
        match = served.call("matches/begin", scenario="pack-pull", seed="7")
        served.call("matches/pace", match=match, paused=False, speed=speed)
        news, due = after(served, clock, match, 0.001), dict(orders)
        while not news["outcome"]:
            if order := due.pop(news["time_s"], None):
                served.call("matches/order", match=match, order=order)
            news = after(served, clock, match, 0.5)
        assert not due
        outcomes.append(news["outcome"])
    assert outcomes[0] == outcomes[1]
    first, second = (shlex.split(served.call("matches/save", match=match))[0] for _ in range(2))
    assert first != second and Path(first).is_relative_to(served.studio.folder)
    replay = json.loads(Path(first).read_text())
    assert replay["hash"] == outcomes[0]["hash"]
    assert {"charge", "cleave"} < {command.get("name") for command in replay["commands"]}
    verdict = terminal.json("replay", first)
    assert (verdict["verified"], verdict["game_has_changed"]) == (True, False)


def test_a_panel_reads_the_fight_and_operate_reaches_the_parts(serve, clock):
    served = serve("ship")
    panel = matches.Panel("fitting", lambda fight, name: fight.unit(name).parts["reactor"].stats)
    match = matches.start(served.studio, served.studio.pack, "duel", panel=panel)
    command = {"do": "operate", "name": "reactor", "throttle": 0.25}
    served.call("matches/order", match=match, order={"do": "command", "command": command})
    served.call("matches/pace", match=match, paused=False)
    clock.now += 0.5
    assert served.call("matches/poll", match=match)["panel"]["throttle"] == 0.25
    keys = served.call("matches/opening", match=match)["kit"]["keys"]
    assert [key["name"] for key in keys] == ["gun_1", "gun_2"]


def test_bad_input_is_refused_and_old_matches_make_room(serve):
    served = serve("starter")
    match = served.call("matches/begin", scenario="duel")
    for order, cause in [
        ({"do": "use", "key": "strik"}, "did you mean `strike`"),
        ({"do": "select", "unit": "nobody"}, "no fighter is called"),
        ({"do": "walk", "point": [1e300, 0]}, "bad arguments"),
        ({"do": "command", "command": {"do": "use", "unit": "rogue"}}, "no `unit`"),
        ({"do": "command", "command": {"do": "stage"}}, "one of use, move, operate"),
    ]:
        with pytest.raises(served.Refused, match=cause):
            served.call("matches/order", match=match, order=order)
    with pytest.raises(served.Refused, match="a seed is"):
        served.call("matches/begin", scenario="duel", seed="-1")
    for _ in range(matches.MOST_MATCHES):
        served.call("matches/begin", scenario="duel")
    with pytest.raises(served.Refused, match="this match is gone"):
        served.call("matches/poll", match=match)


def own_place(served, page):
    match = re.search(r"match=(\w+)", page.url)[1]
    return served.call("matches/poll", match=match)["news"]["readings"]["own"]["position"]


def key(page, name):
    return page.locator(f'[data-key="ability {name}"]')


def test_a_builds_fight_is_played_with_the_keys_of_each_preset(serve, visit, clock):
    served = serve("builds")
    page = visit(served, "play?scenario=duel")

    def press(name, seconds=0.3):
        with page.expect_response("**/matches/order"):
            page.keyboard.press(name)
        expect(page.get_by_role("button", name="Pause")).to_be_visible()
        clock.now += seconds

    expect(page.locator(".key kbd")).to_have_text(list("QWERDF12"))
    expect(page.get_by_role("img", name=re.compile("^Momentum: 0 of"))).to_be_visible()
    press("q")
    expect(page.locator(".refusal")).to_have_text("Cleave: the target is too far away")
    press("d")
    expect(key(page, "d")).to_have_attribute("data-reason", "ON_COOLDOWN")

    page.keyboard.press("Tab")
    expect(page.get_by_role("application")).to_be_focused()
    page.keyboard.press("Escape")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Classic").click()
    expect(page.get_by_text("Paused.")).to_be_visible()
    page.reload()
    expect(page.locator(".key kbd")).to_have_text(list("123456ZX"))
    expect(key(page, "d")).to_have_attribute("data-reason", "ON_COOLDOWN")

    page.keyboard.press("Space")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    before = own_place(served, page)
    with page.expect_response("**/matches/order"):
        page.keyboard.down("w")
    for _ in range(2):
        clock.now += 0.5
        place = own_place(served, page)
    assert place[0] == before[0] and place[1] < before[1]  # up the page
    with page.expect_response("**/matches/order"):
        page.keyboard.up("w")
    press("4", 0.5)
    expect(key(page, "r")).to_have_attribute("data-reason", "ON_COOLDOWN")

    page.get_by_label("Auto", exact=True).check()
    expect(page.get_by_role("application")).to_be_focused()
    page.get_by_role("button", name="4x").click()
    clock.tick = 0.02
    page.get_by_role("button", name="Save the replay").click()
    expect(page.get_by_role("region", name="Result")).to_contain_text("builds-duel-1.json")
    page.get_by_role("button", name="Watch it again").click()
    expect(page.locator(".screen.battle canvas").first).to_be_visible()


def test_a_game_in_turns_waits_for_a_numbered_key(serve, visit):
    page = visit(serve("jrpg"), "play?scenario=wildwood")
    page.get_by_role("button", name="4x").click()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.get_by_text("Your turn.")).to_be_visible()
    health = page.get_by_role("region", name="Target").get_by_role("meter")
    before = health.get_attribute("aria-valuetext")
    page.keyboard.press("1")
    expect(health).not_to_have_attribute("aria-valuetext", before)


def test_a_reaction_shows_as_a_word_over_its_target(serve, clock):
    served = serve("builds")
    match = served.call("matches/begin", scenario="party")
    served.call("matches/order", match=match, order={"do": "auto", "on": True})
    served.call("matches/pace", match=match, paused=False, speed=4)
    live = served.studio.part(matches.Matches)[match].live
    while not (reactions := [event for event in live.fight.events if event.kind == "react"]):
        assert not after(served, clock, match, 0.5)["outcome"]
    names = [actor.name for frame in live.reel.frames for actor in frame.actors]
    cues = {cue.event: cue for frame in live.reel.frames for cue in frame.cues}
    word = cues[reactions[0].number]
    assert (word.note, names[word.target]) == ("ELECTROCUTE", reactions[0].target)
