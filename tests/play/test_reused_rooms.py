"""A spawn that takes a fallen unit's room takes nothing else of it."""

from support import amounts, events, pack

from tiltyard import Use
from tiltyard.lab.contributions import Ledger
from tiltyard.lab.explanations import explain_choice

DEN = """
step: 1s
stats: {max_hp: 1000}
pools: {rage: {max: 10, start: 10}}
statuses:
  ward: {absorbs: true, magnitude: 5, duration: 1min}
abilities:
  bite: {cost: {rage: 1}, effects: [damage: 10 + source.hits + 100 * source.spent(rage)]}
  nip: {effects: [damage: 1d100]}
  guard: {target: self, effects: [apply: ward]}
units:
  hero: {abilities: [nip]}
  wolf: {abilities: [bite, nip, guard]}
scenarios:
  den:
    open: true
    room: 1
    sides: {blue: [hero], red: []}
    metrics:
      hits: red.hits
      spent: red.spent(rage)
      warded: red.uptime(ward)
"""
GAME = pack(DEN)


def wolves_in_turn(ability, count=3):
    fight = GAME.fight()
    for _ in range(count):
        wolf = fight.spawn("wolf", side="red")
        fight.step()
        fight.command(Use(wolf, ability))
        fight.step(2)
        fight.remove(wolf)
        fight.step()
    return fight


def test_a_newcomer_counts_from_nothing_and_its_side_forgets_nothing():
    fight = wolves_in_turn("bite")
    assert amounts(fight, "damage") == [110] * 3
    assert fight.metrics == {"hits": 3, "spent": 3, "warded": 0}
    assert wolves_in_turn("guard").metrics["warded"] == 3 * 2


def test_a_newcomer_does_not_repeat_the_luck_of_the_last():
    assert len(set(amounts(wolves_in_turn("nip"), "damage"))) > 1


def test_an_event_read_late_names_those_who_were_there():
    removals = events(wolves_in_turn("guard").again().run(12), "remove")
    assert [e.details["credit"] for e in removals] == ["wolf@0", "wolf@4", "wolf@8"]


def test_the_longest_fallen_gives_way():
    fight = GAME.with_scenario(room=2).fight()
    first, second = (fight.spawn("wolf", side="red") for _ in range(2))
    for wolf in (second, first):
        fight.step()
        fight.remove(wolf)
    fight.step()
    third = fight.spawn("wolf", side="red")
    fight.step()
    assert {unit.name for unit in fight.units} == {"hero", first, third}


def test_the_diagnosis_has_a_row_for_each_spawn():
    given = Ledger(wolves_in_turn("bite", 2)).given
    assert [(given[name].side, given[name].damage) for name in ("wolf@0", "wolf@4")] == [
        ("red", 110)
    ] * 2


def test_a_choice_of_a_spawn_that_has_gone_can_be_explained():
    assert "wolf@0 uses bite" in explain_choice(wolves_in_turn("bite"), "wolf@0").title
