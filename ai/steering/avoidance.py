"""Behaviours that avoid things that stand still. Their result is zero while the way ahead is free."""

from collections.abc import Callable

import numpy as np

from ai.arrays import Floats
from ai.kernel import kernel_friendly
from ai.steering.vectors import Vectors, cross, dot, unit

FEELERS = (1 + 0j, 0.5 + 0.4j, 0.5 - 0.4j)  # in the agent's frame, as shares of its reach
BRAKING = 0.3  # as a share of the swerve; it gives time to turn from an obstacle straight ahead

COMPASS = tuple(complex(x, y) / (2**0.5 if x and y else 1) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y)


def avoid_obstacles(
    positions: Vectors, headings: Vectors, centres: Vectors, radii: Floats, reach: float
) -> Vectors:
    """Swerves from the first disc within `reach` ahead, the harder the nearer it is.

    Headings have length 1. Add the agent's own radius to `radii`, so that it can be treated as a point.
    """
    if not len(centres):
        return np.zeros_like(positions)
    local = (centres - positions[:, None]) * headings[:, None].conj()  # [agent, disc], in the agent's frame
    ahead, aside = local.real, local.imag
    half_chord = np.sqrt((radii**2 - aside**2).clip(0))
    gaps = np.where((ahead > 0) & (half_chord > 0), ahead - half_chord, np.inf)
    first = np.arange(len(positions)), gaps.argmin(axis=1)
    away = np.where(aside[first] > 0, -1j, 1j) - BRAKING
    forces: Vectors = unit(headings * away) * (1 - gaps[first] / reach).clip(0, 1)
    return forces


def avoid_walls(
    positions: Vectors, headings: Vectors, starts: Vectors, ends: Vectors, reach: float
) -> Vectors:
    """Casts three rays, called feelers. The wall that one goes deepest through pushes back at a right angle."""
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
    forces: Vectors = normal * -np.sign(dot(normal, to_wall[deepest])) * depths[deepest]
    return forces


def most_open(wish: complex, room: Callable[[complex], float]) -> complex:
    """Picks, for one agent, a compass direction that is near to `wish` and has `room` to run.

    Fleeing alone ends in the nearest corner. This turns the agent along the wall instead.
    """
    return max(COMPASS, key=lambda direction: openness(direction, wish, room(direction)))


@kernel_friendly
def openness(direction: complex, wish: complex, room: float) -> float:
    return room * (1.0 + dot(direction, unit(wish)))
