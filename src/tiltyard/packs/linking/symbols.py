"""The table from a pack's names to cells, slots and rows.

Most entries are made on first use, so a scenario pays only for the content that it reaches.
"""

from collections import ChainMap
from collections.abc import Collection, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import TYPE_CHECKING, NamedTuple

from tiltyard.engine import units
from tiltyard.engine.abilities import COOLDOWN_CELLS
from tiltyard.engine.chance import CERTAIN, Stream
from tiltyard.engine.counters import Counter, Uptime
from tiltyard.engine.machinery.parts import SLOT_CELLS
from tiltyard.engine.pools import LIMIT_CELLS, POOL_CELLS, GainLimit, Pool
from tiltyard.engine.scope import FIRST_FREE_SLOT
from tiltyard.engine.space.geometry import FARTHEST, METRE
from tiltyard.engine.space.lanes import LANE_CELLS, Lanes
from tiltyard.engine.space.line import Line
from tiltyard.engine.space.plane import Plane
from tiltyard.engine.space.tiles import Tiles
from tiltyard.engine.stats import STATUSES_BIT, bit_of
from tiltyard.engine.systems.fields import Census
from tiltyard.engine.systems.turns import ROUND_STEPS
from tiltyard.engine.systems.watch import Lookout
from tiltyard.engine.vocabulary import Subject
from tiltyard.errors import Place, Problems, suggest
from tiltyard.packs import limits
from tiltyard.packs.files.tree import NOWHERE, Text
from tiltyard.packs.format import plane as written
from tiltyard.packs.format.game import USUAL_STEP, Game
from tiltyard.packs.format.part_index import PartIndex
from tiltyard.packs.format.ratings import names_of
from tiltyard.packs.format.values import IN_ROUNDS, Duration, Expression, Name, Number
from tiltyard.packs.formulas.context import Reads
from tiltyard.packs.formulas.memory import Memory
from tiltyard.packs.linking.tables import LinkedTable
from tiltyard.packs.linking.words import AbilityIndex, Words, is_in_percent

if TYPE_CHECKING:
    from tiltyard.packs.format.content import Unit
    from tiltyard.packs.linking.equipment import Outfit

MAX_HP = "max_hp"


class StatSlot(NamedTuple):
    """`grain` floors a unit's value to the pack's precision, unless the unit writes it with `%`."""

    cell: int
    scale: int
    grain: int
    percent: bool


