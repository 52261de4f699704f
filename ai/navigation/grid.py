"""Searches on a grid, for maps too large to hold as a `Graph`. Cells are numbered row by row."""

import math

import numpy as np

from ai.arrays import Floats, Ints, Mask
from ai.flow_fields.heap import Heap, empty_heap, pop_nearest, push_or_decrease
from ai.kernel import kernel, lean_kernel

MARGINS = (8, 48, 1 << 20)  # how many cells each search may stray beyond the start and the goal
NEAR = 12  # cells of a long route that are planned afresh each time
DIAGONAL = math.sqrt(2)


def shortest_path(pace: Floats, start: int, goal: int, spacing: float = 1.0) -> list[int]:
    """Returns the cells after `start` on the best path to `goal`, or none if there is no path.

    It searches the whole grid, whose cells are `spacing` apart. Where `pace` is only 0 or 1, it finds
    the very path that `a_star` finds in `Graph.from_grid`.
    """
    path: list[int] = _search(pace, start, goal, spacing, octile=False)[1:].tolist()
    return path


def grid_path(pace: Floats, start: int, goal: int) -> list[int]:
    """Returns the cells after `start` on a quick path to `goal`, or none if there is no path.

    `pace[row, column]` is the share of top speed there: at most 1, and 0 for an obstacle. Most paths stay
    near the straight line, so it searches a small window first. It tries a wider one if that finds no
    path, or a path so long that a shorter one may well lie outside the window.
    """
    width = pace.shape[1]
    (start_row, start_column), (goal_row, goal_column) = divmod(start, width), divmod(goal, width)
    direct = max(abs(start_row - goal_row), abs(start_column - goal_column))
    for margin in MARGINS:
        top, left = max(min(start_row, goal_row) - margin, 0), max(min(start_column, goal_column) - margin, 0)
        bottom, right = max(start_row, goal_row) + margin, max(start_column, goal_column) + margin
        window = pace[top : bottom + 1, left : right + 1]
        columns = window.shape[1]
        first = (start_row - top) * columns + start_column - left
        last = (goal_row - top) * columns + goal_column - left
        cells = _search(window, first, last, 1.0, octile=True).tolist()
        if 0 < len(cells) <= 1.5 * direct + margin:
            break
    return [(cell // columns + top) * width + cell % columns + left for cell in cells[1:]]


class Navigator:
    """Plans for one agent on two levels, so that a long journey costs one long search.

    It keeps the route for as long as the goal stays put, or nearly so. Each time it is asked, it only
    plans the few cells from where the agent really is to a point a little further along that route.
    """

    def __init__(self, pace: Floats) -> None:
        self._pace = pace
        self._route: list[int] = []
        self._last_query, self._last_path = (0, 0), list[int]()

    def path(self, start: int, goal: int) -> list[int]:
        """Returns the cells after `start`: all the way to a near goal, or the first part to a far one."""
        if (start, goal) != self._last_query:
            self._last_query, self._last_path = (start, goal), self._plan(start, goal)
        return self._last_path

    def _plan(self, start: int, goal: int) -> list[int]:
        route = self._route
        if len(route) > 2 * NEAR and self._manhattan(route[-1], goal) <= self._manhattan(start, goal) / 4:
            passed = min(
                range(len(route) - NEAR)[: 4 * NEAR], key=lambda index: self._manhattan(route[index], start)
            )
            if self._manhattan(route[passed], start) <= NEAR:
                del route[:passed]
                return grid_path(self._pace, start, route[NEAR])
        fresh = grid_path(self._pace, start, goal)
        if len(fresh) > 2 * NEAR:  # a short trip keeps the old route, to go back to afterwards
            self._route = fresh
        return fresh[: 2 * NEAR]

    def _manhattan(self, first: int, second: int) -> int:
        width: int = self._pace.shape[1]
        return abs(first // width - second // width) + abs(first % width - second % width)


@kernel
def flee_target(pace: Floats, start: int, threat: int, reach: int) -> int:
    """Returns the cell within `reach` steps that is furthest from the `threat`. That may be `start` itself.

    It is a breadth-first search. Unlike fleeing in a straight line, it finds the way out of a shallow dead end.
    """
    rows, width = pace.shape
    side = 2 * reach + 1  # of the square round the start that it can reach
    top, left = start // width - reach, start % width - reach
    steps, queue = np.empty(side * side, np.int64), np.empty(side * side, np.int64)
    for cell in range(len(steps)):
        steps[cell] = -1  # not reached yet
    queue[0] = reach * side + reach
    steps[queue[0]] = 0
    best, best_distance, taken, added = start, -1, 0, 1
    while taken < added:
        cell, taken = queue[taken], taken + 1
        row, column = top + cell // side, left + cell % side
        distance = (row - threat // width) ** 2 + (column - threat % width) ** 2
        if distance > best_distance:
            best, best_distance = row * width + column, distance
        for down, across in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            to_row, to_column, neighbour = row + down, column + across, cell + down * side + across
            inside = steps[cell] < reach and 0 <= to_row < rows and 0 <= to_column < width
            if inside and pace[to_row, to_column] > 0 and steps[neighbour] < 0:
                steps[neighbour], queue[added], added = steps[cell] + 1, neighbour, added + 1
    return best


def _search(pace: Floats, start: int, goal: int, spacing: float, octile: bool) -> Ints:
    """Returns the cells of a path, both ends included. Arrays are made here, since that is slow to compile."""
    costs, visited = np.full(pace.size, np.inf), np.zeros(pace.size, bool)
    came_from, path = np.empty((2, pace.size), np.int64)
    arrays = costs, came_from, visited, empty_heap(pace.size), path
    count = _a_star(np.ascontiguousarray(pace), start, goal, float(spacing), octile, *arrays)
    backwards: Ints = path[:count]
    return backwards[::-1]


@lean_kernel
def _a_star(
    pace: Floats,
    start: int,
    goal: int,
    spacing: float,
    octile: bool,
    costs: Floats,
    came_from: Ints,
    visited: Mask,
    frontier: Heap,
    path: Ints,
) -> int:
    """The search of `search.a_star`, with arrays in place of dictionaries. It returns the length of the path.

    The heuristic is the straight distance or the *octile* one, which is the length of a path on open ground.
    """
    rows, columns = pace.shape
    costs[start], came_from[start], diagonal_step = 0.0, -1, math.sqrt(2 * spacing * spacing)
    push_or_decrease(frontier, start, 0.0)
    while frontier.size[0] and not visited[goal]:
        cell, _ = pop_nearest(frontier)
        visited[cell] = True
        row, column = cell // columns, cell % columns
        for to_row in range(max(row - 1, 0), min(row + 2, rows)):
            for to_column in range(max(column - 1, 0), min(column + 2, columns)):
                neighbour, there = to_row * columns + to_column, pace[to_row, to_column]
                diagonal = to_row != row and to_column != column
                if there == 0 or (diagonal and pace[row, to_column] * pace[to_row, column] == 0):
                    continue
                cost = costs[cell] + (diagonal_step if diagonal else spacing) / there
                if cost < costs[neighbour]:
                    costs[neighbour], came_from[neighbour] = cost, cell
                    down = abs(goal // columns - to_row) * spacing
                    across = abs(goal % columns - to_column) * spacing
                    heuristic = math.sqrt(down * down + across * across)
                    if octile:
                        heuristic = max(down, across) + (DIAGONAL - 1) * min(down, across)
                    if not visited[neighbour]:
                        push_or_decrease(frontier, neighbour, cost + heuristic)

    count, cell = 0, goal if visited[goal] else -1
    while cell != -1:  # from the goal back to the start
        path[count], count, cell = cell, count + 1, came_from[cell]
    return count
