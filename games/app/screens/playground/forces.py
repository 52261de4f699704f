"""Each behaviour as the pond uses it: one call of `ai.steering`, and the sliders that it reads."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from ai import steering
from ai.messages import N_
from ai.steering import Neighbours
from ai.steering.vectors import Vectors
from games.app.screens.playground.pond import FISH_RADIUS, Pond
from games.ui.graphics.theme import Colour

Settings: TypeAlias = Mapping[str, float]

CLEARANCE = 2 * FISH_RADIUS  # the gap that a fish leaves between its centre and a rock


@dataclass(frozen=True)
class SteeringForce:
    label: str
    colour: Colour
    params: tuple[str, ...]
    steer: Callable[[Pond, Settings], Vectors]


def near(pond: Pond, params: Settings) -> Neighbours:
    return Neighbours.within(pond.positions, params["sight"])


def slots(pond: Pond, params: Settings) -> Vectors:
    """A wedge behind the lure: two in the first row, three in the next, and so on."""
    number = np.arange(len(pond.positions)) + 1
    row = np.floor((np.sqrt(8 * number + 1) - 1) / 2)
    across = number - row * (row + 1) / 2 - row / 2
    wedge: Vectors = (-row + 1j * across) * params["spacing"]
    return steering.place_beside(pond.lure, pond.lure_heading, wedge)


def _seek(pond: Pond, params: Settings) -> Vectors:
    return steering.seek(pond.positions, pond.lure)


def _flee(pond: Pond, params: Settings) -> Vectors:
    return steering.flee(pond.positions, pond.lure, params["panic"])


def _arrive(pond: Pond, params: Settings) -> Vectors:
    return steering.arrive(pond.positions, pond.lure, params["slowing"])


def _follow_path(pond: Pond, params: Settings) -> Vectors:
    return steering.follow_road(pond.positions, pond.road, params["lead"])


def _align(pond: Pond, params: Settings) -> Vectors:
    return steering.alignment(pond.velocities, near(pond, params))


def _pursue(pond: Pond, params: Settings) -> Vectors:
    return steering.pursue(pond.positions, pond.lure, pond.lure_velocity, params["speed"], params["horizon"])


def _evade(pond: Pond, params: Settings) -> Vectors:
    speed, horizon, panic = params["speed"], params["horizon"], params["panic"]
    return steering.evade(pond.positions, pond.lure, pond.lure_velocity, speed, horizon, panic)


def _wander(pond: Pond, params: Settings) -> Vectors:
    return steering.wander(pond.headings, pond.wander_angles, params["distance"], params["radius"])


def _avoid_rocks(pond: Pond, params: Settings) -> Vectors:
    radii = pond.rock_radii + CLEARANCE
    return steering.avoid_obstacles(pond.positions, pond.headings, pond.rocks, radii, params["reach"])


def _avoid_bank(pond: Pond, params: Settings) -> Vectors:
    return steering.avoid_walls(pond.positions, pond.headings, pond.bank[:-1], pond.bank[1:], params["reach"])


def _follow_leader(pond: Pond, params: Settings) -> Vectors:
    pace = pond.lure_velocity / params["speed"]
    return steering.follow_leader(pond.positions, slots(pond, params), pace, params["slowing"])


def _separate(pond: Pond, params: Settings) -> Vectors:
    neighbours = Neighbours.within(pond.positions, params["room"])
    return steering.separation(pond.positions, neighbours, params["room"])


def _cohere(pond: Pond, params: Settings) -> Vectors:
    return steering.cohesion(pond.positions, near(pond, params), params["sight"] / 2)


_SKY, _PINK, _YELLOW, _RED = (86, 180, 233), (224, 141, 187), (240, 228, 66), (255, 112, 102)
_VIOLET, _TEAL, _LIME, _GREY = (172, 150, 255), (70, 220, 214), (190, 230, 150), (150, 160, 182)

BEHAVIOURS = {
    "seek": SteeringForce(N_("Seek"), _SKY, (), _seek),
    "flee": SteeringForce(N_("Flee"), _RED, ("panic",), _flee),
    "arrive": SteeringForce(N_("Arrive"), _SKY, ("slowing",), _arrive),
    "pursue": SteeringForce(N_("Pursue"), _SKY, ("horizon",), _pursue),
    "evade": SteeringForce(N_("Evade"), _RED, ("horizon", "panic"), _evade),
    "wander": SteeringForce(N_("Wander"), _GREY, ("distance", "radius", "jitter"), _wander),
    "avoid_obstacles": SteeringForce(N_("Avoid obstacles"), _VIOLET, ("reach",), _avoid_rocks),
    "avoid_walls": SteeringForce(N_("Avoid walls"), _TEAL, ("reach",), _avoid_bank),
    "follow_path": SteeringForce(N_("Follow a path"), _SKY, ("lead",), _follow_path),
    "separation": SteeringForce(N_("Separation"), _PINK, ("room",), _separate),
    "cohesion": SteeringForce(N_("Cohesion"), _YELLOW, ("sight",), _cohere),
    "alignment": SteeringForce(N_("Alignment"), _LIME, ("sight",), _align),
    "follow_leader": SteeringForce(N_("Follow a leader"), _SKY, ("spacing", "slowing"), _follow_leader),
}
