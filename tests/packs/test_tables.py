"""A table gives the clean file's result, or a message that names its cell and the cause."""

import csv
import io
import re
import subprocess
import zipfile
from datetime import date
from functools import cache
from pathlib import Path

import pytest
import xlsxwriter
from support import program
from table_support import RULES, UNITS, WALKERS, with_table, workbook

import tiltyard
from tiltyard.packs import limits
from tiltyard.packs.revisions import load_version
from tiltyard.packs.spreadsheets.sheets import Row


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def as_text(rows, separator=",", newline="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline).writerows(rows)
    return text.getvalue()


@cache
def starters_hash():
    return tiltyard.load("starter").run("brawl", 20, jobs=1).hash


def plays_as_starter(game):
    return game.run("brawl", 20, jobs=1).hash == starters_hash()


def might(table, **options):
    units = with_table(table, **options).pack.data["units"]
    return [unit["stats"]["might"] for unit in units.values()]


def refusal(*arguments, **options):
    with pytest.raises(tiltyard.PackError) as caught:
        with_table(*arguments, **options)
    return str(caught.value)


SHOUTED = [[cell.upper() for cell in UNITS[0]], *UNITS[1:]]
TITLED = [["Units, second pass"], ["Saved on", "Monday"], [], *UNITS]
GAPPY = [
    UNITS[0],
    [],
    UNITS[1],
    [None] * 5,
    UNITS[2],
    ["# support"],
    UNITS[0],
    UNITS[3],
    [None] * 5,
]
INDENTED = [[None, *row, None] for row in UNITS]
ANNOTATED = [
    [*row, note] for row, note in zip(UNITS, ["Remarks", "ok", "nerf?", None], strict=True)
]


@pytest.mark.parametrize("rows", [UNITS, SHOUTED, TITLED, GAPPY, INDENTED, ANNOTATED])
@pytest.mark.parametrize("form", [",", ";", "\t", "xlsx"])
def test_any_layout_gives_the_same_game(rows, form):
    if form == "xlsx":
        workbook("Units.XLSX", Sheet1=rows)
        assert plays_as_starter(with_table(None, "Units.XLSX", rules=RULES))
    else:
        assert plays_as_starter(with_table("\ufeff" + as_text(rows, form, "\r\n"), rules=RULES))


@pytest.mark.parametrize("name", ["My book - Units.csv", "my-book-Units.csv"])
def test_a_sheet_saved_alone_is_known_by_the_end_of_its_name(name):
    assert might("name,might\na,2", name=name) == ["2"]


def test_excels_hint_of_a_separator_is_passed_over():
    assert might("sep=;\nname;might\na;2\n") == ["2"]


@pytest.mark.parametrize(
    ("cells", "meant"),
    [
        (["1,5", "1.234"], ["1.5", "1234"]),
        (["1.5", "1,234"], ["1.5", "1234"]),
        (["1.234,5", "1,234"], ["1234.5", "1.234"]),
        (["1\xa0234,5", "1'000"], ["1234.5", "1000"]),
        (["12,5 %", "\N{MINUS SIGN}0,125"], ["12.5%", "-0.125"]),
        (["1,5E+03", "+7"], ["1.5E+03", "7"]),
        (["max(1,5)", "0,5"], ["max(1,5)", "0.5"]),
    ],
)
def test_numbers_are_read_as_their_locale_writes_them(cells, meant):
    assert might(as_text([["name", "might"], *zip("ab", cells, strict=True)], ";")) == meant


def test_a_number_that_could_be_two_is_refused_until_the_mark_is_given():
    assert "units.csv:2:2 (B2): `1.234` may be 1.234 or 1234" in refusal("name;might\na;1.234")
    assert "may be 1234 or 1.234" in refusal('name,might\na,"1,234"')
    assert might("name,might\na,1.234") == ["1.234"]
    assert might("name;might\na;1.234", include='{file: units.csv, decimal: ","}') == ["1234"]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (
            "name,mihgt\na,1",
            r"1:2 \(B1\): `mihgt` is neither a stat nor a key; did you mean `might`",
        ),
        ("name,might,Might\na,1,2", r"\(C1\): a second column for `stats.might`; the first is B1"),
        ("name,might\na,1\na,2", r"\(A3\): `a` is given twice"),
        ("name,might\na,1\n,2", r"\(A3\): this row has no name"),
        ("name,might\na,1\nb,1,5", r"\(C3\): this row has 3 cells, and the header 2"),
        ("name,,might\na,7,1", r"\(B2\): this cell's column has no header"),
        ("name,might\na,1\nTotal,1", r"\(A3\): `Total` looks like a sum"),
        ("name,might\nMelee,\na,1", r"\(A2\): `Melee` has no values"),
        ("name,might\na,#DIV/0!", r"\(B2\): this cell shows the error #DIV/0!"),
        ("name,might\n#N/A,1", r"\(A2\): this cell shows the error #N/A"),
        ("name,might\na,(5)", r"\(B2\): `\(5\)` may be negative"),
        ("name,might\na,1/2/2026", r"\(B2\): `1/2/2026` looks like a date"),
        ("name,might\na,=B1*2", r"\(B2\): .*leading `=`"),
        ("name,might\na,1 + mihgt", r"units.csv:2:2 \(B2\): .*did you mean `might`"),
        ("name,priority\na,hti", r"\(B2\): .*did you mean `hit`"),
        ("name,priority\na,{use: hit", r"\(B2\): not YAML"),
        ("name,priority.0\na,hit", r"\(B1\): `priority` is a list"),
        ('name,might\na,"1\nb,2', r"\(A2\): not CSV"),
        ("a,1\nb,2", r"\(A1\): no header has a column of names"),
        ("", "there is no table in it"),
        ("name,might\ncafé,1".encode("cp1252"), "units.csv:2:1: this is not UTF-8 text"),
    ],
)
def test_a_fault_names_its_cell(table, message):
    assert re.search(message, refusal(table))


