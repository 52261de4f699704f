"""Tunes a brain, or sweeps one of its numbers, and then measures the gain on rounds that the search never saw."""

import math
from contextlib import suppress

import numpy as np

from ai.messages import N_
from ai.schema import keyword, unknown
from games.engine.brains.numbers import BrainNumbers, numbers_in
from games.engine.brains.parameters import parameters_of
from games.engine.brains.registry import kind_of
from games.engine.errors import InputError
from games.engine.setup import BrainFile
from games.lab.experiment import Candidate, Experiment, OnProgress, Options, Stop, open_experiment
from games.lab.tuning.budget import Budget
from games.lab.tuning.figures import Check, SweepPoint, estimate
from games.lab.tuning.result import Tuned
from games.lab.tuning.search import SMALLEST_POPULATION, NumberSearch, Values, fitness_of, takes

SEARCH_SHARE, CHOICE_SHARE, CHECK_SHARE = 0.8, 0.08, 0.1  # of the budget
GENERATIONS = 40  # a generation grows until about this many fit into the budget
MOST_ROUNDS_EACH = 200  # for a candidate in one generation; beyond that, more generations do more good
CHECK_ROUNDS = (8, 4000)  # the least and the most, for each of before and after
SWEEP_POINTS = 13

_TRIAL_STREAM, _CHOICE_STREAM, _CHECK_STREAM, _SWEEP_STREAM = range(2, 6)


def tune(options: Options, on_progress: OnProgress = lambda *_: None, stop: Stop = lambda: False) -> Tuned:
    """Searches the declared parameters or, without any, every number that a condition compares.

    After Ctrl-C, or once `stop` says so, it returns the best so far.
    """
    budget = Budget(options)
    with open_experiment(options) as experiment:
        numbers = _numbers(experiment, in_conditions=not parameters_of(experiment.brain))
        search = NumberSearch(experiment, numbers, population_for(options))
        values, stopped = run_search(search, budget, on_progress, stop)
        check = compare(experiment, numbers.written(values), budget, stopped, on_progress)
    return Tuned.of(options, experiment, numbers, values, check, budget, stopped, history=search.history)


def population_for(options: Options) -> int:
    """A larger population costs nothing more in a game whose batches are large."""
    size = min(3 * math.sqrt(options.game.batch_size), math.sqrt((options.rounds or math.inf) / 4))
    return max(round(size), SMALLEST_POPULATION)


def run_search(
    search: NumberSearch, budget: Budget, on_progress: OnProgress, stop: Stop
) -> tuple[Values, bool]:
    """Returns the best values, and whether it was stopped early."""
    experiment = search.experiment
    with suppress(KeyboardInterrupt):
        _try_out(experiment, budget)
        while not stop() and (budget.share_spent < SEARCH_SHARE or not search.history):
            on_progress(_doing(search), _per_mille(budget), 1000)
            before = search.rounds_played
            search.generation(_rounds_each(budget, SEARCH_SHARE / GENERATIONS, search.population))
            budget.note(search.rounds_played - before)
            if len(search.means) > GENERATIONS and not search.history:
                raise InputError(
                    "{name} takes none of the values that were tried", name=experiment.brain.name
                )
        if not stop():
            on_progress(N_("Choosing among the best"), _per_mille(budget), 1000)
            return _best_of(experiment, search.numbers, search.finalists(), budget), False
    return search.finalists()[0], True


def sweep(
    options: Options, name: str, on_progress: OnProgress = lambda *_: None, stop: Stop = lambda: False
) -> Tuned:
    """Plays values of one parameter from across its range, all on the same rounds, and takes the best."""
    budget = Budget(options)
    with open_experiment(options) as experiment:
        if keyword(name) not in (declared := parameters_of(experiment.brain)):
            problem = N_("it declares no parameters, so {name!r} cannot be set", name=name[:40])
            problem = unknown(N_("parameter"), name, declared) if declared else problem
            raise InputError("{path}: {problem}", path=experiment.brain.name, problem=problem)
        name, numbers = keyword(name), _numbers(experiment, in_conditions=False)
        parameter = declared[name]
        grid = {
            parameter.value,
            *map(parameter.rounded, np.linspace(parameter.low, parameter.high, SWEEP_POINTS)),
        }
        tried = [value for value in sorted(grid) if takes(numbers, {name: value})]
        candidates = [Candidate(numbers.brain, {name: value}) for value in tried]
        merits, stopped = np.zeros((len(tried), 0)), True
        with suppress(KeyboardInterrupt):
            _try_out(experiment, budget)
            while not stop() and (budget.share_spent < 1 - CHECK_SHARE or not merits.size):
                on_progress(N_("Trying values of {name}", name=name), _per_mille(budget), 1000)
                seed = experiment.seed_for(_SWEEP_STREAM, merits.size)
                played = experiment.play(candidates, seed, _rounds_each(budget, 0.05, len(tried))).merits
                merits = np.hstack([merits, played])
                budget.note(played.size)
            stopped = stop()
        points = [
            SweepPoint(value, *estimate(row, options.game))
            for value, row in zip(tried, merits, strict=True)
            if row.size
        ]
        # Of equally good values it takes the nearest to the present one.
        best = max(points, key=lambda point: (point.merit, -abs(point.value - parameter.value)), default=None)
        values = {name: best.value} if best else {}
        check = compare(experiment, numbers.written(values), budget, stopped, on_progress)
    return Tuned.of(options, experiment, numbers, values, check, budget, stopped, swept=name, sweep=points)


