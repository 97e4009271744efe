"""Many episodes in one call, as a Gymnasium vector environment."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tiltyard.agents.envs.base import RENDERING, Names, OnLanes, Playable, box
from tiltyard.lab.episodes.picture import picture

Rows = NDArray[np.float32]
Array = NDArray[Any]


class BatchEnv(OnLanes, VectorEnv[Rows, Array, Array]):
    """Arrays are by lane and then by agent, padded with zeros to the longest of any agent.

    A lane that has ended takes its next `step` to start the next fight, and ignores its actions.
    """

    def __init__(
        self,
        game: Playable,
        scenario: str | None = None,
        num_envs: int = 64,
        *,
        agents: Names = None,
        every: str | None = None,
        render_mode: str | None = None,
    ) -> None:
        self._open(game, scenario, num_envs, agents, every, render_mode)
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, **RENDERING}
        self.num_envs, self.agents = num_envs, self._lanes.agents
        counts = [len(names) for names in self.action_names.values()]
        self.single_action_space = spaces.MultiDiscrete(counts)
        self.single_observation_space = box(*self._lanes.observations.shape[1:])
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Rows, dict[str, Any]]:
        self._lanes.reset(seed)
        super().reset(seed=seed)
        return self._lanes.observations.astype(np.float32), self._info()

    def step(
        self, actions: Array, out: Rows | None = None
    ) -> tuple[Rows, Array, Array, Array, dict[str, Any]]:
        """Observations are written into `out` if it is given, such as a slice of a rollout.

        The reward is the first agent's, and `info["rewards"]` has everyone's.
        """
        lanes = self._lanes
        if out is None:
            out = np.empty(lanes.observations.shape, np.float32)
        lanes.step(actions)
        np.copyto(out, lanes.observations)
        info = self._info()
        info["rewards"] = lanes.rewards.copy()
        return (
            out,
            lanes.rewards[:, 0].copy(),
            lanes.terminated.copy(),
            lanes.truncated.copy(),
            info,
        )

    def render(self) -> Any:
        lanes = range(self.num_envs)
        return (
            tuple(picture(self._lanes.view(lane)) for lane in lanes) if self.render_mode else None
        )

    def _info(self) -> dict[str, Any]:
        lanes = self._lanes
        return {
            "action_mask": lanes.masks.copy(),
            "due": lanes.due.copy(),
            "winner": lanes.winners.copy(),
        }
