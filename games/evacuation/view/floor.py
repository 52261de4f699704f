"""Paints a floor plan: lawn, floors, furniture, walls, doors and signs. It needs a drawing, and no match."""

from collections.abc import Sequence

import numpy as np
import pygame
from pygame import FRect, Surface

from ai.messages import N_
from games.engine.language import translate
from games.evacuation.floorplan.map_schema import Drawing
from games.evacuation.view import props
from games.evacuation.view.batch_draw import BatchDrawer, as_points
from games.evacuation.view.furnishing import PLACE_NAMES, paint_obstacle, paint_place
from games.evacuation.view.scenery import Bounds, Scenery, middle, outline, pieces
from games.ui.graphics import theme
from games.ui.graphics.camera import Camera
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.shapes import cover
from games.ui.graphics.theme import Colour

LAWN: Colour = (24, 44, 38)
WALL: Colour = (200, 206, 222)
DESK, TABLE, LEAF = (186, 176, 160), (170, 122, 78), (222, 168, 96)
SHADOW = 0.12 + 0.16j
COVERINGS: dict[str, tuple[Colour, float, float]] = {  # a colour, and the metres between joints each way
    "paving": ((47, 53, 58), 2, 2),
    "lino": ((74, 80, 96), 1, 1),
    "carpet": ((54, 64, 96), 1, 1),
    "wood": ((98, 76, 64), 0, 0.4),
    "tiles": ((68, 100, 108), 0.5, 0.5),
}
LEGIBLE = 13  # points to the metre, below which names and small things are left out


def _rect(bounds: Bounds) -> FRect:
    left, top, right, bottom = bounds
    return FRect(left, top, right - left, bottom - top)


