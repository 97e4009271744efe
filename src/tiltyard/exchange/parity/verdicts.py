"""What `verify` found."""

from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec import Struct, to_builtins

from tiltyard.lab.explanations import Explanation
from tiltyard.play.events import Number
from tiltyard.play.fight import Fight

Sort = Literal["changed", "missing", "extra", "time", "order", "case", "count"]


class Mismatch(Struct, frozen=True):
    field: str
    theirs: Any
    ours: Any


class Difference(Struct, frozen=True, kw_only=True):
    """`line` is the trace's. A missing event belongs just before it, or after it if it is the
    last of its fight. `event` is the number of Tiltyard's event, as `explain --event` takes it.
    """

    sort: Sort
    line: int
    summary: str
    scenario: str | None = None
    seed: str | None = None
    index: int | None = None
    time_s: Number | None = None
    event: int | None = None
    mismatches: tuple[Mismatch, ...] = ()
    likely_cause: str | None = None
    explanation: Explanation | None = None


class Coverage(Struct):
    """Of one kind of event: how many agreed, in which `fields`, and which were `not_compared`."""

    events: int = 0
    fields: set[str] = set()
    not_compared: set[str] = set()


@dataclass
class Verdict:
    """The counts are of what agreed, up to the first difference.

    `skipped` counts Tiltyard's events of kinds that were not compared. `fight` is the one that
    differs.
    """

    trace: str
    fights: int = 0
    cases: dict[str, int] = field(default_factory=dict)
    kinds: dict[str, Coverage] = field(default_factory=dict)
    skipped: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    difference: Difference | None = None
    fight: Fight | None = field(default=None, repr=False)

    @property
    def ok(self) -> bool:
        return self.difference is None

    @property
    def events(self) -> int:
        return sum(coverage.events for coverage in self.kinds.values())

    def __bool__(self) -> bool:
        return self.ok

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def to_json(self) -> dict[str, Any]:
        keys = ("ok", "trace", "fights", "events", "cases", "kinds", "skipped", "notes")
        plain = {key: getattr(self, key) for key in (*keys, "difference")}
        data: dict[str, Any] = to_builtins(plain, enc_hook=str, order="deterministic")
        return data
