"""Finds the changes that help: first by successive halving, and then by a test on fresh rounds.

*Successive halving* plays every change for a few rounds, drops the worse ones, and plays the rest for longer.
Among hundreds of changes some look good by luck, so that stage only picks the finalists. What is reported comes
from new rounds, which had no say in the choice.
"""

import collections
import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ai.arrays import Floats, Mask
from ai.messages import N_
from games.engine.match import Match
from games.engine.world import Outcome
from games.lab.diagnosis.budget import Budget
from games.lab.diagnosis.trials import Trial
from games.lab.experiment import Candidate, Observer, Results
from games.lab.intervals import Difference, holm, paired_difference

KEEP_ONE_IN = 3
FINALISTS = 6
CONFIRMING_SHARE = 0.28  # of the budget; the first stage gets half of the rest
SIGNIFICANCE = 0.02  # it is two-sided, so a false gain is reported in at most one diagnosis in 100
# The fewest rounds that tell anything. A win or a loss says much less than a score does.
LEAST_TO_SCREEN = {True: 12, False: 2}  # by whether the seats are rivals
LEAST_TO_CONFIRM = {True: 100, False: 10}
HOPELESS = 0.05  # below this win rate, a change that only comes closer to winning is worth reporting


@dataclass
class Evidence:
    """All that is known about one trial. The arrays hold its lead over the unchanged brain in each round."""

    trial: Trial
    merits: Floats = field(default_factory=lambda: np.zeros(0))
    signals: Floats = field(default_factory=lambda: np.zeros(0))
    gain: Difference | None = None  # on the fresh rounds, if it was a finalist; its p-value is corrected
    comes_closer: bool = False
    example: tuple[int, int, int] = (0, 0, 0)  # a round that shows it: the seed, the rounds, and the column

    @property
    def promise(self) -> float:
        """It matters as much that a brain needs a sense as that it is better off without it."""
        return abs(float(self.signals.mean())) if self.trial.sense else float(self.signals.mean())

    @property
    def standard_error(self) -> float:
        return float(self.signals.std()) / math.sqrt(len(self.signals))

    @property
    def is_confirmed(self) -> bool:
        return self.gain is not None and self.gain.p < SIGNIFICANCE


class RoundLengths(Observer):
    senses_read = ()

    def __init__(self, match: Match, agents: list[int]) -> None:
        self.agents: list[int] = []
        self._world = match.world

    def control(self, match: Match, deciding: Mask) -> bool:
        return True

    def result(self, outcomes: Sequence[Outcome]) -> list[float]:
        return list(map(float, self._world.clock()))


def signals(results: Results, rivals: bool) -> Floats:
    """Adds to each win a finer measure, so that changes can be ranked even if none of them wins a round."""
    if not rivals:
        return results.merits
    if not np.array_equal(results.rewards, results.scores):
        finer = results.rewards
    else:  # the game has no rewards of its own, so a quick win or a slow defeat counts as better
        lengths = np.array(results.observations, float)
        finer = np.where(results.wins, 1, -1) * np.median(lengths) / (np.median(lengths) + lengths + 1e-9)
    combined: Floats = results.merits + 0.5 * finer / max(float(np.abs(finer).mean()), 1e-9)
    return combined


