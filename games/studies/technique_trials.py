"""The tasks in `study techniques`: making a brain of each technique, playing them all, and timing a decision."""

import itertools
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

import psutil

from ai.arrays import Floats
from ai.tabular.spec import QLEARNING
from games.engine.authoring import starters
from games.engine.brains import networks
from games.engine.brains.bundling import bundled
from games.engine.brains.loading import load_brain
from games.engine.brains.registry import kind_of
from games.engine.brains.seating import new_match
from games.engine.files.folders import builtin
from games.engine.game import Game
from games.engine.session.requests import build_setup
from games.engine.setup import BrainFile, Request
from games.lab.experiment import Candidate, Options, open_experiment
from games.lab.training.config import EVOLUTION, TrainingConfig
from games.lab.training.prepare_run import prepare_run
from games.lab.training.run import Training

PPO, DISTILLED = "ppo", "distilled"
METHODS = {"qtable": QLEARNING, "evolved": EVOLUTION}
LEAVES = 40
TRAINING_SEED, TEST_SEED = 4106, 73_019  # nothing was made with the second
LARGEST_BATCH = 1000  # rounds


@dataclass(frozen=True)
class Contest:
    """How the techniques are compared in one game."""

    reference: str  # the game's "module:attribute"
    rival: str | None
    home: str  # the map that the brains were made on
    away: tuple[str, ...]  # maps that they were not made on
    shipped: Mapping[str, str]  # by technique; one that has no shipped brain is played by its starter
    rounds: int  # for each brain at home, and as many again away
    steps: Mapping[str, int]  # decisions to learn from for each of METHODS, and rounds for DISTILLED
    slow: Mapping[str, int] | None = None  # fewer rounds for some techniques
    remark: str = ""  # for the report

    def game(self) -> Game:
        game: Game = resolve_name(self.reference)()
        return game

    @property
    def against(self) -> tuple[str, ...]:
        return (builtin(self.rival),) if self.rival else ()


class Entry(NamedTuple):
    brain: BrainFile
    origin: str
    decisions: int | None = None  # that it learnt from
    seconds: float | None = None  # of CPU time, if the study trained it


def make(contest: Contest, technique: str) -> Entry:
    game = contest.game()
    if name := contest.shipped.get(technique):
        brain = bundled(load_brain(game, builtin(name)))
        notes = networks.trained_from(brain.source).notes if kind_of(brain).is_trained else {}
        return Entry(brain, name, notes.get("steps"))
    if technique in METHODS:
        return _trained(contest, METHODS[technique], contest.steps[technique])
    if technique == DISTILLED:
        return _distilled(contest)
    return Entry(bundled(load_brain(game, str(starters.path_of(game, technique)))), "starter")


def _trained(contest: Contest, method: str, steps: int) -> Entry:
    game, maps, began = contest.game(), (builtin(contest.home),), time.process_time()
    config = TrainingConfig(
        TRAINING_SEED, None, contest.against, maps=maps, steps=steps, jobs=1, method=method
    )
    with tempfile.TemporaryDirectory() as folder:
        training = Training(prepare_run(game, config, Path(folder)))
        *_, last = training.run()
    brain = networks.as_brain(game, training.model, method)
    return Entry(brain, "trained starter", last["steps"], time.process_time() - began)


def _distilled(contest: Contest) -> Entry:
    from games.lab.distillation import distill  # it needs an extra

    teacher, rounds, began = contest.shipped[PPO], contest.steps[DISTILLED], time.process_time()
    options = Options(
        contest.game(), builtin(teacher), contest.against, TRAINING_SEED, builtin(contest.home), rounds=rounds
    )
    return Entry(distill(options, LEAVES).brain, f"from {teacher}", None, time.process_time() - began)


def play(contest: Contest, brains: Sequence[BrainFile], map_name: str, rounds: int) -> Floats:
    """Returns the wins, or else the scores, as [brain, round]. Every brain plays the same rounds."""
    game = contest.game()
    game.batch_size = LARGEST_BATCH  # a tick of many rounds costs little more than a tick of a few
    options = Options(
        game, "first", contest.against, TEST_SEED, builtin(map_name), ready={"first": brains[0]}
    )
    with open_experiment(options) as experiment:
        return experiment.play([Candidate(brain) for brain in brains], TEST_SEED, rounds).merits


def decision_cost(contest: Contest, brain: BrainFile, turns: int) -> float:
    """Measures the CPU seconds from senses to commands, for each agent that decides, with one round at a time.

    It is a mean over `turns` calls of the brain. A median would miss a search, which thinks at only a few of them.
    """
    game = contest.game()
    lineup = game.lineups.facing("timed", builtin(contest.rival or game.lineups.first_opponent))
    setup = build_setup(game, Request(lineup, builtin(contest.home), TEST_SEED), {"timed": brain})
    agent = next(n for n, each in enumerate(setup.agents) if each.entrant == lineup.index("timed"))
    seconds, decisions, numbers = 0.0, 0, itertools.count()
    while turns:
        with closing(new_match(game, setup, range(number := next(numbers), number + 1))) as match:
            match.step(wait=True)  # it starts a Python brain's process, and loads the kernels
            seconds -= _seconds_in_children()
            while turns and not match.finished:
                deciding = match.update_senses()
                for controller in match.controllers:
                    began = time.process_time()
                    controller.control(match, deciding)
                    if agent in controller.agents and deciding[0, controller.agents].any():
                        seconds, turns = seconds + time.process_time() - began, turns - 1
                        decisions += int(deciding[0, controller.agents].sum())
                match.advance(to_decision=True)
            seconds += _seconds_in_children()
    return seconds / decisions


def _seconds_in_children() -> float:
    """A Python brain thinks in a process of its own."""
    times = (child.cpu_times() for child in psutil.Process().children(recursive=True))
    return float(sum(each.user + each.system for each in times))
