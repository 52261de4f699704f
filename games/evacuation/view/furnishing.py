"""Furnishes a place, and an obstacle beside it, according to the place's name."""

import numpy as np

from ai.messages import N_
from games.evacuation.floorplan.shape_schema import Shape
from games.evacuation.view import props
from games.evacuation.view.batch_draw import BatchDrawer
from games.evacuation.view.scenery import middle, outline, pieces
from games.ui.graphics import theme

CABINET, RUG = (122, 132, 152), (78, 90, 112)  # not warm, which the heat map uses for a crush
PLANTER = 1.05  # metres; an obstacle that is no wider holds a plant
ON_TOP = {"kitchen": props.COOKER, "printer": props.PRINTER, "reception": props.COMPUTER}
MOST_IN_A_ROW = 5
_NAMES = (N_("kitchen"), N_("toilets"), N_("lounge"), N_("printer"), N_("reception"))
PLACE_NAMES = {name: name for name in _NAMES}  # finds the translatable message for a map's plain text


def paint_place(drawer: BatchDrawer, name: str, area: Shape) -> None:
    left, top, right, _ = area.bounds
    if name == "lounge":
        for inset, colour in ((0.4, RUG), (0.6, theme.blend(RUG, theme.WHITE, 0.2)), (0.7, RUG)):
            for part in pieces(area.buffer(-inset, join_style="mitre")):
                drawer.polygon(colour, outline(part))
    elif name.startswith("toilet"):
        for x in np.arange(left + 0.7, right - 0.4, 1.3)[:MOST_IN_A_ROW]:
            drawer.sprite(props.TOILET, complex(x, top + 0.34), 1j)
    else:
        drawer.canvas.polygon((200, 210, 235, 18), [*map(drawer.point, outline(area))])


def paint_obstacle(drawer: BatchDrawer, shape: Shape, beside: str) -> None:
    drawer.polygon(CABINET, outline(shape), theme.INK)
    for part in pieces(shape.buffer(-0.09, join_style="mitre")):
        drawer.polygon(theme.blend(CABINET, theme.INK, 0.2), outline(part))
    left, top, right, bottom = shape.bounds
    length, along = max((right - left, 1 + 0j), (bottom - top, 1j), key=lambda side: side[0])
    if length < PLANTER:
        drawer.sprite(props.PLANT, middle(shape), size=0.6 * length)
    elif (thing := ON_TOP.get(beside)) and shape.area > 0.9 * shape.envelope.area:
        count = min(max(int(length / (3.5 * thing.extent)), 1), MOST_IN_A_ROW)
        for share in (np.arange(count) + 0.5) / count - 0.5:
            facing = along * -1j if thing is props.COMPUTER else along
            drawer.sprite(thing, middle(shape) + along * length * share, facing)
