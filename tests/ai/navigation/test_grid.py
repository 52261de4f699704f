from itertools import pairwise, permutations

import numpy as np
import pytest
from scipy.sparse import csgraph, lil_array

from ai.navigation import Graph, Navigator, a_star, flee_target, grid, grid_path, shortest_path


def drawn(text):
    return np.array([[{".": 1, "~": 0.25, "#": 0}[mark] for mark in row] for row in text.split()], np.float32)


def steps_of(pace):
    """Every legal step with its cost, worked out apart from the search."""
    costs, width = lil_array((pace.size, pace.size)), pace.shape[1]
    for y, x in np.argwhere(pace):
        for to_y, to_x in np.argwhere(pace):
            if max(abs(to_y - y), abs(to_x - x)) == 1 and pace[y, to_x] and pace[to_y, x]:
                costs[y * width + x, to_y * width + to_x] = np.hypot(to_y - y, to_x - x) / pace[to_y, to_x]
    return costs.tocsr()


@pytest.mark.parametrize("seed", range(12))
def test_a_path_costs_what_scipy_says_is_least_or_there_is_none(seed):
    pace = np.random.default_rng(seed).choice(np.array([0, 0.5, 1, 1], np.float32), (8, 9))
    pace[0, 0] = pace[-1, -1] = 1
    steps, path = steps_of(pace), grid_path(pace, 0, 71)
    cost = sum(steps[step] or np.inf for step in pairwise([0, *path])) if path else np.inf
    assert cost == pytest.approx(csgraph.dijkstra(steps, indices=0)[71])


def test_slow_ground_is_skirted():
    assert grid_path(drawn(".~~. ...."), 0, 3) == [5, 6, 3]


def test_a_detour_far_outside_the_first_window_is_found():
    pace = np.ones((90, 3), np.float32)
    pace[:-1, 1] = 0
    assert len(grid_path(pace, 0, 2)) == 2 * 89 + 2


def test_a_long_way_round_inside_the_window_loses_to_a_shorter_one_outside():
    pace = np.ones((40, 5), np.float32)
    pace[5:30, 2] = pace[21:30:4, 3] = pace[23:30:4, 4] = 0
    pace[[11, 28], 2] = 1  # two gaps: one just outside the first window, and one behind a chicane
    path = grid_path(pace, 20 * 5 + 1, 20 * 5 + 3)
    assert 11 * 5 + 2 in path


def test_a_navigator_makes_one_long_search_for_a_long_journey(monkeypatch):
    pace, goals = np.ones((5, 200), np.float32), []
    pace[1:, 50::20] = 0
    monkeypatch.setattr(grid, "grid_path", lambda *asked: goals.append(asked[2]) or grid_path(*asked))
    navigator, cell, walked = Navigator(pace), 800, 0
    while cell != 999:
        cell, walked = navigator.path(cell, 999)[0], walked + 1
    assert walked <= len(grid_path(pace, 800, 999)) + 2
    assert goals.index(999, 1) > 150  # until the goal is near


def test_a_fugitive_leaves_a_dead_end_unless_it_is_cornered():
    pace = drawn("......... ...##.... ....#.... ...##....")
    assert flee_target(pace, start=21, threat=18, reach=12) == 8
    assert flee_target(pace, start=21, threat=18, reach=3) == 21


@pytest.mark.parametrize("spacing", [1.0, 3.0])
def test_of_equally_short_paths_the_grid_search_picks_the_one_that_the_graph_search_does(spacing):
    walkable = np.random.default_rng(5).random((7, 9)) < 0.75
    graph = Graph.from_grid(walkable, spacing)
    for start, goal in permutations(graph.positions, 2):
        expected = (a_star(graph, start, goal) or [])[1:]
        assert shortest_path(walkable.astype(np.float32), start, goal, spacing) == expected
