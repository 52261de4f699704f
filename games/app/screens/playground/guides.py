"""Draws what one fish steers by: the ring, the feelers or the neighbours that each behaviour uses."""

from ai import steering
from ai.steering.avoidance import FEELERS
from games.app.screens.playground import forces
from games.app.screens.playground.demos import RunningDemo
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import Colour


class GuidePainter:
    """Draws on a canvas, with places and lengths in the pond's metres."""

    def __init__(self, canvas: Canvas, zoom: float) -> None:
        self.canvas, self.zoom = canvas, zoom

    def at(self, place: complex) -> tuple[float, float]:
        return place.real * self.zoom, place.imag * self.zoom

    def ring(self, colour: Colour, centre: complex, radius: float) -> None:
        self.canvas.circle(colour, self.at(centre), radius * self.zoom, 1)

    def dot(self, colour: Colour, centre: complex) -> None:
        self.canvas.circle(colour, self.at(centre), 4)

    def line(self, colour: Colour, *places: complex, width: float = 1) -> None:
        self.canvas.line(colour, [self.at(place) for place in places], width)

    def cross(self, colour: Colour, centre: complex) -> None:
        for arm in (0.3 + 0.3j, 0.3 - 0.3j):
            self.line(colour, centre - arm, centre + arm, width=2)

    def arrow(self, colour: Colour, start: complex, vector: complex, width: float) -> None:
        if abs(vector) > 0.3:
            self.canvas.arrow(colour, [self.at(start), self.at(start + vector)], width)


def draw_guide(painter: GuidePainter, running: RunningDemo, behaviour: str, fish: int) -> None:
    pond, params, bright = running.pond, running.params, forces.BEHAVIOURS[behaviour].colour
    me, heading, faint = pond.positions[fish], pond.headings[fish], theme.blend(bright, theme.INK, 0.4)
    match behaviour:
        case "flee":
            painter.ring(faint, pond.lure, params["panic"])
        case "arrive":
            painter.ring(faint, pond.lure, params["slowing"])
        case "pursue" | "evade":
            then = steering.foresee(me, pond.lure, pond.lure_velocity, params["speed"], params["horizon"])
            painter.line(faint, pond.lure, then)
            painter.cross(bright, then)
            if behaviour == "evade":
                painter.ring(faint, then, params["panic"])
        case "wander":
            centre, radius = me + heading * params["distance"], params["radius"]
            painter.ring(faint, centre, radius)
            painter.line(faint, me, centre, spot := centre + heading * pond.wander_angles[fish] * radius)
            painter.dot(theme.WHITE, spot)
        case "avoid_obstacles":
            side, far = heading * 1j * forces.CLEARANCE, me + heading * params["reach"]
            painter.line(faint, me + side, far + side, far - side, me - side)
        case "avoid_walls":
            for feeler in FEELERS:
                painter.line(faint, me, me + heading * feeler * params["reach"])
        case "follow_path":
            target = steering.carrot(pond.positions, pond.road, params["lead"])[fish]
            painter.line(faint, me, target)
            painter.dot(bright, target)
        case "separation" | "cohesion" | "alignment":
            radius = params["room" if behaviour == "separation" else "sight"]
            painter.ring(faint, me, radius)
            for other in pond.positions[abs(pond.positions - me) < radius]:
                painter.line(theme.blend(bright, theme.INK, 0.6), me, other)
        case "follow_leader":
            for place in forces.slots(pond, params):
                painter.ring(faint, place, 0.3)
