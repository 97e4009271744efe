"""The form of footage. A frame holds only what changed, and each row replaces the one before.

So whatever is true at a moment is the last row of its sort at or before it: a reader can jump
anywhere by bisection. Rows go as arrays. Fighters are known by their place among the `Actor`s.
"""

from typing import Literal

from msgspec import Struct

from tiltyard.play.events import Number


class Row(Struct, frozen=True, array_like=True, gc=False):
    pass


class Actor(Row, frozen=True):
    name: str
    side: int


class Vitals(Row, frozen=True):
    """`state` is that of `Fight.unit`, or `gone` for a summon whose slot has been given up."""

    state: str
    hp: Number
    max_hp: Number
    barrier: Number


class Place(Row, frozen=True):
    """On a plane or tiles: the centre, the radius twice over, and degrees left of east.

    On lanes: the rank, from the first side's rear, the lane, and how many of each it fills.
    Elsewhere `x` is its place in its side's list, and `y` the length of that list.
    """

    x: Number
    y: Number
    width: Number = 1
    height: Number = 1
    facing: int = 0


class Area(Row, frozen=True):
    """A ring, or `arc` degrees of one, about its user or else its aim."""

    on_user: bool
    near: Number
    far: Number
    arc: int


class Status(Row, frozen=True):
    """It is `harmful` if it came from another side."""

    name: str
    stacks: int
    tone: Literal["helpful", "harmful", "disabling"]
    aura: Area | None


class Cast(Row, frozen=True):
    """It runs from step `begins` to step `ends`. A fake telegraph bears the name that it poses as.

    It `covers` those whom it would have reached as it began. `spot` is for one aimed at the ground.
    """

    event: int
    name: str
    target: int | None
    begins: int
    ends: int
    channel: bool
    telegraph: bool
    covers: tuple[int, ...]
    area: Area | None
    spot: Place | None


class Aim(Row, frozen=True):
    """The latest choice of a target."""

    event: int
    target: int
    hostile: bool


class Missile(Row, frozen=True):
    """One that `flies` has a speed. Any other takes from step `begins` to step `ends` to land."""

    event: int
    name: str
    source: int | None
    target: int | None
    begins: int
    ends: int
    flies: bool
    area: Area | None
    spot: Place | None


class Flight(Row, frozen=True):
    """Where the missile that this event launched has got to."""

    event: int
    x: float
    y: float


class Patch(Row, frozen=True):
    """A square of terrain. `side` is that of whoever laid it, and `whole` its share of its HP."""

    name: str
    x: int
    y: int
    radius: int
    sort: Literal["obstacle", "cover", "zone"]
    side: int | None
    whole: float


CueKind = Literal["use", "burst", "hit", "heal", "barrier", "word", "refusal", "fall", "rise"]


class Cue(Row, frozen=True):
    """An event that shows for a moment. It is `automatic` if a hook or a pulse set it off.

    `note` holds a hit's flags, a refusal's reason, or the word to show.
    """

    event: int
    kind: CueKind
    source: int | None
    target: int | None
    subject: str
    amount: Number = 0
    note: str = ""
    automatic: bool = False
    area: Area | None = None


class Caption(Row, frozen=True):
    event: int
    text: str


class Frame(Struct, omit_defaults=True):
    """How `step` left things. It is shown `at` seconds in, and `events` counts the events so far.

    `flights` and `patches` are whole lists, and None where they are as they were.
    """

    at: float
    step: int
    time_s: Number
    events: int
    actors: list[Actor] = []
    vitals: dict[int, Vitals] = {}
    places: dict[int, Place] = {}
    forms: dict[int, str] = {}
    statuses: dict[int, tuple[Status, ...]] = {}
    casts: dict[int, Cast | None] = {}
    aims: dict[int, Aim] = {}
    launches: list[Missile] = []
    flights: list[Flight] | None = None
    patches: list[Patch] | None = None
    turn: int | None = None
    cues: list[Cue] = []
    captions: list[Caption] = []


class Footage(Struct, frozen=True):
    """The frames from number `first` on. Ask with `seen` for those that follow.

    The fight has been played up to `until` seconds of film.
    """

    first: int
    seen: int
    frames: list[Frame]
    until: float
    over: bool
    winner: str | None
