"""What the lab's verbs print, write and exit with."""

import json
import shlex
from pathlib import Path
from xml.etree import ElementTree

import pytest
from drill_support import DRILL

GATES = """\
gates:
  quick: {scenario: drill, expect: mean_duration <= 4s}  # five hits
  sturdy: {scenario: drill, always: red.hp > 70}
  lucky: {scenario: toss, expect: win_rate > 10%}
  wide: {scenario: drill, over: {level: 2..6}, expect: mean_duration < 10s}
  close: {scenario: toss, expect: win_rate > 50%}
  tail: {scenario: toss, expect: 'percentile(duration, 99.9) < 1s'}
"""
VERBS = {
    "run": "run game.yaml toss",
    "compare": "compare game.yaml drill --set parameters.level=2",
    "sweep": "sweep game.yaml drill --over level=1..3 --metric duration --target <=4s",
    "grid": "sweep game.yaml toss --over level=1,2 --over odds=10%,90%",
    "weights": "weights game.yaml drill --metric duration",
    "matrix": "matrix game.yaml",
    "optimise": "optimise game.yaml drill --metric duration --lowest",
    "hunt": "hunt game.yaml drill",
    "players": "players game.yaml drill",
    "gate": "gate game.yaml --gate lucky",
    "tune": "tune game.yaml --gate quick --vary level=1..5",
}
CHOICES = "choices: {gift: {vary: stats, of: hero, each: {might: 5, max_hp: 5}}}, sides:"


@pytest.fixture
def lab(terminal):
    text = DRILL.replace("sides:", CHOICES, 1)
    Path("game.yaml").write_text(text + GATES)

    def run(line, code=0):
        verb, *rest = line.split()
        return terminal(verb, "-n", 40, "-j", 1, *rest, code=code)

    return run


@pytest.mark.parametrize("line", VERBS.values(), ids=VERBS)
def test_every_verb_has_every_form_of_output(lab, line):
    title = lab(line).splitlines()[0]
    assert lab(f"{line} --markdown").splitlines()[0].replace("\\", "") == f"### {title}"
    assert json.loads(lab(f"{line} --json --html page.html"))["format"] == 1
    assert Path("page.html").read_text(encoding="utf-8").startswith("<!doctype html>")


@pytest.mark.parametrize(("gate", "code"), [("lucky", 0), ("quick", 1), ("close", 1)])
def test_only_a_pass_exits_0(lab, gate, code):
    lab(f"gate game.yaml --gate lucky --gate {gate} --junit gates.xml", code)
    suite = ElementTree.parse("gates.xml").getroot()
    assert int(suite.get("failures")) + int(suite.get("errors")) == code


def test_the_command_that_a_failure_prints_replays_it(lab, terminal):
    printed = lab("gate game.yaml --gate quick", 1)
    command = printed.partition("To watch it: tiltyard ")[2].splitlines()[0]
    assert terminal.json(*shlex.split(command))["duration_s"] == 9


def test_a_parameter_reaches_the_gates_of_a_scenario_that_has_its_own(lab):
    own = "gate game.yaml --gate quick --set scenarios.drill.parameters.level=1"
    lab(f"{own} --param level=2")
    assert "did you mean `level`" in lab(f"{own} --param levl=2", 2)


def test_an_invariant_says_how_often_and_when_it_breaks(lab):
    printed = lab("gate game.yaml --gate sturdy", 1)
    assert "broken in 40 of 40 fights" in printed
    assert "It first breaks at 2s." in printed


def test_an_unbounded_interval_is_null_in_json(lab):
    result = json.loads(lab("gate game.yaml --gate tail --json", 1))
    assert result["gates"][0]["findings"][0]["figures"][0]["estimate"]["high"] is None


def test_tune_shows_its_edit_and_makes_it_only_when_asked(lab):
    before = Path("game.yaml").read_text()
    assert "+parameters: {level: 2, odds: 50%}" in lab(VERBS["tune"])
    assert Path("game.yaml").read_text() == before
    lab(f"{VERBS['tune']} --write")
    assert Path("game.yaml").read_text() == before.replace("level: 1", "level: 2")
    lab("gate game.yaml --gate quick")


def test_an_edit_that_is_refused_prints_one_json_object(lab, terminal, monkeypatch):
    monkeypatch.setattr("os.access", lambda *_: False)  # root may write whatever the mode says
    lab(f"{VERBS['tune']} --write --json", 2)
    assert "read-only" in json.loads(terminal.out)["error"]


