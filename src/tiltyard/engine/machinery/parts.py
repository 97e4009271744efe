"""One worn item's share of its wearer's stats, and what running costs it.

A `Stat` here is a condition, which the machinery sets. A bare cell is a resolved stat, which it
only reads. That of a stat which the item lacks is BLANK.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.machinery.amounts import WHOLE, add_up, in_a_step, part_of
from tiltyard.engine.machinery.heat import Thermal
from tiltyard.engine.stats import Stat, put
from tiltyard.engine.units import BLANK
from tiltyard.engine.vocabulary import Subject

if TYPE_CHECKING:
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.units import Unit
    from tiltyard.engine.world import World

WORN_OUT_AT: Final = WHOLE // 100

# What the machinery keeps for each slot, beside its stats.
FAULT: Final = 0
SHORT: Final = 1
REQUEST: Final = 2
SLOT_CELLS: Final = 3


@final
class Wiring:
    """What a part gives to the bus, keeps for it, and takes from it."""

    def __init__(
        self,
        *,
        tier: Stat,
        throttle: Stat,
        supply: Stat,
        charge: Stat,
        output: i64,
        storage: i64,
        draw: i64,
        capacitor: i64,
        recharge: i64,
    ) -> None:
        self.tier: Final = tier
        self.throttle: Final = throttle
        self.supply: Final = supply
        self.charge: Final = charge
        self.output: Final = output
        self.storage: Final = storage
        self.draw: Final = draw
        self.capacitor: Final = capacitor
        self.recharge: Final = recharge
        self.is_continuous: Final = draw != BLANK and capacitor == BLANK
        self.generates: Final = output != BLANK
        self.consumes: Final = draw != BLANK or capacitor != BLANK

    def is_charging(self, unit: Unit) -> bool:
        return unit.cells[self.charge.cell] < unit.cells[self.capacitor]


@final
class Wear:
    """`repairs` is what losing all of the `most` durability would cost."""

    def __init__(self, durability: Stat, wear: i64, most: i64, repairs: i64, totals: Costs) -> None:
        self.durability: Final = durability
        self.wear: Final = wear
        self.most: Final = most
        self.repairs: Final = repairs
        self.totals: Final = totals

    def spend(self, world: World, unit: Unit, amount: i64) -> None:
        before = unit.cells[self.durability.cell]
        if amount <= 0 or before == 0:
            return
        after = max(before - amount, 0)
        put(world, unit, self.durability, after)
        add_up(unit, self.totals.wear, before - after)
        worth = part_of(self.repairs, before, self.most) - part_of(self.repairs, after, self.most)
        self.totals.charge(unit, self.totals.repairs, worth)


@final
class Costs:
    """The cells of a unit's running totals."""

    def __init__(self, wear: i64, repairs: i64, supplies: i64, cost: i64) -> None:
        self.wear: Final = wear
        self.repairs: Final = repairs
        self.supplies: Final = supplies
        self.cost: Final = cost

    def charge(self, unit: Unit, account: i64, money: i64) -> None:
        add_up(unit, account, money)
        add_up(unit, self.cost, money)


@final
class Stock:
    """Units of a consumable, which each hold as much. One is paid for when it is opened."""

    def __init__(self, left: Stat, holds: i64, price: i64, totals: Costs) -> None:
        self.left: Final = left
        self.holds: Final = holds
        self.price: Final = price
        self.totals: Final = totals

    def take(self, world: World, unit: Unit, amount: i64) -> None:
        before = unit.cells[self.left.cell]
        put(world, unit, self.left, before - amount)
        opened = before // self.holds - (before - amount) // self.holds
        self.totals.charge(unit, self.totals.supplies, part_of(self.price, opened, 1))


