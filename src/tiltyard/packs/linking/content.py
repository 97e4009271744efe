"""The parts of a pack that are the same in every scenario, linked as they are reached."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from librt.vecs import vec

from tiltyard.engine import units
from tiltyard.engine.abilities import Row
from tiltyard.engine.formula.core import Formula
from tiltyard.engine.pipelines import Input, Inputs
from tiltyard.engine.pools import PoolRules, Readiness
from tiltyard.engine.scope import Scope
from tiltyard.engine.stats import StatGraph
from tiltyard.engine.statuses import Status
from tiltyard.engine.systems.control import CONTROL_CELLS, ControlLimits
from tiltyard.engine.systems.steering import Tactics
from tiltyard.engine.units import Blueprint
from tiltyard.engine.vocabulary import Subject
from tiltyard.errors import suggest
from tiltyard.packs.format import content
from tiltyard.packs.format.effects import Hook
from tiltyard.packs.format.equipment import Offer
from tiltyard.packs.format.values import Duration, Expression, Name, Number
from tiltyard.packs.formulas.compiler import compile_formula
from tiltyard.packs.formulas.context import Context
from tiltyard.packs.linking.abilities import AbilityLinker
from tiltyard.packs.linking.directives import DirectiveLinker
from tiltyard.packs.linking.equipment import Piece, served_by
from tiltyard.packs.linking.fields import link_formations
from tiltyard.packs.linking.fittings import Fitting
from tiltyard.packs.linking.machines import MachineLinker
from tiltyard.packs.linking.part_stats import part_stats
from tiltyard.packs.linking.parts import Parts
from tiltyard.packs.linking.pipelines import pipeline_context
from tiltyard.packs.linking.plane import link_plane, link_tactics
from tiltyard.packs.linking.requests import check_fit
from tiltyard.packs.linking.roster import Fighter, check_loadout, lone_fighter
from tiltyard.packs.linking.rounds import link_turns
from tiltyard.packs.linking.stat_graphs import Edge, StatGraphs
from tiltyard.packs.linking.statuses import RULES, StatusFiller, link_states
from tiltyard.packs.linking.symbols import Symbols
from tiltyard.packs.plugins.calls import policy_call
from tiltyard.packs.plugins.moments import Wiring


def _distinct(edges: Iterable[Edge]) -> frozenset[Edge]:
    """One edge for each pair of stats, however many statuses link them."""
    return frozenset({(e.stat, e.reads, e.words): e for e in sorted(edges)}.values())


class Cast(NamedTuple):
    roster: list[Blueprint]
    forms: list[Blueprint]
    default_stats: StatGraph
    fittings: dict[Blueprint, tuple[Fitting, ...]]
    """The parts of each of the roster, and of each form."""
    keys: dict[Blueprint, Mapping[str, Offer | None]]


class _Draft(NamedTuple):
    fighter: Fighter
    priority: list[Row]
    orders: list[Row]
    passives: list[tuple[Status, bool]]


class Content:
    def __init__(self, symbols: Symbols) -> None:
        game = symbols.game
        self.symbols = symbols
        self.parts = Parts(symbols)
        self.statuses = self.parts.statuses
        self.abilities = AbilityLinker(self.parts)
        self.directives = DirectiveLinker(self.parts)
        self.inputs = Inputs(
            [
                Input(symbols.input_slots[name], default.value.as_integer_ratio())
                for name, default in sorted(game.hit.inputs.items())
            ]
        )
        self._pools_read_health = link_plane(self.parts)
        self.pools = [self._pool(name) for name in sorted(game.pools)]
        self.readiness = self._readiness()
        self.turns = link_turns(symbols)
        if symbols.lanes and game.lanes and game.lanes.intercept:
            context = Context("intercept", pipeline_context("").units, hit="effect", inputs=True)
            share = compile_formula(symbols, game.lanes.intercept, context, "share intercepted")
            symbols.lanes.share = share[0]
        self._graphs = StatGraphs(symbols)
        self.parts.formations = link_formations(self.parts)
        self.states = link_states(self.parts)
        self._filler = StatusFiller(self.parts, self._control())
        self._hook_carriers: dict[tuple[str, bool], Status] = {}
        self._has_uniques = any(passive.unique for passive in game.passives.values())
        self._kinds_tactics: dict[str, Tactics] = {}
        self._kinds_rows: dict[object, tuple[content.Unit, tuple[list[Row], list[Row]]]] = {}
        self._carried_links: dict[object, frozenset[Edge]] = {}
        self._status_edges: tuple[int, frozenset[Edge]] = (0, frozenset())

    def blueprints(
        self,
        fighters: list[Fighter],
        stats: dict[Name, Expression],
        changed: Sequence[Fighter] = (),
    ) -> Cast:
        """Everyone who can take part. `stats` are the scenario's, which its forms get too.

        `changed` are fighters and kinds in other loadouts. They become the last of the forms.
        """
        uniques: set[tuple[int, str]] = set()
        taken_before: dict[str, frozenset[tuple[int, str]]] = {}
        drafts: list[_Draft] = []
        for fighter in fighters:
            taken_before[fighter.identity] = frozenset(uniques)
            copy = drafts and drafts[-1].fighter.instance is fighter.instance
            alike = copy and not self._has_uniques
            drafts.append(
                drafts[-1]._replace(fighter=fighter) if alike else self._draft(fighter, uniques)
            )
        changes = [self._draft(one, set(taken_before.get(one.identity, ()))) for one in changed]
        # A form's abilities and statuses may reach further forms.
        self._filler.fill()
        while (forms := len(drafts) - len(fighters)) < len(self.parts.forms):
            name = self.parts.forms[forms]
            drafts.append(self._draft(lone_fighter(self.symbols, name, stats), set()))
            self._filler.fill()
        drafts += changes
        # The stat graphs come last, since any status that was reached may add links to them.
        anyone = self._links_from_statuses()
        plans, count = [self._blueprint(draft, anyone) for draft in drafts], len(fighters)
        defaults, _ = self._graphs.graph({}, anyone, {}, pools_read_health=False)
        worn = {plan: d.fighter.outfit.fittings for plan, d in zip(plans, drafts, strict=True)}
        keys = {plan: d.fighter.outfit.keys for plan, d in zip(plans, drafts, strict=True)}
        return Cast(plans[:count], plans[count:], defaults, worn, keys)

    def links_of_any_unit(self) -> list[Edge]:
        """Those of the pack's own formulas, and of the statuses that have been reached."""
        return [*self._graphs.links({}), *sorted(self._links_from_statuses())]

    def links_of(self, fitting: Fitting) -> list[Edge]:
        """How its wearer's stats read a part's."""
        # Unworn, a part is linked as if in its first slot, so that version can often serve.
        first = fitting.slot == fitting.item.slot[0]
        unworn = first and not served_by(self.symbols.game, fitting.slot)
        status = self.statuses.passive(fitting.name, "" if unworn else fitting.slot)
        self._filler.fill()
        return self._filler.edges[status] if status else []

    def _draft(self, fighter: Fighter, uniques: set[tuple[int, str]]) -> _Draft:
        return _Draft(fighter, *self._rows(fighter), self._passives(fighter, uniques))

    def _blueprint(self, draft: _Draft, anyone: frozenset[Edge]) -> Blueprint:
        fighter, priority, orders, passives = draft
        if (carried := (anyone, *passives)) not in self._carried_links:
            own = [edge for status, _ in passives for edge in self._filler.edges[status]]
            self._carried_links[carried] = anyone.union(own) if own else anyone
        tags = sorted({tag for tag in fighter.tags if self.symbols.is_tag(tag)})
        fittings = fighter.outfit.fittings
        parts = part_stats(self.symbols, fittings)
        graph, links = self._graphs.graph(
            self._graphs.bases(fighter.stats, fighter.kind.stats),
            self._carried_links[carried],
            parts,
            pools_read_health=self._pools_read_health,
        )
        machine = None
        if fittings:
            check_fit(self.symbols, fittings, parts, links)
        if fittings and not fighter.outfit.misfits:  # or a missing hull would be blamed twice
            machine = MachineLinker(self.symbols, fittings, parts, graph).link()
        return Blueprint(
            name=str(fighter.name),
            identity=str(fighter.identity),
            side=fighter.side,
            state=units.WAITING if fighter.instance.arrives or fighter.wave else units.STANDING,
            graph=graph,
            words=[self.symbols.word(tag) for tag in tags],
            passives=sorted(passives, key=lambda held: not held[0].inert),
            priority=vec[Row](priority),
            rows=vec[Row](priority + orders),
            tactics=self._tactics(fighter),
            policy=self._policy(fighter.kind.policy, orders),
            machine=machine,
            health=self._health(fighter.instance.hp),
        )

    def _health(self, share: Number | None) -> tuple[int, int]:
        if share is not None and not 0 < share.value <= 1:
            fix = "write a share such as 60%, or set `max_hp`"
            self.symbols.problems.add(share.place, f"a fighter cannot start with `{share}` HP", fix)
            return 1, 1
        return (1, 1) if share is None else share.value.as_integer_ratio()

    def _tactics(self, fighter: Fighter) -> Tactics:
        name = fighter.kind_name
        if name not in self._kinds_tactics:
            self._kinds_tactics[name] = link_tactics(self.symbols, fighter.kind)
        return self._kinds_tactics[name]

    def _policy(self, name: Name | None, orders: list[Row]) -> Callable[[Scope], None] | None:
        if name is None:
            return None
        offered = self.symbols.plugins.of_kind("policy")
        if name not in offered:
            fix = suggest(name, offered) if offered else "name its plugin with --plugin"
            self.symbols.problems.add(name.place, f"unknown policy `{name}`", fix)
            return None
        self.symbols.sees_actions = True
        rows = {row.ability.subject.name: row.index for row in orders}
        return policy_call(offered[name], Wiring(self.symbols, offered[name]), rows)

    def _links_from_statuses(self) -> frozenset[Edge]:
        filled = self._filler.edges
        if self._status_edges[0] != len(filled):
            timed = (edges for status, edges in filled.items() if not status.passive)
            self._status_edges = len(filled), _distinct(edge for edges in timed for edge in edges)
        return self._status_edges[1]

    def _rows(self, fighter: Fighter) -> tuple[list[Row], list[Row]]:
        """Most fighters act just as their kind does, and share its rows."""
        instance, kind = fighter.instance, fighter.kind
        own = instance.priority is not None or instance.equip is not None
        if own or kind.branches or fighter.patches or fighter.outfit.keys:
            return self._own_rows(fighter)
        if (key := (id(kind), self.symbols.parameters_key)) not in self._kinds_rows:
            self._kinds_rows[key] = kind, self._own_rows(fighter)  # kept, so that its id is too
        return self._kinds_rows[key][1]

    def _own_rows(self, fighter: Fighter) -> tuple[list[Row], list[Row]]:
        check_loadout(self.symbols, fighter)
        equipped = [name for name in fighter.equip if name in self.symbols.game.abilities]
        learnt = fighter.learnt
        others = [name for name in fighter.kind.abilities if name not in learnt.locked]
        priority = fighter.priority
        known = [*(row.use for row in priority), *others, *equipped, *learnt.granted]
        known += fighter.outfit.abilities
        entries = [*priority, *(content.Row(use=name) for name in dict.fromkeys(known))]
        patches, fallback = fighter.patches, fighter.fallback
        linked = (
            self.abilities.row(entry, i, patches, fallback) for i, entry in enumerate(entries)
        )
        rows = [row for row in linked if row]
        return rows[: len(priority)], rows[len(priority) :]

    def _passives(
        self, fighter: Fighter, uniques: set[tuple[int, str]]
    ) -> list[tuple[Status, bool]]:
        game = self.symbols.game
        held = [
            (self._hook_carrier(name, hooks, shared=shared), False)
            for name, hooks, shared in (
                (RULES, game.hooks, True),
                (fighter.kind_name, fighter.kind.hooks, False),
            )
            if hooks
        ]
        equipped = [name for name in fighter.equip if name in game.passives]
        plain = [*game.reactions, *sorted({*fighter.passives, *equipped} - {*game.reactions})]
        for name, slot, properties in (*(Piece(n, "", {}) for n in plain), *fighter.outfit.pieces):
            if status := self.statuses.passive(name, slot, properties, fighter):
                group = game.passives[name].unique
                held.append((status, group is not None and (fighter.side, group) in uniques))
                uniques.add((fighter.side, group or ""))
        return held

    def _hook_carrier(self, name: str, hooks: list[Hook], *, shared: bool) -> Status:
        """Hooks written on a unit, or on the pack, ride on a passive that no word names."""
        if (name, shared) not in self._hook_carriers:
            subject = Subject(str(name), [], 0)
            self._hook_carriers[name, shared] = self.statuses.add(
                subject, content.Passive(hooks=hooks)
            )
        return self._hook_carriers[name, shared]

    def _pool(self, name: Name) -> PoolRules:
        entry = self.symbols.game.pools[name]

        def link(text: Expression, label: str) -> Formula:
            formula, reads = compile_formula(self.symbols, text, Context(name, own=True), label)
            self._pools_read_health |= reads.health
            self.symbols.tune_by(reads)
            return formula

        if self.symbols.in_rounds and entry.regen != "0":
            fix = "use `refill`, or a hook on `on_turn_start` that gains"
            self.symbols.problems.add(entry.regen.place, "`regen` needs real time", fix)
        return PoolRules(
            self.symbols.pools[name],
            link(entry.start or entry.max, "start"),
            link(entry.min, "min"),
            link(entry.max, "max"),
            link(entry.regen, "regen"),
        )

    def _readiness(self) -> Readiness | None:
        symbols, entry = self.symbols, self.symbols.game.readiness
        if entry is None or not symbols.knows(entry.pool, symbols.pools, "pool"):
            return None
        return Readiness(symbols.pools[entry.pool], symbols.pool_amount(entry.cost))

    def _control(self) -> ControlLimits | None:
        symbols, entry = self.symbols, self.symbols.game.control
        if entry is None:
            return None
        symbols.is_tag(entry.tag)
        length, _ = compile_formula(symbols, entry.duration, pipeline_context("control"), "control")
        guard, immunity = self.statuses.status(entry.guard), self.statuses.status(entry.immunity)
        if guard is None or immunity is None:
            return None
        return ControlLimits(
            word=symbols.word(entry.tag),
            cell=symbols.timer_cells_for("control", count=CONTROL_CELLS),
            length=length,
            guard=guard,
            guard_steps=self._fixed_duration(entry.guard),
            repeat_share=entry.repeat.value.as_integer_ratio(),
            immunity=immunity,
            immune_steps=self._fixed_duration(entry.immunity),
            window=symbols.steps(entry.window),
            most=symbols.steps(entry.most),
        )

    def _fixed_duration(self, status: Name) -> int:
        entry, control = self.symbols.game.statuses[status], self.symbols.game.control
        if control is not None and control.tag in entry.tags:
            self.symbols.problems.add(
                status.place, f"`{status}` follows control, so it cannot disable"
            )
        try:
            return max(self.symbols.steps(Duration(entry.duration)), 1)
        except ValueError as error:
            self.symbols.problems.add(entry.duration.place, *error.args)
            return 1
