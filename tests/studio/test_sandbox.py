"""Tabs share one fight among pursuers, a player each, and tuning waits for the reset."""

import re

import pytest
from playwright.sync_api import expect

from tiltyard.studio.sandbox import KEPT_S, Sandbox


def launch(served, players):
    tuning = {"exercise": "c1-normal", "parameters": {"players": str(players)}}
    served.call("sandbox/reset", tuning=tuning)


def test_seats_last_through_a_reload_and_a_reset_and_pass_on_from_a_closed_tab(serve, clock):
    served = serve("pursuit")

    def players(tabs):
        return [served.call("sandbox/poll", tab=tab)["player"] for tab in tabs]

    launch(served, 4)
    assert players("abcde") == ["p1", "p2", "p3", "p4", None]
    with pytest.raises(served.Refused, match="this tab is watching"):
        served.call("sandbox/order", tab="e", order={"do": "hold"})
    clock.now += KEPT_S - 1
    assert players("eacd") == [None, "p1", "p3", "p4"]
    clock.now += 2
    assert players("eb") == ["p2", None]
    launch(served, 2)
    assert players("dcea") == [None, None, "p2", "p1"]
    served.call("sandbox/leave", tab="a")
    assert players("d") == ["p1"]


def test_tuning_comes_with_the_reset_and_a_bad_one_leaves_the_fight_alone(serve):
    served = serve("pursuit")
    tuning = {"exercise": "failed-pursuit", "scripted": True, "parameters": {"pursue_time": "5s"}}
    served.call("sandbox/reset", tuning=tuning)
    served.studio.part(Sandbox).live.fight.run("4s")
    before = served.call("sandbox/poll", tab="a", inspect="shooter")
    assert before["inspected"]["inspection"]["deadline_s"] == 3 + 5
    for bad in ({"parameters": {"pursue_time": "soon"}}, {"changes": ["units.nobody.x=1"]}):
        with pytest.raises(served.Refused):
            served.call("sandbox/reset", tuning=tuning | bad)
    assert served.call("sandbox/poll", tab="a", inspect="shooter") == before


def test_a_game_without_pursuers_says_so(serve):
    served = serve("starter")
    with pytest.raises(served.Refused, match="engagement"):
        served.call("sandbox/opening", tab="a")


def watch(page, clock, until_s):
    """Half a second of the wall clock at a time, with the page's own polls driving the fight."""
    timer = page.get_by_role("timer")
    expect(page.get_by_role("button", name="Pause")).to_be_visible()
    while (shown := timer.inner_text()) and float(shown.removesuffix(" s")) < until_s:
        clock.now += 0.5
        expect(timer).not_to_have_text(shown)


def test_a_pursuit_is_watched_through_to_breakoff(serve, visit, clock):
    page = visit(serve("pursuit"), "sandbox")
    page.get_by_label("Exercise").select_option("failed-pursuit")
    expect(page.get_by_text("Breakoff runs from 23 to 26 seconds")).to_be_visible()
    page.get_by_role("button", name="Script").click()
    expect(page.get_by_text("The players follow their script")).to_be_visible()
    page.get_by_role("button", name="Tuning").click()
    page.get_by_label("Breakoff time").fill("4s")
    expect(page.get_by_text("This takes effect at the next reset")).to_be_visible()
    page.get_by_role("button", name="Reset with this tuning").click()
    expect(page.get_by_text("This takes effect at the next reset")).to_be_hidden()
    with page.expect_response("**/sandbox/pace"):
        page.get_by_role("button", name="4x").click()
    page.get_by_role("button", name="Start", exact=True).click()
    label = page.locator(".tag")
    watch(page, clock, 5)
    expect(label).to_contain_text(re.compile(r"^P \|.*Pursuit \d"))
    label.click()
    expect(page.locator(".marks")).to_contain_text("last seen")
    watch(page, clock, 23.5)
    expect(label).to_contain_text(re.compile(r"^B \| H.*Stop: Pursuit expired"))
    expect(page.locator(".account")).to_contain_text("Breakoff since 23s, until 27s")


def test_two_tabs_move_two_players(serve, visit, clock):
    served = serve("pursuit")
    launch(served, 2)
    one = visit(served, "sandbox")
    expect(one.get_by_text("P1: you")).to_be_visible()
    two = visit(served, "sandbox")
    expect(two.get_by_text("P2: you")).to_be_visible()
    one.reload()
    expect(one.locator(".seats .badge")).to_have_text(["P1: you", "P2: another tab"])
    for page, key in ((one, "w"), (two, "s")):
        with page.expect_response("**/sandbox/order"):
            page.keyboard.down(key)
    watch(two, clock, 0.9)
    fight = served.studio.part(Sandbox).live.fight
    (_, north), (_, south) = (fight.unit(name).position for name in ("p1", "p2"))
    assert north > 20 and south < 18  # they began at these

    field = two.get_by_role("application").bounding_box()
    two.keyboard.up("s")
    two.mouse.move(field["x"] + field["width"] - 20, field["y"] + field["height"] / 2)
    began, _ = fight.unit("p2").position
    with two.expect_response(
        lambda heard: re.search(r'"way":\[[1-9]', heard.request.post_data or "")
    ):
        two.mouse.down(button="right")
    watch(two, clock, 1.9)
    assert fight.unit("p2").position[0] > began + 2
