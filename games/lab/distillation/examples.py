"""Collects examples: what an agent sensed, what the teacher would have chosen there, and how much that mattered."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.brain import HasRegrets
from games.engine.brains.registry import kind_of
from games.engine.controllers import BrainController
from games.engine.errors import InputError
from games.engine.match import Match
from games.engine.setup import BrainFile
from games.engine.world import Outcome
from games.lab.experiment import Candidate, Experiment, Observer

HORIZON = 10  # decisions; a loss of reward within these is blamed on the first of them
PLAIN_IMPORTANCE = 2 / 3  # every example has this, beside a mean of 1 for its setback and 1 for its round
BATCHES = 2  # it is fixed, since a network's last bits vary with the size of its batch


class Examples(NamedTuple):
    senses: Floats  # [example, sense]
    taught: Ints  # [example, channel]: the teacher's choices
    chosen: Ints  # those of the brain that was playing
    regrets: Floats  # [example, channel, choice]: from 0 for the teacher's best choice to 1 for its worst
    setbacks: Floats  # the reward that was lost soon afterwards
    earned: Floats  # the reward for the whole round

    @classmethod
    def joined(cls, parts: Sequence["Examples"]) -> "Examples":
        return cls(*(np.concatenate(arrays) for arrays in zip(*parts, strict=True)))

    def part(self, which: Ints | Mask) -> "Examples":
        return Examples._make(array[which] for array in self)

    def importance(self) -> Floats:
        """A decision matters more if a setback followed it, or if its round went worse than most."""
        setbacks = np.minimum(self.setbacks, np.quantile(self.setbacks, 0.98))  # or defeats would be all
        shortfalls = np.maximum(self.earned.mean() - self.earned, 0)
        importance: Floats = PLAIN_IMPORTANCE + _relative(setbacks) + _relative(shortfalls)
        return importance

    def sample(self, count: int, seed: int) -> "Examples":
        """Draws examples in proportion to their importance, and none twice."""
        waits = np.random.default_rng(seed).exponential(1 / self.importance())
        return self.part(np.argsort(waits)[:count])


def _relative(values: Floats) -> Floats:
    relative: Floats = values / (values.mean() or 1)
    return relative


def collect(experiment: Experiment, player: BrainFile, seed: int, rounds: int) -> Examples:
    """`player` plays, and the experiment's own brain is the teacher."""
    teacher = partial(_Teacher, experiment.brain)
    results = replace(experiment, jobs=BATCHES).play([Candidate(player)], seed, rounds, teacher)
    if fault := results.first_fault:
        raise InputError("{cause} (a teacher must have an answer every time)", cause=fault.summary)
    return Examples.joined(results.observations[0])


class _Teacher(Observer):
    """After each of the player's decisions it asks the teacher too, and then puts the player's back."""

    def __init__(self, teacher: BrainFile, match: Match, agents: list[int]) -> None:
        self.agents, self._world = agents, match.world
        self._controller = kind_of(teacher).controller(match.game, teacher, agents, match.setup, match.rounds)
        self._decisions: list[tuple[Ints, Ints, Ints, Floats, Ints, Ints, Floats]] = []
        self._rewards: list[Floats] = []  # so far, at each decision, as [row, agent]

    def control(self, match: Match, deciding: Mask) -> bool:
        rows, places = deciding[:, self.agents].nonzero()
        if len(rows):
            agents, commands, choices = (
                np.take(self.agents, places),
                match.commands.copy(),
                match.choices.copy(),
            )
            self._controller.control(match, deciding)
            senses, taught = (
                match.senses[:, rows, agents].astype(np.float32),
                match.choices[:, rows, agents].T,
            )
            regrets = self._regrets(match, taught, rows * len(self.agents) + places)
            times = np.full(len(rows), len(self._rewards))
            self._decisions.append(
                (times, rows, places, senses.T, taught, choices[:, rows, agents].T, regrets)
            )
            self._rewards.append(self._world.rewards()[:, self.agents])
            match.commands[:], match.choices[:] = commands, choices
        return True

    def _regrets(self, match: Match, taught: Ints, places: Ints) -> Floats:
        """For a teacher that cannot say, every choice but its own is the worst."""
        choices = np.arange(1 + match.game.vocabulary.skill_counts.max())
        regrets: Floats = (taught[:, :, None] != choices).astype(np.float16)
        if isinstance(self._controller, BrainController) and isinstance(self._controller.brain, HasRegrets):
            for channel, known in self._controller.brain.regrets(places).items():
                regrets[:, channel, : known.shape[1]] = known
        return regrets

    def result(self, outcomes: Sequence[Outcome]) -> list[Examples]:
        times, rows, places, senses, taught, chosen, regrets = map(
            np.concatenate, zip(*self._decisions, strict=True)
        )
        rewards = np.array([*self._rewards, self._world.rewards()[:, self.agents]])
        later = np.minimum(times + HORIZON, len(rewards) - 1)
        setbacks = np.maximum(rewards[times, rows, places] - rewards[later, rows, places], 0)
        examples = Examples(senses, taught, chosen, regrets, setbacks, rewards[-1, rows, places])
        return [examples.part(np.flatnonzero(rows == row)) for row in range(len(outcomes))]

    def close(self) -> None:
        self._controller.close()
