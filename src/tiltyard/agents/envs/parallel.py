"""PettingZoo's parallel API."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pettingzoo
from gymnasium import spaces

from tiltyard.agents.envs.base import RENDERING, Names, Observation, OnLanes, Playable, masked
from tiltyard.engine.agents.episodes import AS_SCRIPTED
from tiltyard.errors import InputError, suggest
from tiltyard.lab.episodes.picture import picture

Infos = dict[str, dict[str, Any]]


class ParallelEnv(OnLanes, pettingzoo.ParallelEnv[str, Observation, Any]):
    """Every agent stays until the fight ends, since a fallen fighter can get up, or still win."""

    def __init__(
        self,
        game: Playable,
        scenario: str | None = None,
        *,
        agents: Names = None,
        every: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._open(game, scenario, 1, agents, every, render_mode)
        self.metadata = {"name": "tiltyard_v0", "is_parallelizable": True, **RENDERING}
        self.possible_agents = list(self._lanes.agents)
        self.agents: list[str] = []
        self._sizes = {
            name: (len(self.feature_names[name]), len(self.action_names[name]))
            for name in self.possible_agents
        }
        self.observation_spaces = {n: masked((f,), (a,)) for n, (f, a) in self._sizes.items()}
        self.action_spaces = {n: spaces.Discrete(a) for n, (_, a) in self._sizes.items()}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], Infos]:
        self._lanes.reset(seed)
        self.agents = list(self.possible_agents)
        return self._observations(), self._infos()

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """An agent that is given no action does as scripted."""
        names, lanes = self.possible_agents, self._lanes
        for name in actions.keys() - self._sizes.keys():
            raise InputError(f"no agent is called `{name}`; {suggest(str(name), names)}")
        self._step_alone([actions.get(name, AS_SCRIPTED) for name in names])
        terminated, truncated = bool(lanes.terminated[0]), bool(lanes.truncated[0])
        if terminated or truncated:
            self.agents = []
        return (
            self._observations(),
            dict(zip(names, lanes.rewards[0].tolist(), strict=True)),
            dict.fromkeys(names, terminated),
            dict.fromkeys(names, truncated),
            self._infos(),
        )

    def render(self) -> str | None:
        return picture(self._lanes.view(0)) if self.render_mode else None

    def _observations(self) -> dict[str, Observation]:
        rows, masks = self._lanes.observations[0].astype(np.float32), self._lanes.masks[0].copy()
        return {
            name: {"observation": rows[place, :features], "action_mask": masks[place, :actions]}
            for place, (name, (features, actions)) in enumerate(self._sizes.items())
        }

    def _infos(self) -> Infos:
        winner, due = self._lanes.winner(0), self._lanes.due[0].tolist()
        return {n: {"due": d, "winner": winner} for n, d in zip(self._sizes, due, strict=True)}
