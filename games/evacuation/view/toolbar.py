"""The column of buttons at the left: the alarm, the director's tools, and the views."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from ai.messages import N_
from games.engine.language import tr
from games.evacuation.view import controls, props
from games.evacuation.view.figures import Look, figure
from games.evacuation.view.hud import TOP
from games.evacuation.view.layers import HEAT_SCALE
from games.ui.actions import Action
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Pen, Sprite
from games.ui.graphics.theme import GAP, SMALL, Colour
from games.ui.gui import Gui
from games.ui.tips import draw_tip

WIDTH = 84
ALARM, HOLD = N_("Alarm"), N_("Hold")
TOOLS = INSPECT, DOOR, CRATE, FIRE = N_("Inspect"), N_("Door"), N_("Crate"), N_("Flames")
VIEWS = HEAT, TRAILS = N_("Heat"), N_("Trails")


def _paint_heat(pen: Pen) -> None:
    for ring, colour in enumerate(HEAT_SCALE[[0, 2, 3, 5]].tolist()):
        pen.circle(tuple(colour), (0.06 * ring, 0.04 * ring), 0.9 - 0.21 * ring)


def _paint_trails(pen: Pen) -> None:
    for colour, y in zip(theme.TEAMS, (-0.7, 0, 0.7), strict=False):
        pen.line(colour, [(-0.85, y), (-0.35, y * 0.85), (0.2, y * 0.35), (0.85, y * 0.28)], 0.15)


@dataclass(frozen=True)
class Button:
    action: Action
    icon: Sprite
    size: float = 1  # of the icon
    apart: bool = False  # it begins a group


BUTTONS = {
    ALARM: Button(controls.ALARM, props.BELL),
    HOLD: Button(controls.HOLD, icons.PAUSE, 0.7),
    INSPECT: Button(controls.INSPECT, figure(Look(9, 0, 1, 0)), 3.2, apart=True),
    DOOR: Button(controls.DOOR, props.DOOR),
    CRATE: Button(controls.CRATE, props.CRATE, 1.7),
    FIRE: Button(controls.FIRE, props.flame(1)),
    HEAT: Button(controls.HEAT, Sprite(_paint_heat), apart=True),
    TRAILS: Button(controls.TRAILS, Sprite(_paint_trails)),
}


def layout(canvas: Canvas, buttons: Sequence[str]) -> dict[str, FRect]:
    step, y = min((canvas.height - TOP - 4 * GAP) / len(BUTTONS), 72), TOP + GAP + 0.0
    boxes: dict[str, FRect] = {}
    for name in buttons:
        y += GAP * (BUTTONS[name].apart and bool(boxes))
        boxes[name] = FRect(GAP, y, WIDTH - 2 * GAP, step - 6)
        y += step
    return boxes


def draw_button(canvas: Canvas, box: FRect, name: str, lit: Colour | None, enabled: bool) -> None:
    button, ground = BUTTONS[name], theme.blend(theme.RAISED, lit, 0.25) if lit else theme.RAISED
    canvas.panel(box, ground if enabled else theme.PANEL, GAP, lit, 2)
    canvas.sprite(
        button.icon, (box.centerx, box.centery - 8), 15 * button.size, opacity=1 if enabled else 0.3
    )
    ink = theme.TEXT if enabled else theme.BORDER
    canvas.text(tr(name), (box.centerx, box.bottom - 12), SMALL - 1, ink, "center", "bold", box.width)


def poll_button(canvas: Canvas, gui: Gui, box: FRect, name: str) -> bool:
    """Draws a button's key and its tip, and returns whether it was clicked or its key was pressed."""
    action, touch = BUTTONS[name].action, gui.area(canvas, box, name)
    if gui.input.device != "pad":
        canvas.text(gui.input.key_name(action), (box.x + 6, box.y + 10), SMALL - 3, theme.MUTED, width=22)
    if touch.lit:
        canvas.panel(box, theme.fade(theme.WHITE, 0.1), GAP)
        tip = tr(action.label)
        draw_tip(canvas, tip, (WIDTH + 2 * GAP + canvas.text_width(tip, SMALL) / 2, box.centery + 14))
    return touch.chosen or gui.input.pressed(action)