def test_a_row_costs_nothing_for_the_empty_end_of_the_header(monkeypatch):
    looked_at, cell = [], Row.cell
    monkeypatch.setattr(Row, "cell", lambda row, at: looked_at.append(at) or cell(row, at))
    assert might(f"name,might{',' * 5000}\na,1\nb,2") == ["1", "2"]
    assert max(looked_at) == 1


def test_a_header_may_give_the_unit_of_its_numbers():
    table = (
        "Ability;Recovery (ms);Cooldown [s];Numbers.share %;Effects\njab;800;1,5;30;damage: share"
    )
    jab = with_table(table, "abilities.csv").pack.data["abilities"]["jab"]
    assert jab == {
        "recovery": "800ms",
        "cooldown": "1.5s",
        "numbers": {"share": "30%"},
        "effects": [{"damage": "share"}],
    }


def test_a_header_takes_the_packs_own_spelling():
    rules = WALKERS + "templates: {blow: {numbers: {base_coef: 1}, effects: [damage: base_coef]}}"
    game = with_table(
        "Name,Like,Numbers.Base Coef,Recovery\njab,blow,2,1s", "abilities.csv", rules=rules
    )
    assert game.pack.data["abilities"]["jab"]["numbers"] == {"base_coef": "2"}


def test_a_designers_own_headers_can_stay():
    include = "{file: mobs.csv, section: units, columns: {Mob: name, HP: max_hp}, ignore: DPS}"
    game = with_table("Mob,HP,DPS\nrat,7,oops", "mobs.csv", include)
    assert game.pack.data["units"] == {"rat": {"stats": {"max_hp": "7"}}}
    assert "give its `section`" in refusal(None, "mobs.csv")
    assert "has no column `Hp2`" in refusal(None, "mobs.csv", include.replace("HP", "Hp2"))


def test_lookup_tables_are_columns():
    rules = "stats: {max_hp: scale(2) * 100 + sockets(4)}\nunits: {a: {}}\n"
    rules += "scenarios: {s: {sides: {x: a, y: a}}}"
    table = "Tiers;;\nTier;scale;sockets (stepped)\n1;1;1\n2;1,15;\n3;1,3;2"
    assert with_table(table, "tiers.csv", rules=rules).fight().units[0].hp == 117


LOOKING_UP = "stats: {max_hp: scale(2)}"


def lookups(table):
    return with_table(table, "tiers.csv", rules=LOOKING_UP).pack.data["tables"]


def test_a_lookups_headers_and_keys_take_the_packs_spelling():
    assert lookups("Tier;Scale (stepped)\n0,5;1,5\n2,0;3") == {
        "scale": {"stepped": {"0.5": "1.5", "2": "3"}}
    }


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("tier,scale,\n1,1,\n2,1.5,buffed", "(C3): this cell's column has no header"),
        ("scale (stepped),tier\n1,1\n3,2", "(A1): `scale` is a table, but the first column"),
        ("tier;scale\n1.000;1\n2;1", "(A2): `1.000` may be 1.000 or 1000"),
    ],
)
def test_a_lookup_is_never_read_from_the_wrong_row_or_column(table, message):
    assert message in refusal(table, "tiers.csv", rules=LOOKING_UP)


def test_a_time_keeps_its_point_where_numbers_are_saved_with_a_comma():
    table = "name;recovery;cooldown;numbers.share;effects\njab;1.5s;1.125s;1,125;damage: share"
    assert "(D2): `1,125` may be 1125 or 1.125" in refusal(table, "abilities.csv")
    game = with_table(table, "abilities.csv", '{file: abilities.csv, decimal: ","}')
    jab = game.pack.data["abilities"]["jab"]
    assert (jab["cooldown"], jab["numbers"]) == ("1.125s", {"share": "1.125"})
    table = "name;recovery;numbers.share;effects\njab;1.125s;0,5;damage: share"
    assert "(B2): `1.125s` may be 1.125 or 1125" in refusal(table, "abilities.csv")


