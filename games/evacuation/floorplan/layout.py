"""The building as it stands at one time: its walls, and what each cell of its floor costs to cross."""

import functools

import numpy as np
import shapely

from ai.arrays import Array, Floats, Ints, Mask
from ai.crowd.walls import Walls, clearances, index_walls
from ai.flow_fields import cell_under
from ai.kernel import lean_kernel
from games.evacuation.floorplan.shape_schema import Shape
from games.evacuation.records import CELL

NARROWEST = 0.47  # the narrowest gap that a route may use
WALL_MARGIN, WALL_COST = 0.5, 1.0  # within this margin a metre costs more, by up to WALL_COST at the wall


class BuildingGeometry:
    """`barriers` are lines that nobody can cross, such as closed doors."""

    def __init__(self, floor: Shape, barriers: list[Shape], origin: complex, shape: tuple[int, int]) -> None:
        self.origin, self.shape = origin, shape
        extent, ends = complex(shape[1], shape[0]) * CELL, _segments_of(floor, *barriers)
        self.walls = index_walls(ends, origin, extent)
        shapely.prepare(floor)
        centres = self.centres(np.arange(shape[0] * shape[1]))
        inside = shapely.contains_xy(floor, centres.real, centres.imag)
        self._plugged = index_walls(np.concatenate([ends, _plugs(floor, ends)]), origin, extent)
        room = np.zeros(len(centres))
        room[inside] = self.room_at(centres[inside])
        nearness = np.maximum(1 - room / WALL_MARGIN, 0)
        # Two cells that are each over half a cell from any wall can have none between them.
        costs = np.where(room > CELL * 0.505, 1 + WALL_COST * nearness * nearness, np.inf)
        self.costs: Floats = costs.reshape(shape)

    def centres(self, cells: Ints) -> Array:
        lines, columns = np.divmod(cells, self.shape[1])
        centres: Array = self.origin + (columns + 0.5) * CELL + 1j * ((lines + 0.5) * CELL)
        return centres

    def room_at(self, points: Array) -> Floats:
        """Returns how far each point is from a wall, or from a gap that is too narrow to use."""
        return clearances(self._plugged, points)

    def cells_at(self, points: Array) -> Ints:
        """Gives cell 0, which is in the border, for a point with no open cell near it."""
        cells = np.zeros(len(points), np.int64)
        _find_cells(self.costs, points - self.origin, cells)
        return cells

    def cells_in(self, area: Shape) -> Ints:
        """Returns the cells in the area that are not walls."""
        left, top, right, bottom = area.bounds
        y, x = ((np.arange(count) + 0.5) * CELL for count in self.shape)
        lines = np.flatnonzero(abs(y + self.origin.imag - (top + bottom) / 2) <= (bottom - top) / 2)
        columns = np.flatnonzero(abs(x + self.origin.real - (left + right) / 2) <= (right - left) / 2)
        cells = (lines[:, None] * self.shape[1] + columns).ravel()
        centres = self.centres(cells)
        found: Ints = cells[shapely.contains_xy(area, centres.real, centres.imag) & self.open.take(cells)]
        return found

    @functools.cached_property
    def open(self) -> Mask:
        return np.isfinite(self.costs)


def walls_round(floor: Shape, origin: complex, shape: tuple[int, int]) -> Walls:
    return index_walls(_segments_of(floor), origin, complex(shape[1], shape[0]) * CELL)


def _segments_of(*shapes: Shape) -> Floats:
    """Returns the edges of polygons and of lines, as an array [segment, end, axis]."""
    parts = shapely.get_parts([shape.boundary if shape.area else shape for shape in shapes])
    points, owners = shapely.get_coordinates(parts, return_index=True)
    ends: Floats = np.stack([points[:-1], points[1:]], axis=1)[owners[:-1] == owners[1:]].round(6)
    return ends[(ends[:, 0] != ends[:, 1]).any(axis=1)]  # type: ignore[no-any-return]


@lean_kernel
def _find_cells(costs: Floats, offsets: Array, cells: Ints) -> None:
    for number in range(len(offsets)):
        cells[number] = max(cell_under(costs, offsets[number], CELL), 0)


def _plugs(floor: Shape, ends: Floats) -> Floats:
    """Makes a segment across each gap that is too narrow for a person, so that no route leads into one."""
    lines = shapely.linestrings(ends)
    one, other = shapely.STRtree(lines).query(lines, "dwithin", NARROWEST)
    gaps = shapely.shortest_line(lines[one[one < other]], lines[other[one < other]])
    gaps = shapely.get_coordinates(gaps[shapely.length(gaps) > CELL / 4]).reshape(-1, 2, 2).round(6)
    middles = gaps.mean(axis=1)
    across = shapely.contains_xy(floor, middles[:, 0], middles[:, 1])
    plugs: Floats = np.unique(gaps[across], axis=0)
    return plugs
