"""Several learners in one arena, as a PettingZoo parallel environment."""

from collections.abc import Mapping, Sequence
from typing import SupportsIndex

import numpy as np
from gymnasium import Space
from gymnasium.error import ResetNeeded
from pettingzoo import ParallelEnv

from ai.arrays import Array, Json
from ai.neural.spec import SKILLS
from games.engine.environments import seats, spaces
from games.engine.environments.arenas import WON, Arenas, plain_seed
from games.engine.environments.rendering import METADATA, Renderer
from games.engine.environments.seats import Name
from games.engine.session.requests import fresh_seed

TO_MOVE = "to_move"


class GameParallelEnv(ParallelEnv[str, Array, Array]):  # type: ignore[misc]  # PettingZoo ships no types
    """`sides` is a line-up as on the command line, such as `["learner+learner", "bt+bt"]`.

    Its learners are the agents `tank_0`, `tank_1` and so on, by the game's own noun. One whose part is over leaves
    the episode. In a turn-based game only one action counts at each step, and `info["to_move"]` says whose.
    """

    default_game = ""  # as `Game.reference`, for a subclass that is always of one game

    def __init__(
        self,
        sides: Sequence[Name] | None = None,
        map: Name | None = None,
        rules: Name | None = None,
        actions: str = SKILLS,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        senses: Sequence[str] | None = None,
        *,
        game: str = "",
    ) -> None:
        seated = seats.for_sides(game or self.default_game, sides, map, rules)
        self._arena = arena = Arenas(1, seated, actions, max_episode_steps, senses)
        self._renderer = Renderer(arena, render_mode)
        self._places = {f"{arena.training.agent_noun}_{place}": place for place in range(arena.learners)}
        self.metadata = {"name": f"{arena.game.name}_v0", **METADATA, **self._renderer.metadata}
        self.render_mode = render_mode
        self.possible_agents = list(self._places)
        self.agents: list[str] = []
        self.observation_spaces = {agent: spaces.observation_space(arena.senses) for agent in self._places}
        self.action_spaces = {agent: spaces.action_space(arena.actions) for agent in self._places}
        self.observation_names = arena.senses
        self.action_names = spaces.action_names(arena.actions)

    def observation_space(self, agent: str) -> Space[Array]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Array]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: Json | None = None) -> tuple[Json, Json]:
        seed = plain_seed(seed)
        if seed is not None or not self._arena.seeded[0]:
            self._arena.seed(fresh_seed() if seed is None else seed, [0])
        self._arena.restart(np.ones(1, bool))
        self._renderer.refresh()
        self.agents = list(self.possible_agents)
        return self._by_agent(self._arena.observations[0]), self._infos()

    def step(self, actions: Mapping[str, Array]) -> tuple[Json, Json, Json, Json, Json]:
        arena = self._arena
        if not self.agents:
            raise ResetNeeded("no round is in play: call reset()")
        given = np.zeros((1, arena.learners, arena.actions.width), np.float32)
        for agent in self.agents:
            if agent not in actions:
                raise ValueError(f"{agent} has no action")
            given[0, self._places[agent]] = arena.actions.checked(actions[agent])
        rewards, terminated, truncated, won = (self._by_agent(part[0].tolist()) for part in arena.step(given))
        self._renderer.refresh()
        observations = self._by_agent(arena.observations[0])
        ended = {agent for agent in self.agents if terminated[agent] or truncated[agent]}
        infos = {
            agent: info | {WON: won[agent]} if agent in ended else info
            for agent, info in self._infos().items()
        }
        self.agents = [agent for agent in self.agents if agent not in ended]
        return observations, rewards, terminated, truncated, infos

    def render(self) -> Array | None:
        pictures = self._renderer.pictures()
        return pictures[0] if pictures else None

    def close(self) -> None:
        self._renderer.close()
        self._arena.close()

    def _infos(self) -> Json:
        if not self._arena.game.turn_based:
            return {agent: {} for agent in self.agents}
        return self._by_agent([{TO_MOVE: each} for each in self._arena.deciding(0).tolist()])

    def _by_agent(self, values: Array | Sequence[object]) -> Json:
        return {agent: values[self._places[agent]] for agent in self.agents}
