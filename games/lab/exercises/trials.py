"""Plays a brain through an exercise's trials, and compares each figure with its pass mark."""

import functools
from dataclasses import dataclass
from pkgutil import resolve_name

import numpy as np

from ai.arrays import Floats
from ai.schema import DefinitionError, unknown
from games.engine.faults import FaultTally
from games.engine.game import Game
from games.engine.session.requests import build_setup
from games.engine.session.results import play_rounds, wilson
from games.engine.setup import BrainFile
from games.engine.world import Outcome
from games.lab.exercises.definition import LEVEL, WIN_RATE, Exercise, Mark, Trial
from games.lab.intervals import Estimate, mean_of

_ANSWER = "(answer)"


@dataclass(frozen=True)
class Finding:
    trial: Trial
    mark: Mark
    estimate: Estimate

    @property
    def met(self) -> bool:
        """The whole 95% interval must be on the right side, so luck seldom passes an answer."""
        return self._reaches(self.estimate.low) and self._reaches(self.estimate.high)

    @property
    def too_close(self) -> bool:
        """Whether the figure is on the right side of the mark, but by so little that it could be chance."""
        return self._reaches(self.estimate.value) and not self.met

    def _reaches(self, value: float | None) -> bool:
        if value is None:
            return False
        return value >= self.mark.bound if self.mark.must_be == "at least" else value <= self.mark.bound


def run_trials(
    game: Game, exercise: Exercise, brain: BrainFile, seed: int, tally: FaultTally
) -> list[Finding]:
    """It stops after a trial with a fault, since each hang takes seconds. The faults are added to `tally`."""
    findings = []
    for trial in exercise.trials:
        setup = build_setup(game, exercise.request(trial, _ANSWER, seed), {_ANSWER: brain})
        if setup.agents[trial.agent].team != 0:
            raise DefinitionError(
                f"{game.name} has no seat for a `partner`: it would play against the answer"
            )
        outcomes = []
        for result in play_rounds(game, setup, trial.rounds):
            tally.add_round(result.forfeits)
            outcomes.append(result.outcome)
        for mark in trial.marks:
            if mark.figure == WIN_RATE:
                estimate = _share_of([outcome.winner == 0 for outcome in outcomes])
            elif mark.figure == LEVEL and trial.yardstick:
                baseline = _baseline_figures(game.reference, exercise, trial, seed)
                estimate = _share_of((_figures(outcomes, trial, trial.yardstick.stat) >= baseline).tolist())
            else:
                estimate = mean_of(_figures(outcomes, trial, mark.figure), 0, 1 if mark.share else np.inf)
            findings.append(Finding(trial, mark, estimate))
        if tally.kinds():
            break
    return findings


def _share_of(successes: list[bool]) -> Estimate:
    return Estimate(sum(successes) / len(successes), *wilson(sum(successes), len(successes)))


def _figures(outcomes: list[Outcome], trial: Trial, stat: str) -> Floats:
    """A figure is NaN if a round cannot show it, such as the accuracy of a tank that never fired."""
    if stat not in outcomes[0].agent_stats[trial.agent]:
        raise DefinitionError(unknown("figure", stat, [WIN_RATE, *outcomes[0].agent_stats[trial.agent]]))
    return np.array([outcome.agent_stats[trial.agent][stat] for outcome in outcomes], float)


@functools.lru_cache(maxsize=8)  # a whole class is compared with the same rounds
def _baseline_figures(game_reference: str, exercise: Exercise, trial: Trial, seed: int) -> Floats:
    assert trial.yardstick
    game = resolve_name(game_reference)()
    setup = build_setup(game, exercise.request(trial, exercise.locate(trial.yardstick.brain), seed))
    outcomes = [result.outcome for result in play_rounds(game, setup, trial.rounds)]
    return _figures(outcomes, trial, trial.yardstick.stat)
