"""Filling in statuses: their formulas, modifiers, pulses and hooks."""

from librt.vecs import vec
from msgspec.structs import replace

from tiltyard.engine import units, vocabulary
from tiltyard.engine.effects import Effect
from tiltyard.engine.formula.arithmetic import Both
from tiltyard.engine.formula.core import Formula, Node
from tiltyard.engine.formula.readings import EventFlag, EventHas, Has, Magnitude, Stacks
from tiltyard.engine.hooks import UNLIMITED, Demands, Hook
from tiltyard.engine.numbers import LARGEST_STORED, NEVER
from tiltyard.engine.scope import AIM, EVENT_AMOUNT, TARGET
from tiltyard.engine.stats import Modifier
from tiltyard.engine.statuses import Governor, Status
from tiltyard.engine.systems.states import State, States
from tiltyard.engine.vocabulary import TRIGGERS
from tiltyard.packs import limits
from tiltyard.packs.files.tree import Text
from tiltyard.packs.format import content
from tiltyard.packs.format import effects as written
from tiltyard.packs.format.equipment import Item
from tiltyard.packs.format.expansion import Reacting
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.algebra import constant
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.formulas.context import BOTH, IN_A_HOOK, IN_A_PULSE, Context, Fitted, named
from tiltyard.packs.linking.effects import EffectLinker, link_inputs
from tiltyard.packs.linking.equipment import served_by
from tiltyard.packs.linking.fields import link_halo
from tiltyard.packs.linking.machines import link_while
from tiltyard.packs.linking.part_stats import RUNNING, can_stop, while_running
from tiltyard.packs.linking.parts import Parts
from tiltyard.packs.linking.pipelines import pipeline_context
from tiltyard.packs.linking.spans import link_span
from tiltyard.packs.linking.stat_graphs import Edge, edges_of
from tiltyard.packs.linking.status_table import FOREVER, link_duration
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.linking.words import is_percentage

RULES = "rules"
"""The passive that carries the hooks that every unit has."""


def resolve_trigger(
    symbols: Symbols, entry: written.Trigger
) -> tuple[vocabulary.Trigger, list[Expression], bool] | None:
    """The built-in trigger behind an entry, the conditions on the way, and if it is `derived`."""
    derived: bool | None = None
    conditions: list[Expression] = []
    aliases = symbols.game.triggers
    for _ in range(limits.INHERITANCE):
        conditions[:0] = [entry.when] if entry.when else []
        derived = entry.derived if derived is None else derived
        name = entry.trigger
        if name in TRIGGERS:
            return (
                TRIGGERS[name],
                conditions,
                TRIGGERS[name].derived if derived is None else derived,
            )
        if name not in aliases:
            symbols.knows(name, {*TRIGGERS, *aliases}, "trigger")
            return None
        entry = aliases[name]
    symbols.problems.add(entry.place, f"the trigger `{entry.trigger}` is defined by itself")
    return None


def link_states(parts: Parts) -> States | None:
    symbols, states = parts.symbols, []
    for name, entry in sorted(symbols.game.statuses.items()):
        if entry.condition is None:
            continue
        if entry.duration != FOREVER or symbols.in_rounds:
            cause = "a status with `while` needs real time, and `duration: forever`"
            symbols.problems.add(entry.condition.place, cause)
        condition, _ = link_while(symbols, name, entry.condition)
        if status := parts.statuses.status(name):
            states.append(State(status, condition))
    return States(states) if states else None


