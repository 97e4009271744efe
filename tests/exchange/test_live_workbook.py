"""A workbook's formulas, as LibreOffice works them out once its lookups have been edited."""

import io
import math
import re
import subprocess
from fractions import Fraction
from textwrap import dedent

import openpyxl
import pytest
from support import built_in, program
from table_support import exported

from tiltyard.exchange.exports import export
from tiltyard.exchange.spreadsheets.grids import HEADER_ROW
from tiltyard.exchange.spreadsheets.live import live_grids
from tiltyard.exchange.spreadsheets.lookups import lookup_grids
from tiltyard.lab.running.bench import Bench
from tiltyard.lab.studies.sheet import sheet
from tiltyard.packs.pack import Pack

MAGNITUDES = {1: "1.1", 2: "1.9", 3: "3.333", 4: "4.35", 5: "8.2"}
WEAPON_SCALE = {1: "0.95", 2: "1.15", 3: "1.41", 4: "1.5", 5: "2.07"}

# Each is Python too, once `x` is a fraction, which gives the expected values.
OPERATIONS = [
    "x + 2 - (3 - x)",
    "-x ** 2",
    "(-x) ** 2 - -x",
    "12 / (x * 2) / x",
    "x * 10 // 3 + -x // 2",
    "(x * 100) % 7 + (-x) % 2",
    "floor(x * 100) + ceil(x * 10) + ceil(-x)",
    "abs(1 - x) + min(x, 2, 9) + max(x, 3)",
    "(x * 3 == 87 / 100) + 2 * (x != 1) + 4 * (1 / 10 < x <= 29 / 100) + 8 * (x >= 5) + (x > 1)",
    "1 + (not x - 29 / 100) + 2 * (x > 1 or x < 0) + 4 * (x > 0 and x < 1)",
    "7 if x * 100 == 29 else 1 / (x * 100 - 29)",
    "1 if x * 100 == 29 or 1 / (x * 100 - 29) > 1 else 2",
]
FORGE = """
    attributes: {metal: [tin, gold]}
    tables:
      worth: {keyed: {1: 1, 2: 2, 3: 4}}
      bands: {stepped: {2: 10, 0.5: 5, 6: 20}}
      curve: {interpolated: {0: 0, 4: 8, 10: 11}}
      shine: {keyed: {tin: {1: 3, 2: 4}, gold: {1: 5}}, default: 9}
      rare: {keyed: {4: 40, 7: 70}, default: 1}
    formulas:
      x: worth(grade)
      might: {takes: [u], value: $u.attack * $u.max_hp}
      edge: {takes: [a, b], value: might($a) / might($b)}
    stats:
      max_hp: {default: 100 + attack, precision: 1}
      attack: {default: 10, max: 60}
      haste: {default: 0%, min: 5%}
      level: 1
    equipment:
      properties: {grade: {min: 1, max: 3, default: level}}
      keys: [drink]
      slots: {hand: {}, belt: {}}
    items:
      abacus: {slot: hand, numbers: {NUMBERS}}
      gauge:
        slot: hand
        numbers:
          rounded: round(x * 50) + clamp(x, 1, 5) + sqrt(x * x)
          step: bands(grade)
          live_step: bands(x)
          line: curve(grade * 4)
          live_line: curve(x * 2)
          pair: shine(tin, grade) + shine(gold, grade)
          live_key: rare(x) + shine(tin, floor(x / 3))
          fixed: 5% * grade
        hooks: [{trigger: after_damage, effects: [damage: source.attack * (x + 1)]}]
      blade: {slot: hand, modify: {attack: 7 * x, haste: 3% * x, max_hp: {scale: 1 + x / 7}}}
      tonic: {slot: belt, offers: {drink: sip}, patches: [{ability: sip, adds: {dose: x / 3}}]}
    statuses:
      bold:
        duration: forever
        max_stacks: 2
        magnitude: amount * 2
        modify: {attack: magnitude, max_hp: {scale: 1 + magnitude / 100}}
    abilities:
      sip: {target: self, numbers: {dose: 1}, effects: [{apply: bold, amount: dose, stacks: 2}]}
    units:
      smith: {wears: {hand: blade, belt: tonic}, priority: [drink]}
      lump: {stats: {attack: curve(level)}}
    scenarios:
      bench:
        time_limit: 100ms
        parameters: {rung: 1}
        sides: {one: [{unit: smith, level: rung}], two: [{unit: lump, level: 3, count: 2}]}
        metrics: {lead: "edge(one, two)", haste: {value: one.haste, percent: true}}
    sheets:
      paper: {scenario: bench, over: {rung: 1..3}, fights: 1}
""".replace("NUMBERS", ", ".join(f'n{i}: "{text}"' for i, text in enumerate(OPERATIONS)))
FORGE_EDITS = {
    ("worth", 1): "0.29",
    ("worth", 2): "4",
    ("worth", 3): "6.5",
    ("bands (stepped)", 2): "12",
    ("curve (interpolated)", 4): "6",
    ("shine.2", "tin"): "4.5",
    ("shine", "(default)"): "100",
    ("rare", 4): "41",
}
FORGE_CHANGES = [
    "tables.worth.keyed={1: 0.29, 2: 4, 3: 6.5}",
    "tables.curve.interpolated={0: 0, 4: 6, 10: 11}",
]


