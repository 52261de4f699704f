"""Keeping clear of things that stand still. The urge is zero while the way ahead is free."""

from collections.abc import Callable

import numpy as np

from ai.arrays import Floats
from ai.steering.vectors import Vectors, cross, dot, unit

FEELERS = (1 + 0j, 0.5 + 0.4j, 0.5 - 0.4j)  # in the agent's frame, as shares of its reach
BRAKING = 0.3  # of the swerve, so that an agent that is headed dead on gains time to turn

_COMPASS = tuple(complex(x, y) / (2**0.5 if x and y else 1) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)


def avoid_obstacles(
    positions: Vectors, headings: Vectors, centres: Vectors, radii: Floats, reach: float
) -> Vectors:
    """Swerves from the first disc within `reach` ahead, the harder the nearer it is.

    Headings have length 1. Add the agent's own radius to `radii`, so that it can be treated as a point.
    """
    if not len(centres):
        return np.zeros_like(positions)
    seen = (centres - positions[:, None]) * headings[:, None].conj()  # [agent, disc], in the agent's frame
    ahead, aside = seen.real, seen.imag
    half_chord = np.sqrt((radii**2 - aside**2).clip(0))
    gaps = np.where((ahead > 0) & (half_chord > 0), ahead - half_chord, np.inf)
    first = np.arange(len(positions)), gaps.argmin(axis=1)
    away = np.where(aside[first] > 0, -1j, 1j) - BRAKING
    urges: Vectors = unit(headings * away) * (1 - gaps[first] / reach).clip(0, 1)
    return urges


def avoid_walls(
    positions: Vectors, headings: Vectors, starts: Vectors, ends: Vectors, reach: float
) -> Vectors:
    """Holds out three feelers. The wall that one pokes deepest through pushes, square to itself."""
    if not len(starts):
        return np.zeros_like(positions)
    walls, to_wall = ends - starts, starts - positions[:, None]  # [wall], and [agent, wall]
    depths = np.zeros(to_wall.shape)
    for feeler in FEELERS:
        ray = (headings * feeler * reach)[:, None]
        with np.errstate(divide="ignore", invalid="ignore"):  # a parallel feeler meets no wall
            along_ray = cross(to_wall, walls) / cross(ray, walls)
            along_wall = cross(to_wall, ray) / cross(ray, walls)
        hit = (along_ray >= 0) & (along_wall >= 0) & (along_wall <= 1)
        depths = np.maximum(depths, np.where(hit, 1 - along_ray, 0))
    deepest = np.arange(len(positions)), depths.argmax(axis=1)
    normal = unit(walls)[deepest[1]] * 1j
    urges: Vectors = normal * -np.sign(dot(normal, to_wall[deepest])) * depths[deepest]
    return urges


def most_open(wish: complex, room: Callable[[complex], float]) -> complex:
    """The compass direction that best combines going the way of `wish` with having `room` to run.

    Fleeing alone ends in the nearest corner; this turns along the wall instead. It is for one agent.
    """
    return max(_COMPASS, key=lambda way: room(way) * (1.0 + dot(way, unit(wish))))
