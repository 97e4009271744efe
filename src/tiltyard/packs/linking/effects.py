"""From each verb of the format to the engine's effect."""

from collections.abc import Iterator, Sequence

from tiltyard.engine import casting, decisions, health, status_effects, units
from tiltyard.engine.effects import Aim, Effect
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.formula.readings import Has
from tiltyard.engine.hooks import Adjustment
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.pool_effects import Gain
from tiltyard.engine.scope import TARGET
from tiltyard.engine.space import lane_moves
from tiltyard.engine.systems import directives, endings, rescue, schedule
from tiltyard.engine.targeting import ALLIES, NO_WORD, Filter, Group, Selector
from tiltyard.packs.format import effects as written
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.formulas.context import WITH_AIM, Context
from tiltyard.packs.linking.parts import Parts
from tiltyard.packs.linking.selectors import link_selector
from tiltyard.packs.linking.status_table import link_duration
from tiltyard.packs.linking.symbols import Symbols

_DIRECTIONS = {
    None: lane_moves.NOWHERE,
    "up": lane_moves.UPWARD,
    "down": lane_moves.DOWNWARD,
    "front": lane_moves.FORWARD,
    "rear": lane_moves.REARWARD,
}


def link_inputs(
    symbols: Symbols, given: dict[Name, Expression], context: Context
) -> list[Adjustment]:
    return [
        Adjustment(symbols.input_slots[name], compile_formula(symbols, text, context, name)[0])
        for name, text in sorted(given.items())
        if symbols.knows(name, symbols.input_slots, "hit input")
    ]


def link_charges(symbols: Symbols) -> directives.Charges | None:
    rules = symbols.game.directives
    if rules is None:
        return None
    cell = symbols.named_cells("commander", count=directives.COMMANDER_CELLS)
    start, hold, spend = rules.charges.start, rules.charges.hold, rules.charges.spend
    return directives.Charges(cell, start, hold, spend, rules.meter)


