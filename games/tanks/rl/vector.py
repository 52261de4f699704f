"""Many arenas that advance together in one process, as a Gymnasium vector environment."""

from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ai.arrays import Array, Json
from ai.neural.spec import SKILLS
from games.tanks.game import Tanks
from games.tanks.rl import spaces
from games.tanks.rl.arenas import LEARNER, WON, Arenas, Name


class TanksVectorEnv(VectorEnv[Array, Array, Array]):
    """An arena whose episode has ended ignores its next action, and answers with a new round's first view.

    To begin anew at once instead, call `reset(options={"reset_mask": ended})`.
    """

    def __init__(
        self,
        num_envs: int = 1,
        opponent: Name = Tanks.first_opponent,
        map: Name | None = None,
        rules: Name | None = None,
        actions: str = SKILLS,
        render_mode: str | None = None,
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}")
        self._arenas = Arenas(num_envs, (LEARNER, opponent), map, rules, actions)
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.single_observation_space = spaces.observation_space()
        self.single_action_space = spaces.action_space(self._arenas.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(self, *, seed: int | None = None, options: Json | None = None) -> tuple[Array, Json]:
        super().reset(seed=seed)
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        if seed is not None or not self._arenas.seeded:
            if not chosen.all():
                raise ValueError("the arenas share one seed, so a first or a seeded reset must take them all")
            self._arenas.seed(int(self.np_random.integers(2**63)) if seed is None else seed)
        self._arenas.restart(chosen)
        return self._arenas.observations[:, 0], {}

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Json]:
        arenas = self._arenas
        if not arenas.seeded:
            raise ResetNeeded("no round is in play: call reset()")
        resting = ~arenas.playing
        result = arenas.step(arenas.actions.checked(actions, (self.num_envs,))[:, None])
        if resting.any():
            arenas.restart(resting)
        rewards, terminated, truncated, won = (part[:, 0] for part in result)
        ended = np.logical_or(terminated, truncated)
        info = {WON: won, f"_{WON}": ended} if ended.any() else {}
        return arenas.observations[:, 0], rewards, terminated, truncated, info

    def close_extras(self, **kwargs: Any) -> None:
        self._arenas.close()
