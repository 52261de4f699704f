"""Path following: along the waypoints that a search has found, or along a road."""

from collections.abc import Callable, Sequence

import numpy as np

from ai.steering.behaviours import arrive, seek
from ai.steering.vectors import Vectors, length


def follow_path(
    position: complex,
    path: Sequence[complex],
    reachable: Callable[[complex], bool],
    slowing: float,
    look_ahead: int = 4,
) -> complex:
    """Seeks along one agent's path and arrives at its end.

    It heads for the furthest of the next `look_ahead` waypoints that is `reachable` in a straight
    line, which irons out the zigzag of a grid.
    """
    candidates = range(min(look_ahead, len(path)) - 1, 0, -1)
    index = next((index for index in candidates if reachable(path[index])), 0)
    return arrive(position, path[-1], slowing) if index == len(path) - 1 else seek(position, path[index])


def follow_road(positions: Vectors, road: Vectors, lead: float) -> Vectors:
    """A whole batch on one path: each chases its `carrot`. A long `lead` cuts corners, and a short one weaves."""
    return arrive(positions, carrot(positions, road, lead), lead / 2)


def carrot(positions: Vectors, road: Vectors, lead: float) -> Vectors:
    """The point `lead` further along the road than each agent's nearest point on it.

    A road that ends where it starts is a loop.
    """
    legs = np.diff(road)
    spans = length(legs)
    milestones = np.concatenate([[0], spans.cumsum()])
    offsets = positions[:, None] - road[:-1]  # [agent, leg]
    shares = ((offsets * legs.conj()).real / (spans**2).clip(1e-12)).clip(0, 1)
    misses = offsets - legs * shares
    leg = (misses.real**2 + misses.imag**2).argmin(axis=1)
    far = milestones[leg] + shares[np.arange(len(positions)), leg] * spans[leg] + lead
    if road[0] == road[-1] and milestones[-1]:
        far %= milestones[-1]
    points: Vectors = np.interp(far, milestones, road)
    return points
