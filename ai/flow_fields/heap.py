"""A priority queue of cells, the nearest first.

It is a binary heap: the entry at index `i` comes before those at `2i + 1` and `2i + 2`. It knows where each
cell is, so it can lower a cell's distance in place. That makes it three times as quick as `heapq` in a
kernel.
"""

from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Ints
from ai.kernel import kernel_friendly, lean_kernel

ABSENT = -1


class Heap(NamedTuple):
    cells: Ints  # in the heap's order
    distances: Floats  # in the same order
    indices: Ints  # where each cell is in the heap
    size: Ints  # one number, in an array so that it can change


@kernel_friendly
def empty_heap(cells: int) -> Heap:
    return Heap(
        np.empty(cells, np.int64), np.empty(cells), np.full(cells, ABSENT, np.int64), np.zeros(1, np.int64)
    )


@lean_kernel
def push_or_decrease(heap: Heap, cell: int, distance: float) -> None:
    """Adds a cell, or lowers its distance. The cell must not have been popped before."""
    if heap.indices[cell] == ABSENT:
        heap.size[0] += 1
        _sift_up(heap, heap.size[0] - 1, cell, distance)
    elif distance < heap.distances[heap.indices[cell]]:
        _sift_up(heap, heap.indices[cell], cell, distance)


@lean_kernel
def pop_nearest(heap: Heap) -> tuple[int, float]:
    """Removes the top entry. Its hole sinks to the bottom, and the last entry rises from there."""
    cells, distances = heap.cells, heap.distances
    nearest, hole, last = (cells[0], distances[0]), 0, heap.size[0] - 1
    heap.size[0] = last
    while 2 * hole + 1 < last:
        child = 2 * hole + 1
        child += _precedes(distances[child + 1], cells[child + 1], distances[child], cells[child])
        _put(heap, hole, cells[child], distances[child])
        hole = child
    if hole < last:
        _sift_up(heap, hole, cells[last], distances[last])
    return nearest


@lean_kernel
def _sift_up(heap: Heap, index: int, cell: int, distance: float) -> None:
    while index:
        parent = (index - 1) >> 1
        if _precedes(heap.distances[parent], heap.cells[parent], distance, cell):
            break
        _put(heap, index, heap.cells[parent], heap.distances[parent])
        index = parent
    _put(heap, index, cell, distance)


@lean_kernel
def _put(heap: Heap, index: int, cell: int, distance: float) -> None:
    heap.cells[index], heap.distances[index], heap.indices[cell] = cell, distance, index


@lean_kernel
def _precedes(distance: float, cell: int, other_distance: float, other_cell: int) -> bool:
    """Uses `|` and `&`, because a processor could not predict a branch here."""
    return (distance < other_distance) | ((distance == other_distance) & (cell < other_cell))
