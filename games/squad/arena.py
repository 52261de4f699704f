"""A map made ready for play: its solid tiles, its navigation graph, and the places on it."""

import functools

import numpy as np

from ai.arrays import Array, Floats
from ai.navigation import Graph, dijkstra, shortest_path
from games.engine.kernels.tiles import TILE
from games.squad import maps
from games.squad.terrain import Terrain

REMEMBERED_PATHS = 50_000


class Arena(Terrain):
    def __init__(self, tiles: str) -> None:
        self.tiles = maps.walled(tiles)
        solid = np.isin(self.tiles, list(maps.OBSTACLES))
        flat, pace = np.zeros((0, 0), np.float32), (~solid).astype(np.float32)
        super().__init__(solid, opaque=solid, height=flat, pace=pace, hides=np.zeros_like(solid))
        self.graph = Graph.from_grid(~self.solid, TILE)
        self.floor = list(self.graph.positions.values())
        self.path = functools.lru_cache(REMEMBERED_PATHS)(self._plan)

    def places(self, *marks: str) -> Array:
        """Returns the centres of the tiles that have one of these marks."""
        nodes = np.flatnonzero(np.isin(self.tiles, marks)).tolist()
        return np.array([self.graph.positions[node] for node in nodes], complex)

    @functools.cached_property
    def walks(self) -> tuple[Floats, Floats]:
        """Returns two tables of walking distances, indexed as [supply, node] and as [cover, node]."""
        return self._walks(maps.ENERGY, maps.AMMO), self._walks(maps.COVER)

    def _walks(self, *marks: str) -> Floats:
        places = self.places(*marks)
        table = np.full((len(places), self.solid.size), np.inf)
        for row, place in zip(table, places, strict=True):
            costs = dijkstra(self.graph, self.node_at(place))
            row[list(costs)] = list(costs.values())
        return table

    def _plan(self, start: int, goal: int) -> list[int]:
        """Returns the nodes after `start`. There is always a path, because a valid map is connected."""
        return shortest_path(self.pace, start, goal, TILE)


@functools.lru_cache(maxsize=8)
def arena_for(tiles: str) -> Arena:
    return Arena(tiles)