class Floor:
    """The floor's picture is cached for as long as the camera stands still."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing, self.scenery = drawing, Scenery(drawing)
        self.extent = _rect(self.scenery.bounds)
        self.building = _rect(self.scenery.building_bounds)  # without the safe zone
        self.doors = [as_points(door.line) for door in drawing.doors]
        self.exits = np.array([*map(middle, self.scenery.exits)], complex)
        self._joints = [
            self.scenery.joints(shape, *COVERINGS[kind][1:]) for kind, shape in self.scenery.floors
        ]
        self._picture: tuple[object, Surface] | None = None

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        """Covers the canvas with the whole plan, with every door open."""
        drawer = BatchDrawer(canvas, camera)
        cover(canvas.surface, self.picture(drawer))
        self.draw_doors(drawer, [0] * len(self.doors))
        self.draw_signs(drawer, [0] * len(self.doors), [False] * len(self.exits))

    def picture(self, drawer: BatchDrawer) -> Surface:
        """Returns a picture of everything that never moves."""
        if self._picture is None or self._picture[0] != drawer.view_key:
            self._picture = drawer.view_key, drawer.surface.copy()
            own = drawer.onto(self._picture[1])
            for paint in (self._paint_ground, self._paint_marks, self._paint_shadows, self._paint_furniture):
                paint(own)
            self._paint_names(own)
            self.draw_walls(own)
        return self._picture[1]

    def draw_walls(self, drawer: BatchDrawer) -> None:
        for wall in self.scenery.walls:
            drawer.polygon(WALL, wall)
        for edge in self.scenery.wall_edges if drawer.zoom > LEGIBLE else ():
            drawer.line(theme.INK, edge)

    def draw_doors(self, drawer: BatchDrawer, doors_shut: Sequence[float]) -> None:
        """Each door is drawn shut by a share, from 0 (open) to 1."""
        for (start, end), shut in zip(self.doors, doors_shut, strict=True):
            colour, swing = theme.blend(LEAF, props.RED, shut), np.exp(1.45j * (1 - shut))
            for hinge, leaf in ((start, (end - start) / 2 * swing), (end, (start - end) / 2 / swing)):
                side = leaf / abs(leaf) * 1j * (0.04 + 0.05 * shut)
                drawer.polygon(colour, hinge + np.array([side, side + leaf, leaf - side, -side]))

    def draw_signs(
        self, drawer: BatchDrawer, doors_shut: Sequence[float], exits_closed: Sequence[bool]
    ) -> None:
        size = max(0.36, 4 / drawer.camera.zoom)
        for place, closed in zip(self.exits.tolist(), exits_closed, strict=True):
            sign = props.NO_ENTRY if closed else props.EXIT_SIGN
            drawer.sprite(sign, place, size=size * (1 + 0.3 * closed))
        for door, shut in zip(self.doors, doors_shut, strict=True):
            if shut == 1:
                drawer.sprite(props.NO_ENTRY, door.mean(), size=size)

    def _paint_ground(self, drawer: BatchDrawer) -> None:
        drawer.canvas.fill(LAWN)
        for place, radius in self.scenery.trees:
            drawer.sprite(props.TREE.shadow, place + 2 * SHADOW, size=radius)
            drawer.sprite(props.TREE, place, size=radius)
        for (kind, shape), joints in zip(self.scenery.floors, self._joints, strict=True):
            colour = COVERINGS[kind][0]
            drawer.polygon(colour, outline(shape))
            ends = drawer.pixels(joints.ravel()) if drawer.zoom > 8 else []
            ink = theme.blend(colour, theme.INK, 0.13)
            for start, end in zip(ends[::2], ends[1::2], strict=True):
                pygame.draw.line(drawer.surface, ink, start, end)
        for part in pieces(self.scenery.ground):
            for hole in part.interiors:
                drawer.polygon(theme.PANEL, as_points(hole.coords))

    def _paint_marks(self, drawer: BatchDrawer) -> None:
        """Paints what lies flat on the floor: the places, the exits and the safe zone."""
        for name, area in self.scenery.places:
            paint_place(drawer, name, area)
        for area in self.scenery.exits:
            drawer.canvas.polygon(theme.fade(props.GREEN, 0.45), [*map(drawer.point, outline(area))])
        if self.drawing.safe_zone:
            corners = outline(self.scenery.safe_zone)
            drawer.canvas.polygon(theme.fade(props.GREEN, 0.1), [*map(drawer.point, corners)])
            drawer.line(props.GREEN, corners, 0.08)
            drawer.sprite(props.ASSEMBLY_POINT, corners[np.argmin(corners.real + corners.imag)], size=0.55)

    def _paint_names(self, drawer: BatchDrawer) -> None:
        zoom = drawer.camera.zoom
        zone = [(N_("safe zone"), self.scenery.safe_zone)] if self.drawing.safe_zone else []
        for name, area in (*self.scenery.places, *zone) if zoom > LEGIBLE else ():
            at, width = drawer.point(middle(area)), (area.bounds[2] - area.bounds[0]) * zoom + 30
            size = min(0.3 * zoom + 4, 20)
            label = translate(PLACE_NAMES.get(name, name)).upper()
            drawer.canvas.text(label, at, size, (220, 228, 245, 150), "center", "bold", width)

    def _paint_shadows(self, drawer: BatchDrawer) -> None:
        layer = drawer.onto(Surface(drawer.surface.get_size(), pygame.SRCALPHA))
        furniture = [*map(outline, self.scenery.tables), *map(outline, self.scenery.obstacles)]
        for reach, opacity in ((1, 36), (0.55, 80)):
            for corners in furniture:
                layer.polygon((0, 0, 0, opacity), corners + SHADOW * reach)
            for corners in self.scenery.walls:
                layer.polygon((0, 0, 0, opacity), corners + 1.6 * SHADOW * reach)
        drawer.surface.blit(layer.surface)

    def _paint_furniture(self, drawer: BatchDrawer) -> None:
        scenery = self.scenery
        for shape in scenery.obstacles:
            beside = next((name for name, area in scenery.places if area.dwithin(shape, 0.1)), "")
            paint_obstacle(drawer, shape, beside)
        for table, shape, (seats, facings) in zip(
            self.drawing.tables, scenery.tables, scenery.seats, strict=True
        ):
            seen = drawer.sees(seats, 2)
            for seat, facing in zip(seats[seen], facings[seen], strict=True):
                drawer.sprite(props.CHAIR, seat, facing)
            drawer.polygon(DESK if table.desk else TABLE, outline(shape), theme.INK)
            for seat, facing in zip(seats[seen], facings[seen], strict=True):
                drawer.sprite(props.COMPUTER if table.desk else props.PAPERS, seat + 0.66 * facing, facing)
