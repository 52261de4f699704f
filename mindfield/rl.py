"""Every game for other reinforcement learning libraries. See docs/other-libraries.md.

gymnasium.make("mindfield.rl:Hexwar-v0", opponent="balanced")
gymnasium.make_vec("mindfield.rl:Squad-v0", num_envs=16)
mindfield.rl.parallel_env("evacuation", map="bottleneck")
"""

from typing import Any

import gymnasium

import games.tanks.rl  # noqa: F401  # it registers Tanks-v0
from ai.neural.spaces import observation
from games.app.catalogue import GAMES, load_game
from games.engine.environments.parallel import GameParallelEnv
from games.engine.environments.spaces import Names

__all__ = ["names", "observation", "parallel_env"]


def parallel_env(game: str, **options: Any) -> GameParallelEnv:
    """Makes a game's PettingZoo environment."""
    return GameParallelEnv(game=load_game(game).reference, **options)


def names(game: str) -> Names:
    """Gives the functions that convert a game's observations and actions to names, and back."""
    return Names(load_game(game).vocabulary)


for _name, _reference in GAMES.items():
    if (_id := f"{_name.title()}-v0") not in gymnasium.registry:
        gymnasium.register(
            _id,
            entry_point="games.engine.environments.single:GameEnv",
            vector_entry_point="games.engine.environments.vector:GameVectorEnv",
            kwargs={"game": _reference},
        )
