"""Where people can start, so that they fit and no two overlap."""

from collections.abc import Sequence

import numpy as np
import shapely

from ai.arrays import Array, Floats, Ints, Mask
from ai.kernel import lean_kernel
from ai.messages import N_
from ai.rng import CounterRng
from ai.schema import DefinitionError
from ai.steering.vectors import dot
from games.evacuation.floorplan.layout import BuildingGeometry
from games.evacuation.floorplan.map_schema import Party
from games.evacuation.floorplan.shape_schema import Shape
from games.evacuation.rules import MAX_RADIUS

GRAIN = 0.1  # metres between the points that are tried
MIN_SPACING, EASY_SPACING = 2 * MAX_RADIUS + 0.005, 0.75
MIN_ROOM = 12  # a sealed pocket with fewer sites than this is a gap behind furniture, and not a room


def spaced(points: Array, apart: float) -> Mask:
    """Keeps each point in turn, unless it is nearer than `apart` to one that has been kept already."""
    columns, lines = (
        ((axis - axis.min()) / apart).astype(np.int64) + 1 for axis in (points.real, points.imag)
    )
    latest, earlier = np.full((lines.max() + 2, columns.max() + 2), -1), np.full(len(points), -1)
    taken = np.ones(len(points), bool)
    _thin_out(np.ascontiguousarray(points), lines, columns, apart, latest, earlier, taken)
    return taken


@lean_kernel
def _thin_out(
    points: Array, lines: Ints, columns: Ints, apart: float, latest: Ints, earlier: Ints, taken: Mask
) -> None:
    """Each square of a grid has a chain of the points kept in it: `latest` is its head, and `earlier` its links."""
    for number in range(len(points)):
        point, line, column = points[number], lines[number], columns[number]
        for square in range(9):
            other = latest[line + square // 3 - 1, column + square % 3 - 1]
            while other >= 0 and taken[number]:
                taken[number] = dot(points[other] - point, points[other] - point) >= apart * apart
                other = earlier[other]
        if taken[number]:
            earlier[number], latest[line, column] = latest[line, column], number


def points_in(area: Shape, layout: BuildingGeometry, room: float, grain: float = GRAIN) -> Array:
    """Returns points of the area that have `room` round them. `area` must be part of the floor."""
    if area.is_empty:
        return np.zeros(0, complex)
    left, top, right, bottom = area.bounds
    x, y = np.meshgrid(np.arange(left + grain / 2, right, grain), np.arange(top + grain / 2, bottom, grain))
    shapely.prepare(area)
    points = np.append(
        (x + 1j * y)[shapely.contains_xy(area, x, y)], complex(*area.point_on_surface().coords[0])
    )
    found: Array = points[layout.room_at(points) >= room].round(3)
    return found


def assign_sites(
    parties: Sequence[Party], floor: Shape, layout: BuildingGeometry, way_out: Floats, seats: Array
) -> list[Array]:
    """Gives each party its own starting sites, seats first. It refuses one that does not fit or is shut in."""
    areas = [shapely.Polygon(party.area) for party in parties]
    distinct = dict.fromkeys(sorted(areas, key=lambda area: area.area))
    candidates = np.concatenate([seats, *(points_in(area & floor, layout, MAX_RADIUS) for area in distinct)])
    kept = np.flatnonzero(spaced(candidates, MIN_SPACING)) if len(candidates) else np.zeros(0, int)
    sites, is_seat = candidates[kept], kept < len(seats)
    sealed = np.isinf(way_out.take(layout.cells_at(sites)))
    within = [np.flatnonzero(shapely.intersects_xy(area, sites.real, sites.imag)) for area in areas]
    for number, own in enumerate(within):
        _check_way_out(number, sites[own], sealed[own])
    within = [own[~sealed[own]] for own in within]
    owners = _owners(parties, within, len(sites))
    return [
        sites[owners == number][np.argsort(~is_seat[owners == number], kind="stable")]
        for number in range(len(parties))
    ]


def _check_way_out(number: int, sites: Array, sealed: Mask) -> None:
    if not len(sites):
        raise DefinitionError("nobody fits here: this area has no free floor", ("people", number, "area"))
    shut_in = sites[sealed]
    for site in shut_in:
        if sealed.all() or np.count_nonzero(abs(shut_in - site) < 1.5) >= MIN_ROOM:
            raise DefinitionError(
                "people near [{x:.1f}, {y:.1f}] are sealed in: no exit can be reached from there "
                "by a way at least 0.5 m wide",
                ("people", number),
                x=site.real,
                y=site.imag,
            )


def _owners(parties: Sequence[Party], within: Sequence[Ints], sites: int) -> Ints:
    """Where areas overlap, each party first gets what it needs, and then the rest is dealt out evenly."""
    owners, rng = np.full(sites, -1), CounterRng.seeded(np.arange(sites))
    claims, shuffled = np.bincount(np.concatenate(within), minlength=sites), rng.uniform(0)
    for number in sorted(range(len(parties)), key=lambda number: len(within[number])):
        free, count = within[number][owners[within[number]] < 0], parties[number].count
        if len(free) < count:
            beside = N_(", beside the other people in it") if len(free) < len(within[number]) else ""
            raise DefinitionError(
                "too many people: {count:,} do not fit in this area, which has room for {room:,}{beside}",
                ("people", number, "count"),
                count=count,
                room=len(free),
                beside=beside,
            )
        owners[free[np.argsort(claims[free] + shuffled[free], kind="stable")[:count]]] = number
    spare, best = owners < 0, np.zeros(sites)
    for number, own in enumerate(within):
        bids = CounterRng(rng.keys[own]).uniform(1, number)
        won = spare[own] & (bids >= best[own])
        owners[own[won]], best[own[won]] = number, bids[won]
    return owners


def draw_sites(sites: Array, preferred: Mask, count: int, rng: CounterRng) -> Array:
    """Picks `count` sites at random: the `preferred` first, and then those with room between them."""
    shuffled = np.argsort(rng.uniform(np.arange(len(sites))) - preferred, kind="stable")
    easy = spaced(sites[shuffled], EASY_SPACING) | preferred[shuffled]
    chosen: Array = sites[shuffled[np.argsort(~easy, kind="stable")[:count]]]
    return chosen
