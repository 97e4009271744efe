"""`fight`, `preview` and `explain` on a pack with walls and pursuers."""

from pathlib import Path

import pytest
from label_support import CLOSING_IN, HIDING, SHORT_ATTEMPT, UNARMED, YARD, engaging, start
from support import events

from tiltyard.lab.diagnosis import diagnose
from tiltyard.lab.explanations import explain_why_not
from tiltyard.lab.floor_plans import labelled_plan, whole_plan
from tiltyard.lab.narration import sentence
from tiltyard.lab.pages.blocks import Bands, Tracks
from tiltyard.lab.pages.fights import fight_page
from tiltyard.lab.spells import Repeat, folded, spells_of
from tiltyard.lab.telling import short_telling

WALLED_OFF = "scenarios.yard.walls={wall: [14, 0, 15, 20]}"
MOAT = "scenarios.yard.gaps={moat: [12, 0, 16, 20]}"


@pytest.fixture
def yard(terminal):
    Path("yard.yaml").write_text(YARD, encoding="utf-8")

    def run(verb, *options, changes=(), code=0):
        settings = (word for change in changes for word in ("--set", change))
        if "--json" in options:
            return terminal.json(verb, "yard.yaml", *options[:-1], *settings, code=code)
        return terminal(verb, "yard.yaml", *options, *settings, code=code)

    return run


def told(fight):
    return [sentence(event, fight) for event in short_telling(fight.run())]


def test_diagnostics_are_off_unless_asked_for(yard):
    assert " | " not in yard("fight")
    assert not yard("fight", "--json").keys() & {"labels", "scene"}


def test_the_timeline_has_each_change_of_label(yard):
    spells = yard("fight", "--labels", "--json", changes=SHORT_ATTEMPT)["labels"]["hunter"]
    spans = [(s["label"]["phase"], s["label"]["time_s"], s["until_s"]) for s in spells]
    assert spans == [("P", 0, 2), ("B", 2, 5), ("A", 5, 6), ("P", 6, 8)]
    text = " ".join(yard("fight", "--labels", changes=SHORT_ATTEMPT).split())
    assert "2.0s B | H ██████████ breakoff 3s Breakoff 3s Stop: Pursuit expired" in text


def test_a_new_attempt_is_a_change_even_if_it_looks_like_the_last():
    fight = start(UNARMED, CLOSING_IN, "units.hunter.stats={pace: 1}")
    fight.command(do="stage", at="3s")
    spells = spells_of(fight.run())["hunter"]
    assert [(s.label.time_s, s.label.heading) for s in spells] == [(0, "P | DP"), (3, "P | DP")]


def test_a_pursuer_that_never_stood_has_no_timeline(yard):
    assert "no labels" in yard("fight", "--labels", "--command", "{do: leave, unit: hunter}")


def test_a_round_of_shots_is_given_once():
    *_, one, two, three, repeat = folded(spells_of(start().run())["hunter"])
    assert [spell.label.task.name for spell in (one, two, three)] == ["aim", "fire", "recovery"]
    assert repeat == Repeat(3, 8)


def test_the_inspector_is_of_the_step_at_the_time_given(yard):
    scene = yard("fight", "--inspect", "hunter", "--at", "2s", "--json", changes=SHORT_ATTEMPT)
    [seen] = scene["scene"]["inspections"]
    assert (seen["time_s"], seen["phase"], seen["deadline_s"]) == (2, "breakoff", 5)


def test_a_replay_shows_the_same_labels(yard, terminal):
    played = yard("fight", "--labels", "--at", "1s", "--save", "a.json", "--json")
    again = terminal.json("replay", "a.json", "--labels", "--at", "1s")
    assert (again["labels"], again["scene"]) == (played["labels"], played["scene"])


@pytest.mark.parametrize("columns", [80, 120])
def test_diagnostics_fit_the_terminal(yard, monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    changes = (*HIDING, *engaging(search="{travel: 3}"))
    text = yard("fight", "--labels", "--inspect", "hunter", changes=changes)
    shown = text[text.index("Phases") :]
    assert "Last search" in shown
    assert max(map(len, shown.splitlines())) == columns


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--inspect", "huntr"], "did you mean `hunter`"),
        (["--inspect", "player"], "player is no pursuer"),
        (["--at", "9s"], "the fight was over at 8s"),
        (["--at", "soon"], "soon"),
        (["--labels", "--set", "units.hunter={}"], "`yard` has no pursuers"),
    ],
)
def test_a_bad_request_is_refused_before_anything_is_written(yard, options, message):
    assert message in yard("fight", *options, "--save", "a.json", code=2)
    assert not Path("a.json").exists()