def _numbers(experiment: Experiment, in_conditions: bool) -> BrainNumbers:
    brain = experiment.brain
    numbers = numbers_in(experiment.game, brain, in_conditions)
    if numbers.numbers:
        return numbers
    if kind_of(brain).is_code:
        raise InputError(
            "{name} has no numbers to tune; declare some in a table called PARAMETERS", name=brain.name
        )
    if not kind_of(brain).has_text(brain):
        raise InputError("{name} has no numbers to tune, since they are learnt with `train`", name=brain.name)
    raise InputError("{name} has no numbers to tune; declare some under `parameters:`", name=brain.name)


def _try_out(experiment: Experiment, budget: Budget) -> None:
    """Refuses a brain that fails in every round, since no numbers would help it."""
    if kind_of(brain := experiment.brain).is_code:
        results = experiment.play([Candidate(brain)], experiment.seed_for(_TRIAL_STREAM), 4)
        budget.note(results.faults.size)
        if results.faults.all() and results.first_fault:
            raise InputError(results.first_fault.summary)


def _best_of(
    experiment: Experiment, numbers: BrainNumbers, finalists: list[Values], budget: Budget
) -> Values:
    """The last finalist is the brain as it was, so a search that went astray changes nothing."""
    candidates = [Candidate(numbers.brain, values) for values in finalists]
    rounds = min(max(budget.rounds_in(CHOICE_SHARE) // len(candidates), 1), CHECK_ROUNDS[1])
    played = fitness_of(experiment.play(candidates, experiment.seed_for(_CHOICE_STREAM), rounds))
    budget.played += played.size
    best = int(played[: max(len(played) - 1, 1)].mean(axis=1).argmax())
    # The search is evidence too, so the old numbers must lead by a standard error, or else play the very same.
    lead = played[-1] - played[best]
    return finalists[-1 if lead.mean() >= lead.std() / math.sqrt(len(lead)) else best]


def compare(
    experiment: Experiment,
    after: BrainFile,
    budget: Budget,
    briefly: bool,
    on_progress: OnProgress,
) -> Check | None:
    """Plays the experiment's brain and the one `after` it, on fresh rounds. A further Ctrl-C skips this."""
    rounds = min(budget.rounds_in(CHECK_SHARE / 2), budget.played // 10 if briefly else math.inf)
    rounds = int(min(max(rounds, CHECK_ROUNDS[0]), CHECK_ROUNDS[1]))

    def tell(done: int) -> None:
        on_progress(
            N_("Comparing before and after on fresh rounds"), 900 + min(50 * done // rounds, 100), 1000
        )

    with suppress(KeyboardInterrupt):
        tell(0)
        both = [Candidate(experiment.brain), Candidate(after)]
        seed = experiment.seed_for(_CHECK_STREAM)
        return Check.of(experiment.play(both, seed, rounds, on_batch=tell), seed, experiment.game)
    return None


def _rounds_each(budget: Budget, share: float, candidates: int) -> int:
    return min(max(budget.rounds_in(share) // candidates, 1), MOST_ROUNDS_EACH)


def _per_mille(budget: Budget) -> int:
    return min(int(1000 * budget.share_spent), 900)


def _doing(search: NumberSearch) -> str:
    if not search.history:
        return N_("Playing the first generation")
    number, merit = len(search.means), search.history[-1][1]
    if search.experiment.game.rivals:
        return N_("Generation {number}; the last won {share:.0%}", number=number, share=merit)
    return N_("Generation {number}; the last scored {score:.3g}", number=number, score=merit)
