"""A game as a trainer's playground: batches of ordinary rounds, with the learner in the first entrant's place."""

import itertools
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

import numpy as np

from ai.arrays import Floats, Mask
from ai.brain import Blueprint
from ai.neural.training import Episodes
from games.engine.arrange import arrange
from games.engine.controllers import BrainController, Controller, brain_controllers
from games.engine.errors import InputError
from games.engine.faults import FaultTally
from games.engine.game import Game
from games.engine.match import Match
from games.engine.setup import HUMAN, Request, Setup

SELF = "self"
LEARNER, RIVAL = 0, 1  # agents


class _Learner(BrainController):
    """Notes the reward so far at each of its decisions."""

    def __init__(self, blueprint: Blueprint, setup: Setup, rounds: range) -> None:
        super().__init__(blueprint, [LEARNER], setup, rounds)
        self.earned: list[Floats] = []

    def control(self, match: Match, deciding: Mask) -> bool:
        if deciding[:, LEARNER].any():
            self.earned.append(match.world.rewards()[:, LEARNER])
        return super().control(match, deciding)


class Practice:
    """Each call plays a batch against the next opponent on the next map, with the next of `seeds`.

    `mirror` is the brain that the opponent `self` plays. `tally` is told of the rounds that opponents forfeit.
    """

    def __init__(
        self,
        game: Game,
        opponents: Sequence[str],
        maps: Sequence[str],
        rules: str | None,
        seeds: Iterator[int],
        tally: FaultTally,
    ) -> None:
        if HUMAN in map(str.lower, opponents):
            raise InputError("training needs a brain to play against, not `human`")
        self.game = game
        self.mirror: Blueprint | None = None
        self._seeds = seeds
        self._tally = tally
        setups = [
            arrange(game, Request((HUMAN, HUMAN if name == SELF else name), map_name, 0, rules))
            for map_name in maps or [game.default_map]
            for name in opponents
        ]
        self.fixtures = len(setups)
        self._setups = itertools.cycle(setups)

    def __call__(self, blueprint: Blueprint) -> Episodes:
        setup, rounds = replace(next(self._setups), seed=next(self._seeds)), range(self.game.chunk)
        learner = _Learner(blueprint, setup, rounds)
        controllers: list[Controller] = [learner, *brain_controllers(self.game, setup, rounds)]
        if RIVAL in setup.humans and self.mirror:
            controllers.append(BrainController(self.mirror, [RIVAL], setup, rounds))
        with closing(Match(self.game, setup, rounds, controllers)) as match:
            match.play_out()
        for faults in match.forfeits:
            self._tally.add_round(faults)
        outcomes = [match.world.outcome(row) for row in rounds]
        return Episodes(
            earned=np.array([*learner.earned, match.world.rewards()[:, LEARNER]]),
            won=np.array([outcome.winner == setup.agents[LEARNER].team for outcome in outcomes]),
            timed_out=np.array([outcome.timed_out for outcome in outcomes]),
        )
