"""The expedition's land: what each cell is, and the places that the mission visits."""

from dataclasses import dataclass
from enum import IntEnum

from ai.arrays import Array, Ints
from games.squad.terrain import Terrain

SIZE = 505  # cells along a side; each is a tile of 3 m

OBJECTIVES = (
    "Reach the cabin",
    "Take the artefact",
    "Find the hidden trail",
    "Defeat the warden in its lair",
)
CABIN, ARTEFACT, TRAIL, LAIR, DONE = range(len(OBJECTIVES) + 1)


class Biome(IntEnum):
    VALLEY = 0
    WOODLAND = 1
    FOREST = 2
    HEIGHTS = 3
    WATER = 4


class Ground(IntEnum):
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
    """One fills its cell."""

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
    clues: tuple[complex, complex]  # each nearer to the trailhead than the last
    trailhead: complex
    lair: complex
    supplies: Array  # energy and ammunition in turn
    covers: Array
    dens: Array  # [before and after the artefact is taken, band]
