"""Out to a workbook and back: only what was edited changes."""

import csv
import io
import random
import re
from pathlib import Path

import openpyxl
import pytest
from support import built_in
from table_support import WALKERS, cell_of, exported, leaves, with_table, workbook

import tiltyard
from tiltyard.packs.editing import PackFiles, edited_files
from tiltyard.packs.files.sources import built_in_games
from tiltyard.packs.scaffold import as_yaml


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def mine(terminal):
    """A copy of the starter game, and its workbook."""
    terminal("new", "mine")
    return openpyxl.load_workbook(io.BytesIO(exported("starter", "xlsx").content))


def text():
    return Path("mine/game.yaml").read_text()


def imported(terminal, book, *options, code=0):
    book.save("mine.xlsx")
    return terminal("import", "mine", "mine.xlsx", *options, code=code)


@pytest.mark.parametrize("name", built_in_games())
def test_every_game_comes_back_unchanged_but_for_an_edited_cell(name, terminal):
    terminal("new", "copy", "--from", name)
    game = tiltyard.load("copy")
    Path("game.xlsx").write_bytes(exported(name, "xlsx").content)
    unedited = game.import_sheets("game.xlsx")
    assert (unedited.files, unedited.notes) == ([], [])
    book = openpyxl.load_workbook("game.xlsx")
    cells = [cell for row in book["Units"].iter_rows(min_row=4) for cell in row]
    cell = random.Random(name).choice(
        [c for c in cells if type(c.value) is int and c.number_format == "General" and c.value > 1]
    )
    before, cell.value = cell.value, cell.value + 1
    book.save("game.xlsx")
    edit = game.import_sheets("game.xlsx")
    edit.write()
    was, now = leaves(game.pack.data), leaves(PackFiles(game.pack).whole)
    assert [(was.get(at), now.get(at)) for at in was | now if was.get(at) != now.get(at)] == [
        (str(before), str(before + 1))
    ]
    assert len([line for line in edit.diff.splitlines() if line.startswith("+ ")]) == 1


@pytest.mark.parametrize("name", built_in_games())
def test_every_cell_of_the_csv_files_reads_back_as_the_pack(name):
    """These have no record of what was exported, so each cell is really read."""
    game = built_in(name)
    exported(name, "csv").write("tables")
    for file in Path("tables").glob("*.csv"):
        rows = list(csv.reader(file.read_text(encoding="utf-8-sig").splitlines(keepends=True)))
        with file.open("w", newline="", encoding="utf-8") as resaved:
            csv.writer(resaved, quoting=csv.QUOTE_ALL).writerows(rows)
    assert game.import_sheets("tables").changes == []


@pytest.mark.parametrize("name", ["starter", "arena", "jrpg"])
def test_exported_tables_can_stand_in_for_the_yaml(name):
    game = built_in(name)
    exported(name, "csv").write(".")
    Path("game.yaml").write_text(
        "extend: blank.yaml\ninclude: [units.csv, abilities.csv, statuses.csv, stats.csv]"
    )
    rest = {
        k: v
        for k, v in game.pack.data.items()
        if k not in ("units", "abilities", "statuses", "stats")
    }
    Path("blank.yaml").write_text(as_yaml(rest))
    tabled = tiltyard.load("game.yaml")
    for scenario in game.scenarios[:4]:
        assert tabled.fight(scenario).run().hash == game.fight(scenario).run().hash


def test_an_import_shows_its_diff_and_keeps_everything_else(terminal, mine):
    before = text()
    cell_of(mine["Units"], "rogue", "crit").value = 0.35
    cell_of(mine["Stats"], "might", "default").value = 11
    cell_of(mine["Abilities"], "rend", "effects").value = "damage: 0.6 * source.might, apply: bleed"
    assert "Nothing was written" in imported(terminal, mine, "--dry-run")
    assert text() == before
    said = imported(terminal, mine)
    assert "+    stats: {might: 15, armour: 5, crit: 35%}" in said
    assert "Changed 3 values" in said
    assert text() == before.replace("30%", "35%").replace("might: 10\n", "might: 11\n").replace(
        "0.5 *", "0.6 *"
    )
    assert "Nothing to change" in imported(terminal, mine)


