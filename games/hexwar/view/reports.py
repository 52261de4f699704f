"""The end screen's figures."""

from pygame import FRect

from ai.messages import N_
from games.engine.frame import Frame
from games.engine.language import tr
from games.engine.replay import Replay
from games.hexwar.view import charts
from games.ui.graphics import theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem, team_colour
from games.ui.view import View

TABLE_WIDTH = 230
ENDINGS = {
    "fall": N_("A last region fell in turn {turn}."),
    "concede": N_("The losing side conceded in turn {turn}."),
    "resign": N_("{who} resigned in turn {turn}."),
    "deadlock": N_("The front stood still until turn {turn}."),
    "limit": N_("Time ran out after turn {turn}."),
    "": N_("Unfinished, in turn {turn}."),
}


def draw_summary(canvas: Canvas, view: View, replay: Replay) -> None:
    last = replay[-1]
    left = canvas.width - TABLE_WIDTH
    canvas.text(tr("Territory"), (4, 12), face="bold")
    plot = FRect(44, 38, left - 76, canvas.height - 66)
    charts.draw_territory(canvas, plot, last, replay.setup.rules["concede_share"], labelled=True)

    foot = (
        canvas.paragraph(
            _ending(view, last, replay.setup.rules["concede_share"]),
            (left, 2),
            TABLE_WIDTH,
            theme.SMALL,
            theme.MUTED,
        )
        + 12
    )
    agents = last["agents"].tolist()
    shares = [float((last["owner"] == seat).mean()) for seat in range(len(agents))]
    step = min((canvas.height - foot) / len(agents), 52)
    ranking = sorted(range(len(agents)), key=lambda seat: (not last["playing"][seat], -shares[seat]))
    for place, seat in enumerate(ranking):
        agent, row = agents[seat], FRect(left, foot + place * step, TABLE_WIDTH - 4, step - 6)
        canvas.panel(row, theme.RAISED, theme.GAP, team_colour(agent) if agent == replay.winner else None, 2)
        canvas.sprite(emblem(agent), (row.x + 20, row.centery), 8)
        canvas.text(view.agent_name(agent), (row.x + 38, row.centery), face="bold", width=row.width - 96)
        canvas.text(f"{shares[seat]:.0%}", (row.right - 12, row.centery), anchor="midright")


def _ending(view: View, last: Frame, concede_share: float) -> str:
    turn, resigned = int(last["turn"]), [event.agent for event in last.events if event.kind == "resign"]
    if resigned and resigned == view.setup.humans:
        return tr("You resigned in turn {turn}.", turn=turn)
    most = max((last["owner"] == seat).mean() for seat in range(len(last["agents"])))
    if last.notes["ending"] == "concede" and most < concede_share:
        return tr("The losing side conceded in turn {turn}, to a large lead that had lasted.", turn=turn)
    return tr(ENDINGS[last.notes["ending"]], turn=turn, who=", ".join(map(view.agent_name, resigned)))
