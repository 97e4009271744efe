"""What a formula can see while it runs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.ratios import Exact, Ratio
from tiltyard.engine.units import Unit
from tiltyard.engine.vocabulary import NOTHING

if TYPE_CHECKING:
    from tiltyard.engine.chance import Stream
    from tiltyard.engine.world import World

# Who a formula is asking about. Loop variables follow, outermost first.
SOURCE: Final = 0
TARGET: Final = 1
AIM: Final = 2
GIVER: Final = 3
FIRST_LOOP: Final = 4
DEEPEST_LOOP: Final = 2

# Slots with a fixed use. A pack's hit inputs and steps follow.
EVENT_AMOUNT: Final = 0
EFFECT_AMOUNT: Final = 1
FIRST_FREE_SLOT: Final = 2


@final
class Slot:
    """An exact value that later formulas read by name."""

    def __init__(self) -> None:
        self.value: Ratio = (0, 1)


@final
class Scope:
    """Reused from one evaluation to the next; nothing in it outlives a step."""

    world: World

    def __init__(self, nobody: Unit, slots: i64, units: i64, wide: list[Exact]) -> None:
        self.source = nobody
        self.target = nobody
        self.aim = nobody
        self.looped: Final = vec[Unit]([nobody] * DEEPEST_LOOP)
        self.slots: Final = vec[Slot]([Slot() for _ in range(slots)])
        self.wide: Final = wide
        self.effect = NOTHING
        self.event = NOTHING
        self.event_flags: i64 = 0
        self.failed_filter = ""
        self.tied: Final = vec[i64]([0] * units)
        self.nearest: Final = vec[i64]([0] * units)
        self.marks: i64 = 0  # flags that named values have raised
        self.raised: i64 = 0
        self.removed: i64 = 0  # HP that the effects so far have taken from their target
        self.overkill: i64 = 0
        self.earlier_targets: i64 = 0
        self.giver: i64 = 0
        self.stacks: i64 = 0
        self.magnitude: i64 = 0

    def unit(self, who: i64) -> Unit:
        if who == SOURCE:
            return self.source
        if who == TARGET:
            return self.target
        if who == GIVER:
            return self.world.units[self.giver]
        return self.aim if who == AIM else self.looped[who - FIRST_LOOP]

    def get(self, slot: i64) -> Ratio:
        return self.slots[slot].value

    def put(self, slot: i64, value: Ratio) -> None:
        self.slots[slot].value = value

    def face(self, source: Unit, target: Unit) -> None:
        self.turn_to(target)
        if self.source is not source:
            self.source = source
        if self.aim is not target:
            self.aim = target
        self.removed = self.earlier_targets = 0

    def turn_to(self, target: Unit) -> None:
        """Storing what is there already would cost two reference counts."""
        if self.target is not target:
            self.target = target

    def roll(self, stream: Stream, sides: i64, needed: i64) -> i64:
        """The source's next draw from `stream`. `needed` is only for the explanation."""
        number = self.source.cells[stream.cell] + 1
        self.source.cells[stream.cell] = number
        roll = stream.roll(self.source.luck, number, sides)
        if self.world.journal.recording:
            self.world.journal.note_draw(stream, number, roll, sides, needed)
        return roll
