from pathlib import Path

import pytest
import yaml
from loadout_support import OUTFITTER


@pytest.fixture
def loadout(terminal):
    Path("game.yaml").write_text(OUTFITTER)
    return lambda line, code=0: " ".join(
        terminal("loadout", "game.yaml", *line.split(), code=code).split()
    )


def test_it_shows_a_build(loadout):
    shown = loadout("hero --wear robes,tier=3 --stat skill=3 --pick lunge")
    for part in ("head robes tier 3", "light_step 1 of 2 cloth 1 to go", "q lunge or slash"):
        assert part in shown
    assert "bonus 36% from 0%" in shown and "max_hp" not in shown


def test_its_code_opens_and_its_entry_can_be_pasted(loadout, terminal):
    code = loadout("hero --wear robes --wear robes,tier=2 --wear off_hand=nothing").split()[-1]
    entry = terminal.out.partition("In a scenario\n")[2].partition("\n\n")[0]
    wears = {"off_hand": "nothing", "head": "robes", "body": {"item": "robes", "tier": 2}}
    assert yaml.safe_load(entry) == [{"unit": "hero", "wears": wears}]
    opened = terminal.json("loadout", "game.yaml", "--code", f"`{code}`\n")
    assert (opened["ok"], opened["code"], opened["fighter"]["wears"]) == (True, code, wears)


def test_problems_exit_1_unless_it_is_told_to_fit(loadout, terminal):
    assert "strength of at least 40, and the wearer has 30" in loadout("hero --wear maul", code=1)
    found = terminal.json("loadout", "game.yaml", "hero", "--wear", "maul", code=1)
    assert (found["ok"], found["code"], len(found["problems"])) == (False, None, 2)
    assert "blocked by maul" in loadout("hero --wear maul --stat strength=40 --fit")


def test_a_pick_that_nothing_offers_is_pointed_out(loadout):
    assert "Nothing worn offers `slash`" in loadout("brute --pick slash")


def test_it_says_what_a_player_has_and_lacks(loadout):
    Path("mine.yaml").write_text("[{item: sword, tier: 3}, shield]")
    shown = loadout("hero --stat rank=2 --own mine.yaml")
    assert "You have 1 of its 3 items sword" in shown
    assert "You lack off_hand shield tier 2 yours is tier 1 socket rune tier 2" in shown


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("hro", "did you mean `hero`"),
        ("--wear hnd=sword", "did you mean `hand`"),
        ("--wear swrd", "did you mean `sword`"),
        ("--wear nothing", "unknown item"),
        ("--wear sword,teir=2", "did you mean `tier`"),
        ("--wear sword,tier", "NAME=NUMBER"),
        ("--pick lnge", "did you mean `lunge`"),
        ("--stat skil=2", "did you mean `skill`"),
        ("--stat skill=lots", "`lots` is not a number"),
        ("--stat skill", "NAME=VALUE"),
        ("--code fit-1-abcdefghij", "typo"),
        ("--own missing.yaml", "missing.yaml"),
        ("--own game.yaml", "game.yaml:"),
    ],
)
def test_bad_input_exits_2_with_its_cause(loadout, line, message):
    assert message in loadout(line, code=2)


def test_a_game_without_equipment_says_so(terminal):
    assert "has no `equipment`" in terminal("loadout", "starter", code=2)


def test_check_names_all_that_has_no_key(terminal):
    Path("game.yaml").write_text(OUTFITTER)
    changes = [
        "equipment.slots.neck={}",
        "equipment.properties.charge={max: 3}",
        "items.axe={slot: hand, offers: {q: [slash, smash]}}",
        "items.hat={slot: head}",
        "equipment.codes.picks=[slash, lunge, slash]",
    ]
    said = terminal("check", "game.yaml", *(f"--set={each}" for each in changes), code=1)
    for missing in ("slots: neck", "properties: charge", "items: axe, hat", "picks: smash"):
        kind = missing.partition(":")[0]
        assert f"{missing}; add them at the end of `equipment.codes.{kind}`" in said
    assert "`slash` is in `codes.picks` twice" in said


def test_list_and_export_show_items_and_sets(terminal):
    Path("game.yaml").write_text(OUTFITTER)
    content = terminal.json("list", "game.yaml")["content"]
    assert ("maul" in content["items"], content["sets"]) == (True, ["light_step", "mastery"])
    page = terminal("export", "game.yaml", "--format", "markdown")
    assert "**Maul**<br>tier 1 |" in page and "**Light step**<br>tier 1 | +10 grace" in page


def test_why_not_takes_a_key_or_an_offer_that_was_not_picked(terminal):
    Path("game.yaml").write_text(
        """
        stats: {max_hp: 10}
        equipment: {keys: [main, spare], slots: {hand: {}}}
        items: {sword: {slot: hand, offers: {main: [cut, lunge]}}}
        abilities: {cut: {first_use: 1s, effects: [damage: 1]}, lunge: {like: cut}}
        units: {guard: {wears: {hand: sword}, priority: [main, spare]}, post: {}}
        scenarios: {bout: {sides: {a: [guard], b: [post]}}}
        """
    )

    def why_not(name):
        return terminal.json("explain", "game.yaml", "--why-not", f"guard.{name}")

    assert why_not("main") == why_not("cut") and why_not("cut")["reason"] == "ON_COOLDOWN"
    assert why_not("lunge")["reason"] == why_not("spare")["reason"] == "NOT_EQUIPPED"
