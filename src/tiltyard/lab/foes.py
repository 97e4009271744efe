"""What a preview says of one enemy: its place, its rules and each of its actions."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec import Struct

from tiltyard.engine import abilities
from tiltyard.engine.numbers import RuleError
from tiltyard.lab.narration import is_footwork
from tiltyard.lab.prediction import Trial, try_out
from tiltyard.lab.tooltips.book import Tooltips
from tiltyard.lab.tooltips.wearers import Wearer
from tiltyard.packs.format import effects
from tiltyard.packs.format.content import Ability, Carried, Entry, Status
from tiltyard.packs.format.expansion import Operation
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.roster import CALLED, Fighter
from tiltyard.packs.linking.selectors import flatten
from tiltyard.packs.linking.status_table import FOREVER
from tiltyard.play.events import Number, figure, time_of
from tiltyard.play.fight import Fight

_CAPABILITIES: dict[type, str] = {
    effects.Heal: "healing",
    effects.Revive: "rescue",
    effects.Execute: "execution",
    effects.Move: "displacement",
    effects.Call: "summons",
    effects.Summon: "summons",
    effects.Transform: "another form",
    effects.Interrupt: "interrupts",
    effects.Lay: "terrain",
}


class Action(Struct, frozen=True):
    """`window_s` is when a telegraphed action's first use can begin, if nothing stops its user."""

    name: str
    about: str
    tags: list[str]
    aims: str
    trial: Trial
    telegraph_s: Number | None
    window_s: tuple[Number, Number | None] | None
    interruptible: bool
    lost_target: str
    tell: str | None


class Foe(Struct, frozen=True):
    """One that arrives later is a silhouette: its mechanics are shown, but not its name."""

    name: str
    about: str
    slots: list[str]
    threatens: list[int]
    arrives: str | None
    hp: Number
    stats: dict[str, Number]
    tags: list[str]
    capabilities: list[str]
    rules: list[str]
    actions: list[Action]
    responses: list[str]
    notes: dict[str, list[str]]


def plain(names: Iterable[str]) -> list[str]:
    return [str(name) for name in dict.fromkeys(names)]


def notes_of(entry: Entry) -> dict[str, list[str]]:
    return {str(heading): plain(lines) for heading, lines in entry.notes.items()}


def describe_foe(fight: Fight, fighter: Fighter) -> Foe:
    game, instance, view = fight.pack.game, fighter.instance, fight.unit(fighter.full_name)
    passives = _passives(game, fighter)
    hooks = [*fighter.kind.hooks, *(hook for entry in passives.values() for hook in entry.hooks)]
    others = [slot.upper().removeprefix("E") for slot in instance.at[1:]]
    arrives = "when called" if instance.arrives == CALLED else f"at {instance.arrives}"
    own_hooks = (f"reacts {hook.trigger}" for hook in fighter.kind.hooks if not hook.once)
    about = partial(Tooltips(fight.pack).about, wearer=Wearer.in_fight(fight, fighter.full_name))
    parts = {part.item for part in view.parts.values()}
    rules = [
        _rule(k, each, about(f"passives.{k}")) for k, each in passives.items() if k not in parts
    ]
    for slot, part in view.parts.items():
        lot = f" (lot {part.lot})" if part.lot else ""
        name = f"{part.item} in {slot}{lot}"
        rules.append(_rule(name, passives[Name(part.item)], about(f"passives.{part.item}")))
    return Foe(
        name="(unseen)" if instance.arrives else view.name,
        about=str(fighter.kind.about or ""),
        slots=[view.slot, *(view.slot.rstrip("FR0123456789") + s for s in others)]
        if view.slot
        else [],
        threatens=list(instance.threatens),
        arrives=arrives if instance.arrives else None,
        hp=view.hp,
        stats={str(name): view.stats[name] for name, stat in game.stats.items() if stat.shown},
        tags=plain(fighter.tags),
        capabilities=sorted(capabilities(game, fighter, _catching_up(fight, hooks))),
        rules=[*rules, *_pursuit(fight, fighter), *_phases(game, hooks, about), *own_hooks],
        actions=[
            _action(fight, fighter, name, about(f"abilities.{name}"))
            for name in dict.fromkeys(r.use for r in fighter.priority)
        ],
        responses=plain(fighter.kind.responses),
        notes=notes_of(fighter.kind),
    )