class EffectLinker:
    """Links the effects of one ability, status or directive, which lends them tags and inputs."""

    def __init__(
        self,
        parts: Parts,
        context: Context,
        tags: Sequence[Name] = (),
        inputs: dict[Name, Expression] | None = None,
    ) -> None:
        self._parts = parts
        self._symbols = parts.symbols
        self._context = context
        self._tags = tags
        self._inputs = inputs or {}

    def link(self, effects: Sequence[written.Effect]) -> list[Effect]:
        return [linked for effect in effects for linked in self._effect(effect)]

    def _formula(self, text: Expression, label: str) -> Formula:
        return compile_formula(self._symbols, text, self._context, label)[0]

    def _aim(self, effect: written.Effect, to: Selector | None = None) -> Aim:
        symbols, context = self._symbols, self._context
        if effect.to is not None:
            to = link_selector(symbols, effect.to, context)
        return Aim(
            symbols.subject(context.owner, [*self._tags, *effect.tags]),
            to,
            None if effect.when is None else self._formula(effect.when, "when"),
            link_inputs(symbols, {**self._inputs, **effect.inputs}, context),
        )

    def _effect(self, effect: written.Effect) -> Iterator[Effect]:
        symbols = self._symbols
        aim = self._aim(
            effect, self._callable(effect) if isinstance(effect, written.Call) else None
        )
        words = [self._context.owner, *self._tags, *effect.tags]
        match effect:
            case written.Damage(damage=amount):
                steps = self._parts.damage.for_hit(words)
                yield health.Damage(aim, self._formula(amount, "amount"), steps)
            case written.Heal(heal=amount):
                steps = self._parts.heal.for_hit(words)
                yield health.Heal(aim, self._formula(amount, "amount"), steps)
            case written.Apply():
                yield from self._apply(effect, aim)
            case written.Remove(remove=name, count=count):
                for word in symbols.words([name], symbols.carried_words, "status or tag"):
                    yield status_effects.Remove(aim, word, count or status_effects.EVERY_MATCH)
            case written.Gain(gain=amounts, limit=limit):
                for pool, amount in sorted(amounts.items()):
                    formula = self._formula(amount, pool)
                    if symbols.knows(pool, symbols.pools, "pool"):
                        cap = None if limit is None else symbols.gain_limit(pool, limit)
                        yield Gain(aim, symbols.pools[pool], formula, cap)
            case written.Interrupt(interrupt="action"):
                yield casting.Interrupt(aim)
            case written.Interrupt():
                cell = symbols.named_cells("retreat")
                yield endings.InterruptRetreat(aim, symbols.subject("retreat"), cell)
            case written.Revive(revive=amount):
                most = symbols.game.downed.revives
                yield rescue.Revive(
                    aim, self._formula(amount, "amount"), NEVER if most is None else most
                )
            case written.Execute():
                yield rescue.Execute(aim)
            case written.Move():
                yield from self._move(effect, aim)
            case written.Call():
                yield schedule.Call(aim)
            case written.Earn():
                yield from self._earn(effect, aim)
            case written.Reveal():
                yield decisions.Reveal(aim)

    def _apply(self, effect: written.Apply, aim: Aim) -> Iterator[Effect]:
        amount = None if effect.amount is None else self._formula(effect.amount, "amount")
        duration = effect.duration and link_duration(self._symbols, effect.duration, self._context)
        status = self._parts.statuses.status(effect.apply)
        if status is None:
            return
        entry = self._symbols.game.statuses[effect.apply]
        if status.traits & units.HAS_BARRIER and amount is None and entry.magnitude is None:
            cause = f"the barrier `{effect.apply}` has no strength"
            self._symbols.problems.add(effect.place, cause, "give this effect an `amount`")
        yield status_effects.Apply(aim, status, duration or None, amount, effect.stacks)

    def _callable(self, effect: written.Call) -> Selector:
        self._symbols.is_tag(effect.call)
        tagged = Formula(Has(TARGET, self._symbols.word(effect.call)), "", "")
        return Selector(
            group=Group(ALLIES, units.WAITING),
            filters=[Filter(str(effect.call), tagged)],
            terms=[],
            sign=1,
            count=effect.count,
            ties=None,
            reads_inputs=False,
            report=NO_WORD,
        )

    def _earn(self, effect: written.Earn, aim: Aim) -> Iterator[Effect]:
        symbols, name = self._symbols, effect.earn
        feats = symbols.game.directives.feats if symbols.game.directives else {}
        if symbols.knows(name, feats, "feat") and (charges := link_charges(symbols)):
            cell = symbols.named_cells("feat", name)
            feat = directives.Feat(symbols.subject(name), feats[name].points, feats[name].cap, cell)
            yield directives.Earn(aim, charges, feat)

    def _move(self, effect: written.Move, aim: Aim) -> Iterator[Effect]:
        lanes, problems = self._symbols.lanes, self._symbols.problems
        if lanes is None:
            problems.add(effect.place, "`move` needs lanes", "add `lanes: 3` to the pack")
            return
        forced = effect.move in ("push", "pull")
        if effect.toward and not (
            effect.move == "shift" or (forced and effect.toward in ("up", "down"))
        ):
            problems.add(effect.place, f"a {effect.move} cannot go `toward: {effect.toward}`")
        direction = _DIRECTIONS[effect.toward]
        if forced:
            sense = 1 if effect.move == "push" else -1
            yield lane_moves.Force(aim, lanes, sense, direction, self._stagger())
        elif effect.move == "shift":
            yield lane_moves.Shift(aim, lanes, direction)
        else:
            moves = {
                "swap": lane_moves.Swap,
                "invade": lane_moves.Invade,
                "return": lane_moves.Return,
            }
            yield moves[effect.move](aim, lanes)

    def _stagger(self) -> Effect | None:
        rules = self._symbols.game.lanes
        if rules is None or rules.stagger is None:
            return None
        context = Context("stagger", WITH_AIM, hit="effect")
        return EffectLinker(self._parts, context).link([rules.stagger])[0]
