"""Each template against an answer worked by hand."""

import re
from fractions import Fraction
from importlib.resources import files

import pytest
from support import amounts, events

import tiltyard

TEMPLATES = ["tabletop", "jrpg", "autobattler", "rotation"]


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_is_one_short_file_that_new_can_copy(name, terminal):
    [file] = (files("tiltyard") / "games" / name).iterdir()
    assert len(file.read_text().splitlines()) < 200
    terminal("new", "mine", "--from", name)
    assert "is sound" in terminal("check", "mine")


@pytest.mark.parametrize("name", TEMPLATES)
def test_a_template_can_be_previewed_told_and_explained(name, terminal):
    game = tiltyard.load(name)
    for scenario in game.scenarios:
        terminal("preview", name, scenario)
        assert "hits" in terminal("fight", name, scenario)
        firsts = {event.kind: event for event in reversed(game.fight(scenario).run().events)}
        for event in firsts.values():
            told = terminal.json("explain", name, scenario, "--event", event.number)
            assert told["time_s"] == event.time_s


@pytest.mark.parametrize(
    ("edge", "hit", "critical"),
    [
        (0, Fraction(11, 20), Fraction(1, 20)),
        (1, 1 - Fraction(9, 20) ** 2, 1 - Fraction(19, 20) ** 2),
    ],
)
def test_plus_five_against_armour_fifteen(edge, hit, critical):
    # A 10 or more hits for 1d8+3, and a 20 adds another d8: 4.35, or 6.42 with advantage.
    expected = float(hit * Fraction("7.5") + critical * Fraction("4.5"))
    game = tiltyard.load("tabletop").with_parameters("practice", edge=edge)
    batch = game.run("practice", 4000, jobs=1)
    assert batch.metrics["per_attack"].mean == pytest.approx(expected, abs=0.03)
    assert batch.metrics["misses"].mean == pytest.approx(float(1 - hit), abs=0.004)
    assert batch.mean_duration_s == 50


def test_spell_slots_last_the_whole_adventuring_day():
    game = tiltyard.load("tabletop")
    spent = [
        sum(amounts(game.fight("adventuring-day", index=i).run(), "spend", target="friar"))
        for i in range(20)
    ]
    assert max(spent) == 3


@pytest.mark.parametrize(("level", "damage"), [(1, 22), (20, 82), (35, 198), (50, 297)])
def test_the_witchs_fire_on_a_briar(level, damage):
    # Force 11, times growth (1, 3, 6, 9), times rank (1, 1.25, 1.5, 1.5), times 2.
    game = tiltyard.load("jrpg").with_parameters(party_level=level, foe_level=level)
    hit = events(game.fight().run(), "damage", source="witch", subject="kindle")[0]
    assert hit.amount + hit.details.get("overkill", 0) == damage


def test_the_ram_and_the_wasp_end_in_a_double_faint():
    # The ram (2/5) fells the wasp and both its grubs, and takes 2, 1 and 1. The crow has grown
    # to 4/3 by then, and fells the ram. The dog (3/3) inherits 2 attack, and they trade.
    fight = tiltyard.load("autobattler").fight("ram-and-wasp").run()
    assert amounts(fight, "damage", target="old_ram") == [2, 1, 1, 1]
    assert [fall.time_s for fall in events(fight, "fall")] == [0, 1, 2, 3, 4, 4]
    assert fight.unit("carrion_crow").stats["attack"] == 4
    assert fight.unit("sheepdog").stats["attack"] == 5
    assert (fight.winner, fight.time_s) == (None, 4)


def rotation(priority, haste):
    changes = {"stats.crit": 0, "stats.proc_rate": 0, "units.pyromancer.priority": priority}
    game = tiltyard.load("rotation", changes).with_parameters(gear_haste=haste)
    return game.run(fights=2).metrics


@pytest.mark.parametrize(("haste", "cast"), [("0%", 2), ("25%", 1.6)])
def test_haste_shortens_a_cast(haste, cast):
    assert rotation(["ember_bolt"], haste)["dps"].mean == 100 / cast


def test_a_damage_over_time_that_is_kept_up_pulses_sixty_times():
    metrics = rotation([{"use": "ignite", "when": "target.remaining(smoulder) < 3.6s"}], "0%")
    assert metrics["dps"].mean == 60 * 40 / 120
    assert metrics["smoulder_uptime"].mean == 1


def test_the_preview_of_a_gauntlet_lists_its_legs(terminal):
    legs = terminal.json("preview", "tabletop", "adventuring-day")["legs"]
    assert legs == ["fight: goblin x4", "fight: goblin x3", "rest: short_rest", "fight: bog_troll"]


def test_a_report_counts_rounds_and_gives_metrics(terminal):
    report = terminal("run", "tabletop", "practice", "-n", 50, "--param", "edge=1")
    assert re.search(r"mean rounds +50\.00", report)
    assert re.search(r"per_attack +6\.\d\d", report)