def _passives(game: Game, fighter: Fighter) -> dict[Name, Carried]:
    names = [*fighter.passives, *fighter.equip, *(piece.name for piece in fighter.outfit.pieces)]
    return {name: game.passives[name] for name in names if name in game.passives}


def _effects_of(entry: Carried) -> list[effects.Effect]:
    own = [*entry.on_apply, *entry.on_expire, *entry.on_end] if isinstance(entry, Status) else []
    return [*own, *entry.effects, *(effect for hook in entry.hooks for effect in hook.effects)]


def _catching_up(fight: Fight, hooks: list[effects.Hook]) -> list[effects.Effect]:
    """The effects by which a fighter takes on, as it starts, what the timeline gives everyone."""
    timeline = {**fight.pack.game.timeline, **fight.stage.scenario.timeline}.values()
    given = {e.apply for each in timeline for e in each.effects if isinstance(e, effects.Apply)}
    opening = (effect for hook in hooks if hook.trigger == "on_start" for effect in hook.effects)
    return [each for each in opening if isinstance(each, effects.Apply) and each.apply in given]


def capabilities(game: Game, fighter: Fighter, besides: Sequence[effects.Effect] = ()) -> set[str]:
    """What a fighter can bring about, directly or by way of any status."""
    names = [*(row.use for row in fighter.priority), *fighter.kind.abilities]
    known = (game.abilities[name] for name in names)
    pending = [effect for each in known if not is_footwork(each) for effect in each.effects]
    pending += (effect for hook in fighter.kind.hooks for effect in hook.effects)
    pending += (
        effect for entry in _passives(game, fighter).values() for effect in _effects_of(entry)
    )
    pending = [effect for effect in pending if effect not in besides]
    found, statuses = set[str](), set[str]()
    while pending:
        effect = pending.pop()
        pending += list(effects.all_of([effect]))[1:]
        if type(effect) in _CAPABILITIES:
            found.add(_CAPABILITIES[type(effect)])
        elif isinstance(effect, effects.Remove) and effect.remove in game.tags:
            found.add("dispels")
        elif isinstance(effect, effects.Apply) and effect.apply not in statuses:
            statuses.add(effect.apply)
            status = game.statuses[effect.apply]
            pending += _effects_of(status)
            kinds = {
                "hard control": "acting" in status.prevents,
                "barriers": status.absorbs,
                "blocks": status.blocks,
            }
            found.update(kind for kind, present in kinds.items() if present)
    return found


def _rule(name: str, entry: Carried, about: str) -> str:
    immune = f" Immune to {', '.join(entry.immune)}." if entry.immune else ""
    return f"{name}: {about}{immune}".strip(": ")


def _pursuit(fight: Fight, fighter: Fighter) -> Iterator[str]:
    unit = fight.world.units[fight.index_of(fighter.full_name)]
    if (conduct := unit.blueprint.tactics.conduct) is not None:
        pursue, breakoff = (
            fight.span(time_of(fight.stage.rules, steps))
            for steps in (conduct.timers.pursue, conduct.timers.breakoff)
        )
        yield f"Pursues for {pursue} at most without a fight, then breaks off for {breakoff}."
        subjects = [row.ability.subject for row in unit.blueprint.rows]
        if not any(one.has_any(conduct.ranged) or one.has_any(conduct.melee) for one in subjects):
            yield "It never confirms a fight: it has no ability that is under `ranged` or `melee`."


def _phases(game: Game, hooks: list[effects.Hook], about: Callable[[str], str]) -> Iterator[str]:
    """A hook that fires once and leaves a status for good is a change of phase."""
    for hook in hooks:
        for effect in hook.effects if hook.once else ():
            if isinstance(effect, effects.Apply):
                status = game.statuses[effect.apply]
                if status.duration == FOREVER:
                    rule = _rule(effect.apply, status, about(f"statuses.{effect.apply}"))
                    yield f"when {hook.when or hook.trigger}: {rule}"


