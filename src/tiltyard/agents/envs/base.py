"""What the three environments have in common."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium import spaces

from tiltyard.api import Game, load
from tiltyard.errors import InputError
from tiltyard.lab.episodes.lanes import Lanes
from tiltyard.play.fight import Fight

Observation = dict[str, Any]
Playable = Game | str | Path
Names = str | Sequence[str] | None
RENDERING = {"render_modes": ["ansi"], "render_fps": 10}


class OnLanes:
    """`feature_names` and `action_names` say, for each agent, what each number stands for."""

    render_mode: str | None

    def _open(
        self,
        game: Playable,
        scenario: str | None,
        count: int,
        agents: Names,
        every: str | None,
        render_mode: str | None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise InputError(f"there is no render mode `{render_mode}`; use `ansi`")
        pack = (game if isinstance(game, Game) else load(game)).pack
        self._lanes = Lanes(pack, scenario, count, agents, every)
        self.render_mode = render_mode
        self.feature_names = self._lanes.feature_names
        self.action_names = self._lanes.action_names

    def fight(self, lane: int = 0) -> Fight:
        """The episode so far as a fight of its own, to read, play on or `save` as a replay."""
        return self._lanes.fight(lane)

    def _step_alone(self, actions: object) -> None:
        if self._lanes.terminated[0] or self._lanes.truncated[0]:
            raise InputError("the episode is over; call `reset`")
        self._lanes.step(actions)


def box(*shape: int) -> spaces.Space[Any]:
    return spaces.Box(-np.inf, np.inf, shape, np.float32)


def masked(features: tuple[int, ...], actions: tuple[int, ...]) -> spaces.Dict:
    flags = spaces.Box(0, 1, actions, np.int8)
    return spaces.Dict({"observation": box(*features), "action_mask": flags})
