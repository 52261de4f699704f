"""Random floor plans that try to trip the crowd up: narrow doors, thin and slanting walls, and clutter."""

import itertools

import numpy as np
import shapely
from shapely import affinity

from ai.arrays import Json
from games.evacuation.floorplan.shape_schema import Shape

NARROWEST = 0.5


def random_plan(seed: int, speed: float | None = None) -> Json:
    """Two to six rooms, each with a way out, turned to any angle. Every plan has a door of the NARROWEST."""
    rng = np.random.default_rng(seed)
    xs, ys = (np.cumsum([0, *rng.uniform(3, 7, count)]) for count in (rng.integers(2, 4), rng.integers(1, 3)))
    half, rooms = rng.choice([0.01, 0.05, 0.1, 0.4]), {}
    for (column, x), (line, y) in itertools.product(enumerate(xs[:-1]), enumerate(ys[:-1])):
        rooms[column, line] = shapely.box(x + half, y + half, xs[column + 1] - half, ys[line + 1] - half)
    widths = itertools.chain([NARROWEST], rng.choice([NARROWEST, 0.6, 0.8, 1.2], 8))
    way_out = _door(rng, next(widths), 0, ys[:2], half, upright=True, depth=1.5)
    doors = [way_out]
    for column, line in list(rooms)[1:]:  # each opens on the room to its left or the one above
        upright = line == 0 or (column > 0 and rng.random() < 0.5)
        wall, span = (xs[column], ys[line : line + 2]) if upright else (ys[line], xs[column : column + 2])
        doors.append(_door(rng, next(widths), wall, span, half, upright, depth=half + 0.01))
    floor, obstacles = shapely.union_all([*rooms.values(), *doors]), []
    for _ in range(rng.integers(0, 12)):
        middle = rng.uniform((0, 0), (xs[-1], ys[-1]))
        lump = shapely.MultiPoint(middle + rng.uniform(-1, 1, (rng.integers(3, 7), 2))).convex_hull
        if lump.area > 0.05 and lump.distance(way_out) > 0.1 and _in_one_piece(floor - lump):
            floor -= lump
            obstacles.append(lump)
    angle = rng.choice([0, rng.uniform(0, 360), rng.uniform(0, 360)])

    def turned(shape: Shape) -> list[list[float]]:
        return [list(point) for point in affinity.rotate(shape, angle, (0, 0)).exterior.coords[:-1]]

    counts = [max(int((room & floor).area * rng.uniform(0.1, 0.8)), 1) for room in rooms.values()]
    return {
        "walkable": [*map(turned, [*rooms.values(), *doors])],
        "obstacles": [*map(turned, obstacles)],
        "exits": [turned(way_out & shapely.box(-2, 0, -1, ys[1]))],
        "people": [
            {"count": count, "area": turned(room), "speed": speed}
            for count, room in zip(counts, rooms.values(), strict=True)
        ],
    }


def _door(
    rng: np.random.Generator,
    width: float,
    wall: float,
    span: np.ndarray,
    half: float,
    upright: bool,
    depth: float,
) -> Shape:
    start = rng.uniform(span[0] + half, span[1] - half - width)
    if upright:
        return shapely.box(wall - depth, start, wall + half + 0.01, start + width)
    return shapely.box(start, wall - depth, start + width, wall + half + 0.01)


def _in_one_piece(floor: Shape) -> bool:
    """Says whether a body as wide as the narrowest door can reach all of the floor."""
    return bool(floor.geom_type == floor.buffer(0.001 - NARROWEST / 2).geom_type == "Polygon")