@pytest.mark.parametrize(
    ("verb", "option"), [("run", "--html"), ("run", "--rows"), ("gate", "--junit")]
)
def test_a_file_is_replaced_only_by_force(lab, verb, option):
    file = Path("mine.csv")
    file.write_text("mine")
    assert "--force" in lab(f"{VERBS[verb]} {option} mine.csv", 2)
    assert file.read_bytes() == b"mine"
    lab(f"{VERBS[verb]} {option} mine.csv --force")
    assert file.read_bytes() != b"mine"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run game.yaml toss --rows rows.txt", ".parquet or .csv"),
        ("run game.yaml toss --html no/page.html", "no folder `no`"),
        ("run game.yaml toss --html . --force", "is a folder"),
        (f"run game.yaml toss --html {'x' * 300}", "cannot write"),
        ("run game.yaml toss --html a.csv --rows a.csv --force", "cannot both"),
        ("run game.yaml toss --metric red.", "cannot read the formula"),
        ("run game.yaml toss --metric 1/blue.taken", "zero"),
        ("compare nothing", "`nothing`"),
        (f"compare {'x' * 300}@HEAD", "neither a built-in"),
        ("compare game.yaml tos", "did you mean `toss`"),
        ("compare game.yaml --scenario tos", "did you mean `toss`"),
        ("compare game.yaml --metric win_rate(green)", "unknown side `green`"),
        ("sweep game.yaml --over level=1,2", "name a scenario"),
        ("sweep game.yaml drill --over =1,2", "unknown parameter"),
        ("sweep game.yaml drill --over level=1,2 --target soon", "not a number"),
        ("sweep game.yaml drill --over level=1,2 --seed -1", "seed"),
        ("sweep game.yaml drill --over level=1..200:1 --over stats.might=1..200:1", "at most"),
        ("sweep game.yaml drill --over units.hero.stats.might=1,1/0,2", "zero"),
        ("weights game.yaml drill --of nobody", "nobody"),
        ("weights game.yaml drill -j 0", "jobs"),
        ("gate game.yaml --gate quik", "did you mean `quick`"),
        ("gate game.yaml --gate quick --replays game.yaml", "cannot make"),
        ("gate game.yaml --set gates=null", "has no `gates`"),
        ("tune game.yaml --vary level --write --set stats.might=3", "cannot go with"),
    ],
)
def test_bad_input_exits_2_and_names_its_cause(lab, line, cause):
    assert cause in lab(line, 2)


@pytest.mark.usefixtures("lab")
def test_check_reports_every_gate_that_gate_would_refuse(terminal):
    text = Path("game.yaml").read_text()
    Path("game.yaml").write_text(
        f"{text}  a: {{every: abilities, holds: coldown < 5s}}\n"
        "  b: {every: abilities, holds: target == enemy}\n"
        "  c: {scenario: toss, expect: win_rate(blue) ** 2 > 0}\n"
    )
    errors = json.loads(terminal("check", "game.yaml", "--json", code=1))["errors"]
    assert [error["line"] - text.count("\n") for error in errors] == [1, 2, 3]


def test_the_command_that_tune_prints_plays_the_failing_fight(lab, terminal):
    changes = "--set units.post.stats.max_hp=300 --param level=2"
    printed = lab(f"tune game.yaml --gate quick --vary level=1..3 {changes}", 1)
    command = printed.partition("To watch it: tiltyard ")[2].splitlines()[0]
    assert terminal.json(*shlex.split(command))["duration_s"] == 9  # ten hits of 30


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("compare game.yaml drill --param level=3", "--set PATH=VALUE"),
        (f"{VERBS['tune']} --set stats.max_hp=99", "No edit is shown: with --set"),
        (VERBS["gate"], "1 of 1 gate passes"),
        ("gate game.yaml --gate wide", "3 settings between"),
        ("run game.yaml drill --metric red.hp", "metric_1 is red.hp"),
    ],
)
def test_a_page_says_what_its_figures_leave_out(lab, line, said):
    assert said in lab(line)


def test_a_sweeps_bars_start_from_zero(lab):
    printed = lab("sweep game.yaml drill --over level=1,2 --metric blue.might")
    assert [line.count("#") for line in printed.splitlines() if "#" in line] == [12, 24]


def test_a_weights_notes_follow_its_table(lab):
    printed = lab("weights game.yaml drill --stat might=1 --set stats.might.max=10")
    assert printed.index("might +1: ") > printed.index("capped")
