"""The logo, and the head that every full screen starts with."""

from collections.abc import Callable

from pygame import FRect

from games.engine.language import tr, translate
from games.ui import actions
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite, on_circle
from games.ui.graphics.theme import MARGIN, PAD, ROW
from games.ui.window import DESIGN_SIZE, Scene

NAME = "Mindfield"  # English
WIDTH, HEIGHT = DESIGN_SIZE
TOP = 96  # where a page's own contents begin


def _paint_logo(pen: Pen) -> None:
    """A hex with a small network inside."""
    pen.polygon(theme.ACCENT, [on_circle((0, 0), 1, 30 + 60 * i) for i in range(6)])
    pen.polygon(theme.PANEL, [on_circle((0, 0), 0.86, 30 + 60 * i) for i in range(6)])
    nodes = [on_circle((0, 0), 0.5, angle) for angle in (-90, 30, 150)]
    for node, colour in zip(nodes, theme.TEAMS[1:], strict=False):
        pen.line(theme.TEXT, [(0, 0), node], 0.07)
        pen.circle(colour, node, 0.18)
    pen.circle(theme.TEXT, (0, 0), 0.15)


LOGO = Sprite(_paint_logo, 1.02)


def centred(canvas: Canvas) -> Canvas:
    """Clears the window, and gives the 1280×720 points in its middle."""
    canvas.fill(theme.BACKGROUND)
    return canvas.part(((canvas.width - WIDTH) / 2, (canvas.height - HEIGHT) / 2, WIDTH, HEIGHT))


def two_panels(canvas: Canvas, left_share: float = 0.5) -> tuple[Canvas, Canvas]:
    """Draws two panels side by side under the page's head, and gives the inside of each."""
    width, height = canvas.width - 2 * MARGIN - PAD, canvas.height - TOP - MARGIN
    left = FRect(MARGIN, TOP, round(width * left_share), height)
    right = FRect(left.right + PAD, TOP, width - left.width, height)
    for box in (left, right):
        canvas.panel(box, radius=PAD)
    return canvas.part(left.inflate(-48, -48)), canvas.part(right.inflate(-48, -48))


def title_end(canvas: Canvas, title: str) -> float:
    """Gives the x from which the head of a page with this title is free."""
    return MARGIN + ROW + 2 * PAD + canvas.text_width(translate(title), theme.HEADING, "bold")


def page_head(scene: Scene, canvas: Canvas, title: str, leave: Callable[[], None] | None = None) -> None:
    """Draws the title and a Back button. Call it last, so that the page's own first widget has the focus."""
    canvas.text(translate(title), (MARGIN + ROW + PAD, MARGIN + ROW / 2 - 1), theme.HEADING, face="bold")
    back = scene.gui.button(canvas, (MARGIN, MARGIN, ROW, ROW), tr("Back"), icon=icons.CHEVRON_LEFT)
    if not (back or scene.input.pressed(actions.BACK)):
        return
    if leave:
        leave()
    else:
        scene.window.remove(scene)
