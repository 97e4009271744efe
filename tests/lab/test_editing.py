"""Editing a pack's files changes the values, and not one other character."""

from pathlib import Path

import pytest

import tiltyard
from tiltyard.lab import rewriting
from tiltyard.lab.studies.tune import Adjustment, Tuning
from tiltyard.packs.editing import edited_files

GAME = """\
# Café rules
stats:
  max_hp: 100   # plenty
  might: {default: 10, max: 50}
  luck: &luck 3
  fate: *luck
templates:
  slow: {recovery: 2s, effects: [{damage: 'min(5, 9)'}, {damage: 2}]}
abilities:
  hit:
    recovery: "1s"\t# quoted
    effects:
      - damage: 7
  jab: {effects: {damage: 4}}
  slam: {like: slow}
units:
  hero:
    stats:
      # strong
      might: 12  # very

    priority: [hit]
  heir: {like: hero}
  bare:
    stats: ~
  post: {}
  poet:
    about: |
      Verse.

scenarios:
  drill:
    sides:
      blue: [hero, {unit: heir, might: 4}]
      red: post
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(text=GAME, **others):
    for name, content in {"game": text, **others}.items():
        Path(f"{name}.yaml").write_bytes(content.encode())
    return tiltyard.load("game.yaml")


def edited(game, changes):
    return {file.stem: after for file, (_, after) in edited_files(game.pack, changes).items()}


def write(game, changes):
    adjustments = [Adjustment(path, "", value) for path, value in changes.items()]
    return game.lab(jobs=1).write(Tuning("", "0", True, adjustments, [], [], {}, 0, None))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("change", "old", "new"),
    [
        ("stats.max_hp=90", "100   #", "90   #"),
        ("stats.max_hp.default=90", "100   #", "90   #"),
        ("stats.might.default=9", "default: 10", "default: 9"),
        ("stats.fate=4", "*luck", "4"),
        ("abilities.hit.recovery=1.5s", '"1s"', '"1.5s"'),
        ("abilities.hit.effects.0.damage=8", "damage: 7", "damage: 8"),
        ("abilities.jab.effects.0.damage=8", "damage: 4", "damage: 8"),
        ("templates.slow.recovery=3s", "2s", "3s"),
        ("abilities.slam.recovery=3s", "like: slow", "like: slow, recovery: 3s"),
        (
            "abilities.slam.effects.1.damage=3",
            "like: slow",
            'like: slow, effects: [{damage: "min(5, 9)"}, {damage: 3}]',
        ),
        ("units.hero.stats.might=13", "12  #", "13  #"),
        ("units.hero.stats.max_hp=90", "# very\n", "# very\n      max_hp: 90\n"),
        ("units.heir.stats.might=13", "like: hero", "like: hero, stats: {might: 13}"),
        ("units.bare.stats.might=13", "~", "{might: 13}"),
        ("units.post.stats.might=13", "post: {}", "post: {stats: {might: 13}}"),
        ("units.poet.stats.might=13", "Verse.\n", "Verse.\n    stats: {might: 13}\n"),
        ("scenarios.drill.sides.blue.heir.might=5", "might: 4", "might: 5"),
        ("scenarios.drill.sides.blue.hero.count=2", "[hero,", "[{unit: hero, count: 2},"),
        ("scenarios.drill.sides.red.0.count=2", "red: post", "red: {unit: post, count: 2}"),
        ("time_limit=5s", "red: post\n", "red: post\ntime_limit: 5s\n"),
    ],
)
def test_only_the_value_changes(change, old, new, newline):
    path, value = change.split("=")
    assert GAME.count(old) == 1
    after = edited(saved(GAME.replace("\n", newline)), {path: value})
    assert after == {"game": GAME.replace(old, new).replace("\n", newline)}


@pytest.mark.parametrize("frame", ["\ufeff{}", "---\n{}---\n"])
def test_a_byte_order_mark_and_document_marks_stay(frame):
    after = edited(saved(frame.format(GAME)), {"stats.max_hp": "90"})
    assert after == {"game": frame.format(GAME.replace("100", "90"))}


def test_a_value_is_edited_in_the_file_that_has_it():
    game = saved(f"include: more.yaml\n{GAME}", more="units: {ogre: {stats: {might: 30}}}")
    assert edited(game, {"units.ogre.stats.might": "31", "units.ogre.stats.luck": "-1"}) == {
        "more": "units: {ogre: {stats: {might: 31, luck: -1}}}"
    }


def test_a_game_that_is_extended_is_left_alone():
    changes = {"units.hero.stats.might": "13", "units.post.stats.luck": "1"}
    assert edited(saved("extend: base.yaml", base=GAME), changes) == {
        "game": "extend: base.yaml\nunits: {hero: {stats: {might: 13}}, post: {stats: {luck: 1}}}"
    }


def test_those_that_share_an_anchor_keep_its_old_value():
    after = edited(saved(), {"stats.luck": "4"})["game"]
    assert after == GAME.replace("&luck 3", "&luck 4").replace("*luck", "3")


def test_writing_keeps_a_link_and_the_permissions():
    saved(real=GAME)
    link, real = Path("link.yaml"), Path("real.yaml")
    link.symlink_to(real)
    real.chmod(0o640)
    write(tiltyard.load(link), {"stats.max_hp": "90"})
    assert real.read_bytes() == GAME.replace("100", "90").encode()
    assert link.is_symlink()
    assert real.stat().st_mode & 0o777 == 0o640


def test_if_one_file_cannot_be_written_none_changes(monkeypatch):
    game = saved(f"include: more.yaml\n{GAME}", more="units: {ogre: {stats: {might: 30}}}")
    before, atomically = {f: f.read_bytes() for f in Path().iterdir()}, rewriting.write_atomically

    def failing(file, text, **options):
        if file.stem == "more":
            raise tiltyard.InputError("the disk is full")
        atomically(file, text, **options)

    monkeypatch.setattr(rewriting, "write_atomically", failing)
    with pytest.raises(tiltyard.InputError, match="full"):
        write(game, {"stats.max_hp": "90", "units.ogre.stats.might": "31"})
    assert {file: file.read_bytes() for file in Path().iterdir()} == before


def test_files_that_changed_since_the_tuning_are_refused():
    game = saved()
    saved(GAME.replace("damage: 7", "damage: 8"))
    with pytest.raises(tiltyard.InputError, match="has changed"):
        write(game, {"stats.max_hp": "90"})


def test_a_built_in_game_is_refused_by_any_path(tmp_path, monkeypatch):
    monkeypatch.setattr(rewriting, "BUILT_IN", tmp_path)
    with pytest.raises(tiltyard.InputError, match="built-in"):
        write(saved(), {"stats.max_hp": "90"})
    assert Path("game.yaml").read_bytes() == GAME.encode()
