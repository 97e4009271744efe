"""What the constant tables say of a pack, and the keys that they give its entries."""

import re
from pathlib import Path

import pytest
from support import pack

import tiltyard
from tiltyard.exchange.constants.figures import figure_grids
from tiltyard.exchange.products import Request


def grids(text):
    found, _ = figure_grids(Request(pack(text).pack))
    return {g.name: [dict(zip(g.header, row, strict=True)) for row in g.rows] for g in found}


def column(rows, name):
    return [row[name] for row in rows]


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ("2 * own + base + curve(5)", 2 * 3 + 7 + 2),
        ("source.might", None),
        ("source.max_hp / 2", None),
        ("1d6", None),
        ("2 if chance(50%) else 1", None),
        ("2 if hit.has(fire) else 1", None),
        ("2 if source.has(fire) else 1", None),
        ("rolled", None),
        ("time", None),
    ],
)
def test_only_what_no_wearer_or_fight_can_change_is_a_constant(amount, expected):
    rules = f"""
        tags: [fire]
        stats: {{max_hp: 10, might: 4}}
        parameters: {{base: 7, rolled: 1}}
        tables: {{curve: {{interpolated: {{0: 1, 10: 3}}}}}}
        abilities:
          jab: {{numbers: {{own: 3}}, per_use: {{rolled: 1d4}}, effects: [damage: "{amount}"]}}
    """
    assert column(grids(rules)["abilities_effects"], "amount") == [expected or amount]


def test_an_effect_has_the_conditions_and_targets_of_those_that_it_stands_in():
    rows = grids("""
        stats: {max_hp: 10}
        pools: {mana: 5, rage: 5}
        statuses: {dazed: {duration: 1s}}
        abilities:
          jab:
            target: enemy
            effects:
              - {damage: 99, when: 1 > 2, else: [damage: 1]}
              - to: self
                when: source.hp < 5
                do: [{gain: {mana: 2, rage: -3}, when: time > 1s}]
                else: [{apply: dazed, duration: 0.7s}]
    """)["abilities_effects"]
    both = "(source.hp < 5) and (time > 1s)"
    shown = ("verb", "subject", "amount", "time_ms", "to", "condition")
    assert [tuple(row[key] for key in shown) for row in rows] == [
        ("damage", "", 1, "", "", ""),
        ("gain", "mana", 2, "", "self", both),
        ("gain", "rage", -3, "", "self", both),
        ("apply", "dazed", "", 700, "self", "not (source.hp < 5)"),
    ]


def test_statuses_have_their_default_stacking_and_times_in_the_games_unit():
    rows = grids("""
        turns: {}
        stats: {max_hp: 10}
        statuses:
          a: {duration: 2 turns, max_stacks: 3}
          b: {duration: 3 rounds, absorbs: true}
          c: {duration: forever}
    """)["statuses"]
    assert column(rows, "stacking") == ["stack", "independent", "refresh"]
    assert column(rows, "duration_rounds") == [2, 3, ""]
    assert column(rows, "counts_turns") == ["true", "false", "false"]


def test_a_unit_that_needs_a_scenario_has_no_stats():
    found = grids("{stats: {size: 0, max_hp: 10 / size}, units: {blob: {}}}")
    assert column(found["units"], "name") == ["blob"] and "units_stats" not in found


def test_a_property_with_too_many_values_stays_in_the_formula():
    found = grids("""
        stats: {max_hp: 10}
        equipment: {slots: {hand: {}}, properties: {level: {max: 5000}}}
        items: {club: {slot: hand, modify: {max_hp: 2 * level}}}
    """)
    assert column(found["items_modifiers"], "add") == ["2 * level"]


def write(*units, path="game.yaml"):
    listed = ", ".join(f"{name}: {{}}" for name in units)
    Path(path).write_text(f"stats: {{max_hp: 1}}\nunits: {{{listed}}}")


def unit_keys(terminal, *options):
    terminal("export", "game.yaml", "--format", "rust", *options)
    body = re.search(r"enum UnitId \{(.*?)}", terminal.out, re.DOTALL)[1]
    return {name: int(key) for name, key in re.findall(r"(\w+) = (\d+)", body)}


def test_keys_and_identifiers_are_for_good(terminal):
    write("ogre", "a_b", "wolf")
    assert unit_keys(terminal) == {"AB": 1, "Ogre": 2, "Wolf": 3}
    write("ogre", "a-b", "a_b")
    assert unit_keys(terminal) == {"AB": 1, "Ogre": 2, "ABKey4": 4}
    write("wolf", "bat", "a-b")
    assert unit_keys(terminal) == {"Wolf": 3, "ABKey4": 4, "Bat": 5}


