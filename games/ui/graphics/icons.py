"""Small white symbols, one unit in radius. Tint them with `silhouette`."""

from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import WHITE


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


def _cross(pen: Pen) -> None:
    for side in (-0.65, 0.65):
        pen.line(WHITE, [(-0.65, side), (0.65, -side)], 0.3)


def _plus(pen: Pen) -> None:
    MINUS.paint(pen)
    pen.line(WHITE, [(0, -0.7), (0, 0.7)], 0.3)


def _pencil(pen: Pen) -> None:
    pen.polygon(WHITE, [(-0.95, 0.95), (-0.8, 0.3), (0.2, -0.7), (0.7, -0.2), (-0.3, 0.8)])
    pen.polygon(WHITE, [(0.33, -0.83), (0.5, -1), (1, -0.5), (0.83, -0.33)])


def _export(pen: Pen) -> None:
    pen.line(WHITE, [(-0.8, 0.3), (-0.8, 0.82), (0.8, 0.82), (0.8, 0.3)], 0.28)
    pen.line(WHITE, [(0, 0.25), (0, -0.5)], 0.3)
    pen.polygon(WHITE, [(-0.58, -0.35), (0, -1), (0.58, -0.35)])


def _panes(pen: Pen) -> None:
    for x in (-1, 0.12):
        pen.rect(WHITE, x, -0.72, 0.88, 1.44, 0.16)


def _bin(pen: Pen) -> None:
    pen.rect(WHITE, -0.3, -1, 0.6, 0.3, 0.1)
    pen.rect(WHITE, -0.85, -0.78, 1.7, 0.28, 0.1)
    pen.polygon(WHITE, [(-0.68, -0.32), (0.68, -0.32), (0.52, 0.98), (-0.52, 0.98)])


def _lens(pen: Pen) -> None:
    pen.arc(WHITE, (-0.2, -0.2), 0.58, 0, 360, 0.24)
    pen.line(WHITE, [(0.28, 0.28), (0.8, 0.8)], 0.3)


def _folder(pen: Pen) -> None:
    pen.rect(WHITE, -0.9, -0.72, 0.85, 0.6, 0.14)
    pen.rect(WHITE, -0.9, -0.45, 1.8, 1.2, 0.14)


_STAR = [on_circle((0, 0.08), 0.46 if i % 2 else 1.05, 36 * i - 90) for i in range(10)]

CHEVRON = Sprite(lambda pen: pen.line(WHITE, [(-0.35, -0.75), (0.4, 0), (-0.35, 0.75)], 0.32))
CHEVRON_LEFT = CHEVRON.mirror
PLAY = Sprite(lambda pen: pen.polygon(WHITE, [(-0.6, -0.85), (0.85, 0), (-0.6, 0.85)]))
TICK = Sprite(lambda pen: pen.line(WHITE, [(-0.75, 0.05), (-0.2, 0.6), (0.75, -0.55)], 0.34))
MINUS = Sprite(lambda pen: pen.line(WHITE, [(-0.7, 0), (0.7, 0)], 0.3))
PLUS = Sprite(_plus)
PAUSE = Sprite(_pause)
STEP = Sprite(_step)
LEAP = Sprite(_leap)
STEP_BACK = STEP.mirror
CROSS = Sprite(_cross)
PLAY_BACKWARDS = PLAY.mirror
REWIND = LEAP.mirror
STAR = Sprite(lambda pen: pen.polygon(WHITE, _STAR))
PENCIL = Sprite(_pencil)
EXPORT = Sprite(_export)
PANES = Sprite(_panes)
BIN = Sprite(_bin)
LENS = Sprite(_lens)
FOLDER = Sprite(_folder)
