"""`study imitation`: a search over one setting at a time, and the three ways to imitate side by side."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import mean

from ai.arrays import Json
from ai.messages import N_
from games.engine.brains.registry import kind_of
from games.engine.files.folders import builtin
from games.engine.session.requests import build_setup
from games.engine.session.results import play_chunk
from games.engine.setup import Request
from games.lab import plots
from games.lab.report import Report, Section
from games.lab.training.config import TrainingConfig
from games.lab.training.plan import load_teacher
from games.studies.context import SEEDS, StudyContext
from games.studies.trials import GAME, TrainingResult, spread, spread_columns, train

HARD_TEACHER, EASY_TEACHER = "bt", "classic"
START = {
    "batch_size": 512,
    "learning_rate": 0.005,
    "num_layers": 2,
    "hidden_units": 128,
    "memory_size": 0,
    "sequence_length": 32,
}


@dataclass(frozen=True)
class Effort:
    values: dict[str, tuple[float, ...]]  # to try for each setting, in this order
    search_steps: int
    method_steps: int
    recorded_rounds: int
    test_rounds: int  # against each opponent


FULL = Effort(
    values={
        "batch_size": (128, 256, 512, 1024),
        "learning_rate": (0.0001, 0.001, 0.005, 0.05),
        "num_layers": (1, 2, 4, 8),
        "hidden_units": (32, 128, 256, 512),
        "memory_size": (0, 128, 256, 512),
        "sequence_length": (32, 64, 128),
    },
    search_steps=20_000,
    method_steps=400_000,
    recorded_rounds=40,
    test_rounds=40,
)
QUICK = Effort({"learning_rate": (0.0001, 0.005), "num_layers": (1, 2)}, 4000, 20_000, 5, 6)


def run(context: StudyContext, effort: Effort) -> Report:
    text = (
        "Agreement is the share of decisions, in rounds that training never saw, on which every output equals the "
        f"teacher's. Each figure is the mean of {len(SEEDS)} seeds."
    )
    command = "mindfield study imitation" + " --quick" * (effort == QUICK)
    return Report("Imitation", text, command, [_search(context, effort), _methods(context, effort)])


def _search(context: StudyContext, effort: Effort) -> Section:
    best: Json = dict(START)
    tried: dict[str, list[TrainingResult]] = {}
    rows, panels = list[list[object]](), dict[str, dict[str, list[float]]]()
    for setting, values in effort.values.items():
        # A sequence length means nothing without a memory, so it is tried with one in any case.
        base = best | {"memory_size": best["memory_size"] or 128} if setting == "sequence_length" else best
        cases = {value: base | {setting: value} for value in values}
        new = [case for case in cases.values() if str(case) not in tried]
        configs = [TrainingConfig(seed, builtin(HARD_TEACHER), steps=effort.search_steps) for seed in SEEDS]
        specs = [_spec(case, effort) for case in new]
        tasks = [partial(train, config, spec, effort.test_rounds) for spec in specs for config in configs]
        trials = iter(context.each(N_("Trying values of {setting}", setting=setting), tasks))
        tried |= {str(case): [next(trials) for _ in SEEDS] for case in new}
        best = max([best, *cases.values()], key=lambda case: _mean(tried.get(str(case), []), "imitation"))
        for value, case in cases.items():
            seeds, label = tried[str(case)], f"{value:g}" if value else "none"
            panels.setdefault(setting, {})[label] = scores = [trial.report["imitation"] for trial in seeds]
            kept = "kept" if case == best else ""
            rows.append([setting, label, *spread(scores), _mean(seeds, "seconds"), kept])
    chosen = ", ".join(
        f"{name} {value:g}" for name, value in best.items() if best["memory_size"] or "seq" not in name
    )
    text = (
        f"DAgger from the tree {HARD_TEACHER}, for only {effort.search_steps:,} decisions, so that the settings still "
        f"matter. Each is varied in turn, and its best value is kept for the next. That ends at: {chosen}. "
        "A difference smaller than the spread between seeds may be chance."
    )
    columns = {"setting": "", "value": "", **spread_columns("agreement"), "seconds": ".1f", "choice": ""}
    return Section("search", "One setting at a time", text, columns, rows, plots.dots(panels, "agreement"))


def _spec(case: Json, effort: Effort) -> Json:
    network = {key: case[key] for key in ("num_layers", "hidden_units")}
    if case["memory_size"]:
        network["memory"] = {key: case[key] for key in ("memory_size", "sequence_length")}
    settings = {key: case[key] for key in ("batch_size", "learning_rate")}
    settings |= {"buffer_size": effort.search_steps // 4, "num_epoch": 5}
    return _derived(HARD_TEACHER) | {"network_settings": network, "hyperparameters": settings}


def _derived(teacher: str) -> Json:
    brain = load_teacher(GAME, builtin(teacher))
    return kind_of(brain).imitation_spec(GAME, brain).to_json()


def _methods(context: StudyContext, effort: Effort) -> Section:
    recording = [partial(_record, context.scratch, seed, effort) for seed in SEEDS]
    folders = context.each(N_("Recording"), recording)
    spec = _derived(EASY_TEACHER) | {"hyperparameters": {"buffer_size": effort.method_steps // 40}}
    methods: dict[str, tuple[list[str], Json | None]] = {
        "DAgger": ([builtin(EASY_TEACHER)] * len(SEEDS), spec),
        "by reward": ([builtin(EASY_TEACHER)] * len(SEEDS), spec | {"imitation": {"method": "reward"}}),
        "from recordings": (folders, None),
    }
    rows, curves = [], {}
    for name, (teachers, written) in methods.items():
        tasks = [
            partial(
                train,
                TrainingConfig(seed, teacher, steps=effort.method_steps),
                written,
                5 * effort.test_rounds,
            )
            for seed, teacher in zip(SEEDS, teachers, strict=True)
        ]
        trials = context.each(N_("Comparing the ways to imitate"), tasks)
        scores = [trial.report["imitation"] for trial in trials]
        wins = mean(trial.report["win_rates"][EASY_TEACHER] for trial in trials)
        figures = [_mean(trials, key) for key in ("commonest", "steps", "seconds")]
        rows.append([name, *spread(scores), *figures, wins])
        curves[name] = [[(row["seconds"], row["imitation"]) for row in trial.rows] for trial in trials]
    text = (
        f"The teacher is the machine {EASY_TEACHER}. The recordings are {effort.recorded_rounds} of its rounds, as a "
        "simulated player's. From those a network learns five raw controls and not three skills, and it is tested "
        "on the teacher's rounds and not its own, so that agreement is a different measure."
    )
    columns = {"method": "", **spread_columns("agreement"), "commonest answer": ".1%"}
    columns |= {"decisions": ",.0f", "seconds": ".1f", "wins against the teacher": ".1%"}
    plot = plots.curves(curves, "seconds on one core", "agreement")
    return Section("methods", "Three ways to imitate", text, columns, rows, plot)


def _record(scratch: Path, seed: int, effort: Effort) -> str:
    setup = build_setup(GAME, Request((builtin(EASY_TEACHER),) * 2, seed=2 * seed))
    folder = scratch / f"replays{seed}"
    for number in range(effort.recorded_rounds):
        play_chunk(GAME.reference, setup, range(number, number + 1), folder / f"{number:03}.replay")
    return str(folder)


def _mean(trials: list[TrainingResult], key: str) -> float:
    return float(mean(trial.report[key] for trial in trials)) if trials else -1.0
