"""Adds up the notes that the batches made on each entrant."""

import collections
from collections.abc import Iterable
from dataclasses import dataclass, field

from ai.arrays import Json
from games.engine.session.results import Means

Cell = tuple[int, int]


@dataclass
class Usage:
    """The counters count only the decisions that were sampled."""

    cost: float | None = None  # seconds for a decision
    stats: Means = field(default_factory=Means)
    decisions: int = 0
    parts: list[tuple[str, int]] = field(default_factory=list)  # each one's name and depth
    active: collections.Counter[int] = field(default_factory=collections.Counter)  # by place in `parts`
    skills: collections.Counter[str] = field(default_factory=collections.Counter)
    places: dict[int, collections.Counter[Cell]] = field(default_factory=dict)  # by map

    def add(self, notes: Json, map_number: int) -> None:
        self.stats.merge(notes["stats"])
        self.decisions += notes["decisions"]
        self.parts = [(name, depth) for name, depth in notes["parts"]]
        self.active.update(dict(enumerate(notes["active"])))
        self.skills.update(notes["skills"])
        visits = self.places.setdefault(map_number, collections.Counter())
        visits.update({(column, line): count for column, line, count in notes["places"]})

    def part_shares(self) -> list[tuple[str, int, float]]:
        return [(name, depth, self.share(self.active[n])) for n, (name, depth) in enumerate(self.parts)]

    def share(self, count: int) -> float:
        return count / max(self.decisions, 1)


class UsageSummary:
    def __init__(self, batches: Iterable[Json]) -> None:
        self.by_entrant: dict[int, Usage] = collections.defaultdict(Usage)
        self.walls: dict[int, list[Cell]] = {}  # by map
        self.hexagonal = False
        for notes in (part for batch in batches for part in batch.get("parts", [batch])):
            for entrant, cost in notes.get("costs", {}).items():
                self.by_entrant[int(entrant)].cost = cost
            for entrant, seen in notes.get("entrants", {}).items():
                self.by_entrant[int(entrant)].add(seen, notes["map"])
            if "map" in notes:
                self.walls[notes["map"]] = [(column, line) for column, line in notes["walls"] or ()]
                self.hexagonal = notes["hexagonal"]

    def stats(self) -> dict[int, dict[str, float | None]]:
        return {entrant: usage.stats.result() for entrant, usage in self.by_entrant.items()}