class Symbols:
    def __init__(self, game: Game, words: Words, problems: Problems, *, explaining: bool) -> None:
        self.game = game
        self.problems = problems
        self.explaining = explaining
        self.sees_actions = False
        self.tuned_by = 0
        self.reach_follows_clock = False
        self.counts_targets = False
        self.named_parts = 0
        self.memory = Memory()
        self.outfits: dict[object, tuple[Unit, Outfit]] = {}
        self.names_read: set[str] = set()
        self.plugins = words.plugins
        self.lookouts: dict[int, Lookout] = {}
        self.looks_at_the_clock = False
        self.censuses: dict[int, Census] = {}

        self.cell_count = units.FIRST_FREE_CELL
        self.slot_count = FIRST_FREE_SLOT
        self.rows: dict[str, int] = {"": 0}
        self._cells: dict[tuple[str, str], int] = {}
        self._subjects: dict[tuple[str, ...], Subject] = {}
        self._streams: dict[str, Stream] = {}

        self.timer_cells: list[int] = []
        self.bonus_cells: dict[str, int] = {}
        self.counters: dict[int, Counter] = {}
        self.uptimes: dict[str, Uptime] = {}
        self._tables: dict[str, LinkedTable] = {}
        self._part_names: dict[str, tuple[str, ...]] = {}

        self.in_rounds = game.turns is not None
        self.round_steps = ROUND_STEPS if self.in_rounds else 1
        self.step = (game.step or USUAL_STEP).value or Fraction(1)
        if self.in_rounds:
            self.step = Fraction(1)
        self.precision = self._scale_of(game.precision)
        self.tags = words.tags
        self.carried_words = words.carried
        self.ability_words = words.abilities
        self.terrain_words = words.terrain
        self.all_words = words.all
        self.whiles = words.whiles
        self.offered = words.offered
        self.attribute_values = words.attribute_values
        self._formulas = words.formulas
        self.use_parameters({})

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
        self.line = None if game.line is None else Line(game.line.cap)
        self.tiles = None if game.tiles is None else Tiles(game.tiles.most_laid)
        self.plane = self.tiles or (None if game.plane is None else self._plane(game.plane))

    def _plane(self, entry: written.Plane) -> Plane:
        if entry.friction.value <= 0:
            self.problems.add(entry.friction.place, "`friction` must be above 0")
        friction = round(entry.friction.value * self.step**2 * METRE)
        return Plane(min(max(friction, 1), 2 * FARTHEST), self.steps(entry.settle))

    def tune_by(self, reads: Reads) -> None:
        """Note what a formula of a pool or a body reads."""
        cells = [self.stats[name].cell for name in reads.stats]
        for cell in cells + [units.HP, units.MAX_HP] * reads.health:
            self.tuned_by |= bit_of(cell)
        self.tuned_by |= STATUSES_BIT * reads.statuses

    def has_a_plane(self, place: Place, what: str) -> bool:
        if self.plane is None:
            self.problems.add(place, f"{what} needs a plane", "add `plane: {}` to the pack")
        return self.plane is not None

    def use_parameters(self, own: Mapping[Name, Expression]) -> None:
        """A parameter is a named formula that a scenario may replace."""
        self.parameters = {str(k): v for k, v in {**self.game.parameters, **own}.items()}
        self.parameters_key = frozenset(self.parameters.items())
        self.named_formulas = ChainMap[str, Text](dict(self.parameters), self._formulas)

    def table(self, name: str) -> LinkedTable:
        if name not in self._tables:
            self._tables[name] = LinkedTable(self, Name(name), self.game.tables[Name(name)])
        return self._tables[name]

    def timer_cells_for(self, kind: str, name: str = "", count: int = 1) -> int:
        """Cells that are cleared between the fights of a gauntlet, and for a new summon."""
        if (kind, name) not in self._cells:
            self.timer_cells += range(self.cell_count, self.cell_count + count)
        return self.named_cells(kind, name, count)

    def bonus_cell(self, stat: str) -> int:
        return self.bonus_cells.setdefault(stat, self.named_cells("bonus", stat))

    def cells(self, count: int = 1) -> int:
        """The first of `count` new cells."""
        self.cell_count += count
        return self.cell_count - count

    def named_cells(self, kind: str, name: str = "", count: int = 1) -> int:
        if (kind, name) not in self._cells:
            self._cells[kind, name] = self.cells(count)
        return self._cells[kind, name]

    def cell_if_used(self, kind: str, name: str) -> int:
        """For reading once linking is over: what nothing has reached is always 0."""
        return self._cells.get((kind, name), units.BLANK)

    def slot(self) -> int:
        self.slot_count += 1
        return self.slot_count - 1

    def word(self, name: str) -> int:
        """The cell that counts a unit's stacks and tags of this name, and so stands for it."""
        return self.named_cells("word", name)

    @cached_property
    def stat_names(self) -> dict[int, str]:
        """By their cells."""
        return {slot.cell: name for name, slot in self.stats.items()}

    @cached_property
    def part_index(self) -> PartIndex:
        return PartIndex(self.game)

    @cached_property
    def ability_index(self) -> AbilityIndex:
        return AbilityIndex(self.game)

    def part_names(self, item: str) -> tuple[str, ...]:
        """What `item.` can be followed by in a part's formulas."""
        if item not in self._part_names:
            self._part_names[item] = tuple(names_of(self.game, self.game.items[Name(item)]))
        return self._part_names[item]

    def part_cell(self, slot: str, stat: str) -> int:
        return self.named_cells("part", f"{slot}.{stat}")

    def slot_cells(self, slot: str) -> int:
        return self.named_cells("slot", slot, SLOT_CELLS)

    def cooldown_cell(self, ability: str) -> int:
        return self.timer_cells_for("cooldown", ability, COOLDOWN_CELLS)

    def counter_cell(self, name: str) -> int:
        return self.timer_cells_for("counter", name)

    @property
    def stream_labels(self) -> list[str]:
        return [str(label) for label in self._streams]

    @property
    def stream_cells(self) -> list[int]:
        return [stream.cell for stream in self._streams.values()]

    def stream(self, label: str) -> Stream:
        if label not in self._streams:
            self._streams[label] = Stream(label, self.cells())
        return self._streams[label]

    def subject(self, name: str, tags: Collection[Name] = ()) -> Subject:
        key = (name, *tags)
        if key not in self._subjects or not self.tags.issuperset(tags):
            words = [name, *sorted({tag for tag in tags if tag != name and self.is_tag(tag)})]
            row = self.rows.setdefault(str(name), len(self.rows))
            self._subjects[key] = Subject(str(name), [self.word(word) for word in words], row)
        return self._subjects[key]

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

    def knows_among(self, name: Text, kind: str, *sections: Collection[str]) -> bool:
        """As `knows`. The sections may be long, so they are joined only to report a mistake."""
        return any(name in section for section in sections) or self.knows(
            name, set[str]().union(*sections), kind
        )

    def words(self, names: list[Name], known: Collection[str], kind: str) -> list[int]:
        return [self.word(name) for name in sorted(names) if self.knows(name, known, kind)]

    def steps(self, duration: Duration | None) -> int:
        """Rounded up, and no longer than any fight can tell apart."""
        if duration is None:
            return 0
        if duration.value:
            self.check_units(duration, {duration.unit})
        return self.steps_in(duration.value)

    def steps_in(self, seconds: Fraction) -> int:
        (top, bottom), (length, per) = seconds.as_integer_ratio(), self.step.as_integer_ratio()
        return (
            min(-(-top * per // (bottom * length)), 2 * limits.STEPS_IN_A_FIGHT) * self.round_steps
        )

    def check_units(self, text: Text, used: set[str]) -> bool:
        if text.place is NOWHERE and not self.problems.are_none:
            return True  # it stands in for a value that has been reported
        if any((unit in IN_ROUNDS) != self.in_rounds for unit in used):
            kind, fix = "in seconds, in a game of turns", "write it in `rounds` or `turns`"
            if not self.in_rounds:
                kind, fix = "in rounds or turns, in a game with none", "add `turns` to the pack"
            self.problems.add(text.place, f"`{text}` is {kind}", fix)
            return False
        return True

    def pool_amount(self, number: Number) -> int:
        amount = int(number.value * self.precision) * self.step.denominator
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
        return Pool(
            self.subject(name),
            cell,
            self.precision,
            self.step.denominator,
            reported=not self.game.pools[name].quiet,
        )

    def _scale_of(self, precision: Number) -> int:
        value = precision.value
        if value.numerator != 1 or value.denominator > limits.FINEST_PRECISION:
            fix = f"write 1, 0.1, 0.01 and so on, down to {1 / limits.FINEST_PRECISION:f}"
            self.problems.add(precision.place, f"`{precision}` is not a precision", fix)
            return 100
        return value.denominator

    def _stats(self, percentages: Collection[str]) -> Iterator[tuple[str, StatSlot]]:
        fine = lcm(self.precision, CERTAIN)
        for name, stat in sorted(self.game.stats.items()):
            # A `%` in Max HP is a factor, and must not change how every hit is rounded.
            may_be_percent = name != MAX_HP and stat.precision is None
            percent = is_in_percent(stat)
            scale = self.precision if stat.precision is None else self._scale_of(stat.precision)
            grain = 1
            if may_be_percent and (percent or name in percentages):
                scale, grain = fine, 1 if percent else fine // scale
            cell = units.MAX_HP if name == MAX_HP else self.cells()
            yield str(name), StatSlot(cell, scale, grain, percent and name != MAX_HP)
