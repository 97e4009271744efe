"""The limits that the command line meets, each with a way to build an input of any size."""

import json
import os
import struct
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

import tiltyard

Builder = Callable[[Path, int], list[str]]
"""Writes an input of a size into a folder, and returns the arguments that read it there."""

HUGE = 10**10
BYTES_IN_A_BOMB = 1_100_000_000
PLAY = ["fight", "game.yaml", "duel", "--brief"]
SHEET = "xl/worksheets/sheet1.xml"
MANIFEST = "[Content_Types].xml"
PARTS = "equipment: {slots: {core: {}}}\n"
HEAT = "heat: {}\n" + PARTS


class Limit(NamedTuple):
    """`words` must be in the refusal."""

    name: str
    most: int
    far: int
    words: str
    build: Builder


def each(pattern: str, count: int, between: str = ", ") -> str:
    """Copies with `#` counting from 0, and `@` from 1."""
    return between.join(pattern.replace("#", str(n)).replace("@", str(n + 1)) for n in range(count))


def pack(text: Callable[[int], str], arguments: list[str] = PLAY) -> Builder:
    def build(folder: Path, size: int) -> list[str]:
        (folder / "game.yaml").write_text("extend: starter\n" + text(size))
        return arguments

    return build


def setting(text: str, game: str = "starter") -> Builder:
    return lambda _, size: ["list", game, "--set", text.replace("#", str(size))]


def call(text: str) -> Builder:
    return lambda _, size: text.replace("#", str(size)).split()


def blank(name: str, arguments: str) -> Builder:
    """A file of zeros, which takes no room on the disk."""

    def build(folder: Path, size: int) -> list[str]:
        (folder / "game.yaml").write_text(f"extend: starter\ninclude: [{name}]")
        (folder / name).touch()
        os.truncate(folder / name, size)
        return arguments.split()

    return build


def included(name: str, content: Callable[[int], bytes], arguments: list[str] = PLAY) -> Builder:
    def build(folder: Path, size: int) -> list[str]:
        (folder / name).write_bytes(content(size))
        include = f"include: [{name}]" * (arguments == PLAY)
        return pack(lambda _: include, arguments)(folder, size)

    return build


def many_files(folder: Path, size: int) -> list[str]:
    for number in range(size):
        (folder / f"part{number}.yaml").touch()
    return pack(lambda _: "include: part*.yaml")(folder, size)


def chain(key: str) -> Builder:
    def build(folder: Path, size: int) -> list[str]:
        for number in range(size):
            (folder / f"{number}.yaml").write_text(f"{key}: {number + 1}.yaml")
        (folder / f"{size}.yaml").touch()
        return ["list", "0.yaml"]

    return build


def workbook(rows: bytes, times: int = 1, after: bytes = b"") -> bytes:
    book, empty, packed = Workbook(), BytesIO(), BytesIO()
    book.active.title = "units"
    book.save(empty)
    with ZipFile(empty) as parts, ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name in set(parts.namelist()) - {SHEET}:
            archive.writestr(name, parts.read(name))
        with archive.open(SHEET, "w") as sheet:
            sheet.write(parts.read(SHEET).partition(b"<sheetData")[0] + b"<sheetData>")
            sheet.write(b'<row><c t="str"><v>name</v></c></row>')
            for _ in range(times):
                sheet.write(rows)
            sheet.write(b"</sheetData>" + after + b"</worksheet>")
    return packed.getvalue()


