"""Editing a pack as text and as tables, and what a save may and may not do."""

from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from tiltyard.errors import InputError, Problems
from tiltyard.exchange.spreadsheets.tabulation import Table, Tables
from tiltyard.lab import rewriting
from tiltyard.packs.files.sources import BUILT_IN, Gatherer, built_in_games, locate
from tiltyard.packs.pack import Pack

GAME = """\
include: [units.csv]
stats:
  might: 10   # of a farmhand
  max_hp: 100
tables:
  bonus: {keyed: {1: 5, 2: 8}}
abilities:
  # The plainest blow.
  jab:
    recovery: 1s   # quick
    target: enemy
    effects:
      - damage: source.might
  hook: {like: jab, cooldown: 3s}
scenarios:
  bout: {sides: {blue: [boxer], red: [brute]}}
"""
UNITS = "Name;Might;priority;# remark\r\nboxer;12,5;jab;fast\r\nbrute;14;jab;slow\r\nspare;1;;\r\n"


class Desk:
    def __init__(self, served):
        self.served, self.call, self.Refused = served, served.call, served.Refused

    def text(self, name):
        return self.call("files/read", name=name)["text"]

    def retype(self, name, old, new):
        seen = self.call("files/read", name=name)
        assert old in seen["text"]
        text = seen["text"].replace(old, new)
        self.call("files/edit", opening=1, name=name, text=text, seen=seen["digest"])

    def table(self, section, *titles):
        table = self.call("tables/read", section=section, titles=titles)
        return [column["title"] for column in table["columns"]], dict(table["rows"])

    def put(self, section, rows, shown=None):
        """Each row is its new cells by title, or None to remove it."""
        wanted = dict.fromkeys(title for cells in rows.values() for title in cells or ())
        titles, held = shown or self.table(section, *wanted)
        before = {name: held[name] for name in rows if name in held}
        after = {
            name: [
                cells.get(title, held[name][at] if name in held else "")
                for at, title in enumerate(titles)
            ]
            for name, cells in rows.items()
            if cells is not None
        }
        given = {"section": section, "titles": titles, "before": before, "after": after}
        return self.call("tables/edit", opening=1, **given)


def on_disk():
    return tuple(Path("mine", name).read_bytes().decode() for name in ("game.yaml", "units.csv"))


@pytest.fixture
def pack(terminal):
    Path("mine").mkdir()
    Path("mine/game.yaml").write_text(GAME)
    Path("mine/units.csv").write_bytes(UNITS.encode())
    return Path("mine")


@pytest.fixture
def desk(serve, pack):
    return Desk(serve(pack))


def test_a_fault_is_pinned_to_its_text_and_its_cell_and_bars_the_save(desk):
    desk.retype("game.yaml", "source.might", "source.migth")
    desk.put("units", {"brute": {"might": "1 +"}})
    faults = {fault["file"]: fault for fault in desk.call("files/check")["faults"]}
    assert faults["units.csv"]["keys"] == ["units", "brute", "stats", "might"]
    desk.call("files/discard", name="units.csv")
    [fault] = desk.call("files/check")["faults"]
    assert desk.text("game.yaml")[fault["start"] : fault["end"]] == "migth"
    assert (fault["line"], fault["meant"]) == (13, "might")
    assert fault["keys"][:3] == ["abilities", "jab", "effects"]
    with pytest.raises(desk.Refused, match="migth"):
        desk.call("files/save")
    assert on_disk() == (GAME, UNITS)


