"""Linking abilities, and the priority rows that use them."""

from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from tiltyard.engine import abilities, units
from tiltyard.engine.abilities import Ability, Cast, CooldownGroup, Flight, Row
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.pools import Cost
from tiltyard.engine.scope import SOURCE
from tiltyard.engine.systems import auras
from tiltyard.engine.targeting import Selector
from tiltyard.packs.format import content
from tiltyard.packs.format import effects as written
from tiltyard.packs.format.expansion import Operation
from tiltyard.packs.format.plane import Aura
from tiltyard.packs.format.values import Expression, Name, Number
from tiltyard.packs.formulas.compiler import compile_formula, constant_value
from tiltyard.packs.formulas.context import BOTH, WITH_AIM, Context, Fitted, Reads
from tiltyard.packs.linking.effects import EffectLinker
from tiltyard.packs.linking.fields import is_all_around, lasting_status
from tiltyard.packs.linking.parts import Parts
from tiltyard.packs.linking.patches import Patching, patched
from tiltyard.packs.linking.selectors import flatten, link_area, link_selector, narrow, refine
from tiltyard.packs.linking.spans import link_span

AUTO_ATTACK = "auto"
"""Under manual control, an ability with this tag needs no order. Nor does a kind's `fallback`."""
_LOST_TARGET = {
    "fizzle": abilities.FIZZLES,
    "retarget": abilities.RETARGETS,
    "ground": abilities.HITS_GROUND,
}


class _Linked(NamedTuple):
    entry: content.Ability
    ability: Ability
    target: written.Selector
    selector: Selector
    conditions: list[tuple[Formula, Reads]]


