"""What a pack tells the balance lab: its principles, and the choices that a player has."""

from typing import Annotated as Doc
from typing import Literal

from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.values import Count, Expression, Name, Number, Record


class Gate(Record, kw_only=True):
    """A design principle. It takes one of `expect`, `always`, `at_the_end`, `holds` and `audit`."""

    about: Doc[Text | None, "A line for people."] = None
    scenario: Doc[Name | None, "The scenario that tests it."] = None
    over: Doc[
        dict[Name, Text], "Parameters to test it across, each with a range such as 1..50."
    ] = {}
    players: Doc[
        list[Text], "Players to test it with in turn, such as `careless` or `blue=searching`."
    ] = []
    expect: Doc[Expression | None, "What should hold of a batch of its fights."] = None
    always: Doc[Expression | None, "What should hold after every step of every fight."] = None
    at_the_end: Doc[Expression | None, "What should hold when each fight ends."] = None
    fights: Doc[Count | None, "The most that it plays, where fights are slow."] = None
    every: Doc[
        Literal["abilities", "statuses", "passives", "items", "units"] | None,
        "The section that a rule about content goes through.",
    ] = None
    where: Doc[Expression | None, "Which of its entries the rule is about."] = None
    holds: Doc[Expression | None, "What should hold of each of them."] = None
    audit: Doc[
        Text | None, "A test in Python: a plugin's, or a built-in game's as `game.name`."
    ] = None


class Sheet(Record, kw_only=True):
    """A table of a scenario's metrics, with a row for each setting of its parameters."""

    about: Doc[Text | None, "A line for people."] = None
    scenario: Doc[Name, "The scenario that it plays."]
    over: Doc[dict[Name, Text], "Parameters, each with a range such as 1..5 or a list."] = {}
    columns: Doc[
        list[Expression], "Metrics, `win_rate` or formulas. All its metrics unless given."
    ] = []
    fights: Doc[Count, "For each row."] = 1000


class Choice(Record, kw_only=True):
    """One thing that a player may choose before a fight."""

    vary: Doc[
        Literal["equip", "wears", "talents", "priority", "passives", "unit", "stats", "formation"],
        "What is chosen.",
    ]
    of: Doc[Text, "The fighter or, for a `formation`, the side."]
    among: Doc[list[Name], "The passives, units or items to choose from. Items may be tags."] = []
    pick: Doc[Count, "How many passives to take, or points to spend on stats."] = 1
    each: Doc[dict[Name, Number], "For `stats`: what one point adds to each."] = {}
