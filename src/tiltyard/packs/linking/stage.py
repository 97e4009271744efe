"""One scenario, linked: the engine's rules, and the names by which people refer to its parts."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from tiltyard.engine import resolution
from tiltyard.engine.commands import Command
from tiltyard.engine.engagement.system import Engagement
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.machinery.machines import Machinery
from tiltyard.engine.opening import bodiless
from tiltyard.engine.rules import Rules
from tiltyard.engine.system import System
from tiltyard.engine.systems.endings import Retreat
from tiltyard.engine.systems.flights import Flights
from tiltyard.engine.systems.rescue import RescueWindow
from tiltyard.engine.systems.schedule import Appointment, Schedule
from tiltyard.engine.systems.watch import Watch
from tiltyard.engine.units import NOBODY, VACANT, Blueprint
from tiltyard.engine.vocabulary import NOTHING
from tiltyard.packs import limits
from tiltyard.packs.format import systems
from tiltyard.packs.format.scenarios import Metric, Scenario
from tiltyard.packs.format.values import Name
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.formulas.context import WITH_AIM, Context
from tiltyard.packs.linking.commands import CommandLinker
from tiltyard.packs.linking.content import Content
from tiltyard.packs.linking.directives import side_context
from tiltyard.packs.linking.effects import EffectLinker
from tiltyard.packs.linking.endings import EndingLinker
from tiltyard.packs.linking.fittings import Fitting
from tiltyard.packs.linking.forms import FEWEST_SPARES, USUAL_ROOM, Forms, changes_of, link_spawns
from tiltyard.packs.linking.layouts import link_layout
from tiltyard.packs.linking.placement import link_formation
from tiltyard.packs.linking.plane import plane_systems
from tiltyard.packs.linking.players import link_players
from tiltyard.packs.linking.roster import Fighter, constant_of, roster_of
from tiltyard.packs.linking.rounds import link_gauntlet, of_one_unit
from tiltyard.packs.linking.symbols import Symbols

SUMMONS = "summons"
"""What a side's summons are called, taken together."""
BOUNDARIES = {
    "effect": resolution.EFFECT,
    "action": resolution.ACTION,
    "batch": resolution.BATCH,
    "step": resolution.STEP,
}


@dataclass(frozen=True)
class Stage:
    name: str
    scenario: Scenario
    rules: Rules
    fighters: list[Fighter]
    symbols: Symbols
    commands: CommandLinker
    metrics: dict[str, Metric]
    fittings: dict[Blueprint, tuple[Fitting, ...]]
    """The parts of each fighter, and of each form that one may take or summon."""

    def reported_as(self, unit: int) -> tuple[str, str]:
        """A unit's side and name in a batch's tables. A side's summons share one name."""
        plan = self.rules.blueprints[unit]
        return [*self.rules.sides, ""][plan.side], plan.name


def link_stage(
    content: Content,
    name: str,
    scenario: Scenario,
    metrics: dict[str, Metric] | None = None,
    also: Callable[[], None] = lambda: None,
) -> Stage:
    """`metrics` take the place of the pack's and the scenario's.

    `also` may compile further formulas, while the rules can still make room for what they read.
    """
    symbols = content.symbols
    symbols.use_parameters(scenario.parameters)
    symbols.lookouts, symbols.looks_at_the_clock = {}, False
    if metrics is None:
        metrics = {str(k): v for k, v in {**symbols.game.metrics, **scenario.metrics}.items()}
    return _StageLinker(content, scenario).link(name, metrics, also)


def link_alone(symbols: Symbols, name: Name) -> Stage:
    """From only the content that the scenario reaches, which sees the scenario's parameters."""
    scenario = symbols.game.scenarios[name]
    symbols.use_parameters(scenario.parameters)
    return link_stage(Content(symbols), str(name), scenario)


