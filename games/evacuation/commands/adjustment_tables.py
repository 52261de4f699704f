"""The tables that `adjust` prints, and that the study `adjustment` puts in its report."""

import numpy as np

from games.evacuation.experiments.adjustment import Adjusted
from games.lab import plots
from games.lab.intervals import mean_of
from games.lab.report import Section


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
    columns = {"manner": "", "before": ".2f", "after": ".2f"}
    return Section("manners", "What was changed", text, columns, rows, plot)
