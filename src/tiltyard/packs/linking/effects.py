"""From each verb of the format to the engine's effect."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec.structs import replace

from tiltyard.engine import casting, decisions, health, status_effects, units
from tiltyard.engine.blocks import Block, EachTarget, Report
from tiltyard.engine.callbacks import CalledEffect
from tiltyard.engine.effects import Aim, Effect, Value
from tiltyard.engine.forms import Grow, StatChange, Summon, Transform
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.formula.readings import Has, Named
from tiltyard.engine.hooks import Adjustment
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.paying import EVERY, Reset, Zero
from tiltyard.engine.pipelines import Pipeline
from tiltyard.engine.pool_effects import Gain, Refill
from tiltyard.engine.scope import TARGET
from tiltyard.engine.systems import directives, endings, rescue, schedule
from tiltyard.engine.systems.steering import Engage
from tiltyard.engine.targeting import ALLIES, NO_WORD, Filter, Group, Selector
from tiltyard.engine.vocabulary import Subject
from tiltyard.packs.format import effects as written
from tiltyard.packs.format.reading import FIRST_ARGUMENT
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.formulas.context import WITH_AIM, Context
from tiltyard.packs.linking.controls import link_control
from tiltyard.packs.linking.invoking import Holder, link_invoke
from tiltyard.packs.linking.moves import ENDS, link_move
from tiltyard.packs.linking.parts import Parts
from tiltyard.packs.linking.recall import recall_of
from tiltyard.packs.linking.selectors import count_of, flatten, link_selector
from tiltyard.packs.linking.spans import link_span
from tiltyard.packs.linking.status_table import link_duration
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.linking.tiles import link_on_the_ground
from tiltyard.packs.linking.words import EVERY_ABILITY
from tiltyard.packs.plugins.calls import effect_call
from tiltyard.packs.plugins.moments import Wiring

ORIGINAL = "original"
_READ_INPUTS = (written.Damage, written.Heal, written.Apply)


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


def _alone(effect: written.Effect) -> written.Effect:
    """A named effect that is one effect, and adds nothing to it, needs no block around it."""
    plain = not (
        effect.to or effect.when or effect.let or effect.otherwise or effect.tags or effect.inputs
    )
    if isinstance(effect, written.NamedUse) and plain and len(effect.do) == 1:
        return _alone(effect.do[0])
    return effect


def _is_compound(effect: written.Effect) -> bool:
    return bool(effect.let or effect.otherwise) or isinstance(effect, written.Do)


class EffectLinker:
    """Links the effects of one ability, status or directive, which lends them tags and inputs."""

    def __init__(
        self,
        parts: Parts,
        context: Context,
        tags: Sequence[Name] = (),
        inputs: dict[Name, Expression] | None = None,
        via: Name | None = None,
        holder: Holder = None,
    ) -> None:
        self._parts = parts
        self._symbols = parts.symbols
        if context.hit == "effect":
            context = replace(context, hit_words=frozenset([context.owner, *tags]))
        self.context = context
        self._holder = holder
        self._tags = tags
        self._inputs = inputs or {}
        self._via = via

    def _within(self, context: Context, effect: written.Effect) -> "EffectLinker":
        tags, inputs = [*self._tags, *effect.tags], {**self._inputs, **effect.inputs}
        return EffectLinker(self._parts, context, tags, inputs, self._via, self._holder)

    def with_values(
        self, written_values: dict[Name, Expression]
    ) -> tuple[list[Value], "EffectLinker"]:
        """Named values, and a linker whose formulas can read them."""
        symbols, context, values = self._symbols, self.context, []
        for name, text in written_values.items():
            if name in context.values or name in context.units or not name.isidentifier():
                symbols.problems.add(name.place, f"`{name}` cannot name a value here")
            # Each has its own stream, so that more damage dice shift no later attack roll.
            drawing = replace(context, stream=f"{context.owner}.{name}")
            formula, reads = compile_formula(symbols, text, drawing, name)
            slot, flag = symbols.slot(), symbols.flags.get(name, 0)
            values.append(Value(str(name), slot, formula, flag, rolled=reads.rolls and not flag))
            context = context.knowing(**{str(name): Named(slot)})
        return values, self._within(context, written.Effect()) if values else self

    def link(self, effects: Sequence[written.Effect]) -> list[Effect]:
        return [
            linked
            for effect in map(_alone, effects)
            if not self._reaches_no_one(effect)
            for linked in ([self._block(effect)] if _is_compound(effect) else self._effect(effect))
        ]

    def _reaches_no_one(self, effect: written.Effect) -> bool:
        """What `numbers` switch off costs a fight nothing."""
        if effect.to is None:
            return isinstance(effect, written.Do) and not (
                effect.do or effect.otherwise or effect.let
            )
        flat = flatten(self._symbols, effect.to)
        return count_of(self._symbols, flat, self.context) == 0

    def _block(self, effect: written.Effect) -> Effect:
        """`to` stays outside; `let` and `when` run for each target; the verb goes inside."""
        if effect.otherwise and effect.when is None:
            self._symbols.problems.add(effect.place, "an `else` needs a `when`")
        outside = written.Effect(to=effect.to, tags=effect.tags)
        values, inner = self._within(self.context, effect).with_values(effect.let)
        then = [replace(effect, to=None, when=None, let={}, otherwise=[])]
        condition = None if effect.when is None else inner._formula(effect.when, "when")
        linked = inner.link(effect.do if isinstance(effect, written.Do) else then)
        otherwise = inner.link(effect.otherwise)
        reaches = 0
        for part in (*linked, *otherwise):
            reaches |= part.reaches if part.to is None else units.ON_THE_BOARD
        return Block(self._aim(outside), reaches, values, condition, linked, otherwise)

    def _steps(self, effect: written.Damage | written.Heal) -> Pipeline:
        parts, via = self._parts, effect.via
        steps = parts.heal
        if isinstance(effect, written.Damage):
            steps, via = parts.damage, via or self._via
        if via is not None and self._symbols.knows(via, parts.pipelines, "pipeline"):
            steps = parts.pipelines[via]
        return steps.for_hit([self.context.owner, *self._tags, *effect.tags])

    def _changes(self, stats: dict[Name, Expression]) -> list[StatChange]:
        symbols = self._symbols
        return [
            StatChange(
                str(name),
                *symbols.stats[name][:2],
                symbols.bonus_cell(name),
                self._formula(text, name),
            )
            for name, text in sorted(stats.items())
            if symbols.knows(name, symbols.stats, "stat")
        ]

    def _transform(self, effect: written.Transform, aim: Aim) -> Iterator[Effect]:
        kind = effect.transform
        if not self._symbols.knows_among(kind, "unit", self._symbols.game.units, [ORIGINAL]):
            return
        form = units.ORIGINAL if kind == ORIGINAL else self._parts.form(kind)
        if form is not None:
            yield Transform(aim, form, Subject(str(kind), [], 0), self._changes(effect.stats))

    def _summon(self, effect: written.Summon) -> Iterator[Effect]:
        self._parts.summons = True
        aim = self._aim(replace(effect, to=effect.to or written.Selector(side="self")))
        count, changes = self._formula(effect.count, "count"), self._changes(effect.stats)
        if (form := self._parts.form(effect.summon)) is not None:
            yield Summon(aim, form, count, ENDS[effect.at], changes)

    def _on_the_ground(self, effect: written.Lay | written.Wreck) -> Iterator[Effect]:
        """It happens once, unless it is `at` each target."""
        once = None if effect.at == "target" else written.Selector(side="self")
        aim, duration = self._aim(replace(effect, to=effect.to or once)), None
        if isinstance(effect, written.Lay) and effect.duration is not None:
            duration = link_span(self._symbols, effect.duration, self.context, "duration")
        return link_on_the_ground(self._symbols, effect, aim, self._formula, duration)

    def _called(self, effect: written.Called, aim: Aim) -> Effect:
        symbols = self._symbols
        extension = symbols.plugins.of_kind("effect")[effect.name]
        takes, wiring = extension.takes, Wiring(symbols, extension)
        arguments = {}
        for key, text in effect.arguments.items():
            name = Name(next(iter(takes), "value"), key.place) if key == FIRST_ARGUMENT else key
            if symbols.knows(name, takes, f"argument of {effect.name}"):
                arguments[str(name)] = self._formula(text, name)
        for wanted, parameter in takes.items():
            if wanted not in arguments and parameter.default is parameter.empty:
                symbols.problems.add(effect.place, f"`{effect.name}` needs `{wanted}`")
        context = self.context.knowing(amount=Named(wiring.amount_slot))
        linker, amount = self._within(context, effect), Expression("amount", effect.place)
        wiring.verbs["damage"] = linker.link([written.Damage(damage=amount)])
        wiring.verbs["heal"] = linker.link([written.Heal(heal=amount)])
        for status in extension.applies:
            giving = written.Apply(apply=Name(status, effect.place), amount=amount)
            wiring.statuses[status] = linker.link([giving])
        symbols.sees_actions = True
        return CalledEffect(aim, effect_call(extension, wiring, arguments))

    def for_each_target(self, effects: Sequence[written.Effect]) -> list[Effect]:
        """An ability's effects. If any reads `nth` or `removed`, each target gets them in turn."""
        self._symbols.counts_targets = False
        linked = self.link(effects)
        if not self._symbols.counts_targets:
            return linked
        return [EachTarget(self._aim(written.Effect()), linked)]

    def _formula(self, text: Expression, label: str) -> Formula:
        return compile_formula(self._symbols, text, self.context, label)[0]

    def _aim(self, effect: written.Effect, to: Selector | None = None) -> Aim:
        symbols, context = self._symbols, self.context
        if effect.to is not None:
            to = link_selector(symbols, effect.to, context)
        lent = self._inputs if isinstance(effect, _READ_INPUTS) else {}
        return Aim(
            symbols.subject(context.owner, [*self._tags, *effect.tags]),
            to,
            None if effect.when is None else self._formula(effect.when, "when"),
            link_inputs(symbols, lent | effect.inputs, context),
        )

    def _effect(self, effect: written.Effect) -> Iterator[Effect]:
        symbols = self._symbols
        if any(tag not in self._tags for tag in effect.tags):
            yield from self._within(self.context, effect)._effect(effect)
            return
        aim = self._aim(
            effect, self._callable(effect) if isinstance(effect, written.Call) else None
        )
        match effect:
            case written.Damage(damage=amount):
                formula, steps = self._formula(amount, "amount"), self._steps(effect)
                recall = None if symbols.game.hit.inputs else recall_of(formula, steps)
                yield health.Damage(aim, formula, steps, recall)
            case written.Heal(heal=amount):
                reaches = units.STANDING | units.FALLING * symbols.game.resolve.last_breath
                yield health.Heal(
                    aim, self._formula(amount, "amount"), self._steps(effect), reaches
                )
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
                yield from filter(
                    None, [link_move(symbols, effect, aim, self._formula, self._stagger)]
                )
            case written.Engage() if symbols.has_a_plane(effect.place, "`engage`"):
                yield Engage(aim)
            case written.Setback(setback=cast, channel=channel):
                spans = (
                    link_span(symbols, t, self.context, "setback") for t in (cast, channel or cast)
                )
                yield casting.Setback(aim, *spans)
            case written.Called():
                yield self._called(effect, aim)
            case written.Call():
                yield schedule.Call(aim)
            case written.Earn():
                yield from self._earn(effect, aim)
            case written.Report(report=word):
                words = [*symbols.words([word], symbols.tags, "tag"), *aim.subject.words]
                yield Report(aim, Subject(str(word), words, 0), quiet=effect.quiet)
            case written.Refill(refill=pool) if symbols.knows(pool, symbols.pools, "pool"):
                yield Refill(aim, symbols.pools[pool])
            case written.Lay() | written.Wreck():
                yield from self._on_the_ground(effect)
            case written.Reset(reset=word) if word in symbols.game.counters:
                if effect.by or effect.share.value != 1:
                    cause = "a counter goes back to zero, so it takes no `by` or `share`"
                    symbols.problems.add(effect.place, cause)
                yield Zero(aim, symbols.counter_cell(word))
            case written.Invoke():
                yield from filter(
                    None, [link_invoke(self._parts, effect, aim, self.context, self._holder)]
                )
            case written.Reset(reset=word) if symbols.knows(
                word, {EVERY_ABILITY, *symbols.ability_words, *symbols.game.counters}, "ability"
            ):
                yield self._reset(effect, aim)
            case written.Grow(grow=stats):
                for name in stats.keys() & symbols.game.attributes.keys():
                    cause = f"`{name}` is an attribute, which cannot grow"
                    symbols.problems.add(effect.place, cause, "`transform` the unit")
                yield Grow(aim, units.STANDING, self._changes(stats))
            case written.Transform():
                yield from self._transform(effect, aim)
            case written.Summon():
                yield from self._summon(effect)
            case written.Operate() | written.Warm():
                yield from link_control(symbols, effect, aim, self._formula)
            case written.Reveal():
                yield decisions.Reveal(aim)

    def _reset(self, effect: written.Reset, aim: Aim) -> Effect:
        symbols, share = self._symbols, effect.share.value
        if not 0 < share <= 1:
            symbols.problems.add(effect.share.place, "a `share` is above 0%, and up to 100%")
            share = Fraction(1)
        word = EVERY if effect.reset == EVERY_ABILITY else symbols.word(effect.reset)
        by = link_span(symbols, effect.by, self.context, "by") if effect.by else None
        return Reset(aim, word, by, share.as_integer_ratio())

    def _apply(self, effect: written.Apply, aim: Aim) -> Iterator[Effect]:
        amount = None if effect.amount is None else self._formula(effect.amount, "amount")
        duration = None
        if effect.duration is not None:
            duration = link_duration(self._symbols, effect.duration, self.context)
        status = self._parts.statuses.status(effect.apply)
        if status is None:
            return
        entry = self._symbols.game.statuses[effect.apply]
        if status.traits & units.HAS_BARRIER and amount is None and entry.magnitude is None:
            cause = f"the barrier `{effect.apply}` has no strength"
            self._symbols.problems.add(effect.place, cause, "give this effect an `amount`")
        yield status_effects.Apply(aim, status, duration, amount, effect.stacks)

    def _callable(self, effect: written.Call) -> Selector:
        self._symbols.is_tag(effect.call)
        tagged = Formula(Has(TARGET, self._symbols.word(effect.call)), "", "")
        return Selector(
            group=Group(ALLIES, units.WAITING),
            reach=None,
            nearest=False,
            loyal=None,
            filters=[Filter(str(effect.call), tagged)],
            terms=[],
            sign=1,
            count=effect.count,
            ties=None,
            weight=None,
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

    def _stagger(self) -> Effect | None:
        rules = self._symbols.game.lanes
        if rules is None or rules.stagger is None:
            return None
        context = Context("stagger", WITH_AIM, hit="effect")
        return EffectLinker(self._parts, context).link([rules.stagger])[0]