class _StageLinker:
    def __init__(self, content: Content, scenario: Scenario) -> None:
        self._content = content
        self._symbols = content.symbols
        self._scenario = scenario
        self._sides = [str(side) for side in scenario.sides]
        self._fighters = roster_of(self._symbols, scenario)

    def link(self, name: str, metrics: dict[str, Metric], also: Callable[[], None]) -> Stage:
        content, symbols, scenario = self._content, self._symbols, self._scenario
        self._check()
        schedule = self._schedule()
        gauntlet = link_gauntlet(content.parts, scenario, self._fighters, content.turns)
        spawns = link_spawns(content.parts, scenario)
        changes = changes_of(symbols, scenario, self._fighters, spawns)
        cast = content.blueprints(self._fighters, scenario.stats, [one.fighter for one in changes])
        room = self._room(spawning=bool(spawns))
        reserves = self._reserves(room)
        ledgers = [
            bodiless(SUMMONS, f"{name}/#", side, VACANT)
            for side, name in enumerate(self._sides if spawns else ())
        ]
        offstage = [
            bodiless(name, name, side, graph=cast.default_stats)
            for side, name in enumerate([*self._sides, ""])
        ]
        blueprints = [*cast.roster, *reserves, *ledgers, *offstage]
        directives = content.directives.system(scenario, self._fighters)
        endings, retreat = EndingLinker(symbols, scenario, self._fighters), self._retreat()
        formation = symbols.lanes and link_formation(symbols, symbols.lanes, self._fighters)
        listed: list[System | None] = [formation, symbols.lanes, self._rescue(), schedule]
        flights = Flights(content.parts.missiles) if content.parts.missiles else None
        has_parts = any(plan.machine for plan in (*cast.roster, *cast.forms))
        listed += [
            Machinery() if has_parts else None,
            content.states,
            gauntlet,
            flights,
            *plane_systems(content.parts, scenario, self._fighters, [*cast.roster, *cast.forms]),
        ]
        engagement = next((system for system in listed if isinstance(system, Engagement)), None)
        listed += endings.systems()
        # Turns open last, so that a turn sees the arrivals and orders of its step.
        players = link_players(symbols, scenario, directives, content.turns)
        listed += [retreat, directives, players, content.turns]
        commands = CommandLinker(
            symbols,
            scenario,
            self._fighters,
            blueprints,
            content.directives.directives,
            directives,
            retreat,
            engagement,
            Forms.of(content.parts.forms, cast, spawns, changes),
        )
        scripted: list[Command] = commands.link(scenario.commands, symbols.problems)
        formulas = [
            compile_formula(symbols, metrics[name].value, side_context(name, scenario), name)[0]
            for name in sorted(metrics)
        ]
        also()
        listed.insert(0, Watch([*symbols.lookouts.values()]) if symbols.lookouts else None)
        hook_order, row_stream = self._hook_order(), symbols.stream("priority")
        resolve = symbols.game.resolve
        after_commit = "action" if resolve.commit == "effect" else resolve.commit
        rules = Rules(
            step=symbols.step.as_integer_ratio(),
            round_steps=symbols.round_steps,
            time_limit=self._time_limit(),
            winner_at_limit=endings.winner_at_limit,
            health_scale=symbols.health_scale,
            pool_scale=symbols.pool_scale,
            sides=self._sides,
            blueprints=blueprints,
            roster=len(cast.roster),
            room=room,
            ledgers=len(ledgers),
            forms=cast.forms,
            rearranges=bool(reserves or symbols.line),
            timer_cells=symbols.timer_cells,
            bonus_cells=list(symbols.bonus_cells.values()),
            stream_cells=symbols.stream_cells,
            counters=list(symbols.counters.values()),
            uptimes=list(symbols.uptimes.values()),
            metrics=formulas,
            player=commands.player,
            row_stream=row_stream,
            hook_order=hook_order,
            cells=symbols.cell_count,
            slots=symbols.slot_count,
            row_names=list(symbols.rows),
            flag_names=list(symbols.flags),
            statuses=content.statuses.all,
            pools=content.pools,
            readiness=content.readiness,
            inputs=content.inputs,
            commit_at=BOUNDARIES[resolve.commit],
            hooks_at=BOUNDARIES[resolve.hooks or after_commit],
            falls_at=BOUNDARIES[resolve.falls or after_commit],
            cascade=resolve.cascade,
            most_hooks=resolve.most_hooks or 0,
            space=symbols.lanes or symbols.line or symbols.plane,
            plane=symbols.plane,
            layout=link_layout(symbols, scenario, self._fighters),
            engagement=engagement,
            players=players,
            systems=[system for system in listed if isinstance(system, System)],
            commands=scripted,
            restless=endings.follows_clock
            or symbols.looks_at_the_clock
            or content.directives.follows_clock,
            sees_actions=symbols.sees_actions,
            tuned_by=symbols.tuned_by,
            tosses=resolve.order == "tossed",
        )
        return Stage(
            name,
            scenario,
            rules,
            self._fighters,
            symbols,
            commands,
            metrics,
            cast.fittings,
        )

    def _room(self, *, spawning: bool) -> int:
        """How many summons and spawns a side can have at once."""
        if not (self._content.parts.summons or spawning):
            return 0
        game, lanes = self._symbols.game, self._symbols.lanes
        usual = max(game.summons, USUAL_ROOM) if spawning else game.summons
        fits = game.line.cap if game.line else 2 * lanes.lanes if lanes else usual
        return self._scenario.room or fits

    def _reserves(self, room: int) -> list[Blueprint]:
        """Each side's empty slots: its room, and spares for the fallen that are still at work."""
        if not room or not self._sides:
            return []
        allowed = (limits.UNITS_IN_A_FIGHT - len(self._fighters)) // len(self._sides)
        if room > allowed:
            cause = f"more than {limits.UNITS_IN_A_FIGHT:,} units, counting room for summons"
            self._symbols.problems.add(self._scenario.place, cause)
            return []
        count = min(room + max(room, FEWEST_SPARES), allowed)
        return [
            bodiless(SUMMONS, f"{name}/#/{slot}", side, VACANT)
            for side, name in enumerate(self._sides)
            for slot in range(1, count + 1)
        ]

    def _hook_order(self) -> Formula | None:
        text = self._symbols.game.resolve.hook_order
        if text is None:
            return None
        formula, reads = compile_formula(self._symbols, text, of_one_unit("hook_order"))
        if reads.clock:
            self._symbols.problems.add(
                text.place, "`hook_order` cannot roll, or read time or pools"
            )
        return formula

    def _check(self) -> None:
        symbols, scenario = self._symbols, self._scenario
        report = symbols.problems.add
        for tag in scenario.threats:
            symbols.is_tag(tag)
        two_sided = symbols.lanes or scenario.objective or scenario.retreat or symbols.game.retreat
        if two_sided and len(self._sides) > 2:
            report(scenario.place, "lanes, objectives and retreats need exactly two sides")
        for text in symbols.parameters.values():
            if Name(text) not in symbols.game.units and text not in self._kinds_named():
                constant_of(symbols, text)
        together = Counter((fighter.side, fighter.wave) for fighter in self._fighters)
        if symbols.line and max(together.values(), default=0) > symbols.line.cap:
            report(scenario.place, f"a line holds at most {symbols.line.cap} units")
        for fighter in self._fighters:
            if scenario.gauntlet and fighter.instance.arrives:
                report(fighter.instance.place, "no one `arrives` late in a gauntlet", "summon it")
            if symbols.lanes is None and (fighter.instance.at or fighter.instance.threatens):
                report(fighter.instance.place, "a slot needs lanes", "add `lanes: 3` to the pack")
            for row in fighter.priority:
                ability = symbols.game.abilities.get(row.use)
                if ability and ability.fake and scenario.deception is None:
                    cause = f"`{fighter.name}` fakes a telegraph with `{row.use}`"
                    report(fighter.instance.place, cause, "declare `deception` in the scenario")

    def _kinds_named(self) -> set[str]:
        """The values of the parameters that stand for a unit."""
        entries = (entry for side in self._scenario.sides.values() for entry in side)
        return {self._symbols.parameters.get(entry.unit, "") for entry in entries}

    def _time_limit(self) -> int:
        if self._scenario.is_endless:
            return limits.STEPS_IN_A_FIGHT - limits.STEPS_IN_A_FIGHT % self._symbols.round_steps
        limit = self._scenario.time_limit or self._symbols.game.usual_time_limit
        steps = self._symbols.steps(limit)
        if not 1 <= steps <= limits.STEPS_IN_A_FIGHT:
            place = limit.place if limit.place.line else (self._symbols.game.step or limit).place
            most = limits.STEPS_IN_A_FIGHT // self._symbols.round_steps
            units = "rounds" if self._symbols.in_rounds else "steps"
            cause = f"a fight must last from 1 to {most:,} {units}"
            self._symbols.problems.add(place, cause, "change `time_limit` or `step`")
        return steps

    def _schedule(self) -> Schedule | None:
        symbols = self._symbols
        appointments = [
            Appointment(symbols.steps(fighter.arrival), NOTHING, index, [])
            for index, fighter in enumerate(self._fighters)
            if fighter.arrival is not None
        ]
        for name, entry in sorted({**symbols.game.timeline, **self._scenario.timeline}.items()):
            context = Context(name, WITH_AIM, hit="effect")
            effects = EffectLinker(self._content.parts, context).link(entry.effects)
            step = symbols.steps(entry.at)
            appointments.append(Appointment(step, symbols.subject(name), NOBODY, effects))
        appointments.sort(key=lambda appointment: appointment.step)
        return Schedule(appointments, symbols.named_cells("schedule")) if appointments else None

    def _rescue(self) -> RescueWindow | None:
        window = self._symbols.game.downed.rescue_window
        if window is None:
            return None
        return RescueWindow(
            max(self._symbols.steps(window), 1), self._symbols.named_cells("rescue")
        )

    def _retreat(self) -> Retreat | None:
        symbols = self._symbols
        usual, own = symbols.game.retreat, self._scenario.retreat
        if usual is None and own is None:
            return None
        usual, own = usual or systems.Retreat(), own or systems.Retreat()
        after, channel = own.after or usual.after, own.channel or usual.channel
        cell = symbols.named_cells("retreat")
        return Retreat(
            symbols.subject("retreat"), symbols.steps(after), symbols.steps(channel), cell
        )