def test_a_save_is_all_or_nothing_and_can_be_undone_after_a_restart(desk, serve, monkeypatch):
    desk.retype("game.yaml", "3s", "4s")
    desk.retype("units.csv", "14", "15")
    write = rewriting.write_atomically

    def write_but_the_table(path, *rest, **options):
        if path.suffix == ".csv":
            raise InputError("the disk is full")
        write(path, *rest, **options)

    with monkeypatch.context() as patch:
        patch.setattr(rewriting, "write_atomically", write_but_the_table)
        with pytest.raises(desk.Refused, match="full"):
            desk.call("files/save")
    assert on_disk() == (GAME, UNITS)
    desk.call("files/save")
    saved = GAME.replace("3s", "4s"), UNITS.replace("14", "15")
    assert on_disk() == saved
    desk = serve("mine", desk.served.studio.folder)
    desk.call("files/retrace", way="undo")
    assert on_disk() == (GAME, UNITS)
    desk.call("files/retrace", way="redo")
    assert on_disk() == saved


def test_a_change_made_outside_is_never_overwritten_unasked(desk, pack):
    shown, theirs = desk.table("stats"), GAME.replace("might: 10", "might: 111")
    desk.retype("game.yaml", "3s", "4s")
    (pack / "game.yaml").write_text(theirs)
    with pytest.raises(desk.Refused, match="changed outside"):
        desk.call("files/save")
    assert on_disk()[0] == theirs
    digest = desk.call("files/compare", name="game.yaml")["digest"]
    desk.call("files/overrule", name="game.yaml", digest=digest)
    desk.call("files/save")
    assert on_disk()[0] == GAME.replace("3s", "4s")

    (pack / "game.yaml").write_text(theirs)
    with pytest.raises(desk.Refused, match="would overwrite"):
        desk.call("files/retrace", way="undo")
    with pytest.raises(desk.Refused, match="changed elsewhere"):
        desk.put("stats", {"might": {"default": "12"}}, shown)
    assert desk.text("game.yaml") == theirs


def test_a_built_in_game_is_copied_before_it_is_edited(serve):
    desk, original = Desk(serve("starter")), (BUILT_IN / "starter/game.yaml").read_text()
    desk.put("units", {"rogue": {"armour": "60"}})
    copy = Path(desk.call("files/save")["copied_to"])
    assert copy.is_relative_to(desk.served.studio.folder.resolve())
    assert (copy / "game.yaml").read_text().endswith(original.replace("armour: 5,", "armour: 60,"))
    assert (BUILT_IN / "starter/game.yaml").read_text() == original


def test_nothing_is_written_outside_the_pack(serve, pack):
    outside, text = Path("outside.yaml").resolve(), "parameters: {far: 1}\n"
    outside.write_text(text)
    (pack / "link.yaml").symlink_to(outside)
    (pack / "game.yaml").write_text(GAME.replace("[units.csv]", "[units.csv, link.yaml]"))
    desk = Desk(serve(pack))
    [locked] = [file["name"] for file in desk.call("files/listing")["files"] if file["locked"]]
    for name in ("../outside.yaml", str(outside), "link.yaml", locked, "new.yaml"):
        with pytest.raises(desk.Refused, match=r"has no file|lies outside"):
            desk.call("files/edit", opening=1, name=name, text="", seen="")
    with pytest.raises(desk.Refused, match="lies outside"):
        desk.put("parameters", {"far": {desk.table("parameters")[0][0]: "2"}})
    with pytest.raises(desk.Refused, match="lies outside"):
        desk.call("tables/rename", opening=1, section="parameters", name="far", wanted="near")

    desk.retype("units.csv", "14", "15")
    moved = (pack / "units.csv").rename("moved.csv").resolve()
    (pack / "units.csv").symlink_to(moved)
    with pytest.raises(desk.Refused, match="outside"):
        desk.call("files/save")
    assert (outside.read_text(), moved.read_bytes()) == (text, UNITS.encode())


def test_a_draft_outlasts_the_deletion_of_the_root_file(desk, pack):
    desk.retype("game.yaml", "might: 10", "might: 11")
    (pack / "game.yaml").unlink()
    assert desk.call("shell/status")["problems"] == 1
    assert desk.text("game.yaml") == GAME.replace("might: 10", "might: 11")
    assert desk.call("files/check")["listing"]["files"][0]["clashes"]
    with pytest.raises(desk.Refused, match="changed outside"):
        desk.call("files/save")
    (pack / "game.yaml").write_text(GAME)
    assert desk.call("files/save")["files"] == ["game.yaml"]


