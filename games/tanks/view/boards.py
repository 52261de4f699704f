"""Draws the score during play, and the end screen's table."""

from collections.abc import Callable, Mapping, Sequence

from pygame import FRect

from ai.messages import N_
from games.engine.frame import Frame
from games.engine.language import tr
from games.engine.replay import Replay
from games.engine.session.results import Means
from games.engine.setup import Setup
from games.tanks.rules import TICK
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem, team_colour
from games.ui.graphics.theme import GAP, PAD

HUD_HEIGHT = 56
CLOCK_WIDTH = 96

_COLUMNS = {
    N_("Accuracy"): ("accuracy", "{:.0%}"),
    N_("Shots"): ("shots", "{:.1f}"),
    N_("Dealt"): ("damage_dealt", "{:.0f}"),
    N_("Taken"): ("damage_taken", "{:.0f}"),
    N_("Moving"): ("moving_share", "{:.0%}"),
}


def draw_hud(canvas: Canvas, setup: Setup, frame: Frame, team_name: Callable[[int], str]) -> None:
    canvas.fill(theme.BACKGROUND, (0, 0, canvas.width, HUD_HEIGHT))
    middle, left_count = canvas.width / 2, (setup.teams + 1) // 2
    seconds = max(setup.rules["round_seconds"] - frame.tick * TICK, 0)
    ink = theme.BAD if seconds < 10 else theme.TEXT
    canvas.text(f"{seconds:.0f}", (middle, 20), theme.HEADING, ink, "center", "bold")
    is_only_round = setup.rules["first_to"] == 1 and not frame.round
    number = tr("seconds left") if is_only_round else tr("Round {number}", number=frame.round + 1)
    canvas.text(number, (middle, 44), theme.SMALL - 1, theme.MUTED, "center", width=CLOCK_WIDTH)
    width = min((middle - CLOCK_WIDTH / 2 - GAP) / left_count, 280)
    for team in range(setup.teams):
        x = middle + (team - left_count) * width + CLOCK_WIDTH / 2 * (1 if team >= left_count else -1)
        _draw_team(canvas, FRect(x + 3, 7, width - 6, 42), setup, frame, team, team_name(team))


def _draw_team(canvas: Canvas, box: FRect, setup: Setup, frame: Frame, team: int, name: str) -> None:
    colour, goal = team_colour(team), setup.rules["first_to"]
    health = [float(frame["health"][i]) for i, agent in enumerate(setup.agents) if agent.team == team]
    canvas.panel(box)
    canvas.sprite(emblem(team), (box.x + 16, box.y + 16), 7)
    if box.width > 200 and goal <= 7:
        for win in range(goal):
            spot = (box.right - 14 * (goal - win), box.y + 16)
            canvas.circle(colour if win < frame.wins[team] else theme.BORDER, spot, 5)
        room = box.width - 14 * goal - 42
    else:
        canvas.text(
            str(frame.wins[team]), (box.right - GAP, box.y + 15), theme.BODY, colour, "midright", "bold"
        )
        room = box.width - 54
    ink = theme.TEXT if any(health) else theme.MUTED
    canvas.text(name, (box.x + 30, box.y + 15), theme.SMALL, ink, face="bold", width=room)
    each = (box.width - PAD + 3) / len(health)
    for i, points in enumerate(health):
        canvas.bar((box.x + GAP + i * each, box.bottom - 12, each - 3, 6), points / 100, colour)


def draw_results(
    canvas: Canvas,
    replay: Replay,
    agent_name: Callable[[int], str],
    columns: Mapping[str, tuple[str, str]] = _COLUMNS,
    score: Sequence[int] = (),
) -> None:
    """`columns` has a stat and its format for each title. The `score` is by default the rounds won."""
    setup = replay.setup
    tally = " – ".join(map(str, score or replay.wins))
    draws = len(replay.outcomes) - sum(replay.wins)
    step = min(44, (canvas.height - 76) / len(setup.agents))
    top = (canvas.height - 76 - step * len(setup.agents)) / 2
    size = theme.TITLE if top > 20 else theme.HEADING
    canvas.text(tally, (canvas.width / 2, top / 2 + 20), size, anchor="center", face="bold")
    top += 60
    note = tr("Means for a round; {count} drawn", count=draws) if draws else tr("Means for a round")
    if len(replay.outcomes) > 1:
        canvas.text(note, (PAD, top), theme.SMALL, theme.MUTED, width=250)
    rights = [canvas.width - PAD - 88 * i for i in reversed(range(len(columns)))]
    for title, right in zip(columns, rights, strict=True):
        canvas.text(tr(title), (right, top), theme.SMALL, theme.MUTED, "midright", width=84)
    for index, agent in enumerate(setup.agents):
        means = Means()
        for outcome in replay.outcomes:
            means.add(outcome.agent_stats[index])
        row = FRect(0, top + PAD + index * step, canvas.width, step - 3)
        canvas.panel(row, theme.RAISED, GAP)
        canvas.sprite(emblem(agent.team), (PAD + 8, row.centery), 8)
        canvas.text(agent_name(index), (PAD + 26, row.centery), face="bold", width=220)
        for (stat, form), right in zip(columns.values(), rights, strict=True):
            value = means.result()[stat]
            canvas.text("–" if value is None else form.format(value), (right, row.centery), anchor="midright")
