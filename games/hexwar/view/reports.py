"""The end screen's figures, and this game's part of the Profile screen."""

from pygame import FRect

from games.engine.replay import Replay
from games.hexwar.adaptation.player import Player
from games.hexwar.adaptation.settings import load_personas
from games.hexwar.view import charts
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.emblems import emblem, team_colour
from games.ui.view import View

TABLE_WIDTH = 230
ENDINGS = {
    "fall": "A last region fell in turn {}.",
    "concede": "The rest conceded in turn {}.",
    "resign": "A player resigned in turn {}.",
    "limit": "Time ran out after turn {}.",
    "": "Unfinished, in turn {}.",
}


def draw_summary(canvas: Canvas, view: View, replay: Replay) -> None:
    last = replay[-1]
    left = canvas.width - TABLE_WIDTH
    canvas.text("Territory", (4, 12), face="bold")
    plot = FRect(44, 38, left - 76, canvas.height - 66)
    charts.draw_territory(canvas, plot, last, replay.setup.rules["concede_share"], labelled=True)

    canvas.text(ENDINGS[last.notes["ending"]].format(last["turn"]), (left, 12), theme.SMALL, theme.MUTED)
    agents = last["agents"].tolist()
    shares = [float((last["owner"] == seat).mean()) for seat in range(len(agents))]
    step = min((canvas.height - 34) / len(agents), 52)
    for place, seat in enumerate(
        sorted(range(len(agents)), key=lambda seat: (not last["playing"][seat], -shares[seat]))
    ):
        agent, row = agents[seat], FRect(left, 34 + place * step, TABLE_WIDTH - 4, step - 6)
        canvas.panel(row, theme.RAISED, theme.GAP, team_colour(agent) if agent == replay.winner else None, 2)
        canvas.sprite(emblem(agent), (row.x + 20, row.centery), 8)
        canvas.text(view.agent_name(agent), (row.x + 38, row.centery), face="bold", width=row.width - 96)
        canvas.text(f"{shares[seat]:.0%}", (row.right - 12, row.centery), anchor="midright")


def draw_progress(canvas: Canvas, player: Player, accent: theme.Colour) -> None:
    record = f"Won {player.wins} of {player.games}" if player.games else "No games yet"
    canvas.text(record, (0, 10), face="bold")
    if player.known:
        canvas.text(player.describe(), (canvas.width, 10), colour=accent, anchor="midright", face="bold")

    radius = min(canvas.width / 2 - 88, (canvas.height - 138) / 2)
    charts.draw_radar(canvas, (canvas.width / 2, 48 + radius), radius, player.habits.styles(), theme.WHITE)
    y = canvas.height - 62
    canvas.line(theme.WHITE, [(0, y), (14, y)], 2)
    x = canvas.text("you", (20, y), theme.SMALL, theme.MUTED).right
    for team, name in zip(charts.PERSONA_TEAMS, load_personas(), strict=False):
        canvas.sprite(emblem(team), (x + 22, y), 5)
        x = canvas.text(name, (x + 32, y), theme.SMALL, theme.MUTED).right

    window, track = player.window, FRect(0, canvas.height - 14, canvas.width, 8)
    canvas.text("Difficulty of your next map", (0, track.y - 16), theme.SMALL, theme.MUTED)
    span = f"{100 * window.low:.0f} to {100 * window.high:.0f}"
    canvas.text(span, (canvas.width, track.y - 16), theme.SMALL, anchor="midright")
    canvas.panel(track, theme.INK, 4)
    canvas.panel((track.width * window.low, track.y, track.width * window.width, track.height), accent, 4)
