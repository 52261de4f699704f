"""One learner among brains, as a Gymnasium environment."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded

from ai.arrays import Array, Json
from ai.neural.spec import SKILLS
from games.engine.environments import seats, spaces
from games.engine.environments.arenas import WON, Arenas, plain_seed
from games.engine.environments.rendering import METADATA, Renderer
from games.engine.environments.seats import Name


class GameEnv(gymnasium.Env[Array, Array]):
    """A step is one decision, and an episode one round."""

    metadata = METADATA
    default_game = ""  # as `Game.reference`, for a subclass that is always of one game

    def __init__(
        self,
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
        seated = seats.for_one(game or self.default_game, opponent, map, rules)
        self._arena = Arenas(1, seated, actions, max_episode_steps, senses)
        self._renderer = Renderer(self._arena, render_mode)
        self.metadata = self.metadata | self._renderer.metadata
        self.render_mode = render_mode
        self.observation_space = spaces.observation_space(self._arena.senses)
        self.action_space = spaces.action_space(self._arena.actions)
        self.observation_names = self._arena.senses
        self.action_names = spaces.action_names(self._arena.actions)

    def reset(self, *, seed: SupportsIndex | None = None, options: Json | None = None) -> tuple[Array, Json]:
        seed = plain_seed(seed)
        super().reset(seed=seed)
        if seed is not None or not self._arena.seeded[0]:
            self._arena.seed(int(self.np_random.integers(2**63)) if seed is None else seed, [0])
        self._arena.restart(np.ones(1, bool))
        self._renderer.refresh()
        return self._arena.observations[0, 0], {}

    def step(self, action: Array) -> tuple[Array, float, bool, bool, Json]:
        if not self._arena.playing[0]:
            raise ResetNeeded("no round is in play: call reset()")
        result = self._arena.step(self._arena.actions.checked(action)[None, None])
        self._renderer.refresh()
        reward, terminated, truncated, won = (part.item() for part in result)
        info = {WON: won} if terminated or truncated else {}
        return self._arena.observations[0, 0], float(reward), bool(terminated), bool(truncated), info

    def render(self) -> Any:
        pictures = self._renderer.pictures()
        return pictures[0] if pictures else None

    def close(self) -> None:
        self._renderer.close()
        self._arena.close()
