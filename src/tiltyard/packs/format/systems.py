"""The settings of the optional systems. A pack switches one on by having its section."""

from typing import Annotated as Doc
from typing import ClassVar, Literal

from msgspec import field

from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.effects import Damage, Effect, Selector
from tiltyard.packs.format.values import (
    Between,
    Count,
    Duration,
    Expression,
    Name,
    Number,
    OneOrNamed,
    Record,
    Whole,
)


class Pool(Record, kw_only=True):
    """A meter on every unit. Its formulas read the unit's own stats."""

    shorthand: ClassVar[str] = "max"
    max: Doc[Expression, "The most that it holds."]
    min: Doc[Expression, "The least that it holds."] = Expression("0")
    start: Doc[Expression | None, "What it holds at first. Full unless given."] = None
    regen: Doc[Expression, "Its change each second. Negative decays."] = Expression("0")
    refill: Doc[list[Name], "What fills it: `turn`, `round`, `fight`, a rest or a trigger."] = []
    limits: Doc[dict[Name, Number], "Named caps on what gains may add in one step."] = {}
    quiet: Doc[bool, "Leave it out of reports, and keep no totals of it."] = False


class Readiness(Record, kw_only=True):
    """Units act when a pool has filled."""

    pool: Doc[Name, "The pool."]
    cost: Doc[Number, "What it must hold, and what each action takes from it."]


class Turns(Record, kw_only=True):
    """Units act one at a time, once a round."""

    shorthand: ClassVar[str] = "order"
    order: Doc[Expression, "The highest goes first. Ties go in listed order."] = Expression("0")
    roll: Doc[Literal["once", "every_round"], "When the order is worked out."] = "once"
    actions: Doc[
        dict[Name, Expression], OneOrNamed("action"), "How many of each kind a turn brings."
    ] = field(default_factory=lambda: {Name("action"): Expression("1")})


class Line(Record, kw_only=True):
    """Each side stands in one line, which closes ranks."""

    shorthand: ClassVar[str] = "cap"
    cap: Doc[int, Between(1, 500), "The most that can stand in one."] = 8


class Rest(Record, kw_only=True):
    """A pause between two fights of a gauntlet."""

    about: Doc[Text | None, "A line for people."] = None
    effects: Doc[list[Effect], "What each of the party does to itself, one after another."] = []


class Lanes(Record, kw_only=True):
    """Two facing boards, each with a front and a rear rank."""

    shorthand: ClassVar[str] = "count"
    count: Doc[int, Between(1, 16), "How many lanes."] = 3
    intercept: Doc[Expression | None, "The share of a hit that the protector, `aim`, takes."] = None
    stagger: Doc[Damage | None, "What a pushed or pulled unit suffers if it cannot move."] = None


class Control(Record, kw_only=True):
    """Diminishing returns on the statuses that disable."""

    tag: Doc[Name, "The tag of those statuses."]
    duration: Doc[Expression, "Seconds that one lasts, from `amount`."] = Expression("amount")
    guard: Doc[Name, "The status that follows control, for its duration plus the time served."]
    repeat: Doc[Number, "The share left of control that lands during control or guard."]
    immunity: Doc[Name, "The status that a repeat gives, until its duration after control ends."]
    window: Doc[Duration, "The length of the rolling window."]
    most: Doc[Duration, "The most time that a unit can be disabled in any window."]


class Downed(Record, kw_only=True):
    """Limits on reviving."""

    rescue_window: Doc[Duration | None, "A unit that is down for this long is lost."] = None
    revives: Doc[Whole | None, "How often one unit can be revived in a fight."] = None


class Retreat(Record, kw_only=True):
    """Lets a side give up."""

    after: Doc[Duration | None, "It is refused before this time."] = None
    channel: Doc[Duration | None, "How long it takes."] = None


class Directive(Record, kw_only=True):
    """An order that costs a charge. Its `source` is the side."""

    about: Doc[Text | None, "A line for people."] = None
    tags: Doc[list[Name], "For `hit.has`."] = []
    target: Doc[Selector, "Whom it may be aimed at."]
    partner: Doc[Selector | None, "A second unit that it needs, where `aim` is the first."] = None
    area: Doc[Selector | None, "Whom it reaches, where `aim` is the unit or slot named."] = None
    effects: Doc[list[Effect], "What it does."] = []


class Feat(Record, kw_only=True):
    """A way to fill the command meter, named by an `earn` effect."""

    points: Doc[Count, "What it gives each time."]
    cap: Doc[Count, "The most that it gives in a fight."]


class Charges(Record, kw_only=True):
    """Each directive spends one."""

    start: Doc[Whole, "How many a side starts with."] = 1
    hold: Doc[Count, "The most that it can hold."] = 1
    spend: Doc[Count, "The most that it can spend in a fight."] = 1


class Directives(Record, kw_only=True):
    """Orders that a side's player can give in mid-fight."""

    orders: Doc[dict[Name, Directive], "The directives."]
    prepare: Doc[Count | None, "How many of them a side must prepare."] = None
    charges: Charges = field(default_factory=Charges)
    meter: Doc[Count, "The points that earn one more charge, once."] = 100
    feats: Doc[dict[Name, Feat], "What fills the meter."] = {}
    manual_against: Doc[list[Name], "Tags of enemies that bar standing orders."] = []


class Loadout(Record, kw_only=True):
    """The shape that a unit with a `kit` must equip."""

    slots: Doc[dict[Name, Whole], "For each tag, how many equipped entries must have it."]
    rows: Doc[Count | None, "The most rows in its priority list."] = None


class Announcement(Record, kw_only=True):
    """Something that happens at a set time."""

    at: Doc[Duration, "When."]
    about: Doc[Text | None, "What narration and previews say."] = None
    effects: Doc[list[Effect], "Effects on everyone standing."] = []
