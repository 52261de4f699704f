"""Shortest paths in a graph: Dijkstra's search (1959) and A* (Hart, Nilsson and Raphael, 1968).

Both spread outwards from the start. The *frontier* holds the nodes that have been reached but not yet
visited, in a priority queue. Each step takes the most promising node from it, and adds that node's
neighbours. A node may be added more than once, by different paths: only its first visit counts.
"""

import heapq
import math
from collections.abc import Mapping
from typing import Protocol

from ai.navigation.graph import Graph


class Searchable(Protocol):
    """All that A* asks of a graph. Its nodes need not be places: in `ai/goap` they are states of the world."""

    def neighbours(self, node: int, /) -> Mapping[int, float]:
        """Returns the nodes that are one step away, each with the cost of that step."""

    def distance(self, node: int, goal: int, /) -> float:
        """Estimates the cost of the rest of the way."""


def dijkstra(graph: Graph, source: int) -> dict[int, float]:
    """Returns the cost of the best path from `source` to every node that it can reach, nearest first.

    The cheapest node on the frontier cannot be reached more cheaply by way of the others, so a
    node's cost is final when it is visited.
    """
    visited: dict[int, float] = {}
    frontier = [(0.0, source)]
    while frontier:
        cost, node = heapq.heappop(frontier)
        if node in visited:
            continue
        visited[node] = cost
        for neighbour, edge_cost in graph.edges[node].items():
            if neighbour not in visited:
                heapq.heappush(frontier, (cost + edge_cost, neighbour))
    return visited


def a_star(graph: Searchable, start: int, goal: int) -> list[int] | None:
    """Returns the nodes of the best path, both ends included, or None if there is no path.

    This is Dijkstra's search with a sense of direction: it ranks the frontier by the cost so far
    plus the straight distance left. That estimate, the *heuristic*, is never too high,
    so the first path to reach the goal is the best.
    """
    costs, came_from = {start: 0.0}, {start: start}
    visited: set[int] = set()
    frontier = [(0.0, start)]
    while frontier:
        _, node = heapq.heappop(frontier)
        if node == goal:
            path = [goal]
            while path[-1] != start:
                path.append(came_from[path[-1]])
            return path[::-1]
        if node in visited:
            continue
        visited.add(node)
        for neighbour, edge_cost in graph.neighbours(node).items():
            cost = costs[node] + edge_cost
            if cost < costs.get(neighbour, math.inf):
                costs[neighbour], came_from[neighbour] = cost, node
                heapq.heappush(frontier, (cost + graph.distance(neighbour, goal), neighbour))
    return None
