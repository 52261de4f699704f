"""What an arena and the expedition's land have in common: tiles that block, slow and hide."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ai.arrays import Floats, Mask
from ai.kernel import kernel_friendly
from games.engine.kernels.tiles import TILE


@dataclass(eq=False)
class Terrain:
    """Each array is indexed as [row, column]. A *node* is a tile's number, counted row by row."""

    solid: Mask  # nobody walks here
    opaque: Mask  # it stops shots and sight too
    height: Floats  # metres
    pace: Floats  # the share of top speed; 0 where solid
    hides: Mask

    def node_at(self, place: complex) -> int:
        return node_at(self.solid, place)

    def centre(self, node: int) -> complex:
        return centre_of(self.solid, node)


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
    def of(cls, terrains: Sequence[Terrain]) -> "Grids":
        return cls._make(np.stack([getattr(each, name) for each in terrains]) for name in cls._fields)
