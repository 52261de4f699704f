"""Behaviours among neighbours, for arrays of agents. Together they make a flock: Reynolds's boids."""

from dataclasses import dataclass

import numpy as np

from ai.arrays import Ints
from ai.steering.behaviours import arrive, flee
from ai.steering.combining import by_weight
from ai.steering.vectors import Vectors, unit


@dataclass(frozen=True)
class Neighbours:
    """Lists pairs among `count` agents: agent `other[i]` is a neighbour of agent `me[i]`."""

    me: Ints
    other: Ints
    count: int

    @classmethod
    def within(cls, positions: Vectors, radius: float, groups: Ints | None = None) -> "Neighbours":
        """Finds the agents within `radius` of each other. If `groups` are given, they must be in the same one."""
        from scipy.spatial import KDTree  # slow to import

        tree = KDTree(np.column_stack([positions.real, positions.imag]))
        pairs = tree.query_pairs(radius, output_type="ndarray")
        if groups is not None:
            pairs = pairs[groups[pairs[:, 0]] == groups[pairs[:, 1]]]
        first, second = pairs[np.lexsort(pairs.T)].T  # a sum's last bits depend on its order
        return cls(np.concatenate([first, second]), np.concatenate([second, first]), len(positions))

    def total(self, vectors: Vectors) -> Vectors:
        """Takes a vector for each pair, and adds them up for each agent."""
        totals = np.zeros(self.count, complex)
        np.add.at(totals, self.me, vectors)
        return totals

    def mean(self, vectors: Vectors) -> Vectors:
        """Works like `total`, but takes the mean. An agent with no neighbours gets zero."""
        counts: Ints = np.bincount(self.me, minlength=self.count).clip(1)
        return self.total(vectors) / counts


def separation(positions: Vectors, neighbours: Neighbours, room: float) -> Vectors:
    """Flees every neighbour that is nearer than `room`. In a crush the sum may pass 1."""
    return neighbours.total(flee(positions[neighbours.me], positions[neighbours.other], room))


def cohesion(positions: Vectors, neighbours: Neighbours, slowing: float) -> Vectors:
    """Arrives at the middle of its neighbours."""
    middle = positions + neighbours.mean(positions[neighbours.other] - positions[neighbours.me])
    return arrive(positions, middle, slowing)


def alignment(velocities: Vectors, neighbours: Neighbours) -> Vectors:
    """Goes the way that its neighbours go."""
    return unit(neighbours.mean(velocities[neighbours.other]))


def flock(
    positions: Vectors,
    velocities: Vectors,
    sight: float,
    room: float,
    weights: tuple[float, float, float] = (2.0, 1.0, 1.0),
) -> Vectors:
    """Combines separation, cohesion and alignment among agents in `sight`, with `weights` in that order."""
    near = Neighbours.within(positions, sight)
    urges = separation(positions, near, room), cohesion(positions, near, sight), alignment(velocities, near)
    return by_weight(urges, weights)
