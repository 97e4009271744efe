"""Each agent's actions: their names, their commands, and the engine's options."""

from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from tiltyard.engine.abilities import Row
from tiltyard.engine.agents import options
from tiltyard.engine.agents.seats import Seat
from tiltyard.engine.commands import Command, UseAbility
from tiltyard.engine.holding import Attack
from tiltyard.engine.systems.directives import IssueDirective
from tiltyard.engine.targeting import ALLIES, ENEMIES, FOE, SELF, Selector
from tiltyard.lab.hands.keys import keys_of
from tiltyard.packs.format import scenarios
from tiltyard.packs.format.agents import ActionKind
from tiltyard.packs.format.values import Number
from tiltyard.play.fight import Fight

Order = dict[str, Any]

COMPASS = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}
ALL_WAYS = COMPASS | {
    "northeast": (1, 1),
    "southeast": (1, -1),
    "southwest": (-1, -1),
    "northwest": (-1, 1),
}
_LEAP = 3
"""Metres, on each axis, to where an escape is aimed."""


class Action(NamedTuple):
    """If its option has a spot, that is the `point` of the last of its `orders`."""

    name: str
    orders: list[Order]
    option: options.Option


class Menu(NamedTuple):
    """Only the first of its `actions` are on offer, if the pack leaves `scripted` out."""

    actions: list[Action]
    seat: Seat

    @property
    def names(self) -> list[str]:
        return [action.name for action in self.actions[: self.seat.offered]]


def fighter_menu(fight: Fight, index: int, every: int) -> Menu:
    writer = _FighterMenu(fight, index, every)
    kinds = fight.pack.game.agents.actions or get_args(ActionKind)
    actions = [action for kind in kinds for action in getattr(writer, kind)()]
    offered = len(actions)
    if "scripted" not in kinds:
        actions += writer.scripted()
    names = [action.name for action in actions]
    chosen = [action.option for action in actions]
    return Menu(actions, Seat(index, chosen, offered, names.index("scripted"), names.index("hold")))


def commander_menu(fight: Fight, side: int) -> Menu:
    """To give no directive is to leave it to the standing order, if there is one."""
    actions = [Action("scripted", [], options.Option(None)), *_directives(fight, side)]
    banner = fight.stage.rules.fighters + side
    return Menu(actions, Seat(banner, [action.option for action in actions], len(actions), 0, 0))


def prepared_by(fight: Fight, side: int) -> list[str]:
    commanders = fight.stage.scenario.commanders.items()
    name = fight.stage.rules.sides[side]
    return [str(each) for key, entry in commanders if key == name for each in entry.prepared]


def _directives(fight: Fight, side: int) -> Iterator[Action]:
    for name in prepared_by(fight, side):
        directive = fight.stage.commands.directives[name]
        order = {"do": "directive", "side": fight.stage.rules.sides[side], "name": name}
        partners = directive.partner and _candidates(fight, side, directive.partner)
        for target in _candidates(fight, side, directive.target):
            aims = [{"target": target, "partner": p} for p in partners or () if p != target]
            for aim in aims if directive.partner else [{"target": target}]:
                issue = _link(fight, order | aim)
                assert isinstance(issue, IssueDirective)
                yield Action(" ".join([name, *aim.values()]), [order | aim], options.Direct(issue))


def _candidates(fight: Fight, side: int, selector: Selector) -> list[str]:
    """The fighters who are on a side that it can pick from."""
    wanted = selector.group.side
    if wanted in (SELF, FOE):
        return []
    return [
        str(fighter.name)
        for fighter in fight.stage.fighters
        if (fighter.side != side if wanted == ENEMIES else True)
        and (fighter.side == side if wanted == ALLIES else wanted < 0 or fighter.side == wanted)
    ]


def _link(fight: Fight, order: Order) -> Command:
    return fight.stage.commands.link_one(scenarios.Command(step=0, **order), repeats=False)


class _FighterMenu:
    """It has a method for each kind of action."""

    def __init__(self, fight: Fight, index: int, every: int) -> None:
        self._fight, self._every = fight, every
        self._fighter, self._plan = fight.stage.fighters[index], fight.stage.rules.blueprints[index]
        self._hold, self._resume = self._order("hold"), self._order("resume")

    def _order(self, do: str, **fields: object) -> Order:
        return {"do": do, "unit": str(self._fighter.name), **fields}

    def scripted(self) -> Iterator[Action]:
        yield Action("scripted", [self._resume], options.Option(_link(self._fight, self._resume)))

    def hold(self) -> Iterator[Action]:
        yield Action("hold", [self._hold], options.Option(_link(self._fight, self._hold)))

    def walk(self) -> Iterator[Action]:
        """On tiles a step is an ability, and so is found under `use`."""
        fight, plane = self._fight, self._fight.pack.game.plane
        if plane is None or fight.pack.game.tiles:
            return
        hold = _link(fight, self._hold)
        stamp = _link(fight, self._order("move", point=[Number("0")] * 2)).stamp
        for name, (x, y) in (COMPASS if plane.directions == "compass" else ALL_WAYS).items():
            option = options.Walk(hold, stamp, x, y, self._every + 1)
            yield Action(name, [self._hold, self._order("move")], option)

    def attack(self) -> Iterator[Action]:
        """For a fighter whose rows are aimed at its foe."""
        if not any(_needs_a_foe(row) for row in self._plan.priority):
            return
        for other in self._fight.stage.fighters:
            if other.side != self._fighter.side:
                order = self._order("attack", target=str(other.name))
                attack = _link(self._fight, order)
                assert isinstance(attack, Attack)
                yield Action(f"attack {other.name}", [order], options.Engage(attack))

    def use(self) -> Iterator[Action]:
        for key in keys_of(self._fight.pack.game, self._fighter, self._plan):
            if not (key.goes_to_a_point and self._fight.stage.rules.plane):
                yield self._use(key.ability, key.ability)
            else:
                far = 1 if key.walks else _LEAP
                for way, (x, y) in ALL_WAYS.items():
                    yield self._use(f"{key.ability} {way}", key.ability, far * x, far * y)
            for target in _candidates(self._fight, self._fighter.side, key.row.legal):
                yield self._use(f"{key.ability} {target}", key.ability, target=target)

    def _use(self, name: str, ability: str, x: int = 0, y: int = 0, **aim: str) -> Action:
        """A turn may bring several actions. The fighter's own rows spend those that are left."""
        first = self._resume if self._fight.in_rounds else self._hold
        order = self._order("use", name=ability, **aim)
        use = _link(self._fight, order)
        assert isinstance(use, UseAbility)
        return Action(name, [first, order], options.Use(_link(self._fight, first), use, x, y))


def _needs_a_foe(row: Row) -> bool:
    return row.selector.group.side == FOE
