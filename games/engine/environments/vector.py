"""Many arenas that advance together in one process, as a Gymnasium vector environment."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ai.arrays import Array, Json, Mask
from ai.neural.spec import SKILLS
from games.engine.environments import seats, spaces
from games.engine.environments.arenas import WON, Arenas, plain_seed
from games.engine.environments.rendering import METADATA, Renderer
from games.engine.environments.seats import Name


class GameVectorEnv(VectorEnv[Array, Array, Array]):
    """An arena whose episode has ended ignores its next action, and returns the first observation of a new round.

    To start again at once instead, call `reset(options={"reset_mask": ended})`.

    With one seed the arenas share its rounds, and play in batches. With a list of seeds each plays as a single
    environment with its seed would, and no faster.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, **METADATA}  # noqa: RUF012  # as Gymnasium declares it
    default_game = ""  # as `Game.reference`, for a subclass that is always of one game

    def __init__(
        self,
        num_envs: int = 1,
        opponent: Name | None = None,
        map: Name | None = None,
        rules: Name | None = None,
        actions: str = SKILLS,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        senses: Sequence[str] | None = None,
        *,
        game: str = "",
    ) -> None:
        if num_envs < 1:
            raise ValueError(f"num_envs must be at least 1, not {num_envs}")
        seated = seats.for_one(game or self.default_game, opponent, map, rules)
        self._arenas = Arenas(num_envs, seated, actions, max_episode_steps, senses)
        self._renderer = Renderer(self._arenas, render_mode)
        self.metadata = self.metadata | self._renderer.metadata
        self.num_envs, self.render_mode = num_envs, render_mode
        self.single_observation_space = spaces.observation_space(self._arenas.senses)
        self.single_action_space = spaces.action_space(self._arenas.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_names = self._arenas.senses
        self.action_names = spaces.action_names(self._arenas.actions)

    def reset(
        self,
        *,
        seed: SupportsIndex | Sequence[SupportsIndex | None] | Array | None = None,
        options: Json | None = None,
    ) -> tuple[Array, Json]:
        arenas = self._arenas
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs, bool)))
        if chosen.shape != (self.num_envs,) or chosen.dtype != bool:
            raise ValueError(f"reset_mask must be {self.num_envs} booleans")
        if not (chosen.all() or arenas.seeded.all()):
            raise ValueError("the first reset must take all the arenas")
        if isinstance(seed, Sequence | np.ndarray):
            self._seed_each([plain_seed(each) for each in seed], chosen)
        elif (shared := plain_seed(seed)) is not None:
            if not chosen.all():
                raise ValueError("the arenas would share one seed; to seed only some, give a list of seeds")
            super().reset(seed=shared)
            arenas.seed(shared, range(self.num_envs))
        if unseeded := np.flatnonzero(~arenas.seeded).tolist():
            arenas.seed(int(self.np_random.integers(2**63)), unseeded)
        arenas.restart(chosen)
        self._renderer.refresh()
        return arenas.observations[:, 0], {}

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, Json]:
        arenas = self._arenas
        if not (arenas.playing.any() or arenas.seeded.all()):
            raise ResetNeeded("no round is in play: call reset()")
        resting = ~arenas.playing
        result = arenas.step(arenas.actions.checked(actions, (self.num_envs,))[:, None])
        if resting.any():
            arenas.restart(resting)
        self._renderer.refresh()
        rewards, terminated, truncated, won = (part[:, 0] for part in result)
        ended = np.logical_or(terminated, truncated)
        info = {WON: won, f"_{WON}": ended} if ended.any() else {}
        return arenas.observations[:, 0], rewards, terminated, truncated, info

    def render(self) -> Any:
        return self._renderer.pictures()

    def close_extras(self, **kwargs: Any) -> None:
        self._renderer.close()
        self._arenas.close()

    def _seed_each(self, seeds: list[int | None], chosen: Mask) -> None:
        """An arena whose seed is None goes on with the rounds that it had."""
        if len(seeds) != self.num_envs:
            raise ValueError(f"give one seed, or a list of {self.num_envs}, not of {len(seeds)}")
        for arena, seed in enumerate(seeds):
            if seed is not None and chosen[arena]:
                self._arenas.seed(seed, [arena])
