"""A map made ready for play: its solid tiles, and tables that answer path and cover questions at once."""

import functools
import math
from typing import NamedTuple

import numpy as np
from scipy.sparse import csgraph, csr_array

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import kernel
from ai.rng import CounterRng
from games.engine.kernels import maths
from games.engine.kernels.tiles import TILE, centre_of, clear_line
from games.tanks import maps

SPAWN_CHOICES = 9
TIE_BREAK = 0.001  # metres


class Routes(NamedTuple):
    """Lookup tables. All but the last are indexed by two tiles, [from, to]."""

    distance: Floats  # by the shortest path; infinite for solid tiles
    step_back: Ints  # the tile before `to` on that path, so [goal, here] is the next step towards a goal
    in_sight: Mask
    nearest_first: Ints  # [from, rank]: every tile, in order of distance


class Arena:
    def __init__(self, tiles: str) -> None:
        self.tiles: Array = np.pad(maps.grid(tiles), 1, constant_values=maps.OBSTACLES[0])
        self.solid: Mask = np.isin(self.tiles, list(maps.OBSTACLES))
        self.centres: Floats = (np.indices(self.solid.shape)[::-1].reshape(2, -1).T + 0.5) * TILE
        self.kits: Floats = self.centres[self.tiles.ravel() == maps.KIT]
        self.middle: Floats = np.array(self.solid.shape[::-1]) * TILE / 2

    @functools.cached_property
    def routes(self) -> Routes:
        distance, step_back = csgraph.dijkstra(self._graph(), directed=False, return_predecessors=True)
        distance = distance.astype(np.float32)
        nearest_first = distance.argsort(kind="stable").astype(np.int16)
        return Routes(distance, step_back.astype(np.int16), _sight_table(self.solid), nearest_first)

    def spawn_tiles(self, seat: int, seats: int) -> tuple[Ints, int]:
        """Sorts the floor tiles by distance from the seat's home, and says how many of the first it may start on."""
        marked = np.flatnonzero(self.tiles.ravel() == maps.SPAWNS[seat])
        if (self.tiles == maps.SPAWNS[seats - 1]).any():
            home, choices = self.centres[marked[0]], 1
        else:
            angle = 180 + 360 * seat / seats
            home = self.middle + (self.middle - 2 * TILE) * (maths.cos(angle), maths.sin(angle))
            choices = SPAWN_CHOICES
        floor = np.flatnonzero(~self.solid)
        gaps = ((self.centres[floor] - home) ** 2).sum(axis=1).round(4)
        # Tiles at the same distance are all in or all out, or mirrored seats would get different tiles.
        return floor[gaps.argsort(kind="stable")], int((gaps <= np.sort(gaps)[choices - 1]).sum())

    def _graph(self) -> csr_array:
        """Links each floor tile to its neighbours, diagonal ones too unless that would cut a corner."""
        floor, width = ~self.solid.ravel(), self.solid.shape[1]
        tiles = np.flatnonzero(floor)
        starts, ends, lengths = [], [], []
        for across, down in ((1, 0), (0, 1), (1, 1), (-1, 1)):
            below = tiles + down * width
            linked = tiles[floor[below + across] & floor[tiles + across] & floor[below]]
            starts.append(linked)
            ends.append(linked + down * width + across)
            lengths.append(np.full(len(linked), TILE * math.sqrt(across**2 + down**2)))
        start, end = np.concatenate(starts), np.concatenate(ends)
        # Many paths are equally long, and taking the first found favours one end of the map. A tiny extra
        # length, the same for a link and its mirror image, breaks ties alike for both ends.
        extra = TIE_BREAK * CounterRng.seeded(np.abs(start + end - (floor.size - 1))).uniform()
        return csr_array((np.concatenate(lengths) + extra, (start, end)), shape=(floor.size, floor.size))


@functools.lru_cache(maxsize=8)
def arena_for(tiles: str) -> Arena:
    return Arena(tiles)


@kernel
def _sight_table(solid: Mask) -> Mask:
    table = np.zeros((solid.size, solid.size), np.bool_)
    for start in range(solid.size):
        x, y = centre_of(solid, start)
        for end in range(solid.size):
            to_x, to_y = centre_of(solid, end)
            table[start, end] = clear_line(solid, x, y, to_x, to_y)
    return table
