"""Evolves a network. A batch is one generation, in which each child plays a few whole rounds."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from pkgutil import resolve_name
from typing import NamedTuple, cast

import numpy as np

from ai.arrays import Floats, Mask
from ai.evolution import Population, genome_of, offspring, recombine, with_genome
from ai.messages import N_
from ai.neural import Model
from ai.neural.spec import EvolutionSettings
from games.engine.brains.seating import brain_controllers
from games.engine.controllers import BrainController
from games.engine.faults import Fault, FaultTally
from games.engine.game import Game
from games.engine.match import Match
from games.engine.python.splitting import in_parts
from games.engine.system.workers import JobRunner
from games.lab.training.batches import RolloutRequest, play_batch
from games.lab.training.config import RolloutProgress
from games.lab.training.methods.method import BatchResult, DivergenceError, Method
from games.lab.training.opponent_schedule import TRAINING, next_matchup
from games.lab.training.prepare_run import PreparedRun
from games.lab.training.rollouts import playing_process

_DIVERGED = N_("a round's reward is no longer a number: lower the size of the rewards")


class Trial(NamedTuple):
    """All that another process needs to play some of the children. They share the rounds equally, in order."""

    request: RolloutRequest
    genomes: Floats


class TrialResult(NamedTuple):
    rewards: Floats  # for each round
    won: Mask
    decisions: int
    forfeits: Sequence[Sequence[Fault]]


class Evolution(Method):
    """A generation is always played in two halves, so that a worker changes nothing but the speed."""

    model: Model

    def __init__(self, prepared: PreparedRun) -> None:
        self._prepared, self.model = prepared, cast(Model, prepared.plan.model).without_critic()
        self._settings = self.model.spec.evolution or EvolutionSettings()
        self._record = prepared.rollout_progress()
        self._tally, self._runner = FaultTally(), JobRunner()

    @contextmanager
    def running(self) -> Iterator[None]:
        with ExitStack() as stack:
            stack.callback(self._tally.report)
            self._runner = stack.enter_context(
                playing_process(self._prepared.game, self._prepared.config.jobs)
            )
            if not self._prepared.plan.trained:
                self._calibrate()
            yield

    def learn_batch(self, steps: int, progress: float) -> BatchResult:
        game, settings, seed = self._prepared.game, self._settings, self._prepared.seed
        matchup = next_matchup(
            game, self._prepared.plan.matchups, self._record, seed, self.model, draws=False
        )
        rng = np.random.default_rng([seed, self._record.requested])
        children = offspring(genome_of(self.model), settings.population, settings.mutation, rng)

        half = settings.population * settings.rounds // 2
        request = RolloutRequest(game.reference, matchup.setup, matchup.learner, range(half), self.model)
        first, second = np.split(children, 2)
        wait = self._runner.start(play_trial, Trial(replace(request, rounds=range(half, 2 * half)), second))
        played = _joined([play_trial(Trial(request, first)), wait()])
        if not np.isfinite(played.rewards.sum()):
            raise DivergenceError(_DIVERGED)
        for faults in played.forfeits:
            self._tally.add_round(faults)

        fitness = played.rewards.reshape(settings.population, settings.rounds).mean(axis=1)
        self.model = with_genome(self.model, recombine(children, fitness, settings.survivors))
        figures = {
            "opponent": matchup.opponent,
            "win_rate": float(played.won.mean()),
            "reward": float(fitness.mean()),
            "round_length": played.decisions / len(played.won),
            "best_reward": float(fitness.max()),
        }
        return BatchResult(played.decisions, figures, played.rewards)

    def to_resume_from(self) -> RolloutProgress:
        return self._record.copy()

    def _calibrate(self) -> None:
        """Plays a few rounds at random, to find the range of each sense."""
        game, matchup = self._prepared.game, self._prepared.plan.matchups[0]
        setup, rounds = matchup.seeded(self._prepared.seed, TRAINING, 0), range(max(2, game.batch_size // 8))
        request = RolloutRequest(game.reference, setup, matchup.learner, rounds, self.model, explore=True)
        self.model = self.model.calibrated(play_batch(request).experience.senses)


def play_trial(trial: Trial) -> TrialResult:
    return _joined(in_parts(trial.request.rounds, lambda rounds: _play(trial, rounds)))


def _play(trial: Trial, rounds: range) -> TrialResult:
    request, genomes = trial
    game: Game = resolve_name(request.game)()
    setup, team = request.setup, request.setup.agents_like(request.learner)
    if rounds != request.rounds:  # a part may end among one child's rounds, so each round gets its own copy
        genomes = genomes[(np.array(rounds) - request.rounds.start) * len(genomes) // len(request.rounds)]
    population = Population(cast(Model, request.model), genomes, game.vocabulary)
    with closing(Match(game, setup, rounds)) as match:
        others = brain_controllers(game, setup, rounds, skip=team)
        match.controllers = [*others, BrainController(population, team, setup, rounds)]
        match.play_out()
    winners = [match.world.outcome(row).winner for row in range(len(rounds))]
    won = np.array([winner == setup.agents[request.learner].team for winner in winners])
    return TrialResult(match.world.rewards()[:, team].mean(axis=1), won, population.decisions, match.forfeits)


def _joined(parts: Sequence[TrialResult]) -> TrialResult:
    return TrialResult(
        np.concatenate([part.rewards for part in parts]),
        np.concatenate([part.won for part in parts]),
        sum(part.decisions for part in parts),
        [faults for part in parts for faults in part.forfeits],
    )
