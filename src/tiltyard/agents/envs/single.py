"""Gymnasium's API: one learner, which acts for all of the agents at once."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tiltyard.agents.envs.base import RENDERING, Names, OnLanes, Playable, box
from tiltyard.errors import InputError
from tiltyard.lab.episodes.picture import picture

Rows = NDArray[np.float32]


class GymEnv(OnLanes, gymnasium.Env[Rows, Any]):
    """One agent has a `Discrete` space and a vector. Several have `MultiDiscrete` and a row each.

    `info["action_mask"]` is in the form that the action space's `sample` takes.
    """

    metadata = RENDERING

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
        self.agents = self._lanes.agents
        if len(self._lanes.sides) > 1:
            raise InputError("one reward needs agents of one side; use `ParallelEnv`")
        counts = self._counts = [len(names) for names in self.action_names.values()]
        self._alone = len(counts) == 1
        self._rows = self._lanes.observations[(0, 0) if self._alone else 0]
        self.action_space = (
            spaces.Discrete(counts[0]) if self._alone else spaces.MultiDiscrete(counts)
        )
        self.observation_space = box(*self._rows.shape)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Rows, dict[str, Any]]:
        self._lanes.reset(seed)
        super().reset(seed=seed)
        return self._rows.astype(np.float32), self._info()

    def step(self, action: Any) -> tuple[Rows, float, bool, bool, dict[str, Any]]:
        self._step_alone(action)
        lanes = self._lanes
        return (
            self._rows.astype(np.float32),
            lanes.rewards.item(0),
            lanes.terminated.item(0),
            lanes.truncated.item(0),
            self._info(),
        )

    def action_masks(self) -> NDArray[np.bool_]:
        """Every agent's mask, end to end, as sb3-contrib's `MaskablePPO` asks for it."""
        return np.concatenate(self._masks()).astype(np.bool_)

    def render(self) -> Any:
        return picture(self._lanes.view(0)) if self.render_mode else None

    def _masks(self) -> tuple[NDArray[np.int8], ...]:
        masks = self._lanes.masks[0].copy()
        return tuple([masks[place, :count] for place, count in enumerate(self._counts)])

    def _info(self) -> dict[str, Any]:
        masks = self._masks()
        return {"action_mask": masks[0] if self._alone else masks, "winner": self._lanes.winner(0)}


gymnasium.register("Tiltyard-v0", f"{__name__}:GymEnv")
