"""What is written over a figure: its energy, how alert it is, and what it says."""

from pygame import FRect, Vector2

from games.squad.agents.skills import VOCABULARY
from games.squad.rules import FRIENDS, OVERSEER, WARDEN
from games.squad.view import colours, props
from games.squad.view.characters.actors import is_hidden
from games.squad.view.characters.figures import Figure
from games.squad.view.hud import call_banner
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas

ALERTS = {1: ("?", theme.WARN), 2: ("!", props.HOSTILE)}  # it has heard someone; it sees them
FOOT_ROOM = 48  # points at the foot of the field, which a run's band covers
_ESCAPE = 1 + list(next(iter(VOCABULARY.channels.values()))).index("escape")


def draw_gauge(canvas: Canvas, figure: Figure) -> None:
    frame, agent, (x, y) = figure.frame, figure.agent, figure.overhead
    energy = int(frame["energy"][agent])
    if revival := float(frame["revival"][agent]):
        canvas.bar((x - 26, y, 52, 8), revival, theme.GOOD)
    elif energy and (agent in FRIENDS or energy < 100) and figure.actor.kind not in (WARDEN, OVERSEER):
        colour = colours.COLOURS[agent] if agent in FRIENDS else props.HOSTILE
        canvas.panel((x - 19, y - 1, 38, 7), theme.INK, 3)
        canvas.bar((x - 18, y, 36, 5), energy / 100, colour)
        if frame["in_cover"][agent]:
            canvas.sprite(props.SHIELD, (x + 27, y + 2), 6)
        elif is_hidden(frame, agent):
            canvas.sprite(props.CLOSED_EYE, (x + 31, y + 2), 9)
    if not energy or agent in FRIENDS or figure.actor.kind == WARDEN or "alert" not in frame.arrays:
        return
    if frame.choices[agent, 0] == _ESCAPE:
        canvas.sprite(props.FLIGHT, (x, y - 12), 9)
    elif alert := ALERTS.get(int(frame["alert"][agent])):
        canvas.circle(theme.INK, (x, y - 12), 10)
        canvas.text(alert[0], (x, y - 13), theme.BODY, alert[1], "center", "bold")


def body_of(figure: Figure) -> FRect:
    top = figure.overhead.y
    return FRect(figure.at.x - figure.size, top, 2 * figure.size, figure.feet.y - top)


def draw_words(
    canvas: Canvas, figure: Figure, field: FRect, taken: list[FRect], player: Figure | None
) -> None:
    """Draws a speech bubble that stays inside `field`, and clear of the `player` and the bubbles in `taken`."""
    words, tip = figure.effects.speech(figure.agent), figure.overhead - Vector2(0, 4)
    calling = figure.agent in FRIENDS and figure.frame["call_ticks"][figure.agent]
    if not (words or calling) or not field.collidepoint(figure.at):
        return
    colour = theme.blend(theme.TEXT, figure.feeling.colour, 0.7 * bool(figure.feeling.name))
    words, colour = words or call_banner.shout(figure.frame, figure.agent), theme.WARN if calling else colour
    box = FRect(0, 0, canvas.text_width(words, theme.SMALL, "bold") + 16, 24)
    box.midbottom = (tip.x, tip.y - 5)
    kept_clear = [body_of(player), *taken] if player and player is not figure else taken
    if box.top < field.top or box.collidelist(kept_clear) >= 0:
        box.top = figure.feet.y + 10
    for other in sorted(kept_clear, key=lambda other: other.top):
        if box.colliderect(other):
            box.top = other.bottom + 3
    if box.bottom > field.bottom - FOOT_ROOM:
        box.bottom = min([tip.y - 5, *(other.top - 3 for other in kept_clear if other.bottom > tip.y - 30)])
    box.clamp_ip(field)
    taken.append(box)
    canvas.panel(box, colour, 8)
    if 0 < tip.y - box.bottom < 8:
        canvas.polygon(colour, [(tip.x - 5, box.bottom - 1), (tip.x + 5, box.bottom - 1), tip])
    elif 0 < box.top - figure.feet.y < 12:
        canvas.polygon(colour, [(tip.x - 5, box.top + 1), (tip.x + 5, box.top + 1), (tip.x, box.top - 6)])
    canvas.text(words, (box.centerx, box.centery - 1), theme.SMALL, theme.INK, "center", "bold")
