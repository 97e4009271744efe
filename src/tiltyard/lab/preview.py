"""What a player may know before committing to a fight. It rolls nothing and promises no odds."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct

from tiltyard.lab.narration import figure
from tiltyard.lab.prediction import Prediction, exposed_at_start, predict
from tiltyard.packs.format import effects
from tiltyard.packs.format.content import Ability, Carried
from tiltyard.packs.format.game import Game
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.roster import CALLED, Fighter
from tiltyard.packs.linking.selectors import flatten
from tiltyard.packs.linking.status_table import FOREVER
from tiltyard.play.events import Number, number
from tiltyard.play.fight import Fight

_CAPABILITIES: dict[type, str] = {
    effects.Heal: "healing",
    effects.Revive: "rescue",
    effects.Move: "displacement",
    effects.Call: "summons",
    effects.Interrupt: "interrupts",
    effects.Remove: "dispels",
}


class Action(Struct, frozen=True):
    """`window_s` is when a telegraphed action's first use can begin, if nothing stops its user."""

    name: str
    about: str
    tags: list[str]
    aims: str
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
    tags: list[str]
    capabilities: list[str]
    rules: list[str]
    actions: list[Action]
    responses: list[str]
    notes: dict[str, list[str]]


class Preview(Struct, frozen=True):
    scenario: str
    about: str
    side: str
    objective: str
    time_limit_s: Number
    retreat: str | None
    timeline: list[str]
    threats: list[str]
    deception: str | None
    notes: dict[str, list[str]]
    foes: list[Foe]
    exposure: list[str]
    first_targets: list[Prediction]


def preview(fight: Fight) -> Preview:
    """The scenario as its player's side sees it."""
    fight = fight.again()
    stage, game = fight.stage, fight.pack.game
    scenario, side = stage.scenario, stage.commands.player
    goal, retreat = scenario.objective, stage.commands.retreat
    timeline = sorted({**game.timeline, **scenario.timeline}.items(), key=lambda e: e[1].at.value)
    foes = [_foe(fight, fighter) for fighter in stage.fighters if fighter.side != side]
    first_targets = predict(fight)

    def seconds(steps: int) -> str:
        return f"{figure(number(stage.rules.seconds(steps)))}s"

    return Preview(
        scenario=stage.name,
        about=str(scenario.about or ""),
        side=stage.rules.sides[side],
        objective=str(goal.about or goal.when) if goal else "Be the last side standing.",
        time_limit_s=number(stage.rules.seconds(stage.rules.time_limit)),
        retreat=retreat
        and f"from {seconds(retreat.earliest)}; it takes {seconds(retreat.channel)}",
        timeline=[f"{entry.at}: {entry.about or name}" for name, entry in timeline],
        threats=_plain(scenario.threats),
        deception=scenario.deception and str(scenario.deception),
        notes=_notes(scenario.notes),
        foes=foes,
        exposure=list(_exposure(fight, foes, first_targets)),
        first_targets=first_targets,
    )


def _plain(names: Iterable[str]) -> list[str]:
    return [str(name) for name in names]


def _notes(notes: Mapping[Name, Iterable[str]]) -> dict[str, list[str]]:
    return {str(heading): _plain(lines) for heading, lines in notes.items()}


def _foe(fight: Fight, fighter: Fighter) -> Foe:
    game, instance, view = fight.pack.game, fighter.instance, fight.unit(fighter.full_name)
    used = dict.fromkeys(row.use for row in fighter.priority)
    names = [*fighter.kind.passives, *fighter.equip, *instance.passives]
    passives = {name: game.passives[name] for name in names if name in game.passives}
    hooks = [*fighter.kind.hooks, *(hook for entry in passives.values() for hook in entry.hooks)]
    everything = [
        *(effect for name in used for effect in game.abilities[name].effects),
        *(effect for hook in hooks for effect in hook.effects),
        *(effect for entry in passives.values() for effect in entry.effects),
    ]
    others = [slot.upper().removeprefix("E") for slot in instance.at[1:]]
    arrives = instance.arrives and (
        "when called" if instance.arrives == CALLED else f"at {instance.arrives}"
    )
    return Foe(
        name="(unseen)" if arrives else view.name,
        about=str(fighter.kind.about or ""),
        slots=[view.slot, *(view.slot[:-2] + slot for slot in others)] if view.slot else [],
        threatens=list(instance.threatens),
        arrives=arrives,
        hp=view.hp,
        tags=_plain(fighter.tags),
        capabilities=sorted(
            {what for effect in everything for what in _capabilities(game, effect)}
        ),
        rules=[*(_rule(name, entry) for name, entry in passives.items()), *_phases(game, hooks)],
        actions=[_action(fight, fighter, name) for name in used],
        responses=_plain(fighter.kind.responses),
        notes=_notes(fighter.kind.notes),
    )


