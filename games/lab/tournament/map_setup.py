"""A map with its rules and its line-up, and seats left free for entrants."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ai.arrays import Ints
from ai.rng import CounterRng
from games.engine.game import Game
from games.engine.session.requests import arrange
from games.engine.setup import BrainFile, Request, Setup

VACANCIES = ("<first>", "<second>")  # stand in the line-up where entrants will


@dataclass(frozen=True)
class MapSetup:
    setup: Setup
    agents: tuple[int, ...]  # the one that each entrant of a round plays

    @classmethod
    def of(cls, game: Game, request: Request) -> "MapSetup":
        """The request's line-up has one or both of the VACANCIES."""
        blanks = {name: BrainFile(name, "vacant") for name in VACANCIES}
        setup = arrange(game, request, blanks)
        playing = [setup.brain_of(agent).name for agent in range(len(setup.agents))]
        agents = tuple(playing.index(name) for name in VACANCIES if name in playing)
        return cls(replace(setup, map=game.resolve_map(setup.map, setup.seed)), agents)

    def seat(self, entrants: Sequence[BrainFile]) -> Setup:
        brains, titles = list(self.setup.brains), list(self.setup.entrants)
        for agent, brain in zip(self.agents, entrants, strict=True):
            brains[self.setup.agents[agent].brain] = brain
            titles[self.setup.agents[agent].entrant] = brain.name
        return replace(self.setup, brains=tuple(brains), entrants=tuple(titles))


@dataclass(frozen=True)
class MultiSeedSetup(Setup):
    """A batch whose row `n` is the first round of the match with the seed `seeds[n]`.

    So rows may share their luck, and `mindfield match --seed` plays any one of them again.
    """

    seeds: tuple[int, ...] = ()

    def seats(self, round_number: int) -> Ints:
        return super().seats(0)

    def rng(self, rounds: range | Ints, *purpose: int) -> CounterRng:
        return CounterRng.seeded(np.array(self.seeds)[rounds], *purpose, 0)
