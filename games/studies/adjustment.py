"""`study adjustment`: how much sooner, and with how much less crowding, can the office be emptied?"""

from dataclasses import dataclass

import numpy as np

from games.engine.files.folders import builtin
from games.evacuation.experiments.adjustment import Adjusted, adjust
from games.evacuation.experiments.trial import HeadlessRun
from games.lab import plots
from games.lab.intervals import mean_of
from games.lab.report import Report, Section
from games.studies.context import StudyContext

BRAIN, RULES_FILE = "formation", "adjusted.yaml"


@dataclass(frozen=True)
class Effort:
    generations: int
    seeds: int
    fresh_seeds: int


FULL = Effort(generations=8, seeds=3, fresh_seeds=20)
QUICK = Effort(generations=2, seeds=1, fresh_seeds=4)


def run(workshop: StudyContext, effort: Effort) -> Report:
    adjusted = adjust(HeadlessRun(builtin("office"), builtin(BRAIN)), workshop.each, **vars(effort))
    text = (
        f"An optimiser tuned the manners of the brain `{BRAIN}` in the office. To use them, give `--rules` the file "
        f"{RULES_FILE} beside this report. `mindfield adjust` does the same for any brain and map."
    )
    command = "mindfield study adjustment" + " --quick" * (effort == QUICK)
    sections = [before_and_after(adjusted), manners(adjusted)]
    return Report("Adjustment", text, command, sections, files={RULES_FILE: adjusted.as_rules()})


def before_and_after(adjusted: Adjusted) -> Section:
    rows, curves, count = list[list[object]](), {}, len(adjusted.before)
    for name in ("seconds", "peak_density", "left_inside", "hurt"):
        before, after = (
            np.array([each[name] or 0 for each in runs]) for runs in (adjusted.before, adjusted.after)
        )
        change, _, high = mean_of(after - before)
        margin = None if change is None or high is None else high - change
        rows.append([name, before.mean(), after.mean(), change, margin, int((after < before).sum())])
        if name == "seconds":
            curves = {"before": list(enumerate(before, start=1)), "after": list(enumerate(after, start=1))}
    text = f"Means over {count} seeds that the optimiser never met. The change is seed by seed, with its 95% margin."
    columns = {"stat": "", "before": ".2f", "after": ".2f", "change": "+.2f", "±": ".2f", "seeds better": "d"}
    plot = plots.lines(curves, "fresh seed", "seconds from the alarm to the last person out")
    return Section("fresh_seeds", "Before and after, on fresh seeds", text, columns, rows, plot)


def manners(adjusted: Adjusted) -> Section:
    rows = [[name, old, adjusted.new[name]] for name, old in adjusted.old.items()]
    text = (
        "The cost is the seconds taken, plus something for the peak density, on the seeds that were tuned on."
    )
    plot = plots.lines({"best so far": list(enumerate(adjusted.best_costs, start=1))}, "generation", "cost")
    return Section(
        "manners", "What was changed", text, {"manner": "", "before": ".2f", "after": ".2f"}, rows, plot
    )
