"""Flow fields, by the fast marching method.

A* finds one path for one agent. When many agents share a goal, it is cheaper to search once, outwards from
the goal, and to store in every cell of a grid how far away the goal is. That grid is a *distance field*.
An agent anywhere then walks downhill in it. The downhill directions of all the cells are the *flow field*.

The search is Dijkstra's: take the nearest cell from the frontier, fix its distance, and update its four
neighbours. But Dijkstra's search steps from one cell to the next, so its paths follow the lines of the grid.
Fast marching works out a cell's distance from two neighbours at once, one beside it and one above or below it.
So the frontier spreads as a circle, like a wave, and paths run straight at any angle.

Cells are numbered row by row, so the cell below `cell` is `cell + columns`. A point or a direction is a
complex number, `x + yj`, with y pointing down. `lean_kernel` compiles a function to machine code.
"""

import math

import numpy as np

from ai.arrays import Floats, Ints
from ai.flow_fields.heap import Heap, empty_heap, pop_nearest, push_or_decrease
from ai.kernel import lean_kernel
from ai.steering.vectors import unit


def distance_field(costs: Floats, goals: Ints, cell_size: float) -> Floats:
    """Returns each cell's distance to the nearest of the cells `goals`, which is infinite if there is no way.

    `costs[row, column]` is what one metre costs in a cell: 1 on open floor, and infinite in a wall.
    The cells round the edge of the grid must be walls.
    """
    distances = np.full(costs.size, np.inf)
    _march(costs.ravel(), costs.shape[1], goals, cell_size, distances, empty_heap(costs.size))
    return distances.astype(np.float32).reshape(costs.shape)


@lean_kernel
def _march(
    cost: Floats, columns: int, goals: Ints, cell_size: float, distances: Floats, frontier: Heap
) -> None:
    for goal in goals:
        if cost[goal] < np.inf:
            push_or_decrease(frontier, goal, 0.0)
    while frontier.size[0]:  # the number of cells in it
        cell, distance = pop_nearest(frontier)
        distances[cell] = distance
        for neighbour in (cell - 1, cell + 1, cell - columns, cell + columns):
            if distances[neighbour] < np.inf or cost[neighbour] == np.inf:
                continue
            horizontal = min(distances[neighbour - 1], distances[neighbour + 1])
            vertical = min(distances[neighbour - columns], distances[neighbour + columns])
            step, difference = cost[neighbour] * cell_size, abs(horizontal - vertical)
            if difference < step:
                # The wave comes at a slant: solve (d − horizontal)² + (d − vertical)² = step².
                estimate = (horizontal + vertical + math.sqrt(2 * step * step - difference * difference)) / 2
            else:  # the wave comes from one side only, as in Dijkstra's search
                estimate = min(horizontal, vertical) + step
            push_or_decrease(frontier, neighbour, estimate)


@lean_kernel
def downhill(field: Floats, cell: int, columns: int) -> complex:
    """Returns the direction in which a flattened distance field falls fastest from `cell`.

    On each axis it looks only at the lower neighbour. So where two ways are equally long, it picks one.
    """
    here = field[cell]
    left, right, up, down = field[cell - 1], field[cell + 1], field[cell - columns], field[cell + columns]
    drop_x, drop_y = max(here - min(left, right), 0.0), max(here - min(up, down), 0.0)
    return unit(complex(-drop_x if left < right else drop_x, -drop_y if up < down else drop_y))


@lean_kernel
def cell_under(costs: Floats, point: complex, cell_size: float) -> int:
    """Returns the nearest open cell of the four round a point, or -1. The grid's top left corner is at 0."""
    rows, columns = costs.shape
    x, y = point.real / cell_size - 0.5, point.imag / cell_size - 0.5
    if not (0 <= x < columns - 1 and 0 <= y < rows - 1):
        return -1
    nearest, least = -1, np.inf
    for corner in range(4):
        row, column = int(y) + corner // 2, int(x) + corner % 2
        squared_distance = (column - x) * (column - x) + (row - y) * (row - y)
        better = (squared_distance < least) & (costs[row, column] < np.inf)
        nearest = row * columns + column if better else nearest
        least = squared_distance if better else least
    return nearest
