"""The end screen's figures."""

from pygame import FRect

from games.engine.replay import Replay
from games.hexwar.view import charts
from games.ui import theme
from games.ui.canvas import Canvas
from games.ui.emblems import emblem, team_colour
from games.ui.view import View

TABLE_WIDTH = 230
ENDINGS = {
    "fall": "A last region fell in turn {}.",
    "concede": "The rest conceded in turn {}.",
    "resign": "{who} resigned in turn {}.",
    "deadlock": "The front stood still until turn {}.",
    "limit": "Time ran out after turn {}.",
    "": "Unfinished, in turn {}.",
}


def draw_summary(canvas: Canvas, view: View, replay: Replay) -> None:
    last = replay[-1]
    left = canvas.width - TABLE_WIDTH
    canvas.text("Territory", (4, 12), face="bold")
    plot = FRect(44, 38, left - 76, canvas.height - 66)
    charts.draw_territory(canvas, plot, last, replay.setup.rules["concede_share"], labelled=True)

    resigned = (view.agent_name(event.agent) for event in last.events if event.kind == "resign")
    ending = ENDINGS[last.notes["ending"]].format(last["turn"], who=next(resigned, "A player"))
    canvas.text(ending, (left, 12), theme.SMALL, theme.MUTED, width=TABLE_WIDTH)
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
