"""Each tool's name, what it does, and its picture."""

from typing import NamedTuple

from ai.messages import N_
from games.evacuation.floorplan.puzzle_schema import DELAY, DOOR, PILLAR, SIGN, WARDEN, WIDEN
from games.evacuation.view import props
from games.ui.graphics import theme
from games.ui.graphics.sprites import Pen, Sprite

VEST, CONCRETE = (214, 240, 60), (168, 174, 188)


def _paint_sign(pen: Pen) -> None:
    pen.rect(props.GREEN, -0.9, -0.62, 1.8, 1.24, 0.2, 0.08)
    pen.line(theme.WHITE, [(-0.55, 0), (0.3, 0)], 0.24)
    pen.polygon(theme.WHITE, [(0.1, -0.42), (0.68, 0), (0.1, 0.42)])


def _paint_warden(pen: Pen) -> None:
    """Seen from above, in a bright vest and a white helmet, with one arm pointing to the right."""
    pen.line(VEST, [(-0.2, 0.42), (0.62, 0.3)], 0.24, 0.06)
    pen.circle((226, 176, 132), (0.74, 0.28), 0.15, 0.04)
    pen.ellipse(VEST, (-0.2, 0), 0.42, 0.68, 0.07)
    for side in (-1, 1):
        pen.line(props.FLAME, [(-0.5, 0.42 * side), (0.1, 0.42 * side)], 0.1)
    pen.circle(theme.WHITE, (-0.12, 0), 0.32, 0.05)


def _paint_pillar(pen: Pen) -> None:
    pen.circle(CONCRETE, (0, 0), 0.93, 0.07)
    pen.circle(theme.blend(CONCRETE, theme.WHITE, 0.3), (-0.05, -0.05), 0.66)


def _paint_widen(pen: Pen) -> None:
    pen.line(theme.WHITE, [(-0.3, 0), (0.3, 0)], 0.16)
    for side in (-1, 1):
        pen.rect(CONCRETE, 0.82 * side - 0.12, -0.8, 0.24, 1.6, 0.04, 0.05)
        pen.polygon(theme.WHITE, [(0.22 * side, -0.36), (0.66 * side, 0), (0.22 * side, 0.36)])


def _paint_delay(pen: Pen) -> None:
    pen.circle(theme.WARN, (0, 0), 0.86, 0.08)
    pen.circle(theme.WHITE, (0, 0), 0.66)
    pen.line(theme.INK, [(0, -0.45), (0, 0), (0.34, 0.2)], 0.14)


class Tool(NamedTuple):
    label: str
    about: str
    picture: Sprite


TOOLS = {
    WIDEN: Tool(N_("Wider door"), N_("Click a marked door to widen it."), Sprite(_paint_widen)),
    DOOR: Tool(N_("New door"), N_("Click a marked wall to open a door in it."), props.DOOR),
    SIGN: Tool(
        N_("Sign"),
        N_("Whoever sees it learns of its exit, and goes there if that is nearer."),
        Sprite(_paint_sign),
    ),
    WARDEN: Tool(
        N_("Fire warden"),
        N_("Sends everyone nearby to one exit, as soon as the alarm rings."),
        Sprite(_paint_warden),
    ),
    PILLAR: Tool(
        N_("Pillar"), N_("People must walk round it, and cannot push through it."), Sprite(_paint_pillar)
    ),
    DELAY: Tool(
        N_("Later alarm"), N_("Click a marked room, and its alarm rings later."), Sprite(_paint_delay)
    ),
}
