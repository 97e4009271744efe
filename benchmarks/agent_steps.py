"""Time Skirmish as a learner would call it, on one core, as `smax_agent_peer.py` times SMAX.

usage: uv run python benchmarks/agent_steps.py SCENARIO BATCH...

It prints one JSON object for `GymEnv`, as batch 0, and one for each size of `BatchEnv`. Every step
returns observations, masks and a reward. Resets take time, and count as no step.
"""

import json
import sys
import time
from collections.abc import Callable

import numpy as np

from tiltyard.agents.envs import BatchEnv, GymEnv

SECONDS = 2
DECISIONS_A_CALL = 200


def alone(scenario: str) -> Callable[[], int]:
    env = GymEnv("skirmish", scenario)
    env.reset(seed=0)
    env.action_space.seed(0)
    actions = [env.action_space.sample() for _ in range(DECISIONS_A_CALL)]

    def play() -> int:
        for each in actions:
            _, _, terminated, truncated, _ = env.step(each)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return play


def batched(scenario: str, size: int) -> Callable[[], int]:
    env = BatchEnv("skirmish", scenario, size)
    rows, _ = env.reset(seed=0)
    shape = (DECISIONS_A_CALL, *env.action_space.shape)
    actions = np.random.default_rng(0).integers(env.single_action_space.nvec, size=shape)

    def play() -> int:
        resets = 0
        for each in actions:
            _, _, terminated, truncated, _ = env.step(each, out=rows)
            resets += np.count_nonzero(terminated | truncated)
        return len(actions) * size - int(resets)

    return play


def main(scenario: str, sizes: list[int]) -> None:
    for size in [0, *sizes]:
        play = batched(scenario, size) if size else alone(scenario)
        steps, began = 0, time.perf_counter()
        while time.perf_counter() - began < SECONDS:
            steps += play()
        print(
            json.dumps({"batch": size, "steps_per_second": steps / (time.perf_counter() - began)})
        )


if __name__ == "__main__":
    main(sys.argv[1], [int(size) for size in sys.argv[2:]])
