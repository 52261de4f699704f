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

BERTH = 2 * FISH_RADIUS  # between a fish's middle and a rock that it means to miss


@dataclass(frozen=True)
class SteeringForce:
    label: str
    colour: Colour
    dials: tuple[str, ...]
    wish: Callable[[Pond, Settings], Vectors]


def near(pond: Pond, dials: Settings) -> Neighbours:
    return Neighbours.within(pond.positions, dials["sight"])


def slots(pond: Pond, dials: Settings) -> Vectors:
    """A wedge behind the lure: two in the first row, three in the next, and so on."""
    number = np.arange(len(pond.positions)) + 1
    row = np.floor((np.sqrt(8 * number + 1) - 1) / 2)
    across = number - row * (row + 1) / 2 - row / 2
    wedge: Vectors = (-row + 1j * across) * dials["spacing"]
    return steering.place_beside(pond.lure, pond.lure_heading, wedge)


def _pursue(pond: Pond, dials: Settings) -> Vectors:
    return steering.pursue(pond.positions, pond.lure, pond.lure_velocity, dials["speed"], dials["horizon"])


def _evade(pond: Pond, dials: Settings) -> Vectors:
    speed, horizon, panic = dials["speed"], dials["horizon"], dials["panic"]
    return steering.evade(pond.positions, pond.lure, pond.lure_velocity, speed, horizon, panic)


def _wander(pond: Pond, dials: Settings) -> Vectors:
    return steering.wander(pond.headings, pond.whims, dials["distance"], dials["radius"])


def _avoid_rocks(pond: Pond, dials: Settings) -> Vectors:
    radii = pond.rock_radii + BERTH
    return steering.avoid_obstacles(pond.positions, pond.headings, pond.rocks, radii, dials["reach"])


def _avoid_bank(pond: Pond, dials: Settings) -> Vectors:
    return steering.avoid_walls(pond.positions, pond.headings, pond.bank[:-1], pond.bank[1:], dials["reach"])


def _follow_leader(pond: Pond, dials: Settings) -> Vectors:
    pace = pond.lure_velocity / dials["speed"]
    return steering.follow_leader(pond.positions, slots(pond, dials), pace, dials["slowing"])


def _separate(pond: Pond, dials: Settings) -> Vectors:
    return steering.separation(
        pond.positions, Neighbours.within(pond.positions, dials["room"]), dials["room"]
    )


def _cohere(pond: Pond, dials: Settings) -> Vectors:
    return steering.cohesion(pond.positions, near(pond, dials), dials["sight"] / 2)


_SKY, _PINK, _YELLOW, _RED = (86, 180, 233), (224, 141, 187), (240, 228, 66), (255, 112, 102)
_VIOLET, _TEAL, _LIME, _GREY = (172, 150, 255), (70, 220, 214), (190, 230, 150), (150, 160, 182)

URGES = {
    "seek": SteeringForce(N_("Seek"), _SKY, (), lambda pond, dials: steering.seek(pond.positions, pond.lure)),
    "flee": SteeringForce(
        N_("Flee"),
        _RED,
        ("panic",),
        lambda pond, dials: steering.flee(pond.positions, pond.lure, dials["panic"]),
    ),
    "arrive": SteeringForce(
        N_("Arrive"),
        _SKY,
        ("slowing",),
        lambda pond, dials: steering.arrive(pond.positions, pond.lure, dials["slowing"]),
    ),
    "pursue": SteeringForce(N_("Pursue"), _SKY, ("horizon",), _pursue),
    "evade": SteeringForce(N_("Evade"), _RED, ("horizon", "panic"), _evade),
    "wander": SteeringForce(N_("Wander"), _GREY, ("distance", "radius", "jitter"), _wander),
    "avoid_obstacles": SteeringForce(N_("Avoid obstacles"), _VIOLET, ("reach",), _avoid_rocks),
    "avoid_walls": SteeringForce(N_("Avoid walls"), _TEAL, ("reach",), _avoid_bank),
    "follow_path": SteeringForce(
        N_("Follow a path"),
        _SKY,
        ("lead",),
        lambda pond, dials: steering.follow_road(pond.positions, pond.road, dials["lead"]),
    ),
    "separation": SteeringForce(N_("Separation"), _PINK, ("room",), _separate),
    "cohesion": SteeringForce(N_("Cohesion"), _YELLOW, ("sight",), _cohere),
    "alignment": SteeringForce(
        N_("Alignment"),
        _LIME,
        ("sight",),
        lambda pond, dials: steering.alignment(pond.velocities, near(pond, dials)),
    ),
    "follow_leader": SteeringForce(N_("Follow a leader"), _SKY, ("spacing", "slowing"), _follow_leader),
}
