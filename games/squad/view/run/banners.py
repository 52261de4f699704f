"""What a run writes across the field: a wave's announcement, its end, and how to win the ally back."""

from pygame import FRect, Vector2

from games.engine.frame import Frame
from games.engine.language import tr
from games.squad.rules import ALLY, ENEMIES, OVERSEER, PLAYER, TICK, RunSettings
from games.squad.run.records import CLEARED, FIGHT, READY
from games.squad.view import props
from games.squad.view.characters import robots
from games.squad.view.expressions import feeling_of
from games.squad.view.hud import call_banner
from games.squad.view.run import art, words
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, HEADING, LARGE, PAD, SMALL, Colour

GLASS = theme.fade(theme.INK, 0.82)
ADVICE_SECONDS = 6.0  # for which each tip stays, once the wave has begun
LINE_HEIGHT, HEAD_ROOM = 32, 84
FEET = 30  # points by which a figure reaches below its place


def draw(canvas: Canvas, field: FRect, frame: Frame, settings: RunSettings, player: Vector2) -> None:
    """`player` is the player's point on the screen."""
    stage, number = frame["stage"], int(frame["wave"])
    feeling, expression = feeling_of(frame, ALLY)
    if stage == READY and frame.tick:  # before the first tick, the match says "Get ready"
        _announce(canvas, field, number, settings)
    elif stage == CLEARED:
        box = _draw_title(canvas, field, tr("Wave cleared"), theme.GOOD, 4)
        points = tr("+{points} points, and 1 for each robot", points=settings.wave_points)
        canvas.text(points, (box.centerx, box.bottom - 28), anchor="center", width=box.width - GAP)
    if not frame["energy"][PLAYER]:  # the button to give up takes the advice's place
        return
    line = FRect(field.x, field.bottom - LINE_HEIGHT - 2, field.width, LINE_HEIGHT)
    if player.y > line.top - FEET:  # the advice would cover the player
        if call_banner.is_open(frame, ALLY):
            return
        line.top = field.top + 2
    tips, turn = words.advice(settings, number), int(frame["stage_ticks"] * TICK / ADVICE_SECONDS)
    if stage == READY or (stage == FIGHT and turn < len(tips)):
        _draw_line(canvas, line, tips[turn if stage == FIGHT else 0], theme.ACCENT)
    elif stage == FIGHT and frame["joint_charge"] == 100 and not frame["joint_moves"]:
        _draw_line(canvas, line, tr(words.JOINT_MOVE), art.LIGHTNING)
    elif stage == FIGHT and feeling == "desprecio" and frame["after_ally"].any():
        advice = tr("The marked robots are hunting your ally. Down them, and it will start to forgive you.")
        box = _draw_line(canvas, line, advice, expression.colour, 22)
        canvas.sprite(art.marker(expression.colour), (box.x + 22, box.centery), 8)


def _announce(canvas: Canvas, field: FRect, number: int, settings: RunSettings) -> None:
    """Gives the wave's number, and a head for each kind of robot in it."""
    is_last, wave = number == len(settings.waves), settings.waves[number - 1]
    counts = {OVERSEER: int(is_last)} | {kind: getattr(wave, kind) for kind in ENEMIES}
    counts = {kind: count for kind, count in counts.items() if count}
    title = tr("The overseer") if is_last else tr("Wave {number}", number=number)
    box = _draw_title(canvas, field, title, props.HOSTILE if is_last else theme.TEXT, len(counts))
    for place, (kind, count) in enumerate(counts.items()):
        x = box.centerx + HEAD_ROOM * (place - (len(counts) - 1) / 2)
        canvas.sprite(robots.head(kind), (x - 16, box.bottom - 26), 13)
        canvas.text(f"×{count}", (x + 4, box.bottom - 26), LARGE, face="bold")


def _draw_title(canvas: Canvas, field: FRect, title: str, colour: Colour, heads: int) -> FRect:
    width = max(canvas.text_width(title, HEADING, "bold"), heads * HEAD_ROOM) + 3 * PAD
    box = FRect(field.centerx - width / 2, field.y + 0.13 * field.height, width, 104 if heads else 60)
    canvas.panel(box, GLASS, PAD)
    canvas.text(title, (box.centerx, box.y + 29), HEADING, colour, "center", "bold")
    return box


def _draw_line(canvas: Canvas, line: FRect, text: str, colour: Colour, indent: float = 0) -> FRect:
    width = min(canvas.text_width(text, SMALL + 1) + 2 * PAD + indent, line.width - 2 * GAP)
    box = FRect(line.centerx - width / 2, line.y, width, line.height)
    canvas.panel(box, GLASS, GAP, colour)
    canvas.text(text, (box.x + PAD + indent, box.centery - 1), SMALL + 1, width=width - 2 * PAD - indent + 2)
    return box
