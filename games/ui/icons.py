"""Small white symbols, one unit in radius. Tint them with `silhouette`."""

from games.ui.sprites import Pen, Sprite
from games.ui.theme import WHITE


def _pause(pen: Pen) -> None:
    for x in (-0.7, 0.2):
        pen.rect(WHITE, x, -0.8, 0.5, 1.6, 0.1)


def _step(pen: Pen) -> None:
    pen.polygon(WHITE, [(-0.8, -0.8), (0.3, 0), (-0.8, 0.8)])
    pen.rect(WHITE, 0.4, -0.8, 0.35, 1.6, 0.1)


def _leap(pen: Pen) -> None:
    for x in (-1, -0.25):
        pen.polygon(WHITE, [(x, -0.75), (x + 0.85, 0), (x, 0.75)])
    pen.rect(WHITE, 0.65, -0.75, 0.33, 1.5, 0.1)


def _step_back(pen: Pen) -> None:
    pen.polygon(WHITE, [(0.8, -0.8), (-0.3, 0), (0.8, 0.8)])
    pen.rect(WHITE, -0.75, -0.8, 0.35, 1.6, 0.1)


def _cross(pen: Pen) -> None:
    for side in (-0.65, 0.65):
        pen.line(WHITE, [(-0.65, side), (0.65, -side)], 0.3)


def _plus(pen: Pen) -> None:
    MINUS.paint(pen)
    pen.line(WHITE, [(0, -0.7), (0, 0.7)], 0.3)


CHEVRON = Sprite(lambda pen: pen.line(WHITE, [(-0.35, -0.75), (0.4, 0), (-0.35, 0.75)], 0.32))
CHEVRON_LEFT = Sprite(lambda pen: pen.line(WHITE, [(0.35, -0.75), (-0.4, 0), (0.35, 0.75)], 0.32))
PLAY = Sprite(lambda pen: pen.polygon(WHITE, [(-0.6, -0.85), (0.85, 0), (-0.6, 0.85)]))
TICK = Sprite(lambda pen: pen.line(WHITE, [(-0.75, 0.05), (-0.2, 0.6), (0.75, -0.55)], 0.34))
MINUS = Sprite(lambda pen: pen.line(WHITE, [(-0.7, 0), (0.7, 0)], 0.3))
PLUS = Sprite(_plus)
PAUSE = Sprite(_pause)
STEP = Sprite(_step)
LEAP = Sprite(_leap)
STEP_BACK = Sprite(_step_back)
CROSS = Sprite(_cross)