def _action(fight: Fight, fighter: Fighter, name: Name, about: str) -> Action:
    ability = fight.pack.game.abilities[name]
    unit = fight.world.units[fight.stage.commands.fighter(fighter.full_name)]
    linked = next(row.ability for row in unit.blueprint.rows if row.ability.subject.name == name)
    fake, aims = ability.fake, _aims(fight, ability)
    if isinstance(ability, Operation):
        stats = fight.unit(fighter.full_name).parts[ability.slot].stats
        aims = re.sub(r"\bitem\.(\w+)", lambda read: figure(round(stats[read[1]], 2)), aims)
    return Action(
        name=str(name),
        about=about,
        tags=plain(
            [
                *ability.tags,
                *(tag for effect in effects.all_of(ability.effects) for tag in effect.tags),
            ]
        ),
        aims=aims,
        trial=try_out(fight, fighter, name),
        telegraph_s=_warning(fight, unit.index, linked) if ability.telegraph else None,
        window_s=_window(fight, fighter, name, ability) if ability.telegraph else None,
        interruptible=ability.can_be_interrupted,
        lost_target=str(ability.lost_target),
        tell=f"poses as {fake.poses_as}; {fake.tell}" if fake else None,
    )


def _aims(fight: Fight, ability: Ability) -> str:
    symbols = fight.stage.symbols
    selector = flatten(symbols, ability.target or effects.Selector())
    aims: list[str] = [selector.side or "enemy"]
    aims += _reach(ability.min_range or selector.beyond, ability.range or selector.within)
    if selector.all:
        aims.append("all of them")
    elif selector.ties == "random" and not (selector.lowest or selector.highest):
        aims.append("at random")
    if terms := selector.lowest or selector.highest:
        score = terms.get(Name(effects.WHOLE_SCORE), "") if len(terms) == 1 else ""
        best = "lowest" if selector.lowest else "highest"
        aims.append(f"by {best} {score or 'target score'}")
    if ability.area and (area := flatten(symbols, ability.area)).side != "self":
        limits = [*area.where, *_reach(area.beyond, area.within)]
        limits += [f"in an arc of {area.arc}"] if area.arc else []
        aims.append(f"reaching {'all ' * (not area.where)}{' and '.join(limits)}".strip())
    return ", ".join(aims)


def _reach(beyond: str | None, within: str | None) -> list[str]:
    ends = {"beyond": beyond, "within": within}
    return [f"{word} {distance}" for word, distance in ends.items() if distance]


def _window(
    fight: Fight, fighter: Fighter, name: Name, ability: Ability
) -> tuple[Number, Number | None]:
    """From its first legal step, to the end of one more of its user's slowest actions.

    There is no end to give if a condition, a cost, a late arrival or a pursuit has a say.
    """
    rules, symbols = fight.stage.rules, fight.stage.symbols
    unit = fight.world.units[fight.stage.commands.fighter(fighter.full_name)]
    first_legal = symbols.steps(ability.first_use)
    if fighter.instance.arrives:
        return time_of(rules, symbols.steps(fighter.arrival) + first_legal), None
    earliest = min(max(first_legal, unit.wake_at), rules.time_limit)
    position = [row.use for row in fighter.priority].index(name)
    pursues = unit.blueprint.tactics.conduct is not None
    if pursues or ability.when or ability.cost or fighter.priority[position].when:
        return time_of(rules, earliest), None
    rows = list(unit.blueprint.priority)
    turn = max(_length(row.ability) + max(row.ability.recovery.fixed, 1) for row in rows)
    if (readiness := rules.readiness) is not None:
        gain = max(readiness.pool.level(unit, 1) - readiness.pool.level(unit, 0), 0)
        turn = max(turn, -(-readiness.amount // gain) if gain else 0)
    # Each row above it may take a turn first.
    latest = min(earliest + turn * (position + 1), rules.time_limit)
    return time_of(rules, earliest), time_of(rules, latest)


def _warning(fight: Fight, user: int, ability: abilities.Ability) -> Number:
    """How long it takes to land, by the stats that the fight opens with."""
    world = fight.again().world
    unit, cast = world.units[user], ability.cast
    world.scope.face(unit, world.opponents[unit.side][0])
    try:
        steps = cast.windup.steps(world.scope) + cast.cast.steps(world.scope) if cast else 0
    except RuleError:  # the fight itself will say where, if it ever comes to that
        steps = _lead(ability)
    return time_of(world.rules, steps)


def _lead(ability: abilities.Ability) -> int:
    return ability.cast.windup.fixed + ability.cast.cast.fixed if ability.cast else 0


def _length(ability: abilities.Ability) -> int:
    return _lead(ability) + (ability.cast.channel.fixed if ability.cast else 0)
