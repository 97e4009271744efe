"""Any scenario as a PettingZoo or Gymnasium environment, or as a batch of them."""

from importlib.util import find_spec

from tiltyard.errors import InputError

if not (find_spec("gymnasium") and find_spec("pettingzoo")):
    raise InputError("environments need their extra; install `tiltyard[agents]`")

from tiltyard.agents.envs.batched import BatchEnv
from tiltyard.agents.envs.parallel import ParallelEnv
from tiltyard.agents.envs.single import GymEnv
from tiltyard.engine.agents.episodes import AS_SCRIPTED

__all__ = ["AS_SCRIPTED", "BatchEnv", "GymEnv", "ParallelEnv"]
