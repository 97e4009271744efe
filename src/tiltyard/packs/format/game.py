"""The top level of a pack."""

from typing import Annotated as Doc
from typing import ClassVar, Literal

from msgspec import field

from tiltyard.packs import limits
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.agents import Agents
from tiltyard.packs.format.content import Ability, Passive, Status, Unit
from tiltyard.packs.format.effects import Hook, NamedEffect, Reaction, Selector, Trigger
from tiltyard.packs.format.equipment import Equipment, Item
from tiltyard.packs.format.lab import Gate, Sheet
from tiltyard.packs.format.parts import Heat, Lot, Power, Station
from tiltyard.packs.format.plane import Formation, Plane
from tiltyard.packs.format.players import Players
from tiltyard.packs.format.scenarios import Metric, Scenario
from tiltyard.packs.format.systems import (
    Announcement,
    Control,
    Directives,
    Downed,
    Lanes,
    Line,
    Loadout,
    Pool,
    Readiness,
    Rest,
    Retreat,
    Turns,
)
from tiltyard.packs.format.talents import Talents
from tiltyard.packs.format.tiles import Tiles
from tiltyard.packs.format.values import (
    Between,
    Count,
    Duration,
    Expression,
    Fragment,
    Name,
    Number,
    OneOrNamed,
    Record,
    Time,
)

FORMAT = 1
USUAL_STEP = Duration("100ms")


class Stat(Record, kw_only=True):
    """A number that every unit has. Its formulas read the unit's other stats."""

    shorthand: ClassVar[str] = "default"
    default: Doc[Expression, "Its value for a unit that gives none."]
    min: Doc[Expression | None, "It is never less."] = None
    max: Doc[Expression | None, "It is never more."] = None
    precision: Doc[Number | None, "In place of the pack's. That of `max_hp` is HP's too."] = None
    shown: Doc[bool, "Previews show it for each enemy."] = False
    tooltip: Doc[bool, "Tooltips list changes to it."] = True
    about: Doc[Text | None, "A line for people."] = None


class NamedFormula(Record, kw_only=True):
    """A formula that is written out wherever its name is used."""

    shorthand: ClassVar[str] = "value"
    value: Doc[Expression, "The formula, with `$name` where an argument goes."]
    takes: Doc[list[Name], "Its arguments, which make it a function."] = []
    about: Doc[Text | None, "A line for people."] = None


class Hit(Record, kw_only=True):
    """What effects and steps can tell one another."""

    inputs: Doc[dict[Name, Number], "Defaults of what `with` sets and `hit.NAME` reads."] = {}
    flags: Doc[list[Name], "Steps and named values that mark the event when they are true."] = []
    buckets: Doc[list[Name], "Damage steps that are factors, or tags, to share damage out by."] = []
    quiet: Doc[list[Name], "Flags that a short narration leaves out."] = []


ONE_KEY = "*"


class Table(Record, kw_only=True):
    """Values that a formula looks up by calling the table's name."""

    keyed: Doc[
        dict[Name, Doc[dict[Name, Number], OneOrNamed(ONE_KEY)]],
        "By one key or two: whole numbers, or values of attributes.",
    ] = {}
    default: Doc[Number | None, "For keys that `keyed` lacks. Without it they are an error."] = None
    stepped: Doc[dict[Number, Number], "The value of the last key at or below the one asked."] = {}
    interpolated: Doc[dict[Number, Number], "Points joined by straight lines."] = {}


class Resolve(Record, kw_only=True):
    """When consequences follow."""

    commit: Doc[Literal["effect", "action", "batch"], "Effects land after each."] = "batch"
    hooks: Doc[Literal["action", "batch", "step"] | None, "Hooks run after each."] = None
    falls: Doc[Literal["action", "batch", "step"] | None, "Falls are announced after each."] = None
    order: Doc[Literal["listed", "tossed"], "Units act as listed, or a coin may reverse that."] = (
        "listed"
    )
    last_breath: Doc[bool, "A unit at 0 HP can be healed until its fall is announced."] = False
    verdict_every: Doc[Duration | None, "Who is left standing is judged only this often."] = None
    hook_order: Doc[Expression | None, "Of hooks set off together, the highest goes first."] = None
    lull: Doc[Duration | None, "A fight ends when no one has been hit for this long."] = None
    most_hooks: Doc[Count | None, "The most hooks of units and statuses that fire in a step."] = (
        None
    )
    most_statuses: Doc[dict[Name, Count], "By tag, the most that one unit holds at once."] = {}
    cascade: Doc[int, Between(1, limits.CASCADE), "How many hooks deep a chain may go."] = 8