@final
class Burner:
    """It draws on its `stocks` in order, and needs enough for a whole step or use."""

    def __init__(self, stocks: list[Stock], burn: i64, use_burn: i64) -> None:
        self.stocks: Final = vec[Stock](stocks)
        self.burn: Final = burn
        self.use_burn: Final = use_burn

    def is_dry(self, world: World, unit: Unit) -> bool:
        left: i64 = 0
        for stock in self.stocks:
            left += unit.cells[stock.left.cell]
        needed = max(in_a_step(world, unit.cells[self.burn]), unit.cells[self.use_burn])
        return left < max(needed, 1)

    def take(self, world: World, unit: Unit, amount: i64) -> None:
        for stock in self.stocks:
            if (taken := min(amount, unit.cells[stock.left.cell])) > 0:
                stock.take(world, unit, taken)
                amount -= taken


@final
class Part:
    """`subject` is named for its slot, and has the item's name and tags as words."""

    def __init__(
        self,
        *,
        subject: Subject,
        slot: i64,
        running: Stat,
        runs: Formula | None,
        wiring: Wiring | None,
        thermal: Thermal | None,
        wear: Wear | None,
        stock: Stock | None,
        burner: Burner | None,
    ) -> None:
        self.subject: Final = subject
        self.slot: Final = slot
        self.running: Final = running
        self.runs: Final = runs
        self.wiring: Final = wiring
        self.thermal: Final = thermal
        self.wear: Final = wear
        self.stock: Final = stock
        self.burner: Final = burner

    def is_running(self, unit: Unit) -> bool:
        return unit.cells[self.running.cell] != 0

    def fault(self, world: World, unit: Unit) -> Reason | None:
        """Why it could not run, even if it were wanted."""
        if self.wear is not None and unit.cells[self.wear.durability.cell] <= WORN_OUT_AT:
            return reasons.WORN_OUT
        if self.stock is not None and unit.cells[self.stock.left.cell] <= 0:
            return reasons.NO_FUEL
        if self.burner is not None and self.burner.is_dry(world, unit):
            return reasons.NO_FUEL
        return None if self.thermal is None else self.thermal.fault(unit)

    def refusal(self, world: World, unit: Unit) -> Reason | None:
        """Why its action cannot be used now."""
        if (fault := self.fault(world, unit)) is not None:
            return fault
        if not self.is_running(unit):
            return reasons.SWITCHED_OFF
        if self.wiring is not None and self.wiring.is_charging(unit):
            return reasons.NOT_CHARGED
        return None

    def activate(self, world: World, unit: Unit) -> None:
        """Pay for one use."""
        cells = unit.cells
        if self.wiring is not None and self.wiring.capacitor != BLANK:
            put(world, unit, self.wiring.charge, 0)
        if self.thermal is not None:
            self.thermal.outlet.warm(unit, cells[self.thermal.use_heat])
        if self.burner is not None:
            self.burner.take(world, unit, cells[self.burner.use_burn])
        # A continuous part's pulses make up one long use, which `work` pays for.
        if self.wear is not None and (self.wiring is None or not self.wiring.is_continuous):
            self.wear.spend(world, unit, cells[self.wear.wear])

    def work(self, world: World, unit: Unit) -> None:
        """Pay for a step of running, as far as it was throttled and fed."""
        cells, wiring = unit.cells, self.wiring
        effort: i64 = WHOLE
        busy = False
        if wiring is not None:
            effort = cells[wiring.throttle.cell]
            if wiring.draw != BLANK:
                effort = part_of(effort, cells[wiring.supply.cell], WHOLE)
            busy = cells[wiring.output] > 0 or cells[wiring.draw] > 0
        # A part in an earlier slot may have just burnt the last of a shared stock.
        if effort == 0 or (self.burner is not None and self.burner.is_dry(world, unit)):
            return
        if self.thermal is not None:
            busy |= self.thermal.work(world, unit, effort)
        if self.burner is not None and cells[self.burner.burn] > 0:
            burnt = part_of(in_a_step(world, cells[self.burner.burn]), effort, WHOLE)
            self.burner.take(world, unit, burnt)
            busy = True
        if busy and self.wear is not None:
            self.wear.spend(world, unit, in_a_step(world, cells[self.wear.wear]))