def test_a_workbook_may_hold_several_sections_in_any_order():
    stats = [["name", "default"], ["Speed of foot", 3], ["luck", 0]]
    workbook(
        "all.xlsx",
        Units=[["name", "LUCK"], ["a", 2]],
        Stats=stats[::2],
        **{"#scratch": [["name"]], "Read me": [["Hello"]]},
    )
    assert with_table(None, "all.xlsx").pack.data["units"] == {"a": {"stats": {"luck": "2"}}}
    workbook("all.xlsx", Unts=[["name", "might"], ["a", 2]], Stats=stats[::2])
    assert "(Unts!A1): `Unts` is not a section with named entries; did you mean `units`" in refusal(
        None, "all.xlsx"
    )
    assert might(
        None, name="all.xlsx", include="{file: all.xlsx, sheet: unts, section: units}"
    ) == ["2"]


def test_a_table_shares_a_section_with_yaml_and_lies_over_an_extended_game():
    Path("a.csv").write_text("name,might\nknight,20\nsquire,5")
    game = with_table(
        None, include="{file: '*.csv', section: units}", rules="extend: starter\nunits: {page: {}}"
    )
    assert game.pack.data["units"]["knight"] == {
        "stats": {"might": "20", "armour": "40"},
        "priority": ["strike"],
    }
    assert {"page", "squire", "rogue"} < game.pack.data["units"].keys()
    assert "`a` is defined twice" in refusal("name,might\na,1", rules=WALKERS + "units: {a: {}}")


def test_percent_cells_and_merged_cells_are_read_as_they_are_shown():
    book = workbook(
        "units.xlsx", Sheet1=[["name", "might"], ["a", 0.07], ["b", 0.1 + 0.2], ["c", 5], ["d"]]
    )
    book.active["B2"].number_format = "0.0%"
    book.active["B4"].number_format = '0"%"'
    book.active.merge_cells("B4:B5")
    book.save("units.xlsx")
    assert might(None, name="units.xlsx") == ["7%", "0.3", "5", "5"]


def test_a_cell_that_excel_made_a_date_is_refused():
    workbook("units.xlsx", Sheet1=[["name", "might"], ["a", date(2026, 5, 1)]])
    assert "(Sheet1!B2): this cell holds a date" in refusal(None, "units.xlsx")


def test_a_formula_counts_only_once_it_has_been_calculated():
    rows = [["name", "might", "max_hp"], ["a", 4, "=B2*10"], ["b", "=B2-4", '=IF(B2,"",1)']]
    with xlsxwriter.Workbook("zeros.xlsx") as book:
        sheet = book.add_worksheet("Units")
        for at, row in enumerate(rows):
            sheet.write_row(at, 0, row)
    workbook("blanks.xlsx", Units=rows)
    for name in ("zeros.xlsx", "blanks.xlsx"):
        assert "(Units!C2): this formula has not been calculated" in refusal(None, name)
    profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
    save = [program("soffice"), profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved"]
    subprocess.run([*save, "blanks.xlsx"], check=True, capture_output=True)
    units = with_table(None, "saved/blanks.xlsx").pack.data["units"]
    assert units == {"a": {"stats": {"might": "4", "max_hp": "40"}}, "b": {"stats": {"might": "0"}}}


def test_files_that_are_no_workbook_or_too_large_are_refused(monkeypatch):
    assert "not a readable workbook" in refusal("name,might", "units.xlsx")
    assert "save it as .xlsx or .csv" in refusal("?", "units.xls")
    with zipfile.ZipFile("units.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/workbook.xml", " " * 2_000)
    monkeypatch.setattr(limits, "WORKBOOK_BYTES", 1_999)
    assert "unpacks to more than 1,999 bytes" in refusal(None, "units.xlsx")
    monkeypatch.setattr(limits, "CELLS", 5)
    assert "(A3): more than 5 cells" in refusal("name,might\na,1\nb,2")


def test_a_new_pack_and_an_old_revision_have_their_tables(terminal):
    Path("old").mkdir()
    Path("old/units.csv").write_text(as_text(UNITS))
    Path("old/game.yaml").write_text(f"include: units.csv\n{RULES}")
    terminal("new", "copy", "--from", "old")
    assert plays_as_starter(tiltyard.load("copy"))
    for command in ("init", "add old", "-c user.name=t -c user.email=t@example.com commit -m t"):
        subprocess.run(["git", *command.split()], check=True, capture_output=True)
    Path("old/units.csv").write_text(as_text(UNITS).replace("14", "99"))
    assert load_version("old@HEAD").data["units"]["knight"]["stats"]["might"] == "14"
