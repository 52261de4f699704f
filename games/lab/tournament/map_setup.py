"""A map with its rules and its line-up, in which some seats are left free for entrants."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ai.arrays import Ints
from ai.rng import CounterRng
from games.engine.game import Game
from games.engine.session.requests import build_setup
from games.engine.setup import BrainFile, Request, Setup

PLACEHOLDERS = ("<first>", "<second>")  # they mark the free seats in a line-up


@dataclass(frozen=True)
class MapSetup:
    setup: Setup
    agents: tuple[int, ...]  # the agent that each entrant of a round plays

    @classmethod
    def of(cls, game: Game, request: Request, ready: Mapping[str, BrainFile] | None = None) -> "MapSetup":
        """The request's line-up has one or both of the PLACEHOLDERS."""
        placeholders = {name: BrainFile(name, "placeholder") for name in PLACEHOLDERS}
        setup = build_setup(game, request, {**(ready or {}), **placeholders})
        playing = [setup.brain_of(agent).name for agent in range(len(setup.agents))]
        agents = tuple(playing.index(name) for name in PLACEHOLDERS if name in playing)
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

    So several rows can have the same random events, and `mindfield match --seed` plays any row again.
    """

    seeds: tuple[int, ...] = ()

    def seats(self, round_number: int) -> Ints:
        return super().seats(0)

    def rng(self, rounds: range | Ints, *purpose: int) -> CounterRng:
        return CounterRng.seeded(np.array(self.seeds)[rounds], *purpose, 0)
