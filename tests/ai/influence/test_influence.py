import numpy as np
import pytest
from scipy.sparse.csgraph import shortest_path

from ai.influence import InfluenceMap, spread, spread_on_tiles


def test_influence_goes_round_a_wall_and_sources_add_up():
    solid = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]
    found = spread_on_tiles(solid, [((0, 0), 60), ((0, 0), 4)], decay=0.5)
    np.testing.assert_equal(found, [[64, np.nan, 1], [32, np.nan, 2], [16, 8, 4]])


@pytest.mark.parametrize("seed", range(10))
def test_on_any_graph_it_is_the_sum_over_shortest_ways(seed):
    rng = np.random.default_rng(seed)
    neighbours, strengths = rng.integers(-1, 12, (12, 2)), rng.integers(0, 3, 12).astype(float)
    edges = np.zeros((12, 13))  # -1 marks the spare last column
    edges[np.arange(12)[:, None], neighbours] = 1
    steps = shortest_path(edges[:, :12].copy(), unweighted=True)
    assert spread(strengths, neighbours, 0.8) == pytest.approx(strengths @ 0.8**steps)


def test_a_place_is_vulnerable_only_where_both_sides_are_strong():
    both = InfluenceMap(own=np.array([4, 3, 0, 0]), enemy=np.array([0, 2, 5, 0]))
    maps = both.balance, both.tension, both.vulnerability
    assert [each.tolist() for each in maps] == [[4, 1, -5, 0], [4, 5, 5, 0], [0, 4, 0, 0]]


@pytest.mark.parametrize(("tile", "decay", "cause"), [((-1, 0), 0.5, "outside"), ((0, 0), 2, "from 0 to 1")])
def test_a_mistake_is_named(tile, decay, cause):
    with pytest.raises(ValueError, match=cause):
        spread_on_tiles([[0, 0]], [(tile, 1)], decay)
