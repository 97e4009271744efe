"""Scenarios, and the commands that players give in them."""

from typing import Annotated as Doc
from typing import ClassVar, Literal

from msgspec import field

from tiltyard.packs import limits
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.content import Entry, Row, Worn
from tiltyard.packs.format.effects import Selector
from tiltyard.packs.format.lab import Choice
from tiltyard.packs.format.players import Players
from tiltyard.packs.format.systems import Announcement, Retreat
from tiltyard.packs.format.values import Between, Count, Duration, Expression, Name, Number, Record


class Instance(Record, kw_only=True):
    """Fighters of one kind in a scenario. Any other key is a stat."""

    shorthand: ClassVar[str] = "unit"
    spill: ClassVar[str] = "stats"
    unit: Doc[Name, "Its kind, or a parameter that names one."]
    count: Doc[Expression | None, "How many. It may read parameters."] = None
    attributes: Doc[dict[Name, Name], "In place of its kind's."] = field(
        default_factory=dict, name="is"
    )
    name: Doc[Name | None, "What to call it."] = None
    tags: Doc[list[Name], "Added to its kind's."] = []
    stats: Doc[dict[Name, Expression], "In place of its kind's."] = {}
    hp: Doc[Number | None, "The share of its Max HP that it starts with, such as 60%."] = None
    passives: Doc[list[Name], "Added to its kind's."] = []
    equip: Doc[list[Name] | None, "In place of its kind's choice."] = None
    wears: Doc[dict[Name, Worn], "Over its kind's, slot by slot. `nothing` empties one."] = {}
    picks: Doc[list[Name] | None, "In place of its kind's."] = None
    priority: Doc[list[Row] | None, "In place of its kind's list."] = None
    at: Doc[list[Name], "Its slot, such as F2; for a large unit, two, the primary first."] = []
    threatens: Doc[list[Count], "The lanes that a large unit attacks from."] = []
    talents: Doc[list[Name] | None, "In place of its kind's."] = None
    talent_plan: Doc[list[Name], "Further talents, learnt in order as far as its points go."] = []
    position: Doc[list[Expression], "Where it starts on a plane: `[x, y]`."] = []
    scatter: Doc[Expression | None, "It starts up to this far off, on each axis."] = None
    patrol: Doc[list[list[Expression]], "The points that `go: patrol` visits in turn."] = []
    arrives: Doc[Text | None, "A time, or `called`, if it is not there at the start."] = None


class Change(Record, kw_only=True):
    """A loadout that a fighter can be told to change into. What it leaves out stays the same."""

    wears: Doc[dict[Name, Worn], "Over what it starts in, slot by slot."] = {}
    picks: Doc[list[Name] | None, "In place of those that it starts with."] = None
    equip: Doc[list[Name] | None, "In place of what it starts with."] = None
    priority: Doc[list[Row] | None, "In place of the list that it starts with."] = None


class Objective(Record, kw_only=True):
    """One of two sides wins by a goal, and loses by a wipe, `fails` or the time limit."""

    side: Doc[Name, "The side with the goal. Its formulas see `allies` and `enemies` from there."]
    about: Doc[Text | None, "The goal in words."] = None
    when: Doc[Expression | None, "It wins when this holds. Unless given: no enemy is left."] = None
    after: Doc[Duration | None, "It cannot win before this time."] = None
    fails: Doc[Expression | None, "It loses when this holds."] = None


class Ending(Record, kw_only=True):
    """A way for the fight to end, tested before the usual one."""

    when: Doc[Expression | None, "It ends when this holds."] = None
    after: Doc[Duration | None, "It does not end before this time."] = None
    winner: Doc[Name | None, "A side. With none, it is a draw."] = None


class Leg(Record, kw_only=True):
    """One fight of a gauntlet, or one rest."""

    fight: Doc[list[Instance], "The units to beat."] = []
    rest: Doc[Name | None, "One of the pack's `rests`."] = None


class Gauntlet(Record, kw_only=True):
    """Fights in a row for the scenario's one side, which keeps its HP and pools between them."""

    against: Doc[Name, "What to call the other side."] = Name("enemy")
    legs: Doc[list[Leg], "The fights and rests, in order."]


class Metric(Record, kw_only=True):
    """A figure worked out at the end of each fight."""

    shorthand: ClassVar[str] = "value"
    value: Doc[Expression, "Its formula."]
    percent: Doc[bool, "Show it as a percentage."] = False


class StandingOrder(Record, kw_only=True):
    """A directive that goes out by itself, in the step after its condition turns true."""

    when: Doc[Expression, "The condition."]
    use: Doc[Name, "A prepared directive."]
    target: Doc[Selector | None, "How to choose among its legal targets."] = None
    partner: Doc[Selector | None, "How to choose its second unit."] = None


