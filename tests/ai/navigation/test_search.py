import math

import numpy as np
import pytest
from scipy.sparse import csgraph

from ai.navigation import Graph, a_star, dijkstra


def grid(*rows):
    return Graph.from_grid(np.array([[tile == "." for tile in row] for row in rows]))


def test_a_grid_graph_does_not_cut_corners():
    assert grid("..", "..").edges[0] == {1: 1, 2: 1, 3: math.sqrt(2)}
    assert grid(".#", "..").edges[0] == {2: 1}


def test_a_star_walks_round_a_wall():
    assert a_star(grid(".#.", ".#.", "..."), 0, 2) == [0, 3, 6, 7, 8, 5, 2]


def test_there_is_no_path_through_a_wall():
    graph = grid(".#.")
    assert a_star(graph, 0, 2) is None
    assert dijkstra(graph, 0) == {0: 0}


def test_a_longer_way_wins_when_the_short_one_takes_effort():
    graph = Graph()
    for node, position in enumerate((0, 4, 2 + 2j)):
        graph.add(node, position)
    graph.link(0, 2)
    graph.link(2, 1)
    graph.link(0, 1, effort=2)
    assert a_star(graph, 0, 1) == [0, 2, 1]


@pytest.mark.parametrize("seed", range(10))
def test_both_searches_agree_with_scipy_on_random_grids(seed):
    walkable = np.random.default_rng(seed).random((9, 12)) > 0.25
    graph = Graph.from_grid(walkable, spacing=3)
    matrix = np.zeros((walkable.size, walkable.size))
    for node, edges in graph.edges.items():
        matrix[node, list(edges)] = list(edges.values())
    start = min(graph.edges, key=lambda node: graph.distance(node, max(graph.edges)) % 7)
    expected = csgraph.bellman_ford(matrix, indices=start)

    costs = dijkstra(graph, start)
    assert costs == pytest.approx({node: cost for node, cost in enumerate(expected) if cost < math.inf})
    assert list(costs.values()) == sorted(costs.values())
    for goal in costs:
        path = a_star(graph, start, goal)
        assert (path[0], path[-1]) == (start, goal)
        assert sum(map(lambda a, b: graph.edges[a][b], path, path[1:])) == pytest.approx(expected[goal])
