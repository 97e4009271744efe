"""Where a name is used, and the stat graph."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import tiltyard
from tiltyard.exchange.connections import Connections, Definition
from tiltyard.packs.files.sources import built_in_games

GAME = """\
stats:
  might: 10
  reach: 1
  max_hp: 10 * might   # reach
statuses:
  stun: {duration: 1s, modify: {reach: might}}
abilities:
  stun: {recovery: 1s, target: enemy, about: Needs might., effects: [apply: stun]}
  jab:
    numbers: {might: 2}
    recovery: 1s
    effects: [damage: might + source.reach]
units:
  boxer: {stats: {might: 3}, priority: [{use: stun, when: not target.has(stun)}, jab]}
scenarios:
  bout: {sides: {a: boxer, b: [{unit: boxer, reach: 2}]}}
"""


@pytest.fixture
def served(serve):
    Path("game.yaml").write_text(GAME)
    return serve("game.yaml")


def users(served, section, name):
    found = served.call("insight/find", section=section, name=name)["used_by"]
    return [(use["section"], use["name"], use["line"]) for use in found]


def test_prose_comments_and_an_entrys_own_numbers_are_no_uses(served):
    assert users(served, "stats", "might") == [
        ("stats", "max_hp", 4),
        ("statuses", "stun", 6),
        ("units", "boxer", 14),
    ]
    assert users(served, "stats", "reach") == [
        ("statuses", "stun", 6),
        ("abilities", "jab", 12),
        ("scenarios", "bout", 16),
    ]


def test_a_status_is_told_from_an_ability_of_the_same_name(served):
    assert users(served, "statuses", "stun") == [("abilities", "stun", 8), ("units", "boxer", 14)]
    assert users(served, "abilities", "stun") == [("units", "boxer", 14)]
    with pytest.raises(served.Refused, match="did you mean `stun`"):
        served.call("insight/find", name="stunn")


def test_the_graph_has_a_fighters_values_and_what_a_status_could_link(served):
    graph = served.call("insight/stat_graph", fighter="b.boxer")
    assert graph["values"] == {"might": 3, "reach": 2, "max_hp": 30}
    assert sorted(graph["links"]) == [["might", "max_hp"], ["might", "reach"]]


@pytest.mark.parametrize("name", built_in_games())
def test_whatever_a_fight_uses_is_known_to_be_used(name):
    game = tiltyard.load(name)
    index = Connections(game.pack)
    events = game.fight(game.scenarios[0]).run().events
    for kind, section in (("use", "abilities"), ("apply", "statuses")):
        seen = {Definition(section, event.subject) for event in events if event.kind == kind}
        assert [each for each in seen & index.places.keys() if not index.uses_of[each]] == []


def test_a_use_is_a_click_from_the_graph_and_from_its_line(served, visit):
    page = visit(served, "insight")
    page.locator(".graph").get_by_role("link", name="might").press("Enter")
    expect(page.get_by_role("heading", name="Used by: 3 places")).to_be_visible()
    expect(page.get_by_role("link", name="game.yaml:14")).to_have_attribute(
        "href", "#/workbench?file=game.yaml&line=14"
    )
