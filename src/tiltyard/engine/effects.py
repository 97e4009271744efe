"""Effects propose; a commit applies. This is the part that every effect shares."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from tiltyard.engine import reasons
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.hooks import Adjustment
from tiltyard.engine.journal import aside
from tiltyard.engine.targeting import Selector
from tiltyard.engine.units import STANDING
from tiltyard.engine.vocabulary import Subject

if TYPE_CHECKING:
    from tiltyard.engine.reasons import Reason
    from tiltyard.engine.scope import Scope
    from tiltyard.engine.units import Held, Unit
    from tiltyard.engine.working import Working
    from tiltyard.engine.world import World

# When a proposal lands within a commit: health, then what takes away, then statuses, then the rest.
HARM: Final = 1
MEND: Final = 2
TAKING: Final = 4
STATUS: Final = 8
OTHER: Final = 16


@final
class Value:
    """A named value. If it has a `flag`, the hits that follow carry it when it is not zero."""

    def __init__(self, name: str, slot: i64, formula: Formula, flag: i64, *, rolled: bool) -> None:
        self.name: Final = name
        self.slot: Final = slot
        self.formula: Final = formula
        self.flag: Final = flag
        self.rolled: Final = rolled


@final
class Aim:
    """The options that any effect may have.

    `subject` names the ability or status behind the effect and has the tags of both.
    """

    def __init__(
        self,
        subject: Subject,
        to: Selector | None,
        when: Formula | None,
        inputs: list[Adjustment],
    ) -> None:
        self.subject: Final = subject
        self.to: Final = to
        self.when: Final = when
        self.inputs: Final = vec[Adjustment](inputs)


class Effect:
    def __init__(self, aim: Aim, reaches: i64 = STANDING) -> None:
        self.subject: Final = aim.subject
        self.to: Final = aim.to
        self.when: Final = aim.when
        self.inputs: Final = aim.inputs
        self.reaches: Final = reaches

    @final
    def run(self, world: World, targets: vec[Unit]) -> None:
        """Propose this effect to each target, or to those that its own selector picks."""
        scope = world.scope
        scope.effect = self.subject
        if self.to is not None:
            targets = self.to.gather(scope)
        for target in targets:
            if not target.state & self.reaches:
                continue
            scope.turn_to(target)
            if world.journal.recording:
                world.journal.start_working()
            if self.when is None or self.when.holds(scope):
                self.propose(world, scope, target)
            else:
                aside(world, scope.source, target, self.subject, reasons.CONDITION)

    @final
    def load_inputs(self, scope: Scope) -> None:
        inputs = scope.world.rules.inputs
        if len(inputs.inputs):
            inputs.reset(scope)
            for given in self.inputs:
                scope.put(given.slot, given.amount.ratio(scope))

    def propose(self, world: World, scope: Scope, target: Unit) -> None:
        """Read the state and add to `world.batch`. Change nothing that a formula could see."""
        world.batch.add(world, self, OTHER, target, 0)

    def land(self, world: World, proposal: Proposal) -> None:
        raise NotImplementedError

    def refusal(self, world: World, target: Unit) -> Reason | None:
        """Why the effect is certain to fail, for callers that must know before they pay."""
        return None


@final
class Proposal:
    def __init__(self, effect: Effect, unit: Unit) -> None:
        self.effect = effect
        self.source = unit
        self.target = unit
        self.kind: i64 = OTHER
        self.amount: i64 = 0
        self.extra: i64 = 0  # the effect's own: flags of a hit, steps of a status
        self.every: i64 = 0
        self.amounts = vec[i64]()
        self.blocker: Held | None = None
        self.cause: i64 = 0
        self.action: i64 = 0
        self.depth: i64 = 0
        self.working: Working | None = None

    def resume(self, world: World) -> None:
        """Make the events that follow belong to whatever made this proposal."""
        world.cause = self.cause
        world.action = self.action
        world.depth = self.depth
        if world.journal.recording and self.working is not None:
            world.journal.working = self.working
            self.working = None


@final
class Batch:
    """Proposals that will land together. The objects are reused from commit to commit."""

    def __init__(self) -> None:
        self.proposals = vec[Proposal]()
        self.count: i64 = 0
        self.kinds: i64 = 0

    def add(self, world: World, effect: Effect, kind: i64, target: Unit, amount: i64) -> Proposal:
        if self.count == len(self.proposals):
            self.proposals = append(self.proposals, Proposal(effect, target))
        proposal = self.proposals[self.count]
        self.count += 1
        self.kinds |= kind
        proposal.effect = effect
        proposal.source = world.scope.source
        proposal.target = target
        proposal.kind = kind
        proposal.amount = amount
        proposal.cause = world.cause
        proposal.action = world.action
        proposal.depth = world.depth
        if world.journal.recording:
            proposal.working = world.journal.take_working()
        return proposal

    def add_removal(self, world: World, effect: Effect, target: Unit) -> None:
        """Add one in the middle of working out another, which keeps its working."""
        proposal = self.add(world, effect, TAKING, target, 0)
        if world.journal.recording and proposal.working is not None:
            world.journal.working, proposal.working = proposal.working, None

    def clear(self) -> None:
        self.count = 0
        self.kinds = 0
