"""Tunes the four `manners` in the rules over many runs, so that a crowd gets out sooner and less crowded.

The optimiser is differential evolution, which needs no gradient and copes with a noisy cost. Every candidate
runs on the same seeds, so that luck favours none. The result is then tested on fresh seeds.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import mean
from typing import TypeAlias

import numpy as np
import yaml
from scipy.optimize import differential_evolution

from ai.arrays import Floats, Json
from ai.messages import N_
from ai.schema import parse
from games.engine.session.requests import MAX_SEED
from games.evacuation import results
from games.evacuation.experiments.headless import HeadlessRun
from games.evacuation.rules import Rules

RunAll: TypeAlias = Callable[[str, Sequence[Callable[[], Json]]], list[Json]]
"""Does some tasks, perhaps in other processes. It is told what they are for."""

CANDIDATES = 3  # in a generation, for each of the manners
TUNING_SEEDS = 3
RULES_FILE = "adjusted.yaml"


@dataclass(frozen=True)
class Adjusted:
    run: HeadlessRun
    old: dict[str, float]  # the manners
    new: dict[str, float]
    best_costs: list[float]  # after each generation, on the seeds that it was tuned on
    before: list[Json]  # the stats on each fresh seed
    after: list[Json]

    def as_rules(self) -> bytes:
        """Makes a rules file with the new manners, and with any other rules that differed from the defaults."""
        setup, usual = self.run.setup, replace(self.run, rules=None).setup.rules
        about = f"Manners that the adjustment stage found for {setup.entrants[0]} on {setup.map.name}."
        own = {key: value for key, value in setup.rules.items() if value != usual[key]}
        document = {"kind": "rules", "game": setup.game, "about": about} | own | {"manners": self.new}
        text = yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=200)
        return text.encode(errors="replace")


def adjust(run: HeadlessRun, run_all: RunAll, generations: int, seeds: int, fresh_seeds: int) -> Adjusted:
    """Seeds count up from the run's own: first those to tune on, and then the fresh ones."""
    rules = parse(Rules, run.setup.rules)
    old, best_costs = dict(rules.manners), list[float]()
    spans = [getattr(rules.adjustment, name) for name in old]
    least, most = np.array([(span.least, span.most) for span in spans]).T

    def play(doing: str, candidates: list[dict[str, float]], among: range) -> list[list[Json]]:
        changes = [{"manners": manners, "linger": 0} for manners in candidates]
        tasks = [
            partial(HeadlessRun.stats, replace(run, seed=(run.seed + n) % MAX_SEED, changes=each))
            for each in changes
            for n in among
        ]
        done = iter(run_all(doing, tasks))
        return [[next(done) for _ in among] for _ in candidates]

    def named(values: Floats) -> dict[str, float]:
        return dict(zip(old, values.round(3).tolist(), strict=True))

    def costs(population: Floats) -> Floats:
        doing = N_("Generation {number} of {total}", number=len(best_costs) + 1, total=generations)
        runs = play(doing, [named(values) for values in population.T], range(seeds))
        found = [mean(cost(stats, rules) for stats in own) for own in runs]
        best_costs.append(min(found + best_costs))
        return np.array(found)

    best = differential_evolution(
        costs,
        list(zip(least, most, strict=True)),
        maxiter=generations - 1,
        popsize=CANDIDATES,
        # Just inside, since scipy's rounding can put a value that is on a bound outside it.
        x0=np.clip(list(old.values()), least + 1e-9, most - 1e-9),
        rng=run.seed,
        tol=0,
        polish=False,
        updating="deferred",
        vectorized=True,
    )
    before, after = play(N_("Fresh seeds"), [old, named(best.x)], range(seeds, seeds + fresh_seeds))
    return Adjusted(run, old, named(best.x), best_costs, before, after)


def cost(stats: Json, rules: Rules) -> float:
    """Returns the time with the score's penalties, plus some seconds for crowding."""
    return -results.score(stats) + rules.adjustment.crowding * float(stats["peak_density"])
