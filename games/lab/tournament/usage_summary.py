"""Adds up the notes that the batches made on each entrant."""

import collections
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from ai.arrays import Floats, Json
from games.engine.session.results import Means
from games.lab.intervals import UNKNOWN, Estimate, ratio_of
from games.lab.tournament.schedule import GROUPS

Cell = tuple[int, int]


class GroupTotals:
    """An entrant's counts for each group of seeds. Results that version 1.0.0 stored have none."""

    def __init__(self) -> None:
        self.decisions = np.zeros(GROUPS)
        self.uses: dict[int | str, Floats] = collections.defaultdict(
            lambda: np.zeros(GROUPS)
        )  # by part or skill
        # By name and then by result. Each has a row of totals and a row of counts.
        self.stats: dict[str, dict[str, Floats]] = collections.defaultdict(dict)

    def add(self, notes: Json) -> None:
        self.decisions += notes["decisions"]
        for used, counts in (*enumerate(notes["active"]), *notes["skills"].items()):
            self.uses[used] += counts
        for result, stats in notes["stats"].items():
            for name, rows in stats.items():
                groups, *sums = np.array(rows).T
                self.stats[name].setdefault(result, np.zeros((2, GROUPS)))[:, groups.astype(int)] += sums

    def stat(self, name: str, result: str | None = None) -> Estimate:
        """Estimates the mean over the rounds with that result, or over all."""
        wanted = (sums for each, sums in self.stats[name].items() if result in (None, each))
        totals, counts = sum(wanted, np.zeros((2, GROUPS)))
        return ratio_of(totals, counts, 1 if name.endswith("_share") else np.inf)


@dataclass
class Usage:
    """The counters count only the decisions that were sampled."""

    cost: Estimate = UNKNOWN  # seconds for a decision
    stats: Means = field(default_factory=Means)
    decisions: int = 0
    parts: list[tuple[str, int]] = field(default_factory=list)  # each one's name and depth
    active: collections.Counter[int] = field(default_factory=collections.Counter)  # by place in `parts`
    skills: collections.Counter[str] = field(default_factory=collections.Counter)
    places: dict[int, collections.Counter[Cell]] = field(default_factory=dict)  # by map
    groups: GroupTotals = field(default_factory=GroupTotals)

    def add(self, notes: Json, map_number: int) -> None:
        self.stats.merge(notes["stats"])
        self.decisions += notes["decisions"]
        self.parts = [(name, depth) for name, depth in notes["parts"]]
        self.active.update(dict(enumerate(notes["active"])))
        self.skills.update(notes["skills"])
        visits = self.places.setdefault(map_number, collections.Counter())
        visits.update({(column, line): count for column, line, count in notes["places"]})
        if "by_group" in notes:
            self.groups.add(notes["by_group"])

    def stat_estimates(self) -> dict[str, Estimate]:
        return {
            name: self.groups.stat(name)._replace(value=mean) for name, mean in self.stats.result().items()
        }

    def part_shares(self) -> list[tuple[str, int, Estimate]]:
        return [(name, depth, self._share(n, self.active[n])) for n, (name, depth) in enumerate(self.parts)]

    def skill_shares(self) -> list[tuple[str, int, Estimate]]:
        return [(skill, 0, self._share(skill, count)) for skill, count in self.skills.items() if count]

    def _share(self, used: int | str, count: int) -> Estimate:
        estimate = ratio_of(self.groups.uses[used], self.groups.decisions, most=1)
        return estimate._replace(value=count / max(self.decisions, 1))


class UsageSummary:
    def __init__(self, batches: Iterable[Json]) -> None:
        self.by_entrant: dict[int, Usage] = collections.defaultdict(Usage)
        self.walls: dict[int, list[Cell]] = {}  # by map
        self.hexagonal = False
        for notes in (part for batch in batches for part in batch.get("parts", [batch])):
            for entrant, cost in notes.get("costs", {}).items():
                self.by_entrant[int(entrant)].cost = Estimate(cost, *notes.get("cost_interval", (None, None)))
            for entrant, seen in notes.get("entrants", {}).items():
                self.by_entrant[int(entrant)].add(seen, notes["map"])
            if "map" in notes:
                self.walls[notes["map"]] = [(column, line) for column, line in notes["walls"] or ()]
                self.hexagonal = notes["hexagonal"]

    def stats(self) -> dict[int, dict[str, float | None]]:
        return {entrant: usage.stats.result() for entrant, usage in self.by_entrant.items()}
