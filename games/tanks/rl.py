"""The tank arena for other reinforcement learning libraries. `mindfield.rl` has every game.

gymnasium.make("games.tanks.rl:Tanks-v0", opponent="bt")
gymnasium.make_vec("games.tanks.rl:Tanks-v0", num_envs=256)
TanksParallelEnv(sides=["learner", "learner"])
"""

import gymnasium

from ai.neural.spaces import observation
from games.engine.environments.parallel import GameParallelEnv
from games.engine.environments.single import GameEnv
from games.engine.environments.spaces import Names
from games.engine.environments.vector import GameVectorEnv
from games.tanks.game import Tanks

__all__ = ["TanksEnv", "TanksParallelEnv", "TanksVectorEnv", "action", "observation", "senses", "skills"]

_GAME, _NAMES = Tanks().reference, Names(Tanks.vocabulary)
action, senses, skills = _NAMES.action, _NAMES.senses, _NAMES.skills


class TanksEnv(GameEnv):
    default_game = _GAME


class TanksVectorEnv(GameVectorEnv):
    default_game = _GAME


class TanksParallelEnv(GameParallelEnv):
    default_game = _GAME


gymnasium.register(
    "Tanks-v0", entry_point=f"{__name__}:TanksEnv", vector_entry_point=f"{__name__}:TanksVectorEnv"
)
