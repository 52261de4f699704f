"""`study reinforcement`: from a clone that draws level with its teacher to a network that beats both."""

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
from games.studies.trials import TrainingResult, duel, train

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


def run(workshop: StudyContext, effort: Effort) -> Report:
    spec = {
        "hyperparameters": {"buffer_size": effort.buffer_size}
    }  # every sense and skill, so the clone can grow
    cloning = [
        partial(train, TrainingConfig(seed, builtin(TEACHER), steps=effort.clone_steps), spec, 2)
        for seed in SEEDS
    ]
    clones = [trial.models[-1] for trial in workshop.each(N_("Cloning"), cloning)]
    starts = [workshop.scratch / f"clone{seed}.safetensors" for seed in SEEDS]
    for path, clone in zip(starts, clones, strict=True):
        path.write_bytes(clone.to_bytes())

    plain = [TrainingConfig(seed, opponents=(builtin(TEACHER),), steps=effort.steps) for seed in SEEDS]
    arms = {
        FROM_CLONE: [replace(course, start=str(path)) for course, path in zip(plain, starts, strict=True)],
        "from scratch": plain,
        "from scratch, classic rewards": [
            replace(course, rules=builtin("classic_rewards")) for course in plain
        ],
        f"from scratch, against {HARDER}": [
            replace(course, opponents=(builtin(HARDER),)) for course in plain
        ],
    }
    done = iter(
        workshop.each(
            N_("Training"), [partial(train, course, spec, 2) for arm in arms.values() for course in arm]
        )
    )
    runs = {name: [next(done) for _ in SEEDS] for name in arms}
    opponents = {name: bare(arm[0].opponents[0]) for name, arm in arms.items()}
    text = (
        f"Tanks on the default map, with {len(SEEDS)} seeds. Each test is {effort.test_rounds} rounds a seed that "
        "training never saw. A draw counts as not won, except in the share of decided rounds."
    )
    trained = [trial.models[-1] for trial in runs[FROM_CLONE]]
    sections = [_duels(workshop, effort, clones, trained), _learning(workshop, effort, runs, opponents)]
    return Report(
        "Reinforcement", text, "mindfield study reinforcement" + " --quick" * (effort == QUICK), sections
    )


def _duels(workshop: StudyContext, effort: Effort, clones: list[Model], trained: list[Model]) -> Section:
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
        results = workshop.each(N_("Playing the networks off"), tasks)
        cases[name] = rates = [result["win_rate"] for result in results]
        rows.append(
            [name, mean(rates), min(rates), max(rates), _mean(results, "draws"), _mean(results, "decided")]
        )
    text = (
        f"The teacher is the machine {TEACHER}. The clone imitated it for {effort.clone_steps:,} decisions, and the "
        f"trained network went on from the clone for {effort.steps:,} more, by reward."
    )
    columns = {
        "duel": "",
        "won": ".1%",
        "lowest": ".1%",
        "highest": ".1%",
        "drawn": ".1%",
        "won of decided": ".1%",
    }
    return Section(
        "duels",
        "Teacher, clone and trained",
        text,
        columns,
        rows,
        plots.dots({"": cases}, "won by the first"),
    )


def _learning(
    workshop: StudyContext, effort: Effort, runs: dict[str, list[TrainingResult]], opponents: dict[str, str]
) -> Section:
    rows, curves = list[list[object]](), dict[str, list[list[tuple[float, float]]]]()
    for name, trials in runs.items():
        curves[name] = [[] for _ in SEEDS]
        for stage in STAGES:
            places = [
                next(i for i, row in enumerate(trial.rows) if row["progress"] >= stage) for trial in trials
            ]
            moments = [trial.rows[place] for trial, place in zip(trials, places, strict=True)]
            tasks = [
                partial(duel, trial.models[place], opponents[name], effort.test_rounds, seed)
                for trial, place, seed in zip(trials, places, SEEDS, strict=True)
            ]
            results = workshop.each(N_("Testing checkpoints against {opponent}", opponent=name), tasks)
            rates = [result["win_rate"] for result in results]
            for curve, moment, rate in zip(curves[name], moments, rates, strict=True):
                curve.append((moment["seconds"], rate))
            moving = _mean([result["stats"] for result in results], "moving_share")
            rows.append(
                [
                    name,
                    _mean(moments, "steps"),
                    _mean(moments, "seconds"),
                    mean(rates),
                    min(rates),
                    max(rates),
                    moving,
                ]
            )
    text = f"Each run is tested against the opponent that it trains against, which is {TEACHER} unless named."
    columns = {
        "run": "",
        "decisions": ",.0f",
        "seconds": ".0f",
        "won": ".1%",
        "lowest": ".1%",
        "highest": ".1%",
    }
    plot = plots.curves(curves, "seconds of training, on one core", "rounds won")
    return Section(
        "learning", "Win rate against training time", text, columns | {"moving": ".0%"}, rows, plot
    )


def _mean(results: Sequence[Json], key: str) -> float | None:
    known = [result[key] for result in results if result[key] is not None]
    return mean(known) if known else None
