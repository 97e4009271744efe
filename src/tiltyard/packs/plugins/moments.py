"""What a plugin's function is handed: the fight as it stands, good for that one call."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from librt.vecs import vec

from tiltyard.engine import units
from tiltyard.engine.chance import Stream
from tiltyard.engine.effects import Effect
from tiltyard.engine.formula.dice import MOST_SIDES
from tiltyard.engine.journal import A_DIE
from tiltyard.engine.numbers import LARGEST_STORED
from tiltyard.engine.ratios import ratio_of
from tiltyard.engine.resolution import run_on
from tiltyard.engine.scope import Scope
from tiltyard.engine.space.geometry import METRE, length
from tiltyard.errors import suggest

if TYPE_CHECKING:
    from tiltyard.packs.linking.symbols import Symbols
    from tiltyard.packs.plugins.marks import Extension

Amount = int | float | Fraction


def exactly(amount: Amount) -> Fraction:
    """A float counts as the decimal that it prints as."""
    return Fraction(str(amount)) if isinstance(amount, float) else Fraction(amount)


def _look_up(name: str, known: Mapping[str, object] | set[str], kind: str) -> str:
    if name not in known:
        raise LookupError(f"unknown {kind} `{name}`; {suggest(name, known)}")
    return name


class Wiring:
    """What linking set aside for one use of a function: cells, a stream and effects to run."""

    def __init__(self, symbols: Symbols, extension: Extension) -> None:
        self.symbols = symbols
        self.may_write = extension.kind != "condition"
        self.memories = {
            name: symbols.timer_cells_for("memory", name) for name in extension.remembers
        }
        self.stream: Stream = symbols.stream(extension.name)
        self.amount_slot = symbols.slot()
        self.verbs: dict[str, list[Effect]] = {}
        self.statuses: dict[str, list[Effect]] = {}


class Combatant:
    """One unit. Numbers are exact."""

    def __init__(self, wiring: Wiring, scope: Scope, index: int) -> None:
        self._wiring = wiring
        self._world = scope.world
        self._unit = scope.world.units[index]
        self.index = index

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Combatant) and other.index == self.index

    def __hash__(self) -> int:
        return self.index

    @property
    def name(self) -> str:
        return self._unit.name

    @property
    def side(self) -> str:
        return [*self._world.rules.sides, ""][self._unit.side]

    @property
    def standing(self) -> bool:
        return self._unit.state == units.STANDING

    @property
    def hp(self) -> Fraction:
        return Fraction(self._unit.cells[units.HP], self._world.rules.health_scale)

    @property
    def casting(self) -> str | None:
        unit = self._unit
        idle = unit.casting == units.IDLE
        return None if idle else unit.blueprint.rows[unit.casting].ability.subject.name

    @property
    def position(self) -> tuple[Fraction, Fraction]:
        return Fraction(self._unit.body.x, METRE), Fraction(self._unit.body.y, METRE)

    def distance_to(self, other: Combatant) -> Fraction:
        here, there = self._unit.body, other._unit.body
        return Fraction(length(there.x - here.x, there.y - here.y), METRE)

    def stat(self, name: str) -> Fraction:
        stats = self._wiring.symbols.stats
        slot = stats[_look_up(name, stats, "stat")]
        return Fraction(self._unit.cells[slot.cell], slot.scale)

    def pool(self, name: str) -> Fraction:
        pools = self._wiring.symbols.pools
        pool = pools[_look_up(name, pools, "pool")]
        return Fraction(pool.level(self._unit, self._world.now), pool.scale)

    def stacks(self, name: str) -> int:
        symbols = self._wiring.symbols
        cell = symbols.cell_if_used("word", _look_up(name, symbols.carried_words, "status or tag"))
        return self._unit.cells[cell]

    def has(self, name: str) -> bool:
        return self.stacks(name) > 0

    def cooldown(self, ability: str) -> Fraction:
        """The time until it can be used again."""
        symbols = self._wiring.symbols
        known = {str(name) for name in symbols.game.abilities}
        cell = symbols.cell_if_used("cooldown", _look_up(ability, known, "ability"))
        return Fraction(
            *self._world.rules.seconds(max(self._unit.cells[cell] - self._world.now, 0))
        )

    def recall(self, name: str) -> int:
        """One of the function's `remembers`, which starts each fight at 0."""
        return self._unit.cells[self._memory(name)]

    def remember(self, name: str, value: int) -> None:
        if not self._wiring.may_write:
            raise TypeError("a condition cannot change anything")
        if not isinstance(value, int) or abs(value) > LARGEST_STORED:
            raise ValueError(f"a memory is a whole number within {LARGEST_STORED:,} of 0")
        self._unit.cells[self._memory(name)] = int(value)

    def _memory(self, name: str) -> int:
        memories = self._wiring.memories
        return memories[_look_up(name, memories, "entry of `remembers`")]


class Moment:
    """`source` is the unit that acts or chooses. For a policy, so is `target`."""

    def __init__(self, wiring: Wiring, scope: Scope) -> None:
        self._wiring = wiring
        self._scope = scope
        self.source = Combatant(wiring, scope, scope.source.index)
        self.target = Combatant(wiring, scope, scope.target.index)

    @property
    def time(self) -> Fraction:
        return Fraction(*self._scope.world.rules.seconds(self._scope.world.now))

    @property
    def allies(self) -> list[Combatant]:
        """Those that are standing, the source included, in listed order."""
        return self._standing(self._scope.world.sides[self._scope.source.side])

    @property
    def enemies(self) -> list[Combatant]:
        return self._standing(self._scope.world.opponents[self._scope.source.side])

    def _standing(self, listed: vec[units.Unit]) -> list[Combatant]:
        standing = (unit.index for unit in listed if unit.state == units.STANDING)
        return [Combatant(self._wiring, self._scope, index) for index in standing]

    def roll(self, sides: Amount) -> int:
        """From 1 to `sides`, out of the fight's own luck."""
        if not 1 <= sides <= MOST_SIDES:
            raise ValueError(f"a die has from 1 to {MOST_SIDES:,} sides")
        return self._scope.roll(self._wiring.stream, int(sides), A_DIE) + 1


class Action(Moment):
    """What an effect does lands when the pack's own effects would, through the same steps."""

    def damage(self, unit: Combatant, amount: Amount) -> None:
        self._run(self._wiring.verbs["damage"], unit, amount)

    def heal(self, unit: Combatant, amount: Amount) -> None:
        self._run(self._wiring.verbs["heal"], unit, amount)

    def apply(self, unit: Combatant, status: str, amount: Amount = 0) -> None:
        statuses = self._wiring.statuses
        self._run(statuses[_look_up(status, statuses, "entry of `applies`")], unit, amount)

    def _run(self, effects: list[Effect], unit: Combatant, amount: Amount) -> None:
        scope = self._scope
        scope.put(self._wiring.amount_slot, ratio_of(scope, *exactly(amount).as_integer_ratio()))
        run_on(scope.world, effects, unit.index)
