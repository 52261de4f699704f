"""The playground's demos, and the state of the one that is running."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ai import steering
from ai.messages import N_
from ai.steering.vectors import Vectors, length
from games.app.screens.playground.forces import BEHAVIOURS
from games.app.screens.playground.parameters import PARAMETERS
from games.app.screens.playground.pond import MIDDLE, Pond


@dataclass(frozen=True)
class SteeringDemo:
    """A demo shows the first behaviour in `weights`. If it is `mixed`, the user can weigh them all."""

    line: str
    weights: Mapping[str, float]
    fish: int
    lure: Literal["bait", "pike", "leader"] | None = None
    mixed: bool = False
    by_priority: bool = False
    settings: Mapping[str, float] = field(default_factory=dict)
    sliders: tuple[str, ...] = ()  # the parameters that a mixed demo offers besides its weights

    @property
    def params(self) -> tuple[str, ...]:
        return self.sliders if self.mixed else BEHAVIOURS[next(iter(self.weights))].params


_MIX = {"avoid_walls": 2, "avoid_obstacles": 2, "separation": 1, "seek": 2, "alignment": 0.5, "cohesion": 0}

DEMOS = {
    N_("Seek"): SteeringDemo(
        N_("Full speed at the bait. With no brakes it overshoots and swings back: lower the force to see more."),
        {"seek": 1}, 1, "bait", settings={"force": 11},
    ),
    N_("Flee"): SteeringDemo(
        N_("Straight away from the pike. The urge fades to nothing at the panic distance."),
        {"flee": 2, "wander": 0.2}, 31, "pike",
    ),
    N_("Arrive"): SteeringDemo(
        N_("Seeks, but slows down inside the ring, and so stops on the bait. Shrink the ring to overshoot."),
        {"arrive": 1}, 1, "bait",
    ),
    N_("Pursue"): SteeringDemo(
        N_("Seeks the cross, where the bait will be, and so cuts it off. With no foresight it only trails."),
        {"pursue": 1}, 1, "bait", settings={"speed": 4.6},
    ),
    N_("Evade"): SteeringDemo(
        N_("Flees the cross, where the pike will be, and so gets out of its path early."),
        {"evade": 2, "wander": 0.2}, 31, "pike",
    ),
    N_("Wander"): SteeringDemo(
        N_("Seeks a dot that drifts round a circle held ahead, so its turns are random but smooth."),
        {"wander": 1}, 6, settings={"speed": 4.6},
    ),
    N_("Avoid obstacles"): SteeringDemo(
        N_("Swerves from the first rock ahead, the harder the nearer. Shorten its reach, and count the bumps."),
        {"avoid_obstacles": 3, "wander": 1}, 11, by_priority=True, settings={"force": 11},
    ),
    N_("Avoid walls"): SteeringDemo(
        N_("Holds out three feelers. The wall that one pokes through pushes back, square to itself."),
        {"avoid_walls": 2, "wander": 1}, 11, by_priority=True,
    ),
    N_("Follow a path"): SteeringDemo(
        N_("Chases a dot further along the path than itself. A long lead cuts corners. Drag the buoys about."),
        {"follow_path": 1, "separation": 0.8}, 11,
    ),
    N_("Separation"): SteeringDemo(
        N_("Flees each neighbour inside its ring. All want the bait, but none is crushed."),
        {"separation": 2, "arrive": 0.6}, 41, "bait",
    ),
    N_("Cohesion"): SteeringDemo(
        N_("Makes for the middle of the neighbours that it can see. Alone, this packs them into knots."),
        {"cohesion": 1.5, "wander": 0.4}, 61,
    ),
    N_("Alignment"): SteeringDemo(
        N_("Goes the way that its neighbours go. Nobody leads, yet soon all agree. Splash to start again."),
        {"alignment": 0.8, "wander": 0.4}, 61, settings={"sight": 4.5},
    ),
    N_("Flocking"): SteeringDemo(
        N_("Separation, cohesion and alignment together make a school. Turn each one down, or chase them."),
        {"separation": 2, "cohesion": 0.8, "alignment": 1, "evade": 3}, 91, "pike", mixed=True,
        settings={"panic": 7, "horizon": 0.6}, sliders=("sight", "room"),
    ),
    N_("Follow a leader"): SteeringDemo(
        N_("Each arrives at its own place behind the leader, and adds the leader's pace so as not to lag."),
        {"follow_leader": 1, "separation": 0.5}, 14, "leader",
        settings={"speed": 10, "force": 35, "slowing": 3.5, "room": 1.1},
    ),
    N_("By weight"): SteeringDemo(
        N_("The urges are scaled and added. That is smooth, but greed can outvote caution: watch the bumps."),
        _MIX, 31, "bait", mixed=True, settings={"force": 35},
    ),
    N_("By priority"): SteeringDemo(
        N_("Each urge takes the speed that it needs, and leaves the rest to those below. Raise one to compare."),
        _MIX, 31, "bait", mixed=True, by_priority=True, settings={"force": 35},
    ),
}  # fmt: skip


class RunningDemo:
    """A demo with the user's changes. `parts` holds what each behaviour adds to the `wanted` velocity."""

    def __init__(self, demo: SteeringDemo) -> None:
        self.demo = demo
        self.weights = dict(demo.weights)
        self.params = {name: parameter.start for name, parameter in PARAMETERS.items()}
        self.params |= {"fish": demo.fish, **demo.settings}
        self.pond = Pond("avoid_obstacles" in self.weights, "avoid_walls" in self.weights)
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
        self.pond.set_count(round(self.params["fish"]))
        forces = [
            BEHAVIOURS[name].steer(self.pond, self.params) * weight for name, weight in self.weights.items()
        ]
        if self.demo.by_priority:
            total, parts = steering.by_priority(forces), steering.rations(forces)
        else:
            total = steering.by_weight(forces, [1] * len(forces))
            parts = [force / length(np.sum(forces, axis=0)).clip(1) for force in forces]
        speed = self.params["speed"]
        self.wanted = total * speed
        self.parts = {name: part * speed for name, part in zip(self.weights, parts, strict=True)}

    def advance(self, dt: float) -> None:
        self.time += dt
        self.pond.jitter(self.params["jitter"] * math.sqrt(dt))
        self.think()
        self.pond.swim(self.wanted, self.params["force"], dt)