def padded(size: int) -> bytes:
    return workbook(b" " * 10**6, size // 10**6)


def understated(size: int) -> bytes:
    """A workbook whose index says that its one part unpacks to 1,000 bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive, archive.open(MANIFEST, "w") as manifest:
        for _ in range(size // 10**6):
            manifest.write(b" " * 10**6)
    content = bytearray(packed.getvalue())
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, 1_000)
    return bytes(content)


def full_of_cells(size: int) -> bytes:
    row = b"<row>%s</row>" % b"".join(b'<c r="%c2"><v>1</v></c>' % c for c in b"ABCDEFGHIJ")
    return workbook(row, size // 10)


def merged(size: int) -> bytes:
    return workbook(
        b"", after=b'<mergeCells><mergeCell ref="A1:ALL%d"/></mergeCells>' % (size // 1000)
    )


def replay(key: str, value: Callable[[int], str]) -> Builder:
    def build(folder: Path, size: int) -> list[str]:
        saved = json.loads(tiltyard.load("starter").fight("duel").run().replay().to_json())
        text = json.dumps({**saved, key: "?"}).replace('"?"', value(size))
        (folder / "fight.json").write_text(text)
        return ["replay", "fight.json"]

    return build


def swing(effects: str, more: str = "") -> str:
    """The knight does nothing else."""
    return (
        f"abilities: {{swing: {{target: enemy, recovery: 100ms, effects: [{effects}]}}}}\n"
        f"units: {{knight: {{priority: [swing], {more}}}}}\n"
    )


def stalemate(events: int) -> str:
    hits = each("{damage: 1}", 10)
    return swing(hits) + f"time_limit: {events // 100 + 1}s\nstats: {{max_hp: 99999999999}}\n"


def cascade(hooks: int) -> str:
    echo = "{trigger: on_damaged, effects: [{damage: 1, to: self}]}"
    return (
        swing(each("{damage: 1, to: self}", hooks // 1000 + 1), "passives: [echo]")
        + f"passives: {{echo: {{hooks: [{each(echo, 1000)}]}}}}\nstats: {{max_hp: 99999999999}}"
    )


def volley(missiles: int) -> str:
    darts = each("{invoke: dart, delay: 9min}", missiles // 1000 + 1)
    dart = "{dart: {target: enemy, effects: [damage: 1]}, "
    return swing(darts).replace("{", dart, 1) + "time_limit: 10min\nstats: {max_hp: 99999999999}"


def duel(text: str) -> str:
    return f"scenarios: {{duel: {{{text}}}}}\n"


def part(text: str) -> str:
    return f"items: {{engine: {{slot: core, {text}}}}}\n"


PACKS = [
    Limit("bytes of a pack file", 4_000_000, HUGE, "4,000,000", blank("a.yaml", "list .")),
    Limit("files", 500, 20_000, "500 files", many_files),
    Limit("chain of include", 20, 2_000, "more than 20", chain("include")),
    Limit("chain of extend", 20, 2_000, "more than 20", chain("extend")),
    Limit("values", 500_000, 1_900_000, "500,000", pack(lambda n: f"tags: [{'1,' * n}]")),
    Limit(
        "values that are lists",
        500_000,
        1_300_000,
        "500,000",
        pack(lambda n: f"tags: [{'[],' * n}]"),
    ),
    Limit(
        "values in aliases",
        500_000,
        10**9,
        "500,000",
        pack(lambda n: f"tags: [&a [{'1,' * 999}], {'*a,' * (n // 1000)}]"),
    ),
    Limit(
        "text in aliases",
        500_000,
        10**9,
        "500,000",
        pack(lambda n: f"data: {{a: [&a {'x' * 10**6}, {'*a,' * (n // 10_000)}]}}"),
    ),
    Limit(
        "copies by like",
        2_000_000,
        10**8,
        "2,000,000",
        pack(
            lambda n: (
                f"templates: {{t: {{tags: [{'x,' * 10_000}]}}}}\n"
                f"units: {{{each('u#: {like: t}', n // 10_000)}}}"
            )
        ),
    ),
    Limit(
        "chain of like",
        20,
        20_000,
        "20 deep",
        pack(lambda n: f"units: {{u0: {{}}, {each('u@: {like: u#}', n)}}}"),
    ),
    Limit("nesting", 40, 3_000_000, "nest", pack(lambda n: "data: " + "[" * n + "]" * min(n, 99))),
    Limit(
        "nesting in --set",
        40,
        50_000,
        "40 keys",
        lambda _, n: ["list", "starter", "--set", "a." * n + "a=1"],
    ),
    Limit(
        "stats", 10_000, 100_000, "10,000 stats", pack(lambda n: f"stats: {{{each('s#: 1', n)}}}")
    ),
    Limit(
        "damage steps", 200, 100_000, "200 steps", pack(lambda n: f"damage: {{{each('s#: 1', n)}}}")
    ),
    Limit("heal steps", 200, 100_000, "200 steps", pack(lambda n: f"heal: {{{each('s#: 1', n)}}}")),
    Limit("flags", 60, 100_000, "60 flags", pack(lambda n: f"hit: {{flags: [{each('f#', n)}]}}")),
    Limit(
        "sides",
        16,
        50_000,
        "16 `sides`",
        pack(lambda n: duel(f"sides: {{{each('s#: [knight]', n)}}}")),
    ),
    Limit(
        "units listed",
        2_500,
        100_000,
        "2,500 units",
        pack(lambda n: duel(f"sides: {{red: [{'knight,' * n}]}}")),
    ),
    Limit(
        "units counted",
        2_500,
        10**6,
        "2,500 units",
        setting("scenarios.duel.sides.red=[{unit: knight, count: #}]"),
    ),
    Limit("steps in a fight", 1_000_000, HUGE, "10,000,000", setting("time_limit=#s")),
    Limit("seconds in a step", 3_600, HUGE, "hour", setting("step=#s")),
    Limit(
        "stacks",
        1_000_000,
        HUGE,
        "1,000,000",
        setting("statuses.s={duration: 1s, stacking: stack, max_stacks: #}"),
    ),
    Limit(
        "copies of a status",
        1_000,
        10**6,
        "1,000",
        setting("statuses.s={duration: 1s, stacking: independent, max_stacks: #}"),
    ),
    Limit("depth of a cascade", 100, HUGE, "100", setting("resolve.cascade=#")),
    Limit("lanes", 16, HUGE, "16", setting("lanes.count=#")),
    Limit("tiles each way", 256, HUGE, "256", setting("tiles.size=[#, #]")),
    Limit(
        "tiles of a map",
        256,
        1_900,
        "256",
        pack(lambda n: "tiles: {}\n" + duel("map: " + json.dumps(each("." * n, n, "\n")))),
    ),
    Limit("patches laid", 1_000, HUGE, "1,000", setting("tiles.most_laid=#")),
    Limit(
        "walls",
        5_000,
        25_000,
        "5,000 walls",
        pack(lambda n: "plane: {}\n" + duel(f"walls: {{{each('w#: [1, 1, 2, 2]', n)}}}")),
    ),
]
FORMULAS = [
    Limit("a written number", 10**11, 10**300, "100,000,000,000", setting("stats.might=#")),
    Limit("digits", 18, 3_000_000, "18 digits", pack(lambda n: f"precision: 0.{'1' * n}")),
    Limit("an exponent of ten", 11, 999, "`1e", setting("stats.might=1e#")),
    Limit(
        "a stored value",
        100,
        HUGE,
        "overflow",
        pack(lambda n: swing(f"damage: 100000000000 * {n} * source.hp"), PLAY),
    ),
    Limit(
        "characters of a formula",
        2_000,
        3_000_000,
        "2,000 characters",
        pack(lambda n: f"stats: {{might: {'1+' * (n // 2)}1}}"),
    ),
    Limit(
        "levels of a formula", 100, 1_990, "levels", pack(lambda n: f"stats: {{might: {'-' * n}1}}")
    ),
    Limit(
        "doublings of a formula",
        11,
        5_000,
        "5,000 parts",
        pack(lambda n: f"stats: {{z: f{n}}}\nformulas: {{f0: might, {each('f@: f# + f#', n)}}}"),
    ),
    Limit("dice", 1_000, HUGE, "1000d", pack(lambda n: swing(f"damage: {n}d6"))),
    Limit("sides of a die", 10**9, 10**11, "d1000000000", pack(lambda n: swing(f"damage: 1d{n}"))),
]
MACHINES = [
    Limit(
        "power tiers",
        20,
        100_000,
        "1 to 20",
        pack(lambda n: f"{PARTS}power: {{tiers: [{each('t#', n)}]}}"),
    ),
    Limit(
        "slots that parts fit",
        1_000,
        20_000,
        "1,000 slots",
        pack(
            lambda n: (
                f"equipment: {{slots: {{{each('s#: {}', n)}}}}}\n"
                f"items: {{i: {{slot: [{each('s#', n)}], durability: 1}}}}"
            )
        ),
    ),
    Limit(
        "cells of a hull",
        2_500,
        3_000_000,
        "2,500 cells",
        pack(lambda n: HEAT + part(f"heat: {{mass: 1, grid: '{'#' * n}'}}")),
    ),
    Limit(
        "durability", 10**8, HUGE, "100,000,000", pack(lambda n: PARTS + part(f"durability: {n}"))
    ),
    Limit("a temperature", 10_000, HUGE, "10,000 kelvin", setting("heat.start=#", "ship")),
]
IMPORT = ["import", "game.yaml", "units.xlsx"]
TABLES = [
    Limit("bytes of a CSV file", 20_000_000, HUGE, "20,000,000", blank("units.csv", "list .")),
    Limit("bytes of a workbook", 20_000_000, HUGE, "20,000,000", blank("units.xlsx", "list .")),
    Limit(
        "CSV cells, in rows of ten",
        2_000_000,
        9_000_000,
        "2,000,000 cells",
        included("units.csv", lambda n: b"a,1,1,1,1,1,1,1,1,1\n" * (n // 10 + 1)),
    ),
    Limit(
        "CSV cells, in one column",
        2_000_000,
        9_000_000,
        "2,000,000 cells",
        included("units.csv", lambda n: b"a\n" * n),
    ),
    Limit(
        "TSV cells, in one row",
        2_000_000,
        19_000_000,
        "2,000,000 cells",
        included("units.tsv", lambda n: b"\t" * n),
    ),
    Limit(
        "CSV columns",
        1_000,
        1_900_000,
        "1,000 columns",
        included("units.csv", lambda n: b"name," + each("c#", n, ",").encode()),
    ),
    Limit(
        "workbook unpacked", 100_000_000, 5 * 10**8, "100,000,000", included("units.xlsx", padded)
    ),
    Limit(
        "workbook that hides its size",
        100_000_000,
        BYTES_IN_A_BOMB,
        "Bad CRC",
        included("units.xlsx", understated),
    ),
    Limit(
        "workbook cells",
        2_000_000,
        4_000_000,
        "2,000,000 cells",
        included("units.xlsx", full_of_cells),
    ),
    Limit(
        "workbook cells, for import",
        2_000_000,
        4_000_000,
        "2,000,000 cells",
        included("units.xlsx", full_of_cells, IMPORT),
    ),
    Limit(
        "workbook cells, in short rows",
        2_000_000,
        3_000_000,
        "2,000,000 cells",
        included("units.xlsx", lambda n: workbook(b'<row><c r="C2"><v>1</v></c></row>', n // 3)),
    ),
    Limit(
        "workbook cells that are empty",
        2_000_000,
        10**9,
        "2,000,000 cells",
        included(
            "units.xlsx", lambda n: workbook(b'<row><c r="ALL2"><v>1</v></c></row>', n // 1000)
        ),
    ),
    Limit(
        "workbook cells that are merged",
        2_000_000,
        10**9,
        "2,000,000 cells",
        included("units.xlsx", merged),
    ),
    Limit(
        "workbook rows",
        1_048_576,
        HUGE,
        "1,048,576",
        included("units.xlsx", lambda n: workbook(b'<row r="%d"><c><v>1</v></c></row>' % n)),
    ),
]
VERIFY = ["verify", "starter", "duel", "trace"]
RECORDS = [
    Limit("bytes of a replay", 64_000_000, HUGE, "64,000,000", blank("a", "replay a")),
    Limit(
        "values of a replay",
        5_000_000,
        20_000_000,
        "5,000,000",
        replay("pack", lambda n: f'{{"data": [{"[]," * n}0]}}'),
    ),
    Limit(
        "nesting of a replay",
        40,
        900,
        "40 deep",
        replay("pack", lambda n: f'{{"data": {"[" * n}{"]" * n}}}'),
    ),
    Limit(
        "nesting of any JSON",
        5_000,
        4_000_000,
        "recursion depth",
        replay("data", lambda n: "[" * n + "]" * n),
    ),
    Limit("step of a replay", 10_000_000, 10**30, "step", replay("step", str)),
    Limit("a line of a trace", 16_000_000, HUGE, "16,000,000", blank("trace", " ".join(VERIFY))),
    Limit(
        "nesting of a trace",
        5_000,
        5_000_000,
        "not JSON",
        included("trace", lambda n: b"[" * n, VERIFY),
    ),
    Limit(
        "a build code",
        10_000,
        100_000,
        "10,000",
        lambda _, n: ["loadout", "builds", "--code", "a" * n],
    ),
    Limit(
        "bytes of commands",
        4_000_000,
        HUGE,
        "4,000,000",
        blank("a", "fight starter duel --command a"),
    ),
    Limit("bytes of owned items", 4_000_000, HUGE, "4,000,000", blank("a", "loadout ship --own a")),
    Limit(
        "bytes of a plugin",
        4_000_000,
        HUGE,
        "4,000,000",
        blank("a.py", "list starter --plugin a.py"),
    ),
    Limit(
        "bytes of a lock file",
        64_000_000,
        HUGE,
        "64,000,000",
        blank("a", "export starter --out a.rs --lock a"),
    ),
    Limit(
        "bytes of an export to check",
        256_000_000,
        HUGE,
        "256,000,000",
        blank("a.md", "export starter --out a.md --check"),
    ),
    Limit(
        "bytes of a file in the way",
        0,
        HUGE,
        "already exists",
        blank("a", "fight starter duel --save a"),
    ),
    Limit("a file with no end", 0, 1, "64,000,000", call("replay /dev/zero")),
]
FIGHTS = [
    Limit("seed", 2**128 - 1, 10**300, "2**128", call("fight starter duel --seed #")),
    Limit("index", 2**53, 10**300, "2**53", call("fight starter duel --index #")),
    Limit(
        "fights in a study",
        10**8,
        10**30,
        "100000000",
        call("sweep starter duel --over stats.might=1..2 -n #"),
    ),
    Limit("jobs", 256, HUGE, "256", call("run starter duel --jobs #")),
    Limit(
        "values of a sweep",
        10_000,
        HUGE,
        "10,000",
        call("sweep starter duel --over stats.might=1..#:1"),
    ),
    Limit(
        "points of a grid",
        100,
        10_000,
        "10,000",
        call("sweep starter duel --over stats.might=1..#:1 --over stats.armour=1..#:1"),
    ),
    Limit("hooks in a step", 100_000, 10**7, "100,000", pack(cascade, PLAY)),
    Limit("abilities in flight", 100_000, 10**7, "100,000", pack(volley, PLAY)),
    Limit("events kept", 2_000_000, 90_000_000, "2,000,000", pack(stalemate, PLAY)),
    Limit(
        "events shown", 500_000, 90_000_000, " events", pack(stalemate, [*PLAY, "--html", "a.html"])
    ),
]
LIMITS = [*PACKS, *FORMULAS, *MACHINES, *TABLES, *RECORDS, *FIGHTS]
