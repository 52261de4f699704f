"""Behaviours that follow a path: the waypoints that a search has found, or a road."""

from collections.abc import Callable, Sequence

import numpy as np

from ai.kernel import kernel_friendly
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
    return head_for(position, path, index, slowing)


@kernel_friendly
def head_for(position: complex, path: Sequence[complex], index: int, slowing: float) -> complex:
    """Seeks one waypoint of a path, or arrives at it if it is the last."""
    return arrive(position, path[-1], slowing) if index == len(path) - 1 else seek(position, path[index])


def follow_road(positions: Vectors, road: Vectors, lead: float) -> Vectors:
    """Makes each agent chase its `carrot`. A long `lead` cuts corners, and a short one makes agents weave."""
    return arrive(positions, carrot(positions, road, lead), lead / 2)


def carrot(positions: Vectors, road: Vectors, lead: float) -> Vectors:
    """Finds each agent's look-ahead point, which is `lead` further along the road than its nearest point.

    A road that ends where it starts is a loop.
    """
    segments = np.diff(road)
    lengths = length(segments)
    cumulative = np.concatenate([[0], lengths.cumsum()])
    offsets = positions[:, None] - road[:-1]  # [agent, segment]
    shares = ((offsets * segments.conj()).real / (lengths**2).clip(1e-12)).clip(0, 1)
    errors = offsets - segments * shares
    nearest = (errors.real**2 + errors.imag**2).argmin(axis=1)
    along = cumulative[nearest] + shares[np.arange(len(positions)), nearest] * lengths[nearest] + lead
    if road[0] == road[-1] and cumulative[-1]:
        along %= cumulative[-1]
    points: Vectors = np.interp(along, cumulative, road)
    return points
