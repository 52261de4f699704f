"""Distils a brain in two stages: it imitates the teacher with DAgger, and then tunes the thresholds by play.

A tree that has learnt only from the teacher's rounds soon gets into situations that the teacher never met.
*DAgger* (dataset aggregation) lets the tree play, asks the teacher what it would have done there, and adds
those answers to the examples.

Not every mistake matters. A tank that fires while it reloads loses nothing, but one that fails to dodge does.
So, as in VIPER, the important examples are kept more often. Several ways of sharing the leaves among the
channels are also tried, and play decides between them.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Json, Mask
from ai.distillation import decision_tree
from ai.distillation.conversion import behaviour_tree
from ai.distillation.decision_tree import Tree, count_leaves
from ai.messages import N_
from games.engine.brains.numbers import numbers_in
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.setup import BrainFile
from games.lab.distillation.examples import Examples, collect
from games.lab.distillation.tree_file import tree_brain
from games.lab.experiment import Candidate, Experiment, OnProgress, Options, open_experiment
from games.lab.tuning.budget import Budget
from games.lab.tuning.figures import Check
from games.lab.tuning.running import compare, population_for, run_search
from games.lab.tuning.search import NumberSearch, fitness_of

MOST_LEAVES = 200  # `tune` takes no more numbers than this
DEFAULT_SECONDS = 100
IMITATION_SHARES = {40: 0.4, 120: 0.9}  # of the budget, by leaves; play is slow to tune many thresholds
TUNING_SHARE = 0.4  # with less of the budget left, there is no tuning
ITERATIONS = 12  # the most times that the tree plays and learns
WARM_UP = 2  # iterations without trials, since their trees have seen too few of their own mistakes to be kept
WATCHED, EXAMPLES = 80_000, 20_000  # the decisions in an iteration, and how many of them are kept
REMEMBERED = 2  # a tree is fitted to the teacher's own rounds, and to this many of the latest iterations
WEIGHT_STEP = 4.0  # a channel's mistakes are tried as counting this many times more, and less
FAITHFUL = 0.97  # a tree that agrees this often is not tuned, which could only lead it away from its teacher
FIRST_SPREAD = 0.08  # the thresholds are nearly right already

_EXAMPLE_STREAM, _TRIAL_STREAM, _AGREEMENT_STREAM = range(11, 14)


class Student(NamedTuple):
    brain: BrainFile
    trees: list[Tree]  # one for each channel
    weights: Floats  # how much a mistake counts on each channel


@dataclass(frozen=True)
class Distilled:
    brain: BrainFile
    leaves: int
    agreement: dict[str, float]  # on each channel
    exact_agreement: float  # on all of them at once
    check: Check | None  # before is the teacher, and after is the tree
    rivals: list[str]
    seed: int
    stopped: bool

    def to_json(self) -> Json:
        figures = self.check.after.to_json() | {"teacher": self.check.before.to_json()} if self.check else {}
        return {
            "leaves": self.leaves,
            "agreement": round(self.exact_agreement, 4),
            "by_channel": {name: round(share, 4) for name, share in self.agreement.items()},
            **figures,
            "seed": self.seed,
            "stopped": self.stopped,
        }


def distill(options: Options, leaves: int, on_progress: OnProgress = lambda *_: None) -> Distilled:
    """After Ctrl-C it returns the best tree so far, if there is one."""
    channels = options.game.vocabulary.channels
    if not len(channels) <= leaves <= MOST_LEAVES:
        raise InputError(f"--leaves must be from {len(channels)}, one for each channel, to {MOST_LEAVES}")
    options = options if options.rounds or options.seconds else replace(options, seconds=DEFAULT_SECONDS)
    budget, student, stopped = Budget(options), None, False
    with open_experiment(options) as experiment:
        if kind_of(teacher := experiment.brain).sets_controls(teacher):
            raise InputError(
                f"{teacher.name} sets raw controls or searches, and a tree can only choose skills"
            )
        try:
            for student in _imitate(experiment, leaves, budget):  # noqa: B007
                on_progress(N_("Imitating {name}", name=teacher.name), int(1000 * budget.share_spent), 1000)
        except KeyboardInterrupt:
            if not student:
                raise
            stopped = True
        assert student
        tree = student.brain
        agrees = _agreement(experiment, tree)
        if not stopped and budget.share_spent < 1 - TUNING_SHARE and agrees.all(axis=1).mean() < FAITHFUL:
            tree, stopped = _tuned(replace(experiment, brain=tree), options, budget, on_progress)
            agrees = _agreement(experiment, tree)
        check = compare(experiment, tree, budget, stopped, on_progress)
    return Distilled(
        brain=tree,
        leaves=sum(map(count_leaves, student.trees)),
        agreement=dict(zip(channels, agrees.mean(axis=0).tolist(), strict=True)),
        exact_agreement=float(agrees.all(axis=1).mean()),
        check=check,
        rivals=experiment.rivals,
        seed=experiment.seed,
        stopped=stopped,
    )


def _agreement(experiment: Experiment, tree: BrainFile) -> Mask:
    """Says where the tree chooses as its teacher would, as [decision, channel], in rounds that it never learnt from."""
    held_out = collect(experiment, tree, experiment.seed_for(_AGREEMENT_STREAM), _few_rounds(experiment))
    return np.equal(held_out.taught, held_out.chosen)


def _imitate(experiment: Experiment, leaves: int, budget: Budget) -> Iterator[Student]:
    """Yields the best tree after each iteration of DAgger."""
    best: Student | None = None
    dataset: list[Examples] = []
    few = _few_rounds(experiment)
    rounds = few if experiment.game.crowd else 4 * few
    share = np.interp(leaves, list(IMITATION_SHARES), list(IMITATION_SHARES.values()))
    for iteration in range(ITERATIONS):
        began, seed = budget.share_spent, experiment.seed_for(_EXAMPLE_STREAM, iteration)
        found = collect(experiment, best.brain if best else experiment.brain, seed, rounds)
        budget.note(rounds)
        dataset.append(found.sample(EXAMPLES, seed))
        del dataset[1:-REMEMBERED]
        affordable = min(max(budget.rounds_in(0.03), 4 * few), 16 * few)
        rounds = min(math.ceil(rounds * WATCHED / len(found.senses)), affordable)

        students = _students(experiment, Examples.joined(dataset), leaves, best, iteration)
        if best is None or iteration < WARM_UP:
            best = next(students)
        else:
            different = {student.brain.source: student for student in (best, *students)}
            seed = experiment.seed_for(_TRIAL_STREAM, iteration)
            best = _best_in_play(experiment, list(different.values()), seed, budget)
        yield best
        if iteration and 2 * budget.share_spent - began > share:  # another would not fit
            return


def _students(
    experiment: Experiment, examples: Examples, leaves: int, best: Student | None, iteration: int
) -> Iterator[Student]:
    """Yields a new tree, and then others to try beside it.

    In the first trial these weigh one channel more, or less. In later ones each is the best tree so far with one
    channel renewed, so that what play has chosen on the other channels is kept.
    """
    game = experiment.game
    prunings = [
        decision_tree.fit(examples.senses, examples.regrets[:, channel, : 1 + len(skills)], leaves)
        for channel, skills in enumerate(game.vocabulary.channels.values())
    ]
    columns = zip(game.vocabulary.senses, examples.senses.T, strict=True)
    flags = [name for name, readings in columns if np.isin(readings, (0, 1)).all()]

    def student(trees: list[Tree], weights: Floats) -> Student:
        return Student(
            tree_brain(game, experiment.brain, behaviour_tree(trees, game.vocabulary, flags)), trees, weights
        )

    def shared_by(weights: Floats) -> Student:
        return student(decision_tree.share_leaves(prunings, weights.tolist(), leaves), weights)

    yield shared_by(best.weights if best else np.ones(len(prunings)))
    assert best
    for channel, step in enumerate(WEIGHT_STEP ** np.eye(len(prunings))):
        if iteration == WARM_UP:
            yield from (shared_by(step), shared_by(1 / step))
        else:
            renewed = prunings[channel][: count_leaves(best.trees[channel])][-1].tree
            yield student([*best.trees[:channel], renewed, *best.trees[channel + 1 :]], best.weights)


def _best_in_play(experiment: Experiment, students: list[Student], seed: int, budget: Budget) -> Student:
    """The best third goes on to play more rounds, until one is left."""
    totals = np.zeros(len(students))
    while len(students) > 1:
        candidates = [Candidate(student.brain) for student in students]
        fitness = fitness_of(experiment.play(candidates, seed + len(students), 12 * _few_rounds(experiment)))
        budget.note(fitness.size)
        totals += fitness.sum(axis=1)
        kept = np.argsort(-totals, kind="stable")[: math.ceil(len(students) / 3)]
        students, totals = [students[place] for place in kept], totals[kept]
    return students[0]


def _tuned(
    experiment: Experiment, options: Options, budget: Budget, on_progress: OnProgress
) -> tuple[BrainFile, bool]:
    numbers = numbers_in(experiment.game, experiment.brain)
    if not numbers.numbers:
        return experiment.brain, False
    search = NumberSearch(experiment, numbers, population_for(options), FIRST_SPREAD)
    values, stopped = run_search(search, budget, on_progress, lambda: False)
    return numbers.written(values), stopped


def _few_rounds(experiment: Experiment) -> int:
    return max(experiment.game.batch_size // 5, 2)
