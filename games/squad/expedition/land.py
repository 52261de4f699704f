"""The expedition's land: what each cell is, and the places that the mission visits."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ai.arrays import Array, Floats, Ints
from games.squad.rules import Paces
from games.squad.terrain import Terrain

SIZE = 505  # cells along a side; each is a tile of 3 m

DONE = 4  # every mission has this many objectives
CABIN, ARTEFACT, TRAIL, LAIR = range(DONE)  # those of the first mission


class Biome(IntEnum):
    VALLEY = 0
    WOODLAND = 1
    FOREST = 2
    HEIGHTS = 3
    WATER = 4


class GroundType(IntEnum):
    GRASS = 0
    TALL_GRASS = 1
    SCREE = 2
    MOSS = 3
    SNOW = 4
    SHALLOWS = 5
    DEEP = 6
    CLIFF = 7
    TRACK = 8
    TRAIL = 9  # the hidden one
    BOARDS = 10
    LAIR = 11


class Prop(IntEnum):
    """An obstacle that fills its cell."""

    NONE = 0
    TREE = 1
    PINE = 2
    BOULDER = 3
    THICKET = 4
    WALL = 5


@dataclass(eq=False)
class Land(Terrain):
    """Water stands at height 0."""

    biome: Ints
    ground: Ints
    prop: Ints

    start: complex
    cabin: complex  # its middle
    door: complex
    artefact: complex
    clues: Array  # two, the second nearer to the trailhead
    trailhead: complex
    lair: complex
    supplies: Array  # energy and ammunition in turn
    covers: Array
    dens: Array  # indexed as [0 before the artefact is taken and 1 after, band]
    ways: Array  # points along the two cleared paths: to the cabin, and from there to the first clue

    def cell(self, row: int, column: int) -> tuple[int, int, int]:
        """Returns the ground, prop and biome as Python integers, since numpy's are slow to compare with an enum."""
        return self.ground.item(row, column), self.prop.item(row, column), self.biome.item(row, column)


def terrain_of(ground: Ints, prop: Ints, height: Floats, paces: Paces) -> Terrain:
    """Works out what the cells mean for walking, shooting and hiding."""
    opaque = (prop != Prop.NONE) | (ground == GroundType.CLIFF)
    solid = opaque | (ground == GroundType.DEEP)
    pace = np.array([getattr(paces, kind.name.lower(), 1.0) for kind in GroundType], np.float32)[ground]
    return Terrain(solid, opaque, height.astype(np.float32), pace * ~solid, ground == GroundType.TALL_GRASS)
