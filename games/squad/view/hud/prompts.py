"""What only the person playing sees: a crosshair, and which key would help just now."""

from pygame import FRect, Vector2

from games.engine.language import tr
from games.squad import records
from games.squad.rules import ALLY, FRIENDS, PLAYER
from games.squad.view.characters.figures import Figure
from games.squad.view.controls import CALL, GIVE_UP, USE, Controls
from games.squad.view.hud import status_bars
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.gui import Gui

GIVE_UP_TICKS = 90  # the button waits this long, so that a click meant as a shot cannot end the game
PAD_AIM = 9.0  # metres from the player to the crosshair, when no mouse says where


def draw(canvas: Canvas, gui: Gui, player: Figure, controls: Controls) -> None:
    frame, field, below = player.frame, player.field, player.feet + Vector2(0, 26)
    if not player.standing:
        _draw_prompt(canvas, below, gui.input.control_name(CALL), tr("Call for help"))
        # The button stays clear of the warden's bar.
        button = FRect(canvas.width / 2 - 80, canvas.height - status_bars.BOTTOM - 104, 160, theme.ROW)
        label = tr("Give up ({key})", key=gui.input.control_name(GIVE_UP))
        if frame["down_ticks"][PLAYER] >= GIVE_UP_TICKS and gui.button(canvas, button, label, key="Give up"):
            controls.tap(records.GIVE_UP)
        return
    if action := _within_reach(player):
        _draw_prompt(canvas, below, gui.input.control_name(USE), action)
    elif not frame["ammo"][PLAYER]:
        _draw_prompt(canvas, below, "", tr("No ammunition"), theme.BAD)
    aim = controls.mouse or field.line_of_fire(player.place, player.facing, PAD_AIM)
    colour = theme.WHITE if frame["ammo"][PLAYER] else theme.BAD
    gap = 6 + min(int(frame["reload_ticks"][PLAYER]), 12) / 2
    _draw_crosshair(canvas, field.camera.to_screen(aim), colour, gap)


def _within_reach(player: Figure) -> str:
    """Says what the player could do with the use key."""
    frame, field, place, rules = player.frame, player.field, player.place, player.field.rules
    if not frame["energy"][ALLY] and place.distance_to(frame["position"][ALLY].tolist()) <= rules.reach:
        return tr("Hold to revive")
    needs_energy = frame["energy"][PLAYER] < 100
    needs_ammo = frame["ammo"][list(FRIENDS)].min() < rules.bodies.friend.ammo
    for (spot, is_energy), stocked in zip(field.supplies, frame["supply_stocked"], strict=True):
        if stocked and place.distance_to(spot) <= rules.reach and (needs_energy if is_energy else needs_ammo):
            return tr("Take energy") if is_energy else tr("Take ammunition")
    return field.task_at(frame, place)


def _draw_prompt(canvas: Canvas, at: Vector2, key: str, text: str, colour: theme.Colour = theme.TEXT) -> None:
    cap = canvas.text_width(key, theme.SMALL, "bold") + 12 if key else 0
    box = FRect(0, 0, cap + canvas.text_width(text, theme.SMALL) + 18, 26)
    box.center = (at.x, at.y)
    box.clamp_ip(canvas.rect)
    canvas.panel(box, theme.fade(theme.INK, 0.8), 7)
    if key:
        canvas.panel((box.x + 3, box.y + 3, cap, 20), theme.TEXT, 5)
        canvas.text(key, (box.x + 3 + cap / 2, box.centery - 1), theme.SMALL, theme.INK, "center", "bold")
    canvas.text(text, (box.x + cap + 9, box.centery - 1), theme.SMALL, colour)


def _draw_crosshair(canvas: Canvas, at: Vector2, colour: theme.Colour, gap: float) -> None:
    for arm in (Vector2(1, 0), Vector2(0, 1), Vector2(-1, 0), Vector2(0, -1)):
        for ink, width, spare in ((theme.INK, 4, 1), (colour, 2, 0)):
            canvas.line(ink, [at + arm * (gap - spare), at + arm * (gap + 7 + spare)], width)
    canvas.circle(colour, at, 2)