def test_a_scenario_s_notes_are_shown(yard):
    notes = "scenarios.yard.notes={watch: ['It [b]shoots[/b].']}"
    assert "Watch\n  - It [b]shoots[/b].\n" in yard("fight", "--brief", changes=[notes])


def test_the_map_is_to_scale_with_north_at_the_top():
    ground = (
        "scenarios.yard.walls={w: [30, 12, 30.1, 20]}",
        "scenarios.yard.gaps={g: [0, 0, 6, 4]}",
    )
    assert whole_plan(start(*ground), 20).rows == [
        "               #    ",
        "               #    ",
        "     2    1         ",
        "                    ",
        "~~~                 ",
    ]
    plan = labelled_plan(start(*ground), 30, {"?": ((25, 10), "a guess")})
    assert "2 A|H" in "".join(plan.rows)
    assert (plan.key["2"], plan.key["?"]) == ("hunter A | H", "a guess")


def test_the_page_has_phases_and_the_ground(yard):
    changes = (*SHORT_ATTEMPT, "scenarios.yard.walls={w: [30, 12, 31, 20]}")
    fight = start(*changes).run()
    blocks = {type(block): block for block in fight_page(fight, diagnose(fight)).blocks}
    assert blocks[Bands].rows["hunter"][:2] == [("Pursue", 0, 2), ("Breakoff", 2, 5)]
    assert blocks[Tracks].walls == [(30, 12, 31, 20)]
    yard("fight", "--charts", "page.html", changes=changes)
    assert '"x0":30,"y0":12' in Path("page.html").read_text(encoding="utf-8")


def test_a_preview_draws_the_ground_and_gives_the_timers(yard):
    text = yard("preview", changes=[WALLED_OFF])
    assert "# wall" in text
    assert "Pursues for 20s at most without a fight, then breaks off for 3s." in text
    assert "never confirms" not in text


def test_a_preview_points_out_a_pursuer_with_none_of_its_attacks(yard):
    assert "It never confirms a fight" in yard("preview", changes=["units.hunter.priority=[stall]"])


def test_a_search_is_told_by_its_start_and_its_end():
    assert told(start(*HIDING, *engaging(search="{travel: 3}", pursue="6s")))[:-1] == [
        "hunter turns on player",
        "hunter pursues player, for 6s at most",
        "hunter loses sight of player",
        "hunter searches behind a wall for player (viewpoint 1)",
        "hunter stops searching: it has searched as far as one attempt allows (TRAVEL_SPENT)",
        "hunter breaks off for 3s",
    ]


def test_a_route_that_keeps_failing_is_told_of_once():
    fight = start(UNARMED, CLOSING_IN, MOAT)
    assert sum("hunter is blocked on its way to player" in line for line in told(fight)) == 1
    assert len(events(fight, "refuse", reason="NO_ROUTE")) == 4  # an assessment every 2 s


def test_each_move_with_no_route_is_told_of():
    orders = (f"{{do: move, unit: player, point: [2, 2], at: {at}}}" for at in ("1s", "2s"))
    fight = start(MOAT, f"scenarios.yard.commands=[{', '.join(orders)}]")
    assert sum("player's move fails: there is no route" in line for line in told(fight)) == 2


def test_explain_blames_the_wall_only_if_nothing_else_is_in_the_way():
    assert explain_why_not(start(WALLED_OFF), "hunter", "bolt", "1s").reason == "OUT_OF_SIGHT"
    too_far = start(WALLED_OFF, "abilities.bolt.range=5")
    assert explain_why_not(too_far, "hunter", "bolt", "1s").reason == "NO_TARGET"
    lost = explain_why_not(start(*HIDING[1:]), "hunter", "bolt", "1.5s")
    assert lost.title == "hunter did not use bolt: a wall is in the way (OUT_OF_SIGHT)"


def test_one_that_left_is_not_said_to_be_down_or_beyond_rescue():
    pair = "[{unit: hunter, position: [10, 10]}, {unit: hunter, name: other, position: [10, 14]}]"
    fight = start(f"scenarios.yard.sides.foes={pair}")
    fight.command(do="leave", unit="other", at="1s")
    fight.command(do="move", unit="other", at="2s", point=[1, 1])
    assert "other's move fails: the unit has left the fight (DOWNED)" in told(fight)
    diagnosis = diagnose(fight, "foes")
    assert (diagnosis.lost, diagnosis.falls) == ([], [])
    assert [moment.text for moment in diagnosis.departures] == ["other leaves the fight"]
    assert "has left" in explain_why_not(fight, "other", "bolt", "3s").title
