"""The cells that a search has reached and not yet settled, the nearest first.

It is a binary heap: the entry at place `i` comes before those at `2i + 1` and `2i + 2`. It knows where each
cell is, so a cell that is offered again moves up. That makes it three times as quick as `heapq` in a kernel.
"""

from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints
from ai.kernel import kernel, lean_kernel
from games.evacuation.records import NONE


class Frontier(NamedTuple):
    cells: Ints  # by place in the heap
    distances: Floats  # likewise
    places: Ints  # by cell
    size: Ints  # one number, in an array so that it can change


@kernel
def empty_frontier(cells: int) -> Frontier:
    places = np.full(cells, NONE, np.int32)
    return Frontier(np.empty(cells, np.int32), np.empty(cells), places, np.zeros(1, np.int64))


@lean_kernel
def offer(frontier: Frontier, cell: int, distance: float) -> None:
    """Adds a cell, or brings it nearer. It must not have been taken."""
    if frontier.places[cell] == NONE:
        frontier.size[0] += 1
        _rise(frontier, frontier.size[0] - 1, cell, distance)
    elif distance < frontier.distances[frontier.places[cell]]:
        _rise(frontier, frontier.places[cell], cell, distance)


@lean_kernel
def take_nearest(frontier: Frontier) -> tuple[int, float]:
    """The gap that it leaves at the top sinks to the bottom, and the last entry rises from there."""
    cells, distances = frontier.cells, frontier.distances
    nearest, gap, last = (cells[0], distances[0]), 0, frontier.size[0] - 1
    frontier.size[0] = last
    while 2 * gap + 1 < last:
        child = 2 * gap + 1
        child += _sooner(distances[child + 1], cells[child + 1], distances[child], cells[child])
        _put(frontier, gap, cells[child], distances[child])
        gap = child
    if gap < last:
        _rise(frontier, gap, cells[last], distances[last])
    return nearest


@lean_kernel
def _rise(frontier: Frontier, place: int, cell: int, distance: float) -> None:
    while place:
        parent = (place - 1) >> 1
        if _sooner(frontier.distances[parent], frontier.cells[parent], distance, cell):
            break
        _put(frontier, place, frontier.cells[parent], frontier.distances[parent])
        place = parent
    _put(frontier, place, cell, distance)


@lean_kernel
def _put(frontier: Frontier, place: int, cell: int, distance: float) -> None:
    frontier.cells[place], frontier.distances[place], frontier.places[cell] = cell, distance, place


@lean_kernel
def _sooner(distance: float, cell: int, other_distance: float, other_cell: int) -> bool:
    """With `|` and `&`, since a processor cannot guess which way a branch here would go."""
    return (distance < other_distance) | ((distance == other_distance) & (cell < other_cell))
