"""The official client and a real server process."""

import anyio
import pytest
from mcp_support import GAME, over_stdio

import tiltyard

NOISY = """\
import os
from tiltyard import extend

print("loading")

@extend.audit()
def noisy(pack):
    print("printing")
    os.write(1, b"writing\\n")
    yield "all", None
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    (folder / "game.yaml").write_text(GAME)
    (folder / "noisy.py").write_text(NOISY)
    return folder


@pytest.fixture(scope="module")
def agent(folder):
    with over_stdio(folder, "-j", 2, "--plugin", folder / "noisy.py") as agent:
        yield agent


def test_an_agent_plays_a_builds_duel_to_its_end(agent, folder):
    opening = agent("start_match", game="builds", scenario="duel")
    assert (opening["you"]["name"], opening["keys"]["q"]["ability"]) == ("bruiser", "cleave")
    own = agent("build_code")["code"]

    dressed = agent("loadout", wear={"ring": "ring_of_storms"}, pick=["rending_cut"])
    code = agent("build_code")["code"]
    assert dressed["keys"]["q"]["ability"] == "rending_cut" and code != own
    assert "ring_of_storms 0 of 4" in dressed["you"]["counters"]
    assert agent("build_code", code=own)["wears"]["ring"].startswith("frostbite_ring")
    assert agent("loadout", code=own)["keys"]["q"]["ability"] == "cleave"
    again = agent("loadout", code=code)["loadout"]
    assert (again["code"], again["wears"]) == (code, dressed["loadout"]["wears"])

    assert agent("ability", key="Q")["refused"]["reason"] == "OUT_OF_RANGE"
    assert agent("move", toward="skirmisher")["keys"]["q"]["usable"]
    now = agent("ability", key="rending_cut", target="skirmisher")
    assert now["keys"]["q"]["reason"] == "ON_COOLDOWN"
    assert any("bruiser's rending_cut hits skirmisher" in line for line in now["journal"]["lines"])
    changed = agent("loadout", pick=["lunge"])
    assert changed["keys"]["q"]["ability"] == changed["tooltips"]["q"][0] == "lunge"
    assert changed["time"] != "0s" and "changes into the loadout" in changed["journal"]["lines"][0]
    while not now["over"]:
        usable = [key for key in "eqw" if now["keys"][key]["usable"]]
        now = agent("ability", key=usable[0]) if usable else agent("wait", time="0.5s")

    states = agent("journal", topics=["states"], unit="skirmisher")["journal"]["lines"]
    assert any("skirmisher has bleeding from bruiser" in line for line in states)
    counters = agent("journal", topics=["counters"], unit="bruiser")["journal"]["lines"]
    assert any("ring_of_storms 1 of 4" in line for line in counters)

    agent("save_replay", file="duel.json")
    assert agent("replay", file="duel.json")["hash"] == now["outcome"]["hash"]
    played = tiltyard.replay(folder / "duel.json", plugins=[folder / "noisy.py"])
    assert (played.over, played.hash) == (True, now["outcome"]["hash"])
    assert {"manual", "loadout", "use"} == {command["do"] for command in played.commands}
    assert {"rending_cut", "lunge"} <= {e.subject for e in played.events if e.kind == "use"}


def test_what_a_plugin_prints_stays_off_the_wire(agent, caplog):
    assert agent("gate", game=".", set={"gates": {"loud": {"audit": "noisy"}}})["passed"]
    assert agent("check", game=".")["ok"]
    assert not caplog.records  # the client logs any line that is no message


def test_long_work_reports_progress_and_can_be_cancelled(agent, folder):
    # A worker starts in the folder, and must not import from it.
    (folder / "loky.py").write_text("open('imported', 'w')")
    reports = []

    async def run_until_it_has_reported():
        with anyio.CancelScope() as scope:

            async def note(done, total, message):
                reports.append((done, total))
                if len(reports) == 2:
                    scope.cancel()

            endless = {"game": ".", "fights": 1_000_000, "set": {"stats.max_hp": 5_000}}
            await agent.client.call_tool("run", endless, progress_callback=note)

    agent.portal.call(run_until_it_has_reported)
    assert reports[0][0] < reports[1][0] < reports[1][1] == 1_000_000
    assert agent("run", game=".", fights=1)["win_rate"] == {"town": 1, "hive": 0}
    assert not (folder / "imported").exists()
