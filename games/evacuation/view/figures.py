"""A person seen from above, in metres, facing right."""

import functools
from typing import NamedTuple

from games.ui.graphics import theme
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import Colour

EXTENT = 0.4
STANDING, LEFT_FOOT, RIGHT_FOOT, SITTING, LYING = range(5)
POSES = 5
CALM, UNEASY, TERRIFIED = range(3)
MOODS: tuple[Colour, ...] = (theme.INK, theme.WARN, (255, 70, 60))  # of the outline

OFFICE_WEAR: tuple[Colour, ...] = ((238, 241, 248), (120, 190, 255), (196, 168, 255), (110, 224, 200))
SHIRTS = (*theme.TEAMS, *OFFICE_WEAR)
HEADS: tuple[tuple[Colour, Colour], ...] = (  # skin and hair
    ((244, 202, 166), (104, 66, 40)),
    ((150, 100, 68), (34, 28, 30)),
    ((250, 214, 184), (214, 164, 72)),
    ((214, 164, 120), (52, 42, 44)),
)


class Look(NamedTuple):
    shirt: int
    head: int
    pose: int
    mood: int


@functools.cache
def figure(look: Look) -> Sprite:
    shirt, (skin, hair), rim = SHIRTS[look.shirt], HEADS[look.head], MOODS[look.mood]
    if look.mood != CALM and look.shirt >= len(theme.TEAMS):  # with no team's colour, it can wear its mood
        shirt, rim = rim, theme.INK
    stride = {LEFT_FOOT: 1, RIGHT_FOOT: -1}.get(look.pose, 0)

    def cursor(side: int) -> tuple[float, float]:
        if look.mood == TERRIFIED:
            return 0.2 + 0.05 * side * stride, 0.26 * side
        return (0.25, 0.12 * side) if look.pose == SITTING else (0.03 + 0.15 * side * stride, 0.21 * side)

    def paint(pen: Pen) -> None:
        pen.ellipse(theme.fade(rim, 0.3 if rim == theme.INK else 0.5), (0, 0), 0.24, 0.3)
        for side in (-1, 1) if stride else ():
            pen.ellipse((26, 28, 38), (0.02 - 0.17 * side * stride, 0.08 * side), 0.1, 0.055)
        for colour, extra in ((rim, 0.028), (shirt, 0)):
            for side in (-1, 1):
                pen.line(colour, [(-0.01, 0.18 * side), cursor(side)], 0.09 + 2 * extra)
            pen.ellipse(colour, (-0.02, 0), 0.15 + extra, 0.235 + extra)
        for side in (-1, 1):
            pen.circle(skin, cursor(side), 0.052)
        pen.circle(skin, (0.045, 0), 0.1, 0.012)
        pen.ellipse(hair, (0.005, 0), 0.088, 0.102)

    def paint_lying(pen: Pen) -> None:
        ashen = theme.blend(shirt, (90, 90, 96), 0.6)
        for side in (-1, 1):
            pen.line((44, 48, 62), [(-0.05, 0.05 * side), (-0.33, 0.09 * side)], 0.09, 0.015)
            pen.line(ashen, [(0.12, 0.1 * side), (0.02 + 0.12 * side, 0.22 * side)], 0.07, 0.015)
        pen.rect(ashen, -0.1, -0.11, 0.28, 0.22, 0.06, 0.015)
        pen.circle(hair, (0.26, 0), 0.09, 0.015)

    return Sprite(paint_lying if look.pose == LYING else paint, EXTENT)


@functools.cache
def bubble(kind: str) -> Sprite:
    """Makes the bubble over a head. Its kind is `notice` (the alarm), `trapped` or `afraid`."""
    colour = {"notice": theme.WARN, "trapped": theme.WHITE, "afraid": (255, 150, 130)}[kind]

    def paint(pen: Pen) -> None:
        pen.circle(colour, (0, 0), 0.85, 0.12)
        if kind == "afraid":
            for side in (-1, 1):
                pen.circle(theme.WHITE, (0.34 * side, -0.22), 0.24)
                pen.circle(theme.INK, (0.34 * side, -0.22), 0.12)
            pen.ellipse(theme.INK, (0, 0.4), 0.2, 0.27)
            return
        pen.circle(theme.INK, (0, 0.5), 0.14)
        if kind == "notice":
            pen.line(theme.INK, [(0, -0.48), (0, 0.08)], 0.26)
        else:
            pen.arc(theme.INK, (0, -0.25), 0.28, 180, 450, 0.2)

    return Sprite(paint)
