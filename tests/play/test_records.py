"""Commands, snapshots and replay files."""

import json
from pathlib import Path

import pytest
from msgspec import structs
from support import events, reasons

import tiltyard

STARTER = tiltyard.load("starter")
STORED = sorted((Path(__file__).parent / "stored").glob("*.json"))


def ordered():
    fight = STARTER.fight("brawl", seed=2**90).run("3s")
    fight.command(do="use", unit="blue.knight_3", name="strike", target="red.rogue_3", id="x")
    return fight


def test_an_order_is_obeyed_once_when_the_unit_is_next_ready():
    uses = events(ordered().run(), "use", source="blue.knight_3")
    assert [(use.step, use.target) for use in uses[2:5]] == [
        (20, "red.knight_1"),
        (30, "red.rogue_3"),
        (40, "red.knight_1"),
    ]


def test_an_illegal_order_is_refused_and_the_priority_list_goes_on():
    fight = STARTER.fight("duel")
    fight.command(do="use", unit="knight", name="strike", target="knight")
    assert reasons(fight.run(1)) == ["WRONG_SIDE"]
    assert events(fight, "use", source="knight")[0].target == "rogue"


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ({"do": "uze"}, "did you mean `use`"),
        ({"do": "use", "unit": "blue.cleric", "name": "mnd"}, "did you mean `mend`"),
        ({"do": "use", "unit": "cleric", "name": "mend"}, "say which: blue.cleric, red.cleric"),
        ({"do": "use", "unit": "blue.cleric", "name": "mend", "at": "1s"}, "has been played"),
        ({"do": "use", "unit": "blue.cleric", "name": "mend", "at": 5}, "has no unit"),
        ({"do": "retreat"}, "no `retreat`"),
    ],
)
def test_a_command_that_makes_no_sense_is_an_error_and_changes_nothing(command, message):
    fight = STARTER.fight("brawl").run("3s")
    with pytest.raises(tiltyard.InputError, match=message):
        fight.command(command)
    assert fight.run().hash == STARTER.fight("brawl").run().hash


def test_a_snapshot_survives_json_with_a_command_still_to_come():
    text = ordered().snapshot().to_json()
    resumed = STARTER.restore(tiltyard.Snapshot.from_json(text))
    assert (
        resumed.run().hash == ordered().run().hash != STARTER.fight("brawl", seed=2**90).run().hash
    )


@pytest.mark.parametrize("until", [0, "9.1s", "20s", None])
def test_a_snapshot_whose_state_cannot_be_used_is_rebuilt(until):
    fight = STARTER.fight("duel").run(until)
    foreign = structs.replace(fight.snapshot(), layout="another", state=[1, 2, 3])
    assert STARTER.restore(foreign).state_hash == fight.state_hash


def test_a_snapshot_is_refused_by_other_rules():
    with pytest.raises(tiltyard.MismatchError, match="rules"):
        STARTER.with_changes(["stats.might=11"]).restore(ordered().snapshot())


def test_a_replay_of_an_unfinished_fight_stops_where_it_was_saved(tmp_path):
    ordered().run("9s").save(tmp_path / "r.json")
    again = tiltyard.replay(tmp_path / "r.json")
    assert (again.time_s, again.over, again.commands) == (9, False, ordered().commands)


@pytest.mark.parametrize(
    ("change", "error", "message"),
    [
        ({"seed": "1"}, tiltyard.MismatchError, "does not verify"),
        ({"commands": []}, tiltyard.MismatchError, "does not verify"),
        ({"winner": "nobody"}, tiltyard.MismatchError, "does not verify"),
        ({"rules": "0"}, tiltyard.MismatchError, "made under rules 0"),
        ({"format": 2}, tiltyard.InputError, "format 2.*update Tiltyard"),
        ({"kind": "snapshot"}, tiltyard.InputError, "not a replay"),
        ({"index": -1}, tiltyard.InputError, "damaged"),
    ],
)
def test_a_mismatch_is_said_and_never_played_differently(tmp_path, change, error, message):
    saved = json.loads(ordered().run().replay().to_json())
    (tmp_path / "r.json").write_text(json.dumps({**saved, **change}))
    with pytest.raises(error, match=message):
        tiltyard.replay(tmp_path / "r.json")


def test_saving_never_replaces_a_file_unasked(tmp_path):
    (path := tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(tiltyard.InputError, match="already exists"):
        ordered().save(path)
    assert path.read_text() == "mine"
    ordered().save(path, overwrite=True)
    assert tiltyard.replay(path).time_s == 3
    assert list(tmp_path.iterdir()) == [path]


def test_what_was_stored_in_each_format_still_opens():
    replays = {path.stem: tiltyard.replay(path) for path in STORED if "replay" in path.stem}
    assert set(replays) == {"starter-replay-1", "guild-replay-1"}
    snapshot = tiltyard.Snapshot.from_json(STORED[0].with_name("guild-snapshot-1.json").read_text())
    guild = replays["guild-replay-1"]
    assert tiltyard.Game(guild.pack).restore(snapshot).run().hash == guild.hash