def test_cells_change_yaml_and_csv_and_nothing_else_in_them(desk):
    table = desk.call("tables/read", section="abilities", titles=["recovery"])
    assert (dict(table["rows"])["hook"][0], dict(table["inherited"])["hook"][0]) == ("", "1s")
    desk.put("abilities", {"jab": {"recovery": "2s"}, "hook": None, "cut": {"like": "jab"}})
    desk.put("stats", {"might": {"default": "11"}, "max_hp": {"default": ""}})
    desk.put("stats", {"max_hp": {"default": "90"}})
    desk.put("tables", {"1": None, "3": {"bonus": "9"}})
    desk.put("units", {"boxer": {"might": "13.5"}, "spare": None, "imp": {"max_hp": "7"}})
    desk.call("tables/rename", opening=1, section="abilities", name="cut", wanted="slash")
    desk.call("tables/rename", opening=1, section="units", name="imp", wanted="elf")
    desk.call("files/save")
    assert on_disk() == (
        GAME.replace("1s ", "2s ")
        .replace("hook: {like: jab, cooldown: 3s}", "slash: {like: [jab]}")
        .replace("might: 10", "might: 11")
        .replace("max_hp: 100", "max_hp: {default: 90}")
        .replace("1: 5, 2: 8", "2: 8, 3: 9"),
        "Name;Might;priority;# remark;stats.max_hp\r\n"
        "boxer;13,5;jab;fast\r\nbrute;14;jab;slow\r\nelf;;;;7\r\n",
    )
    assert desk.call("tables/retrace", opening=1, way="undo") == "units"
    assert "imp;" in desk.text("units.csv")


def test_a_cell_that_is_no_value_is_handed_back_and_the_rest_are_taken(desk):
    [unread] = desk.put("abilities", {"jab": {"effects": "[damage: {", "recovery": "2s"}})
    assert (unread["row"], unread["column"]) == ("jab", "effects")
    assert desk.text("game.yaml") == GAME.replace("1s ", "2s ")
    with pytest.raises(desk.Refused, match="could no longer be read"):
        desk.put("units", {"spare": {"might": ""}})
    with pytest.raises(desk.Refused, match="a `brute` already"):
        desk.put("units", {"brute": {"might": "1"}}, (["might"], {}))
    with pytest.raises(desk.Refused, match=r"did you mean `might`\?$"):
        desk.call("tables/headings", section="units", titles=["Migth"])
    desk.retype("game.yaml", "stats:", "stats: [")
    with pytest.raises(desk.Refused, match="cannot be read"):
        desk.table("units")


def test_an_extended_game_is_changed_by_the_one_that_extends_it(serve, pack):
    Path("mod").mkdir()
    Path("mod/game.yaml").write_text("extend: ../mine\n")
    desk = Desk(serve("mod"))
    desk.put("units", {"brute": {"might": "20"}, "spare": None})
    desk.call("files/save")
    units = Pack.load("mod").data["units"]
    assert (list(units), units["brute"]["stats"]) == (["boxer", "brute"], {"might": "20"})
    assert on_disk() == (GAME, UNITS)


def test_a_workbook_is_shown_and_never_edited(serve, pack):
    book = openpyxl.Workbook()
    for row in (["name", "might"], ["boxer", 1], ["brute", 2]):
        book.active.append(row)
    book.save(pack / "units.xlsx")
    (pack / "game.yaml").write_text(GAME.replace("units.csv", "units.xlsx"))
    desk = Desk(serve(pack))
    assert desk.table("units") == (["might"], {"boxer": ["1"], "brute": ["2"]})
    for edit in ({"might": "3"}, None):
        with pytest.raises(desk.Refused, match="never edited"):
            desk.put("units", {"brute": edit})


