"""Works out people's routes for the inspector's overlays, because frames do not store them."""

import numpy as np

from ai.arrays import Floats
from ai.flow_fields import downhill
from games.engine.frame import Frame
from games.evacuation.floorplan.plan import PreparedFloor
from games.evacuation.records import CELL, FLAMES, LEAVING, LONGEST_ROUTE, NONE, OUT, TICKS_PER_SECOND


class RouteOverlay:
    """Like the people's own routes, these follow a spreading fire once a second. They leave out its smoke."""

    def __init__(self, plan: PreparedFloor) -> None:
        self._plan, self._layout, self._routes = plan, plan.layout, plan.routes
        self._obstacles: object = None
        self._fire: object = None

    def field(self, frame: Frame, agent: int) -> Floats | None:
        """Returns the distance field that a person follows, as a grid, or None if it is not leaving."""
        status = frame["status"][agent]
        if status not in (LEAVING, OUT) or frame["exit"][agent] == NONE:
            return None
        self._catch_up(frame)
        number = self._routes.to_safety if status == OUT else int(frame["exit"][agent])
        self._routes.prepare([number])
        found: Floats = self._routes.fields[number].reshape(self._plan.shape)
        return found

    def route(self, frame: Frame, agent: int) -> list[complex]:
        """Returns the path that the person would take if it were alone."""
        distances, points = self.field(frame, agent), [complex(*frame["position"][agent])]
        if distances is None:
            return []
        while len(points) < LONGEST_ROUTE:
            [cell] = self._layout.cells_at(np.array(points[-1:]))
            if not 0 < distances.take(cell) < np.inf:
                break
            points.append(points[-1] + CELL * downhill(distances.ravel(), cell, self._plan.shape[1]))
        return points

    def _catch_up(self, frame: Frame) -> None:
        plan, doors = self._plan, np.flatnonzero(frame["door_closed"])
        crates = frame["crates"][frame["crate_down"]] @ np.array([1, 1j])
        rubble = plan.drawing.rubble_at(frame.tick)
        obstacles = (doors.tolist(), crates.tolist(), rubble)
        fire = (frame.round, frame.tick // TICKS_PER_SECOND) if frame["fire"].any() else ()
        if (obstacles, fire) == (self._obstacles, self._fire):
            return
        if obstacles != self._obstacles:
            self._layout = plan.layout_with(doors, crates, rubble)
        self._obstacles, self._fire = obstacles, fire
        if self._layout is plan.layout and not fire:
            self._routes = plan.routes
        else:
            alight = (frame["fire"] == FLAMES).repeat(2, axis=0).repeat(2, axis=1)
            self._routes = plan.routes_over(self._layout, np.where(alight, np.inf, self._layout.costs))
