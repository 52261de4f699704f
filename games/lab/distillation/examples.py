"""Collects examples: what an agent sensed, and what the teacher would have chosen there."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints, Mask
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.match import Match
from games.engine.setup import BrainFile
from games.engine.world import Outcome
from games.lab.experiment import Candidate, Experiment, Observer


class Examples(NamedTuple):
    senses: Floats  # [example, sense]
    taught: Ints  # [example, channel]: the teacher's choices
    chosen: Ints  # those of the brain that was playing

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> "Examples":
        return cls(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))

    def part(self, which: Ints | Mask) -> "Examples":
        return Examples(self.senses[which], self.taught[which], self.chosen[which])

    def sample(self, count: int, seed: int) -> "Examples":
        return self.part(np.random.default_rng(seed).permutation(len(self.senses))[:count])


def collect(experiment: Experiment, player: BrainFile, seed: int, rounds: int) -> Examples:
    """`player` plays, and the experiment's own brain is the teacher."""
    results = experiment.play([Candidate(player)], seed, rounds, partial(_Teacher, experiment.brain))
    if fault := results.first_fault:
        raise InputError("{cause} (a teacher must have an answer every time)", cause=fault.summary)
    return Examples.joined(results.observations[0])


class _Teacher(Observer):
    """After each of the player's decisions it asks the teacher too, and then puts the player's back."""

    def __init__(self, teacher: BrainFile, match: Match, agents: list[int]) -> None:
        self.agents = agents
        self._controller = kind_of(teacher).controller(match.game, teacher, agents, match.setup, match.rounds)
        self._rows: list[Ints] = []
        self._examples: list[Examples] = []

    def control(self, match: Match, deciding: Mask) -> bool:
        rows, places = deciding[:, self.agents].nonzero()
        if len(rows):
            agents, commands, choices = (
                np.take(self.agents, places),
                match.commands.copy(),
                match.choices.copy(),
            )
            self._controller.control(match, deciding)
            senses, taught = match.senses[:, rows, agents].astype(np.float32), match.choices[:, rows, agents]
            self._examples.append(Examples(senses.T, taught.T, choices[:, rows, agents].T))
            self._rows.append(rows)
            match.commands[:], match.choices[:] = commands, choices
        return True

    def result(self, outcomes: Sequence[Outcome]) -> list[Examples]:
        rows, examples = np.concatenate(self._rows), Examples.joined(self._examples)
        return [examples.part(rows == row) for row in range(len(outcomes))]

    def close(self) -> None:
        self._controller.close()
