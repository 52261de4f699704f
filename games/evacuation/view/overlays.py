"""What the inspector adds to the building for one person. The distance field is among the layers."""

import numpy as np

from ai.arrays import Array
from games.engine.frame import Frame
from games.engine.language import tr, trc
from games.evacuation import records
from games.evacuation.route_overlay import RouteOverlay
from games.evacuation.view.batch_draw import BatchDrawer, as_points, degrees
from games.ui.graphics import theme
from games.ui.graphics.emblems import team_colour
from games.ui.graphics.theme import SMALL

POINTS_A_SECOND = 44  # the length of an arrow for one metre a second
LONGEST = 130


class Overlays:
    def __init__(self, routes: RouteOverlay) -> None:
        self._routes = routes
        self._route: tuple[object, Array] | None = None

    def route(self, drawer: BatchDrawer, frame: Frame, agent: int, place: complex) -> None:
        # It is traced anew in the one tick of five in which the world has nothing extra to do.
        moment = (agent, frame.round, (frame.tick + 1) // records.TICKS_PER_DECISION)
        if self._route is None or self._route[0] != moment:
            self._route = moment, np.array(self._routes.route(frame, agent), complex)
        if len(route := self._route[1]) > 1:
            drawer.canvas.line(theme.ACCENT, [*map(drawer.point, (place, *route[2::2], route[-1]))], 2)
            drawer.canvas.circle(theme.ACCENT, drawer.point(route[-1]), 5)

    def slots(self, drawer: BatchDrawer, frame: Frame, agent: int, places: Array) -> None:
        """Draws where each member of the agent's group belongs, and how far from there it is."""
        if (group := int(frame["group"][agent])) < 0:
            return
        members = (frame["group"] == group) & frame["formed"]
        for place, slot in zip(places[members], as_points(frame["slot"][members]), strict=True):
            drawer.canvas.line(theme.WHITE, [drawer.point(place), drawer.point(place + slot)])
            drawer.canvas.circle(team_colour(group), drawer.point(place + slot), 0.36 * drawer.camera.zoom, 2)

    def forces(
        self, drawer: BatchDrawer, frame: Frame, agent: int, place: complex, relaxation: float
    ) -> None:
        """Draws the two terms of the social force, each as the velocity that it adds in the relaxation time."""
        velocity = float(frame["speed"][agent]) * np.exp(1j * np.radians(float(frame["facing"][agent])))
        wish, push = (as_points(frame[name][agent])[0] for name in ("wish", "push"))
        start = complex(*drawer.point(place))
        for name, colour, vector in (
            ("", theme.WHITE, velocity),
            (tr("wish"), theme.GOOD, wish),
            (trc("force", "push"), theme.BAD, push * relaxation),
        ):
            if abs(vector) < 0.1:
                continue
            way = vector / abs(vector)
            tip = start + way * min(abs(vector) * POINTS_A_SECOND + 10, LONGEST)
            drawer.canvas.arrow(colour, [(start.real, start.imag), (tip.real, tip.imag)], 2)
            side = "midleft" if abs(degrees(way)) < 90 else "midright"
            x, y = tip.real + 4 * way.real, tip.imag + 8 * way.imag
            for shift, ink in ((1, theme.INK), (0, colour)):
                drawer.canvas.text(name, (x + shift, y + shift), SMALL - 2, ink, side, "bold")