@pytest.mark.parametrize("game", built_in_games())
def test_every_table_reads_its_own_titles_and_cells_back(game):
    tables = Tables(Gatherer(Problems()).gather(locate(game)))
    for section in tables.entries:
        columns, rows, _ = Table(tables, section).spread()
        table = Table(tables, section, [column.title for column in columns])
        assert table.spread()[:2] == (columns, rows), section
        assert table.has_taken({name: [""] * len(columns) for name in rows}, rows), section


PASTE = """text => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def test_edit_error_fix_and_new_result(desk, visit):
    page = visit(desk.served, "workbench")
    keys, problems = page.keyboard, page.get_by_role("region", name="Problems")
    blue = page.locator(".estimates .reading", has_text="Won by blue")
    expect(blue.locator("a")).to_have_text("0.0%")

    page.get_by_label("Text of game.yaml").fill(GAME.replace("source.might", "source.migth"))
    expect(page.locator(".underline u")).to_have_text("migth")
    keys.press("Control+s")
    expect(page.get_by_text("Not saved")).to_be_visible()
    problems.get_by_role("button", name="Use might").click()
    expect(problems).to_be_hidden()

    page.get_by_role("button", name="Tables", exact=True).click()
    page.get_by_role("gridcell", name="12.5").click()
    keys.type("strong\n")
    expect(page.locator(".grid [aria-invalid]")).to_have_text("strong")
    keys.press("Control+z")
    expect(page.locator(".grid [aria-invalid]")).to_have_count(0)
    keys.press("ArrowUp")
    keys.type("40\n")
    keys.press("Home")
    page.evaluate(PASTE, "Name\tMax HP\r\nogre\t300\r\nbrute\t90\r\n")
    page.get_by_role("rowheader", name="ogre").wait_for()
    page.get_by_role("rowheader", name="spare").click()
    page.get_by_role("button", name="Remove rows").click()
    keys.press("Control+s")
    expect(blue.locator("a")).to_have_text("100.0%")
    expect(blue.get_by_role("button")).to_have_text("0.0%")
    assert on_disk() == (
        GAME,
        "Name;Might;priority;# remark;stats.max_hp\r\n"
        "boxer;40;jab;fast\r\nbrute;14;jab;slow;90\r\nogre;;;;300\r\n",
    )

    page.get_by_role("button", name="Undo save").click()
    expect(page.get_by_role("gridcell", name="12.5")).to_be_visible()
    page.get_by_role("rowheader", name="boxer").click()
    page.get_by_role("link", name="Where is boxer used?").click()
    expect(page.locator(".insight .page")).to_contain_text("bout")


def test_a_tab_is_overtaken_by_another_and_then_by_another_studio(desk, visit):
    page = visit(desk.served, "workbench")
    editor, question = page.get_by_label("Text of game.yaml"), page.get_by_role("dialog")
    expect(page.get_by_text("No problems")).to_be_visible()
    desk.retype("game.yaml", "quick", "theirs")
    editor.fill(GAME.replace("quick", "ours"))
    question.wait_for()
    for key in ("Space", "Enter", "Escape"):  # as from a hand that is still typing
        page.keyboard.press(key)
    question.get_by_role("button", name="Keep this tab's text").click()
    expect(page.get_by_text("No problems")).to_be_visible()
    assert "# ours" in desk.text("game.yaml")

    page.evaluate("""import("/web/kit/controls.js").then(({ toast }) =>
      ["no `x`", "no `x`"].forEach((text) => toast(text, "bad")))""")
    assert page.locator(".toasts > div").all_inner_texts() == ["no x"]

    Path("other.yaml").write_text("name: Other\n")
    with desk.served.studio.lock:
        desk.served.studio.opening = 0  # as when the command is run again
        desk.served.studio.open("other.yaml")
    expect(page.get_by_label("Text of other.yaml")).to_have_value("name: Other\n")
    page.get_by_role("link", name="Battle").click()
    expect(page.get_by_text("Mend the game's problems")).to_be_visible()
