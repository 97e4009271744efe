"""Each way out of the server's folder. All are tried on files that the test has made."""

import json
import subprocess

import pytest
from mcp_support import GAME, in_process
from support import program

import tiltyard

SECRET = "hush_hush"
OUTSIDE = "leads outside the permitted folder"


@pytest.fixture
def inside(tmp_path):
    """Beside it is a folder whose name starts the same."""
    inside, outside = tmp_path / "in", tmp_path / "in-not"
    for folder in (inside, outside):
        folder.mkdir()
    (inside / "game.yaml").write_text(GAME)
    (outside / "game.yaml").write_text(f"{GAME}name: {SECRET}")
    (outside / f"{SECRET}.yaml").write_text(f"units: {{{SECRET}: {{}}}}")
    (outside / "units.csv").write_text(f"name,might\n{SECRET},3\n")
    tiltyard.load(outside).fight().run().save(outside / "saved.json")
    (inside / "door").symlink_to(outside)
    (inside / "window.yaml").symlink_to(outside / "game.yaml")
    (inside / "saved.json").symlink_to(outside / "saved.json")
    (inside / "dangling.json").symlink_to(outside / "new.json")
    (inside / "front").mkdir()
    (inside / "front/game.yaml").symlink_to(outside / "game.yaml")
    return inside


@pytest.fixture
def agent(inside):
    with in_process(inside) as agent:
        yield agent


def is_kept_out(said):
    return OUTSIDE in said and SECRET not in said


def test_no_tool_opens_a_game_outside(agent, inside):
    far = str(inside.parent / "in-not")
    for game in ("../in-not", far, "../missing", "door", "window.yaml", "front", "door/../in-not"):
        for tool in (
            "list",
            "check",
            "run",
            "gate",
            "fight",
            "start_match",
            "loadout",
            "build_code",
        ):
            assert is_kept_out(agent.refused(tool, game=game))
        assert is_kept_out(agent.refused("explain", game=game, event=0))
        assert is_kept_out(agent.refused("compare", game=game, new="."))
        assert is_kept_out(agent.refused("compare", game=".", new=game))
    assert SECRET not in str(agent("list")) and "./door" not in agent.text


@pytest.mark.parametrize(
    "line",
    [
        "include: [../in-not/game.yaml]",
        "include: [FAR/game.yaml]",
        "include: [../in-not/*.yaml]",
        "include: [../in-not/hush_hus.yaml]",
        "include: [door/*.yaml]",
        "include: [window.yaml]",
        "include: [wind*.yaml]",
        "include: [../in-not/units.csv]",
        "include: [{file: door/units.csv}]",
        "extend: ../in-not",
        "extend: FAR",
        "extend: front",
    ],
)
def test_a_pack_cannot_take_in_a_file_outside(agent, inside, line):
    (inside / "try.yaml").write_text(line.replace("FAR", str(inside.parent / "in-not")))
    said = agent.refused("list", game="try.yaml")
    assert is_kept_out(said) and "try.yaml:1:" in said


def test_a_pack_may_use_links_inside_and_the_built_in_games(agent, inside):
    (inside / "alias.yaml").symlink_to(inside / "game.yaml")
    (inside / "front/own.yaml").write_text("include: [../alias.yaml]")
    (inside / "more.yaml").write_text("extend: starter")
    assert all(agent("check", game=game)["ok"] for game in ("front/own.yaml", "more.yaml"))


@pytest.mark.parametrize("changes", [{"include": ["door/units.csv"]}, {"extend": "../in-not"}])
def test_set_opens_no_file(agent, changes):
    assert SECRET not in agent.refused("list", game=".", section="units", set=changes)


def test_a_kept_game_is_refused_once_its_file_leads_outside(agent, inside):
    agent("list", game=".")
    (inside / "game.yaml").unlink()
    (inside / "game.yaml").symlink_to(inside / "window.yaml")
    assert is_kept_out(agent.refused("list", game="."))


def test_replays_are_read_and_written_only_inside(agent, inside):
    for file in ("../in-not/saved.json", "door/saved.json", "saved.json"):
        assert is_kept_out(agent.refused("replay", file=file))
    agent("fight", game=".")
    before = sorted(inside.parent.rglob("*"))
    built_in = f"{tiltyard.__path__[0]}/games/starter/new.json"
    for file in ("../new.json", "door/new.json", "dangling.json", built_in):
        assert is_kept_out(agent.refused("save_replay", file=file))
    for file in ("code.py", ".settings.json"):
        assert "must end in .json" in agent.refused("save_replay", file=file)
    assert sorted(inside.parent.rglob("*")) == before


def test_a_replay_brings_in_no_file_and_runs_no_plugin(agent, inside):
    saved = json.loads((inside / "saved.json").read_text())
    (inside / "code.py").write_text("open('ran', 'w')")
    (inside / "a.json").write_text(json.dumps({**saved, "plugins": ["code.py"]}))
    (inside / "b.json").write_text(json.dumps({**saved, "pack": {"extend": "../in-not"}}))
    assert "--plugin" in agent.refused("replay", file="a.json")
    assert "only a file can `extend`" in agent.refused("replay", file="b.json")
    assert "takes no `plugins`" in agent.refused("check", game=".", plugins=["code.py"])
    assert not (inside / "ran").exists()


def test_a_revision_gives_only_the_folders_own_files(agent, inside):
    def git(*words):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        done = subprocess.run(
            [program("git"), *who, *words], cwd=inside.parent, check=True, capture_output=True
        )
        return done.stdout.decode().strip()

    (inside / "was.yaml").write_text("extend: ../in-not")
    (inside / "link.yaml").symlink_to("../in-not/game.yaml")
    (inside / "door/in").mkdir()
    (inside / "door/in/game.yaml").write_text(f"{GAME}name: {SECRET}")
    git("init"), git("add", "."), git("commit", "-m", "First")
    (inside / "link.yaml").unlink()
    for name in ("game.yaml", "was.yaml", "link.yaml"):
        (inside / name).write_text(GAME.replace("might: 20", "might: 5"))

    assert agent("compare", game=".@HEAD", fights=2)["matchups"][0]["flipped"] == 1
    for game in ("../in-not@HEAD", "door@HEAD", "was.yaml@HEAD", "link.yaml@HEAD"):
        assert is_kept_out(agent.refused("compare", game=game, new="."))
    other_tree = git("rev-parse", "HEAD:in-not")
    assert "git has no revision" in agent.refused("compare", game=f".@{other_tree}")