def test_a_rename_keeps_its_key_and_the_lock_keeps_its_comments_and_line_ends(terminal):
    before = '\ufefftiltyard keys 1\r\nunits 7 "troll" # was ogre\r\n# mine\r\nstats 2 "max_hp"'
    Path("keys.lock").write_bytes(before.encode())
    write("troll")
    assert unit_keys(terminal) == {"Troll": 7} and not terminal.err
    write("bat", "troll")
    assert unit_keys(terminal) == {"Troll": 7, "Bat": 8}
    assert (
        Path("keys.lock").read_bytes()
        == before.replace("# mine", 'units 8 "bat"\r\n# mine').encode()
    )


def test_what_set_adds_takes_no_key_for_good(terminal):
    write("ogre")
    trial = unit_keys(terminal, "--set", "units.bat={}", "--set", "stats.max_hp=2")
    assert trial == {"Ogre": 1, "Bat": 1_000_000} and "Never store" in terminal.out
    assert "ogre" in Path("keys.lock").read_text() and "bat" not in Path("keys.lock").read_text()


def test_check_fails_if_the_lock_would_grow_and_leaves_it_alone(terminal):
    write("ogre")
    export = ("export", "game.yaml", "--out", "rules.gd")
    terminal(*export)
    terminal(*export, "--check")
    short = Path("keys.lock").read_text().replace('units 1 "ogre"\n', "")
    Path("keys.lock").write_text(short)
    assert [d["path"] for d in terminal.json(*export, "--check", code=1)["drift"]] == ["keys.lock"]
    assert Path("keys.lock").read_text() == short


@pytest.mark.parametrize(
    ("arguments", "locks"),
    [
        (["starter"], []),
        (["starter", "--out", "out/a.cs"], ["out/keys.lock"]),
        (["pack", "--out", "out/a.cs"], ["pack/keys.lock"]),
        (["pack/lone.yaml"], ["pack/lone.keys.lock"]),
        (["pack", "--lock", "out/my.lock"], ["out/my.lock"]),
    ],
)
def test_where_the_lock_goes(terminal, arguments, locks):
    for name in ("out", "pack"):
        Path(name).mkdir()
    write("ogre", path="pack/game.yaml")
    write("ogre", path="pack/lone.yaml")
    terminal("export", *arguments, "--format", "csharp")
    assert [path.as_posix() for path in Path().rglob("*.lock")] == locks


def test_rules_given_as_data_have_no_lock_unless_one_is_named(terminal):
    Path("data").mkdir()
    write("ogre", path="data/game.yaml")
    assert tiltyard.load({"stats": {"max_hp": 1}}).export("rust").ledgers == {}


STAMP = b"tiltyard keys 1\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is not a lock file"),
        (b"[[package]]\n\xff", "is not a lock file"),
        (b"tiltyard keys 2\n", "keys.lock:1: this is version 2"),
        (b"\n" + STAMP, "keys.lock:1: `tiltyard keys 1` must come first"),
        (STAMP + b'<<<<<<< HEAD\nunits 1 "a"\n=======\n', "keys.lock:2: a merge conflict"),
        (STAMP + b'units 1 "a"\nunits 1 "b"\n', "keys.lock:3: the units `a` and `b` both have"),
        (STAMP + b'units 1 "a"\nunits 2 "a"\n', "keys.lock:3: the unit `a` has two keys"),
        (STAMP + b'units 1 "og', "keys.lock:2: this line is damaged"),
        (STAMP + b'units 0 "a"', "keys.lock:2: this line is damaged"),
        (STAMP + b'units 1 "\xe9"', "keys.lock:2: this line is not UTF-8"),
        (STAMP + b'unitz 1 "a"', "did you mean `units`"),
        (STAMP + b'units 999999 "a"', "no key is left for `ogre`"),
    ],
)
def test_a_lock_that_cannot_be_trusted_is_refused_and_kept(terminal, content, message):
    write("ogre")
    Path("keys.lock").write_bytes(content)
    said = terminal("export", "game.yaml", "--out", "rules.rs", "--force", code=2)
    assert message in " ".join(said.split())
    assert Path("keys.lock").read_bytes() == content and not Path("rules.rs").exists()


def test_the_code_cannot_be_written_over_its_lock(terminal):
    export = ("export", "starter", "--format", "rust", "--out", "keys.lock", "--force")
    assert "is the lock file" in terminal(*export, code=2)


@pytest.mark.parametrize("format", ["rust", "csharp", "gdscript", "json"])
def test_the_spelling_of_a_path_makes_no_difference(terminal, format):
    write("ogre")
    ways = (".", Path("game.yaml").resolve())
    assert len({tiltyard.load(way).export(format).text for way in ways}) == 1


def test_a_plugins_effect_goes_by_its_name(terminal):
    Path("tricks.py").write_text(
        "from tiltyard.extend import effect\n@effect()\ndef flurry(action, base): pass"
    )
    Path("game.yaml").write_text("{extend: starter, abilities: {stab: {effects: [flurry: 3]}}}")
    export = ("export", ".", "--plugin", "tricks.py", "--format")
    assert 'verb: Verb::Plugin, subject: "flurry"' in terminal(*export, "rust")
    assert '"verb": "plugin"' in terminal(*export, "json")
