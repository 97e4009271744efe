"""The steps that a pack runs on every hit or heal, and the inputs that effects give them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tiltyard.engine.formula.core import Formula
from tiltyard.engine.ratios import Ratio
from tiltyard.engine.scope import EFFECT_AMOUNT

if TYPE_CHECKING:
    from tiltyard.engine.scope import Scope


@final
class Input:
    def __init__(self, slot: i64, default: Ratio) -> None:
        self.slot: Final = slot
        self.default: Final = default


@final
class Inputs:
    def __init__(self, inputs: list[Input]) -> None:
        self.inputs: Final = vec[Input](inputs)

    def reset(self, scope: Scope) -> None:
        for entry in self.inputs:
            scope.put(entry.slot, entry.default)


@final
class Step:
    """A named formula. If it has a `flag`, the event carries that flag when it is not zero."""

    def __init__(self, formula: Formula, slot: i64, flag: i64) -> None:
        self.formula: Final = formula
        self.slot: Final = slot
        self.flag: Final = flag


@final
class Pipeline:
    def __init__(self, steps: list[Step], last: Formula | None) -> None:
        self.steps: Final = vec[Step](steps)
        self.last: Final = last

    def run(self, scope: Scope, amount: Ratio, origin: Formula) -> i64:
        """Return the last step in units of HP, and leave the flags in `scope.raised`."""
        if self.last is None:
            scope.raised = scope.marks
            return max(origin.store(scope, amount, scope.world.rules.health_scale), 0)
        scope.put(EFFECT_AMOUNT, amount)
        raised = scope.marks
        for step in self.steps:
            value = step.formula.ratio(scope)
            if step.flag and value[0] != 0:
                raised |= step.flag
            scope.put(step.slot, value)
        scope.raised = raised
        return max(self.last.stored(scope, scope.world.rules.health_scale), 0)
