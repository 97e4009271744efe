"""Linking abilities, and the priority rows that use them."""

from typing import NamedTuple

from tiltyard.engine import abilities, units
from tiltyard.engine.abilities import Ability, Row
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.numbers import NEVER
from tiltyard.engine.pools import Cost
from tiltyard.engine.targeting import Selector
from tiltyard.packs.format import content
from tiltyard.packs.format import effects as written
from tiltyard.packs.format.values import Expression, Name
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.formulas.context import BOTH, WITH_AIM, Context
from tiltyard.packs.linking.effects import EffectLinker
from tiltyard.packs.linking.parts import Parts
from tiltyard.packs.linking.selectors import flatten, link_area, link_selector, narrow, refine

_LOST_TARGET = {
    "fizzle": abilities.FIZZLES,
    "retarget": abilities.RETARGETS,
    "ground": abilities.HITS_GROUND,
}


class _Linked(NamedTuple):
    ability: Ability
    target: written.Selector
    selector: Selector
    conditions: list[tuple[Formula, bool]]


class AbilityLinker:
    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._symbols = parts.symbols
        self._linked: dict[str, _Linked] = {}

    def row(self, entry: content.Row, index: int) -> Row | None:
        symbols, name = self._symbols, entry.use
        if not symbols.knows(name, symbols.game.abilities, "ability"):
            self._conditions(name, entry.when)
            return None
        if name not in self._linked:
            self._linked[name] = self._link(name, symbols.game.abilities[name])
        linked = self._linked[name]
        selector = linked.selector
        if entry.target is not None:
            policy = narrow(symbols, linked.target, entry.target)
            selector = link_selector(symbols, policy, self._choosing(name))
        conditions = [*linked.conditions, *self._conditions(name, entry.when)]
        return Row(
            index=index,
            ability=linked.ability,
            selector=selector,
            legal=linked.selector,
            before=[test for test, reads_target in conditions if not reads_target],
            after=[test for test, reads_target in conditions if reads_target],
        )

    def _conditions(self, owner: str, text: Expression | None) -> list[tuple[Formula, bool]]:
        if text is None:
            return []
        formula, reads = compile_formula(
            self._symbols, text, Context(owner, BOTH, hit="effect"), "when"
        )
        return [(formula, reads.target)]

    def _link(self, name: Name, entry: content.Ability) -> _Linked:
        symbols = self._symbols
        self._check(name, entry)
        target = flatten(symbols, entry.target or written.Selector())
        if target.side is None:
            self._check_default_side(name, entry)
            target = refine(written.Selector(side="enemy"), target)
        selector = link_selector(symbols, target, self._choosing(name))
        ability = self._ability(name, entry, self._area(name, entry, target, selector))
        return _Linked(ability, target, selector, self._conditions(name, entry.when))

    def _area(
        self, name: Name, entry: content.Ability, target: written.Selector, selector: Selector
    ) -> Selector | None:
        if entry.area is None:
            return None if selector.count == 1 else selector
        context = Context(name, WITH_AIM, hit="effect")
        return link_area(self._symbols, entry.area, target.side, context)

    def _ability(self, name: Name, entry: content.Ability, area: Selector | None) -> Ability:
        symbols, steps = self._symbols, self._symbols.steps
        context = Context(name, WITH_AIM, hit="effect")
        effects = EffectLinker(self._parts, context, entry.tags, entry.inputs)
        gains = [written.Gain(gain=entry.gain)] if entry.gain else []
        windup, cooldown = steps(entry.windup), steps(entry.cooldown)
        before = windup + steps(entry.cast)
        every = max(steps(entry.every), 1) if entry.channel else 0
        pulses = max(steps(entry.channel) // every, 1) if every else 0
        sustained = bool(entry.cast or entry.channel)
        interruptible_after = 0 if entry.interruptible else NEVER
        if entry.interruptible is None and sustained:
            interruptible_after = windup
        costs = [
            (symbols.pools[pool], amount)
            for pool, amount in sorted(entry.cost.items())
            if symbols.knows(pool, symbols.pools, "pool")
        ]
        refund = entry.refund
        return Ability(
            subject=symbols.subject(name, entry.tags),
            cell=symbols.cooldown_cell(name) if cooldown or entry.first_use else units.BLANK,
            cooldown=cooldown,
            first_use=steps(entry.first_use),
            delay=before + every,
            every=every,
            length=before + pulses * every,
            recovery=steps(entry.recovery),
            interruptible_after=interruptible_after,
            locks_in_place=sustained and interruptible_after == NEVER,
            costs=[Cost(pool, symbols.pool_amount(amount)) for pool, amount in costs],
            lost_target=_LOST_TARGET[entry.lost_target],
            cooldown_refund=int(cooldown * refund.cooldown.value),
            cost_refunds=[Cost(p, symbols.pool_amount(n, refund.cost.value)) for p, n in costs],
            area=area,
            effects=effects.link(entry.effects),
            closing=effects.link(gains),
        )

    def _check(self, name: Name, entry: content.Ability) -> None:
        symbols, report = self._symbols, self._symbols.problems.add
        if bool(entry.channel) != bool(entry.every):
            report(entry.place, f"`{name}` needs both `channel` and `every`, or neither")
        if entry.lost_target == "ground" and (symbols.lanes is None or entry.area is None):
            fix = (
                "give it an `area`, such as `{where: 'overlaps(target, aim)'}`, and the pack lanes"
            )
            report(entry.place, f"`{name}` has no ground to land on", fix)
        for share in (entry.refund.cooldown, entry.refund.cost):
            if not 0 <= share.value <= 1:
                report(share.place, f"a refund of `{share}` is outside 0% to 100%")
        if entry.fake is not None:
            symbols.knows(entry.fake.poses_as, symbols.game.abilities, "ability")

    def _check_default_side(self, name: Name, entry: content.Ability) -> None:
        """Aiming at an enemy goes without saying only for an ability that does harm."""
        untargeted = [effect for effect in entry.effects if effect.to is None]
        if untargeted and not any(isinstance(effect, written.Damage) for effect in untargeted):
            cause = f"`{name}` does not say which side it is aimed at"
            self._symbols.problems.add(entry.place, cause, "add `target: ally`, `self` or `enemy`")

    def _choosing(self, name: Name) -> Context:
        words = frozenset([name, *self._symbols.game.abilities[name].tags])
        return Context(name, BOTH, hit="effect", hit_words=words, defines_reach=True)
