"""Distance fields: for each cell of the floor, how far it is to a goal. Walking downhill gets there.

One field serves any number of people, which is why a crowd uses fields where a soldier uses A*.
Grids are [line, column], and have a border of cells that nobody can enter.
"""

import math

import numpy as np

from ai.arrays import Array, Floats, Ints
from ai.kernel import kernel, lean_kernel
from ai.steering.vectors import unit
from games.evacuation.navigation.frontier import empty_frontier, offer, take_nearest
from games.evacuation.records import CELL, NONE


@kernel
def march(costs: Floats, goals: Ints) -> Floats:
    """The fast marching method: Dijkstra's search, but each cell is settled from two neighbours at once.

    So the front is a circle and not an octagon, and routes run straight at any angle. `costs` is the
    price of a metre in each cell (infinite in a wall), and `goals` are cells, numbered line by line.
    """
    columns, price = costs.shape[1], costs.ravel()
    known, frontier = np.full(price.size, np.inf), empty_frontier(price.size)
    for goal in goals:
        if price[goal] < np.inf:
            offer(frontier, goal, 0.0)
    while frontier.size[0]:
        cell, distance = take_nearest(frontier)
        known[cell] = distance
        for near in (cell - 1, cell + 1, cell - columns, cell + columns):
            if known[near] < np.inf or price[near] == np.inf:
                continue
            across = min(known[near - 1], known[near + 1])
            down = min(known[near - columns], known[near + columns])
            step, lead = price[near] * CELL, abs(across - down)
            if lead < step:
                arrival = (across + down + math.sqrt(2 * step * step - lead * lead)) / 2
            else:
                arrival = min(across, down) + step
            offer(frontier, near, arrival)
    return known.astype(np.float32).reshape(costs.shape)


@lean_kernel
def cell_under(costs: Floats, offset: complex) -> int:
    """The nearest open cell of the four round a point, or NONE. `offset` is from the grid's corner."""
    lines, columns = costs.shape
    x, y = offset.real / CELL - 0.5, offset.imag / CELL - 0.5
    if not (0 <= x < columns - 1 and 0 <= y < lines - 1):
        return NONE
    found, least = NONE, np.inf
    for line in (int(y), int(y) + 1):
        for column in (int(x), int(x) + 1):
            square = (column - x) * (column - x) + (line - y) * (line - y)
            if square < least and costs[line, column] < np.inf:
                found, least = line * columns + column, square
    return found


@kernel
def cells_under(costs: Floats, offsets: Array) -> Ints:
    """Where there is none it is cell 0, which is in the border."""
    return np.array([max(cell_under(costs, offset), 0) for offset in offsets])


@lean_kernel
def downhill(field: Floats, cell: int, columns: int) -> complex:
    """The direction in which a flattened field falls. On a ridge it picks one side, and never the crest."""
    here = field[cell]
    left, right, up, down = field[cell - 1], field[cell + 1], field[cell - columns], field[cell + columns]
    across, along = max(here - min(left, right), 0.0), max(here - min(up, down), 0.0)
    return unit(complex(-across if left < right else across, -along if up < down else along))
