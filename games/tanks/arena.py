"""A map made ready for play: its solid tiles, and tables that answer path and cover questions at once."""

import functools
import math
from typing import NamedTuple

import numpy as np

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import lean_kernel
from ai.rng import CounterRng
from games.engine.kernels import maths
from games.engine.kernels.tiles import TILE, centre_of, clear_line
from games.tanks import maps

SPAWN_CHOICES = 9
TIE_BREAK = 0.001  # metres
_HIDDEN_TILE = np.dtype([("rank", "i2"), ("tile", "i2"), ("gap", "f4")])
_WAYS = [(across, down) for down in (-1, 0, 1) for across in (-1, 0, 1) if across or down]


class Routes(NamedTuple):
    """Lookup tables. All but `nearest_first` are indexed by two tiles, [from, to]."""

    distance: Floats  # by the shortest path; infinite for solid tiles
    step_back: Ints  # the tile before `to` on that path, so [goal, here] is the next step towards a goal
    in_sight: Mask
    nearest_first: Ints  # [from, rank]: every tile, in order of distance
    first_hidden: Array  # [own tile, enemy's]: the nearest tile that may be cover, once it is found


class Arena:
    def __init__(self, tiles: str) -> None:
        self.tiles: Array = np.pad(maps.grid(tiles), 1, constant_values=maps.OBSTACLES[0])
        self.solid: Mask = np.isin(self.tiles, list(maps.OBSTACLES))
        self.centres: Floats = (np.indices(self.solid.shape)[::-1].reshape(2, -1).T + 0.5) * TILE
        self.kits: Floats = self.centres[self.tiles.ravel() == maps.KIT]
        self.middle: Floats = np.array(self.solid.shape[::-1]) * TILE / 2

    @functools.cached_property
    def routes(self) -> Routes:
        pairs = (self.solid.size, self.solid.size)
        exact, step_back, in_sight = (
            np.full(pairs, np.inf),
            np.full(pairs, -1, np.int16),
            np.zeros(pairs, bool),
        )
        _fill_tables(
            self.solid, *self._links(), exact, step_back, in_sight, np.zeros(self.solid.size, np.int64)
        )
        distance = exact.astype(np.float32)
        nearest_first = distance.argsort(kind="stable").astype(np.int16)
        return Routes(distance, step_back, in_sight, nearest_first, np.zeros(pairs, _HIDDEN_TILE))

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

    def _links(self) -> tuple[Ints, Floats]:
        """Returns each tile's eight neighbours, and how far they are: infinitely, if the way is blocked."""
        floor, width = ~self.solid.ravel(), self.solid.shape[1]
        tiles, (across, down) = np.arange(floor.size)[:, None], np.transpose(_WAYS)
        neighbours = (tiles + down * width + across) % floor.size
        beside = floor.take(tiles + across, mode="wrap") & floor.take(tiles + down * width, mode="wrap")
        linked = floor[tiles] & floor[neighbours] & beside  # a diagonal link may not cut a corner
        # Many paths are equally long, and taking the first found favours one end of the map. A tiny extra
        # length, the same for a link and its mirror image, breaks ties alike for both ends.
        extra = TIE_BREAK * CounterRng.seeded(np.abs(tiles + neighbours - (floor.size - 1))).uniform()
        return neighbours, np.where(linked, TILE * np.sqrt(across**2 + down**2) + extra, np.inf)


@functools.lru_cache(maxsize=8)
def arena_for(tiles: str) -> Arena:
    return Arena(tiles)


@lean_kernel
def _fill_tables(
    solid: Mask,
    neighbours: Ints,
    lengths: Floats,
    distance: Floats,
    step_back: Ints,
    in_sight: Mask,
    queue: Ints,
) -> None:
    for start in range(solid.size):
        if solid.flat[start]:
            continue
        _search(start, neighbours, lengths, distance[start], step_back[start], queue)
        x, y = centre_of(solid, start)
        for end in range(solid.size):
            to_x, to_y = centre_of(solid, end)
            in_sight[start, end] = clear_line(solid, x, y, to_x, to_y)


@lean_kernel
def _search(
    start: int, neighbours: Ints, lengths: Floats, distance: Floats, before: Ints, queue: Ints
) -> None:
    """This is Dijkstra's search. Scipy's gives the same paths, but importing it would slow every start."""
    distance[start], queue[0], head, tail = 0.0, start, 0, 1
    while head < tail:
        nearest = head  # the frontier is short enough to search from end to end
        for place in range(head + 1, tail):
            if distance[queue[place]] < distance[queue[nearest]]:
                nearest = place
        tile, queue[nearest] = queue[nearest], queue[head]
        head += 1
        for way, neighbour in enumerate(neighbours[tile]):
            further = distance[tile] + lengths[tile, way]
            if further < distance[neighbour]:
                if distance[neighbour] == math.inf:
                    queue[tail] = neighbour
                    tail += 1
                distance[neighbour], before[neighbour] = further, tile
