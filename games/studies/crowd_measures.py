"""The parts of `study crowd` that have a table of their own. Each also gives its row of the verdicts."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import mean
from typing import TypeVar

import numpy as np

from ai.formations import SHAPES
from ai.messages import N_
from games.engine.files.folders import builtin
from games.evacuation.experiments.headless import HeadlessRun
from games.lab import plots
from games.lab.report import Section
from games.studies import crowd_cases as cases
from games.studies.context import StudyContext
from games.studies.crowd_plans import random_plan

MEASURED = {0.50: 1.34, 1.14: 1.20, 1.68: 0.96, 2.06: 0.66, 2.46: 0.43, 3.06: 0.34}  # people/m²: m/s
CREDIT = (
    "The measured speeds were computed from the one-way corridor experiments of Forschungszentrum Jülich, as "
    "distributed with PedPy."
)
CLOSE_ENOUGH = 0.2  # m/s
DOORS, PANIC_SPEEDS, GROUPS = (0.8, 1.0, 1.2, 1.6, 2.0), (1.5, 2, 3, 4, 5), (4, 6, 9)
REGROUP_WITHIN = 10  # seconds
AS_GIVEN = {"people": {"hurry": 1, "run": 1}}  # so that the map's speed is the desired speed, even in a panic

Result = TypeVar("Result")
Row = list[object]


@dataclass(frozen=True)
class Effort:
    seeds: tuple[int, ...]
    hall: int  # people in tests 9 and 11
    plans: int


@dataclass(frozen=True)
class SeedRunner:
    context: StudyContext
    effort: Effort

    def __call__(
        self, doing: str, measure: Callable[[HeadlessRun], Result], *variants: HeadlessRun
    ) -> list[list[Result]]:
        """Measures each variant on every seed. The result is indexed by [variant][seed]."""
        seeds = self.effort.seeds
        tasks = [partial(measure, replace(run, seed=seed)) for run in variants for seed in seeds]
        done = iter(self.context.each(doing, tasks))
        return [[next(done) for _ in seeds] for _ in variants]


def span(values: Sequence[float], how: str = ".2f") -> str:
    return " to ".join(dict.fromkeys(format(end(values), how) for end in (min, max)))


def doors(runner: SeedRunner) -> tuple[Row, Section]:
    done = runner(N_("Doors"), HeadlessRun.stats, *(HeadlessRun(cases.door(width)) for width in DOORS))
    flows = np.array([[each["flow"] for each in runs] for runs in done]) / np.array(DOORS)[:, None]
    rows = [
        [width, width * each.mean(), each.mean(), each.min(), each.max()]
        for width, each in zip(DOORS, flows, strict=True)
    ]
    columns = {"width (m)": ".1f"} | dict.fromkeys(("people/s", "for each metre", "lowest", "highest"), ".2f")
    text = "150 people leave a room of 10 × 10 m. The flow is taken from the first person out to the last."
    all_out = not any(each["left_inside"] for runs in done for each in runs)
    holds = all_out and flows.min() >= 1.3 and flows.max() <= 2.4
    row = ["Flow through a door", "1.3 to 2.4 people/s for each metre", span(flows.ravel().tolist()), holds]
    return row, Section("doors", "Flow through a door", text, columns, rows)


def panic(runner: SeedRunner) -> tuple[Row, Section]:
    rooms = [cases.door(1, speed=speed) for speed in PANIC_SPEEDS]
    variants = [HeadlessRun(room, builtin("panic"), changes=AS_GIVEN) for room in rooms]
    done = runner(N_("Panic"), cases.wall_crossings, *variants)
    seconds = [mean(stats["seconds"] for _, stats in runs) for runs in done]
    faults = [sum(count for count, _ in runs) for runs in done]
    peaks = [mean(stats["peak_density"] for _, stats in runs) for runs in done]
    left = [sum(stats["left_inside"] for _, stats in runs) for runs in done]
    rows = [*map(list, zip(PANIC_SPEEDS, seconds, peaks, faults, left, strict=True))]
    best = int(np.argmin(seconds))
    finding = (
        f"faster is slower beyond {PANIC_SPEEDS[best]} m/s"
        if seconds[-1] > 1.05 * seconds[best]
        else "faster is not slower"
    )
    columns = {
        "desired speed (m/s)": ".1f",
        "seconds": ".1f",
        "peak density": ".1f",
        "off the floor": "d",
        "left inside": "d",
    }
    text = f"The same room, a door of 1 m and the brain `panic`. Here {finding}."
    curve = list(zip(PANIC_SPEEDS, seconds, strict=True))
    plot = plots.lines({"panic": curve}, "desired speed (m/s)", "seconds to empty the room")
    found = f"{sum(faults)} did; {finding}"
    row = ["Panic at 1.5 to 5 m/s", "nobody leaves the floor", found, not sum(faults)]
    return row, Section("panic", "Is faster slower?", text, columns, rows, plot)


def speeds(runner: SeedRunner) -> tuple[Row, Section]:
    """A run's density drifts a little, so its speed is compared with the measured speed at the density it
    really had.
    """
    corridors = [HeadlessRun(cases.corridor(density)) for density in MEASURED]
    done = np.array(runner(N_("Speed against density"), cases.speed_at, *corridors))
    misses = abs(done[..., 1] - np.interp(done[..., 0], list(MEASURED), list(MEASURED.values())))
    ours = done.mean(axis=1).tolist()
    rows = [
        [*real, *own, miss]
        for real, own, miss in zip(MEASURED.items(), ours, misses.max(axis=1), strict=True)
    ]
    columns = dict.fromkeys(
        ("people/m²", "measured m/s", "our people/m²", "our m/s", "worst difference"), ".2f"
    )
    curves = {"measured (Forschungszentrum Jülich)": list(MEASURED.items()), "simulated": ours}
    plot = plots.lines(curves, "people/m²", "speed (m/s)", margin=CLOSE_ENOUGH)
    text = f"A corridor {cases.WIDE} m wide is filled evenly, and 20 m in its middle is watched for 12 s. {CREDIT}"
    wanted, found = f"within {CLOSE_ENOUGH} m/s of the measured", f"within {misses.max():.2f} m/s"
    row = ["Speed against density", wanted, found, misses.max() <= CLOSE_ENOUGH]
    return row, Section("speeds", "Speed against density", text, columns, rows, plot)


def formations(runner: SeedRunner) -> tuple[Row, Section]:
    sizes, seeds = GROUPS, runner.effort.seeds
    tasks = [
        partial(cases.regrouping, shape, seed, size) for shape in SHAPES for seed in seeds for size in sizes
    ]
    done = np.array(runner.context.each(N_("Formations"), tasks), float).reshape(len(SHAPES), -1, 3)
    formed, broken, seconds = done.transpose(2, 0, 1)
    summary = formed.mean(axis=1), broken.mean(axis=1), seconds.max(axis=1)
    rows = [*map(list, zip(SHAPES, *summary, strict=True))]
    columns = {
        "formation": "",
        "in shape before": ".0%",
        "out of place in the door (m)": ".1f",
        "seconds to regroup, at worst": ".1f",
    }
    text = (
        f"Groups of {', '.join(map(str, sizes))} pass a door of 1 m. In shape means that everybody is within "
        f"{cases.IN_SHAPE} m of a slot. The time runs from the last member clearing the door."
    )
    holds = formed.all() and (seconds <= REGROUP_WITHIN).all()
    wanted, found = f"in shape within {REGROUP_WITHIN} s", f"within {seconds.max():.1f} s"
    row = ["Formations through a 1 m door", wanted, found, holds]
    return row, Section("formations", "Formations", text, columns, rows)


def random_plans(runner: SeedRunner) -> tuple[Row, Section]:
    seeds = range(1000, 1000 + runner.effort.plans)
    speeds = np.linspace(1.5, 5, len(seeds)).round(2).tolist()
    kinds = {
        "walking": [HeadlessRun(random_plan(seed), seed=seed) for seed in seeds],
        "panic at 1.5 to 5 m/s": [
            HeadlessRun(random_plan(seed, speed), builtin("panic"), seed, AS_GIVEN)
            for seed, speed in zip(seeds, speeds, strict=True)
        ],
    }
    totals = {}
    for kind, variants in kinds.items():
        done = runner.context.each(
            N_("Random plans"), [partial(cases.wall_crossings, run) for run in variants]
        )
        counts = [(count, stats["evacuated"], stats["left_inside"]) for count, stats in done]
        totals[kind] = np.sum(counts, axis=0).tolist()
    crossed, stuck = sum(total[0] for total in totals.values()), totals["walking"][2]
    columns = {"pace": ""} | dict.fromkeys(("plans", "steps into a wall", "got out", "left inside"), ",d")
    text = (
        "Each has a door of 0.5 m, clutter, and walls from 2 cm thick at any angle. A position that is not a "
        "number counts as a step into a wall."
    )
    found = f"{crossed} crossings, {stuck} left inside"
    row = [f"{len(seeds)} random plans", "no wall crossed; all who walk get out", found, not crossed + stuck]
    rows = [[kind, len(seeds), *total] for kind, total in totals.items()]
    return row, Section("plans", "Random floor plans", text, columns, rows)
