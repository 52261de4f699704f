"""Adds up what the heats saw of each entrant."""

import collections
from collections.abc import Iterable
from dataclasses import dataclass, field

from ai.arrays import Json
from games.engine.session.results import Means

Cell = tuple[int, int]


@dataclass
class Usage:
    """The counters count looks: the census does not look at every decision."""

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

    def share(self, count: int) -> float:
        return count / max(self.decisions, 1)


class UsageSummary:
    def __init__(self, heats: Iterable[Json]) -> None:
        self.habits: dict[int, Usage] = collections.defaultdict(Usage)  # by entrant
        self.walls: dict[int, list[Cell]] = {}  # by map
        self.hexagonal = False
        for notes in (part for heat in heats for part in heat.get("parts", [heat])):
            for entrant, cost in notes.get("costs", {}).items():
                self.habits[int(entrant)].cost = cost
            for entrant, seen in notes.get("entrants", {}).items():
                self.habits[int(entrant)].add(seen, notes["map"])
            if "map" in notes:
                self.walls[notes["map"]] = [(column, line) for column, line in notes["walls"] or ()]
                self.hexagonal = notes["hexagonal"]

    def stats(self) -> dict[int, dict[str, float | None]]:
        return {entrant: habits.stats.result() for entrant, habits in self.habits.items()}
