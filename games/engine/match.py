"""The match loop: world, senses, brains, skills, commands, step."""

from collections.abc import Sequence

import numpy as np

from ai.arrays import Floats, Ints, Mask
from games.engine.controllers import Controller, brain_controllers
from games.engine.frame import Frame
from games.engine.game import Game
from games.engine.setup import Setup

_FLOAT16_MAX = 65504.0


class Match:
    """A batch of rounds in play. A window shows a batch of one."""

    def __init__(
        self, game: Game, setup: Setup, rounds: range, controllers: Sequence[Controller] | None = None
    ) -> None:
        self.game = game
        self.setup = setup
        self.rounds = rounds
        self.world = game.create(setup, rounds)
        self.controllers = brain_controllers(game, setup, rounds) if controllers is None else controllers
        self.tick = 0
        shape = (len(rounds), len(setup.agents))
        self.commands: Ints = np.zeros((*shape, len(game.controls)), np.int16)
        self.choices: Ints = np.zeros((len(game.vocabulary.channels), *shape), np.int8)
        self.senses: Floats = np.zeros((len(game.vocabulary.senses), *shape))
        self.faults: Mask = np.zeros(shape, bool)
        self.team_entries: dict[str, Floats] = {}  # every team's blackboard: see TeamBoard

    @property
    def finished(self) -> bool:
        return bool(self.world.finished().all())

    def step(self) -> bool:
        """Plays one tick. False means that nothing happened, because a person has yet to move."""
        deciding = self.look()
        if not all(controller.control(self, deciding) for controller in self.controllers):
            return False
        self.advance()
        return True

    def look(self) -> Mask:
        """Refreshes the senses of the agents that must decide now, and returns who they are."""
        deciding = self.world.deciding()
        if deciding.any():
            np.copyto(self.senses, self.world.sense(), where=deciding)
        return deciding

    def advance(self) -> None:
        self.world.step(self.commands)
        self.tick += 1

    def play_out(self) -> None:
        while not self.finished:
            self.step()

    def close(self) -> None:
        for controller in self.controllers:
            controller.close()

    def frame(self, row: int = 0, wins: Sequence[int] | None = None) -> Frame:
        snapshot = self.world.snapshot(row)
        thoughts = [self.world.thoughts(row, agent) for agent in range(len(self.setup.agents))]
        for controller in self.controllers:
            for agent in controller.agents:
                thoughts[agent] = thoughts[agent] | controller.thoughts(row, agent)
        return Frame(
            round=self.rounds[row],
            tick=self.tick,
            wins=tuple(wins or [0] * self.setup.teams),
            arrays=snapshot.arrays,
            events=snapshot.events,
            notes=snapshot.notes,
            commands=self.commands[row].copy(),
            senses=self.senses[:, row].T.clip(-_FLOAT16_MAX, _FLOAT16_MAX).astype(np.float16),
            choices=self.choices[:, row].T.copy(),
            thoughts=tuple(thoughts),
        )
