"""docs/python.md is the whole of the public API, and all of it comes from `tiltyard`."""

import inspect
import re
import subprocess
import sys
import typing
from pathlib import Path

import polars
import pytest
from support import built_in

import tiltyard
from tiltyard.packs.format import scenarios
from tiltyard.packs.format.shapes import fields_of

PAGE = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")
PUBLIC = {name: getattr(tiltyard, name) for name in tiltyard.__all__}
INTERNAL = set(re.findall(r"`(\w+)`", PAGE.split("may change without notice")[1].split("##")[0]))
OWNERS = {
    "Games": lambda game: game,
    "Fights": lambda game: game.fight("duel"),
    "The lab": lambda game: game.lab(jobs=1),
}


def column(section, index):
    text = PAGE.split(f"## {section}\n")[1].split("\n## ")[0]
    return " ".join(line.split("|")[1 + index] for line in text.splitlines() if line[:1] == "|")


def classes_in(hint):
    for part in hint if isinstance(hint, list) else typing.get_args(hint):
        yield from classes_in(part)
    if isinstance(hint, type) and hint.__module__.startswith("tiltyard"):
        yield hint


def test_the_page_lists_every_name():
    assert sorted(re.findall(r"`(\w+)`", column("Names", 1))) == sorted(PUBLIC)


@pytest.mark.parametrize("section", OWNERS)
def test_the_page_lists_every_member_and_their_types_are_public(section):
    owner = OWNERS[section](built_in("starter"))
    listed = set(
        re.findall(r"`game\.(\w+)" if section == "Games" else r"`(\w+)", column(section, 0))
    )
    members = {name for name in dir(owner) if name[0] != "_"}
    assert members - INTERNAL == listed - INTERNAL and listed <= members
    names = {**PUBLIC, "polars": polars, "Source": object}
    for name in listed:
        member = getattr(type(owner), name, None)
        if inspect.isfunction(function := getattr(member, "fget", member)):
            hints = typing.get_type_hints(function, localns=names)
            used = classes_in([hint for key, hint in hints.items() if key not in INTERNAL])
            hidden = {each for each in used if each not in PUBLIC.values()}
            assert {each for each in hidden if typing.Protocol not in each.__bases__} == set()


def test_there_is_a_typed_command_for_each_that_a_pack_can_write():
    fields = fields_of(scenarios.Command)
    typed = tiltyard.Command.__subclasses__()
    assert {each.__struct_config__.tag for each in typed} == set(fields["do"].shape.parts)
    assert {"do"}.union(*(each.__struct_encode_fields__ for each in typed)) == set(fields)


def test_importing_it_loads_nothing_heavy():
    code = "import sys, tiltyard; sys.exit('numpy' in sys.modules or hasattr(tiltyard, 'nothing'))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