def test_cells_rows_and_columns_can_be_added_and_cleared(terminal, mine):
    before, units = text(), mine["Units"]
    cell_of(units, "rogue", "armour").value = None
    cell_of(mine["Stats"], "might", "min").value = 1
    units["F3"], units["F4"] = "Max HP", 300
    units.append(["ogre", 30, None, None, "strike"])
    imported(terminal, mine)
    assert text() == (
        before.replace("armour: 5, ", "")
        .replace("might: 10\n", "might: {default: 10, min: 1}\n")
        .replace("armour: 40}", "armour: 40, max_hp: 300}")
        .replace(
            "      - strike\n", "      - strike\n  ogre: {stats: {might: 30}, priority: [strike]}\n"
        )
    )


def test_a_partial_import_changes_only_what_it_supplies(terminal, mine):
    before = text()
    mine["Units"].delete_rows(5)
    mine["Units"].delete_cols(2)
    del mine["Abilities"]
    mine.create_sheet("Doodles")["A1"] = "1 + 1"
    said = imported(terminal, mine)
    assert "stay in the pack: rogue" in said
    assert "passed over the sheet `Doodles`" in said
    Path("units.csv").write_text("Name;Armour;Might\nknight;;14,0\ncleric;22,5;")
    terminal("import", "mine", "units.csv")
    assert text() == before.replace("armour: 20", "armour: 22.5")


def test_what_the_pack_has_gained_since_the_export_is_kept(terminal, mine):
    Path("mine/game.yaml").write_text(newer := text().replace("armour: 40", "armour: 45"))
    cell_of(mine["Units"], "knight", "might").value = 16
    imported(terminal, mine)
    assert text() == newer.replace("might: 14", "might: 16")
    cell_of(mine["Units"], "knight", "armour").value = 50
    assert "(Units!C4): `units.knight.stats.armour` was edited here, but has changed" in imported(
        terminal, mine, code=2
    )
    imported(terminal, mine, "--force")
    assert "armour: 50" in text()


def test_an_edit_that_breaks_the_game_names_its_cell_and_writes_nothing(terminal, mine):
    before = text()
    cell_of(mine["Units"], "knight", "might").value = 16
    cell_of(mine["Units"], "knight", "priority").value = "strik"
    assert "mine.xlsx:4:5 (Units!E4): unknown ability `strik`" in imported(terminal, mine, code=2)
    assert text() == before


def test_a_sheet_cannot_add_a_damage_step(terminal, mine):
    mine["Damage"].append(["halved", "dealt / 2"])
    assert "the order of `damage` matters" in imported(terminal, mine, code=2)


def test_a_built_in_game_is_not_written(terminal, mine):
    cell_of(mine["Units"], "knight", "might").value = 16
    mine.save("mine.xlsx")
    assert "built-in" in terminal("import", "starter", "mine.xlsx", code=2)
    changes = terminal.json("import", "starter", "mine.xlsx", "--dry-run")["changes"]
    assert [(c["path"], c["before"], c["after"]) for c in changes] == [
        ("units.knight.stats.might", "14", "16")
    ]


def test_edits_to_an_extended_game_go_in_the_packs_own_file(terminal, mine):
    Path("mine/game.yaml").write_text("extend: starter  # as it is\n")
    cell_of(mine["Units"], "knight", "might").value = 16
    cell_of(mine["Units"], "rogue", "crit").value = None
    imported(terminal, mine)
    assert (
        text() == "extend: starter  # as it is\n"
        "units: {knight: {stats: {might: 16}}, rogue: {stats: {crit: null}}}\n"
    )


def test_a_table_of_the_pack_is_edited_in_its_own_style():
    before = '\ufeffMobs;;\r\nName;Might;# why\r\n"rat";1,5;"a; b"\r\nbat;2;\r\n'
    game = with_table(before)
    Path("more - units.csv").write_text("name,might,max_hp\nbat,2.25,7\ncat,3,")
    game.import_sheets("more - units.csv").write()
    after = (
        before.replace("# why", "# why;stats.max_hp").replace("bat;2;", "bat;2,25;;7")
        + "cat;3;\r\n"
    )
    assert Path("units.csv").read_bytes() == after.encode()
    tuned = edited_files(tiltyard.load("game.yaml").pack, {"units.cat.stats.might": "3.5"})
    assert tuned[Path("units.csv")][1] == after.replace("cat;3", "cat;3,5")


