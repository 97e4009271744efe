"""Every lab verb runs in the studio, can be stopped, and leads to the fights that it measured."""

import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import unquote

import psutil
import pytest
from players_side_support import realm
from playwright.sync_api import expect
from support import program

import tiltyard
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.running.crews import usable_cores
from tiltyard.lab.studies.gate import gate
from tiltyard.studio import shelf

ARMOUR, MIGHT = "units.rogue.stats.armour", "units.knight.stats.might"
TRIAL = """
extend: starter
parameters: {drill: 0}
passives:
  plate: {modify: {armour: 300}}
  feather: {modify: {armour: 1}}
  ribbon: {modify: {armour: 2}}
units:
  knight: {stats: {might: 14 + drill}}
  rogue: {stats: {armour: 60}}
scenarios:
  trial:
    sides: {blue: [cleric], red: [knight]}
    choices:
      gear: {vary: passives, of: cleric, among: [plate, feather, ribbon]}
sheets:
  drill: {scenario: duel, over: {drill: "-9,9"}, columns: [win_rate(blue)]}
"""


def settled(served, job, until=lambda entry: entry["state"] != "running"):
    while True:
        [entry] = (each for each in served.call("lab/jobs", wait=True) if each["id"] == job)
        if until(entry):
            return entry


class Study:
    def __init__(self, served, verb, fights=40, **options):
        self.served = served
        options |= {"fights": fights} if fights else {}
        self.job = served.call("lab/start", question={"verb": verb, **options})
        assert settled(served, self.job)["error"] is None
        self.blocks = served.call("lab/result", job=self.job)["blocks"]

    def of(self, kind):
        return [block for block in self.blocks if block["kind"] == kind]

    def point(self, label, group=0):
        points = self.of("chart")[0]["groups"][group]["points"]
        return next(self.fight(fight) for at, _, fight in points if at == label)

    def offered(self, label):
        return next(self.fight(n) for b in self.of("note") for at, n in b["fights"] if at == label)

    def fight(self, number):
        at = self.served.call("lab/watch", job=self.job, fight=number)
        if "kept" in at:
            return shelf.take(self.served.studio, at["kept"]).run()
        game = tiltyard.load(self.served.studio.game, at["changes"])
        return game.fight(at["scenario"], seed=int(at["seed"]), index=at["index"]).run()


def test_every_verb_answers_and_each_point_is_a_fight_that_it_measured(serve):
    Path("trial.yaml").write_text(TRIAL)
    served = serve("trial.yaml")

    run = Study(served, "run", scenario="duel", seed=3, changes={ARMOUR: "5"})
    assert (run.point("blue wins").winner, run.point("red wins").winner) == ("blue", "red")
    [examples] = (table for table in run.of("table") if table["fights"])
    for row, number in zip(examples["rows"], examples["fights"], strict=True):
        assert row[1:] == [f"{run.fight(number).time_s:g}s"]

    sweep = Study(served, "sweep", scenario="duel", over=[f"{ARMOUR}=0,60"])
    assert (sweep.point("0").winner, sweep.point("60").winner) == ("blue", "red")
    grid = Study(served, "sweep", scenario="duel", over=[f"{ARMOUR}=0,60", "drill=0,1,2"])
    cell = grid.point("2", group=1)
    assert (cell.unit("rogue").stats["armour"], cell.unit("knight").stats["might"]) == (60, 16)

    weights = Study(served, "weights", scenario="duel", fighter="knight", stats=["might=9"])
    assert [weights.point("might", way).unit("knight").stats["might"] for way in (0, 1)] == [23, 5]

    matrix = Study(served, "matrix", units=["knight", "cleric"])
    assert matrix.point("cleric", group=0).unit("knight").hp > 0
    assert matrix.point("knight", group=1).winner == "second"
    teams = Study(served, "matrix", fights=2, team_size=6, bouts=8)
    assert any("cleric" in unit.name for unit in teams.point("cleric").units)

    best = Study(served, "optimise", scenario="trial")
    assert (best.point("as written").winner, best.point("build 1").winner) == ("red", "blue")
    hunt = Study(served, "hunt", scenario="trial")
    assert hunt.offered("Watch it").unit("blue.cleric").stats["armour"] == 320

    gates = Study(served, "gate")
    assert gates.offered("Watch it").winner == gates.point("win_rate(blue)").winner == "red"
    assert "tiltyard replay" not in str(gates.blocks)
    assert any((served.studio.folder / "replays").iterdir())

    players = Study(served, "players", fights=2, scenario="duel", side="red")
    assert players.point("careless").stage.scenario.players.sides == {"red": "careless"}

    sheet = Study(served, "sheet")
    assert (sheet.point("-9").winner, sheet.point("9").winner) == ("red", "blue")
    assert Study(served, "buckets", fights=2, scenario="duel").point("base").scenario == "duel"
    assert "<h1>duel: win_rate(blue) over" in served.call("lab/report", job=sweep.job)
    assert [path.name for path in Path().iterdir()] == ["trial.yaml"]


