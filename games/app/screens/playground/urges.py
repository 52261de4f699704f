"""Each behaviour as the pond uses it: one call of `ai.steering`, and the sliders that it reads."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from ai import steering
from ai.steering import Neighbours
from ai.steering.vectors import Vectors
from games.app.screens.playground.pond import FISH_RADIUS, Pond
from games.ui.theme import Colour

Settings: TypeAlias = Mapping[str, float]

BERTH = 2 * FISH_RADIUS  # between a fish's middle and a rock that it means to miss


@dataclass(frozen=True)
class Dial:
    least: float
    most: float
    start: float
    form: str = "{:.1f} m"


DIALS = {
    "Fish": Dial(1, 151, 1, "{:.0f}"),
    "Top speed": Dial(1, 13, 7, "{:.1f} m/s"),
    "Greatest force": Dial(2, 62, 20, "{:.0f} m/s²"),
    "Panic distance": Dial(2, 22, 10),
    "Slowing distance": Dial(0.5, 12.5, 5),
    "Foresight": Dial(0, 3, 1.5, "{:.1f} s"),
    "Circle's distance": Dial(1, 9, 4),
    "Circle's radius": Dial(0, 5, 2),
    "Jitter": Dial(0, 6, 2.4, "{:.1f}"),
    "Reach": Dial(1, 11, 6),
    "Lead": Dial(0.5, 10.5, 3),
    "Sight": Dial(1, 11, 5),
    "Room": Dial(0.5, 4.5, 2),
    "Spacing": Dial(0.6, 3.6, 1.8),
}


@dataclass(frozen=True)
class Urge:
    colour: Colour
    dials: tuple[str, ...]
    wish: Callable[[Pond, Settings], Vectors]


def near(pond: Pond, dials: Settings) -> Neighbours:
    return Neighbours.within(pond.positions, dials["Sight"])


def slots(pond: Pond, dials: Settings) -> Vectors:
    """A wedge behind the lure: two in the first row, three in the next, and so on."""
    number = np.arange(len(pond.positions)) + 1
    row = np.floor((np.sqrt(8 * number + 1) - 1) / 2)
    across = number - row * (row + 1) / 2 - row / 2
    wedge: Vectors = (-row + 1j * across) * dials["Spacing"]
    return steering.place_beside(pond.lure, pond.lure_heading, wedge)


def _pursue(pond: Pond, dials: Settings) -> Vectors:
    return steering.pursue(
        pond.positions, pond.lure, pond.lure_velocity, dials["Top speed"], dials["Foresight"]
    )


def _evade(pond: Pond, dials: Settings) -> Vectors:
    speed, horizon, panic = dials["Top speed"], dials["Foresight"], dials["Panic distance"]
    return steering.evade(pond.positions, pond.lure, pond.lure_velocity, speed, horizon, panic)


def _wander(pond: Pond, dials: Settings) -> Vectors:
    return steering.wander(pond.headings, pond.whims, dials["Circle's distance"], dials["Circle's radius"])


def _avoid_rocks(pond: Pond, dials: Settings) -> Vectors:
    radii = pond.rock_radii + BERTH
    return steering.avoid_obstacles(pond.positions, pond.headings, pond.rocks, radii, dials["Reach"])


def _avoid_bank(pond: Pond, dials: Settings) -> Vectors:
    return steering.avoid_walls(pond.positions, pond.headings, pond.bank[:-1], pond.bank[1:], dials["Reach"])


def _follow_leader(pond: Pond, dials: Settings) -> Vectors:
    pace = pond.lure_velocity / dials["Top speed"]
    return steering.follow_leader(pond.positions, slots(pond, dials), pace, dials["Slowing distance"])


def _separate(pond: Pond, dials: Settings) -> Vectors:
    return steering.separation(
        pond.positions, Neighbours.within(pond.positions, dials["Room"]), dials["Room"]
    )


def _cohere(pond: Pond, dials: Settings) -> Vectors:
    return steering.cohesion(pond.positions, near(pond, dials), dials["Sight"] / 2)


_SKY, _PINK, _YELLOW, _RED = (86, 180, 233), (224, 141, 187), (240, 228, 66), (255, 112, 102)
_VIOLET, _TEAL, _LIME, _GREY = (172, 150, 255), (70, 220, 214), (190, 230, 150), (150, 160, 182)

URGES = {
    "seek": Urge(_SKY, (), lambda pond, dials: steering.seek(pond.positions, pond.lure)),
    "flee": Urge(
        _RED,
        ("Panic distance",),
        lambda pond, dials: steering.flee(pond.positions, pond.lure, dials["Panic distance"]),
    ),
    "arrive": Urge(
        _SKY,
        ("Slowing distance",),
        lambda pond, dials: steering.arrive(pond.positions, pond.lure, dials["Slowing distance"]),
    ),
    "pursue": Urge(_SKY, ("Foresight",), _pursue),
    "evade": Urge(_RED, ("Foresight", "Panic distance"), _evade),
    "wander": Urge(_GREY, ("Circle's distance", "Circle's radius", "Jitter"), _wander),
    "avoid obstacles": Urge(_VIOLET, ("Reach",), _avoid_rocks),
    "avoid walls": Urge(_TEAL, ("Reach",), _avoid_bank),
    "follow path": Urge(
        _SKY, ("Lead",), lambda pond, dials: steering.follow_road(pond.positions, pond.road, dials["Lead"])
    ),
    "separation": Urge(_PINK, ("Room",), _separate),
    "cohesion": Urge(_YELLOW, ("Sight",), _cohere),
    "alignment": Urge(
        _LIME, ("Sight",), lambda pond, dials: steering.alignment(pond.velocities, near(pond, dials))
    ),
    "follow leader": Urge(_SKY, ("Spacing", "Slowing distance"), _follow_leader),
}
