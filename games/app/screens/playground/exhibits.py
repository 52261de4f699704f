"""What the playground has on show, and one of them in motion."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ai import steering
from ai.steering.vectors import Vectors, length
from games.app.screens.playground.pond import MIDDLE, Pond
from games.app.screens.playground.urges import DIALS, URGES


@dataclass(frozen=True)
class Exhibit:
    """Its first urge is the one on show, unless it is `mixed`: then the user weighs them all."""

    line: str
    weights: Mapping[str, float]
    fish: int
    lure: Literal["bait", "pike", "leader"] | None = None
    mixed: bool = False
    by_priority: bool = False
    settings: Mapping[str, float] = field(default_factory=dict)
    sliders: tuple[str, ...] = ()  # of a mixed one, besides the weights

    @property
    def dials(self) -> tuple[str, ...]:
        return self.sliders if self.mixed else URGES[next(iter(self.weights))].dials


_MIX = {"avoid walls": 2, "avoid obstacles": 2, "separation": 1, "seek": 2, "alignment": 0.5, "cohesion": 0}

EXHIBITS = {
    "Seek": Exhibit(
        "Full speed at the bait. With no brakes it overshoots and swings back: lower the force to see more.",
        {"seek": 1}, 1, "bait", settings={"Greatest force": 11},
    ),
    "Flee": Exhibit(
        "Straight away from the pike. The urge fades to nothing at the panic distance.",
        {"flee": 2, "wander": 0.2}, 31, "pike",
    ),
    "Arrive": Exhibit(
        "Seeks, but asks for less speed inside the ring, and so stops on the bait. Shrink the ring to overshoot.",
        {"arrive": 1}, 1, "bait",
    ),
    "Pursue": Exhibit(
        "Seeks the cross, where the bait will be, and so cuts it off. With no foresight it only trails behind.",
        {"pursue": 1}, 1, "bait", settings={"Top speed": 4.6},
    ),
    "Evade": Exhibit(
        "Flees the cross, where the pike will be, and so gets out of its path early.",
        {"evade": 2, "wander": 0.2}, 31, "pike",
    ),
    "Wander": Exhibit(
        "Seeks a dot that drifts round a circle held ahead, so its turns are random but smooth.",
        {"wander": 1}, 6, settings={"Top speed": 4.6},
    ),
    "Avoid obstacles": Exhibit(
        "Swerves from the first rock in its lane, the harder the nearer. Shorten its reach, and count the bumps.",
        {"avoid obstacles": 3, "wander": 1}, 11, by_priority=True, settings={"Greatest force": 11},
    ),
    "Avoid walls": Exhibit(
        "Holds out three feelers. The wall that one pokes through pushes back, square to itself.",
        {"avoid walls": 2, "wander": 1}, 11, by_priority=True,
    ),
    "Follow a path": Exhibit(
        "Chases a dot further along the path than itself. A long lead cuts corners. Drag the buoys about.",
        {"follow path": 1, "separation": 0.8}, 11,
    ),
    "Separation": Exhibit(
        "Flees each neighbour inside its ring. All want the bait, but none is crushed.",
        {"separation": 2, "arrive": 0.6}, 41, "bait",
    ),
    "Cohesion": Exhibit(
        "Makes for the middle of the neighbours that it can see. Alone, this packs them into knots.",
        {"cohesion": 1.5, "wander": 0.4}, 61,
    ),
    "Alignment": Exhibit(
        "Goes the way that its neighbours go. Nobody leads, yet soon all agree. Splash to start again.",
        {"alignment": 0.8, "wander": 0.4}, 61, settings={"Sight": 4.5},
    ),
    "Flocking": Exhibit(
        "Separation, cohesion and alignment together make a school. Turn each one down, or chase them.",
        {"separation": 2, "cohesion": 0.8, "alignment": 1, "evade": 3}, 91, "pike", mixed=True,
        settings={"Panic distance": 7, "Foresight": 0.6}, sliders=("Sight", "Room"),
    ),
    "Follow a leader": Exhibit(
        "Each arrives at its own place behind the leader, and adds the leader's pace so as not to lag.",
        {"follow leader": 1, "separation": 0.5}, 14, "leader",
        settings={"Top speed": 10, "Greatest force": 35, "Slowing distance": 3.5, "Room": 1.1},
    ),
    "By weight": Exhibit(
        "The urges are scaled and added. That is smooth, but greed can outvote caution: watch the bumps.",
        _MIX, 31, "bait", mixed=True, settings={"Greatest force": 35},
    ),
    "By priority": Exhibit(
        "Each urge takes what it needs of the top speed, and leaves the rest to those below. Raise one to compare.",
        _MIX, 31, "bait", mixed=True, by_priority=True, settings={"Greatest force": 35},
    ),
}  # fmt: skip


class Show:
    """An exhibit with the user's changes. `parts` has what each urge adds to the `wanted` velocity."""

    def __init__(self, exhibit: Exhibit) -> None:
        self.exhibit = exhibit
        self.weights = dict(exhibit.weights)
        self.dials = {name: dial.start for name, dial in DIALS.items()}
        self.dials |= {"Fish": exhibit.fish, **exhibit.settings}
        self.pond = Pond("avoid obstacles" in self.weights, "avoid walls" in self.weights)
        self.time = 0.0
        self.parts: dict[str, Vectors] = {}
        self.wanted: Vectors = np.zeros(0, complex)
        self.think()

    @property
    def lure_route(self) -> complex:
        """Where the lure goes while nobody holds it."""
        return MIDDLE + complex(13 * math.sin(0.27 * self.time), 8 * math.sin(0.54 * self.time))

    def promote(self, name: str) -> None:
        order = list(self.weights)
        order.insert(max(order.index(name) - 1, 0), order.pop(order.index(name)))
        self.weights = {each: self.weights[each] for each in order}

    def think(self) -> None:
        self.pond.stock(round(self.dials["Fish"]))
        urges = [URGES[name].wish(self.pond, self.dials) * weight for name, weight in self.weights.items()]
        if self.exhibit.by_priority:
            wish, parts = steering.by_priority(urges), steering.rations(urges)
        else:
            wish = steering.by_weight(urges, [1] * len(urges))
            parts = [urge / length(np.sum(urges, axis=0)).clip(1) for urge in urges]
        speed = self.dials["Top speed"]
        self.wanted = wish * speed
        self.parts = {name: part * speed for name, part in zip(self.weights, parts, strict=True)}

    def advance(self, dt: float) -> None:
        self.time += dt
        self.pond.jitter(self.dials["Jitter"] * math.sqrt(dt))
        self.think()
        self.pond.swim(self.wanted, self.dials["Greatest force"], dt)