class Commander(Record, kw_only=True):
    """What a side's player brings to the fight."""

    prepared: Doc[list[Name], "The directives that it can give."] = []
    mastered: Doc[list[Name], "A standing order needs all of the scenario's `threats` here."] = []
    unseen: Doc[
        list[Name], "Kinds of enemy met for the first time, which bar standing orders."
    ] = []
    standing_order: StandingOrder | None = None


class Command(Record, kw_only=True):
    """What a player tells a fight."""

    do: Doc[
        Literal[
            "use",
            "move",
            "hold",
            "manual",
            "attack",
            "resume",
            "directive",
            "standing_order",
            "retreat",
            "operate",
            "leave",
            "stage",
            "spawn",
            "loadout",
        ],
        "The kind of command.",
    ]
    at: Doc[Duration | None, "When it is obeyed."] = None
    step: Doc[int | None, Between(0, limits.STEPS_IN_A_FIGHT), "The same, as a step."] = None
    id: Doc[Text | None, "A second command with the same id is refused."] = None
    side: Doc[Name | None, "Who gives it, if not the player's side."] = None
    unit: Doc[Text | None, "The fighter that is told."] = None
    name: Doc[
        Name | None,
        "The ability, key, directive, loadout or kind; or what to operate.",
    ] = None
    target: Doc[Text | None, "A fighter or, for a directive or a spawn, a slot."] = None
    point: Doc[list[Number] | None, "On a plane, where to walk, aim or spawn: `[x, y]`."] = None
    partner: Doc[Text | None, "A directive's second fighter or slot."] = None
    enabled: Doc[bool | None, "For `standing_order`: on or off."] = None
    power: Doc[Name | None, "For `operate`: the tier at which the parts are fed."] = None
    throttle: Doc[Number | None, "For `operate`: the share of their `output` to generate."] = None
    override: Doc[bool | None, "For `operate`: whether they run on at any temperature."] = None


class Scenario(Entry, kw_only=True):
    """A fight to play."""

    sides: Doc[dict[Name, list[Instance]], "Each side's fighters."]
    stats: Doc[dict[Name, Expression], "Stats for every fighter, in place of their kinds'."] = {}
    parameters: Doc[
        dict[Name, Expression], "Constants, added to the pack's or in their place."
    ] = {}
    map: Doc[Text | None, "On tiles, a line of terrain symbols for each row."] = None
    walls: Doc[
        dict[Name, list[Expression]], "On a plane, `[west, south, east, north]` of each, by name."
    ] = {}
    gaps: Doc[dict[Name, list[Expression]], "The same for ground that bears no one."] = {}
    gauntlet: Gauntlet | None = None
    ends: Doc[list[Ending], "Further ways for it to end, in order."] = []
    metrics: Doc[dict[Name, Metric], "Added to the pack's."] = {}
    time_limit: Doc[Duration | None, "In place of the pack's."] = None
    objective: Objective | None = None
    retreat: Retreat | None = None
    timeline: Doc[dict[Name, Announcement], "Added to the pack's."] = {}
    threats: Doc[list[Name], "Tags that name what it tests."] = []
    deception: Doc[Text | None, "Declares that it has fake telegraphs."] = None
    commanders: Doc[dict[Name, Commander], "By side."] = {}
    players: Players = field(default_factory=Players)
    choices: Doc[dict[Name, Choice], "What a player may choose, for the lab to search."] = {}
    commands: Doc[list[Command], "Commands given in every fight of it."] = []
    open: Doc[bool, "Sides may be empty, anything can spawn, and it has no time limit."] = False
    spawns: Doc[list[Name], "The kinds that the command `spawn` can bring in."] = []
    room: Doc[int | None, Between(1, 1000), "The most spawns and summons on a side at once."] = None
    loadouts: Doc[
        dict[Name, dict[Name, Change]], "By fighter or kind, those for the command `loadout`."
    ] = {}

    @classmethod
    def mirror(cls, fighter: Instance) -> "Scenario":
        """A fighter against itself, for working out its opening stats."""
        return cls(sides={Name("one"): [fighter], Name("other"): [fighter]})

    @property
    def is_endless(self) -> bool:
        return self.open and self.time_limit is None

    @property
    def player(self) -> int:
        """The side with the objective, else the first with a commander, else the first."""
        sides, goal = list(self.sides), self.objective
        favoured = [goal.side] if goal else [side for side in sides if side in self.commanders]
        return sides.index(favoured[0]) if favoured and favoured[0] in sides else 0
