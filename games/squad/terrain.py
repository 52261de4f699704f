"""What an arena and the expedition's land have in common: tiles that block, slow and hide."""

from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

import numpy as np

from ai.arrays import Floats, Mask
from ai.kernel import kernel_friendly
from games.engine.kernels.tiles import TILE


@dataclass(eq=False)
class Terrain:
    """Each array is indexed as [row, column]. A *node* is a tile's number, counted row by row."""

    solid: Mask  # nobody walks here
    opaque: Mask  # it stops shots and sight too
    height: Floats  # metres; it is empty if the ground is flat
    pace: Floats  # the share of top speed; 0 where solid
    hides: Mask

    def node_at(self, place: complex) -> int:
        return node_at(self.solid, place)

    def centre(self, node: int) -> complex:
        return centre_of(self.solid, node)


AnyTerrain = TypeVar("AnyTerrain", bound=Terrain)


@kernel_friendly
def node_at(solid: Mask, place: complex) -> int:
    return int(place.imag / TILE) * int(solid.shape[1]) + int(place.real / TILE)


@kernel_friendly
def centre_of(solid: Mask, node: int) -> complex:
    width = int(solid.shape[1])
    return complex((node % width + 0.5) * TILE, (node // width + 0.5) * TILE)


class Grids(NamedTuple):
    """The terrain of every round in a batch, for the kernels. Each array is indexed as [round, row, column]."""

    solid: Mask
    opaque: Mask
    height: Floats
    pace: Floats
    hides: Mask

    @classmethod
    def like(cls, terrain: Terrain, rounds: int) -> "Grids":
        """Gives every round a copy of this terrain."""
        return cls._make(np.repeat(getattr(terrain, name)[None], rounds, axis=0) for name in cls._fields)

    def keep(self, row: int, terrain: AnyTerrain) -> AnyTerrain:
        """Makes this the terrain of one round. What it returns shares these arrays, which halves the memory."""
        for name, grid in self._asdict().items():
            grid[row] = getattr(terrain, name)
        return replace(terrain, **{name: grid[row] for name, grid in self._asdict().items()})