def grids_of(pack):
    return live_grids(pack, lookup_grids(pack))


def edited(pack, workbook, edits):
    """Saved by openpyxl, which drops every cached value, so a reader has to work them out."""
    lookups = lookup_grids(pack)
    book = openpyxl.load_workbook(io.BytesIO(workbook))
    for (title, key), value in edits.items():
        grid = next(grid for grid in lookups if title in grid.header)
        row = [row[0] for row in grid.rows].index(str(key))
        book[grid.name].cell(HEADER_ROW + 2 + row, grid.header.index(title) + 1, float(value))
    return book


def rows_of(book, name):
    return [*book[name].iter_rows(min_row=HEADER_ROW + 2, values_only=True)]


def figures_of(book, name):
    return {(item, figure): values for item, figure, *values, _ in rows_of(book, name)}


def by_the_engine(pack, name):
    with Bench(jobs=1) as bench:
        return [
            [each.value for each in row.figures.values()] for row in sheet(bench, pack, name).rows
        ]


def exactly(values):
    return pytest.approx([float(value) for value in values], abs=1e-9)


@pytest.fixture(scope="module")
def forge(tmp_path_factory):
    path = tmp_path_factory.mktemp("forge") / "game.yaml"
    path.write_text(dedent(FORGE))
    return Pack.load(path)


@pytest.fixture(scope="module")
def builds():
    return built_in("builds").pack


@pytest.fixture(scope="module")
def recalculated(builds, forge, tmp_path_factory):
    soffice, folder = program("soffice"), tmp_path_factory.mktemp("books")
    tiers = {("magnitudes", tier): value for tier, value in MAGNITUDES.items()}
    tiers |= {("weapon_scale", tier): value for tier, value in WEAPON_SCALE.items()}
    edited(builds, exported("builds", "xlsx").content, tiers).save(folder / "builds.xlsx")
    edited(forge, export(forge, "xlsx").content, FORGE_EDITS).save(folder / "forge.xlsx")
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    converting = ["--convert-to", "xlsx", "--outdir", "out", "builds.xlsx", "forge.xlsx"]
    subprocess.run([soffice, profile, "--headless", *converting], cwd=folder, check=True)
    return {
        path.stem: openpyxl.load_workbook(path, data_only=True) for path in folder.glob("out/*")
    }


def test_edited_lookups_give_what_the_engine_gives(recalculated, builds, forge):
    """One test, so that a parallel run starts LibreOffice only once."""
    check_power(recalculated["builds"], builds)
    check_tiers(recalculated["builds"])
    check_operators(recalculated["forge"])
    check_tables(recalculated["forge"])
    expected = by_the_engine(forge.with_overrides(FORGE_CHANGES), "paper")
    assert [row[1:] for row in rows_of(recalculated["forge"], "Paper")] == [*map(exactly, expected)]


def check_power(book, builds):
    changes = {"tables.magnitudes.keyed": MAGNITUDES, "tables.weapon_scale.keyed": WEAPON_SCALE}
    changes = {path: {str(k): v for k, v in table.items()} for path, table in changes.items()}
    expected = by_the_engine(builds.with_overrides(changes), "power")
    assert [row[2:] for row in rows_of(book, "Power")] == [*map(exactly, expected)]
    # Unedited, a complete T5 build beats 9 to 11 complete T1 builds.
    assert all(row[-2] > 11 for row in rows_of(book, "Power")[:6])


def check_tiers(book):
    figures = figures_of(book, "By tier")
    mult, scale = ([*map(Fraction, each.values())] for each in (MAGNITUDES, WEAPON_SCALE))
    assert figures["longsword", "modify.power"] == exactly(18 * each for each in scale)
    assert figures["plate_helm", "modify.armour"] == exactly(12 * each for each in mult)
    assert figures["strength_potion", "patches.0.adds.potency"] == exactly(
        m * 7 / 100 for m in mult
    )
    assert figures["war_cloak", "aura.amount"] == exactly(m * 4 / 100 for m in mult)
    assert figures["glass_heart", "modify.keystone_damage.scale"] == exactly(
        1 + m * 12 / 100 for m in mult
    )
    assert not any(isinstance(value, str) for values in figures.values() for value in values)


