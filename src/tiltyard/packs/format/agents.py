"""What learning agents see, do and earn."""

from typing import Annotated as Doc
from typing import ClassVar, Literal

from tiltyard.packs.format.values import Duration, Expression, Name, Record

ActionKind = Literal["scripted", "hold", "walk", "attack", "use"]


class Feature(Record, kw_only=True):
    """One number that an agent sees of each other unit."""

    shorthand: ClassVar[str] = "value"
    value: Doc[Expression, "A formula about that unit, as `source`."]
    relative: Doc[bool, "The agent's own value is taken from it."] = False
    per: Doc[Expression | None, "It is divided by this formula about the agent."] = None


class Agents(Record, kw_only=True):
    """The game as an environment. Whatever is left out has a default that suits the scenario."""

    every: Doc[Duration | None, "The time between decisions, in real time."] = None
    actions: Doc[list[ActionKind] | None, "The kinds of action that a fighter has, in order."] = (
        None
    )
    sight: Doc[Expression | None, "An agent sees only those nearer, and not behind walls."] = None
    others: Doc[dict[Name, Feature] | None, "What it sees of each other unit, in order."] = None
    own: Doc[dict[Name, Expression] | None, "What it sees of itself, in order."] = None
    score: Doc[Expression | None, "A side's standing. A reward is the rise in it."] = None