class AbilityLinker:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._symbols = parts.symbols
        self._linked: dict[tuple[str, ...], _Linked] = {}
        self._rows: dict[object, Row] = {}
        self._invoking: list[str] = []
        parts.link_invoked = self._invoked

    def row(
        self,
        entry: content.Row,
        index: int,
        patches: Iterable[Patching] = (),
        fallback: Name | None = None,
    ) -> Row | None:
        """`patches` are all of its fighter's, and so is the `fallback`."""
        symbols, name = self._symbols, entry.use
        if not symbols.knows(name, symbols.game.abilities, "ability"):
            self._conditions(name, content.Ability(), entry.when)
            return None
        suited = [each for each in patches if each.suits(symbols.game, name)]
        if (version := (name, *(each.key for each in suited))) not in self._linked:
            ability = patched(symbols.game.abilities[name], (each.patch for each in suited))
            self._linked[version] = self._link(name, ability)
        automatic = name == fallback or AUTO_ATTACK in self._linked[version].entry.tags
        key = (
            version,
            automatic,
            index,
            entry.place,
            entry.when,
            entry.weight,
            repr(entry.target),
            symbols.parameters_key,
        )
        if key not in self._rows:
            self._rows[key] = self._row(entry, index, self._linked[version], automatic=automatic)
        return self._rows[key]

    def _row(self, entry: content.Row, index: int, linked: _Linked, *, automatic: bool) -> Row:
        symbols, name = self._symbols, entry.use
        selector = linked.selector
        if entry.target is not None:
            policy = narrow(symbols, linked.target, entry.target)
            selector = link_selector(symbols, policy, self._choosing(name, linked.entry))
        conditions = [*linked.conditions, *self._conditions(name, linked.entry, entry.when)]
        weight = self._conditions(name, linked.entry, entry.weight, "weight")
        restless = symbols.reach_follows_clock or selector.reach is not None
        restless |= isinstance(linked.entry, Operation)
        places = [
            test for test, r in conditions if r.readings == r.places and not (r.target or r.clock)
        ]
        return Row(
            index=index,
            ability=linked.ability,
            selector=selector,
            legal=linked.selector,
            before=[test for test, reads in conditions if not reads.target],
            after=[test for test, reads in conditions if reads.target],
            place=next(iter(places), None) if symbols.line else None,
            weight=weight[0][0] if weight else None,
            restless=restless or any(r.clock for _, r in conditions + weight),
            automatic=automatic,
        )

    def _conditions(
        self, owner: Name, entry: content.Ability, text: Expression | None, label: str = "when"
    ) -> list[tuple[Formula, Reads]]:
        if text is None:
            return []
        context = self._context(owner, entry, BOTH)
        return [compile_formula(self._symbols, text, replace(context, choosing=True), label)]

    def _invoked(self, name: Name, entry: content.Ability) -> Ability | None:
        if name in self._invoking or entry.aura:
            chain = " -> ".join([*self._invoking, name])
            cause = (
                "an aura cannot be invoked" if entry.aura else f"this invokes without end: {chain}"
            )
            fix = "" if entry.aura else "invoke it under `afterwards`, which a copy leaves out"
            self._symbols.problems.add(name.place, cause, fix)
            return None
        counts_targets = self._symbols.counts_targets
        self._invoking.append(name)
        ability = self._link(name, entry).ability
        self._invoking.pop()
        self._symbols.counts_targets = counts_targets
        return ability

    def _link(self, name: Name, entry: content.Ability) -> _Linked:
        symbols = self._symbols
        self._check(name, entry)
        target = flatten(symbols, entry.target or written.Selector())
        if target.side is None:
            self._check_default_side(name, entry)
            target = refine(written.Selector(side="enemy"), target)
        if entry.range or entry.min_range:
            ranged = written.Selector(place=entry.place, within=entry.range, beyond=entry.min_range)
            target = refine(target, ranged)
        selector = link_selector(symbols, target, self._choosing(name, entry))
        area = self._area(name, entry, target, selector)
        earlier = len(self._parts.auras)
        if entry.aura is not None:
            entry, area = self._raise_aura(name, entry, entry.aura, area), None
        ability = self._ability(name, entry, area, selector.group.states)
        for aura in self._parts.auras[earlier:]:
            aura.raised_by = ability
        return _Linked(entry, ability, target, selector, self._conditions(name, entry, entry.when))

    def _raise_aura(
        self, name: Name, entry: content.Ability, aura: Aura, area: Selector | None
    ) -> content.Ability:
        """Hand an ability's effects to the plane. What is left of it gives its user the status."""
        parts = self._parts
        status, link = (
            parts.statuses.status(aura.status),
            lasting_status(parts, aura.link, name, aura.place),
        )
        if is_all_around(parts, name, area, aura.place) and area and status and link:
            payload = self._ability(name, replace(entry, delay=None, speed=None), None, 0)
            parts.auras.append(auras.Aura(status, link, area, 0, payload))
        if aura.link == aura.status:
            cause = f"the link `{aura.link}` needs a status of its own"
            self._symbols.problems.add(aura.link.place, cause)
        raising = written.Apply(apply=aura.status, to=written.Selector(side="self"))
        return replace(
            entry, effects=[raising], afterwards=[], per_use={}, per_target={}, inputs={}
        )

    def _area(
        self, name: Name, entry: content.Ability, target: written.Selector, selector: Selector
    ) -> Selector | None:
        if entry.area is None:
            return None if selector.count == 1 else selector
        return link_area(
            self._symbols, entry.area, target.side, self._context(name, entry, WITH_AIM)
        )

    def _context(self, name: Name, entry: content.Ability, seen: dict[str, int]) -> Context:
        attributes = {str(key): str(value) for key, value in entry.attributes.items()}
        return Context(
            name, seen, {}, entry.numbers, hit="effect", attributes=attributes, item=_part_of(entry)
        )

    def _timing(self, name: Name, entry: content.Ability) -> Context:
        """For what concerns the whole ability, whose tags are known."""
        return replace(self._context(name, entry, BOTH), hit_words=frozenset([name, *entry.tags]))

    def _ability(
        self, name: Name, entry: content.Ability, area: Selector | None, reaches: int
    ) -> Ability:
        symbols, timing = self._symbols, self._timing(name, entry)
        aimed = self._context(name, entry, WITH_AIM)
        linker = EffectLinker(self._parts, aimed, entry.tags, entry.inputs, entry.via, entry)
        values, linker = linker.with_values(entry.per_use)
        # A missile's values are not worked out until it lands, and its gains come before that.
        early = entry.delay or entry.speed
        context = aimed if early else linker.context
        gains = EffectLinker(self._parts, context, entry.tags)
        effects = [*entry.effects, *entry.afterwards]
        if entry.per_target or entry.afterwards:
            effects = [_with_values(effects, entry.per_target)]
        timed = entry.cooldown or entry.first_use
        cast = self._cast(entry, timing)
        sustained = bool(entry.cast or entry.channel)
        linked = linker.for_each_target(effects)  # before the flight, since it may add its own
        ability = Ability(
            subject=symbols.subject(name, entry.tags),
            cell=symbols.cooldown_cell(name) if timed else units.BLANK,
            cooldown=link_span(symbols, entry.cooldown, timing, "cooldown"),
            charges=entry.charges,
            groups=self._groups(entry),
            first_use=symbols.steps(entry.first_use),
            cast=cast,
            recovery=link_span(symbols, entry.recovery, timing, "recovery"),
            free=entry.free,
            defiant=entry.while_disabled,
            budget=self._budget(entry),
            slot=symbols.slot_cells(entry.slot) if isinstance(entry, Operation) else units.BLANK,
            locks_in_place=sustained and not entry.can_be_interrupted,
            costs=self._costs(name, entry),
            lost_target=_LOST_TARGET[entry.lost_target],
            cooldown_refund=_share(entry.refund.cooldown),
            cost_refund=_share(entry.refund.cost),
            reaches=reaches,
            flight=self._flight(entry, timing),
            area=area,
            values=values,
            effects=linked,
            closing=gains.link([written.Gain(gain=entry.gain)] if entry.gain else []),
        )
        if ability.flight is not None:
            self._parts.missiles.append(ability)
        return ability

    def _flight(self, entry: content.Ability, timing: Context) -> Flight | None:
        symbols, speed = self._symbols, None
        if entry.speed is not None and symbols.has_a_plane(entry.speed.place, "a missile"):
            speed = compile_formula(symbols, entry.speed, timing, "speed")[0]
            if (value := constant_value(speed)) is not None and value <= 0:
                symbols.problems.add(entry.speed.place, "a missile's `speed` must be above 0")
        if not (entry.delay or speed):
            return None
        delay = link_span(symbols, entry.delay, timing, "delay")
        return Flight(len(self._parts.missiles), delay, speed)

    def _cast(self, entry: content.Ability, timing: Context) -> Cast | None:
        if not (entry.windup or entry.cast or entry.channel):
            return None
        windup, cast, channel, every = (
            link_span(self._symbols, getattr(entry, key), timing, key)
            for key in ("windup", "cast", "channel", "every")
        )
        interruptible = abilities.THROUGHOUT if entry.interruptible else abilities.ONCE_WOUND_UP
        if not entry.can_be_interrupted:
            interruptible = abilities.AT_NO_POINT
        return Cast(windup, cast, channel, every if entry.channel else None, interruptible)

    def _groups(self, entry: content.Ability) -> list[CooldownGroup]:
        symbols, shared = self._symbols, self._symbols.game.cooldowns
        return [
            CooldownGroup(
                symbols.timer_cells_for("shared", name),
                link_span(
                    symbols, shared[name], Context(name, {"source": SOURCE}, bare=True), name
                ),
            )
            for name in sorted(set(entry.shares))
            if symbols.knows(name, shared, "shared cooldown")
        ]

    def _budget(self, entry: content.Ability) -> int:
        symbols, turns = self._symbols, self._symbols.game.turns
        actions = turns.actions if turns else {}
        kind = entry.takes or next(iter(actions), None)
        if kind is None or not symbols.knows(kind, actions, "kind of action"):
            return units.BLANK
        return symbols.named_cells("budget", kind)

    def _costs(self, name: Name, entry: content.Ability) -> list[Cost]:
        symbols, costs = self._symbols, []
        for pool, text in sorted(entry.cost.items()):
            context = Context(
                name, {"source": SOURCE}, {}, entry.numbers, own=True, item=_part_of(entry)
            )
            formula, _ = compile_formula(symbols, text, context, f"cost in {pool}")
            fixed = constant_value(formula)
            if fixed is not None and fixed < 0:
                symbols.problems.add(text.place, f"a cost cannot be `{text}`", "use `gain`")
            if symbols.knows(pool, symbols.pools, "pool") and fixed != 0:
                costs.append(Cost(symbols.pools[pool], formula))
        return costs

    def _check(self, name: Name, entry: content.Ability) -> None:
        symbols, report = self._symbols, self._symbols.problems.add
        if bool(entry.channel) != bool(entry.every):
            report(entry.place, f"`{name}` needs both `channel` and `every`, or neither")
        if entry.lost_target == "ground" and not ((symbols.lanes or symbols.plane) and entry.area):
            fix = "give it an `area` measured from `aim`, and the pack lanes or a plane"
            report(entry.place, f"`{name}` has no ground to land on", fix)
        for share in (entry.refund.cooldown, entry.refund.cost):
            if not 0 <= share.value <= 1:
                report(share.place, f"a refund of `{share}` is outside 0% to 100%")
        lengths = (entry.windup, entry.cast, entry.channel, entry.recovery)
        if symbols.in_rounds and (
            any(lengths) or entry.free or entry.delay or entry.while_disabled
        ):
            cause = f"`{name}` is timed in a way that a game of turns has no use for"
            report(entry.place, cause, "use `takes` and `cooldown`, or a status")
        if entry.free and (any(lengths) or not (entry.cooldown or entry.shares)):
            cause = f"`{name}` is free, so it could be used again and again in no time"
            report(entry.place, cause, "give it a `cooldown`, and no wind-up, cast or recovery")
        if entry.charges > 1 and not entry.cooldown:
            report(entry.place, f"`{name}` has charges but no `cooldown` to bring them back")
        if entry.fake is not None:
            symbols.knows(entry.fake.poses_as, symbols.game.abilities, "ability")

    def _check_default_side(self, name: Name, entry: content.Ability) -> None:
        """Aiming at an enemy goes without saying only for an ability that does harm."""
        untargeted = [
            e for e in entry.effects if e.to is None and not isinstance(e, written.Summon)
        ]
        if untargeted and not any(
            isinstance(e, written.Damage) for e in written.all_of(untargeted)
        ):
            cause = f"`{name}` does not say which side it is aimed at"
            self._symbols.problems.add(entry.place, cause, "add `target: ally`, `self` or `enemy`")

    def _choosing(self, name: Name, entry: content.Ability) -> Context:
        return replace(self._timing(name, entry), shows_words=True, defines_reach=True)


def _part_of(entry: content.Ability) -> Fitted | None:
    return Fitted(str(entry.slot), str(entry.item)) if isinstance(entry, Operation) else None


@lru_cache(maxsize=256)
def _share(number: Number) -> tuple[int, int]:
    return min(max(number.value, Fraction(0)), Fraction(1)).as_integer_ratio()


def _with_values(effects: list[written.Effect], values: dict[Name, Expression]) -> written.Effect:
    """A lone effect takes the values as its own, which saves a fight one block within another."""
    if len(effects) == 1 and effects[0].to is None and not effects[0].let:
        return replace(effects[0], let=values)
    return written.Do(do=effects, let=values)