def test_a_workbook_of_the_pack_is_left_to_its_owner():
    workbook("units.xlsx", Sheet1=[["name", "might"], ["rat", 1]])
    with pytest.raises(tiltyard.InputError, match=r"\(Sheet1!B2\): a workbook is never edited"):
        edited_files(with_table(None, "units.xlsx").pack, {"units.rat.stats.might": "2"})


TEXTS = [
    "=1+1",
    "+x",
    "-x",
    "@SUM(A1)",
    "'=quoted",
    'a "b", <i>c</i>',
    "null",
    "[x]",
    "007",
    "1,5",
    "#N/A",
    "a\nb",
    "_x0041_",
]


@pytest.mark.parametrize("format", ["xlsx", "csv"])
def test_text_stays_text(format):
    units = {
        f"o'{at}": {"about": about, "stats": {"might": "-2 * 3"}} for at, about in enumerate(TEXTS)
    }
    out = Path("out.xlsx" if format == "xlsx" else "out")
    tiltyard.load({"stats": {"max_hp": 1, "might": 1}, "units": units}).export(format).write(out)
    if format == "xlsx":
        cells = [cell for sheet in openpyxl.load_workbook(out) for row in sheet for cell in row]
        assert not [cell.value for cell in cells if cell.data_type in "fe"]
        game = with_table(None, "out.xlsx", "{file: out.xlsx, sheet: Units}", WALKERS)
    else:
        for file in out.rglob("*.csv"):
            with file.open(encoding="utf-8-sig", newline="") as lines:
                risky = [
                    cell
                    for row in csv.reader(lines)
                    for cell in row
                    if cell.startswith(tuple("=+-@"))
                ]
            assert all(float(cell) < 0 for cell in risky)
        game = with_table(None, "out/units.csv")
    assert game.pack.data["units"] == units


@pytest.mark.parametrize(("format", "out"), [("xlsx", "game.xlsx"), ("csv", "tables")])
def test_check_fails_on_drift_and_nothing_is_replaced_unasked(terminal, format, out):
    export = ("export", "starter", "--format", format, "--out", out)
    changed = (*export, "--set", "units.knight.stats.might=15")
    terminal(*export)
    assert "differs from the export" in terminal(*changed, "--check", code=1)
    assert "already exists" in terminal(*changed, code=2)
    assert "up to date" in terminal(*export, "--check")
    assert "--out" in terminal("export", "starter", "--format", format, code=2)


def test_a_cell_put_back_after_an_import_is_not_passed_over_in_silence(terminal, mine):
    armour = cell_of(mine["Units"], "knight", "armour")
    armour.value = 45
    assert "export again" not in imported(terminal, mine)
    armour.value = 40
    assert "since the export: units.knight.stats.armour; export again" in imported(terminal, mine)


def test_a_cleared_cell_is_named_when_the_fault_shows_elsewhere(terminal, mine):
    cell_of(mine["Stats"], "crit", "default").value = None
    said = imported(terminal, mine, code=2)
    assert "unknown stat `crit`" in said
    assert re.search(r"\(Stats!B\d\): this cell removes `stats.crit", said)


def test_odd_names_and_sheets_of_names_alone_come_back():
    Path("game.yaml").write_text(
        f"""{WALKERS}
passives: {{calm: {{}}, still: {{}}}}
tables: {{curve: {{interpolated: {{0.50: 1, 1: 2, 2.0: 3}}}}}}
data: {{loot: {{"1.50": {{gold: 1, notes: a}}, "#7": {{gold: 2, notes: b}}}}}}
"""
    )
    game = tiltyard.load("game.yaml")
    game.export("xlsx").write("game.xlsx")
    book = openpyxl.load_workbook("game.xlsx")
    cell_of(book["Data.loot"], "'#7", "gold").value = 3
    cell_of(book["Data.loot"], "1.50", "notes").value = "c"
    book.save("game.xlsx")
    found = game.import_sheets("game.xlsx")
    assert [(change.path, change.after) for change in found.changes] == [
        ("data.loot.1.50.notes", "c"),
        ("data.loot.#7.gold", "3"),
    ]
    assert found.notes == []
