"""Draws what a plan has put on the floor, the names of the exits, and an earthquake's rubble."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from ai.flow_fields import downhill
from games.engine.language import tr, translate
from games.evacuation.floorplan.fitting import PILLAR_WIDTH
from games.evacuation.floorplan.plan import PreparedFloor
from games.evacuation.floorplan.puzzle_schema import DELAY, GUIDES, PILLAR, Fitting
from games.evacuation.floorplan.shape_schema import Point, Shape
from games.evacuation.rules import Guidance
from games.evacuation.view.batch_draw import BatchDrawer, as_points
from games.evacuation.view.floor import LEGIBLE, SHADOW
from games.evacuation.view.puzzle.tools import CONCRETE, TOOLS
from games.evacuation.view.scenery import middle, outline
from games.ui.graphics import theme
from games.ui.graphics.emblems import team_colour
from games.ui.graphics.theme import GAP, SMALL, Colour

SIZE = 0.5  # metres from the middle of a sign or a warden to its edge
RAYS = np.exp(2j * np.pi * np.arange(72) / 72)
MOST_STONES = 120  # in one heap


@dataclass(frozen=True)
class PlanPainter:
    floor: PreparedFloor
    guidance: Guidance
    exit_names: Sequence[str]

    def draw(self, drawer: BatchDrawer) -> None:
        drawing = self.floor.drawing
        if not drawing.puzzle:
            if drawer.zoom > LEGIBLE and len(drawing.exits) > 1:  # the footer counts people by these names
                self._draw_exit_names(drawer)
            return
        for site in (drawing.puzzle.site(fitting.site) for fitting in drawing.fittings(DELAY)):
            area = shapely.Polygon(site.area)
            drawer.canvas.polygon(theme.fade(theme.WARN, 0.12), [*map(drawer.point, outline(area))])
            corner = complex(area.centroid.x, area.bounds[1])
            draw_tag(drawer, tr("alarm {seconds:g} s later", seconds=site.seconds), corner, theme.WARN)
        for fitting in drawing.fittings(*GUIDES, PILLAR):
            self.draw_fitting(drawer, fitting)
        self._draw_exit_names(drawer)

    def _draw_exit_names(self, drawer: BatchDrawer) -> None:
        floor = self.floor
        for number, area in enumerate(floor.exit_shapes):
            place = middle(area)
            above = place.imag < (floor.bounds[1] + floor.bounds[3]) / 2
            beside = complex(place.real, area.bounds[1] - 0.75 if above else area.bounds[3] + 0.75)
            draw_tag(drawer, translate(self.exit_names[number]), beside, team_colour(number))

    def draw_fitting(self, drawer: BatchDrawer, fitting: Fitting) -> None:
        """A sign or a warden faces the way to its exit, and the floor that it reaches has that exit's colour."""
        floor, place, picture = self.floor, complex(*fitting.at or (0, 0)), TOOLS[fitting.tool].picture
        if fitting.exit is None:
            drawer.sprite(picture.shadow, place + 1.6 * SHADOW, size=0.54 * PILLAR_WIDTH)
            drawer.sprite(picture, place, size=0.54 * PILLAR_WIDTH)
            return
        way, reach = [each.name for each in floor.drawing.exits].index(fitting.exit), self.guidance.reach
        reached = [*map(drawer.point, _seen_from(place, reach(fitting.tool), floor.open_to_view))]
        drawer.canvas.polygon(theme.fade(team_colour(way), 0.16), reached)
        drawer.canvas.line(team_colour(way), [*reached, reached[0]])
        field, [cell] = floor.routes.fields[way], floor.layout.cells_at(np.array([place]))
        facing = downhill(field, cell, floor.shape[1]) if field[cell] < np.inf else 0
        drawer.sprite(picture, place, facing or 1, SIZE)


def _seen_from(place: complex, reach: float, floor: Shape) -> list[complex]:
    """Returns the outline of the floor that is in sight and within reach."""
    ends, start = place + reach * RAYS, shapely.Point(place.real, place.imag)
    rays = shapely.linestrings([[(place.real, place.imag), (end.real, end.imag)] for end in ends])
    lengths = shapely.distance(start, shapely.intersection(rays, floor.boundary))
    return list(place + np.nan_to_num(lengths, nan=reach) * RAYS)


def draw_tag(drawer: BatchDrawer, text: str, place: complex, colour: Colour) -> None:
    canvas, (x, y) = drawer.canvas, drawer.point(place)
    width = canvas.text_width(text, SMALL - 2, "bold") + GAP + 4
    canvas.panel((x - width / 2, y - 9, width, 19), colour, 5)
    canvas.text(text, (x, y), SMALL - 2, theme.INK, "center", "bold")


def draw_rubble(drawer: BatchDrawer, heaps: Sequence[tuple[Point, ...]]) -> None:
    for heap in heaps:
        area, uniform = shapely.Polygon(heap), random.Random(1).uniform
        drawer.polygon(theme.blend(CONCRETE, theme.INK, 0.7), as_points(heap), theme.INK)
        left, top, right, bottom = area.bounds
        for _ in range(min(int(9 * area.envelope.area), MOST_STONES)):
            x, y, turn = uniform(left, right), uniform(top, bottom), uniform(0, 6)
            corners = [uniform(0.18, 0.4) * np.exp(1j * (turn + 1.26 * corner)) for corner in range(5)]
            colour = theme.blend(CONCRETE, (110, 84, 70), uniform(0, 0.8))
            if shapely.contains_xy(area, x, y):
                drawer.polygon(colour, complex(x, y) + np.array(corners), theme.INK)
