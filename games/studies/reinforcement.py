"""`study reinforcement` goes from a clone that equals its teacher to a network that beats both."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import mean

from ai.arrays import Json
from ai.messages import N_
from ai.neural import Model
from games.engine.files.folders import bare, builtin
from games.lab import plots
from games.lab.report import Report, Section
from games.lab.training.config import TrainingConfig
from games.studies.context import SEEDS, StudyContext
from games.studies.trials import TrainingResult, duel, spread, spread_columns, train

TEACHER, HARDER = "classic", "orbiter"
FROM_CLONE = "from the clone"
STAGES = (1 / 16, 1 / 8, 1 / 4, 1 / 2, 1)  # of a run, at which it is tested


@dataclass(frozen=True)
class Effort:
    clone_steps: int
    steps: int
    buffer_size: int
    test_rounds: int


FULL = Effort(clone_steps=150_000, steps=1_200_000, buffer_size=20_000, test_rounds=250)
QUICK = Effort(clone_steps=8000, steps=24_000, buffer_size=3000, test_rounds=20)


def run(context: StudyContext, effort: Effort) -> Report:
    # This spec has every sense and skill, so that the clone can learn more than its teacher knows.
    spec = {"hyperparameters": {"buffer_size": effort.buffer_size}}
    cloning = [
        partial(train, TrainingConfig(seed, builtin(TEACHER), steps=effort.clone_steps), spec, 2)
        for seed in SEEDS
    ]
    clones = [trial.models[-1] for trial in context.each(N_("Cloning"), cloning)]
    starts = [context.scratch / f"clone{seed}.safetensors" for seed in SEEDS]
    for path, clone in zip(starts, clones, strict=True):
        path.write_bytes(clone.to_bytes())

    plain = [TrainingConfig(seed, opponents=(builtin(TEACHER),), steps=effort.steps) for seed in SEEDS]
    arms = {
        FROM_CLONE: [replace(each, start=str(path)) for each, path in zip(plain, starts, strict=True)],
        "from scratch": plain,
        "from scratch, classic rewards": [replace(each, rules=builtin("classic_rewards")) for each in plain],
        f"from scratch, against {HARDER}": [replace(each, opponents=(builtin(HARDER),)) for each in plain],
    }
    tasks = [partial(train, config, spec, 2) for arm in arms.values() for config in arm]
    done = iter(context.each(N_("Training"), tasks))
    runs = {name: [next(done) for _ in SEEDS] for name in arms}
    opponents = {name: bare(arm[0].opponents[0]) for name, arm in arms.items()}
    text = (
        f"Tanks on the default map, with {len(SEEDS)} seeds. Each test is {effort.test_rounds} rounds a seed that "
        "training never saw. A draw counts as not won, except in the share of decided rounds."
    )
    trained = [trial.models[-1] for trial in runs[FROM_CLONE]]
    sections = [_duels(context, effort, clones, trained), _learning(context, effort, runs, opponents)]
    command = "mindfield study reinforcement" + " --quick" * (effort == QUICK)
    return Report("Reinforcement", text, command, sections)


def _duels(context: StudyContext, effort: Effort, clones: list[Model], trained: list[Model]) -> Section:
    teachers = [TEACHER] * len(SEEDS)
    pairings: dict[str, tuple[Sequence[Model | str], Sequence[Model | str]]] = {
        "teacher v itself": (teachers, teachers),
        "clone v teacher": (clones, teachers),
        "trained v teacher": (trained, teachers),
        "trained v clone": (trained, clones),
        "trained v itself": (trained, trained),
    }
    rows, cases = [], {}
    for name, (firsts, seconds) in pairings.items():
        tasks = [
            partial(duel, one, other, effort.test_rounds, seed)
            for one, other, seed in zip(firsts, seconds, SEEDS, strict=True)
        ]
        results = context.each(N_("Playing the networks off"), tasks)
        cases[name] = rates = [result["win_rate"] for result in results]
        rows.append([name, *spread(rates), _mean(results, "draws"), _mean(results, "decided")])
    text = (
        f"The teacher is the machine {TEACHER}. The clone imitated it for {effort.clone_steps:,} decisions, and the "
        f"trained network went on from the clone for {effort.steps:,} more, by reward."
    )
    columns = {"duel": "", **spread_columns("won"), "drawn": ".1%", "won of decided": ".1%"}
    plot = plots.dots({"": cases}, "won by the first")
    return Section("duels", "Teacher, clone and trained", text, columns, rows, plot)


def _learning(
    context: StudyContext, effort: Effort, runs: dict[str, list[TrainingResult]], opponents: dict[str, str]
) -> Section:
    rows, curves = list[list[object]](), dict[str, list[list[tuple[float, float]]]]()
    for name, trials in runs.items():
        curves[name] = [[] for _ in SEEDS]
        for stage in STAGES:
            places = [
                next(i for i, row in enumerate(trial.rows) if row["progress"] >= stage) for trial in trials
            ]
            checkpoints = [trial.rows[place] for trial, place in zip(trials, places, strict=True)]
            tasks = [
                partial(duel, trial.models[place], opponents[name], effort.test_rounds, seed)
                for trial, place, seed in zip(trials, places, SEEDS, strict=True)
            ]
            results = context.each(
                N_("Testing checkpoints against {opponent}", opponent=opponents[name]), tasks
            )
            rates = [result["win_rate"] for result in results]
            for curve, moment, rate in zip(curves[name], checkpoints, rates, strict=True):
                curve.append((moment["seconds"], rate))
            moving = _mean([result["stats"] for result in results], "moving_share")
            rows.append(
                [name, _mean(checkpoints, "steps"), _mean(checkpoints, "seconds"), *spread(rates), moving]
            )
    text = f"Each run is tested against the opponent that it trains against, which is {TEACHER} unless named."
    columns = {"run": "", "decisions": ",.0f", "seconds": ".0f", **spread_columns("won"), "moving": ".0%"}
    plot = plots.curves(curves, "seconds of training, on one core", "rounds won")
    return Section("learning", "Win rate against training time", text, columns, rows, plot)


def _mean(results: Sequence[Json], key: str) -> float | None:
    known = [result[key] for result in results if result[key] is not None]
    return mean(known) if known else None
