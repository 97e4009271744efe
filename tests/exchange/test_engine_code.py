"""The generated code of every game compiles, and its tables are those of the CSV files."""

import csv
import io
import json
import re
import subprocess
from base64 import b64decode
from collections import defaultdict
from pathlib import Path

import pytest
from gdtoolkit.parser import parser
from support import built_in, program
from table_support import exported

from tiltyard.packs.files.sources import built_in_games

GAMES = {name: name for name in built_in_games()}
GAMES["awkward"] = Path(__file__).with_name("awkward.yaml")
STRING = r'"(?:[^"\\]|\\.)*"'


def figure_files(name):
    """The text of each CSV file of figures, by its stem."""
    files = exported(GAMES[name], "csv").content
    figures = (file for file in files if file.startswith("figures/"))
    return {Path(file).stem: files[file].decode("utf-8-sig") for file in figures}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("code")


@pytest.fixture(scope="module")
def games():
    return {name: built_in(source) for name, source in GAMES.items()}


@pytest.fixture(scope="module")
def figures(folder, games):
    """Each game's CSV rows, by file. Its code is written to the folder on the way."""
    found = {}
    for name, game in games.items():
        lock = folder / f"{name}.lock"
        for format, suffix in (("rust", "rs"), ("csharp", "cs"), ("gdscript", "gd")):
            game.export(format, lock=lock).write(folder / f"{name}.{suffix}")
        found[name] = {
            stem: [[plain(cell) for cell in row] for row in csv.reader(io.StringIO(text, ""))][1:]
            for stem, text in figure_files(name).items()
            if stem != "settings"
        }
    return found


def plain(cell):
    """Without the mark that keeps a spreadsheet from taking text for a formula."""
    cell = re.sub(r"^'(?=[-+=@])", "", cell)
    return float(cell) if re.fullmatch(r"-?[0-9.]+(e[-+][0-9]+)?", cell) else cell


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    assert done.returncode == 0 and not done.stderr, done.stderr or done.stdout
    return done.stdout


def flattened(tables):
    """Nested tables in the long form of the CSV files."""
    files = defaultdict(list)

    def cell(value):
        if isinstance(value, list):
            return plain(", ".join(value))
        return (
            "" if value is None else plain(value if isinstance(value, str) else json.dumps(value))
        )

    def add(stem, lead, row, own):
        # An empty list may be of either sort, so empty cells are not compared.
        children = {
            k: v for k, v in row.items() if isinstance(v, list) and v and type(v[0]) is dict
        }
        cells = [*lead, *(cell(v) for k, v in row.items() if k not in children)]
        files[stem].append(cells)
        for column, rows in children.items():
            for child in rows:
                add(f"{stem}_{column}", cells[: len(lead) + own], child, 1)

    for stem, rows in tables.items():
        for row in rows:
            add(stem, [], row, 2)
    return filled(files)


def filled(files):
    return {stem: [[c for c in row if c != ""] for row in rows] for stem, rows in files.items()}


RUST_PRINTER = """
macro_rules! show {
    ($game:ident, $table:ident, $id:ident) => {
        for def in $game::$table {
            assert_eq!($game::$id::from_key(def.key.key()), Some(def.key));
            assert_eq!($game::$id::from_name(def.name), Some(def.key));
            assert_eq!(def.key.def().name, def.name);
            println!("{} {} {} {:?}", stringify!($game), stringify!($table), def.key.key(), def);
        }
        assert_eq!($game::$id::from_key(0), None);
    };
}
"""
KEY_COLUMNS = {"host": "slots", "grant": "abilities", "blocks": "slots", "shares": "cooldowns"}
KEY_COLUMNS |= {"ability": "abilities", "status": "statuses", "branch": "branches"}
DEBUG = re.compile(rf"({STRING})|\w+ (\{{)|(\w+):|\w+\(|\)|\b([A-Z]\w*)")


def from_debug(text):
    """Rust's `{:?}` as data, with a member of an enum as `{"member": NAME}`."""

    def token(match):
        string, brace, field, member = match.groups()
        if string:
            return re.sub(
                r"\\(?:u\{(\w+)\}|.)",
                lambda m: json.dumps(chr(int(m[1], 16)))[1:-1] if m[1] else m[0],
                string,
            )
        if member:
            return "null" if member == "None" else f'{{"member": "{member}"}}'
        return brace or (f'"{field}":' if field else "")

    return json.loads(DEBUG.sub(token, text))


def with_names(value, column, names):
    if isinstance(value, list):
        return [with_names(each, column, names) for each in value]
    if not isinstance(value, dict):
        return value
    if "member" not in value:
        return {key: with_names(each, key, names) for key, each in value.items()}
    if column in ("verb", "stacking", "mode"):
        return value["member"].lower()
    table = column if column in names else KEY_COLUMNS.get(column, f"{column}s")
    return names[table][value["member"]]


