"""What the page may ask of the lab: a record for each verb, with that verb's options."""

from typing import Annotated

from msgspec import Meta, Struct

Words = Annotated[str, Meta(max_length=1000)]
Several = Annotated[list[Words], Meta(max_length=500)]
Fights = Annotated[int, Meta(ge=2, le=1_000_000)]
Tries = Annotated[int, Meta(ge=1, le=100_000)]


class _Question(Struct, kw_only=True, forbid_unknown_fields=True, tag_field="verb", tag=str.lower):
    """`changes` are made to the open game first, as by `--set`."""

    seed: Annotated[int, Meta(ge=0)] = 0
    changes: Annotated[dict[Words, Words], Meta(max_length=50)] = {}


class _OfFights(_Question, kw_only=True):
    fights: Fights


class _OfAScenario(_OfFights, kw_only=True):
    scenario: Words | None = None


class _OfAMetric(_OfAScenario, kw_only=True):
    metric: Words | None = None


class Run(_OfAMetric, kw_only=True):
    precision: Words | None = None


class Compare(_OfAMetric, kw_only=True):
    """The old version is `now`, `save:FINGERPRINT`, `git:REVISION` or `game:BUILT_IN`.

    With no scenario it plays them all, or only those that the edits may have `touched`.
    """

    against: Annotated[str, Meta(pattern=r"^(now|(save|git|game):[ -~]{1,200})\Z")] = "now"
    touched: bool = False


class Sweep(_OfAMetric, kw_only=True):
    over: Several
    target: Words | None = None


class Weights(_OfAMetric, kw_only=True):
    fighter: Words | None = None
    stats: Several = []


class Matrix(_OfAMetric, kw_only=True):
    units: Several = []
    team_size: Tries = 1
    repeats: bool = True
    bouts: Tries = 400


class Optimise(_OfAMetric, kw_only=True):
    side: Words | None = None
    lowest: bool = False
    builds: Tries = 300


class Hunt(_OfAMetric, kw_only=True):
    side: Words | None = None
    builds: Tries = 200


class Players(_OfAMetric, kw_only=True):
    side: Words | None = None


class Gate(_OfFights, kw_only=True):
    names: Several = []


class Tune(_OfFights, kw_only=True):
    vary: Several
    names: Several = []


class Sheet(_Question, kw_only=True):
    fights: Annotated[int, Meta(ge=1, le=1_000_000)]
    name: Words | None = None


class Buckets(_OfAScenario, kw_only=True):
    fights: Tries


class Pacing(_Question, kw_only=True):
    campaigns: Annotated[int, Meta(ge=1, le=100)]
    profiles: Several = []
    difficulty: Words | None = None


Question = (
    Run
    | Compare
    | Sweep
    | Weights
    | Matrix
    | Optimise
    | Hunt
    | Players
    | Gate
    | Tune
    | Sheet
    | Buckets
    | Pacing
)
