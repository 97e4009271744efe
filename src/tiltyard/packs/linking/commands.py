"""From commands as people write them to the engine's. A wrong name is an error here; an order
that is merely illegal at its moment is for the fight to refuse."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tiltyard.engine import units
from tiltyard.engine.abilities import HITS_GROUND
from tiltyard.engine.commands import Command, Stamp, UseAbility
from tiltyard.engine.engagement.system import Engagement
from tiltyard.engine.holding import Attack, Hold, Manual, Resume
from tiltyard.engine.machinery.controls import OperateParts
from tiltyard.engine.space.bodies import NOWHERE
from tiltyard.engine.space.geometry import METRE
from tiltyard.engine.space.lanes import SPOTS_PER_BOARD
from tiltyard.engine.system import NO_PLACE
from tiltyard.engine.systems import directives as system
from tiltyard.engine.systems.endings import BeginRetreat, Retreat
from tiltyard.engine.systems.entrances import Leave, NextStage, SetLoadout, Spawn
from tiltyard.engine.systems.steering import MOVE_ORDER, WalkTo
from tiltyard.engine.targeting import ENEMIES
from tiltyard.engine.units import NOBODY, Blueprint
from tiltyard.engine.vocabulary import Subject
from tiltyard.errors import InputError, Problems, suggest
from tiltyard.packs.format import scenarios
from tiltyard.packs.linking.controls import link_settings
from tiltyard.packs.linking.effects import ORIGINAL
from tiltyard.packs.linking.forms import Forms
from tiltyard.packs.linking.placement import slot_named
from tiltyard.packs.linking.plane import muster_spot, spot_on
from tiltyard.packs.linking.roster import Fighter
from tiltyard.packs.linking.symbols import Symbols

_KEYS: dict[str, set[str]] = {
    "use": {"unit", "name", "target", "point"},
    "operate": {"unit", "name", "power", "throttle", "override"},
    "move": {"unit", "point"},
    "hold": {"unit"},
    "manual": {"unit"},
    "attack": {"unit", "target"},
    "resume": {"unit"},
    "leave": {"unit"},
    "loadout": {"unit", "name"},
    "spawn": {"side", "name", "target", "point"},
    "stage": set(),
    "directive": {"side", "name", "target", "partner"},
    "standing_order": {"side", "enabled"},
    "retreat": {"side"},
}
_YIELDING = ("use", "move", "hold", "attack", "resume")
"""What a scenario cannot tell a fighter that a player has taken over."""
_NEWCOMER = re.compile(r"(.+)(#[1-9]\d*|@\d+(-\d+)?)")


class _Who(NamedTuple):
    """A fighter of the roster by its `slot`, or a summon or spawn by its name."""

    slot: int
    newcomer: str
    form: int
    identity: str


@dataclass(frozen=True)
class CommandLinker:
    symbols: Symbols
    scenario: scenarios.Scenario
    fighters: list[Fighter]
    blueprints: list[Blueprint]
    directives: dict[str, system.Directive]
    commanding: system.Directives | None
    retreat: Retreat | None
    engagement: Engagement | None
    forms: Forms

    @property
    def player(self) -> int:
        return self.scenario.player

    def fighter(self, name: str) -> int:
        for index, fighter in enumerate(self.fighters):
            if name in (fighter.name, fighter.full_name):
                return index
        alike = [f.name for f in self.fighters if name in (f.kind_name, f.full_name.split(".")[1])]
        fix = (
            f"say which: {', '.join(alike[:12])}"
            if alike
            else suggest(name, (f.name for f in self.fighters))
        )
        raise InputError(f"no fighter is called `{name}`; {fix}")

    def step_of(self, entry: scenarios.Command) -> int:
        return self.symbols.steps(entry.at) if entry.step is None else entry.step

    def link(self, entries: list[scenarios.Command], problems: Problems) -> list[Command]:
        """A scenario's own, in the order in which they are obeyed."""
        linked, ids = list[Command](), set[str | None]()
        is_the_player = any(entry.do == "manual" for entry in entries)
        for entry in sorted(entries, key=self.step_of):
            try:
                repeats = entry.id is not None and entry.id in ids
                yields = entry.do in _YIELDING and not is_the_player
                linked.append(self.link_one(entry, repeats=repeats, earlier=linked, yields=yields))
            except InputError as error:
                problems.add(entry.place, str(error))
            ids.add(entry.id)
        return linked

    def link_one(
        self,
        entry: scenarios.Command,
        *,
        repeats: bool,
        earlier: Iterable[Command] = (),
        yields: bool = False,
    ) -> Command:
        """`earlier` has those given before it for the same step, which a spawn's name counts."""
        for key in set().union(*_KEYS.values()) - _KEYS[entry.do]:
            if getattr(entry, key) is not None:
                raise InputError(f"`{entry.do}` takes no `{key}`")
        if entry.at is not None and entry.step is not None:
            raise InputError("give `at` or `step`, not both")
        step = self.step_of(entry)
        if "unit" in _KEYS[entry.do]:
            return self._for_a_unit(entry, step, repeats=repeats, yields=yields)
        if entry.do == "stage":
            if self.engagement is None:
                raise InputError("no one here has an `engagement`, which is all that a stage ends")
            field = Stamp(step, len(self.blueprints) - 1, Subject("stage", [], 0), repeats=repeats)
            return NextStage(field, self.engagement)

        sides = [str(side) for side in self.scenario.sides]
        side = self.player if entry.side is None else sides.index(_among(entry.side, sides, "side"))

        def stamp(subject: Subject) -> Stamp:
            return Stamp(
                step, len(self.blueprints) - len(sides) - 1 + side, subject, repeats=repeats
            )

        if entry.do == "spawn":
            kind = self._kind_to_spawn(_given(entry.name, "name"))
            serial = _next_serial(step, earlier)
            place = self._place_to_spawn(entry, side)
            return Spawn(stamp(Subject(kind, [], 0)), self.forms.kinds[kind], serial, place)
        if entry.do == "retreat":
            if self.retreat is None:
                raise InputError("this scenario has no `retreat`")
            return BeginRetreat(stamp(self.retreat.subject), self.retreat)
        if self.commanding is None:
            raise InputError("this game has no `directives`")
        if entry.do == "standing_order":
            subject = Subject("standing_order", [], 0)
            enabled = entry.enabled is not False
            return system.SwitchStandingOrder(stamp(subject), self.commanding, enabled=enabled)
        name = _among(_given(entry.name, "name"), list(self.directives), "directive")
        directive = self.directives[name]
        board = 1 - side if directive.target.group.side == ENEMIES else side
        aim_at = self._whom(_given(entry.target, "target"), board)
        if directive.partner is None and entry.partner is not None:
            raise InputError(f"`{name}` takes no `partner`")
        partner = (
            self._whom(_given(entry.partner, "partner"), board) if directive.partner else aim_at
        )
        return system.IssueDirective(
            stamp(directive.subject), self.commanding, directive, aim_at, partner
        )

    def _for_a_unit(
        self, entry: scenarios.Command, step: int, *, repeats: bool, yields: bool
    ) -> Command:
        who = self._who(_given(entry.unit, "unit"))

        def stamp(subject: Subject) -> Stamp:
            return Stamp(
                step, who.slot, subject, repeats=repeats, newcomer=who.newcomer, yields=yields
            )

        if entry.do == "move":
            if self.symbols.tiles:
                raise InputError("on tiles, `use` an ability that walks, with a `point`")
            return WalkTo(stamp(MOVE_ORDER), self._spot(entry))
        if entry.do == "hold":
            return Hold(stamp(Subject("hold", [], 0)))
        if entry.do == "manual":
            return Manual(stamp(Subject("manual", [], 0)))
        if entry.do == "resume":
            return Resume(stamp(Subject("resume", [], 0)))
        if entry.do == "attack":
            if self.symbols.plane is None:
                raise InputError("a foe needs a `plane` or `tiles`; `use` an ability instead")
            foe = self._who(_given(entry.target, "target"))
            return Attack(stamp(Subject("attack", [], 0)), foe.slot, foe.newcomer)
        if entry.do == "leave":
            return Leave(stamp(Subject("leave", [], 0)))
        name, cast = str(_given(entry.name, "name")), self.forms.cast
        loadouts = {ORIGINAL: who.form, **self.forms.loadouts.get(who.identity, {})}
        plans = {
            form: self.blueprints[who.slot] if form == units.ORIGINAL else cast.forms[form]
            for form in loadouts.values()
        }
        owner = plans[who.form].name
        if entry.do == "loadout":
            if len(loadouts) == 1:
                raise InputError(f"{owner} has no other loadout; add to the scenario's `loadouts`")
            form = loadouts[_among(name, list(loadouts), f"loadout of {owner}")]
            return SetLoadout(stamp(Subject(name, [], 0)), form)
        if entry.do == "operate":
            fittings = (each for plan in plans.values() for each in cast.fittings[plan])
            words = [word for f in fittings for word in (f.slot, f.name, *f.item.tags)]
            _among(name, words, f"part of {owner}")
            assert entry.name is not None
            settings = link_settings(self.symbols, entry.name, entry)
            return OperateParts(stamp(Subject(name, [], 0)), settings)

        orders = {form: self.forms.orders(plan) for form, plan in plans.items()}
        _among(name, [known for each in orders.values() for known in each], f"ability of {owner}")
        rows = {form: each[name] for form, each in orders.items() if name in each}
        ability = next(iter(rows.values())).ability
        aim = None if entry.target is None else self._who(entry.target)
        on_ground = all(row.ability.lost_target == HITS_GROUND for row in rows.values())
        if entry.point and (aim or not on_ground):
            raise InputError("a `point` stands for the `target` of an ability that hits the ground")
        indices = {form: row.index for form, row in rows.items()}
        return UseAbility(
            stamp(ability.subject),
            indices.pop(units.ORIGINAL, units.IDLE),
            aim.slot if aim else NOBODY,
            self._spot(entry) if entry.point else NOWHERE,
            indices,
            aim.newcomer if aim else "",
        )

    def is_a_newcomer(self, name: str) -> bool:
        """Whether a summon or a spawn could have this name."""
        return self._kind_in(name) in self.forms.kinds

    def _kind_in(self, name: str) -> str:
        return match[1] if (match := _NEWCOMER.fullmatch(name)) else ""

    def _who(self, name: str) -> _Who:
        """Whether a newcomer is there is for the fight to say. The field answers if it is not."""
        if (kind := self._kind_in(name)) in self.forms.kinds:
            return _Who(len(self.blueprints) - 1, str(name), self.forms.kinds[kind], kind)
        index = self.fighter(name)
        return _Who(index, "", units.ORIGINAL, self.fighters[index].identity)

    def _kind_to_spawn(self, kind: str) -> str:
        _among(kind, list(self.symbols.game.units), "unit")
        if kind not in self.forms.spawns:
            fix = "add it to the scenario's `spawns`"
            fix += "" if self.forms.spawns else ", or give the scenario `open: true`"
            raise InputError(f"`{kind}` cannot be spawned here; {fix}")
        return str(kind)

    def _place_to_spawn(self, entry: scenarios.Command, side: int) -> int:
        lanes, plane = self.symbols.lanes, self.symbols.plane
        if entry.point is not None and entry.target is None:
            return self._spot(entry)
        if entry.target is None:
            return muster_spot(plane, side, len(self.scenario.sides)) if plane else NO_PLACE
        if lanes is None or entry.point is not None:
            raise InputError("a spawn takes a slot on lanes, or a point on a plane")
        if (slot := slot_named(entry.target, lanes, side)) is None:
            fix = f"write F1 to F{lanes.lanes}, or R1 to R{lanes.lanes}"
            raise InputError(f"`{entry.target}` is not a slot; {fix}")
        return slot

    def _spot(self, entry: scenarios.Command) -> int:
        if self.symbols.plane is None:
            raise InputError("this game has no `plane`")
        try:
            return spot_on(self.symbols.plane, [round(n.value * METRE) for n in entry.point or ()])
        except ValueError as error:
            raise InputError(str(error)) from None

    def _whom(self, name: str, board: int) -> system.Whom:
        lanes = self.symbols.lanes
        slot = None if lanes is None else slot_named(name, lanes, board)
        if slot is None:
            who = self._who(name)
            return system.Whom(who.slot, system.NO_SPOT, who.newcomer)
        return system.Whom(NOBODY, board * SPOTS_PER_BOARD + slot)


def _next_serial(step: int, earlier: Iterable[Command]) -> int:
    count = sum(isinstance(each, Spawn) and each.stamp.step == step for each in earlier)
    if count >= units.SPAWNS_IN_A_STEP:
        raise InputError(f"more than {units.SPAWNS_IN_A_STEP:,} spawns in one step")
    return units.spawn_serial(step, count)


def _given(value: str | None, key: str) -> str:
    if value is None:
        raise InputError(f"this command needs a `{key}`")
    return value


def _among(name: str, known: list[str], kind: str) -> str:
    if name not in known:
        raise InputError(f"unknown {kind} `{name}`; {suggest(name, known)}")
    return name
