"""Draws the score during play, the end screen's table, and a person's record."""

import math
from collections.abc import Callable

from pygame import FRect

from ai.messages import N_
from games.engine.files.shown_names import shipped_brain
from games.engine.frame import Frame
from games.engine.language import tr, translate
from games.engine.replay import Replay, descriptions
from games.engine.setup import Setup
from games.engine.storage.user_data import Profile
from games.tanks.flags import progression
from games.tanks.rules import TICK
from games.tanks.view import boards
from games.tanks.view.boards import HUD_HEIGHT
from games.tanks.view.flags import art
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import team_colour
from games.ui.graphics.theme import GAP, PAD, Colour

CLOCK_WIDTH, TEAM_WIDTH = 120, 340

_FLAG_STATES = (
    (N_("flag at base"), theme.MUTED),
    (N_("flag stolen"), theme.BAD),
    (N_("flag dropped"), theme.WARN),
)
_COLUMNS = {
    N_("Captures"): ("captures", "{:.2g}"),
    N_("Pick-ups"): ("pickups", "{:.2g}"),
    N_("Recoveries"): ("recoveries", "{:.2g}"),
    N_("Kills"): ("kills", "{:.2g}"),
    N_("Deaths"): ("deaths", "{:.2g}"),
}


def draw_hud(canvas: Canvas, setup: Setup, frame: Frame, team_name: Callable[[int], str]) -> None:
    canvas.fill(theme.BACKGROUND, (0, 0, canvas.width, HUD_HEIGHT))
    middle, seconds = canvas.width / 2, max(setup.rules["round_seconds"] - frame.tick * TICK, 0)
    ink = theme.BAD if seconds < 15 else theme.TEXT
    canvas.text(descriptions.clock(math.ceil(seconds)), (middle, 20), theme.HEADING, ink, "center", "bold")
    goal = tr("First to {count}", count=setup.rules["captures_to_win"])
    canvas.text(goal, (middle, 44), theme.SMALL - 1, theme.MUTED, "center", width=CLOCK_WIDTH)
    width = min(middle - CLOCK_WIDTH / 2 - GAP, TEAM_WIDTH)
    for team in range(2):
        on_the_right = frame["base_position"][team].tolist() > frame["base_position"][1 - team].tolist()
        left = middle + CLOCK_WIDTH / 2 if on_the_right else middle - CLOCK_WIDTH / 2 - width
        _draw_team(canvas, FRect(left, 6, width, 44), setup, frame, team, team_name(team))


def _draw_team(canvas: Canvas, box: FRect, setup: Setup, frame: Frame, team: int, name: str) -> None:
    colour, state = team_colour(team), int(frame["flag_state"][team])
    words, ink = _FLAG_STATES[state]
    canvas.panel(box, border=ink if state else None)
    canvas.sprite(art.flag(team), (box.x + 12, box.bottom - 8), 9, opacity=0.35 if state else 1)
    score = str(frame["captures"][team])
    canvas.text(score, (box.right - 24, box.centery - 1), theme.HEADING, colour, "center", "bold")
    left, right = box.x + 44, box.right - 48
    status = canvas.text(tr(words), (right, box.y + 15), theme.SMALL - 1, ink, "midright")
    canvas.text(name, (left, box.y + 15), theme.SMALL, face="bold", width=status.left - left - GAP)
    members = [index for index, agent in enumerate(setup.agents) if agent.team == team]
    each = (right - left + 3) / len(members)
    for place, agent in enumerate(members):
        health, waiting = float(frame["health"][agent]) / 100, int(frame["respawn_ticks"][agent]) * TICK
        share, paint = (health, colour) if health else (1 - waiting / setup.rules["respawn"], theme.DISABLED)
        canvas.bar((left + place * each, box.bottom - 13, each - 3, 6), share, paint)


def draw_label(canvas: Canvas, text: str, y: float, size: float, colour: Colour) -> None:
    box = FRect(0, 0, min(canvas.text_width(text, size, "bold") + 2 * PAD, canvas.width - PAD), size + PAD)
    box.center = (canvas.width / 2, y)
    canvas.panel(box, theme.fade(theme.INK, 0.75), GAP)
    canvas.text(text, box.center, size, colour, "center", "bold", box.width - PAD)


def draw_results(canvas: Canvas, replay: Replay, agent_name: Callable[[int], str]) -> None:
    score = replay.wins if len(replay.outcomes) > 1 else replay[-1]["captures"].tolist()
    boards.draw_results(canvas, replay, agent_name, _COLUMNS, score)


def draw_record(canvas: Canvas, profile: Profile) -> None:
    beaten = progression.beaten(profile)
    canvas.text(tr("Teams that you have beaten"), (0, 12), colour=theme.MUTED, width=canvas.width)
    for place, name in enumerate(progression.RIVALS):
        row = FRect(0, 36 + place * 50, canvas.width, 45)
        canvas.panel(row, theme.RAISED, GAP)
        ink = theme.TEXT if name in beaten else theme.MUTED
        canvas.text(translate(shipped_brain("flags", name)), (PAD, row.centery), colour=ink, face="bold")
        if name in beaten:
            canvas.sprite(icons.TICK.silhouette(theme.GOOD), (row.right - 22, row.centery), 9)
