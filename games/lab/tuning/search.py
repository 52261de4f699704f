"""Searches a brain's numbers with CMA-ES, the covariance matrix adaptation evolution strategy.

The strategy keeps a normal distribution over the numbers. In each *generation* it draws a *population* of
candidates from it, and they all play the same rounds. The distribution then moves towards the better half,
and stretches in the directions that helped. One candidate's result is mostly luck, so the answer is the
distribution's mean and not the candidate that scored best.
"""

import math
from collections.abc import Mapping
from typing import TypeAlias

import numpy as np
from cmaes import CMA

from ai.arrays import Floats
from games.engine.brains.numbers import BrainNumbers
from games.engine.errors import InputError
from games.lab.experiment import Candidate, Experiment, Results

Values: TypeAlias = dict[str, float]

FIRST_SPREAD = 0.25  # the standard deviation at the start, as a share of each number's range
SMALLEST_POPULATION = 6
TIE_BREAK = 1e-3  # the weight of the reward, which tells the better losers apart while nobody wins

_GENERATION_STREAM = 1


class NumberSearch:
    """Each number is scaled so that its range is 0 to 1."""

    def __init__(
        self, experiment: Experiment, numbers: BrainNumbers, population: int, spread: float = FIRST_SPREAD
    ) -> None:
        self.experiment, self.numbers, self.population = experiment, numbers, population
        self._parameters = {name: number.parameter for name, number in numbers.numbers.items()}
        start = np.array([(p.value - p.low) / (p.high - p.low) for p in self._parameters.values()])
        # The library needs two numbers, so a single one gets a companion that means nothing.
        start = np.append(start, [0.5] * (len(start) == 1))
        seed = experiment.seed_for(_GENERATION_STREAM) % 2**32
        self._strategy = CMA(start, spread, seed=seed, population_size=population)
        self.means: list[Floats] = [start]  # after each generation
        self.history: list[
            tuple[int, float]
        ] = []  # the rounds played so far, and the population's mean merit
        self.rounds_played = 0

    def generation(self, rounds: int) -> None:
        """Plays a population for `rounds` each. Every generation has new rounds, so none is learnt by heart."""
        points = [self._strategy.ask() for _ in range(self.population)]
        population = [self.values_at(point) for point in points]
        playing = [number for number, values in enumerate(population) if takes(self.numbers, values)]
        seed = self.experiment.seed_for(_GENERATION_STREAM, len(self.means))
        candidates = [Candidate(self.numbers.brain, population[number]) for number in playing]
        fitness = np.full(len(points), -math.inf)
        self.rounds_played += len(points) * self.experiment.rounds_each(rounds) * len(self.experiment.setups)
        if playing:
            results = self.experiment.play(candidates, seed, rounds)
            fitness[playing] = fitness_of(results).mean(axis=1)
            # A point outside the ranges plays as the nearest one inside. A penalty leads the search back.
            outside = np.array([np.sum((point - point.clip(0, 1)) ** 2) for point in points])
            fitness -= outside * (fitness[playing].std() + 1e-9)
            self.history.append((self.rounds_played, float(results.merits.mean())))
        self._strategy.tell(list(zip(points, -fitness, strict=True)))  # the library looks for a minimum
        self.means.append(self._strategy.mean.copy())

    def finalists(self) -> list[Values]:
        """Lists likely answers, the likeliest first. The mean wanders, so its recent average is steadier."""
        count = len(self.means)
        recent = [np.mean(self.means[-math.ceil(count * share) :], axis=0) for share in (0.15, 0.4)]
        found = [values for point in recent if takes(self.numbers, values := self.values_at(point))]
        return [*found, {}] if count > 1 else [{}]

    def values_at(self, point: Floats) -> Values:
        return {
            name: parameter.rounded(parameter.low + share * (parameter.high - parameter.low))
            for (name, parameter), share in zip(self._parameters.items(), point.tolist(), strict=False)
        }


def fitness_of(results: Results) -> Floats:
    return results.merits + TIE_BREAK * results.rewards


def takes(numbers: BrainNumbers, values: Mapping[str, float]) -> bool:
    """A range may hold values that a setting refuses, such as 0 for `times`."""
    table = numbers.brain.outline["parameters"]
    try:
        numbers.written({name: value for name, value in values.items() if table[name].get("fixed")})
    except InputError:
        return False
    return True
