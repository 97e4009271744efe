"""`new`, `list`, `check` and `schema`."""

import json
from pathlib import Path

import pytest


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def contents():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def test_new_makes_a_pack_that_plays_like_the_starter(terminal):
    assert "tiltyard check mine" in terminal("new", "mine")
    copy, model = (terminal.json("fight", game, "duel") for game in ("mine", "starter"))
    assert copy["hash"] == model["hash"]


def test_new_points_each_file_at_the_schema(terminal):
    write({"model/game.yaml": "extend: base/game.yaml", "model/base/game.yaml": "include: a.yaml"})
    write({"model/base/a.yaml": "# Mine\nstats: {max_hp: 1}"})
    terminal("new", "mine", "--from", "model")
    assert Path("mine/base/a.yaml").read_text().splitlines()[:2] == [
        "# yaml-language-server: $schema=../tiltyard.schema.json",
        "# Mine",
    ]
    assert Path("mine/tiltyard.schema.json").read_text() == terminal("schema")


@pytest.mark.parametrize("existing", ["mine", "mine/game.yaml", "mine/.notes"])
def test_new_never_replaces_a_file(terminal, existing):
    write({existing: "precious"})
    assert "already exists" in terminal("new", "mine", code=2)
    assert contents() == {Path(existing): b"precious"}


def test_new_fills_an_empty_folder(terminal):
    Path("mine").mkdir()
    made = terminal.json("new", "mine")["files"]
    assert sorted(map(Path, made)) == sorted(contents())


@pytest.mark.parametrize(
    "arguments", [("mine", "--from", "startr"), ("mine", "--set", "step=1"), ("a" * 300,)]
)
def test_new_leaves_nothing_behind_when_it_fails(terminal, arguments):
    terminal("new", *arguments, code=2)
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    "model", ["guild", "model", "model/hard.yaml", "model/over.yaml", "model/outside.yaml"]
)
def test_new_copies_the_same_rules_and_stands_alone(terminal, model):
    write(
        {
            "model/game.yaml": "include: [parts/*.yaml]",
            "model/parts/stats.yaml": "stats: {max_hp: 10}",
            "model/hard.yaml": "{extend: game.yaml, stats: {max_hp: 20}}",
            "model/over.yaml": "{extend: starter, name: 'null', units: {page: {like: knight}}}",
            "model/outside.yaml": "include: [../model/parts/stats.yaml]",
        }
    )
    rules = terminal.json("check", model)["rules"]
    terminal("new", "mine", "--from", model)
    Path("model").rename("gone")
    assert terminal.json("check", "mine")["rules"] == rules


def test_new_keeps_a_system_that_an_empty_section_switches_on(terminal):
    write({"game.yaml": "extend: starter\nlanes:\n"})
    terminal("new", "mine", "--from", "game.yaml")
    assert terminal.json("check", "mine", "--set", "scenarios.duel.sides.blue.0.at=F1")["ok"]


def test_new_writes_in_what_is_set(terminal):
    terminal("new", "mine", "--set", "name=Mine")
    assert terminal.json("list", "mine")["name"] == "Mine"


def test_list_names_the_built_in_games(terminal):
    assert {"guild", "starter"} <= set(terminal.json("list")["games"])
    assert "duel, brawl" in terminal("list")


def test_list_counts_a_games_content(terminal):
    listed = terminal.json("list", "starter")
    assert listed["scenarios"] == ["duel", "brawl"]
    assert [listed["counts"][kind] for kind in ("units", "abilities", "statuses")] == [3, 4, 1]
    assert "knight, rogue, cleric" in terminal("list", "starter")


def test_check_passes_a_sound_pack(terminal):
    assert "Starter is sound" in terminal("check", "starter")
    assert terminal.json("check", "starter")["errors"] == []


def test_check_fails_with_every_error(terminal):
    write({"game.yaml": "extend: starter\nstep: 100\nunits: {knight: {priority: [strik]}}"})
    assert terminal("check", "game.yaml", code=1).splitlines() == [
        "game.yaml:2:7: the duration `100` has no unit; write `100s` or `100ms`",
        "game.yaml:3:29: unknown ability `strik`; did you mean `strike`?",
        "2 errors",
    ]
    errors = terminal.json("check", "game.yaml", code=1)["errors"]
    assert [(e["file"], e["line"], e["column"]) for e in errors] == [
        ("game.yaml", 2, 7),
        ("game.yaml", 3, 29),
    ]


def test_check_reports_once_a_stat_that_fails_as_fights_open(terminal):
    report = terminal.json("check", "starter", "--set", "stats.max_hp=1 / (might - 14)", code=1)
    [error] = report["errors"]
    assert "division by zero" in error["cause"]


@pytest.mark.parametrize(
    "arguments",
    [
        ("check", "startr"),
        ("check", "."),
        ("check", "a" * 300),
        ("check", "starter", "--set", "nonsense"),
        ("list", "starter", "--set", "step=1"),
    ],
)
def test_bad_input_exits_with_2(terminal, arguments):
    assert terminal.json(*arguments, code=2)["ok"] is False


def test_schema_prints_only_json(terminal):
    assert "units" in json.loads(terminal("schema"))["properties"]
    assert "units" in terminal.json("schema")["properties"]
