"""The parts of a page, and how figures read on it."""

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from tiltyard.lab.divergence import Parting
from tiltyard.lab.running.bench import Effort
from tiltyard.lab.specimens import Specimen
from tiltyard.lab.statistics import Estimate
from tiltyard.lab.witnesses import Witness
from tiltyard.play.events import wins

Tone = Literal["plain", "good", "bad", "doubt"]


@dataclass(frozen=True)
class Heading:
    text: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Note:
    """Away from a command line it says `brief`, if it has that, and offers its `fights`."""

    text: str
    tone: Tone = "plain"
    brief: str | None = None
    fights: Mapping[str, Specimen] = field(default_factory=dict)


@dataclass(frozen=True)
class Listing:
    """Lines to show just as they are."""

    text: str
    is_a_diff: bool = False


@dataclass(frozen=True)
class Table:
    """The first `text_columns` are set left, and the figures after them right.

    The `sketch` column draws in characters, and is left out of a page that has real charts. Each
    row may have one of the `fights`, which takes the place of the `pointer` column where it can.
    """

    headers: list[str]
    rows: list[list[str]]
    text_columns: int = 1
    sketch: int | None = None
    fights: Sequence[Specimen | None] = ()
    pointer: int | None = None


@dataclass(frozen=True)
class Chart:
    """Estimates by label, in named series. `lines` joins them; without it, each is a bar.

    `fights` has, by series and label, the fight that stands for each. `sides` numbers the
    labels that are a side's, for a page on which each side has its colour.
    """

    title: str
    unit: str
    series: dict[str, dict[str, Estimate]]
    across: str = ""
    lines: bool = False
    fights: Mapping[str, Mapping[str, Specimen | None]] = field(default_factory=dict)
    sides: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Heat:
    """A grid of figures. With a `middle`, those on either side of it get opposite colours."""

    title: str
    unit: str
    rows: list[str]
    columns: list[str]
    values: list[list[float]]
    axes: tuple[str, str] = ("", "")
    middle: float | None = None
    fights: Sequence[Sequence[Specimen | None]] = ()


@dataclass(frozen=True)
class Plot:
    """Exact values over time, with None for a gap. What a series `wanted` is dotted beside it.

    A series has one colour in all the plots that share a `palette` of names.
    """

    title: str
    across: str
    times: Sequence[float]
    series: Mapping[str, Sequence[float | None]]
    unit: str = ""
    wanted: Mapping[str, Sequence[float | None]] = field(default_factory=dict)
    palette: Sequence[str] = ()


@dataclass(frozen=True)
class Bands:
    """For each row, spans of time as (kind, start, end). Colours go by the order of `kinds`."""

    title: str
    across: str
    kinds: Sequence[str]
    rows: Mapping[str, Sequence[tuple[str, float, float]]]


@dataclass(frozen=True)
class Tracks:
    """Paths over a plane of this `size`, among rectangles: west, south, east and north."""

    title: str
    size: tuple[float, float]
    walls: Sequence[tuple[float, float, float, float]]
    gaps: Sequence[tuple[float, float, float, float]]
    paths: Mapping[str, Sequence[tuple[float, float]]]


Drawing = Chart | Heat | Plot | Bands | Tracks
Block = Heading | Note | Listing | Table | Drawing


@dataclass
class Page:
    title: str
    blocks: list[Block] = field(default_factory=list)

    def add(self, *blocks: Block) -> None:
        self.blocks += (block for block in blocks if not _is_empty(block))


def _is_empty(block: Block) -> bool:
    if isinstance(block, Chart | Plot):
        return not any(block.series.values())
    return isinstance(block, Table | Bands) and not block.rows


def amount(value: float, unit: str, *, signed: bool = False) -> str:
    sign = "+" * signed
    if unit == "%":
        return f"{value:{sign}z.1%}"
    digits = 0 if abs(value) >= 1000 else 2 if abs(value) >= 0.1 or not value else 4
    shown = re.sub(r"(\.\d\d\d??)0+$", r"\1", f"{value:{sign}z,.{digits}f}")
    return shown + "s" * (unit == "s")


def interval(estimate: Estimate, unit: str, *, signed: bool = False) -> str:
    ends = (amount(end, unit, signed=signed) for end in (estimate.low, estimate.high))
    return " to ".join(dict.fromkeys(ends))


def both(estimate: Estimate, unit: str, *, signed: bool = False) -> str:
    value, spread = (
        amount(estimate.value, unit, signed=signed),
        interval(estimate, unit, signed=signed),
    )
    return value if spread == value else f"{value} ({spread})"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def parting_lines(parting: Parting) -> Listing:
    lines = [
        f"{label:<7}{f'{moment.when}: {moment.text}' if moment else 'the fight is over'}"
        for label, moment in (("before", parting.before), ("after", parting.after))
    ]
    if len(set(parting.winners)) > 1:
        before, after = (wins(winner) if winner else "a draw" for winner in parting.winners)
        lines.append(f"{'result':<7}{before} before, {after} after")
    return Listing("\n".join(lines))


def witness_note(witness: Witness, game: Sequence[str] = ()) -> Note:
    """`game` is what names the game on the command line, with the options that changed it."""
    return Note(_directions(witness, game), brief="", fights={"Watch it": witness.specimen})


def _directions(witness: Witness, game: Sequence[str]) -> str:
    if witness.replay is None and game:
        changes = (
            word for path, to in witness.changes.items() for word in ("--set", f"{path}={to}")
        )
        which = ["--seed", witness.seed, "--index", str(witness.index)]
        words = [game[0], witness.scenario, *which, *game[1:], *changes]
        return f"To watch it: tiltyard fight {shlex.join(words)}"
    if witness.replay is None:
        return f"See fight {witness.index} of {witness.scenario}, with seed {witness.seed}."
    return f"To watch it: tiltyard replay {shlex.quote(witness.replay)}"


def effort_note(effort: Effort) -> Note:
    stored = f", and took {effort.reused:,} from the store" * bool(effort.reused)
    pace = f", {effort.fights_per_second:,.0f} a second on {count(effort.jobs, 'job')}" * bool(
        effort.played
    )
    return Note(f"Played {count(effort.played, 'fight')}{pace}{stored}.")