def _capabilities(game: Game, effect: effects.Effect) -> Iterator[str]:
    if type(effect) in _CAPABILITIES:
        yield _CAPABILITIES[type(effect)]
    if isinstance(effect, effects.Apply):
        status = game.statuses[effect.apply]
        if "acting" in status.prevents:
            yield "hard control"
        if status.absorbs or status.blocks:
            yield "barriers" if status.absorbs else "blocks"


def _rule(name: str, entry: Carried) -> str:
    immune = f" Immune to {', '.join(entry.immune)}." if entry.immune else ""
    return f"{name}: {entry.about or ''}{immune}".strip(": ")


def _phases(game: Game, hooks: list[effects.Hook]) -> Iterator[str]:
    """A hook that fires once and leaves a status for good is a change of phase."""
    for hook in hooks:
        for effect in hook.effects if hook.once else ():
            if isinstance(effect, effects.Apply):
                status = game.statuses[effect.apply]
                if status.duration == FOREVER:
                    yield f"when {hook.when or hook.trigger}: {_rule(effect.apply, status)}"


def _action(fight: Fight, fighter: Fighter, name: Name) -> Action:
    ability, symbols = fight.pack.game.abilities[name], fight.stage.symbols
    selector = flatten(symbols, ability.target or effects.Selector())
    order = [*selector.lowest.values(), *selector.highest.values()]
    aims = [selector.side or "enemy", *(f"if {test}" for test in selector.where)]
    if order:
        best = "lowest" if selector.lowest else "highest"
        aims.append(f"by {best} {order[0] if len(order) == 1 else 'score'}")
    if ability.area is not None:
        aims.append(f"reaching {' and '.join(flatten(symbols, ability.area).where) or 'all'}")
    lead = sum(part.value for part in (ability.windup, ability.cast) if part)
    return Action(
        name=str(name),
        about=str(ability.about or ""),
        tags=_plain(ability.tags),
        aims=", ".join(aims),
        telegraph_s=number(lead.as_integer_ratio()) if ability.telegraph else None,
        window_s=_window(fight, fighter, name, ability) if ability.telegraph else None,
        interruptible=ability.can_be_interrupted,
        lost_target=str(ability.lost_target),
        tell=f"poses as {fake.poses_as}; {fake.tell}" if (fake := ability.fake) else None,
    )


def _window(
    fight: Fight, fighter: Fighter, name: Name, ability: Ability
) -> tuple[Number, Number | None]:
    """From its first legal step, to the end of one more of its user's slowest actions.

    There is no end to give if a condition, a cost or a late arrival has a say.
    """
    rules, symbols = fight.stage.rules, fight.stage.symbols
    unit = fight.world.units[fight.stage.commands.fighter(fighter.full_name)]
    first_legal = symbols.steps(ability.first_use)
    if fighter.instance.arrives:
        return number(rules.seconds(symbols.steps(fighter.arrival) + first_legal)), None
    earliest = min(max(first_legal, unit.wake_at), rules.time_limit)
    position = [row.use for row in fighter.priority].index(name)
    if ability.when or ability.cost or fighter.priority[position].when:
        return number(rules.seconds(earliest)), None
    rows = list(unit.blueprint.priority)
    turn = max(row.ability.length + max(row.ability.recovery, 1) for row in rows)
    if (readiness := rules.readiness) is not None:
        gain = max(readiness.pool.level(unit, 1) - readiness.pool.level(unit, 0), 0)
        turn = max(turn, -(-readiness.amount // gain) if gain else 0)
    # Each row above it may take a turn first.
    latest = min(earliest + turn * (position + 1), rules.time_limit)
    return number(rules.seconds(earliest)), number(rules.seconds(latest))


def _exposure(fight: Fight, foes: list[Foe], first_targets: list[Prediction]) -> Iterator[str]:
    """Where the player's side is open to what this enemy can do."""
    stage, game = fight.stage, fight.pack.game
    own = [fighter for fighter in stage.fighters if fighter.side == stage.commands.player]
    names = {fighter.name for fighter in own}
    for name in exposed_at_start(fight):
        if name in names:
            yield f"{name} starts in the rear with no one in front"
    for name in sorted(names):
        attackers = [guess.unit for guess in first_targets if name in guess.targets]
        if len(attackers) > 1:
            yield f"{name} is the likely first target of {', '.join(attackers)}"
    answers = {
        what
        for fighter in own
        for row in fighter.priority
        for effect in game.abilities[row.use].effects
        for what in _capabilities(game, effect)
    }
    for foe in foes:
        for action in foe.actions:
            stoppable = action.interruptible and answers & {"interrupts", "hard control"}
            if action.telegraph_s is not None and not action.tell and not stoppable:
                why = (
                    "no one here can interrupt" if action.interruptible else "nothing can interrupt"
                )
                yield f"{why} {foe.name}'s {action.name}"
    if game.downed.rescue_window and "rescue" not in answers:
        yield "no one here can rescue a downed ally"