class StatusFiller:
    def __init__(self, parts: Parts, governor: Governor | None) -> None:
        self._parts = parts
        self._symbols = parts.symbols
        self._governor = governor
        self.edges: dict[Status, list[Edge]] = {}

    def fill(self) -> None:
        """Fill every shell, and those that filling them reaches."""
        while self._parts.statuses.unfilled:
            status, entry = self._parts.statuses.unfilled.pop()
            self._fill(status, entry)

    def _fill(self, status: Status, entry: content.Carried) -> None:
        symbols, name = self._symbols, status.subject.name
        piece, wearer = self._parts.statuses.worn.get(status, (None, None))
        properties, numbers = piece.properties if piece else {}, entry.numbers
        values: dict[str, Node] = {key: constant(value) for key, value in properties.items()}
        if isinstance(entry, content.Status):
            values = {"stacks": Stacks(), "magnitude": Magnitude(status.magnitude_scale)}
        if bool(entry.effects) != bool(entry.every):
            cause = f"`{name}` needs both `every` and `effects`, or neither"
            symbols.problems.add(
                entry.place, cause, "for a one-off effect, use `on_apply` or a hook"
            )
        attributes = {str(key): str(value) for key, value in entry.attributes.items()}
        item, pulses = None, entry.effects
        if piece and isinstance(entry, Item) and entry.is_a_part:
            item = Fitted(piece.slot or next(iter(entry.slot), ""), name)
            if pulses and entry.can_stop:
                pulses = [written.Do(do=pulses, when=Expression(RUNNING, entry.place))]
        context = Context(
            name, IN_A_PULSE, values, numbers, hit="effect", attributes=attributes, item=item
        )
        effects = EffectLinker(self._parts, context, entry.tags, entry.inputs, entry.via, wearer)
        if piece and isinstance(entry, content.Passive) and entry.aura:
            link_halo(self._parts, status, piece, entry.aura)
        if entry.every:
            timing = Context(name, BOTH, values if properties else {}, numbers, item=item)
            status.every = link_span(symbols, entry.every, timing, "every", carried=True)
        own: list[Hook] = []
        if isinstance(entry, content.Status):
            self._fill_landing(status, entry)
            for trigger, listed in (
                (vocabulary.ON_STATUS_GAIN, entry.on_apply),
                (vocabulary.ON_STATUS_EXPIRE, entry.on_expire),
                (vocabulary.ON_STATUS_END, entry.on_end),
            ):
                own += [_own_hook(trigger, effects, listed)] if listed else []
        reacting = replace(context, units=IN_A_HOOK, hit="event").knowing(
            amount=named(EVENT_AMOUNT)
        )
        hooked = EffectLinker(self._parts, reacting, (), entry.inputs, entry.via, wearer)
        serves = served_by(symbols.game, piece.slot) if piece else None
        hooks = [self._hook(hook, hooked, serves) for hook in entry.hooks]
        modifiers = self._modifiers(
            status,
            entry,
            Context(name, values=values, numbers=numbers, own=True, of_a_stat=True, item=item),
        )
        status.link(modifiers, effects.link(pulses), [hook for hook in hooks if hook], own)

    def _fill_landing(self, status: Status, entry: content.Status) -> None:
        symbols, name = self._symbols, status.subject.name
        context = replace(pipeline_context(name), numbers=entry.numbers)
        if entry.attributes:
            context = replace(
                context, attributes={str(k): str(v) for k, v in entry.attributes.items()}
            )
        control = symbols.game.control
        if control is not None and control.tag in entry.tags:
            status.governor = self._governor
        if entry.duration != FOREVER:
            status.duration = link_duration(symbols, entry.duration, context)
        elif status.governor is not None:
            symbols.problems.add(entry.duration.place, "a disabling status cannot last forever")
        status.lands = self._optional(entry.lands, context, "lands")
        status.magnitude = self._optional(entry.magnitude, context, "magnitude")
        blocking = replace(context, units=BOTH, inputs=False)
        status.blocks = self._optional(entry.blocks, blocking, "blocks")
        if entry.absorbs is not None and status.traits & units.HAS_BARRIER:
            uncapped = Text(str(min(LARGEST_STORED // symbols.health_scale, limits.MAGNITUDE)))
            cap = uncapped if entry.absorbs.lower() == "true" else entry.absorbs
            status.barrier_cap = self._optional(cap, Context(name, own=True), "barrier cap")

    def _optional(self, text: Text | None, context: Context, label: str) -> Formula | None:
        return None if text is None else compile_formula(self._symbols, text, context, label)[0]

    def _modifiers(
        self, status: Status, entry: content.Carried, context: Context
    ) -> list[Modifier]:
        symbols, name = self._symbols, status.subject.name
        edges = self.edges[status] = []
        owner = f"{name} in {context.item.slot}" if context.item else name

        def link(stat: Name, text: Text | None, verb: str, idle: int) -> Formula | None:
            if text is None:
                return None
            text = while_running(symbols, text, context, idle)
            formula, reads = compile_formula(symbols, text, context, f"{owner} {verb}")
            edges.extend(edges_of(str(stat), reads, text.place, name))
            return formula

        modifiers = []
        for stat, change in sorted(entry.modify.items()):
            if not symbols.knows(stat, symbols.stats, "stat"):
                continue
            if change.add is None and change.scale is None:
                cause = f"this does not say how `{stat}` changes"
                symbols.problems.add(
                    change.place, cause, "give a number to add, or `{scale: 120%}`"
                )
            if change.add and is_percentage(change.add) and not symbols.stats[stat].percent:
                cause = f"adding `{change.add}` to `{stat}` adds a fraction of one point"
                fix = "for a share of the stat use `scale: 110%`; or write the stat itself with `%`"
                symbols.problems.add(change.add.place, cause, fix)
            add, scale = link(stat, change.add, "adds", 0), link(stat, change.scale, "scales by", 1)
            modifiers.append(Modifier(symbols.stats[stat].cell, add, scale))
        return modifiers

    def _hook(self, entry: written.Hook, linker: EffectLinker, serves: Name | None) -> Hook | None:
        symbols, context = self._symbols, linker.context
        resolved = resolve_trigger(symbols, entry)
        reacting = entry if isinstance(entry, Reacting) else None
        effects = linker.link(entry.effects)
        if resolved is None:
            return None
        trigger, conditions, derived = resolved
        if trigger.bit & vocabulary.OF_TURNS and not symbols.in_rounds:
            cause = f"`{trigger.name}` never comes in a game with no turns"
            symbols.problems.add(entry.place, cause, "add `turns` to the pack")
        # Choosing a target is no event, so nothing can have caused it.
        choosing = trigger.bit == vocabulary.BEFORE_TARGET
        limited = bool(entry.cooldown or entry.once or entry.per_action or entry.every_nth > 1)
        if entry.adjust and not trigger.bit & vocabulary.ADJUSTING:
            fix = "use before_damage, before_damaged, before_heal or before_target"
            symbols.problems.add(entry.place, f"`{trigger.name}` comes too late to `adjust`", fix)
        elif choosing and (entry.effects or limited):
            cause = "`before_target` runs for every candidate, so it can only `adjust`"
            symbols.problems.add(entry.place, cause, "use `after_target` for effects and cooldowns")
        conditions[:0] = reacting.tests if reacting else []
        conditions[:0] = [Expression(f"hit.has('{serves}')", serves.place)] if serves else []
        if can_stop(symbols, context) and trigger.bit != vocabulary.SHUTDOWN.on_target:
            conditions.append(Expression(RUNNING, entry.place))
        event = vocabulary.REACT if reacting else vocabulary.HOOK
        tests = [compile_formula(symbols, text, context, "when")[0] for text in conditions]
        return Hook(
            trigger=trigger.bit,
            conditions=tests,
            demands=_demands_of([test.root for test in tests]),
            effects=vec[Effect](effects),
            adjustments=link_inputs(symbols, entry.adjust, context),
            consumes=vec[Effect](linker.link(reacting.consumes if reacting else [])),
            every_nth=entry.every_nth,
            cooldown=NEVER if entry.once else symbols.steps(entry.cooldown),
            cell=symbols.timer_cells_for("hook", str(symbols.cell_count), 1 + (entry.every_nth > 1))
            if limited
            else units.BLANK,
            per_action=entry.per_action or UNLIMITED,
            derived=choosing or derived,
            direct=entry.direct,
            while_down=entry.while_down,
            event=None if context.owner == RULES else event,
            mutual=bool(reacting and reacting.mutual),
        )


def _demands_of(tests: list[Node]) -> Demands:
    """It stops at the first test that is anything more, since that one might roll or count."""
    demands = Demands()
    while tests:
        match tests.pop(0):
            case Both() as both:
                tests[:0] = [both.left, both.right]
            case EventFlag() as flagged:
                demands.flags |= flagged.flag
            case EventHas() as test:
                demands.event_word = test.word
            case Has() as held if held.who in (TARGET, AIM):
                demands.other_word = held.word
            case _:
                break
    return demands


def _own_hook(trigger: int, linker: EffectLinker, effects: list[written.Effect]) -> Hook:
    return Hook(
        trigger=trigger,
        conditions=[],
        demands=Demands(),
        effects=vec[Effect](linker.link(effects)),
        adjustments=[],
        consumes=vec[Effect](),
        every_nth=1,
        cooldown=0,
        cell=units.BLANK,
        per_action=UNLIMITED,
        derived=True,
        direct=False,
        while_down=True,
        event=None,
    )
