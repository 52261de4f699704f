"""The tank arena for other reinforcement learning libraries. See docs/other-libraries.md.

gymnasium.make("games.tanks.rl:Tanks-v0", opponent="bt")
gymnasium.make_vec("games.tanks.rl:Tanks-v0", num_envs=256)
TanksParallelEnv(sides=["learner", "learner"])
"""

import gymnasium

from ai.neural.spaces import observation
from games.tanks.rl.parallel import TanksParallelEnv
from games.tanks.rl.single import TanksEnv
from games.tanks.rl.spaces import action, senses, skills
from games.tanks.rl.vector import TanksVectorEnv

__all__ = ["TanksEnv", "TanksParallelEnv", "TanksVectorEnv", "action", "observation", "senses", "skills"]

gymnasium.register(
    "Tanks-v0", entry_point=f"{__name__}:TanksEnv", vector_entry_point=f"{__name__}:TanksVectorEnv"
)
