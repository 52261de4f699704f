"""Searches on a grid, for maps too large to hold as a `Graph`. Cells are numbered row by row."""

import heapq
import math

import numpy as np

from ai.arrays import Floats, Ints
from ai.kernel import kernel

MARGINS = (8, 48, 1 << 20)  # how many cells each search may stray beyond the start and the goal
NEAR = 12  # cells of a long route that are planned afresh each time
DIAGONAL = math.sqrt(2)


def grid_path(pace: Floats, start: int, goal: int) -> list[int]:
    """Returns the cells after `start` on a quick path to `goal`, or none if there is no path.

    `pace[row, column]` is the share of top speed there: at most 1, and 0 for an obstacle. Most paths stay
    near the straight line, so it searches a small window first. It tries a wider one if that finds no
    path, or a path so long that a shorter one may well lie outside the window.
    """
    width = pace.shape[1]
    direct = max(abs(start // width - goal // width), abs(start % width - goal % width))
    for margin in MARGINS:
        cells = _a_star(pace, start, goal, margin)
        if 0 < len(cells) <= 1.5 * direct + margin:
            break
    path: list[int] = cells[1:].tolist()
    return path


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
    best, best_distance = start, -1
    steps, queue = {start: 0}, [start]
    while queue:
        cell = queue.pop(0)
        row, column = cell // width, cell % width
        distance = (row - threat // width) ** 2 + (column - threat % width) ** 2
        if distance > best_distance:
            best, best_distance = cell, distance
        for to_row, to_column in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)):
            neighbour, inside = to_row * width + to_column, 0 <= to_row < rows and 0 <= to_column < width
            if steps[cell] < reach and inside and pace[to_row, to_column] > 0 and neighbour not in steps:
                steps[neighbour] = steps[cell] + 1
                queue.append(neighbour)
    return best


@kernel
def _a_star(pace: Floats, start: int, goal: int, margin: int) -> Ints:
    """The search of `search.a_star`, with arrays the size of the window in place of dictionaries."""
    width = pace.shape[1]
    top = max(min(start, goal) // width - margin, 0)
    left = max(min(start % width, goal % width) - margin, 0)
    bottom, right = max(start, goal) // width + margin, max(start % width, goal % width) + margin
    window = pace[top : bottom + 1, left : right + 1]
    rows, columns = window.shape
    first = (start // width - top) * columns + start % width - left
    last = (goal // width - top) * columns + goal % width - left

    costs, came_from = np.full(window.size, np.inf), np.full(window.size, -1, np.int32)
    visited = np.zeros(window.size, np.bool_)
    costs[first] = 0.0
    frontier = [(0.0, first)]
    while frontier and not visited[last]:
        _, cell = heapq.heappop(frontier)
        if visited[cell]:
            continue
        visited[cell] = True
        row, column = cell // columns, cell % columns
        for to_row in range(max(row - 1, 0), min(row + 2, rows)):
            for to_column in range(max(column - 1, 0), min(column + 2, columns)):
                neighbour, there = to_row * columns + to_column, window[to_row, to_column]
                diagonal = to_row != row and to_column != column
                if there == 0 or (diagonal and window[row, to_column] * window[to_row, column] == 0):
                    continue
                cost = costs[cell] + (DIAGONAL if diagonal else 1.0) / there
                if cost < costs[neighbour]:
                    costs[neighbour], came_from[neighbour] = cost, cell
                    down, across = abs(last // columns - to_row), abs(last % columns - to_column)
                    heuristic = max(down, across) + (DIAGONAL - 1) * min(down, across)
                    heapq.heappush(frontier, (cost + heuristic, neighbour))

    path, cell = [], last if visited[last] else -1
    while cell != -1:
        path.append((cell // columns + top) * width + cell % columns + left)
        cell = came_from[cell]
    return np.array(path[::-1])
