"""Time jaxmarl's SMAX as a learner would call it, against its scripted enemy, on one core.

usage: PYTHON benchmarks/smax_agent_peer.py SCENARIO BATCH...

`race.py` runs this in an environment of its own. It prints one JSON object for the single
environment, as batch 0, and one for each batch size. Actions are random, and drawn beforehand.
In SMAX's favour, it works out no masks, and a batch plays many steps in one compiled call.
"""

import json
import sys
import time
from collections.abc import Callable

from smax_peer import DECISIONS_A_CALL, SECONDS, jax, map_name_to_scenario  # it pins the core

# isort: split
from jaxmarl.environments.smax import HeuristicEnemySMAX


def steps_per_second(play: Callable[[], int]) -> float:
    for _ in range(2):  # the second call settles the types of what the first returned
        play()
    steps, began = 0, time.perf_counter()
    while time.perf_counter() - began < SECONDS:
        steps += play()
    return steps / (time.perf_counter() - began)


def main(scenario: str, sizes: list[int]) -> None:
    env = HeuristicEnemySMAX(scenario=map_name_to_scenario(scenario))
    count = env.action_space(env.agents[0]).n

    def step(lane, actions):
        key, stepping = jax.random.split(lane[0])
        named = {agent: actions[number] for number, agent in enumerate(env.agents)}
        seen, state, rewards, *_ = env.step(stepping, lane[1], named)
        rows = jax.numpy.stack([seen[agent] for agent in env.agents])
        return (key, state), (rows, rewards[env.agents[0]])

    def start(key):
        return key, env.reset(key)[1]

    def drawn(*shape):
        return jax.random.randint(jax.random.key(1), (*shape, len(env.agents)), 0, count)

    def alone() -> Callable[[], int]:
        lane, actions, compiled = (
            start(jax.random.key(0)),
            [*drawn(DECISIONS_A_CALL)],
            jax.jit(step),
        )

        def play() -> int:
            nonlocal lane
            for each in actions:
                lane, told = compiled(lane, each)
                jax.block_until_ready(told)  # a learner needs it for its next action
            return len(actions)

        return play

    def batched(size: int) -> Callable[[], int]:
        lanes = jax.vmap(start)(jax.random.split(jax.random.key(size), size))
        actions = drawn(DECISIONS_A_CALL, size)
        compiled = jax.jit(lambda lanes, actions: jax.lax.scan(jax.vmap(step), lanes, actions))

        def play() -> int:
            nonlocal lanes
            lanes, _ = jax.block_until_ready(compiled(lanes, actions))
            return DECISIONS_A_CALL * size

        return play

    for size in [0, *sizes]:
        rate = steps_per_second(batched(size) if size else alone())
        print(json.dumps({"batch": size, "steps_per_second": rate}), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], [int(size) for size in sys.argv[2:]])
