"""Places that an agent can stand on, and the straight walks between them."""

import math
from dataclasses import dataclass, field

import numpy as np

from ai.arrays import Mask


@dataclass
class Graph:
    """An undirected graph in the plane. Nodes are numbers, and a position is `x + yj`."""

    positions: dict[int, complex] = field(default_factory=dict)
    edges: dict[int, dict[int, float]] = field(default_factory=dict)  # node: {neighbour: cost}

    def add(self, node: int, position: complex) -> None:
        self.positions[node] = position
        self.edges[node] = {}

    def link(self, first: int, second: int, effort: float = 1.0) -> None:
        """The cost is the distance times `effort`. Below 1, A* would no longer find the best path."""
        self.edges[first][second] = self.edges[second][first] = effort * self.distance(first, second)

    def neighbours(self, node: int) -> dict[int, float]:
        return self.edges[node]

    def distance(self, first: int, second: int) -> float:
        """The straight-line distance."""
        gap = self.positions[second] - self.positions[first]
        return math.sqrt(gap.real * gap.real + gap.imag * gap.imag)

    @classmethod
    def from_grid(cls, walkable: Mask, spacing: float = 1.0) -> "Graph":
        """Puts a node in the middle of each walkable cell, numbered row by row.

        A node is linked to its eight neighbours, but not diagonally past the corner of an obstacle.
        """
        graph, width, free = cls(), walkable.shape[1], walkable.tolist()
        for row, column in np.argwhere(walkable).tolist():
            graph.add(row * width + column, complex(column + 0.5, row + 0.5) * spacing)
            for up, across in ((0, -1), (1, -1), (1, 0), (1, 1)):  # the neighbours that exist already
                other_row, other_column = row - up, column + across
                if other_row < 0 or not 0 <= other_column < width:
                    continue
                if free[other_row][other_column] and free[other_row][column] and free[row][other_column]:
                    graph.link(row * width + column, other_row * width + other_column)
        return graph