def screen(
    budget: Budget, unchanged: Candidate, trials: Sequence[Trial], tried: list[Evidence]
) -> list[Evidence]:
    """Returns the finalists, the best first. Each trial that gets played is added to `tried`."""
    rivals = budget.experiment.game.rivals
    least = LEAST_TO_SCREEN[rivals]
    # A small budget must still leave enough to confirm one change.
    confirming = min(max(2 * LEAST_TO_CONFIRM[rivals] / max(budget.left(), 1), CONFIRMING_SHARE), 0.5)
    first_share = (1 - confirming) / 2
    running = [Evidence(trial) for trial in trials]
    while running and budget.rounds_for(_candidates(unchanged, running), first_share) < least:
        running.pop()
    stages = max(math.ceil(math.log(max(len(running), 1) / FINALISTS, KEEP_ONE_IN)), 2)
    later_share, share_left = first_share / (stages - 1), 1.0
    for stage in range(stages):
        share = later_share if stage else first_share
        # In the order of the file, each batch gets a like mixture of cheap and costly changes.
        running.sort(key=lambda each: (each.trial.line or 0, each.trial.priority))
        candidates = _candidates(unchanged, running)
        rounds, share_left = budget.rounds_for(candidates, share / share_left), share_left - share
        if running and rounds:
            doing = N_("Trying {count} changes", count=len(running))
            _, results = budget.play(doing, candidates, rounds, RoundLengths)
            for each, merits, finer in zip(
                running, _leads(results.merits), _leads(signals(results, rivals)), strict=True
            ):
                each.merits, each.signals = np.append(each.merits, merits), np.append(each.signals, finer)
            tried += running if stage == 0 else []
        keep = max(math.ceil(len(running) / KEEP_ONE_IN), FINALISTS)
        running = _best([each for each in running if each.signals.any()], keep, stages - stage)
    # Each finalist takes rounds from the others, so all but the best must be a standard error ahead.
    hopeful = [each for each in running[:FINALISTS] if each.promise > 0]
    return hopeful[:1] + [each for each in hopeful[1:] if each.promise > each.standard_error]


def confirm(budget: Budget, unchanged: Candidate, finalists: list[Evidence]) -> None:
    """Gives a `gain` to as many of the finalists as the budget allows."""
    rivals = budget.experiment.game.rivals
    finalists = list(finalists)
    while (
        len(finalists) > 1
        and budget.rounds_for(_candidates(unchanged, finalists), 1) < LEAST_TO_CONFIRM[rivals]
    ):
        finalists.pop()
    if not finalists:
        return
    candidates = _candidates(unchanged, finalists)
    rounds = max(budget.rounds_for(candidates, 1), LEAST_TO_SCREEN[rivals])
    seed, results = budget.play(N_("Confirming the best on fresh rounds"), candidates, rounds, RoundLengths)
    finer = signals(results, rivals)
    is_hopeless = rivals and results.wins[0].mean() < HOPELESS
    for each, gain, nearness, leads in zip(
        finalists, _tested(results.merits, rivals), _tested(finer), _leads(finer), strict=True
    ):
        each.gain = gain
        each.comes_closer = bool(is_hopeless and nearness.value > 0 and nearness.p < SIGNIFICANCE)
        # The example is a round in which it mattered much, but not the most: that one may be a freak.
        order = np.argsort(leads if gain.value < 0 else -leads, kind="stable")
        each.example = seed, rounds, int(order[np.count_nonzero(leads) // 20])


def _candidates(unchanged: Candidate, running: Sequence[Evidence]) -> list[Candidate]:
    return [unchanged, *(each.trial.candidate for each in running)]


def _leads(values: Floats) -> Floats:
    leads: Floats = values[1:] - values[0]
    return leads


def _tested(values: Floats, are_shares: bool = False) -> list[Difference]:
    differences = [paired_difference(row, values[0], are_shares) for row in values[1:]]
    corrected = holm([each.p for each in differences])
    return [each._replace(p=p) for each, p in zip(differences, corrected, strict=True)]


def _best(running: Sequence[Evidence], count: int, most_of_a_subject: int) -> list[Evidence]:
    """Keeps one of the changes that played alike, and few of one line, so that other faults get their turn."""
    distinct: dict[bytes, Evidence] = {}
    for each in sorted(running, key=lambda each: each.trial.priority):
        # A handful of rounds can go alike by chance.
        is_telling = np.count_nonzero(each.signals) > 1
        distinct.setdefault(each.signals.tobytes() if is_telling else str(len(distinct)).encode(), each)
    taken, best = collections.Counter[object](), []
    for each in sorted(distinct.values(), key=lambda each: -each.promise):
        taken[each.trial.subject] += 1
        if taken[each.trial.subject] <= most_of_a_subject:
            best.append(each)
    return best[:count]
