"""Draws what one fish goes by: the ring, the feelers or the neighbours behind each of its urges."""

from ai import steering
from ai.steering.avoidance import FEELERS
from games.app.screens.playground import forces
from games.app.screens.playground.demos import RunningDemo
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import Colour


class GuidePainter:
    """A canvas in the pond's metres."""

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


def draw_guide(sketch: GuidePainter, show: RunningDemo, urge: str, fish: int) -> None:
    pond, dials, bright = show.pond, show.dials, forces.URGES[urge].colour
    me, heading, faint = pond.positions[fish], pond.headings[fish], theme.blend(bright, theme.INK, 0.4)
    match urge:
        case "flee":
            sketch.ring(faint, pond.lure, dials["panic"])
        case "arrive":
            sketch.ring(faint, pond.lure, dials["slowing"])
        case "pursue" | "evade":
            then = steering.foresee(me, pond.lure, pond.lure_velocity, dials["speed"], dials["horizon"])
            sketch.line(faint, pond.lure, then)
            sketch.cross(bright, then)
            if urge == "evade":
                sketch.ring(faint, then, dials["panic"])
        case "wander":
            centre, radius = me + heading * dials["distance"], dials["radius"]
            sketch.ring(faint, centre, radius)
            sketch.line(faint, me, centre, spot := centre + heading * pond.whims[fish] * radius)
            sketch.dot(theme.WHITE, spot)
        case "avoid_obstacles":
            side, far = heading * 1j * forces.BERTH, me + heading * dials["reach"]
            sketch.line(faint, me + side, far + side, far - side, me - side)
        case "avoid_walls":
            for feeler in FEELERS:
                sketch.line(faint, me, me + heading * feeler * dials["reach"])
        case "follow_path":
            carrot = steering.carrot(pond.positions, pond.road, dials["lead"])[fish]
            sketch.line(faint, me, carrot)
            sketch.dot(bright, carrot)
        case "separation" | "cohesion" | "alignment":
            radius = dials["room" if urge == "separation" else "sight"]
            sketch.ring(faint, me, radius)
            for other in pond.positions[abs(pond.positions - me) < radius]:
                sketch.line(theme.blend(bright, theme.INK, 0.6), me, other)
        case "follow_leader":
            for place in forces.slots(pond, dials):
                sketch.ring(faint, place, 0.3)
