"""Each tool, through the official client."""

import json

import anyio
import pytest
from mcp_support import GAME, in_process

import tiltyard
from tiltyard.agents.mcp_server.answers import MOST_CHARACTERS, Answer
from tiltyard.packs import library

WEAK = {"units.guard.stats.might": 5}


@pytest.fixture
def agent(tmp_path):
    (tmp_path / "game.yaml").write_text(GAME)
    with in_process(tmp_path) as agent:
        yield agent


def test_every_tool_is_described_and_only_those_that_act_say_so(agent):
    tools = agent.portal.call(agent.client.list_tools).tools
    acting = {tool.name for tool in tools if not tool.annotations.read_only_hint}
    assert acting == {"start_match", "ability", "move", "wait", "command", "loadout", "save_replay"}
    assert all(tool.description and "$ref" not in json.dumps(tool.input_schema) for tool in tools)


def test_list_goes_from_games_down_to_one_value(agent):
    games = agent("list")
    assert "starter" in games["built_in"] and games["in_the_folder"] == ["."]
    assert agent("list", game=".")["scenarios"] == {"duel": {"sides": {"town": 1, "hive": 1}}}
    assert agent("list", game=".", section="units", offset=1) == {"count": 2, "names": ["wasp"]}
    assert agent("list", game=".", path="units.guard.stats.might")["value"] == "20"
    assert "Does: damage 10" in agent("list", game=".", path="abilities.slash")["tooltip"]
    assert "did you mean `guard`?" in agent.refused("list", game=".", path="units.gard")


def test_check_and_errors_give_place_cause_and_fix(agent, tmp_path):
    assert agent("check", game=".")["ok"]
    (tmp_path / "game.yaml").write_text(GAME.replace("[wasp]", "[wasps]"))
    [error] = agent("check", game=".")["errors"]
    assert (error["file"], error["line"], error["fix"]) == ("game.yaml", 8, "did you mean `wasp`?")
    assert "game.yaml:8:" in agent.refused("run", game=".")
    assert agent.data["errors"][0]["cause"] == error["cause"]


def test_a_game_is_loaded_again_only_when_its_files_change(agent, tmp_path, monkeypatch):
    loads, gatherer = [], library.Gatherer
    monkeypatch.setattr(library, "Gatherer", lambda p: loads.append(1) or gatherer(p))
    (tmp_path / "more").mkdir()
    (tmp_path / "more/a.yaml").write_text("units: {ant: {}}")
    (tmp_path / "game.yaml").write_text(f"{GAME}include: [more/*.yaml]")
    assert [agent("list", game=".")["counts"]["units"] for _ in range(2)] == [3, 3]
    assert len(loads) == 1
    (tmp_path / "more/b.yaml").write_text("units: {bee: {}}")
    assert agent("list", game=".")["counts"]["units"] == 4


def test_run_compare_and_gate_try_an_edit(agent):
    batch = agent("run", game=".", fights=20)
    assert (batch["win_rate"]["town"], batch["mean_duration_s"]) == (1, 4)
    assert agent("run", game=".", fights=20, set=WEAK)["win_rate"]["town"] == 0
    [duel] = agent("compare", game=".", set=WEAK, fights=20)["matchups"]
    assert duel["flipped"] == 1 and "units.guard.stats.might" in agent.text
    assert agent("gate", game=".")["passed"]
    assert not agent("gate", game=".", set=WEAK)["passed"]
    witness = json.loads(agent.text.partition("Watch it: fight ")[2].splitlines()[0])
    assert agent("fight", game=".", **witness, set=WEAK)["winner"] == "hive"


@pytest.mark.parametrize(
    ("tool", "arguments", "words"),
    [
        ("run", {"game": ".", "fights": 1_000_001}, "<= 1000000 - at `$.fights`"),
        ("gate", {"game": ".", "fights": 100_001}, "<= 100000"),
        ("run", {"game": ".", "set": dict.fromkeys(map(str, range(201)))}, "length <= 200"),
        ("run", {"game": ".", "fihgts": 5}, "did you mean `fights`?"),
        ("run", {"game": "a\0b"}, "cannot be the name of a file"),
        ("compare", {"game": "."}, "nothing to compare"),
        ("explain", {"game": "."}, "ask one thing"),
        ("state", {}, "call `start_match` first"),
        ("runn", {}, "did you mean `run`?"),
    ],
)
def test_bad_arguments_are_tool_errors(agent, tool, arguments, words):
    assert words in agent.refused(tool, **arguments)


