"""Builds a puzzle's plan into its floor: it opens the doors, and puts up the pillars."""

import shapely

from games.evacuation.floorplan.map_schema import Drawing, Table
from games.evacuation.floorplan.puzzle_schema import DOOR, PILLAR, WIDEN

PILLAR_WIDTH = 1.0


def fitted(drawing: Drawing) -> Drawing:
    if not (puzzle := drawing.puzzle) or not puzzle.plan:
        return drawing
    openings = [puzzle.site(fitting.site).area for fitting in drawing.fittings(DOOR, WIDEN)]
    cut = shapely.union_all([shapely.Polygon(), *map(shapely.Polygon, openings)])
    walls = [part for wall in drawing.walls for part in shapely.get_parts(shapely.LineString(wall) - cut)]
    discs = [Table(shape="circle", at=each.at, size=(PILLAR_WIDTH,) * 2) for each in drawing.fittings(PILLAR)]
    changes = {
        "walkable": (*drawing.walkable, *openings),
        "walls": tuple(tuple(wall.coords) for wall in walls if wall.length),
        "obstacles": (*drawing.obstacles, *(tuple(disc.polygon.exterior.coords[:-1]) for disc in discs)),
        "exits": puzzle.exits_with(puzzle.plan, drawing.exits),
    }
    return drawing.model_copy(update=changes)
