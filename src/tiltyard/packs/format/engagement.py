"""How a unit pursues, fights, breaks off and searches."""

from typing import Annotated as Doc

from msgspec import field

from tiltyard.packs.format.values import Expression, Name, Record, Time


class Search(Record, kw_only=True):
    """What one attempt may spend on a foe that it has lost from sight. These are constants."""

    travel: Doc[Expression, "How far it may walk."] = Expression("30")
    viewpoints: Doc[Expression, "How many it may set out for."] = Expression("4")
    inspections: Doc[Expression, "How often it may stop and look."] = Expression("4")
    time: Doc[Time, "How long it has, from the start of the attempt's first search."] = Time("12s")
    inspect: Doc[Time, "How long an inspection takes."] = Time("1s")
    lead: Doc[Time, "It predicts that the foe has run on for this long."] = Time("1.5s")


class Engagement(Record, kw_only=True):
    """Makes a unit a pursuer, on a plane. All but `sight` and `close_to` are constants."""

    pursue: Doc[Time, "The longest that one attempt lasts."] = Time("20s")
    confirm: Doc[Time, "The unbroken shooting that confirms a fight."] = Time("2s")
    breakoff: Doc[Time, "How long it stands once an attempt has run out."] = Time("3s")
    assess_every: Doc[Time, "The time between looks at whether to start an attempt."] = Time("2s")
    stagger: Doc[Time | None, "Its first such look comes at random, within this time."] = None
    ranged: Doc[list[Name], "Abilities, or tags, that confirm a fight by unbroken use."] = []
    melee: Doc[list[Name], "Abilities, or tags, each use of which confirms one at once."] = []
    sight: Doc[Expression, "How far it sees. It may read `source`."] = Expression("25")
    close_to: Doc[Expression, "How near it comes to its foe. At 0, almost touching."] = Expression(
        "0"
    )
    memory: Doc[Time, "How long evidence lasts."] = Time("15s")
    observe: Doc[Time, "How long it stands and looks when its foe is not there."] = Time("500ms")
    search: Search = field(default_factory=Search)
    longest_route: Doc[Expression, "It accepts no route that is longer."] = Expression("60")
    footprint: Doc[Expression, "How far from the spot it wants it may settle."] = Expression("4")
    retry: Doc[Time, "How long it rests after a route has failed."] = Time("500ms")
    region: Doc[Expression, "The side of the squares that a report or a hit names."] = Expression(
        "12"
    )
    earshot: Doc[Expression, "It hears of foes from pursuers this near."] = Expression("0")
    regroup: Doc[Expression, "After a failed attempt it joins a pursuer this near."] = Expression(
        "0"
    )
    clearance: Doc[Time | None, "How long it may spend stepping out from behind an ally."] = None
