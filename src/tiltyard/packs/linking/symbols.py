"""The table from a pack's names to cells, slots and rows.

Most entries are made on first use, so a scenario pays only for the content that it reaches.
"""

from collections.abc import Collection, Iterator
from fractions import Fraction
from math import ceil, lcm
from typing import NamedTuple

from tiltyard.engine import units
from tiltyard.engine.chance import CERTAIN, Stream
from tiltyard.engine.pools import LIMIT_CELLS, POOL_CELLS, GainLimit, Pool
from tiltyard.engine.scope import FIRST_FREE_SLOT
from tiltyard.engine.space.lanes import LANE_CELLS, Lanes
from tiltyard.engine.vocabulary import Subject
from tiltyard.errors import Problems, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.values import Duration, Name, Number
from tiltyard.packs.formulas.syntax import FormulaError, parse
from tiltyard.packs.linking.words import Words

MAX_HP = "max_hp"


class StatSlot(NamedTuple):
    cell: int
    scale: int
    percent: bool


class Symbols:
    def __init__(self, game: Game, words: Words, problems: Problems, *, explaining: bool) -> None:
        self.game = game
        self.problems = problems
        self.explaining = explaining
        self.sees_actions = False
        self.reach_follows_clock = False
        self.named_parts = 0

        self.cell_count = units.FIRST_FREE_CELL
        self.slot_count = FIRST_FREE_SLOT
        self.rows: dict[str, int] = {"": 0}
        self._cells: dict[tuple[str, str], int] = {}
        self._streams: dict[str, Stream] = {}

        self.step = game.step.value or Fraction(1)
        self.precision = self._scale_of(game.precision)
        self.tags = words.tags
        self.carried_words = words.carried
        self.ability_words = words.abilities
        self.all_words = words.all
        self.named_formulas = words.formulas

        self.stats = dict(self._stats(words.percentages))
        self.health_scale = self.stats[MAX_HP].scale if MAX_HP in self.stats else self.precision
        self.pool_scale = self.precision * self.step.denominator
        self.pools = {str(name): self._pool(name) for name in sorted(game.pools)}
        self.input_slots = {str(name): self.slot() for name in sorted(game.hit.inputs)}
        flags = sorted(set(game.hit.flags))[: limits.HIT_FLAGS]
        self.flags = {str(name): 1 << bit for bit, name in enumerate(flags)}
        self.lanes: Lanes | None = None
        if game.lanes is not None:
            count = game.lanes.count
            self.lanes = Lanes(count, self.cells(LANE_CELLS), self.cells(4 * count))

    def cells(self, count: int = 1) -> int:
        """The first of `count` new cells."""
        self.cell_count += count
        return self.cell_count - count

    def named_cells(self, kind: str, name: str = "", count: int = 1) -> int:
        if (kind, name) not in self._cells:
            self._cells[kind, name] = self.cells(count)
        return self._cells[kind, name]

    def slot(self) -> int:
        self.slot_count += 1
        return self.slot_count - 1

    def word(self, name: str) -> int:
        """The cell that counts a unit's stacks and tags of this name, and so stands for it."""
        return self.named_cells("word", name)

    def cooldown_cell(self, ability: str) -> int:
        return self.named_cells("cooldown", ability)

    def stream(self, label: str) -> Stream:
        if label not in self._streams:
            self._streams[label] = Stream(label, self.cells())
        return self._streams[label]

    def subject(self, name: str, tags: Collection[Name] = ()) -> Subject:
        words = [name, *sorted({tag for tag in tags if tag != name and self.is_tag(tag)})]
        row = self.rows.setdefault(str(name), len(self.rows))
        return Subject(str(name), [self.word(word) for word in words], row)

    def is_tag(self, tag: Name) -> bool:
        if tag not in self.tags:
            fix = suggest(tag, self.tags)
            fix = fix if fix.endswith("?") else "add it to the pack's `tags`"
            self.problems.add(tag.place, f"unknown tag `{tag}`", fix)
        return tag in self.tags

    def knows(self, name: Text, known: Collection[str], kind: str) -> bool:
        """Whether a name is known, reporting it if not. An empty one has been reported."""
        if name and name not in known and name not in self.problems.mislaid:
            self.problems.add(name.place, f"unknown {kind} `{name}`", suggest(name, known))
        return name in known

    def words(self, names: list[Name], known: Collection[str], kind: str) -> list[int]:
        return [self.word(name) for name in sorted(names) if self.knows(name, known, kind)]

    def steps(self, duration: Duration | None) -> int:
        """Rounded up, and no longer than any fight can tell apart."""
        steps = 0 if duration is None else ceil(duration.value / self.step)
        return min(steps, 2 * limits.STEPS_IN_A_FIGHT)

    def pool_amount(self, number: Number, share: Fraction | int = 1) -> int:
        amount = int(number.value * share * self.precision) * self.step.denominator
        if not 0 <= amount <= 10**15:
            self.problems.add(number.place, f"`{number}` is negative or too large for a pool")
            return 0
        return amount

    def gain_limit(self, pool: Name, name: Name) -> GainLimit | None:
        caps = self.game.pools[pool].limits
        if not self.knows(name, caps, f"limit of {pool}"):
            return None
        cell = self.named_cells("limit", f"{pool}.{name}", LIMIT_CELLS)
        return GainLimit(self.pool_amount(caps[name]), cell)

    def _pool(self, name: Name) -> Pool:
        cell = self.cells(POOL_CELLS)
        return Pool(self.subject(name), cell, self.precision, self.step.denominator)

    def _scale_of(self, precision: Number) -> int:
        value = precision.value
        if value.numerator != 1 or value.denominator > limits.FINEST_PRECISION:
            fix = f"write 1, 0.1, 0.01 and so on, down to {1 / limits.FINEST_PRECISION:f}"
            self.problems.add(precision.place, f"`{precision}` is not a precision", fix)
            return 100
        return value.denominator

    def _stats(self, percentages: Collection[str]) -> Iterator[tuple[str, StatSlot]]:
        for name, stat in sorted(self.game.stats.items()):
            percent = name in percentages or any(
                map(_has_percent, (stat.default, stat.min, stat.max))
            )
            scale = lcm(self.precision, CERTAIN) if percent else self.precision
            if stat.precision is not None:
                scale = self._scale_of(stat.precision)
            yield (
                str(name),
                StatSlot(units.MAX_HP if name == MAX_HP else self.cells(), scale, percent),
            )


def _has_percent(text: str | None) -> bool:
    try:
        return text is not None and "%" in text and parse(str(text)).has_percent
    except FormulaError:
        return False
