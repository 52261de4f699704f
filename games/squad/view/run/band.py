"""The band under the field of a run: the weapons, the joint move, and how far the run has come."""

from collections.abc import Mapping

from pygame import FRect, Vector2

from games.engine.frame import Frame
from games.engine.language import tr, trn
from games.squad.rules import ALLY, PLAYER, TICK, RunSettings
from games.squad.run.records import FIGHT, UPGRADES, waves_cleared
from games.squad.view import props
from games.squad.view.characters.guns import GUNS
from games.squad.view.controls import JOINT_MOVE, SLOTS
from games.squad.view.expressions import feeling_of
from games.squad.view.hud import status_bars
from games.squad.view.run import art, words
from games.ui.actions import Action
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MUTED, SMALL
from games.ui.tips import draw_tip

HEIGHT = 48
WEAPON_SHARE, WAVE_SHARE = 0.115, 0.26  # of the band's width


def draw(canvas: Canvas, frame: Frame, settings: RunSettings, keys: Mapping[Action, str]) -> None:
    """`keys` names the player's keys. In a replay it is empty."""
    top = canvas.height - status_bars.BOTTOM - HEIGHT
    canvas.fill(theme.BACKGROUND, (0, top, canvas.width, HEIGHT))
    width = min(canvas.width - 2 * GAP, status_bars.WIDEST)
    box = FRect((canvas.width - width) / 2, top + 5, WEAPON_SHARE * width - 4, HEIGHT - 6)
    wave = FRect(box.x + (1 - WAVE_SHARE) * width, box.y, WAVE_SHARE * width, box.height)
    for slot, (_, weapon) in enumerate(settings.weapons):
        _draw_weapon(canvas, box, frame, slot, weapon.from_wave, keys.get(SLOTS[slot], ""))
        box.x = box.right + 4
    joint = FRect(box.x + 4, box.y, wave.x - box.x - 4 - GAP, box.height)
    _draw_joint_move(canvas, joint, frame, keys.get(JOINT_MOVE, ""))
    _draw_wave(canvas, wave, frame, len(settings.waves))


def draw_key(canvas: Canvas, right: float, y: float, key: str, lit: bool = True) -> float:
    """Draws a key's cap, if there is a key, and returns the x of its left side."""
    if not key:
        return right
    cap = FRect(0, 0, max(canvas.text_width(key, SMALL - 1, "bold") + 10, 20), 20)
    cap.midright = (right, y)
    canvas.panel(cap, theme.TEXT if lit else theme.BORDER, 5)
    canvas.text(key, (cap.centerx, y - 1), SMALL - 1, theme.INK if lit else theme.TEXT, "center", "bold")
    return cap.left


