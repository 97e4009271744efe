"""Copies of a scenario that agents play side by side, as arrays."""

from collections.abc import Callable, Sequence
from secrets import randbits
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tiltyard.engine.agents.episodes import AS_SCRIPTED, Episodes
from tiltyard.engine.agents.observing import Observer
from tiltyard.engine.agents.seats import NO_CHOICE, Choices
from tiltyard.engine.numbers import RuleError
from tiltyard.engine.rules import NO_SIDE
from tiltyard.engine.space.bodies import NOWHERE
from tiltyard.engine.space.geometry import METRE, x_of, y_of
from tiltyard.errors import InputError, suggest
from tiltyard.lab.episodes.menus import commander_menu, fighter_menu, prepared_by
from tiltyard.lab.episodes.views import Views
from tiltyard.packs.pack import Pack
from tiltyard.play.fight import Fight, check_luck, located

COMMANDER = "commander"
USUAL_PAUSE = "100ms"
MOST_NUMBERS = 50_000_000


class Lanes:
    """Its arrays are by lane and then by agent, and every `reset` and `step` overwrites them."""

    def __init__(
        self,
        pack: Pack,
        scenario: str | None,
        count: int,
        agents: str | Sequence[str] | None,
        every: str | None,
    ) -> None:
        fight = Fight(pack, scenario, record=False)
        units = _seated(fight, [agents] if isinstance(agents, str) else agents)
        rules, steps = fight.stage.rules, _steps_between(fight, every)
        views = Views(fight, [unit for unit in units.values() if unit < rules.roster])
        self._opening = Fight(pack, scenario, record=False, stage=views.stage)
        self.sides = {rules.blueprints[unit].side for unit in units.values()}
        self._menus, viewpoints = [], []
        self.agents, self.feature_names = list(units), dict[str, list[str]]()
        for name, unit in units.items():
            if unit < rules.roster:
                self._menus.append(fighter_menu(fight, unit, steps))
                viewpoint, self.feature_names[name] = views.of_fighter(unit)
            else:
                self._menus.append(commander_menu(fight, unit - rules.fighters))
                viewpoint, self.feature_names[name] = views.of_commander(unit)
            viewpoints.append(viewpoint)
        self.action_names = {n: menu.names for n, menu in zip(units, self._menus, strict=True)}
        widest = max(len(self.feature_names[n]) + len(self.action_names[n]) for n in units)
        if not 1 <= count <= (most := MOST_NUMBERS // (len(units) * widest + 2_000)):
            raise InputError(f"a batch of `{fight.scenario}` has from 1 to {most:,} lanes")

        observer = Observer(views.shared, viewpoints, len(rules.blueprints), count)
        seats = [menu.seat for menu in self._menus]
        core = self._core = Episodes(views.stage.rules, seats, observer, views.score, steps, count)
        shape = self._shape = (count, len(units))
        self.observations = _array(observer.rows, np.float64).reshape(*shape, observer.width)
        self.masks = _array(core.masks, np.int8).reshape(*shape, core.most)
        self.rewards = _array(core.rewards, np.float64).reshape(shape)
        self.due = _array(core.due, np.bool_).reshape(shape)
        self.terminated = _array(core.terminated, np.bool_)
        self.truncated = _array(core.truncated, np.bool_)
        self.winners = _array(core.winners, np.int64)
        self._fights = _array(core.fights, np.int64)
        self._seed: int | None = None
        self._playable = False

    def reset(self, seed: int | None) -> None:
        """With a seed, lane k starts fight k of it. Without, they go on to its next fights."""
        first = 0
        if seed is not None:
            check_luck(seed, 0)
            self._seed = seed
        elif self._seed is None:
            self._seed = randbits(64)
        else:
            first = int(self._fights.max()) + 1
        self._play(self._core.reset, self._seed, first)

    def step(self, actions: object) -> None:
        """A lane that had ended starts its next fight instead."""
        if not self._playable:
            raise InputError("call `reset` first")
        given = np.asarray(actions)
        if given.dtype.kind not in "iu" or given.size != self.rewards.size:
            wanted = f"{self._shape[1]} agents"
            wanted += f" in each of {self._shape[0]} lanes" * (self._shape[0] > 1)
            raise InputError(f"give a whole number as the action of each of {wanted}")
        listed = given.ravel().tolist()
        if (at := self._core.first_unknown(listed)) >= 0:
            agent = self.agents[at % len(self.agents)]
            known = f"0 to {len(self.action_names[agent]) - 1}, or {AS_SCRIPTED} for its script"
            raise InputError(f"{agent} has no action {listed[at]}; it has {known}")
        self._play(self._core.step, listed)

    def _play(self, part: Callable[..., None], *arguments: object) -> None:
        self._playable = False  # a step that fails is half played
        try:
            part(*arguments)
        except RuleError as error:
            fight = self.view(self._core.lane)
            raise located(fight, error, fight.now) from None
        self._playable = True

    def winner(self, lane: int) -> str | None:
        side = int(self.winners[lane])
        return None if side == NO_SIDE else self._opening.stage.rules.sides[side]

    def view(self, lane: int) -> Fight:
        """A copy of the lane as it stands, which knows nothing of its commands or events."""
        if self._seed is None:
            raise InputError("call `reset` first")
        fight = self._opening.clone()
        fight.seed, fight.index = self._seed, int(self._fights[lane])
        fight.world.copy(self._core.worlds[lane])
        return fight

    def fight(self, lane: int) -> Fight:
        """The lane's episode so far, played again from its commands, with all of its events."""
        played = self.view(lane)
        fight = Fight(played.pack, played.scenario, played.seed, played.index)
        for choices in played.world.commands:
            if isinstance(choices, Choices):
                for order in self._orders(list(choices.made)):
                    fight.command(order, step=choices.stamp.step)
        return fight.run(None if played.over else played.now)

    def _orders(self, made: list[int]) -> list[dict[str, Any]]:
        orders = []
        for menu, choice, spot in zip(self._menus, made[::2], made[1::2], strict=True):
            if choice != NO_CHOICE:
                orders += menu.actions[choice].orders
                if spot != NOWHERE:
                    orders[-1] = {**orders[-1], "point": [x_of(spot) / METRE, y_of(spot) / METRE]}
        return orders


def _array(numbers: Any, kind: type[Any]) -> NDArray[Any]:
    return np.frombuffer(memoryview(numbers), kind)


def _seated(fight: Fight, wanted: Sequence[str] | None) -> dict[str, int]:
    """Each agent's unit. A side's name stands for all of its fighters."""
    rules, fighters = fight.stage.rules, fight.stage.fighters
    commanders = {
        f"{name}.{COMMANDER}": rules.fighters + side
        for side, name in enumerate(rules.sides)
        if prepared_by(fight, side)
    }
    if wanted is None:
        player = rules.sides[rules.player]
        wanted = [f"{player}.{COMMANDER}" if f"{player}.{COMMANDER}" in commanders else player]
    seated: dict[str, int] = {}
    for name in wanted:
        found = {
            str(fighter.name): index
            for index, fighter in enumerate(fighters)
            if name in (fighter.name, fighter.full_name, rules.sides[fighter.side])
        }
        if name in commanders:
            found = {name: commanders[name]}
        if not found:
            known = [*rules.sides, *commanders, *(fighter.name for fighter in fighters)]
            raise InputError(f"no side, commander or fighter is `{name}`; {suggest(name, known)}")
        seated |= found
    if not seated:
        raise InputError("name at least one agent")
    return seated


def _steps_between(fight: Fight, every: str | None) -> int:
    """On a plane it is rounded up to the steps at which a walk can begin."""
    game = fight.pack.game
    if fight.in_rounds:
        if every is not None:
            raise InputError("`every` needs real time, and this game has `turns`")
        return 1
    beat = max(fight.stage.symbols.steps(game.plane.decide_every if game.plane else None), 1)
    steps = fight.step_at(every or game.agents.every or USUAL_PAUSE)
    return max(-(-steps // beat), 1) * beat
