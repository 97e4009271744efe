"""What a player may know before committing to a fight. It promises no odds of winning."""

from collections.abc import Iterator

from msgspec import Struct

from tiltyard.errors import FightError
from tiltyard.lab.floor_plans import FloorPlan, whole_plan
from tiltyard.lab.foes import Foe, capabilities, describe_foe, notes_of, plain
from tiltyard.lab.narration import why
from tiltyard.lab.prediction import Prediction, exposed_at_start, predict, predict_approaches
from tiltyard.lab.sketches import Sketch, sketch_of
from tiltyard.packs.format.effects import Reaction
from tiltyard.packs.format.scenarios import Leg
from tiltyard.play.events import Number, time_of
from tiltyard.play.fight import Fight

_MAP_COLUMNS = 76


class Preview(Struct, frozen=True):
    scenario: str
    about: str
    side: str
    objective: str
    time_limit_s: Number
    time_limit: str
    retreat: str | None
    timeline: list[str]
    timeline_s: list[Number]
    legs: list[str]
    threats: list[str]
    reactions: list[str]
    formations: list[str]
    deception: str | None
    directives: list[str]
    standing_order: str | None
    notes: dict[str, list[str]]
    ground: Sketch | None
    map: FloorPlan | None
    foes: list[Foe]
    exposure: list[str]
    first_targets: list[Prediction]
    approaches: list[Prediction]


def preview(fight: Fight) -> Preview:
    """The scenario as its player's side sees it."""
    fight = fight.again()
    stage, game = fight.stage, fight.pack.game
    scenario, side = stage.scenario, stage.commands.player
    goal, retreat = scenario.objective, stage.commands.retreat
    timeline = sorted({**game.timeline, **scenario.timeline}.items(), key=lambda e: e[1].at.value)
    foes = [describe_foe(fight, fighter) for fighter in stage.fighters if fighter.side != side]
    first_targets = predict(fight)

    limit = time_of(stage.rules, stage.rules.time_limit)

    def seconds(steps: int) -> str:
        return fight.span(time_of(stage.rules, steps))

    return Preview(
        scenario=stage.name,
        about=str(scenario.about or ""),
        side=stage.rules.sides[side],
        objective=str((goal and (goal.about or goal.when)) or "Be the last side standing."),
        time_limit_s=limit,
        time_limit=fight.span(limit),
        retreat=retreat
        and f"from {seconds(retreat.earliest)}; it takes {seconds(retreat.channel)}",
        timeline=[f"{entry.at}: {entry.about or name}" for name, entry in timeline],
        timeline_s=[time_of(stage.rules, stage.symbols.steps(e.at)) for _, e in timeline],
        legs=[_leg(leg) for leg in scenario.gauntlet.legs] if scenario.gauntlet else [],
        threats=plain(scenario.threats),
        reactions=[_reaction(*each) for each in game.reactions.items()],
        formations=list(_formations(fight)),
        deception=scenario.deception and str(scenario.deception),
        directives=fight.sides[stage.rules.sides[side]].prepared,
        standing_order=_standing_order(fight, side),
        notes=notes_of(scenario),
        ground=sketch_of(fight),
        map=None if stage.rules.layout.bare else whole_plan(fight, _MAP_COLUMNS),
        foes=foes,
        exposure=list(_exposure(fight, foes, first_targets)),
        first_targets=first_targets,
        approaches=predict_approaches(fight),
    )


def _leg(leg: Leg) -> str:
    units = (f"{one.unit} x{one.count}" if one.count else one.unit for one in leg.fight)
    return f"rest: {leg.rest}" if leg.rest else f"fight: {', '.join(units)}"


def _reaction(name: str, entry: Reaction) -> str:
    meeting = f" ({entry.of} meets {entry.meets or 'any hit'})" if entry.of else ""
    return f"{name}{meeting}: {entry.about or ''}".removesuffix(": ")


def _formations(fight: Fight) -> Iterator[str]:
    """Those that stand at the first look."""
    if not (formations := fight.pack.game.formations):
        return
    try:
        opening = fight.again().step()
    except FightError:
        return  # the fight itself will say where
    for name, entry in sorted(formations.items()):
        joined = (
            e.target or "" for e in opening if e.kind == "apply" and e.subject == entry.status
        )
        if members := ", ".join(joined):
            yield f"{name}: {members}"


def _standing_order(fight: Fight, side: int) -> str | None:
    system = fight.stage.commands.commanding
    order = system.commanders[side].order if system else None
    if order is None:
        return None
    state = f"; off, since {why(order.barred.name)}" if order.barred else ""
    return f"{order.directive.subject.name} when {order.when.text}{state}"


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
    answers = set[str]().union(*(capabilities(game, fighter) for fighter in own))
    for foe in foes:
        who = f"the arrival in {foe.slots[0]}" if foe.arrives and foe.slots else foe.name
        for action in foe.actions:
            stoppable = action.interruptible and answers & {"interrupts", "hard control"}
            if action.telegraph_s is not None and not action.tell and not stoppable:
                able = "no one here" if action.interruptible else "nothing"
                yield f"{able} can interrupt {who}'s {action.name}"
    if game.downed.rescue_window and "rescue" not in answers:
        yield "no one here can rescue a downed ally"
