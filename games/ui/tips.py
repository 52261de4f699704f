"""Tooltips, which name a button that has only an icon when it is under the mouse or has the focus."""

from collections.abc import Mapping

from pygame import FRect

from games.engine.language import tr
from games.ui.actions import Action
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import GAP
from games.ui.gui import Gui


def draw_tips(canvas: Canvas, gui: Gui, actions: Mapping[str, Action]) -> None:
    """`actions` gives each widget's action, by the widget's key."""
    by_mouse = gui.input.device == "mouse"
    for key, action in actions.items():
        area = gui.widgets.get(key)
        if area and (area.collidepoint(gui.input.mouse) if by_mouse else gui.navigable and gui.focus == key):
            shortcut = gui.input.control_name(action)
            text = f"{tr(action.label)}  ( {shortcut} )" if shortcut else tr(action.label)
            draw_tip(canvas, text, area.move(-canvas.origin).move(0, -GAP).midtop)


def draw_tip(canvas: Canvas, text: str, bottom: Point) -> None:
    box = FRect(0, 0, min(canvas.text_width(text, theme.SMALL) + 2 * GAP, 720, canvas.width - 2 * GAP), 28)
    box.midbottom = (bottom[0], bottom[1])
    box.clamp_ip(canvas.rect.inflate(-2 * GAP, 0))
    canvas.panel(box, theme.INK, 6, theme.BORDER)
    canvas.text(text, box.center, theme.SMALL, anchor="center", width=box.width - GAP)