class Game(Record, kw_only=True):
    """A Tiltyard game."""

    format: Doc[int, Between(FORMAT, FORMAT), "The version of the pack format."] = FORMAT
    name: Doc[Text | None, "The game's title."] = None
    about: Doc[Text | None, "A line for people."] = None
    step: Doc[Duration | None, "The length of a step. 100ms unless given."] = None
    time_limit: Doc[Duration | None, "It ends a fight. 10min, or 100 rounds, unless given."] = None
    precision: Doc[Number, "Stored values are floored to this."] = Number("0.01")
    tags: Doc[list[Name], "Every tag that the pack uses."] = []
    stats: Doc[dict[Name, Stat], "Must include `max_hp`."] = {}
    formulas: Doc[dict[Name, NamedFormula], "Formulas that others can use by name."] = {}
    effects: Doc[dict[Name, NamedEffect], "Effects that others can use by name."] = {}
    attributes: Doc[
        dict[Name, list[Name]], "Named kinds, such as an element, with their values."
    ] = {}
    parameters: Doc[dict[Name, Expression], "Constants that a scenario may replace."] = {}
    tables: Doc[dict[Name, Table], "Lookup tables."] = {}
    hit: Hit = field(default_factory=Hit)
    damage: Doc[dict[Name, Expression], "Steps run on every hit. The last is dealt."] = {}
    heal: Doc[dict[Name, Expression], "Steps run on every heal. The last is healed."] = {}
    pipelines: Doc[dict[Name, dict[Name, Expression]], "Other sets of steps, for `via`."] = {}
    cooldowns: Doc[dict[Name, Time], "Cooldowns that abilities share."] = {}
    turns: Turns | None = None
    line: Line | None = None
    plane: Plane | None = None
    tiles: Tiles | None = None
    talents: Talents | None = None
    summons: Doc[
        int, Between(1, 500), "The most summons on a side at once, if there is no line."
    ] = 8
    rests: Doc[dict[Name, Rest], "What can come between the fights of a gauntlet."] = {}
    metrics: Doc[dict[Name, Metric], "Figures to report of every scenario."] = {}
    resolve: Resolve = field(default_factory=Resolve)
    pools: Doc[dict[Name, Pool], "Meters such as mana."] = {}
    counters: Doc[list[Name], "Counters that stand in for dice, through `counts`."] = []
    targets: Doc[dict[Name, Selector], "Selectors that others can use by name."] = {}
    triggers: Doc[dict[Name, Trigger], "Triggers that hooks can use by name."] = {}
    hooks: Doc[list[Hook], "Hooks that every unit has."] = []
    reactions: Doc[dict[Name, Reaction], "What states do when they meet hits, in order."] = {}
    formations: Doc[dict[Name, Formation], "Patterns that allies can stand in."] = {}
    timeline: Doc[dict[Name, Announcement], "What happens at set times in every fight."] = {}
    readiness: Readiness | None = None
    lanes: Lanes | None = None
    control: Control | None = None
    downed: Downed = field(default_factory=Downed)
    retreat: Retreat | None = None
    directives: Directives | None = None
    loadout: Loadout | None = None
    equipment: Equipment | None = None
    items: Doc[dict[Name, Item], "What units wear."] = {}
    power: Power | None = None
    heat: Heat | None = None
    lots: Doc[dict[Name, Lot], "Batches of items, each with its quality and its history."] = {}
    stations: Doc[dict[Name, Station], "Where items are upgraded."] = {}
    statuses: Doc[dict[Name, Status], "What units carry for a time."] = {}
    passives: Doc[dict[Name, Passive], "What units carry for a whole fight."] = {}
    abilities: Doc[dict[Name, Ability], "What units can do."] = {}
    units: Doc[dict[Name, Unit], "Kinds of fighter."] = {}
    scenarios: Doc[dict[Name, Scenario], "Fights to play."] = {}
    players: Players = field(default_factory=Players)
    agents: Agents = field(default_factory=Agents)
    gates: Doc[dict[Name, Gate], "Design principles."] = {}
    checks: Doc[list[Text], "Audits that `check` runs, such as one that reads `data`."] = []
    sheets: Doc[dict[Name, Sheet], "Tables worked out from the rules."] = {}
    data: Doc[
        dict[Name, Fragment], "Anything else, for the game's own code. No fight reads it."
    ] = {}

    @property
    def usual_time_limit(self) -> Duration:
        """That of a scenario which gives none."""
        return self.time_limit or Duration("10min" if self.turns is None else "100 rounds")


class Include(Record, kw_only=True):
    """A table, with how to read it."""

    shorthand: ClassVar[str] = "file"
    file: Doc[Text, "A CSV, TSV or xlsx file. The name may hold `*`."]
    sheet: Doc[Text | None, "Only this sheet of a workbook."] = None
    section: Doc[Text | None, "What its rows are, if its name does not say."] = None
    columns: Doc[dict[Text, Text], "What its own headers stand for."] = {}
    ignore: Doc[list[Text], "Columns to pass over."] = []
    decimal: Doc[Literal[".", ","] | None, "Its decimal mark, if its numbers do not tell."] = None


FILE_KEYS = {
    "extend": "A built-in game or a path. This pack's values go over that one's.",
    "include": "Further files of this pack: YAML, or tables. A name may hold `*`.",
    "templates": "Partial entries for `like` to start from.",
}
"""Top-level keys that are used up while the files are gathered."""
