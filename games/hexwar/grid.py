"""Hex geometry, in axial coordinates (q, r). Hexes point up, r grows downwards, and a side is 1 long."""

import math
from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
import rustworkx

from ai.arrays import Floats, Ints
from games.hexwar.records import NOBODY

Cell: TypeAlias = tuple[int, int]
Graph: TypeAlias = "rustworkx.PyGraph[None, None]"

DIRECTIONS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))  # clockwise from east
HEX_WIDTH = math.sqrt(3)
_ONE_THREAD = 2**30  # sums from several threads would differ in their last bits from run to run


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + q, cell[1] + r) for q, r in DIRECTIONS]


def radius_of(cell: Cell) -> int:
    """Counts the steps from (0, 0) to the cell."""
    return max(abs(cell[0]), abs(cell[1]), abs(cell[0] + cell[1]))


def centres(cells: Ints | Sequence[Cell]) -> Floats:
    """Returns an (x, y) row for each cell."""
    q, r = np.asarray(cells, float).T
    return np.column_stack([HEX_WIDTH * (q + r / 2), 1.5 * r])


def neighbour_table(cells: Sequence[Cell]) -> Ints:
    """Entry [hex, direction] is the number of the hex that lies that way, or NOBODY at the coast."""
    if not cells:
        return np.zeros((0, len(DIRECTIONS)), np.int64)
    q, r = np.array(list(zip(*cells, strict=True)))
    width = r.max() - r.min() + 2  # a spare column keeps the ends of two rows apart
    places = (q - q.min() + 1) * width + r - r.min() + 1
    numbers = np.full(places.max() + width + 1, NOBODY, np.int64)
    numbers[places] = np.arange(len(cells))
    table: Ints = numbers[places[:, None] + [across * width + down for across, down in DIRECTIONS]]
    return table


def graph_of(neighbours: Ints, owners: Ints | None = None) -> Graph:
    """Links the hexes that touch. If `owners` is given, it links only hexes with the same owner."""
    hexes, directions = np.nonzero(neighbours > np.arange(len(neighbours))[:, None])
    others = neighbours[hexes, directions]
    if owners is not None:
        linked = owners[hexes] == owners[others]
        hexes, others = hexes[linked], others[linked]
    graph: Graph = rustworkx.PyGraph()
    graph.add_nodes_from([None] * len(neighbours))
    graph.extend_from_edge_list(list(zip(hexes.tolist(), others.tolist(), strict=True)))
    return graph


def parts_of(graph: Graph) -> list[list[int]]:
    """Lists the connected components, in the order of their first hexes."""
    return sorted(sorted(part) for part in rustworkx.connected_components(graph))


def betweenness(graph: Graph) -> Floats:
    """Gives each hex the share of the shortest paths between all other hexes that pass through it."""
    shares = rustworkx.graph_betweenness_centrality(graph, parallel_threshold=_ONE_THREAD)
    return np.array([shares[node] for node in range(len(graph))]).round(9)


def distances(graph: Graph) -> Floats:
    """Entry [hex, hex] is the number of steps over land between the two."""
    return rustworkx.graph_distance_matrix(graph, parallel_threshold=_ONE_THREAD)


def touching(neighbours: Ints, hexes: Iterable[int]) -> set[int]:
    """Finds the hexes next to `hexes` that are not among them."""
    inside = list(hexes)
    return set(neighbours[inside].ravel().tolist()) - {NOBODY, *inside}
