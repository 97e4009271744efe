"""What the opening state alone can tell: first targets, reach and chances."""

from contextlib import suppress

from msgspec import Struct

from tiltyard.engine.abilities import Row
from tiltyard.engine.clock import settle_start
from tiltyard.engine.decisions import obstacle
from tiltyard.engine.health import Damage
from tiltyard.engine.numbers import NEVER, RuleError
from tiltyard.engine.ratios import exact
from tiltyard.engine.space.lanes import Lanes
from tiltyard.engine.systems.turns import Turns
from tiltyard.engine.units import STANDING, Unit
from tiltyard.engine.world import World
from tiltyard.lab.narration import is_footwork
from tiltyard.packs.format.values import Name
from tiltyard.packs.linking.roster import Fighter
from tiltyard.play.events import Line, Number, lines_of, number, time_of
from tiltyard.play.fight import Fight


class Prediction(Struct, frozen=True):
    """`targets` has more than one name when a draw will decide. `scores` has every candidate."""

    unit: str
    time_s: Number
    ability: str
    targets: list[str]
    scores: tuple[Line, ...]


def predict(fight: Fight) -> list[Prediction]:
    """Each fighter's first attack, were nothing to change before it is ready."""
    return [guess for guess in _first_choices(fight) if not _only_walks(fight, guess)]


def predict_approaches(fight: Fight) -> list[Prediction]:
    """Whom each fighter will walk toward, if it must do that first."""
    return [guess for guess in _first_choices(fight) if _only_walks(fight, guess)]


def _only_walks(fight: Fight, guess: Prediction) -> bool:
    return is_footwork(fight.pack.game.abilities[Name(guess.ability)])


def _first_choices(fight: Fight) -> list[Prediction]:
    world = fight.again(explain=True).world
    try:
        settle_start(world)
        for turns in (system for system in world.rules.systems if isinstance(system, Turns)):
            for unit in world.fighters:
                unit.wake_at = 1 if turns.grant_actions(world, unit) else NEVER
        ready = [u for u in world.fighters if u.state == STANDING and u.wake_at < NEVER]
        return [guess for unit in ready if (guess := _first_hostile_choice(world, unit))]
    except RuleError:
        return []  # the fight itself will say where, if it ever comes to that


def _first_hostile_choice(world: World, unit: Unit) -> Prediction | None:
    scope = world.scope
    world.now = unit.wake_at
    scope.source = unit
    for row in unit.blueprint.priority:
        if row.hostile and obstacle(scope, unit, row, None) is None:
            world.journal.take_working()
            tied = row.selector.leaders_in_reach(scope)
            lines = lines_of(world.journal.take_working().root)
            names = {fighter.name for fighter in world.fighters}
            return Prediction(
                unit=unit.name,
                time_s=time_of(world.rules, world.now),
                ability=row.ability.subject.name,
                targets=[world.units[scope.tied[i]].name for i in range(tied)],
                scores=tuple(line for line in lines if line.label in names),
            )
    return None


def exposed_at_start(fight: Fight) -> list[str]:
    """The fighters that start in a rear slot with no one in front."""
    lanes, world = fight.stage.symbols.lanes, fight.again().world
    return [
        unit.name
        for unit in world.fighters
        if lanes and unit.state == STANDING and not lanes.is_front(unit)
        if lanes.protector(world, unit) is None
    ]


class Trial(Struct, frozen=True):
    """An action tried on each of the other side as they stand at the start.

    `chances` has the least and greatest chance of each stream that it draws from. `splits` has,
    for each covered target, the share of a hit that its protector would take.
    """

    reaches: list[str] = []
    chances: dict[str, tuple[float, float]] = {}
    splits: dict[str, Number] = {}


def try_out(fight: Fight, fighter: Fighter, ability: str) -> Trial:
    world = fight.again().world
    unit = world.units[fight.stage.commands.fighter(fighter.full_name)]
    row = next(row for row in unit.blueprint.priority if row.ability.subject.name == ability)
    trial = Trial()
    with suppress(RuleError):  # the fight itself will say where, if it ever comes to that
        for target in world.opponents[unit.side] if row.hostile else ():
            world.scope.face(unit, target)
            world.scope.effect = row.ability.subject
            if row.legal.rejection(world.scope, target) is None:
                trial.reaches.append(target.name)
                _propose(world, row, target, trial)
    journal = world.journal
    proposed = [world.batch.proposals[i].working for i in range(world.batch.count)]
    for working in (*proposed, *(event.working for event in (*journal.events, *journal.asides))):
        for draw in working.draws if working else ():
            if draw.needed is not None:
                chance = min(max(draw.needed / draw.sides, 0), 1)
                low, high = trial.chances.get(draw.stream, (chance, chance))
                trial.chances[draw.stream] = min(low, chance), max(high, chance)
    return trial


def _propose(world: World, row: Row, target: Unit, trial: Trial) -> None:
    """Nothing is committed, so every target is tried against the same state."""
    scope, lanes = world.scope, world.rules.space
    for effect in row.ability.effects:
        scope.aim = target
        effect.run(world, world.alone[target.index])
        if isinstance(effect, Damage) and isinstance(lanes, Lanes) and effect.to is None:
            share = lanes.share_for(world, target)
            if share[0]:
                trial.splits[target.name] = number(exact(scope, share))