def check_operators(book):
    figures = figures_of(book, "By grade")
    for position, text in enumerate(OPERATIONS):
        exact = re.sub(r"\d+", r"Fraction(\g<0>)", text)
        words = {"Fraction": Fraction, "floor": math.floor, "ceil": math.ceil}
        expected = [eval(exact, words | {"x": Fraction(x)}) for x in ("0.29", "4", "6.5")]
        assert figures["abacus", f"numbers.n{position}"] == exactly(expected), text


def check_tables(book):
    figures = {
        key: row for (item, key), row in figures_of(book, "By grade").items() if item == "gauge"
    }
    assert figures == {
        "numbers.rounded": exactly([15 + 1 + 0.29, 200 + 4 + 4, 325 + 5 + 6.5]),
        "numbers.step": [5, 12, 12],
        "numbers.live_step": [5, 12, 20],
        "numbers.line": exactly([6, 6 + 5 * 4 / 6, 11]),
        "numbers.live_line": exactly([0.58 * 6 / 4, 6 + 5 * 4 / 6, 11]),
        "numbers.pair": [3 + 5, 4.5 + 100, 100 + 100],
        "numbers.live_key": [1 + 100, 41 + 3, 1 + 4.5],
        "numbers.fixed": exactly([0.05, 0.1, 0.15]),
        "hooks.0.effects.0.damage: x + 1": exactly([1.29, 5, 7.5]),
    }


def test_cached_values_are_there_for_readers_that_calculate_nothing(forge):
    grades, paper, working = grids_of(forge)
    attack = next(row for row in grades.rows if row[:2] == ["blade", "modify.attack"])
    assert grades.header == ["item", "figure", "G1", "G2", "G3", "formula"]
    assert [cell.value for cell in attack[2:5]] == [7, 14, 28]
    assert [row[2].value for row in paper.rows] == [0.05, 0.06, 0.12]
    assert {"attack", "max_hp", "might()", "might(two)", "edge(two)"} < {
        row[0] for row in working.rows
    }


@pytest.mark.parametrize(
    ("change", "what"),
    [
        ("abilities.sip.effects=[{apply: bold, amount: source.haste}]", "`attack` of one (1)"),
        ("abilities.sip.when=source.attack < 18", "`attack` of one (1)"),
        ("scenarios.bench.metrics.lead=max(u.attack for u in two)", "`lead`"),
    ],
)
def test_a_sheet_that_cannot_follow_the_lookups_says_so(forge, change, what):
    _, paper = grids_of(forge.with_overrides([change]))
    assert paper.note.startswith("NOT LIVE")
    assert what in paper.note
    assert [row[1:] for row in paper.rows] == [
        *map(exactly, by_the_engine(forge.with_overrides([change]), "paper"))
    ]


def test_a_parameter_that_an_item_reads_differs_from_row_to_row(forge):
    changes = ["parameters={rung: 1}", "items.blade.modify.haste=rung * x / 10"]
    _, paper, _ = grids_of(forge.with_overrides(changes))
    assert [row[2].value for row in paper.rows] == [0.1, 0.4, 1.2]


def test_a_sheet_that_cannot_be_played_does_not_stop_the_export(forge):
    _, paper = grids_of(forge.with_overrides(["scenarios.bench.metrics.lead=1 / (one.level - 2)"]))
    assert "cannot be played" in paper.note
    assert not paper.rows


def test_the_note_names_a_table_that_decides_what_is_worn(forge):
    _, paper, _ = grids_of(forge.with_overrides(["items.blade.requires=rare(4) == 40"]))
    assert paper.note.endswith("It may not follow a change to `rare`.")


def test_a_formula_too_long_for_excel_is_not_written(forge):
    sums = " + ".join(f"curve(x + {n})" for n in range(40))
    grades, paper = grids_of(forge.with_overrides([f"items.blade.modify.attack={sums}"]))
    assert ["blade", "modify.attack", *["too large for a formula"] * 3, sums] in grades.rows
    assert "too large for Excel" in paper.note


@pytest.mark.parametrize(
    "change",
    [
        "sheets.paper.fights=2",
        "sheets.paper.columns=[win_rate]",
        "sheets.paper.columns=[one.dealt]",
    ],
)
def test_a_sheet_about_what_happens_in_fights_is_left_out(forge, change):
    assert [grid.name for grid in grids_of(forge.with_overrides([change]))] == ["By grade"]


def test_titles_suit_excel_and_clash_with_nothing(forge):
    names = ["items", "history", "PAPER", "by-grade", "a" * 40, "a" * 41]
    changes = [f"sheets.{name}={{scenario: bench, fights: 1}}" for name in names]
    titles = [grid.name for grid in grids_of(forge.with_overrides(changes))]
    assert len({title.casefold() for title in titles} - {"items", "history"}) == 15
    assert max(map(len, titles)) == 31


@pytest.mark.parametrize("game", ["jrpg", "starter"])
def test_a_game_with_no_properties_or_sheets_has_none(game):
    assert grids_of(built_in(game).pack) == []
