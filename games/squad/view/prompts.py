"""What only the person playing sees: a crosshair, and which key would help just now."""

from pygame import FRect, Vector2

from games.squad.view.controls import PAD_NAMES
from games.ui import theme
from games.ui.actions import Action
from games.ui.canvas import Canvas
from games.ui.input import Input


def key_for(input: Input, action: Action) -> str:
    return PAD_NAMES[action] if input.device == "pad" else input.key_name(action)


def draw_prompt(canvas: Canvas, at: Vector2, key: str, text: str, colour: theme.Colour = theme.TEXT) -> None:
    """`key` may be empty."""
    cap = canvas.text_width(key, theme.SMALL, "bold") + 12 if key else 0
    box = FRect(0, 0, cap + canvas.text_width(text, theme.SMALL) + 18, 26)
    box.center = (at.x, at.y)
    box.clamp_ip(canvas.rect)
    canvas.panel(box, theme.fade(theme.INK, 0.8), 7)
    if key:
        canvas.panel((box.x + 3, box.y + 3, cap, 20), theme.TEXT, 5)
        canvas.text(key, (box.x + 3 + cap / 2, box.centery - 1), theme.SMALL, theme.INK, "center", "bold")
    canvas.text(text, (box.x + cap + 9, box.centery - 1), theme.SMALL, colour)


def draw_crosshair(canvas: Canvas, at: Vector2, colour: theme.Colour, gap: float) -> None:
    for arm in (Vector2(1, 0), Vector2(0, 1), Vector2(-1, 0), Vector2(0, -1)):
        for ink, width, spare in ((theme.INK, 4, 1), (colour, 2, 0)):
            canvas.line(ink, [at + arm * (gap - spare), at + arm * (gap + 7 + spare)], width)
    canvas.circle(colour, at, 2)
