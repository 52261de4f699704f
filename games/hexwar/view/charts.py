"""The territory graph, the radar chart and their legends."""

from collections.abc import Mapping

from pygame import FRect

from ai.messages import shipped_name
from ai.persona import Persona
from games.engine.frame import Frame
from games.engine.language import tr, translate
from games.hexwar.adaptation.game_trace import GameTrace
from games.hexwar.adaptation.settings import SHIPPED_PERSONAS, load_personas
from games.hexwar.styles import STYLE_NAMES, STYLES
from games.ui.graphics import icons, theme
from games.ui.graphics.canvas import Canvas
from games.ui.graphics.emblems import emblem, team_colour
from games.ui.graphics.plot import Plot
from games.ui.graphics.sprites import Point, on_circle

MIN_TURNS = 5  # the shortest time axis
PERSONA_TEAMS = (5, 0, 2, 3, 6, 7)  # whose colours and emblems the personas borrow
WON, DREW, LOST = (icons.TICK, theme.GOOD), (icons.MINUS, theme.MUTED), (icons.CROSS, theme.BAD)


def draw_territory(canvas: Canvas, plot: FRect, frame: Frame, goal: float, labelled: bool = False) -> None:
    """Plots each player's share of the board after each turn. Dashes mark the `goal` at which rivals concede."""
    turns = int(frame["turn"]) - (not frame.notes["ending"])
    shares = frame["history"][: turns + 1] / len(frame["cells"])
    span, top = max(turns, MIN_TURNS), 1.0 if labelled else max(goal, float(shares.max()))
    axes = Plot(canvas, plot, (0, span), (0, top))
    point = axes.point
    axes.levels({share: f"{share:.0%}" for share in (0, 0.25, 0.5, 0.75, 1)} if labelled else {0: ""})
    for dash in range(0, 40, 2):
        canvas.line(theme.BORDER, [point(span * dash / 39, goal), point(span * (dash + 1) / 39, goal)])
    if labelled:
        axes.ticks({turn: str(turn or tr("Turn")) for turn in range(0, span + 1, -(-span // 8))})
    for seat, agent in enumerate(frame["agents"].tolist()):
        line = [point(turn, share) for turn, share in enumerate(shares[:, seat].tolist())]
        canvas.line(team_colour(agent), line, 2)
        canvas.sprite(emblem(agent), line[-1], 6 if labelled else 4)


def draw_radar(
    canvas: Canvas,
    centre: Point,
    radius: float,
    personas: Mapping[str, Persona],
    styles: Mapping[str, float | None],
) -> None:
    """Plots a player's styles over the personas. A style that is not yet known is left out."""
    angles = {name: 360 * spoke / len(STYLES) - 90 for spoke, name in enumerate(STYLES)}

    def shape(values: Mapping[str, float | None]) -> list[tuple[float, float]]:
        known = ((values.get(name), angle) for name, angle in angles.items())
        points = [on_circle(centre, radius * value, angle) for value, angle in known if value is not None]
        return points + points[:1]

    canvas.polygon(theme.BACKGROUND, shape(dict.fromkeys(STYLES, 1.0)))
    for level in (0.5, 1.0):
        canvas.line(theme.RAISED, shape(dict.fromkeys(STYLES, level)))
    for name, angle in angles.items():
        canvas.line(theme.RAISED, [centre, on_circle(centre, radius, angle)])
        x, y = on_circle(centre, radius + 10, angle)
        anchor = "center" if abs(x - centre[0]) < 1 else "midleft" if x > centre[0] else "midright"
        canvas.text(tr(STYLE_NAMES[name]), (x, y), 12, theme.MUTED, anchor)
    for team, persona in zip(PERSONA_TEAMS, personas.values(), strict=False):
        canvas.line(team_colour(team), shape(persona.styles))
        for corner in shape(persona.styles):
            canvas.sprite(emblem(team), corner, 3.5)
    if own := shape(styles):
        if len(own) > 3:
            canvas.polygon(theme.fade(theme.WHITE, 0.22), own)
        canvas.line(theme.WHITE, own, 2)


def draw_persona_key(canvas: Canvas, notes: Mapping[str, str]) -> None:
    """Draws the legend: a line for each persona, with a note about it."""
    step = min(canvas.height / min(len(notes), len(PERSONA_TEAMS)), 28)
    shipped = load_personas(SHIPPED_PERSONAS)
    for row, (team, (name, note)) in enumerate(zip(PERSONA_TEAMS, notes.items(), strict=False)):
        y = (row + 0.5) * step
        canvas.sprite(emblem(team), (8, y), 6)
        shown = translate(shipped_name(name)) if name in shipped else name
        end = canvas.text(shown, (24, y - 1), theme.SMALL, face="bold", width=canvas.width / 2).right
        canvas.text(note, (canvas.width, y - 1), theme.SMALL, anchor="midright", width=canvas.width - end - 8)


def draw_result(canvas: Canvas, at: Point, trace: GameTrace) -> None:
    icon, colour = WON if trace.won else LOST if trace.lost else DREW
    canvas.sprite(icon.silhouette(colour), at, 7)
