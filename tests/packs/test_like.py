"""Entries that start from templates, or from one another."""

import pytest
from support import pack, problems

GAME = """
stats: {max_hp: 100, might: 1, armour: 0}
tags: [big, old]
templates:
  big: {tags: [big], stats: {max_hp: 500, might: 5}}
  old: {tags: [old], stats: {might: 2}}
units:
"""


def unit(text):
    entry = pack(GAME + text).pack.game.units["it"]
    return entry.tags, entry.stats


def test_later_parents_win_and_tags_add_up():
    assert unit("  it: {like: [big, old], stats: {armour: 3}}") == (
        ["big", "old"],
        {"max_hp": "500", "might": "2", "armour": "3"},
    )


def test_an_entry_can_be_like_one_that_comes_later():
    assert unit("  it: {like: other}\n  other: {like: old}") == (["old"], {"might": "2"})


def test_null_removes_what_is_inherited():
    assert unit("  it: {like: big, tags: null, stats: {might: null}}") == ([], {"max_hp": "500"})


def test_an_heir_does_not_change_its_parent():
    assert unit("  heir: {like: it, stats: {might: 9}}\n  it: {like: old}")[1] == {"might": "2"}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("  it: {like: bigg}", "7:14: no template or entry is named `bigg`; did you mean `big`?"),
        ("  it: {like: it}", "loops: it -> it"),
        ("  a: {like: b}\n  b: {like: a}", "loops: b -> a -> b"),
        ("  it: {like: big, stats: }", "`stats` is left empty"),
    ],
)
def test_a_fault_is_named_once(text, words):
    [message] = problems(GAME + text)
    assert words in message


def test_a_mistake_in_a_template_is_reported_once_where_it_is_written():
    [message] = problems(GAME.replace("might: 2", "mite: 2") + "  a: {like: old}\n  b: {like: old}")
    assert message.startswith("game.yaml:5:30: unknown stat `mite`")