@pytest.fixture(scope="module")
def rust(folder, figures):
    """What a program that is built from every game's module prints of their tables."""
    modules, calls = [], []
    for game in GAMES:
        source = (folder / f"{game}.rs").read_text(encoding="utf-8")
        modules.append(f"mod {game};")
        tables = re.findall(r"^pub static (\w+): &\[(\w+)Def]", source, re.MULTILINE)
        calls += [f"show!({game}, {table}, {kind}Id);" for table, kind in tables]
    calls.append("assert_eq!(starter::UnitId::Rogue.def().stat(starter::StatId::Crit), Some(0.3));")
    (folder / "main.rs").write_text("\n".join([*modules, RUST_PRINTER, "fn main() {", *calls, "}"]))
    run(program("rustc"), "--edition=2021", "-Dwarnings", "main.rs", cwd=folder)
    games, names = defaultdict(lambda: defaultdict(list)), defaultdict(lambda: defaultdict(dict))
    for line in run(folder / "main", cwd=folder).splitlines():
        game, table, key, debug = line.split(" ", 3)
        row = from_debug(debug)
        names[game][table.lower()][(row["key"] or {"member": "None"})["member"]] = row["name"]
        games[game][table.lower()].append(row | {"key": int(key)})
    return {
        game: {stem: with_names(rows, stem, names[game]) for stem, rows in tables.items()}
        for game, tables in games.items()
    }


def test_the_rust_tables_are_those_of_the_csv_files(rust, figures):
    for game in GAMES:
        assert flattened(rust[game]) == filled(figures[game]), game


def named(rows, name, column="name"):
    return next(row for row in rows if row[column] == name)


def test_the_rust_tables_hold_what_the_packs_say(rust):
    starter, awkward = rust["starter"], rust["awkward"]
    assert named(named(starter["units"], "knight")["stats"], "max_hp", "stat")["value"] == 150 + 140
    assert named(starter["abilities"], "mend")["recovery_ms"] == 1500
    assert named(starter["abilities"], "stab")["effects"][0]["amount"] == "0.8 * source.might"
    grades = named(awkward["items"], "mother's ring")["grades"]
    assert [grade["modifiers"][0]["add"] for grade in grades] == [2 + 1, 4 + 1, 6 + 1]
    assert named(awkward["units"][0]["stats"], "fn", "stat")["value"] == -3 + 4 + 1
    about = '{x} "q" \\u0041 \t\r\n\u2028\u202e\u0085 😀 \U000e0001'
    assert named(awkward["stats"], "type")["about"] == about
    storms = named(rust["builds"]["items"], "ring_of_storms")["grades"]
    bolts = [named(grade["numbers"], "bolt", "number")["value"] for grade in storms]
    assert bolts == [0.5 * tier for tier in range(1, 6)]


CSHARP_USER = """
using System;
using StarterRules;
class Program {
    static void Main() {
        AbilityDef rend;
        Console.WriteLine(AbilityTable.TryGet("rend", out rend));
        Console.WriteLine(AbilityTable.TryGet((AbilityId)99, out rend));
        Console.WriteLine(AbilityId.Rend.Def().CooldownMs.Constant);
        Console.WriteLine(AbilityId.Rend.Def().Effects[0].Amount);
        Console.WriteLine(UnitId.Knight.Def().Stat(StatId.MaxHp));
        var about = Game9LivesBE1Rules.StatTable.All[2].About;
        Console.WriteLine(Convert.ToBase64String(System.Text.Encoding.UTF8.GetBytes(about)));
    }
}
"""


def test_the_csharp_compiles_without_a_warning_and_runs(folder, figures):
    (folder / "Program.cs").write_text(CSHARP_USER)
    sources = ["Program.cs", *(f"{game}.cs" for game in GAMES)]
    run(program("mcs"), "-warn:4", "-warnaserror", "-langversion:6", *sources, cwd=folder)
    *printed, about = run(program("mono"), "Program.exe", cwd=folder).splitlines()
    assert printed == ["True", "False", "6000", "0.5 * source.might", "290"]
    assert b64decode(about).decode() == figures["awkward"]["stats"][2][2]


def test_the_json_has_the_entries_of_the_files_and_no_others(games):
    for game in games.values():
        rules = json.loads(game.export("json").text)["rules"]
        for section in ("stats", "abilities", "statuses", "passives", "items", "units"):
            assert [*rules[section]] == [*(game.pack.data.get(section) or ())]


def abridged(script, seen):
    """Without the elements that differ only in their words and numbers from one that was kept.

    The parser takes twenty seconds over the whole of the largest games.
    """
    forms = re.sub(rf"{STRING}|(?<=Id\.)[A-Z][A-Z0-9_]*|(?<= )-?\d+(?:\.\d+)?(?=[, ])", "x", script)
    kept, starts = [], []
    for line, form in zip(script.split("\n"), forms.split("\n"), strict=True):
        is_bare = not line.startswith("\t")
        if line.endswith(("[", "{")) and not is_bare:
            starts.append(len(kept))
        start = starts.pop() if line.lstrip("\t").startswith(("]", "}")) and not is_bare else None
        kept.append((line, form))
        if line.endswith(","):
            element = slice(len(kept) - 1 if start is None else start, None)
            if (whole := tuple(form for _, form in kept[element])) in seen:
                del kept[element]
            seen.add(whole)
    return "\n".join(line for line, _ in kept)


def test_the_gdscript_parses(folder, figures):
    seen = set()
    for game in GAMES:
        script = (folder / f"{game}.gd").read_text(encoding="utf-8")
        parser.parse(script if game in ("starter", "awkward") else abridged(script, seen))
        enums = dict(re.findall(r"^enum (\w+) \{(.*?)}", script, re.MULTILINE | re.DOTALL))
        members = [(k, m) for k, body in enums.items() for m in re.findall(r"\t(\w+)", body)]
        used = re.findall(r"(\w+Id|Verb|Stacking)\.(\w+)", re.sub(STRING, "", script))
        assert len(members) == len({*members}) and {*used} <= {*members}
