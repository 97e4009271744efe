"""After a save, the figures and the gates are set beside the earlier ones."""

from pathlib import Path

import psutil
import pytest

import tiltyard
from tiltyard.lab.reach import touched_scenarios
from tiltyard.packs.plugins.loading import Plugins

ARMOUR = "units.rogue.stats.armour"


def edit(before, after):
    file = Path("mine/game.yaml")
    assert before in file.read_text()
    file.write_text(file.read_text().replace(before, after))


def follow(served, until=lambda news: not (news["sharpening"] or news["judging"])):
    served.call("shell/status")
    heard = [served.call("estimates/latest")]
    while not until(heard[-1]):
        heard.append(served.call("estimates/latest", seen=heard[-1]["stamp"]))
    return heard[-1]


def test_an_edit_is_measured_on_the_same_luck_and_the_gates_follow(serve, terminal):
    terminal("new", "mine")
    served, old = serve("mine"), tiltyard.load("mine")
    first = follow(served)
    assert first["figures"]["outlooks"][0]["readings"][0]["before"] is None
    assert [(g["before"], g["after"]["verdict"]) for g in first["gates"]] == [(None, "pass")]

    edit("armour: 5,", "armour: 60,")
    news, new = follow(served), tiltyard.load("mine")
    assert news["figures"]["edits"] == [{"path": ARMOUR, "before": "5", "after": "60"}]
    duel = news["figures"]["outlooks"][0]
    blue = duel["readings"][0]
    assert (duel["scenario"], duel["fights"], blue["moved"]) == ("duel", 4000, True)
    for when, game, winner in (("before", old, "blue"), ("after", new, "red")):
        assert blue[when]["value"] == pytest.approx(game.run("duel", 4000).win_rate["blue"])
        assert game.fight("duel", index=blue["fight"]["index"]).run().winner == winner
    [gate] = news["gates"]
    assert (gate["before"]["verdict"], gate["after"]["verdict"]) == ("pass", "fail")

    # No cleric is in the duel, so it is played only because it is pinned, and it cannot move.
    served.call("estimates/pin", scenario="duel")
    edit("2 * source.might", "3 * source.might")
    figures = follow(served)["figures"]
    duel, brawl = figures["outlooks"]
    assert (figures["touched"], duel["changed"], brawl["changed"] > 0) == (["brawl"], 0, True)
    assert not any(reading["moved"] for reading in duel["readings"])
    with pytest.raises(served.Refused, match="no scenario"):
        served.call("estimates/pin", scenario="dual")


def test_an_edit_touches_the_scenarios_that_lead_to_it():
    game = tiltyard.load("starter")

    def touched(path, value):
        return touched_scenarios(game.pack, game.with_changes({path: value}).pack)

    assert (
        touched("statuses.bleed.duration", "5s") == touched("stats.might", 3) == ["duel", "brawl"]
    )
    assert touched("abilities.mend.cooldown", "5s") == ["brawl"]
    assert touched("name", "Other") == touched("units.knight.about", "Slow.") == []


ENDLESS = """
import os, pathlib
from tiltyard.extend import audit

@audit()
def endless(game):
    pathlib.Path(f"{os.getpid()}.busy").touch()
    while True:
        pass
"""


def test_work_that_never_reports_stops_at_an_edit_and_when_no_one_looks(
    serve, terminal, monkeypatch
):
    terminal("new", "mine")
    Path("endless.py").write_text(ENDLESS)
    edit("gates:", "gates:\n  slow: {audit: endless}")
    served = serve()
    served.studio.plugins = Plugins(["endless.py"])
    served.studio.open("mine")

    def auditors():
        return {int(file.stem) for file in Path().glob("*.busy")}

    follow(served, until=lambda _: auditors())
    [first] = auditors()
    edit("armour: 5,", "armour: 6,")
    follow(served, until=lambda _: len(auditors()) == 2)
    assert not psutil.pid_exists(first)

    second = psutil.Process(*auditors() - {first})
    monkeypatch.setattr("tiltyard.studio.studies.estimator.UNWATCHED_SECONDS", 0)
    served.call("estimates/latest")
    second.wait(60)