def test_a_point_of_a_campaign_is_one_of_its_battles_with_the_orders_that_were_given(serve):
    served = serve("guild")
    assert "active" in served.call("lab/campaign")["profiles"]
    pacing = Study(served, "pacing", fights=None, campaigns=1, profiles=["active"])
    charts = {chart["title"]: chart["groups"][0]["points"] for chart in pacing.of("chart")}
    last = pacing.fight(charts["Level"][1][2])
    assert (last.scenario, last.winner) == (realm().chapters[1].boss, "company")
    assert last.commands
    lost = next(fight for _, defeats, fight in charts["Defeats"] if float(defeats))
    assert pacing.fight(lost).winner != "company"


def test_the_gates_that_play_no_fights_are_counted_off(terminal):
    rules = "extend: starter\ngates: {fit: {every: units, holds: 1 > 0}}"
    Path("ruled.yaml").write_text(rules)
    heard = []
    with Bench(jobs=1) as bench:
        gate(bench, tiltyard.load("ruled.yaml").pack, turning_to=lambda *news: heard.append(news))
    assert heard == [("fit", 1, 2)]


def test_compare_takes_a_save_a_revision_a_game_or_values(serve, terminal):
    terminal("new", "mine")
    git = [program("git"), "-C", "mine", "-c", "user.name=A", "-c", "user.email=a@example.com"]
    for words in (["init"], ["add", "."], ["commit", "-m", "Begin"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    served, file = serve("mine"), Path("mine/game.yaml")
    tried = Study(served, "compare", scenario="duel", changes={ARMOUR: "60"})
    file.write_text(file.read_text().replace("armour: 5,", "armour: 70,"))
    served.call("shell/status")
    # The game has moved on, but the result's fights are those that it played.
    assert tried.offered("Watch after").unit("rogue").stats["armour"] == 60

    stock = served.call("lab/stock")
    [(save, _)], [(revision, subject)] = stock["saves"], stock["revisions"].items()
    assert subject == "Begin"
    for against in (f"save:{save}", f"git:{revision}", "game:starter"):
        study = Study(served, "compare", against=against, touched=True)
        assert [ARMOUR, "5", "70"] in study.of("table")[0]["rows"]
        before, after = study.offered("Watch before"), study.offered("Watch after")
        assert (before.winner, after.winner, before.index) == ("blue", "red", after.index)
    for against in ("game:../mine", "save:0", "mine"):
        with pytest.raises(served.Refused):
            Study(served, "compare", against=against)


def test_a_tuning_is_shown_as_a_diff_and_saved_once(serve):
    Path("trial.yaml").write_text(TRIAL)
    served = serve(Path("trial.yaml").resolve())
    tune = Study(served, "tune", fights=1000, vary=[f"{ARMOUR}=0,5,30"])
    assert tune.of("diff")[0]["text"].startswith("--- trial.yaml\n+++ trial.yaml\n")
    assert "+  rogue: {stats: {armour: 5}}" in tune.of("diff")[0]["text"]
    served.call("lab/apply", job=tune.job)
    assert Path("trial.yaml").read_text() == TRIAL.replace("armour: 60", "armour: 5")
    with pytest.raises(served.Refused, match="changed since it was tuned"):
        served.call("lab/apply", job=tune.job)


def has_ended(process):
    """An orphan may wait some time to be reaped."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_cancel_ends_the_worker_and_its_children_and_the_lab_goes_on(serve):
    served, others = serve("starter"), psutil.Process().children()
    endless = {"verb": "sweep", "scenario": "brawl", "over": [f"{MIGHT}=1..60"], "fights": 10**6}
    job = served.call("lab/start", question=endless)
    [worker] = {*psutil.Process().children()} - {*others}
    settled(served, job, until=lambda entry: entry["progress"]["done"])
    wait_for(lambda: usable_cores() == 1 or len(worker.children()) > 2)
    family = [worker, *worker.children(recursive=True)]
    with pytest.raises(served.Refused, match="still running"):
        served.call("lab/start", question=endless)
    served.call("lab/cancel", job=job)
    assert settled(served, job)["state"] == "cancelled"
    wait_for(lambda: all(map(has_ended, family)))

    refused = served.call("lab/start", question=endless | {"over": ["mihgt=1..2"]})
    assert "unknown parameter `mihgt`" in settled(served, refused)["error"]


def test_a_worker_does_not_outlive_a_studio_that_is_killed(terminal):
    script = (
        "from tiltyard.studio.studies import workers; workers.Worker(workers, 0); print(); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-u", "-c", script], **pipes) as studio:
        studio.stdout.readline()
        [worker] = psutil.Process(studio.pid).children()
        studio.kill()
    wait_for(lambda: has_ended(worker))


def test_a_sweep_survives_a_reload_and_its_point_opens_its_fight(serve, visit):
    page = visit(serve("starter"), "lab?verb=sweep")
    page.get_by_label("Over: value 1").select_option(ARMOUR)
    page.get_by_label("Over: range 1").fill("0,30,60")
    page.get_by_label("Fights for each point").fill("50")
    page.keyboard.press("Enter")
    expect(page.get_by_role("navigation", name="Recent results")).to_contain_text("Rogue: armour")
    page.reload()
    page.locator(".scatterlayer .point").nth(2).click(force=True)
    expect(page.locator(".screen.battle canvas").first).to_be_visible()
    assert f'{{"{ARMOUR}":"60"}}' in unquote(page.url)

    page.go_back()
    page.get_by_role("combobox", name="Point of").press("ArrowDown")
    page.get_by_role("button", name="Watch the chosen point").press("Enter")
    expect(page.locator(".screen.battle canvas").first).to_be_visible()
    assert f'{{"{ARMOUR}":"30"}}' in unquote(page.url)


def test_a_tuning_is_applied_and_the_estimates_show_what_it_did(serve, visit):
    Path("trial.yaml").write_text(TRIAL)
    page = visit(serve("trial.yaml"), "lab?verb=tune")
    page.get_by_label("May change: value 1").select_option(ARMOUR)
    page.get_by_label("May change: range 1").fill("0,5,30")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Apply the edit").click()
    expect(page.locator(".outcome header")).to_contain_text("Applied")

    page.get_by_role("link", name="Workbench").click()
    estimates = page.get_by_role("region", name="Estimates")
    expect(estimates).to_contain_text("60 → 5")
    expect(estimates.locator("summary", has_text="Duel").first).to_contain_text("Moved")
    expect(estimates.locator(".gates summary")).to_contain_text(re.compile("Fail.*Pass"))
