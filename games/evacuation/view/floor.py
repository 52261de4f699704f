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
from games.evacuation.view.furnishing import paint_obstacle, paint_place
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
    """It keeps its picture for as long as the camera stands still."""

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
        """The whole plan with every door open. It covers the canvas."""
        lens = BatchDrawer(canvas, camera)
        cover(canvas.surface, self.picture(lens))
        self.draw_doors(lens, [0] * len(self.doors))
        self.draw_signs(lens, [0] * len(self.doors), [False] * len(self.exits))

    def picture(self, lens: BatchDrawer) -> Surface:
        """Of all that never moves."""
        if self._picture is None or self._picture[0] != lens.aim:
            self._picture = lens.aim, lens.surface.copy()
            own = lens.onto(self._picture[1])
            for paint in (self._paint_ground, self._paint_marks, self._paint_shadows, self._paint_furniture):
                paint(own)
            self._paint_names(own)
            self.draw_walls(own)
        return self._picture[1]

    def draw_walls(self, lens: BatchDrawer) -> None:
        for wall in self.scenery.walls:
            lens.polygon(WALL, wall)
        for edge in self.scenery.wall_edges if lens.zoom > LEGIBLE else ():
            lens.line(theme.INK, edge)

    def draw_doors(self, lens: BatchDrawer, doors_shut: Sequence[float]) -> None:
        """A door is shut by a share, from 0 to 1."""
        for (start, end), shut in zip(self.doors, doors_shut, strict=True):
            colour, swing = theme.blend(LEAF, props.RED, shut), np.exp(1.45j * (1 - shut))
            for hinge, leaf in ((start, (end - start) / 2 * swing), (end, (start - end) / 2 / swing)):
                side = leaf / abs(leaf) * 1j * (0.04 + 0.05 * shut)
                lens.polygon(colour, hinge + np.array([side, side + leaf, leaf - side, -side]))

    def draw_signs(
        self, lens: BatchDrawer, doors_shut: Sequence[float], exits_closed: Sequence[bool]
    ) -> None:
        size = max(0.36, 4 / lens.camera.zoom)
        for place, closed in zip(self.exits.tolist(), exits_closed, strict=True):
            lens.sprite(props.NO_ENTRY if closed else props.EXIT_SIGN, place, size=size * (1 + 0.3 * closed))
        for door, shut in zip(self.doors, doors_shut, strict=True):
            if shut == 1:
                lens.sprite(props.NO_ENTRY, door.mean(), size=size)

    def _paint_ground(self, lens: BatchDrawer) -> None:
        lens.canvas.fill(LAWN)
        for place, radius in self.scenery.trees:
            lens.sprite(props.TREE.shadow, place + 2 * SHADOW, size=radius)
            lens.sprite(props.TREE, place, size=radius)
        for (kind, shape), joints in zip(self.scenery.floors, self._joints, strict=True):
            colour = COVERINGS[kind][0]
            lens.polygon(colour, outline(shape))
            ends = lens.pixels(joints.ravel()) if lens.zoom > 8 else []
            ink = theme.blend(colour, theme.INK, 0.13)
            for start, end in zip(ends[::2], ends[1::2], strict=True):
                pygame.draw.line(lens.surface, ink, start, end)
        for part in pieces(self.scenery.ground):
            for hole in part.interiors:
                lens.polygon(theme.PANEL, as_points(hole.coords))

    def _paint_marks(self, lens: BatchDrawer) -> None:
        """What lies flat on the floor: the places, the exits and the safe zone."""
        for name, area in self.scenery.places:
            paint_place(lens, name, area)
        for area in self.scenery.exits:
            lens.canvas.polygon(theme.fade(props.GREEN, 0.45), [*map(lens.point, outline(area))])
        if self.drawing.safe_zone:
            corners = outline(self.scenery.safe_zone)
            lens.canvas.polygon(theme.fade(props.GREEN, 0.1), [*map(lens.point, corners)])
            lens.line(props.GREEN, corners, 0.08)
            lens.sprite(props.ASSEMBLY_POINT, corners[np.argmin(corners.real + corners.imag)], size=0.55)

    def _paint_names(self, lens: BatchDrawer) -> None:
        zoom = lens.camera.zoom
        zone = [(N_("safe zone"), self.scenery.safe_zone)] if self.drawing.safe_zone else []
        for name, area in (*self.scenery.places, *zone) if zoom > LEGIBLE else ():
            at, width = lens.point(middle(area)), (area.bounds[2] - area.bounds[0]) * zoom + 30
            size = min(0.3 * zoom + 4, 20)
            lens.canvas.text(translate(name).upper(), at, size, (220, 228, 245, 150), "center", "bold", width)

    def _paint_shadows(self, lens: BatchDrawer) -> None:
        layer = lens.onto(Surface(lens.surface.get_size(), pygame.SRCALPHA))
        furniture = [*map(outline, self.scenery.tables), *map(outline, self.scenery.obstacles)]
        for reach, opacity in ((1, 36), (0.55, 80)):
            for corners in furniture:
                layer.polygon((0, 0, 0, opacity), corners + SHADOW * reach)
            for corners in self.scenery.walls:
                layer.polygon((0, 0, 0, opacity), corners + 1.6 * SHADOW * reach)
        lens.surface.blit(layer.surface)

    def _paint_furniture(self, lens: BatchDrawer) -> None:
        scenery = self.scenery
        for shape in scenery.obstacles:
            paint_obstacle(
                lens, shape, next((name for name, area in scenery.places if area.dwithin(shape, 0.1)), "")
            )
        for table, shape, (seats, facings) in zip(
            self.drawing.tables, scenery.tables, scenery.seats, strict=True
        ):
            seen = lens.sees(seats, 2)
            for seat, facing in zip(seats[seen], facings[seen], strict=True):
                lens.sprite(props.CHAIR, seat, facing)
            lens.polygon(DESK if table.desk else TABLE, outline(shape), theme.INK)
            for seat, facing in zip(seats[seen], facings[seen], strict=True):
                lens.sprite(props.COMPUTER if table.desk else props.PAPERS, seat + 0.66 * facing, facing)
