"""The panel's buttons. Each shows its shortcut on the keyboard or gamepad."""

from pygame import FRect

from ai.messages import N_
from games.engine.language import tr
from games.hexwar.records import BUY_SOLDIER, BUY_TOWER, KING, KNIGHT, SOLDIER, TOWER, UPGRADE
from games.hexwar.view import art, controls
from games.hexwar.view.names import PIECE_NAMES
from games.hexwar.view.selection import Purchase
from games.ui.actions import Action
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.sprites import Point
from games.ui.graphics.theme import BODY, GAP, SMALL, Colour
from games.ui.gui import Gui, WidgetState

SHOP = {BUY_SOLDIER: controls.SOLDIER, BUY_TOWER: controls.TOWER, UPGRADE: controls.UPGRADE}
_OFFERS = {
    SOLDIER: PIECE_NAMES[SOLDIER],
    TOWER: PIECE_NAMES[TOWER],
    KNIGHT: N_("To knight"),
    KING: N_("To king"),
}


def command(
    canvas: Canvas,
    gui: Gui,
    area: FRect,
    action: Action,
    enabled: bool,
    accent: Colour | None,
    label: str = "",
) -> bool:
    """Draws a button, and returns whether it was chosen. The `label` defaults to the action's."""
    touch = gui.area(canvas, area, controls.WIDGETS[action]) if enabled else WidgetState()
    gui.background(canvas, area, touch, accent if accent and enabled else theme.RAISED)
    ink = theme.BORDER if not enabled else theme.INK if accent else theme.TEXT
    _draw_key(canvas, gui, action, (area.right - 6, area.centery), "midright")
    label = label or tr(controls.WIDGETS[action])
    if area.height > theme.ROW:
        canvas.text(label, area.center, BODY, ink, "center", "bold")
    else:
        canvas.text(label, (area.x + GAP, area.centery), SMALL, ink, face="bold")
    return touch.chosen or (enabled and gui.input.pressed(action))


def purchase(
    canvas: Canvas,
    gui: Gui,
    area: FRect,
    action: Action,
    offer: Purchase,
    team: int,
    active: bool,
    held: bool,
) -> bool:
    """It can be chosen even if it cannot be afforded, so that the player is told why not."""
    touch = gui.area(canvas, area, controls.WIDGETS[action]) if active else WidgetState()
    gui.background(canvas, area, touch if offer.possible else WidgetState())
    if held:
        canvas.panel(area, theme.blend(theme.RAISED, art.GOLD, 0.16), GAP, art.GOLD, 2)
    opacity, ink = (1.0, theme.TEXT) if offer.possible else (0.4, theme.MUTED)
    canvas.sprite(art.piece(offer.piece, team), (area.x + 26, area.centery + 2), 25, 0, opacity)
    name = canvas.text(tr(_OFFERS[offer.piece]), (area.x + 52, area.y + 15), BODY, ink, face="bold")
    _draw_key(canvas, gui, action, (name.right + 6, name.centery), "midleft")
    canvas.sprite(art.COIN, (area.right - 16, area.y + 15), 8, 0, opacity)
    canvas.text(str(offer.cost), (area.right - 28, area.y + 15), BODY, ink, "midright", "bold")
    note, colour = _upkeep_note(offer)
    canvas.text(note, (area.x + 52, area.y + 35), SMALL, colour)
    return touch.chosen or (active and gui.input.pressed(action))


def _upkeep_note(offer: Purchase) -> tuple[str, Colour]:
    if not offer.possible:
        return tr("Upkeep +{coins}", coins=offer.upkeep) if offer.upkeep else tr("No upkeep"), theme.MUTED
    if offer.left < 0:
        return tr("Units would starve"), theme.BAD
    return tr("Leaves {coins} next turn", coins=offer.left), theme.MUTED


def _draw_key(canvas: Canvas, gui: Gui, action: Action, at: Point, anchor: str) -> None:
    name = controls.shortcut(gui.input, action)
    cap = FRect(0, 0, max(canvas.text_width(name, 12, "bold") + 8, 18), 18)
    setattr(cap, anchor, at)
    canvas.panel(cap, theme.PANEL, 4)
    canvas.text(name, cap.center, 12, theme.MUTED, "center", "bold")
