"""A mistake gives one message, at its line and column, with a likely fix."""

import pytest
from support import problems

from tiltyard.errors import suggest

GAME = """\
stats:
  max_hp: 100
  might: 10
statuses:
  bleed:
    duration: 4s
    every: 1s
    effects: [{damage: 1}]
abilities:
  strike:
    recovery: 1s
    effects:
      - damage: source.might
      - apply: bleed
units:
  knight:
    stats: {might: 14}
    priority: [strike]
scenarios:
  duel:
    sides: {blue: [knight], red: [knight]}
gates:
  fair: {scenario: duel, expect: win_rate(blue) > 40%}
"""


@pytest.mark.parametrize(
    ("right", "wrong", "place", "words"),
    [
        ("recovery: 1s", "recovry: 1s", "11:5", "did you mean `recovery`?"),
        ("recovery: 1s", "recovery: 1", "11:15", "write `1s` or `1ms`"),
        ("recovery: 1s", "recovery: 1s\n    recovery: 2s", "12:5", "first is at game.yaml:11:5"),
        ("recovery: 1s", "recovery: [1s]", "11:15", "found a list"),
        ("every: 1s", "every:1s", "7:5", "space after the colon"),
        ("recovery: 1s", "target: {side: enemy, all: true, count: 2}", "11:13", "not both"),
        ("duration: 4s", "duration: 4", "6:15", "has no unit"),
        ("duration: 4s", "length: 4s", "6:5", "unknown key `length`"),
        ("duration: 4s", "like: dot", "6:11", "no template or entry is named `dot`"),
        ("duration: 4s", "duration: 4s\n    modify: {might: }", "7:21", "how `might` changes"),
        ("every: 1s", "evry: 1s", "7:5", "did you mean `every`?"),
        ("every: 1s", "every: 1", "7:12", "has no unit"),
        ("source.might", "2 * source.migth", "13:28", "did you mean `might`?"),
        ("source.might", '"2 * source.migth"', "13:29", "did you mean `might`?"),
        ("source.might", "2 *\n          source.migth", "13:17", "did you mean `might`?"),
        ("source.might", "might", "13:17", "`source.might` or `target.might`"),
        ("source.might", "target.has(bled)", "13:28", "did you mean `bleed`?"),
        ("apply: bleed", "apply: bled", "14:16", "did you mean `bleed`?"),
        ("apply: bleed", "aply: bleed", "14:9", "did you mean `apply`?"),
        ("[strike]", "[Strike]", "18:16", "did you mean `strike`?"),
        ("[strike]", "[strike", "19:10", "opens on line 18"),
        ("{might: 14}", "{mite: 14}", "17:13", "did you mean `might`?"),
        ("{might: 14}", "{might:14}", "17:13", "space after the colon"),
        ("{might: 14}", "{might: max(1, 14)}", "17:20", "in quotes"),
        ("might: 10", "might: {default: 1, min: 5, max: 2}", "3:10", "above its `max`"),
        ("might: 10", "might: 10\n  é: 1\n  x: é + y", "5:10", "unknown name `y`"),
        ("red: [knight]", "red: [night]", "21:35", "did you mean `knight`?"),
        ("sides:", "side:", "21:5", "did you mean `sides`?"),
        ("win_rate(blue)", "win_rate(blu)", "23:43", "did you mean `blue`?"),
        ("win_rate(blue)", "draw_rat", "23:34", "did you mean `draw_rate`?"),
        ("stats:\n", "stat:\n", "1:1", "did you mean `stats`?"),
        ("statuses:", "status:", "4:1", "did you mean `statuses`?"),
        ("abilities:", "skills:", "9:1", "unknown key `skills`"),
        ("units:\n  knight:", "units:\n- knight:", "16:1", "found a list"),
        ("units:", "---\nunits:", "15:1", "remove the `---`"),
    ],
)
def test_one_mistake_gives_one_message(right, wrong, place, words):
    [message] = problems(GAME.replace(right, wrong))
    assert message.startswith(f"game.yaml:{place}: ")
    assert words in message


def test_every_mistake_is_reported_at_once_in_the_order_of_the_file():
    text = GAME.replace("[strike]", "[strik]").replace("4s", "4").replace("recovery", "recover")
    text = text.replace("source.might", "source.mite + target.hpp")
    places = [message.split(": ")[0].removeprefix("game.yaml:") for message in problems(text)]
    assert places == ["6:15", "11:5", "13:24", "13:38", "18:16"]


def test_a_misspelt_extend_does_not_report_all_that_it_would_bring():
    [message] = problems("extends: starter\nunits: {page: {priority: [strike]}}")
    assert "did you mean `extend`?" in message


def test_a_suggestion_is_found_among_thousands_of_names():
    names = [*(f"ability_{number}" for number in range(5000)), "zephyr"]
    assert suggest("zefyr", names) == "did you mean `zephyr`?"
