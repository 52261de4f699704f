"""Shows the ally's call for help: why it calls, who is attacking it, the time left, and how the call ended."""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

from ai.messages import N_
from games.engine.frame import Frame
from games.engine.language import tr
from games.squad import calls
from games.squad.records import NOBODY
from games.squad.rules import ALLY, PLAYER, Rules
from games.squad.run.records import FIGHT
from games.squad.view import props
from games.squad.view.characters import faces
from games.squad.view.characters.figures import Figure
from games.squad.view.expressions import face_of
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.theme import GAP, MUTED, SMALL

WIDTH, HEIGHT = 440, 74
GLASS = theme.fade(theme.PANEL, 0.78)  # the fight shows through it
FOOT_ROOM = 96  # points under the banner's lower place, for a run's band and advice
FIGURE_ROOM = (120, 160)  # points that a figure and its words take up
RESULT_SECONDS = 3
REASONS = {  # what the banner says, and what the caller shouts
    calls.HURT: (N_("{name} is hurt and under attack"), N_("Help! I'm hurt!")),
    calls.OUTNUMBERED: (N_("{name} is outnumbered"), N_("Help! Too many of them!")),
    calls.NO_AMMO: (N_("{name} has no ammunition"), N_("Help! I'm out of ammo!")),
    calls.DOWN: (N_("{name} is down"), N_("Help! I'm down!")),
}
REVIVE, DEFEND = N_("Go and revive {name}."), N_("Shoot the marked enemy, or go to {name}.")
RESULTS = {
    calls.ANSWERED: (N_("You helped {name}"), theme.GOOD),
    calls.LAPSED: (N_("{name} is out of danger"), MUTED),
    calls.IGNORED: (N_("{name} waited for you in vain"), theme.BAD),
}


def plea_of(frame: Frame, agent: int) -> int:
    return int(frame["plea"][agent]) if "plea" in frame.arrays else calls.NO_PLEA  # older replays have none


def is_open(frame: Frame, agent: int) -> bool:
    return plea_of(frame, agent) in (calls.WAITING, calls.OVERDUE)


def shout(frame: Frame, agent: int) -> str:
    if is_open(frame, agent):
        return tr(REASONS[int(frame["plea_reason"][agent])][1])
    return tr("Help!")


def place(field: FRect, friends: Sequence[Vector2]) -> FRect:
    """The banner is at the top of the field, unless it would hide fewer of the `friends` lower down."""
    high = FRect(field.centerx - WIDTH / 2, field.top + GAP, WIDTH, HEIGHT)
    low = high.move_to(bottom=field.bottom - FOOT_ROOM)
    return min(high, low, key=lambda box: sum(map(box.inflate(FIGURE_ROOM).collidepoint, friends)))


def draw(canvas: Canvas, box: FRect, frame: Frame, rules: Rules, name: str) -> None:
    plea = plea_of(frame, ALLY)
    if is_open(frame, ALLY):
        if frame.arrays.get("stage", FIGHT) == FIGHT:  # after a wave, the call is about to lapse
            _draw_open(canvas, box, frame, rules, name)
    elif plea in RESULTS and frame["plea_age"][ALLY] < RESULT_SECONDS:
        words, colour = tr(RESULTS[plea][0], name=name), RESULTS[plea][1]
        width = min(canvas.text_width(words, face="bold") + 32, WIDTH)
        box = FRect(box.centerx - width / 2, box.y, width, 34)
        canvas.panel(box, theme.PANEL, border=colour, border_width=2)
        middle = (box.centerx, box.centery - 1)
        canvas.text(words, middle, colour=colour, anchor="center", face="bold", width=box.width - GAP)


def _draw_open(canvas: Canvas, box: FRect, frame: Frame, rules: Rules, name: str) -> None:
    reason, left = int(frame["plea_reason"][ALLY]), float(frame["plea_left"][ALLY])
    advice = tr(REVIVE if reason == calls.DOWN else DEFEND, name=name)
    if not left:
        colour, stakes = theme.BAD, tr("It feels ignored. You can still help it.")
    elif frame["pinned"][PLAYER] or not frame["energy"][PLAYER]:
        colour, stakes = theme.ACCENT, tr("It waits, because you are in trouble too.")
    else:
        colour, stakes = theme.WARN, tr("In {seconds} s it will feel ignored.", seconds=math.ceil(left))
    canvas.panel(box, GLASS, border=colour, border_width=2)
    canvas.sprite(faces.head(ALLY, face_of(frame, ALLY)), (box.x + 30, box.centery + 2), 18)
    x, room = box.x + 58, box.width - 58 - 12
    canvas.text(tr(REASONS[reason][0], name=name), (x, box.y + 15), face="bold", width=room)
    canvas.text(advice, (x, box.y + 34), SMALL, width=room)
    canvas.text(stakes, (x, box.y + 52), SMALL, colour, width=room)
    canvas.bar((x, box.bottom - 11, room, 5), left / rules.answer_seconds, colour)


def mark_attacker(canvas: Canvas, figure: Figure) -> None:
    """Draws four corners round the figure, if it is the one that the ally is calling about."""
    frame = figure.frame
    about = frame["plea_about"][ALLY] if plea_of(frame, ALLY) == calls.WAITING else NOBODY
    if about == figure.agent:
        reach = figure.size * (1.7 + 0.12 * math.sin(8 * figure.field.view.time))
        canvas.sprite(props.BRACKETS, figure.at - Vector2(0, 0.3 * figure.size), round(reach))
