"""Damaged, forged and oversized input is refused on purpose, and never crashes or hangs."""

import struct
import tracemalloc
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile
from zlib import crc32

import pytest
from librt.vecs import vec
from msgspec.structs import replace
from mypy_extensions import i64
from openpyxl import Workbook
from support import pack, problems

import tiltyard
from tiltyard.engine.clock import advance
from tiltyard.engine.tape import digest
from tiltyard.packs import limits
from tiltyard.packs.spreadsheets.excel import read_workbook
from tiltyard.packs.spreadsheets.unpacking import cells_in
from tiltyard.play import fight as fights
from tiltyard.play.bits import BitWriter, to_letters
from tiltyard.play.records import Replay

BASE = "stats: {max_hp: 100}\n"
LONG = "x" * 100_000


def workbook(rows, compression=ZIP_DEFLATED):
    empty, packed = BytesIO(), BytesIO()
    Workbook().save(empty)
    with ZipFile(empty) as parts, ZipFile(packed, "w", compression) as archive:
        for name in parts.namelist():
            archive.writestr(name, parts.read(name).replace(b"<sheetData>", b"<sheetData>" + rows))
    return packed.getvalue()


def refusal(content):
    with pytest.raises(tiltyard.PackError) as caught:
        read_workbook(content, "book.xlsx", lambda name: True)
    return str(caught.value)


def test_a_row_far_down_a_sheet_is_not_walked_to():
    rows = b'<row r="99999999999"><c><v>1</v></c></row>'
    assert "more than 1,048,576 rows" in refusal(workbook(rows))


def test_cells_are_counted_before_any_is_parsed():
    rows = b'<row><c r="ALL1"><v>not a number</v></c></row>' * 2_001
    assert refusal(workbook(rows)) == "book.xlsx (Sheet): more than 2,000,000 cells"


@pytest.mark.parametrize(
    ("sheet", "cells"),
    [
        (b"<cols><col/></cols>", 0),
        (b"<row><c/><c><v>1</v></c></row><row><c t='s'/></row>", 3),
        (b'<row r="1"><c r="A1"/><c s="1" r="E1"/></row><row r="2"><c r="AA2"/></row>', 5 + 27),
        (b'<x:row><x:c r="C1"/></x:row>', 3),
    ],
)
def test_a_row_counts_as_far_as_its_last_cell(sheet, cells):
    assert cells_in(sheet) == cells


def test_a_part_is_not_unpacked_beyond_the_size_that_it_declares():
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("[Content_Types].xml", bytes(20_000_000))
    content = bytearray(packed.getvalue())
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, 1_000)
    tracemalloc.start()
    try:
        assert "Bad CRC" in refusal(bytes(content))
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_a_workbook_that_cannot_be_unpacked_bit_by_bit_is_refused():
    assert "compressed in an unusual way" in refusal(workbook(b"", ZIP_BZIP2))


def test_a_table_of_lists_with_an_unknown_column(tmp_path):
    (tmp_path / "game.yaml").write_text(BASE + "include: [attributes.csv]")
    (tmp_path / "attributes.csv").write_text("name,kinds\nelement,ember\n")
    with pytest.raises(tiltyard.PackError, match=r"attributes.csv:1:2 .*`value` is a list"):
        tiltyard.load(tmp_path)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"data: {{a: [&a {LONG}, {'*a, ' * 500}]}}", "counting aliases as copies"),
        (
            f"templates: {{t: {{about: {LONG}}}}}\nunits:\n"
            + "".join(f"  u{n}: {{like: t}}\n" for n in range(2_000)),
            "`like` copies",
        ),
        ("statuses: {s: {duration: 1s, stacking: independent, max_stacks: 1001}}", "1,000 copies"),
        (f"hit: {{flags: [{', '.join(f'f{n}' for n in range(61))}]}}", "more than 60 flags"),
        ("turns: {}\npools: {mana: {start: 0}}", "`max`"),
    ],
    ids=["aliased text", "inherited text", "copies", "flags", "a pool with no max, in turns"],
)
def test_one_mistake_gets_one_message(text, words):
    [message] = problems(BASE + text)
    assert words in message


def test_a_formula_may_start_with_a_byte_order_mark():
    game = pack(
        'stats: {might: 7, max_hp: "\\ufeffmight * 2"}\n'
        "units: {u: {}}\nscenarios: {s: {sides: {a: [u], b: [u]}}}"
    )
    assert game.fight().units[0].hp == 14


def test_a_code_that_holds_a_giant_number():
    bits = BitWriter()
    bits.fixed(0, 48)
    bits.small(2**15_000)
    text = f"k-1-{bits.letters}"
    equipment = "equipment: {slots: {hand: {}}, codes: {prefix: k, slots: [hand]}}"
    game = pack(BASE + "units: {u: {}}\n" + equipment)
    with pytest.raises(tiltyard.InputError, match="too large for any build"):
        game.open_code(text + to_letters(crc32(text.encode())).zfill(6))


def test_a_replay_of_too_many_values_is_not_parsed():
    with pytest.raises(tiltyard.InputError, match="more than 5,000,000 values"):
        Replay.from_json("[]," * 2_500_001)


def test_a_forged_state_has_no_say_in_a_snapshot_that_is_not_trusted():
    game = tiltyard.load("starter")
    fight = game.fight("duel").run("2s")
    state = [2**40] * len(fight.snapshot().state)
    forged = replace(fight.snapshot(), state=state, checksum=f"{digest(vec[i64](state)):016x}")
    assert game.restore(forged, trusted=False).run().hash == fight.run().hash


def test_a_plugin_may_be_no_larger_than_a_pack_file(tmp_path):
    (tmp_path / "big.py").write_bytes(b"#" * (limits.FILE_BYTES + 1))
    with pytest.raises(tiltyard.InputError, match="larger than 4,000,000 bytes"):
        tiltyard.load("starter", plugins=[tmp_path / "big.py"])


def test_a_fight_with_too_many_events_is_refused_before_they_are_kept(monkeypatch):
    game = pack(
        "stats: {max_hp: 100000}\ntime_limit: 1000s\n"
        "abilities: {jab: {recovery: 10s, effects: [damage: 1]}}\nunits: {u: {priority: [jab]}}\n"
        "scenarios: {s: {sides: {a: [u], b: [u]}}}"
    )
    whole = game.fight().run()
    monkeypatch.setattr(fights, "advance", lambda world, _: advance(world, world.now + 100))
    monkeypatch.setattr(fights, "EVENTS_BEFORE_COUNTING_AHEAD", 10)
    monkeypatch.setattr(fights, "MOST_EVENTS_KEPT", whole.event_count)
    assert game.fight().run().events == whole.events
    monkeypatch.setattr(fights, "MOST_EVENTS_KEPT", whole.event_count - 1)
    fight = game.fight()
    with pytest.raises(tiltyard.FightError, match="events to keep"):
        fight.run()
    assert fight.event_count < whole.event_count / 10