def test_a_fight_is_paged_explained_saved_and_verified(agent, tmp_path):
    fight = agent("fight", game=".")
    assert (fight["winner"], fight["duration_s"]) == ("town", 4)
    lines, first = [], 0
    while first is not None:
        page = agent("journal", id=fight["id"], first=first, lines=3, topics=["hits"])["journal"]
        lines, first = lines + page["lines"], page["next"]
    assert len(set(lines)) == len(lines) == 10
    hit = next(line for line in lines if "guard's slash" in line)
    assert "for 20" in agent("explain", event=hit.split()[1].strip("#"))["title"]
    assert agent("explain", game=".", stat="guard.might", set=WEAK)["value"] == 5
    assert agent("explain", why_not="guard.slash", at="0.5s")["reason"] == "RECOVERING"

    agent("save_replay", file="a.json")
    assert "already exists" in agent.refused("save_replay", file="a.json")
    assert agent("replay", file="a.json")["hash"] == fight["hash"]
    saved = json.loads((tmp_path / "a.json").read_text())
    (tmp_path / "b.json").write_text(json.dumps({**saved, "winner": "hive"}))
    assert "does not verify" in agent.refused("replay", file="b.json")
    (tmp_path / "c.json").write_text(json.dumps({**saved, "pack": {**saved["pack"], "name": "C"}}))
    assert "was made under rules" in agent.refused("replay", file="c.json")


def test_a_match_waits_for_its_player(agent):
    agent("start_match", game=".")
    idle = agent("wait", time="2s")
    assert (idle["time"], idle["you"]["hp"], idle["others"][0]["hp"]) == ("2s", "80/100", "100/100")
    struck = agent("ability", key="slash")
    assert (struck["time"], struck["others"][0]["hp"]) == ("3s", "80/100")
    assert agent("state", unit="wasp")["unit"]["stats"]["might"] == 10
    assert "cannot be told where to walk" in agent.refused("move", to=[1, 1])
    assert "has no `equipment`" in agent.refused("loadout")
    for cheat in (
        {"do": "leave"},
        {"do": "use", "unit": "wasp"},
        {"do": "retreat", "side": "hive"},
    ):
        assert "a player's command" in agent.refused("command", command=cheat)
    assert agent("wait", until="end", autopilot=True)["outcome"]["won"]
    assert "the fight is over" in agent.refused("ability", key="slash")


def test_a_match_that_is_cancelled_can_go_on(agent):
    slow = {"stats.max_hp": 10**9, "scenarios.duel.time_limit": "100000s"}
    agent("start_match", game=".", set=slow)

    async def wait_briefly():
        with anyio.move_on_after(0.1):
            await agent.client.call_tool("wait", {"until": "end"})

    agent.portal.call(wait_briefly)
    assert not agent("ability", key="slash")["over"]


@pytest.mark.parametrize("game", ["tabletop", "jrpg", "pursuit", "ship"])
def test_other_kinds_of_game_can_be_played(agent, tmp_path, game):
    scenario = next(iter(agent("list", game=game)["scenarios"]))
    now = agent("start_match", game=game, scenario=scenario)
    if now.get("walks_on"):
        x, y = now["you"]["at"]
        assert agent("move", to=[x + 1, y])["you"]["at"] == [x + 1, y]
    agent("ability", key=next(iter(now["keys"])))
    agent("wait", autopilot=True)
    saved = agent("save_replay", file="match.json")
    assert tiltyard.replay(tmp_path / "match.json").hash == saved["hash"]


def test_a_directive_and_a_reaction_reach_the_journal(agent):
    opening = agent("start_match", game="guild", scenario="first-contact")
    assert "focus" in opening["directives"]["prepared"]
    order = {"do": "directive", "name": "focus", "target": "bog_chanter"}
    assert any("focus" in line for line in agent("command", command=order)["journal"]["lines"])

    agent("fight", game="builds", scenario="party")
    reactions = agent("list", game="builds", section="reactions")["names"]
    lines = agent("journal", topics=["reactions"])["journal"]["lines"]
    assert lines and all(any(name in line.lower() for name in reactions) for line in lines)

    draft = agent("loadout", game="builds", unit="tank", wear={"main_hand": "claymore"})
    assert not draft["ok"] and "off_hand" in draft["problems"][0]
    lacking = agent("build_code", game="builds", unit="bruiser", owned=["backpack"])["you_lack"]
    assert "main_hand" in lacking and "backpack" not in lacking


def test_a_long_answer_is_shortened_and_says_so():
    data, text = Answer({"rows": ["x" * 200] * 500, "count": 500}).bounded()
    assert (len(data["rows"]), data["shortened"]) == (100, ["rows: the first 100 of 500"])
    assert len(text) <= MOST_CHARACTERS


def test_the_verb_refuses_a_folder_that_is_not_there(terminal):
    assert "there is no folder `nowhere`" in terminal("mcp", "nowhere", code=2)
