"""What stands in people's way: crates on their routes, and rubble that falls on them."""

import numpy as np
import shapely

from ai.arrays import Array, Floats, Ints, Mask
from ai.flow_fields import cell_under, downhill
from ai.kernel import lean_kernel
from games.evacuation.floorplan.building import Building
from games.evacuation.records import CELL, CRATE, LEAVING, LONGEST_ROUTE, NONE, SAFE, TRAPPED, WORKING

SHOULDER = 0.2  # metres to each side of a route that a person needs
ROOM = 0.3  # metres from a wall, for somebody who climbs out of the rubble


def note_crates_in_the_way(building: Building, people: Array) -> None:
    """A crate is in the way once it has lain on somebody's shortest way out, as that would be without it."""
    if (building.crate_down & ~building.crate_in_the_way).any():
        plan, indoors = building.plan, (people["status"] == LEAVING) | (people["status"] == TRAPPED)
        walked, fields = np.zeros(plan.shape, bool), plan.routes.fields[: len(plan.exits)]
        cells = people["cell"][indoors]
        # Each is followed to its own exit, and to the one that is nearest with no crates down.
        for exits in (people["exit"][indoors], fields[:, cells].argmin(axis=0)):
            _trace_routes(walked.ravel(), cells, exits, fields, plan.layout.costs)
        places = plan.layout.centres(np.flatnonzero(walked))
        for number in np.flatnonzero(building.crate_down):
            apart = places - building.crates[number]
            distances = np.maximum(abs(apart.real), abs(apart.imag))
            building.crate_in_the_way[number] |= (distances < CRATE / 2 + SHOULDER).any()


@lean_kernel
def _trace_routes(walked: Mask, cells: Ints, exits: Ints, fields: Floats, costs: Floats) -> None:
    columns = costs.shape[1]
    for number in range(len(cells)):
        cell, way = cells[number], exits[number]
        place = complex(cell % columns + 0.5, cell // columns + 0.5) * CELL
        for _ in range(LONGEST_ROUTE):
            if way == NONE or cell == NONE or not 0 < fields[way, cell] < np.inf:
                break
            walked[cell] = True
            place += CELL * downhill(fields[way], cell, columns)
            cell = cell_under(costs, place, CELL)


def climb_out_of_rubble(building: Building, people: Array, hurt: Mask) -> None:
    """Whoever the rubble falls on is hurt, and moves to the nearest free floor."""
    rubble = shapely.union_all([*map(shapely.Polygon, building.rubble)])
    places, layout = people["position"], building.layout
    present = (people["status"] >= WORKING) & (people["status"] <= SAFE)
    under = present & shapely.intersects_xy(rubble, places.real, places.imag)
    cells = np.flatnonzero(layout.open)
    cells = cells[layout.room_at(layout.centres(cells)) >= ROOM]
    for number in np.flatnonzero(under) if len(cells) else ():
        apart = layout.centres(cells) - places[number]
        cell = cells[(apart.real**2 + apart.imag**2).argmin()]
        people["cell"][number], people["velocity"][number], hurt[number] = cell, 0, True
        people["position"][number] = people["goal"][number] = layout.centres(cell)
