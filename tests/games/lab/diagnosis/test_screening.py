"""Screening and confirming, on made-up results whose true gains are known."""

from types import SimpleNamespace

import numpy as np
import pytest

from ai.parameters import Parameter
from games.engine.setup import BrainFile
from games.lab.diagnosis.budget import Budget
from games.lab.diagnosis.gains import proved
from games.lab.diagnosis.number_values import values_to_try
from games.lab.diagnosis.screening import confirm, screen
from games.lab.diagnosis.trials import Trial
from games.lab.experiment import Candidate, Results

BRAIN = BrainFile("mine", "made up")


class Dice:
    """An experiment in which each candidate wins with the `chance` among its values."""

    game, setups, brain = SimpleNamespace(rivals=True, batch_size=100), (None,), BRAIN

    def __init__(self, seed):
        self.seed, self.played = seed, []

    def seed_for(self, stage):
        return 1000 * self.seed + stage

    def rounds_each(self, rounds):
        return rounds

    def round_of(self, brain, seed, rounds, column):
        return None, column

    def play(self, candidates, seed, rounds, observe, on_batch):
        rng, shape = np.random.default_rng(seed), (len(candidates), rounds)
        chances, rewards = (
            np.array([[c.values.get(key, 0)] for c in candidates]) for key in ("chance", "reward")
        )
        wins = rng.random(shape) < chances
        self.played.append((seed, candidates, wins))
        on_batch(wins.size)
        return Results(wins, 1.0 * wins, wins + rewards + rng.normal(size=shape), ~wins, 1.0 * wins, [], None)


def findings(seed, usual, changes, rounds=20_000):
    """Each change is a line and its values."""
    experiment, tried = Dice(seed), []
    budget = Budget(
        experiment, SimpleNamespace(rounds=rounds, seconds=None), 0, lambda *_: None, lambda: False
    )
    unchanged = Candidate(BRAIN, {"chance": usual})
    trials = [Trial(Candidate(BRAIN, values), line, "it is wrong", "Mend it.") for line, values in changes]
    confirm(budget, unchanged, screen(budget, unchanged, trials, tried))
    assert budget.played <= rounds
    return [each.finding for each in proved(experiment, tried, [])], experiment


def idle_changes(chance, count=100):
    return [(line, {"chance": chance}) for line in range(100, 100 + count)]


def test_the_luckiest_of_many_useless_changes_is_seldom_reported():
    assert sum(bool(findings(seed, 0.5, idle_changes(0.5))[0]) for seed in range(100)) <= 3


def test_gains_are_ranked_and_come_from_the_fresh_rounds_alone():
    changes = [(1, {"chance": 0.5}), (2, {"chance": 0.7}), (2, {"chance": 0.6}), *idle_changes(0.3)]
    found, experiment = findings(1, 0.3, changes)
    assert [each.line for each in found] == [2, 1]  # only the better cure for line 2
    seed, candidates, wins = experiment.played[-1]
    best = [each.values["chance"] for each in candidates].index(0.7)
    assert seed not in [earlier for earlier, *_ in experiment.played[:-1]]
    assert found[0].gain == pytest.approx(wins[best].mean() - wins[0].mean())
    assert found[0].gain_ci95[0] < 0.4 < found[0].gain_ci95[1]


def test_a_brain_that_never_wins_is_told_what_comes_closer():
    [found], _ = findings(1, 0, [*idle_changes(0), (7, {"reward": 1})])
    assert (found.line, found.gain) == (7, None) and "comes closer" in found.text


def test_values_come_from_the_numbers_size_and_from_what_the_sense_read():
    readings = np.arange(101.0)
    assert values_to_try(Parameter.around(20), readings, False) == [10, 40, 90, 50, 5, 80]
    # Half or double would still lie above every reading.
    assert values_to_try(Parameter.around(900), readings, False) == [100, 10, 90, 50, 30, 70]
    assert values_to_try(Parameter(2, 0, 3, step=1), None, True) == [1, 3, 0]
