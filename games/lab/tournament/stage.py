"""A map with its rules and its line-up, and seats left free for entrants."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ai.arrays import Ints
from ai.dice import Dice
from games.engine.arrange import arrange
from games.engine.game import Game
from games.engine.setup import BrainFile, Request, Setup

VACANCIES = ("<first>", "<second>")  # stand in the line-up where entrants will


@dataclass(frozen=True)
class Stage:
    setup: Setup
    agents: tuple[int, ...]  # the one that each entrant of a round plays

    @classmethod
    def of(cls, game: Game, request: Request) -> "Stage":
        """The request's line-up has one or both of the VACANCIES."""
        blanks = {name: BrainFile(name, "vacant") for name in VACANCIES}
        setup = arrange(game, request, blanks)
        playing = [setup.brain_of(agent).name for agent in range(len(setup.agents))]
        agents = tuple(playing.index(name) for name in VACANCIES if name in playing)
        return cls(replace(setup, map=game.settle(setup.map, setup.seed)), agents)

    def seat(self, entrants: Sequence[BrainFile]) -> Setup:
        brains, titles = list(self.setup.brains), list(self.setup.entrants)
        for agent, brain in zip(self.agents, entrants, strict=True):
            brains[self.setup.agents[agent].brain] = brain
            titles[self.setup.agents[agent].entrant] = brain.name
        return replace(self.setup, brains=tuple(brains), entrants=tuple(titles))


@dataclass(frozen=True)
class Medley(Setup):
    """A batch whose row `n` is the first round of the match with the seed `seeds[n]`.

    So rows may share their luck, and `mindfield match --seed` plays any one of them again.
    """

    seeds: tuple[int, ...] = ()

    def seats(self, round_number: int) -> Ints:
        return super().seats(0)

    def dice(self, rounds: range | Ints, *purpose: int) -> Dice:
        return Dice.seeded(np.array(self.seeds)[rounds], *purpose, 0)
