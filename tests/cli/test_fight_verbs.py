"""`fight`, `run`, `replay`, `retry`, `preview` and `explain`, as scripts and people call them."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import tiltyard
from tiltyard.lab import showings


def test_fight_gives_what_scripts_rely_on(terminal):
    told = terminal.json("fight", "starter", "duel", "--seed", 3, "--index", 2, "--all")
    fight = tiltyard.load("starter").fight("duel", seed=3, index=2).run()
    assert (told["winner"], told["duration_s"], told["hash"]) == (
        fight.winner,
        fight.time_s,
        fight.hash,
    )
    assert told["events"] == len(told["journal"]) == len(fight.events)
    assert told["format"] == 1


def test_run_gives_what_scripts_rely_on(terminal):
    told = terminal.json("run", "starter", "duel", "-n", 1, "--seed", 3, "--first", 2, "--jobs", 1)
    fight = terminal.json("fight", "starter", "duel", "--seed", 3, "--index", 2)
    assert (told["fights"], told["hash"], told["draw_rate"]) == (1, fight["hash"], 0)
    assert (told["win_rate"][fight["winner"]], told["mean_duration_s"]) == (1, fight["duration_s"])
    assert told["fights_per_second"] > 0
    assert told["compiled"] == tiltyard.is_compiled()


def test_set_overrides_the_pack_for_one_call(terminal):
    strong = ("--set", "units.rogue.stats.might=90")
    assert terminal.json("run", "starter", "duel", "-n", 50, *strong)["win_rate"]["red"] == 1
    assert terminal.json("run", "starter", "duel", "-n", 50)["win_rate"]["red"] < 1


def test_a_side_with_a_plural_name_has_a_plural_verb(terminal):
    scenario = (
        "raid",
        "--set",
        "scenarios.raid={sides: {heroes: [knight, knight], boss: [rogue]}}",
    )
    report = terminal("run", "starter", *scenario, "-n", 20)
    assert "heroes win " in report and "boss wins " in report
    assert "heroes win: " in terminal("fight", "starter", *scenario)


def test_the_report_of_a_run_has_rates_examples_and_sources(terminal):
    report = terminal("run", "starter", "brawl", "-n", 200)
    for part in ("blue wins", "95% interval", "median", "--index", "bleed", "fights a second"):
        assert part in report


def test_a_replay_plays_by_its_own_rules_and_says_that_the_pack_has_changed(terminal):
    terminal("new", "mine")
    saved = terminal.json("fight", "mine", "duel", "--save", "r.json")
    assert terminal.json("replay", "r.json")["game_has_changed"] is False
    game = Path("mine/game.yaml")
    game.write_text(game.read_text().replace("might: 14", "might: 99"))
    again = terminal.json("replay", "r.json")
    assert (again["hash"], again["game_has_changed"]) == (saved["hash"], True)
    assert "now differ" in terminal("replay", "r.json")
    assert "rules" in terminal("replay", "r.json", "--set", "stats.might=1", code=1)


def test_changes_made_for_one_fight_are_not_taken_for_an_edit(terminal):
    terminal("new", "mine")
    terminal("fight", "mine", "duel", "--set", "stats.might=1", "--save", "r.json")
    said = terminal("replay", "r.json")
    assert "played with changes" in said
    assert "now differ" not in said
    game = Path("mine/game.yaml")
    game.write_text(game.read_text().replace("might: 14", "might: 99"))
    assert "now differ" in terminal("replay", "r.json")


def test_commands_come_from_the_line_or_a_file(terminal):
    Path("orders.yaml").write_text("- {at: 12s, do: retreat}\n")
    for command in ("orders.yaml", "{at: 12s, do: retreat}"):
        told = terminal.json("fight", "guild", "first-contact", "--command", command)
        assert (told["ending"], told["duration_s"], told["diagnosis"]["result"]) == (
            "RETREATED",
            15,
            "retreat",
        )


def test_two_attempts_are_compared_and_a_retry_is_training(terminal):
    terminal("fight", "guild", "first-contact", "--save", "a.json")
    brace = ("--command", "{at: 5s, do: directive, name: brace, target: F2}")
    report = terminal("fight", "guild", "first-contact", *brace, "--against", "a.json", "--brief")
    assert "First difference, now: 5s" in report
    retried = terminal("retry", "a.json", "fowler", "at: R1", "--save", "b.json")
    assert "training, no rewards" in retried
    assert "R3 -> R1" in retried
    assert "training, no rewards" in terminal("replay", "b.json")


def test_an_encounter_has_a_preview(terminal):
    assert "Expected first attacks" in terminal("preview", "guild", "drowned-court")
    assert terminal.json("preview", "guild", "drowned-court")["time_limit_s"] == 180


def test_explain_takes_a_game_or_a_replay(terminal):
    assert (
        terminal.json("explain", "starter", "brawl", "--stat", "red.cleric.max_hp")["value"] == 250
    )
    terminal("fight", "starter", "duel", "--save", "r.json")
    assert "ON_COOLDOWN" in terminal("explain", "r.json", "--why-not", "rogue.rend", "--at", "1s")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("fight startr duel", "did you mean `starter`"),
        ("fight starter dual", "did you mean `duel`"),
        ("fight starter", "name a scenario"),
        ("fight starter duel --seed -1", "a seed is"),
        ("fight starter duel --side green", "unknown side"),
        ("fight starter duel --command {do:", "not YAML"),
        ("fight starter duel --save nowhere/r.json", "cannot write"),
        ("run starter duel -n 0", "at least one"),
        ("run starter duel --set stats.mihgt=1", "did you mean `might`"),
        ("run starter duel --set damage.dealt=1/(target.hp-target.hp)", "division by zero"),
        ("replay absent.json", "cannot read"),
        ("explain starter duel", "ask one thing"),
        ("explain starter duel --event 9999", "events 0 to"),
        ("explain starter duel --stat knight.mite", "did you mean `might`"),
        ("explain starter duel --stat knight.might --at 5", "has no unit"),
    ],
)
def test_bad_input_exits_2_with_its_cause(terminal, arguments, message):
    assert message in terminal(*arguments.split(), code=2)
    assert message in terminal.json(*arguments.split(), code=2)["error"]


def test_text_from_a_pack_cannot_drive_the_terminal(terminal):
    title = terminal(
        "run", "starter", "duel", "-n", 5, "--set", r'name="\e[2J[red]x"'
    ).splitlines()[0]
    assert title.startswith("?[2J[red]x")


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_stops_a_long_run_cleanly(jobs):
    arguments = ["run", "starter", "brawl", "-n", "1000000000", "-j", jobs]
    script = f"from tiltyard.cli.app import main; print(flush=True); main({arguments})"
    process = subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    )
    process.stdout.readline()
    time.sleep(1.5)
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60) == (b"", b"Stopped.\n")
    assert process.returncode == 130


def test_a_page_takes_as_many_events_as_its_limit_and_no_more(terminal, monkeypatch):
    events = tiltyard.load("starter").fight("duel").run().event_count
    monkeypatch.setattr(showings, "MOST_EVENTS_SHOWN", events - 1)
    refusal = terminal("fight", "starter", "duel", "--html", "a.html", code=2)
    assert f"shows at most {events - 1}" in refusal
    assert not Path("a.html").exists()
    monkeypatch.setattr(showings, "MOST_EVENTS_SHOWN", events)
    terminal("fight", "starter", "duel", "--html", "a.html")
    assert Path("a.html").exists()
