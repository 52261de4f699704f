"""The playground's little world. It is a toy, not a match: nothing records or repeats it."""

import numpy as np

from ai import steering
from ai.arrays import Floats
from ai.steering.vectors import Vectors, length, unit

WIDTH, HEIGHT = 36.0, 26.0  # metres; a fish that leaves by one side comes back at the other
MIDDLE = complex(WIDTH, HEIGHT) / 2
FISH_RADIUS = 0.35
ROCK_RADIUS = 1.6
MOST_ROCKS = 24

_ROCKS = ((8 + 7j, 2.2), (19 + 5j, 1.5), (28 + 9j, 2.4), (16 + 14j, 1.9), (7 + 19j, 1.6), (25 + 20j, 2.0))
_BANK = (
    5 + 1j, 21 + 1j, 25 + 3j, 32 + 1j, 35 + 7j, 35 + 20j,
    30 + 25j, 14 + 25j, 11 + 23j, 4 + 25j, 1 + 19j, 1 + 6j,
)  # fmt: skip
_ROAD = (5 + 5j, 17 + 8j, 29 + 4j, 32 + 14j, 27 + 22j, 17 + 17j, 6 + 21j)


class Pond:
    """The *lure* is the thing that the user moves: bait, a pike or a leader, depending on the demo."""

    def __init__(self, rocky: bool = False, banked: bool = False) -> None:
        self.positions: Vectors = np.zeros(0, complex)
        self.velocities, self.headings, self.wander_angles = self.positions, self.positions, self.positions
        self.rocks: Vectors = np.array([centre for centre, _ in _ROCKS if rocky], complex)
        self.rock_radii: Floats = np.array([radius for _, radius in _ROCKS if rocky])
        self.bank: Vectors = np.array([*_BANK, _BANK[0]] if banked else [], complex)
        self.buoys: Vectors = np.array(_ROAD, complex)
        self.lure, self.lure_velocity, self.lure_heading = MIDDLE, 0j, 1 + 0j
        self.bumps = 0
        self._touching = np.zeros(0, bool)
        self._random = np.random.default_rng(0)

    @property
    def road(self) -> Vectors:
        return np.append(self.buoys, self.buoys[0])

    def set_count(self, count: int) -> None:
        """Adds or removes fish until there are `count` of them."""
        new = max(count - len(self.positions), 0)
        spots = MIDDLE + self._random.uniform(-12, 12, new) + 1j * self._random.uniform(-8, 8, new)
        ways = np.exp(1j * self._random.uniform(0, 2 * np.pi, new))
        self.positions = np.append(self.positions, spots)[:count]
        self.velocities = np.append(self.velocities, 3 * ways)[:count]
        self.headings = np.append(self.headings, ways)[:count]
        self.wander_angles = np.append(self.wander_angles, ways)[:count]
        self._touching = np.append(self._touching, np.ones(new, bool))[:count]  # a start is no bump

    def splash(self) -> None:
        """Sends every fish darting away from the lure."""
        self.velocities = 14 * steering.flee(self.positions, self.lure)

    def rock_at(self, place: complex) -> int | None:
        return next(iter(np.flatnonzero(length(self.rocks - place) < self.rock_radii).tolist()), None)

    def toggle_rock(self, place: complex) -> None:
        if (rock := self.rock_at(place)) is not None:
            self.rocks, self.rock_radii = np.delete(self.rocks, rock), np.delete(self.rock_radii, rock)
        elif len(self.rocks) < MOST_ROCKS:
            self.rocks = np.append(self.rocks, place)
            self.rock_radii = np.append(self.rock_radii, ROCK_RADIUS)

    def move_lure(self, place: complex, dt: float) -> None:
        """The lure's velocity is smoothed, since a mouse moves in jerks."""
        place = complex(min(max(place.real, 0), WIDTH), min(max(place.imag, 0), HEIGHT))
        self.lure_velocity += ((place - self.lure) / dt - self.lure_velocity) * min(6 * dt, 1)
        self.lure_heading = unit(self.lure_heading + self.lure_velocity * 2 * dt) or 1 + 0j
        self.lure = place

    def jitter(self, amount: float) -> None:
        turns = self._random.normal(0, amount, len(self.wander_angles))
        self.wander_angles = steering.drift(self.wander_angles, turns)

    def swim(self, wanted: Vectors, agility: float, dt: float) -> None:
        self.velocities = self.velocities + steering.steering_force(wanted, self.velocities, agility * dt)
        self.headings = unit(self.headings + self.velocities * 8 * dt)
        moved = self._bump(self.positions + self.velocities * dt)
        self.positions = moved.real % WIDTH + 1j * (moved.imag % HEIGHT)

    def _bump(self, moved: Vectors) -> Vectors:
        """Rocks and the bank are solid, whatever a fish would like."""
        touching = np.zeros(len(moved), bool)
        for centre, radius in zip(self.rocks, self.rock_radii, strict=True):
            inside = length(moved - centre) < radius
            moved = np.where(inside, centre + unit(moved - centre) * radius, moved)
            touching |= inside
        if len(self.bank):
            shore = steering.carrot(moved, self.bank, 0)
            onward = steering.carrot(moved, self.bank, 0.01) - shore
            aground = ((moved - shore) * onward.conj()).imag < 0  # the water is on the bank's right
            moved = np.where(aground, shore, moved)
            touching |= aground
        self.bumps += int((touching & ~self._touching).sum())
        self._touching = touching
        return moved