def draw_upgrades(
    canvas: Canvas, field: FRect, arena_left: float, frame: Frame, settings: RunSettings, pointer: Vector2
) -> None:
    """Lists the upgrades so far down the side of the field, with names between waves. The pointer explains one."""
    taken = [
        name for name, times in zip(UPGRADES, frame["upgrades"].tolist(), strict=True) for _ in range(times)
    ]
    x, tip = max(arena_left - 20, field.x + 17), None
    for row, name in enumerate(taken[: int(field.height // 30)]):
        at, (title, effect) = (x, field.y + 16 + 30 * row), words.UPGRADES[name]
        canvas.circle(theme.PANEL, at, 14)
        canvas.sprite(art.UPGRADES[name], at, 11)
        if frame["stage"] != FIGHT:
            box = FRect(x + 17, at[1] - 11, canvas.text_width(tr(title), SMALL - 1) + 12, 22)
            canvas.panel(box, theme.fade(theme.INK, 0.8), 6)
            canvas.text(tr(title), (box.centerx, box.centery - 1), SMALL - 1, anchor="center")
        if pointer.distance_to(at) < 15:
            tip = f"{tr(title)}: {tr(effect, amount=getattr(settings.upgrades, name))}", (x, at[1] + 44)
    if tip:
        draw_tip(canvas, *tip)


def _draw_weapon(canvas: Canvas, box: FRect, frame: Frame, slot: int, from_wave: int, key: str) -> None:
    in_hand, icon = frame["weapon"][PLAYER] == slot, (box.centerx, box.y + 13)
    canvas.panel(box, theme.RAISED if in_hand else theme.PANEL, GAP, props.BRASS if in_hand else None, 2)
    if frame["wave"] < from_wave:
        canvas.sprite(art.LOCK, icon, 8)
        label, ink = tr("Wave {number}", number=from_wave), theme.DISABLED
    else:
        canvas.sprite(GUNS[slot], icon, 23, opacity=1 if in_hand else 0.6)
        label, ink = tr(SLOTS[slot].label), theme.TEXT if in_hand else MUTED
        draw_key(canvas, box.x + 24, box.y + 14, key if len(key) < 3 else "", not in_hand)
    canvas.text(label, (box.centerx, box.y + 31), SMALL - 1, ink, "center", "bold", width=box.width - GAP)


def _draw_joint_move(canvas: Canvas, box: FRect, frame: Frame, key: str) -> None:
    feeling, expression = feeling_of(frame, ALLY)
    share, colour, ink = int(frame["joint_charge"]) / 100, art.LIGHTNING, MUTED
    is_ready = share == 1
    if ticks := int(frame["joint_ticks"]):
        label, ink, share = tr("Move, and sweep the lightning over them"), colour, min(ticks * TICK / 5, 1)
    elif is_ready:
        label, ink = tr("The joint move is ready"), colour
    elif feeling == "desprecio":
        label, ink = tr("No joint move while it feels desprecio"), expression.colour
    elif feeling == "contento":
        label, ink = tr("Contento is charging the joint move"), theme.TEXT
    else:
        label, colour = tr("The joint move needs contento"), theme.blend(colour, theme.PANEL, 0.5)
    glow = 0.1 + 0.1 * (frame.tick % 60 < 30) if is_ready else 0
    canvas.panel(box, theme.blend(theme.PANEL, colour, glow), GAP, colour if is_ready else None, 2)
    canvas.sprite(art.BOLT, (box.x + 18, box.centery), 12, opacity=1 if is_ready or ticks else 0.5)
    left, right = box.x + 36, draw_key(canvas, box.right - GAP, box.centery, key * is_ready) - 4
    canvas.text(
        label, (left, box.y + 14), SMALL, ink, face="bold" if is_ready else "regular", width=right - left
    )
    canvas.bar((left, box.y + 28, right - left, 6), share, colour)


def _draw_wave(canvas: Canvas, box: FRect, frame: Frame, waves: int) -> None:
    canvas.panel(box, radius=GAP)
    number, inside = int(frame["wave"]), box.inflate(-20, 0)
    if energy := int(frame["energy"][-1]):
        canvas.text(tr("Overseer"), (inside.x, box.y + 14), SMALL, props.HOSTILE, face="bold")
        canvas.bar((inside.x, box.y + 27, inside.width, 8), energy / 100, props.HOSTILE)
        return
    title = tr("Wave {number} of {waves}", number=number, waves=waves)
    room = inside.right - canvas.text(title, (inside.x, box.y + 14), SMALL, face="bold").right - GAP
    if frame["stage"] == FIGHT:
        left = trn("{count} robot left", "{count} robots left", int(frame["robots_left"]))
        canvas.text(left, (inside.right, box.y + 14), SMALL, MUTED, "midright", width=room)
    draw_progress(canvas, FRect(inside.x, box.y + 28, inside.width, 6), frame, waves)


def draw_progress(canvas: Canvas, row: FRect, frame: Frame, waves: int) -> None:
    """Draws a step for each wave."""
    cleared, each = waves_cleared(int(frame["wave"]), int(frame["stage"])), (row.width + 3) / waves
    for step in range(waves):
        colour = theme.GOOD if step < cleared else theme.WARN if step + 1 == frame["wave"] else theme.BORDER
        canvas.panel((row.x + step * each, row.y, each - 3, row.height), colour, 3)
